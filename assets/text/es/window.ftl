### Spanish, model-translated from en/window.ftl.

legend-your-move = Te toca
legend-machine-moves = Juega la máquina
legend-you-win = Ganas tú
legend-machine-wins = Gana la máquina
legend-first-moves = Jugador 1
legend-second-moves = Jugador 2
legend-first-wins = Gana jugador 1
legend-second-wins = Gana jugador 2
desk-end-turn = Fin de turno
desk-play-again = Otra vez
desk-play = Jugar
desk-both = Ambas
panel-wythoff = Quita de una fila, o lo mismo de ambas
panel-holds-odd = { $who }: { $held } · impar
panel-holds-even = { $who }: { $held } · par

guide-heading = Cómo se juega
guide-take-nim = Apaga una o más luces de una misma fila.
guide-take-wythoff = Apaga luces de una fila, o la misma cantidad en ambas.
guide-take-odds = Toma una, dos o tres piedras del montón y quédatelas.
guide-end = Pulsa «Fin de turno». Luego juega tu rival.

turn-title = Te toca
turn-title-person = Turno: { $who }
turn-begin-nim = Elige una luz para apagarla con todas las de su derecha, o pulsa el botón de su fila.
turn-begin-wythoff = Elige una luz o pulsa el botón de una fila. «Ambas», o la tecla 3, quita una de cada fila.
turn-begin-odds = Pulsa 1, 2 o 3 para tomar ese número de piedras.
turn-begin-gamepad = Elige un botón con izquierda y derecha, y púlsalo con A.
turn-after = Última jugada ({ $who }): { $words }. { $what }
turn-finish-touch = { $words }. Pulsa «Fin de turno» para jugar. ¿Cambias de idea? Toca una luz apagada.
turn-finish-desk = { $words }. Pulsa «Fin de turno» o Intro para jugar. ¿Cambias de idea? Elige una luz apagada o pulsa Retroceso.
turn-finish-gamepad = { $words }. Pulsa X para acabar el turno, o B para volver a encender una luz.
turn-finish-exhibit = { $words }. Pulsa «Fin de turno» para jugar. ¿Cambias de idea? Toca una luz apagada o mantén pulsado «Fin de turno».
thinking-title = La máquina está pensando
thinking-body = Crea un circuito cuántico para este tablero y lo simula.
stalled-title = La máquina se ha atascado
stalled-body = Su ejecución falló y lo intentará de nuevo enseguida. También puedes deshacer o empezar otra partida.
hint-title = Pista { $step } de { $steps }
strip-moves = Jugadas

result-won = ¡Has ganado!
result-lost = Gana la máquina
result-person = Victoria: { $who }
result-unhelped = Has vencido a la máquina sin ayuda.
result-helped = Has vencido a la máquina, con pistas o deshaciendo jugadas.
result-resigned = La máquina no encontró ninguna jugada válida y se rinde.
result-lost-at = La partida se perdió en la jugada { $number }: «{ $played }». La jugada ganadora era «{ $better }».
result-lost-from-start = Ninguna jugada salvaba esta partida contra un juego perfecto. Prueba otro inicio.
result-noise = La máquina confiesa: el ruido le hizo fallar en la jugada { $number }.
result-chance = La máquina confiesa: una votación con mala suerte le hizo fallar en la jugada { $number }.
token-heading = Tu ficha
token-helped = Con ayuda
token-unhelped = Sin ayuda

dock-menu = Menú
dock-new-game = Nueva partida
dock-undo = Deshacer
dock-redo = Rehacer
dock-hint = Pista
dock-next = Siguiente
dock-skip = Saltar
dock-why = ¿Por qué esa?
dock-play-on = Ir a jugada { $number }

menu-title = Menú
menu-continue = Continuar
menu-setup = Preparar partida
menu-restart = Reiniciar esta partida
menu-resume = Seguir la partida pendiente en { $board }
menu-tour = Visita guiada
menu-export = Exportar el circuito
menu-settings = Ajustes
menu-keys = Teclas
menu-about = Acerca de
menu-quit = Salir
menu-copy-link = Copiar enlace
menu-back = Volver
menu-close = Cerrar
menu-on = Sí
menu-off = No
menu-record = Partidas contra una máquina: { $played }. Ganadas: { $wins } ({ $unhelped } sin ayuda). Inicios superados: { $beaten } de 9.
moves-none = Aún no hay ninguna jugada.
moves-help = Elige una jugada para seguir desde justo antes. Tras la partida, «?» marca las que regalaron una victoria.
moves-earlier = Antes
moves-later = Después
keypad-erase = Borrar
keypad-done = OK

settings-volume = Volumen
settings-sound = Sonido
settings-pace = Ritmo
settings-hints = Pistas
settings-motion = Menos animación
settings-contrast = Alto contraste
settings-fullscreen = Pantalla completa
settings-language = Idioma
settings-model-translated = Texto traducido por un modelo.
pace-slow = Lento
pace-normal = Normal
pace-fast = Rápido
pace-instant = Inmediato

