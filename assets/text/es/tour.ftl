### Spanish, model-translated from en/tour.ftl.

chapter-1 = El Nim en 1940
chapter-2 = Superposición
chapter-3 = Interferencia
chapter-4 = Entrelazamiento
chapter-5 = Colapso
chapter-6 = Estadística
chapter-7 = Más que no saber
chapter-8 = Ruido
chapter-9 = Hallar la jugada
chapter-line = Capítulo { $number } de { $count } · { $name }

nim-title = Una máquina que jugaba al Nim
nim-body = Se apagan luces de una fila, por turnos. { $rule }. La máquina de 1940 partía cada fila en cuatros, doses y unos: las columnas de abajo.
unsafe-title = Cuenta cada columna
unsafe-body =
    Cuenta los unos de cada columna. Hay { $odd ->
        [one] una impar,
       *[other] { $odd } impares,
    } así que quien juega ahora puede ganar.
safe-title = Ahora todas son pares
safe-body = Tras «{ $played }», todas las columnas son pares y el rival no tiene jugada ganadora. Nuestra máquina también juega así. Veamos cómo elige.
relay-title = Los relés trabajan
relay-body = La máquina de 1940 calcula con interruptores eléctricos, llamados relés. Se dice que esperaba dos segundos para parecer que pensaba.
qubit-title = Esta luz es un cúbit
qubit-body = Cuando miras un cúbit, está apagado (0) o encendido (1). Entre miradas lo dibujamos con dos barras: una para apagado y otra para encendido. Este empieza apagado.
one-qubit-title = Una luz, dos barras
one-qubit-body = Ahora hay dos barras a la vez. Esto se llama superposición. Para saber la probabilidad de verla encendida, multiplica la altura de esa barra por sí misma: 0,71 × 0,71 es el 50 %.
two-qubits-title = Dos luces, cuatro barras
two-qubits-body = Dos luces pueden mostrar cuatro patrones, y cada uno tiene su barra. La altura de una barra se llama amplitud. Aquí es 0,5, así que cada probabilidad es 0,5 × 0,5: el 25 %.
three-qubits-title = Tres luces nombran una fila
three-qubits-body = Digamos que las tres luces valen 4, 2 y 1. Así, apagada, encendida, encendida suma 3 e indica la fila 3. Cada uno de los ocho patrones tiene un 12,5 %.
cancel-title = Dos trozos se anulan
cancel-body = En apagado, los dos trozos apuntan arriba y se suman. En encendido, uno apunta arriba y otro abajo, y se anulan. ¡La luz sale siempre apagada! Esto se llama interferencia.
twins-title = Las luces son gemelas
twins-body = Al mirar, las dos saldrán apagadas o las dos encendidas. Aún no es nada raro: una moneda lanzada y su copia exacta también coinciden siempre.
still-twins-title = Siguen coincidiendo siempre
still-twins-body = Donde las luces serían distintas, los trozos se anulan. Dos monedas lanzadas de nuevo solo coincidirían la mitad de las veces. Las barras son de las dos luces juntas. Esto se llama entrelazamiento.
lamps-pile-title = Más ejecuciones de las luces
lamps-pile-body = Cada ejecución empieza apagada, pasa por las fichas que ves y se mide una vez. Con muchas, los recuentos se acercan a las líneas previstas.
ending-title = Ahora hazlo tú
ending-body = En el laboratorio construyes tú los circuitos. Empieza con esta luz, predice qué hará y acaba siendo tú la máquina.
ending-lab = Ir al laboratorio
ending-again = Ver otra vez
ahead-move-title = Dejar pares las columnas
ahead-move-body = Busca una jugada que no deje columnas impares.
ahead-one-qubit-title = Ahora: Repartir
ahead-one-qubit-body = Un paso que cambia las barras se llama puerta. La puerta «Repartir» parte una barra en dos.
ahead-two-qubits-title = Una segunda luz
ahead-two-qubits-body = También se reparte, y eso vuelve a dividir cada barra.
ahead-three-qubits-title = Una tercera luz
ahead-three-qubits-body = Cada luz nueva duplica el número de barras.
ahead-cancel-title = Una luz, repartida dos veces
ahead-cancel-body = El segundo «Repartir» parte cada barra en dos trozos. Mira los cuatro trozos: uno se da la vuelta.
ahead-twins-title = Una puerta nueva: Enlazar
ahead-twins-body = La luz 1 está repartida. Donde está encendida, «Enlazar» cambia la luz 2.
ahead-still-twins-title = Ahora se reparten las dos
ahead-still-twins-body = Repartir la luz 1 ha dado cuatro barras. Ahora le toca a la luz 2.
ahead-load-title = Ahora: Cargar
ahead-load-body = El circuito aún no tiene el tablero.
ahead-write-title = Ahora: Escribir
ahead-write-body = Los cúbits de la fila siguen en cero.
ahead-spread-title = Ahora: Repartir
ahead-spread-body = De momento solo hay una posibilidad.
ahead-mark-title = Ahora: Marcar
ahead-mark-body = Por ahora todas las posibilidades son iguales. Mira las más claras: son las jugadas buenas.
ahead-amplify-title = Ahora: Amplificar
ahead-amplify-body = Ahora cada barra envía un trozo de sí misma a todas las demás. Los trozos se suman o se anulan.
ahead-add-title = El sumador trabaja
ahead-add-body = Los bits pasan a agujas, que giran y vuelven a ser bits.
ahead-measure-title = Ahora: Medir
ahead-measure-body = Pasar por todas las puertas y luego mirar se llama una ejecución. Estas son sus probabilidades. Veamos qué sale.
ahead-prepare-title = De vuelta al principio
ahead-prepare-body = Un colapso no se deshace. Los cúbits se reinician y se repiten todas las puertas.
ahead-runs-title = Se ejecutan ambos circuitos
ahead-runs-body = Pocas ejecuciones dicen poco. Hacen falta cientos para comparar.
inside-title = { $stage }: puerta { $gate } de { $gates }
inside-body = Esta etapa está a medias. Si miraras ahora, hallarías una jugada buena el { $share } de las veces.
predict-title = ¿Qué predices?
predict-cancel = Tras un «Repartir», esta luz sale encendida la mitad de las veces. Ahora repartimos dos veces, y solo después miramos. ¿Cuándo sale encendida?
predict-twins = Hemos repartido otra vez la luz 1, y ahora repartimos también su gemela. Luego miramos las dos. ¿Cuándo coincidirán?
predict-mark = «Marcar» invertirá las barras de las candidatas, de más a menos. ¿Cómo será entonces su probabilidad?
predict-again = Medimos otra vez los mismos cúbits, sin repetir el circuito. ¿Cuándo sale la misma respuesta?
predict-look = En el segundo gráfico miramos la fila justo tras «Repartir», sin cambiar nada más. ¿Cómo será allí la probabilidad de las candidatas?
predict-often-1 = Nunca
predict-often-2 = A veces
predict-often-3 = Siempre
predict-change-1 = Menor
predict-change-2 = Igual
predict-change-3 = Mayor
predict-pass = Verlo
predict-right = { $answer }, como dijiste
predict-wrong = ¡Sorpresa! { $answer }
lectern-more = Más
lectern-less = Menos
lectern-present = Presentar
lectern-stop = Salir
lectern-scrub = Punto del capítulo
lectern-questions = Parar para predecir
lectern-errors = Ruido: puertas { $noise } % · lectura { $readout } %
drawer-measure = Medir
drawer-change = Cambiar
drawer-view = Vista
drawer-time = Ritmo
view-outcomes = Cada resultado

