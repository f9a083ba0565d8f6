### French, model-translated from en/lab.ftl.

lab-name = Le labo
lab-lamp = Lampe { $number }
lab-qubit = Qubit { $number }
lab-dark = éteinte
lab-lit = allumée
lab-lamp-chance = chance { $chance }
lab-seen-dark = vue éteinte
lab-seen-lit = vue allumée
lab-seen-either = vue allumée à { $chance }
lab-unknown = ?
lab-coin = Une pièce
lab-heads = face
lab-tails = pile
lab-coin-chance = { $chance } face
lab-coins = Pièces copiées
lab-coins-chance = { $chance } d’accord
lab-coins-differ = pièces diffèrent
lab-coins-agree = pièces d’accord
lab-row = rangée { $row }
lab-track-empty = Glissez une tuile ici, ou touchez une tuile puis un emplacement
lab-track-more = +{ $count }
lab-cursor = Le trait cyan est le curseur : les barres montrent cet instant.
lab-cursor-short = Tirez le trait cyan pour revenir en arrière.

lab-scope = Amplitudes · la chance est la hauteur au carré
lab-scope-colors = Le cyan vient d’éteinte, le violet d’allumée · chance = hauteur²
lab-scope-colors-of = Cyan : de la lampe { $number } éteinte · violet : de la lampe { $number } allumée
lab-scope-simulated = Seul un simulateur les montre
lab-scope-hands = Amplitudes · en haut plus, en bas moins, de côté un quart de tour
lab-covered-guess = Les barres restent cachées jusqu’à votre pronostic
lab-covered-sealed = Les barres sont cachées, car elles trahiraient le secret. Un vrai appareil ne montre jamais ses barres.
lab-covered-rest = La suite est cachée jusqu’à votre pronostic
lab-covered-sheets = Les 64 antisèches sont cachées jusqu’à votre pronostic
lab-found = Le motif secret était { $secret }, et votre tirage a donné { $pattern }.
lab-replay-next = Une vraie serrure ne le dirait jamais. Le simulateur le peut, et va rejouer les barres.
lab-from = de { $pattern }
lab-cancel = ils s’annulent
lab-add-up = ils s’ajoutent
lab-sum = = total
lab-turned = signe changé
lab-start = Au départ
lab-before = Avant { $tile }
lab-after = Après { $tile }
lab-after-on = Après { $tile } sur la lampe { $number }
lab-after-on-qubit = Après { $tile } sur le qubit { $number }
lab-before-look = Avant le regard
lab-measured = Mesuré
lab-measured-from = Mesuré · en pointillé : avant le regard
lab-average = moyenne { $value }
lab-scope-distances = Flèches orange : l’écart de chaque barre à la moyenne
lab-card-title = Les barres
lab-card-bars = Éteinte a une barre, allumée aussi. Sa hauteur s’appelle l’amplitude. Son carré est la chance de ce résultat.
lab-card-lamps = La lampe 1 est le chiffre de gauche. La chance d’un motif est sa hauteur au carré. Pour une lampe, ajoutez les chances des motifs où elle est allumée.
lab-branch-dark = { $chance } des tirages : lampe { $number } vue éteinte
lab-branch-lit = { $chance } des tirages : lampe { $number } vue allumée
lab-this-run-dark = Dans ce tirage : lampe { $number } vue éteinte
lab-this-run-lit = Dans ce tirage : lampe { $number } vue allumée
lab-chance = chance { $chance }
lab-branches = Les 2 issues les plus probables des regards, sur { $count }
lab-tally = { $runs } nouveaux tirages
lab-plus = +{ $value }
lab-minus = −{ $value }

lab-tile-flip = Inverser
lab-rule-flip = Échange éteinte et allumée : leurs barres changent de place.
lab-tile-spread = Étaler
lab-rule-spread = Coupe chaque barre en un morceau sur éteinte et un sur allumée, 0,71 fois aussi hauts. Celui qui va d’allumée à allumée se retourne. Sur un même motif, ils s’ajoutent.
lab-spread-dark = Lampe éteinte
lab-spread-lit = Lampe allumée
lab-tile-sign = Signe
lab-rule-sign = Retourne la barre là où la lampe est allumée : plus devient moins, et moins devient plus. Aucune chance ne change.
lab-tile-quarter = Quart de tour
lab-rule-quarter = Tourne la barre d’un quart de tour où la lampe est allumée. Deux font un Signe.
lab-tile-link = Lier
lab-rule-link = Là où sa propre lampe est allumée, bascule la lampe marquée ⊕. La barre passe au nouveau motif.
lab-tile-look = Regarder
lab-rule-look = Mesure la lampe, alors simplement éteinte ou allumée. Les barres de l’autre résultat disparaissent, le reste grandit.
lab-tile-mark = Marquer
lab-rule-mark = Retourne la barre que vous choisissez. Aucune chance ne change.
lab-tile-sealed = Marque scellée
lab-rule-sealed = Retourne la barre de chaque motif secret, sans vous dire lequel. Aucune chance ne change.
lab-tile-amplify = Amplifier
lab-rule-amplify = Reflète chaque barre autour de la hauteur moyenne. Une barre en dessous arrive aussi loin au-dessus, et inversement.

