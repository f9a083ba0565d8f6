### German, model-translated from en/tour.ftl.

chapter-1 = Nim im Jahr 1940
chapter-2 = Überlagerung
chapter-3 = Interferenz
chapter-4 = Verschränkung
chapter-5 = Kollaps
chapter-6 = Statistik
chapter-7 = Mehr als Nichtwissen
chapter-8 = Rauschen
chapter-9 = Den Zug finden
chapter-line = Kapitel { $number } von { $count } · { $name }

nim-title = Eine Maschine, die Nim spielte
nim-body = Man löscht abwechselnd Lampen einer Reihe. { $rule }. Die Maschine von 1940 teilte jede Reihe in Vierer, Zweier und Einer: die Spalten unten.
unsafe-title = Zähle jede Spalte
unsafe-body =
    Zähle die Einsen je Spalte. { $odd ->
        [one] Eine Spalte ist
       *[other] { $odd } Spalten sind
    } ungerade: Wer jetzt zieht, kann gewinnen.
safe-title = Jetzt sind alle gerade
safe-body = Nach „{ $played }“ ist jede Spalte gerade, und die Gegenseite hat keinen Gewinnzug. Unsere Maschine spielt auch solche Züge. Sieh nun, wie sie wählt.
relay-title = Die Relais arbeiten
relay-body = Die Maschine von 1940 rechnet mit elektrischen Schaltern, den Relais. Sie soll zwei Sekunden gewartet haben, als dächte sie nach.
qubit-title = Diese Lampe ist ein Qubit
qubit-body = Siehst du ein Qubit an, ist es dunkel (0) oder hell (1). Zwischen den Blicken zeichnen wir es als zwei Balken: einen für dunkel, einen für hell. Dieses beginnt dunkel.
one-qubit-title = Eine Lampe, zwei Balken
one-qubit-body = Jetzt stehen beide Balken zugleich. Das nennt man Überlagerung. Die Chance, die Lampe hell zu sehen, ist die Höhe dieses Balkens mal sich selbst: 0,71 × 0,71 sind 50 %.
two-qubits-title = Zwei Lampen, vier Balken
two-qubits-body = Zwei Lampen können vier Muster zeigen, und jedes hat einen Balken. Die Höhe eines Balkens nennt man Amplitude. Hier ist sie 0,5, also ist jede Chance 0,5 × 0,5, das sind 25 %.
three-qubits-title = Drei Lampen nennen eine Reihe
three-qubits-body = Die drei Lampen sollen 4, 2 und 1 zählen. Dann ergibt dunkel, hell, hell die 3 und steht für Reihe 3. Jedes der acht Muster hat eine Chance von 12,5 %.
cancel-title = Zwei Teile löschen sich aus
cancel-body = Bei dunkel zeigen beide Stücke nach oben und addieren sich. Bei hell zeigt eins nach oben, eins nach unten, und sie löschen sich aus. Die Lampe ist immer dunkel! Das nennt man Interferenz.
twins-title = Die Lampen sind Zwillinge
twins-body = Ein Blick findet beide Lampen dunkel oder beide hell. Das überrascht noch nicht: Auch eine geworfene Münze und ihre genaue Kopie sind immer gleich.
still-twins-title = Sie sind weiter immer gleich
still-twins-body = Wo die Lampen verschieden wären, löschen sich die Stücke aus. Zwei neu geworfene Münzen wären nur jedes zweite Mal gleich. Die Balken gehören beiden Lampen gemeinsam. Das nennt man Verschränkung.
lamps-pile-title = Neue Durchläufe der Lampen
lamps-pile-body = Jeder Durchlauf startet dunkel, geht durch die gezeigten Schritte und wird einmal gemessen. Viele Durchläufe nähern sich den Prognoselinien.
ending-title = Jetzt bist du dran
ending-body = Im Labor baust du die Schaltkreise selbst. Beginne mit dieser einen Lampe, sag voraus, was sie tut, und sei am Ende selbst die Maschine.
ending-lab = Zum Labor
ending-again = Noch mal ansehen
ahead-move-title = Alle Spalten gerade machen
ahead-move-body = Gesucht ist ein Zug, der keine ungerade Spalte lässt.
ahead-one-qubit-title = Jetzt: Verteilen
ahead-one-qubit-body = Einen Schritt, der die Balken ändert, nennt man Gatter. Das Gatter „Verteilen“ teilt einen Balken in zwei.
ahead-two-qubits-title = Eine zweite Lampe
ahead-two-qubits-body = Auch sie wird verteilt, und das teilt jeden Balken noch einmal.
ahead-three-qubits-title = Eine dritte Lampe
ahead-three-qubits-body = Jede neue Lampe verdoppelt die Zahl der Balken.
ahead-cancel-title = Eine Lampe, zweimal verteilt
ahead-cancel-body = Das zweite „Verteilen“ teilt jeden Balken in zwei Stücke. Achte auf die vier Stücke: Eins klappt nach unten.
ahead-twins-title = Ein neues Gatter: Koppeln
ahead-twins-body = Lampe 1 ist verteilt. Wo sie hell ist, schaltet „Koppeln“ Lampe 2 um.
ahead-still-twins-title = Jetzt beide verteilen
ahead-still-twins-body = „Verteilen“ auf Lampe 1 ergab vier Balken. Jetzt ist Lampe 2 dran.
ahead-load-title = Jetzt: Laden
ahead-load-body = Der Schaltkreis kennt das Brett noch nicht.
ahead-write-title = Jetzt: Schreiben
ahead-write-body = Die Qubits der Reihe stehen noch auf null.
ahead-spread-title = Jetzt: Verteilen
ahead-spread-body = Bisher gibt es nur eine Möglichkeit.
ahead-mark-title = Jetzt: Markieren
ahead-mark-body = Bisher sind alle Möglichkeiten gleich. Achte auf die hellen: Das sind die guten Züge.
ahead-amplify-title = Jetzt: Verstärken
ahead-amplify-body = Jeder Balken schickt jetzt ein Stück von sich an jeden anderen. Die Stücke addieren sich oder löschen sich aus.
ahead-add-title = Der Addierer arbeitet
ahead-add-body = Bits werden Zeiger, die Zeiger drehen sich und werden wieder Bits.
ahead-measure-title = Jetzt: Messen
ahead-measure-body = Alle Gatter durchlaufen und dann nachsehen: Das ist ein Durchlauf. Hier sind seine Chancen. Mal sehen, was kommt.
ahead-prepare-title = Zurück zum Anfang
ahead-prepare-body = Ein Kollaps ist endgültig. Die Qubits werden zurückgesetzt, und alle Gatter laufen neu.
ahead-runs-title = Beide Schaltkreise laufen
ahead-runs-body = Wenige Durchläufe sagen wenig. Zum Vergleichen braucht es Hunderte.
inside-title = { $stage }: Gatter { $gate } von { $gates }
inside-body = Diese Stufe ist erst halb fertig. Sähest du jetzt nach, fändest du in { $share } der Fälle einen guten Zug.
predict-title = Was sagst du voraus?
predict-cancel = Nach einem „Verteilen“ ist diese Lampe jedes zweite Mal hell. Jetzt verteilen wir zweimal und sehen erst dann nach. Wie oft ist sie hell?
predict-twins = Wir haben Lampe 1 noch einmal verteilt, und jetzt verteilen wir auch ihren Zwilling. Dann sehen wir nach. Wie oft sind beide Lampen gleich?
predict-mark = „Markieren“ klappt die Balken der Kandidaten von plus nach minus. Wie ist ihre Chance danach?
predict-again = Wir messen dieselben Qubits noch einmal, ohne den Schaltkreis neu zu starten. Wie oft kommt dasselbe heraus?
predict-look = Im zweiten Diagramm sehen wir gleich nach „Verteilen“ die Reihe an und ändern sonst nichts. Wie ist dort die Chance der Kandidaten?
predict-often-1 = Nie
predict-often-2 = Manchmal
predict-often-3 = Immer
predict-change-1 = Kleiner
predict-change-2 = Gleich
predict-change-3 = Größer
predict-pass = Zeig es
predict-right = { $answer }: richtig getippt
predict-wrong = Überraschung! { $answer }
lectern-more = Mehr
lectern-less = Weniger
lectern-present = Vorführen
lectern-stop = Beenden
lectern-scrub = Stelle im Kapitel
lectern-questions = Für Vorhersagen anhalten
lectern-errors = Rauschen: Gatter { $noise } % · Auslesen { $readout } %
drawer-measure = Messen
drawer-change = Ändern
drawer-view = Ansicht
drawer-time = Ablauf
view-outcomes = Alle Ergebnisse

