### Spanish, model-translated from en/lab.ftl.

lab-name = El laboratorio
lab-lamp = Luz { $number }
lab-qubit = Cúbit { $number }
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
lab-coins = Copias
lab-coins-chance = { $chance } iguales
lab-coins-differ = monedas distintas
lab-coins-agree = monedas iguales
lab-row = fila { $row }
lab-track-empty = Arrastra una ficha aquí, o toca una ficha y luego un sitio
lab-track-more = +{ $count }
lab-cursor = La línea cian es el cursor: las barras muestran ese momento.
lab-cursor-short = Arrastra la línea cian para volver atrás.

lab-scope = Amplitudes · probabilidad = altura al cuadrado
lab-scope-colors = Cian viene de apagada, violeta de encendida · prob. = altura²
lab-scope-colors-of = Cian: de la luz { $number } apagada · violeta: de la luz { $number } encendida
lab-scope-simulated = Solo un simulador las muestra
lab-scope-hands = Amplitudes · arriba es más, abajo es menos, de lado es un cuarto de giro
lab-covered-guess = Las barras están tapadas hasta que hagas tu predicción
lab-covered-sealed = Las barras están tapadas porque delatarían el secreto. Un aparato real nunca muestra sus barras.
lab-covered-rest = Lo que sigue está tapado hasta que predigas
lab-covered-sheets = Las 64 chuletas están tapadas hasta que predigas
lab-found = El patrón secreto era { $secret }, y te ha salido { $pattern }.
lab-replay-next = Una cerradura real no lo diría nunca. El simulador sí puede, y ahora repetirá las barras.
lab-from = de { $pattern }
lab-cancel = se anulan
lab-add-up = se suman
lab-sum = = suma
lab-turned = otro signo
lab-start = Al principio
lab-before = Antes: { $tile }
lab-after = Después de { $tile }
lab-after-on = Después de { $tile } en la luz { $number }
lab-after-on-qubit = Tras { $tile } en el cúbit { $number }
lab-before-look = Antes de mirar
lab-measured = Medido
lab-measured-from = Medido · a trazos: antes de mirar
lab-average = media { $value }
lab-scope-distances = Flechas naranjas: distancia de cada barra a la media
lab-card-title = Las barras
lab-card-bars = Apagada tiene una barra, y encendida otra. Su altura se llama amplitud. Al cuadrado, da la probabilidad de ese resultado.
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
lab-rule-flip = Intercambia apagada y encendida: sus barras cambian de sitio.
lab-tile-spread = Repartir
lab-rule-spread = Parte cada barra en un trozo en apagada y otro en encendida, de 0,71 veces su altura. El que va de encendida a encendida se invierte. Los trozos de un patrón se suman.
lab-spread-dark = Luz apagada
lab-spread-lit = Luz encendida
lab-tile-sign = Signo
lab-rule-sign = Invierte la barra donde la luz está encendida: más pasa a menos, y menos a más. Ninguna probabilidad cambia.
lab-tile-quarter = Cuarto de giro
lab-rule-quarter = Gira la barra un cuarto de vuelta donde la luz está encendida. Dos hacen un Signo.
lab-tile-link = Enlazar
lab-rule-link = Donde su propia luz está encendida, cambia la luz que tiene el ⊕. La barra pasa al nuevo patrón.
lab-tile-look = Mirar
lab-rule-look = Mide la luz, que queda apagada o encendida sin más. Las barras del otro resultado desaparecen y el resto crece.
lab-tile-mark = Marcar
lab-rule-mark = Invierte la barra que elijas. Ninguna probabilidad cambia.
lab-tile-sealed = Marca sellada
lab-rule-sealed = Invierte la barra de cada patrón secreto, sin decirte cuál es. Ninguna probabilidad cambia.
lab-tile-amplify = Amplificar
lab-rule-amplify = Refleja cada barra en la altura media. La que está por debajo acaba igual de lejos por encima, y al revés.

