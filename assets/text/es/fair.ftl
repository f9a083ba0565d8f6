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

idea-pairs = Gana la última luz. Iguala las dos filas. Luego copia en la otra fila cada jugada de la máquina.
idea-threes = Dos filas iguales se anulan, así que deja solo parejas. Las filas de 1, 2 y 3 también se anulan.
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
outlook-machine = Desde aquí gana la máquina, salvo que falle.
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
step-no-row = Aquí ninguna jugada gana contra un juego perfecto. Deshacer vuelve a un turno anterior.
step-pass = Aquí pierde quien empieza. Deja empezar a la máquina.

review-good = Buena
review-blunder = Error
review-hopeless = Sin salida
review-better = Mejor: { $better }
why-move = { $words }. { $reason }
why-groups = Así cada grupo queda con pareja, y cualquier respuesta rompe una.
why-singles = Así queda un número impar de luces sueltas, y la última le toca al otro bando.
why-pair = Así queda la pareja segura { $board }, desde la que ninguna jugada llega a otra.
why-spare = Así hay { $held } en mano y sobran { $spare } tras los ochos, que es un patrón ganador.
why-wins = Eso gana la partida.
why-blunder = Eso regaló la victoria. La jugada ganadora era: { $better }.
why-hopeless-groups = Cada grupo tenía pareja, así que ninguna jugada ganaba contra un juego perfecto.
why-hopeless = Ahí ninguna jugada ganaba contra un juego perfecto.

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
