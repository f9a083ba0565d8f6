### The lab: its bench, its tiles and its tasks.

## The bench

lab-name = The lab
lab-lamp = Lamp { $number }
lab-dark = dark
lab-lit = lit
lab-lamp-chance = { $chance } chance
lab-seen-dark = seen dark
lab-seen-lit = seen lit
lab-seen-either = seen lit in { $chance }
lab-unknown = ?
lab-coin = A coin
lab-heads = heads
lab-tails = tails
lab-coin-chance = { $chance } heads
lab-row = row { $row }
lab-track-empty = Drag a tile here, or tap a tile and then a place
lab-track-more = +{ $count }

## The bars

lab-scope = Amplitudes · a bar's chance is its height squared
lab-scope-colors = Cyan comes from dark, violet from lit · chance = height²
lab-scope-simulated = Only a simulator can show these
lab-scope-hands = Amplitudes · up is plus, down is minus, sideways is a quarter turn
lab-covered-guess = The bars are covered until you have guessed
lab-covered-sealed = After a sealed Mark the bars stay covered until you run, as on a real device
lab-from = from { $pattern }
lab-cancel = they cancel
lab-add-up = they add up
lab-sum = = sum
lab-turned = sign changed
lab-start = At the start
lab-before = Before { $tile }
lab-after = After { $tile }
lab-after-on = After { $tile } on lamp { $number }
lab-before-look = Before the look
lab-measured = Measured
lab-measured-from = Measured · the chances below are those before the look
lab-card-title = The bars
lab-card-bars = Each pattern of the lamps has a bar, called its amplitude. Its chance is its height squared, whether it points up or down.
lab-card-lamps = Lamp 1 is the left digit. A pattern's chance is its height squared. For one lamp's chance, add up the chances of the patterns where it is lit.
lab-branch-dark = { $chance } of runs: lamp { $number } seen dark
lab-branch-lit = { $chance } of runs: lamp { $number } seen lit
lab-this-run-dark = In this run: lamp { $number } seen dark
lab-this-run-lit = In this run: lamp { $number } seen lit
lab-chance = chance { $chance }
lab-branches = The likeliest 2 of { $count } ways that the Looks can go
lab-tally = { $runs } fresh runs
lab-plus = +{ $value }
lab-minus = −{ $value }

## Each tile's name, and its rule

lab-tile-flip = Flip
lab-rule-flip = Swaps dark and lit. Each bar moves across whole.
lab-tile-spread = Spread
lab-rule-spread = Splits each bar into a piece on dark and one on lit, 0.71 as tall. Dark ↑ gives ↑↑, lit ↑ gives ↑↓, and ↓ the opposite. Other lamps stay as they were. Pieces on one pattern add up.
lab-tile-sign = Sign
lab-rule-sign = Turns the bar over where the lamp is lit: plus becomes minus, and minus becomes plus. No chance changes.
lab-tile-quarter = Quarter turn
lab-rule-quarter = Turns the bar a quarter of the way round where the lamp is lit. Two make a Sign.
lab-tile-link = Link
lab-rule-link = Where its own lamp is lit, flips the other lamp. Each bar moves whole to its new pattern.
lab-tile-look = Look
lab-rule-look = Measures the lamp, as Run once does. It is then plain dark or plain lit, and every bar that disagrees is gone.
lab-tile-mark = Mark
lab-rule-mark = Turns over the one bar that you pick. No chance changes.
lab-tile-sealed = Sealed Mark
lab-rule-sealed = Turns over the bar of each secret pattern. No chance changes.
lab-tile-amplify = Amplify
lab-rule-amplify = Reflects every bar over the average. A bar far below it lands far above it.

## Controls