ready-title = Los cúbits empiezan en cero
ready-body =
    Un programa normal halló { $marked ->
        [one] una jugada ganadora. El circuito la recibe y no tiene nada que elegir.
       *[other] { $marked } jugadas ganadoras. El circuito las recibe y solo elige.
    }
ready-more = A estas jugadas las llamamos candidatas. Un circuito es una serie de puertas, como la de abajo.
wires-title = Para qué son los cúbits
wires-body = Cada línea de abajo es un cúbit simulado. Unos dicen de qué fila quitar, y otros cuántas luces: el valor.
wires-more = El que se llama marca solo ayuda, y nunca lo miramos.
ready-lost-title = Aquí no gana ninguna jugada
ready-lost-body =
    Un programa normal no halló jugada ganadora, así que el circuito recibe { $marked ->
        [one] una jugada pequeña.
       *[other] { $marked } jugadas pequeñas para elegir.
    }
ready-lost-more = A estas jugadas las llamamos candidatas. Un circuito es una serie de puertas, como la de abajo.
ready-unaided-title = Esta vez, sin ayuda
ready-unaided-body = A este circuito no se le dicen las jugadas buenas. Solo sabe comprobar si una jugada es buena.
ready-unaided-more = Tiene { $qubits } cúbits y { $gates } puertas, y en el Nim no es más rápido que un ordenador normal.

