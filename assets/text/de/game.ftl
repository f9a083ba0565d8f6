### German, model-translated from en/game.ftl.

number-group = { "." }
number-point = ,
number-percent = { $value }{ "\u00A0" }%

joined-list = { $first }, { $next }
joined-named = { $name }: { $value }
joined-numbered = { $number }. { $words }

name-nim = Nim
name-wythoff = Wythoffs Spiel
name-odds = Ungerade gewinnt
name-perfect = Perfekt
name-medium = Mittel
name-easy = Leicht
name-quantum = Quantenmaschine
name-relay = Relaismaschine von 1940
name-human = Zweite Person
name-textbook = Lehrbuch
name-lean = Schlank
name-unaided = Ohne Hilfe
name-you = Du
name-machine = Die Maschine
name-player = Spieler { $number }

rule-line-misere = Wer die letzte Lampe löscht, verliert
rule-line-normal = Wer die letzte Lampe löscht, gewinnt
rule-line-odds = Eine ungerade Anzahl gewinnt am Ende

move-row = Reihe { $row }, nimm { $take }
move-both = Beide Reihen, nimm { $take }
move-pile = Nimm { $take }

bar-row = Reihe { $row }
bar-both = beide
bar-pile = Haufen
bar-no-row = keine
bar-take = nimm { $take }
bar-amount = Wert { $amount }
bar-no-move = kein Zug

refusal-no-lamp = Lösche zuerst mindestens eine Lampe.
refusal-no-pebble = Nimm zuerst mindestens einen Stein.
refusal-other-row = Pro Zug geht nur eine Reihe. Bleib in Reihe { $row }, oder zünde erst ihre Lampen wieder an.
refusal-uneven-rows = Du hast in Reihe { $row } begonnen. Bleib dort, oder nimm aus beiden Reihen gleich viele.
refusal-both-rows = Du nimmst aus beiden Reihen, also müssen beide gleich viele verlieren.
refusal-row-empty = Dort brennt keine Lampe mehr.
refusal-pile-empty = Im Haufen liegt kein Stein mehr.
refusal-too-many = Du darfst pro Zug höchstens drei Steine nehmen.
refusal-nothing-to-relight = Du hast in diesem Zug noch keine Lampe gelöscht.
refusal-not-your-turn = Einen Moment: Die Maschine ist am Zug.
refusal-game-over = Das Spiel ist vorbei.

notice-damaged = { $file } ließ sich nicht lesen: { $cause }. { $fate }
notice-newer = { $file } stammt von einer neueren Version von Nimatron. { $fate }
notice-kept = Die Datei bleibt als { $file } erhalten.
notice-untouched = Die Datei bleibt unverändert.
notice-cannot-save = { $file } lässt sich nicht speichern: { $cause }. Du kannst weiterspielen.

hint-columns-method = Zerlege jede Reihe in Gruppen von 1, 2, 4, 8 und so weiter, jede Größe höchstens einmal. Jede Größe ist eine Binärspalte. Eine Stellung kannst du sicher hinterlassen, wenn jede Spalte eine gerade Anzahl Gruppen hat.
hint-columns-odd =
    { $count ->
        [one] Hier ist eine Spalte ungerade: { $columns }.
       *[other] Hier sind diese Spalten ungerade: { $columns }.
    } Wähle eine Reihe mit einer { $largest }er-Gruppe und kürze sie, bis jede Spalte gerade ist.
hint-columns-even = Jede Spalte ist schon gerade, und jeder Zug macht eine ungerade. Bei bestem Spiel gewinnt die Gegenseite.
hint-ending-method = Höchstens eine Reihe hat mehr als eine Lampe, also vergiss die Spalten. Lass eine ungerade Anzahl einzelner Lampen übrig und sonst nichts: Dann muss die Gegenseite die letzte löschen.
hint-ending-clear-row = Reihen mit nur einer Lampe: { $singles }. Das ist schon ungerade, also muss die lange Reihe ganz weg.
hint-ending-keep-one = Reihen mit nur einer Lampe: { $singles }. Das ist gerade, also muss von der langen Reihe genau eine Lampe bleiben.
hint-ending-even = Übrige einzelne Lampen: { $singles }. Das ist gerade. Löschst du eine, bleibt eine ungerade Anzahl.
hint-ending-odd = Übrige einzelne Lampen: { $singles }. Das ist ungerade, also bleibt die letzte für dich.
hint-pairs-method = Einige Reihenpaare kannst du sicher hinterlassen, in beliebiger Reihenfolge: { $pairs } und so weiter. Kein Zug führt von einem sicheren Paar zu einem anderen.
hint-pairs-reach = Du stehst bei { $board }, das ist kein sicheres Paar. Das sichere Paar { $target } ist einen Zug entfernt.
hint-pairs-on-one = Du stehst bei { $board }, das ist schon ein sicheres Paar. Bei bestem Spiel gewinnt die Gegenseite.
hint-odds-method = Zähle den Haufen in Achtergruppen und sieh auf den Rest. Hast du nach dem Nehmen eine ungerade Anzahl, lass den Rest 0 oder 1. Bei einer geraden Anzahl lass den Rest 4 oder 5.
hint-odds-reach-odd = Du hast { $held }, der Haufen hat { $pile }. Ein Zug gibt dir eine ungerade Anzahl und lässt den Rest { $spare }.
hint-odds-reach-even = Du hast { $held }, der Haufen hat { $pile }. Ein Zug gibt dir eine gerade Anzahl und lässt den Rest { $spare }.
hint-odds-lost = Du hast { $held }, der Haufen hat { $pile }. Kein Zug passt, also gewinnt bei bestem Spiel die Gegenseite.
hint-move-winning = { $words }. Dann bleibt { $board }, und das ist sicher.
hint-move-lost = Gegen bestes Spiel gewinnt kein Zug. Nimm wenig und hoffe auf einen Fehler. { $words }.
