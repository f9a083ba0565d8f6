### German, model-translated from en/lab.ftl.

lab-name = Das Labor
lab-lamp = Lampe { $number }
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
lab-row = Reihe { $row }
lab-track-empty = Zieh eine Kachel hierher, oder tippe erst die Kachel an, dann den Platz
lab-track-more = +{ $count }

lab-scope = Amplituden · die Chance ist die Höhe im Quadrat
lab-scope-colors = Türkis kommt von dunkel, Violett von hell · Chance = Höhe²
lab-scope-simulated = Nur ein Simulator zeigt sie
lab-scope-hands = Amplituden · oben ist plus, unten minus, seitwärts eine Vierteldrehung
lab-covered-guess = Die Balken bleiben verdeckt, bis du getippt hast
lab-covered-sealed = Nach der geheimen Marke bleiben die Balken bis zum Durchlauf verdeckt, wie am echten Gerät
lab-from = von { $pattern }
lab-cancel = ausgelöscht
lab-add-up = sie addieren sich
lab-sum = = Summe
lab-turned = umgepolt
lab-start = Am Anfang
lab-before = Vor { $tile }
lab-after = Nach { $tile }
lab-after-on = Nach { $tile } auf Lampe { $number }
lab-before-look = Vor dem Blick
lab-measured = Gemessen
lab-measured-from = Gemessen · unten die Chancen vor dem Blick
lab-card-title = Die Balken
lab-card-bars = Jedes Muster der Lampen hat einen Balken, seine Amplitude. Seine Chance ist die Höhe im Quadrat, ob er nach oben oder nach unten zeigt.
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
lab-rule-flip = Vertauscht dunkel und hell. Jeder Balken zieht im Ganzen um.
lab-tile-spread = Verteilen
lab-rule-spread = Teilt jeden Balken in ein Stück auf dunkel und eins auf hell, 0,71-mal so hoch. Dunkel ↑ gibt ↑↑, hell ↑ gibt ↑↓, ↓ umgekehrt. Andere Lampen bleiben. Stücke auf einem Muster addieren sich.
lab-tile-sign = Minus
lab-rule-sign = Klappt den Balken um, wo die Lampe hell ist: Aus Plus wird Minus, aus Minus Plus. Keine Chance ändert sich.
lab-tile-quarter = Viertel-Drehung
lab-rule-quarter = Dreht den Balken um ein Viertel, wo die Lampe hell ist. Zwei ergeben ein Minus.
lab-tile-link = Koppeln
lab-rule-link = Wo die eigene Lampe hell ist, kippt die andere. Jeder Balken zieht im Ganzen zu seinem neuen Muster.
lab-tile-look = Nachsehen
lab-rule-look = Misst die Lampe, wie ein Durchlauf. Sie ist dann einfach dunkel oder hell, und jeder Balken, der nicht dazu passt, ist weg.
lab-tile-mark = Markieren
lab-rule-mark = Klappt den Balken um, den du wählst. Keine Chance ändert sich.
lab-tile-sealed = Geheime Marke
lab-rule-sealed = Klappt den Balken jedes geheimen Musters um. Keine Chance ändert sich.
lab-tile-amplify = Verstärken
lab-rule-amplify = Spiegelt jeden Balken am Mittelwert. Wer weit darunter liegt, landet weit darüber.

lab-run-once = Ein Durchlauf
lab-run = Start
lab-run-many = { $runs }-mal
lab-run-again = Noch einmal
lab-look-again = Wieder nachsehen
lab-prepare = Neu vorbereiten
lab-reveal = Aufdecken
lab-tasks = Aufgaben
lab-next-task = Nächste Aufgabe
lab-clear = Leeren
lab-lamps = Lampen: { $count }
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
    Tipp | H | Y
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
lab-refusal-cabinet = Hier löscht nur eine Messung Lampen. Starte deine Bahn.
lab-short = Der Durchlauf ist fertig, das Ziel aber noch nicht erreicht.
lab-short-find = Noch nicht: Diese Bahn trifft das Geheimnis zu { $chance }. Änderst du sie, gibt es ein neues.

lab-ask-lit = Lampe { $number } ist am Ende hell
lab-ask-heads = Die Münze zeigt am Ende Kopf
lab-ask-sealed = Ein Durchlauf ergibt die geheime Reihe
lab-never = nie
lab-half = jedes zweite Mal
lab-always = immer
lab-guess-none = zieh deinen Tipp
lab-guess = dein Tipp: { $chance }
lab-answer = Ergebnis: { $chance }
lab-watch = Sieh den Balken zu, Kachel für Kachel.

