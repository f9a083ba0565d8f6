### French, model-translated from en/tour.ftl.

chapter-1 = Le Nim en 1940
chapter-2 = Superposition
chapter-3 = Interférence
chapter-4 = Intrication
chapter-5 = Effondrement
chapter-6 = Statistiques
chapter-7 = Plus que l’ignorance
chapter-8 = Bruit
chapter-9 = Trouver le coup
chapter-line = Chapitre { $number } sur { $count } · { $name }

nim-title = Une machine qui jouait au Nim
nim-body = Ôtez des lampes d’une rangée. { $rule }. En 1940, des relais notaient chaque rangée en binaire.
unsafe-title = Colonne impaire : danger
unsafe-body =
    Comptez les 1 par colonne. { $odd ->
        [one] { $odd } colonne est impaire
       *[other] { $odd } colonnes sont impaires
    } : qui joue maintenant peut gagner.
safe-title = Tout est pair : c’est sûr
safe-body = { $played }, et chaque colonne est paire. Voici une machine qui choisit ces coups avec des qubits.
relay-title = Les relais travaillent
relay-body = Pas de qubits ici. La machine de 1940 suit une méthode fixe et attend deux secondes pour sembler réfléchir.

ready-title = Les qubits partent de zéro
ready-body =
    Un programme ordinaire a trouvé { $marked ->
        [one] un coup gagnant. Le circuit le reçoit et n’a rien à choisir.
       *[other] { $marked } coups gagnants. Le circuit les reçoit et ne fait que choisir.
    }
ready-more = Ceci simule un ordinateur quantique.
ready-lost-title = Aucun coup ne gagne ici
ready-lost-body =
    Un programme ordinaire n’a trouvé aucun coup gagnant : le circuit reçoit { $marked ->
        [one] un petit coup.
       *[other] { $marked } petits coups au choix.
    }
ready-lost-more = Ceci simule un ordinateur quantique.
ready-unaided-title = Sans aide, cette fois
ready-unaided-body = Ce circuit ne reçoit pas le coup. Il sait juste reconnaître une position sûre.
ready-unaided-more = Il a { $qubits } qubits et { $gates } portes, et au Nim il n’est pas plus rapide qu’un ordinateur ordinaire.

