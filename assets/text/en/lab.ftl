### The lab: its bench, its tiles and its tasks.

## The bench

lab-name = The lab
lab-lamp = Lamp { $number }
lab-qubit = Qubit { $number }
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
lab-coins = Copied coins
lab-coins-chance = { $chance } agree
lab-coins-differ = coins differ
lab-coins-agree = coins agree
lab-row = row { $row }
lab-track-empty = Drag a tile here, or tap a tile and then a place
lab-track-more = +{ $count }
lab-cursor = The cyan line is the cursor: the bars show that moment. Drag it back.
lab-cursor-short = Drag the cyan line to go back in time.

## The bars

lab-scope = Amplitudes · a bar's chance is its height squared
lab-scope-colors = Cyan comes from dark, violet from lit · chance = height²
lab-scope-colors-of = Cyan comes from lamp { $number } dark, violet from lamp { $number } lit
lab-scope-simulated = Only a simulator can show these
lab-scope-hands = Amplitudes · up is plus, down is minus, sideways is a quarter turn
lab-covered-guess = The bars are covered until you have guessed
lab-covered-sealed = The bars are covered, because they would give the secret away. A real device never shows its bars at all.
lab-covered-rest = What comes next is covered until you have guessed
lab-covered-sheets = The 64 sheets are covered until you have guessed
lab-found = The secret pattern was { $secret }, and your run gave { $pattern }.
lab-replay-next = A real lock would never tell. But the simulator can, and will now replay the bars.
lab-from = from { $pattern }
lab-cancel = they cancel
lab-add-up = they add up
lab-sum = = sum
lab-turned = sign changed
lab-start = At the start
lab-before = Before { $tile }
lab-after = After { $tile }
lab-after-on = After { $tile } on lamp { $number }
lab-after-on-qubit = After { $tile } on qubit { $number }
lab-before-look = Before the look
lab-measured = Measured
lab-measured-from = Measured · dashed: before the look
lab-average = average { $value }
lab-scope-distances = Orange arrows: how far each bar is from the average
lab-card-title = The bars
lab-card-bars = Dark has a bar, and so has lit. A bar's height is called its amplitude. Square it, and you have that result's chance.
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
lab-rule-flip = Swaps dark and lit: their two bars change places.
lab-tile-spread = Spread
lab-rule-spread = Splits each bar into a piece on dark and a piece on lit, each 0.71 as tall. The piece that goes from lit to lit is turned over. Pieces on the same pattern add up.
lab-spread-dark = A dark lamp
lab-spread-lit = A lit lamp
lab-tile-sign = Sign
lab-rule-sign = Turns the bar over where the lamp is lit: plus becomes minus, and minus becomes plus. The chances stay the same.
lab-tile-quarter = Quarter turn
lab-rule-quarter = Turns the bar a quarter of the way round where the lamp is lit. Two make a Sign.
lab-tile-link = Link
lab-rule-link = In each pattern where its own lamp is lit, it flips the lamp marked ⊕. The bar moves to the new pattern.
lab-tile-look = Look
lab-rule-look = Measures the lamp, which is then plain dark or plain lit. Bars with the other result vanish, and the rest grow.
lab-tile-mark = Mark
lab-rule-mark = Turns over the one bar that you pick. The chances stay the same.
lab-tile-sealed = Sealed Mark
lab-rule-sealed = Turns over any bar that fits its secret, without telling you which. The chances stay the same.
lab-tile-amplify = Amplify
lab-rule-amplify = A mirror at the bars' average height. A bar below the average lands just as far above it, and the other way round.

## Controls

lab-run-once = Run once
lab-run = Run
lab-run-many = Run { $runs }
lab-run-again = Run again
lab-look-again = Look again
lab-prepare = Prepare again
lab-reveal = Show me
lab-replay = Show the bars
lab-restart = Start the task again
lab-tasks = Tasks
lab-hint = Hint
lab-next-task = Next task
lab-clear = Clear
lab-lamps = Lamps: { $count }
lab-lamps-title = How many lamps?
lab-lamps-in-use = To have fewer lamps, first take off the tiles that need them.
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
lab-refusal-secret = An export would give the answer away. It works once the bars are shown.
lab-refusal-cabinet = Here only a measurement puts out lamps. Run your track.
lab-short = That run is done, but the goal is not met yet.
lab-short-find = Not yet: this track finds the secret in { $chance } of runs. Your next track gets a new secret.
lab-short-marks = This track asks the Sealed Mark more than once. One is enough.

## Predicting

