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

idea-pairs = La dernière lampe gagne. Égalisez les deux rangées. Ce que la machine ôte ensuite de l’une, ôtez-le de l’autre.
idea-threes = Oubliez les rangées égales deux à deux. Changez le reste en rangées de 1, 2 et 3 : les laisser est sûr.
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
outlook-machine = D’ici, la machine gagne, sauf si elle se trompe.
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
step-no-row = Ici, aucun coup ne gagne contre un jeu parfait. Un coup précédent a laissé filer la victoire.
step-pass = Ici, qui commence perd. Laissez commencer la machine.

review-good = Bon
review-blunder = Gaffe
review-hopeless = Sans espoir
review-better = Mieux : { $better }
why-move = { $words }. { $reason }
why-groups = Chaque groupe garde ainsi un partenaire, et toute réponse brise une paire.
why-singles = Il reste un nombre impair de lampes seules : l’adversaire devra prendre la dernière.
why-pair = Il reste ainsi la paire sûre { $board }, d’où aucun coup n’en atteint une autre.
why-spare = Cela fait { $held } en main et un reste de { $spare } après les huit, ce qui est gagnant.
why-wins = Cela gagne la partie.
why-blunder = Cela a laissé filer la victoire. Le coup gagnant était : { $better }.
why-hopeless-groups = Chaque groupe avait déjà un partenaire : il n’y avait aucun coup gagnant.
why-hopeless = Il n’y avait là aucun coup gagnant.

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

fair-name = La foire
fair-about = 40 tables et des défis
fair-about-lab = Le quantique, à la main
fair-about-tour = Voyez comment pense la machine
fair-free-play = Jeu libre
fair-about-free-play = Nim à votre guise
desk-next-table = Table suivante
desk-next-puzzle = Suivant
desk-go-on = Continuer
desk-pass = À la machine
dock-why-quantum = Côté quantique

groups-tag-lone = sans partenaire
groups-tag-long = la longue rangée
groups-heading = Les groupes et leurs partenaires
groups-missed = Le coup qui aurait gagné
groups-before = Avant le coup
prospect-you = Vous pouvez gagner
prospect-machine = La machine peut gagner
prospect-person = { $who } peut gagner
outlook-mover-wins = qui joue maintenant peut gagner
outlook-mover-loses = qui vient de jouer peut gagner
example-heading = Un exemple, sur un autre plateau
example-unequal = Une rangée est plus longue
example-equal = Égalisez-les
example-threes-before = Ces rangées ont 1, 2 et 4 lampes
example-threes-after = Laissez 1, 2 et 3 lampes
example-lone = Un groupe est sans partenaire
example-paired = Chaque groupe a un partenaire
example-long-row = Une seule rangée est longue
example-singles = Laissez un nombre impair de lampes seules

slip-title = La victoire s’échappe
slip-body = { $words }. { $outlook } Reprenez ce coup, ou continuez.
slip-reminder = Votre dernier coup a offert la victoire. Vous pouvez encore le reprendre.
slip-take-back = Reprendre
settings-slips = Signaler les gaffes
settings-slips-fair = Aux tables faciles
settings-slips-always = Toujours

review-title = Analyse
review-mover = { $number }. { $who }
review-play-on = Reprendre d’ici
review-later = Choisissez un coup pour reprendre de là. À la fin de la partie, cette page montre les bons coups.
score-line = Joueur 1   { $first } – { $second }   Joueur 2
result-two-turned = { $winner } a gagné car { $loser } a mal joué au coup { $number }, « { $played } ». Le coup gagnant était « { $better } ».
result-two-clean = { $winner } pouvait gagner dès le départ, et n’a fait aucune erreur.
setup-own = Sur mesure
setup-starts-help = Neuf plateaux, du plus court au plus dur. ★ marque ceux où vous avez battu une machine.

puzzle-name = Un seul coup gagne
puzzle-daily = Les cinq du jour
puzzle-streak-name = Série
puzzle-best = Meilleure série : { $best }
puzzle-days = Jours réussis : { $days }
puzzle-days-done = ✓ aujourd’hui · Jours : { $days }
puzzle-streak-tally = Série : { $solved } · Record : { $best }
puzzle-daily-tally = Les cinq du jour · { $solved } sur 5
puzzle-task = Un seul coup gagne ici. Jouez-le, puis finissez le tour.
puzzle-right = Gagné !
puzzle-wrong = Pas celui-là
puzzle-missed-streak = Le coup gagnant est entouré : { $words }. Votre série repart de zéro.
puzzle-missed-daily = Le coup gagnant est entouré : { $words }. Ce défi reviendra.
puzzle-day-title = Les cinq sont résolus !
puzzle-day-body = Cinq nouveaux arrivent demain. D’ici là, tentez une longue série.

keytable-pad = Manette
keytable-menus-tab = Menus
keytable-game =
    Éteindre dans une rangée | 1 – 8 | ← →, A
    Rallumer une lampe | Retour arrière | B
    Finir le tour, continuer | Entrée | X
    Passer le tour de la machine | Espace | A
    Le voir pas à pas | ← → | ← →
    Annuler | U, Ctrl+Z | LB
    Rétablir | R, Ctrl+Y | RB
    Indice ; à la fin, analyse | H | Y
    Pourquoi ce coup ? | W | Select
    Recommencer | N | –
keytable-menus =
    Ouvrir le menu, revenir | Échap | Start
    Se déplacer | ← ↑ ↓ → | ← ↑ ↓ →
    Choisir | Entrée | A
    Atteindre les boutons | Tab | –
    Plein écran | F11, Alt+Entrée | –
    Quitter | Ctrl+Q | –
keytable-tour =
    Lecture ou pause | Espace | A
    Pas à pas | ← →, Page ↑ ↓ | ← →
    Atteindre les commandes | ↑ ↓ | ↑ ↓
    Changer le plateau | 1 – 8 | –
    Présenter en classe | F5 | –
    Masquer l’écran | B | –
