pavilion-pairs = Paare
pavilion-threes = Dreier
pavilion-groups = Vierer, Zweier, Einer
pavilion-last-lamp = Die letzte Lampe
pavilion-cousins = Verwandte
pavilion-champions = Champions
table-name = Tisch { $number } · { $pavilion }
opponent-at-level = { $opponent } · { $level }
opponent-unaided = Quantenmaschine ohne Hilfe
opponent-own-figures = Eigene Werte

idea-pairs = Die letzte Lampe gewinnt. Mach beide Reihen gleich lang. Was die Maschine dann aus einer nimmt, nimmst du aus der anderen.
idea-threes = Lass je zwei gleiche Reihen beiseite. Mach aus dem Rest Reihen mit 1, 2 und 3, denn die sind sicher.
idea-groups = Zerlege jede Reihe in Vierer, Zweier und Einer, die größten zuerst. Lass jeder Gruppe einen gleich großen Partner in einer anderen Reihe.
idea-last-lamp = Jetzt verliert die letzte Lampe. Bilde Paare wie bisher, bis nur noch eine Reihe mehrere Lampen hat. Lass dann eine ungerade Zahl einzelner Lampen übrig.
idea-wythoff = Hier darfst du auch aus beiden Reihen gleich viele nehmen. Hinterlasse ein sicheres Paar: 1 und 2, 3 und 5, 4 und 7, 6 und 10, 8 und 13.
idea-odds = Am Ende brauchst du eine ungerade Zahl Steine. Zähle den Haufen in Achtern. Hältst du dann ungerade, lass 0 oder 1 übrig; sonst 4 oder 5.
idea-champions = Lange Reihen haben auch Achtergruppen. Die Methode bleibt: Lass jeder Gruppe einen Partner, und achte darauf, was die letzte Lampe bedeutet.
idea-choose = Du wählst, wer beginnt. Hat eine Gruppe keinen Partner, zieh zuerst. Haben alle einen, lass die Maschine beginnen.

medal-gold = Gold
medal-silver = Silber
medal-gold-reason = Deine Münze ist aus Gold: Du hast ohne Hilfe gewonnen.
medal-silver-helped = Deine Münze ist aus Silber, weil du einen Tipp genutzt oder einen Zug zurückgenommen hast. Ohne beides gibt es Gold.
medal-silver-retry = Deine Münze ist aus Silber, weil du erst im zweiten Anlauf gewonnen hast. Ein Sieg von Anfang an bringt Gold.
case-count = Münzen: { $won } von 30. Gold: { $gold }.

outlook-you = Von hier aus kannst du gewinnen.
outlook-machine = Von hier gewinnt die Maschine, wenn sie keinen Fehler macht.
outlook-person = Von hier aus kann { $who } gewinnen.
step-who-wins = { $outlook } { $picture }
groups-all-paired = Jede Gruppe hat einen Partner, und jeder Zug trennt ein Paar.
groups-lone-lamps =
    { $lamps ->
        [one] Eine Lampe hat keinen Partner in einer anderen Reihe.
       *[other] { $lamps } Lampen haben keinen Partner in einer anderen Reihe.
    }
groups-lone =
    Jede Reihe zerfällt in Vierer, Zweier und Einer. { $count ->
        [one] Eine Gruppe von { $size } hat keinen Partner.
       *[other] { $count } Gruppen haben keinen Partner; die größte zählt { $size }.
    }
step-row = Nimm aus Reihe { $row }. Kürze sie, bis nichts mehr ohne Partner ist.
step-row-because = Nimm aus Reihe { $row }. { $reason }
step-no-row = Gegen bestes Spiel gewinnt hier kein Zug. Ein früherer Zug hat den Sieg verschenkt.
step-pass = Wer hier beginnt, verliert. Lass die Maschine beginnen.

review-good = Gut
review-blunder = Patzer
review-hopeless = Aussichtslos
review-better = Besser: { $better }
why-move = { $words }. { $reason }
why-groups = So hat jede Gruppe einen Partner, und jede Antwort muss ein Paar trennen.
why-singles = So bleiben ungerade viele einzelne Lampen, und die Gegenseite muss die letzte nehmen.
why-pair = So bleibt das sichere Paar { $board }, von dem kein Zug zu einem anderen führt.
why-spare = Das macht { $held } auf der Hand und { $spare } übrig nach den Achtern: ein Gewinnmuster.
why-wins = Das gewinnt das Spiel.
why-blunder = Das hat den Sieg verschenkt. Der Gewinnzug war: { $better }.
why-hopeless-groups = Jede Gruppe hatte schon einen Partner, also gab es keinen Gewinnzug.
why-hopeless = Dort gab es keinen Gewinnzug.

talk-may-pass = Tippe passe, damit die Maschine beginnt.
talk-cannot-pass = Hier kannst du nicht passen. Nur an den letzten Tischen wählst du vor dem ersten Zug, wer beginnt.
talk-slip = Dieser Zug hat den Sieg verschenkt. Tippe zurück, um ihn zurückzunehmen.
talk-next-table = Tippe weiter für den nächsten Tisch: { $table }.
talk-pick-table = Tippe tisch und eine Nummer, um an einem davon zu spielen.
talk-no-such-table = Es gibt keinen Tisch { $number }. Sie gehen von 1 bis 30.
talk-groups-key = Eine Gruppe in ( ) hat einen Partner. Eine in [ ] hat keinen.
talk-help-fair =
    tische      die dreißig Tische des Jahrmarkts; tisch 7 spielt den siebten
    weiter      spielt den nächsten Tisch
    passe       lässt die Maschine beginnen, wo ein Tisch es anbietet
