### The machine's turn, the tour and the instruments.
###
### Each moment has a -title, a -body that a game shows, and a -more that a lesson adds to it.
### Body and more together stay within 50 words; a title fits in about 30 letters.

## Chapters

chapter-1 = Nim in 1940
chapter-2 = Superposition
chapter-3 = Interference
chapter-4 = Entanglement
chapter-5 = Collapse
chapter-6 = Statistics
chapter-7 = More than not knowing
chapter-8 = Noise
chapter-9 = Finding the move
chapter-line = Chapter { $number } of { $count } · { $name }

## The classical method

nim-title = A machine that played Nim
nim-body = Players take turns to put out lamps in one row. { $rule }. The machine of 1940 split each row into fours, twos and ones: the columns below.
unsafe-title = Count each column
unsafe-body =
    Count the ones in each column. { $odd ->
        [one] One column is
       *[other] { $odd } columns are
    } odd, so whoever moves now can win.
safe-title = Now every column is even
safe-body = After “{ $played }”, every column is even, so the other player has no winning move. Our machine plays such moves too. Next, see how it chooses among them.
relay-title = The relays are working
relay-body = The 1940 machine works out its move with electric switches, called relays. It is said to have waited two seconds, to seem to think.

## The lamps. These lines have no -more; their figures are those of fixed tracks

qubit-title = This lamp is a qubit
qubit-body = Whenever you look at a qubit, it is either dark (0) or lit (1). Between looks we draw it as two bars: one for dark, and one for lit. This one starts dark.
one-qubit-title = One lamp, two bars
one-qubit-body = Now both bars stand at once. This is called a superposition. To find the chance of seeing the lamp lit, multiply that bar's height by itself: 0.71 × 0.71 is 50%.
two-qubits-title = Two lamps, four bars
two-qubits-body = Two lamps can show four patterns, and each pattern has a bar. A bar's height is called its amplitude. Here it is 0.5, so each chance is 0.5 × 0.5, or 25%.
three-qubits-title = Three lamps name a row
three-qubits-body = Let the three lamps be worth 4, 2 and 1. Then dark, lit, lit adds up to 3, and stands for row 3. Each of the eight patterns has a chance of 12.5%.
cancel-title = Two pieces cancel
cancel-body = The two pieces on dark both point up, so they add. On lit, one points up and one points down, so they cancel. The lamp is dark every time! This is called interference.
twins-title = The lamps are twins
twins-body = A look will find both lamps dark, or both lit. So far that is no surprise: a tossed coin and an exact copy of it always agree, too.
still-twins-title = They still always agree
still-twins-body = Wherever the lamps would differ, the pieces cancel. Two coins, both tossed again, would agree only half the time. The bars belong to both lamps together. This is called entanglement.
lamps-pile-title = Fresh runs of these lamps
lamps-pile-body = Each run starts dark, goes through the tiles that you see, and is measured once. With many runs the counts approach the predicted lines.
ending-title = Now do it by hand
ending-body = In the lab you build the circuits yourself. Start from this one lamp, predict what it will do, and end by being the machine.
ending-lab = Open the lab
ending-again = Watch again

## Until a result is on screen, and between the gates of a stage

