# The web page, before the program runs. Each message is one plain line, with no placeholders.

page-loading = Calentando las lámparas…
page-starting = Cerrando los relés…
page-again = Reintentar
page-no-script = Nimatron necesita JavaScript.
page-no-webgl = Nimatron dibuja con WebGL2, y este navegador no lo ofrece. Activa la aceleración gráfica en sus ajustes o prueba otro navegador.
page-too-old = Este navegador es demasiado antiguo para Nimatron. Actualízalo o prueba otro.
page-no-download = No se ha podido descargar Nimatron. Comprueba la conexión y vuelve a intentarlo.
page-graphics-lost = El navegador ha detenido los gráficos de Nimatron. Cierra otras pestañas y vuelve a intentarlo.
page-crashed = Nimatron se ha detenido de forma inesperada. Reinténtalo para seguir desde lo guardado.
page-keys = Cada tecla numérica apaga una lámpara de esa fila, e Intro termina tu turno. Escape abre el menú, donde se elige con las flechas e Intro. Mayús con Tab sale del juego.
