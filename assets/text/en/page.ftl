# The web page, before the program runs. Each message is one plain line, with no placeholders.

page-loading = Warming up the lamps…
page-starting = Closing the relays…
page-again = Try again
page-no-script = Nimatron needs JavaScript.
page-no-webgl = Nimatron draws with WebGL2, which this browser does not offer. Turn on graphics acceleration in its settings, or try another browser.
page-too-old = This browser is too old for Nimatron. Update it, or try another.
page-no-download = Nimatron could not be downloaded. Check the connection and try again.
page-graphics-lost = The browser has stopped Nimatron's graphics. Close some other tabs and try again.
page-crashed = Nimatron has stopped unexpectedly. Try again to go on from what was saved.
page-keys = A number key puts out one lamp of that row, and Enter ends your turn. Escape opens the menu, where the arrow keys and Enter choose. Shift with Tab leaves the game.
