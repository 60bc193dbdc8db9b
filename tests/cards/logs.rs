//! Decks as games log them: any cards, hands, PBN, and decks that were seen in part.

use std::{io::Cursor, time::Instant};

use fastrand::Rng;
use parlour::{
    api::{self, cards::audit, position::File},
    cards::{Deck, DeckReader},
    i18n::Lang,
};
use proptest::{prelude::ProptestConfig, proptest, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::support::{Run, typed};

const SUITS: [&str; 4] = ["Clubs", "Diamonds", "Hearts", "Spades"];
const RANKS: [&str; 13] =
    ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];

fn try_audit(
    text: &str,
    seen: bool,
    false_alarms: f64,
    fresh: Option<String>,
) -> Result<Value, String> {
    let file = File { name: "log".into(), reader: Box::new(Cursor::new(text.to_owned())) };
    let request = audit::Request { file, bytes: None, false_alarms, fresh, seen };
    let answer = audit::ask(request, &Instant::now());
    let answer = answer.map_err(|why| why.to_string())?;
    Ok(serde_json::from_str(&api::json(&answer, Lang::En)).unwrap())
}

#[track_caller]
fn audited(text: &str, seen: bool) -> Value {
    try_audit(text, seen, 0.001, None).unwrap_or_else(|why| panic!("{why}\n{text:.400}"))
}

fn decks(count: usize, mut shuffle: impl FnMut(&mut [usize])) -> Vec<Vec<usize>> {
    let mut decks = vec![Vec::from_iter(0..52); count];
    decks.iter_mut().for_each(|deck| shuffle(deck));
    decks
}

fn names(cards: &[usize]) -> String {
    Vec::from_iter(cards.iter().map(|&card| Deck::fresh()[card].to_string())).join(" ")
}

/// Four hands, dealt a card at a time and sorted by a key, each on a labelled line.
fn hands(deck: &[usize], each: usize, key: fn(&usize) -> usize) -> String {
    let hand = |seat| {
        let mut hand = Vec::from_iter(deck.iter().copied().skip(seat).step_by(4).take(each));
        hand.sort_by_key(key);
        format!("{}: {}\n", ["North", "East", "South", "West"][seat], names(&hand))
    };
    (0..4).map(hand).collect()
}

#[test]
fn logs_of_real_games_are_read() {
    for (name, size) in [
        ("dou-dizhu.txt", 54),
        ("hands.jsonl", 52),
        ("in-words.txt", 52),
        ("log-lines.txt", 52),
        ("objects.jsonl", 52),
        ("own-cards.txt", 40),
    ] {
        let run = typed(&format!("cards audit tests/cards/decks/{name} --json"), "");
        assert_eq!(run.stderr, "");
        let report = run.json();
        assert_eq!([&report["decks"], &report["size"]], [3, size], "{name}");
    }
}

#[test]
fn a_time_is_no_card_and_a_letter_among_numbers_is_one() {
    let mut rng = Rng::with_seed(4);
    let decks = decks(3, |deck| rng.shuffle(deck));
    let logged = |deck: &Vec<usize>| {
        format!("2031-01-01 10:00:01,123 INFO new game\n10:00:01,456 INFO {}\n", names(deck))
    };
    let ranks = |deck: &Vec<usize>| {
        Vec::from_iter(deck.iter().map(|card| RANKS[card % 13])).join(" ") + "\n"
    };
    let letters = "2 3 J K A Q 4 5\n5 2 Q J K 3 A 4\n4 3 K Q 2 A J 5\n";
    assert_eq!(audited(letters, false)["size"], 8);
    for text in [decks.iter().map(logged).collect(), String::from_iter(decks.iter().map(ranks))] {
        let report = audited(&text, false);
        assert_eq!([&report["decks"], &report["size"]], [3, 52]);
    }
}