setup-board = Tablero
setup-opponent = Rival
setup-game = Juego
setup-rule = Última luz
setup-rule-misere = Pierde (misère)
setup-rule-normal = Gana (normal)
setup-starts = De corto a difícil
setup-starts-key = ★ superado
setup-random = Al azar
setup-classic = Clásico 1,3,5,7
setup-fewer-rows = Quitar fila
setup-more-rows = Añadir fila
setup-first = Empieza
setup-level = Nivel
setup-circuit = Circuito
setup-start = Empezar
setup-you-win = Con juego perfecto, ganas tú.
setup-machine-wins = Con juego perfecto, gana la máquina.
setup-person-wins = Victoria con juego perfecto: { $who }.
setup-about-relay = La máquina de 1940 no tiene cúbits y nunca falla. Muestra su método paso a paso.
setup-about-human = Dos personas se turnan en un mismo aparato.
setup-about-textbook = El circuito de manual recibe las jugadas buenas y elige entre ellas con la búsqueda de Grover.
setup-about-lean = El circuito ligero elige igual con muchas menos puertas, así que el ruido le afecta menos.
setup-about-unaided = El circuito sin ayuda halla por sí solo una jugada ganadora. Juega al Nim con hasta cuatro filas de siete, sin ruido.
setup-clean =
    { $shots ->
        [one] { $shots } ejecución
       *[other] { $shots } ejecuciones
    } por jugada, sin ruido.
setup-noisy =
    En este tablero: { $shots ->
        [one] { $shots } ejecución
       *[other] { $shots } ejecuciones
    } por jugada. Falla el { $noise }{ "\u00A0" }% de sus puertas de dos cúbits y el { $readout }{ "\u00A0" }% de sus lecturas, así que puede equivocarse.

keys-game = En una partida, las teclas 1 a 8 apagan una luz de esa fila, Intro acaba el turno y Retroceso reenciende una luz. Espacio salta el turno de la máquina y ← → lo recorren. U deshace, R rehace, H da pistas, W explica por qué y N reinicia.
keys-menus = Esc abre el menú y vuelve atrás. Las flechas mueven e Intro elige. Tab lleva a los botones en pantalla. F11 activa la pantalla completa.
keys-demo = En la demo, Espacio pausa y ← → van paso a paso: por etapas, o por puertas si están a la vista. ↑ ↓ llevan a los controles. Las teclas 1 a 8 cambian el tablero.
keys-gamepad = Con mando, A pulsa el botón resaltado, B reenciende, X acaba el turno e Y da pistas. Los botones superiores deshacen y rehacen, y Start abre el menú.

about-1940 = Westinghouse presentó el Nimatron en la Feria Mundial de Nueva York en 1940. Lo ideó Edward Condon; Gereld Tawney y Willard Derr lo construyeron con 116 relés y cerca de una tonelada de metal. Se dice que ganó unas 90{ "\u00A0" }000 de 100{ "\u00A0" }000 partidas.
about-replica = Como el original, este tiene cuatro filas de siete luces, un botón por fila, un cubo en lo alto y una ficha «Nim Champ». Los rótulos luminosos siguen al Nimrod de Ferranti, de 1951. La forma, los colores y las letras del mueble, y los nueve inicios, son nuestros.
about-quantum = El ordenador cuántico se simula puerta a puerta. El Nim no necesita uno.
about-credits = El circuito se basa en QNim, de Ritu Thombre (Qiskit Advocate Mentorship Program, 2022). Hecho con Bevy y egui. Tipografías: Limelight, Jost y DejaVu Sans.

lectern-play = Reproducir
lectern-pause = Pausa
lectern-stage-back = Etapa anterior
lectern-stage-on = Etapa siguiente
lectern-gate-back = Puerta anterior
lectern-gate-on = Puerta siguiente
lectern-chapters = Capítulos
lectern-seed = Semilla { $seed }
lectern-export = Exportar
lectern-leave = Volver al juego
lectern-own-board = Tu tablero · elige luces y cámbialo
lectern-last-turn = Último turno de la máquina
lectern-measure = Medir ahora
lectern-noise = Ruido { $noise }{ "\u00A0" }%
lectern-rounds = Rondas: { $rounds }
view-story = Relato
view-bars = Barras
view-discs = Discos
view-formula = Fórmula
view-gates = Puertas
seed-title = Semilla
seed-help = La misma semilla da las mismas mediciones.

notice-bad-font = { $file } no es una fuente que se pueda leer, así que no se usa.
notice-too-large = La partida guardada no cabe en una ventana. Queda apartada: juégala con nimatron play --text.
notice-exported = Exportado a { $folder }
notice-export-failed = No se pudo escribir nada en { $folder }: { $cause }
notice-bad-address = Se omite de la dirección: { $option } ({ $cause })
notice-downloaded = La exportación está en tus descargas.
notice-no-storage = El almacenamiento de este navegador está bloqueado o lleno, así que tu progreso no se guarda. Puedes seguir jugando.
link-copied = El enlace está copiado.
link-copy-by-hand = Copia este enlace:
spoken-move = Jugada ({ $who }): { $words }.
spoken-chosen = { $name }, elegido
notice-run-failed = Falló la ejecución de la máquina: { $cause }
spoken-row =
    Fila { $row }: { $lamps ->
        [one] { $lamps } luz encendida
       *[other] { $lamps } luces encendidas
    }.
spoken-holdings = El primer bando tiene { $player } y el otro, { $other }.
