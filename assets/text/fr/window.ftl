### French, model-translated from en/window.ftl.

legend-your-move = À vous
legend-machine-moves = La machine joue
legend-you-win = Vous gagnez
legend-machine-wins = La machine gagne
legend-first-moves = Joueur 1
legend-second-moves = Joueur 2
legend-first-wins = Joueur 1 gagne
legend-second-wins = Joueur 2 gagne
desk-end-turn = Fin du tour
desk-play-again = Rejouer
desk-play = Jouer
desk-both = Les deux
panel-wythoff = Ôtez dans une rangée, ou autant dans les deux
panel-holds-odd = { $who } : { $held } · impair
panel-holds-even = { $who } : { $held } · pair

guide-heading = Comment jouer
guide-take-nim = Éteignez une ou plusieurs lampes d’une même rangée.
guide-take-wythoff = Éteignez des lampes d’une rangée, ou autant dans les deux.
guide-take-odds = Prenez un, deux ou trois cailloux du tas et gardez-les.
guide-end = Appuyez sur « Fin du tour ». L’adversaire joue ensuite.

turn-title = À vous de jouer
turn-title-person = Au tour de : { $who }
turn-begin-nim = Choisissez une lampe pour l’éteindre avec celles à sa droite, ou pressez le bouton de sa rangée.
turn-begin-wythoff = Choisissez une lampe ou le bouton d’une rangée. « Les deux », ou la touche 3, en ôte une par rangée.
turn-begin-odds = Appuyez sur 1, 2 ou 3 pour prendre autant de cailloux.
turn-begin-gamepad = Choisissez un bouton avec gauche et droite, puis validez avec A.
turn-after = Dernier coup ({ $who }) : { $words }. { $what }
turn-finish-touch = { $words }. Validez avec « Fin du tour ». Un regret ? Touchez une lampe éteinte.
turn-finish-desk = { $words }. Validez avec « Fin du tour » ou Entrée. Un regret ? Choisissez une lampe éteinte ou pressez Retour arrière.
turn-finish-gamepad = { $words }. Appuyez sur X pour finir le tour, ou sur B pour rallumer une lampe.
turn-finish-exhibit = { $words }. Validez avec « Fin du tour ». Un regret ? Touchez une lampe éteinte ou maintenez « Fin du tour » enfoncé.
thinking-title = La machine réfléchit
thinking-body = Elle crée un circuit quantique pour ce plateau et le simule.
stalled-title = La machine est bloquée
stalled-body = Son calcul a échoué et elle va réessayer dans un instant. Vous pouvez aussi annuler, ou commencer une autre partie.
hint-title = Indice { $step } sur { $steps }
strip-moves = Coups

result-won = Vous gagnez !
result-lost = La machine gagne
result-person = Victoire : { $who }
result-unhelped = Vous avez battu la machine sans aide.
result-helped = Vous avez battu la machine, avec un indice ou une annulation.
result-resigned = La machine n’a trouvé aucun coup permis et abandonne.
result-lost-at = La partie a été perdue au coup { $number } : « { $played } ». Le coup gagnant était « { $better } ».
result-lost-from-start = Aucun coup ne sauvait cette partie contre un jeu parfait. Essayez un autre départ.
result-noise = La machine avoue : le bruit l’a fait gaffer au coup { $number }.
result-chance = La machine avoue : un vote malchanceux l’a fait gaffer au coup { $number }.
token-heading = Votre jeton
token-helped = Avec aide
token-unhelped = Sans aide

dock-menu = Menu
dock-new-game = Autre partie
dock-undo = Annuler
dock-redo = Rétablir
dock-hint = Indice
dock-next = Suivant
dock-skip = Passer
dock-why = Pourquoi ça ?
dock-play-on = Retour au coup { $number }

menu-title = Menu
menu-continue = Continuer
menu-setup = Créer une partie
menu-restart = Recommencer la partie
menu-resume = Reprendre la partie en cours sur { $board }
menu-tour = Visite guidée
menu-export = Exporter le circuit
menu-settings = Réglages
menu-keys = Touches
menu-about = À propos
menu-quit = Quitter
menu-copy-link = Copier le lien
menu-back = Retour
menu-close = Fermer
menu-on = Oui
menu-off = Non
menu-record = Parties contre une machine : { $played }. Gagnées : { $wins }, dont { $unhelped } sans aide. Départs réussis : { $beaten } sur 9.
moves-none = Aucun coup n’a encore été joué.
moves-help = Choisissez un coup pour reprendre juste avant. Après la partie, « ? » marque un coup qui a laissé filer la victoire.
moves-earlier = Avant
moves-later = Après
keypad-erase = Effacer
keypad-done = OK

settings-volume = Volume
settings-sound = Son
settings-pace = Rythme
settings-hints = Indices
settings-motion = Moins d’animation
settings-contrast = Contraste élevé
settings-fullscreen = Plein écran
settings-language = Langue
settings-model-translated = Texte traduit par un modèle.
pace-slow = Lent
pace-normal = Normal
pace-fast = Rapide
pace-instant = Immédiat

