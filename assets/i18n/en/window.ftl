### What the window says.

back = Back
cancel = Cancel
close = Close
job-panicked = this failed because of a fault in baem: { $detail }
leave-title = Leave this?
leave-anyway = Leave
pause = Pause
heading = { $heading ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }

## The title screen

tagline = A snake to play, and to learn from
title-continue = Continue
title-new-puzzle = New
title-judge = Solving the coding problem?
judge-tools = The snake problem
judge-tools-solution = Open, drop or paste your solution’s source, to judge it and see where it goes wrong.
title-watch = Watch an input, second by second
classic-name = Classic snake
sample = Sample { $number }

## Getting inputs in and out

open-paste = Paste an input
open-file = Open a file…
open-drop-hint = You can also drop a file on this window.
clipboard-name = Pasted input
clipboard-empty = the clipboard holds no text
clipboard-empty-hint = copy a judge input, a RON level or a share code, then paste again
clipboard-missing = this system has no clipboard to copy to
no-file-dialog = this system has no file dialog
no-file-dialog-hint = paste the file's text, drop the file on this window, or install zenity
save-gif = GIF of the whole run, at { $speed }…
save-png = PNG of this second…
save-judge-text = Copy as judge input
save-level = Save as a RON level…
copied = Copied as judge input
copied-with-caveat = Copied, but it is { $caveat }
saved = Saved { $path }
reload-missing = { $path } is gone. It will be read again when it is back.
broken-file-waiting = Mend the file and save it. The game starts as soon as it can be read.
export-progress = Drawing the picture…
export-busy = Another picture is still being drawn

## Playing

play-prompt = or drag to start
play-moves = Moves
play-apples = Apples
play-paused = Paused
play-resume = Resume
play-restart = Restart
play-again = Play again
play-continue = Continue your game
unfinished-games = Games that you left
unfinished-discard = Discard this game
unfinished-discard-title = Discard this game?
unfinished-discard-loss = It has { $apples } apples, and cannot be continued once it is discarded.
play-skipped = { $file } cannot be read, so it was passed over
play-replay = Watch the replay
play-won = You win!
play-lost = Game over
play-scheduled-turn = Forced { $side ->
        [left] left
       *[right] right
    } turn { $moves ->
        [0] now
        [one] in 1 move
       *[other] in { $moves } moves
    }
cause-goal = The snake reached its goal.
cause-body = The snake ran into itself.
cause-wall = The snake ran into a wall.
cause-edge = The snake ran into the edge.
goal-eat-all = Eat every apple: { $left } left
goal-length = Grow to a length of { $length }: now { $now }
goal-survive = Survive { $moves } { $moves ->
        [one] move
       *[other] moves
    }
goal-fill = Eat and grow until the snake fills the board

## The viewer's controls

watch-toggle-play = Play or pause
watch-step-back = Step back
watch-step-on = Step on
watch-previous-event = Previous apple or turn
watch-next-event = Next apple or turn
watch-start = To the start
watch-end = To the end
watch-go-to = Go to a second
watch-faster = Faster
watch-slower = Slower
watch-loop = Loop
watch-take-over = Steer by hand from here
watch-numbering = Numbers from 1, from 0, or off
watch-details = A game: explain each move
watch-details-button = Details
watch-queue = The body as a queue
watch-stamps = The body as time stamps
watch-zoom-in = Zoom in
watch-zoom-out = Zoom out
watch-fit = Fit the board
watch-follow = Follow the head
watch-cases = Choose a case
watch-open = Open another input
watch-export = Export
watch-help = List the keys
watch-open-button = Open
watch-export-button = Export
watch-take-over-button = Take over
watch-numbering-button = From { $first }
watch-queue-button = Queue
watch-stamps-button = Stamps
watch-case-of = Case { $number } of { $cases }
watch-clock = Second { $second } of { $last }
speed-max = max
help-title = Keys
help-mouse = Drag the timeline to scrub, and click a line of the input to go to its second. On the board, the wheel zooms and a drag pans.
go-to-range = 0 to { $last }
go-to-button = Go
case-number = Case { $number }
case-summary = { $side } × { $side }, { $apples } { $apples ->
        [one] apple
       *[other] apples
    }, { $turns } { $turns ->
        [one] turn
       *[other] turns
    }

