### The exhibit.

## For visitors

attract-invitation = Can you beat the machine? Touch or press any button
attract-invitation-other = Can you beat the machine? Touch here, or hold the wide button
# The attract loop is read from four metres: keep a title to 16 letters, and a body to 80.
attract-fair-title = New York, 1940
attract-fair-body = At the World's Fair, a machine that weighed a ton played the game of Nim.
attract-champion-title = It won 9 in 10
attract-champion-body = It played about 100,000 games. Our copy simulates a quantum computer.
attract-game-title = This is Nim
attract-game-body = Take turns. In each turn, put out any number of lamps in one row.
attract-lamp-title = A quantum lamp
attract-lamp-body = It has a chance of being lit and a chance of being dark, both at once.
attract-look-title = Now we look
attract-look-body = Looking makes it lit or dark, by luck. Our copy picks its moves that way.
exhibition-title = Can you beat it?
exhibition-body = Touch the screen or press any button. There is all this to try:
exhibit-buttons = Touch the lamps, or use the buttons. To relight the lamps that you have just put out, hold End Turn down.
dock-what-happened = What just happened?
card-level = Level: { $level }
card-game = Game: { $game }
card-model-translated = model-translated
card-try = More to try
card-more = Help, language and new game
card-more-one-language = Help and new game
card-next = What next?
card-relay = Play the 1940 machine
farewell-title = One thing to remember
farewell-body = A quantum computer can keep several answers possible at once, but a look leaves only one.
farewell-scan = Scan this with your phone, and play at home.
idle-title = Is anyone there?
idle-body =
    The machine starts afresh in { $seconds ->
        [one] one second.
       *[other] { $seconds } seconds.
    }
idle-stay = I am still here

## For staff

staff-attention = Staff: a problem is in the log and the staff panel.
staff-title = Staff
staff-pin = Enter the PIN.
staff-wait = Wrong PIN. Try again in { $seconds } s.
staff-version = Nimatron { $version }
staff-inputs = Input test
staff-inputs-help = Press any button or touch the screen. Esc goes back.
staff-problems = Problems
staff-problem-count = Problems to look at: { $count }
staff-no-problem = Nothing is wrong any more.
staff-totals = Totals
totals-date = Date
totals-started = Started
totals-finished = Finished
totals-abandoned = Abandoned
totals-won = Won

## The totals, in the terminal and in the staff panel

totals-visits = visits
totals-games = games
totals-labs = labs
totals-mean-visit = mean visit
totals-by-hour = Visits by hour of the day
totals-by-language = Visits by language
totals-by-level = Games by level
totals-by-game = Games by kind
totals-by-length = Visits by length, in minutes and seconds
totals-hour = { $hour }:00
totals-length = { $from } to { $until }
totals-length-open = { $from } or more
totals-no-detail = No visit has been counted yet.
totals-summary =
    Visits: { $visits }, lasting { $mean } on average.
    Games: { $games }. Won: { $won }. Labs: { $labs }.
totals-tab-day = Days
totals-tab-hour = Hours
totals-tab-language = Languages
totals-tab-level = Levels
totals-tab-game = Games
totals-tab-length = Lengths
totals-tab-visits = Visits
totals-tab-labs = Labs
