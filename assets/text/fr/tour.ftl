### French, model-translated from en/tour.ftl.

chapter-1 = Le Nim en 1940
chapter-2 = Superposition
chapter-3 = Interférence
chapter-4 = Intrication
chapter-5 = Effondrement
chapter-6 = Statistiques
chapter-7 = Plus que ne pas savoir
chapter-8 = Bruit
chapter-9 = Trouver le coup
chapter-line = Chapitre { $number } sur { $count } · { $name }

nim-title = Une machine qui jouait au Nim
nim-body = À tour de rôle, on éteint des lampes d’une rangée. { $rule }. La machine de 1940 coupait chaque rangée en quatre, deux et un : les colonnes ci-dessous.
unsafe-title = Comptez chaque colonne
unsafe-body =
    Comptez les 1 par colonne. { $odd ->
        [one] { $odd } colonne est impaire
       *[other] { $odd } colonnes sont impaires
    } : qui joue maintenant peut gagner.
safe-title = Toutes les colonnes sont paires
safe-body = Après « { $played } », chaque colonne est paire : l’adversaire n’a aucun coup gagnant. Notre machine joue aussi ces coups. Voyons comment elle choisit.
relay-title = Les relais travaillent
relay-body = La machine de 1940 calcule avec des interrupteurs électriques, les relais. Elle aurait attendu deux secondes, pour avoir l’air de réfléchir.
qubit-title = Cette lampe est un qubit
qubit-body = Quand on regarde un qubit, il est éteint (0) ou allumé (1). Entre deux regards, on le dessine avec deux barres : une pour éteint, une pour allumé. Celui-ci commence éteint.
one-qubit-title = Une lampe, deux barres
one-qubit-body = Les deux barres sont là en même temps. Cela s’appelle une superposition. Pour la chance de voir la lampe allumée, multipliez la hauteur de sa barre par elle-même : 0,71 × 0,71 fait 50 %.
two-qubits-title = Deux lampes, quatre barres
two-qubits-body = Deux lampes peuvent montrer quatre motifs, et chacun a sa barre. La hauteur d’une barre s’appelle son amplitude. Ici, c’est 0,5, donc chaque chance vaut 0,5 × 0,5, soit 25 %.
three-qubits-title = Trois lampes, une rangée
three-qubits-body = Disons que les trois lampes valent 4, 2 et 1. Alors éteinte, allumée, allumée fait 3, et désigne la rangée 3. Chacun des huit motifs a une chance de 12,5 %.
cancel-title = Deux morceaux s’annulent
cancel-body = Sur éteint, les deux morceaux montent, donc ils s’ajoutent. Sur allumé, l’un monte et l’autre descend, donc ils s’annulent. La lampe est toujours éteinte ! Cela s’appelle l’interférence.
twins-title = Les lampes sont jumelles
twins-body = Un regard trouvera les deux lampes éteintes, ou les deux allumées. Rien d’étonnant jusqu’ici : une pièce lancée et sa copie exacte s’accordent aussi.
still-twins-title = Elles s’accordent toujours
still-twins-body = Là où les lampes différeraient, les morceaux s’annulent. Deux pièces relancées ne s’accorderaient qu’une fois sur deux. Les barres sont aux deux lampes ensemble. Cela s’appelle l’intrication.
lamps-pile-title = D’autres tirages des lampes
lamps-pile-body = Chaque tirage part éteint, passe par les tuiles affichées et est mesuré une fois. À la longue, les totaux approchent des lignes prévues.
ending-title = À vous de jouer
ending-body = Au labo, vous bâtissez les circuits. Partez de cette lampe, prédisez ce qu’elle fera, et finissez par être la machine.
ending-lab = Ouvrir le labo
ending-again = Revoir
ahead-move-title = Rendre chaque colonne paire
ahead-move-body = Cherchons un coup qui ne laisse aucune colonne impaire.
ahead-one-qubit-title = Ensuite : Étaler
ahead-one-qubit-body = Une étape qui change les barres s’appelle une porte. La porte « Étaler » coupe une barre en deux.
ahead-two-qubits-title = Une deuxième lampe
ahead-two-qubits-body = On l’étale aussi, ce qui partage encore chaque barre.
ahead-three-qubits-title = Une troisième lampe
ahead-three-qubits-body = Chaque nouvelle lampe double le nombre de barres.
ahead-cancel-title = Une lampe étalée deux fois
ahead-cancel-body = Le second « Étaler » coupe chaque barre en deux morceaux. Observez les quatre morceaux : l’un se retourne.
ahead-twins-title = Une nouvelle porte : Lier
ahead-twins-body = La lampe 1 est étalée. Là où elle est allumée, « Lier » inverse la lampe 2.
ahead-still-twins-title = On étale les deux jumelles
ahead-still-twins-body = Étaler la lampe 1 a donné quatre barres. C’est au tour de la lampe 2.
ahead-load-title = Ensuite : Charger
ahead-load-body = Le circuit n’a pas encore le plateau.
ahead-write-title = Ensuite : Écrire
ahead-write-body = Les qubits de la rangée sont encore à zéro.
ahead-spread-title = Ensuite : Étaler
ahead-spread-body = Pour l’instant, il n’y a qu’une possibilité.
ahead-mark-title = Ensuite : Marquer
ahead-mark-body = Pour l’instant, toutes les possibilités se valent. Observez les plus claires : ce sont les bons coups.
ahead-amplify-title = Ensuite : Amplifier
ahead-amplify-body = Chaque barre envoie un morceau d’elle-même à toutes les autres. Les morceaux s’ajoutent ou s’annulent.
ahead-add-title = L’additionneur au travail
ahead-add-body = Les bits deviennent des aiguilles, qui tournent et redeviennent des bits.
ahead-measure-title = Ensuite : Mesurer
ahead-measure-body = Passer toutes les portes, puis regarder, cela s’appelle un tirage. Voici ses chances. Voyons ce qui sort.
ahead-prepare-title = Retour au début
ahead-prepare-body = Un effondrement est sans retour. On remet les qubits à zéro et on refait chaque porte.
ahead-runs-title = Les deux circuits tournent
ahead-runs-body = Quelques tirages disent peu. Il en faut des centaines pour comparer.
inside-title = { $stage } : porte { $gate } sur { $gates }
inside-body = Cette étape n’est pas finie. En regardant maintenant, vous trouveriez un bon coup dans { $share } des cas.
predict-title = Que prédisez-vous ?
predict-cancel = Après un « Étaler », cette lampe est allumée une fois sur deux. Nous étalons deux fois, et regardons seulement après. Quand est-elle allumée ?
predict-twins = Nous avons étalé de nouveau la lampe 1, et nous étalons aussi sa jumelle. Puis nous regardons. Quand les deux lampes s’accordent-elles ?
predict-mark = « Marquer » va faire basculer les barres des candidats, de plus à moins. Que sera alors leur chance ?
predict-again = On remesure les mêmes qubits, sans relancer le circuit. Quand obtient-on la même réponse ?
predict-look = Dans le second graphique, on regarde la rangée juste après « Étaler », sans rien changer d’autre. Que sera la chance des candidats ?
predict-often-1 = Jamais
predict-often-2 = Parfois
predict-often-3 = Toujours
predict-change-1 = Moindre
predict-change-2 = La même
predict-change-3 = Plus grande
predict-pass = Montrer
predict-right = { $answer }, comme prévu
predict-wrong = Surprise ! { $answer }
lectern-more = Plus
lectern-less = Moins
lectern-present = Présenter
lectern-stop = Quitter
lectern-scrub = Position dans le chapitre
lectern-questions = S’arrêter pour prédire
lectern-errors = Bruit : portes { $noise } % · lecture { $readout } %
drawer-measure = Mesurer
drawer-change = Modifier
drawer-view = Vue
drawer-time = Rythme
view-outcomes = Chaque résultat

