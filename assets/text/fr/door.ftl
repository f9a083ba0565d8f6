
## The machine's turn in plain view. Each step brings one new word, at the end of its caption.

plain-steps = Le tour de la machine
plain-step-possible = Coups possibles
plain-step-look = Un regard
plain-step-pile = Beaucoup de regards
plain-possible-title = Plusieurs coups à la fois
plain-possible-body = Les anneaux en pointillé marquent les coups que la machine préfère. Elle n’a pas encore choisi : tous sont possibles à la fois. Cela s’appelle une superposition.
plain-one-title = Un seul coup en tête
plain-noise-title = Cette machine se trompe
plain-noise-body = Ses pièces se trompent au hasard. Cela s’appelle le bruit. Elle peut voir un coup sans anneau, ou aucun coup. Elle jette tout regard sans coup.
plain-looking-title = La machine regarde
plain-looking-body = Observez les anneaux.
plain-look-title = Un regard laisse un coup
plain-look-none-title = Ce regard ne trouve rien
plain-look-body = La machine a regardé ses anneaux. Le hasard a décidé ce qu’elle a vu : « { $words } ». Le reste a disparu. Un tel regard s’appelle une mesure.
plain-look-later = La machine a regardé ses anneaux. Après { $missed ->
        [one] un essai raté,
       *[other] { $missed } essais ratés,
    } le hasard lui a donné « { $words } ». Le reste a disparu. Un tel regard s’appelle une mesure.
plain-look-no-move = La machine a regardé et, par malchance, n’a vu aucun coup. Les anneaux ont disparu. Un tel regard s’appelle une mesure.
plain-pile-title = Les regards s’accumulent
plain-pile-body = La machine refait les anneaux et regarde encore, { $shots } fois en tout. Chaque regard est une voix pour un coup. Ce graphique s’appelle un histogramme.
plain-pile-noisy = La machine refait les anneaux et regarde encore, { $shots } fois en tout. Chaque regard est une voix, et les nuls ne comptent pas. Ce graphique s’appelle un histogramme.
plain-deliver-body = La machine joue le coup qui a le plus de voix : { $count } sur { $shots }.
plain-deliver-tie = Égalité ! { $tied } coups sont en tête, alors la machine en tire un au sort.
plain-deliver-unringed = Ce coup n’avait pas d’anneau : le bruit l’a trompée.
plain-brief-noisy = La machine regarde { $shots } fois et joue le coup le plus vu. Le bruit gâche beaucoup de regards, qui ne comptent pas.
plain-scope-chances = La chance de chaque coup
plain-scope-look = Après un regard
plain-scope-counts = Voix de la machine · { $shots } regards sur { $all }
plain-seen = vu
plain-pool-not = nul
plain-pool-move = ignoré
scope-chances-noisy = Chances pour un tirage · avec bruit
scope-amplitudes-noiseless = Amplitudes · telles qu’elles seraient sans bruit
ahead-noisy-measure-title = Ensuite : mesurer, avec bruit
ahead-noisy-measure-body = Cette machine fait des erreurs au hasard : c’est le bruit. Voici ses chances pour un tirage, erreurs comprises.
settings-turn = Tour de la machine
settings-turn-plain = En trois étapes
settings-turn-circuit = Avec son circuit

## The front door and the main menu

door-headline-first = En 1940, une machine
door-headline-second = battait neuf joueurs sur dix.
door-line = Le Nimatron jouait au Nim à l’Exposition de New York. Le nôtre choisit ses coups avec un ordinateur quantique simulé.
door-play = Jouer au Nim
door-play-about = Éteignez des lampes tour à tour.
    Cela s’apprend en une minute.
menu-more = Plus
guide-take-title = 1. Votre tour
guide-end-title = 2. L’adversaire
guide-win-title = 3. Qui gagne

## The story. A name is one short word, and a body has at most 40 words.