lab-run-once = Un tirage
lab-run = Lancer
lab-run-many = { $runs } tirages
lab-run-again = Tirer encore
lab-look-again = Regarder encore
lab-prepare = Repréparer
lab-reveal = Voir la suite
lab-replay = Voir les barres
lab-restart = Recommencer le défi
lab-tasks = Défis
lab-hint = Indice
lab-next-task = Défi suivant
lab-clear = Vider
lab-lamps = Lampes : { $count }
lab-lamps-title = Combien de lampes ?
lab-lamps-in-use = Pour avoir moins de lampes, retirez d’abord les tuiles qui en ont besoin.
lab-export = Exporter
lab-retry = Réessayer
lab-play-on = Continuer
lab-remove = Retirer cette tuile
lab-step-back = Une tuile en arrière
lab-step-on = Une tuile en avant
lab-place = Emplacement { $column }, lampe { $number }
lab-spoken-tile = Tuile { $column } : { $name }, { $written }
lab-spoken-chance = { $pattern } : { $chance }.
lab-spoken-track = La piste. Tuiles : { $count }
lab-spoken-mark = Marquer la barre { $pattern }
lab-keys =
    Choisir tuile, puis lampe | 1 – 8 | ↓, puis A
    Bouger curseur ou pronostic | ← → | ← →
    Retirer une tuile | Retour arrière | B
    Lancer une fois | Entrée | X
    Repréparer | W | Select
    Indice | H | Y
    Annuler, rétablir | U, R | LB, RB
    Défi suivant | N |

lab-pick-place = Choisissez maintenant un emplacement sur la piste.
lab-pick-bar = Choisissez maintenant la barre à marquer.
lab-pick-partner = Choisissez maintenant la lampe à inverser.
lab-collapsed = Un regard, un résultat : { $pattern }. Seule cette barre reste.
lab-looked-again = Regard { $looks } : encore { $pattern }. Seul Repréparer repart de zéro.
lab-refusal-collapsed = Une mesure ne s’annule pas. Repréparez d’abord.
lab-refusal-full = La piste est pleine : elle tient { $count } tuiles.
lab-refusal-fixed = Cette tuile fait partie du défi : elle reste.
lab-refusal-guess = Faites d’abord glisser votre pronostic.
lab-refusal-secret = L’export trahirait la réponse. Il marche une fois les barres montrées.
lab-refusal-cabinet = Ici, seule une mesure éteint les lampes. Lancez votre piste.
lab-short = Le tirage est fait, mais le but n’est pas encore atteint.
lab-short-find = Pas encore : cette piste donne { $chance } au secret. Changez-la, et un autre secret sera scellé.
lab-short-marks = Cette piste utilise la marque scellée plus d’une fois. Une seule suffit.

lab-ask-lit = La lampe { $number } finit allumée
lab-ask-heads = La pièce finit sur face
lab-ask-sealed = Un tirage donne le secret
lab-ask-pattern = On tire le motif { $pattern }
lab-ask-agree = Lampes identiques
lab-ask-coins-agree = Pièces identiques
lab-ask-best-sheet = La meilleure antisèche gagne
lab-never = jamais
lab-half = une fois sur deux
lab-always = toujours
lab-guess-none = glissez un pronostic
lab-guess = votre pronostic : { $chance }
lab-answer = résultat : { $chance }
lab-watch = Observez les barres, tuile après tuile.

