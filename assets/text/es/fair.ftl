pavilion-pairs = Parejas
pavilion-threes = Tríos
pavilion-groups = Cuatros, doses y unos
pavilion-last-lamp = La última luz
pavilion-cousins = Parientes
pavilion-champions = Campeones
table-name = Mesa { $number } · { $pavilion }
opponent-at-level = { $opponent } · { $level }
opponent-unaided = Máquina cuántica sin ayuda
opponent-own-figures = Ajustes propios

idea-pairs = Gana la última luz. Iguala las dos filas. Lo que la máquina quite luego de una fila, quítalo tú de la otra.
idea-threes = Ignora las filas que sean iguales dos a dos. Intenta convertir el resto en filas de 1, 2 y 3: dejarlas es seguro.
idea-groups = Divide cada fila en grupos de cuatro, dos y uno, de mayor a menor. Deja cada grupo con una pareja de su tamaño en otra fila.
idea-last-lamp = Ahora la última luz pierde. Empareja los grupos como antes, hasta que solo una fila tenga más de una luz. Entonces deja un número impar de luces sueltas.
idea-wythoff = Aquí también puedes quitar lo mismo de ambas filas. Deja una pareja segura: 1 y 2, 3 y 5, 4 y 7, 6 y 10, 8 y 13.
idea-odds = Acaba con un número impar de piedras. Cuenta el montón de ocho en ocho. Si quedas con impar, deja 0 o 1 de sobra; con par, 4 o 5.
idea-champions = Las filas largas tienen también grupos de ocho. El método es el mismo: deja cada grupo con pareja, y fíjate en qué decide la última luz.
idea-choose = Tú eliges quién empieza. Si algún grupo no tiene pareja, juega primero. Si todos la tienen, deja empezar a la máquina.

medal-gold = Oro
medal-silver = Plata
medal-gold-reason = Tu ficha es de oro: has ganado sin ayuda.
medal-silver-helped = Tu ficha es de plata, porque usaste una pista o deshiciste una jugada. Gana sin ellas para el oro.
medal-silver-retry = Tu ficha es de plata, porque ganaste tras reintentar. Gana desde el principio para el oro.
case-count = Fichas: { $won } de 30. De oro: { $gold }.

outlook-you = Desde aquí puedes ganar.
outlook-machine = Desde aquí gana la máquina, salvo que cometa un error.
outlook-person = Desde aquí puede ganar { $who }.
step-who-wins = { $outlook } { $picture }
groups-all-paired = Cada grupo tiene pareja, y cualquier jugada rompe una.
groups-lone-lamps =
    { $lamps ->
        [one] Una luz no tiene pareja en otra fila.
       *[other] { $lamps } luces no tienen pareja en otra fila.
    }
groups-lone =
    Cada fila se divide en cuatros, doses y unos. { $count ->
        [one] Un grupo de { $size } no tiene pareja.
       *[other] { $count } grupos no tienen pareja; el mayor es de { $size }.
    }
step-row = Quita de la fila { $row }. Acórtala hasta que nada quede sin pareja.
step-row-because = Quita de la fila { $row }. { $reason }
step-no-row = Aquí ninguna jugada gana contra un juego perfecto. Una jugada anterior regaló la victoria.
step-pass = Aquí pierde quien empieza. Deja empezar a la máquina.

review-good = Buena
review-blunder = Error
review-hopeless = Sin salida
review-better = Mejor: { $better }
why-move = { $words }. { $reason }
why-groups = Así cada grupo queda con pareja, y cualquier respuesta rompe una.
why-singles = Así queda un número impar de luces sueltas, y el rival tendrá que apagar la última.
why-pair = Así queda la pareja segura { $board }, desde la que ninguna jugada llega a otra.
why-spare = Así hay { $held } en mano y sobran { $spare } tras los ochos, que es un patrón ganador.
why-wins = Eso gana la partida.
why-blunder = Eso regaló la victoria. La jugada ganadora era: { $better }.
why-hopeless-groups = Todos los grupos tenían ya pareja, así que no había jugada ganadora.
why-hopeless = Ahí no había ninguna jugada ganadora.

talk-may-pass = Escribe paso para que empiece la máquina.
talk-cannot-pass = Aquí no puedes pasar. Solo las últimas mesas dejan elegir quién empieza, antes de la primera jugada.
talk-slip = Esa jugada regaló la victoria. Escribe deshacer para retirarla.
talk-next-table = Escribe siguiente para continuar: { $table }.
talk-pick-table = Escribe mesa y un número para jugar una de estas.
talk-no-such-table = No existe la mesa { $number }. Van de 1 a 30.
talk-groups-key = Un grupo entre ( ) tiene pareja. Uno entre [ ] no.
talk-help-fair =
    mesas     las treinta mesas de la feria; mesa 7 juega la séptima
    siguiente juega la siguiente mesa
    paso      deja empezar a la máquina, si la mesa lo permite
