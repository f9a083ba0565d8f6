### German, model-translated from en/lab.ftl.

lab-name = Das Labor
lab-lamp = Lampe { $number }
lab-qubit = Qubit { $number }
lab-dark = dunkel
lab-lit = hell
lab-lamp-chance = { $chance } Chance
lab-seen-dark = dunkel gesehen
lab-seen-lit = hell gesehen
lab-seen-either = zu { $chance } hell gesehen
lab-unknown = ?
lab-coin = Eine Münze
lab-heads = Kopf
lab-tails = Zahl
lab-coin-chance = { $chance } Kopf
lab-coins = Münzkopien
lab-coins-chance = { $chance } gleich
lab-coins-differ = Münzen ungleich
lab-coins-agree = Münzen gleich
lab-row = Reihe { $row }
lab-track-empty = Zieh eine Kachel hierher, oder tippe erst die Kachel an, dann den Platz
lab-track-more = +{ $count }
lab-cursor = Die türkise Linie ist der Zeiger: Die Balken zeigen diesen Moment.
lab-cursor-short = Zieh die türkise Linie, um zurückzugehen.

lab-scope = Amplituden · die Chance ist die Höhe im Quadrat
lab-scope-colors = Türkis kommt von dunkel, Violett von hell · Chance = Höhe²
lab-scope-colors-of = Türkis: von Lampe { $number } dunkel · Violett: von Lampe { $number } hell
lab-scope-simulated = Nur ein Simulator zeigt sie
lab-scope-hands = Amplituden · oben ist plus, unten minus, seitwärts eine Vierteldrehung
lab-covered-guess = Die Balken bleiben verdeckt, bis du getippt hast
lab-covered-sealed = Die Balken sind verdeckt, denn sie würden das Geheimnis verraten. Ein echtes Gerät zeigt seine Balken nie.
lab-covered-rest = Der Rest bleibt verdeckt, bis du getippt hast
lab-covered-sheets = Die 64 Spickzettel bleiben verdeckt, bis du getippt hast
lab-found = Das geheime Muster war { $secret }, und dein Durchlauf ergab { $pattern }.
lab-replay-next = Ein echtes Schloss verriete das nie. Der Simulator kann es und zeigt gleich die Balken.
lab-from = von { $pattern }
lab-cancel = ausgelöscht
lab-add-up = sie addieren sich
lab-sum = = Summe
lab-turned = umgepolt
lab-start = Am Anfang
lab-before = Vor { $tile }
lab-after = Nach { $tile }
lab-after-on = Nach { $tile } auf Lampe { $number }
lab-after-on-qubit = Nach { $tile } auf Qubit { $number }
lab-before-look = Vor dem Blick
lab-measured = Gemessen
lab-measured-from = Gemessen · gestrichelt: vor dem Blick
lab-average = Mittelwert { $value }
lab-scope-distances = Orange Pfeile: Abstand jedes Balkens vom Mittelwert
lab-card-title = Die Balken
lab-card-bars = Dunkel hat einen Balken, hell auch. Seine Höhe heißt Amplitude. Ihr Quadrat ist die Chance für dieses Ergebnis.
lab-card-lamps = Lampe 1 ist die linke Ziffer. Die Chance eines Musters ist seine Höhe im Quadrat. Für eine Lampe addiere die Chancen der Muster, in denen sie hell ist.
lab-branch-dark = { $chance } der Läufe: Lampe { $number } dunkel gesehen
lab-branch-lit = { $chance } der Läufe: Lampe { $number } hell gesehen
lab-this-run-dark = In diesem Lauf: Lampe { $number } dunkel gesehen
lab-this-run-lit = In diesem Lauf: Lampe { $number } hell gesehen
lab-chance = Chance { $chance }
lab-branches = Die 2 wahrscheinlichsten von { $count } Ausgängen der Blicke
lab-tally = { $runs } neue Durchläufe
lab-plus = +{ $value }
lab-minus = −{ $value }

lab-tile-flip = Kippen
lab-rule-flip = Tauscht dunkel und hell: Ihre Balken wechseln den Platz.
lab-tile-spread = Verteilen
lab-rule-spread = Teilt jeden Balken in ein Stück auf dunkel und eins auf hell, je 0,71-mal so hoch. Das Stück von hell nach hell klappt um. Stücke auf einem Muster addieren sich.
lab-spread-dark = Dunkle Lampe
lab-spread-lit = Helle Lampe
lab-tile-sign = Minus
lab-rule-sign = Klappt den Balken um, wo die Lampe hell ist: Aus Plus wird Minus, aus Minus Plus. Keine Chance ändert sich.
lab-tile-quarter = Viertel-Drehung
lab-rule-quarter = Dreht den Balken um ein Viertel, wo die Lampe hell ist. Zwei ergeben ein Minus.
lab-tile-link = Koppeln
lab-rule-link = Wo die eigene Lampe hell ist, kippt es die Lampe mit dem ⊕. Der Balken zieht zum neuen Muster.
lab-tile-look = Nachsehen
lab-rule-look = Misst die Lampe. Sie ist dann einfach dunkel oder hell. Balken mit dem anderen Ergebnis sind weg, der Rest wächst.
lab-tile-mark = Markieren
lab-rule-mark = Klappt den Balken um, den du wählst. Keine Chance ändert sich.
lab-tile-sealed = Geheime Marke
lab-rule-sealed = Klappt den Balken jedes geheimen Musters um, ohne zu verraten, welchen. Keine Chance ändert sich.
lab-tile-amplify = Verstärken
lab-rule-amplify = Spiegelt jeden Balken am Mittelwert. Ein Balken darunter landet genauso weit darüber, und umgekehrt.