lab-heading = Défi { $number } sur { $count }
lab-heading-step = { $heading } · étape { $step } sur { $steps }
lab-heading-solved = Défi { $number } · réussi
lab-heading-half = Défi { $number } · étape réussie
lab-heading-right = Défi { $number } · bien vu
lab-heading-surprise = Défi { $number } · ce n’est pas votre pronostic : voici pourquoi
lab-heading-hint = Défi { $number } · indice
lab-named-solved = { $heading } · réussi
lab-named-half = { $heading } · étape réussie
lab-named-right = { $heading } · bien vu
lab-named-surprise = { $heading } · pas votre pronostic
lab-named-hint = { $heading } · indice
lab-map-title = Les défis
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Jeu libre
lab-free-body = Toutes les tuiles sont à vous. Touchez-en une sur la piste pour la revoir, ou glissez-la dehors. Sa petite lettre est le nom de cette porte en physique. Exporter écrit la piste pour un vrai ordinateur quantique.
lab-free-enter = Jeu libre au labo
lab-task-1-title = Allumez la lampe
lab-task-1-goal = Cette lampe est un qubit : allumée vaut 1, éteinte vaut 0, et elle part toujours éteinte. Posez une tuile sur la piste pour qu’elle finisse allumée.
lab-task-1-hint = Glissez Inverser du pupitre sur la piste. Ou touchez-la, puis touchez l’emplacement qui brille.
lab-task-1-done = Inverser a déplacé toute la barre d’éteinte à allumée. Une seule barre de hauteur 1, c’est une certitude. Un vrai qubit n’est pas une ampoule : ce peut être un atome, ou un photon, un grain de lumière.
lab-task-2-title = Aussi juste qu’une pièce
lab-task-2-goal = Une pièce lancée tombe sur face une fois sur deux. Donnez les mêmes chances à la lampe : allumée une fois sur deux, éteinte sinon.
lab-task-2-hint = Inverser ne fait que déplacer la barre. Il vous faut une tuile qui en fasse deux.
lab-task-2-done = Deux barres à la fois : c’est une superposition. La chance est la hauteur au carré, et 0,71 × 0,71 = 0,5, soit 50 %. Faites un tirage, et voyez l’effet d’un regard.
lab-task-3-title = Deux fois de suite
lab-task-3-goal = On étale la lampe deux fois, et on lance la pièce deux fois. Quelle chance de finir allumée, ou sur face ? Glissez vos deux pronostics. Se tromper ne coûte rien.
lab-task-3-hint = Le premier Étaler laisse deux barres. Le second coupe chacune en deux morceaux, 0,71 fois aussi hauts. L’un des quatre se retourne.
lab-task-3-done = Toujours éteinte ! Sur éteinte, +0,5 et +0,5 font 1. Sur allumée, +0,5 et −0,5 s’annulent : c’est l’interférence. Chaque 0,5 est la hauteur d’un morceau, pas une chance comme au défi 2. Les chances d’une pièce ne s’annulent jamais.
lab-task-4-title = Allumée, sans Inverser
lab-task-4-goal = Avec deux Étaler, les morceaux sur allumée s’annulaient. Faites maintenant s’annuler ceux sur éteinte, pour que la lampe finisse allumée à coup sûr.
lab-task-4-hint = Retournez la barre allumée entre deux Étaler. Ses deux morceaux pointeront dans l’autre sens.
lab-task-4-done = Signe n’a changé aucune chance, mais il a décidé du résultat : les morceaux s’annulent sur éteinte et s’ajoutent sur allumée. Une barre est plus qu’une chance : elle a aussi un signe.
lab-task-5-title = Un coup d’œil au milieu
lab-task-5-goal = Deux Étaler seuls finissent toujours sur éteinte. Cette fois, on regarde la lampe entre les deux. Quelle chance de finir allumée ?
lab-task-5-hint = Après le regard, il ne reste qu’une barre. Que fait Étaler d’une seule barre ?
lab-task-5-done = Elle finit allumée une fois sur deux, et sans regard, jamais. Le regard laisse une seule barre, qui s’étale à 50 %. Regarder une pièce lancée ne changerait rien. Regarder la lampe a changé le résultat.
lab-task-6-title = Quatre motifs à la fois
lab-task-6-goal = Deux lampes peuvent montrer quatre motifs, chacun avec sa barre. Un motif a un chiffre par lampe. 10 n’est donc pas dix : c’est la lampe 1 allumée et la lampe 2 éteinte. Donnez la même chance aux quatre.
lab-task-6-hint = La piste a une ligne par lampe. Une tuile n’agit que sur la lampe de sa ligne.
lab-task-6-done = Étaler ne change que sa lampe : chaque morceau laisse l’autre telle quelle. Les quatre tombent sur des motifs différents, aucun ne s’annule. La lampe 1 est allumée dans 10 et 11 : sa chance est 25 % + 25 %.
lab-task-7-title = Jumelles
lab-task-7-goal = Faites des lampes des jumelles : toutes deux éteintes une fois sur deux, toutes deux allumées sinon, jamais différentes.
lab-task-7-hint = N’étalez que la lampe 1. Posez ensuite Lier sur la lampe 1, pour que la lampe 2 la suive.
lab-task-7-done = Lier a déplacé une barre, et seuls 00 et 11 en ont une. Chaque lampe peut encore finir éteinte ou allumée, mais elles seront toujours pareilles. Jusqu’ici, une pièce lancée et sa copie exacte feraient de même.
lab-task-7b-goal = Nous avons regardé la lampe 1 : voyez ce qu’elle montre. Personne n’a regardé la lampe 2. Quelle chance a-t-elle maintenant d’être allumée ?
lab-task-7b-hint = Il y avait deux barres, 00 et 11. Laquelle s’accorde avec ce que montre la lampe 1 ?
lab-task-7b-done = Le regard a supprimé la barre qui le contredisait : la lampe 2 est pareille à sa jumelle. Rien d’étonnant encore : qui voit une pièce connaît aussi sa copie. L’étape suivante distingue jumelles et copies.
lab-task-7c-goal = Voici de nouvelles jumelles, et à côté une pièce lancée et sa copie exacte. On étale les deux jumelles, et on relance les deux pièces. Quelle chance que les lampes s’accordent encore ? Et les pièces ?
lab-task-7c-hint = Étalez d’abord la lampe 1. Cela donne quatre barres, et celle de 11 pointe en bas. Étalez ensuite la lampe 2 : quels morceaux se rencontrent, et lesquels s’annulent ?
lab-task-7c-done = Les jumelles s’accordent toujours, car les morceaux sur 01 et 10 s’annulent. Les pièces relancées, une fois sur deux. Des jumelles sont plus que des copies : elles sont intriquées. Une meilleure ruse avec des pièces suffirait-elle ? Les défis 14 et 15 le diront.
lab-task-8-title = Personne ne regarde
lab-task-8-goal = La lampe 1 est encore étalée deux fois, sans que personne regarde. Mais entre les deux, Lier fait de la lampe 2 sa jumelle. Quelle chance a la lampe 1 de finir allumée ?
lab-task-8-hint = Partez des barres des jumelles, 00 et 11. Étaler ne change que le chiffre de gauche. Deux morceaux arrivent-ils sur le même motif ?
lab-task-8-done = Une fois sur deux : 25 % + 25 %. Au défi 3, deux morceaux s’annulaient sur allumée. Ici l’un tombe sur le motif 10, l’autre sur 11. La lampe 2 garde une trace qui les sépare. Dans une vraie machine, quand c’est un accident, on parle de bruit.
lab-task-9-title = Trouvez le secret
lab-task-9-mark-goal = Étaler chaque lampe a fait quatre barres égales. La nouvelle tuile, Marquer, retourne une barre. Choisissez-la, puis la barre du motif 10, où la lampe 1 est allumée et la lampe 2 éteinte.
lab-task-9-mark-hint = Touchez Marquer sur le pupitre, puis la troisième barre. Elle seule doit pointer en bas.
lab-task-9-mark-done = La barre du motif 10 pointe maintenant en bas, à −0,5. Mais sa chance reste 25 %, comme les autres : aucun tirage ne dirait laquelle est marquée. Il faut pour cela une autre tuile.
lab-task-9-amplify-goal = La tuile suivante, Amplifier, est un miroir à la hauteur moyenne des barres. Une barre au-dessus de la moyenne arrive aussi loin en dessous, et inversement. Après Amplifier, quelle chance de tirer le motif marqué, 10 ?
lab-task-9-amplify-hint = La moyenne est +0,25. La barre marquée est 0,75 en dessous, donc elle arrive 0,75 au-dessus. Sa chance est cette nouvelle hauteur au carré.
lab-task-9-amplify-done = Toujours ! Trois barres étaient 0,25 au-dessus de la moyenne et arrivent 0,25 en dessous, à 0. La barre marquée était 0,75 en dessous et arrive à +1. Amplifier a changé un signe, qu’aucun tirage ne voit, en hauteur.
lab-task-9-goal = La marque est maintenant scellée. Comme une serrure, elle reconnaît le bon motif, mais ne peut pas le nommer. Construisez une piste qui trouve son secret à coup sûr, avec une seule marque scellée. Puis faites un tirage.
lab-task-9-hint = Refaites la piste de l’étape précédente : étalez les deux lampes, puis la marque scellée, puis Amplifier.
lab-task-9-done = Vous n’avez essayé la serrure qu’une fois. Motif par motif, il peut falloir trois essais. Vérifier une réponse est souvent facile quand la trouver est dur, et c’est là que cela aide. C’est la recherche de Grover.
lab-task-10-title = Tour après tour
lab-task-10-goal = Trois lampes ont huit motifs, et l’un est le secret. Une marque scellée puis Amplifier font un tour. Mettez autant de tours qu’il faut pour donner plus de 90 % au secret. Puis faites un tirage.
lab-task-10-hint = Étalez d’abord les trois lampes. Avec huit barres, un seul tour ne suffit pas.
lab-task-10-done = Le motif secret a { $chance }. Au hasard, ce serait 12,5 %, et un tour donne 78 %. Parmi huit barres, une seule barre marquée a besoin de deux tours pour tant grandir.
lab-task-10b-goal = Voici la recherche du motif { $secret }, après deux tours. Un troisième a commencé : sa marque vient de retourner la grande barre. Après son Amplifier, quelle chance de tirer le secret ?
lab-task-10b-hint = La barre du secret est 0,77 sous la moyenne, et la moyenne est −0,2. Montez de 0,77 à partir de là, et mettez cette hauteur au carré.
lab-task-10b-done = Elle tombe à { $chance }. La moyenne est passée sous zéro, donc le miroir ne relève la barre qu’en partie. Plus de tours ne valent pas toujours mieux : il faut s’arrêter au sommet.
lab-task-11-title = Combien de marques ?
lab-task-11-goal = Les huit barres sont à égalité. Marquez celles de votre choix, puis amplifiez, pour qu’exactement six disparaissent.
lab-task-11-hint = Une barre tombe à zéro quand la moyenne vaut la moitié de sa hauteur. Au défi 9, il fallait une marque sur quatre.
lab-task-11-done = Avec deux barres sur huit retournées, la moyenne est à mi-hauteur des six autres. Celles-ci tombent donc à zéro, et on tire toujours un motif marqué. Une marque demandait deux tours, deux marques n’en demandent qu’un.
lab-task-11b-goal = Trouvez maintenant un marquage qu’Amplifier n’aide pas. Marquez des barres et amplifiez une fois, sans que les barres marquées y gagnent.
lab-task-11b-hint = Refléter autour de zéro ne change aucune longueur. Combien de marques amènent la moyenne à zéro ?
lab-task-11b-done = Les barres marquées ont { $chance } en tout. Quatre marques mettent la moyenne à zéro, et un miroir à zéro ne change aucune chance. Un tour aide donc avec une à trois marques, mais pas avec quatre ou plus.
lab-task-12-title = Soyez la machine
lab-task-12-nim-goal = Au Nim, deux joueurs jouent à tour de rôle. Vous éteignez autant de lampes que vous voulez, mais dans une seule rangée. Qui éteint la dernière gagne. C’est à vous, et un seul de ces quatre coups gagne. Lequel ?
lab-task-12-nim-hint = Regardez ce que laisse chaque coup. Lequel ne permet à l’autre d’éteindre qu’une lampe, et vous laisse la dernière ?
lab-task-12-nim-done = Oui : l’autre éteint une lampe, et vous la dernière. La rangée 2 a un coup gagnant, pas la 1. À l’étape suivante, la marque scellée fait ce test. Votre piste ne choisit que la rangée, et un calcul ordinaire choisit le nombre de lampes.
lab-task-12-goal =
    Battez le Nimatron, une machine ordinaire de 1940. Quatre motifs de vos trois qubits désignent ses rangées. La marque scellée marque { $marked ->
        [one] la seule rangée
       *[other] les { $marked } rangées
    } à coup gagnant. Construisez une recherche et lancez-la : la rangée tirée est jouée.
