### What the readers and the text commands say. The window shows these too.

## Files

file-too-large = the input is larger than the limit of { $limit } MiB
not-text = this is not a text file in UTF-8, UTF-16 or CP949
utf16-unmarked = this level seems to be in UTF-16 with no byte-order mark
utf16-unmarked-hint = save it as UTF-8, or as UTF-16 with the mark
bytes-replaced = some bytes are not { $encoding }, and were replaced with �
encoding-guessed = this is not UTF-8, and was guessed to be { $encoding }; if the text looks wrong, save it as UTF-8 in a text editor
encoding-guessed-bytes-replaced = this is not UTF-8, and was read as { $encoding } with some bytes replaced, so the text is probably garbled; mend it in a text editor, and save it as UTF-8
loss-encoding = from text that was read as { $encoding }
loss-bytes = without the bytes that could not be read
loss-mark = without its byte-order mark
loss-characters = without its code fence, or its invisible or look-alike characters
input-empty = the input is empty
case-name = { $file }, case { $number }
no-such-case = there is no case { $number }: the input holds { $cases ->
        [one] one case
       *[other] { $cases } cases
    }
choose-a-case = the input holds { $cases } cases
choose-a-case-hint = pick one with --case, from 1 to { $cases }
other-cases-hint = this is case { $broken } of { $cases }; --case reads the others, such as --case { $good }
two-hints =
    { $first }
    { $second }
run-too-long = the run goes past the limit of { $limit } seconds
run-too-long-hint = a snake that can circle for ever needs a goal, or a turn that ends it
run-too-long-rivals-hint = with no goal, only the first snake's crash ends the game; a goal such as `Outlast(600)` always ends it
run-misses-goal-hint = with the turns in this file, the snake neither crashes nor reaches its goal; `baem check --write` looks for a `route` that wins

## Faults in either format

board-too-small = a board needs at least one row and one column
board-too-large = the board is past the limit of { $limit } × { $limit }
off-board = this cell is outside the { $rows } × { $columns } board
rows-from-one = rows count from 1
columns-from-one = columns count from 1
row-before-column = the row comes first, then the column; both count from 1
start-not-on-floor = the snake starts on { $cell }, which is not floor
start-not-on-floor-hint = mark the start with one of > < ^ v on the map
body-does-not-fit = the snake's body would lie on { $cell }, which is not floor
body-does-not-fit-hint = the body lies in a straight line behind the head
start-on-element = the start at { $cell } is on { $tile }
body-on-element = the body would lie on { $tile } at { $cell }
rival-not-on-floor = snake { $snake } starts on { $cell }, which is not floor
rival-not-on-floor-hint = give its `start` a `cell` that is `.` on the map; the row comes first, and both count from 1
rival-does-not-fit = the body of snake { $snake } would lie on { $cell }, which is not floor
about-snake = snake { $snake }: { $message }
too-many-rivals = snake { $snake } is past the limit of { $limit } snakes
too-many-rivals-hint = a level has its first snake and at most { $limit } `rivals`
snakes-overlap = snake { $snake } starts on snake { $other }, at { $cell }
snakes-overlap-hint = give each snake a `start` of its own; a body lies in a straight line behind its head
outlast-without-rival = the goal `Outlast` needs a rival
outlast-without-rival-hint = add one, as in `rivals: [(start: (cell: (3, 3)))]`, or use `Survive` for a snake on its own
no-length = a snake is at least one cell long
apple-on-snake = the apple at { $cell } is where the snake starts
apple-on-snake-hint = rows and columns count from 1, and an apple needs a free cell
apple-on-rival = snake { $snake } starts on the apple at { $cell }
apple-on-rival-hint = move the snake or the apple; a body lies in a straight line behind its head
apple-in-wall = the apple at { $cell } is in a wall
apple-on-portal = the apple at { $cell } is on a portal
apple-on-element = the apple at { $cell } is on { $tile }
apple-on-element-hint = an apple needs a cell that is `.` on the map; the row comes first, and both count from 1
apple-repeated = this apple is listed twice, and counts once
nothing-to-respawn = `respawn` needs at least one apple
walls-rise-for-nothing = `every` counts the apples for each wall, so it is at least 1
second-negative = a turn's second cannot be negative
second-too-large = a turn's second can be at most { $limit }
turns-share-second = two turns after second { $second }
turns-out-of-order = turns out of order: { $second } comes after { $previous }
turn-clock-hint = X counts from the start of the game, not from the last turn
eat-all-with-respawn = `EatAll` can never be met while apples respawn
eat-all-with-respawn-hint = remove `respawn`, or use a goal such as `Length(10)`
exit-with-respawn = `Exit` can never be met while apples respawn, because the exit opens only when none is left
no-exit = the goal `Exit` needs an exit
no-exit-hint = draw one as `*` on the map, or use `EatAll` to win with the last apple
goal-met-at-start = this goal is met before the first move
ends-at-start = `ends` must be at least 1
tick-out-of-range = `tick_ms` must be from { $least } to { $most }

