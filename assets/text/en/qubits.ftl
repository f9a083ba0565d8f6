### Qubit Nim. A caption is made of up to three of these lines, so keep each short.

qubits-name = Qubit Nim
qubits-about = Put a lamp half out
qubits-offer-body = Whoever faces two equal rows loses. In Qubit Nim, one tile can change that.
qubits-case-count = Tokens: { $won } of { $all }. Gold: { $gold }.
qubits-plate-chance = Best play wins { $chance }

## The tables: a title, the idea, the first hint, and what a win has shown

qubits-table-31-title = A lost board
qubits-table-31-idea = Two equal rows, and you must move: in Nim you would lose. But here you may play a tile instead of taking lamps. Pick up your Spread, and put it on a row.
qubits-table-31-hint = Spread one lamp, and let a look decide the game.
qubits-table-31-lesson = One Spread turned a lost board into an even gamble.
qubits-table-32-title = Its own gamble
qubits-table-32-idea = Make the two rows equal, as in Nim. That should win, but this time the machine holds the Spread. Watch what it does.
qubits-table-32-hint = Leave equal rows. After the Spread, make the machine be the one who looks.
qubits-table-32-lesson = With no tile of your own, you could not stop the gamble.
qubits-table-33-title = Two Spreads
qubits-table-33-idea = Now you both hold a Spread, and you can win every time. Make the rows equal, and keep your tile until the machine has played its own.
qubits-table-33-hint = What does a Spread do to a lamp that is cyan already? Try it: you can take a tile back.
qubits-table-33-lesson = Your Spread undid the machine's Spread, because two pieces cancelled. A coin tossed twice is still a gamble.
qubits-table-34-title = The last word
qubits-table-34-idea = You are losing, and the machine's Spread can undo yours. But it has only one, and you have two.
qubits-table-34-hint = Play one Spread, and keep the other until the machine has used its own.
qubits-table-34-lesson = With two Spreads against one, the machine could not undo them both.
qubits-table-35-title = Sign
qubits-table-35-idea = The machine's Spread would undo yours, unless you add your new tile, Sign, in the same turn. Do not hurry: the two tiles work best when only single lamps are left.
qubits-table-35-hint = Take one lamp first. When two single lamps are left, put both tiles on one of them.
qubits-table-35-lesson = After a Sign, a second Spread puts the lamp out, so the machine could not bring the board back.
qubits-table-36-title = In reverse
qubits-table-36-idea = Make the rows equal. The machine will then play Spread and Sign. You hold the same two tiles, and you can win every time.
qubits-table-36-hint = Each tile undoes itself. Take the machine's last tile off first, as you take off shoes before socks.
qubits-table-36-lesson = Every tile undoes itself, so the same tiles in reverse order undo a whole turn.
qubits-table-37-title = Twins
qubits-table-37-idea = Your new tile, Link, makes two lamps twins: a look at one settles both. The machine's one Spread cannot undo twins.
qubits-table-37-hint = Spread one row, and Link it to the other in the same turn.
qubits-table-37-lesson = Twins keep the pieces on different boards, so one Spread cannot make them cancel.
qubits-table-38-title = The best odds
qubits-table-38-idea = Now the machine makes the twins, and you have no Link to part them. Your Spread can still make the gamble better than even.
qubits-table-38-hint = Leave equal rows. When the twins come, count the boards that your Spread would leave.
qubits-table-38-lesson = You could not undo the twins, but your Spread gave you three chances in four.
qubits-table-39-title = Part the twins
qubits-table-39-idea = The machine will make twins again. This time you hold a Link too, and you can win every time.
qubits-table-39-hint = A second Link parts the twins. Then a Spread can make the pieces cancel.
qubits-table-39-lesson = The second Link erased the twin's record of the first lamp, so the pieces could cancel again.
qubits-table-40-title = Everything
qubits-table-40-idea = Three rows, and all three tiles on each side. Find the winning take, and then answer whatever the machine plays.
qubits-table-40-hint = Rows of 1, 2 and 3 are lost for the mover. Undo the machine's tiles in reverse order.
qubits-table-40-lesson = Quantum computers work like this: they steer the pieces so that the unwanted ones cancel.

## What the tiles and a look do

qubits-rule-spread = It turns the lit lamp at the end of a row cyan. It works on a cyan lamp too.
qubits-rule-spread-again = Spread turns a lit lamp cyan. What will it do to a lamp that is cyan already?
qubits-rule-sign = It turns over the bar of each board on which a cyan lamp is lit.
qubits-rule-link = It makes a cyan lamp and the last lamp of another row into twins.
qubits-rule-look = To take from a row with a cyan lamp, you look first. It turns lit or dark, at even odds.

