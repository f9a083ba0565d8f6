# What the web page says by itself. Each message is one plain line, with no placeholders.

page-loading = Warming up the lamps…
page-starting = Closing the relays…
page-again = Try again
page-no-script = Nimatron needs JavaScript.
page-no-webgl = Nimatron draws with WebGL2, which this browser does not offer. Turn on graphics acceleration in its settings, or try another browser.
page-too-old = This browser is too old for Nimatron. Update it, or try another.
page-no-download = Nimatron could not be downloaded. Check the connection and try again.
page-graphics-lost = The browser has stopped Nimatron's graphics. Close some other tabs and try again.
page-crashed = Nimatron has stopped unexpectedly. Try again to go on from what was saved.
page-keys = A number key puts out one lamp of that row, and Enter ends your turn. Escape opens the menu. Tab goes through every control, and then leaves the game.
page-description = Play Nim against the machine of the 1940 World's Fair, rebuilt with a simulated quantum computer inside. Then try qubits for yourself.
page-stalled = The download has stopped moving. Wait a little longer, or try again.
page-close = Close
page-done = Done
page-choose-file = Choose the file to open.
page-no-clipboard = The browser did not let Nimatron copy this.
page-download-unsure = The file was handed to the browser. If no download appears, the page around the game blocks it: open Nimatron in a tab of its own.
page-no-full-screen = This browser did not allow full screen. On an iPhone, add Nimatron to the Home Screen and open it from there.
page-full-screen-blocked = The page around the game does not allow full screen. Open Nimatron in a tab of its own.