lab-run-once = Run once
lab-run = Run
lab-run-many = Run { $runs }
lab-run-again = Run again
lab-look-again = Look again
lab-prepare = Prepare again
lab-reveal = Show me
lab-tasks = Tasks
lab-next-task = Next task
lab-clear = Clear
lab-lamps = Lamps: { $count }
lab-export = Export
lab-retry = Retry
lab-play-on = Play on
lab-remove = Remove this tile
lab-step-back = One tile back
lab-step-on = One tile on
lab-place = Place { $column }, lamp { $number }
lab-spoken-tile = Tile { $column }: { $name }, { $written }
lab-spoken-chance = { $pattern }: { $chance }.
lab-spoken-track = The track. Tiles: { $count }
lab-spoken-mark = Mark the bar { $pattern }
lab-keys =
    Pick a tile, then its lamp | 1 – 8 | ↓, then A
    Move the cursor, or a guess | ← → | ← →
    Remove a tile | Backspace | B
    Run once | Enter | X
    Prepare again | W | Select
    Hint | H | Y
    Undo, redo | U, R | LB, RB
    Next task | N |

## What the bench says as it is used

lab-pick-place = Now pick a place on the track.
lab-pick-bar = Now pick the bar to mark.
lab-pick-partner = Now pick the lamp that it flips.
lab-collapsed = One look, one result: { $pattern }. Only that bar is left.
lab-looked-again = Look { $looks }: { $pattern } again. Only Prepare again starts afresh.
lab-refusal-collapsed = A measurement cannot be undone. Prepare again first.
lab-refusal-full = The track is full: it holds { $count } tiles.
lab-refusal-fixed = That tile is part of the task, and stays.
lab-refusal-guess = Drag your guess first.
lab-refusal-cabinet = Here only a measurement puts out lamps. Run your track.
lab-short = That run is done, but the goal is not met yet.
lab-short-find = Not yet: this track gives the secret { $chance }. Change it, and a new secret is sealed.

## Predicting

lab-ask-lit = Lamp { $number } ends lit
lab-ask-heads = The coin ends heads
lab-ask-sealed = A run gives the sealed row
lab-never = never
lab-half = half the time
lab-always = always
lab-guess-none = drag a guess
lab-guess = your guess: { $chance }
lab-answer = result: { $chance }
lab-watch = Watch the bars, one tile at a time.

## Tasks. A title fits in about 30 letters, and any other line stays within 50 words.
## A task's second step has a b after its number.

