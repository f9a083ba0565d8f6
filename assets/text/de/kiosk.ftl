### German, model-translated from en/kiosk.ftl.

attract-invitation = Schlägst du die Maschine? Tippe oder drücke einen Knopf
attract-invitation-other = Schlägst du die Maschine? Tippe hier oder halte die breite Taste
attract-fair-title = New York, 1940
attract-fair-body = Auf der Weltausstellung spielte eine tonnenschwere Maschine das Spiel Nim.
attract-champion-title = 9 Siege von 10
attract-champion-body = Sie spielte etwa 100.000-mal. Unser Nachbau simuliert einen Quantencomputer.
attract-game-title = Das ist Nim
attract-game-body = Ihr zieht abwechselnd. Lösche beliebig viele Lampen aus einer Reihe.
attract-lamp-title = Quantenlampe
attract-lamp-body = Sie hat eine Chance, an zu sein, und eine Chance, aus zu sein: beides zugleich.
attract-look-title = Ein Blick darauf
attract-look-body = Der Blick macht sie zufällig hell oder dunkel. So wählt der Nachbau Züge.
exhibition-title = Schlägst du sie?
exhibition-body = Berühre den Bildschirm oder drücke eine Taste. Das alles gibt es hier:
exhibit-buttons = Berühre die Lampen oder nimm die Tasten. Halte die breite Taste gedrückt, um die eben gelöschten Lampen wieder anzuschalten.
dock-what-happened = Was war das?
card-level = Stufe: { $level }
card-game = Spiel: { $game }
card-model-translated = von einem Modell übersetzt
card-try = Mehr entdecken
card-more = Hilfe, Sprache und neues Spiel
card-more-one-language = Hilfe und neues Spiel
card-next = Und jetzt?
card-relay = Gegen die Maschine von 1940
farewell-title = Ein Gedanke für zu Hause
farewell-body = Ein Quantencomputer kann mehrere Antworten zugleich offenhalten, aber ein Blick lässt nur eine übrig.
farewell-scan = Scanne den Code und spiele zu Hause weiter.
idle-title = Ist jemand da?
idle-body =
    Die Maschine startet in { $seconds ->
        [one] einer Sekunde neu.
       *[other] { $seconds } Sekunden neu.
    }
idle-stay = Ich bin noch da

staff-attention = Personal: Problem im Protokoll und im Personalmenü.
staff-title = Personal
staff-pin = Gib die PIN ein.
staff-wait = Falsche PIN. Nächster Versuch in { $seconds } s.
staff-version = Nimatron { $version }
staff-inputs = Eingabetest
staff-inputs-help = Drücke einen Knopf oder berühre den Bildschirm. Esc geht zurück.
staff-problems = Probleme
staff-problem-count = Offene Probleme: { $count }
staff-no-problem = Alles ist wieder in Ordnung.
staff-totals = Summen
totals-date = Datum
totals-started = Begonnen
totals-finished = Beendet
totals-abandoned = Abbrüche
totals-won = Siege

totals-visits = Besuche
totals-games = Spiele
totals-labs = Versuche
totals-mean-visit = Ø Besuch
totals-by-hour = Besuche nach Tageszeit
totals-by-language = Besuche nach Sprache
totals-by-level = Spiele nach Stufe
totals-by-game = Spiele nach Art
totals-by-length = Besuche nach Dauer, in Minuten und Sekunden
totals-hour = { $hour } Uhr
totals-length = { $from } bis { $until }
totals-length-open = { $from } oder mehr
totals-no-detail = Noch wurde kein Besuch gezählt.
totals-summary =
    Besuche: { $visits }, im Mittel { $mean } lang.
    Spiele: { $games }. Siege: { $won }. Versuche: { $labs }.
totals-tab-day = Tage
totals-tab-hour = Stunden
totals-tab-language = Sprachen
totals-tab-level = Stufen
totals-tab-game = Spiele
totals-tab-length = Dauer
totals-tab-visits = Besuche
totals-tab-labs = Versuche
