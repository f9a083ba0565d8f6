### German, model-translated from en/terminal.ftl.

cli-position = { $board } · { $game } · { $rule }
cli-holding = Die Seite am Zug hat { $held }.
cli-run =
    Schaltkreis: { $circuit } · { $qubits } Qubits · { $shots ->
        [one] { $shots } Durchlauf
       *[other] { $shots } Durchläufe
    }
cli-run-noise = { $run } · Rauschen { $noise } · Lesefehler { $readout }
cli-run-shares = Schaltkreis: { $circuit } · { $qubits } Qubits · nur Anteile
cli-measuring = Messung läuft

cli-column-outcome = Ergebnis
cli-column-bits = Bits
cli-column-shots = Anzahl
cli-column-share = Anteil
cli-column-predicted = erwartet
cli-verdict-winning = Gewinnzug
cli-verdict-fallback = erlaubt
cli-verdict-blunder = Patzer
cli-verdict-misfire = Niete
cli-played-mark = gespielt
cli-more-outcomes = { $count } weitere
cli-shares = Von allen Durchläufen: { $shares }.
cli-shares-only = Insgesamt: { $shares }.
cli-misfire-meaning = Eine Niete ist kein erlaubter Zug.
cli-blunder-meaning = Ein Patzer verschenkt ein gewonnenes Spiel.
cli-top-misfired = Eine Niete liegt vorn, also wird das häufigste erlaubte Ergebnis gespielt.
cli-batches = Zuerst war kein Durchlauf ein erlaubter Zug; dies ist Serie { $batches }.
cli-search-empty = Die Suche hat nichts gefunden, denn hier gewinnt kein Zug. Dieser Zug ist zufällig.
cli-resigns = Kein Durchlauf ergab einen erlaubten Zug. Die Maschine gibt auf.
cli-plays = Die Maschine spielt: { $words }. Es bleibt { $board }.

cli-odd-mark = ungerade
cli-columns-odd =
    { $count ->
        [one] Ungerade Spalte: { $columns }.
       *[other] Ungerade Spalten: { $columns }.
    }
cli-columns-even = Jede Spalte ist gerade.
cli-misere-ending = Dies ist das Misère-Endspiel, in dem nicht die Spalten entscheiden: Eine ungerade Anzahl einzelner Lampen ist sicher.
cli-safe = Sicher: Wer diese Stellung hinterlassen hat, gewinnt bei bestem Spiel.
cli-unsafe = Unsicher: Die Seite am Zug gewinnt bei bestem Spiel.
cli-winning-moves =
    { $count ->
        [one] Der Gewinnzug:
       *[other] Die { $count } Gewinnzüge:
    }
cli-winning-move = { $words }, es bleibt { $board }

cli-stats-date = Datum
cli-stats-started = begonnen
cli-stats-finished = beendet
cli-stats-abandoned = abgebrochen
cli-stats-won = gewonnen
cli-stats-mean-finished = Ø beendet
cli-stats-mean-abandoned = Ø abgebrochen
cli-stats-total = gesamt
cli-stats-none = Das Exponat hat in { $folder } keine Spiele verzeichnet

cli-model-translated = von einem Modell übersetzt
cli-languages-folder = Eigene Sprachdateien gehören nach { $folder }

talk-welcome = NIMATRON · Tippe hilfe für die Befehle oder ende zum Aufhören.
talk-resumed = Dein angefangenes Spiel geht weiter. Tippe neu für ein anderes.
talk-shelved = Dein angefangenes Spiel ist beiseitegelegt. Tippe fortsetzen, um es zurückzuholen.
talk-nothing-shelved = Es wartet kein anderes Spiel.
talk-setup = { $game } · { $rule } · Gegner: { $opponent }
talk-best-play = Sieger bei bestem Spiel: { $side }.
talk-how-nim = Lösche Lampen in einer Reihe. Tippe die Reihe, dann die Anzahl: 2 3 oder nimm 3 aus Reihe 2.
talk-how-wythoff = Nimm aus einer Reihe (2 3 oder nimm 3 aus Reihe 2) oder aus beiden gleich viele (beide 2).
talk-how-odds = Nimm 1, 2 oder 3 Steine und behalte sie. Tippe die Anzahl: 2 oder nimm 2.
talk-holds-odd = { $side }: { $held } auf der Hand, ungerade
talk-holds-even = { $side }: { $held } auf der Hand, gerade
talk-prompt = Dein Zug>
talk-prompt-side = { $side }>
talk-prompt-over = neu, zurück oder ende>
talk-moved = { $side }: { $words }.
talk-not-understood = „{ $line }“ habe ich nicht verstanden.
talk-no-such-row = Es gibt keine Reihe { $row }. Gezählt wird ab 1, die letzte ist { $rows }.
talk-no-both = Nur in Wythoffs Spiel darfst du aus beiden Reihen nehmen.
talk-bad-amount =
    { $most ->
        [one] Dort kannst du nicht { $take } nehmen. Nimm 1.
       *[other] Dort kannst du nicht { $take } nehmen. Nimm 1 bis { $most }.
    }