ahead-move-title = Make every column even
ahead-move-body = Look for a move that leaves no odd column.
ahead-one-qubit-title = Next: Spread
ahead-one-qubit-body = A step that changes the bars is called a gate. The gate named Spread splits a bar in two.
ahead-two-qubits-title = A second lamp
ahead-two-qubits-body = It gets a Spread of its own, which splits each bar again.
ahead-three-qubits-title = A third lamp
ahead-three-qubits-body = Each new lamp doubles the number of bars.
ahead-cancel-title = One lamp, Spread twice
ahead-cancel-body = The second Spread splits each bar into two pieces. Watch the four pieces: one of them turns upside down.
ahead-twins-title = A new gate: Link
ahead-twins-body = Lamp 1 has been Spread. Wherever it is lit, Link switches lamp 2.
ahead-still-twins-title = Now Spread both twins
ahead-still-twins-body = A Spread on lamp 1 has made four bars. Now lamp 2 gets one too.
ahead-load-title = Next: Load
ahead-load-body = The circuit has yet to be given the board.
ahead-write-title = Next: Write
ahead-write-body = The row's qubits are still at zero.
ahead-spread-title = Next: Spread
ahead-spread-body = So far there is only one possibility.
ahead-mark-title = Next: Mark
ahead-mark-body = So far every possibility is alike. Watch the bright ones, which are the good moves.
ahead-amplify-title = Next: Amplify
ahead-amplify-body = Every bar now sends a piece of itself to every other bar. The pieces add up or cancel.
ahead-add-title = The adder at work
ahead-add-body = Bits become hands, the hands turn, and they become bits again.
ahead-measure-title = Next: Measure
ahead-measure-body = Going through all the gates and then looking is called one run. These are its chances. Let us see what comes up.
ahead-prepare-title = Back to the start
ahead-prepare-body = A collapse cannot be undone. The qubits are reset, and every gate runs again.
ahead-runs-title = Both circuits run
ahead-runs-body = A few runs say little. It takes hundreds to compare them.
inside-title = { $stage }: gate { $gate } of { $gates }
inside-body = This stage is only partly done. If you looked now, you would find a good move { $share } of the time.

## Predictions

predict-title = What do you predict?
predict-cancel = After one Spread, this lamp is lit half the time. Now we use Spread twice, and only then look. How often is it lit?
predict-twins = We have Spread lamp 1 again, and now we Spread its twin too. Then we look at both. How often will the two lamps agree?
predict-mark = Mark will turn the candidates' bars upside down, from plus to minus. What will their chance be then?
predict-again = We measure the same qubits a second time, without running the circuit again. How often is the answer the same?
predict-look = In the second chart we peek at the row straight after Spread, and change nothing else. What will the candidates' chance be there?
predict-often-1 = Never
predict-often-2 = Sometimes
predict-often-3 = Always
predict-change-1 = Smaller
predict-change-2 = The same
predict-change-3 = Larger
predict-pass = Show me
predict-right = { $answer }, as you said
predict-wrong = Surprise! { $answer }

## The dock

lectern-more = More
lectern-less = Less
lectern-present = Present
lectern-stop = Stop
lectern-scrub = Place in this chapter
lectern-questions = Stop for predictions
lectern-errors = Noise: gates { $noise }% · readout { $readout }%
drawer-measure = Measure
drawer-change = Change
drawer-view = View
drawer-time = Timing
view-outcomes = Every outcome

## Before the first gate

ready-title = The qubits start at zero
ready-body =
    An ordinary program has found { $marked ->
        [one] one winning move. The circuit is told it, and has nothing to choose.
       *[other] { $marked } winning moves. The circuit is told them, and only chooses.
    }
ready-more = We call these moves the candidates. A circuit is a chain of gates, like the one below.
wires-title = What the qubits are for
wires-body = Each line below is one simulated qubit. Some say which row to take from, and some say how many lamps: the amount.
wires-more = The one named flag is only a helper, and we never look at it.
ready-lost-title = No move wins here
ready-lost-body =
    An ordinary program has found no winning move, so the circuit is told { $marked ->
        [one] one small move.
       *[other] { $marked } small moves to choose among.
    }
ready-lost-more = We call these moves the candidates. A circuit is a chain of gates, like the one below.
ready-unaided-title = No help this time
ready-unaided-body = This circuit is not told the good moves. It can only check whether a move is good.
ready-unaided-more = It has { $qubits } qubits and { $gates } gates, and on Nim it is no faster than an ordinary computer.

## The stages