qubits-rules-nim = This is Nim: put out one lamp or more in one row. Whoever puts out the last lamp wins.
qubits-rules-tiles = Instead of taking lamps, you may play one tile or more. Each tile is used once, on the last lamp of a row. Sign and Link start from a cyan lamp.
qubits-rules-look = To take from a row with a cyan lamp, you look first, and must then take from that row. If the look empties the row, your turn starts again.
qubits-rules-bars = Each possible board has a bar, which points up or down. Its height times itself is that board's chance. Only a simulator can show these bars.
qubits-rules-machine = The lamps are simulated qubits. The machine finds its moves by ordinary search, and never slips.
qubits-rules-keys = Keys 1 to 4 are the rows, and 5 to 7 pick up your tiles. Enter looks, or ends the turn. Backspace takes back. F5 presents to a class.

## Steps

qubits-step-tile = { $tile } on row { $row }
qubits-step-link = { $tile } from row { $row } to row { $other }
qubits-step-look = Look at row { $row }
qubits-step-found = { $look } (it was { $found })
qubits-step-take = Take { $count } from row { $row }
qubits-then = { $first }, then { $next }

## A turn

qubits-thinking = It tries every way that the game could go, by ordinary search.
qubits-gambles-title = The machine gambles
qubits-cyan-one = Row { $row }'s cyan lamp has an even chance of lit or dark.
qubits-cyan-opposite = A look will find exactly one of the twins lit.
qubits-cyan-same = A look will find both twins lit, or both dark.
qubits-cyan-many = Now { $lamps } lamps are cyan, and { $boards } boards are possible.
qubits-choose-tile = Put out lamps in one row, or pick up a tile.
qubits-choose-look = Pick a row to take from. A row with a cyan lamp needs a look first.
qubits-choose-look-or-tile = Take from a row, or try a tile on a cyan lamp.
qubits-place-title = Where does { $tile } go?
qubits-place-body = Pick a ringed lamp, or press its row's button.
qubits-link-title = And its twin?
qubits-link-body = Link starts from row { $row }. Now pick the ringed lamp that it will switch.
qubits-look-title = Look at row { $row }?
qubits-look-body = To take from this row, you must look first. The cyan lamp will turn lit or dark, and you must then take from here. A look cannot be taken back. Press Look if you are sure.
qubits-looking = Lit, or dark? Nothing has decided it until now.
qubits-found-lit-title = It is lit!
qubits-found-dark-title = It is dark!
qubits-must-take = Now put out at least one lamp in row { $row }.
qubits-row-emptied = That row is empty, so the turn starts again.
qubits-finish-take = { $words }. Press End Turn to play it. Changed your mind? Pick a dark lamp to light it again.
qubits-finish-tiles = Press End Turn.
qubits-finish-more-tiles = Play another tile, or press End Turn.

## What a tile or a look has done

qubits-cancel-title = The pieces cancel!
qubits-effect-split = The cyan lamp is a qubit: a look could find it lit or dark. Each possible board gets a bar. Whether it points up or down will matter later.
qubits-effect-split-twin = Each bar splits in two. The lamp's twin keeps the pieces on different boards, so none of them cancel.
qubits-effect-meeting = Each bar sends one piece to dark and one to lit. Spread always turns over the piece that goes from lit to lit.
qubits-effect-lit = A plus and a minus cancel, so dark is no longer possible. The lamp is lit for certain! A tossed coin cannot do that, because a chance is never minus.
qubits-effect-dark = A plus and a minus cancel, so lit is no longer possible. The lamp is dark for certain! A tossed coin cannot do that, because a chance is never minus.
qubits-effect-thinned = Up pieces and down pieces cancel, so only half of the boards are left.
qubits-effect-signed = Where the lamp is lit, the bar turns over. No chance changes, but a Spread would now cancel the other way.
qubits-effect-twinned = Wherever row { $row }'s lamp is lit, row { $other }'s is switched. The two are now twins: a look at one settles both.
qubits-effect-parted = Wherever row { $row }'s lamp is lit, row { $other }'s is switched. It is now the same on every board, so it is no twin any more.
qubits-effect-switched = Wherever row { $row }'s lamp is lit, row { $other }'s is switched. The bars keep their heights.
qubits-effect-found = The look has decided the lamp, so half of the possible boards are gone.
qubits-effect-found-twin = The look has settled the lamp, and its twin with it.

## Why a press did nothing

qubits-refusal-nothing = Put out a lamp or play a tile first.
qubits-refusal-place-first = Put the tile on a ringed lamp first.
qubits-refusal-after-tiles = A turn is lamps or tiles, never both. End your turn, or take the tile back.
qubits-refusal-looked = You have looked at row { $row }, so you must take from it.
qubits-refusal-no-tile = You hold no tile there.
qubits-refusal-no-cyan = This tile needs a cyan lamp. A Spread makes one.
qubits-refusal-not-cyan = This tile needs a cyan lamp, and row { $row } has none.
qubits-refusal-no-other-row = Link needs a lamp in another row.
qubits-refusal-no-lamp = Row { $row } has no lamp left.
qubits-refusal-same-row = Link joins two rows. Pick another one.
qubits-refusal-slip = Take your move back, or press Play on.