## Judge text

no-case-found = found neither a judge input nor a RON level
judge-format-hint = a judge input is N; K; K lines `row column`; L; L lines `X C`
item-apple-count = the number of apples
item-apple = an apple's row and column
item-turn-count = the number of turns
item-turn = a turn's second and letter
expected-but-found = expected { $what }, found `{ $found }`
expected-but-ended = expected { $what }, but the input ends
turn-letter-missing = the turn after second { $second } has no letter
turn-letters-hint = a turn is `X L` (left) or `X D` (right)
spaces-not-commas = separate values with spaces alone
apples-miscounted = { $announced } { $announced ->
        [one] apple
       *[other] apples
    } announced, { $listed } listed
turns-miscounted = { $announced } { $announced ->
        [one] turn
       *[other] turns
    } announced, { $listed } listed
cases-miscounted = { $announced } { $announced ->
        [one] case
       *[other] cases
    } announced, { $listed } listed
stray-data = this looks like data, but belongs to no case
stray-data-hint = check the counts around it; if it is a note, start it with a word
too-much-stray-data = too much looks like data without being a case
too-many-cases = the input is past the limit of { $limit } cases
item-split-over-lines = a line break falls inside an apple or a turn; the values were read in order
stated-answer-differs = the stated answer is { $stated }, but the game ends in second { $ours }
lone-number-differs = { $stated } was taken for a stated answer, but the game ends in second { $ours }
outside-limits = outside the judge's limits: { $ways }
excess-board = N is not from { $least } to { $most }
excess-apples = more than { $most } apples
excess-repeated-apple = a repeated apple (it counts once)
excess-no-turns = no turns
excess-turns = more than { $most } turns
excess-turn-at-zero = a turn at second 0 (it comes before the first move)
excess-late-turn = a turn after second { $most }
excess-letter-r = R for right (the judge writes D)
strict-ron = this is a RON level, not a judge input
strict-line = the judge would write `{ $wanted }` on this line
strict-extra = the judge's input would have ended before this
strict-ascii = the judge's input is plain ASCII; this has a byte-order mark, another encoding or invisible characters
strict-hint = only --strict refuses this
judge-format-cannot-hold = a judge input cannot hold { $features }
feature-oblong = a size that is not square
feature-walls = walls
feature-portals = portals
feature-keys = keys
feature-doors = doors
feature-arrows = arrows
feature-boxes = boxes
feature-pits = pits
feature-exit = an exit
feature-wrap = wrapping edges
feature-start = another start
feature-rivals = other snakes (`rivals`)
feature-respawn = respawning apples
feature-rising-walls = rising walls
feature-goal = a goal
feature-ends = an early end (`ends`)

## RON levels

ron-syntax = { $detail }
type-here = { $what } belongs here: type `{ $symbol }`
type-after = { $what } is missing after this: type `{ $symbol }`
symbol-comma = a comma
symbol-colon = a colon
symbol-bracket = a bracket
quotes-missing = text goes between straight double quotes: type `"` here
word-missing = a name belongs here, with no quotes; a comment starts with `//`
number-missing = a whole number belongs here
number-out-of-range = this number is too large, or is negative where it cannot be
pair-incomplete = two values belong in these brackets, with a comma between them
backslash-alone = type `\\` for a backslash in a text
after-level = the level's last `)` comes before this: take out that bracket, or what follows it
field-repeated = `{ $name }` is given twice: take one out
language-repeated = this language is listed again below, and only that one counts
comment-unclosed = this comment is never closed with `*/`
bracket-unclosed = a closing `{ $closer }` is missing after this
bracket-unclosed-hint = type `{ $closer }` to close the bracket that opens on line { $line }
string-unclosed = this string has no closing `"` on its line
hash-is-no-comment = a comment in a level starts with `//`, not `#`
unknown-field = unknown field `{ $name }`
unknown-value = unknown value `{ $name }`
value-unnamed = this value needs its name in front
missing-field = the field `{ $name }` is missing
did-you-mean = did you mean `{ $name }`?
belongs-in-start = `{ $name }` belongs inside `start`, as in `{ $example }`
expected-one-of = expected one of: { $names }
field-example = for example, `{ $example }`
rival-control-hint = a rival's `control` is `Scripted`, `Live`, `Computer(Easy)`, `Computer(Normal)` or `Computer(Hard)`
skill-missing = `Computer` needs its skill in brackets
write-this = write `{ $text }`
list-too-long = `{ $field }` has more than { $most } items, which is past the limit of a { $limit } × { $limit } board
too-many-translations = the level is past the limit of { $limit } translations
version-zero = versions count from 1
version-newer = this level has version { $version }, and this baem reads up to version { $known }
version-newer-hint = update baem to open it
version-lacks = `{ $name }` is not in version { $version } of the format
version-lacks-element = `{ $symbol }`, { $tile }, is not in version { $version } of the format
size-and-map = a level gives `size` or `map`, not both
no-size-or-map = a level needs `size` or `map`
map-ragged = row { $row } has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the first row has { $expected }
map-symbol = unknown map character `{ $symbol }`
map-symbol-hint = . is floor, # a wall, @ an apple, one of > < ^ v the start, and two equal digits a portal; version 2 adds a b c for keys, A B C for doors, N E S W for arrows, $ for a box, _ for a pit and * for the exit
map-floor = floor
map-wall = a wall
map-portal = a portal
map-key = a key
map-door = a door
map-arrow = an arrow
map-box = a box
map-pit = a pit
map-exit = an exit
door-without-key = door `{ $door }` never opens, because the map has no key `{ $key }`
exit-without-goal = this exit is only a wall, because the level does not have `goal: Exit`
portal-ends = portal { $digit } has { $ends ->
        [one] only one end
       *[other] { $ends } ends
    }
