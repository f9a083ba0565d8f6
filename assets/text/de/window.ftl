### German, model-translated from en/window.ftl.

legend-your-move = Dein Zug
legend-machine-moves = Maschine zieht
legend-you-win = Du gewinnst
legend-machine-wins = Maschine gewinnt
legend-first-moves = Spieler 1
legend-second-moves = Spieler 2
legend-first-wins = Spieler 1 gewinnt
legend-second-wins = Spieler 2 gewinnt
desk-end-turn = Zug beenden
desk-play-again = Noch mal
desk-play = Spielen
desk-both = Beide
panel-wythoff = Nimm aus einer Reihe oder gleich viele aus beiden
panel-holds-odd = { $who }: { $held } · ungerade
panel-holds-even = { $who }: { $held } · gerade

guide-heading = So geht’s
guide-take-nim = Lösche eine oder mehrere Lampen einer Reihe.
guide-take-wythoff = Lösche Lampen in einer Reihe oder gleich viele in beiden.
guide-take-odds = Nimm ein, zwei oder drei Steine vom Haufen und behalte sie.
guide-end = Drücke „Zug beenden“. Dann zieht die Gegenseite.

turn-title = Du bist am Zug
turn-title-person = Am Zug: { $who }
turn-begin-nim = Wähle eine Lampe, um sie und alle rechts davon zu löschen, oder drücke den Knopf ihrer Reihe.
turn-begin-wythoff = Wähle eine Lampe oder den Knopf einer Reihe. „Beide“ oder Taste 3 nimmt aus jeder Reihe eine.
turn-begin-odds = Drücke 1, 2 oder 3, um so viele Steine zu nehmen.
turn-begin-gamepad = Wähle mit links und rechts einen Knopf und drücke ihn mit A.
turn-after = Letzter Zug ({ $who }): { $words }. { $what }
turn-finish-touch = { $words }. Bestätige mit „Zug beenden“. Doch nicht? Berühre eine dunkle Lampe.
turn-finish-desk = { $words }. Bestätige mit „Zug beenden“ oder Enter. Doch nicht? Wähle eine dunkle Lampe oder drücke die Rücktaste.
turn-finish-gamepad = { $words }. X beendet deinen Zug, B schaltet eine Lampe wieder ein.
turn-finish-exhibit = { $words }. Bestätige mit „Zug beenden“. Doch nicht? Berühre eine dunkle Lampe oder halte „Zug beenden“ gedrückt.
thinking-title = Die Maschine denkt nach
thinking-body = Sie baut und simuliert einen Quantenschaltkreis für dieses Brett.
stalled-title = Die Maschine hängt
stalled-body = Ihr Lauf ist fehlgeschlagen, sie versucht es gleich noch einmal. Du kannst auch zurücknehmen oder neu beginnen.
hint-title = Tipp { $step } von { $steps }
strip-moves = Züge

result-won = Du gewinnst!
result-lost = Die Maschine gewinnt
result-person = Sieg: { $who }
result-unhelped = Du hast die Maschine ohne Hilfe besiegt.
result-helped = Du hast die Maschine besiegt, mit Tipp oder Zugrücknahme.
result-resigned = Die Maschine fand keinen erlaubten Zug und gibt auf.
result-lost-at = Das Spiel ging in Zug { $number } verloren: „{ $played }“. Der Gewinnzug war „{ $better }“.
result-lost-from-start = Gegen bestes Spiel hätte dich kein Zug gerettet. Probiere einen anderen Start.
result-noise = Die Maschine gesteht: Rauschen ließ sie in Zug { $number } patzen.
result-chance = Die Maschine gesteht: Pech bei der Abstimmung ließ sie in Zug { $number } patzen.
token-heading = Deine Münze
token-helped = Mit Hilfe
token-unhelped = Ohne Hilfe