lab-run-once = Ejecutar una vez
lab-run = Ejecutar
lab-run-many = { $runs } veces
lab-run-again = Repetir
lab-look-again = Mirar otra vez
lab-prepare = Preparar de nuevo
lab-reveal = Ver qué pasa
lab-replay = Ver las barras
lab-restart = Reiniciar la tarea
lab-tasks = Tareas
lab-hint = Ayuda
lab-next-task = Siguiente tarea
lab-clear = Vaciar
lab-lamps = Luces: { $count }
lab-lamps-title = ¿Cuántas luces?
lab-lamps-in-use = Para tener menos luces, quita antes las fichas que las necesitan.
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
    Ayuda | H | Y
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
lab-refusal-secret = Exportar delataría la respuesta. Funciona cuando se ven las barras.
lab-refusal-cabinet = Aquí solo una medición apaga luces. Ejecuta tu pista.
lab-short = Ya se ha ejecutado, pero aún no se cumple el objetivo.
lab-short-find = Aún no: esta pista da al secreto un { $chance }. Si la cambias, se sella otro secreto.
lab-short-marks = Esta pista usa la marca sellada más de una vez. Con una basta.

lab-ask-lit = Luz { $number } acaba encendida
lab-ask-heads = La moneda da cara
lab-ask-sealed = Sale el secreto
lab-ask-pattern = Sale el patrón { $pattern }
lab-ask-agree = Luces iguales
lab-ask-coins-agree = Monedas iguales
lab-ask-best-sheet = Gana la mejor chuleta
lab-never = nunca
lab-half = la mitad de las veces
lab-always = siempre
lab-guess-none = arrastra tu predicción
lab-guess = tu predicción: { $chance }
lab-answer = resultado: { $chance }
lab-watch = Mira las barras, ficha a ficha.

