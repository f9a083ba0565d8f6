# Saving, loading and clearing progress.

## Progress in a file

progress-save = Save my progress
progress-load = Load progress
progress-afresh = Start afresh
progress-summary = Tokens won: { $tokens }. Lab tasks solved: { $tasks }. Games played: { $played }.
progress-saved = Your progress is saved. { $summary }
progress-loaded = Your progress is loaded. { $summary }
progress-nothing-new = You already have everything that is in this file.
progress-other-file = Nothing was loaded, because { $file } is not a progress file. Choose the file that Save my progress made.
progress-newer = Nothing was loaded, because { $file } comes from a newer version of Nimatron.
progress-damaged = Nothing was loaded, because { $file } is damaged. Save your progress again where you made it.
progress-failed = Your progress could not be changed: { $cause }
progress-afresh-title = Start afresh?
progress-afresh-warning = This removes your tokens, your record, your solved tasks and all your unfinished games. Only a saved file can bring them back. Your settings stay.
progress-afresh-no = No, keep my progress
progress-afresh-yes = Yes, remove it all
progress-afresh-done = Your progress is removed. You start afresh.

## Unfinished games

unfinished-title = Unfinished games
unfinished-more = { $count } more
unfinished-detail = Lamps: { $board } · Moves: { $moves }
unfinished-previous = Previous
unfinished-next = Next
unfinished-kept = Your unfinished game is kept. You can resume it from the menu.

## A wrong choice of who starts

mistake-passed = The mistake was to let the machine start: a group had no partner, so the first to move could win.
mistake-moved-first = The mistake was to move first: every group had a partner, so the second to move could win.
mistake-choose-again = Choose again
start-heading = The lamps at the start
start-first-wins = The first to move can win
start-second-wins = The second to move can win
talk-choose-again = Type back to choose again.

## Tokens and hints

medal-gold-kept = You have already won gold here, and you keep it.
medal-none-retry = You won after a Retry. In free play only the first result counts, so win a new game to earn a token.
outlook-machine-certain = The machine wins from here, whatever either of you plays.
groups-lone-eights =
    Each row splits into eights, fours, twos and ones. { $count ->
        [one] A group of { $size } has no partner.
       *[other] { $count } groups have no partner; the largest is a group of { $size }.
    }
step-ending-method = At most one row has more than one lamp, so pairs no longer decide. Whoever leaves an odd number of single lamps, and nothing else, wins.
step-wrong-start = { $mistake } Undo goes back to that choice.
step-never-winnable = No move wins here against best play, and no earlier move would have won.
hint-move-decided = No move can change the result now. { $words }.