ready-title = Die Qubits starten bei null
ready-body =
    Ein normales Programm fand { $marked ->
        [one] einen Gewinnzug. Der Schaltkreis bekommt ihn und hat keine Wahl.
       *[other] { $marked } Gewinnzüge. Der Schaltkreis bekommt sie und wählt nur aus.
    }
ready-more = Diese Züge nennen wir Kandidaten. Ein Schaltkreis ist eine Folge von Gattern, so wie unten.
wires-title = Wozu die Qubits dienen
wires-body = Jede Linie unten ist ein simuliertes Qubit. Einige sagen, aus welcher Reihe man nimmt, andere, wie viele Lampen: den Wert.
wires-more = Der Merker ist nur ein Helfer, und wir sehen ihn nie an.
ready-lost-title = Hier gewinnt kein Zug
ready-lost-body =
    Ein normales Programm fand keinen Gewinnzug, also bekommt der Schaltkreis { $marked ->
        [one] einen kleinen Zug.
       *[other] { $marked } kleine Züge zur Wahl.
    }
ready-lost-more = Diese Züge nennen wir Kandidaten. Ein Schaltkreis ist eine Folge von Gattern, so wie unten.
ready-unaided-title = Diesmal ohne Hilfe
ready-unaided-body = Diesem Schaltkreis verrät niemand die guten Züge. Er kann nur prüfen, ob ein Zug gut ist.
ready-unaided-more = Er hat { $qubits } Qubits und { $gates } Gatter und ist bei Nim nicht schneller als ein normaler Computer.

