### Spanish, model-translated from en/game.ftl.

number-group = { "\u00A0" }
number-point = ,
number-percent = { $value }{ "\u00A0" }%

joined-list = { $first }, { $next }
joined-named = { $name }: { $value }
joined-numbered = { $number }. { $words }

name-nim = Nim
name-wythoff = Juego de Wythoff
name-odds = Juego del impar
name-perfect = Perfecto
name-medium = Medio
name-easy = Fácil
name-quantum = Máquina cuántica
name-relay = Máquina de relés de 1940
name-human = Otra persona
name-textbook = De manual
name-lean = Ligero
name-unaided = Sin ayuda
name-you = Tú
name-machine = La máquina
name-player = Jugador { $number }

rule-line-misere = Pierde quien apaga la última luz
rule-line-normal = Gana quien apaga la última luz
rule-line-odds = Gana quien acaba con un número impar

move-row = Fila { $row }, quitar { $take }
move-both = Ambas filas, quitar { $take }
move-pile = Tomar { $take }

bar-row = fila { $row }
bar-both = ambas
bar-pile = montón
bar-no-row = sin fila
bar-take = quitar { $take }
bar-amount = valor { $amount }
bar-no-move = nada

refusal-no-lamp = Primero apaga al menos una luz.
refusal-no-pebble = Primero toma al menos una piedra.
refusal-other-row = Solo puedes usar una fila por turno. Sigue en la fila { $row }, o vuelve a encender sus luces.
refusal-uneven-rows = Empezaste en la fila { $row }. Sigue ahí, o quita la misma cantidad de ambas filas.
refusal-both-rows = Estás quitando de ambas filas, así que las dos deben perder la misma cantidad.
refusal-row-empty = Ahí no queda ninguna luz que apagar.
refusal-pile-empty = No quedan piedras en el montón.
refusal-too-many = Puedes tomar como mucho tres piedras por turno.
refusal-nothing-to-relight = No has apagado ninguna luz en este turno.
refusal-not-your-turn = Un momento: le toca a la máquina.
refusal-game-over = La partida ha terminado.

notice-damaged = No se pudo leer { $file }: { $cause }. { $fate }
notice-newer = { $file } procede de una versión más reciente de Nimatron. { $fate }
notice-kept = Se conserva como { $file }.
notice-untouched = Se deja tal como está.
notice-cannot-save = No se puede guardar { $file }: { $cause }. Puedes seguir jugando.

hint-columns-method = Divide cada fila en grupos de 1, 2, 4, 8, etc., sin repetir tamaño. Cada tamaño es una columna binaria. Es seguro dejar una posición cuando todas las columnas tienen un número par de grupos.
hint-columns-odd =
    { $count ->
        [one] Aquí hay una columna impar: { $columns }.
       *[other] Aquí son impares estas columnas: { $columns }.
    } Elige una fila con un grupo de { $largest } y acórtala hasta que todas las columnas sean pares.
hint-columns-even = Todas las columnas ya son pares, y cualquier jugada deja alguna impar. Tu rival gana si juega a la perfección.
hint-ending-method = Como mucho una fila tiene más de una luz, así que olvida las columnas. Deja un número impar de luces sueltas y nada más: tu rival tendrá que apagar la última.
hint-ending-clear-row = Filas con una sola luz: { $singles }. Ya es impar, así que hay que apagar toda la fila larga.
hint-ending-keep-one = Filas con una sola luz: { $singles }. Es par, así que la fila larga debe quedarse con una sola luz.
hint-ending-even = Luces sueltas que quedan: { $singles }. Es par, así que al apagar cualquiera queda un número impar.
hint-ending-odd = Luces sueltas que quedan: { $singles }. Es impar, así que la última te tocará a ti.
hint-pairs-method = Es seguro dejar ciertas parejas de filas, en cualquier orden: { $pairs }, etc. Ninguna jugada lleva de una pareja segura a otra.
hint-pairs-reach = Estás en { $board }, que no es una pareja segura. La pareja segura { $target } está a una jugada.
hint-pairs-on-one = Estás en { $board }, que ya es una pareja segura. Tu rival gana si juega a la perfección.
hint-odds-method = Cuenta el montón de ocho en ocho y mira el resto. Si tras tomar tienes un número impar, deja un resto de 0 o 1. Si es par, deja 4 o 5.
hint-odds-reach-odd = Tienes { $held } y en el montón hay { $pile }. Una jugada te da un número impar y deja un resto de { $spare }.
hint-odds-reach-even = Tienes { $held } y en el montón hay { $pile }. Una jugada te da un número par y deja un resto de { $spare }.
hint-odds-lost = Tienes { $held } y en el montón hay { $pile }. Ninguna jugada cumple la regla, así que tu rival gana si juega a la perfección.
hint-move-winning = { $words }. Así queda { $board }, que es seguro.
hint-move-lost = Ninguna jugada gana contra un juego perfecto. Quita poco y espera un error. { $words }.
