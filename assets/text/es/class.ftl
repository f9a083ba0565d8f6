class-task = Tarea { $number }
class-table = Mesa { $number }
class-prediction = Predicción
class-building = Montaje
class-own-predict = Haz una predicción
class-own-build = Monta una pista
class-chance-each = { $pattern }: { $chance } cada uno.
class-win-table = Gana una partida
class-table-won = Has ganado en esta mesa, así que esta pregunta está hecha.
class-play-better = Esta pregunta cuenta cuando acabes una partida solo con las mejores jugadas, tengas la suerte que tengas.
class-qubit-table = Juega bien al Nim de cúbits
class-machines-turn = Le toca a la máquina
class-machine-waits = ¿Qué hará? «{ dock-next }» muestra su jugada.

class-question-of = Pregunta { $number } de { $count }
class-questions = Preguntas
class-next-question = Siguiente pregunta
class-back-to-work = Volver a tus preguntas
class-work-title = Hechas: { $done } de { $count }
class-work-body = Elige una pregunta. Puedes entregar cuando quieras. Si este trabajo no es tuyo, pulsa «{ class-next-pupil }».
class-trial-body = Esto es lo que ve el alumnado. De esta prueba no se guarda nada.
class-hand-in = Entregar
class-code-body = Envía este código a tu docente. Contiene tu nombre, tus primeras predicciones, tus ayudas y tus intentos. Nada se envía por sí solo.
class-code-unnamed = Primero añade tu nombre o tu número, para que tu docente sepa de quién es este código.
class-honesty = Un código dañado se detecta, pero un código no impide hacer trampas.
class-add-name = Añadir tu nombre
class-change-name = Cambiar nombre
class-ask-name = Tu nombre o número
class-copy-code = Copiar código
class-save-code = Guardar código
class-next-pupil = Otra persona
class-clear-body = Esto borra el nombre y todas las respuestas de este ordenador. Un código ya copiado o guardado sigue valiendo.
class-clear = Borrar y empezar de nuevo
class-end-trial = Terminar la prueba
class-done = hecha

class-typing-length = Se puede escribir o pegar. Van { $length } de { $most } caracteres.
class-too-long = Eso tiene { $length } caracteres, y el límite es { $most }.
class-copied = Copiado. Ya puedes pegarlo donde quieras.
class-copy-by-hand = Copia esto:
class-no-clipboard = No se puede usar el portapapeles: { $cause }

class-teachers = Para docentes
class-lessons = Clases y hojas de trabajo
class-lessons-about = Dos clases de 45 minutos, listas para imprimir
class-lessons-written = Las páginas están en { $folder }.
class-set = Mandar trabajo
class-set-about = Reúna preguntas en un solo enlace
class-results = Ver el grupo
class-results-about = Lea los códigos que entrega el alumnado
class-private = No hay cuentas de usuario, y no se envía nada a ningún sitio.
class-set-body = Un enlace contiene estas preguntas. Al final, cada estudiante le envía un código. Pulse una pregunta para moverla o quitarla.
class-set-empty-body = Elija tareas del laboratorio, mesas de la feria y preguntas propias. Todas van en un solo enlace.
class-set-empty = Todavía no hay preguntas.
class-add = Añadir preguntas
class-tab-tasks = Tareas
class-tab-tables = Mesas
class-tab-own = Propias
class-qubit-tables = Nim de cúbits
class-own-how = Monte una pista en el juego libre del laboratorio y pulse allí «{ class-make-task }». Puede convertirse en una predicción o en una meta que montar.
class-chosen = Hecho · en la serie: { $count }
class-earlier = Adelantar
class-later = Retrasar
class-remove = Quitar
class-remove-all = Quitar todas las preguntas
class-try = Probar como estudiante
class-copy-link = Copiar el enlace
class-show-qr = Código QR
class-qr-title = Escanea esto para empezar
class-qr-too-long = Este enlace es demasiado largo para un código QR. Cópielo, o acorte sus textos.
class-site = La dirección del sitio
class-site-body = Un enlace necesita la dirección web en la que su alumnado encuentra Nimatron. Sin ella, pueden abrir la serie con una orden.
class-site-type = Escribir la dirección
class-site-bad = Eso no es una dirección web. Una tiene esta forma: escuela.example/nimatron.
class-copy-command = Copiar la orden
class-too-many = Una serie admite como mucho { $count } preguntas.
class-link-too-long = La serie sería demasiado larga para un enlace. Acorte sus textos o haga dos series.
class-no-such-task = No hay tarea { $given }. Las tareas van de 1 a { $last }.
class-no-such-table = No hay mesa { $given }. Las mesas van de 1 a { $last }.
class-not-understood = «{ $given }» no significa nada aquí. Puede que el enlace esté cortado o mal escrito.
class-cut-short = El enlace parece cortado. Hay que pedirlo otra vez.
class-too-few-lamps = La pregunta trata de una luz que la pista no tiene.
class-bad-goal = Una meta necesita una probabilidad para cada patrón, y deben sumar 100 %.

