### The teachers' pages. They name tiles and buttons by the keys of the window's own lines.

## The lessons

teach-title = For teachers
teach-worksheets = Worksheets
teach-answers = Answers
teach-intro = Two lessons of 45 minutes, for a class of about fifteen years old that has never met a qubit. Pupils need to add negative numbers and to square a decimal. There are no accounts, and nothing that a pupil does is sent anywhere.
teach-needs = Each pair needs a computer or a tablet, a coin and the printed worksheets. Have them guess before every run: a wrong guess is the useful kind. On the projector, “{ lectern-present }” in the menu makes the lab and Qubit Nim large, and a clicker steps through them.
teach-head-minutes = Minutes
teach-head-do = The class
teach-head-ask = You ask
teach-head-open = Open
teach-head-topics = Syllabus topics
teach-link-desk = Make a set, or read codes
teach-link-pupils = The pupils' link
teach-link-results = Its QR code and results
teach-first-title = Lesson 1: Is a qubit a hidden coin?
teach-first-aim = At the end, pupils can predict what a small circuit does, and say how a qubit differs from a coin that is only hidden.
teach-game-do = Plays one game against the machine, on the projector.
teach-game-ask = It chose by a measurement. Is that only a coin toss?
teach-spread-do = Does tasks 1 and 2. Then presses “{ lab-run-once }”, “{ lab-look-again }” three times, and “{ lab-prepare }”. Worksheet 1.
teach-spread-ask = Why does a second look agree, when a fresh run may not?
teach-twice-do = Votes on task 3, tosses a real coin twice, and runs the task. Drag the cursor slowly through the second { lab-tile-spread }.
teach-twice-ask = Where did the chance of lit go? Can a coin's chances do that?
teach-sign-do = Does task 4. Worksheet 2 to 5, and 8.
teach-sign-ask = { lab-tile-sign } changed no chance. How did it change the result?
teach-peek-do = Does task 5. Worksheet 6 and 7.
teach-peek-ask = If a look only told us what was there, why would it change the result?
teach-twins-do = Does tasks 6 to 8. Worksheet 9 to 11.
teach-twins-ask = Nobody looked in task 8. What stopped the pieces from cancelling?
teach-argue-do = Answers worksheet 12, alone. Then compares the two tracks on the projector.
teach-argue-ask = Which idea have we ruled out, and which not yet?
teach-homework = Homework
teach-homework-about = Tasks 4, 5 and 8 again, then the search of task 9, and one game. Each pupil ends with a code to send to you.
teach-second-title = Lesson 2: What no hidden coin can do
teach-second-aim = At the end, pupils can use cancelling to win a game, and explain why three entangled lamps cannot have agreed their answers beforehand.
teach-review-do = Looks at its own first guesses from the homework, without names.
teach-review-ask = What reasoning leads to the commonest wrong guess?
teach-erase-do = Does task 13.
teach-erase-ask = Why can a { lab-tile-link } be undone, when a { lab-tile-look } cannot?
teach-qubits-do = Plays the first three tables of Qubit Nim, in pairs. Worksheet 1 to 3.
teach-qubits-ask = If { lab-tile-spread } only tossed a coin, could a second one undo it?
teach-sheet-do = Plays the three booths in groups of three, with no talking. Then does task 14. Worksheet 4 and 5.
teach-sheet-ask = Did any group win all four rounds? Could one?
teach-booths-do = Does task 15. Worksheet 6 to 8.
teach-booths-ask = The lamps win every round. What does that say about hidden answers?
teach-exit-do = Takes the exit quiz, alone, and sends you the codes.
teach-exit-ask = Which guess surprised you most?
teach-quiz = Exit quiz
teach-quiz-about = Five predictions that are not among the tasks. Only the first guess counts, and one within 10 points is right. Where pupils share a computer, print it: it is the last worksheet.
teach-topic-chance = probability and relative frequency
teach-topic-strategy = games and strategies
teach-topic-superposition = superposition
teach-topic-measurement = quantum measurement
teach-topic-interference = interference
teach-topic-signs = signed numbers and squares
teach-topic-gates = gates and circuits
teach-topic-evidence = testing a model
teach-topic-entanglement = entanglement
teach-topic-path = which-path information
teach-topic-bell = hidden variables and Bell tests

## What to listen for

teach-listen = What to listen for
teach-head-said = They say
teach-head-show = Show them
teach-hidden-said = “It is dark or lit, and we don't know which.”
teach-hidden-show = Tasks 3 and 5 side by side. A look that only told us which would change nothing.
teach-negative-said = “A bar that points down is a negative chance.”
teach-negative-show = After { lab-tile-sign }, both chances are still one half.
teach-person-said = “It takes a person to collapse it.”
teach-person-show = A record on a second lamp is enough to stop the cancelling.
teach-everything-said = “It tries everything and reads off the answer.”
teach-everything-show = Without { lab-tile-amplify }, one run gives one pattern, at random.
teach-gloves-said = “Twins are like a pair of gloves in two boxes.”
teach-gloves-show = Gloves are answers fixed beforehand. Those lose a round of the three booths, and the lamps lose none.
teach-message-said = “The lamps send each other a message.”
teach-message-show = Each lamp alone is lit half the time, whatever the other friends are dealt.

## Setting work

teach-own = Set work of your own
teach-own-set = Open “{ class-teachers }” in the menu, and pick tasks and tables. Copy the link, or show its QR code.
teach-own-task = For a question of your own, build a track in the lab's free play and press “{ class-make-task }”.
teach-own-code = Each pupil ends with a short code, and sends it by e-mail, chat or your course site. “{ class-next-pupil }” clears the computer for someone else.
teach-own-read = Paste all the codes at once, among any other text, or open the file that your course site exported. You get a table, the class's first guesses beside the truth, and a CSV file.
teach-cheating = A code shows damage, but it does not stop cheating: a pupil can start again, or work out an answer in free play. Use it to see who understood, and not for marks.
teach-credit = The lamps are simulated qubits. Every figure on these pages comes from that simulation.

