### The game's own words, shared by the window and the terminal.

## Numbers

number-group = ,
number-point = { "." }
number-percent = { $value }%

## Marks that join other lines

joined-list = { $first }, { $next }
joined-named = { $name }: { $value }
joined-numbered = { $number }. { $words }

## Names

name-nim = Nim
name-wythoff = Wythoff's game
name-odds = The game of odds
name-perfect = Perfect
name-medium = Medium
name-easy = Easy
name-quantum = Quantum machine
name-relay = 1940 relay machine
name-human = Another person
name-textbook = Textbook
name-lean = Lean
name-unaided = Unaided
name-you = You
name-machine = The machine
name-player = Player { $number }

## The rule, short enough for the marquee

rule-line-misere = Whoever puts out the last lamp loses
rule-line-normal = Whoever puts out the last lamp wins
rule-line-odds = Whoever ends with an odd number wins

## Moves

move-row = Row { $row }, take { $take }
move-both = Both rows, take { $take }
move-pile = Take { $take }

## Labels under the bars of a histogram: keep them to about nine letters

bar-row = row { $row }
bar-both = both
bar-pile = pile
bar-no-row = no row
bar-take = take { $take }
bar-amount = amount { $amount }
bar-no-move = no move

## Why a press did nothing

refusal-no-lamp = Put out at least one lamp first.
refusal-no-pebble = Take at least one pebble first.
refusal-other-row = You may use only one row in a turn. Stay in row { $row }, or light its lamps again first.
refusal-uneven-rows = You started in row { $row }. Stay there, or take the same number from both rows.
refusal-both-rows = You are taking from both rows, so both must lose the same number.
refusal-row-empty = No lamp is left there to put out.
refusal-pile-empty = The pile has no pebble left.
refusal-too-many = You may take at most three pebbles in a turn.
refusal-nothing-to-relight = You have put out no lamp this turn.
refusal-not-your-turn = One moment: it is the machine's turn.
refusal-game-over = The game is over.

## Trouble with stored files. $fate is one of the two lines after these.

notice-damaged = { $file } could not be read: { $cause }. { $fate }
notice-newer = { $file } comes from a newer version of Nimatron. { $fate }
notice-kept = It is kept as { $file }.
notice-untouched = It is left as it is.
notice-cannot-save = { $file } cannot be saved: { $cause }. You can go on playing.

## Hints: the method, what it shows here, then the move. Keep each to 40 words.

hint-columns-method = Split each row into groups of 1, 2, 4, 8 and so on, never the same size twice. Each size is a binary column. A position is safe to leave when every column holds an even number of groups.
hint-columns-odd =
    { $count ->
        [one] One column is odd here: { $columns }.
       *[other] These columns are odd here: { $columns }.
    } Pick a row with a group of { $largest }, and shorten it until every column is even.
hint-columns-even = Every column is already even, and any move makes one odd. The other side wins with best play.
hint-ending-method = At most one row has more than one lamp, so forget the columns. Leave an odd number of single lamps and nothing else: the other side must then put out the last.
hint-ending-clear-row = Rows with a single lamp: { $singles }. That is already odd, so the long row must go completely.
hint-ending-keep-one = Rows with a single lamp: { $singles }. That is even, so the long row must become one more single lamp.
hint-ending-even = Single lamps left: { $singles }. That is even, so putting out any one leaves an odd number.
hint-ending-odd = Single lamps left: { $singles }. That is odd, so the last one will be yours.
hint-pairs-method = A few pairs of rows are safe to leave, in either order: { $pairs } and so on. No move leads from one safe pair to another.
hint-pairs-reach = You stand at { $board }, which is not a safe pair. The safe pair { $target } is one move away.
hint-pairs-on-one = You stand at { $board }, which is already a safe pair. The other side wins with best play.
hint-odds-method = Count the pile in eights and see what is spare. If you hold an odd number after taking, leave 0 or 1 spare. If you hold an even number, leave 4 or 5 spare.
hint-odds-reach-odd = You hold { $held } and the pile has { $pile }. One move gives you an odd number and leaves { $spare } spare.
hint-odds-reach-even = You hold { $held } and the pile has { $pile }. One move gives you an even number and leaves { $spare } spare.
hint-odds-lost = You hold { $held } and the pile has { $pile }. No move fits either pattern, so the other side wins with best play.
hint-move-winning = { $words }. That leaves { $board }, which is safe.
hint-move-lost = No move wins against best play. Take little and hope for a slip. { $words }.