load-title = Entra el tablero
load-body = Doce cúbits indican cuántas luces tiene cada fila. Nadie le dice la jugada al circuito.
load-more = El resto es igual para todo tablero.
write-title = Una sola candidata
write-body = No hay nada que elegir: su fila se escribe directamente.
write-more = No hace falta superponer jugadas. Sin ruido, el resultado es seguro.
spread-title = Todas las filas a la vez
spread-body = Ahora los { $addresses } números de fila son posibles a la vez: una superposición.
spread-more = Cada uno tiene un { $each }, incluso los que no indican ninguna fila. Los anillos azules de las luces muestran las candidatas.
spread-unaided-title = Todas las jugadas a la vez
spread-unaided-body = Ahora toda fila y todo valor son posibles a la vez. Son { $outcomes } respuestas, y muchas ni siquiera son jugadas.
spread-unaided-more = Cuanto mayor es un disco, mayor es su probabilidad.
mark-title = Las candidatas se invierten
mark-body = «Marcar» pone boca abajo las barras de las { $marked } candidatas.
mark-more = Sus probabilidades no cambian, porque solo cuenta lo larga que es la barra. Pero la altura media de las barras ha bajado.
mark-alone-title = Marcadas, y nada más
mark-alone-body = «Marcar» gira amplitudes, pero no cambia probabilidades.
mark-alone-more = Sin «Amplificar», nada lo aprovecha.
mark-turn-title = Las candidatas giran
mark-turn-body = Cada barra tiene una aguja que indica hacia dónde apunta. «Marcar» gira { $angle }° las agujas de las { $marked } candidatas.
mark-turn-more = Con este giro exacto, las demás filas se anularán en el paso siguiente.
mark-fails-title = ¿Por qué no invertirlas?
mark-fails-body = Probemos a poner boca abajo { $marked } de las { $addresses } barras.
mark-fails-more = Una mitad apunta arriba y la otra abajo: la media cae a cero.
mark-unaided-title = Se comprueba cada jugada
mark-unaided-body = El circuito prueba cada jugada y la deshace. Las que ganan pasan de más a menos.
mark-unaided-more = Una mirada aún no podría decir cuáles son.
amplify-title = Las filas marcadas crecen
amplify-body = Cada barra salta al otro lado de la media. Las invertidas estaban más lejos, así que acaban siendo las más altas.
amplify-more = Es otra vez la interferencia. Cada candidata tiene ahora un { $each }.
amplify-turn-title = Las filas marcadas crecen
amplify-turn-body = Los trozos que apuntan al mismo lado se suman. Los que apuntan a lados opuestos se anulan.
amplify-turn-more = Es la interferencia: cada candidata tiene { $each }.
amplify-fails-title = Cambiar el signo no serviría
amplify-fails-body = Reflejar en una media de cero no cambia ninguna longitud.
amplify-fails-more = Las candidatas aún suman solo { $share }. Por eso el circuito real usa un cuarto de vuelta.
amplify-nothing-title = Nada que amplificar
amplify-nothing-body = Se omitió «Marcar», así que todo está ya en la media.
amplify-nothing-more = Reflejar en ella no cambia nada.
amplify-unaided-title = Las jugadas ganadoras crecen
amplify-unaided-body = «Amplificar» agranda las respuestas invertidas y encoge las demás. La probabilidad de una jugada ganadora es ahora { $share }.
amplify-unaided-more = Un «Marcar» y un «Amplificar» forman una ronda.
round-title = Ronda { $round } de { $rounds }: { $share }
round-body = «Marcar» y «Amplificar» se repiten, y cambia la probabilidad de acertar.
round-more = Aún no se ha medido nada.
search-nothing-title = La búsqueda no halla nada
search-nothing-body = Ninguna jugada gana, así que nada se marca y nada crece.
search-nothing-more = Los { $outcomes } resultados siguen igual de probables.
fourier-title = Sumar con agujas de reloj
fourier-body = La transformada cuántica de Fourier (QFT) convierte cada bit del valor en una aguja, cuyo ángulo se llama fase.
fourier-more = Girar las agujas suma un número. La QFT al revés vuelve a dar bits.
add-title = Cada fila recibe su valor
add-body = El sumador gira las agujas de fase según el valor de cada candidata.
add-more = Ha actuado a la vez en todas las filas de la superposición, y los ángulos vuelven a ser bits.
add-one-title = Se suma el valor
add-one-body = El sumador gira las agujas de fase, y los ángulos pasan a bits.
add-one-more = Durante la suma, el número vive solo en los ángulos.
joined-title = Fila y valor, entrelazados
joined-body = La fila y el valor comparten un estado, como gemelas. Ninguno tiene el suyo propio.
joined-more = Por eso hay una cuadrícula. El área de un disco es su probabilidad.
unjoined-title = Un valor para todas
unjoined-body = Toda fila posible tiene el mismo valor: no hay entrelazamiento.
unjoined-more = El área de un disco es su probabilidad.
overshoot-title = Más no siempre es mejor
overshoot-body =
    Con { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }, el { $share } de las ejecuciones da una jugada ganadora.
