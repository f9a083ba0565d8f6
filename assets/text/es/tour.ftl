### Spanish, model-translated from en/tour.ftl.

chapter-1 = El Nim en 1940
chapter-2 = Superposición
chapter-3 = Interferencia
chapter-4 = Entrelazamiento
chapter-5 = Colapso
chapter-6 = Estadística
chapter-7 = No es solo ignorancia
chapter-8 = Ruido
chapter-9 = Hallar la jugada
chapter-line = Capítulo { $number } de { $count } · { $name }

nim-title = Una máquina que jugaba al Nim
nim-body = Apaga luces de una fila. { $rule }. Así jugaba el Nimatron de 1940, cuyos relés escribían cada fila en binario.
unsafe-title = Una columna impar es insegura
unsafe-body =
    Cuenta los unos de cada columna. Hay { $odd ->
        [one] una impar,
       *[other] { $odd } impares,
    } así que quien juega ahora puede ganar.
safe-title = Todo par es seguro
safe-body = { $played }, y toda columna es par. Nuestra máquina también juega así, gane o pierda la última luz. Está hecha de otro modo.
relay-title = Los relés trabajan
relay-body = Aquí no hay cúbits. La máquina de 1940 sigue un método fijo, y se dice que esperaba dos segundos para fingir que pensaba.
qubit-title = Esta luz es un cúbit
qubit-body = Un cúbit es un bit cuántico. Al mirarlo, está apagado (0) o encendido (1). Entre miradas lo describen dos barras, una por caso. Empieza apagado.
one-qubit-title = Una luz, dos barras
one-qubit-body = Hay dos barras a la vez: una superposición. La altura de una barra es su amplitud, aquí +0,71. Su cuadrado es la probabilidad de ver ese resultado: 50 %.
two-qubits-title = Dos luces, cuatro barras
two-qubits-body = Dos luces pueden mostrar cuatro patrones, cada uno con su barra. La amplitud es +0,5 y la probabilidad, 25 %.
three-qubits-title = Tres luces nombran una fila
three-qubits-body = Las luces valen 4, 2 y 1, así que 011 es la fila 3. Los ocho números tienen barra y una probabilidad del 12,5 %.
cancel-title = Dos trozos se anulan
cancel-body = En apagada, +0,5 y +0,5 suman 1. En encendida, +0,5 y −0,5 se anulan. Es la interferencia: la luz siempre acaba apagada. Una moneda no puede hacer eso.
lamps-pile-title = Más ejecuciones de las luces
lamps-pile-body = Cada ejecución empieza apagada, pasa por las fichas que ves y se mide una vez. Con muchas, los recuentos se acercan a las líneas previstas.
ending-title = Ahora hazlo tú
ending-body = En el laboratorio construyes tú los circuitos. Empieza con esta luz, predice qué hará y acaba siendo tú la máquina.
ending-lab = Ir al laboratorio
ending-again = Ver otra vez
ahead-move-title = Dejar pares las columnas
ahead-move-body = Busca una jugada que no deje columnas impares.
ahead-one-qubit-title = Ahora: Repartir
ahead-one-qubit-body = «Repartir» es una puerta: un paso que cambia las barras. Divide una barra en dos.
ahead-two-qubits-title = Una segunda luz
ahead-two-qubits-body = También se reparte, y eso vuelve a dividir cada barra.
ahead-three-qubits-title = Una tercera luz
ahead-three-qubits-body = Cada luz nueva duplica el número de barras.
ahead-cancel-title = Una luz, repartida dos veces
ahead-cancel-body = El segundo «Repartir» divide ambas barras. El trozo que va de encendida a encendida se invierte.
ahead-load-title = Ahora: Cargar
ahead-load-body = El circuito aún no tiene el tablero.
ahead-write-title = Ahora: Escribir
ahead-write-body = Los cúbits de la fila siguen en cero.
ahead-spread-title = Ahora: Repartir
ahead-spread-body = De momento solo hay una posibilidad.
ahead-mark-title = Ahora: Marcar
ahead-mark-body = Por ahora todas las posibilidades son iguales. Fíjate en las buscadas.
ahead-amplify-title = Ahora: Amplificar
ahead-amplify-body = Cada amplitud envía un trozo a todas las demás. Los trozos se suman o se anulan.
ahead-add-title = El sumador trabaja
ahead-add-body = Los bits pasan a agujas, que giran y vuelven a ser bits.
ahead-measure-title = Ahora: Medir
ahead-measure-body = Estas son las probabilidades de una ejecución. Veamos qué sale.
ahead-prepare-title = De vuelta al principio
ahead-prepare-body = Un colapso no se deshace. Los cúbits se reinician y se repiten todas las puertas.
ahead-runs-title = Se ejecutan ambos circuitos
ahead-runs-body = Pocas ejecuciones dicen poco. Hacen falta cientos para comparar.
inside-title = { $stage }: puerta { $gate } de { $gates }
inside-body = La etapa está a medias, y se ve el estado tras esta puerta. Mirar ahora señalaría una jugada buscada en el { $share } de las ejecuciones.
predict-title = ¿Qué predices?
predict-cancel = Repartida una vez, esta luz es como una moneda. La repartimos otra vez y solo entonces miramos. ¿Cuándo está encendida?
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
ready-more = Una jugada así se llama candidata. Esto simula un ordenador cuántico.
wires-title = Para qué son los cúbits
wires-body = Cada línea de abajo es un cúbit, un bit cuántico. Unos dan la fila y otros el valor: cuántas luces.
wires-more = La marca es un cúbit auxiliar con el que «Marcar» puede cambiar signos. Nunca se mide.
ready-lost-title = Aquí no gana ninguna jugada
ready-lost-body =
    Un programa normal no halló jugada ganadora, así que el circuito recibe { $marked ->
        [one] una jugada pequeña.
       *[other] { $marked } jugadas pequeñas para elegir.
    }