ready-title = Les qubits partent de zéro
ready-body =
    Un programme ordinaire a trouvé { $marked ->
        [one] un coup gagnant. Le circuit le reçoit et n’a rien à choisir.
       *[other] { $marked } coups gagnants. Le circuit les reçoit et ne fait que choisir.
    }
ready-more = Nous appelons ces coups les candidats. Un circuit est une suite de portes, comme ci-dessous.
wires-title = À quoi servent les qubits
wires-body = Chaque fil ci-dessous est un qubit simulé. Les uns disent dans quelle rangée ôter, les autres combien de lampes : la valeur.
wires-more = Celui nommé témoin n’est qu’un assistant, et on ne le regarde jamais.
ready-lost-title = Aucun coup ne gagne ici
ready-lost-body =
    Un programme ordinaire n’a trouvé aucun coup gagnant : le circuit reçoit { $marked ->
        [one] un petit coup.
       *[other] { $marked } petits coups au choix.
    }
ready-lost-more = Nous appelons ces coups les candidats. Un circuit est une suite de portes, comme ci-dessous.
ready-unaided-title = Sans aide, cette fois
ready-unaided-body = Ce circuit ne reçoit pas les bons coups. Il sait seulement vérifier si un coup est bon.
ready-unaided-more = Il a { $qubits } qubits et { $gates } portes, et au Nim il n’est pas plus rapide qu’un ordinateur ordinaire.

