//! What only the crate can reach: raw move bits, the split lists, null moves, both perft paths.

use super::{Move, MoveList, Position, Square, SquareSet, attacks, perft};
use crate::board::{self, Position as _, PositionInternals as _};

/// Every position of random games from busy set-ups, Chess960 among them.
fn positions(games: usize) -> impl Iterator<Item = Position> {
    let starts = [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "1r2k1r1/1Ppp1p2/8/4P2q/1p5Q/8/P1PPP1p1/RK4R1 w AGbg - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    ];
    starts.into_iter().cycle().take(games).zip(0..).flat_map(|(fen, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let game = std::iter::successors(Some(fen.parse().unwrap()), move |position: &Position| {
            let mut next = *position;
            next.play_unchecked(*random.choice(&position.legal_moves())?);
            Some(next)
        });
        game.take(20)
    })
}

fn sorted_bits(moves: &[Move]) -> Vec<u16> {
    let mut bits: Vec<_> = moves.iter().map(|mv| mv.0).collect();
    bits.sort_unstable();
    bits
}

#[test]
fn of_all_sixteen_bit_values_only_the_listed_moves_are_legal() {
    for position in positions(24) {
        let legal = (0..=u16::MAX).filter(|&bits| position.is_legal(Move::from_bits(bits)));
        assert_eq!(legal.collect::<Vec<_>>(), sorted_bits(&position.legal_moves()), "{position}");
    }
}

#[test]
fn noisy_and_quiet_moves_divide_the_legal_ones() {
    for position in positions(300) {
        let mut moves = MoveList::new();
        position.noisy_moves(&mut moves);
        let noisy = moves.len();
        position.quiet_moves(&mut moves);
        assert_eq!(sorted_bits(&moves), sorted_bits(&position.legal_moves()), "{position}");
        for (index, &mv) in moves.iter().enumerate() {
            assert_eq!(position.captured(mv).or(mv.promotion()).is_some(), index < noisy);
        }
    }
}

#[test]
fn the_likely_key_is_right_unless_a_move_is_special_or_changes_a_right() {
    let rights = |position: &Position| (position.castling, position.en_passant);
    for position in positions(30).filter(|position| position.en_passant.is_none()) {
        for mv in position.legal_moves() {
            let next = position.after(mv);
            let plain = mv.promotion().is_none() && rights(&next) == rights(&position);
            assert_eq!(position.likely_key_after(mv) == next.key(), plain, "{position} {mv}");
        }
    }
}

#[test]
fn passing_gives_the_position_that_its_fen_describes() {
    for mut position in positions(100).filter(|position| !position.in_check()) {
        let turn = position.turn();
        position.pass();
        let read: Position = position.to_string().parse().unwrap();
        assert_eq!((position.turn(), position.en_passant()), (!turn, None));
        assert_eq!((position.key(), position.king_blockers), (read.key(), read.king_blockers));
    }
}

#[test]
fn both_perft_paths_agree() {
    for position in positions(6) {
        assert_eq!(perft::portable(&position, 3), position.count_leaves(3), "{position}");
    }
}

#[test]
fn slider_tables_match_walking_square_by_square() {
    let mut random = fastrand::Rng::with_seed(1);
    for square in (0..200).flat_map(|_| Square::all()) {
        let occupied: SquareSet = board::SquareSet(random.u64(..) & random.u64(..));
        let ray = |(files, ranks)| {
            let open = move |at: &Square| *at == square || !occupied.contains(*at);
            let step = move |at: &Square| at.offset(files, ranks).filter(|_| open(at));
            std::iter::successors(Some(square), step).skip(1)
        };
        let walk = |steps: [(i8, i8); 4]| steps.into_iter().flat_map(ray).collect::<SquareSet>();
        assert_eq!(attacks::rook(square, occupied), walk([(0, 1), (0, -1), (1, 0), (-1, 0)]));
        assert_eq!(attacks::bishop(square, occupied), walk([(1, 1), (1, -1), (-1, 1), (-1, -1)]));
    }
}
