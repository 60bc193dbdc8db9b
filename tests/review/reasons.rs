use std::collections::BTreeSet;

use parlour::{
    board::{Board, Game, Move, Position, Role},
    chess::{self, Notation},
    record::Record,
    review::{Effort, Judgement, Motif, Review, Verdict},
    search::Searchable,
    xiangqi,
};

use crate::{judge_by_default, judge_last};

#[test]
fn each_kind_of_reason_is_given() {
    let cases = [
        ("", "f3 e5 g4", "Allows mate in 1: 2... Qh4#. Better was 2. "),
        ("", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1", "Misses mate in 1: 4. Qxf7#."),
        ("", "e4 e5 Nf3 Nc6 Ng5", "Leaves the knight on g5 hanging to the queen on d8: 3... Qxg5"),
        (
            "",
            "e4 e5 Qh5 Nc6 Qxe5+",
            "Starts a losing exchange on e5, giving the queen for the pawn",
        ),
        ("", "e4 e5 Nf3 Qh4 Nc3", "Misses winning the queen on h4: 3. Nxh4"),
        (
            "4k3/1r3ppp/8/8/4N3/8/4PPPP/4K3 b - -",
            "h6",
            "Allows a fork of the rook on b7 and the king on e8 by the knight on d6: 2. Nd6+",
        ),
        (
            "4k3/ppp2ppp/3q4/8/8/8/PPP2PPP/R4KN1 b - -",
            "Qe7",
            "Loses the queen on e7, pinned to the king on e8 by the rook on e1: 2. Re1",
        ),
    ];
    for (fen, moves, start) in cases {
        let reason = judge_last::<chess::Position>(fen, moves).reason(Notation::San);
        assert!(reason.as_ref().is_some_and(|it| it.starts_with(start)), "{moves}: {reason:?}");
    }
}

#[test]
fn xiangqi_has_reasons_in_its_own_terms() {
    let cases = [
        ("h2e2 h9g7 e2e6", "Starts a losing exchange on e6, giving the cannon for the soldier"),
        ("i0i1 h9g7 i1f1 i9i8 f1f8", "Leaves the chariot on f8 hanging to the chariot on i8"),
    ];
    for (moves, start) in cases {
        let reason = judge_last::<xiangqi::Position>("", moves).reason(xiangqi::Notation::Wxf);
        assert!(reason.as_ref().is_some_and(|it| it.starts_with(start)), "{moves}: {reason:?}");
    }
}

#[test]
fn a_piece_that_is_only_traded_is_not_hanging() {
    // Knight for knight, which nets a pawn.
    let fen = "3r2k1/1p3pp1/p1n4p/8/8/P3PN1P/1P4P1/1R4K1 w";
    let reason = judge_by_default::<chess::Position>(fen, "Nd4").reason(Notation::San).unwrap();
    assert!(reason.contains("White loses a pawn.") && !reason.contains("hanging"), "{reason}");

    // Soldier for soldier, though one has crossed the river.
    let fen = "2baka1r1/9/c3b1nc1/p3p1N1p/2pn5/1r4PR1/P1P1P3P/2N1C1C2/R8/2BAKAB2 b";
    let judgement = judge_by_default::<xiangqi::Position>(fen, "c5c4");
    assert_ne!(judgement.verdict, Verdict::Good);
    assert!(judgement.motifs().all(|motif| motif.name() != "hanging"), "{judgement:?}");
}

#[test]
fn without_a_motif_the_reply_and_its_upshot_are_given() {
    let judgement = judge_last::<chess::Position>("", "e4 e5 Ke2");
    assert_eq!(judgement.motif, None);
    let reason = judgement.reason(Notation::San).unwrap();
    assert!(
        reason.starts_with("Allows 2... ") && reason.contains("Black is better. Better was 2."),
        "{reason}"
    );
}

fn after<P: Position>(mut position: P, line: &[Move<P::Board>]) -> P {
    line.iter().for_each(|&mv| position.play(mv).unwrap());
    position
}

/// Replays what a judgement claims, by the rules alone.
fn verify<P: Position>(it: &Judgement<P>) {
    let (step, replies, side) = (it.step, &it.replies[..], it.side());
    let [better_end, end] = [after(step.before, &it.best_line), after(step.after, replies)];
    assert_eq!(it.reason(P::Notation::default()).is_some(), it.verdict != Verdict::Good);
    if it.forced || it.best_line.first().copied() == step.mv {
        assert_eq!((it.verdict, &it.motif), (Verdict::Good, &None));
    }
    let winner = |position: P| position.outcome().and_then(|end| end.winner);
    let holds = match &it.motif {
        None => true,
        Some(Motif::MateAllowed { moves, .. }) => {
            winner(end) == Some(!side) && replies.len() + 1 == 2 * *moves as usize
        }
        Some(Motif::MateMissed { moves, .. }) => {
            winner(better_end) == Some(side) && it.best_line.len() + 1 == 2 * *moves as usize
        }
        Some(Motif::LosingExchange) => {
            let mv = step.mv.unwrap();
            step.before.captured(mv).is_some() && replies[0].to() == mv.to()
        }
        Some(Motif::Hanging { square, .. }) => {
            let own = |position: P| position.board().by_side(side).contains(*square);
            own(step.after) && !own(after(step.after, &replies[..1]))
        }
        Some(Motif::CaptureMissed { square, .. }) => {
            let theirs = |position: P| position.board().by_side(!side).contains(*square);
            theirs(step.after) && !theirs(after(step.before, &it.best_line[..1]))
        }
        Some(Motif::Fork { targets, .. }) => {
            let (board, forker) = (*after(step.after, &replies[..1]).board(), replies[0].to());
            targets.len() > 1
                && *targets == *targets & board.attacks(forker) & board.by_side(side)
                && (replies[1].to() == forker
                    || replies
                        .iter()
                        .step_by(2)
                        .any(|mv| mv.from() == forker && targets.contains(mv.to())))
        }
        Some(Motif::Pin(pin)) => {
            let mut board = *after(step.after, &replies[..1]).board();
            let exposed = |board: &P::Board| match board.by_role(Role::KING).contains(pin.to) {
                true => board.checkers(side).contains(pin.by),
                false => board.attacks(pin.by).contains(pin.to),
            };
            let lost = replies[1..].iter().any(|mv| [pin.square, pin.by].contains(&mv.to()));
            !exposed(&board) && board.remove(pin.square).is_some() && exposed(&board) && lost
        }
        Some(Motif::Skewer { front, rear, .. }) => {
            (replies[1].from(), replies[2].from(), replies[2].to())
                == (*front, replies[0].to(), *rear)
        }
        Some(Motif::DiscoveredAttack { by, target, .. }) => {
            let attacks = |position: P| position.board().attacks(*by).contains(*target);
            !attacks(step.after) && attacks(after(step.after, &replies[..1]))
        }
        Some(Motif::DoubleCheck) => {
            after(step.after, &replies[..1]).board().checkers(side).len() > 1
        }
        Some(Motif::Promotion) => replies[0].promotion().is_some(),
        Some(Motif::Stalemate) => step.after.legal_moves().is_empty(),
        Some(Motif::Combination | Motif::TacticMissed) => it.motifs().count() > 1,
        Some(Motif::TrappedPiece { square, .. }) => {
            replies[2].to() == if replies[1].from() == *square { replies[1].to() } else { *square }
        }
        Some(Motif::Deflection { guard, target, .. }) => {
            (replies[1].from(), replies[2].to()) == (*guard, *target)
        }
        Some(Motif::Attraction { square, .. }) => {
            (replies[1].from(), replies[1].to()) == (*square, replies[0].to())
        }
        Some(Motif::RemovedDefender { target, .. }) => {
            step.after.board().attacks(replies[0].to()).contains(*target)
                && replies[2].to() == *target
        }
        Some(Motif::HollowCannon) => {
            replies[0].to().file() == step.after.board().king(side).unwrap().file()
        }
        Some(other) => panic!("{other:?} has no check"),
    };
    assert!(holds, "{it:?}");
}

fn motifs_of_random_games<P: Searchable>() -> BTreeSet<&'static str> {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(7), BTreeSet::new());
    for _ in 0..5 {
        let mut game = Game::<P>::default();
        while game.moves().len() < 50 && game.outcome().is_none() {
            let moves = game.position().legal_moves();
            game.play(moves[rng.usize(..moves.len())]).unwrap();
        }
        for judgement in Review::new(&Record::from(&game), Effort::Nodes(500)).moves() {
            verify(judgement);
            seen.extend(judgement.motif.as_ref().map(Motif::name));
        }
    }
    seen
}

#[test]
fn no_reason_is_invented() {
    let seen = motifs_of_random_games::<chess::Position>();
    assert!(seen.len() >= 3, "{seen:?}");
    let seen = motifs_of_random_games::<xiangqi::Position>();
    assert!(seen.len() >= 2, "{seen:?}");
}
