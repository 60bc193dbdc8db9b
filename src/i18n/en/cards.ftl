## Shuffling and dealing

cards-unknown-card = { $word } is not a card; write cards like SA, As, A♠ or 10h, and a joker as JK
cards-riffle-count = { $name } needs from 1 to 255 riffles, as in riffle:7
cards-last-deck = the last deck's number is { $last }
cards-size = a deck has from { $least } to { $most } cards
cards-memory = not enough memory for { $size } cards, which take { $megabytes } MB; give a smaller --size
cards-for-study = { $method } is for study, not for real play
cards-empty-seed = the seed is empty, so anyone can know these decks
cards-no-contribution = with no --contribution, the dealer could have chosen the cards
cards-drawn-seed = seed { $seed }
cards-no-randomness = the operating system gave no random bytes: { $why }
cards-too-few-to-deal = { $size } cards cannot give { $players } players { $each } each; deal fewer, or add --packs
cards-long-event = --event is too long for a PBN line of 255 bytes; shorten it

## Hands as text. Other outputs know a file of them by its first player, and leave it alone

cards-deck = Deck { $number }
cards-player = Player { $seat }:{ " " }
cards-stock = Stock:{ " " }

## A file that deals must not replace

cards-holds-secret = it holds a dealer's secret; name a new file
cards-holds-other = it holds deals that may be from a random seed, or something else that cannot be made again; name a new file

## Commit and verify

cards-not-hex = a { $what } is 64 hex digits (0-9 and a-f)
cards-long-terms = the terms are longer than { $most } bytes
cards-terms-encoding = the terms are not UTF-8; save them as UTF-8
cards-empty-terms = the terms are empty, so the commitment would promise nothing
cards-malformed-secret = not a secret's file as `parlour cards commit` writes it: { $why }
cards-secret-version = the secret's file has version { $version }, and this release reads version { $known }
cards-terms = Terms: { $terms }
cards-commitment = Commitment: { $commitment }
cards-publish = publish both now, and { $name } only after the last deck is played
cards-seed = Seed: { $seed }
cards-numbers = Deck numbers: { $runs }
cards-run = { $first } to { $last }
cards-verified = { $decks ->
    [0] Verified: the commitment matches. No decks were checked.
    [one] Verified: the commitment and 1 deck match.
   *[other] Verified: the commitment and { $decks } decks match.
}
cards-not-verified = Not verified: { $problem }.
cards-other-commitment = this secret and these terms give another commitment, { $commitment }
cards-other-card = card { $place } on line { $line } is { $card }, but deck { $number } of this seed has { $due }
cards-own-number = { $problem }; that is its number in the file, and --number 0 counts the decks from 0 instead
cards-played-twice = deck { $number } was played twice

## Reading decks

cards-heading = line { $line } is not a deck; taking it for a heading
cards-no-decks = { $name } holds no decks; put one on each line, as cards like SA, As or A♠, or numbers
cards-only-headings = { $name } holds no decks, and line { $line } is not one; put one on each line, as cards like SA, As or A♠, or numbers
cards-not-a-card = { $word } is not a card; write cards like SA, As, A♠ or 10h, or numbers from 0 or 1
cards-encoding = the text is not UTF-8 or UTF-16; save it as UTF-8
cards-long-word = { $word } is too long for a card; put spaces or commas between cards
cards-number-among-cards = { $number } is a number among named cards; take out any column that numbers the decks
cards-card-among-numbers = { $card } is a named card among numbers; write every deck the same way
cards-long-deck = more than { $most } cards; put each deck on its own line
cards-short-deck = a deck needs at least 2 cards; put each whole deck on one line
cards-jokers-differ = the jokers here are { $here }, but in the first deck they are alike; write them the same way in every deck
cards-other-jokers = the jokers here are { $here }, but should be { $due }; write them the same way in every deck
cards-wrong-cards = { $fault ->
    [repeated] { $count ->
        [one] { $names } is repeated
       *[other] { $names } are repeated
    }
    [missing] { $count ->
        [one] { $names } is missing
       *[other] { $names } are missing
    }
   *[foreign] { $count ->
        [one] { $names } is not in a deck of these { $size } cards
       *[other] { $names } are not in a deck of these { $size } cards
    }
}
cards-and-more = { $names } and { $more } more
cards-both-faults = { $first } and { $second }
cards-bad-string = the string that starts { $start } is not closed, or has an escape that JSON lacks
cards-deep = brackets nest more than { $most } deep
cards-unopened = this { $bracket } closes no bracket of its kind
cards-unclosed = this { $bracket } is never closed; is the file cut short?

## Exact biases

cards-map-legend = times the fair chance
cards-swap-map = The swap shuffle: cards down, places across, both from 0
cards-extreme = { $most ->
    [yes] Most likely: card { $card } at place { $place }, { $ratio } times fair
   *[no] Least likely: card { $card } at place { $place }, { $ratio } times fair
}
cards-riffle-heading = Riffles  Distance from fair, { $size } cards
cards-riffles-no-picture = --svg draws the swap shuffle's matrix; riffles have only a table

## Hands, and decks that were seen in part

cards-not-in-pack = { $word } is not one of the { $size } cards of these decks
cards-try-seen = { $why }; if only these cards were seen, give --seen
cards-try-without-id = { $why }; if the first number is an id and no card, take it out or end it with a colon
cards-other-hands = these hands have { $here } cards, and those of the first deal { $due }; every deal must be dealt alike
cards-other-players = { $here ->
    [one] this deal has 1 hand
   *[other] this deal has { $here } hands
}, and the first has { $due }; if the number of players varies, put the deals of each number in a file of their own
cards-bad-deal = { $deal } is not a deal as PBN writes it: a seat and a colon, then four hands like AK2.QJ3.T987.654
cards-remarks = lines that hold no cards are passed over: { $count }, the first being line { $line }
cards-replays = boards that are there more than once count once; passed over: { $count }
cards-not-ours = these are not the cards of any shuffle by Parlour, which takes whole packs or the numbers from 0
cards-cannot-deal = dealing { $size } cards one at a time gives no such hands; check --players, --seat, --packs and --jokers
cards-other-hand = { $is_whole ->
    [yes] the deal on line { $line } has { $card } in a hand to which deck { $number } of this seed does not give it
   *[no] line { $line } has { $card } in a hand to which deck { $number } of this seed does not give it (check --players, --packs and --jokers)
}
cards-dealt = { $seat ->
    [0] Players, dealt one card at a time: { $players }
   *[other] Player { $seat } of { $players }, dealt one card at a time
}
