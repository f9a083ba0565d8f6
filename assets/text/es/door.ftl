
## The machine's turn in plain view. Each step brings one new word, at the end of its caption.

plain-steps = El turno de la máquina
plain-step-possible = Jugadas posibles
plain-step-look = Una mirada
plain-step-pile = Muchas miradas
plain-possible-title = Varias jugadas a la vez
plain-possible-body = Los anillos a rayas marcan las jugadas que la máquina prefiere. Aún no ha elegido: todas son posibles a la vez. Esto se llama superposición.
plain-one-title = Solo una jugada en mente
plain-noise-title = Esta máquina comete errores
plain-noise-body = Sus piezas fallan al azar. Esto se llama ruido. Ahora puede ver una jugada sin anillo, o ninguna. Descarta cada mirada que no da una jugada.
plain-looking-title = La máquina echa una mirada
plain-looking-body = Fíjate en los anillos.
plain-look-title = Mirar deja una jugada
plain-look-none-title = No ha salido una jugada
plain-look-body = La máquina ha mirado sus anillos. El azar decidió lo que vio: «{ $words }». Lo demás ya no está. Una mirada así se llama medición.
plain-look-later = La máquina ha mirado sus anillos. Tras { $missed ->
        [one] un intento fallido,
       *[other] { $missed } intentos fallidos,
    } el azar le dio «{ $words }». Lo demás ya no está. Una mirada así se llama medición.
plain-look-no-move = La máquina ha mirado y, por mala suerte, no ha visto una jugada. Los anillos ya no están. Una mirada así se llama medición.
plain-pile-title = Las miradas se acumulan
plain-pile-body = La máquina rehace los anillos y mira otra vez, { $shots } veces en total. Cada mirada es un voto por una jugada. Este gráfico se llama histograma.
plain-pile-noisy = La máquina rehace los anillos y mira otra vez, { $shots } veces en total. Cada mirada es un voto, y los nulos no cuentan. Este gráfico se llama histograma.
plain-deliver-body = La máquina hace la jugada más votada: { $count } de { $shots }.
plain-deliver-tie = ¡Empate! { $tied } jugadas comparten el primer puesto, y la máquina elige una al azar.
plain-deliver-unringed = Esta jugada no tenía anillo: el ruido la ha confundido.
plain-brief-noisy = La máquina mira { $shots } veces y hace la jugada que más ve. El ruido estropea muchas miradas, y esas no cuentan.
plain-scope-chances = La probabilidad de cada jugada
plain-scope-look = Tras una mirada
plain-scope-counts = Votos de la máquina · { $shots } de { $all } miradas
plain-seen = vista
plain-pool-not = nula
plain-pool-move = no vale
scope-chances-noisy = Probabilidades por ejecución · con ruido
scope-amplitudes-noiseless = Amplitudes · como serían sin ruido
ahead-noisy-measure-title = Ahora: medir, con ruido
ahead-noisy-measure-body = Esta máquina comete errores al azar, llamados ruido. Estas son sus probabilidades en una ejecución, contando esos errores.
settings-turn = Turno de la máquina
settings-turn-plain = En tres pasos
settings-turn-circuit = Con su circuito

## The front door and the main menu

door-headline-first = En 1940, una máquina
door-headline-second = ganaba a nueve de cada diez.
door-line = El Nimatron jugaba al Nim en la Feria Mundial de Nueva York. El nuestro elige sus jugadas con un ordenador cuántico simulado.
door-play = Jugar al Nim
door-play-about = Apagad luces por turnos.
    Se aprende en un minuto.
menu-more = Más
guide-take-title = 1. Tu turno
guide-end-title = 2. El rival
guide-win-title = 3. Quién gana

## The story. A name is one short word, and a body has at most 40 words.