## The instruments

qubits-heading-guide = What is new in this game
qubits-heading-board = The board
qubits-heading-boards = Possible boards
qubits-heading-simulator = { $heading } · only a simulator shows bars
qubits-heading-your-chance = Your chance, move by move
qubits-heading-first-chance = Player 1's chance, move by move
qubits-heading-tally = The same position, played again and again
qubits-hand-yours = Your tiles
qubits-hand-machine = The machine's tiles
qubits-no-tiles = No tiles
qubits-tile-spent = used
qubits-tile-key = key { $key }
qubits-end-lit = lit in row { $row }
qubits-end-dark = dark in row { $row }
qubits-tie-opposite = always opposite
qubits-tie-same = always the same
qubits-tie-odd = an odd number lit
qubits-tie-even = an even number lit
qubits-key-best = best move
qubits-key-slip = slip
qubits-key-luck = luck
qubits-spoken-cyan = The last lamp of row { $row } is cyan.
qubits-spoken-tie = The last lamps of rows { $rows }: { $words }.
qubits-spoken-board = Board { $board }: bar { $height }, chance { $chance }.

## Hints, warnings, Why and the review

qubits-hint-chance = With best play, you win { $chance } of the time from here.
qubits-hint-lost = No move wins from here against best play. Undo goes back to an earlier turn.
qubits-hint-tile = Play a tile. Start with { $tile }, on row { $row }.
qubits-hint-row = Take from row { $row }.
qubits-reason-look = No other move gives a better chance than this look.
qubits-reason-hopeless = No move could win against best play.
qubits-reason-undoes = That makes every lamp certain, and in ordinary Nim the other side would now lose.
qubits-reason-paired = In ordinary Nim, the other side would now lose.
qubits-reason-gamble = That adds possible boards, so that a look may decide the game.
qubits-reason-leave-look = That keeps a lamp cyan, so the other side may have to look.
qubits-reason-best = No other move keeps a better chance.
qubits-better = Better: { $words }.
qubits-why-search = Ordinary search gives it a chance of { $chance }. Of equal moves, it picks the hardest to answer.
qubits-slip-title = That lowered your chance
qubits-slip-body = Your chance fell from { $before } to { $after }. Take it back and try another move, or play on.
qubits-review-yours = Your chance: { $before } before, { $after } after.
qubits-review-first = Player 1's chance: { $before } before, { $after } after.
qubits-review-luck = Luck then made it { $chance }.

## The end

qubits-result-sure = You needed no luck: the token is gold.
qubits-result-lucky = You made only best moves, and the look went your way: the token is gold.
qubits-result-helped = You had help, so the token is silver.
qubits-result-by-luck = Luck saved you, so the token is silver.
qubits-result-dark = The last lamp turned out dark.
qubits-result-unlucky = You played perfectly and were unlucky. Best play wins { $chance } of these games.
qubits-result-try-again = Play again: a win is gold, however many tries the luck takes.
qubits-result-slip = Move { $number }, “{ $words }”, lowered the chance from { $before } to { $after }.
qubits-result-look-decided = Both sides made only best moves, and a look decided the game.
qubits-result-clean = The loser made only best moves, but had no way to win.
qubits-tally = Play it 1,000 times
qubits-tally-body = Both sides play their best, and we count the wins of one side: { $who }. In the second chart, Spread only tosses the lamp like a coin.
qubits-tally-same = Here it makes no difference: { $qubits } and { $coins }.
qubits-tally-differs = That gives { $qubits } with qubits, but { $coins } with coins, whose chances never cancel.
qubits-tally-qubits = With qubits
qubits-tally-coins = With coins
qubits-tally-won = Won
qubits-tally-lost = Lost

## Buttons and pages

qubits-cancel = Cancel
qubits-put-back = Put back
qubits-see-in-lab = See it in the lab
qubits-back-from-lab = Back to Qubit Nim
qubits-tables = Tables and free play
qubits-rules-title = Rules
qubits-present = Present to a class
qubits-resume-free = Resume your free game
qubits-resume-set-aside = Previous game
qubits-setup-tiles = { $tile } × { $count }
qubits-setup-limits = Press a tile to add one. A hand holds three tiles, and both together three Spreads.

## One minute at an exhibit

qubits-minute-first = In this game the last lamp wins. Taking lamps would lose here, but you hold a quantum tile. Press Spread, and then button 1.
qubits-minute-more = One more
qubits-minute-second-title = Can you undo a gamble?
qubits-minute-second = Now the machine holds a Spread too. First make the rows equal: put out one lamp in row 2, and press End Turn.
qubits-minute-look = Press button { $row } to choose that row.
qubits-minute-take = In row { $row }, put out { $count ->
        [one] one lamp,
       *[other] { $count } lamps,
    } and press End Turn.
qubits-minute-spread = Press Spread, and then button { $row }.
