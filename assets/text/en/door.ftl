# The front door, the story and the first turns.

## The machine's turn in plain view. Each step brings one new word, at the end of its caption.

plain-steps = The machine's turn
plain-step-possible = Possible moves
plain-step-look = One look
plain-step-pile = Many looks
plain-possible-title = Several moves at once
plain-possible-body = The dashed rings mark the moves that the machine likes best. It has not picked one yet: they are all possible at once. This is called a superposition.
plain-one-title = Only one move in mind
plain-noise-title = This machine makes mistakes
plain-noise-body = Its parts go wrong at random. This is called noise. It may now see a move that has no ring, or no move at all. It throws away every look that finds no move.
plain-looking-title = The machine takes a look
plain-looking-body = Watch the rings.
plain-look-title = A look leaves one move
plain-look-none-title = This look found no move
plain-look-body = The machine took a look at its rings. Luck decided what it saw: “{ $words }”. The other rings are gone. A look like this is called a measurement.
plain-look-later = The machine took a look at its rings. After { $missed ->
        [one] one failed try,
       *[other] { $missed } failed tries,
    } luck gave it “{ $words }”. The other rings are gone. A look like this is called a measurement.
plain-look-no-move = The machine took a look at its rings, and by bad luck saw no move. All the rings are gone. A look like this is called a measurement.
plain-pile-title = Many looks pile up
plain-pile-body = The machine brings the rings back and looks again, { $shots } times in all. Each look is one vote for a move. This chart of votes is called a histogram.
plain-pile-noisy = The machine brings the rings back and looks again, { $shots } times in all. Each look is one vote, but votes for no move are thrown away. This chart is called a histogram.
plain-deliver-body = The machine plays the move with the most votes: { $count } of { $shots }.
plain-deliver-tie = A tie! { $tied } moves share first place, so the machine picks one of them at random.
plain-deliver-unringed = This move had no ring: noise has misled the machine.
plain-brief-noisy = The machine looks { $shots } times and plays the move that it sees most. Noise spoils many looks, and those are ignored.
plain-scope-chances = The chance of each move
plain-scope-look = After one look
plain-scope-counts = The machine's votes · { $shots } of { $all } looks
plain-seen = seen
plain-pool-not = no move
plain-pool-move = ignored
scope-chances-noisy = Chances for one run · with noise
scope-amplitudes-noiseless = Amplitudes · as they would be without noise
ahead-noisy-measure-title = Next: Measure, with noise
ahead-noisy-measure-body = This machine makes random mistakes, called noise. These are its chances for one run, with those mistakes counted in.
settings-turn = Machine's turn
settings-turn-plain = In three steps
settings-turn-circuit = With its circuit

## The front door and the main menu

door-headline-first = In 1940, a machine
door-headline-second = beat nine people in ten.
door-line = The Nimatron played the game of Nim at the New York World's Fair. Ours picks its moves with a simulated quantum computer.
door-play = Play Nim
door-play-about = Take turns putting out lamps.
    It takes one minute to learn.
menu-more = More
guide-take-title = 1. Your turn
guide-end-title = 2. The other player
guide-win-title = 3. Who wins

## The story. A name is one short word, and a body has at most 40 words.

story-name = The story
story-mancala-name = Mancala
story-mancala-title = Counting games are old
story-mancala-body = People have played with seeds and pebbles for centuries. In mancala, two players take turns to scoop up seeds and drop them into pits, one by one.
story-nim-name = Nim
story-nim-title = Nim is a counting game too
story-nim-body = Nobody knows who invented it. Two players take turns. Each takes as many pebbles as they like, all from one row. Whoever takes the last one wins.
story-nim-takes = My turn
story-nim-wins = I win!
story-fair-name = 1940
story-fair-title = A machine that played it
story-fair-body = The Nimatron played Nim with lamps in place of pebbles. It weighed about a ton, and thought with 116 electric switches, called relays.
story-fair-place = New York World's Fair
story-champion-name = Winners
story-champion-title = It nearly always won
story-champion-body = It is said to have played about 100,000 games, and to have won about 90,000. Anyone who beat it was given a token stamped “Nim Champ”.
story-champion-lost = Nine lost
story-champion-won = One won
story-qubit-name = Qubits
story-qubit-title = Our copy has a new brain
story-qubit-body = Picture a lamp that can have a chance of being lit and a chance of being dark, both at once. A look settles it, one way or the other. This is called a qubit.
story-qubit-before = Before a look
story-qubit-after = After a look
story-qubit-chances =
    { $lit } chance of lit
    { $dark } chance of dark
story-qubit-lit = This time it is lit.
story-qubit-dark = This time it is dark.
story-qubit-looks = Each try so far
story-choice-name = Today
story-choice-title = What is quantum here?
story-choice-body = An ordinary program finds the good moves, and qubits choose among them. The qubits are simulated: this computer works out what real ones would do.
story-choice-program = An ordinary program
story-choice-finds = finds the good moves
story-choice-qubits = Simulated qubits
story-choice-chooses = choose among them

## The first table, which teaches the rules one at a time