ready-lost-more = Una jugada así se llama candidata. Esto simula un ordenador cuántico.
ready-unaided-title = Esta vez, sin ayuda
ready-unaided-body = Este circuito no recibe la jugada. Solo sabe reconocer una posición segura.
ready-unaided-more = Tiene { $qubits } cúbits y { $gates } puertas, y en el Nim no es más rápido que un ordenador normal.

load-title = Entra el tablero
load-body = Doce cúbits copian las luces. Nadie le dice la jugada.
load-more = El resto es igual para todo tablero.
write-title = Una sola candidata
write-body = No hay nada que elegir: su fila se escribe directamente.
write-more = No hace falta superponer jugadas. Sin ruido, el resultado es seguro.
spread-title = Todas las filas a la vez
spread-body = Los cúbits tienen ahora los { $addresses } números de fila a la vez: una superposición.
spread-more = La altura de una barra es su amplitud, y su cuadrado, su probabilidad: { $each }. Los halos señalan a las candidatas.
spread-unaided-title = Todas las jugadas a la vez
spread-unaided-body = Fila y valor tienen las { $outcomes } combinaciones a la vez, válidas o no.
spread-unaided-more = El área de un disco es su probabilidad.
mark-title = Las candidatas se invierten
mark-body = Un programa normal señala { $marked } candidatas. Sus barras se invierten.
mark-more = Ninguna probabilidad cambia: el signo se pierde al elevar al cuadrado. Pero la media baja.
mark-alone-title = Marcadas, y nada más
mark-alone-body = «Marcar» gira amplitudes, pero no cambia probabilidades.
mark-alone-more = Sin «Amplificar», nada lo aprovecha.
mark-turn-title = Las candidatas giran
mark-turn-body = Un programa normal señala { $marked } candidatas. Sus agujas de fase giran { $angle }°.
mark-turn-more = Ese ángulo, en vez de un cambio de signo, anula del todo las demás filas.
mark-fails-title = ¿Por qué no invertirlas?
mark-fails-body = Cambiemos el signo de { $marked } de las { $addresses } barras.
mark-fails-more = Una mitad apunta arriba y la otra abajo: la media cae a cero.
mark-unaided-title = El oráculo las revisa todas
mark-unaided-body = Prueba y deshace cada jugada. Las que ganan cambian de signo.
mark-unaided-more = No dice cuáles.
amplify-title = Las filas marcadas crecen
amplify-body = Cada barra se refleja en la media. Su probabilidad es su altura al cuadrado.
amplify-more = Es la interferencia: cada candidata sube al { $each } y el resto se anula en parte o del todo.
amplify-turn-title = Las filas marcadas crecen
amplify-turn-body = Las agujas se suman o se anulan. La probabilidad es la altura al cuadrado.
amplify-turn-more = Es la interferencia: cada candidata tiene { $each }.
amplify-fails-title = Cambiar el signo no serviría
amplify-fails-body = Reflejar en una media de cero no cambia ninguna longitud.
amplify-fails-more = Las candidatas aún suman solo { $share }. Por eso el circuito real usa un cuarto de vuelta.
amplify-nothing-title = Nada que amplificar
amplify-nothing-body = Se omitió «Marcar», así que todo está ya en la media.
amplify-nothing-more = Reflejar en ella no cambia nada.
amplify-unaided-title = Las jugadas ganadoras crecen
amplify-unaided-body = Cada amplitud se refleja en la media. Las jugadas ganadoras suman { $share }.
amplify-unaided-more = Eso es una ronda.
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
joined-body = Ninguno está definido por sí solo, pero si sabes la fila, sabes el valor.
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
overshoot-more = Si te pasas, la probabilidad vuelve a bajar, como muestra la curva.