lab-ask-lit = Lamp { $number } ends lit
lab-ask-heads = The coin ends heads
lab-ask-sealed = A run gives the secret
lab-ask-pattern = A run gives pattern { $pattern }
lab-ask-agree = The lamps agree
lab-ask-coins-agree = The coins agree
lab-ask-best-sheet = The best sheet wins
lab-never = never
lab-half = half the time
lab-always = always
lab-guess-none = drag a guess
lab-guess = your guess: { $chance }
lab-answer = result: { $chance }
lab-watch = Watch the bars, one tile at a time.

## Tasks. A title fits in about 30 letters, and any other line stays within 50 words.
## Where a task has several steps, each has its own name after the number.

lab-heading = Task { $number } of { $count }
lab-heading-step = { $heading } · step { $step } of { $steps }
lab-heading-solved = Task { $number } · solved
lab-heading-half = Task { $number } · step done
lab-heading-right = Task { $number } · you guessed right
lab-heading-surprise = Task { $number } · not what you guessed, and here is why
lab-heading-hint = Task { $number } · hint
lab-named-solved = { $heading } · solved
lab-named-half = { $heading } · step done
lab-named-right = { $heading } · you guessed right
lab-named-surprise = { $heading } · not what you guessed
lab-named-hint = { $heading } · hint
lab-map-title = The tasks
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Free play
lab-free-body = Every tile is yours. Tap one on the track to watch it again, or drag it off. The small letter on a tile is what physicists call that gate. Export writes the track for a real quantum computer.
lab-free-enter = Free play in the lab
lab-task-1-title = Light the lamp
lab-task-1-goal = This lamp is a qubit: lit is 1, dark is 0, and it always starts dark. Put a tile on the track so that it ends lit.
lab-task-1-hint = Drag Flip from the desk onto the track. Or tap it, and then tap the glowing place.
lab-task-1-done = Flip moved the whole bar from dark to lit. One bar of height 1 is a certainty. A real qubit is no light bulb: it can be one atom, or one photon, which is a particle of light.
lab-task-2-title = As fair as a coin
lab-task-2-goal = A tossed coin shows heads half the time. Give the lamp the same chances: it should end lit half the time, and dark the rest.
lab-task-2-hint = Flip only moves the one bar. You need a tile that makes two.
lab-task-2-done = Two bars at once: that is a superposition. A bar's chance is its height squared, and 0.71 × 0.71 = 0.5, or 50%. Now press Run once. It looks at the lamp, so watch what that does to the bars.
lab-task-3-title = Twice over
lab-task-3-goal = We Spread the lamp twice, and toss the coin twice. How often will the lamp be lit at the end, and how often will the coin show heads? Drag your two guesses. A wrong one costs nothing.
lab-task-3-hint = The first Spread leaves two bars. The second splits each of them into two pieces, 0.71 times as tall. One of the four pieces turns over.
lab-task-3-done = Always dark! Each bar splits into two pieces that are 0.5 tall. That is a height, and not a chance as in task 2. On dark, +0.5 and +0.5 add up to 1. On lit, +0.5 and −0.5 cancel: that is interference. A coin's chances never cancel.
lab-task-4-title = Lit, with no Flip
lab-task-4-goal = Two Spreads made the pieces on lit cancel. Now make the pieces on dark cancel instead, so that the lamp ends lit for certain.
lab-task-4-hint = Turn the lit bar over between two Spreads. Both of its pieces then point the other way.
lab-task-4-done = Sign left the chances as they were, yet it decided the result: now the pieces cancel on dark and add up on lit. A bar holds more than a chance. It has a sign too.
lab-task-5-title = A peek in between
lab-task-5-goal = Two Spreads alone always end dark. This time we Look at the lamp between them. How often does it end lit?
lab-task-5-hint = After the Look only one bar is left. What does Spread make of a single bar?
lab-task-5-done = It ends lit half the time, though without the Look it never did. The Look leaves one bar, and one bar alone spreads to 50%. Peeking at a tossed coin would change nothing. Peeking at the lamp changed the result.
lab-task-6-title = Four patterns at once
lab-task-6-goal = Two lamps can show four patterns, and each has its own bar. A pattern has one digit for each lamp, so 10 is not ten: it means that lamp 1 is lit and lamp 2 is dark. Give all four patterns the same chance.
lab-task-6-hint = The track has a line for each lamp. A tile acts only on the lamp whose line it is on.
lab-task-6-done = A Spread acts on its own lamp, and leaves the other alone. The four pieces land on four different patterns, so none can cancel. Lamp 1 is lit in patterns 10 and 11, so its chance is 25% + 25%.
lab-task-7-title = Twins
lab-task-7-goal = Make the lamps twins: both dark in half of all runs, both lit in the rest, and never different.
lab-task-7-hint = Spread lamp 1 only. Then put a Link on lamp 1, so that lamp 2 follows it.
lab-task-7-done = Link moved a bar, and now only 00 and 11 have one. Each lamp may still end dark or lit, but the two will always match. So far, a tossed coin and an exact copy of it would do the same.
lab-task-7b-goal = We have looked at lamp 1: see what it shows. Nobody has looked at lamp 2. How likely is lamp 2 to be lit now?
lab-task-7b-hint = There were two bars, 00 and 11. Which of them agrees with what lamp 1 shows?
lab-task-7b-done = The Look removed the bar that disagreed with it, so lamp 2 matches its twin. That is no surprise yet: see a coin, and you know its copy too. The next step tells twins and copies apart.
lab-task-7c-goal = Here are fresh twins, and beside them a tossed coin and its exact copy. Now we Spread both twins, and toss both coins again. How often do the lamps still agree? And the coins?
lab-task-7c-hint = Spread lamp 1 first. That gives four bars, and the one on 11 points down. Then Spread lamp 2: which pieces meet, and which of them cancel?
lab-task-7c-done = The twins still always agree, because the pieces on 01 and 10 cancel. The copied coins, tossed again, agree only half the time. So twins are more than copies: they are entangled. Could some cleverer trick with coins do all that lamps do? Tasks 14 and 15 will tell.
lab-task-8-title = Nobody peeks
lab-task-8-goal = Lamp 1 gets two Spreads again, and nobody looks. But in between, a Link makes lamp 2 its twin. How often does lamp 1 end lit?
lab-task-8-hint = Start from the twins' bars, 00 and 11. Spread changes only the left digit. Do any two pieces land on the same pattern?
lab-task-8-done = Half the time: 25% + 25%. In task 3, two pieces met on lit and cancelled. Here one lands on pattern 10 and the other on 11, so they never meet. Lamp 2 keeps a record that sets them apart. In real machines, accidental records are called noise.
lab-task-9-title = Find the secret
lab-task-9-mark-goal = A Spread on each lamp has made four equal bars. Here is a new tile, Mark, which turns one bar over. Pick Mark, and then the bar of pattern 10, where lamp 1 is lit and lamp 2 is dark.
lab-task-9-mark-hint = Tap Mark on the desk, and then the third bar. Only that bar should point down.
lab-task-9-mark-done = The bar of pattern 10 now points down, at −0.5. But its chance is still 25%, like the others, so no run could tell which bar is marked. That takes one more tile.
lab-task-9-amplify-goal = The next tile, Amplify, is a mirror at the bars' average height. A bar above the average lands just as far below it. A bar below lands just as far above. After Amplify, how often does a run give the marked pattern, 10?
lab-task-9-amplify-hint = The average is +0.25. The marked bar is 0.75 below it, so it lands 0.75 above it. Its chance is that new height squared.
lab-task-9-amplify-done = Always! Three bars were 0.25 above the average, and land 0.25 below it, on 0. The marked bar was 0.75 below, and lands 0.75 above, on +1. Amplify has turned a sign, which no run can see, into a height.
lab-task-9-goal = Now the Mark is sealed. Like a lock, it can tell the right pattern from a wrong one, but it cannot name it. Build a track that finds its secret for certain, with only one Sealed Mark. Then run it.
lab-task-9-hint = Build the track of the last step again: Spread both lamps, then the Sealed Mark, then Amplify.
lab-task-9-done = You tried the lock only once. One pattern at a time, you might need three tries to rule out the wrong ones. Mark and Amplify help whenever an answer is easy to check but hard to find. This is called Grover's search, after its inventor.
lab-task-10-title = Round after round
lab-task-10-goal = Three lamps have eight patterns, and one is the secret. A Sealed Mark and then an Amplify make one round. Use as many rounds as you need to give the secret a chance over 90%. Then run your track.
lab-task-10-hint = Spread all three lamps first. With eight bars, one round is not enough.
lab-task-10-done = The secret pattern has { $chance }. A blind guess has 12.5%, and one round gives 78%. Among eight bars, a single marked one needs two rounds to grow this tall.
lab-task-10b-goal = This is the search for pattern { $secret }, after two rounds. We have begun a third: its Mark has just turned the tall bar over. After its Amplify, how often does a run give the secret?
lab-task-10b-hint = The secret's bar is 0.77 below the average, and the average is −0.2. Go 0.77 up from there, and square that height.
lab-task-10b-done = It falls to { $chance }. The average has sunk below zero, so the mirror lifts the bar only part of the way back. More rounds are not always better: you must stop at the top.
lab-task-11-title = How many marks?
lab-task-11-goal = All eight bars stand level. Mark the ones you choose, then Amplify, so that exactly six bars vanish.
lab-task-11-hint = A bar lands on zero when the average is half its height. In task 9 that took one mark in four.
lab-task-11-done = With two bars of eight turned over, the average is half as high as the other six. So those land exactly on zero, and every run gives a marked pattern. One mark needed two rounds, but two marks need only one.
lab-task-11b-goal = Now find a marking that Amplify cannot help. Mark some bars and Amplify once, so that the marked ones are no likelier than before.
lab-task-11b-hint = A mirror at zero only turns the bars over, and changes no chance. How many marks bring the average to zero?
lab-task-11b-done = The marked bars have { $chance } in all. Four marks bring the average to zero, and a mirror at zero changes no chance. So one round helps if one, two or three bars are marked. With four or more, it does not.
lab-task-12-title = Be the machine
lab-task-12-nim-goal = In Nim, two players take turns. On your turn you take as many lamps as you like from one row, and they go dark. Whoever takes the last lamp wins. It is your turn, and only one of these four moves wins. Which?
lab-task-12-nim-hint = Look at what each move leaves. Which one lets the other player take only one lamp, and leaves the last for you?
lab-task-12-nim-done = Right: they must take one lamp, and you take the last. So row 2 holds a winning move. Next, a search will pick your row. Its Sealed Mark checks whether a row holds a winning move, and ordinary arithmetic then works out how many lamps to take.
lab-task-12-goal =
    Beat the Nimatron, an ordinary machine from 1940. Your track has three qubits, and four of their patterns name its rows. The Sealed Mark marks { $marked ->
        [one] the one row that holds
       *[other] the { $marked } rows that hold
    } a winning move. Build a search, and press Run. The row that comes up is played.
