
## Progress in a file

progress-save = Fortschritt speichern
progress-load = Fortschritt laden
progress-afresh = Neu anfangen
progress-summary = Gewonnene Münzen: { $tokens }. Gelöste Aufgaben im Labor: { $tasks }. Spiele: { $played }.
progress-saved = Dein Fortschritt ist gespeichert. { $summary }
progress-loaded = Dein Fortschritt ist geladen. { $summary }
progress-nothing-new = Du hast schon alles, was in dieser Datei steht.
progress-other-file = Nichts wurde geladen, denn { $file } ist keine Fortschrittsdatei. Wähle die Datei, die „Fortschritt speichern“ angelegt hat.
progress-newer = Nichts wurde geladen, denn { $file } stammt von einer neueren Version von Nimatron.
progress-damaged = Nichts wurde geladen, denn { $file } ist beschädigt. Speichere deinen Fortschritt noch einmal dort, wo du gespielt hast.
progress-failed = Dein Fortschritt ließ sich nicht ändern: { $cause }
progress-afresh-title = Neu anfangen?
progress-afresh-warning = Das löscht deine Münzen, deine Bilanz, deine gelösten Aufgaben und alle offenen Spiele. Nur eine gespeicherte Datei bringt sie zurück. Deine Einstellungen bleiben.
progress-afresh-no = Nein, Fortschritt behalten
progress-afresh-yes = Ja, alles löschen
progress-afresh-done = Dein Fortschritt ist gelöscht. Du fängst neu an.

## Unfinished games

unfinished-title = Offene Spiele
unfinished-more = Noch { $count }
unfinished-detail = Lampen: { $board } · Züge: { $moves }
unfinished-previous = Vorige
unfinished-next = Weitere
unfinished-kept = Dein offenes Spiel bleibt erhalten. Du kannst es im Menü fortsetzen.

## A wrong choice of who starts

mistake-passed = Der Fehler war, die Maschine beginnen zu lassen: Eine Gruppe hatte keinen Partner, also konnte gewinnen, wer zuerst zieht.
mistake-moved-first = Der Fehler war, zuerst zu ziehen: Jede Gruppe hatte einen Partner, also konnte gewinnen, wer als Zweites zieht.
mistake-choose-again = Neu wählen
start-heading = Die Lampen am Anfang
start-first-wins = Wer zuerst zieht, kann gewinnen
start-second-wins = Wer als Zweites zieht, kann gewinnen
talk-choose-again = Tippe wendepunkt, um neu zu wählen.

## Tokens and hints

medal-gold-kept = Du hast hier schon Gold gewonnen, und du behältst es.
medal-none-retry = Du hast im zweiten Anlauf gewonnen. Im freien Spiel zählt nur das erste Ergebnis: Gewinne ein neues Spiel, dann gibt es eine Münze.
outlook-machine-certain = Von hier aus gewinnt die Maschine, egal wie ihr zieht.
groups-lone-eights =
    Jede Reihe zerfällt in Achter, Vierer, Zweier und Einer. { $count ->
        [one] Eine Gruppe von { $size } hat keinen Partner.
       *[other] { $count } Gruppen haben keinen Partner; die größte zählt { $size }.
    }
step-ending-method = Höchstens eine Reihe hat mehr als eine Lampe, also entscheiden Paare nicht mehr. Es gewinnt, wer eine ungerade Anzahl einzelner Lampen übrig lässt und sonst nichts.
step-wrong-start = { $mistake } Mit „Zurück“ kommst du wieder zu dieser Wahl.
step-never-winnable = Gegen bestes Spiel gewinnt hier kein Zug, und auch kein früherer hätte gewonnen.
hint-move-decided = Kein Zug kann das Ergebnis noch ändern. { $words }.