portal-ends-hint = a portal is the same digit in exactly two cells
two-starts = a second start: the map has one at { $first }
two-starts-hint = the map shows the first snake alone; list others in `rivals`, as in `{ $example }`, with `version: 2`
route-turn-waits = a scheduled turn takes second { $second }, so this turn waits for the next free one

## The terminal

error-label = error
help-label = help
warning-line = warning: { $text }
more-warnings = { $count } more like these
cannot-print = cannot write the output: { $reason }
record-over-level = the recording would replace the level that is being played
output-replaces-input = this file is also the input, and some of what it holds would be lost
output-replaces-input-hint = write to another file
redirected-to-input = standard output is redirected to the input file, so nothing was written
redirected-to-input-hint = write to another file; a shell's `>` empties its file before baem starts
clock-out-of-range = this computer's clock is too close to the year 10000, or past it, to tell today's date
clock-out-of-range-hint = set the clock, or choose a day with --date
no-window = this baem was built without its window
no-window-hint = `solve`, `trace`, `convert` and `check` work; build with default features for the rest
trace-second = second
trace-snake = snake
trace-head = head
trace-heading = heading
trace-length = length
trace-events = events
trace-way = { $way }
trace-event = { $event }
trace-hit-snake = snake { $snake }
trace-head-on = head-on with snake { $snake }
trace-hit-door = door { $door }
trace-hit-arrow = against an arrow
trace-hit-box = a box that cannot move
trace-hit-pit = a pit
trace-hit-exit = the closed exit
trace-took-key = took key { $key }
trace-pushed-box = pushed a box to { $cell }
trace-filled-pit = filled the pit at { $cell }
trace-raised-wall = a wall rose at { $cell }
trace-dropped-turn = the arrow drops a scheduled turn
trace-won = snake { $snake } wins in second { $second }
trace-drawn = a draw in second { $second }
trace-lost = snake 1 crashes in second { $second }, and nobody wins
trace-left = the game was left after second { $second }, and nobody has won
seed-unused = --seed changes nothing, because this level has no respawning apples
second-past-end = the game ends in second { $last }, before second { $second }
bad-speed = expected a number from { $least } to { $most }, or max
no-display = there is no display to open a window on
no-display-hint = `solve`, `trace`, `convert`, `check` and `export` need none
no-adapter = there is no graphics adapter to draw with
no-fonts = this system has no font at all, and the text library cannot start without one
no-fonts-hint = install any font, such as the package fonts-nanum
graphics-failed = the graphics device failed: { $detail }
graphics-hint = { $system ->
    [windows] update the graphics driver, or choose the other back end, dx12 or vulkan. In PowerShell: $env:WGPU_BACKEND = "vulkan"; baem
    [macos] baem draws with Metal; if WGPU_BACKEND is set, unset it
   *[other] install a Vulkan driver; on Debian and Ubuntu, mesa-vulkan-drivers works without a GPU. If WGPU_BACKEND is set, it must be vulkan
}
no-library = a system library is missing: { $detail }
no-library-hint = the README lists the packages that the window needs
export-extension = the picture's name must end in .gif or .png
export-png-range = a PNG shows one second; choose it with --at
export-range-backwards = --from { $from } is after --to { $to }
export-size = --size takes a width, or WIDTHxHEIGHT, each from { $least } to { $most }
export-frames = drew { $done } of { $total } frames
export-cancelled = the export was cancelled, and nothing was written