lab-run-once = Ein Durchlauf
lab-run = Start
lab-run-many = { $runs }-mal
lab-run-again = Noch einmal
lab-look-again = Wieder nachsehen
lab-prepare = Neu vorbereiten
lab-reveal = Aufdecken
lab-replay = Balken zeigen
lab-restart = Aufgabe neu beginnen
lab-tasks = Aufgaben
lab-hint = Hilfe
lab-next-task = Nächste Aufgabe
lab-clear = Leeren
lab-lamps = Lampen: { $count }
lab-lamps-title = Wie viele Lampen?
lab-lamps-in-use = Für weniger Lampen nimm zuerst die Kacheln weg, die sie brauchen.
lab-export = Exportieren
lab-retry = Neuer Versuch
lab-play-on = Weiterspielen
lab-remove = Diese Kachel entfernen
lab-step-back = Eine Kachel zurück
lab-step-on = Eine Kachel vor
lab-place = Platz { $column }, Lampe { $number }
lab-spoken-tile = Kachel { $column }: { $name }, { $written }
lab-spoken-chance = { $pattern }: { $chance }.
lab-spoken-track = Die Bahn. Kacheln: { $count }
lab-spoken-mark = Den Balken { $pattern } markieren
lab-keys =
    Kachel, dann Lampe wählen | 1 – 8 | ↓, dann A
    Zeiger oder Tipp bewegen | ← → | ← →
    Kachel entfernen | Rücktaste | B
    Ein Durchlauf | Enter | X
    Neu vorbereiten | W | Select
    Hilfe | H | Y
    Zurück, vor | U, R | LB, RB
    Nächste Aufgabe | N |

lab-pick-place = Wähle jetzt einen Platz auf der Bahn.
lab-pick-bar = Wähle jetzt den Balken, der markiert wird.
lab-pick-partner = Wähle jetzt die Lampe, die gekippt wird.
lab-collapsed = Ein Blick, ein Ergebnis: { $pattern }. Nur dieser Balken bleibt.
lab-looked-again = Blick { $looks }: wieder { $pattern }. Nur Neu vorbereiten fängt von vorn an.
lab-refusal-collapsed = Eine Messung lässt sich nicht zurücknehmen. Bereite erst neu vor.
lab-refusal-full = Die Bahn ist voll: Sie fasst { $count } Kacheln.
lab-refusal-fixed = Diese Kachel gehört zur Aufgabe und bleibt.
lab-refusal-guess = Zieh zuerst deinen Tipp auf die Skala.
lab-refusal-secret = Ein Export würde die Antwort verraten. Er geht, sobald die Balken offen sind.
lab-refusal-cabinet = Hier löscht nur eine Messung Lampen. Starte deine Bahn.
lab-short = Der Durchlauf ist fertig, das Ziel aber noch nicht erreicht.
lab-short-find = Noch nicht: Diese Bahn trifft zu { $chance }. Die nächste bekommt ein neues Geheimnis.
lab-short-marks = Diese Bahn fragt die geheime Marke mehr als einmal. Einmal reicht.

lab-ask-lit = Lampe { $number } endet hell
lab-ask-heads = Die Münze zeigt Kopf
lab-ask-sealed = Es kommt das Geheimnis
lab-ask-pattern = Es kommt das Muster { $pattern }
lab-ask-agree = Lampen sind gleich
lab-ask-coins-agree = Münzen sind gleich
lab-ask-best-sheet = Der beste Zettel gewinnt
lab-never = nie
lab-half = jedes zweite Mal
lab-always = immer
lab-guess-none = zieh deinen Tipp
lab-guess = dein Tipp: { $chance }
lab-answer = Ergebnis: { $chance }
lab-watch = Sieh den Balken zu, Kachel für Kachel.

