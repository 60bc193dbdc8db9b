## The request

audit-rate = give a rate from 0.000000001 to 0.5, such as 0.01
audit-size = an audit needs from 2 to { $most } cards, not all alike
audit-large-card = card { $card } is above { $most }
audit-other-cards = the deck does not hold the same cards as the fresh deck
audit-fresh-order = line { $line } is in fresh order; if it is a heading or was not shuffled, take it out
audit-simulating = simulating the known mistakes

## The map and the table

audit-map = { $relative ->
    [yes] Places in the deck before down, new places across, from 0
   *[no] Cards down, places across, from 0 at the top of the deck
}
audit-column-p = { $narrow ->
    [yes] p (! failed)
   *[no] p-value
}
audit-column-standing = { $narrow ->
    [yes] standing
   *[no] as it stands
}
audit-column-relative = { $narrow ->
    [yes] relative
   *[no] against the last
}
audit-failed = { $narrow ->
    [yes] { $p } !
   *[no] { $p } FAILED
}
audit-test = { $name }

## The verdict

audit-count = { $decks ->
    [one] 1 deck of { $size } cards, at a false-alarm rate of { $rate }.
   *[other] { $decks } decks of { $size } cards, at a false-alarm rate of { $rate }.
}
audit-too-few = Too few decks to tell. No test failed, but it takes about { $decks } decks to catch even the classic swap shuffle.
audit-no-bias = No bias found. That does not prove the shuffle fair: a fainter bias takes more decks, and no test shows whether the cards can be predicted.
audit-biased = Biased, by { $tests }.
audit-suspect = Likely mistake: { $fault }
audit-reshuffles = The program seems to reshuffle the last deck rather than a fresh one.
audit-try-fresh = If the program starts from another order, give that order with --fresh.
audit-few-riffles = too few riffles, about { $times }. Riffle more, or use Fisher-Yates.
audit-small-seed = a small or reused seed, worth about { $bits } bits, so that shuffles repeat. Seed once, with 256 bits from the operating system.
audit-fault = { $fault ->
    [swap] the swap shuffle, which swaps each place with any place. Draw only among the places not yet settled.
    [sattolo] Sattolo's cycle, from a draw whose range is one short. Let a card swap with itself.
    [comparator] a sort with a random comparator. Use Fisher-Yates instead.
    [modulo] one random byte modulo the cards left, which favours low draws. Discard the values that do not divide evenly.
    [early] a loop that stops early, so that some cards are never drawn for. Draw for every place but the last one left.
    [rounding] a draw that is rounded to the nearest place, which gives both ends half their chance. Round down.
    [transpositions] a fixed number of swaps of two random cards, which is never quite fair. Use Fisher-Yates instead.
   *[unknown] no known one stands out.
}
audit-tied-keys = a sort by random keys with only about { $keys } values, so that cards that tie keep their order. Use Fisher-Yates instead.
audit-mended = The mended loop, in Python:
audit-mend = { $fault ->
    [swap] j runs from 0 to i, not over the whole deck
    [sattolo] j may be i itself
    [modulo] an even draw, not a byte modulo i + 1
    [rounding] a whole number from 0 to i, not round(random() * i)
    [seed] drawn by the operating system, with no seed of your own
    [early] every i from the last place down to 1
   *[other] this one pass takes the place of the whole shuffle
}

## How the decks were read

audit-hands = { $players ->
    [1] Each deal has hands of { $hands } cards, taken to be dealt in blocks.
   *[other] Each deal has hands of { $hands } cards, taken to be dealt one at a time to { $players } players.
}
audit-seen = Cards seen of each deck: { $seen }.
audit-sorted = Hands may be sorted, so the order within them is ignored.
audit-other-order = The program seems to start from the order { $cards } …
audit-odd-pack = the decks hold { $size } cards, which are not whole packs; check that none is lost
audit-always-first = { $card } comes first in every deck; if it is a label and no card, end it with a colon
audit-always-last = { $card } comes last in every deck; if it is a remark and no card, put a # before it