#[test]
fn tables_and_lists_give_the_same_decks() {
    let mut rng = Rng::with_seed(5);
    let decks = decks(3, |deck| rng.shuffle(deck));
    let write = |heading: &str, row: &dyn Fn(usize, &[usize]) -> String| {
        let rows = decks.iter().enumerate().map(|(id, deck)| row(id, deck) + "\n");
        audited(&String::from_iter([heading.into()].into_iter().chain(rows)), false)
    };
    let (plain, columns) = (write("", &|_, deck| names(deck)), (0..52).map(|it| format!(",c{it}")));
    let in_words = |card: &usize| format!("{} of {}\n", RANKS[card % 13], SUITS[card / 13]);
    for report in [
        write(&format!("id,time{}\n", String::from_iter(columns)), &|id, deck| {
            format!("{id},2031-01-02 10:00:00,{}", names(deck).replace(' ', ","))
        }),
        write("id,deck\n", &|id, deck| format!("{id},\"{}\"", names(deck))),
        write("", &|_, deck| names(deck).replace(' ', " | ")),
        write("", &|_, deck| format!("[{}]", names(deck).replace(' ', "] ["))),
        write("", &|_, deck| deck.iter().map(in_words).collect()),
    ] {
        assert_eq!(report, plain);
    }
    let cells = |deck: &[usize]| Vec::from_iter(deck.chunks(13).map(names)).join(",");
    let dealt = write("deal,N,E,S,W\n", &|id, deck| format!("{id},{}", cells(deck)));
    assert_eq!(dealt["hands"], json!([13, 13, 13, 13]));
    let bare =
        audited("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432", false);
    assert_eq!(bare["hands"], dealt["hands"]);
}

#[test]
fn hands_that_show_their_triples_and_pairs_first_are_fair() {
    let mut rng = Rng::with_seed(6);
    let grouped = |cards: &[usize]| {
        let (mut hand, times) =
            (cards.to_vec(), |card: usize| cards.iter().filter(|&it| it % 13 == card % 13).count());
        hand.sort_by_key(|&card| (4 - times(card), card % 13));
        names(&hand) + "\n"
    };
    for count in [20, 100] {
        let decks = decks(count, |deck| rng.shuffle(deck));
        let text = String::from_iter(decks.iter().flat_map(|deck| deck.chunks(13).map(grouped)));
        assert_eq!(audited(&text, false)["biased"], false);
    }
}

#[test]
fn a_card_is_whatever_recurs_and_standard_ones_are_known() {
    type Name = fn(usize, usize) -> String;
    let cards: [(bool, Name); 14] = [
        (true, |s, r| format!("'{} of {}'", RANKS[r], SUITS[s])),
        (true, |s, r| format!("{} of {}", RANKS[r], SUITS[s])),
        (true, |s, r| format!("{}_{}", SUITS[s], RANKS[r]).to_uppercase()),
        (true, |s, r| format!("('{}', '{}')", RANKS[r], SUITS[s])),
        (true, |s, r| format!("[\"{}\", {}]", SUITS[s], r + 1)),
        (true, |s, r| format!("Card(rank='{}', suit=<Suit.{}: {s}>)", RANKS[r], SUITS[s])),
        (true, |s, r| format!("Card {{ suit: {}, rank: {} }}", SUITS[s], RANKS[r])),
        (true, |s, r| json!({"id": s * 13 + r, "suit": SUITS[s], "rank": RANKS[r]}).to_string()),
        (true, |s, r| {
            format!("{}{}", ["梅花", "方塊", "紅心", "黑桃"][s], &"A23456789TJQK"[r..=r])
        }),
        (true, |s, r| char::from_u32((0x1f0d1 - 16 * s + r + r / 11) as u32).unwrap().into()),
        (false, |s, r| format!("({s}, {r})")),
        (false, |s, r| format!("[{s}, {r}]")),
        (false, |s, r| format!("\"Thief's {s} den {r}\"")),
        (false, |s, r| format!("{{\"colour\": {s}, \"pips\": {r}}}")),
    ];
    let mut rng = Rng::with_seed(1);
    let decks = decks(3, |deck| rng.shuffle(deck));
    for (is_standard, name) in cards {
        for [before, after] in [
            ["[", "]"],
            ["[10:00:01] deck = [", "]"],
            ["{\"at\": [\"Ann\", \"Bo\"], \"deck\": [", "]}"],
        ] {
            let line = |deck: &Vec<usize>| {
                let cards = Vec::from_iter(deck.iter().map(|card| name(card / 13, card % 13)));
                format!("{before}{}{after}\n", cards.join(", "))
            };
            let text = format!("Tonight's decks\n{}", String::from_iter(decks.iter().map(line)));
            let mut reader = DeckReader::new(text.as_bytes());
            let mut numbers = [None; 52];
            for deck in &decks {
                let read = reader.next_deck().unwrap_or_else(|why| panic!("{why}\n{text:.200}"));
                let read = read.unwrap_or_else(|| panic!("{text:.200}"));
                assert_eq!(read.len(), 52, "{text:.200}");
                for (&card, &number) in deck.iter().zip(read) {
                    assert_eq!(*numbers[card].get_or_insert(number), number);
                    assert!(!is_standard || usize::from(number) == card, "{text:.200}");
                }
            }
            assert!(reader.next_deck().unwrap().is_none() && reader.headings() == [1]);
        }
    }
}

