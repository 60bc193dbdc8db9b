## Errors

search-hash-size = cannot make a hash table of { $size } MB; use 1 to { $most }, within the free memory
search-range = { $value } is not from 1 to { $most }
search-zero = give more than 0
search-two-efforts = give --nodes or --time, not both
search-level = there is no level { $level }; use 1 (a beginner) to { $most } (full strength)
search-mate-length = cannot look for a mate in { $moves }; use 1 to { $most } moves

## The best move

search-best = Best move: { $name } ({ $verdict })
search-line = Line: { $moves }
search-scored-line = { $score }: { $moves }
search-effort = Depth { $depth }, { $nodes } positions.
search-no-move = There is no move to play.
search-progress = depth { $depth }  { $score }  { $line }
search-interrupted = interrupted; this is the best move so far

## Mates

search-mates = { $side } mates in { $moves }: { $line }
search-no-mate = { $side } has no forced mate in { $moves } or fewer.
search-keys = { $count ->
    [one] { $count } first move mates in { $moves }: { $names }
   *[other] { $count } first moves mate in { $moves }: { $names }
}
search-no-other-key = No other first move mates in { $moves } or fewer.
search-mates-at-most = { $side } mates in at most { $moves }: { $line }
search-checks-only = Only mates by continuous check were counted.
search-untried = { $why ->
    [interrupted] Mates in { $moves } or more were not all tried; it was interrupted.
    [time] Mates in { $moves } or more were not all tried; a longer --time goes on.
   *[effort] Mates in { $moves } or more were not all tried; --all goes on.
}
search-proving = { $found ->
    [0] trying mates in { $moves }, { $nodes } positions
   *[other] mate in { $found } found; trying mates in { $moves }, { $nodes } positions
}
