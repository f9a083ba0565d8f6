### French, model-translated from en/game.ftl.

number-group = { "\u00A0" }
number-point = ,
number-percent = { $value }{ "\u00A0" }%

joined-list = { $first }, { $next }
joined-named = { $name }{ "\u00A0" }: { $value }
joined-numbered = { $number }. { $words }

name-nim = Nim
name-wythoff = Jeu de Wythoff
name-odds = Jeu de l’impair
name-perfect = Parfait
name-medium = Moyen
name-easy = Facile
name-quantum = Machine quantique
name-relay = Machine à relais de 1940
name-human = Une autre personne
name-textbook = Scolaire
name-lean = Allégé
name-unaided = Sans aide
name-you = Vous
name-machine = La machine
name-player = Joueur { $number }

rule-line-misere = Qui éteint la dernière lampe perd
rule-line-normal = Qui éteint la dernière lampe gagne
rule-line-odds = Qui finit avec un nombre impair gagne

move-row = Rangée { $row }, ôter { $take }
move-both = Chaque rangée, ôter { $take }
move-pile = Prendre { $take }

bar-row = rangée { $row }
bar-both = les deux
bar-pile = tas
bar-no-row = aucune
bar-take = ôter { $take }
bar-amount = valeur { $amount }
bar-no-move = rien

refusal-no-lamp = Éteignez d’abord au moins une lampe.
refusal-no-pebble = Prenez d’abord au moins un caillou.
refusal-other-row = Une seule rangée par tour. Restez dans la rangée { $row }, ou rallumez d’abord ses lampes.
refusal-uneven-rows = Vous avez commencé par la rangée { $row }. Restez-y, ou ôtez le même nombre dans les deux.
refusal-both-rows = Vous jouez dans les deux rangées : elles doivent perdre le même nombre de lampes.
refusal-row-empty = Il n’y a plus de lampe à éteindre ici.
refusal-pile-empty = Il n’y a plus de caillou dans le tas.
refusal-too-many = Vous pouvez prendre au plus trois cailloux par tour.
refusal-nothing-to-relight = Vous n’avez éteint aucune lampe à ce tour.
refusal-not-your-turn = Un instant : c’est au tour de la machine.
refusal-game-over = La partie est terminée.

notice-damaged = Impossible de lire { $file } : { $cause }. { $fate }
notice-newer = { $file } provient d’une version plus récente de Nimatron. { $fate }
notice-kept = Il est conservé sous le nom { $file }.
notice-untouched = Il est laissé tel quel.
notice-cannot-save = Impossible d’enregistrer { $file } : { $cause }. Vous pouvez continuer à jouer.

hint-columns-method = Découpez chaque rangée en groupes de 1, 2, 4, 8, etc., sans répéter de taille. Chaque taille est une colonne binaire. Une position est sûre à laisser quand chaque colonne compte un nombre pair de groupes.
hint-columns-odd =
    { $count ->
        [one] Ici, une colonne est impaire : { $columns }.
       *[other] Ici, ces colonnes sont impaires : { $columns }.
    } Choisissez une rangée qui a un groupe de { $largest } et raccourcissez-la jusqu’à ce que toutes les colonnes soient paires.
hint-columns-even = Toutes les colonnes sont déjà paires, et tout coup en rend une impaire. L’adversaire gagne s’il joue parfaitement.
hint-ending-method = Au plus une rangée a plus d’une lampe : oubliez les colonnes. Laissez un nombre impair de lampes isolées et rien d’autre. L’adversaire devra éteindre la dernière.
hint-ending-clear-row = Rangées d’une seule lampe : { $singles }. C’est déjà impair, donc il faut éteindre toute la longue rangée.
hint-ending-keep-one = Rangées d’une seule lampe : { $singles }. C’est pair, donc la longue rangée doit garder une seule lampe.
hint-ending-even = Lampes isolées restantes : { $singles }. C’est pair, donc en éteindre une laisse un nombre impair.
hint-ending-odd = Lampes isolées restantes : { $singles }. C’est impair, donc la dernière sera pour vous.
hint-pairs-method = Quelques paires de rangées sont sûres à laisser, dans n’importe quel ordre : { $pairs }, etc. Aucun coup ne mène d’une paire sûre à une autre.
hint-pairs-reach = Vous êtes en { $board }, qui n’est pas une paire sûre. La paire sûre { $target } est à un coup.
hint-pairs-on-one = Vous êtes en { $board }, qui est déjà une paire sûre. L’adversaire gagne s’il joue parfaitement.
hint-odds-method = Comptez le tas par huit et regardez le reste. Si vous avez un nombre impair après avoir pris, laissez un reste de 0 ou 1. S’il est pair, laissez 4 ou 5.
hint-odds-reach-odd = Vous en avez { $held } et le tas en compte { $pile }. Un coup vous donne un nombre impair et laisse un reste de { $spare }.
hint-odds-reach-even = Vous en avez { $held } et le tas en compte { $pile }. Un coup vous donne un nombre pair et laisse un reste de { $spare }.
hint-odds-lost = Vous en avez { $held } et le tas en compte { $pile }. Aucun coup ne convient, donc l’adversaire gagne s’il joue parfaitement.
hint-move-winning = { $words }. Il reste alors { $board }, une position sûre.
hint-move-lost = Aucun coup ne gagne contre un jeu parfait. Prenez peu et espérez une erreur. { $words }.
