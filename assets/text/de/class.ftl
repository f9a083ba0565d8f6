class-task = Aufgabe { $number }
class-table = Tisch { $number }
class-prediction = Vorhersage
class-building = Bauen
class-own-predict = Triff eine Vorhersage
class-own-build = Bau eine Bahn
class-chance-each = { $pattern }: je { $chance }.
class-win-table = Gewinne eine Partie
class-table-won = Du hast an diesem Tisch gewonnen. Damit ist diese Frage erledigt.
class-play-better = Diese Frage zählt, sobald du eine Partie nur mit besten Zügen beendest, mit oder ohne Glück.
class-qubit-table = Spiel Qubit-Nim gut
class-machines-turn = Die Maschine ist dran
class-machine-waits = Was wird sie tun? „{ dock-next }“ zeigt ihren Zug.

class-question-of = Frage { $number } von { $count }
class-questions = Fragen
class-next-question = Nächste Frage
class-back-to-work = Zurück zu deinen Fragen
class-work-title = Erledigt: { $done } von { $count }
class-work-body = Wähl eine Frage. Du kannst jederzeit abgeben. Wenn das nicht deine Arbeit ist, drück „{ class-next-pupil }“.
class-trial-body = So sieht es die Klasse. Von dieser Probe wird nichts gespeichert.
class-hand-in = Abgeben
class-code-body = Schick diesen Code an deine Lehrkraft. Er enthält deinen Namen, deine ersten Tipps, deine Hilfen und deine Versuche. Von selbst wird nichts gesendet.
class-code-unnamed = Trag zuerst deinen Namen oder deine Nummer ein, damit deine Lehrkraft weiß, wessen Code das ist.
class-honesty = Ein beschädigter Code wird erkannt. Schummeln verhindert ein Code aber nicht.
class-add-name = Namen eintragen
class-change-name = Namen ändern
class-ask-name = Dein Name oder deine Nummer
class-copy-code = Code kopieren
class-save-code = Code speichern
class-next-pupil = Nächste Person
class-clear-body = Das löscht den Namen und alle Antworten auf diesem Computer. Ein kopierter oder gespeicherter Code bleibt gültig.
class-clear = Löschen und neu beginnen
class-end-trial = Probe beenden
class-done = erledigt

class-typing-length = Tippen oder einfügen. Das sind { $length } von { $most } Zeichen.
class-too-long = Das sind { $length } Zeichen, erlaubt sind { $most }.
class-copied = Kopiert. Jetzt lässt es sich überall einfügen.
class-copy-by-hand = Zum Kopieren:
class-no-clipboard = Die Zwischenablage lässt sich nicht nutzen: { $cause }

class-teachers = Für Lehrkräfte
class-lessons = Stunden und Arbeitsblätter
class-lessons-about = Zwei Stunden zu 45 Minuten, fertig zum Drucken
class-lessons-written = Die Seiten liegen in { $folder }.
class-set = Aufgaben stellen
class-set-about = Fragen in einen Link packen
class-results = Klasse auswerten
class-results-about = Abgegebene Codes lesen
class-private = Es gibt keine Konten, und nichts wird irgendwohin gesendet.
class-set-body = Ein Link enthält diese Fragen. Am Ende schicken Ihnen alle einen Code. Zum Verschieben oder Entfernen eine Frage drücken.
class-set-empty-body = Wählen Sie Aufgaben aus dem Labor, Tische vom Jahrmarkt und eigene Fragen. Alles kommt in einen Link.
class-set-empty = Es gibt noch keine Fragen.
class-add = Fragen hinzufügen
class-tab-tasks = Aufgaben
class-tab-tables = Tische
class-tab-own = Eigene
class-qubit-tables = Qubit-Nim
class-own-how = Bauen Sie im freien Spiel des Labors eine Bahn und drücken Sie dort „{ class-make-task }“. Daraus wird eine Vorhersage oder ein Ziel zum Nachbauen.
class-chosen = Fertig · { $count } gewählt
class-earlier = Nach vorn
class-later = Nach hinten
class-remove = Entfernen
class-remove-all = Alle Fragen entfernen
class-try = Selbst ausprobieren
class-copy-link = Link kopieren
class-show-qr = QR-Code
class-qr-title = Scannen und loslegen
class-qr-too-long = Dieser Link ist zu lang für einen QR-Code. Kopieren Sie ihn, oder kürzen Sie Ihre Texte.
class-site = Die Adresse der Website
class-site-body = Ein Link braucht die Adresse, unter der Ihre Klasse Nimatron im Web findet. Ohne sie lässt sich der Satz mit einem Befehl starten.
class-site-type = Adresse eingeben
class-site-bad = Das ist keine Webadresse. Eine sieht so aus: schule.example/nimatron.
class-copy-command = Befehl kopieren
class-too-many = Ein Satz fasst höchstens { $count } Fragen.
class-link-too-long = Der Satz wäre zu lang für einen Link. Kürzen Sie Ihre Texte, oder machen Sie zwei Sätze.
class-no-such-task = Es gibt keine Aufgabe { $given }, nur die Aufgaben 1 bis { $last }.
class-no-such-table = Es gibt keinen Tisch { $given }, nur die Tische 1 bis { $last }.
class-not-understood = „{ $given }“ bedeutet hier nichts. Vielleicht ist der Link abgeschnitten oder vertippt.
class-cut-short = Der Link scheint abgeschnitten zu sein. Bitte noch einmal anfordern.
class-too-few-lamps = Die Frage gilt einer Lampe, die diese Bahn nicht hat.
class-bad-goal = Ein Ziel braucht für jedes Muster eine Chance, und zusammen müssen sie 100 % ergeben.