load-title = Das Brett wird geladen
load-body = Zwölf Qubits geben an, wie viele Lampen jede Reihe hat. Niemand verrät dem Schaltkreis den Zug.
load-more = Der Rest ist für jedes Brett gleich.
write-title = Nur ein Kandidat
write-body = Es gibt keine Wahl, also wird seine Reihe direkt eingetragen.
write-more = Eine Überlagerung der Züge ist unnötig. Ohne Rauschen steht das Ergebnis fest.
spread-title = Alle Reihen zugleich
spread-body = Alle { $addresses } Reihennummern sind jetzt zugleich möglich: eine Überlagerung.
spread-more = Jede hat eine Chance von { $each }, auch wenn es die Reihe nicht gibt. Die blauen Ringe zeigen die Kandidaten.
spread-unaided-title = Alle Züge zugleich
spread-unaided-body = Jede Reihe und jeder Wert sind jetzt zugleich möglich. Das sind { $outcomes } Antworten, und viele sind gar kein Zug.
spread-unaided-more = Je größer eine Scheibe, desto größer ihre Chance.
mark-title = Die Kandidaten klappen um
mark-body = „Markieren“ klappt die Balken der { $marked } Kandidaten nach unten.
mark-more = Ihre Chancen bleiben gleich, denn nur die Länge eines Balkens zählt. Aber die mittlere Höhe aller Balken ist gesunken.
mark-alone-title = Markiert, mehr nicht
mark-alone-body = „Markieren“ dreht Amplituden, ändert aber keine Chance.
mark-alone-more = Ohne „Verstärken“ bleibt das ungenutzt.
mark-turn-title = Die Kandidaten drehen sich
mark-turn-body = Jeder Balken hat einen Zeiger für seine Richtung. „Markieren“ dreht die Zeiger der { $marked } Kandidaten um { $angle }°.
mark-turn-more = Mit genau dieser Drehung löschen sich die anderen Reihen im nächsten Schritt aus.
mark-fails-title = Warum nicht einfach umklappen?
mark-fails-body = Klappen wir einmal { $marked } der { $addresses } Balken nach unten.
mark-fails-more = Eine Hälfte zeigt hinauf, eine hinab: Der Mittelwert wird null.
mark-unaided-title = Jeder Zug wird geprüft
mark-unaided-body = Der Schaltkreis probiert jeden Zug und nimmt ihn zurück. Wer gewinnt, kippt von Plus auf Minus.
mark-unaided-more = Ein Blick könnte noch nicht sagen, welche es sind.
amplify-title = Markierte Reihen wachsen
amplify-body = Jeder Balken springt auf die andere Seite des Mittelwerts. Die umgeklappten waren am weitesten weg und werden am höchsten.
amplify-more = Das ist wieder Interferenz. Jeder Kandidat hat jetzt eine Chance von { $each }.
amplify-turn-title = Markierte Reihen wachsen
amplify-turn-body = Stücke mit gleicher Richtung addieren sich. Stücke mit entgegengesetzter Richtung löschen sich aus.
amplify-turn-more = Das ist Interferenz: Jeder Kandidat hat { $each }.
amplify-fails-title = Umklappen würde scheitern
amplify-fails-body = Spiegeln am Mittelwert null ändert keine Balkenlänge.
amplify-fails-more = Die Kandidaten bleiben bei zusammen { $share }. Der echte Schaltkreis dreht daher um 90°.
amplify-nothing-title = Nichts zu verstärken
amplify-nothing-body = Ohne „Markieren“ liegt alles schon auf dem Mittelwert.
amplify-nothing-more = Spiegeln daran ändert nichts.
amplify-unaided-title = Die Gewinnzüge wachsen
amplify-unaided-body = „Verstärken“ lässt die gekippten Antworten wachsen und die anderen schrumpfen. Die Chance auf einen Gewinnzug ist jetzt { $share }.
amplify-unaided-more = Einmal „Markieren“ und einmal „Verstärken“ sind eine Runde.
round-title = Runde { $round } von { $rounds }: { $share }
round-body = Erneut „Markieren“ und „Verstärken“: Die Chance auf gute Züge ändert sich.
round-more = Noch wurde nichts gemessen.
search-nothing-title = Die Suche findet nichts
search-nothing-body = Kein Zug gewinnt: Nichts wird markiert, nichts wächst.
search-nothing-more = Alle { $outcomes } Ergebnisse bleiben gleich wahrscheinlich.
fourier-title = Addieren mit Zeigern
fourier-body = Die Quanten-Fourier-Transformation (QFT) macht aus jedem Bit des Werts einen Zeiger. Sein Winkel heißt Phase.
fourier-more = Die Zeiger zu drehen addiert eine Zahl. Die QFT rückwärts macht wieder Bits daraus.
add-title = Jede Reihe erhält ihren Wert
add-body = Der Addierer dreht die Phasenzeiger um den Wert des jeweiligen Kandidaten.
add-more = Er hat auf alle Reihen der Überlagerung zugleich gewirkt, und die Winkel sind wieder Bits.
add-one-title = Der Wert wird addiert
add-one-body = Der Addierer dreht die Phasenzeiger, und die Winkel werden zu Bits.
add-one-more = Beim Addieren steckt die Zahl allein in den Winkeln.
joined-title = Reihe und Wert sind verschränkt
joined-body = Reihe und Wert teilen einen Zustand, wie Zwillinge. Keins hat einen eigenen.
joined-more = Der Zustand braucht ein Raster. Die Kreisfläche ist die Chance.
unjoined-title = Ein Wert für alle
unjoined-body = Jede mögliche Reihe hat denselben Wert, also sind beide nicht verschränkt.
unjoined-more = Die Kreisfläche ist die Chance.
overshoot-title = Mehr ist nicht immer besser
overshoot-body =
    Bei { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } liefern { $share } der Durchläufe einen Gewinnzug.
