### The window: the cabinet, a game, and the menus.
###
### Text shrinks to fit its place, so keep the labels of buttons short.

## The cabinet

legend-your-move = Your move
legend-machine-moves = Machine's move
legend-you-win = You win
legend-machine-wins = Machine wins
legend-first-moves = Player 1
legend-second-moves = Player 2
legend-first-wins = Player 1 wins
legend-second-wins = Player 2 wins
desk-end-turn = End turn
desk-play-again = Play again
desk-play = Play
desk-both = Both
panel-wythoff = Take from one row, or the same number from both
panel-holds-odd = { $who }: { $held } · odd
panel-holds-even = { $who }: { $held } · even

## How to play

guide-heading = How to play
guide-take-nim = Put out one lamp or more, all in one row.
guide-take-wythoff = Put out lamps in one row, or the same number in both rows.
guide-take-odds = Take one, two or three pebbles from the pile, and keep them.
guide-end = Press End Turn. Then it is the other player's turn.

## A turn

turn-title = Your move
turn-title-person = { $who } to move
turn-begin-nim = Pick a lamp to put it out, with all those to its right. Or press a row's number, once for each lamp.
turn-begin-wythoff = Pick a lamp, or press a row's button. The Both button takes one lamp from each row.
turn-begin-odds = Press 1, 2 or 3 to take that many pebbles.
turn-begin-gamepad = Choose a button with left and right, and press it with A.
turn-begin-exhibit = Touch a lamp, or press its row's number. The orange button then changes to End Turn.
turn-after = { $who } played: { $words }. { $what }
turn-finish-touch = { $words }. Press End Turn to play it. Changed your mind? Touch a dark lamp.
turn-finish-desk = { $words }. Press End Turn or Enter to play it. Changed your mind? Pick a dark lamp, or press Backspace.
turn-finish-gamepad = { $words }. Press X to end your turn, or B to relight a lamp.
turn-finish-exhibit = { $words }. Press End Turn to play it. Changed your mind? Touch a dark lamp, or hold the End Turn button down.
thinking-title = The machine is thinking
thinking-body = It is working out which moves it might make.
stalled-title = The machine is stuck
stalled-body = Something went wrong inside it, and it will try again in a moment. You can also undo, or start a new game.
hint-title = Hint { $step } of { $steps }
strip-moves = Moves

## The end

result-won = You win!
result-lost = The machine wins
result-person = { $who } wins
result-unhelped = You beat the machine with no help.
result-helped = You beat the machine, with a hint or an undo.
result-resigned = None of the machine's looks found a move, so it gives up.
result-lost-at = The game was lost at move { $number }: “{ $played }”. The winning move was “{ $better }”.
result-lost-from-start = From this start, a machine that makes no mistake always wins. Try another start.
result-noise = At move { $number }, noise made the machine go wrong.
result-chance = At move { $number }, an unlucky vote made the machine go wrong.
token-heading = Your token
token-helped = With help
token-unhelped = No help

## The dock

dock-menu = Menu
dock-new-game = New game
dock-undo = Undo
dock-redo = Redo
dock-hint = Hint
dock-next = Next
dock-skip = Skip
dock-why = Why that move?
dock-play-on = Retry from move { $number }

## Menus

menu-title = Menu
menu-continue = Continue
menu-setup = Set up a game
menu-restart = Start this one again
menu-resume = Resume the unfinished game at { $board }
menu-tour = Guided tour
menu-export = Export the circuit
menu-settings = Settings
menu-keys = Keys
menu-about = About
menu-quit = Quit
menu-copy-link = Copy link
menu-back = Back
menu-close = Close
menu-on = On
menu-off = Off
menu-record = Games played against a machine: { $played }. You won { $wins }, and { $unhelped } of those without help. You have won on { $beaten } of the nine boards of free play.
moves-none = No move has been made yet.
moves-help = Choose a move to play on from just before it. After the game, ? marks a move that gave a win away.
moves-earlier = Earlier
moves-later = Later
keypad-erase = Erase
keypad-done = OK

settings-volume = Volume
settings-sound = Sound
settings-pace = Pace
settings-hints = Hints
settings-motion = Reduced motion
settings-contrast = High contrast
settings-fullscreen = Full screen
settings-language = Language
settings-model-translated = This text is model-translated.
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant

setup-board = Board
setup-opponent = Opponent
setup-game = Game
setup-rule = Last lamp
setup-rule-misere = Loses (misère)
setup-rule-normal = Wins (normal)
setup-starts = Short to hard
setup-starts-key = ★ beaten
setup-random = Random
setup-classic = Classic 1,3,5,7
setup-fewer-rows = Remove a row
setup-more-rows = Add a row
setup-first = First move
setup-level = Level
setup-circuit = Circuit
setup-start = Start
setup-you-win = You will win if you make no mistake.
setup-machine-wins = The machine will win if it makes no mistake.
setup-person-wins = { $who } can win by making no mistake.
setup-about-relay = The 1940 machine has no qubits and never slips. It shows its method one step at a time.
setup-about-human = Two people take turns at one cabinet.
setup-about-textbook = A circuit is the list of steps that the qubits go through. This one is told the good moves, and chooses among them.
setup-about-lean = The lean circuit makes the same choice in far fewer steps, so noise harms it less.
setup-about-unaided = The unaided circuit finds a winning move by itself. It plays Nim on up to four rows of seven, without noise.
setup-clean = It looks { $shots } times for each move, and has no noise.
setup-noisy = It looks { $shots } times for each move. Noise spoils { $noise }% of its steps on two qubits, and { $readout }% of its readings.

keys-game = In a game, 1 to 8 put out one lamp of that row, Enter ends the turn and Backspace relights a lamp. Space skips the machine's turn, and ← → step through it. U undoes, R redoes, H hints, W asks why, and N starts again.
keys-menus = Esc opens the menu and goes back. The arrows move, and Enter chooses. Tab reaches the buttons on screen. F11 is full screen.
keys-demo = In the demo, Space pauses and ← → step: by stage, or by gate when the gates are shown. ↑ ↓ reach the controls. 1 to 8 change the board.
keys-gamepad = On a gamepad, A presses the ringed button, B relights, X ends the turn and Y hints. The shoulder buttons undo and redo, and Start opens the menu.

about-1940 = In 1940, visitors to the New York World's Fair could play Westinghouse's Nimatron. It was Edward Condon's idea, and Gereld Tawney and Willard Derr made it, with 116 relays and about a ton of metal. It is reported to have won about 90,000 of 100,000 games.
about-replica = Like the original, this one has four lines of seven lamps, a button for each line, an overhead cube and a “Nim Champ” token. The lit legends follow Ferranti's Nimrod of 1951. We designed the cabinet's look and chose the nine starts ourselves.
about-quantum = An ordinary program finds the good moves, and simulated qubits choose among them. Nim does not need a quantum computer.
about-credits = The circuit follows QNim by Ritu Thombre (Qiskit Advocate Mentorship Program, 2022). Made with Bevy and egui. Set in Limelight, Jost and DejaVu Sans.

## The teacher's controls

lectern-play = Play
lectern-pause = Pause
lectern-stage-back = Back one stage
lectern-stage-on = Forward one stage
lectern-gate-back = Back one gate
lectern-gate-on = Forward one gate
lectern-chapters = Chapters
lectern-seed = Seed { $seed }
lectern-export = Export
lectern-leave = Back to game
lectern-own-board = Your board · pick lamps to change it
lectern-last-turn = The machine's last turn
lectern-measure = Measure now
lectern-noise = Gate noise { $noise }%
lectern-rounds = Rounds: { $rounds }
view-story = Story
view-bars = Bars
view-discs = Discs
view-formula = Formula
view-gates = Gates
seed-title = Seed
seed-help = A seed is a number that fixes the luck. The same seed always gives the same measurements.

## Notices, and words for screen readers

notice-bad-font = { $file } is not a font that can be read, so it is not used.
notice-too-large = The saved game is too large for a window. It is set aside: play it with nimatron play --text.
notice-exported = Exported to { $folder }
notice-export-failed = Nothing could be written to { $folder }: { $cause }
notice-bad-address = Left out of the address: { $option } ({ $cause })
notice-downloaded = The export is in your downloads.
notice-no-storage = This browser's storage is blocked or full, so your progress is not kept. You can go on playing.
link-copied = The link is copied.
link-copy-by-hand = Copy this link:
spoken-move = { $who } played: { $words }.
spoken-chosen = { $name }, chosen
notice-run-failed = The machine's run failed: { $cause }
spoken-row = Row { $row }: { $lamps } lit.
spoken-holdings = The first side holds { $player }, and the other { $other }.