overshoot-more = Con demasiadas rondas la probabilidad vuelve a bajar, como muestra la curva.

collapse-title = Ejecución 1: { $words }
collapse-body = Medir deja una sola respuesta. Es un voto de { $shots }.
collapse-more = Las demás posibilidades desaparecen de las barras y de las luces. Esto se llama colapso.
misfire-title = Ejecución 1: nula
misfire-body = Medir deja una sola respuesta. Esta no es una jugada, así que la llamamos nula. Es un voto de { $shots }.
misfire-more = Las demás posibilidades desaparecen. Esto se llama colapso.
look-title = Medido: { $words }
look-body = Mirar da un solo resultado, y las demás posibilidades desaparecen.
look-more = Mide otra vez para comprobarlo. Para recuperar las posibilidades, el circuito debe empezar de nuevo.
again-title = Otra medición: lo mismo
again-body = Mirar otra vez los mismos cúbits da la misma respuesta.
again-more = No queda nada más que hallar.
prepare-title = Preparado de nuevo
prepare-body = Vuelven las posibilidades, pero solo porque el circuito se ha repetido desde el principio.
prepare-more = Es una ejecución nueva.
second-same-title = Ejecución 2: { $words }
second-same-body = La misma respuesta, pero por azar.
second-same-more = Una ejecución no sabe nada de la anterior.
second-other-title = Ejecución 2: { $words }
second-other-body = El mismo circuito, y otra respuesta.
second-other-more = Una ejecución no sabe nada de la anterior.
pile-title = Los votos se acumulan
pile-body = Para cada voto, el circuito empieza de nuevo y se mide una vez.
pile-more = Nadie puede predecir una ejecución, pero muchas llenan las barras hasta las líneas azules. Las candidatas deberían recibir el { $share } de los votos.
pile-part-title = Medido en este punto
pile-part-body = Cada ejecución empieza de nuevo, para en la puerta { $gate } de { $gates } y se mide ahí.
pile-part-more = Sin ruido, las candidatas deberían sumar { $share }.
pile-rescued-title = Una ejecución ya es azar
pile-rescued-body = Sin una etapa, una ejecución halla una candidata el { $share } de las veces, frente al { $complete }.
pile-rescued-more = Las demás ejecuciones no dan ninguna jugada, así que una votación entre muchas aún halla una candidata.
pile-one-title = Sube una sola barra
pile-one-body = Siempre sale la misma respuesta, porque no hay otra posible.
pile-one-more = Un ordenador cuántico no siempre es aleatorio.
pile-noisy-title = Se acumulan votos, con ruido
pile-noisy-body = Las puertas y las lecturas a veces fallan. Este ruido manda algunos votos a la barra equivocada.
pile-noisy-more = Sin ruido, las candidatas tendrían { $share }. Aquí tienen { $measured }.
pile-unamplified-title = No es mejor que adivinar
pile-unamplified-body = Sin una etapa, las candidatas deberían sumar solo { $share }.
pile-unamplified-more = Tener todas las filas a la vez no sirve sin interferencia.
pile-flat-title = El histograma sigue plano
pile-flat-body = La búsqueda no halló nada: ningún resultado tiene ventaja.
pile-flat-more = Las diferencias son puro azar.
deliver-title = { $words }
deliver-body = La máquina hace la jugada válida más vista: { $count } de { $shots }.
deliver-more = Una respuesta que no es una jugada se llama nula, y sus votos no cuentan.
deliver-tie-title = { $words }
deliver-tie-body = Empate: { $tied } jugadas tienen { $count } de { $shots } votos cada una, así que se sortea.
deliver-tie-more = Las nulas no cuentan.
deliver-rescued-title = { $words }
deliver-rescued-body = Aun así juega una candidata: ninguna otra fila recibe valor, y las nulas no cuentan.
deliver-rescued-more = La interferencia es lo que sube una sola ejecución del { $share } al { $complete }.
deliver-misfire-title = { $words }
deliver-misfire-body = La barra más alta es nula, así que se juega la válida más alta.
deliver-misfire-more =
    Salió en { $count } de { $shots ->
        [one] { $shots } ejecución.
       *[other] { $shots } ejecuciones.
    }
