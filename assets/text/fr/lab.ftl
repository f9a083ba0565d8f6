### French, model-translated from en/lab.ftl.

lab-name = Le labo
lab-lamp = Lampe { $number }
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
lab-row = rangée { $row }
lab-track-empty = Glissez une tuile ici, ou touchez une tuile puis un emplacement
lab-track-more = +{ $count }

lab-scope = Amplitudes · la chance est la hauteur au carré
lab-scope-colors = Le cyan vient d’éteinte, le violet d’allumée · chance = hauteur²
lab-scope-simulated = Seul un simulateur les montre
lab-scope-hands = Amplitudes · en haut plus, en bas moins, de côté un quart de tour
lab-covered-guess = Les barres restent cachées jusqu’à votre pronostic
lab-covered-sealed = Après une marque scellée, les barres restent cachées jusqu’au tirage, comme sur un vrai appareil
lab-from = de { $pattern }
lab-cancel = ils s’annulent
lab-add-up = ils s’ajoutent
lab-sum = = total
lab-turned = signe changé
lab-start = Au départ
lab-before = Avant { $tile }
lab-after = Après { $tile }
lab-after-on = Après { $tile } sur la lampe { $number }
lab-before-look = Avant le regard
lab-measured = Mesuré
lab-measured-from = Mesuré · en bas, les chances avant le regard
lab-card-title = Les barres
lab-card-bars = Chaque motif des lampes a une barre, son amplitude. Sa chance est sa hauteur au carré, qu’elle pointe en haut ou en bas.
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
lab-rule-flip = Échange éteinte et allumée. Chaque barre se déplace en entier.
lab-tile-spread = Étaler
lab-rule-spread = Coupe chaque barre en deux morceaux de 0,71, sur éteinte et allumée. Éteinte ↑ donne ↑↑, allumée ↑ donne ↑↓, ↓ l’inverse. Les autres lampes restent. Sur un motif, ils s’ajoutent.
lab-tile-sign = Signe
lab-rule-sign = Retourne la barre là où la lampe est allumée : plus devient moins, et moins devient plus. Aucune chance ne change.
lab-tile-quarter = Quart de tour
lab-rule-quarter = Tourne la barre d’un quart de tour où la lampe est allumée. Deux font un Signe.
lab-tile-link = Lier
lab-rule-link = Là où sa lampe est allumée, inverse l’autre lampe. Chaque barre rejoint en entier son nouveau motif.
lab-tile-look = Regarder
lab-rule-look = Mesure la lampe, comme un tirage. Elle est alors simplement éteinte ou allumée, et toute barre en désaccord disparaît.
lab-tile-mark = Marquer
lab-rule-mark = Retourne la barre que vous choisissez. Aucune chance ne change.
lab-tile-sealed = Marque scellée
lab-rule-sealed = Retourne la barre de chaque motif secret. Aucune chance ne change.
lab-tile-amplify = Amplifier
lab-rule-amplify = Reflète chaque barre autour de la moyenne. Une barre loin dessous arrive loin dessus.

lab-run-once = Un tirage
lab-run = Lancer
lab-run-many = { $runs } tirages
lab-run-again = Tirer encore
lab-look-again = Regarder encore
lab-prepare = Repréparer
lab-reveal = Voir la suite
lab-tasks = Défis
lab-next-task = Défi suivant
lab-clear = Vider
lab-lamps = Lampes : { $count }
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
lab-refusal-cabinet = Ici, seule une mesure éteint les lampes. Lancez votre piste.
lab-short = Le tirage est fait, mais le but n’est pas encore atteint.
lab-short-find = Pas encore : cette piste donne le secret à { $chance }. Changez-la : un autre secret sera scellé.

lab-ask-lit = La lampe { $number } finit allumée
lab-ask-heads = La pièce finit sur face
lab-ask-sealed = Un tirage donne la rangée scellée
lab-never = jamais
lab-half = une fois sur deux
lab-always = toujours
lab-guess-none = glissez un pronostic
lab-guess = votre pronostic : { $chance }
lab-answer = résultat : { $chance }
lab-watch = Observez les barres, tuile après tuile.

