## Setting

problem-generated = Wrote 1.in and 1.out to { $tests }.in and { $tests }.out, with { $cases } cases in all.
problem-kind-test = a problem's test
problem-other-test = it holds another test, which may not be one that can be made again; name a new folder

## Judging

problem-quoted-command = cannot run { $name } as one program; give it and its arguments as separate words, without quotes
problem-cannot-run = cannot run { $name }
problem-running = test { $test } of { $tests }
problem-shrinking = shrinking the input that fails
problem-accepted = Accepted: all { $tests } tests pass.
problem-wrong = Wrong answer on test { $test } of { $tests }.
problem-flood = Wrong answer on test { $test } of { $tests }: it wrote more than { $megabytes } MiB.
problem-slow = Time limit on test { $test } of { $tests }. --time allows longer.
problem-crash = Crash on test { $test } of { $tests } ({ $how }).
problem-input = { $is_smallest ->
    [yes] The smallest input that still fails:
   *[no] The smallest failing input that there was time to find:
}
problem-expected = Expected:
problem-output = Output:
problem-errors = Standard error:
problem-more-lines = { $more ->
    [0] (nothing)
    [one] (1 more line)
   *[other] ({ $more } more lines)
}
problem-nothing-to-draw = no case fails, so nothing is drawn
problem-likely = Likely mistake: { $advice }
problem-mistake = { $mistake ->
    [layout] the answers are right, but the spaces or line breaks are not.
    [spelling] the answers are right, but are not written as the statement writes them.
    [first-case] only the first case is answered. Loop as many times as the first number says.
    [state] state is kept between cases. Clear every array, queue and flag before each one.
    [edge] an edge of the board is off by one. Check where coordinates start and end.
    [diagonals] the diagonals are not checked.
    [one-diagonal] only one diagonal is checked. Compare the absolute differences of files and ranks.
    [lines] the rank or the file is not checked.
    [range] the queen stops short. She moves up to seven squares.
    [slope] a slope is found by whole-number division, which rounds. Compare the differences themselves.
    [wrap] diagonals wrap round the edge of the board. Use files and ranks, not one number for a square.
    [inverted] Y and N are the wrong way round.
    [modulus] the numbers are taken modulo 51, not 52.
    [from-one] places are off by one. They count from 0.
    [fisher-yates] this is the Fisher-Yates shuffle. The problem swaps with any of the 52 places.
    [backwards] the loop runs backwards. Go from place 0 to place 51.
    [short-loop] the first or the last swap is left out. There are 52.
    [copy] a card is copied, not swapped. Keep the first card in a temporary variable.
    [fresh-order] the deck starts in another order. It is C, D, H, S, each from A to K.
    [leg] the leg is not checked. An obstacle on the first, straight step forbids the jump.
    [wrong-leg] the wrong square is taken for the leg. It is next to the horse, along the long side of the jump.
    [visited-leg] visited squares block legs. Keep them apart from the obstacles.
    [swapped] rows and columns are swapped. The first coordinate goes with p, and the second with q.
    [landing] the horse lands on obstacles.
    [blocked-end] an obstacle on the end is ignored. Such an end cannot be reached.
    [blocked-start] an obstacle on the start is obeyed. It is ignored, as a leg too.
    [same-square] a start that is the end is not answered with 0, which it is even on an obstacle.
    [squares] squares are counted, not moves. The start is at 0.
    [jump] one of the eight jumps is missing or mistyped.
   *[not-shortest] a route is found, but not the shortest. Search breadth first, with a queue.
}
