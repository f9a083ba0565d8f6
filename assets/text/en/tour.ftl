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
chapter-7 = Not just ignorance
chapter-8 = Noise
chapter-9 = Finding the move
chapter-line = Chapter { $number } of { $count } · { $name }

## The classical method

nim-title = A machine that played Nim
nim-body = Take lamps from one row. { $rule }. In 1940, relays played by writing each row in binary.
unsafe-title = An odd column is unsafe
unsafe-body =
    Count the ones in each column. { $odd ->
        [one] One column is
       *[other] { $odd } columns are
    } odd, so whoever moves now can win.
safe-title = All even is safe
safe-body = { $played }, and every column is even. Now meet a machine that chooses such moves with qubits.
relay-title = The relays are working
relay-body = No qubits here. The 1940 machine follows a fixed method, and waits two seconds so as to seem to think.

## Before the first gate

ready-title = The qubits start at zero
ready-body =
    An ordinary program has found { $marked ->
        [one] one winning move. The circuit is told it, and has nothing to choose.
       *[other] { $marked } winning moves. The circuit is told them, and only chooses.
    }
ready-more = This is a simulation of a quantum computer.
ready-lost-title = No move wins here
ready-lost-body =
    An ordinary program has found no winning move, so the circuit is told { $marked ->
        [one] one small move.
       *[other] { $marked } small moves to choose among.
    }
ready-lost-more = This is a simulation of a quantum computer.
ready-unaided-title = No help this time
ready-unaided-body = This circuit is not told the move. It can only recognise a safe position.
ready-unaided-more = It has { $qubits } qubits and { $gates } gates, and on Nim it is no faster than an ordinary computer.

## The stages

load-title = The board goes in
load-body = Twelve qubits are set to the lamps. Nobody tells it the move.
load-more = The rest is the same for every board.
write-title = Only one candidate
write-body = There is nothing to choose, so its row is written straight in.
write-more = No superposition of moves is needed. Without noise, one outcome is certain.
spread-title = Every row at once
spread-body = The qubits now hold all { $addresses } row numbers together: a superposition.
spread-more = Each bar is an amplitude. Its height squared is its chance in one run: { $each }.
spread-unaided-title = Every move at once
spread-unaided-body = Row and amount now hold all { $outcomes } combinations together, legal or not.
spread-unaided-more = A disc's area is its chance.
mark-title = The candidates flip
mark-body = An ordinary program names { $marked } candidates. Their bars flip upside down.
mark-more = No chance has changed: a sign vanishes when you square it. But the average has dropped.
mark-turn-title = The candidates turn
mark-turn-body = An ordinary program names { $marked } candidates. Their phase hands turn { $angle }°.
mark-turn-more = That angle, in place of a sign flip, makes all the other rows cancel exactly.
mark-fails-title = Why not just flip them?
mark-fails-body = Try a sign flip on { $marked } of the { $addresses } bars.
mark-fails-more = Half point up and half point down, so the average falls to zero.
mark-unaided-title = The oracle checks them all
mark-unaided-body = Each move is tried and undone. Those that win flip their sign.
mark-unaided-more = It never says which.
amplify-title = The marked rows grow
amplify-body = Every bar flips over the average. A bar's chance is its height squared.
amplify-more = This is interference: the candidates rise to { $each } each, while the rest partly or wholly cancel.
amplify-turn-title = The marked rows grow
amplify-turn-body = The hands add up or cancel. A bar's chance is its height squared.
amplify-turn-more = This is interference: each candidate now has { $each }.
amplify-fails-title = A sign flip would fail
amplify-fails-body = Flipping over an average of zero changes no bar's length.
amplify-fails-more = The candidates still share only { $share }. So the real circuit uses a quarter turn.
amplify-nothing-title = Nothing to amplify
amplify-nothing-body = Mark was left out, so everything is already at the average.
amplify-nothing-more = Flipping over it changes nothing.
amplify-unaided-title = The winning moves grow
amplify-unaided-body = Every amplitude flips over the average. Winning moves now share { $share }.
amplify-unaided-more = That is one round.
round-title = Round { $round } of { $rounds }: { $share }
round-body = Mark and Amplify repeat, and the chance of a good move changes.
round-more = Nothing has been measured yet.
search-nothing-title = The search finds nothing
search-nothing-body = No move wins here, so nothing is marked and nothing grows.
search-nothing-more = All { $outcomes } outcomes stay equally likely.
add-title = Each row gets its amount
add-body = The adder turns the phase hands, by each candidate's own amount.
add-more = It works on every row of the superposition at once. Then the angles become bits again.
add-one-title = The amount is added
add-one-body = The adder turns the phase hands, and the angles become bits.
add-one-more = While it is added, the number lives in the angles alone.
joined-title = Row and amount are entangled
joined-body = Neither has a value of its own, but learn the row and you know the amount.
joined-more = So the state needs a grid. A disc's area is its chance.
unjoined-title = One amount for all
unjoined-body = Every possible row takes the same amount, so the two are not entangled.
unjoined-more = A disc's area is its chance.
overshoot-title = More is not always better
overshoot-body = With { $rounds } rounds, { $share } of runs give a winning move.
overshoot-more = Go on too long and the chance overshoots and falls again, as the curve shows.