load-title = The board goes in
load-body = Twelve qubits are set to show how many lamps each row has. Nobody tells the circuit the move.
load-more = The rest is the same for every board.
write-title = Only one candidate
write-body = There is nothing to choose, so its row is written straight in.
write-more = No superposition of moves is needed. Without noise, one outcome is certain.
spread-title = Every row at once
spread-body = All { $addresses } row numbers are now possible at once: a superposition.
spread-more = Each has a chance of { $each }, even those that name no row. The blue rings on the lamps show the candidates.
spread-unaided-title = Every move at once
spread-unaided-body = Every row and every amount is now possible at once. That makes { $outcomes } answers, and many are not moves at all.
spread-unaided-more = The bigger a disc is, the bigger its chance.
mark-title = The candidates flip
mark-body = Mark turns the bars of the { $marked } candidates upside down.
mark-more = Their chances stay the same, because only a bar's length counts. But the average height of all the bars has dropped.
mark-alone-title = Marked, and nothing more
mark-alone-body = Mark turns amplitudes round, but changes no chance.
mark-alone-more = With Amplify left out, nothing makes use of that.
mark-turn-title = The candidates turn
mark-turn-body = Each bar has a clock hand that shows which way it points. Mark turns the hands of the { $marked } candidates by { $angle }°.
mark-turn-more = With just this turn, all the other rows will cancel in the next step.
mark-fails-title = Why not just flip them?
mark-fails-body = Let us try turning { $marked } of the { $addresses } bars upside down.
mark-fails-more = Half point up and half point down, so the average falls to zero.
mark-unaided-title = Every move is checked
mark-unaided-body = The circuit tries each move and takes it back again. Those that win are flipped from plus to minus.
mark-unaided-more = A look could not tell which they are yet.
amplify-title = The marked rows grow
amplify-body = Each bar jumps to the other side of the average. The upside-down bars were furthest from it, so they end up tallest.
amplify-more = This is interference again. Each candidate now has a chance of { $each }.
amplify-turn-title = The marked rows grow
amplify-turn-body = Pieces that point the same way add up. Pieces that point opposite ways cancel.
amplify-turn-more = This is interference: each candidate now has { $each }.
amplify-fails-title = A sign flip would fail
amplify-fails-body = Flipping over an average of zero changes no bar's length.
amplify-fails-more = The candidates still share only { $share }. So the real circuit uses a quarter turn.
amplify-nothing-title = Nothing to amplify
amplify-nothing-body = Mark was left out, so everything is already at the average.
amplify-nothing-more = Flipping over it changes nothing.
amplify-unaided-title = The winning moves grow
amplify-unaided-body = Amplify makes the flipped answers grow, and the others shrink. The chance of a winning move is now { $share }.
amplify-unaided-more = One Mark and one Amplify make a round.
round-title = Round { $round } of { $rounds }: { $share }
round-body = Mark and Amplify repeat, and the chance of a good move changes.
round-more = Nothing has been measured yet.
search-nothing-title = The search finds nothing
search-nothing-body = No move wins here, so nothing is marked and nothing grows.
search-nothing-more = All { $outcomes } outcomes stay equally likely.
fourier-title = Adding with clock hands
fourier-body = The quantum Fourier transform (QFT) turns each bit of the amount into a hand, whose angle is called its phase.
fourier-more = Turning the hands adds a number. The same transform, run backwards, makes bits again.
add-title = Each row gets its amount
add-body = The adder turns the phase hands, by each candidate's own amount.
add-more = It has worked on every row of the superposition at once, and the angles are bits again.
add-one-title = The amount is added
add-one-body = The adder turns the phase hands, and the angles become bits.
add-one-more = While it is added, the number lives in the angles alone.
joined-title = Row and amount are entangled
joined-body = The row and the amount share one state, as twins do. Neither has a state of its own.
joined-more = So the state needs a grid. A disc's area is its chance.
unjoined-title = One amount for all
unjoined-body = Every possible row takes the same amount, so the two are not entangled.
unjoined-more = A disc's area is its chance.
overshoot-title = More is not always better
overshoot-body = With { $rounds } rounds, { $share } of runs give a winning move.
overshoot-more = With too many rounds the chance falls again, as the curve shows.

## Measuring