setup-board = Plateau
setup-opponent = Adversaire
setup-game = Jeu
setup-rule = Dernière lampe
setup-rule-misere = Perd (misère)
setup-rule-normal = Gagne (normal)
setup-starts = Du court au dur
setup-starts-key = ★ réussi
setup-random = Au hasard
setup-classic = Classique 1,3,5,7
setup-fewer-rows = Ôter une rangée
setup-more-rows = Ajouter une rangée
setup-first = Premier coup
setup-level = Niveau
setup-circuit = Circuit
setup-start = Jouer
setup-you-win = En jouant parfaitement, vous gagnez.
setup-machine-wins = En jouant parfaitement, la machine gagne.
setup-person-wins = Victoire en jouant parfaitement : { $who }.
setup-about-relay = La machine de 1940 n’a pas de qubits et ne se trompe jamais. Elle montre sa méthode pas à pas.
setup-about-human = Deux personnes jouent tour à tour sur une borne.
setup-about-textbook = Le circuit scolaire reçoit les bons coups et choisit parmi eux avec la recherche de Grover.
setup-about-lean = Le circuit allégé fait le même choix avec bien moins de portes : le bruit le gêne donc moins.
setup-about-unaided = Le circuit sans aide trouve seul un coup gagnant. Il joue au Nim sur quatre rangées de sept au plus, sans bruit.
setup-clean =
    { $shots ->
        [one] { $shots } tirage
       *[other] { $shots } tirages
    } par coup, sans bruit.
setup-noisy =
    Sur ce plateau : { $shots ->
        [one] { $shots } tirage
       *[other] { $shots } tirages
    } par coup. { $noise }{ "\u00A0" }% de ses portes à deux qubits et { $readout }{ "\u00A0" }% de ses lectures échouent : elle peut donc gaffer.

keys-game = En partie, 1 à 8 éteignent une lampe de cette rangée, Entrée finit le tour et Retour arrière rallume une lampe. Espace passe le tour de la machine, ← → le parcourent. U annule, R rétablit, H donne un indice, W explique et N recommence.
keys-menus = Échap ouvre le menu et revient en arrière. Les flèches déplacent, Entrée choisit. Tab atteint les boutons à l’écran. F11 passe en plein écran.
keys-demo = Dans la démo, Espace met en pause et ← → vont d’étape en étape, ou de porte en porte si elles sont affichées. ↑ ↓ atteignent les commandes. 1 à 8 changent le plateau.
keys-gamepad = À la manette, A presse le bouton entouré, B rallume, X finit le tour et Y donne un indice. Les boutons de tranche annulent et rétablissent, Start ouvre le menu.

about-1940 = Westinghouse a présenté le Nimatron à l’Exposition universelle de New York en 1940. Edward Condon l’a imaginé ; Gereld Tawney et Willard Derr l’ont construit, avec 116 relais et environ une tonne de métal. Il aurait gagné environ 90{ "\u00A0" }000 parties sur 100{ "\u00A0" }000.
about-replica = Comme l’original, celui-ci a quatre rangées de sept lampes, un bouton par rangée, un cube au sommet et un jeton « Nim Champ ». Les voyants s’inspirent du Nimrod de Ferranti (1951). La forme, les couleurs et le lettrage de la borne, et les neuf départs, sont de nous.
about-quantum = L’ordinateur quantique est simulé, porte par porte. Le Nim n’en a pas besoin.
about-credits = Le circuit s’inspire de QNim, de Ritu Thombre (Qiskit Advocate Mentorship Program, 2022). Réalisé avec Bevy et egui. Polices : Limelight, Jost et DejaVu Sans.

lectern-play = Lecture
lectern-pause = Pause
lectern-stage-back = Étape d’avant
lectern-stage-on = Étape suivante
lectern-gate-back = Porte d’avant
lectern-gate-on = Porte suivante
lectern-chapters = Chapitres
lectern-seed = Graine { $seed }
lectern-export = Exporter
lectern-leave = Retour au jeu
lectern-own-board = Votre plateau · changez les lampes
lectern-last-turn = Dernier tour de la machine
lectern-measure = Mesurer
lectern-noise = Bruit { $noise }{ "\u00A0" }%
lectern-rounds = Cycles : { $rounds }
view-story = Récit
view-bars = Barres
view-discs = Disques
view-formula = Formule
view-gates = Portes
seed-title = Graine
seed-help = La même graine donne les mêmes mesures.

notice-bad-font = { $file } n’est pas une police lisible et n’est donc pas utilisé.
notice-too-large = La partie enregistrée est trop grande pour une fenêtre. Elle est mise de côté : jouez-la avec nimatron play --text.
notice-exported = Exporté dans { $folder }
notice-export-failed = Impossible d’écrire dans { $folder } : { $cause }
notice-bad-address = Ignoré dans l’adresse : { $option } ({ $cause })
notice-downloaded = L’export est dans vos téléchargements.
notice-no-storage = Le stockage de ce navigateur est bloqué ou plein, votre progression n’est donc pas conservée. Vous pouvez continuer à jouer.
link-copied = Le lien est copié.
link-copy-by-hand = Copiez ce lien :
spoken-move = Coup ({ $who }) : { $words }.
spoken-chosen = { $name }, choisi
notice-run-failed = Le calcul de la machine a échoué : { $cause }
spoken-row =
    Rangée { $row } : { $lamps ->
        [one] { $lamps } lampe allumée
       *[other] { $lamps } lampes allumées
    }.
spoken-holdings = Le premier camp en a { $player }, et l’autre { $other }.
