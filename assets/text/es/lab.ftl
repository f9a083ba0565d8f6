### Spanish, model-translated from en/lab.ftl.

lab-name = El laboratorio
lab-lamp = Luz { $number }
lab-dark = apagada
lab-lit = encendida
lab-lamp-chance = prob. { $chance }
lab-seen-dark = vista apagada
lab-seen-lit = vista encendida
lab-seen-either = vista encendida: { $chance }
lab-unknown = ?
lab-coin = Una moneda
lab-heads = cara
lab-tails = cruz
lab-coin-chance = { $chance } cara
lab-row = fila { $row }
lab-track-empty = Arrastra una ficha aquí, o toca una ficha y luego un sitio
lab-track-more = +{ $count }

lab-scope = Amplitudes · probabilidad = altura al cuadrado
lab-scope-colors = Cian viene de apagada, violeta de encendida · prob. = altura²
lab-scope-simulated = Solo un simulador las muestra
lab-scope-hands = Amplitudes · arriba es más, abajo es menos, de lado es un cuarto de giro
lab-covered-guess = Las barras están tapadas hasta que hagas tu predicción
lab-covered-sealed = Tras una marca sellada, las barras siguen tapadas hasta que ejecutes, como en un aparato real
lab-from = de { $pattern }
lab-cancel = se anulan
lab-add-up = se suman
lab-sum = = suma
lab-turned = otro signo
lab-start = Al principio
lab-before = Antes de { $tile }
lab-after = Después de { $tile }
lab-after-on = Después de { $tile } en la luz { $number }
lab-before-look = Antes de mirar
lab-measured = Medido
lab-measured-from = Medido · abajo, las probabilidades antes de mirar
lab-card-title = Las barras
lab-card-bars = Cada patrón de las luces tiene una barra, su amplitud. Su probabilidad es la altura al cuadrado, apunte hacia arriba o hacia abajo.
lab-card-lamps = La luz 1 es el dígito izquierdo. La probabilidad de un patrón es su altura al cuadrado. Para una luz, suma las de los patrones donde está encendida.
lab-branch-dark = { $chance } de las veces: luz { $number } vista apagada
lab-branch-lit = { $chance } de las veces: luz { $number } vista encendida
lab-this-run-dark = Esta vez: luz { $number } vista apagada
lab-this-run-lit = Esta vez: luz { $number } vista encendida
lab-chance = prob. { $chance }
lab-branches = Los 2 resultados más probables de { $count } posibles al mirar
lab-tally = { $runs } ejecuciones nuevas
lab-plus = +{ $value }
lab-minus = −{ $value }

lab-tile-flip = Cambiar
lab-rule-flip = Cambia apagada por encendida, y al revés. Cada barra se traslada entera.
lab-tile-spread = Repartir
lab-rule-spread = Parte cada barra en dos trozos de 0,71, en apagada y en encendida. Apagada ↑ da ↑↑, encendida ↑ da ↑↓, y ↓ al revés. Las otras luces no cambian. Los trozos de un patrón se suman.
lab-tile-sign = Signo
lab-rule-sign = Invierte la barra donde la luz está encendida: más pasa a menos, y menos a más. Ninguna probabilidad cambia.
lab-tile-quarter = Cuarto de giro
lab-rule-quarter = Gira la barra un cuarto de vuelta donde la luz está encendida. Dos hacen un Signo.
lab-tile-link = Enlazar
lab-rule-link = Donde su luz está encendida, cambia la otra luz. Cada barra pasa entera a su nuevo patrón.
lab-tile-look = Mirar
lab-rule-look = Mide la luz, igual que al ejecutar una vez. Queda apagada o encendida sin más, y desaparece toda barra que no concuerde.
lab-tile-mark = Marcar
lab-rule-mark = Invierte la barra que elijas. Ninguna probabilidad cambia.
lab-tile-sealed = Marca sellada
lab-rule-sealed = Invierte la barra de cada patrón secreto. Ninguna probabilidad cambia.
lab-tile-amplify = Amplificar
lab-rule-amplify = Refleja cada barra en la media. La que está muy por debajo acaba muy por encima.

