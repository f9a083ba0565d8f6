
## The machine's turn in plain view. Each step brings one new word, at the end of its caption.

plain-steps = Der Zug der Maschine
plain-step-possible = Mögliche Züge
plain-step-look = Ein Blick
plain-step-pile = Viele Blicke
plain-possible-title = Mehrere Züge zugleich
plain-possible-body = Gestrichelte Ringe zeigen die Züge, die der Maschine am besten gefallen. Sie hat noch keinen gewählt: Alle sind zugleich möglich. Das nennt man Überlagerung.
plain-one-title = Nur ein Zug im Sinn
plain-noise-title = Diese Maschine macht Fehler
plain-noise-body = Ihre Teile irren sich zufällig. Das nennt man Rauschen. Sie kann jetzt einen Zug ohne Ring sehen oder gar keinen. Jeden Blick ohne Zug wirft sie weg.
plain-looking-title = Die Maschine sieht nach
plain-looking-body = Achte auf die Ringe.
plain-look-title = Ein Blick lässt einen Zug
plain-look-none-title = Dieser Blick fand keinen Zug
plain-look-body = Die Maschine hat bei ihren Ringen nachgesehen. Der Zufall entschied, was sie sah: „{ $words }“. Der Rest ist weg. So einen Blick nennt man Messung.
plain-look-later = Die Maschine hat nachgesehen. Nach { $missed ->
        [one] einem Fehlversuch
       *[other] { $missed } Fehlversuchen
    } gab ihr der Zufall „{ $words }“. Der Rest ist weg. So einen Blick nennt man Messung.
plain-look-no-move = Die Maschine hat nachgesehen und durch Pech keinen Zug gefunden. Alle Ringe sind weg. So einen Blick nennt man Messung.
plain-pile-title = Viele Blicke sammeln sich
plain-pile-body = Die Maschine holt die Ringe zurück und sieht wieder nach, insgesamt { $shots }-mal. Jeder Blick ist eine Stimme für einen Zug. Dieses Bild nennt man Histogramm.
plain-pile-noisy = Die Maschine holt die Ringe zurück und sieht wieder nach, insgesamt { $shots }-mal. Jeder Blick ist eine Stimme; ohne Zug zählt sie nicht. Dieses Bild nennt man Histogramm.
plain-deliver-body = Die Maschine spielt den Zug mit den meisten Stimmen: { $count } von { $shots }.
plain-deliver-tie = Gleichstand! { $tied } Züge liegen vorn, also lost die Maschine einen aus.
plain-deliver-unringed = Dieser Zug hatte keinen Ring: Das Rauschen hat sie getäuscht.
plain-brief-noisy = Die Maschine sieht { $shots }-mal nach und spielt den häufigsten Zug. Rauschen verdirbt viele Blicke, und die zählen nicht.
plain-scope-chances = Die Chance jedes Zugs
plain-scope-look = Nach einem Blick
plain-scope-counts = Stimmen der Maschine · { $shots } von { $all } Blicken
plain-seen = gesehen
plain-pool-not = kein Zug
plain-pool-move = ungültig
scope-chances-noisy = Chancen pro Durchlauf · mit Rauschen
scope-amplitudes-noiseless = Amplituden · wie sie ohne Rauschen wären
ahead-noisy-measure-title = Gleich: Messen, mit Rauschen
ahead-noisy-measure-body = Diese Maschine macht zufällige Fehler, das Rauschen. Das sind ihre Chancen für einen Durchlauf, samt dieser Fehler.
settings-turn = Zug der Maschine
settings-turn-plain = In drei Schritten
settings-turn-circuit = Mit Schaltkreis

## The front door and the main menu

door-headline-first = 1940 schlug eine Maschine
door-headline-second = neun von zehn Menschen.
door-line = Das Nimatron spielte Nim auf der Weltausstellung in New York. Unseres wählt seine Züge mit einem simulierten Quantencomputer.
door-play = Nim spielen
door-play-about = Löscht abwechselnd Lampen.
    In einer Minute gelernt.
menu-more = Mehr
guide-take-title = 1. Dein Zug
guide-end-title = 2. Die Gegenseite
guide-win-title = 3. Wer gewinnt

## The story. A name is one short word, and a body has at most 40 words.