lab-heading = Aufgabe { $number } von { $count }
lab-heading-step = { $heading } · Schritt { $step } von { $steps }
lab-heading-solved = Aufgabe { $number } · gelöst
lab-heading-half = Aufgabe { $number } · Schritt geschafft
lab-heading-right = Aufgabe { $number } · richtig getippt
lab-heading-surprise = Aufgabe { $number } · anders als getippt, und zwar darum
lab-heading-hint = Aufgabe { $number } · Hilfe
lab-named-solved = { $heading } · gelöst
lab-named-half = { $heading } · Schritt geschafft
lab-named-right = { $heading } · richtig getippt
lab-named-surprise = { $heading } · anders als getippt
lab-named-hint = { $heading } · Hilfe
lab-map-title = Die Aufgaben
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Freies Spiel
lab-free-body = Alle Kacheln gehören dir. Tippe eine auf der Bahn an, um sie wieder zu sehen, oder zieh sie weg. Ihr kleiner Buchstabe ist der Name dieses Gatters in der Physik. Exportieren schreibt die Bahn für einen echten Quantencomputer.
lab-free-enter = Freies Spiel im Labor
lab-task-1-title = Mach die Lampe hell
lab-task-1-goal = Diese Lampe ist ein Qubit: Hell ist 1, dunkel ist 0, und sie beginnt immer dunkel. Leg eine Kachel auf die Bahn, sodass sie am Ende hell ist.
lab-task-1-hint = Zieh Kippen vom Pult auf die Bahn. Oder tippe die Kachel an und dann den leuchtenden Platz.
lab-task-1-done = Kippen hat den ganzen Balken von dunkel nach hell geschoben. Ein Balken der Höhe 1 ist Gewissheit. Ein echtes Qubit ist keine Glühbirne: Es kann ein Atom sein oder ein Photon, ein Lichtteilchen.
lab-task-2-title = So fair wie eine Münze
lab-task-2-goal = Eine geworfene Münze zeigt jedes zweite Mal Kopf. Gib der Lampe dieselben Chancen: in der Hälfte aller Durchläufe hell, sonst dunkel.
lab-task-2-hint = Kippen verschiebt den einen Balken nur. Du brauchst eine Kachel, die zwei daraus macht.
lab-task-2-done = Zwei Balken zugleich: Das ist eine Überlagerung. Die Chance ist die Höhe im Quadrat, und 0,71 × 0,71 = 0,5, also 50 %. Starte nun einen Durchlauf und sieh, was ein Blick bewirkt.
lab-task-3-title = Zweimal hintereinander
lab-task-3-goal = Wir verteilen die Lampe zweimal und werfen die Münze zweimal. Wie oft endet sie hell, wie oft mit Kopf? Zieh deine zwei Tipps. Ein falscher kostet nichts.
lab-task-3-hint = Das erste Verteilen ergibt zwei Balken. Das zweite teilt jeden in zwei Stücke, 0,71-mal so hoch. Eines der vier Stücke klappt um.
lab-task-3-done = Immer dunkel! Auf dunkel ergeben +0,5 und +0,5 zusammen 1. Auf hell löschen sich +0,5 und −0,5 aus: Das ist Interferenz. Jede 0,5 ist eine Höhe, keine Chance wie in Aufgabe 2. Die Chancen einer Münze löschen sich nie aus.
lab-task-4-title = Hell, ohne Kippen
lab-task-4-goal = Mit zweimal Verteilen löschten sich die Stücke auf hell aus. Lass jetzt die auf dunkel verschwinden, damit die Lampe sicher hell endet.
lab-task-4-hint = Klapp den hellen Balken zwischen zweimal Verteilen um. Dann zeigen seine beiden Stücke andersherum.
lab-task-4-done = Minus hat keine Chance verändert und doch alles entschieden: Jetzt löschen sich die Stücke auf dunkel aus und addieren sich auf hell. Ein Balken ist mehr als eine Chance. Er hat ein Vorzeichen.
lab-task-5-title = Ein Blick dazwischen
lab-task-5-goal = Zweimal Verteilen allein endet immer dunkel. Diesmal sehen wir dazwischen nach. Wie oft ist die Lampe am Ende hell?
lab-task-5-hint = Nach dem Blick bleibt nur ein Balken. Was macht Verteilen aus einem einzigen Balken?
lab-task-5-done = Jedes zweite Mal hell, ohne den Blick nie. Der Blick lässt einen Balken übrig, und der verteilt sich auf 50 %. Ein Blick auf eine geworfene Münze würde nichts ändern. Der Blick auf die Lampe hat das Ergebnis geändert.
lab-task-6-title = Vier Muster zugleich
lab-task-6-goal = Zwei Lampen können vier Muster zeigen, jedes mit eigenem Balken. Ein Muster hat eine Ziffer je Lampe. 10 heißt also nicht zehn, sondern: Lampe 1 hell, Lampe 2 dunkel. Gib allen vier Mustern dieselbe Chance.
lab-task-6-hint = Die Bahn hat eine Linie je Lampe. Eine Kachel wirkt nur auf die Lampe ihrer Linie.
lab-task-6-done = Verteilen ändert nur die eigene Lampe: Jedes Stück lässt die andere, wie sie war. Alle vier landen auf verschiedenen Mustern, keins löscht sich aus. Lampe 1 ist in 10 und 11 hell, ihre Chance ist 25 % + 25 %.
lab-task-7-title = Zwillinge
lab-task-7-goal = Mach die Lampen zu Zwillingen: jedes zweite Mal beide dunkel, sonst beide hell, und nie verschieden.
lab-task-7-hint = Verteile nur Lampe 1. Leg dann Koppeln auf Lampe 1, damit Lampe 2 ihr folgt.
lab-task-7-done = Koppeln hat einen Balken verschoben, nur 00 und 11 haben noch einen. Jede Lampe kann noch dunkel oder hell enden, aber beide immer gleich. Bis hierher täten eine geworfene Münze und ihre genaue Kopie dasselbe.
lab-task-7b-goal = Wir haben Lampe 1 angesehen: Schau, was sie zeigt. Niemand hat Lampe 2 angesehen. Wie wahrscheinlich ist Lampe 2 jetzt hell?
lab-task-7b-hint = Es gab zwei Balken, 00 und 11. Welcher passt zu dem, was Lampe 1 zeigt?
lab-task-7b-done = Der Blick hat den Balken entfernt, der nicht passte, also gleicht Lampe 2 ihrem Zwilling. Das überrascht noch nicht: Wer eine Münze sieht, kennt auch ihre Kopie. Der nächste Schritt zeigt den Unterschied.
lab-task-7c-goal = Hier sind neue Zwillinge, daneben eine geworfene Münze und ihre genaue Kopie. Jetzt verteilen wir beide Zwillinge und werfen beide Münzen neu. Wie oft sind die Lampen noch gleich? Und die Münzen?
lab-task-7c-hint = Verteile zuerst Lampe 1. Das gibt vier Balken, und der auf 11 zeigt nach unten. Verteile dann Lampe 2: Welche Stücke treffen sich, und welche löschen sich aus?
lab-task-7c-done = Die Zwillinge bleiben immer gleich, denn die Stücke auf 01 und 10 löschen sich aus. Die neu geworfenen Münzen sind es nur jedes zweite Mal. Zwillinge sind mehr als Kopien: Sie sind verschränkt. Hilft den Münzen ein Trick? Das klären Aufgabe 14 und 15.
lab-task-8-title = Niemand sieht nach
lab-task-8-goal = Lampe 1 wird wieder zweimal verteilt, und niemand sieht nach. Doch dazwischen macht Koppeln Lampe 2 zu ihrem Zwilling. Wie oft ist Lampe 1 am Ende hell?
lab-task-8-hint = Beginne mit den Balken der Zwillinge, 00 und 11. Verteilen ändert nur die linke Ziffer. Landen zwei Stücke auf demselben Muster?
lab-task-8-done = Jedes zweite Mal: 25 % + 25 %. In Aufgabe 3 trafen sich zwei Stücke auf hell und löschten sich aus. Hier landet eins auf 10, das andere auf 11. Lampe 2 trägt eine Spur, die sie trennt. Passiert das echten Maschinen ungewollt, heißt es Rauschen.
lab-task-9-title = Finde das Geheimnis
lab-task-9-mark-goal = Beide Lampen sind verteilt, das ergibt vier gleiche Balken. Die neue Kachel Markieren klappt einen Balken um. Wähl sie und dann den Balken des Musters 10, in dem Lampe 1 hell und Lampe 2 dunkel ist.
lab-task-9-mark-hint = Tippe auf dem Pult Markieren an und dann den dritten Balken. Nur er soll nach unten zeigen.
lab-task-9-mark-done = Der Balken des Musters 10 zeigt jetzt nach unten, auf −0,5. Seine Chance bleibt aber 25 %, wie bei den anderen. Kein Durchlauf könnte verraten, welcher markiert ist. Dazu braucht es noch eine Kachel.
lab-task-9-amplify-goal = Die nächste Kachel, Verstärken, ist ein Spiegel auf der mittleren Höhe der Balken. Ein Balken über dem Mittelwert landet genauso weit darunter, und umgekehrt. Wie oft ergibt ein Durchlauf danach das markierte Muster 10?
lab-task-9-amplify-hint = Der Mittelwert ist +0,25. Der markierte Balken liegt 0,75 darunter, landet also 0,75 darüber. Seine Chance ist diese neue Höhe im Quadrat.
lab-task-9-amplify-done = Immer! Drei Balken lagen 0,25 über dem Mittelwert und landen 0,25 darunter, auf 0. Der markierte lag 0,75 darunter und landet auf +1. Verstärken hat aus einem Vorzeichen, das kein Durchlauf sieht, Höhe gemacht.
lab-task-9-goal = Jetzt ist die Marke geheim. Wie ein Schloss erkennt sie das richtige Muster, kann es aber nicht nennen. Bau eine Bahn, die ihr Geheimnis sicher findet, mit nur einer geheimen Marke. Starte sie dann.
lab-task-9-hint = Bau die Bahn des letzten Schritts nach: beide Lampen verteilen, dann die geheime Marke, dann Verstärken.
lab-task-9-done = Du hast das Schloss nur einmal probiert. Muster für Muster kann es drei Versuche brauchen. Eine Antwort zu prüfen ist oft leicht, sie zu finden schwer, und genau dann hilft das. Es heißt Grovers Suche.
lab-task-10-title = Runde um Runde
lab-task-10-goal = Drei Lampen haben acht Muster, und eins ist das Geheimnis. Eine geheime Marke und dann Verstärken sind eine Runde. Nimm so viele Runden, dass das Geheimnis über 90 % Chance hat. Starte dann deine Bahn.
lab-task-10-hint = Verteile zuerst alle drei Lampen. Bei acht Balken reicht eine Runde nicht.
lab-task-10-done = Das geheime Muster hat { $chance }. Blindes Raten hat 12,5 %, und eine Runde ergibt 78 %. Unter acht Balken braucht ein einzelner markierter zwei Runden, um so hoch zu werden.
lab-task-10b-goal = Das ist die Suche nach Muster { $secret }, nach zwei Runden. Eine dritte hat begonnen: Ihre Marke hat eben den hohen Balken umgeklappt. Wie oft kommt das Geheimnis nach ihrem Verstärken?
lab-task-10b-hint = Der geheime Balken liegt 0,77 unter dem Mittelwert, und der ist −0,2. Geh von dort 0,77 nach oben und quadriere diese Höhe.
lab-task-10b-done = Die Chance fällt auf { $chance }. Der Mittelwert ist unter null gesunken, also hebt der Spiegel den Balken nur ein Stück zurück. Mehr Runden sind nicht immer besser: Man muss am Gipfel aufhören.
lab-task-11-title = Wie viele Marken?
lab-task-11-goal = Alle acht Balken sind gleich hoch. Markiere, welche du willst, und verstärke, sodass genau sechs verschwinden.
lab-task-11-hint = Ein Balken landet auf null, wenn der Mittelwert halb so hoch ist wie er. In Aufgabe 9 war dazu einer von vier markiert.
lab-task-11-done = Sind zwei von acht Balken umgeklappt, ist der Mittelwert halb so hoch wie die anderen sechs. Die landen also genau auf null, und es kommt immer ein markiertes Muster. Eine Marke brauchte zwei Runden, zwei Marken brauchen nur eine.
lab-task-11b-goal = Finde jetzt eine Markierung, der Verstärken nicht hilft. Markiere Balken und verstärke einmal, ohne dass die markierten wahrscheinlicher werden.
lab-task-11b-hint = Spiegeln an null ändert keine Länge. Wie viele Marken bringen den Mittelwert auf null?
lab-task-11b-done = Die markierten Balken haben zusammen { $chance }. Vier Marken bringen den Mittelwert auf null, und ein Spiegel dort ändert keine Chance. Eine Runde hilft also bei ein bis drei Marken, ab vier aber nicht mehr.
lab-task-12-title = Sei die Maschine
lab-task-12-nim-goal = Bei Nim ziehen zwei abwechselnd. Du löschst so viele Lampen, wie du willst, aber alle in einer Reihe. Wer die letzte Lampe löscht, gewinnt. Du bist dran, und nur einer dieser vier Züge gewinnt. Welcher?
lab-task-12-nim-hint = Sieh, was jeder Zug übrig lässt. Nach welchem kann der andere nur eine Lampe löschen und lässt dir die letzte?
lab-task-12-nim-done = Richtig: Der andere löscht eine Lampe, du die letzte. Reihe 2 hat also einen Gewinnzug, Reihe 1 nicht. Gleich prüft das die geheime Marke. Deine Bahn wählt nur die Reihe, und eine gewöhnliche Rechnung wählt die Anzahl.
lab-task-12-goal =
    Schlag das Nimatron, eine gewöhnliche Maschine von 1940. Vier Muster deiner drei Qubits nennen seine Reihen. Die geheime Marke markiert { $marked ->
        [one] die eine Reihe
       *[other] die { $marked } Reihen
    } mit Gewinnzug. Bau eine Suche und starte sie: Gespielt wird die Reihe, die kommt.