lab-task-12-hint = Spread all three qubits, then count your rounds of Sealed Mark and Amplify. One marked row needs two rounds. Three marked rows need only one: a second takes their chance down to 2%.
lab-task-12-done = You took the last lamp, and a measurement chose every row. That is how the quantum machine plays, except that it runs each track 1,024 times and takes a vote. Nim could be solved with no search at all, but it is a good place to watch one.
lab-task-13-title = Erase the record
lab-task-13-goal = In task 8, Link left a record on lamp 2, and the pieces of lamp 1 could not cancel. Nobody has looked at that record. Erase it, and then Spread lamp 1 again, so that both lamps always end dark.
lab-task-13-hint = Link flips lamp 2 wherever lamp 1 is lit. What would a second Link do to the bar on 11?
lab-task-13-done = With the record gone, the pieces meet on the same pattern again, and cancel as in task 3. So the record had destroyed nothing: it only kept the pieces apart. A Look is different, because the bar that it removes is gone for good.
lab-task-14-title = Three booths
lab-task-14-goal = Three friends sit in booths and cannot talk. Each round, a star goes to just one friend or to all three. Each answers dark or lit, from a cheat sheet written beforehand. Set its six switches to win as many of the four rounds as you can.
lab-task-14-hint = Each switch changes the answers in two of the four rounds. Look for one that turns two lost rounds into wins.
lab-task-14-done = Your sheet wins three rounds out of four. Can you win the lost one as well? Try more switches, and watch what each one does to the other rounds. Then go on.
lab-task-14b-goal = Six switches make 64 different cheat sheets, and we will now score them all. The four rounds come up equally often. How often does the very best sheet win?
lab-task-14b-hint = Each switch changes exactly two of the four rounds. If one round is lost, can changing two at a time ever leave none lost?
lab-task-14b-done = Three times in four, and never more. Each switch changes two rounds at once, so one lost round can never become none. Copied coins or computers in the booths cannot help. All they could do is pick one of these 64 sheets.
lab-task-15-title = Three booths, with lamps
lab-task-15-star-goal = Now each friend takes one lamp into the booth. A friend with a star Spreads it. Then each looks, and answers what they see. In this round friend 1 has the star. Mark some bars beforehand, so that every losing pattern cancels.
lab-task-15-star-hint = Spread mixes two bars that differ only in lamp 1, such as 001 and 101. If they point the same way, lamp 1 ends dark, as in task 3. If they point opposite ways, it ends lit, as in task 4.
lab-task-15-star-done = Every losing pattern cancels, so this round is always won. Under each bridge that was red, one bar is now turned over. So its pieces cancel on the losing pattern, and add up on the winning one.
lab-task-15-goal = The friends must prepare their lamps before they know who gets a star. The same marks must therefore win all four rounds. The buttons with stars show each round. Tap a marked bar again to take its Mark off.
lab-task-15-hint = Leave 000 pointing up. Then 100, 010 and 001 must point up too, each for one friend's star. For friend 1's star, 101 must point the other way from 001. Go on like that for 110, 011 and 111.
lab-task-15-done = Whoever gets a star, the pieces on every losing pattern cancel. That wins all four rounds, which no cheat sheet could. Your Marks have entangled the three lamps, as Link did the twins. Now let us play the game.
lab-task-15-rounds-goal = Two teams get the same stars. One follows the best cheat sheet, and the other gets new lamps from your track for each round. Deal twelve rounds or more, and see which team is ahead.
lab-task-15-rounds-hint = Deal a few rounds one by one, and count each team's lit answers. Then deal a hundred at once.
lab-task-15-rounds-done = The lamps never lose, and no answers fixed in advance can do that. So entangled lamps are not hidden coins, and no ordinary machine could always win. Yet the lamps carry no message: each friend sees lit half the time, whoever has a star.