story-name = Die Geschichte
story-mancala-name = Mancala
story-mancala-title = Zählspiele sind alt
story-mancala-body = Seit Jahrhunderten spielt man mit Samen und Steinen. Bei Mancala nehmen zwei Leute abwechselnd Samen auf und legen sie einzeln in Mulden.
story-nim-name = Nim
story-nim-title = Auch Nim ist ein Zählspiel
story-nim-body = Niemand weiß, wer es erfunden hat. Zwei Leute nehmen abwechselnd beliebig viele Steine aus einer Reihe. Wer den letzten nimmt, gewinnt.
story-nim-takes = Ich bin dran
story-nim-wins = Gewonnen!
story-fair-name = 1940
story-fair-title = Eine Maschine spielt mit
story-fair-body = Das Nimatron spielte Nim mit Lampen statt Steinen. Es wog etwa eine Tonne und rechnete mit 116 elektrischen Schaltern, den Relais.
story-fair-place = Weltausstellung New York
story-champion-name = Sieger
story-champion-title = Es gewann fast immer
story-champion-body = Es soll etwa 100.000 Partien gespielt und etwa 90.000 gewonnen haben. Wer es schlug, bekam eine Münze mit der Aufschrift „Nim Champ“.
story-champion-lost = Neun verloren
story-champion-won = Einer siegte
story-qubit-name = Qubits
story-qubit-title = Unser Nachbau denkt anders
story-qubit-body = Stell dir eine Lampe vor, die zugleich eine Chance auf hell und eine auf dunkel hat. Erst ein Blick entscheidet es. Das nennt man Qubit.
story-qubit-before = Vor dem Blick
story-qubit-after = Nach dem Blick
story-qubit-chances =
    Chance auf hell: { $lit }
    Chance auf dunkel: { $dark }
story-qubit-lit = Diesmal ist sie hell.
story-qubit-dark = Diesmal ist sie dunkel.
story-qubit-looks = Jeder Versuch
story-choice-name = Heute
story-choice-title = Was ist hier Quantenphysik?
story-choice-body = Ein gewöhnliches Programm findet die guten Züge, und Qubits wählen einen aus. Sie sind simuliert: Dieser Computer berechnet, was echte Qubits täten.
story-choice-program = Ein normales Programm
story-choice-finds = findet die guten Züge
story-choice-qubits = Simulierte Qubits
story-choice-chooses = wählen einen aus

## The first table, which teaches the rules one at a time

rules-take-title = Lösche eine Lampe
rules-take-body = Dieses Spiel heißt Nim. Du und die Maschine löscht abwechselnd Lampen. { $how }
rules-take-pointer = Probier es: Drück auf die letzte helle Lampe in Reihe 2.
rules-take-gamepad = Probier es: Geh nach rechts zu Knopf 2 und drücke A.
rules-end-title = Beende jetzt deinen Zug
rules-end-body = In einem Zug darfst du beliebig viele Lampen löschen, aber nur in einer Reihe. Eine reicht erst mal. Drücke den orangen Knopf „Zug beenden“.
rules-end-gamepad = In einem Zug darfst du beliebig viele Lampen löschen, aber nur in einer Reihe. Eine reicht erst mal. Drücke X, um den Zug zu beenden.
rules-win-title = Die letzte Lampe gewinnt
rules-win-body = Die Maschine spielte „{ $words }“. Du bist wieder dran. Wer die allerletzte Lampe löscht, gewinnt. Schaffst du das?
rules-win-now = Die Maschine spielte „{ $words }“. Nur eine Lampe ist übrig. Lösche sie, beende den Zug, und du gewinnst!

## What fits next, after a win. Keep each to 15 words.

suggest-lab = Willst du selbst eine Überlagerung machen? Probier das Labor.
suggest-tour = Die Führung zeigt, was in der Maschine vorgeht.
suggest-qubit-nim = Lust auf mehr? Bei Qubit-Nim geraten deine eigenen Lampen in Überlagerung.
suggest-puzzles = Teste dich: Der Jahrmarkt hat jeden Tag fünf neue Rätsel.
suggest-free-play = Du kennst jetzt die ganze Methode. Fordere im freien Spiel jemanden heraus.

## Each table's one idea. The first is said after its win. Keep each to 30 words.