deliver-random-title = { $words }
deliver-random-body = La búsqueda no halló nada, así que esta jugada es al azar.
deliver-random-more = Es el resultado válido que más salió por casualidad.
resign-title = La máquina se rinde
resign-body = Por más que lo intentó, no salió ninguna jugada válida.
resign-more = La máquina solo juega lo que ha medido.
brief = La máquina mira { $shots } veces y hace la jugada que más ve.
brief-misfire =
    Tras { $shots ->
        [one] { $shots } ejecución
       *[other] { $shots } ejecuciones
    }, la barra más alta es nula: se juega la válida más alta.
brief-fruitless = La búsqueda no halla nada, así que la jugada es al azar.
brief-title = El circuito se ejecuta

early-title = ¿La fila solo está oculta?
early-body = Quizá los cúbits ya eligieron una fila y solo ignoramos cuál. Si es así, mirar antes no debería cambiar nada.
early-more = En el segundo gráfico, cada ejecución mira justo después de «Repartir».
early-shots-title = Mirar antes lo estropea
early-shots-body = Las candidatas reciben el { $other_measured } de los votos sin mirar antes, pero solo el { $measured } si se mira.
early-shots-more = Mirar deja una sola barra, que no tiene con qué anularse. Así que todas las barras importaban.
circuits-title = Dos formas de construirlo
circuits-body = Las puertas reales cometen errores al azar: el ruido. Las que unen dos cúbits, llamadas CX, fallan más.
circuits-more = Aquí el circuito de manual necesita { $other_cx } de ellas. El ligero, { $cx }.
circuits-shots-title = El mismo ruido en ambos
circuits-shots-body = Las candidatas logran { $other_measured } de los votos con el circuito de manual y { $measured } con el ligero.
circuits-shots-more = El ruido también permite ganar a la máquina fácil.
circuits-clean-title = Sin nada de ruido
circuits-clean-body = Las candidatas deberían lograr { $other_share } de los votos con el circuito de manual y { $share } con el ligero.
circuits-clean-more = Han logrado { $other_measured } y { $measured }.
pair-undisturbed = Sin mirar
pair-looked = Medido tras «Repartir»
pair-textbook = De manual · { $cx } puertas CX
pair-lean =
    Ligero · { $cx ->
        [one] { $cx } puerta CX
       *[other] { $cx } puertas CX
    }