## What the viewer explains

watch-second = Second
watch-head = Head
watch-heading = Heading
watch-length = Length
caption-second = Second { $second }
caption-move = Move { $second }
caption-length = length { $length }
ending-edge = hits the edge
ending-wall = hits a wall
ending-body = hits its body
ending-tail = hits its tail
ending-won = wins
ending-left = stops here
story-answer = Answer { $second }: { $cause }
story-start = The snake starts on { $cell }, heading { $heading }, { $length ->
        [one] one cell
       *[other] { $length } cells
    } long.
story-turn = The line “{ $line }” turns it from { $from } to { $to }.
story-move = The head moves { $heading } to { $cell }.
story-wrap = The head moves { $heading } over the edge, to { $cell }.
story-portal = The head moves { $heading } into the portal at { $portal }, and lands on { $cell }.
story-hit-edge = That is outside the { $rows } × { $columns } board. The fatal move counts.
story-hit-wall = That is a wall. The fatal move counts.
story-hit-body = That cell is part of the body. The fatal move counts.
story-hit-tail = That is the tail's cell, and the tail leaves only after the collision test. A solution that moves the tail first lives on here, and prints too much.
story-ate = It eats the apple there, so the tail stays and the length is { $length }.
story-tail-leaves = The cell is free and has no apple, so the tail leaves { $cell }.
story-too-late = “{ $line }” would turn it after this second: too late.
story-won = That meets the goal.
story-left = The player left the game here.
lines-size = board size
lines-apples = { $count ->
        [one] apple
       *[other] apples
    }
lines-turns = { $count ->
        [one] turn
       *[other] turns
    }
lines-at = at { $second }
lines-never = never
lines-countdown = { $seconds ->
        [0] now
       *[other] in { $seconds }
    }
overlay-zoom-in = Zoom in to see the numbers on the board
queue-title = Each second pushes the head, then pops the tail unless it ate
queue-cells = tail  { $cells }  head
queue-gap = { $tail }  … { $hidden } more …  { $head }
stamps-title = A cell's stamp is the second at which the head last entered it
stamps-start = The start has stamp 0. Step on, or point at a cell to test it.
stamps-wall = The wall ends the game before any stamp is read. Point at a cell to test it.
stamps-unvisited = { $cell } had no stamp, so it is not body.
stamps-age = second { $second } − stamp { $stamp } = { $age }
stamps-is-body = { $cell }: { $sum } < length { $length }, so it is body.
stamps-is-free = { $cell }: { $sum } ≥ length { $length }, so the tail has left it.
stamps-entry-fatal = Entering { $cell }: { $sum } ≤ length { $length }, so it is still body: fatal.
stamps-entry-safe = Entering { $cell }: { $sum } > length { $length }, so the tail has left it: safe.

## Classic snake, the campaign and plans

quit = Quit
campaign = Campaign
chapter = { $number ->
        [1] First Bites
        [2] Round the Back
        [3] Doorways
        [4] Clockwork
        [5] Long Tails
        [6] Lock and Key
        [7] Signposts
        [8] Heavy Lifting
        [9] Company
       *[10] All Together
    }
chapter-title = Chapter { $number }: { $name }
stars-of = { $earned } / { $possible }
threshold-moves = { $most } { $most ->
        [one] move
       *[other] moves
    }
threshold-turns = { $most } { $most ->
        [one] turn
       *[other] turns
    }
classic-setup = New game
classic-field = Board
classic-small = Small
classic-medium = Medium
classic-large = Large
classic-tempo = Speed
classic-slow = Slow
classic-normal = Normal
classic-fast = Fast
classic-variants = Twists, in any mix
classic-walls = Walls
classic-portals = Portals
classic-rising = Rising
classic-ghost = Ghost race
classic-rewind = Rewind
classic-rewind-note = A crash goes back a few moves. No record is set.
classic-summary = { $size }, { $speed }, { $apples } { $apples ->
        [one] apple
       *[other] apples
    }