## Be the machine

lab-duel-turn =
    The 1940 machine played: { $played }. Now { $marked ->
        [0] no row holds a winning move, so the Mark is empty
        [one] one row is marked
       *[other] { $marked } rows are marked
    }. Give your track the right number of rounds for that, and run it.
lab-duel-hit = Your qubits name row { $row }, a marked row! Arithmetic works out how many lamps to take there. { $played }.
lab-duel-chance = This track gave the marked rows { $chance } in all.
lab-duel-no-row = Bad luck: this pattern names no row that has lamps. Nothing is played, so run the same track again.
lab-duel-no-row-flawed = This pattern names no row that has lamps. Change your track: it gives the marked rows only { $chance }.
lab-duel-never = This track can never name a row that has lamps. Change it: start by spreading all three qubits.
lab-duel-bad-luck = Bad luck. Your track was good, with { $chance } for a marked row, but this run gave row { $row }. It loses one lamp, and the win is gone unless you Retry.
lab-duel-bad-track = Row { $row } came up and loses one lamp, so press Retry. That was the track, not luck: it gave a marked row only { $chance }.
lab-duel-too-many =
    That is too many rounds for { $marked ->
        [one] one mark
       *[other] three marks
    }.
lab-duel-too-few =
    That is too few rounds for { $marked ->
        [one] one mark
       *[other] three marks
    }.