load-title = On charge le plateau
load-body = Douze qubits indiquent combien de lampes a chaque rangée. Personne ne donne le coup au circuit.
load-more = La suite vaut pour tout plateau.
write-title = Un seul candidat
write-body = Rien à choisir : sa rangée est écrite directement.
write-more = Nul besoin de superposer des coups. Sans bruit, le résultat est certain.
spread-title = Toutes les rangées à la fois
spread-body = Les { $addresses } numéros de rangée sont possibles à la fois : une superposition.
spread-more = Chacun a une chance de { $each }, même ceux qui ne désignent aucune rangée. Les anneaux bleus montrent les candidats.
spread-unaided-title = Tous les coups à la fois
spread-unaided-body = Chaque rangée et chaque valeur sont possibles à la fois. Cela fait { $outcomes } réponses, dont beaucoup ne sont pas des coups.
spread-unaided-more = Plus un disque est grand, plus sa chance est grande.
mark-title = Les candidats basculent
mark-body = « Marquer » retourne les barres des { $marked } candidats.
mark-more = Leurs chances ne changent pas, car seule compte la longueur d’une barre. Mais la hauteur moyenne des barres a baissé.
mark-alone-title = Marqués, rien de plus
mark-alone-body = « Marquer » tourne des amplitudes, sans changer aucune chance.
mark-alone-more = Sans « Amplifier », rien n’en tire parti.
mark-turn-title = Les candidats tournent
mark-turn-body = Chaque barre a une aiguille qui montre sa direction. « Marquer » tourne de { $angle }° les aiguilles des { $marked } candidats.
mark-turn-more = Avec cet angle précis, les autres rangées s’annuleront à l’étape suivante.
mark-fails-title = Pourquoi ne pas les basculer ?
mark-fails-body = Essayons de retourner { $marked } des { $addresses } barres.
mark-fails-more = Une moitié monte, l’autre descend : la moyenne tombe à zéro.
mark-unaided-title = Chaque coup est vérifié
mark-unaided-body = Le circuit essaie chaque coup, puis l’annule. Ceux qui gagnent passent de plus à moins.
mark-unaided-more = Un regard ne pourrait pas encore dire lesquels.
amplify-title = Les rangées marquées montent
amplify-body = Chaque barre saute de l’autre côté de la moyenne. Les barres retournées en étaient le plus loin, donc elles finissent plus hautes.
amplify-more = C’est encore l’interférence. Chaque candidat a maintenant une chance de { $each }.
amplify-turn-title = Les rangées marquées montent
amplify-turn-body = Les morceaux de même direction s’ajoutent. Ceux de directions opposées s’annulent.
amplify-turn-more = C’est l’interférence : chaque candidat a { $each }.
amplify-fails-title = Inverser le signe échouerait
amplify-fails-body = Basculer autour d’une moyenne nulle ne change aucune longueur.
amplify-fails-more = Les candidats restent à { $share } en tout. Le vrai circuit fait donc un quart de tour.
amplify-nothing-title = Rien à amplifier
amplify-nothing-body = Sans « Marquer », tout est déjà à la moyenne.
amplify-nothing-more = Basculer autour d’elle ne change rien.
amplify-unaided-title = Les coups gagnants montent
amplify-unaided-body = « Amplifier » fait grandir les réponses inversées et rétrécir les autres. La chance d’un coup gagnant est de { $share }.
amplify-unaided-more = Un « Marquer » et un « Amplifier » font un tour.
round-title = Cycle { $round } sur { $rounds } : { $share }
round-body = On répète « Marquer » et « Amplifier » : la chance d’un bon coup change.
round-more = Rien n’a encore été mesuré.
search-nothing-title = La recherche ne trouve rien
search-nothing-body = Aucun coup ne gagne : rien n’est marqué, rien ne monte.
search-nothing-more = Les { $outcomes } résultats restent aussi probables.
fourier-title = Additionner avec des aiguilles
fourier-body = La transformée de Fourier quantique (QFT) change chaque bit de la valeur en aiguille, dont l’angle s’appelle la phase.
fourier-more = Tourner les aiguilles ajoute un nombre. La QFT à l’envers redonne des bits.
add-title = Chaque rangée reçoit sa valeur
add-body = L’additionneur tourne les aiguilles de phase selon la valeur de chaque candidat.
add-more = Il a agi sur toutes les rangées à la fois, et les angles sont redevenus des bits.
add-one-title = La valeur est ajoutée
add-one-body = L’additionneur tourne les aiguilles, puis les angles deviennent des bits.
add-one-more = Durant l’ajout, le nombre n’est que dans les angles.
joined-title = Rangée et valeur intriquées
joined-body = La rangée et la valeur partagent un seul état, comme des jumelles. Aucune n’a le sien.
joined-more = Il faut donc une grille. L’aire d’un disque est sa chance.
unjoined-title = Une valeur pour toutes
unjoined-body = Chaque rangée possible a la même valeur : il n’y a donc pas d’intrication.
unjoined-more = L’aire d’un disque est sa chance.
overshoot-title = Plus n’est pas toujours mieux
overshoot-body =
    Avec { $rounds ->
        [one] { $rounds } cycle
       *[other] { $rounds } cycles
    }, { $share } des tirages donnent un coup gagnant.