lab-task-12-hint = Verteile alle drei Qubits und zähl die Runden aus geheimer Marke und Verstärken. Eine markierte Reihe braucht zwei. Drei brauchen nur eine: Eine zweite drückt ihre Chance auf 2 %.
lab-task-12-done = Du hast die letzte Lampe gelöscht, und jede Reihe hat eine Messung gewählt. So spielt die Quantenmaschine, nur startet sie jede Bahn 1.024-mal und stimmt ab. Nim ließe sich auch ohne Suche lösen, aber hier kann man einer gut zusehen.
lab-task-13-title = Lösch die Spur
lab-task-13-goal = In Aufgabe 8 hinterließ Koppeln eine Spur auf Lampe 2, und die Stücke von Lampe 1 konnten sich nicht auslöschen. Niemand hat die Spur angesehen. Lösch sie und verteile Lampe 1 erneut, sodass beide Lampen immer dunkel enden.
lab-task-13-hint = Koppeln kippt Lampe 2, wo Lampe 1 hell ist. Was täte ein zweites Koppeln mit dem Balken auf 11?
lab-task-13-done = Ohne die Spur treffen sich die Stücke wieder auf einem Muster und löschen sich aus wie in Aufgabe 3. Die Spur hatte nichts zerstört, sie hielt die Stücke nur getrennt. Ein Blick dagegen entfernt einen Balken für immer.
lab-task-14-title = Drei Kabinen
lab-task-14-goal = Drei Freunde sitzen in Kabinen und können nicht reden. Pro Runde bekommt einer einen Stern, oder alle drei. Jeder antwortet dunkel oder hell, nach einem vorher geschriebenen Spickzettel. Stell seine sechs Schalter so, dass sie möglichst viele Runden gewinnen.
lab-task-14-hint = Jeder Schalter ändert die Antworten in zwei der vier Runden. Such einen, der aus zwei verlorenen Runden gewonnene macht.
lab-task-14-done = Dein Zettel gewinnt drei von vier Runden. Schaffst du auch die vierte? Probier weitere Schalter und sieh, was jeder mit den anderen Runden macht. Geh dann weiter.
lab-task-14b-goal = Sechs Schalter ergeben 64 verschiedene Spickzettel, und wir werten jetzt alle aus. Die vier Runden kommen gleich oft. Wie oft gewinnt der allerbeste Zettel?
lab-task-14b-hint = Jeder Schalter ändert genau zwei der vier Runden. Wenn eine verloren geht: Kommst du auf keine, indem du immer zwei änderst?
lab-task-14b-done = Drei von vier Mal, nie öfter. Jeder Schalter ändert zwei Runden zugleich, aus einer verlorenen wird also nie keine. Kopierte Münzen oder Computer in den Kabinen helfen nicht: Sie könnten nur einen dieser 64 Zettel auswählen.
lab-task-15-title = Drei Kabinen, mit Lampen
lab-task-15-star-goal = Jetzt nimmt jeder Freund eine Lampe mit in die Kabine. Wer einen Stern hat, verteilt sie. Dann antwortet jeder, was er sieht. Hier hat Freund 1 den Stern. Markiere vorher Balken, sodass sich jedes Verlierermuster auslöscht.
lab-task-15-star-hint = Verteilen mischt zwei Balken, die sich nur in Lampe 1 unterscheiden, etwa 001 und 101. Zeigen sie in dieselbe Richtung, endet Lampe 1 dunkel, wie in Aufgabe 3. Sonst endet sie hell, wie in Aufgabe 4.
lab-task-15-star-done = Jedes Verlierermuster löscht sich aus, diese Runde ist sicher. Unter jeder Brücke, die rot war, ist jetzt ein Balken umgeklappt. So löschen sich die Stücke auf dem Verlierermuster aus und addieren sich auf dem Siegermuster.
lab-task-15-goal = Die Freunde bereiten ihre Lampen vor, ehe sie wissen, wer einen Stern bekommt. Gewinne also alle vier Runden mit denselben Marken. Wähl auf dem Pult eine Runde, um ihre Balken zu sehen. Erneutes Antippen nimmt eine Marke weg.
lab-task-15-hint = Lass 000 nach oben zeigen. Dann müssen auch 100, 010 und 001 nach oben, je für den Stern eines Freundes. Für den von Freund 1 muss 101 anders zeigen als 001. Mach so weiter mit 110, 011 und 111.
lab-task-15-done = Wer auch den Stern bekommt: Die Stücke auf jedem Verlierermuster löschen sich aus. Das gewinnt alle vier Runden, was kein Spickzettel schafft. Deine Marken haben die Lampen verschränkt, wie Koppeln die Zwillinge. Jetzt wird gespielt.
lab-task-15-rounds-goal = Zwei Teams bekommen dieselben Sterne. Eins folgt dem besten Spickzettel, das andere nimmt jedes Mal frische Lampen von deiner Bahn mit. Spiel mindestens zwölf Runden, bis die Punkte sich unterscheiden.
lab-task-15-rounds-hint = Spiel ein paar Runden einzeln und zähl die hellen Antworten jedes Teams. Spiel dann hundert auf einmal.
lab-task-15-rounds-done = Die Lampen verlieren nie, und das schafft keine vorher festgelegte Antwort. Verschränkte Lampen sind also keine verdeckten Münzen, und keine gewöhnliche Maschine gewinnt immer. Zeichen geben können die Freunde nicht: Jeder sieht jedes zweite Mal hell, egal was die anderen bekommen.

