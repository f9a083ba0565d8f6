### Sets of work, handing in, and the class's results.

## The questions of a set

class-task = Task { $number }
class-table = Table { $number }
class-prediction = Prediction
class-building = Build
class-own-predict = Make a prediction
class-own-build = Build a track
class-chance-each = { $pattern }: { $chance } each.
class-win-table = Win a game
class-table-won = You have won at this table, so this question is done.
class-play-better = This question counts once you finish a game with only best moves, whatever your luck.
class-qubit-table = Play Qubit Nim well
class-machines-turn = The machine's turn
class-machine-waits = What will it do? “{ dock-next }” shows its move.

## A pupil's pages

class-question-of = Question { $number } of { $count }
class-questions = Questions
class-next-question = Next question
class-back-to-work = Back to your questions
class-work-title = Done: { $done } of { $count }
class-work-body = Pick a question, or hand in what you have. If someone else did this work, press “{ class-next-pupil }” to start your own.
class-trial-body = This is what a pupil sees. Nothing from this trial is kept.
class-hand-in = Hand in
class-code-title = Now send your code
class-code-body = { $done }. Copy this code, and send it to your teacher yourself. It holds your name, your first guesses, your hints and your tries.
class-code-unnamed = { $done }. First add your name or number, so that your teacher knows whose code this is.
class-honesty = A code does not stop cheating, so it is for learning and not for marks.
class-add-name = Add your name
class-change-name = Change name
class-ask-name = Your name or number
class-copy-code = Copy code
class-save-code = Save code
class-next-pupil = Next pupil
class-clear-body = This clears the name and every answer on this computer. A code that has been copied or saved stays good.
class-clear = Clear and start again
class-end-trial = End the trial
class-done = done

## Typing, copying and pasting

class-typing-length = Type or paste. That is { $length } of { $most } characters.
class-too-long = That has { $length } characters, and the limit is { $most }.
class-copied = It is copied. You can now paste it anywhere.
class-copy-by-hand = Copy this:
class-no-clipboard = The clipboard cannot be used: { $cause }

## A teacher's pages

class-teachers = For teachers
class-lessons = Lessons and worksheets
class-lessons-about = Two lessons on qubits, from age 15
class-lessons-written = The pages are in { $folder }.
class-set = Set work
class-set-about = Put questions into one link
class-results = See the class
class-results-about = Paste what pupils send, and see who understood
class-private = There are no accounts, and nothing is sent anywhere.
class-set-body = One link holds these questions. Each pupil ends with a code to send you. Press a question to move or remove it.
class-set-empty-body = Pick tasks from the lab, tables from the fair, and questions of your own. They all go into one link.
class-set-empty = There are no questions yet.
class-add = Add questions
class-tab-tasks = Tasks
class-tab-tables = Tables
class-tab-own = Your own
class-qubit-tables = Qubit Nim
class-own-how = Build a track in the lab's free play, and press “{ class-make-task }” there. It can become a prediction, or a goal to build.
class-chosen = Done · { $count } chosen
class-earlier = Move earlier
class-later = Move later
class-remove = Remove
class-remove-all = Remove all questions
class-try = Try it as a pupil
class-copy-link = Copy the pupils' link
class-show-qr = QR code
class-qr-title = Scan this to begin
class-qr-body = A phone or a tablet can scan it. For computers, copy the link and post it on your course site.
class-qr-too-long = This link is too long for a QR code. Copy it instead, or shorten your own words in it.
class-site = The site's address
class-site-body = A link needs the address at which your pupils find Nimatron on the web. Without one, they can start the set with a command.
class-site-type = Type the address
class-site-bad = That is not a web address. One looks like school.example/nimatron.
class-copy-command = Copy the command
class-too-many = A set holds at most { $count } questions.
class-link-too-long = The set would be too long for a link. Shorten your own words, or make two sets.
class-no-such-task = There is no task { $given }. The tasks are 1 to { $last }.
class-no-such-table = There is no table { $given }. The tables are 1 to { $last }.
class-not-understood = “{ $given }” means nothing here. The link may be cut short or mistyped.
class-cut-short = The link seems to be cut short. Ask for it again.
class-too-few-lamps = The question is about a lamp that the track does not have.
class-bad-goal = A goal needs a chance for every pattern, and they must add up to 100%.

## Making a task

class-make-task = Make this a task
class-kind-predict = Pupils predict it
class-kind-build = Pupils build it
class-predict-about = Pupils see the track but not its result. On a slider they guess how often this happens: “{ $question }”. The answer is { $chance }.
class-build-about = Pupils get an empty track and the tiles that you light below. They must reach these chances. { $goal }
class-a-run-gives = A run gives
class-no-tiles = Put at least one tile on the track first.
class-goal-is-met = This track ends all dark, as an empty one does, so there is nothing to build.
class-out-of-reach = No track of the allowed tiles reaches this goal. Allow more tiles.
class-prompt = Your own words
class-prompt-none = If you like, add a line above the question.
class-quoted = “{ $words }”
class-add-to-set = Add to your set
class-start-set = Start a new set

## The class's results

class-results-empty = Each pupil sends you a code that begins with NIM1. Paste them all at once: other text around them does no harm. Or open or drop the files that your course site exported.
class-not-kept = The codes stay on this computer, until you close Nimatron. { class-honesty }
class-paste = Paste codes
class-paste-here = Paste all the codes here. Other text around them does no harm.
class-open = Open a file
class-cannot-open = { $name } cannot be read: { $cause }
class-none-found = There is no hand-in code in that. A code begins with NIM1.
class-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-legend = ✓ right. ✗ 50% is a wrong first guess of 50%, and / separates two guesses. ? took a hint. (2) two tries. … not finished. – not begun. Understood is no hint and no wrong guess.
class-understood = Understood
class-understood-by = Understood by
class-share = { $part } of { $count }
class-nameless = (no name)
class-view-table = Back to the pupils
class-view-guesses = First guesses
class-hide-names = Hide names
class-by-need = Sort by need
class-save-csv = Save CSV
class-forget = Clear the codes
class-leaf = { $title } · page { $number } of { $count }
class-leaf-on = Next page
class-leaf-back = Previous page
class-verdict = Question { $number } ({ $topic }). Each column counts pupils' first guesses. The true chance is { $truth }, and { $right } of { $count } guessed close to it.
class-how-often = { $question }?
class-guess-of = { $topic }, guess { $number } of { $count }
class-truth = the truth
class-about = about { $chance }
class-remarks = To check: { $count }
class-show-set = Show the other set
class-damaged = Line { $line }: the code { $code }… is damaged, and is left out.
class-damaged-named = Line { $line }: the code { $code }… is damaged, and is left out. It seems to be from { $name }, so ask for it again.
class-newer = Line { $line }: the code { $code }… needs a newer Nimatron, and is left out.
class-other-set = The code of { $name } is from another set of questions ({ $set }), and is left out.
class-shared-name = { $name } has more than one row: they are two pupils, or one who started again.
class-repeats = Sent more than once, and counted once: { $names }.
