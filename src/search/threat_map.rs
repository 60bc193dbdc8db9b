//! The squares that the other side attacks, for ordering quiet moves. A flight from an attack is
//! another kind of move than the same step in peace, so the history keeps them apart.

use crate::{
    board::{Bits as _, Board, Position, Role as _, Square, SquareSet},
    chess, xiangqi,
};

/// Attacked squares by tier: by nothing, by pawns or guards, by those or minor pieces, and by anything.
#[derive(Clone, Copy)]
pub(crate) struct ThreatMap<B: Board>([SquareSet<B>; 4]);

pub(crate) trait Threatened: Position {
    /// For each role, the tier of the pieces that are worth less.
    const CHEAPER: &[usize];

    fn threat_map(&self) -> ThreatMap<Self::Board>;
}

impl<B: Board> ThreatMap<B> {
    #[inline(always)]
    pub(super) fn by_any(&self, square: Square<B>) -> bool {
        self.0[3].0.has(square.index())
    }

    /// Whether a piece of this role could be taken there by a cheaper one.
    #[inline(always)]
    pub(super) fn by_cheaper<P: Threatened<Board = B>>(
        &self,
        role: B::Role,
        square: Square<B>,
    ) -> bool {
        self.0[P::CHEAPER[role.index()] % self.0.len()].0.has(square.index())
    }
}

#[inline(always)]
fn union<B: Board>(pieces: SquareSet<B>, of: impl Fn(Square<B>) -> SquareSet<B>) -> SquareSet<B> {
    pieces.iter().fold(SquareSet::EMPTY, |all, square| all | of(square))
}

impl Threatened for chess::Position {
    const CHEAPER: &[usize] = &[0, 1, 1, 2, 2, 0];

    #[inline]
    fn threat_map(&self) -> ThreatMap<chess::Board> {
        use chess::{Role::*, attacks};
        let (board, enemy) = (self.board(), !self.turn());
        let (occupied, pieces) = (board.occupied(), |role| board.pieces(enemy, role));
        let diagonals = |square| attacks::bishop(square, occupied);
        let by_pawn =
            attacks::advance(enemy, pieces(Pawn), -1) | attacks::advance(enemy, pieces(Pawn), 1);
        let by_minor =
            by_pawn | union(pieces(Knight), attacks::knight) | union(pieces(Bishop), diagonals);
        let by_any = by_minor
            | union(pieces(Rook) | pieces(Queen), |square| attacks::rook(square, occupied))
            | union(pieces(Queen), diagonals)
            | union(pieces(King), attacks::king);
        ThreatMap([SquareSet::EMPTY, by_pawn, by_minor, by_any])
    }
}

impl Threatened for xiangqi::Position {
    const CHEAPER: &[usize] = &[0, 0, 0, 1, 1, 2, 0];

    #[inline]
    fn threat_map(&self) -> ThreatMap<xiangqi::Board> {
        use xiangqi::{Role::*, attacks};
        let (board, enemy) = (self.board(), !self.turn());
        let (occupied, pieces) = (board.occupied(), |role| board.pieces(enemy, role));
        let by_lesser = union(pieces(Soldier), |square| attacks::soldier(enemy, square))
            | union(pieces(Advisor), attacks::advisor)
            | union(pieces(Elephant), |square| attacks::elephant(square, occupied));
        let by_minor = by_lesser
            | union(pieces(Horse), |square| attacks::horse(square, occupied))
            | union(pieces(Cannon), |square| attacks::cannon(square, occupied));
        let by_any = by_minor
            | union(pieces(Chariot), |square| attacks::chariot(square, occupied))
            | attacks::general(self.general(enemy));
        ThreatMap([SquareSet::EMPTY, by_lesser, by_minor, by_any])
    }
}