class-make-task = Crear una tarea
class-kind-predict = Que lo predigan
class-kind-build = Que lo monten
class-predict-about = Verán la pista con las barras tapadas y predirán la probabilidad que elija abajo. La respuesta es { $chance }.
class-build-about = Tendrán una pista vacía y las fichas que ilumine abajo. Deben alcanzar estas probabilidades. { $goal }
class-a-run-gives = Sale el patrón
class-no-tiles = Ponga antes al menos una ficha en la pista.
class-goal-is-met = Esta pista acaba toda apagada, igual que una vacía, así que no hay nada que montar.
class-out-of-reach = Ninguna pista con las fichas permitidas alcanza esta meta. Permita más fichas.
class-prompt = Su propio texto
class-prompt-none = Pulse aquí para escribir una línea sobre la pregunta.
class-add-to-set = Añadir a su serie
class-start-set = Empezar otra serie

class-results-empty = Pegue todos los códigos de una vez, con cualquier otro texto. O abra el archivo que exportó su aula virtual, o suéltelo aquí.
class-not-kept = Los códigos se leen en este ordenador y no se guardan. { class-honesty }
class-paste = Pegar códigos
class-paste-here = Pegue aquí todos los códigos. No importa que haya más texto.
class-open = Abrir un archivo
class-cannot-open = No se puede leer { $name }: { $cause }
class-none-found = Ahí no hay ningún código de entrega. Un código empieza por NIM1.
class-pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-legend = ✓ resuelta · ✗ primera predicción errónea · ? con ayuda · ×2 dos intentos · … sin terminar · – sin empezar. Entendida es resuelta sin ayuda ni predicción errónea.
class-understood = Entendida
class-share = { $part } de { $count }
class-nameless = (sin nombre)
class-view-table = Tabla
class-view-guesses = Predicciones
class-hide-names = Ocultar nombres
class-save-csv = Guardar CSV
class-forget = Borrar los códigos
class-leaf = { $title } · página { $number } de { $count }
class-leaf-on = Página siguiente
class-leaf-back = Página anterior
class-verdict = Pregunta { $number } ({ $topic }). Las barras cuentan las primeras predicciones. La probabilidad real es { $truth }. A 10 puntos o menos: { $right } de { $count }.
class-truth = el valor real
class-about = cerca de { $chance }
class-remarks = Por revisar: { $count }
class-show-set = Mostrar la otra serie
class-damaged = Línea { $line }: el código { $code }… está dañado y no se cuenta.
class-damaged-named = Línea { $line }: el código { $code }… está dañado y no se cuenta. Parece ser de { $name }.
class-newer = Línea { $line }: el código { $code }… necesita un Nimatron más nuevo y no se cuenta.
class-other-set = El código de { $name } es de otra serie ({ $set }) y no se cuenta.
class-shared-name = { $name } tiene más de una fila: son dos personas, o una que empezó de nuevo.
class-repeats =
    { $count ->
        [one] Un código repite un trabajo ya contado.
       *[other] { $count } códigos repiten trabajos ya contados.
    }