lab-heading = Aufgabe { $number } von { $count }
lab-heading-solved = Aufgabe { $number } · gelöst
lab-heading-half = Aufgabe { $number } · erster Teil geschafft
lab-heading-right = Aufgabe { $number } · richtig getippt
lab-heading-surprise = Aufgabe { $number } · anders als getippt, und zwar darum
lab-heading-hint = Aufgabe { $number } · Hinweis
lab-map-title = Zwölf Aufgaben
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Freies Spiel
lab-free-body = Alle Kacheln gehören dir. Tippe eine auf der Bahn an, um sie wieder zu sehen, oder zieh sie weg. Exportieren schreibt die Bahn für einen echten Quantencomputer.
lab-task-1-title = Mach die Lampe hell
lab-task-1-goal = Diese Lampe ist ein Qubit: Hell ist 1, dunkel ist 0, und sie beginnt immer dunkel. Leg eine Kachel auf die Bahn, sodass sie am Ende hell ist.
lab-task-1-hint = Zieh Kippen vom Pult auf die Bahn. Oder tippe die Kachel an und dann den leuchtenden Platz.
lab-task-1-done = Kippen hat den ganzen Balken von dunkel nach hell geschoben. Ein einziger Balken der Höhe 1 ist Gewissheit: Prüf es, sooft du willst.
lab-task-2-title = So fair wie eine Münze
lab-task-2-goal = Eine geworfene Münze zeigt jedes zweite Mal Kopf. Gib der Lampe dieselben Chancen: in der Hälfte aller Durchläufe hell, sonst dunkel.
lab-task-2-hint = Kippen verschiebt den einen Balken nur. Du brauchst eine Kachel, die zwei daraus macht.
lab-task-2-done = Zwei Balken zugleich: Das ist eine Überlagerung. Die Chance ist die Höhe im Quadrat, und 0,71 × 0,71 = 0,5, also 50 %. Starte nun einen Durchlauf und sieh, was ein Blick bewirkt.
lab-task-3-title = Zweimal hintereinander
lab-task-3-goal = Wir verteilen die Lampe zweimal und werfen die Münze zweimal. Wie oft endet sie hell, wie oft mit Kopf? Zieh deine zwei Tipps. Ein falscher kostet nichts.
lab-task-3-hint = Das erste Verteilen ergibt zwei Balken. Das zweite teilt beide, und eines der vier Stücke klappt um.
lab-task-3-done = Immer dunkel! Auf dunkel ergeben +0,5 und +0,5 zusammen 1. Auf hell löschen sich +0,5 und −0,5 aus: Das ist Interferenz. Chancen einer Münze löschen sich nie aus. Die Lampe ist keine verdeckte Münze.
lab-task-4-title = Hell, ohne Kippen
lab-task-4-goal = Mit zweimal Verteilen löschten sich die Stücke auf hell aus. Lass jetzt die auf dunkel verschwinden, damit die Lampe sicher hell endet.
lab-task-4-hint = Klapp den hellen Balken zwischen zweimal Verteilen um. Dann zeigen seine beiden Stücke andersherum.
lab-task-4-done = Minus hat keine Chance verändert und doch alles entschieden: Jetzt löschen sich die Stücke auf dunkel aus und addieren sich auf hell. Ein Balken ist mehr als eine Chance. Er hat ein Vorzeichen.
lab-task-5-title = Ein Blick dazwischen
lab-task-5-goal = Zweimal Verteilen allein endet immer dunkel. Diesmal sehen wir dazwischen nach. Wie oft ist die Lampe am Ende hell?
lab-task-5-hint = Nach dem Blick bleibt nur ein Balken. Was macht Verteilen aus einem einzigen Balken?
lab-task-5-done = Jedes zweite Mal. Der Blick lässt einen Balken übrig, und jeder allein verteilt sich auf 50 %. Eine heimlich dunkle oder helle Lampe hätte also auch in Aufgabe 3 50 % ergeben. Es waren 0 %: Sie war keine verdeckte Münze.
lab-task-6-title = Vier Muster zugleich
lab-task-6-goal = Zwei Lampen können vier Muster zeigen, und jedes Muster hat seinen eigenen Balken. Gib allen vier dieselbe Chance.
lab-task-6-hint = Die Bahn hat eine Linie je Lampe. Eine Kachel wirkt nur auf die Lampe ihrer Linie.
lab-task-6-done = Verteilen ändert nur die eigene Lampe: Jedes Stück lässt die andere, wie sie war. Alle vier landen auf verschiedenen Mustern, keins löscht sich aus. Lampe 1 ist in 10 und 11 hell, ihre Chance ist 25 % + 25 %.
lab-task-7-title = Zwillinge
lab-task-7-goal = Mach die Lampen zu Zwillingen: jedes zweite Mal beide dunkel, sonst beide hell, und nie verschieden.
lab-task-7-hint = Verteile nur Lampe 1. Leg dann Koppeln auf Lampe 1, damit Lampe 2 ihr folgt.
lab-task-7-done = Koppeln hat einen Balken verschoben, nur 00 und 11 haben noch einen. Lampe 2 zeigt, welchen Weg Lampe 1 nahm. Die zwei Balken gehören beiden Lampen gemeinsam: Sie sind verschränkt.
lab-task-7b-goal = Wir haben Lampe 1 angesehen: Schau, was sie zeigt. Niemand hat Lampe 2 angesehen. Wie wahrscheinlich ist Lampe 2 jetzt hell?
lab-task-7b-hint = Es gab zwei Balken, 00 und 11. Welcher passt zu dem, was Lampe 1 zeigt?
lab-task-7b-done = Der Blick hat den Balken entfernt, der nicht passte. Ein Muster bleibt, also steht auch Lampe 2 fest und gleicht ihrem Zwilling.
lab-task-8-title = Niemand sieht nach
lab-task-8-goal = Lampe 1 wird wieder zweimal verteilt, und niemand sieht nach. Doch dazwischen macht Koppeln Lampe 2 zu ihrem Zwilling. Wie oft ist Lampe 1 am Ende hell?
lab-task-8-hint = Beginne mit den Balken der Zwillinge, 00 und 11. Verteilen ändert nur die linke Ziffer. Landen zwei Stücke auf demselben Muster?
lab-task-8-done = Jedes zweite Mal: 25 % + 25 %. Die Stücke, die sich sonst auslöschten, landen getrennt auf 10 und 11, denn Lampe 2 zeigt den Weg von Lampe 1. Das wirkt wie ein Blick. In echten Maschinen heißen solche ungewollten Kopplungen Rauschen.
lab-task-9-title = Finde das Geheimnis
lab-task-9-goal = Die geheime Marke verbirgt eines der vier Muster. Bau eine Bahn, die es sicher findet und die Marke nur einmal benutzt. Starte sie dann.
lab-task-9-hint = Verteile beide Lampen, damit die Marke alle Balken vor sich hat. Ein Blick sieht kein Vorzeichen, also lass Verstärken daraus Höhe machen.
lab-task-9-done = Mit einer Frage gefunden, wo Durchprobieren drei brauchen kann. Die Marke hat einen Balken umgeklappt, und Verstärken hat die anderen drei ausgelöscht. Das ist Grovers Suche.
lab-task-10-title = Runde um Runde
lab-task-10-goal = Drei Lampen zählen 4, 2 und 1 und ergeben die Nummer einer Reihe. Bring die geheime Reihe über 90 % und starte. Nimm die Marke, sooft du willst.
lab-task-10-hint = Verteile alle drei Lampen. Eine Marke und dann Verstärken sind eine Runde, und eine Runde reicht nicht.
lab-task-10-done = Die geheime Reihe hat { $chance }. Blindes Raten hat 12,5 %, und eine Runde Markieren und Verstärken ergibt 78 %.
lab-task-10b-goal = Wir hängen noch eine Runde an deine Bahn. Wie oft ergibt ein Durchlauf jetzt die geheime Reihe?
lab-task-10b-hint = Die anderen sieben Balken lagen schon unter null. Wo liegt der Mittelwert, wenn auch der hohe umklappt?
lab-task-10b-done = Sie fällt auf { $chance }. Der Mittelwert ist unter null gesunken, also verkleinert das Spiegeln den geheimen Balken. Mehr Runden sind nicht immer besser: Man muss am Gipfel aufhören.
lab-task-11-title = Sechs Balken verschwinden
lab-task-11-goal = Alle acht Balken sind gleich hoch. Markiere, welche du willst, und verstärke, sodass genau sechs verschwinden.
lab-task-11-hint = Ein Balken landet auf null, wenn der Mittelwert halb so hoch ist wie er. In Aufgabe 9 war dazu einer von vier markiert.
lab-task-11-done = Zeigt ein Viertel der Balken andersherum, ist der Mittelwert ein halber Balken. Die sechs landen genau auf null, und die anderen zwei teilen sich alle Durchläufe.
lab-task-11b-goal = Finde jetzt eine Markierung, der Verstärken nicht hilft. Markiere Balken und verstärke einmal, ohne dass die markierten wahrscheinlicher werden.
lab-task-11b-hint = Spiegeln an null ändert keine Länge. Wie viele Marken bringen den Mittelwert auf null?
lab-task-11b-done = Die markierten Balken haben zusammen { $chance }. Vier Marken bringen den Mittelwert auf null, wo Spiegeln keine Länge ändert, und mehr Marken darunter. Verstärken hilft nur der Minderheit.
lab-task-12-title = Sei die Maschine
lab-task-12-goal =
    Schlag die Relaismaschine. Die geheime Marke enthält { $marked ->
        [one] die eine Reihe
       *[other] die { $marked } Reihen
    } mit einem Gewinnzug. Bau eine Bahn und starte sie einmal: Gespielt wird die Reihe, die deine Lampen zeigen.
