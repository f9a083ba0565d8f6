### The exhibit.

## For visitors

attract-invitation = Can you beat the machine? Touch or press any button
attract-invitation-other = Can you beat the machine? Touch here, or hold the wide button
exhibition-title = The machine played itself
exhibition-body = Its brain is a simulated quantum computer, and it can be beaten. Your turn?
exhibit-buttons = Touch the lamps, or use the buttons. Hold End Turn to relight this turn's lamps. Press it with no lamp out for the menu.
dock-what-happened = What just happened?
card-level = Level: { $level }
card-game = Game: { $game }
card-model-translated = model-translated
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