dock-menu = Menü
dock-new-game = Neues Spiel
dock-undo = Zurück
dock-redo = Vor
dock-hint = Tipp
dock-next = Weiter
dock-skip = Überspringen
dock-why = Warum der Zug?
dock-play-on = Neu ab Zug { $number }

menu-title = Menü
menu-continue = Weiter
menu-setup = Spiel einrichten
menu-restart = Dieses Spiel neu starten
menu-resume = Offenes Spiel bei { $board } fortsetzen
menu-tour = Führung
menu-export = Schaltkreis exportieren
menu-settings = Einstellungen
menu-keys = Tasten
menu-about = Info
menu-quit = Beenden
menu-copy-link = Link kopieren
menu-back = Zurück
menu-close = Schließen
menu-on = An
menu-off = Aus
menu-record = Spiele gegen eine Maschine: { $played }. Gewonnen: { $wins }, davon { $unhelped } ohne Hilfe. Geschaffte Starts: { $beaten } von 9.
moves-none = Es wurde noch nicht gezogen.
moves-help = Wähle einen Zug, um direkt davor weiterzuspielen. Nach dem Spiel markiert „?“ Züge, die einen Sieg verschenkt haben.
moves-earlier = Früher
moves-later = Später
keypad-erase = Löschen
keypad-done = OK

settings-volume = Lautstärke
settings-sound = Ton
settings-pace = Tempo
settings-hints = Tipps
settings-motion = Weniger Bewegung
settings-contrast = Hoher Kontrast
settings-fullscreen = Vollbild
settings-language = Sprache
settings-model-translated = Von einem Modell übersetzt.
pace-slow = Langsam
pace-normal = Normal
pace-fast = Schnell
pace-instant = Sofort

setup-board = Brett
setup-opponent = Gegner
setup-game = Spiel
setup-rule = Letzte Lampe
setup-rule-misere = Verliert (Misère)
setup-rule-normal = Gewinnt (normal)
setup-starts = Kurz bis schwer
setup-starts-key = ★ geschafft
setup-random = Zufällig
setup-classic = Klassisch 1,3,5,7
setup-fewer-rows = Reihe weg
setup-more-rows = Reihe dazu
setup-first = Erster Zug
setup-level = Stufe
setup-circuit = Schaltkreis
setup-start = Start
setup-you-win = Bei bestem Spiel gewinnst du.
setup-machine-wins = Bei bestem Spiel gewinnt die Maschine.
setup-person-wins = Sieg bei bestem Spiel: { $who }.
setup-about-relay = Die Maschine von 1940 hat keine Qubits und irrt nie. Sie zeigt ihre Methode Schritt für Schritt.
setup-about-human = Zwei Personen spielen abwechselnd an einem Gerät.
setup-about-textbook = Der Lehrbuch-Schaltkreis bekommt die guten Züge genannt und wählt mit der Grover-Suche einen aus.
setup-about-lean = Der schlanke Schaltkreis wählt genauso, mit viel weniger Gattern. So schadet ihm Rauschen weniger.
setup-about-unaided = Der Schaltkreis ohne Hilfe findet selbst einen Gewinnzug. Er spielt Nim mit bis zu vier Siebenerreihen, ohne Rauschen.
setup-clean =
    { $shots ->
        [one] { $shots } Durchlauf
       *[other] { $shots } Durchläufe
    } pro Zug, ohne Rauschen.
setup-noisy =
    Auf diesem Brett: { $shots ->
        [one] { $shots } Durchlauf
       *[other] { $shots } Durchläufe
    } pro Zug. { $noise }{ "\u00A0" }% der Zwei-Qubit-Gatter und { $readout }{ "\u00A0" }% der Messungen gehen schief, also kann sie patzen.