collapse-title = First run: { $words }
collapse-body = Measuring leaves one answer. It is one vote of { $shots }.
collapse-more = The other possibilities are gone, from the bars and from the lamps. This is called collapse.
misfire-title = First run: a misfire
misfire-body = Measuring leaves one answer. This one is not a move, so we call it a misfire. It is one vote of { $shots }.
misfire-more = The other possibilities are gone. This is called collapse.
look-title = Measured: { $words }
look-body = One look gives one outcome, and the other possibilities are gone.
look-more = Measure again to check it. To get the possibilities back, the circuit must start again.
again-title = Measure again: the same
again-body = A second look at the same qubits gives the same answer.
again-more = Nothing else is left to find.
prepare-title = Prepared again
prepare-body = The possibilities are back, but only because the circuit has run again from the start.
prepare-more = This is a new run.
second-same-title = Second run: { $words }
second-same-body = The same answer, but only by chance.
second-same-more = A fresh run knows nothing of the last one.
second-other-title = Second run: { $words }
second-other-body = The same circuit, and a different answer.
second-other-more = A fresh run knows nothing of the last one.
pile-title = The votes pile up
pile-body = For every vote, the circuit starts again and is measured once.
pile-more = Nobody can predict one run, but many runs fill the bars up to the blue lines. The candidates should get { $share } of the votes.
pile-part-title = Measured at this point
pile-part-body = Each run starts afresh, stops at gate { $gate } of { $gates }, and is measured there.
pile-part-more = Without noise, candidates should get { $share }.
pile-rescued-title = One run is now a guess
pile-rescued-body = With a stage left out, one run finds a candidate { $share } of the time, against { $complete }.
pile-rescued-more = The other runs give no move at all, and do not count. So a vote among many runs still finds one of the candidates.
pile-one-title = One bar rises
pile-one-body = Every run gives the same answer, because no other is possible.
pile-one-more = A quantum computer need not be random.
pile-noisy-title = The votes pile up, with noise
pile-noisy-body = Gates and readings sometimes go wrong. This noise sends some votes to the wrong bar.
pile-noisy-more = Without noise, candidates would get { $share }. Here they get { $measured }.
pile-unamplified-title = No better than guessing
pile-unamplified-body = With a stage left out, candidates should get only { $share }.
pile-unamplified-more = Holding every row at once is no use without interference.
pile-flat-title = The histogram stays flat
pile-flat-body = The search found nothing, so no outcome is favoured.
pile-flat-more = The differences are chance alone.
deliver-title = { $words }
deliver-body = The machine plays the legal move it saw most: { $count } of { $shots } runs.
deliver-more = An answer that is not a move is called a misfire, and its votes do not count.
deliver-tie-title = { $words }
deliver-tie-body = A tie: { $tied } moves got { $count } of { $shots } runs each, so the machine draws lots.
deliver-tie-more = Misfires do not count.
deliver-rescued-title = { $words }
deliver-rescued-body = It still plays a candidate, because no other row is given an amount, and misfires do not count.
deliver-rescued-more = Interference is what lifts a single run from { $share } to { $complete }.
deliver-misfire-title = { $words }
deliver-misfire-body = The tallest bar is a misfire, so the tallest legal move is played.
deliver-misfire-more = It came up in { $count } of { $shots } runs.
deliver-random-title = { $words }
deliver-random-body = The search found nothing, so this move is a random one.
deliver-random-more = It is the legal outcome that happened to come up most.
resign-title = The machine resigns
resign-body = Not one run gave a legal move, however often it tried.
resign-more = The machine only ever plays what it has measured.
brief = The machine looks { $shots } times and plays the move that it sees most.
brief-misfire = The tallest bar of { $shots } runs is a misfire, so the tallest legal move is played.
brief-fruitless = The search finds nothing, so the move is a random one.
brief-title = The circuit runs

## Two runs side by side