classic-no-best = No score for this setup yet
classic-play = Play
play-best = Best
play-new-best = New best
play-next-level = Next level
play-hint = Show a hint
play-next-turn = Show the next turn
play-searching = Looking for a solution…
play-no-solution = This level came with no solution, and baem found none
play-revealed-turn = Turn { $number } of a solution, at the gold mark: { $after ->
        [0] at once
       *[other] after move { $after }
    }, go { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }.
play-solution = Watch a solution
plan-turns = Turns
plan-remove-last = Remove last
plan-clear = Clear
plan-cleared = The plan is cleared. Undo brings it back.
plan-forced-left = Forced left
plan-forced-right = Forced right
plan-run = Run
plan-adjust = Adjust the plan
plan-clock = Move { $second } of { $last }
plan-circles = So far it goes round for ever.
plan-no-turns-left = No turns are left. Step back and find another way.
plan-move-taken = A forced turn or an arrow takes this move.
plan-not-in-line = Choose a cell that is in a straight line from the route.

## Settings

settings = Settings
settings-language = Language
settings-system = System
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-motion = Motion
settings-full-motion = Full
settings-reduced = Reduced
settings-screen = Screen
settings-window = Window
settings-fullscreen = Fullscreen
settings-sound = Sound
sound-on = Sound on
sound-off = Muted
settings-volume = Effects
settings-music = Music
settings-quieter = Quieter
settings-louder = Louder
settings-steering = Steering keys
settings-arrows-too = The arrow keys and a gamepad always steer too.
settings-press-a-key = Press the new key, or Esc to keep the old one.
settings-key-taken = That key has another job.
settings-reset = Reset
no-hangul-font = Korean needs a Hangul font, and none is installed. On Debian and Ubuntu, install fonts-nanum.

## The user's own levels

own-levels = My levels
own-new = Make a level
own-new-pack = New pack
own-share-pack = Share the pack
own-name-pack = Name the pack
own-pack-by = { $title }, by { $author }
own-previous-page = Previous page
own-next-page = Next page
own-find = Find by name
own-found = Names with “{ $words }”
own-none-found = No name here holds that
own-more = Options
own-rename = Rename
own-duplicate = Duplicate
own-copy-name = { $name } copy
own-move = Move to a pack
own-out-of-pack = Out of this pack
own-no-pack = There is no pack to move it to. New pack makes one.
own-delete = Delete
own-deleted = Deleted { $name }
own-trash = Deleted
own-trash-count = Deleted ({ $count })
own-trash-advice = Press a card to put it back where it was.
own-place = Place in the order
own-earlier = Earlier  ·  [
own-later = Later  ·  ]
own-won = { $won } of { $levels } won
property-author = Author
own-open-folder = Open folder
own-edit = Edit
own-line = Line { $line }
own-empty = No levels here yet
own-empty-hint = Make a level, paste a share code, or put .ron files in this folder:
own-folder-is = Your levels are in { $folder }

## Rivals and versus

snake-name = { $number ->
        [1] Blue
        [2] Orange
        [3] Purple
        [4] Teal
        [5] Pink
        [6] Brown
        [7] Grey
       *[8] Yellow
    }
skill = { $skill ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
    }
versus = Versus
versus-snakes = Snakes
versus-add = Add a snake
versus-remove = Remove { $snake }
versus-computer = Computer: { $skill }
versus-pad-hint = Press a seat to change who plays it. A gamepad joins with its left face button.
versus-wins = Rounds to win
versus-open = Open an arena…
versus-previous = Previous arena
versus-next = Next arena
versus-starts = For up to { $starts } snakes
versus-too-small = Only the first { $starts } snakes have a start here
versus-full = No seat is left for another person
versus-nobody = Give at least one snake to a person
versus-not-arena = this level is no arena
versus-not-arena-hint = an arena has rivals and the goal Outlast; the editor's Rival tool adds them
device-arrows = Arrows
device-keys = Steering keys
device-pad = Pad { $number }
control-person = Person
control-you = You
snake-wins = { $snake } wins
match-won = { $snake } wins the match
match-next = Next round
match-restart-round = Restart the round
match-again = Rematch
match-at-stake = The match is not over. Leaving ends it, with the score of its { $rounds ->
        [one] first round
       *[other] { $rounds } rounds
    }.