#[test]
fn our_own_deals_are_read_in_every_form() {
    for (form, hands) in [
        ("", json!([13, 13, 13, 13])),
        ("--sort --lang zh-Hant", json!([13, 13, 13, 13])),
        ("--pbn", json!([13, 13, 13, 13])),
        ("--json --cards 2 --players 3", json!([2, 2, 2, 46])),
        ("--cards 1 --players 2 --lang zh-Hans", json!([1, 1, 50])),
        ("--packs 2 --jokers 4 --sort", json!([27, 27, 27, 27])),
        ("--size 10 --players 3", json!([4, 3, 3])),
    ] {
        let deals = typed(&format!("cards deal --seed a --count 30 {form}"), "").answer();
        let run = typed("cards audit --json", &deals);
        assert_eq!(run.stderr, "", "{form}");
        let report = run.json();
        assert_eq!((&report["decks"], &report["hands"]), (&30.into(), &hands), "{form}");
    }
}

#[test]
fn a_board_that_two_tables_play_counts_once_and_its_bids_not_at_all() {
    let boards = typed("cards deal --seed a --count 2 --pbn", "").answer();
    let played = boards.replace("\r\n\r\n", "\r\n[Auction \"N\"]\r\n1C 1H 2S Pass\r\n\r\n");
    let run = typed("cards audit --json", &(played.clone() + &played.replace('%', ";")));
    assert!(run.stderr.contains("count once"), "{run:?}");
    assert_eq!(run.json()["decks"], 2);
    assert!(typed("cards audit", &boards.replace("N:", "X:")).refusal().contains("line 14"));
}

#[test]
fn a_damaged_deal_is_refused_at_its_line() {
    let deal = hands(&Vec::from_iter(0..52), 13, |_| 0);
    for (text, why) in [
        (deal.replace(" SK", ""), "line 1: SK is missing"),
        (deal.clone() + &deal.replace("SK", "SQ"), "line 5: SQ is repeated and SK is missing"),
        (deal.clone() + &deal.replace("\nWest: C4", " C4\nWest:"), "line 5: these hands have"),
        ("SA S2 S3\nSA H2 H3".into(), "give --seen"),
        ("red1 red2 red3\nred2 red1 red3\nred1 red2 blue".into(), "line 3: \"blue\" is not one"),
    ] {
        let refusal = try_audit(&text, false, 0.001, None).unwrap_err();
        assert!(refusal.contains(why), "{refusal}");
    }
}

#[test]
fn a_hand_may_name_each_suit_once() {
    let mut rng = Rng::with_seed(7);
    let decks = decks(30, |deck| rng.shuffle(deck));
    let write = |hand: &dyn Fn(&[usize]) -> String, between: &str| {
        let deal = |deck: &Vec<usize>| Vec::from_iter(deck.chunks(13).map(hand)).join(between);
        audited(&String::from_iter(decks.iter().map(|deck| deal(deck) + "\n")), false)
    };
    let held = |hand: &[usize], suit: usize| {
        Vec::from_iter((suit * 13..suit * 13 + 13).filter(|card| hand.contains(card)))
    };
    let plain = write(&|hand| names(&[3, 2, 1, 0].map(|suit| held(hand, suit)).concat()), "\n");
    for [label, gap, void, ten, between] in [
        ["", "", "-", "T", "\n"],
        ["", "", "", "10", " "],
        ["Seat: ", " ", "—", "10", "\n"],
        ["Seat: ", "", "", "T", " "],
    ] {
        let holding = |hand: &[usize], suit| {
            let rank = |card: usize| format!("{gap}{}", &names(&[card])[1..]).replace('T', ten);
            let ranks = String::from_iter(held(hand, suit).into_iter().map(rank));
            let symbol = ['♣', '♦', '♥', '♠'][suit];
            format!("{symbol}{}", if ranks.is_empty() { void } else { &ranks })
        };
        let hand =
            |hand: &[usize]| label.to_owned() + &[3, 2, 1, 0].map(|it| holding(hand, it)).join(" ");
        assert_eq!(write(&hand, between), plain, "{}", hand(&decks[0][..13]));
    }
    assert_eq!(audited("♠AK4♥QJ2♦T98♣7654", true)["seen"], 13);
    for cards in ["A♠ K♥ JK", "♠A JK ♥K", "♠12 ♥13 ♦2"] {
        assert_eq!(audited(cards, true)["seen"], 3, "{cards}");
    }
}