lab-duel-shape = A search is three Spreads, and then whole rounds of Sealed Mark and Amplify.
lab-duel-nothing-marked = Row { $row } loses one lamp. No track could have helped, since no row held a winning move. Retry goes back to the last turn that had one.
lab-duel-lost = The 1940 machine took the last lamp, and wins. Retry goes back to the run that missed.
lab-nim-loses = That move loses. The other player answers “{ $played }”, and goes on to put out the last lamp. Try another move.
lab-nim-leaves = What each move leaves for the other player
lab-wins = wins
lab-loses = loses

## The one-minute lab of the exhibit

lab-minute-name = One-minute lab
lab-minute-heading = One minute in the lab · { $number } of { $count }
lab-minute-start-title = This lamp is a qubit
lab-minute-start = It starts dark, so it has one bar, on dark. Press the wide button to Spread it.
lab-minute-spread-title = Dark and lit at once
lab-minute-spread = Two bars: a superposition. Each has a chance of one half. What happens if you look?
lab-minute-looked-title = One look, one result
lab-minute-looked = The superposition has collapsed, and it stays so. Was the lamp just a tossed coin? Let us test that.
lab-minute-guess = A coin tossed twice is still heads half the time. We Spread a fresh lamp twice, without looking. How often does it end lit? Press a round button.
lab-minute-result = Always dark! On dark, two pieces of height +0.5 add up to 1. On lit, +0.5 and −0.5 cancel: that is interference. A tossed coin cannot do that, because chances never cancel.
lab-minute-right = You guessed right
lab-minute-surprise = Not what you guessed
lab-minute-quarter = one in four
lab-minute-done = Done

