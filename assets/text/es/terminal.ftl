### Spanish, model-translated from en/terminal.ftl.

cli-position = { $board } · { $game } · { $rule }
cli-holding = Quien mueve tiene { $held }.
cli-run =
    Circuito: { $circuit } · { $qubits } cúbits · { $shots ->
        [one] { $shots } ejecución
       *[other] { $shots } ejecuciones
    }
cli-run-noise = { $run } · ruido { $noise } · error de lectura { $readout }
cli-run-shares = Circuito: { $circuit } · { $qubits } cúbits · solo proporciones
cli-measuring = Midiendo

cli-column-outcome = resultado
cli-column-bits = bits
cli-column-shots = veces
cli-column-share = proporción
cli-column-predicted = previsto
cli-verdict-winning = ganadora
cli-verdict-fallback = válida
cli-verdict-blunder = error
cli-verdict-misfire = nula
cli-played-mark = jugada
cli-more-outcomes = { $count } más
cli-shares = Del total: { $shares }.
cli-shares-only = En total: { $shares }.
cli-misfire-meaning = Una nula no es una jugada válida.
cli-blunder-meaning = Un error regala una partida ganada.
cli-top-misfired = Lo más frecuente fue una nula, así que se juega el resultado válido más frecuente.
cli-batches = Al principio no salió ninguna jugada válida; esta es la tanda { $batches }.
cli-search-empty = La búsqueda no encontró nada, porque aquí ninguna jugada gana. Esta es una jugada al azar.
cli-resigns = No salió ninguna jugada válida. La máquina se rinde.
cli-plays = La máquina juega: { $words }. Así queda { $board }.

cli-odd-mark = impar
cli-columns-odd =
    { $count ->
        [one] Columna impar: { $columns }.
       *[other] Columnas impares: { $columns }.
    }
cli-columns-even = Todas las columnas son pares.
cli-misere-ending = Es el final misère, donde no deciden las columnas: lo seguro es un número impar de luces sueltas.
cli-safe = Segura: quien dejó esta posición gana si juega a la perfección.
cli-unsafe = Insegura: quien mueve gana si juega a la perfección.
cli-winning-moves =
    { $count ->
        [one] La jugada ganadora:
       *[other] Las { $count } jugadas ganadoras:
    }
cli-winning-move = { $words }, y queda { $board }

cli-stats-date = fecha
cli-stats-started = iniciadas
cli-stats-finished = terminadas
cli-stats-abandoned = abandonadas
cli-stats-won = ganadas
cli-stats-mean-finished = media term.
cli-stats-mean-abandoned = media aband.
cli-stats-total = total
cli-stats-none = El módulo no ha registrado partidas en { $folder }

cli-model-translated = traducido por un modelo
cli-languages-folder = Los archivos de idioma propios van en { $folder }

talk-welcome = NIMATRON · Escribe ayuda para ver las órdenes, o salir para terminar.
talk-resumed = Seguimos con tu partida pendiente. Escribe nueva para empezar otra.
talk-shelved = Tu partida pendiente queda apartada. Escribe reanudar para recuperarla.
talk-nothing-shelved = No hay otra partida esperando.
talk-setup = { $game } · { $rule } · Rival: { $opponent }
talk-best-play = Con juego perfecto gana: { $side }.
talk-how-nim = Apaga luces de una fila. Escribe la fila y luego cuántas: 2 3, o quita 3 de la fila 2.
talk-how-wythoff = Quita de una fila (2 3, o quita 3 de la fila 2), o lo mismo de ambas (ambas 2).
talk-how-odds = Toma 1, 2 o 3 piedras y quédatelas. Escribe cuántas: 2, o toma 2.
talk-holds-odd = { $side }: { $held } en mano, impar
talk-holds-even = { $side }: { $held } en mano, par
talk-prompt = Tu jugada>
talk-prompt-side = { $side }>
talk-prompt-over = nueva, deshacer o salir>
talk-moved = { $side }: { $words }.
talk-not-understood = No he entendido «{ $line }».
talk-no-such-row = No existe la fila { $row }. Se cuentan desde 1, y la última es la { $rows }.
talk-no-both = Solo en el juego de Wythoff se puede quitar de ambas filas.
talk-bad-amount =
    { $most ->
        [one] Ahí no puedes quitar { $take }. Quita 1.
       *[other] Ahí no puedes quitar { $take }. Quita de 1 a { $most }.
    }
talk-hint = Pista { $step } de { $steps }: { $hint }
talk-hints-off = Las pistas están desactivadas en los ajustes.
talk-undone = Deshecho.
talk-redone = Rehecho.
talk-nothing-to-undo = No hay nada que deshacer.
talk-nothing-to-redo = No hay nada que rehacer.
talk-no-moves = Todavía no se ha hecho ninguna jugada.
talk-no-turning-point = Esto sirve tras perder una partida que se podía ganar. Escribe deshacer para retirar una jugada.
talk-you-win = ¡Has ganado!
talk-side-wins = { $side } gana.
talk-token = Cae una ficha: NIM CHAMP, sin ayuda.
talk-token-helped = Cae una ficha: NIM CHAMP, con ayuda de pistas o de deshacer.
talk-owns-up = La máquina confiesa: la jugada { $number } ({ $words }), en { $board }, fue un error que regaló una partida ganada.
talk-turning-point = La partida se torció en la jugada { $number } ({ $words }), en { $board }. Escribe volver para seguir desde ahí.
talk-turning-point-side = { $side } aún podía ganar en la jugada { $number } ({ $words }), con { $board }. Escribe volver para seguir desde ahí.
talk-record = Partidas contra una máquina: { $played }. Ganadas: { $wins }. Ganadas sin ayuda: { $unaided }.
talk-start-beaten = superado
talk-pick-start = Escribe inicio y un número para jugar uno de estos. Quien empieza puede ganarlos todos.
talk-no-such-start = No existe el inicio { $number }. Van de 1 a { $starts }.
talk-bad-new = «{ $word }» no es un tablero ni una de estas opciones: { $choices }.
talk-goodbye = Adiós.
talk-help =
    pista     el método; otra vez, lo que muestra aquí; otra vez, la jugada
    deshacer  retira tu última jugada (rehacer la repite)
    volver    tras perder, sigue desde la jugada en que se torció la partida
    tablero   muestra las luces
    jugadas   enumera las jugadas hechas
    nueva     empieza otra; añade un tablero u opciones: nueva 3,5,7 normal easy
    inicios   nueve inicios que se pueden ganar; inicio 4 juega el cuarto
    reanudar  cambia a la partida pendiente que quedó apartada
    marcador  tus victorias hasta ahora
    salir     termina; la partida se guarda tras cada jugada
talk-help-new = Opciones de nueva: { $choices }.

talk-word-help = ayuda
talk-word-quit = salir adiós adios
talk-word-hint = pista
talk-word-undo = deshacer
talk-word-redo = rehacer
talk-word-back = volver
talk-word-board = tablero
talk-word-moves = jugadas
talk-word-new = nueva nuevo
talk-word-start = inicio inicios
talk-word-resume = reanudar
talk-word-record = marcador
talk-word-take = quita quitar quito toma tomar tomo apaga apagar apago
talk-word-row = fila filas de en
talk-word-both = ambas ambos cada
talk-word-all = todo toda todas
talk-word-filler = luz luces piedra piedras montón monton la las el del y por favor
talk-word-numbers = uno/una dos tres cuatro cinco seis siete ocho nueve diez
