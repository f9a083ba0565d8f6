### The command line and the game in the terminal.

## Headings

cli-position = { $board } · { $game } · { $rule }
cli-holding = The side to move holds { $held }.
cli-run =
    { $circuit } circuit · { $qubits } qubits · { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
cli-run-noise = { $run } · noise { $noise } · readout { $readout }
cli-run-shares = { $circuit } circuit · { $qubits } qubits · shares only
cli-measuring = Measuring

## The histogram

cli-column-outcome = outcome
cli-column-bits = bits
cli-column-shots = shots
cli-column-share = share
cli-column-predicted = predicted
cli-verdict-winning = winning
cli-verdict-fallback = legal
cli-verdict-blunder = blunder
cli-verdict-misfire = misfire
cli-played-mark = played
cli-more-outcomes = { $count } more
cli-shares = Of all shots: { $shares }.
cli-shares-only = In all: { $shares }.
cli-misfire-meaning = A misfire is no legal move.
cli-blunder-meaning = A blunder gives a won game away.
cli-top-misfired = A misfire came top, so the most frequent legal outcome is played.
cli-batches = No shot was legal at first; this is batch { $batches }.
cli-search-empty = The search found nothing, because no move wins here. This move is a random one.
cli-resigns = No shot was a legal move. The machine resigns.
cli-plays = The machine plays: { $words }. That leaves { $board }.

## Analysis

cli-odd-mark = odd
cli-columns-odd =
    { $count ->
        [one] Odd column: { $columns }.
       *[other] Odd columns: { $columns }.
    }
cli-columns-even = Every column is even.
cli-misere-ending = This is the misère ending, where the columns do not decide: an odd number of single lamps is safe.
cli-safe = Safe: whoever left this position wins with best play.
cli-unsafe = Unsafe: the side to move wins with best play.
cli-winning-moves =
    { $count ->
        [one] The winning move:
       *[other] The { $count } winning moves:
    }
cli-winning-move = { $words }, leaving { $board }

## The exhibit's totals

cli-stats-date = date
cli-stats-started = started
cli-stats-finished = finished
cli-stats-abandoned = abandoned
cli-stats-won = won
cli-stats-mean-finished = mean finished
cli-stats-mean-abandoned = mean abandoned
cli-stats-total = total
cli-stats-none = The exhibit has recorded no games in { $folder }

## Languages

cli-model-translated = model-translated
cli-languages-folder = Drop-in files go in { $folder }

## The game in the terminal

talk-welcome = NIMATRON · Type help for the commands, or quit to stop.
talk-resumed = Carrying on with your unfinished game. Type new for another.
talk-shelved = Your unfinished game is put aside. Type resume to get it back.
talk-nothing-shelved = No other game is waiting.
talk-setup = { $game } · { $rule } · Opponent: { $opponent }
talk-best-play = Winner with best play: { $side }.
talk-how-nim = Put out lamps in one row. Type the row, then how many: 2 3, or take 3 from row 2.
talk-how-wythoff = Take from one row (2 3, or take 3 from row 2), or the same number from both (both 2).
talk-how-odds = Take 1, 2 or 3 pebbles and keep them. Type how many: 2, or take 2.
talk-holds-odd = { $side }: { $held } held, odd
talk-holds-even = { $side }: { $held } held, even
talk-prompt = Your move>
talk-prompt-side = { $side }>
talk-prompt-over = new, undo or quit>
talk-moved = { $side }: { $words }.
talk-not-understood = I did not understand “{ $line }”.
talk-no-such-row = There is no row { $row }. Rows count from 1, and the last is { $rows }.
talk-no-both = Only in Wythoff's game can you take from both rows.
talk-bad-amount =
    { $most ->
        [one] You cannot take { $take } there. Take 1.
       *[other] You cannot take { $take } there. Take 1 to { $most }.
    }
talk-hint = Hint { $step } of { $steps }: { $hint }
talk-hints-off = Hints are switched off in the settings.
talk-undone = Taken back.
talk-redone = Played again.
talk-nothing-to-undo = There is nothing to undo.
talk-nothing-to-redo = There is nothing to redo.
talk-no-moves = No move has been made yet.
talk-no-turning-point = This works after losing a game that could have been won. Type undo to take back one move.
talk-you-win = You win!
talk-side-wins = { $side } wins.
talk-token = A token drops: NIM CHAMP, without help.
talk-token-helped = A token drops: NIM CHAMP, with help from hints or undo.
talk-owns-up = The machine owns up: move { $number } ({ $words }), on { $board }, was a blunder that gave a won game away.
talk-turning-point = The game turned at move { $number } ({ $words }), on { $board }. Type back to play on from there.
talk-turning-point-side = { $side } could still have won at move { $number } ({ $words }), on { $board }. Type back to play on from there.
talk-record = Games against a machine: { $played }. Won: { $wins }. Won without help: { $unaided }.
talk-start-beaten = beaten
talk-pick-start = Type start and a number to play one of these. Whoever moves first can win them all.
talk-no-such-start = There is no start { $number }. They are 1 to { $starts }.
talk-bad-new = “{ $word }” is neither a board nor one of these: { $choices }.
talk-goodbye = Goodbye.
talk-help =
    hint      the method; again for what it shows here; again for the move
    undo      take back your last move (redo plays it again)
    back      after a loss, play on from the move where the game turned
    board     show the lamps
    moves     list the moves so far
    new       start again; add a board or choices: new 3,5,7 normal easy
    starts    list nine starts that can be won; start 4 plays the fourth
    resume    swap with the unfinished game that was put aside
    record    your wins so far
    quit      stop; the game is saved after every move
talk-help-new = Choices for new: { $choices }.

## Words that the game in the terminal understands, in lower case. The English ones always work too.

talk-word-help = help ? commands
talk-word-quit = quit exit q bye stop
talk-word-hint = hint h
talk-word-undo = undo u
talk-word-redo = redo r
talk-word-back = back
talk-word-board = board show
talk-word-moves = moves history
talk-word-new = new n again
talk-word-start = start starts
talk-word-resume = resume
talk-word-record = record
talk-word-take = take remove t
# The number that comes next is the row.
talk-word-row = row rows line from in r
talk-word-both = both b each
talk-word-all = all everything
# These are passed over.
talk-word-filler = lamp lamps light lights pebble pebbles pile the of out put off and i please
# One to ten, with a slash between forms of the same number.
talk-word-numbers = one two three four five six seven eight nine ten