lab-heading = Task { $number } of { $count }
lab-heading-solved = Task { $number } · solved
lab-heading-half = Task { $number } · first part done
lab-heading-right = Task { $number } · you guessed right
lab-heading-surprise = Task { $number } · not what you guessed, and here is why
lab-heading-hint = Task { $number } · hint
lab-map-title = Twelve tasks
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Free play
lab-free-body = Every tile is yours. Tap one on the track to watch it again, or drag it off. Export writes the track for a real quantum computer.
lab-task-1-title = Light the lamp
lab-task-1-goal = This lamp is a qubit: lit is 1, dark is 0, and it always starts dark. Put a tile on the track so that it ends lit.
lab-task-1-hint = Drag Flip from the desk onto the track. Or tap it, and then tap the glowing place.
lab-task-1-done = Flip moved the whole bar from dark to lit. One bar of height 1 is a certainty: run it as often as you like.
lab-task-2-title = As fair as a coin
lab-task-2-goal = A tossed coin shows heads half the time. Give the lamp the same chances: lit in half of all runs, and dark in the rest.
lab-task-2-hint = Flip only moves the one bar. You need a tile that makes two.
lab-task-2-done = Two bars at once: that is a superposition. A bar's chance is its height squared, and 0.71 × 0.71 = 0.5, or 50%. Now Run once, and see what a look does to it.
lab-task-3-title = Twice over
lab-task-3-goal = We Spread the lamp twice, and toss the coin twice. How often does each end lit, or heads? Drag your two guesses. A wrong one costs nothing.
lab-task-3-hint = The first Spread leaves two bars. The second splits both of them, and one of the four pieces turns over.
lab-task-3-done = Always dark! On dark, +0.5 and +0.5 add up to 1. On lit, +0.5 and −0.5 cancel: that is interference. A coin's chances never cancel, so the lamp is no hidden coin.
lab-task-4-title = Lit, with no Flip
lab-task-4-goal = Two Spreads made the pieces on lit cancel. Now make the pieces on dark cancel instead, so that the lamp ends lit for certain.
lab-task-4-hint = Turn the lit bar over between two Spreads. Both of its pieces then point the other way.
lab-task-4-done = Sign changed no chance, yet it decided the result: now the pieces cancel on dark and add up on lit. A bar holds more than a chance. It has a sign too.
lab-task-5-title = A peek in between
lab-task-5-goal = Two Spreads alone always end dark. This time we Look at the lamp between them. How often does it end lit?
lab-task-5-hint = After the Look only one bar is left. What does Spread make of a single bar?
lab-task-5-done = Half the time. The Look leaves one bar, dark or lit, and either alone spreads to 50%. So a lamp that was secretly dark or lit would have given 50% in task 3 too. It gave 0%: it was no hidden coin.
lab-task-6-title = Four patterns at once
lab-task-6-goal = Two lamps can show four patterns, and each pattern has a bar of its own. Give all four the same chance.
lab-task-6-hint = The track has a line for each lamp. A tile acts only on the lamp whose line it is on.
lab-task-6-done = A Spread changes only its own lamp: each piece keeps the other lamp as it was. All four land on different patterns, so none can cancel. Lamp 1 is lit in 10 and in 11, so its chance is 25% + 25%.
lab-task-7-title = Twins
lab-task-7-goal = Make the lamps twins: both dark in half of all runs, both lit in the rest, and never different.
lab-task-7-hint = Spread lamp 1 only. Then put a Link on lamp 1, so that lamp 2 follows it.
lab-task-7-done = Link moved a bar, and now only 00 and 11 have one. Lamp 2 shows which way lamp 1 went. The two bars belong to both lamps together: the lamps are entangled.
lab-task-7b-goal = We have looked at lamp 1: see what it shows. Nobody has looked at lamp 2. How likely is lamp 2 to be lit now?
lab-task-7b-hint = There were two bars, 00 and 11. Which of them agrees with what lamp 1 shows?
lab-task-7b-done = The Look removed the bar that disagreed with it. One pattern is left, so lamp 2 is certain too, and matches its twin.
lab-task-8-title = Nobody peeks
lab-task-8-goal = Lamp 1 gets two Spreads again, and nobody looks. But in between, a Link makes lamp 2 its twin. How often does lamp 1 end lit?
lab-task-8-hint = Start from the twins' bars, 00 and 11. Spread changes only the left digit. Do any two pieces land on the same pattern?
lab-task-8-done = Half the time: 25% + 25%. The pieces that used to cancel land apart, on 10 and 11, because lamp 2 shows which way lamp 1 went. That is as good as a peek. In real machines stray links do this, and are called noise.
lab-task-9-title = Find the secret
lab-task-9-goal = The sealed Mark hides one of the four patterns. Build a track that finds it for certain, using the Mark only once. Then run it.
lab-task-9-hint = Spread both lamps, so that the Mark has every bar to work on. A look cannot see a sign, so let Amplify turn it into height.
lab-task-9-done = Found with one question, where trying the patterns in turn can take three. The Mark turned one bar over, and Amplify cancelled the other three. This is Grover's search.
lab-task-10-title = Round after round
lab-task-10-goal = Three lamps count 4, 2 and 1, and spell a row's number. Give the sealed row a chance over 90%, and run. Use the Mark as often as you like.
lab-task-10-hint = Spread all three lamps. A Mark and then an Amplify make one round, and one round is not enough.
lab-task-10-done = The sealed row has { $chance }. A blind guess has 12.5%, and one round of Mark and Amplify gives 78%.
lab-task-10b-goal = We add one more round to your track. How often does a run give the sealed row now?
lab-task-10b-hint = The other seven bars were already below zero. Where is the average, once the tall bar is turned over too?
lab-task-10b-done = It falls to { $chance }. The average has sunk below zero, so the reflection now shrinks the sealed bar. More rounds are not always better: you must stop at the top.
lab-task-11-title = Six bars vanish
lab-task-11-goal = All eight bars stand level. Mark the ones you choose, then Amplify, so that exactly six bars vanish.
lab-task-11-hint = A bar lands on zero when the average is half its height. In task 9 that took one mark in four.
lab-task-11-done = With a quarter of the bars pointing the other way, the average is half a bar. The six then land exactly on zero, and the other two share every run.
lab-task-11b-goal = Now find a marking that Amplify cannot help. Mark some bars and Amplify once, so that the marked ones are no likelier than before.
lab-task-11b-hint = Reflecting over zero changes no bar's length. How many marks bring the average to zero?
lab-task-11b-done = The marked bars end with { $chance } between them. Four marks bring the average to zero, where reflecting changes no length, and more marks take it below. Amplify helps only the few.
lab-task-12-title = Be the machine
lab-task-12-goal =
    Beat the relay machine. The sealed Mark holds { $marked ->
        [one] the one row
       *[other] the { $marked } rows
    } with a winning move. Build a track and run it once: the row that your lamps spell is played.
