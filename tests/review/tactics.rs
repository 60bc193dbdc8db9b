//! Tactics by name, and moves that must not be marked.

use parlour::{
    chess::{self, Notation},
    review::{Effort, Motif, Review, Verdict},
    search::Searchable,
    xiangqi,
};

use crate::{judge_by_default, judge_last, read};

fn assert_named<P: Searchable>(cases: &[(&str, &str, &[&str])]) {
    let named = |&(fen, moves, _): &(&str, &str, _)| {
        Vec::from_iter(judge_last::<P>(fen, moves).motifs().map(Motif::name))
    };
    let faults = Vec::from_iter(
        cases.iter().filter(|case| named(case) != case.2).map(|case| (case, named(case))),
    );
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn chess_tactics_are_named() {
    assert_named::<chess::Position>(&[
        ("", "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", &["discovered attack"]),
        ("7q/8/8/4k3/8/8/PP6/KN3R2 b", "Qe8", &["skewer"]),
        ("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "Rd7", &["mate allowed", "back-rank mate"]),
        ("q5rk/6pp/8/4N3/8/7P/5PP1/6K1 b", "Qa4", &["mate allowed", "smothered mate"]),
        ("4k3/1r3pp1/7p/8/4N3/8/4PPPP/4K3 w", "h3", &["tactic missed", "fork"]),
        ("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", &["stalemate"]),
        ("4k3/p1q1pp1p/n7/8/8/1B6/P4PPP/3Q2K1 b", "Qd8", &["deflection"]),
        (
            "",
            "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4",
            &["mate allowed", "attraction", "double check"],
        ),
        (
            "1r4k1/P4ppp/8/8/8/8/5PPP/6K1 b",
            "Re8 Kf1 Re7",
            &["mate allowed", "promotion", "back-rank mate"],
        ),
    ]);
}

#[test]
fn xiangqi_tactics_are_named() {
    assert_named::<xiangqi::Position>(&[(
        "",
        "炮二平五 马2进1 炮五进四 卒1进1 炮八进二 卒1进1",
        &["mate allowed", "double-cannon mate"],
    )]);
    let judgement = judge_by_default::<xiangqi::Position>("", "炮二平五 马2进1");
    assert!(judgement.motifs().any(|motif| *motif == Motif::HollowCannon), "{judgement:?}");
}

#[test]
fn a_trade_into_a_lost_pawn_ending_is_a_blunder() {
    let skewer = judge_by_default::<chess::Position>("8/5p2/p3kP2/8/5r2/R1P5/4P3/4K3 b", "Rxf6");
    assert_eq!(skewer.verdict, Verdict::Blunder, "{skewer:?}");
    assert_eq!(Vec::from_iter(skewer.motifs().map(Motif::name)), ["skewer"]);
}

#[test]
fn a_piece_that_is_paid_for_is_not_hanging() {
    let queen = "r3r1k1/pp3pbp/1qp1b1p1/2B5/2BP4/Q1n2N2/P4PPP/3R1K1R w";
    let queen = judge_by_default::<chess::Position>(queen, "Bxb6");
    assert!(queen.motifs().all(|motif| motif.name() != "hanging"), "{queen:?}");
    let horse = "2bak4/4a4/4bc3/C6r1/2p1p3P/6R2/P1P6/4B3n/4A4/1NB1KA3 w";
    let horse = judge_by_default::<xiangqi::Position>(horse, "e2g0");
    assert!(horse.motifs().all(|motif| motif.name() != "hanging"), "{horse:?}");
}

#[test]
fn a_mark_shows_its_punishment() {
    let reason = judge_last::<chess::Position>("", "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6")
        .reason(Notation::San)
        .unwrap();
    assert!(
        reason.contains("Nc6+ is a discovered check by the queen on e2. Black loses a queen"),
        "{reason}"
    );
}

#[test]
fn theory_and_sound_sacrifices_are_not_marked() {
    for theory in
        ["1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O", "1. e4 e5 2. f4 exf4 3. Nf3 g5"]
    {
        let review = Review::new(&read(theory), Effort::Nodes(500));
        assert!(review.moves().iter().all(|it| it.verdict == Verdict::Good), "{theory}");
    }
    // Byrne against Fischer, 1956.
    let fischer = "[FEN \"r2q1rk1/pp2ppbp/1np2np1/2Q3B1/3PP1b1/2N2N2/PP3PPP/3RKB1R b K - 6 11\"]\n\n\
        11... Na4 12. Qa3 Nxc3 13. bxc3 Nxe4 14. Bxe7 Qb6 15. Bc4 Nxc3 16. Bc5 Rfe8+ 17. Kf1 Be6";
    let (record, sacrifice) = (read(fischer), 8);
    let mut alone = parlour::record::Record::new(record.main_line().nth(sacrifice).unwrap().before);
    alone
        .add_move(
            parlour::record::NodeId::ROOT,
            record.main_line().nth(sacrifice).unwrap().mv.unwrap(),
        )
        .unwrap();
    let judgement = Review::new(&alone, Effort::default()).moves()[0].clone();
    assert!(judgement.verdict <= Verdict::Inaccuracy && judgement.motif.is_none(), "{judgement:?}");
}

#[test]
fn no_move_is_judged_by_what_was_played_later() {
    let game = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#";
    let judged = |pgn: &str| {
        let review = Review::new(&read(pgn), Effort::Nodes(1000));
        Vec::from_iter(review.moves().iter().map(|it| (it.verdict, it.score, it.best_score)))
    };
    for end in ["3.", "5.", "6."] {
        assert!(judged(game).starts_with(&judged(&game[..game.find(end).unwrap()])));
    }
}