class-make-task = Aufgabe erstellen
class-kind-predict = Zum Vorhersagen
class-kind-build = Zum Nachbauen
class-predict-about = Die Klasse sieht die Bahn mit verdeckten Balken und tippt die Chance, die Sie unten wählen. Die Antwort ist { $chance }.
class-build-about = Die Klasse bekommt eine leere Bahn und die Kacheln, die Sie unten wählen. Sie soll diese Chancen erreichen. { $goal }
class-a-run-gives = Ein Durchlauf gibt
class-no-tiles = Legen Sie zuerst mindestens eine Kachel auf die Bahn.
class-goal-is-met = Diese Bahn endet ganz dunkel, wie eine leere. Es gibt also nichts zu bauen.
class-out-of-reach = Keine Bahn aus den erlaubten Kacheln erreicht dieses Ziel. Erlauben Sie mehr Kacheln.
class-prompt = Ihr eigener Text
class-prompt-none = Hier drücken, um eine Zeile über die Frage zu schreiben.
class-add-to-set = Zum Satz hinzufügen
class-start-set = Neuen Satz beginnen

class-results-empty = Fügen Sie alle Codes auf einmal ein, auch zwischen anderem Text. Oder öffnen Sie den Export Ihrer Lernplattform, oder ziehen Sie ihn hierher.
class-not-kept = Die Codes werden auf diesem Computer gelesen und nicht gespeichert. { class-honesty }
class-paste = Codes einfügen
class-paste-here = Fügen Sie hier alle Codes ein. Anderer Text dazwischen schadet nicht.
class-open = Datei öffnen
class-cannot-open = { $name } lässt sich nicht lesen: { $cause }
class-none-found = Darin steht kein Abgabecode. Ein Code beginnt mit NIM1.
class-pupils =
    { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    }
class-legend = ✓ gelöst · ✗ erster Tipp falsch · ? mit Hilfe · ×2 zwei Versuche · … nicht fertig · – nicht begonnen. Verstanden heißt gelöst ohne Hilfe und ohne falschen ersten Tipp.
class-understood = Verstanden
class-share = { $part } von { $count }
class-nameless = (ohne Namen)
class-view-table = Tabelle
class-view-guesses = Erste Tipps
class-hide-names = Ohne Namen
class-save-csv = CSV speichern
class-forget = Codes löschen
class-leaf = { $title } · Seite { $number } von { $count }
class-leaf-on = Nächste Seite
class-leaf-back = Vorige Seite
class-verdict = Frage { $number } ({ $topic }). Die Balken zählen die ersten Tipps. Die wahre Chance ist { $truth }. Höchstens 10 Punkte daneben: { $right } von { $count }.
class-truth = der wahre Wert
class-about = etwa { $chance }
class-remarks = Zu prüfen: { $count }
class-show-set = Den anderen Satz zeigen
class-damaged = Zeile { $line }: Der Code { $code }… ist beschädigt und zählt nicht.
class-damaged-named = Zeile { $line }: Der Code { $code }… ist beschädigt und zählt nicht. Er scheint von { $name } zu sein.
class-newer = Zeile { $line }: Der Code { $code }… braucht ein neueres Nimatron und zählt nicht.
class-other-set = Der Code von { $name } gehört zu einem anderen Satz ({ $set }) und zählt nicht.
class-shared-name = { $name } hat mehr als eine Zeile: Das sind zwei Personen, oder eine hat neu begonnen.
class-repeats =
    { $count ->
        [one] Ein Code wiederholt eine schon gezählte Arbeit.
       *[other] { $count } Codes wiederholen schon gezählte Arbeiten.
    }
