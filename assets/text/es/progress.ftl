
## Progress in a file

progress-save = Guardar mi progreso
progress-load = Cargar progreso
progress-afresh = Empezar de cero
progress-summary = Fichas ganadas: { $tokens }. Tareas del laboratorio resueltas: { $tasks }. Partidas jugadas: { $played }.
progress-saved = Tu progreso está guardado. { $summary }
progress-loaded = Tu progreso está cargado. { $summary }
progress-nothing-new = Ya tienes todo lo que hay en este archivo.
progress-other-file = No se cargó nada, porque { $file } no es un archivo de progreso. Elige el archivo que creó Guardar mi progreso.
progress-newer = No se cargó nada, porque { $file } procede de una versión más reciente de Nimatron.
progress-damaged = No se cargó nada, porque { $file } está dañado. Vuelve a guardar tu progreso donde lo hiciste.
progress-failed = No se pudo cambiar tu progreso: { $cause }
progress-afresh-title = ¿Empezar de cero?
progress-afresh-warning = Esto borra tus fichas, tu historial, tus tareas resueltas y todas tus partidas pendientes. Solo un archivo guardado puede recuperarlos. Tus ajustes se conservan.
progress-afresh-no = No, conservar mi progreso
progress-afresh-yes = Sí, borrarlo todo
progress-afresh-done = Tu progreso se ha borrado. Empiezas de cero.

## Unfinished games

unfinished-title = Partidas pendientes
unfinished-more = { $count } más
unfinished-detail = Luces: { $board } · Jugadas: { $moves }
unfinished-previous = Anteriores
unfinished-next = Siguientes
unfinished-kept = Tu partida pendiente se conserva. Puedes seguirla desde el menú.

## A wrong choice of who starts

mistake-passed = El error fue dejar empezar a la máquina: un grupo no tenía pareja, así que podía ganar quien jugara primero.
mistake-moved-first = El error fue jugar primero: todos los grupos tenían pareja, así que podía ganar quien jugara segundo.
mistake-choose-again = Elegir otra vez
start-heading = Las luces al empezar
start-first-wins = Puede ganar quien juega primero
start-second-wins = Puede ganar quien juega segundo
talk-choose-again = Escribe volver para elegir otra vez.

## Tokens and hints

medal-gold-kept = Aquí ya ganaste el oro, y lo conservas.
medal-none-retry = Ganaste tras reintentar. En el juego libre solo cuenta el primer resultado: gana una partida nueva para llevarte una ficha.
outlook-machine-certain = Desde aquí gana la máquina, se juegue lo que se juegue.
groups-lone-eights =
    Cada fila se divide en ochos, cuatros, doses y unos. { $count ->
        [one] Un grupo de { $size } no tiene pareja.
       *[other] { $count } grupos no tienen pareja; el mayor es de { $size }.
    }
step-ending-method = Como mucho una fila tiene más de una luz, así que las parejas ya no deciden. Gana quien deja un número impar de luces sueltas y nada más.
step-wrong-start = { $mistake } Deshacer vuelve a esa elección.
step-never-winnable = Aquí ninguna jugada gana contra un juego perfecto, y ninguna anterior habría ganado.
hint-move-decided = Ninguna jugada puede cambiar ya el resultado. { $words }.