overshoot-more = Avec trop de tours, la chance redescend, comme le montre la courbe.

collapse-title = Tirage 1 : { $words }
collapse-body = La mesure laisse une seule réponse. C’est une voix sur { $shots }.
collapse-more = Les autres possibilités ont quitté les barres et les lampes. Cela s’appelle l’effondrement.
misfire-title = Tirage 1 : un raté
misfire-body = La mesure laisse une seule réponse. Celle-ci n’est pas un coup : on l’appelle un raté. C’est une voix sur { $shots }.
misfire-more = Les autres possibilités ont disparu. Cela s’appelle l’effondrement.
look-title = Mesuré : { $words }
look-body = Un regard donne un résultat, et les autres possibilités disparaissent.
look-more = Mesurez encore pour vérifier. Pour retrouver les possibilités, le circuit doit recommencer.
again-title = On remesure : même résultat
again-body = Remesurer les mêmes qubits donne la même réponse.
again-more = Il n’y a rien d’autre à trouver.
prepare-title = Préparé à nouveau
prepare-body = Les possibilités sont de retour, mais seulement parce que le circuit a tout recommencé.
prepare-more = C’est un nouveau tirage.
second-same-title = Tirage 2 : { $words }
second-same-body = Même réponse, mais par hasard.
second-same-more = Un tirage ne sait rien du précédent.
second-other-title = Tirage 2 : { $words }
second-other-body = Le même circuit, et une autre réponse.
second-other-more = Un tirage ne sait rien du précédent.
pile-title = Les voix s’accumulent
pile-body = Pour chaque voix, le circuit recommence et on le mesure une fois.
pile-more = Nul ne peut prédire un tirage, mais beaucoup de tirages remplissent les barres jusqu’aux lignes bleues. Les candidats devraient avoir { $share } des voix.
pile-part-title = Mesuré à cet endroit
pile-part-body = Chaque tirage repart de zéro, s’arrête à la porte { $gate } sur { $gates } et y est mesuré.
pile-part-more = Sans bruit, les candidats devraient avoir { $share }.
pile-rescued-title = Un tirage n’est plus qu’un pari
pile-rescued-body = Avec une étape en moins, un tirage trouve un candidat dans { $share } des cas, contre { $complete }.
pile-rescued-more = Les autres tirages ne donnent aucun coup, donc un vote entre beaucoup trouve quand même un candidat.
pile-one-title = Une seule barre monte
pile-one-body = Chaque tirage donne la même réponse, la seule possible.
pile-one-more = Un calcul quantique n’est pas toujours aléatoire.
pile-noisy-title = Des voix, avec du bruit
pile-noisy-body = Portes et lectures se trompent parfois. Ce bruit envoie des voix à la mauvaise barre.
pile-noisy-more = Sans bruit, les candidats auraient { $share }. Ici, ils ont { $measured }.
pile-unamplified-title = Pas mieux que le hasard
pile-unamplified-body = Avec une étape en moins, les candidats n’auraient que { $share }.
pile-unamplified-more = Superposer les rangées ne sert à rien sans interférence.
pile-flat-title = L’histogramme reste plat
pile-flat-body = La recherche n’a rien trouvé : aucun résultat n’est favorisé.
pile-flat-more = Les écarts sont dus au hasard.
deliver-title = { $words }
deliver-body = La machine joue le coup permis le plus vu : { $count } fois sur { $shots }.
deliver-more = Une réponse qui n’est pas un coup s’appelle un raté, et ses voix ne comptent pas.
deliver-tie-title = { $words }
deliver-tie-body = Égalité : { $tied } coups ont chacun { $count } voix sur { $shots }, donc on tire au sort.
deliver-tie-more = Les ratés ne comptent pas.
deliver-rescued-title = { $words }
deliver-rescued-body = Elle joue quand même un candidat : aucune autre rangée ne reçoit de valeur, et les ratés ne comptent pas.
deliver-rescued-more = C’est l’interférence qui porte un seul tirage de { $share } à { $complete }.
deliver-misfire-title = { $words }
deliver-misfire-body = La plus haute barre est un raté : le coup permis le plus vu est joué.
deliver-misfire-more = Il est sorti { $count } fois sur { $shots }.
deliver-random-title = { $words }
deliver-random-body = La recherche n’a rien trouvé : ce coup est dû au hasard.
deliver-random-more = C’est le résultat permis sorti le plus souvent.
resign-title = La machine abandonne
resign-body = Malgré tous ses essais, aucun coup permis n’est sorti.
resign-more = La machine ne joue que ce qu’elle a mesuré.
brief = La machine regarde { $shots } fois et joue le coup qu’elle voit le plus.
brief-misfire =
    Sur { $shots ->
        [one] { $shots } tirage
       *[other] { $shots } tirages
    }, la plus haute barre est un raté : le coup permis le plus vu est joué.
