### The fair: its tables and puzzles, hints on the lamps, and the review.

## Pavilions and tables

pavilion-pairs = Pairs
pavilion-threes = Threes
pavilion-groups = Fours, twos and ones
pavilion-last-lamp = The last lamp
pavilion-cousins = Cousins
pavilion-champions = Champions
table-name = Table { $number } · { $pavilion }
opponent-at-level = { $opponent } · { $level }
opponent-unaided = Unaided quantum machine
opponent-own-figures = Own settings

## Each pavilion's idea. Keep it to 30 words.

idea-pairs = The last lamp wins. Make the two rows equal. Whatever the machine then takes from one row, take the same from the other.
idea-threes = Ignore any two rows that are equal. Try to turn the rest into rows of 1, 2 and 3, which are safe to leave.
idea-groups = Split each row into groups of four, two and one, largest first. Leave every group with a partner of its size in another row.
idea-last-lamp = Now the last lamp loses. Pair the groups as before, until only one row is longer than one. Then leave an odd number of single lamps.
idea-wythoff = Here you may also take the same number from both rows. Leave one of the safe pairs: 1 and 2, 3 and 5, 4 and 7, 6 and 10, 8 and 13.
idea-odds = End with an odd number of pebbles. Count the pile in eights. If you then hold an odd number, leave 0 or 1 spare; if even, leave 4 or 5.
idea-champions = Long rows have groups of eight too. The method is the same: leave every group with a partner, and mind what the last lamp does.
idea-choose = You choose who starts. If a group has no partner, move first. If every group has one, let the machine start.

## Tokens

medal-gold = Gold
medal-silver = Silver
medal-gold-reason = Your token is gold: you won with no help.
medal-silver-helped = Your token is silver, because you used a hint or took a move back. Win without either for gold.
medal-silver-retry = Your token is silver, because you won after a Retry. Win from the start for gold.
case-count = Tokens: { $won } of 30. Gold: { $gold }.

## A hint's steps: who can win, which row, and the move

outlook-you = You can win from here.
outlook-machine = From here the machine wins, unless it makes a mistake.
outlook-person = { $who } can win from here.
step-who-wins = { $outlook } { $picture }
groups-all-paired = Every group has a partner, and any move breaks a pair.
groups-lone-lamps =
    { $lamps ->
        [one] One lamp has no partner in another row.
       *[other] { $lamps } lamps have no partner in another row.
    }
groups-lone =
    Each row splits into fours, twos and ones. { $count ->
        [one] A group of { $size } has no partner.
       *[other] { $count } groups have no partner; the largest is a group of { $size }.
    }
step-row = Take from row { $row }. Shorten it until nothing is left without a partner.
step-row-because = Take from row { $row }. { $reason }
step-no-row = No move wins here against best play. An earlier move gave the win away.
step-pass = Whoever moves first here loses. Let the machine start.

## What a move was worth. The reasons serve for either side's moves.

review-good = Good
review-blunder = Blunder
review-hopeless = Hopeless
review-better = Better: { $better }
why-move = { $words }. { $reason }
why-groups = That leaves every group with a partner, so any reply must break a pair.
why-singles = That leaves an odd number of single lamps, so the other player must take the last one.
why-pair = That leaves the safe pair { $board }, from which no move reaches another.
why-spare = That makes { $held } in hand and leaves { $spare } spare after the eights, which is a winning pattern.
why-wins = That wins the game.
why-blunder = That gave the win away. The winning move was: { $better }.
why-hopeless-groups = Every group already had a partner, so there was no winning move to find.
why-hopeless = There was no winning move to find there.

## The fair in the terminal

talk-may-pass = Type pass to let the machine start.
talk-cannot-pass = You cannot pass here. Only the last tables let you choose who starts, before the first move.
talk-slip = That move gave the win away. Type undo to take it back.
talk-next-table = Type next to go on: { $table }.
talk-pick-table = Type table and a number to play one of these.
talk-no-such-table = There is no table { $number }. They are 1 to 30.
talk-groups-key = A group in ( ) has a partner. A group in [ ] has none.
talk-help-fair =
    tables    list the fair's thirty tables; table 7 plays the seventh
    next      play the next table
    pass      let the machine start, where a table offers it
