### Spanish, model-translated from en/kiosk.ftl.

attract-invitation = ¿Puedes ganar a la máquina? Toca la pantalla o un botón
attract-invitation-other = ¿Puedes ganar a la máquina? Toca aquí o mantén el botón ancho
exhibition-title = La máquina jugó contra sí misma
exhibition-body = Su cerebro es un ordenador cuántico simulado, y se le puede ganar. ¿Juegas?
exhibit-buttons = Toca las luces o usa los botones. Mantén «Fin de turno» para reencender las de este turno. Púlsalo sin apagar ninguna para ver el menú.
dock-what-happened = ¿Qué ha pasado?
card-level = Nivel: { $level }
card-game = Juego: { $game }
card-model-translated = traducido por un modelo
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