#[test]
fn a_remark_in_brackets_is_no_card() {
    let mut rng = Rng::with_seed(8);
    let decks = decks(12, |deck| rng.shuffle(deck));
    let forms: [fn(&[usize]) -> String; 4] = [
        names,
        |deck| format!("Deck 1: [{}]", names(deck)),
        |deck| format!("{deck:?}").replace(['[', ']'], ""),
        |deck| format!("{deck:?}"),
    ];
    for (index, form) in forms.into_iter().enumerate() {
        let write = |remark: &str| {
            audited(&String::from_iter(decks.iter().map(|deck| form(deck) + remark + "\n")), false)
        };
        let mut remarks = vec![" (seed 5)", " (shuffled by Ann at 10 sharp) # ok", "（备注）"];
        remarks.extend((index < 3).then_some(" [ok]"));
        remarks.extend((index < 2).then_some(" (7)"));
        let plain = write("");
        for remark in remarks {
            assert_eq!(write(remark), plain, "{remark} in form {index}");
        }
    }
    assert_eq!(audited("3 1 (2)\n2 3 (1)", false)["size"], 3);
    let own = typed("cards audit --json", &"red blue (ok)\nblue red (ok)\n".repeat(6));
    assert!(own.stderr.contains("comes last in every deck"), "{own:?}");
}

#[test]
fn a_column_of_ids_is_no_card() {
    let mut rng = Rng::with_seed(9);
    let decks = decks(6, |deck| rng.shuffle(deck));
    for lowest in [0, 1] {
        let write = |first_id: usize, row: fn(usize, &str) -> String| {
            let rows = decks.iter().zip(first_id..).map(|(deck, id)| {
                let cards = Vec::from_iter(deck.iter().map(|card| (card + lowest).to_string()));
                row(id, &cards.join(",")) + "\n"
            });
            String::from_iter(rows)
        };
        let plain = audited(&write(0, |_, cards| cards.into()), false);
        for text in [
            write(0, |id, cards| format!("{id},{cards}")),
            write(52, |id, cards| format!("{id} {}", cards.replace(',', " "))),
            write(65_532, |id, cards| format!("{id},{cards}")),
            write(1, |id, cards| format!("{id},\"{cards}\"")),
            write(1, |id, cards| format!("{id}\t[{cards}]")),
        ] {
            assert_eq!(audited(&text, false), plain, "{text:.200}");
        }
    }
    assert_eq!(audited(",0,1,2\n0,2,1,0\n1,1,0,2\n2,0,2,1", false)["size"], 3);
    // A top card that never moves is a bias, and two rows may be a deck and a slip.
    assert_eq!(audited("0 1 2 3\n0 3 1 2\n0 2 3 1", false)["size"], 4);
    let refusal = try_audit("0 1 2 3\n1 3 1 2", false, 0.001, None).unwrap_err();
    assert!(refusal.contains("line 2") && refusal.contains("is an id"), "{refusal}");
}

#[test]
fn deals_whose_players_vary_are_refused_for_that() {
    let mut rng = Rng::with_seed(10);
    let decks = decks(1100, |deck| rng.shuffle(deck));
    type Form = fn(Vec<String>) -> String;
    let forms: [(usize, Form); 4] = [
        (5, |hands| hands.join("\n") + "\n\n"),
        (4, |hands| {
            (1..).zip(hands).map(|(seat, hand): (u8, _)| format!("Seat {seat}: {hand}\n")).collect()
        }),
        (1, |hands| hands.join(" | ") + "\n"),
        (1, |hands| json!({ "hands": hands }).to_string() + "\n"),
    ];
    for (lines, form) in forms {
        // The change comes at once, or after all the deals that show the form.
        for (alike, each, players) in [(1, 2, 3), (1, 5, 6), (2, 13, 3), (1050, 5, 3)] {
            let deals = decks.iter().take(alike + 40).enumerate().map(|(index, deck)| {
                let players = if index < alike { 4 } else { players };
                form(deck.chunks(each).take(players).map(names).collect())
            });
            let refusal = try_audit(&String::from_iter(deals), false, 0.001, None).unwrap_err();
            let why = format!("line {}: this deal has {players} hands, and", alike * lines + 1);
            assert!(refusal.contains(&why), "{refusal} is not {why}");
        }
    }
}