story-name = La historia
story-mancala-name = Mancala
story-mancala-title = Contar es un juego antiguo
story-mancala-body = Se juega con semillas y piedras desde hace siglos. En el mancala, dos personas recogen semillas por turnos y las dejan caer en hoyos, una a una.
story-nim-name = Nim
story-nim-title = El Nim también es de contar
story-nim-body = Nadie sabe quién lo inventó. Dos personas juegan por turnos. Cada una toma las piedras que quiera de una sola fila. Gana quien toma la última.
story-nim-takes = Me toca
story-nim-wins = ¡Gano!
story-fair-name = 1940
story-fair-title = Una máquina sabe jugar
story-fair-body = El Nimatron jugaba al Nim con luces en vez de piedras. Pesaba una tonelada y calculaba con 116 interruptores eléctricos, llamados relés.
story-fair-place = Feria Mundial de Nueva York
story-champion-name = Campeones
story-champion-title = Casi siempre ganaba
story-champion-body = Se dice que jugó unas 100.000 partidas y ganó unas 90.000. Quien le ganaba recibía una ficha con las palabras «Nim Champ».
story-champion-lost = Nueve perdían
story-champion-won = Uno ganaba
story-qubit-name = Cúbits
story-qubit-title = Esta copia piensa distinto
story-qubit-body = Imagina una luz que puede tener a la vez una probabilidad de estar encendida y otra de estar apagada. Al mirarla, se decide. Esto se llama cúbit.
story-qubit-before = Antes de mirar
story-qubit-after = Tras mirar
story-qubit-chances =
    Encendida: { $lit }
    Apagada: { $dark }
story-qubit-lit = Esta vez está encendida.
story-qubit-dark = Esta vez está apagada.
story-qubit-looks = Cada intento
story-choice-name = Hoy
story-choice-title = ¿Qué hay de cuántico aquí?
story-choice-body = Un programa corriente halla las jugadas buenas, y unos cúbits eligen entre ellas. Son simulados: este ordenador calcula lo que harían unos de verdad.
story-choice-program = Un programa corriente
story-choice-finds = halla las jugadas buenas
story-choice-qubits = Cúbits simulados
story-choice-chooses = eligen entre ellas

## The first table, which teaches the rules one at a time

rules-take-title = Apaga una luz
rules-take-body = Este juego se llama Nim. La máquina y tú apagáis luces por turnos. { $how }
rules-take-pointer = Pruébalo: pulsa la última luz encendida de la fila 2.
rules-take-gamepad = Pruébalo: ve a la derecha hasta el botón 2 y pulsa A.
rules-end-title = Ahora termina tu turno
rules-end-body = En un turno puedes apagar las luces que quieras, pero de la misma fila. Por ahora basta una. Pulsa el botón naranja «Fin de turno».
rules-end-gamepad = En un turno puedes apagar las luces que quieras, pero de la misma fila. Por ahora basta una. Pulsa X para terminar el turno.
rules-win-title = La última luz gana
rules-win-body = La máquina ha jugado «{ $words }». Te toca otra vez. Gana quien apague la última luz de todas. ¿Puedes asegurarte de ser tú?
rules-win-now = La máquina ha jugado «{ $words }». Solo queda una luz. ¡Apágala, termina el turno y ganas!

## What fits next, after a win. Keep each to 15 words.

suggest-lab = ¿Quieres crear tú una superposición? Prueba el laboratorio.
suggest-tour = La visita guiada muestra qué pasa dentro de la máquina.
suggest-qubit-nim = ¿Algo distinto? En el Nim de cúbits, tus propias luces entran en superposición.
suggest-puzzles = Ponte a prueba: la feria tiene cinco retos nuevos cada día.
suggest-free-play = Ya sabes todo el método. Pruébalo con alguien en el juego libre.

## Each table's one idea. The first is said after its win. Keep each to 30 words.