lab-task-12-hint = Étalez les trois qubits, puis comptez les tours de marque scellée et Amplifier. Une rangée marquée en demande deux. Trois n’en demandent qu’un : un second les fait retomber à 2 %.
lab-task-12-done = Vous avez éteint la dernière lampe, et une mesure a choisi chaque rangée. La machine quantique joue ainsi, mais lance chaque piste 1024 fois et vote. Le Nim se résout aussi sans recherche, mais il permet d’en observer une.
lab-task-13-title = Effacez la trace
lab-task-13-goal = Au défi 8, Lier a laissé une trace sur la lampe 2, et les morceaux de la lampe 1 ne pouvaient plus s’annuler. Personne n’a regardé cette trace. Effacez-la, puis étalez encore la lampe 1, pour que les deux finissent toujours éteintes.
lab-task-13-hint = Lier inverse la lampe 2 là où la lampe 1 est allumée. Que ferait un second Lier à la barre de 11 ?
lab-task-13-done = Sans la trace, les morceaux se retrouvent sur le même motif et s’annulent comme au défi 3. La trace n’avait donc rien détruit : elle les tenait seulement séparés. Un regard, lui, supprime une barre pour de bon.
lab-task-14-title = Trois cabines
lab-task-14-goal = Trois amis sont en cabine, sans pouvoir se parler. À chaque manche, l’un reçoit une étoile, ou tous les trois. Chacun répond éteinte ou allumée, d’après une antisèche écrite avant. Réglez ses six boutons pour gagner le plus de manches possible.
lab-task-14-hint = Chaque bouton change les réponses de deux des quatre manches. Cherchez-en un qui change deux manches perdues en victoires.
lab-task-14-done = Votre antisèche gagne trois manches sur quatre. Pouvez-vous gagner aussi la quatrième ? Essayez d’autres boutons, et voyez leur effet sur les autres manches. Puis continuez.
lab-task-14b-goal = Six boutons font 64 antisèches différentes, et nous allons toutes les noter. Les quatre manches sortent aussi souvent. Quelle chance de gagner a la meilleure de toutes ?
lab-task-14b-hint = Chaque bouton change exactement deux des quatre manches. Si une est perdue, peut-on arriver à aucune en les changeant deux par deux ?
lab-task-14b-done = Trois fois sur quatre, jamais plus. Chaque bouton change deux manches à la fois, donc on ne passe jamais d’une perdue à aucune. Des pièces copiées ou des ordinateurs n’y font rien : ils ne feraient que choisir l’une de ces 64 antisèches.
lab-task-15-title = Trois cabines, avec lampes
lab-task-15-star-goal = Chaque ami emporte maintenant une lampe en cabine. Celui qui a une étoile l’étale. Puis chacun regarde et répond ce qu’il voit. Ici, l’ami 1 a l’étoile. Marquez des barres à l’avance, pour que tout motif perdant s’annule.
lab-task-15-star-hint = Étaler mêle deux barres qui ne diffèrent que par la lampe 1, comme 001 et 101. Dans le même sens, la lampe 1 finit éteinte, comme au défi 3. En sens opposés, elle finit allumée, comme au défi 4.
lab-task-15-star-done = Chaque motif perdant s’annule, et cette manche est toujours gagnée. Sous chaque pont qui était rouge, une barre est retournée. Les morceaux s’annulent donc sur le motif perdant, et s’ajoutent sur le gagnant.
lab-task-15-goal = Les amis préparent leurs lampes avant de savoir qui aura une étoile. Gagnez donc les quatre manches avec les mêmes marques. Choisissez une manche sur le pupitre pour voir ses barres. Retouchez une barre marquée pour ôter sa marque.
lab-task-15-hint = Laissez 000 vers le haut. Alors 100, 010 et 001 pointent aussi en haut, chacune pour l’étoile d’un ami. Pour celle de l’ami 1, 101 doit être opposée à 001. Continuez ainsi pour 110, 011 et 111.
lab-task-15-done = Qui que reçoive l’étoile, les morceaux de chaque motif perdant s’annulent. Cela gagne les quatre manches, ce qu’aucune antisèche ne peut. Vos marques ont intriqué les trois lampes, comme les jumelles. Jouons, maintenant.
lab-task-15-rounds-goal = Deux équipes reçoivent les mêmes étoiles. L’une suit la meilleure antisèche, l’autre emporte chaque fois de nouvelles lampes de votre piste. Jouez au moins douze manches, jusqu’à ce que leurs scores diffèrent.
lab-task-15-rounds-hint = Jouez quelques manches une à une, et comptez les réponses allumées de chaque équipe. Puis jouez-en cent d’un coup.
lab-task-15-rounds-done = Les lampes ne perdent jamais, ce qu’aucune réponse fixée d’avance ne peut faire. Des lampes intriquées ne sont donc pas des pièces cachées, et aucune machine ordinaire ne gagnerait toujours. Pourtant les amis ne se signalent rien : chacun voit allumée une fois sur deux, quoi qu’aient les autres.