lab-duel-turn =
    Die alte Maschine spielte: { $played }. Jetzt { $marked ->
        [0] gewinnt keine Reihe, und die Marke ist leer
        [one] ist eine Reihe markiert
       *[other] sind { $marked } Reihen markiert
    }. Prüf die Zahl deiner Runden und starte die Bahn.
lab-duel-hit = Deine Qubits zeigen { $row }, eine markierte Reihe! Eine Rechnung ergibt, wie viele Lampen dort ausgehen. { $played }.
lab-duel-chance = Diese Bahn gab den markierten Reihen zusammen { $chance }.
lab-duel-no-row = Pech: Dieses Muster nennt keine Reihe mit Lampen. Es wird nichts gespielt, also starte dieselbe Bahn noch einmal.
lab-duel-no-row-flawed = Dieses Muster nennt keine Reihe mit Lampen. Ändere die Bahn: Sie gibt den markierten Reihen nur { $chance }.
lab-duel-never = Diese Bahn nennt nie eine Reihe mit Lampen. Ändere sie: Verteile zuerst alle drei Qubits.
lab-duel-bad-luck = Pech. Deine Bahn war gut, mit { $chance } für eine markierte Reihe, doch es kam Reihe { $row }. Sie verliert eine Lampe, und ohne neuen Versuch ist der Sieg dahin.
lab-duel-bad-track = Es kam Reihe { $row }, sie verliert eine Lampe, also versuch es neu. Das lag an der Bahn, nicht am Glück: Sie gab einer markierten Reihe nur { $chance }.
lab-duel-too-many =
    Das sind zu viele Runden für { $marked ->
        [one] eine Marke
       *[other] drei Marken
    }.