overshoot-more = Bei zu vielen Runden sinkt die Chance wieder, wie die Kurve zeigt.

collapse-title = Durchlauf 1: { $words }
collapse-body = Messen lässt eine Antwort übrig. Sie ist eine Stimme von { $shots }.
collapse-more = Die anderen Möglichkeiten sind weg, bei Balken und Lampen. Das nennt man Kollaps.
misfire-title = Durchlauf 1: eine Niete
misfire-body = Messen lässt eine Antwort übrig. Diese ist kein Zug, also nennen wir sie Niete. Sie ist eine Stimme von { $shots }.
misfire-more = Die anderen Möglichkeiten sind weg. Das nennt man Kollaps.
look-title = Gemessen: { $words }
look-body = Ein Blick liefert ein Ergebnis, die anderen Möglichkeiten sind weg.
look-more = Miss zur Kontrolle noch einmal. Sollen die Möglichkeiten zurückkommen, muss der Schaltkreis neu starten.
again-title = Neu gemessen: dasselbe
again-body = Ein zweiter Blick auf dieselben Qubits ergibt dasselbe.
again-more = Mehr gibt es nicht zu finden.
prepare-title = Neu vorbereitet
prepare-body = Die Möglichkeiten sind zurück, aber nur, weil der Schaltkreis von vorn gelaufen ist.
prepare-more = Das ist ein neuer Durchlauf.
second-same-title = Durchlauf 2: { $words }
second-same-body = Dieselbe Antwort, aber nur zufällig.
second-same-more = Kein Durchlauf weiß etwas vom vorigen.
second-other-title = Durchlauf 2: { $words }
second-other-body = Derselbe Schaltkreis, eine andere Antwort.
second-other-more = Kein Durchlauf weiß etwas vom vorigen.
pile-title = Die Stimmen häufen sich
pile-body = Für jede Stimme startet der Schaltkreis neu und wird einmal gemessen.
pile-more = Einen Durchlauf kann niemand vorhersagen, aber viele füllen die Balken bis zu den blauen Linien. Die Kandidaten sollten { $share } der Stimmen bekommen.
pile-part-title = An dieser Stelle gemessen
pile-part-body = Jeder Durchlauf startet neu, hält bei Gatter { $gate } von { $gates } und wird dort gemessen.
pile-part-more = Ohne Rauschen sollten Kandidaten { $share } haben.
pile-rescued-title = Ein Durchlauf ist nun geraten
pile-rescued-body = Fehlt ein Schritt, findet ein Durchlauf einen Kandidaten nur in { $share } der Fälle statt in { $complete }.
pile-rescued-more = Die anderen Durchläufe ergeben gar keinen Zug, also findet eine Abstimmung trotzdem einen Kandidaten.
pile-one-title = Ein Balken wächst
pile-one-body = Jeder Durchlauf liefert dieselbe Antwort, die einzig mögliche.
pile-one-more = Ein Quantencomputer muss nicht würfeln.
pile-noisy-title = Stimmen mit Rauschen
pile-noisy-body = Gatter und Ablesungen gehen manchmal schief. Dieses Rauschen schickt manche Stimmen zum falschen Balken.
pile-noisy-more = Ohne Rauschen bekämen Kandidaten { $share }, hier { $measured }.
pile-unamplified-title = Nicht besser als Raten
pile-unamplified-body = Fehlt ein Schritt, sollten Kandidaten nur { $share } erhalten.
pile-unamplified-more = Alle Reihen zugleich nützen nichts ohne Interferenz.
pile-flat-title = Das Histogramm bleibt flach
pile-flat-body = Die Suche fand nichts, also ist kein Ergebnis im Vorteil.
pile-flat-more = Die Unterschiede sind reiner Zufall.
deliver-title = { $words }
deliver-body = Die Maschine wählt den häufigsten erlaubten Zug: { $count } von { $shots }.
deliver-more = Eine Antwort, die kein Zug ist, heißt Niete, und ihre Stimmen zählen nicht.
deliver-tie-title = { $words }
deliver-tie-body = Gleichstand: { $tied } Züge haben je { $count } von { $shots } Stimmen, also entscheidet das Los.
deliver-tie-more = Nieten zählen nicht.
deliver-rescued-title = { $words }
deliver-rescued-body = Sie spielt trotzdem einen Kandidaten: Keine andere Reihe erhält einen Wert, und Nieten zählen nicht.
deliver-rescued-more = Erst Interferenz hebt den einzelnen Durchlauf von { $share } auf { $complete }.
deliver-misfire-title = { $words }
deliver-misfire-body = Der höchste Balken ist eine Niete, also gilt der häufigste erlaubte Zug.
deliver-misfire-more = Er kam { $count }-mal von { $shots } vor.
deliver-random-title = { $words }
deliver-random-body = Die Suche fand nichts, also ist dieser Zug Zufall.
deliver-random-more = Er war unter den erlaubten Ergebnissen das häufigste.
resign-title = Die Maschine gibt auf
resign-body = Trotz aller Versuche kam kein erlaubter Zug heraus.
resign-more = Die Maschine spielt nur, was sie gemessen hat.
brief = Die Maschine sieht { $shots }-mal nach und spielt den Zug, den sie am häufigsten sieht.
brief-misfire =
    Nach { $shots ->
        [one] { $shots } Durchlauf
       *[other] { $shots } Durchläufen
    } liegt eine Niete vorn, also gilt der häufigste erlaubte Zug.
