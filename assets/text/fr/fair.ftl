pavilion-pairs = Paires
pavilion-threes = Trios
pavilion-groups = Quatre, deux et un
pavilion-last-lamp = La dernière lampe
pavilion-cousins = Cousins
pavilion-champions = Champions
table-name = Table { $number } · { $pavilion }
opponent-at-level = { $opponent } · { $level }
opponent-unaided = Machine quantique sans aide
opponent-own-figures = Réglages libres

idea-pairs = La dernière lampe gagne. Égalisez les deux rangées. Copiez ensuite chaque coup de la machine dans l’autre rangée.
idea-threes = Deux rangées égales s’annulent : ne laissez que des paires. Des rangées de 1, 2 et 3 s’annulent aussi.
idea-groups = Découpez chaque rangée en groupes de quatre, deux et un, du plus grand au plus petit. Laissez à chaque groupe un partenaire de sa taille.
idea-last-lamp = Ici, la dernière lampe perd. Appariez les groupes jusqu’à ce qu’une seule rangée ait plusieurs lampes. Laissez alors un nombre impair de lampes seules.
idea-wythoff = Ici, vous pouvez aussi ôter autant dans les deux rangées. Laissez une paire sûre : 1 et 2, 3 et 5, 4 et 7, 6 et 10, 8 et 13.
idea-odds = Finissez avec un nombre impair de cailloux. Comptez le tas par huit. Avec un nombre impair en main, laissez un reste de 0 ou 1 ; sinon, de 4 ou 5.
idea-champions = Les longues rangées ont aussi des groupes de huit. Même méthode : laissez un partenaire à chaque groupe, et pensez à la dernière lampe.
idea-choose = Vous choisissez qui commence. Si un groupe est sans partenaire, jouez d’abord. Si tous en ont un, laissez commencer la machine.

medal-gold = Or
medal-silver = Argent
medal-gold-reason = Votre jeton est en or : vous avez gagné sans aide.
medal-silver-helped = Votre jeton est en argent, car vous avez pris un indice ou annulé un coup. Gagnez sans cela pour l’or.
medal-silver-retry = Votre jeton est en argent, car vous avez gagné après une reprise. Gagnez depuis le début pour l’or.
case-count = Jetons : { $won } sur 30. En or : { $gold }.

outlook-you = Vous pouvez gagner d’ici.
outlook-machine = D’ici, la machine gagne, sauf erreur de sa part.
outlook-person = { $who } peut gagner d’ici.
step-who-wins = { $outlook } { $picture }
groups-all-paired = Chaque groupe a un partenaire, et tout coup brise une paire.
groups-lone-lamps =
    { $lamps ->
        [one] Une lampe est sans partenaire dans une autre rangée.
       *[other] { $lamps } lampes sont sans partenaire dans une autre rangée.
    }
groups-lone =
    Chaque rangée se découpe en quatre, deux et un. { $count ->
        [one] Un groupe de { $size } est sans partenaire.
       *[other] { $count } groupes sont sans partenaire ; le plus grand est de { $size }.
    }
step-row = Ôtez dans la rangée { $row }. Raccourcissez-la jusqu’à ce que rien ne reste sans partenaire.
step-row-because = Ôtez dans la rangée { $row }. { $reason }
step-no-row = Ici, aucun coup ne gagne contre un jeu parfait. Annuler ramène à un tour précédent.
step-pass = Ici, qui commence perd. Laissez commencer la machine.

review-good = Bon
review-blunder = Gaffe
review-hopeless = Sans espoir
review-better = Mieux : { $better }
why-move = { $words }. { $reason }
why-groups = Chaque groupe garde ainsi un partenaire, et toute réponse brise une paire.
why-singles = Il reste ainsi un nombre impair de lampes seules, et la dernière revient à l’autre camp.
why-pair = Il reste ainsi la paire sûre { $board }, d’où aucun coup n’en atteint une autre.
why-spare = Cela fait { $held } en main et un reste de { $spare } après les huit, ce qui est gagnant.
why-wins = Cela gagne la partie.
why-blunder = Cela a laissé filer la victoire. Le coup gagnant était : { $better }.
why-hopeless-groups = Chaque groupe avait un partenaire, donc aucun coup ne gagnait contre un jeu parfait.
why-hopeless = Aucun coup ne gagnait là contre un jeu parfait.

talk-may-pass = Tapez passe pour laisser commencer la machine.
talk-cannot-pass = Vous ne pouvez pas passer ici. Seules les dernières tables laissent choisir qui commence, avant le premier coup.
talk-slip = Ce coup a laissé filer la victoire. Tapez annuler pour le reprendre.
talk-next-table = Tapez suivante pour continuer : { $table }.
talk-pick-table = Tapez table et un numéro pour en jouer une.
talk-no-such-table = Il n’y a pas de table { $number }. Elles vont de 1 à 30.
talk-groups-key = Un groupe entre ( ) a un partenaire. Un groupe entre [ ] n’en a pas.
talk-help-fair =
    tables     les trente tables de la foire ; table 7 joue la septième
    suivante   joue la table suivante
    passe      laisse commencer la machine, si la table le permet
talk-word-table = table tables
talk-word-next = suivante suivant
talk-word-pass = passe passer
talk-fair-invitation = Vous découvrez le Nim ? Tapez suivante pour l’apprendre à la foire, table par table.