lab-duel-turn =
    La machine de 1940 a joué : { $played }. Maintenant, { $marked ->
        [0] aucune rangée ne gagne, et la marque est vide
        [one] une rangée est marquée
       *[other] { $marked } rangées sont marquées
    }. Vérifiez votre piste, et tirez une fois.
lab-duel-hit = Vos qubits écrivent { $row }, une rangée marquée ! Un calcul trouve combien de lampes y éteindre. { $played }.
lab-duel-chance = Cette piste donnait { $chance } en tout aux rangées marquées.
lab-duel-no-row = Pas de chance : ce motif ne désigne aucune rangée allumée. Rien n’est joué, alors relancez la même piste.
lab-duel-no-row-flawed = Ce motif ne désigne aucune rangée allumée. Changez de piste : elle ne donne que { $chance } aux rangées marquées.
lab-duel-never = Cette piste ne désigne jamais une rangée allumée. Changez-la : étalez d’abord les trois qubits.
lab-duel-bad-luck = Pas de chance. Votre piste était bonne, avec { $chance } pour une rangée marquée, mais la rangée { $row } est sortie. Elle perd une lampe : pour gagner, réessayez.
lab-duel-bad-track = La rangée { $row } est sortie et perd une lampe : réessayez. C’est la piste, pas le hasard : elle ne donnait que { $chance } à une rangée marquée.
lab-duel-too-many =
    C’est trop de tours pour { $marked ->
        [one] une marque
       *[other] trois marques
    }.