## A teacher's own task

lab-task-own-predict-goal = “{ $question }”: how often does that happen? Drag your guess on the slider.
lab-task-own-predict-hint = Start with one bar of height 1, on all dark. Take the tiles in turn, and add up pieces that land on the same pattern. At the end, square each height.
lab-task-own-predict-done = The result is beside your guess. Tap any tile on the track to watch again what it did.
lab-task-own-build-goal = Build a track that ends with these chances. { $chances }
lab-task-own-build-hint = Put on one tile at a time, and compare the chances under the bars with the goal. A pattern vanishes only if its bar moves away, or if its pieces cancel.
lab-task-own-build-done = Your track gives the chances that were asked for. Run it, and see them come up.

## The three booths

lab-friend = Friend { $number }
lab-booths-title = How to win a round
lab-booths-rules = If just one friend has a star, the lit answers must number 0 or 2. If all three do, they must number 1 or 3.
lab-booths-bridges = A bridge joins two bars that the Spread mixes. It is red if they add up on a losing pattern.
lab-booths-all = Win the other three rounds, and this one follows. You see the pieces of the last of its three Spreads.
lab-sheet-title = The cheat sheet
lab-sheet-plain = With no star, say
lab-sheet-star = With a star, say
lab-sheet-wins = The four rounds: this sheet wins { $wins } of them
lab-sheets-winning = { $count } sheets win { $wins } of the 4 rounds
lab-sheets-key = Each card is one sheet, with a dot for each round that it wins
lab-wants-even = needs 0 or 2 lit
lab-wants-odd = needs 1 or 3 lit
lab-won = won
lab-lost = lost
lab-deal = Deal a round
lab-deal-many = Deal { $rounds }
lab-score = { $won } of { $rounds } won: { $chance }
lab-team-sheet = The best cheat sheet
lab-team-lamps = Your lamps
lab-long-run = in the long run: { $chance }
lab-booths-before = Before the booths: tap a bar to mark it
lab-booths-before-bridged = Before: tap bars until no bridge is red
lab-booths-after-one = After friend { $number }'s Spread
lab-booths-after-all = After all three have Spread
lab-deal-one = A star for friend { $number }
lab-deal-all = A star for all three
lab-deal-chance = wins { $chance }

## In the real world. Each title is the name that a physics syllabus uses.

lab-world = In the real world
lab-world-short = Real world
lab-world-back = Back to the task
lab-world-mirror-title = A photon at a beam splitter
lab-world-mirror = A photon is one particle of light. Its Spread is a half-silvered mirror, called a beam splitter. The two paths from there are the lamp's dark and lit. A detector at the end of each does the looking, and only one of them ever clicks.
lab-world-paths-title = Mach-Zehnder interferometer
lab-world-paths = One photon meets a beam splitter, a mirror that lets half of all light through. That is the first Spread. Dark and lit are just our names for the two paths from there. They meet at another beam splitter, the second Spread, where the pieces add up or cancel.
lab-world-delay-title = A phase shift in one arm
lab-world-delay = This is the Mach-Zehnder interferometer again. Sign is a thin sheet of glass in one of the photon's two paths. It delays the light there by half a wavelength, so that its crests become troughs. That swaps which detector clicks.
lab-world-detector-title = Which-path detection
lab-world-detector = Look is a detector in one of the photon's two paths. It notes whether the photon is there, and lets it go on. After that only one path is left, so nothing meets at the second beam splitter.
lab-world-marker-title = A which-path marker
lab-world-marker = Link is a crystal in one of the photon's two paths. It turns the direction in which the light swings, called its polarisation. That direction is lamp 2. Nobody reads it, but light that swings in two crossed directions cannot cancel.
lab-world-eraser-title = A quantum eraser
lab-world-eraser = Lamp 1 is the photon's path. Lamp 2 is the direction in which its wave swings. The first crystal turns that direction on one path, drawn as dots, and so records the path. The second turns it back. With the record erased, the two paths cancel again.
lab-world-three-title = The GHZ experiment
lab-world-three = Three entangled photons fly to three detectors, which can each measure in two ways: our star and no star. Greenberger, Horne and Zeilinger thought of this test. In 2000, Pan and his colleagues reported trying it, and real photons won more often than any cheat sheet could.
lab-part-source = one photon
lab-part-splitter = beam splitter
lab-part-mirror = mirror
lab-part-detector = detector
lab-part-means = means { $result }
lab-part-glass = glass
lab-part-crystal = crystal
lab-part-three = three entangled photons