lab-duel-too-few =
    Das sind zu wenige Runden für { $marked ->
        [one] eine Marke
       *[other] drei Marken
    }.
lab-duel-shape = Eine Suche ist dreimal Verteilen, dann ganze Runden aus geheimer Marke und Verstärken.
lab-duel-nothing-marked = Reihe { $row } verliert eine Lampe. Keine Bahn hätte geholfen, denn es gab keinen Gewinnzug. Ein neuer Versuch geht zum letzten Zug zurück, der einen hatte.
lab-duel-lost = Die alte Maschine hat die letzte Lampe gelöscht und gewinnt. Ein neuer Versuch geht zum Fehlschuss zurück.
lab-nim-loses = Dieser Zug verliert. Der andere antwortet „{ $played }“ und löscht am Ende die letzte Lampe. Probier einen anderen.
lab-nim-leaves = Was jeder Zug dem anderen übrig lässt
lab-wins = gewinnt
lab-loses = verliert

lab-minute-name = Kurzes Labor
lab-minute-heading = Eine Minute im Labor · { $number } von { $count }
lab-minute-start-title = Diese Lampe ist ein Qubit
lab-minute-start = Sie beginnt dunkel, hat also einen Balken, auf dunkel. Drück die breite Taste, um sie zu verteilen.
lab-minute-spread-title = Dunkel und hell zugleich
lab-minute-spread = Zwei Balken: eine Überlagerung. Jeder hat die halbe Chance. Was passiert, wenn du nachsiehst?
lab-minute-looked-title = Ein Blick, ein Ergebnis
lab-minute-looked = Die Überlagerung ist kollabiert und bleibt es. War die Lampe nur eine geworfene Münze? Das prüfen wir.
lab-minute-guess = Eine zweimal geworfene Münze zeigt immer noch jedes zweite Mal Kopf. Wir verteilen eine frische Lampe zweimal, ohne nachzusehen. Wie oft endet sie hell? Drück eine runde Taste.
lab-minute-result = Immer dunkel! Auf dunkel ergeben zwei Stücke der Höhe +0,5 zusammen 1. Auf hell löschen sich +0,5 und −0,5 aus: Das ist Interferenz. Eine Münze kann das nicht, denn Chancen löschen sich nie aus.
lab-minute-right = Richtig getippt
lab-minute-surprise = Anders als getippt
lab-minute-quarter = jedes vierte Mal
lab-minute-done = Fertig