brief-fruitless = Die Suche findet nichts, also ist der Zug Zufall.
brief-title = Der Schaltkreis läuft

early-title = Ist die Reihe nur versteckt?
early-body = Vielleicht haben die Qubits schon eine Reihe gewählt, und wir kennen sie nur nicht. Dann dürfte ein früher Blick nichts ändern.
early-more = Im zweiten Diagramm sieht jeder Durchlauf gleich nach „Verteilen“ nach.
early-shots-title = Der frühe Blick verdirbt es
early-shots-body = Ohne frühen Blick bekommen die Kandidaten { $other_measured } der Stimmen, mit ihm nur { $measured }.
early-shots-more = Ein Blick lässt einen Balken übrig, und der kann sich mit nichts auslöschen. Alle Balken zählten also wirklich.
circuits-title = Zwei Bauweisen
circuits-body = Echte Gatter machen zufällige Fehler, das Rauschen. Gatter, die zwei Qubits verbinden, heißen CX und machen die meisten.
circuits-more = Der Lehrbuch-Schaltkreis braucht hier { $other_cx } davon, der schlanke { $cx }.
circuits-shots-title = Gleiches Rauschen für beide
circuits-shots-body = Kandidaten erhalten beim Lehrbuch-Schaltkreis { $other_measured } der Stimmen, beim schlanken { $measured }.
circuits-shots-more = Rauschen macht auch die leichte Maschine schlagbar.
circuits-clean-title = Ganz ohne Rauschen
circuits-clean-body = Kandidaten sollten beim Lehrbuch-Schaltkreis { $other_share } der Stimmen erhalten, beim schlanken { $share }.
circuits-clean-more = Gezählt wurden { $other_measured } und { $measured }.
pair-undisturbed = Ungestört
pair-looked = Nach „Verteilen“ gemessen
pair-textbook = Lehrbuch · { $cx } CX-Gatter
pair-lean = Schlank · { $cx } CX-Gatter
pair-share = Kandidaten: { $share }
pair-ideal = ohne Rauschen: { $share }