brief-fruitless = La recherche ne trouve rien : le coup est dû au hasard.
brief-title = Le circuit tourne

early-title = La rangée est-elle cachée ?
early-body = Peut-être les qubits ont-ils déjà choisi une rangée, à notre insu. Alors, regarder plus tôt ne devrait rien changer.
early-more = Dans le second graphique, chaque tirage regarde juste après « Étaler ».
early-shots-title = Regarder tôt gâche tout
early-shots-body = Les candidats ont { $other_measured } des voix sans ce regard, mais seulement { $measured } avec.
early-shots-more = Un regard laisse une seule barre, qui n’a rien pour s’annuler. Toutes les barres comptaient donc vraiment.
circuits-title = Deux façons de le construire
circuits-body = Les vraies portes font des erreurs au hasard : le bruit. Celles qui relient deux qubits, nommées CX, en font le plus.
circuits-more = Ici, le circuit scolaire en demande { $other_cx }. L’allégé en demande { $cx }.
circuits-shots-title = Le même bruit pour les deux
circuits-shots-body = Les candidats ont { $other_measured } des tirages du circuit scolaire, et { $measured } de ceux de l’allégé.
circuits-shots-more = C’est aussi le bruit qui permet de battre la machine facile.
circuits-clean-title = Sans aucun bruit
circuits-clean-body = Les candidats devraient avoir { $other_share } des tirages du circuit scolaire, et { $share } de ceux de l’allégé.
circuits-clean-more = Ils ont eu { $other_measured } et { $measured }.
pair-undisturbed = Sans regarder
pair-looked = Mesuré après « Étaler »
pair-textbook = Scolaire · { $cx } portes CX
pair-lean =
    Allégé · { $cx ->
        [one] { $cx } porte CX
       *[other] { $cx } portes CX
    }