story-name = L’histoire
story-mancala-name = Mancala
story-mancala-title = De très vieux jeux
story-mancala-body = On joue avec des graines et des cailloux depuis des siècles. Au mancala, deux joueurs ramassent des graines à tour de rôle et les sèment une à une.
story-nim-name = Nim
story-nim-title = Le Nim en est un aussi
story-nim-body = Personne ne sait qui l’a inventé. Chacun son tour, deux joueurs prennent autant de cailloux qu’ils veulent dans une seule rangée. Qui prend le dernier gagne.
story-nim-takes = À moi
story-nim-wins = Gagné !
story-fair-name = 1940
story-fair-title = Une machine sait y jouer
story-fair-body = Le Nimatron jouait avec des lampes au lieu de cailloux. Il pesait une tonne et calculait avec 116 interrupteurs électriques, appelés relais.
story-fair-place = Exposition de New York
story-champion-name = Gagnants
story-champion-title = Il gagnait presque toujours
story-champion-body = Il aurait joué environ 100 000 parties et en aurait gagné 90 000. Qui le battait recevait un jeton marqué « Nim Champ ».
story-champion-lost = Neuf perdaient
story-champion-won = Un gagnait
story-qubit-name = Qubits
story-qubit-title = Notre copie pense autrement
story-qubit-body = Imaginez une lampe qui a en même temps une chance d’être allumée et une chance d’être éteinte. Un regard tranche. Cela s’appelle un qubit.
story-qubit-before = Avant le regard
story-qubit-after = Après le regard
story-qubit-chances =
    Allumée : { $lit }
    Éteinte : { $dark }
story-qubit-lit = Cette fois, elle est allumée.
story-qubit-dark = Cette fois, elle est éteinte.
story-qubit-looks = Chaque essai
story-choice-name = Ici
story-choice-title = Qu’y a-t-il de quantique ?
story-choice-body = Un programme ordinaire trouve les bons coups, et des qubits choisissent parmi eux. Ils sont simulés : cet ordinateur calcule ce que feraient de vrais qubits.
story-choice-program = Un programme ordinaire
story-choice-finds = trouve les bons coups
story-choice-qubits = Des qubits simulés
story-choice-chooses = choisissent parmi eux

## The first table, which teaches the rules one at a time

rules-take-title = Éteignez une lampe
rules-take-body = Ce jeu s’appelle le Nim. La machine et vous éteignez des lampes à tour de rôle. { $how }
rules-take-pointer = Essayez : appuyez sur la dernière lampe allumée de la rangée 2.
rules-take-gamepad = Essayez : allez à droite jusqu’au bouton 2 et pressez A.
rules-end-title = Finissez votre tour
rules-end-body = En un tour, vous éteignez autant de lampes que vous voulez, mais dans la même rangée. Une suffit ici. Pressez le bouton orange « Fin du tour ».
rules-end-gamepad = En un tour, vous éteignez autant de lampes que vous voulez, mais dans la même rangée. Une suffit ici. Pressez X pour finir le tour.
rules-win-title = La dernière lampe gagne
rules-win-body = La machine a joué « { $words } ». C’est à vous. Qui éteint la toute dernière lampe gagne. Y arriverez-vous ?
rules-win-now = La machine a joué « { $words } ». Il ne reste qu’une lampe. Éteignez-la, finissez le tour, et c’est gagné !

## What fits next, after a win. Keep each to 15 words.

suggest-lab = Envie de créer une superposition vous-même ? Essayez le labo.
suggest-tour = La visite guidée montre ce qui se passe dans la machine.
suggest-qubit-nim = Envie de changer ? Au Nim à qubits, vos lampes entrent en superposition.
suggest-puzzles = Testez-vous : la foire a cinq nouveaux défis chaque jour.
suggest-free-play = Vous savez toute la méthode. Essayez-la sur un ami, en jeu libre.

## Each table's one idea. The first is said after its win. Keep each to 30 words.