## The worksheets

teach-print = Print this page: each worksheet takes one side of A4 or Letter.
teach-name = Name
teach-sheet-intro = Each lamp is a qubit: lit is 1, dark is 0, and it starts dark. Each pattern of the lamps has a bar, which points up (+) or down (−). A pattern's chance is its bar's height squared. Guess first. Then build the track in the lab's free play, and run it 1,000 times.
teach-quiz-intro = Every lamp starts dark, and lamp 1 is on top. A pattern's chance is its bar's height squared. Work alone: write each chance in percent, and say why.
teach-rule-flip = swaps dark and lit.
teach-rule-sign = turns the bar over where the lamp is lit.
teach-rule-spread = splits each bar into a piece on dark and a piece on lit, each 0.71 as tall. Only the piece that goes from lit to lit turns over. Pieces that land on one pattern add up.
teach-rule-look = measures the lamp. It is then plain dark or plain lit, and every bar that disagrees is gone.
teach-rule-link = flips lamp 2 where lamp 1 is lit.
teach-booths-name = Three booths
teach-booths-rule = Three friends cannot talk. Either one of them is dealt a star, or all three are. Each answers dark or lit. With one star they win if an even number say lit (0 or 2). With three stars it must be odd (1 or 3).
teach-lamps-name = With lamps
teach-lamps-rule = Each friend takes one lamp, puts { lab-tile-spread } on it only if dealt a star, and answers what a look shows. { lab-tile-mark } turns over the bar of the pattern that is written on it.
teach-head-number = No.
teach-head-track = Track
teach-head-guess = My guess
teach-head-result = Result
teach-head-why = Why
teach-one-lamp = One lamp: how often does it end lit?
teach-two-lamps = Two lamps, with lamp 1 on top and written first: how often do 00, 01, 10 and 11 come up?
teach-end-lamp = In Qubit Nim a lamp starts lit, as it is after { lab-tile-flip }. How often is it still lit after these tiles?
teach-three-lamps = The booths with lamps, first with a star for friend 1 and then with three stars: which patterns come up?
teach-pieces = Work out track 5. Before its last { lab-tile-spread }, dark has { $dark } and lit has { $lit }.
teach-head-lands = Lands on
teach-head-from-dark = Piece from dark
teach-head-from-lit = Piece from lit
teach-head-sum = Their sum
teach-head-chance = Chance
teach-friend = A friend says: “After a { lab-tile-spread } the lamp is already dark or lit, and a look only tells us which.” Use two of the tracks above to show that this is wrong.
teach-rounds = Agree on a cheat sheet, and score it.
teach-rounds-how = Each friend picks one answer for a star (★) and one for no star (–). Write those answers into all four rounds.
teach-head-friend-1 = Friend 1
teach-head-friend-2 = Friend 2
teach-head-friend-3 = Friend 3
teach-head-needed = Lit answers needed
teach-head-won = Won?
teach-even = even
teach-odd = odd
teach-best-sheet = How many rounds does the best sheet win? Can you say why no sheet does better?
teach-agreed = A friend says: “The lamps agreed on their answers before they were taken to the booths.” Why is this wrong?

## The answers

teach-answers-intro = A tally of 1,000 runs is usually within 3 points of these chances.
teach-why-two-bars = There are two bars of +0.71, and 0.71 squared is a half.
teach-why-same-square = The lit bar is now −0.71, which has the same square.
teach-why-lit-cancels = The pieces on lit cancel.
teach-why-dark-cancels = The pieces on dark cancel.
teach-why-undone = The second { lab-tile-spread } undoes the first, so the lamp is as { lab-tile-flip } left it.
teach-why-one-bar = { lab-tile-look } leaves one bar, so nothing can cancel.
teach-why-late-look = The pieces had cancelled before the look.
teach-why-twins = The lamps are twins.
teach-why-record = Lamp 2 keeps a record, so the four pieces land apart.
teach-why-erased = The second { lab-tile-link } erases the record, and the pieces meet again.
teach-why-gamble = One { lab-tile-spread } makes two bars of the same length, so the game becomes a gamble.
teach-why-even = The pieces cancel on every pattern with an odd number lit, so the round is won.
teach-why-odd = Now they cancel on every pattern with an even number lit, so this round is won too.
teach-friend-answer = If a look only told us which, tracks 3 and 6 would end alike. Track 3 never ends lit, and track 6 does half the time. This rules out a hidden coin that a look leaves alone. It does not yet rule out one that a look disturbs: the three booths of lesson 2 go further.
teach-rounds-answer = Sheets will differ. On this one, every friend always says dark.
teach-best-sheet-answer = Three of the four. Each of the six answers on a sheet is used in exactly two rounds, so the lit answers of all four rounds add up to an even number. Winning all four needs even + even + even + odd, which is odd.
teach-agreed-answer = Answers that are agreed beforehand are a cheat sheet, and every sheet loses at least one of the four rounds. The lamps win them all.
teach-quiz-1 = The first two tiles undo each other, and the third makes two bars again.
teach-quiz-2 = The second { lab-tile-sign } turns the bar back, so the pieces on lit cancel.
teach-quiz-3 = { lab-tile-look } leaves one bar, however the lamp began.
teach-quiz-4 = The second { lab-tile-link } erases the record, but the work of { lab-tile-sign } stays. The pieces on dark cancel.
teach-quiz-5 = Lamp 2 is seen lit half the time. Its twin is then lit too, and { lab-tile-spread } halves that chance again.