## Checking levels

verdict-winnable = winnable in { $moves } { $moves ->
        [one] move
       *[other] moves
    } with { $turns } { $turns ->
        [one] turn
       *[other] turns
    } ({ $standing })
verdict-impossible = impossible: { $reason }
verdict-out-of-time = unknown: the search ran out of time
verdict-out-of-memory = unknown: the search ran out of memory
verdict-steered-rivals = unknown: the computer found no win, and steered rivals cannot be searched
verdict-no-goal = valid, and has no goal to prove
route-fewest-turns = proven best: no route has fewer turns
route-fewest-moves = proven best: no route has fewer moves
route-stored = the stored route, not proven best
route-unproven = not proven best
route-against-stand-in = { $standing }; Normal played for each live rival
obstacle-apples = the goal takes { $needed } { $needed ->
        [one] apple
       *[other] apples
    }, and the level has { $present }
obstacle-room = a snake of { $length } does not fit in { $cells } cells
obstacle-unreachable = no path leads to the apple at { $cell }
obstacle-exit = no path leads to the exit
obstacle-turns = no route wins within { $budget } { $budget ->
        [one] turn
       *[other] turns
    }
obstacle-needs-turns = { $reason }; it needs { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
obstacle-needs-at-most = { $reason }; it needs { $turns } turns at most
obstacle-crash = every route crashes or is shut out before the goal
obstacle-outlast = every route ends in a loss or a draw
route-fails-afresh = the stored route is stale: it does not win when the rivals play anew
route-rivals-stale = the rivals' stored routes are stale: they are not what the rivals do in a new game
route-crashes = the stored route is stale: it crashes in move { $second }
route-outlasted = the stored route ends after move { $second } without a win
route-left = the stored route does not win: `ends` stops it after move { $second }
route-never-ends = the stored route is stale: it never reaches the goal
route-over-budget = the stored route is stale: it has { $turns } turns, and the plan allows { $budget }
par-too-few-moves = par { $par } cannot be reached: a win takes at least { $least } { $least ->
        [one] move
       *[other] moves
    }
par-too-few-turns = par { $par } cannot be reached: a win takes at least { $least } { $least ->
        [one] turn
       *[other] turns
    }
par-without-goal = par { $par } cannot be reached: the level has no goal
respawn-sealed = apples can respawn at { $cell }, which the snake can never reach
route-written = stored the route in { $file }
par-written = stored the route in { $file }, with a par of { $par }
route-needs-file = there is no file to store the route in
route-meets-script = a route cannot be stored beside a script's turns; use `control: Live`
changed-on-disk = the file has changed since it was read, so it was left alone
goal-missing = the apples run out and there is no goal, so the game can only be lost; add `goal: EatAll`
goal-missing-exit = the apples run out and there is no goal, so the game can only be lost; add `goal: Exit`
no-files-here = this folder holds no .{ $kind } file
folder-unplayable = no level in this folder can be read
check-progress = { $file }: searching, { $states } states so far
autoplay-won = won
autoplay-lost = lost
autoplay-drawn = drawn
autoplay-unfinished = unfinished
autoplay-game = seed { $seed }: { $result } after { $moves } { $moves ->
        [one] move
       *[other] moves
    }, at length { $length }
autoplay-games =
    { $games } games, seeds { $first } to { $last }: { $won } won, { $lost } lost, { $drawn } drawn, { $unfinished } unfinished
    on average { $moves } moves, and length { $length }
autoplay-games-alike = every game is the same, because this level has no respawning apples
recording-too-large = the recording would pass the limit of { $limit } MiB for a file, so it was not written
bad-seconds = expected a number of seconds, such as 2.5

## Share codes and packs

code-cut-short = this share code is cut short
code-damaged = this share code is damaged, or a part of it is missing
code-copy-again = copy all of it again, or ask for it as a file
code-newer = this share code is from a newer baem
code-too-large = a share code holds at most { $limit } MiB
code-pack-size = a pack's code holds from 1 to { $most } levels
code-too-many-turns = the routes in a share code hold at most { $most } turns
code-solutions-left-out = { $file }: { $count ->
        [one] a route that wins was left out of the code; --with-route keeps it
       *[other] { $count } routes that win were left out of the code; --with-route keeps them
    }
code-route-stale = the route of “{ $name }” does not win, so it goes as a recording and not as a solution
code-unproven = { $others ->
        [0] “{ $name }” is
       *[other] “{ $name }” and { $others } more are
    } unproven; `baem check` searches longer
code-not-rewritten = a share code is never rewritten
code-not-rewritten-hint = convert it first, with `baem convert FILE -o level.ron`
cannot-move = cannot move it: { $reason }
