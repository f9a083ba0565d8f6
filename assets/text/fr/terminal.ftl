### French, model-translated from en/terminal.ftl.

cli-position = { $board } · { $game } · { $rule }
cli-holding = Le camp qui doit jouer en a { $held }.
cli-run =
    Circuit : { $circuit } · { $qubits } qubits · { $shots ->
        [one] { $shots } tirage
       *[other] { $shots } tirages
    }
cli-run-noise = { $run } · bruit { $noise } · erreur de lecture { $readout }
cli-run-shares = Circuit : { $circuit } · { $qubits } qubits · proportions seules
cli-measuring = Mesure en cours

cli-column-outcome = résultat
cli-column-bits = bits
cli-column-shots = tirages
cli-column-share = part
cli-column-predicted = prévu
cli-verdict-winning = gagnant
cli-verdict-fallback = permis
cli-verdict-blunder = gaffe
cli-verdict-misfire = raté
cli-played-mark = joué
cli-more-outcomes = { $count } de plus
cli-shares = Sur tous les tirages : { $shares }.
cli-shares-only = En tout : { $shares }.
cli-misfire-meaning = Un raté n’est pas un coup permis.
cli-blunder-meaning = Une gaffe laisse filer une partie gagnée.
cli-top-misfired = Un raté arrive en tête : c’est donc le résultat permis le plus fréquent qui est joué.
cli-batches = Aucun tirage n’était permis au début ; voici la série { $batches }.
cli-search-empty = La recherche n’a rien trouvé, car aucun coup ne gagne ici. Ce coup est joué au hasard.
cli-resigns = Aucun tirage n’a donné de coup permis. La machine abandonne.
cli-plays = La machine joue : { $words }. Il reste { $board }.

cli-odd-mark = impair
cli-columns-odd =
    { $count ->
        [one] Colonne impaire : { $columns }.
       *[other] Colonnes impaires : { $columns }.
    }
cli-columns-even = Toutes les colonnes sont paires.
cli-misere-ending = C’est la finale misère, où les colonnes ne décident plus : un nombre impair de lampes isolées est sûr.
cli-safe = Sûre : qui a laissé cette position gagne en jouant parfaitement.
cli-unsafe = Pas sûre : le camp qui doit jouer gagne en jouant parfaitement.
cli-winning-moves =
    { $count ->
        [one] Le coup gagnant :
       *[other] Les { $count } coups gagnants :
    }
cli-winning-move = { $words }, ce qui laisse { $board }

cli-stats-date = date
cli-stats-started = commencées
cli-stats-finished = finies
cli-stats-abandoned = abandonnées
cli-stats-won = gagnées
cli-stats-mean-finished = moy. finies
cli-stats-mean-abandoned = moy. aband.
cli-stats-total = total
cli-stats-none = La borne n’a enregistré aucune partie dans { $folder }

cli-model-translated = traduit par un modèle
cli-languages-folder = Vos fichiers de langue vont dans { $folder }

talk-welcome = NIMATRON · Tapez aide pour les commandes, ou quitter pour arrêter.
talk-resumed = Votre partie en cours reprend. Tapez nouvelle pour en commencer une autre.
talk-shelved = Votre partie en cours est mise de côté. Tapez reprendre pour la retrouver.
talk-nothing-shelved = Aucune autre partie n’attend.
talk-setup = { $game } · { $rule } · Adversaire : { $opponent }
talk-best-play = Gagnant en cas de jeu parfait : { $side }.
talk-how-nim = Éteignez des lampes d’une rangée. Tapez la rangée, puis le nombre : 2 3, ou ôter 3 de la rangée 2.
talk-how-wythoff = Ôtez dans une rangée (2 3, ou ôter 3 de la rangée 2), ou autant dans chacune (chaque 2).
talk-how-odds = Prenez 1, 2 ou 3 cailloux et gardez-les. Tapez le nombre : 2, ou prendre 2.
talk-holds-odd = { $side } : { $held } en main, impair
talk-holds-even = { $side } : { $held } en main, pair
talk-prompt = À vous>
talk-prompt-side = { $side }>
talk-prompt-over = nouvelle, annuler ou quitter>
talk-moved = { $side } : { $words }.
talk-not-understood = Je n’ai pas compris « { $line } ».
talk-no-such-row = Il n’y a pas de rangée { $row }. On compte à partir de 1, et la dernière est la { $rows }.
talk-no-both = Seul le jeu de Wythoff permet de jouer dans les deux rangées.
talk-bad-amount =
    { $most ->
        [one] Vous ne pouvez pas en ôter { $take } ici. Ôtez-en 1.
       *[other] Vous ne pouvez pas en ôter { $take } ici. Ôtez-en de 1 à { $most }.
    }