lab-run-once = Ejecutar una vez
lab-run = Ejecutar
lab-run-many = { $runs } veces
lab-run-again = Repetir
lab-look-again = Mirar otra vez
lab-prepare = Preparar de nuevo
lab-reveal = Ver qué pasa
lab-tasks = Tareas
lab-next-task = Siguiente tarea
lab-clear = Vaciar
lab-lamps = Luces: { $count }
lab-export = Exportar
lab-retry = Reintentar
lab-play-on = Seguir jugando
lab-remove = Quitar esta ficha
lab-step-back = Una ficha atrás
lab-step-on = Una ficha adelante
lab-place = Sitio { $column }, luz { $number }
lab-spoken-tile = Ficha { $column }: { $name }, { $written }
lab-spoken-chance = { $pattern }: { $chance }.
lab-spoken-track = La pista. Fichas: { $count }
lab-spoken-mark = Marcar la barra { $pattern }
lab-keys =
    Elegir ficha y luego su luz | 1 – 8 | ↓, luego A
    Mover cursor o predicción | ← → | ← →
    Quitar una ficha | Retroceso | B
    Ejecutar una vez | Intro | X
    Preparar de nuevo | W | Select
    Pista | H | Y
    Deshacer, rehacer | U, R | LB, RB
    Siguiente tarea | N |

lab-pick-place = Ahora elige un sitio en la pista.
lab-pick-bar = Ahora elige la barra que marcar.
lab-pick-partner = Ahora elige la luz que cambiará.
lab-collapsed = Una mirada, un resultado: { $pattern }. Solo queda esa barra.
lab-looked-again = Mirada { $looks }: { $pattern } otra vez. Solo Preparar de nuevo empieza de cero.
lab-refusal-collapsed = Una medida no se puede deshacer. Antes, prepara de nuevo.
lab-refusal-full = La pista está llena: caben { $count } fichas.
lab-refusal-fixed = Esa ficha es parte de la tarea y no se mueve.
lab-refusal-guess = Primero arrastra tu predicción.
lab-refusal-cabinet = Aquí solo una medición apaga luces. Ejecuta tu pista.
lab-short = Ya se ha ejecutado, pero aún no se cumple el objetivo.
lab-short-find = Aún no: esta pista da el secreto un { $chance }. Al cambiarla se sella un secreto nuevo.

lab-ask-lit = La luz { $number } acaba encendida
lab-ask-heads = La moneda acaba en cara
lab-ask-sealed = Sale la fila sellada
lab-never = nunca
lab-half = la mitad de las veces
lab-always = siempre
lab-guess-none = arrastra tu predicción
lab-guess = tu predicción: { $chance }
lab-answer = resultado: { $chance }
lab-watch = Mira las barras, ficha a ficha.