rules-take-title = Put out a lamp
rules-take-body = This game is called Nim. You and the machine take turns to put out lamps. { $how }
rules-take-pointer = Try it now: press the last lit lamp of row 2.
rules-take-gamepad = Try it now: move right to button 2, and press A.
rules-end-title = Now end your turn
rules-end-body = In one turn you may put out as many lamps as you like, but all in the same row. One is enough for now. Press the orange End Turn button.
rules-end-gamepad = In one turn you may put out as many lamps as you like, but all in the same row. One is enough for now. Press X to end your turn.
rules-win-title = The last lamp wins
rules-win-body = The machine played “{ $words }”. Now it is your turn again. Whoever puts out the very last lamp wins. Can you make sure that it is you?
rules-win-now = The machine played “{ $words }”. Only one lamp is left. Put it out and end your turn, and you win!

## What fits next, after a win. Keep each to 15 words.

suggest-lab = Would you like to make a superposition yourself? Try the lab.
suggest-tour = The guided tour shows what goes on inside the machine.
suggest-qubit-nim = Ready for a twist? In Qubit Nim, your own lamps go into superposition.
suggest-puzzles = Test yourself: the fair has five new puzzles every day.
suggest-free-play = You now know the whole method. Try it on a friend, in free play.

## Each table's one idea. The first is said after its win. Keep each to 30 words.

table-idea-1 = Did you spot the trick? End each turn with two rows that are equal.
table-idea-2 = Make the two rows equal. Whatever the machine then takes from one row, take the same from the other.
table-idea-3 = Now take care: the two rows must be equal again after every one of your turns.
table-idea-4 = Count before you move. How many more lamps does the long row have? Put out exactly that many.
table-idea-5 = Two equal rows are safe to leave. From there nobody can beat you, not even this machine, which never makes a mistake.
table-idea-6 = Now there are three rows. Two equal rows are still safe to leave. So what should happen to the other row?
table-idea-7 = Rows of 1, 2 and 3 lamps are safe to leave too. Whatever the machine does to them, you can then leave two equal rows.
table-idea-8 = Two of these rows are equal, so ignore them. Look only at the other two.
table-idea-9 = Can you find rows of 1, 2 and 3 lamps here? Leave those three, and nothing else.
table-idea-10 = Ignore the two equal rows. Can you turn the others into rows of 1, 2 and 3?
table-idea-11 = Think of a row of 3 as two groups: a 2 and a 1. Leave every group with a partner of the same size in another row.
table-idea-12 = A longer row starts with a group of 4. So a row of 5 is a 4 and a 1, and each needs a partner.
table-idea-13 = Which row should you shorten? Find the biggest group that has no partner, and take from its row.
table-idea-14 = Three groups of the same size make one pair, with one group left over. You may take from any of their three rows.
table-idea-15 = Here you face the machine of 1940. It pairs up groups just as you do, and never slips. But you move first.
table-idea-16 = New rule: the last lamp loses! Leave just one lamp, or three single lamps, and the machine will have to take the last.
table-idea-17 = The last lamp loses, but the game starts just as before. While two rows are long, leave every group with a partner.
table-idea-18 = Watch for the moment when only one row has more than one lamp. Then leave an odd number of single lamps.
table-idea-19 = Beware of a trap. Two single lamps are two equal rows, but if you leave only those, the last lamp will be yours.
table-idea-20 = This machine never slips. Ask yourself before each move: is it still time to pair up groups, or time to count single lamps?
table-idea-21 = A new game! You may take from one row, or the same number from both rows. Try to leave rows of 3 and 5.
table-idea-22 = A new game! Press 1, 2 or 3 to take that many pebbles and keep them. When the pile is gone, whoever holds an odd number wins.
table-idea-23 = In this game only a few pairs of rows are safe to leave: 1 and 2, 3 and 5, 4 and 7, or 6 and 10.
table-idea-24 = Which pile is safe to leave? That depends on whether you will hold an odd or an even number. The chart shows both.
table-idea-25 = Taking from both rows keeps the gap between them the same. Which safe pair has the same gap as these two rows?
table-idea-26 = Back to Nim. Rows this long start with a group of 8, and that needs a partner like any other group.
table-idea-27 = Nobody tells this machine the good moves. Its qubits have to search for them, and sometimes they miss.
table-idea-28 = Here you choose who starts. If every group has a partner already, let the machine go first.
table-idea-29 = Check the groups before you choose who starts. If any group has no partner, go first yourself.
table-idea-30 = This is the last table, and its machine never slips. So everything hangs on your first choice: who should start?

## The example of three rows of which two are equal

idea-equal-rows = Two equal rows are safe to leave, so ignore them. Look only at the other rows.
example-third-row = Two rows are equal, and one is extra
example-only-equal = Leave only the equal rows

## On the cabinet, beside "no partner"

groups-tag-paired = has a partner

## After a slip at a table with two rows

slip-pairs-body = After “{ $words }”, the machine can win. The trick is to leave two equal rows, so that every lamp has a partner in the other row. Take your move back and try again.