scope-amplitudes = Zwischen den Blicken · nur ein Simulator zeigt das
scope-lengths = Nur Chancen · mit den Hilfsqubits verschränkt
scope-hands = Phasen des Werts · nur ein Simulator zeigt sie
scope-chances = Chancen pro Durchlauf
scope-chances-ideal = Chancen pro Durchlauf · ohne Rauschen
scope-measured = Ein Durchlauf · gemessen
scope-counts =
    Messungen · { $shots } von { $all ->
        [one] { $all } Durchlauf
       *[other] { $all } Durchläufen
    }
scope-counts-done =
    Messungen · { $all ->
        [one] 1 Durchlauf
       *[other] { $all } Durchläufe
    }
scope-waiting = Simulation läuft
scope-average = Mittelwert
scope-predicted = erwartet
scope-noiseless = ohne Rauschen
pool-others = { $count } andere
pool-moves = Züge
pool-misfires = Nieten
pool-tie = Patt
scope-amount = Wert
scope-phase-key = Zeiger rechts: plus · links: minus
scope-rounds = Runden
scope-success = Chance auf einen Gewinnzug
scope-other-rows = andere Reihen
scope-more-terms =
    und { $count ->
        [one] { $count } weiterer Term
       *[other] { $count } weitere Terme
    }