/// At a rate high enough to measure quickly. The benchmark measures the usual one.
#[test]
fn false_alarms_keep_their_rate_in_every_form() {
    type Form = fn(&[usize]) -> String;
    let forms: [(bool, Form); 6] = [
        (false, |deck| hands(deck, 13, |_| 0)),
        (false, |deck| hands(deck, 13, |card| *card)),
        (false, |deck| hands(deck, 13, |card| card / 13)),
        (false, |deck| hands(deck, 5, |card| card % 13)),
        (true, |deck| names(&deck[..8]) + "\n"),
        // As in blackjack, the cards decide how many are seen.
        (true, |deck| {
            names(&deck[..2 + deck.iter().position(|card| card % 13 > 6).unwrap()]) + "\n"
        }),
    ];
    let mut rng = Rng::with_seed(2);
    for (index, (seen, form)) in forms.into_iter().enumerate() {
        let biased = |_: &_| {
            let text: String =
                decks(40, |deck| rng.shuffle(deck)).iter().map(|it| form(it)).collect();
            let report = try_audit(&text, seen, 0.05, Some(Deck::fresh().to_string())).unwrap();
            assert_eq!(report["decks"], 40);
            report["biased"] == true
        };
        let alarms = (0..150).filter(biased).count();
        assert!((1..=15).contains(&alarms), "{alarms} of 150 in form {index}");
    }
}

#[test]
fn mistakes_are_named_from_hands_and_from_any_usual_order() {
    let mut rng = Rng::with_seed(3);
    let early = decks(400, |deck| {
        // Spades, hearts, diamonds and clubs, each from the two up.
        (0..52).for_each(|place| deck[place] = (3 - place / 13) * 13 + (place + 1) % 13);
        (2..52).rev().for_each(|i| deck.swap(i, rng.usize(..=i)));
    });
    let report =
        audited(&String::from_iter(early.iter().map(|deck| hands(deck, 13, |_| 0))), false);
    assert_eq!([&report["suspect"], &report["fresh"][0]], ["early", "S2"]);
    assert!(report["mended"].as_str().unwrap().contains("down to 1"));

    let seeded = decks(200, |deck| Rng::with_seed(rng.u64(..1000)).shuffle(deck));
    let sorted = String::from_iter(seeded.iter().map(|deck| hands(deck, 13, |card| *card)));
    assert_eq!(audited(&sorted, false)["suspect"], "seed");

    let swapped = decks(3000, |deck| (0..52).for_each(|i| deck.swap(i, rng.usize(..52))));
    let report =
        audited(&String::from_iter(swapped.iter().map(|deck| names(&deck[..10]) + "\n")), true);
    assert_eq!((&report["suspect"], &report["seen"]), (&"swap".into(), &10.into()));
}

#[test]
fn hands_are_verified() {
    let folder = tempfile::tempdir().unwrap();
    let secret =
        shlex::try_quote(folder.path().join("secret").to_str().unwrap()).unwrap().into_owned();
    let commitment =
        typed(&format!("cards commit {secret} --terms t --json"), "").json()["commitment"].clone();
    let deal = |form: &str| {
        typed(&format!("cards deal --secret-file {secret} --count 3 {form}"), "").answer()
    };
    let verify = |hands: &str, flags: &str| -> Run {
        typed(
            &format!("cards verify {secret} --commitment {commitment} --decks - --json {flags}"),
            hands,
        )
    };
    for form in
        ["", "--sort --json", "--pbn --number 5", "--players 3 --cards 13 --number 7", "--packs 2"]
    {
        assert_eq!(verify(&deal(form), "").json()["decks"], 3, "{form}");
    }
    let own = |form| {
        String::from_iter(deal(form).split_inclusive('\n').filter(|it| it.starts_with("Player 2")))
    };
    assert_eq!(verify(&own("--sort"), "").json()["seat"], 2);
    assert_eq!(
        verify(&own("--players 6 --cards 2 --jokers 2"), "--players 6 --jokers 2").json()["decks"],
        3
    );
    assert_eq!(verify(&own("--sort"), "--seat 3").status, 1);
    assert!(verify(&own(""), "--players 5").refusal().contains("no such hands"));
    let swapped = deal("--sort")
        .replace("SA", "?")
        .replace("SK", "SA")
        .replace("CA", "SK")
        .replace("HA", "CA");
    assert_eq!(verify(&swapped.replace("DA", "HA").replace('?', "DA"), "").status, 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(1500) })]

    #[test]
    fn any_text_is_audited_or_refused(
        text in r#"([0-3] |[0-3]|red |a: |of |hearts|黑桃|🂡|JK |\[Deal "N:A\.K - - -"\]| \| |[\[\](){}"',:#\n\n]){0,30}"#,
        seen: bool,
    ) {
        match try_audit(&format!("{text}\n{text}"), seen, 1e-9, None) {
            Ok(report) => assert!(report["decks"].as_u64() > Some(0)),
            Err(why) => assert!(why.starts_with("log"), "{why}"),
        }
    }
}