lab-heading = Défi { $number } sur { $count }
lab-heading-solved = Défi { $number } · réussi
lab-heading-half = Défi { $number } · première partie réussie
lab-heading-right = Défi { $number } · bien vu
lab-heading-surprise = Défi { $number } · ce n’est pas votre pronostic : voici pourquoi
lab-heading-hint = Défi { $number } · indice
lab-map-title = Douze défis
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Jeu libre
lab-free-body = Toutes les tuiles sont à vous. Touchez-en une sur la piste pour la revoir, ou glissez-la dehors. Exporter écrit la piste pour un vrai ordinateur quantique.
lab-task-1-title = Allumez la lampe
lab-task-1-goal = Cette lampe est un qubit : allumée vaut 1, éteinte vaut 0, et elle part toujours éteinte. Posez une tuile sur la piste pour qu’elle finisse allumée.
lab-task-1-hint = Glissez Inverser du pupitre sur la piste. Ou touchez-la, puis touchez l’emplacement qui brille.
lab-task-1-done = Inverser a déplacé toute la barre d’éteinte à allumée. Une seule barre de hauteur 1, c’est une certitude : tirez autant que vous voulez.
lab-task-2-title = Aussi juste qu’une pièce
lab-task-2-goal = Une pièce lancée tombe sur face une fois sur deux. Donnez les mêmes chances à la lampe : allumée une fois sur deux, éteinte sinon.
lab-task-2-hint = Inverser ne fait que déplacer la barre. Il vous faut une tuile qui en fasse deux.
lab-task-2-done = Deux barres à la fois : c’est une superposition. La chance est la hauteur au carré, et 0,71 × 0,71 = 0,5, soit 50 %. Faites un tirage, et voyez l’effet d’un regard.
lab-task-3-title = Deux fois de suite
lab-task-3-goal = On étale la lampe deux fois, et on lance la pièce deux fois. Quelle chance de finir allumée, ou sur face ? Glissez vos deux pronostics. Se tromper ne coûte rien.
lab-task-3-hint = Le premier Étaler laisse deux barres. Le second coupe les deux, et un des quatre morceaux se retourne.
lab-task-3-done = Toujours éteinte ! Sur éteinte, +0,5 et +0,5 font 1. Sur allumée, +0,5 et −0,5 s’annulent : c’est l’interférence. Les chances d’une pièce ne s’annulent jamais : la lampe n’est pas une pièce cachée.
lab-task-4-title = Allumée, sans Inverser
lab-task-4-goal = Avec deux Étaler, les morceaux sur allumée s’annulaient. Faites maintenant s’annuler ceux sur éteinte, pour que la lampe finisse allumée à coup sûr.
lab-task-4-hint = Retournez la barre allumée entre deux Étaler. Ses deux morceaux pointeront dans l’autre sens.
lab-task-4-done = Signe n’a changé aucune chance, mais il a décidé du résultat : les morceaux s’annulent sur éteinte et s’ajoutent sur allumée. Une barre est plus qu’une chance : elle a aussi un signe.
lab-task-5-title = Un coup d’œil au milieu
lab-task-5-goal = Deux Étaler seuls finissent toujours sur éteinte. Cette fois, on regarde la lampe entre les deux. Quelle chance de finir allumée ?
lab-task-5-hint = Après le regard, il ne reste qu’une barre. Que fait Étaler d’une seule barre ?
lab-task-5-done = Une fois sur deux. Le regard laisse une barre, et chacune seule s’étale à 50 %. Une lampe secrètement éteinte ou allumée aurait donc donné 50 % au défi 3 aussi. C’était 0 % : pas de pièce cachée.
lab-task-6-title = Quatre motifs à la fois
lab-task-6-goal = Deux lampes peuvent montrer quatre motifs, et chaque motif a sa propre barre. Donnez la même chance aux quatre.
lab-task-6-hint = La piste a une ligne par lampe. Une tuile n’agit que sur la lampe de sa ligne.
lab-task-6-done = Étaler ne change que sa lampe : chaque morceau laisse l’autre telle quelle. Les quatre tombent sur des motifs différents, aucun ne s’annule. La lampe 1 est allumée dans 10 et 11 : sa chance est 25 % + 25 %.
lab-task-7-title = Jumelles
lab-task-7-goal = Faites des lampes des jumelles : toutes deux éteintes une fois sur deux, toutes deux allumées sinon, jamais différentes.
lab-task-7-hint = N’étalez que la lampe 1. Posez ensuite Lier sur la lampe 1, pour que la lampe 2 la suive.
lab-task-7-done = Lier a déplacé une barre, et seuls 00 et 11 en ont une. La lampe 2 montre quel chemin la lampe 1 a pris. Les deux barres appartiennent aux deux lampes ensemble : elles sont intriquées.
lab-task-7b-goal = Nous avons regardé la lampe 1 : voyez ce qu’elle montre. Personne n’a regardé la lampe 2. Quelle chance a-t-elle maintenant d’être allumée ?
lab-task-7b-hint = Il y avait deux barres, 00 et 11. Laquelle s’accorde avec ce que montre la lampe 1 ?
lab-task-7b-done = Le regard a supprimé la barre qui le contredisait. Il reste un motif : la lampe 2 est donc certaine aussi, et pareille à sa jumelle.
lab-task-8-title = Personne ne regarde
lab-task-8-goal = La lampe 1 est encore étalée deux fois, sans que personne regarde. Mais entre les deux, Lier fait de la lampe 2 sa jumelle. Quelle chance a la lampe 1 de finir allumée ?
lab-task-8-hint = Partez des barres des jumelles, 00 et 11. Étaler ne change que le chiffre de gauche. Deux morceaux arrivent-ils sur le même motif ?
lab-task-8-done = Une fois sur deux : 25 % + 25 %. Les morceaux qui s’annulaient tombent séparés, sur 10 et 11, car la lampe 2 montre le chemin de la lampe 1. Cela vaut un regard. Dans les vraies machines, ces liens parasites s’appellent le bruit.
lab-task-9-title = Trouvez le secret
lab-task-9-goal = La marque scellée cache un des quatre motifs. Construisez une piste qui le trouve à coup sûr, avec une seule marque. Puis faites un tirage.
lab-task-9-hint = Étalez les deux lampes, pour que la marque ait toutes les barres. Un regard ne voit pas un signe : laissez Amplifier en faire une hauteur.
lab-task-9-done = Trouvé en une question, là où essayer les motifs un à un peut en demander trois. La marque a retourné une barre, et Amplifier a annulé les trois autres. C’est la recherche de Grover.
lab-task-10-title = Tour après tour
lab-task-10-goal = Trois lampes valent 4, 2 et 1, et écrivent un numéro de rangée. Donnez plus de 90 % à la rangée scellée, puis tirez. Utilisez la marque à volonté.
lab-task-10-hint = Étalez les trois lampes. Une marque puis Amplifier font un tour, et un seul tour ne suffit pas.
lab-task-10-done = La rangée scellée a { $chance }. Au hasard, ce serait 12,5 %, et un tour de Marquer et Amplifier donne 78 %.
lab-task-10b-goal = Nous ajoutons un tour à votre piste. Quelle chance a maintenant la rangée scellée ?
lab-task-10b-hint = Les sept autres barres étaient déjà sous zéro. Où est la moyenne, une fois la grande barre retournée aussi ?
lab-task-10b-done = Elle tombe à { $chance }. La moyenne est passée sous zéro, et le reflet raccourcit la barre scellée. Plus de tours ne vaut pas toujours mieux : il faut s’arrêter au sommet.
lab-task-11-title = Six barres s’effacent
lab-task-11-goal = Les huit barres sont à égalité. Marquez celles de votre choix, puis amplifiez, pour qu’exactement six disparaissent.
lab-task-11-hint = Une barre tombe à zéro quand la moyenne vaut la moitié de sa hauteur. Au défi 9, il fallait une marque sur quatre.
lab-task-11-done = Avec un quart des barres dans l’autre sens, la moyenne vaut une demi-barre. Les six tombent pile sur zéro, et les deux autres se partagent tous les tirages.
lab-task-11b-goal = Trouvez maintenant un marquage qu’Amplifier n’aide pas. Marquez des barres et amplifiez une fois, sans que les barres marquées y gagnent.
lab-task-11b-hint = Refléter autour de zéro ne change aucune longueur. Combien de marques amènent la moyenne à zéro ?
lab-task-11b-done = Les barres marquées finissent à { $chance } en tout. Quatre marques amènent la moyenne à zéro, où le reflet ne change aucune longueur, et davantage la mettent dessous. Amplifier n’aide que la minorité.
lab-task-12-title = Soyez la machine
lab-task-12-goal =
    Battez la machine à relais. La marque scellée contient { $marked ->
        [one] la seule rangée
       *[other] les { $marked } rangées
    } à coup gagnant. Construisez une piste et tirez une fois : la rangée écrite par vos lampes est jouée.