lab-heading = Tarea { $number } de { $count }
lab-heading-step = { $heading } · paso { $step } de { $steps }
lab-heading-solved = Tarea { $number } · resuelta
lab-heading-half = Tarea { $number } · paso hecho
lab-heading-right = Tarea { $number } · has acertado
lab-heading-surprise = Tarea { $number } · no es lo que predijiste: mira por qué
lab-heading-hint = Tarea { $number } · una ayuda
lab-named-solved = { $heading } · resuelta
lab-named-half = { $heading } · paso hecho
lab-named-right = { $heading } · has acertado
lab-named-surprise = { $heading } · no es lo que predijiste
lab-named-hint = { $heading } · una ayuda
lab-map-title = Las tareas
lab-map-task = { $number }. { $title }
lab-map-solved = ✓ { $number }. { $title }
lab-free-title = Juego libre
lab-free-body = Todas las fichas son tuyas. Toca una en la pista para verla otra vez, o arrástrala fuera. Su letra pequeña es el nombre que da la física a esa puerta. Exportar escribe la pista para un ordenador cuántico real.
lab-free-enter = Juego libre en el laboratorio
lab-task-1-title = Enciende la luz
lab-task-1-goal = Esta luz es un cúbit: encendida es 1, apagada es 0, y siempre empieza apagada. Pon una ficha en la pista para que acabe encendida.
lab-task-1-hint = Arrastra Cambiar de la mesa a la pista. O tócala, y luego toca el sitio que brilla.
lab-task-1-done = Cambiar movió toda la barra de apagada a encendida. Una sola barra de altura 1 es una certeza. Un cúbit real no es una bombilla: puede ser un átomo, o un fotón, que es una partícula de luz.
lab-task-2-title = Tan justa como una moneda
lab-task-2-goal = Una moneda lanzada sale cara la mitad de las veces. Da a la luz las mismas probabilidades: encendida la mitad de las veces y apagada el resto.
lab-task-2-hint = Cambiar solo mueve la única barra. Necesitas una ficha que haga dos.
lab-task-2-done = Dos barras a la vez: eso es una superposición. La probabilidad es la altura al cuadrado, y 0,71 × 0,71 = 0,5, o sea 50 %. Ahora ejecuta una vez y mira qué le hace una mirada.
lab-task-3-title = Dos veces
lab-task-3-goal = Repartimos la luz dos veces y lanzamos la moneda dos veces. ¿Cuántas veces acaban en encendida, o en cara? Arrastra tus dos predicciones. Fallar no cuesta nada.
lab-task-3-hint = El primer Repartir deja dos barras. El segundo parte cada una en dos trozos, 0,71 veces tan altos. Uno de los cuatro se invierte.
lab-task-3-done = ¡Siempre apagada! En apagada, +0,5 y +0,5 suman 1. En encendida, +0,5 y −0,5 se anulan: es la interferencia. Cada 0,5 es la altura de un trozo, no una probabilidad como en la tarea 2. Las probabilidades de una moneda nunca se anulan.
lab-task-4-title = Encendida, sin Cambiar
lab-task-4-goal = Con dos Repartir se anularon los trozos de encendida. Haz ahora que se anulen los de apagada, para que la luz acabe encendida seguro.
lab-task-4-hint = Invierte la barra de encendida entre dos Repartir. Sus dos trozos apuntarán al revés.
lab-task-4-done = Signo no cambió ninguna probabilidad, pero decidió el resultado: ahora los trozos se anulan en apagada y se suman en encendida. Una barra es más que una probabilidad: también tiene signo.
lab-task-5-title = Un vistazo en medio
lab-task-5-goal = Dos Repartir solos siempre acaban en apagada. Esta vez miramos la luz entre los dos. ¿Cuántas veces acaba encendida?
lab-task-5-hint = Tras mirar solo queda una barra. ¿Qué hace Repartir con una sola barra?
lab-task-5-done = Acaba encendida la mitad de las veces, y sin mirar, nunca. Mirar deja una sola barra, y una barra sola se reparte al 50 %. Mirar una moneda lanzada no cambiaría nada. Mirar la luz ha cambiado el resultado.
lab-task-6-title = Cuatro patrones a la vez
lab-task-6-goal = Dos luces pueden mostrar cuatro patrones, cada uno con su barra. Un patrón tiene un dígito por luz, así que 10 no es diez: es la luz 1 encendida y la luz 2 apagada. Da a los cuatro la misma probabilidad.
lab-task-6-hint = La pista tiene una línea por luz. Una ficha solo actúa sobre la luz de su línea.
lab-task-6-done = Repartir solo cambia su luz: cada trozo deja la otra como estaba. Los cuatro caen en patrones distintos, y ninguno se anula. La luz 1 está encendida en 10 y en 11: su probabilidad es 25 % + 25 %.
lab-task-7-title = Gemelas
lab-task-7-goal = Haz que las luces sean gemelas: las dos apagadas la mitad de las veces, las dos encendidas el resto, y nunca distintas.
lab-task-7-hint = Reparte solo la luz 1. Luego pon Enlazar en la luz 1, para que la luz 2 la siga.
lab-task-7-done = Enlazar movió una barra, y ahora solo 00 y 11 tienen una. Cada luz aún puede acabar apagada o encendida, pero siempre coincidirán. Por ahora, una moneda lanzada y una copia exacta harían lo mismo.
lab-task-7b-goal = Hemos mirado la luz 1: fíjate en cómo está. Nadie ha mirado la luz 2. ¿Qué probabilidad tiene ahora de estar encendida?
lab-task-7b-hint = Había dos barras, 00 y 11. ¿Cuál concuerda con lo que muestra la luz 1?
lab-task-7b-done = Al mirar desapareció la barra que no concordaba, así que la luz 2 es igual a su gemela. Aún no sorprende: si ves una moneda, conoces también su copia. El siguiente paso distingue gemelas de copias.
lab-task-7c-goal = Aquí hay gemelas nuevas, y a su lado una moneda lanzada y su copia exacta. Ahora repartimos las dos gemelas y lanzamos otra vez las dos monedas. ¿Cuántas veces coinciden aún las luces? ¿Y las monedas?
lab-task-7c-hint = Reparte primero la luz 1. Salen cuatro barras, y la de 11 apunta hacia abajo. Luego reparte la luz 2: ¿qué trozos se juntan, y cuáles se anulan?
lab-task-7c-done = Las gemelas coinciden siempre, porque los trozos en 01 y 10 se anulan. Las monedas, lanzadas de nuevo, solo la mitad de las veces. Las gemelas son más que copias: están entrelazadas. ¿Bastaría un truco mejor con monedas? Lo dirán las tareas 14 y 15.
lab-task-8-title = Nadie mira
lab-task-8-goal = La luz 1 se reparte otra vez dos veces, y nadie mira. Pero en medio, Enlazar hace de la luz 2 su gemela. ¿Cuántas veces acaba encendida la luz 1?
lab-task-8-hint = Parte de las barras de las gemelas, 00 y 11. Repartir solo cambia la cifra izquierda. ¿Caen dos trozos en el mismo patrón?
lab-task-8-done = La mitad: 25 % + 25 %. En la tarea 3, dos trozos se anulaban en encendida. Aquí uno cae en el patrón 10 y el otro en 11, y no se encuentran. La luz 2 guarda un registro que los separa. En máquinas reales, cuando pasa sin querer, se llama ruido.
lab-task-9-title = Encuentra el secreto
lab-task-9-mark-goal = Repartir cada luz ha hecho cuatro barras iguales. La ficha nueva, Marcar, invierte una barra. Elígela, y luego la barra del patrón 10, con la luz 1 encendida y la luz 2 apagada.
lab-task-9-mark-hint = Toca Marcar en la mesa y luego la tercera barra. Solo esa debe apuntar hacia abajo.
lab-task-9-mark-done = La barra del patrón 10 apunta ahora hacia abajo, a −0,5. Pero su probabilidad sigue en 25 %, como las demás: ninguna ejecución diría cuál está marcada. Para eso hace falta otra ficha.
lab-task-9-amplify-goal = La siguiente ficha, Amplificar, es un espejo a la altura media de las barras. Una barra por encima de la media acaba igual de lejos por debajo, y al revés. Tras Amplificar, ¿cuántas veces sale el patrón marcado, 10?
lab-task-9-amplify-hint = La media es +0,25. La barra marcada está 0,75 por debajo, así que acaba 0,75 por encima. Su probabilidad es esa nueva altura al cuadrado.
lab-task-9-amplify-done = ¡Siempre! Tres barras estaban 0,25 sobre la media y caen 0,25 por debajo, en 0. La marcada estaba 0,75 por debajo y sube 0,75 por encima, a +1. Amplificar ha convertido un signo, que ninguna ejecución ve, en altura.
lab-task-9-goal = Ahora la marca está sellada. Como una cerradura, distingue el patrón correcto de los demás, pero no puede decirlo. Construye una pista que encuentre seguro su secreto, con una sola marca sellada. Luego ejecútala.
lab-task-9-hint = Repite la pista del paso anterior: reparte las dos luces, luego la marca sellada, luego Amplificar.
lab-task-9-done = Has probado la cerradura una sola vez. Patrón a patrón pueden hacer falta tres intentos. A menudo es fácil comprobar una respuesta y difícil encontrarla, y entonces esto ayuda. Se llama búsqueda de Grover.
lab-task-10-title = Ronda tras ronda
lab-task-10-goal = Tres luces tienen ocho patrones, y uno es el secreto. Una marca sellada y luego Amplificar forman una ronda. Usa las rondas que necesites para dar al secreto más del 90 %. Luego ejecuta tu pista.
lab-task-10-hint = Reparte primero las tres luces. Con ocho barras, una ronda no basta.
lab-task-10-done = El patrón secreto tiene un { $chance }. A ciegas sería un 12,5 %, y una ronda da un 78 %. Entre ocho barras, una sola marcada necesita dos rondas para crecer tanto.
lab-task-10b-goal = Esta es la búsqueda del patrón { $secret }, tras dos rondas. Hemos empezado la tercera: su marca acaba de invertir la barra alta. Tras su Amplificar, ¿cuántas veces sale el secreto?
lab-task-10b-hint = La barra del secreto está 0,77 bajo la media, y la media es −0,2. Sube 0,77 desde ahí y eleva esa altura al cuadrado.
lab-task-10b-done = Baja a { $chance }. La media ha caído bajo cero, así que el espejo solo devuelve a la barra parte de su altura. Más rondas no siempre son mejores: hay que parar en la cima.
lab-task-11-title = ¿Cuántas marcas?
lab-task-11-goal = Las ocho barras están igualadas. Marca las que quieras y amplifica, de modo que desaparezcan justo seis.
lab-task-11-hint = Una barra cae a cero cuando la media es la mitad de su altura. En la tarea 9 hizo falta una marca de cada cuatro.
lab-task-11-done = Con dos de ocho barras invertidas, la media mide la mitad que las otras seis. Esas caen justo en cero, y siempre sale un patrón marcado. Una marca necesitaba dos rondas, pero dos marcas solo necesitan una.
lab-task-11b-goal = Busca ahora un marcado al que Amplificar no ayude. Marca algunas barras y amplifica una vez, sin que las marcadas ganen probabilidad.
lab-task-11b-hint = Reflejar en el cero no cambia la longitud de ninguna barra. ¿Cuántas marcas llevan la media a cero?
lab-task-11b-done = Las barras marcadas suman { $chance }. Cuatro marcas llevan la media a cero, y un espejo en cero no cambia ninguna probabilidad. Una ronda ayuda con una, dos o tres marcas, pero no con cuatro o más.
lab-task-12-title = Sé la máquina
lab-task-12-nim-goal = En el Nim juegan dos, por turnos. En tu turno apagas las luces que quieras, pero todas de una fila. Gana quien apaga la última. Te toca, y solo una de estas cuatro jugadas gana. ¿Cuál?
lab-task-12-nim-hint = Mira qué deja cada jugada. ¿Con cuál el otro solo puede apagar una luz, y te deja la última?
lab-task-12-nim-done = Exacto: el otro apaga una luz, y tú la última. La fila 2 tiene jugada ganadora, y la 1 no. En el siguiente paso, eso lo comprueba la marca sellada. Tu pista solo elige la fila, y un cálculo normal decide cuántas luces se apagan.
lab-task-12-goal =
    Gana al Nimatron, una máquina normal de 1940. Cuatro patrones de tus tres cúbits nombran sus filas. La marca sellada marca { $marked ->
        [one] la única fila
       *[other] las { $marked } filas
    } con jugada ganadora. Construye una búsqueda y ejecútala: se juega la fila que salga.