pair-share = candidatas: { $share }
pair-ideal = sin ruido: { $share }

scope-amplitudes = Entre miradas · solo lo muestra un simulador
scope-lengths = Solo probabilidades · entrelazado con cúbits auxiliares
scope-hands = Fases del valor · solo un simulador las muestra
scope-chances = Probabilidades por ejecución
scope-chances-ideal = Probabilidades por ejecución · sin ruido
scope-measured = Una ejecución · medida
scope-counts =
    Mediciones · { $shots } de { $all ->
        [one] { $all } ejecución
       *[other] { $all } ejecuciones
    }
scope-counts-done =
    Mediciones · { $all ->
        [one] 1 ejecución
       *[other] { $all } ejecuciones
    }
scope-waiting = Simulando
scope-average = media
scope-predicted = previsto
scope-noiseless = sin ruido
pool-others = otras { $count }
pool-moves = jugadas
pool-misfires = nulas
pool-tie = empate
scope-amount = valor
scope-phase-key = derecha: más · izquierda: menos
scope-rounds = rondas
scope-success = probabilidad de jugada ganadora
scope-other-rows = otras filas
scope-more-terms =
    y { $count ->
        [one] { $count } término más
       *[other] { $count } términos más
    }
scope-flag = marca
scope-formula-key = amplitud, luego fila y valor en bits
scope-kets = |…⟩ es un ket: un resultado, aquí fila y valor en binario. Delante va su amplitud. |ψ⟩ es el estado entero.
hands-qft = 1. De bits a agujas
hands-turn = 2. Las agujas giran
hands-back = 3. De agujas a bits
verdict-winning = jugada ganadora
verdict-fallback = jugada válida
verdict-blunder = error
verdict-misfire = nula
tip-amplitude = { $words } · amplitud { $amplitude } · probabilidad { $chance }
tip-column = { $words } ({ $bits }) · { $verdict } · previsto { $chance }
tip-count = { $line } · recuento { $count }

strip-circuit = El circuito creado para este tablero · { $qubits } cúbits
strip-circuit-fixed = Un circuito para todo tablero · { $qubits } cúbits · { $gates } puertas
strip-rounds = { $qubits } cúbits · Marcar y luego Amplificar: { $rounds } rondas así
strip-track = El circuito · una línea por luz
strip-gates = Puerta { $gate } de { $gates } · { $what }
strip-no-gate =
    { $gates ->
        [one] { $gates } puerta
       *[other] { $gates } puertas
    } · ninguna aplicada aún
strip-relays = La máquina de 1940 · 116 relés
wire-row = fila
wire-flag = marca
wire-amount = valor
wire-board = tablero
wire-work = auxiliar
stage-load = Cargar
stage-write = Escribir
stage-spread = Repartir
stage-mark = Marcar
stage-amplify = Amplificar
stage-add = Suma (QFT)
stage-measure = Medir
stage-left-out = omitida
stage-tip =
    { $stage } · { $gates ->
        [one] { $gates } puerta
       *[other] { $gates } puertas
    }
gate-h = Hadamard: mezcla el 0 y el 1 de { $qubit }
gate-x = X: intercambia el 0 y el 1 de { $qubit }
gate-z = Z: cambia el signo donde { $qubit } es 1
gate-phase = Fase: gira { $angle }° donde { $qubit } es 1
gate-controlled =
    { $what }, si { $count ->
        [one] su control es
       *[other] sus { $count } controles son
    } 1
qubit-bit = { $register } (bit { $bit })

theory-columns = Cada fila, partida en grupos
theory-ending = El final · cuenta las luces sueltas
theory-singles = luces sueltas: { $count }
theory-odd = impar
theory-even = par
theory-safe = seguro
theory-unsafe = inseguro
theory-pairs = Los pares de filas que es seguro dejar
theory-safe-pair = seguro de dejar
theory-here = esta posición
theory-move = la jugada
theory-eights = Qué dejar · el montón de ocho en ocho
theory-if-odd = deja esto si te quedas con un número impar
theory-if-even = deja esto si te quedas con un número par