talk-hint = Tipp { $step } von { $steps }: { $hint }
talk-hints-off = Tipps sind in den Einstellungen ausgeschaltet.
talk-undone = Zurückgenommen.
talk-redone = Erneut gespielt.
talk-nothing-to-undo = Es gibt nichts zurückzunehmen.
talk-nothing-to-redo = Es gibt nichts zu wiederholen.
talk-no-moves = Es wurde noch kein Zug gemacht.
talk-no-turning-point = Das geht nach einem verlorenen Spiel, das zu gewinnen war. Tippe zurück, um einen Zug zurückzunehmen.
talk-you-win = Du gewinnst!
talk-side-wins = { $side } gewinnt.
talk-token = Eine Münze fällt: NIM CHAMP, ohne Hilfe.
talk-token-helped = Eine Münze fällt: NIM CHAMP, mit Tipps oder zurückgenommenen Zügen.
talk-owns-up = Die Maschine gesteht: Zug { $number } ({ $words }) bei { $board } war ein Patzer, der ein gewonnenes Spiel verschenkt hat.
talk-turning-point = Das Spiel kippte in Zug { $number } ({ $words }) bei { $board }. Tippe wendepunkt, um von dort weiterzuspielen.
talk-turning-point-side = { $side } hätte bei Zug { $number } ({ $words }) auf { $board } noch gewinnen können. Mit wendepunkt geht es dort weiter.
talk-record = Spiele gegen eine Maschine: { $played }. Gewonnen: { $wins }. Ohne Hilfe gewonnen: { $unaided }.
talk-start-beaten = geschafft
talk-pick-start = Tippe start und eine Nummer, um eine davon zu spielen. Wer beginnt, kann alle gewinnen.
talk-no-such-start = Es gibt keinen Start { $number }. Sie gehen von 1 bis { $starts }.
talk-bad-new = „{ $word }“ ist weder ein Brett noch eine dieser Angaben: { $choices }.
talk-goodbye = Auf Wiedersehen.
talk-help =
    tipp        die Methode; dann, was sie hier zeigt; dann der Zug
    zurück      nimmt deinen letzten Zug zurück (wiederholen spielt ihn erneut)
    wendepunkt  spielt nach einer Niederlage dort weiter, wo das Spiel kippte
    brett       zeigt die Lampen
    züge        listet die bisherigen Züge auf
    neu         beginnt von vorn, auch mit Brett oder Angaben: neu 3,5,7 normal easy
    starts      neun Stellungen, die zu gewinnen sind; start 4 spielt die vierte
    fortsetzen  wechselt zum beiseitegelegten Spiel
    bilanz      deine bisherigen Siege
    ende        hört auf; das Spiel wird nach jedem Zug gespeichert
talk-help-new = Angaben für neu: { $choices }.

talk-word-help = hilfe
talk-word-quit = ende beenden
talk-word-hint = tipp
talk-word-undo = zurück zurueck
talk-word-redo = wiederholen
talk-word-back = wendepunkt
talk-word-board = brett
talk-word-moves = züge zuege
talk-word-new = neu
talk-word-start = start starts
talk-word-resume = fortsetzen
talk-word-record = bilanz
talk-word-take = nimm nehme nehmen lösche loesche
talk-word-row = reihe reihen zeile aus von in
talk-word-both = beide beiden jeder
talk-word-all = alle alles
talk-word-filler = lampe lampen stein steine haufen der die dem vom und ich bitte weg
talk-word-numbers = eins/eine/einen zwei drei vier fünf/fuenf sechs sieben acht neun zehn
