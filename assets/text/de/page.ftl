# What the web page says by itself. Each message is one plain line, with no placeholders.

page-loading = Die Lampen werden warm …
page-starting = Die Relais ziehen an …
page-again = Noch einmal versuchen
page-no-script = Nimatron braucht JavaScript.
page-no-webgl = Nimatron zeichnet mit WebGL2, das dieser Browser nicht anbietet. Schalte in seinen Einstellungen die Grafikbeschleunigung ein oder nimm einen anderen Browser.
page-too-old = Dieser Browser ist zu alt für Nimatron. Aktualisiere ihn oder nimm einen anderen.
page-no-download = Nimatron konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
page-graphics-lost = Der Browser hat die Grafik von Nimatron angehalten. Schließe andere Tabs und versuche es noch einmal.
page-crashed = Nimatron wurde unerwartet beendet. Versuche es noch einmal, um beim gespeicherten Stand weiterzumachen.
page-keys = Eine Zifferntaste löscht eine Lampe dieser Reihe, und die Eingabetaste beendet deinen Zug. Escape öffnet das Menü. Tab geht durch alle Bedienelemente und verlässt dann das Spiel.
page-description = Spiele Nim gegen die Maschine der Weltausstellung von 1940, nachgebaut mit einem simulierten Quantencomputer. Probiere dann selbst Qubits aus.
page-stalled = Der Download kommt nicht voran. Warte noch etwas oder versuche es noch einmal.
page-close = Schließen
page-done = Fertig
page-choose-file = Wähle die Datei, die du öffnen willst.
page-no-clipboard = Der Browser hat Nimatron das Kopieren nicht erlaubt.
page-download-unsure = Die Datei wurde dem Browser übergeben. Erscheint kein Download, blockiert ihn die Seite um das Spiel: Öffne Nimatron in einem eigenen Tab.
page-no-full-screen = Dieser Browser hat das Vollbild nicht erlaubt. Lege Nimatron auf einem iPhone auf den Home-Bildschirm und öffne es dort.
page-full-screen-blocked = Die Seite um das Spiel erlaubt kein Vollbild. Öffne Nimatron in einem eigenen Tab.