load-title = On charge le plateau
load-body = Douze qubits copient les lampes. Nul ne lui souffle le coup.
load-more = La suite vaut pour tout plateau.
write-title = Un seul candidat
write-body = Rien à choisir : sa rangée est écrite directement.
write-more = Nul besoin de superposer des coups. Sans bruit, le résultat est certain.
spread-title = Toutes les rangées à la fois
spread-body = Les qubits portent les { $addresses } numéros de rangée à la fois : une superposition.
spread-more = Chaque barre est une amplitude. Sa hauteur au carré est sa chance par tirage : { $each }.
spread-unaided-title = Tous les coups à la fois
spread-unaided-body = Rangée et valeur portent les { $outcomes } combinaisons à la fois, permises ou non.
spread-unaided-more = L’aire d’un disque est sa chance.
mark-title = Les candidats basculent
mark-body = Un programme ordinaire désigne { $marked } candidats. Leurs barres basculent.
mark-more = Aucune chance ne change : au carré, le signe disparaît. Mais la moyenne a baissé.
mark-turn-title = Les candidats tournent
mark-turn-body = Un programme ordinaire désigne { $marked } candidats. Leurs aiguilles de phase tournent de { $angle }°.
mark-turn-more = Cet angle, au lieu d’un signe inversé, annule tout à fait les autres rangées.
mark-fails-title = Pourquoi ne pas les basculer ?
mark-fails-body = Inversons le signe de { $marked } barres sur { $addresses }.
mark-fails-more = Une moitié monte, l’autre descend : la moyenne tombe à zéro.
mark-unaided-title = L’oracle les teste tous
mark-unaided-body = Il joue et annule chaque coup. Les gagnants changent de signe.
mark-unaided-more = Il ne dit pas lesquels.
amplify-title = Les rangées marquées montent
amplify-body = Chaque barre bascule autour de la moyenne. Sa chance est sa hauteur au carré.
amplify-more = C’est l’interférence : chaque candidat monte à { $each }, le reste s’annule en tout ou en partie.
amplify-turn-title = Les rangées marquées montent
amplify-turn-body = Les aiguilles s’ajoutent ou s’annulent. La chance est la hauteur au carré.
amplify-turn-more = C’est l’interférence : chaque candidat a { $each }.
amplify-fails-title = Inverser le signe échouerait
amplify-fails-body = Basculer autour d’une moyenne nulle ne change aucune longueur.
amplify-fails-more = Les candidats restent à { $share } en tout. Le vrai circuit fait donc un quart de tour.
amplify-nothing-title = Rien à amplifier
amplify-nothing-body = Sans « Marquer », tout est déjà à la moyenne.
amplify-nothing-more = Basculer autour d’elle ne change rien.
amplify-unaided-title = Les coups gagnants montent
amplify-unaided-body = Chaque amplitude bascule autour de la moyenne. Les coups gagnants ont { $share }.
amplify-unaided-more = C’est un cycle.
round-title = Cycle { $round } sur { $rounds } : { $share }
round-body = On répète « Marquer » et « Amplifier » : la chance d’un bon coup change.
round-more = Rien n’a encore été mesuré.
search-nothing-title = La recherche ne trouve rien
search-nothing-body = Aucun coup ne gagne : rien n’est marqué, rien ne monte.
search-nothing-more = Les { $outcomes } résultats restent aussi probables.
add-title = Chaque rangée reçoit sa valeur
add-body = L’additionneur tourne les aiguilles de phase selon la valeur de chaque candidat.
add-more = Il agit sur toutes les rangées à la fois. Puis les angles redeviennent des bits.
add-one-title = La valeur est ajoutée
add-one-body = L’additionneur tourne les aiguilles, puis les angles deviennent des bits.
add-one-more = Durant l’ajout, le nombre n’est que dans les angles.
joined-title = Rangée et valeur intriquées
joined-body = Aucune n’est définie seule, mais connaître la rangée donne la valeur.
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
overshoot-more = Si l’on va trop loin, la chance retombe, comme le montre la courbe.

