# The web page, before the program runs. Each message is one plain line, with no placeholders.

page-loading = Die Lampen werden warm …
page-starting = Die Relais ziehen an …
page-again = Noch einmal versuchen
page-no-script = Nimatron braucht JavaScript.
page-no-webgl = Nimatron zeichnet mit WebGL2, das dieser Browser nicht anbietet. Schalte in seinen Einstellungen die Grafikbeschleunigung ein oder nimm einen anderen Browser.
page-too-old = Dieser Browser ist zu alt für Nimatron. Aktualisiere ihn oder nimm einen anderen.
page-no-download = Nimatron konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
page-graphics-lost = Der Browser hat die Grafik von Nimatron angehalten. Schließe andere Tabs und versuche es noch einmal.
page-crashed = Nimatron wurde unerwartet beendet. Versuche es noch einmal, um beim gespeicherten Stand weiterzumachen.
page-keys = Eine Zifferntaste löscht eine Lampe dieser Reihe, und die Eingabetaste beendet deinen Zug. Escape öffnet das Menü, in dem Pfeiltasten und Eingabetaste wählen. Umschalt mit Tab verlässt das Spiel.