lab-task-12-hint = Reparte los tres cúbits y cuenta las rondas de marca sellada y Amplificar. Una fila marcada necesita dos. Tres filas marcadas solo necesitan una: con otra más caen al 2 %.
lab-task-12-done = Has apagado la última luz, y una medida eligió cada fila. Así juega la máquina cuántica, salvo que ejecuta cada pista 1024 veces y vota. Nim se resuelve también sin búsqueda, pero es un buen sitio para ver una.
lab-task-13-title = Borra el registro
lab-task-13-goal = En la tarea 8, Enlazar dejó un registro en la luz 2, y los trozos de la luz 1 no podían anularse. Nadie ha mirado ese registro. Bórralo y reparte otra vez la luz 1, para que ambas acaben siempre apagadas.
lab-task-13-hint = Enlazar cambia la luz 2 donde la luz 1 está encendida. ¿Qué haría un segundo Enlazar con la barra de 11?
lab-task-13-done = Sin el registro, los trozos vuelven a juntarse en un patrón y se anulan como en la tarea 3. El registro no había destruido nada: solo los mantenía separados. Mirar es distinto, porque la barra que quita ya no vuelve.
lab-task-14-title = Tres cabinas
lab-task-14-goal = Tres amigos están en cabinas y no pueden hablar. En cada ronda, uno recibe una estrella, o los tres. Cada uno responde apagada o encendida, según una chuleta escrita antes. Ajusta sus seis interruptores para ganar todas las rondas que puedas.
lab-task-14-hint = Cada interruptor cambia las respuestas de dos de las cuatro rondas. Busca uno que convierta dos rondas perdidas en ganadas.
lab-task-14-done = Tu chuleta gana tres rondas de cuatro. ¿Puedes ganar también la cuarta? Prueba más interruptores y mira qué hace cada uno con las otras rondas. Luego sigue.
lab-task-14b-goal = Seis interruptores dan 64 chuletas distintas, y ahora vamos a puntuarlas todas. Las cuatro rondas salen igual de a menudo. ¿Cuántas veces gana la mejor chuleta de todas?
lab-task-14b-hint = Cada interruptor cambia justo dos de las cuatro rondas. Si se pierde una, ¿puedes llegar a ninguna cambiándolas de dos en dos?
lab-task-14b-done = Tres de cada cuatro, y nunca más. Cada interruptor cambia dos rondas a la vez, así que de una perdida nunca se pasa a ninguna. Monedas copiadas u ordenadores en las cabinas no ayudan: solo podrían elegir una de estas 64 chuletas.
lab-task-15-title = Tres cabinas, con luces
lab-task-15-star-goal = Ahora cada amigo se lleva una luz a la cabina. Quien tiene estrella la reparte. Luego cada uno mira y responde lo que ve. Aquí la estrella es del amigo 1. Marca antes algunas barras, para que se anule todo patrón perdedor.
lab-task-15-star-hint = Repartir mezcla dos barras que solo difieren en la luz 1, como 001 y 101. Si apuntan igual, la luz 1 acaba apagada, como en la tarea 3. Si apuntan al revés, acaba encendida, como en la tarea 4.
lab-task-15-star-done = Todos los patrones perdedores se anulan, y esta ronda se gana siempre. Bajo cada puente que era rojo hay ahora una barra invertida. Así los trozos se anulan en el patrón perdedor y se suman en el ganador.
lab-task-15-goal = Los amigos preparan sus luces antes de saber quién tendrá estrella. Gana las cuatro rondas con las mismas marcas. Elige una ronda en la mesa para ver sus barras. Toca otra vez una barra marcada para quitarle la marca.
lab-task-15-hint = Deja 000 hacia arriba. Entonces 100, 010 y 001 también van hacia arriba, cada una por la estrella de un amigo. Por la del amigo 1, 101 debe ir al revés que 001. Sigue así con 110, 011 y 111.
lab-task-15-done = Reciba quien reciba la estrella, los trozos de cada patrón perdedor se anulan. Así se ganan las cuatro rondas, y ninguna chuleta lo logra. Tus marcas han entrelazado las tres luces, como a las gemelas. Ahora, a jugar.
lab-task-15-rounds-goal = Dos equipos reciben las mismas estrellas. Uno sigue la mejor chuleta, y el otro se lleva cada vez luces nuevas de tu pista. Juega al menos doce rondas, hasta que sus puntos difieran.
lab-task-15-rounds-hint = Juega unas rondas de una en una y cuenta las respuestas encendidas de cada equipo. Luego juega cien de golpe.
lab-task-15-rounds-done = Las luces nunca pierden, y ninguna respuesta fijada de antemano lo logra. Las luces entrelazadas no son monedas ocultas, y ninguna máquina normal ganaría siempre. Pero los amigos no pueden hacerse señas: cada uno ve encendida la mitad de las veces, reciban los otros lo que reciban.