match-replays = Watch a round
round-survived = { $snake } lasted, at length { $length }.
crash-edge = { $snake } ran into the edge.
crash-wall = { $snake } ran into a wall.
crash-itself = { $snake } ran into itself.
crash-rival = { $snake } ran into { $other }.
crash-head-on = { $snake } met { $other } head-on.
cause-outlasted = { $snake } outlasted you.
cause-drawn = It is a draw.
goal-outlast = Be the last snake, or the longest in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
ending-rival = hits { $other }
ending-drawn = a draw
plan-undecided = It is followed only to move { $moves }.
story-hit-rival = { $other } lay on that cell before the move. The fatal move counts.
story-head-on = { $other } enters the same cell, and is at least as long.
story-rival-ate = { $snake } eats an apple.
story-gone = { $snake } has been out since second { $second }.
overlay-gone = This view is of the first snake, which has left the board.
stamps-rival = Another snake stops it, and these stamps are only its own.
classic-computer = Watch the computer
classic-thinking = The computer is playing…
tool-rival = Rival
tool-rival-none-left = A level has eight snakes at most.
edit-remove-rival = Remove this rival
property-goal-limit = Last move
choice-outlast = Outlast

## Keys, doors, arrows, boxes, pits and the exit

goal-exit = { $left ->
        [0] The exit is open
       *[other] Eat every apple to open the exit: { $left } left
    }
cause-door = The door was locked. A key of its colour opens it.
cause-arrow = The snake ran against an arrow.
cause-box = The box had no room to move.
cause-pit = The snake fell into a pit.
cause-exit = The exit was still closed.
crash-door = { $snake } ran into a door.
crash-arrow = { $snake } ran against an arrow.
crash-box = { $snake } ran into a box.
crash-pit = { $snake } fell into a pit.
crash-exit = { $snake } ran into the exit.
ending-door = hits a door
ending-arrow = hits an arrow
ending-box = hits a box
ending-pit = falls into a pit
ending-exit = hits the closed exit
story-arrow = The arrow sends it { $heading }.
story-dropped = So “{ $line }” does nothing.
story-key = It takes the key there, and every door { $letter } opens.
story-push = It pushes the box on to { $cell }.
story-fill = It pushes the box into the pit at { $cell }, and both become floor.
story-wall = It eats the apple there, so the length is { $length }, and a wall rises at { $cell }.
story-rival-wall = { $snake } eats an apple, and a wall rises.
story-exit-opens = That was the last one, so the exit opens.
story-hit-door = That is a door, and key { $letter } has not been taken. The fatal move counts.
story-hit-arrow = That arrow points against it, and so is a wall. The fatal move counts.
story-hit-box = The box there has no free floor or pit to go to. The fatal move counts.
story-hit-pit = That is a pit. The fatal move counts.
story-hit-exit = That is the exit, which is a wall until it opens. The fatal move counts.
story-rival-key = { $snake } takes a key.
story-rival-push = { $snake } pushes a box.
tool-key = Key
tool-door = Door
tool-arrow = Arrow
tool-box = Box
tool-pit = Pit
tool-exit = Exit
tool-lock-advice = Key { $letter } opens every door { $letter }. Pick the tool again for the next letter.
tool-arrow-advice = Drag to lay them, or aim one with the arrow keys.
tool-exit-advice = With the goal Exit, it opens once no apple is left.

## The daily puzzle