scope-flag = Merker
scope-formula-key = Amplitude, dann Reihe und Wert in Bits
scope-kets = |…⟩ ist ein Ket: ein Ergebnis, hier Reihe und dann Wert, binär. Davor steht seine Amplitude. |ψ⟩ ist der ganze Zustand.
hands-qft = 1. Bits werden Zeiger
hands-turn = 2. Zeiger drehen sich
hands-back = 3. Zeiger werden Bits
verdict-winning = Gewinnzug
verdict-fallback = erlaubter Zug
verdict-blunder = Patzer
verdict-misfire = Niete
tip-amplitude = { $words } · Amplitude { $amplitude } · Chance { $chance }
tip-column = { $words } ({ $bits }) · { $verdict } · erwartet { $chance }
tip-count = { $line } · gezählt { $count }

strip-circuit = Der Schaltkreis für dieses Brett · { $qubits } Qubits
strip-circuit-fixed = Ein Schaltkreis für jedes Brett · { $qubits } Qubits · { $gates } Gatter
strip-rounds = { $qubits } Qubits · Markieren, dann Verstärken: { $rounds } solche Runden
strip-track = Der Schaltkreis · eine Linie je Lampe
strip-gates = Gatter { $gate } von { $gates } · { $what }
strip-no-gate = { $gates } Gatter · noch keins angewandt
strip-relays = Die Maschine von 1940 · 116 Relais
wire-row = Reihe
wire-flag = Merker
wire-amount = Wert
wire-board = Brett
wire-work = Hilfe
stage-load = Laden
stage-write = Schreiben
stage-spread = Verteilen
stage-mark = Markieren
stage-amplify = Verstärken
stage-add = Plus (QFT)
stage-measure = Messen
stage-left-out = entfällt
stage-tip = { $stage } · { $gates } Gatter
gate-h = Hadamard: mischt 0 und 1 von { $qubit }
gate-x = X: tauscht 0 und 1 von { $qubit }
gate-z = Z: kehrt das Vorzeichen um, wo { $qubit } auf 1 steht
gate-phase = Phase: dreht um { $angle }°, wo { $qubit } auf 1 steht
gate-controlled =
    { $what }, wenn { $count ->
        [one] das Steuerqubit 1 ist
       *[other] alle { $count } Steuerqubits 1 sind
    }
qubit-bit = { $register } (Bit { $bit })

theory-columns = Jede Reihe, in Gruppen geteilt
theory-ending = Das Endspiel · zähle einzelne Lampen
theory-singles = einzelne Lampen: { $count }
theory-odd = ungerade
theory-even = gerade
theory-safe = sicher
theory-unsafe = unsicher
theory-pairs = Die sicheren Paare von Reihen
theory-safe-pair = sicheres Paar
theory-here = diese Stellung
theory-move = der Zug
theory-eights = Was bleiben soll · Haufen in Achtergruppen
theory-if-odd = lass das, wenn deine Anzahl dann ungerade ist
theory-if-even = lass das, wenn deine Anzahl dann gerade ist