collapse-title = Ejecución 1: { $words }
collapse-body = Medir deja una sola respuesta. Es un voto de { $shots }.
collapse-more = Es el colapso: las demás posibilidades desaparecen de las barras y de las luces.
misfire-title = Ejecución 1: nula
misfire-body = Medir deja una sola respuesta, aquí una jugada no válida. Es un voto de { $shots }.
misfire-more = Es el colapso: las demás posibilidades desaparecen.
look-title = Medido: { $words }
look-body = Mirar da un solo resultado, y las demás posibilidades desaparecen.
look-more = Mide otra vez para comprobarlo. Para seguir, hay que preparar de nuevo el circuito.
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
pile-body = El circuito se prepara y se mide de nuevo para cada voto.
pile-more = Cada ejecución es imprevisible, pero los recuentos se acercan a las líneas previstas. Las candidatas deberían sumar { $share }.
pile-part-title = Medido en este punto
pile-part-body = Cada ejecución empieza de nuevo, para en la puerta { $gate } de { $gates } y se mide ahí.
pile-part-more = Sin ruido, las candidatas deberían sumar { $share }.
pile-rescued-title = Una ejecución ya es azar
pile-rescued-body = Sin una etapa, una ejecución halla una candidata el { $share } de las veces, frente al { $complete }.
pile-rescued-more = Solo las candidatas reciben valor: el resto es nulo, y una votación larga aún halla una.
pile-one-title = Sube una sola barra
pile-one-body = Siempre sale la misma respuesta, porque no hay otra posible.
pile-one-more = Un ordenador cuántico no siempre es aleatorio.
pile-noisy-title = Se acumulan votos, con ruido
pile-noisy-body = Puertas y lecturas imperfectas desvían algunos votos.
pile-noisy-more = Sin ruido, las candidatas tendrían { $share }. Aquí tienen { $measured }.
pile-unamplified-title = No es mejor que adivinar
pile-unamplified-body = Sin una etapa, las candidatas deberían sumar solo { $share }.
pile-unamplified-more = Tener todas las filas a la vez no sirve sin interferencia.
pile-flat-title = El histograma sigue plano
pile-flat-body = La búsqueda no halló nada: ningún resultado tiene ventaja.
pile-flat-more = Las diferencias son puro azar.
deliver-title = { $words }
deliver-body = La máquina hace la jugada válida más vista: { $count } de { $shots }.
deliver-more = Una ejecución es un colapso; el histograma, una votación entre muchas.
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
resign-more = Lo que se mide nunca se corrige.
brief =
    La máquina ejecuta su circuito { $shots ->
        [one] { $shots } vez
       *[other] { $shots } veces
    } y juega la respuesta más frecuente.
brief-misfire =
    Tras { $shots ->
        [one] { $shots } ejecución
       *[other] { $shots } ejecuciones
    }, la barra más alta es nula: se juega la válida más alta.
brief-fruitless = La búsqueda no halla nada, así que la jugada es al azar.
brief-title = El circuito se ejecuta

early-title = No es solo no saberlo
early-body = Si la fila solo fuera desconocida, mirar antes no haría daño.
early-more = En el segundo gráfico se mide justo después de «Repartir», en cada ejecución.
early-shots-title = Ya no hay amplificación
early-shots-body = Las candidatas suman { $other_measured } sin mirar, pero { $measured } si se mira.
early-shots-more = Una fila definida no tiene con qué anularse. La superposición era real.
circuits-title = Dos formas de construirlo
circuits-body = Las puertas reales fallan, sobre todo las de dos cúbits.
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

scope-amplitudes = Amplitudes · solo un simulador las muestra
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

theory-columns = Columnas binarias
theory-ending = El final · cuenta las luces sueltas
theory-singles = luces sueltas: { $count }
theory-odd = impar
theory-even = par
theory-safe = seguro
theory-unsafe = inseguro
theory-pairs = Parejas seguras · en dos rectas de razón áurea
theory-safe-pair = seguro de dejar
theory-here = esta posición
theory-move = la jugada
theory-eights = Qué dejar · el montón de ocho en ocho
theory-if-odd = deja esto si te quedas con un número impar
theory-if-even = deja esto si te quedas con un número par