keys-game = Im Spiel löschen 1 bis 8 eine Lampe dieser Reihe, Enter beendet den Zug, die Rücktaste schaltet eine Lampe wieder ein. Die Leertaste überspringt den Zug der Maschine, ← → gehen ihn durch. U nimmt zurück, R wiederholt, H gibt Tipps, W erklärt, N startet neu.
keys-menus = Esc öffnet das Menü und geht zurück. Die Pfeile bewegen, Enter wählt. Tab führt zu den Knöpfen im Bild. F11 schaltet auf Vollbild.
keys-demo = In der Demo pausiert die Leertaste. ← → gehen schrittweise, in der Gatteransicht Gatter für Gatter. ↑ ↓ führen zu den Reglern. 1 bis 8 ändern das Brett.
keys-gamepad = Am Gamepad drückt A den umrandeten Knopf, B schaltet wieder ein, X beendet den Zug, Y gibt Tipps. Die Schultertasten gehen Züge zurück und vor, Start öffnet das Menü.

about-1940 = Westinghouse zeigte das Nimatron 1940 auf der New Yorker Weltausstellung. Edward Condon erdachte es; Gereld Tawney und Willard Derr bauten es aus 116 Relais und etwa einer Tonne Metall. Es soll rund 90.000 von 100.000 Spielen gewonnen haben.
about-replica = Wie das Original hat dieses vier Reihen mit je sieben Lampen, einen Knopf pro Reihe, oben einen Würfel und eine „Nim Champ“-Münze. Die Leuchtfelder folgen Ferrantis Nimrod von 1951. Form, Farben und Schrift des Gehäuses sowie die neun Starts stammen von uns.
about-quantum = Der Quantencomputer wird simuliert, Gatter für Gatter. Nim braucht keinen.
about-credits = Der Schaltkreis folgt QNim von Ritu Thombre (Qiskit Advocate Mentorship Program, 2022). Erstellt mit Bevy und egui. Schriften: Limelight, Jost und DejaVu Sans.

lectern-play = Abspielen
lectern-pause = Pause
lectern-stage-back = Schritt zurück
lectern-stage-on = Schritt vor
lectern-gate-back = Gatter zurück
lectern-gate-on = Gatter vor
lectern-chapters = Kapitel
lectern-seed = Startwert { $seed }
lectern-export = Export
lectern-leave = Zum Spiel
lectern-own-board = Dein Brett · zum Ändern Lampen wählen
lectern-last-turn = Letzter Zug der Maschine
lectern-measure = Jetzt messen
lectern-noise = Rauschen { $noise }{ "\u00A0" }%
lectern-rounds = Runden: { $rounds }
view-story = Ablauf
view-bars = Balken
view-discs = Kreise
view-formula = Formel
view-gates = Gatter
seed-title = Startwert
seed-help = Derselbe Startwert liefert dieselben Messungen.

notice-bad-font = { $file } ist keine lesbare Schrift und wird nicht verwendet.
notice-too-large = Das gespeicherte Spiel ist zu groß für ein Fenster. Es ist beiseitegelegt: Spiele es mit nimatron play --text.
notice-exported = Exportiert nach { $folder }
notice-export-failed = In { $folder } ließ sich nichts speichern: { $cause }
notice-bad-address = Aus der Adresse nicht übernommen: { $option } ({ $cause })
notice-downloaded = Der Export liegt in den Downloads.
notice-no-storage = Der Speicher dieses Browsers ist gesperrt oder voll, daher wird der Fortschritt nicht gespeichert. Das Spiel geht trotzdem weiter.
link-copied = Der Link ist kopiert.
link-copy-by-hand = Dieser Link lässt sich kopieren:
spoken-move = Zug ({ $who }): { $words }.
spoken-chosen = { $name }, gewählt
notice-run-failed = Der Durchlauf der Maschine schlug fehl: { $cause }
spoken-row =
    Reihe { $row }: { $lamps ->
        [one] { $lamps } Lampe leuchtet
       *[other] { $lamps } Lampen leuchten
    }.
spoken-holdings = Die erste Seite hat { $player }, die andere { $other }.
