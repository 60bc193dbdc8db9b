//! How a game ends.

use std::fmt;

use super::{Board, Position, Side};

/// The end of a game by its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won, or `None` for a draw.
    pub winner: Option<Side>,
    /// The rule that ended it.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) const fn win(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    pub(crate) const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

/// A rule that ends a game. It displays as in JSON: `checkmate`, `perpetual check` and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// In check, with no legal move.
    Checkmate,
    /// Not in check, with no legal move: a draw in chess, a loss in xiangqi.
    Stalemate,
    /// Neither side has the pieces to win.
    InsufficientMaterial,
    /// Chess: fifty moves each without a capture or a pawn's move.
    FiftyMoves,
    /// Xiangqi: sixty moves each without a capture.
    SixtyMoves,
    /// The same position for the third time, with neither side more at fault.
    Repetition,
    /// Xiangqi: the loser repeated the position by checking at every move.
    PerpetualCheck,
    /// Xiangqi: the loser repeated the position by chasing one piece at every move.
    PerpetualChase,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Reason::Checkmate => "checkmate",
            Reason::Stalemate => "stalemate",
            Reason::InsufficientMaterial => "insufficient material",
            Reason::FiftyMoves => "fifty moves",
            Reason::SixtyMoves => "sixty moves",
            Reason::Repetition => "repetition",
            Reason::PerpetualCheck => "perpetual check",
            Reason::PerpetualChase => "perpetual chase",
        })
    }
}

/// The result as PGN writes it, for a game that this side won or that was drawn.
pub(crate) const fn result_for(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::White) => "1-0",
        Some(Side::Black) => "0-1",
        None => "1/2-1/2",
    }
}

/// Who wins when a side's flag falls: the other, if it has the pieces to mate a bare king.
pub(crate) fn winner_on_time<P: Position>(position: &P, late: Side) -> Option<Side> {
    let mut board = *position.board();
    let king = board.king(late);
    board.by_side(late).iter().filter(|&it| Some(it) != king).for_each(|it| _ = board.remove(it));
    let is_dead = |turn| P::from_board(board, turn).is_ok_and(|bare| bare.is_dead());
    (!Side::ALL.into_iter().any(is_dead)).then_some(!late)
}