collapse-title = Tirage 1 : { $words }
collapse-body = La mesure laisse une seule réponse. C’est une voix sur { $shots }.
collapse-more = C’est l’effondrement : les autres possibilités quittent les barres et les lampes.
misfire-title = Tirage 1 : un raté
misfire-body = La mesure laisse une réponse, ici un coup interdit. C’est une voix sur { $shots }.
misfire-more = C’est l’effondrement : plus d’autre possibilité.
look-title = Mesuré : { $words }
look-body = Un regard donne un résultat, et les autres possibilités disparaissent.
look-more = Remesurez pour vérifier, ou avancez pour préparer le circuit à nouveau.
again-title = On remesure : même résultat
again-body = Remesurer les mêmes qubits donne la même réponse.
again-more = Il n’y a rien d’autre à trouver.
prepare-title = On prépare à nouveau
prepare-body = Pour retrouver les possibilités, il faut relancer tout le circuit.
prepare-more = Les halos reviennent.
second-same-title = Tirage 2 : { $words }
second-same-body = Même réponse, mais par hasard.
second-same-more = Un tirage ne sait rien du précédent.
second-other-title = Tirage 2 : { $words }
second-other-body = Le même circuit, et une autre réponse.
second-other-more = Un tirage ne sait rien du précédent.
pile-title = Les voix s’accumulent
pile-body = Le circuit est préparé et mesuré à nouveau pour chaque voix.
pile-more = Chaque tirage est imprévisible, mais les totaux approchent des lignes prévues. Les candidats devraient avoir { $share }.
pile-one-title = Une seule barre monte
pile-one-body = Chaque tirage donne la même réponse, la seule possible.
pile-one-more = Un calcul quantique n’est pas toujours aléatoire.
pile-noisy-title = Des voix, avec du bruit
pile-noisy-body = Des portes et lectures imparfaites égarent des voix.
pile-noisy-more = Sans bruit, les candidats auraient { $share }. Ici, ils ont { $measured }.
pile-unamplified-title = Pas mieux que le hasard
pile-unamplified-body = Avec une étape en moins, les candidats n’auraient que { $share }.
pile-unamplified-more = Superposer les rangées ne sert à rien sans interférence.
pile-flat-title = L’histogramme reste plat
pile-flat-body = La recherche n’a rien trouvé : aucun résultat n’est favorisé.
pile-flat-more = Les écarts sont dus au hasard.
deliver-title = { $words }
deliver-body = La machine joue la réponse la plus vue : { $count } fois sur { $shots }.
deliver-more = Un tirage est un effondrement ; l’histogramme, un vote entre tirages.
deliver-misfire-title = { $words }
deliver-misfire-body = La plus haute barre est un raté : le coup permis le plus vu est joué.
deliver-misfire-more = Il est sorti { $count } fois sur { $shots }.
deliver-random-title = { $words }
deliver-random-body = La recherche n’a rien trouvé : ce coup est dû au hasard.
deliver-random-more = C’est le résultat permis sorti le plus souvent.
resign-title = La machine abandonne
resign-body = Malgré tous ses essais, aucun coup permis n’est sorti.
resign-more = Ce qui est mesuré n’est jamais corrigé.
brief = La machine lance son circuit { $shots } fois et joue la réponse la plus fréquente.
brief-misfire =
    Sur { $shots ->
        [one] { $shots } tirage
       *[other] { $shots } tirages
    }, la plus haute barre est un raté : le coup permis le plus vu est joué.
brief-fruitless = La recherche ne trouve rien : le coup est dû au hasard.

early-title = Ce n’est pas que de l’ignorance
early-body = Si la rangée était juste inconnue, regarder tôt ne gênerait pas.
early-more = À droite, on la mesure juste après « Étaler », à chaque tirage.
early-shots-title = L’amplification a disparu
early-shots-body = Les candidats ont { $other_measured } sans regard, mais { $measured } après un regard.
early-shots-more = Une rangée fixée n’a rien avec quoi s’annuler. La superposition était réelle.
circuits-title = Deux façons de le construire
circuits-body = Les vraies portes font des erreurs, surtout celles à deux qubits.
circuits-more = Ici, le circuit scolaire en demande { $other_cx }. L’allégé en demande { $cx }.
circuits-shots-title = Le même bruit pour les deux
circuits-shots-body = Les candidats ont { $other_measured } des tirages du circuit scolaire, et { $measured } de ceux de l’allégé.
circuits-shots-more = C’est aussi le bruit qui permet de battre la machine facile.
pair-undisturbed = Sans regarder
pair-looked = Mesuré après « Étaler »
pair-textbook = Scolaire · { $cx } portes CX
pair-lean =
    Allégé · { $cx ->
        [one] { $cx } porte CX
       *[other] { $cx } portes CX
    }
pair-share = candidats : { $share }

scope-amplitudes = Amplitudes · seul un simulateur les montre
scope-lengths = Chances seules · intrication avec les qubits de travail
scope-hands = Phases de la valeur · seul un simulateur les montre
scope-chances = Chances pour un tirage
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

theory-columns = Colonnes binaires
theory-ending = La fin · comptez les lampes isolées
theory-singles = lampes isolées : { $count }
theory-odd = impair
theory-even = pair
theory-safe = sûr
theory-unsafe = pas sûr
theory-pairs = Paires sûres · sur deux droites du nombre d’or
theory-safe-pair = sûre à laisser
theory-here = lampes actuelles
theory-move = le coup
theory-eights = Que laisser · le tas par huit
theory-if-odd = à laisser si vous avez alors un nombre impair
theory-if-even = à laisser si vous avez alors un nombre pair