lab-duel-turn =
    La máquina de 1940 jugó: { $played }. Ahora { $marked ->
        [0] ninguna fila gana, y la marca está vacía
        [one] hay una fila marcada
       *[other] hay { $marked } filas marcadas
    }. Revisa tu pista y ejecútala una vez.
lab-duel-hit = ¡Tus cúbits forman el { $row }, una fila marcada! Un cálculo decide cuántas luces apagar en ella. { $played }.
lab-duel-chance = Esta pista daba a las filas marcadas { $chance } en total.
lab-duel-no-row = Mala suerte: este patrón no nombra ninguna fila con luces. No se juega nada, así que ejecuta otra vez la misma pista.
lab-duel-no-row-flawed = Este patrón no nombra ninguna fila con luces. Cambia la pista: solo da { $chance } a las filas marcadas.
lab-duel-never = Esta pista nunca nombra una fila con luces. Cámbiala: empieza por repartir los tres cúbits.
lab-duel-bad-luck = Mala suerte. Tu pista era buena, con un { $chance } para una fila marcada, pero salió la fila { $row }. Pierde una luz, y ya no ganas si no lo reintentas.
lab-duel-bad-track = Salió la fila { $row } y pierde una luz: reinténtalo. Fue la pista, no la suerte: solo daba un { $chance } a una fila marcada.
lab-duel-too-many =
    Son demasiadas rondas para { $marked ->
        [one] una marca
       *[other] tres marcas
    }.
