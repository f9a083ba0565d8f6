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

idea-pairs = The last lamp wins. Make the two rows equal. Then copy each move of the machine in the other row.
idea-threes = Two equal rows cancel out, so leave nothing but pairs. Rows of 1, 2 and 3 cancel out too.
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
outlook-machine = The machine wins from here, unless it slips.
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
step-no-row = No move wins here against best play. Undo goes back to an earlier turn.
step-pass = Whoever moves first here loses. Let the machine start.

## What a move was worth. The reasons serve for either side's moves.

review-good = Good
review-blunder = Blunder
review-hopeless = Hopeless
review-better = Better: { $better }
why-move = { $words }. { $reason }
why-groups = That leaves every group with a partner, so any reply must break a pair.
why-singles = That leaves an odd number of single lamps, so the last one falls to the other side.
why-pair = That leaves the safe pair { $board }, from which no move reaches another.
why-spare = That makes { $held } in hand and leaves { $spare } spare after the eights, which is a winning pattern.
why-wins = That wins the game.
why-blunder = That gave the win away. The winning move was: { $better }.
why-hopeless-groups = Every group had a partner, so no move could win against best play.
why-hopeless = No move could win there against best play.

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
