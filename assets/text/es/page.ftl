# What the web page says by itself. Each message is one plain line, with no placeholders.

page-loading = Calentando las lámparas…
page-starting = Cerrando los relés…
page-again = Reintentar
page-no-script = Nimatron necesita JavaScript.
page-no-webgl = Nimatron dibuja con WebGL2, y este navegador no lo ofrece. Activa la aceleración gráfica en sus ajustes o prueba otro navegador.
page-too-old = Este navegador es demasiado antiguo para Nimatron. Actualízalo o prueba otro.
page-no-download = No se ha podido descargar Nimatron. Comprueba la conexión y vuelve a intentarlo.
page-graphics-lost = El navegador ha detenido los gráficos de Nimatron. Cierra otras pestañas y vuelve a intentarlo.
page-crashed = Nimatron se ha detenido de forma inesperada. Reinténtalo para seguir desde lo guardado.
page-keys = Cada tecla numérica apaga una lámpara de esa fila, e Intro termina tu turno. Escape abre el menú. Tab recorre todos los controles y después sale del juego.
page-description = Juega al Nim contra la máquina de la Exposición Universal de 1940, reconstruida con un ordenador cuántico simulado dentro. Después prueba tú los cúbits.
page-stalled = La descarga no avanza. Espera un poco más o vuelve a intentarlo.
page-close = Cerrar
page-done = Listo
page-choose-file = Elige el archivo que quieres abrir.
page-no-clipboard = El navegador no ha dejado que Nimatron copie esto.
page-download-unsure = El archivo se ha entregado al navegador. Si no aparece ninguna descarga, la página que rodea al juego la bloquea: abre Nimatron en su propia pestaña.
page-no-full-screen = Este navegador no ha permitido la pantalla completa. En un iPhone, añade Nimatron a la pantalla de inicio y ábrelo desde allí.
page-full-screen-blocked = La página que rodea al juego no permite la pantalla completa. Abre Nimatron en su propia pestaña.
