# Links, and what a browser allows.

link-misspelt = did you mean { $name }?
link-desktop-only = it works only in the desktop program
link-not-in-mode = this part of Nimatron has no such option
link-clash = it does not go with the rest of the link
link-choices = choose from { $names }
link-whole = it must be a whole number from { $least } to { $most }
link-chance = it must be a chance from 0 to { $most }
link-board = this game cannot use that board; a board of Nim looks like 1,3,5,7
link-track = those are not tiles that fit the track; tiles look like h1,cx12
link-qubit-board = Qubit Nim has up to 4 rows of 7 lamps, and 16 lamps in all, as in 2,3
link-hand = a hand is up to 3 of h, z and cx, and needs a board; a game has up to 3 of h
link-qubit-tiles = write a tile with its row of the board, as in h1,z1,cx12; z and cx follow an h
link-unusable = it cannot be used here
staff-attention-log = Staff: a problem is in the log.