lab-duel-too-few =
    C’est trop peu de tours pour { $marked ->
        [one] une marque
       *[other] trois marques
    }.
lab-duel-shape = Une recherche, c’est trois Étaler, puis des tours entiers de marque scellée et Amplifier.
lab-duel-nothing-marked = La rangée { $row } perd une lampe. Aucune piste n’aurait aidé : il n’y avait pas de coup gagnant. Réessayer revient au dernier tour qui en avait un.
lab-duel-lost = La machine de 1940 a éteint la dernière lampe et gagne. Réessayer revient au tirage manqué.
lab-nim-loses = Ce coup perd. L’autre répond « { $played } », et finit par éteindre la dernière lampe. Essayez-en un autre.
lab-nim-leaves = Ce que chaque coup laisse à l’autre
lab-wins = gagne
lab-loses = perd

lab-minute-name = Le labo en une minute
lab-minute-heading = Une minute au labo · { $number } sur { $count }
lab-minute-start-title = Cette lampe est un qubit
lab-minute-start = Elle part éteinte : elle a donc une seule barre, sur éteinte. Appuyez sur le grand bouton pour l’étaler.
lab-minute-spread-title = Éteinte et allumée à la fois
lab-minute-spread = Deux barres : une superposition. Chacune a une chance sur deux. Et si vous regardiez ?
lab-minute-looked-title = Un regard, un résultat
lab-minute-looked = La superposition s’est effondrée, et le reste. La lampe n’était-elle qu’une pièce lancée ? Testons cela.
lab-minute-guess = Une pièce lancée deux fois tombe encore sur face une fois sur deux. On étale deux fois une lampe neuve, sans regarder. Finit-elle allumée ? Appuyez sur un bouton rond.
lab-minute-result = Toujours éteinte ! Sur éteinte, deux morceaux de hauteur +0,5 font 1. Sur allumée, +0,5 et −0,5 s’annulent : c’est l’interférence. Une pièce en est incapable, car des chances ne s’annulent jamais.
lab-minute-right = Bien vu
lab-minute-surprise = Ce n’est pas votre pronostic
lab-minute-quarter = une fois sur quatre
lab-minute-done = Terminé

