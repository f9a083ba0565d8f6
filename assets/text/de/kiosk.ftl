### German, model-translated from en/kiosk.ftl.

attract-invitation = Schlägst du die Maschine? Tippe oder drücke einen Knopf
attract-invitation-other = Schlägst du die Maschine? Tippe hier oder halte die breite Taste
exhibition-title = Die Maschine spielte gegen sich
exhibition-body = Ihr Gehirn ist ein simulierter Quantencomputer, und sie ist schlagbar. Jetzt du?
exhibit-buttons = Berühre die Lampen oder nutze die Knöpfe. Hältst du „Zug beenden“, gehen die Lampen dieses Zugs wieder an. Ohne gelöschte Lampe öffnet der Knopf das Menü.
dock-what-happened = Was war das?
card-level = Stufe: { $level }
card-game = Spiel: { $game }
card-model-translated = von einem Modell übersetzt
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