lab-duel-too-few =
    Son pocas rondas para { $marked ->
        [one] una marca
       *[other] tres marcas
    }.
lab-duel-shape = Una búsqueda son tres Repartir y luego rondas enteras de marca sellada y Amplificar.
lab-duel-nothing-marked = La fila { $row } pierde una luz. Ninguna pista habría servido: no había jugada ganadora. Reintentar vuelve al último turno que la tenía.
lab-duel-lost = La máquina de 1940 apagó la última luz y gana. Reintentar vuelve a la ejecución que falló.
lab-nim-loses = Esa jugada pierde. El otro responde «{ $played }» y acaba apagando la última luz. Prueba otra.
lab-nim-leaves = Lo que cada jugada deja al otro
lab-wins = gana
lab-loses = pierde

lab-minute-name = Laboratorio breve
lab-minute-heading = Un minuto en el laboratorio · { $number } de { $count }
lab-minute-start-title = Esta luz es un cúbit
lab-minute-start = Empieza apagada, así que tiene una barra, en apagada. Pulsa el botón ancho para repartirla.
lab-minute-spread-title = Apagada y encendida a la vez
lab-minute-spread = Dos barras: una superposición. Cada una tiene la mitad de la probabilidad. ¿Qué pasa si miras?
lab-minute-looked-title = Una mirada, un resultado
lab-minute-looked = La superposición ha colapsado, y así se queda. ¿Era la luz solo una moneda lanzada? Vamos a probarlo.
lab-minute-guess = Una moneda lanzada dos veces sigue saliendo cara la mitad de las veces. Repartimos dos veces una luz nueva, sin mirar. ¿Cuántas veces acaba encendida? Pulsa un botón redondo.
lab-minute-result = ¡Siempre apagada! En apagada, dos trozos de altura +0,5 suman 1. En encendida, +0,5 y −0,5 se anulan: es la interferencia. Una moneda no puede hacerlo, porque las probabilidades nunca se anulan.
lab-minute-right = Has acertado
lab-minute-surprise = No es lo que predijiste
lab-minute-quarter = una de cada cuatro
lab-minute-done = Listo