lab-task-own-predict-goal = „{ $question }“: Wie oft passiert das? Zieh deinen Tipp auf dem Regler.
lab-task-own-predict-hint = Beginne mit einem Balken der Höhe 1, auf ganz dunkel. Nimm die Kacheln der Reihe nach und addiere Stücke auf demselben Muster. Quadriere am Ende jede Höhe.
lab-task-own-predict-done = Das Ergebnis steht neben deinem Tipp. Tippe eine Kachel auf der Bahn an, um sie noch einmal zu sehen.
lab-task-own-build-goal = Bau eine Bahn, die mit diesen Chancen endet. { $chances }
lab-task-own-build-hint = Leg eine Kachel nach der anderen und vergleich die Chancen unter den Balken mit dem Ziel. Ein Muster verschwindet nur, wenn sein Balken wegzieht oder seine Stücke sich auslöschen.
lab-task-own-build-done = Deine Bahn ergibt die verlangten Chancen. Starte sie und sieh sie dir an.

lab-friend = Freund { $number }
lab-booths-title = So gewinnt man
lab-booths-rules = Hat nur einer einen Stern, müssen 0 oder 2 Antworten hell sein. Haben alle einen, müssen es 1 oder 3 sein.
lab-booths-bridges = Eine Brücke verbindet zwei Balken, die sich mischen. Rot heißt: Sie addieren sich auf einem Verlierermuster.
lab-booths-all = Gewinnst du die anderen drei Runden, folgt diese von selbst. Die Stücke sind die vom letzten Verteilen.
lab-sheet-title = Der Spickzettel
lab-sheet-plain = Ohne Stern sag
lab-sheet-star = Mit Stern sag
lab-sheet-wins = Die vier Runden: Dieser Zettel gewinnt { $wins } davon
lab-sheets-winning = { $count } Zettel gewinnen { $wins } von 4 Runden
lab-sheets-key = Jede Karte ist ein Zettel, mit einem Punkt je gewonnener Runde
lab-wants-even = 0 oder 2 helle gewinnen
lab-wants-odd = 1 oder 3 helle gewinnen
lab-won = gewonnen
lab-lost = verloren
lab-deal = Eine Runde
lab-deal-many = { $rounds } Runden
lab-score = { $won } von { $rounds } gewonnen: { $chance }
lab-team-sheet = Der beste Spickzettel
lab-team-lamps = Deine Lampen
lab-long-run = auf Dauer: { $chance }
lab-booths-before = Vor den Kabinen: Tippe Balken zum Markieren an
lab-booths-before-bridged = Vorher: Balken antippen, bis keine Brücke rot ist
lab-booths-after-one = Nach Verteilen durch Freund { $number }
lab-booths-after-all = Nach Verteilen durch alle drei
lab-deal-one = Ein Stern für Freund { $number }
lab-deal-all = Ein Stern für alle drei
lab-deal-chance = siegt { $chance }