table-idea-1 = ¿Has visto el truco? Termina cada turno con dos filas iguales.
table-idea-2 = Iguala las dos filas. Lo que la máquina quite luego de una fila, quítalo tú de la otra.
table-idea-3 = Ahora ten cuidado: las dos filas deben quedar iguales tras cada uno de tus turnos.
table-idea-4 = Cuenta antes de jugar. ¿Cuántas luces más tiene la fila larga? Apaga justo esas.
table-idea-5 = Dejar dos filas iguales es seguro. Desde ahí nadie puede ganarte, ni siquiera esta máquina, que nunca falla.
table-idea-6 = Ahora hay tres filas. Dejar dos filas iguales sigue siendo seguro. ¿Qué debe pasar entonces con la otra?
table-idea-7 = Dejar filas de 1, 2 y 3 luces también es seguro. Haga lo que haga la máquina, luego podrás dejar dos filas iguales.
table-idea-8 = Dos de estas filas son iguales, así que ignóralas. Mira solo las otras dos.
table-idea-9 = ¿Ves aquí filas de 1, 2 y 3 luces? Deja esas tres y nada más.
table-idea-10 = Ignora las dos filas iguales. ¿Puedes convertir las demás en filas de 1, 2 y 3?
table-idea-11 = Piensa en una fila de 3 como dos grupos: un 2 y un 1. Deja cada grupo con una pareja de su tamaño en otra fila.
table-idea-12 = Una fila más larga empieza con un grupo de 4. Una fila de 5 es un 4 y un 1, y cada uno necesita pareja.
table-idea-13 = ¿Qué fila hay que acortar? Busca el mayor grupo sin pareja y quita de su fila.
table-idea-14 = Tres grupos del mismo tamaño forman una pareja, y sobra uno. Puedes quitar de cualquiera de sus tres filas.
table-idea-15 = Aquí juegas contra la máquina de 1940. Empareja grupos igual que tú y nunca falla. Pero empiezas tú.
table-idea-16 = Regla nueva: ¡la última luz pierde! Deja una sola luz, o tres luces sueltas, y la última será para la máquina.
table-idea-17 = La última luz pierde, pero se empieza igual que antes. Mientras haya dos filas largas, deja cada grupo con pareja.
table-idea-18 = Espera al momento en que solo una fila tenga más de una luz. Entonces deja un número impar de luces sueltas.
table-idea-19 = Cuidado con la trampa. Dos luces sueltas son dos filas iguales, pero si dejas solo esas, la última será tuya.
table-idea-20 = Esta máquina nunca falla. Pregúntate antes de cada jugada: ¿toca aún emparejar grupos, o ya contar luces sueltas?
table-idea-21 = ¡Juego nuevo! Puedes quitar de una fila, o la misma cantidad de las dos. Intenta dejar filas de 3 y 5.
table-idea-22 = ¡Juego nuevo! Pulsa 1, 2 o 3 para quedarte esas piedras. Cuando se acabe el montón, gana quien tenga un número impar.
table-idea-23 = En este juego solo es seguro dejar unos pocos pares de filas: 1 y 2, 3 y 5, 4 y 7, o 6 y 10.
table-idea-24 = ¿Qué montón es seguro dejar? Depende de si vas a tener un número par o impar. El gráfico muestra los dos casos.
table-idea-25 = Quitar de las dos filas no cambia la diferencia entre ellas. ¿Qué par seguro tiene la misma diferencia que estas?
table-idea-26 = Volvemos al Nim. Las filas tan largas empiezan con un grupo de 8, que necesita pareja como cualquier otro.
table-idea-27 = A esta máquina nadie le dice las jugadas buenas. Sus cúbits tienen que buscarlas, y a veces fallan.
table-idea-28 = Aquí eliges quién empieza. Si todos los grupos ya tienen pareja, deja que empiece la máquina.
table-idea-29 = Revisa los grupos antes de elegir quién empieza. Si alguno no tiene pareja, empieza tú.
table-idea-30 = Es la última mesa, y su máquina nunca falla. Todo depende de tu primera decisión: ¿quién debe empezar?

## The example of three rows of which two are equal

idea-equal-rows = Dejar dos filas iguales es seguro, así que ignóralas. Mira solo las demás.
example-third-row = Dos filas son iguales y sobra una
example-only-equal = Deja solo las filas iguales

## On the cabinet, beside "no partner"

groups-tag-paired = con pareja

## After a slip at a table with two rows

slip-pairs-body = Tras «{ $words }», la máquina puede ganar. El truco es dejar dos filas iguales, para que cada luz tenga pareja en la otra. Retira la jugada y prueba de nuevo.