table-idea-1 = Avez-vous vu l’astuce ? Finissez chaque tour avec deux rangées égales.
table-idea-2 = Rendez les deux rangées égales. Ce que la machine ôte ensuite de l’une, ôtez-le de l’autre.
table-idea-3 = Attention : les deux rangées doivent être de nouveau égales après chacun de vos tours.
table-idea-4 = Comptez avant de jouer. Combien de lampes la longue rangée a-t-elle en plus ? Éteignez-en juste autant.
table-idea-5 = Laisser deux rangées égales est sûr. Personne ne peut alors vous battre, pas même cette machine, qui ne se trompe jamais.
table-idea-6 = Voici trois rangées. Laisser deux rangées égales est toujours sûr. Que faire alors de l’autre rangée ?
table-idea-7 = Laisser des rangées de 1, 2 et 3 lampes est sûr aussi. Quoi que fasse la machine, vous pourrez ensuite laisser deux rangées égales.
table-idea-8 = Deux de ces rangées sont égales, alors oubliez-les. Ne regardez que les deux autres.
table-idea-9 = Voyez-vous ici des rangées de 1, 2 et 3 lampes ? Laissez ces trois-là, et rien d’autre.
table-idea-10 = Oubliez les deux rangées égales. Pouvez-vous changer les autres en rangées de 1, 2 et 3 ?
table-idea-11 = Voyez une rangée de 3 comme deux groupes : un 2 et un 1. Laissez à chaque groupe un partenaire de même taille dans une autre rangée.
table-idea-12 = Une rangée plus longue commence par un groupe de 4. Une rangée de 5, c’est un 4 et un 1, et chacun veut un partenaire.
table-idea-13 = Quelle rangée raccourcir ? Trouvez le plus grand groupe sans partenaire, et ôtez dans sa rangée.
table-idea-14 = Trois groupes de même taille font une paire, et il en reste un. Vous pouvez ôter dans n’importe laquelle de leurs rangées.
table-idea-15 = Voici la machine de 1940. Elle apparie les groupes comme vous, sans jamais se tromper. Mais vous jouez en premier.
table-idea-16 = Nouvelle règle : la dernière lampe perd ! Laissez une seule lampe, ou trois lampes seules, et la machine devra prendre la dernière.
table-idea-17 = La dernière lampe perd, mais le début ne change pas. Tant que deux rangées sont longues, laissez un partenaire à chaque groupe.
table-idea-18 = Guettez le moment où une seule rangée a plus d’une lampe. Laissez alors un nombre impair de lampes seules.
table-idea-19 = Gare au piège. Deux lampes seules font deux rangées égales, mais si vous ne laissez qu’elles, la dernière sera pour vous.
table-idea-20 = Cette machine ne se trompe jamais. Avant chaque coup, demandez-vous : faut-il encore apparier, ou déjà compter les lampes seules ?
table-idea-21 = Nouveau jeu ! Vous pouvez ôter dans une rangée, ou autant dans les deux. Essayez de laisser des rangées de 3 et 5.
table-idea-22 = Nouveau jeu ! Pressez 1, 2 ou 3 pour prendre et garder autant de cailloux. Le tas épuisé, qui en a un nombre impair gagne.
table-idea-23 = Dans ce jeu, seules quelques paires de rangées sont sûres : 1 et 2, 3 et 5, 4 et 7, ou 6 et 10.
table-idea-24 = Quel tas laisser ? Cela dépend du nombre que vous aurez en main, pair ou impair. Le tableau montre les deux cas.
table-idea-25 = Ôter dans les deux rangées ne change pas leur écart. Quelle paire sûre a le même écart que ces deux rangées ?
table-idea-26 = Retour au Nim. Des rangées si longues commencent par un groupe de 8, qui veut un partenaire comme les autres.
table-idea-27 = Personne ne donne les bons coups à cette machine. Ses qubits doivent les chercher, et les ratent parfois.
table-idea-28 = Ici, vous choisissez qui commence. Si chaque groupe a déjà un partenaire, laissez la machine commencer.
table-idea-29 = Vérifiez les groupes avant de choisir qui commence. Si l’un d’eux n’a pas de partenaire, commencez vous-même.
table-idea-30 = C’est la dernière table, et sa machine ne se trompe jamais. Tout dépend donc de votre premier choix : qui doit commencer ?

## The example of three rows of which two are equal

idea-equal-rows = Deux rangées égales sont sûres, alors oubliez-les. Ne regardez que les autres.
example-third-row = Deux rangées égales, et une de trop
example-only-equal = Ne laissez que les rangées égales

## On the cabinet, beside "no partner"

groups-tag-paired = avec partenaire

## After a slip at a table with two rows

slip-pairs-body = Après « { $words } », la machine peut gagner. L’astuce : laisser deux rangées égales, où chaque lampe a un partenaire dans l’autre. Reprenez votre coup et réessayez.
