### Spanish, model-translated from en/kiosk.ftl.

attract-invitation = ¿Puedes ganar a la máquina? Toca la pantalla o un botón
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
staff-totals = Totales
totals-date = Fecha
totals-started = Iniciadas
totals-finished = Acabadas
totals-abandoned = Abandonos
totals-won = Ganadas