lab-task-12-hint = Étalez les trois lampes, puis comptez les tours. Une rangée marquée en demande deux. Trois en demandent un : un second les fait retomber à 2 %.
lab-task-12-done = Vous avez éteint la dernière lampe, et chaque coup est sorti d’une mesure. La machine quantique joue ainsi, sauf qu’elle tire 1 024 fois et fait voter.

lab-duel-turn =
    Les relais ont joué : { $played }. Maintenant, { $marked ->
        [0] aucune rangée ne gagne, et la marque est vide
        [one] une rangée est marquée
       *[other] { $marked } rangées sont marquées
    }. Vérifiez votre piste, et tirez une fois.
lab-duel-hit = Vos lampes écrivent { $row }, une rangée marquée ! Son coup gagnant est joué : { $played }.
lab-duel-chance = Cette piste donnait { $chance } à une rangée marquée.
lab-duel-no-row = Vos lampes écrivent { $row }, et aucune rangée allumée n’a ce numéro. Rien n’est joué : tirez encore.
lab-duel-never = Vos lampes écrivent { $row }, et cette piste ne donnera jamais une rangée allumée. Changez-la : étalez d’abord les trois lampes.
lab-duel-bad-luck = Pas de chance. Votre piste était bonne, avec { $chance } pour une rangée marquée, mais la rangée { $row } est sortie. Elle perd une lampe : pour gagner, réessayez.
lab-duel-bad-track = C’est la piste, pas le hasard : elle ne donnait que { $chance } à une rangée marquée. La rangée { $row } est sortie et perd une lampe. Réessayez en comptant les tours.
lab-duel-nothing-marked = La rangée { $row } perd une lampe. Aucune piste n’aurait aidé : il n’y avait pas de coup gagnant. Réessayer revient au dernier tour qui en avait un.
lab-duel-lost = La machine à relais a éteint la dernière lampe et gagne. Réessayer revient au tirage manqué.

lab-minute-name = Le labo en une minute
lab-minute-heading = Une minute au labo · { $number } sur { $count }
lab-minute-start-title = Cette lampe est un qubit
lab-minute-start = Elle part éteinte : elle a donc une seule barre, sur éteinte. Appuyez sur le grand bouton pour l’étaler.
lab-minute-spread-title = Éteinte et allumée à la fois
lab-minute-spread = Deux barres : une superposition. Chacune a une chance sur deux. Et si vous regardiez ?
lab-minute-looked-title = Un regard, un résultat
lab-minute-looked = La superposition s’est effondrée, et le reste. La lampe n’était-elle qu’une pièce cachée ? Vérifions.
lab-minute-guess = Une pièce lancée deux fois tombe encore sur face une fois sur deux. On étale deux fois une lampe neuve, sans regarder. Finit-elle allumée ? Appuyez sur un bouton rond.
lab-minute-right = Bien vu
lab-minute-surprise = Ce n’est pas votre pronostic
lab-minute-quarter = une fois sur quatre
lab-minute-done = Terminé