lab-task-own-predict-goal = « { $question } » : à quelle fréquence ? Glissez votre pronostic, en bas.
lab-task-own-predict-hint = Partez d’une barre de hauteur 1, sur tout éteint. Prenez les tuiles une à une, et ajoutez les morceaux d’un même motif. À la fin, mettez chaque hauteur au carré.
lab-task-own-predict-done = Le résultat est à côté de votre pronostic. Touchez une tuile de la piste pour revoir son effet.
lab-task-own-build-goal = Construisez une piste qui finit avec ces chances. { $chances }
lab-task-own-build-hint = Posez une tuile à la fois, et comparez les chances sous les barres avec le but. Un motif ne disparaît que si sa barre s’en va, ou si ses morceaux s’annulent.
lab-task-own-build-done = Votre piste donne les chances demandées. Faites des tirages pour les voir sortir.

lab-friend = Ami { $number }
lab-booths-title = Gagner une manche
lab-booths-rules = Si un seul a l’étoile, il faut 0 ou 2 réponses allumées. Si tous l’ont, il en faut 1 ou 3.
lab-booths-bridges = Un pont relie deux barres qu’Étaler mêle. Il est rouge si elles s’ajoutent sur un motif perdant.
lab-booths-all = Gagnez les trois autres manches, et celle-ci suit. Les morceaux sont ceux du dernier Étaler.
lab-sheet-title = L’antisèche
lab-sheet-plain = Sans étoile, dire
lab-sheet-star = Avec étoile, dire
lab-sheet-wins = Les quatre manches : cette antisèche en gagne { $wins }
lab-sheets-winning = Antisèches qui gagnent { $wins } sur 4 : { $count }
lab-sheets-key = Chaque carte est une antisèche, avec un point par manche gagnée
lab-wants-even = 0 ou 2 allumées gagnent
lab-wants-odd = 1 ou 3 allumées gagnent
lab-won = gagnée
lab-lost = perdue
lab-deal = Une manche
lab-deal-many = { $rounds } manches
lab-score = Victoires : { $won } sur { $rounds }, soit { $chance }
lab-team-sheet = La meilleure antisèche
lab-team-lamps = Vos lampes
lab-long-run = à la longue : { $chance }
lab-booths-before = Avant les cabines : touchez une barre à marquer
lab-booths-before-bridged = Avant : touchez pour ôter les ponts rouges
lab-booths-after-one = Après Étaler par l’ami { $number }
lab-booths-after-all = Après Étaler par les trois
lab-deal-one = Une étoile pour l’ami { $number }
lab-deal-all = Une étoile pour les trois
lab-deal-chance = gagne { $chance }