daily = Daily puzzle
daily-today = Today
daily-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
daily-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
daily-weekday = { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
daily-earlier = The month before
daily-later = The month after
daily-streak = Streak
daily-longest = Longest streak
daily-solved = Solved
daily-streak-of = { $days } { $days ->
        [one] day
       *[other] days
    } in a row
daily-making = Making the puzzle…
daily-par = Par { $par }
daily-turns = { $turns } turns, par { $par }
daily-copy = Share the result
daily-copied = Copied. It spoils nothing.
daily-another = Another puzzle
difficulty = { $number ->
        [0] Easy
        [1] Medium
       *[2] Hard
    }

## Scores and skins

scores = Scores
scores-stars = Stars
scores-no-classic = Each set-up's best game will be listed here.
scores-skins = Your snake. The campaign's stars earn more.
play-wear-skin = New snake: wear { $skin }
skin-name = { $number ->
        [0] Indigo
        [1] Jade
        [2] Tiger
        [3] Orchid
        [4] Magpie
        [5] Lagoon
        [6] Sunset
       *[7] Dragon
    }

## A game's replay

replay-won = Goal reached
replay-left = The game was left here
replay-advice = Press a turn to go there, or take over at any move.
replay-after = after move { $moves }
replay-the-snake = The snake
replay-named-snake = { $name }
replay-ate = { $snake } eats an apple.
replay-key = { $snake } takes a key, and its doors open.
replay-push = { $snake } pushes a box.
replay-fill = { $snake } fills a pit with a box.
replay-wall = { $snake } eats an apple, and a wall rises.

## Sharing

share = Share
share-copy = Share, or copy a judge input
share-title = Copy a share { $form }
share-game = The level, with this game
share-own-solution = With my solution, in { $cost }
share-solution = With the level's own solution, in { $cost }
share-pack-alone = The levels alone
share-pack-solutions = With the solutions that are stored in them
share-advice = A friend pastes the code into baem. Whoever gets a solution can watch it.
share-link-advice = The link opens in any browser, and in baem. Whoever gets a solution can watch it.
share-form-code = code
share-form-link = link
share-making = Making the pack's { $form }…
share-copied-with-solution = Copied the level's { $form }, with the solution
share-copied-pack-with-solutions = Copied the pack's { $form }, with the solutions
share-too-long-title = Too long for a chat message
share-too-long = The { $form } is copied, but it has { $length } characters, and a chat message holds { $most }. Send it as a file, which your friend drops on baem.
share-as-file = Save it as a file…
share-level-alone = The level alone
share-copied = Copied the level's { $form }
share-copied-with-route = Copied the level's { $form }, with its route
share-copied-pack = Copied the pack's { $form }
share-add = Add to My levels
share-added = { $name } is in My levels
received = Shared with you
received-by = by { $author }
received-level = A level to play
received-game = A recording of a game
received-input = A judge input
received-pack = A pack of { $levels } { $levels ->
        [one] level
       *[other] levels
    }
received-added = In My levels

## Changing an input in the viewer

what-if = What if
what-if-changed = What if: changed
what-if-key = What if: change the input
what-if-unchanged = The input is as it was opened.
what-if-same = The answer is the same as before.
what-if-was = Before the changes it was { $answer }.
what-if-at-stake = You changed this input with What if, and the changes are not saved anywhere. Copy or export it first to keep them.
what-if-reloaded = The file has changed. { $key } brings your own changes back.
what-if-add = Add “{ $line }”
what-if-advice = Press a cell to add or remove an apple, and drag one to move it. Copying gives the changed input.

## Judging a solution

solution-judge = Judge
solution-confirm = Run this program?
solution-warning = Judging runs it many times with your rights and no sandbox, and again whenever it is saved. Judge only code that you trust.
solution-run = Run and judge it
solution-building = getting it ready to run
solution-stop = Stop
solution-again = Judge again
solution-viewer = Open in the viewer
solution-copy = Copy the input
solution-scroll = Scroll the report
solution-following = It is judged again whenever its file is saved.
prints-title = What the solution printed
prints-advice = The yellow snake is where the solution’s own prints put it.
solution-ghost = The yellow snake is the one that such a mistake makes.
prints-unread = no run of this input can be read from these prints
prints-unread-hint = print the head's row and column once in each second, and run it on this very input
variables-title = The solution’s own variables
variables-advice = The yellow snake is where the solution’s own variables put it.
variables-line = Line { $line }
solution-name = Your solution
solution-warning-pasted = Judging runs it many times with your rights and no sandbox. Judge only code that you trust.
solution-judging-again = { $name } was saved, and is being judged again.
solution-solved = Solved!
solution-other-way = See both ways to solve it
solution-passed-sample = Sample { $number } ends in just the second that your solution says.
counterexample-name = Counterexample
judge-tools-problem = Read the problem
what-if-name = Changed input
what-if-turns = Turns
what-if-after = After
what-if-left = Left
what-if-right = Right
export-notes = Below the board, a picture also shows
export-note-caption = Caption
export-note-input = Input
export-input-apples = { $rows } × { $columns }, apples: { $apples }
export-input-turns = Turns: { $turns }