pair-share = candidats : { $share }
pair-ideal = sans bruit : { $share }

scope-amplitudes = Entre deux regards · seul un simulateur le montre
scope-lengths = Chances seules · intrication avec les qubits de travail
scope-hands = Phases de la valeur · seul un simulateur les montre
scope-chances = Chances pour un tirage
scope-chances-ideal = Chances pour un tirage · sans bruit
scope-measured = Un tirage · mesuré
scope-counts =
    Mesures · { $shots ->
        [one] { $shots } tirage
       *[other] { $shots } tirages
    } sur { $all }
scope-counts-done =
    Mesures · { $all ->
        [one] { $all } tirage
       *[other] { $all } tirages
    }
scope-waiting = Simulation
scope-average = moyenne
scope-predicted = prévu
scope-noiseless = sans bruit
pool-others = { $count } autres
pool-moves = coups
pool-misfires = ratés
pool-tie = égalité
scope-amount = valeur
scope-phase-key = aiguille à droite : plus · à gauche : moins
scope-rounds = cycles
scope-success = chance d’un coup gagnant
scope-other-rows = autres rangées
scope-more-terms =
    et { $count ->
        [one] { $count } autre terme
       *[other] { $count } autres termes
    }
scope-flag = témoin
scope-formula-key = amplitude, puis rangée et valeur en bits
scope-kets = |…⟩ est un ket : un résultat, ici la rangée puis la valeur en binaire. Son amplitude le précède. |ψ⟩ est l’état entier.
hands-qft = 1. Des bits aux aiguilles
hands-turn = 2. Elles tournent
hands-back = 3. Des aiguilles aux bits
verdict-winning = coup gagnant
verdict-fallback = coup permis
verdict-blunder = gaffe
verdict-misfire = raté
tip-amplitude = { $words } · amplitude { $amplitude } · chance { $chance }
tip-column = { $words } ({ $bits }) · { $verdict } · prévu { $chance }
tip-count = { $line } · compté { $count }

strip-circuit = Le circuit créé pour ce plateau · { $qubits } qubits
strip-circuit-fixed = Un circuit pour tout plateau · { $qubits } qubits · { $gates } portes
strip-rounds = { $qubits } qubits · Marquer puis Amplifier : { $rounds } cycles ainsi
strip-track = Le circuit · un fil par lampe
strip-gates = Porte { $gate } sur { $gates } · { $what }
strip-no-gate =
    { $gates ->
        [one] { $gates } porte
       *[other] { $gates } portes
    } · aucune encore appliquée
strip-relays = La machine de 1940 · 116 relais
wire-row = rangée
wire-flag = témoin
wire-amount = valeur
wire-board = plateau
wire-work = travail
stage-load = Charger
stage-write = Écrire
stage-spread = Étaler
stage-mark = Marquer
stage-amplify = Amplifier
stage-add = Ajout (QFT)
stage-measure = Mesurer
stage-left-out = omise
stage-tip =
    { $stage } · { $gates ->
        [one] { $gates } porte
       *[other] { $gates } portes
    }
gate-h = Hadamard : mélange 0 et 1 de { $qubit }
gate-x = X : échange 0 et 1 de { $qubit }
gate-z = Z : inverse le signe là où { $qubit } vaut 1
gate-phase = Phase : tourne de { $angle }° là où { $qubit } vaut 1
gate-controlled =
    { $what }, si { $count ->
        [one] son contrôle vaut
       *[other] ses { $count } contrôles valent
    } 1
qubit-bit = { $register } (bit { $bit })

theory-columns = Chaque rangée, coupée en groupes
theory-ending = La fin · comptez les lampes isolées
theory-singles = lampes isolées : { $count }
theory-odd = impair
theory-even = pair
theory-safe = sûr
theory-unsafe = pas sûr
theory-pairs = Les paires de rangées sûres
theory-safe-pair = sûre à laisser
theory-here = cette position
theory-move = le coup
theory-eights = Que laisser · le tas par huit
theory-if-odd = à laisser si vous avez alors un nombre impair
theory-if-even = à laisser si vous avez alors un nombre pair
