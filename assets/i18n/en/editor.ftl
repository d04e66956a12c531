### The editor

title-recover = Recover a level
watch-edit = Open in the editor
play-to-editor = Back to the editor
play-keep-route = Keep as route and par
edit-new-name = New level
edit-file = File
edit-new = New
edit-save = Save
edit-save-as = Save as…
edit-undo = Undo
edit-redo = Redo
edit-rename = Name the level
edit-playtest = Playtest
edit-confirm = OK
edit-show-route = Show route
edit-watch-route = Watch the route
edit-watch-button = Watch
edit-keep-button = Keep
edit-route-kept = Kept the route, with a par of { $par }
edit-warnings-title = Worth a look
edit-warnings = { $count } { $count ->
        [one] warning
       *[other] warnings
    }
edit-searching = Looking for a route…
edit-no-goal = Choose a goal, to learn whether the level can be won.
edit-tab-rules = Rules
edit-tab-words = Words
edit-running = Running it…
edit-never-ends = The snake goes round for ever, so there is no answer.
edit-best-routes = { $count ->
        [one] Only one route is that good.
       *[other] { $count } routes are that good.
    }
edit-many-best-routes = More than { $most } routes are that good.
edit-unused = This route never uses: { $things }.
edit-cut-off = Cut off: { $things }. Undo brings it back.
edit-start-moved = where the snake started
edit-count-of-tiles = { $count } { $count ->
        [one] { $kind ->
            [0] wall
            [1] portal
            [2] key
            [3] door
            [4] arrow
            [5] box
            [6] pit
           *[7] exit
        }
       *[other] { $kind ->
            [0] walls
            [1] portals
            [2] keys
            [3] doors
            [4] arrows
            [5] boxes
            [6] pits
           *[7] exits
        }
    }
edit-count-of-apples = { $count } { $count ->
        [one] apple
       *[other] apples
    }
edit-count-of-rivals = { $count } { $count ->
        [one] rival
       *[other] rivals
    }
edit-stored-route = Stored route: { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
edit-remove-route = Remove the stored route
edit-allow-turns = Allow { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
edit-other-language = Another language
edit-other-languages = Another language ({ $count })
edit-add-language = Add a language…
edit-language-code = The language's code, such as ja
edit-cells-copied = Copied. Point at a cell, and paste.
property-name = Name
property-hint = Hint
property-name-in = Name in { $language ->
        [ko] Korean
       *[other] { $language }
    }
property-hint-in = Hint in { $language ->
        [ko] Korean
       *[other] { $language }
    }
property-par = Par
property-apples-per-wall = Apples per wall
property-apple-seed = Apples' seed
property-wall-seed = Walls' seed
property-ends = Ends after move
tool-select = Select
tool-turn = Scheduled turn
tool-brush = Brush
tool-line = Line
tool-rectangle = Rectangle
tool-fill = Fill an area
tool-mirror = Mirror
tool-mirror-off = Stop mirroring
tool-mirror-way = { $way ->
        [1] Left and right
        [2] Top and bottom
        [3] Both ways
       *[4] Half turn
    }
tool-apple-advice = Press a cell to add one, and drag one to move it.
tool-turn-advice = Press the line: right, left, none. Press a snake to choose it.
tool-select-advice = Drag over cells to select them, or drag a thing to move it.
tool-selected-advice = { $with ->
        [touch] Drag it to move it.
       *[keys] Drag it, or use the arrow keys. Copy, cut, paste or delete it.
    }
tool-line-advice = Drag from one end to the other.
tool-rectangle-advice = Drag from corner to corner.
tool-fill-advice = Press an area to fill it.
edit-unknown = { $verdict }. A win in a playtest proves it too.
edit-bad-number = Type a whole number from { $least } to { $most }
edit-turns = Scheduled turns
edit-add-turn = Add
edit-after = after
edit-help-mouse = The left button paints and the right one erases. The wheel zooms, and a drag with the middle button pans. Click a number to type it.
edit-one-case-hint = open it in the viewer, choose a case, and take that to the editor
edit-fix-goal-hint = change the goal or the board, then save
edit-no-longer-level = the file now holds a judge input, not a level
edit-no-draft = No draft can be kept, so save often: { $reason }
no-home = this user has no home folder
edit-unsaved-mark = not saved
edit-unsaved-title = Save this level?
edit-unsaved = It has changes that are not saved.
edit-discard = Discard
edit-conflict-title = The file has changed on disk
edit-conflict = Another program saved it, and this version differs. Loading the file can be undone. Overwriting it cannot.
edit-keep-editing = Keep editing
edit-load-theirs = Load the file
edit-overwrite = Overwrite it
edit-recover-title = Restore unsaved work?
edit-recover-new = The editor last closed without saving a new level.
edit-recover-file = The editor last closed without saving its changes to { $path }.
edit-restore = Restore
edit-later = Later
tool-wall = Wall
tool-apple = Apple
tool-portal = Portal
tool-start = Start
tool-erase = Erase
tool-brush-advice = { $with ->
        [touch] Tap or drag. Two fingers zoom and pan.
       *[keys] Click or drag. The right button erases.
    }
tool-portal-first = Press or drag to place its two ends. Drag an end to move it.
tool-portal-second = Now press where the other end goes.
tool-portal-none-left = A level has ten portals at most.
tool-start-advice = Press to place one. Drag a snake to move it; press its head to turn it.
property-rows = Rows
property-columns = Columns
property-edges = Edges
property-length = Starting length
property-respawning = Respawn apples
property-goal = Goal
property-goal-length = Length to reach
property-goal-moves = Moves to survive
property-control = Control
property-budget = Turns allowed
property-tick = Move time (ms)
property-turn-second = The move that the turn follows
choice-solid = Solid
choice-wrap = Wrap
choice-no-goal = None
choice-eat-all = Eat all
choice-length = Length
choice-survive = Survive
choice-fill = Fill
choice-live = Live
choice-plan = Plan
choice-scripted = Scripted
side-left = Left
side-right = Right