lab-heading = Tarea { $number } de { $count }
lab-heading-solved = Tarea { $number } · resuelta
lab-heading-half = Tarea { $number } · primera parte hecha
lab-heading-right = Tarea { $number } · has acertado
lab-heading-surprise = Tarea { $number } · no es lo que predijiste: mira por qué
lab-heading-hint = Tarea { $number } · una ayuda
lab-map-title = Doce tareas
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Juego libre
lab-free-body = Todas las fichas son tuyas. Toca una en la pista para verla otra vez, o arrástrala fuera. Exportar escribe la pista para un ordenador cuántico real.
lab-task-1-title = Enciende la luz
lab-task-1-goal = Esta luz es un cúbit: encendida es 1, apagada es 0, y siempre empieza apagada. Pon una ficha en la pista para que acabe encendida.
lab-task-1-hint = Arrastra Cambiar de la mesa a la pista. O tócala, y luego toca el sitio que brilla.
lab-task-1-done = Cambiar llevó la barra entera de apagada a encendida. Una sola barra de altura 1 es una certeza: ejecútala cuantas veces quieras.
lab-task-2-title = Tan justa como una moneda
lab-task-2-goal = Una moneda lanzada sale cara la mitad de las veces. Da a la luz las mismas probabilidades: encendida la mitad de las veces y apagada el resto.
lab-task-2-hint = Cambiar solo mueve la única barra. Necesitas una ficha que haga dos.
lab-task-2-done = Dos barras a la vez: eso es una superposición. La probabilidad es la altura al cuadrado, y 0,71 × 0,71 = 0,5, o sea 50 %. Ahora ejecuta una vez y mira qué le hace una mirada.
lab-task-3-title = Dos veces
lab-task-3-goal = Repartimos la luz dos veces y lanzamos la moneda dos veces. ¿Cuántas veces acaban en encendida, o en cara? Arrastra tus dos predicciones. Fallar no cuesta nada.
lab-task-3-hint = El primer Repartir deja dos barras. El segundo parte las dos, y uno de los cuatro trozos se invierte.
lab-task-3-done = ¡Siempre apagada! En apagada, +0,5 y +0,5 suman 1. En encendida, +0,5 y −0,5 se anulan: es la interferencia. Las probabilidades de una moneda nunca se anulan: la luz no es una moneda oculta.
lab-task-4-title = Encendida, sin Cambiar
lab-task-4-goal = Con dos Repartir se anularon los trozos de encendida. Haz ahora que se anulen los de apagada, para que la luz acabe encendida seguro.
lab-task-4-hint = Invierte la barra de encendida entre dos Repartir. Sus dos trozos apuntarán al revés.
lab-task-4-done = Signo no cambió ninguna probabilidad, pero decidió el resultado: ahora los trozos se anulan en apagada y se suman en encendida. Una barra es más que una probabilidad: también tiene signo.
lab-task-5-title = Un vistazo en medio
lab-task-5-goal = Dos Repartir solos siempre acaban en apagada. Esta vez miramos la luz entre los dos. ¿Cuántas veces acaba encendida?
lab-task-5-hint = Tras mirar solo queda una barra. ¿Qué hace Repartir con una sola barra?
lab-task-5-done = La mitad de las veces. Mirar deja una barra, y cualquiera sola se reparte al 50 %. Una luz apagada o encendida en secreto habría dado 50 % también en la tarea 3. Dio 0 %: no era una moneda oculta.
lab-task-6-title = Cuatro patrones a la vez
lab-task-6-goal = Dos luces pueden mostrar cuatro patrones, y cada patrón tiene su propia barra. Da a los cuatro la misma probabilidad.
lab-task-6-hint = La pista tiene una línea por luz. Una ficha solo actúa sobre la luz de su línea.
lab-task-6-done = Repartir solo cambia su luz: cada trozo deja la otra como estaba. Los cuatro caen en patrones distintos, y ninguno se anula. La luz 1 está encendida en 10 y en 11: su probabilidad es 25 % + 25 %.
lab-task-7-title = Gemelas
lab-task-7-goal = Haz que las luces sean gemelas: las dos apagadas la mitad de las veces, las dos encendidas el resto, y nunca distintas.
lab-task-7-hint = Reparte solo la luz 1. Luego pon Enlazar en la luz 1, para que la luz 2 la siga.
lab-task-7-done = Se ha movido una barra, y ahora solo 00 y 11 tienen una. La luz 2 muestra qué camino tomó la luz 1. Las dos barras son de ambas luces juntas: están entrelazadas.
lab-task-7b-goal = Hemos mirado la luz 1: fíjate en cómo está. Nadie ha mirado la luz 2. ¿Qué probabilidad tiene ahora de estar encendida?
lab-task-7b-hint = Había dos barras, 00 y 11. ¿Cuál concuerda con lo que muestra la luz 1?
lab-task-7b-done = Al mirar desapareció la barra que no concordaba. Queda un patrón, así que la luz 2 también es segura, e igual a su gemela.
lab-task-8-title = Nadie mira
lab-task-8-goal = La luz 1 se reparte otra vez dos veces, y nadie mira. Pero en medio, Enlazar hace de la luz 2 su gemela. ¿Cuántas veces acaba encendida la luz 1?
lab-task-8-hint = Parte de las barras de las gemelas, 00 y 11. Repartir solo cambia la cifra izquierda. ¿Caen dos trozos en el mismo patrón?
lab-task-8-done = La mitad: 25 % + 25 %. Los trozos que se anulaban caen separados, en 10 y 11, porque la luz 2 muestra el camino de la luz 1. Equivale a mirar. En máquinas reales, esos enlaces no deseados se llaman ruido.
lab-task-9-title = Encuentra el secreto
lab-task-9-goal = La marca sellada esconde uno de los cuatro patrones. Construye una pista que lo encuentre seguro, usando la marca una sola vez. Luego ejecútala.
lab-task-9-hint = Reparte las dos luces, para que la marca tenga todas las barras. Una mirada no ve el signo: deja que Amplificar lo convierta en altura.
lab-task-9-done = Encontrado con una pregunta, cuando probar los patrones uno a uno puede costar tres. La marca invirtió una barra y Amplificar anuló las otras tres. Es la búsqueda de Grover.
lab-task-10-title = Ronda tras ronda
lab-task-10-goal = Tres luces valen 4, 2 y 1, y forman el número de una fila. Da a la fila sellada más del 90 % y ejecuta. Usa la marca cuantas veces quieras.
lab-task-10-hint = Reparte las tres luces. Una marca y luego Amplificar forman una ronda, y con una no basta.
lab-task-10-done = La fila sellada tiene un { $chance }. A ciegas sería un 12,5 %, y una ronda de Marcar y Amplificar da un 78 %.
lab-task-10b-goal = Añadimos una ronda más a tu pista. ¿Cuántas veces sale ahora la fila sellada?
lab-task-10b-hint = Las otras siete barras ya estaban bajo cero. ¿Dónde queda la media cuando también se invierte la barra alta?
lab-task-10b-done = Baja al { $chance }. La media ha caído bajo cero, y ahora el reflejo encoge la barra sellada. Más rondas no siempre es mejor: hay que parar en la cima.
lab-task-11-title = Seis barras desaparecen
lab-task-11-goal = Las ocho barras están igualadas. Marca las que quieras y amplifica, de modo que desaparezcan justo seis.
lab-task-11-hint = Una barra cae a cero cuando la media es la mitad de su altura. En la tarea 9 hizo falta una marca de cada cuatro.
lab-task-11-done = Con un cuarto de las barras apuntando al revés, la media es media barra. Las seis caen justo en cero, y las otras dos se reparten todas las ejecuciones.
lab-task-11b-goal = Busca ahora un marcado al que Amplificar no ayude. Marca algunas barras y amplifica una vez, sin que las marcadas ganen probabilidad.
lab-task-11b-hint = Reflejar en el cero no cambia la longitud de ninguna barra. ¿Cuántas marcas llevan la media a cero?
lab-task-11b-done = Las barras marcadas acaban con un { $chance } entre todas. Cuatro marcas llevan la media a cero, donde reflejar no cambia nada, y con más baja de cero. Amplificar solo ayuda a la minoría.
lab-task-12-title = Sé la máquina
lab-task-12-goal =
    Gana a la máquina de relés. La marca sellada guarda { $marked ->
        [one] la única fila
       *[other] las { $marked } filas
    } con jugada ganadora. Construye una pista y ejecútala una vez: se juega la fila que formen tus luces.