talk-hint = Indice { $step } sur { $steps } : { $hint }
talk-hints-off = Les indices sont désactivés dans les réglages.
talk-undone = Coup annulé.
talk-redone = Coup rétabli.
talk-nothing-to-undo = Il n’y a rien à annuler.
talk-nothing-to-redo = Il n’y a rien à rétablir.
talk-no-moves = Aucun coup n’a encore été joué.
talk-no-turning-point = Cela sert après avoir perdu une partie gagnable. Tapez annuler pour reprendre un coup.
talk-you-win = Vous avez gagné !
talk-side-wins = { $side } gagne.
talk-token = Un jeton tombe : NIM CHAMP, sans aide.
talk-token-helped = Un jeton tombe : NIM CHAMP, avec des indices ou des annulations.
talk-owns-up = La machine avoue : le coup { $number } ({ $words }), sur { $board }, était une gaffe qui a laissé filer une partie gagnée.
talk-turning-point = La partie a basculé au coup { $number } ({ $words }), sur { $board }. Tapez retour pour rejouer à partir de là.
talk-turning-point-side = { $side } pouvait encore gagner au coup { $number } ({ $words }), sur { $board }. Tapez retour pour reprendre à partir de là.
talk-record = Parties contre une machine : { $played }. Gagnées : { $wins }. Gagnées sans aide : { $unaided }.
talk-start-beaten = réussi
talk-pick-start = Tapez départ et un numéro pour en jouer un. Qui commence peut tous les gagner.
talk-no-such-start = Il n’y a pas de départ { $number }. Ils vont de 1 à { $starts }.
talk-bad-new = « { $word } » n’est ni un plateau ni l’un de ces choix : { $choices }.
talk-goodbye = Au revoir.
talk-help =
    indice     la méthode ; puis ce qu’elle montre ici ; puis le coup
    annuler    reprend votre dernier coup (rétablir le rejoue)
    retour     après une défaite, rejoue depuis le coup où la partie a basculé
    plateau    montre les lampes
    coups      liste les coups joués
    nouvelle   recommence ; ajoutez un plateau ou des choix : nouvelle 3,5,7 normal easy
    départs    neuf départs gagnables ; départ 4 joue le quatrième
    reprendre  passe à la partie mise de côté
    bilan      vos victoires jusqu’ici
    quitter    arrête ; la partie est enregistrée après chaque coup
talk-help-new = Choix pour nouvelle : { $choices }.

talk-word-help = aide
talk-word-quit = quitter
talk-word-hint = indice
talk-word-undo = annuler
talk-word-redo = rétablir retablir
talk-word-back = retour
talk-word-board = plateau
talk-word-moves = coups
talk-word-new = nouvelle nouveau
talk-word-start = départ départs depart departs
talk-word-resume = reprendre
talk-word-record = bilan
talk-word-take = ôter ôte oter ote prendre prends enlever enlève retirer retire éteindre éteins
talk-word-row = rangée rangées rangee rangees ligne de dans
talk-word-both = chaque chacune
talk-word-all = tout toute toutes
talk-word-filler = lampe lampes caillou cailloux tas la le les du et je j
talk-word-numbers = un/une deux trois quatre cinq six sept huit neuf dix