lab-task-12-hint = Verteile alle drei Lampen und zähl die Runden. Eine markierte Reihe braucht zwei. Drei brauchen eine: Eine zweite schießt übers Ziel, auf 2 %.
lab-task-12-done = Du hast die letzte Lampe gelöscht, und jeden Zug hat eine Messung gewählt. So spielt die Quantenmaschine, nur dass sie jeden Schaltkreis 1.024-mal laufen lässt und abstimmt.

lab-duel-turn =
    Die Relais spielten: { $played }. Jetzt { $marked ->
        [0] gewinnt keine Reihe, und die Marke ist leer
        [one] ist eine Reihe markiert
       *[other] sind { $marked } Reihen markiert
    }. Prüf deine Bahn und starte sie einmal.
lab-duel-hit = Deine Lampen zeigen { $row }, eine markierte Reihe! Ihr Gewinnzug wird gespielt: { $played }.
lab-duel-chance = Diese Bahn gab einer markierten Reihe { $chance } Chance.
lab-duel-no-row = Deine Lampen zeigen { $row }, und keine helle Reihe hat diese Nummer. Es wird nichts gespielt, also starte noch einmal.
lab-duel-never = Deine Lampen zeigen { $row }, und diese Bahn trifft nie eine helle Reihe. Ändere sie: Verteile zuerst alle drei Lampen.
lab-duel-bad-luck = Pech. Deine Bahn war gut, mit { $chance } für eine markierte Reihe, doch es kam Reihe { $row }. Sie verliert eine Lampe, und ohne neuen Versuch ist der Sieg dahin.
lab-duel-bad-track = Das lag an der Bahn, nicht am Glück: Sie gab einer markierten Reihe nur { $chance }. Es kam Reihe { $row }, sie verliert eine Lampe. Versuch es neu und zähl die Runden.
lab-duel-nothing-marked = Reihe { $row } verliert eine Lampe. Keine Bahn hätte geholfen, denn es gab keinen Gewinnzug. Ein neuer Versuch geht zum letzten Zug zurück, der einen hatte.
lab-duel-lost = Die Relaismaschine hat die letzte Lampe gelöscht und gewinnt. Ein neuer Versuch geht zum Fehlschuss zurück.

lab-minute-name = Labor in einer Minute
lab-minute-heading = Eine Minute im Labor · { $number } von { $count }
lab-minute-start-title = Diese Lampe ist ein Qubit
lab-minute-start = Sie beginnt dunkel, hat also einen Balken, auf dunkel. Drück die breite Taste, um sie zu verteilen.
lab-minute-spread-title = Dunkel und hell zugleich
lab-minute-spread = Zwei Balken: eine Überlagerung. Jeder hat die halbe Chance. Was passiert, wenn du nachsiehst?
lab-minute-looked-title = Ein Blick, ein Ergebnis
lab-minute-looked = Die Überlagerung ist kollabiert und bleibt es. War die Lampe nur eine verdeckte Münze? Das prüfen wir.
lab-minute-guess = Eine zweimal geworfene Münze zeigt immer noch jedes zweite Mal Kopf. Wir verteilen eine frische Lampe zweimal, ohne nachzusehen. Wie oft endet sie hell? Drück eine runde Taste.
lab-minute-right = Richtig getippt
lab-minute-surprise = Anders als getippt
lab-minute-quarter = jedes vierte Mal
lab-minute-done = Fertig