lab-task-12-hint = Spread all three lamps, then count your rounds. One marked row needs two. Three marked rows need one: a second overshoots to 2%.
lab-task-12-done = You put out the last lamp, and a measurement chose every move. That is how the quantum machine plays, except that it runs each circuit 1,024 times and takes a vote.

## Be the machine

lab-duel-turn =
    The relays played: { $played }. Now { $marked ->
        [0] no row holds a winning move, so the Mark is empty
        [one] one row is marked
       *[other] { $marked } rows are marked
    }. Check your track, and run it once.
lab-duel-hit = Your lamps spell { $row }, a marked row! Its winning move is played: { $played }.
lab-duel-chance = This track gave a marked row a chance of { $chance }.
lab-duel-no-row = Your lamps spell { $row }, and no lit row has that number. Nothing is played, so run again.
lab-duel-never = Your lamps spell { $row }, and this track can never name a lit row. Change it: start by spreading all three lamps.
lab-duel-bad-luck = Bad luck. Your track was good, with { $chance } for a marked row, but this run gave row { $row }. It loses one lamp, and the win is gone unless you Retry.
lab-duel-bad-track = That was the track, not luck: it gave a marked row only { $chance }. Row { $row } came up and loses one lamp. Retry, and count your rounds.
lab-duel-nothing-marked = Row { $row } loses one lamp. No track could have helped, since no row held a winning move. Retry goes back to the last turn that had one.
lab-duel-lost = The relay machine put out the last lamp, and wins. Retry goes back to the run that missed.

## The one-minute lab of the exhibit

lab-minute-name = One-minute lab
lab-minute-heading = One minute in the lab · { $number } of { $count }
lab-minute-start-title = This lamp is a qubit
lab-minute-start = It starts dark, so it has one bar, on dark. Press the wide button to Spread it.
lab-minute-spread-title = Dark and lit at once
lab-minute-spread = Two bars: a superposition. Each has a chance of one half. What happens if you look?
lab-minute-looked-title = One look, one result
lab-minute-looked = The superposition has collapsed, and it stays so. Was the lamp just a hidden coin? Let us test that.
lab-minute-guess = A coin tossed twice is still heads half the time. We Spread a fresh lamp twice, without looking. How often does it end lit? Press a round button.
lab-minute-right = You guessed right
lab-minute-surprise = Not what you guessed
lab-minute-quarter = one in four
lab-minute-done = Done
