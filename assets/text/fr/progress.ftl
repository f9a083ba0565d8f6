
## Progress in a file

progress-save = Enregistrer mes progrès
progress-load = Charger des progrès
progress-afresh = Repartir de zéro
progress-summary = Jetons gagnés : { $tokens }. Tâches du labo réussies : { $tasks }. Parties jouées : { $played }.
progress-saved = Vos progrès sont enregistrés. { $summary }
progress-loaded = Vos progrès sont chargés. { $summary }
progress-nothing-new = Vous avez déjà tout ce que contient ce fichier.
progress-other-file = Rien n’a été chargé, car { $file } n’est pas un fichier de progrès. Choisissez le fichier créé par Enregistrer mes progrès.
progress-newer = Rien n’a été chargé, car { $file } provient d’une version plus récente de Nimatron.
progress-damaged = Rien n’a été chargé, car { $file } est abîmé. Enregistrez de nouveau vos progrès là où vous les avez faits.
progress-failed = Vos progrès n’ont pas pu être modifiés : { $cause }
progress-afresh-title = Repartir de zéro ?
progress-afresh-warning = Cela efface vos jetons, votre palmarès, vos tâches réussies et toutes vos parties en cours. Seul un fichier enregistré peut les ramener. Vos réglages restent.
progress-afresh-no = Non, garder mes progrès
progress-afresh-yes = Oui, tout effacer
progress-afresh-done = Vos progrès sont effacés. Vous repartez de zéro.

## Unfinished games

unfinished-title = Parties en cours
unfinished-more = { $count } de plus
unfinished-detail = Lampes : { $board } · Coups : { $moves }
unfinished-previous = Précédentes
unfinished-next = Suivantes
unfinished-kept = Votre partie en cours est gardée. Vous pouvez la reprendre depuis le menu.

## A wrong choice of who starts

mistake-passed = L’erreur était de laisser commencer la machine : un groupe était sans partenaire, donc le premier à jouer pouvait gagner.
mistake-moved-first = L’erreur était de jouer en premier : chaque groupe avait un partenaire, donc le second à jouer pouvait gagner.
mistake-choose-again = Refaire le choix
start-heading = Les lampes au départ
start-first-wins = Le premier à jouer peut gagner
start-second-wins = Le second à jouer peut gagner
talk-choose-again = Tapez retour pour refaire ce choix.

## Tokens and hints

medal-gold-kept = Vous avez déjà gagné l’or ici, et vous le gardez.
medal-none-retry = Vous avez gagné après une reprise. En jeu libre, seul le premier résultat compte : gagnez une nouvelle partie pour avoir un jeton.
outlook-machine-certain = D’ici, la machine gagne, quels que soient les coups joués.
groups-lone-eights =
    Chaque rangée se découpe en huit, quatre, deux et un. { $count ->
        [one] Un groupe de { $size } est sans partenaire.
       *[other] { $count } groupes sont sans partenaire ; le plus grand est de { $size }.
    }
step-ending-method = Au plus une rangée a plus d’une lampe : les paires ne décident plus. Pour gagner, il faut laisser un nombre impair de lampes isolées, et rien d’autre.
step-wrong-start = { $mistake } Annuler ramène à ce choix.
step-never-winnable = Ici, aucun coup ne gagne contre un jeu parfait, et aucun coup précédent n’aurait gagné.
hint-move-decided = Aucun coup ne peut plus changer le résultat. { $words }.
