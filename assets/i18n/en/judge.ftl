## Progress

judge-testing = running up to { $cases } inputs, with { $seconds } s for each
judge-shrinking = shrinking the failing input
judge-diagnosing = comparing the answers with known mistakes

## The result. A verdict starts with the judge's abbreviation in every language.

judge-accepted = AC (accepted)
judge-wrong-answer = WA (wrong answer)
judge-runtime-error = RE (runtime error)
judge-time-limit-exceeded = TLE (time limit exceeded)
judge-output-limit-exceeded = OLE (output limit exceeded)
judge-compile-error = CE (compile error)
judge-summary = { $verdict }: passed { $passed } of { $run } inputs run
judge-input = A small input that fails:
judge-expected = Right answer:  { $answer }
judge-got = Your answer:   { $answer }
judge-got-nothing = Your solution printed nothing.
judge-got-unreadable = No answer was found in what your solution printed:
judge-got-crash = Your solution crashed ({ $status }).
judge-got-time-out = Your solution was still running after { $seconds } s.
judge-got-flood = Your solution printed more than { $limit } MiB.
judge-mistakes = { $count ->
        [one] One mistake explains all { $answers } answers seen:
       *[other] Two mistakes together explain all { $answers } answers seen:
    }
judge-no-mistake-fits = No known mistake fits every answer seen. Compare your own run with the right one:
judge-saved = The input is saved as { $file }. To watch it:

## Accidents

judge-debug-prints = the solution prints more than its answer, which the real judge would have refused; { $position } was judged
judge-no-position = the solution prints more than a number, which the real judge would have refused, and no place in its output holds a likely answer
position-only-line = the one line that is just a number
position-line-from-start = { $rank ->
        [1] the first line that is just a number
       *[other] line { $rank } of those that are just a number
    }
position-line-from-end = { $rank ->
        [1] the last line that is just a number
       *[other] line { $rank } from the end of those that are just a number
    }
position-number-from-start = { $rank ->
        [1] the first number
       *[other] number { $rank } from the start
    }
position-number-from-end = { $rank ->
        [1] the last number
       *[other] number { $rank } from the end
    }
position-after = the number after “{ $words }”
judge-local-file = the solution uses the local file { $file }, which the real judge would have refused; here each run got its own
judge-file-out-of-reach = the solution names { $file }, which the real judge would have refused; it is outside the run's folder, so no input was put there
judge-odd-java = the real judge would have refused this file: it ran only a class named Main, with no package line
judge-same-answer = the solution does the same for every input; if it reads a local file, judge its source, with the file's name as one plain string
judge-exit-status = any exit status but 0 is a runtime error, even after a right answer; main must return 0
judge-prints-too-much = debug prints may be why the limit was reached, and every answer before that was right; remove them to test the larger inputs
own-answer-differs = this says “{ $stated }”, but the rules give { $right }, and that is what is judged

## Refusals

judge-cannot-run = cannot run it: { $reason }
judge-not-a-command = this is neither a source file that baem can build nor a command in PATH
judge-cannot-run-hint = give a .py, .c, .cpp, .java, .js or .rs file, or a command after --, such as: baem judge -- ./a.out
judge-no-tool = this source file needs { $tool }, which is not installed or not in PATH
judge-no-tool-hint = install it, or give the command that runs the solution after --
judge-no-main = no class has a method public static void main(String[])

## Mistakes

mistake-tail-moves-first = The tail leaves its cell before the collision test. The head moves first, so entering the tail's cell ends the game.
mistake-apple-not-removed = An eaten apple stays on the board, so the snake grows again each time it comes by. Remove the apple when it is eaten.
mistake-row-column-swapped = Apples are read as column, row. The first number is the row, counted downwards.
mistake-apples-off-by-one = Apples count from 1, but the board counts from 0, so each lands one row down and one column right. Subtract 1 from both numbers.
mistake-turn-early = Turns come one second too soon. “X C” turns the snake after the move of second X, so second X + 1 is the first in the new direction.
mistake-turn-late = Turns come one second too late. “X C” turns the snake right after the move of second X, so second X + 1 already goes the new way.
mistake-turn-from-fixed-heading = L always heads up and D always down, as if the snake still faced right. Turn 90° from the current heading.
mistake-left-right-swapped = L and D are mixed up. Heading right, L turns up and D turns down; rows grow downwards.
mistake-seconds-as-durations = X is counted from the previous turn. It counts from the start of the game.
mistake-stops-after-last-turn = The game stops at the last turn's second. The snake goes on after it, until it hits something.
mistake-last-second-not-counted = The answer is one too small. The second of the fatal move counts too.
mistake-start-not-in-body = The starting cell (1, 1) is never marked as body, so the head can enter it while the tail is still there.
mistake-no-body-collision = Only the walls are tested. Running into the snake's own body ends the game too.

## The ghost

ghost-needs-judge-input = mistakes apply only to judge inputs, and { $reason }
ghost-title = Ghost: { $ids }
ghost-parts = Differs from second { $second }
ghost-never-parts = No difference on this input
ghost-answers = Prints { $printed }, not { $answer }
ghost-go-to-parting = Go to the first difference
printed-title = The solution printed { $printed }
printed-early = It ends the game too soon: the snake lives until second { $answer }.
printed-late = It plays on, though the game ends in second { $answer }.
printed-right = That is the right answer.
printed-go-to = Go there