talk-word-table = table tables
talk-word-next = next
talk-word-pass = pass
talk-fair-invitation = New to Nim? Type next to learn it at the fair, one table at a time.

## The main menu's cards, and the wide button

fair-name = The fair
fair-about = 40 tables and puzzles
fair-about-lab = Try quantum tricks by hand
fair-about-tour = See how the machine thinks
fair-free-play = Free play
fair-about-free-play = Nim, on any board
desk-next-table = Next table
desk-next-puzzle = Next
desk-go-on = Play on
desk-pass = Machine first
dock-why-quantum = The quantum part

## Groups, on the lamps and beside them

groups-tag-lone = no partner
groups-tag-long = the long row
groups-heading = Groups and their partners
groups-missed = The move that would have won
groups-before = Before the move
prospect-you = You can win
prospect-machine = The machine can win
prospect-person = { $who } can win
outlook-mover-wins = whoever moves next can win
outlook-mover-loses = whoever moved last can win
example-heading = An example, on another board
example-unequal = One row is longer
example-equal = Make them equal
example-threes-before = These rows have 1, 2 and 4 lamps
example-threes-after = Leave rows of 1, 2 and 3
example-lone = A group has no partner
example-paired = Now every group has a partner
example-long-row = Only one row is long
example-singles = Leave an odd number of single lamps

## A move that gives a win away

slip-title = That gave the win away
slip-body = { $words }. { $outlook } Take it back and try another move, or play on.
slip-reminder = Your last move gave the win away. You can still take it back.
slip-take-back = Take it back
settings-slips = Point out blunders
settings-slips-fair = At the easier tables
settings-slips-always = Always

## The review, two people, and the set-up screen

review-title = Review
review-mover = { $number }. { $who }
review-play-on = Play on from here
review-later = Choose a move to play on from there. When the game is over, this page shows which moves were good.
score-line = Player 1   { $first } : { $second }   Player 2
result-two-turned = { $winner } won because { $loser } went wrong at move { $number }, with “{ $played }”. The winning move was “{ $better }”.
result-two-clean = { $winner } could win from the start, and made no mistake.
setup-own = Your own
setup-starts-help = Nine boards, from short to hard. ★ marks those on which you have beaten a machine.

## One move wins

puzzle-name = One move wins
puzzle-daily = Today's five
puzzle-streak-name = Streak
puzzle-best = Best streak: { $best }
puzzle-days = Days solved: { $days }
puzzle-days-done = ✓ today · Days: { $days }
puzzle-streak-tally = Streak: { $solved } · Best: { $best }
puzzle-daily-tally = Today's five · { $solved } of 5
puzzle-task = Exactly one move wins here. Make it, and end your turn.
puzzle-right = That wins!
puzzle-wrong = Not that one
puzzle-missed-streak = The winning move is ringed: { $words }. Your streak starts again.
puzzle-missed-daily = The winning move is ringed: { $words }. This puzzle will come round again.
puzzle-day-title = All five solved!
puzzle-day-body = Five new ones come tomorrow. Until then, see how long a streak you can make.

## The Keys page. Each line of a table is: what it does | keys | gamepad

keytable-pad = Gamepad
keytable-menus-tab = Menus
keytable-game =
    Put out a lamp of a row | 1 – 8 | ← →, A
    Relight a lamp | Backspace | B
    End the turn, or go on | Enter | X
    Skip the machine's turn | Space | A
    Step through it | ← → | ← →
    Undo, or take back | U, Ctrl+Z | LB
    Redo | R, Ctrl+Y | RB
    Hint; after a game, review | H | Y
    Why that move? | W | Select
    Start again | N | –
keytable-menus =
    Open the menu, or go back | Esc | Start
    Move | ← ↑ ↓ → | ← ↑ ↓ →
    Choose | Enter | A
    Reach the buttons on screen | Tab | –
    Full screen | F11, Alt+Enter | –
    Quit | Ctrl+Q | –
keytable-tour =
    Play or pause | Space | A
    Step | ← →, PgUp PgDn | ← →
    Reach the controls | ↑ ↓ | ↑ ↓
    Change the board | 1 – 8 | –
    Present to a class | F5 | –
    Blank the screen | B | –