lab-task-12-hint = Reparte las tres luces y cuenta las rondas. Una fila marcada necesita dos. Tres filas marcadas necesitan una: con otra más se pasan y caen al 2 %.
lab-task-12-done = Has apagado la última luz, y cada jugada la eligió una medida. Así juega la máquina cuántica, salvo que ejecuta cada circuito 1024 veces y hace una votación.

lab-duel-turn =
    Los relés jugaron: { $played }. Ahora { $marked ->
        [0] ninguna fila gana, y la marca está vacía
        [one] hay una fila marcada
       *[other] hay { $marked } filas marcadas
    }. Revisa tu pista y ejecútala una vez.
lab-duel-hit = ¡Tus luces forman el { $row }, una fila marcada! Se hace su jugada ganadora: { $played }.
lab-duel-chance = Esta pista daba un { $chance } a una fila marcada.
lab-duel-no-row = Tus luces forman el { $row }, y ninguna fila encendida tiene ese número. No se juega nada: ejecuta otra vez.
lab-duel-never = Tus luces forman el { $row }, y esta pista nunca dará una fila encendida. Cámbiala: empieza repartiendo las tres luces.
lab-duel-bad-luck = Mala suerte. Tu pista era buena, con un { $chance } para una fila marcada, pero salió la fila { $row }. Pierde una luz, y ya no ganas si no lo reintentas.
lab-duel-bad-track = Fue la pista, no la suerte: solo daba un { $chance } a una fila marcada. Salió la fila { $row } y pierde una luz. Reinténtalo y cuenta las rondas.
lab-duel-nothing-marked = La fila { $row } pierde una luz. Ninguna pista habría servido: no había jugada ganadora. Reintentar vuelve al último turno que la tenía.
lab-duel-lost = La máquina de relés apagó la última luz y gana. Reintentar vuelve a la ejecución que falló.

lab-minute-name = Laboratorio de un minuto
lab-minute-heading = Un minuto en el laboratorio · { $number } de { $count }
lab-minute-start-title = Esta luz es un cúbit
lab-minute-start = Empieza apagada, así que tiene una barra, en apagada. Pulsa el botón ancho para repartirla.
lab-minute-spread-title = Apagada y encendida a la vez
lab-minute-spread = Dos barras: una superposición. Cada una tiene la mitad de la probabilidad. ¿Qué pasa si miras?
lab-minute-looked-title = Una mirada, un resultado
lab-minute-looked = La superposición ha colapsado, y así se queda. ¿Era la luz solo una moneda oculta? Vamos a comprobarlo.
lab-minute-guess = Una moneda lanzada dos veces sigue saliendo cara la mitad de las veces. Repartimos dos veces una luz nueva, sin mirar. ¿Cuántas veces acaba encendida? Pulsa un botón redondo.
lab-minute-right = Has acertado
lab-minute-surprise = No es lo que predijiste
lab-minute-quarter = una de cada cuatro
lab-minute-done = Listo