lab-task-own-predict-goal = «{ $question }»: ¿con qué frecuencia ocurre? Arrastra abajo tu predicción.
lab-task-own-predict-hint = Empieza con una barra de altura 1, en todo apagado. Ve ficha a ficha y suma los trozos que caen en el mismo patrón. Al final, eleva cada altura al cuadrado.
lab-task-own-predict-done = El resultado está junto a tu predicción. Toca una ficha de la pista para ver otra vez qué hizo.
lab-task-own-build-goal = Construye una pista que acabe con estas probabilidades. { $chances }
lab-task-own-build-hint = Pon las fichas de una en una y compara las probabilidades bajo las barras con la meta. Un patrón solo desaparece si su barra se va, o si sus trozos se anulan.
lab-task-own-build-done = Tu pista da las probabilidades pedidas. Ejecútala y míralas salir.

lab-friend = Amigo { $number }
lab-booths-title = Cómo ganar una ronda
lab-booths-rules = Si solo uno tiene estrella, debe haber 0 o 2 respuestas encendidas. Si la tienen todos, 1 o 3.
lab-booths-bridges = Un puente une dos barras que Repartir mezcla. Es rojo si se suman en un patrón perdedor.
lab-booths-all = Gana las otras tres rondas, y esta viene sola. Ves los trozos del último de los tres Repartir.
lab-sheet-title = La chuleta
lab-sheet-plain = Sin estrella, di
lab-sheet-star = Con estrella, di
lab-sheet-wins = Las cuatro rondas: esta chuleta gana { $wins }
lab-sheets-winning = { $count } chuletas ganan { $wins } de las 4 rondas
lab-sheets-key = Cada tarjeta es una chuleta, con un punto por ronda que gana
lab-wants-even = Gana con 0 o 2 encendidas
lab-wants-odd = Gana con 1 o 3 encendidas
lab-won = ganada
lab-lost = perdida
lab-deal = Jugar una ronda
lab-deal-many = Jugar { $rounds }
lab-score = Victorias: { $won } de { $rounds }, un { $chance }
lab-team-sheet = La mejor chuleta
lab-team-lamps = Tus luces
lab-long-run = a la larga: { $chance }
lab-booths-before = Antes de las cabinas: toca una barra para marcarla
lab-booths-before-bridged = Antes: toca barras hasta que no haya puentes rojos
lab-booths-after-one = Tras repartir el amigo { $number }
lab-booths-after-all = Tras repartir los tres
lab-deal-one = Una estrella para el amigo { $number }
lab-deal-all = Una estrella para los tres
lab-deal-chance = gana { $chance }

