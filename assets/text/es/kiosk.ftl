### Spanish, model-translated from en/kiosk.ftl.

attract-invitation = ¿Puedes ganar a la máquina? Toca la pantalla o un botón
attract-invitation-other = ¿Puedes ganar a la máquina? Toca aquí o mantén el botón ancho
attract-fair-title = Nueva York, 1940
attract-fair-body = En la Feria Mundial, una máquina de una tonelada jugaba al Nim.
attract-champion-title = Ganaba 9 de 10
attract-champion-body = Jugó unas 100.000 partidas. Nuestra copia simula un ordenador cuántico.
attract-game-title = Así es el Nim
attract-game-body = Se juega por turnos. Apaga las luces que quieras de una sola fila.
attract-lamp-title = Una luz cuántica
attract-lamp-body = Puede estar encendida y puede estar apagada, las dos cosas a la vez.
attract-look-title = Ahora miramos
attract-look-body = Al mirar queda encendida o apagada, al azar. Así elige jugadas esta copia.
exhibition-title = ¿Puedes ganarle?
exhibition-body = Toca la pantalla o pulsa un botón. Puedes probar todo esto:
exhibit-buttons = Toca las luces o usa los botones. Para volver a encender las que acabas de apagar, mantén pulsado el botón ancho.
dock-what-happened = ¿Qué ha pasado?
card-level = Nivel: { $level }
card-game = Juego: { $game }
card-model-translated = traducido por un modelo
card-try = Prueba más
card-more = Ayuda, idioma y nueva partida
card-more-one-language = Ayuda y nueva partida
card-next = ¿Y ahora?
card-relay = Juega contra la máquina de 1940
farewell-title = Una idea para recordar
farewell-body = Un ordenador cuántico puede mantener varias respuestas posibles a la vez, pero al mirar queda solo una.
farewell-scan = Escanéalo con el móvil y juega en casa.
idle-title = ¿Hay alguien ahí?
idle-body =
    La máquina se reinicia en { $seconds ->
        [one] un segundo.
       *[other] { $seconds } segundos.
    }
idle-stay = Sigo aquí

staff-attention = Personal: hay un problema; ver el registro y el panel.
staff-title = Personal
staff-pin = Introduce el PIN.
staff-wait = PIN incorrecto. Reintenta en { $seconds } s.
staff-version = Nimatron { $version }
staff-inputs = Probar controles
staff-inputs-help = Pulsa un botón o toca la pantalla. Esc vuelve atrás.
staff-problems = Problemas
staff-problem-count = Problemas pendientes: { $count }
staff-no-problem = Ya no hay ningún problema.
staff-totals = Totales
totals-date = Fecha
totals-started = Iniciadas
totals-finished = Acabadas
totals-abandoned = Abandonos
totals-won = Ganadas

totals-visits = visitas
totals-games = partidas
totals-labs = experimentos
totals-mean-visit = visita media
totals-by-hour = Visitas por hora del día
totals-by-language = Visitas por idioma
totals-by-level = Partidas por nivel
totals-by-game = Partidas por juego
totals-by-length = Visitas por duración, en minutos y segundos
totals-hour = { $hour }:00
totals-length = de { $from } a { $until }
totals-length-open = { $from } o más
totals-no-detail = Aún no se ha contado ninguna visita.
totals-summary =
    Visitas: { $visits }, de { $mean } de media.
    Partidas: { $games }. Ganadas: { $won }. Experimentos: { $labs }.
totals-tab-day = Días
totals-tab-hour = Horas
totals-tab-language = Idiomas
totals-tab-level = Niveles
totals-tab-game = Juegos
totals-tab-length = Duración
totals-tab-visits = Visitas
totals-tab-labs = Experim.