## Measuring

collapse-title = First run: { $words }
collapse-body = Measuring leaves one answer. It is one vote of { $shots }.
collapse-more = This is collapse: the other possibilities are gone, from the bars and from the lamps.
misfire-title = First run: a misfire
misfire-body = Measuring leaves one answer, here no legal move. It is one vote of { $shots }.
misfire-more = This is collapse: the other possibilities are gone.
look-title = Measured: { $words }
look-body = One look gives one outcome, and the other possibilities are gone.
look-more = Measure again to check it, or step to prepare the circuit afresh.
again-title = Measure again: the same
again-body = A second look at the same qubits gives the same answer.
again-more = Nothing else is left to find.
prepare-title = Prepare it again
prepare-body = To get the possibilities back, the whole circuit must run from the start.
prepare-more = The halos return.
second-same-title = Second run: { $words }
second-same-body = The same answer, but only by chance.
second-same-more = A fresh run knows nothing of the last one.
second-other-title = Second run: { $words }
second-other-body = The same circuit, and a different answer.
second-other-more = A fresh run knows nothing of the last one.
pile-title = The votes pile up
pile-body = The circuit is prepared and measured afresh for every vote.
pile-more = No single run can be foreseen, but the counts approach the predicted lines. Candidates should get { $share }.
pile-one-title = One bar rises
pile-one-body = Every run gives the same answer, because no other is possible.
pile-one-more = A quantum computer need not be random.
pile-noisy-title = The votes pile up, with noise
pile-noisy-body = Imperfect gates and readings send some votes astray.
pile-noisy-more = Without noise, candidates would get { $share }. Here they get { $measured }.
pile-unamplified-title = No better than guessing
pile-unamplified-body = With a stage left out, candidates should get only { $share }.
pile-unamplified-more = Holding every row at once is no use without interference.
pile-flat-title = The histogram stays flat
pile-flat-body = The search found nothing, so no outcome is favoured.
pile-flat-more = The differences are chance alone.
deliver-title = { $words }
deliver-body = The machine plays the answer it saw most: { $count } of { $shots } runs.
deliver-more = One run is a collapse; the histogram is a vote among many.
deliver-misfire-title = { $words }
deliver-misfire-body = The tallest bar is a misfire, so the tallest legal move is played.
deliver-misfire-more = It came up in { $count } of { $shots } runs.
deliver-random-title = { $words }
deliver-random-body = The search found nothing, so this move is a random one.
deliver-random-more = It is the legal outcome that happened to come up most.
resign-title = The machine resigns
resign-body = Not one run gave a legal move, however often it tried.
resign-more = Nothing ever corrects what was measured.
brief = The machine runs its circuit { $shots } times and plays the answer it sees most often.
brief-misfire = The tallest bar of { $shots } runs is a misfire, so the tallest legal move is played.
brief-fruitless = The search finds nothing, so the move is a random one.

## Two runs side by side

early-title = It is not just not knowing
early-body = If the row were simply unknown, an early look could do no harm.
early-more = On the right, it is measured straight after Spread, afresh in every run.
early-shots-title = The amplification is gone
early-shots-body = Candidates get { $other_measured } undisturbed, but { $measured } after a look.
early-shots-more = One definite row has nothing to cancel against. The superposition was real.
circuits-title = Two ways to build it
circuits-body = Real gates make mistakes, and those on two qubits make the most.
circuits-more = The textbook circuit needs { $other_cx } of them here. The lean one needs { $cx }.
circuits-shots-title = The same noise on both
circuits-shots-body = Candidates get { $other_measured } of the textbook circuit's runs, and { $measured } of the lean one's.
circuits-shots-more = Noise is also what makes the easy machine beatable.
pair-undisturbed = Undisturbed
pair-looked = Measured after Spread
pair-textbook = Textbook · { $cx } CX gates
pair-lean = Lean · { $cx } CX gates
pair-share = candidates: { $share }

## Headings and labels of the instruments

scope-amplitudes = Amplitudes · only a simulator can show these
scope-lengths = Chances only · entangled with the work qubits
scope-hands = The amount's phases · only a simulator can show these
scope-chances = Chances for one run
scope-measured = One run · measured
scope-counts = Measurements · { $shots } of { $all } runs
scope-counts-done = Measurements · { $all ->
        [one] 1 run
       *[other] { $all } runs
    }
scope-waiting = Simulating
scope-average = average
scope-predicted = predicted
scope-amount = amount
scope-phase-key = hand right: plus · hand left: minus
scope-rounds = rounds
scope-success = chance of a winning move
scope-other-rows = other rows
scope-more-terms = and { $count } more terms
scope-flag = flag
scope-formula-key = amplitude, then row and amount in bits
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

theory-columns = Binary columns
theory-ending = The ending · count the single lamps
theory-singles = single lamps: { $count }
theory-odd = odd
theory-even = even
theory-safe = safe
theory-unsafe = unsafe
theory-pairs = Safe pairs · on two golden-ratio lines
theory-safe-pair = safe to leave
theory-here = the lamps now
theory-move = the move
theory-eights = What to leave · the pile in eights
theory-if-odd = leave this if you then hold an odd number
theory-if-even = leave this if you then hold an even number
