### The exhibit.

## For visitors

attract-invitation = Can you beat the machine? Touch or press any button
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
staff-totals = Totals
totals-date = Date
totals-started = Started
totals-finished = Finished
totals-abandoned = Abandoned
totals-won = Won