early-title = Is the row just hidden?
early-body = Perhaps the qubits have already picked a row, and we just do not know which. If so, an early look should change nothing.
early-more = In the second chart, every run takes that look, straight after Spread.
early-shots-title = The early look spoils it
early-shots-body = The candidates get { $other_measured } of the votes without the early look, but only { $measured } with it.
early-shots-more = A look leaves one bar, and one bar has nothing to cancel with. So all the bars really mattered.
circuits-title = Two ways to build it
circuits-body = Real gates make random mistakes, called noise. Gates that join two qubits, named CX, make the most.
circuits-more = The textbook circuit needs { $other_cx } of them here. The lean one needs { $cx }.
circuits-shots-title = The same noise on both
circuits-shots-body = Candidates get { $other_measured } of the textbook circuit's runs, and { $measured } of the lean one's.
circuits-shots-more = Noise is also what makes the easy machine beatable.
circuits-clean-title = With no noise at all
circuits-clean-body = Candidates should get { $other_share } of the textbook circuit's runs, and { $share } of the lean one's.
circuits-clean-more = They got { $other_measured } and { $measured }.
pair-undisturbed = Undisturbed
pair-looked = Measured after Spread
pair-textbook = Textbook · { $cx } CX gates
pair-lean = Lean · { $cx } CX gates
pair-share = candidates: { $share }
pair-ideal = without noise: { $share }

## Headings and labels of the instruments

scope-amplitudes = Between looks · only a simulator can show this
scope-lengths = Chances only · entangled with the work qubits
scope-hands = The amount's phases · only a simulator can show these
scope-chances = Chances for one run
scope-chances-ideal = Chances for one run · without noise
scope-measured = One run · measured
scope-counts = Measurements · { $shots } of { $all } runs
scope-counts-done = Measurements · { $all ->
        [one] 1 run
       *[other] { $all } runs
    }
scope-waiting = Simulating
scope-average = average
scope-predicted = predicted
scope-noiseless = without noise
pool-others = { $count } other
pool-moves = moves
pool-misfires = misfires
pool-tie = tie
scope-amount = amount
scope-phase-key = hand right: plus · hand left: minus
scope-rounds = rounds
scope-success = chance of a winning move
scope-other-rows = other rows
scope-more-terms = and { $count } more terms
scope-flag = flag
scope-formula-key = amplitude, then row and amount in bits
scope-kets = |…⟩ is a ket: one outcome, here the row and then the amount in binary. Its amplitude stands before it. |ψ⟩ is the whole state.
hands-qft = 1. Bits become hands
hands-turn = 2. The hands turn
hands-back = 3. Hands become bits
verdict-winning = winning move
verdict-fallback = legal move
verdict-blunder = blunder
verdict-misfire = misfire
tip-amplitude = { $words } · amplitude { $amplitude } · chance { $chance }
tip-column = { $words } ({ $bits }) · { $verdict } · predicted { $chance }
tip-count = { $line } · counted { $count }

## The circuit

strip-circuit = The circuit built for this board · { $qubits } qubits
strip-circuit-fixed = One circuit for every board · { $qubits } qubits · { $gates } gates
strip-rounds = { $qubits } qubits · Mark, then Amplify: { $rounds } rounds of the two
strip-track = The circuit · one wire for each lamp
strip-gates = Gate { $gate } of { $gates } · { $what }
strip-no-gate = { $gates } gates · none applied yet
strip-relays = The 1940 machine · 116 relays
wire-row = row
wire-flag = flag
wire-amount = amount
wire-board = board
wire-work = work
stage-load = Load
stage-write = Write
stage-spread = Spread
stage-mark = Mark
stage-amplify = Amplify
stage-add = Add (QFT)
stage-measure = Measure
stage-left-out = left out
stage-tip = { $stage } · { $gates } gates
gate-h = Hadamard: mixes 0 and 1 of { $qubit }
gate-x = X: swaps 0 and 1 of { $qubit }
gate-z = Z: flips the sign where { $qubit } is 1
gate-phase = Phase: turns by { $angle }° where { $qubit } is 1
gate-controlled = { $what }, if { $count ->
        [one] its control is
       *[other] all { $count } controls are
    } 1
qubit-bit = { $register } bit { $bit }

## The classical method's pictures

theory-columns = Each row, split into groups
theory-ending = The ending · count the single lamps
theory-singles = single lamps: { $count }
theory-odd = odd
theory-even = even
theory-safe = safe
theory-unsafe = unsafe
theory-pairs = The pairs of rows that are safe to leave
theory-safe-pair = safe to leave
theory-here = this position
theory-move = the move
theory-eights = What to leave · the pile in eights
theory-if-odd = leave this if you then hold an odd number
theory-if-even = leave this if you then hold an even number
