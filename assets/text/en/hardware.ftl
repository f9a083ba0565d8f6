# One turn on a real quantum computer: the circuit is exported, and a counts file comes back.

hardware-menu = Quantum computer
hardware-title = On a real quantum computer
hardware-for-machine = Export this turn's circuit and run it. Then open its counts file here, and the machine plays what was measured.
hardware-again = Export the machine's last circuit and run it. Then open its counts file here, and the machine plays that turn again.
hardware-for-person = Export this board's circuit and run it. Then open its counts file here, and it makes your move.
hardware-for-tour = Export this board's circuit and run it. Then open its counts file here, and the lamps follow what was measured.
hardware-open = Open the counts
hardware-wide = Open file
hardware-circuit = Circuit: { $name }
hardware-simulate = Simulate it
hardware-no-turn = A quantum computer's counts make a move of Nim, and no such move is on screen. Try again in a game, or in a chapter of the tour that shows a turn.
pile-imported-title = The file's shots pile up
pile-imported-body = They were measured elsewhere, and are shown in shuffled order.
pile-imported-more = The lines show what a perfect quantum computer would give.
pile-shares-title = The file's shares
pile-shares-body = It holds each outcome's share, not single shots.
pile-shares-more = The lines show what a perfect quantum computer would give.
deliver-shares-title = { $words }
deliver-shares-body = No legal move has a larger share in the file: { $observed }.
deliver-shares-more = The machine plays it.
scope-imported = Imported · { $shots } of { $all } shots
scope-imported-done = Imported · { $all ->
        [one] 1 shot
       *[other] { $all } shots
    }
scope-imported-shares = Imported · shares, not shots
tip-share = { $line } · imported { $share }

## Why a file was not played

counts-not-played = Nothing was played
counts-about = { $file }: { $reason }
counts-unreadable = It cannot be read ({ $cause }).
counts-damaged = It is damaged or cut short ({ $value }).
counts-none = It holds no counts, but “{ $value }”. Save them as JSON, or as a table of outcomes and counts.
counts-empty = It holds no shots.
counts-not-bits = The outcome “{ $value }” is not made of the bits 0 and 1.
counts-wrong-width = The outcome “{ $value }” does not fit the { $bits } bits that this circuit measures.
counts-ambiguous-keys = Is the outcome “{ $value }” a decimal number, or bits that have lost their leading zeros?
counts-ambiguous-list = Its numbers could be single shots, or a count for each outcome. Save counts together with their outcomes.
counts-ambiguous-number = The mark in { $value } could be a decimal point or separate thousands. Save plain numbers.
counts-repeated = “{ $value }” stands in it twice, so one value would be lost.
counts-unpaired = Rows and amounts were counted separately, and cannot be paired again. Save join_data().get_counts().
counts-several = It holds { $results } results. Save only the one for this circuit.
counts-too-many = It holds more than the limit of { $limit } shots or 1 MB.
counts-bad-number = The count { $value } for { $bits } is no number of shots, and the counts are not shares of a whole.
counts-no-move = No outcome in it is a legal move on { $value }. Is it from another board?
counts-other-order = Its bits seem to be in another order. Reordered, { $fit } of the counts fit this circuit; as written, { $as_read }.
counts-other-circuit = It does not fit the circuit for { $board }: noise cannot explain { $share } on { $bits }. Is it from another board?
counts-as-bits = They are bits
counts-as-decimal = They are decimal
counts-as-shots = They are shots
counts-qubit-last = All qubits, q[0] last
counts-qubit-first = All qubits, q[0] first
counts-reorder = Reorder the bits
counts-anyway = Play as written
counts-on-line = Line { $line }: { $reason }
counts-not-understood = “{ $value }” is not an outcome and its count, written like the others.
counts-two-columns = The columns “{ $one }” and “{ $other }” could both be the counts. Save only the one that was measured.
counts-wrong-total = The total is given as { $value }, but the counts add up to { $sum }.
counts-twirled = The job flipped its bits at random before it measured them. Save join_data().get_counts(), which undoes that.
counts-not-utf8 = It is not UTF-8 text. Save the file as UTF-8.
counts-is-picture = It is a picture. Save the numbers behind it as JSON or CSV.
counts-is-document = It is a workbook or a document. Save its table as CSV.
counts-is-circuit = It is a circuit. Run it, and open the counts that come back.
counts-is-archive = This ZIP holds no result. Download the job again once it has finished.
counts-is-binary = It is not text. Save the counts as JSON or CSV.
counts-rival = These counts seem to come from the circuit “{ $likely }”, but this page shows the circuit “{ $chosen }”.
counts-change-circuit = Change the circuit