lab-world = In der echten Welt
lab-world-short = In echt
lab-world-back = Zurück zur Aufgabe
lab-world-mirror-title = Ein Photon am Strahlteiler
lab-world-mirror = Ein Photon ist ein Lichtteilchen. Sein Verteilen ist ein halbdurchlässiger Spiegel, ein Strahlteiler. Die zwei Wege dahinter sind dunkel und hell. Am Ende jedes Wegs sieht ein Detektor nach, und immer klickt nur einer.
lab-world-paths-title = Mach-Zehnder-Interferometer
lab-world-paths = Ein Photon trifft auf einen Strahlteiler, einen halb durchlässigen Spiegel. Das ist das erste Verteilen. Dunkel und hell sind nur unsere Namen für seine zwei Wege. Sie treffen sich am zweiten Strahlteiler, wo sich die Stücke addieren oder auslöschen.
lab-world-delay-title = Phasenverschiebung im Arm
lab-world-delay = Das ist wieder das Mach-Zehnder-Interferometer. Minus ist ein dünnes Glas in einem der zwei Wege des Photons. Es verzögert das Licht dort um eine halbe Wellenlänge, aus Bergen werden Täler. So klickt der andere Detektor.
lab-world-detector-title = Welcher-Weg-Messung
lab-world-detector = Nachsehen ist ein Detektor in einem der zwei Wege des Photons. Er notiert, ob das Photon dort ist, und lässt es weiter. Danach bleibt nur ein Weg, also trifft am zweiten halbdurchlässigen Spiegel nichts zusammen.
lab-world-marker-title = Welcher-Weg-Markierung
lab-world-marker = Koppeln ist ein Kristall in einem der zwei Wege des Photons. Er dreht die Richtung, in der das Licht schwingt, seine Polarisation. Diese Richtung ist Lampe 2. Niemand liest sie, doch gekreuzt schwingendes Licht löscht sich nicht aus.
lab-world-eraser-title = Ein Quantenradierer
lab-world-eraser = Lampe 1 ist der Weg des Photons, Lampe 2 die Richtung, in der seine Welle schwingt. Der erste Kristall dreht sie auf einem Weg, als Punkte gezeichnet: Das ist die Spur. Der zweite dreht sie zurück. Nun löschen sich die Wege wieder aus.
lab-world-three-title = Das GHZ-Experiment
lab-world-three = Drei verschränkte Photonen fliegen zu drei Detektoren. Jeder kann auf zwei Arten messen: mit und ohne Stern. Greenberger, Horne und Zeilinger erdachten den Test. 2000 berichteten Pan und Kollegen: Echte Photonen gewannen öfter, als es ein Spickzettel könnte.
lab-part-source = ein Photon
lab-part-splitter = Strahlteiler
lab-part-mirror = Spiegel
lab-part-detector = Detektor
lab-part-means = heißt { $result }
lab-part-glass = Glas
lab-part-crystal = Kristall
lab-part-three = drei verschränkte Photonen
