//! Plays random games of chess and Chess960 beside shakmaty, and compares every position.
//!
//! The legal moves, the FEN and the outcome must agree, every move must have the same SAN and UCI
//! name in both, and the FEN and every notation must read back. An argument sets the number of
//! positions, a million by default.

use std::error::Error;

use parlour::{
    board::Reason,
    chess::{Move, Notation, Position},
    prelude::*,
};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen, san::SanPlus};

/// Longer random games are mostly bare kings wandering.
const LONGEST_GAME: usize = 250;

#[derive(Default)]
struct Tally {
    positions: usize,
    moves: usize,
    castlings: usize,
    en_passants: usize,
    promotions: usize,
    endings: usize,
}

fn peer_ending(peer: &Chess) -> Option<Reason> {
    let endings = [
        (peer.is_checkmate(), Reason::Checkmate),
        (peer.is_stalemate(), Reason::Stalemate),
        (peer.is_insufficient_material(), Reason::InsufficientMaterial),
        (peer.halfmoves() >= 100, Reason::FiftyMoves),
    ];
    endings.into_iter().find_map(|(ended, reason)| ended.then_some(reason))
}

/// Checks one position, and pairs each of our moves with the peer's.
fn compare(position: &Position, peer: &Chess, tally: &mut Tally) -> Vec<(Move, shakmaty::Move)> {
    let fen = position.to_string();
    // In Chess960 we may write the rooks' files where the peer writes `KQkq`.
    let respelt = position.is_chess960().then(|| fen.parse::<Fen>().expect(&fen).to_string());
    let theirs = Fen::from_position(peer, EnPassantMode::Legal).to_string();
    assert_eq!(respelt.as_ref().unwrap_or(&fen), &theirs);
    for text in [&fen, &format!("{position:#}")] {
        assert_eq!(Position::from_fen(text).map(|p| (p, p.key())), Ok((*position, position.key())));
    }
    assert_eq!(position.in_check(), peer.is_check(), "{fen}");
    assert_eq!(position.outcome().map(|outcome| outcome.reason), peer_ending(peer), "{fen}");

    let mode = CastlingMode::from_chess960(position.is_chess960());
    let mut unmatched = position.legal_moves().to_vec();
    let mut pairs = Vec::new();
    for theirs in peer.legal_moves() {
        let uci = theirs.to_uci(mode).to_string();
        let mv = position.parse_move(&uci).expect(&fen);
        unmatched.swap_remove(unmatched.iter().position(|&ours| ours == mv).expect(&fen));
        let names =
            [Notation::Uci, Notation::San, Notation::Long].map(|n| position.move_name(mv, n));
        assert_eq!(
            names[..2],
            [uci, SanPlus::from_move(peer.clone(), theirs).to_string()],
            "{fen}"
        );
        for name in &names[1..] {
            assert_eq!(position.parse_move(name), Ok(mv), "{fen}");
        }
        tally.castlings += usize::from(mv.is_castling());
        tally.en_passants += usize::from(mv.is_en_passant());
        tally.promotions += usize::from(mv.promotion().is_some());
        pairs.push((mv, theirs));
    }
    assert_eq!(unmatched, [], "{fen}");
    tally.positions += 1;
    tally.moves += pairs.len();
    tally.endings += usize::from(position.outcome().is_some());
    pairs
}

fn play_game(
    mut position: Position,
    random: &mut fastrand::Rng,
    tally: &mut Tally,
) -> Result<(), Box<dyn Error>> {
    let mode = CastlingMode::from_chess960(position.is_chess960());
    let mut peer: Chess = position.to_string().parse::<Fen>()?.into_position(mode)?;
    for _ in 0..LONGEST_GAME {
        let pairs = compare(&position, &peer, tally);
        // Left to chance, these two would seldom be played.
        let rare = pairs.iter().find(|(mv, _)| mv.is_castling() || mv.is_en_passant());
        let choice = rare.filter(|_| random.bool()).or_else(|| random.choice(&pairs));
        let Some(&(ours, theirs)) = choice.filter(|_| position.outcome().is_none()) else { break };
        position.play(ours)?;
        peer.play_unchecked(theirs);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: usize = std::env::args().nth(1).map_or(Ok(1_000_000), |count| count.parse())?;
    let mut random = fastrand::Rng::with_seed(1);
    println!("| Agreed | Positions | Moves | Castlings | En passant | Promotions | Endings |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (name, shuffled) in [("chess", false), ("Chess960", true)] {
        let mut tally = Tally::default();
        while tally.positions < wanted.div_ceil(2) {
            let start = Position::chess960(random.u32(..960)).filter(|_| shuffled);
            play_game(start.unwrap_or_default(), &mut random, &mut tally)?;
        }
        let Tally { positions, moves, castlings, en_passants, promotions, endings } = tally;
        println!(
            "| {name} | {positions} | {moves} | {castlings} | {en_passants} | {promotions} | {endings} |"
        );
    }
    Ok(())
}