table-idea-1 = Hast du den Trick bemerkt? Beende jeden Zug mit zwei gleich langen Reihen.
table-idea-2 = Mach beide Reihen gleich lang. Was die Maschine dann aus einer Reihe nimmt, nimmst du aus der anderen.
table-idea-3 = Pass jetzt auf: Nach jedem deiner Züge müssen beide Reihen wieder gleich lang sein.
table-idea-4 = Zähl, bevor du ziehst. Wie viele Lampen mehr hat die lange Reihe? Lösche genau so viele.
table-idea-5 = Zwei gleiche Reihen zu hinterlassen ist sicher. Dann schlägt dich niemand, nicht einmal diese Maschine, die nie irrt.
table-idea-6 = Jetzt sind es drei Reihen. Zwei gleiche Reihen sind weiterhin sicher. Was muss also mit der anderen Reihe passieren?
table-idea-7 = Auch Reihen mit 1, 2 und 3 Lampen sind sicher. Egal, was die Maschine tut: Danach kannst du zwei gleiche Reihen hinterlassen.
table-idea-8 = Zwei dieser Reihen sind gleich lang, also lass sie beiseite. Schau nur auf die beiden anderen.
table-idea-9 = Findest du hier Reihen mit 1, 2 und 3 Lampen? Lass diese drei übrig und sonst nichts.
table-idea-10 = Lass die beiden gleichen Reihen beiseite. Kannst du die anderen auf 1, 2 und 3 Lampen bringen?
table-idea-11 = Denk dir eine Reihe mit 3 als zwei Gruppen: 2 und 1. Lass jeder Gruppe einen gleich großen Partner in einer anderen Reihe.
table-idea-12 = Eine längere Reihe beginnt mit einer Vierergruppe. Eine Reihe mit 5 ist also 4 und 1, und beide brauchen einen Partner.
table-idea-13 = Welche Reihe musst du kürzen? Such die größte Gruppe ohne Partner und nimm aus ihrer Reihe.
table-idea-14 = Drei gleich große Gruppen ergeben ein Paar, und eine bleibt übrig. Du darfst aus jeder ihrer drei Reihen nehmen.
table-idea-15 = Hier spielst du gegen die Maschine von 1940. Sie bildet Paare wie du und irrt nie. Aber du ziehst zuerst.
table-idea-16 = Neue Regel: Die letzte Lampe verliert! Lass eine oder drei einzelne Lampen übrig, dann muss die Maschine die letzte nehmen.
table-idea-17 = Die letzte Lampe verliert, doch der Anfang bleibt gleich. Solange zwei Reihen lang sind, lass jeder Gruppe einen Partner.
table-idea-18 = Achte auf den Moment, in dem nur noch eine Reihe mehr als eine Lampe hat. Lass dann eine ungerade Zahl einzelner Lampen übrig.
table-idea-19 = Vorsicht, Falle: Zwei einzelne Lampen sind zwei gleiche Reihen. Lässt du aber nur sie übrig, bekommst du die letzte.
table-idea-20 = Diese Maschine irrt nie. Frag dich vor jedem Zug: Muss ich noch Paare bilden oder schon einzelne Lampen zählen?
table-idea-21 = Ein neues Spiel! Du darfst aus einer Reihe nehmen oder gleich viel aus beiden. Versuch, Reihen mit 3 und 5 zu hinterlassen.
table-idea-22 = Ein neues Spiel! Drücke 1, 2 oder 3, um so viele Steine zu behalten. Ist der Haufen leer, gewinnt, wer ungerade viele hat.
table-idea-23 = In diesem Spiel sind nur wenige Paare von Reihen sicher: 1 und 2, 3 und 5, 4 und 7 oder 6 und 10.
table-idea-24 = Welcher Haufen ist sicher? Das hängt davon ab, ob du danach gerade oder ungerade viele hast. Die Tafel zeigt beides.
table-idea-25 = Nimmst du aus beiden Reihen, bleibt ihr Abstand gleich. Welches sichere Paar hat denselben Abstand wie diese Reihen?
table-idea-26 = Zurück zu Nim. So lange Reihen beginnen mit einer Achtergruppe, und die braucht einen Partner wie jede andere.
table-idea-27 = Dieser Maschine verrät niemand die guten Züge. Ihre Qubits müssen sie suchen, und manchmal liegen sie daneben.
table-idea-28 = Hier wählst du, wer anfängt. Hat schon jede Gruppe einen Partner, lass die Maschine anfangen.
table-idea-29 = Prüfe die Gruppen, bevor du wählst, wer anfängt. Hat eine keinen Partner, fang selbst an.
table-idea-30 = Das ist der letzte Tisch, und seine Maschine irrt nie. Alles hängt an deiner ersten Wahl: Wer soll anfangen?

## The example of three rows of which two are equal

idea-equal-rows = Zwei gleiche Reihen sind sicher, also lass sie beiseite. Schau nur auf die anderen.
example-third-row = Zwei Reihen sind gleich, eine ist zu viel
example-only-equal = Lass nur die gleichen Reihen übrig

## On the cabinet, beside "no partner"

groups-tag-paired = mit Partner

## After a slip at a table with two rows

slip-pairs-body = Nach „{ $words }“ kann die Maschine gewinnen. Der Trick: Lass zwei gleiche Reihen übrig, sodass jede Lampe einen Partner hat. Nimm den Zug zurück und versuch es neu.