lab-world = Dans le monde réel
lab-world-short = En vrai
lab-world-back = Retour au défi
lab-world-mirror-title = Photon et lame séparatrice
lab-world-mirror = Un photon est un grain de lumière. Son Étaler est un miroir semi-réfléchissant, appelé lame séparatrice. Les deux chemins qui en partent sont éteinte et allumée. Au bout de chacun, un détecteur regarde, et un seul des deux se déclenche.
lab-world-paths-title = Interféromètre de Mach-Zehnder
lab-world-paths = Un photon arrive sur une séparatrice, un miroir qui laisse passer la moitié de la lumière. C’est le premier Étaler. Éteinte et allumée ne sont que les noms de ses deux chemins. Ils se rejoignent sur une autre séparatrice, où les morceaux s’ajoutent ou s’annulent.
lab-world-delay-title = Un déphasage dans un bras
lab-world-delay = Revoici l’interféromètre de Mach-Zehnder. Signe est une fine lame de verre sur l’un des deux chemins du photon. Elle y retarde la lumière d’une demi-longueur d’onde : ses crêtes deviennent des creux. C’est alors l’autre détecteur qui se déclenche.
lab-world-detector-title = Détection du chemin
lab-world-detector = Regarder est un détecteur sur l’un des deux chemins du photon. Il note si le photon est là, et le laisse passer. Il ne reste ensuite qu’un chemin, et rien ne se rencontre au second miroir semi-réfléchissant.
lab-world-marker-title = Un marqueur de chemin
lab-world-marker = Lier est un cristal sur l’un des deux chemins du photon. Il tourne la direction dans laquelle la lumière vibre, sa polarisation. Cette direction est la lampe 2. Personne ne la lit, mais deux vibrations croisées ne peuvent pas s’annuler.
lab-world-eraser-title = Une gomme quantique
lab-world-eraser = La lampe 1 est le chemin du photon, la lampe 2 la direction où son onde oscille. Le premier cristal la tourne sur un chemin, en pointillés : c’est la trace. Le second la remet en place, et les chemins s’annulent de nouveau.
lab-world-three-title = L’expérience GHZ
lab-world-three = Trois photons intriqués volent vers trois détecteurs. Chacun peut mesurer de deux façons : avec ou sans étoile. Greenberger, Horne et Zeilinger ont imaginé ce test. En 2000, Pan et ses collègues l’ont publié : de vrais photons gagnaient plus que toute antisèche.
lab-part-source = un photon
lab-part-splitter = séparatrice
lab-part-mirror = miroir
lab-part-detector = détecteur
lab-part-means = = { $result }
lab-part-glass = verre
lab-part-crystal = cristal
lab-part-three = trois photons intriqués