talk-word-table = mesa mesas
talk-word-next = siguiente
talk-word-pass = paso pasar
talk-fair-invitation = ¿No conoces el Nim? Escribe siguiente para aprenderlo en la feria, mesa a mesa.

fair-name = La feria
fair-about = 40 mesas y retos
fair-about-lab = Haz trucos cuánticos a mano
fair-about-tour = Mira cómo piensa la máquina
fair-free-play = Juego libre
fair-about-free-play = Nim a tu gusto
desk-next-table = Otra mesa
desk-next-puzzle = Siguiente
desk-go-on = Seguir
desk-pass = Que empiece
dock-why-quantum = La parte cuántica

groups-tag-lone = sin pareja
groups-tag-long = la fila larga
groups-heading = Los grupos y sus parejas
groups-missed = La jugada que habría ganado
groups-before = Antes de la jugada
prospect-you = Puedes ganar
prospect-machine = La máquina puede ganar
prospect-person = { $who } puede ganar
outlook-mover-wins = quien juega ahora puede ganar
outlook-mover-loses = quien jugó antes puede ganar
example-heading = Un ejemplo, en otro tablero
example-unequal = Una fila es más larga
example-equal = Iguálalas
example-threes-before = Estas filas tienen 1, 2 y 4 luces
example-threes-after = Deja filas de 1, 2 y 3
example-lone = Un grupo no tiene pareja
example-paired = Ahora cada grupo tiene pareja
example-long-row = Solo una fila es larga
example-singles = Deja un número impar de luces sueltas

slip-title = Eso regala la victoria
slip-body = { $words }. { $outlook } Retira la jugada y prueba otra, o sigue.
slip-reminder = Tu última jugada regaló la victoria. Aún puedes retirarla.
slip-take-back = Retirar jugada
settings-slips = Avisar de errores
settings-slips-fair = En las mesas fáciles
settings-slips-always = Siempre

review-title = Repaso
review-mover = { $number }. { $who }
review-play-on = Seguir desde aquí
review-later = Elige una jugada para seguir desde ahí. Al acabar la partida, aquí verás cuáles fueron buenas.
score-line = Jugador 1   { $first } : { $second }   Jugador 2
result-two-turned = { $winner } ganó porque { $loser } falló en la jugada { $number }, con «{ $played }». La ganadora era «{ $better }».
result-two-clean = { $winner } podía ganar desde el principio y no cometió errores.
setup-own = A tu gusto
setup-starts-help = Nueve tableros, de corto a difícil. ★ marca aquellos en los que ya venciste a una máquina.

puzzle-name = Una jugada gana
puzzle-daily = Los cinco de hoy
puzzle-streak-name = Racha
puzzle-best = Mejor racha: { $best }
puzzle-days = Días resueltos: { $days }
puzzle-days-done = ✓ hoy · Días: { $days }
puzzle-streak-tally = Racha: { $solved } · Mejor: { $best }
puzzle-daily-tally = Los cinco de hoy · { $solved } de 5
puzzle-task = Aquí gana una sola jugada. Hazla y acaba el turno.
puzzle-right = ¡Esa gana!
puzzle-wrong = Esa no era
puzzle-missed-streak = La jugada ganadora está rodeada: { $words }. Tu racha vuelve a empezar.
puzzle-missed-daily = La jugada ganadora está rodeada: { $words }. Este reto volverá a salir.
puzzle-day-title = ¡Los cinco resueltos!
puzzle-day-body = Mañana habrá cinco nuevos. Hasta entonces, prueba a hacer una buena racha.

keytable-pad = Mando
keytable-menus-tab = Menús
keytable-game =
    Apagar una luz de una fila | 1 – 8 | ← →, A
    Reencender una luz | Retroceso | B
    Acabar el turno, seguir | Intro | X
    Saltar el turno de la máquina | Espacio | A
    Verlo paso a paso | ← → | ← →
    Deshacer | U, Ctrl+Z | LB
    Rehacer | R, Ctrl+Y | RB
    Pista; al final, repaso | H | Y
    ¿Por qué esa jugada? | W | Select
    Empezar de nuevo | N | –
keytable-menus =
    Abrir el menú, volver | Esc | Start
    Moverse | ← ↑ ↓ → | ← ↑ ↓ →
    Elegir | Intro | A
    Ir a los botones en pantalla | Tab | –
    Pantalla completa | F11, Alt+Intro | –
    Salir | Ctrl+Q | –
keytable-tour =
    Reproducir o pausar | Espacio | A
    Paso a paso | ← →, RePág AvPág | ← →
    Ir a los controles | ↑ ↓ | ↑ ↓
    Cambiar el tablero | 1 – 8 | –
    Presentar en clase | F5 | –
    Oscurecer la pantalla | B | –