lab-world = En el mundo real
lab-world-short = Mundo real
lab-world-back = Volver a la tarea
lab-world-mirror-title = Un fotón en un divisor de haz
lab-world-mirror = Un fotón es una partícula de luz. Su Repartir es un espejo semitransparente, llamado divisor de haz. Los dos caminos que salen son apagada y encendida. Al final de cada uno mira un detector, y solo uno de los dos hace clic.
lab-world-paths-title = Interferómetro Mach-Zehnder
lab-world-paths = Un fotón llega a un divisor de haz, un espejo que deja pasar la mitad de la luz. Es el primer Repartir. Apagada y encendida son solo nombres para sus dos caminos. Se juntan en otro divisor, donde los trozos se suman o se anulan.
lab-world-delay-title = Un desfase en un brazo
lab-world-delay = Es otra vez el interferómetro de Mach-Zehnder. Signo es una lámina fina de vidrio en uno de los dos caminos del fotón. Retrasa allí la luz media longitud de onda, y sus crestas pasan a ser valles. Así hace clic el otro detector.
lab-world-detector-title = Detección del camino
lab-world-detector = Mirar es un detector en uno de los dos caminos del fotón. Anota si el fotón está ahí y lo deja seguir. Después solo queda un camino, así que nada se junta en el segundo espejo semitransparente.
lab-world-marker-title = Un marcador de camino
lab-world-marker = Enlazar es un cristal en uno de los dos caminos del fotón. Gira la dirección en que vibra la luz, su polarización. Esa dirección es la luz 2. Nadie la lee, pero dos ondas que vibran en direcciones cruzadas no se anulan.
lab-world-eraser-title = Un borrador cuántico
lab-world-eraser = La luz 1 es el camino del fotón, y la luz 2, la dirección en que oscila su onda. El primer cristal la gira en un camino, dibujado con puntos: ese es el registro. El segundo deshace el giro, y los caminos vuelven a anularse.
lab-world-three-title = El experimento GHZ
lab-world-three = Tres fotones entrelazados vuelan a tres detectores. Cada uno puede medir de dos formas: con estrella y sin ella. Greenberger, Horne y Zeilinger idearon la prueba. En 2000, Pan y sus colegas la publicaron: los fotones reales ganaban más que cualquier chuleta.
lab-part-source = un fotón
lab-part-splitter = divisor de haz
lab-part-mirror = espejo
lab-part-detector = detector
lab-part-means = es { $result }
lab-part-glass = vidrio
lab-part-crystal = cristal
lab-part-three = tres fotones entrelazados
