use std::sync::Mutex;

use parlour::{
    board::{Side, Variant},
    chess::{Notation, Position},
    record::Glyph,
    review::{Review, Verdict, winning_chances},
    search::Score::{Centipawns, Mate},
    xiangqi,
};

use crate::{EFFORT, judge_last, read};

#[test]
fn the_formulas_are_the_manuals() {
    assert_eq!(winning_chances(Centipawns(0), Variant::Chess), 50.0);
    assert!((winning_chances(Centipawns(500), Variant::Chess) - 1000.0 / 11.0).abs() < 1e-9);
    assert!((winning_chances(Centipawns(-460), Variant::Xiangqi) - 100.0 / 11.0).abs() < 1e-9);
    let verdict = |best, played| Verdict::from_scores(best, played, Variant::Chess).to_string();
    // From 50, chances of 45, 40 and 30 lie at -43.6, -88.0 and -184.0.
    let falls = [-43, -44, -88, -89, -183, -184].map(|to| verdict(Centipawns(0), Centipawns(to)));
    assert_eq!(falls, ["good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]);
    // Chances of 75 lie at 238.6.
    let wins = [Mate(9), Centipawns(239), Centipawns(238), Mate(-3)].map(|to| verdict(Mate(1), to));
    assert_eq!(wins, ["good", "mistake", "blunder", "blunder"]);
}

#[test]
fn accuracy_is_the_mean_over_moves_with_a_choice() {
    let review = Review::new(&read("1. e4 f6 2. Qh5+ g6 3. Qxg6+ hxg6"), EFFORT);
    let moves = review.moves();
    assert!(moves[3].forced && moves[5].forced);
    let of = |ply: usize| 100.0 * 0.5_f64.powf(moves[ply].loss / 15.0);
    let [white, black] = Side::ALL.map(|side| review.accuracy(side).unwrap());
    assert!((white - (of(0) + of(2) + of(4)) / 3.0).abs() < 1e-9 && (black - of(1)).abs() < 1e-9);
    assert_eq!(review.count(Side::White, Verdict::Blunder), 1);
    assert_eq!(Review::new(&read("1. e4"), EFFORT).accuracy(Side::Black), None);
}

#[test]
fn a_forced_reply_has_the_score_that_the_study_before_it_found() {
    let review = Review::new(&read("1. e4 f6 2. Qh5+ g6 3. Qxg6+ hxg6"), EFFORT);
    let [.., blunder, reply] = review.moves() else { panic!("too few moves") };
    assert_eq!(reply.evaluation(), blunder.evaluation());
}

#[test]
fn forced_moves_mates_and_slower_wins_are_no_blunders() {
    let forced = judge_last::<Position>("4r1k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -", "Rxe8#");
    assert_eq!((forced.verdict, forced.score, forced.evaluation()), (Verdict::Good, Mate(1), None));
    let doomed = judge_last::<Position>("2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -", "Re8+ Rxe8");
    assert_eq!((doomed.verdict, doomed.forced, doomed.score), (Verdict::Good, true, Mate(-1)));
    assert_eq!(doomed.evaluation(), Some(Mate(1)));
    let slower = judge_last::<Position>("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -", "h3");
    assert!(slower.best_score == Mate(1) && slower.verdict < Verdict::Blunder, "{slower:?}");
}

#[test]
fn stalemate_throws_away_a_game_of_chess_and_wins_one_of_xiangqi() {
    let drawn = judge_last::<Position>("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6");
    assert_eq!((drawn.verdict, drawn.score), (Verdict::Blunder, Centipawns(0)));
    let won = judge_last::<xiangqi::Position>("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8");
    assert_eq!((won.verdict, won.score), (Verdict::Good, Mate(1)));
}

#[test]
fn a_repetition_counts_only_if_it_ends_the_game() {
    let start = "[FEN \"6k1/5pp1/7p/8/8/7P/5PP1/1R3RK1 b - - 0 1\"]\n\n";
    let shuffle = "1... Kh7 2. Kh2 Kg8 3. Kg1 Kh7 4. Kh2 Kg8 5. Kg1";
    let drawn = Review::new(&read(&format!("{start}{shuffle}")), EFFORT);
    assert_eq!(drawn.moves()[7].verdict, Verdict::Blunder);
    let played_on = Review::new(&read(&format!("{start}{shuffle} Kh7 6. Rb7 Kg8")), EFFORT);
    assert!(played_on.moves().iter().all(|judgement| judgement.verdict == Verdict::Good));
}

#[test]
fn fifty_moves_count_only_if_they_end_the_game() {
    let start = "[FEN \"6k1/5pp1/7p/8/8/7P/5PP1/1R3RK1 b - - 95 80\"]\n\n";
    let shuffle = "80... Kh7 81. Rb2 Kg8 82. Rb3 Kh7";
    let drawn = Review::new(&read(&format!("{start}{shuffle}")), EFFORT);
    assert_eq!(drawn.moves()[4].score, Centipawns(0));
    let played_on = Review::new(&read(&format!("{start}{shuffle} 83. Rb4 Kg6 84. Rb5")), EFFORT);
    for judgement in played_on.moves() {
        assert!(judgement.verdict < Verdict::Blunder, "{judgement:?}");
        assert!(judgement.evaluation() > Some(Centipawns(300)), "{judgement:?}");
    }
}

#[test]
fn a_blunder_is_found_at_any_ply() {
    let opening = "e4 e5 a3 a6 h3 h6 b3 b6";
    let opening = Vec::from_iter(opening.split(' '));
    for ply in 4..=7 {
        let rest = if ply % 2 == 0 { "Qh5 Nf6 Qg6 fxg6" } else { "Qh4 Nf3 Qg3 fxg3" };
        let review = Review::new(&read(&format!("{} {rest}", opening[..ply].join(" "))), EFFORT);
        let blunders = review.moves().iter().map(|it| it.verdict == Verdict::Blunder);
        assert!(blunders.eq((0..ply + 4).map(|it| it == ply + 2)), "{ply}: {review:?}");
    }
}

#[test]
fn progress_rises_to_its_total() {
    let record = read("1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#");
    let calls = Mutex::new(Vec::new());
    Review::with_progress(&record, EFFORT, |done, all| calls.lock().unwrap().push((done, all)));
    let mut calls = calls.into_inner().unwrap();
    calls.sort();
    assert!((1..).zip(&calls).all(|(count, &(done, all))| done == count && done <= all));
    assert!(calls.last().is_some_and(|&(done, all)| done == all && all > 13), "{calls:?}");
}

#[test]
fn a_game_without_moves_has_a_score() {
    let review = Review::new(&read("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n*"), EFFORT);
    assert_eq!((review.start_score(), review.moves().len()), (Mate(1), 0));
}

#[test]
fn null_moves_are_passed_over() {
    let review = Review::new(&read("1. e4 e5 2. Bc4 Nc6 3. Qh5 -- 4. Qxf7#"), EFFORT);
    let null = &review.moves()[5];
    assert_eq!((null.step.mv, null.verdict, null.loss), (None, Verdict::Good, 0.0));
    assert_eq!((null.score, review.moves()[6].score), (Mate(-1), Mate(1)));
    assert!(review.to_json(Notation::San).contains(r#""move":"0000""#));
}

#[test]
fn annotating_keeps_what_was_there_and_adds_nothing_twice() {
    let record = read("{Intro} 1. f3 {Odd} (1. e4 {Sound} c5) e5 $1 2. g4 {[%eval #-1] Oops} Qh4#");
    let once = Review::new(&record, EFFORT).annotated(Notation::San).to_pgn(Notation::San);
    let again = read(&once);
    for (old, new) in record.main_line().zip(again.main_line()) {
        assert!(again.comment(new.node).starts_with(record.comment(old.node)), "{once}");
        assert!(again.glyphs(new.node).starts_with(record.glyphs(old.node)), "{once}");
    }
    assert!(once.contains("{Intro}") && once.contains("{Sound}"), "{once}");
    let g4 = again.main_line().nth(2).unwrap();
    assert_eq!(again.glyphs(g4.node), [Glyph::BLUNDER]);
    assert!(again.comment(g4.node).starts_with("[%eval #-1] Oops Blunder. Allows mate in 1"));
    assert_eq!(again.children(g4.parent).count(), 2);
    assert_eq!(Review::new(&again, EFFORT).annotated(Notation::San).to_pgn(Notation::San), once);
}
