### German, model-translated from en/kiosk.ftl.

attract-invitation = Schlägst du die Maschine? Tippe oder drücke einen Knopf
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
staff-totals = Summen
totals-date = Datum
totals-started = Begonnen
totals-finished = Beendet
totals-abandoned = Abbrüche
totals-won = Siege