talk-word-table = tisch tische
talk-word-next = weiter
talk-word-pass = passe passen
talk-fair-invitation = Neu bei Nim? Tippe weiter und lerne es auf dem Jahrmarkt, Tisch für Tisch.

fair-name = Der Jahrmarkt
fair-about = 40 Tische und Rätsel
fair-about-lab = Quantentricks zum Selbermachen
fair-about-tour = Sieh, wie die Maschine denkt
fair-free-play = Freies Spiel
fair-about-free-play = Nim nach Wahl
desk-next-table = Nächster Tisch
desk-next-puzzle = Weiter
desk-go-on = Weiter
desk-pass = Maschine zuerst
dock-why-quantum = Der Quantenteil

groups-tag-lone = ohne Partner
groups-tag-long = die lange Reihe
groups-heading = Gruppen und ihre Partner
groups-missed = Der Zug, der gewonnen hätte
groups-before = Vor dem Zug
prospect-you = Du kannst gewinnen
prospect-machine = Die Maschine kann gewinnen
prospect-person = { $who } kann gewinnen
outlook-mover-wins = wer am Zug ist, kann gewinnen
outlook-mover-loses = wer zuletzt zog, kann gewinnen
example-heading = Ein Beispiel auf einem anderen Brett
example-unequal = Eine Reihe ist länger
example-equal = Mach sie gleich lang
example-threes-before = Diese Reihen haben 1, 2 und 4 Lampen
example-threes-after = Lass 1, 2 und 3 übrig
example-lone = Eine Gruppe hat keinen Partner
example-paired = Jetzt hat jede Gruppe einen Partner
example-long-row = Nur eine Reihe ist lang
example-singles = Lass eine ungerade Zahl einzelner Lampen

slip-title = Das verschenkt den Sieg
slip-body = { $words }. { $outlook } Nimm den Zug zurück, oder spiel weiter.
slip-reminder = Dein letzter Zug hat den Sieg verschenkt. Du kannst ihn noch zurücknehmen.
slip-take-back = Zurücknehmen
settings-slips = Patzer anzeigen
settings-slips-fair = An leichten Tischen
settings-slips-always = Immer

review-title = Rückblick
review-mover = { $number }. { $who }
review-play-on = Von hier weiterspielen
review-later = Wähle einen Zug, um dort weiterzuspielen. Nach der Partie siehst du hier, welche Züge gut waren.
score-line = Spieler 1   { $first } : { $second }   Spieler 2
result-two-turned = { $winner } gewann, weil { $loser } bei Zug { $number } mit „{ $played }“ danebenlag. Der Gewinnzug war „{ $better }“.
result-two-clean = { $winner } konnte von Anfang an gewinnen und machte keinen Fehler.
setup-own = Eigenes Brett
setup-starts-help = Neun Bretter, von kurz bis schwer. ★ zeigt, wo du schon eine Maschine besiegt hast.

puzzle-name = Ein Zug gewinnt
puzzle-daily = Die Fünf des Tages
puzzle-streak-name = Serie
puzzle-best = Beste Serie: { $best }
puzzle-days = Gelöste Tage: { $days }
puzzle-days-done = ✓ heute · Tage: { $days }
puzzle-streak-tally = Serie: { $solved } · Rekord: { $best }
puzzle-daily-tally = Die Fünf des Tages · { $solved } von 5
puzzle-task = Genau ein Zug gewinnt hier. Mach ihn, und beende den Zug.
puzzle-right = Das gewinnt!
puzzle-wrong = Der war es nicht
puzzle-missed-streak = Der Gewinnzug ist umrandet: { $words }. Deine Serie beginnt von vorn.
puzzle-missed-daily = Der Gewinnzug ist umrandet: { $words }. Dieses Rätsel kommt noch einmal.
puzzle-day-title = Alle fünf gelöst!
puzzle-day-body = Morgen kommen fünf neue. Probiere bis dahin, wie lang deine Serie wird.

keytable-pad = Gamepad
keytable-menus-tab = Menüs
keytable-game =
    Lampe einer Reihe löschen | 1 – 8 | ← →, A
    Lampe wieder einschalten | Rücktaste | B
    Zug beenden, weiter | Enter | X
    Maschinenzug überspringen | Leertaste | A
    Ihn schrittweise ansehen | ← → | ← →
    Zug zurücknehmen | U, Strg+Z | LB
    Zug wiederholen | R, Strg+Y | RB
    Tipp; am Ende Rückblick | H | Y
    Warum der Zug? | W | Select
    Neu starten | N | –
keytable-menus =
    Menü öffnen, zurück | Esc | Start
    Bewegen | ← ↑ ↓ → | ← ↑ ↓ →
    Wählen | Enter | A
    Zu den Knöpfen im Bild | Tab | –
    Vollbild | F11, Alt+Enter | –
    Beenden | Strg+Q | –
keytable-tour =
    Abspielen, Pause | Leertaste | A
    Schrittweise | ← →, Bild ↑ ↓ | ← →
    Zu den Reglern | ↑ ↓ | ↑ ↓
    Brett ändern | 1 – 8 | –
    Vor der Klasse zeigen | F5 | –
    Bild ausblenden | B | –
