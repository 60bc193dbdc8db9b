//! Making a move, and keeping the Zobrist key, the checks and the pins up to date.
//!
//! The mover is passed in, so that a caller that knows it gets code compiled for that side.

use super::{Board, Move, Position, Role, Square, SquareSet, attacks, castling::Wing};
use crate::board::{Board as _, Side, hash_key};

/// Zobrist keys: a row for each role of each side, then one for castling rooks and en passant
/// squares, which never share a rank.
static ZOBRIST: [[u64; 64]; 13] = {
    let mut keys = [[0; 64]; 13];
    let mut index = 0;
    while index < 13 * 64 {
        keys[index / 64][index % 64] = hash_key(index);
        index += 1;
    }
    keys
};
const TURN_KEY: u64 = hash_key(13 * 64);

#[inline(always)]
fn piece_key(side: Side, role: Role, square: Square) -> u64 {
    ZOBRIST[role as usize * 2 + side.index()][square.index()]
}

#[inline(always)]
fn right_key(square: Square) -> u64 {
    ZOBRIST[12][square.index()]
}

impl Position {
    /// A position with no rights and fresh counters, from a board with a king of each side.
    #[inline]
    pub(crate) fn unchecked(board: Board, turn: Side) -> Self {
        let mut key = if turn == Side::Black { TURN_KEY } else { 0 };
        for square in board.occupied() {
            key ^= board.piece_at(square).map_or(0, |p| piece_key(p.side, p.role, square));
        }
        let mut position = Self {
            board,
            key,
            checkers: SquareSet::EMPTY,
            king_blockers: SquareSet::EMPTY,
            castling: SquareSet::EMPTY,
            halfmove_clock: 0,
            move_number: 1,
            en_passant: None,
            turn,
            chess960: false,
        };
        position.find_checks(turn);
        position
    }

    /// The same just after the other side's only pawn has stepped two squares, if it could have and
    /// can be taken en passant.
    pub(crate) fn after_double_step(mut self) -> Option<Self> {
        let (mover, step) = (!self.turn, attacks::pawn_step(!self.turn, 0));
        let pawns =
            self.board.pieces(mover, Role::Pawn) & attacks::rank(attacks::own_rank(mover, 3));
        let passed = attacks::step_back(pawns.first()?, step);
        if [passed, attacks::step_back(passed, step)]
            .iter()
            .all(|&it| self.board.role_at(it).is_none())
        {
            self.offer_en_passant(self.turn, passed);
        }
        self.en_passant.map(|_| self)
    }

    /// What stands on a move's two squares.
    #[inline(always)]
    pub(super) fn roles_in(&self, mv: Move) -> (Role, Option<Role>) {
        (self.board.role_at(mv.from()).unwrap_or(Role::Pawn), self.board.role_at(mv.to()))
    }

    /// What a move does to the key, but for castling rights, en passant and promotion.
    #[inline(always)]
    pub(super) fn plain_change_of_key(&self, mv: Move) -> u64 {
        let (us, (role, victim)) = (self.turn, self.roles_in(mv));
        let taken = victim.map_or(0, |victim| piece_key(!us, victim, mv.to()));
        piece_key(us, role, mv.from()) ^ piece_key(us, role, mv.to()) ^ taken ^ TURN_KEY
    }

    /// Plays a legal move of `us`, the side to move.
    ///
    /// The caller looks up its [roles](Self::roles_in): an original is quicker to read than a
    /// copy that has just been written.
    #[inline(always)]
    pub(super) fn apply(&mut self, us: Side, mv: Move, (role, victim): (Role, Option<Role>)) {
        let (from, to) = (mv.from(), mv.to());
        self.begin_move(us);
        if mv.is_castling() {
            self.castle(us, from, Wing::towards(from, to));
        } else {
            if let Some(victim) = victim {
                self.lift(!us, victim, to);
                self.halfmove_clock = 0;
            }
            self.board.shift(us, role, from, to);
            self.key ^= piece_key(us, role, from) ^ piece_key(us, role, to);
        }
        if role == Role::Pawn {
            self.halfmove_clock = 0;
            let behind = attacks::step_back(to, attacks::pawn_step(us, 0));
            if mv.is_en_passant() {
                self.lift(!us, Role::Pawn, behind);
            } else if let Some(promotion) = mv.promotion() {
                self.lift(us, Role::Pawn, to);
                self.place(us, promotion, to);
            } else if from.index() ^ to.index() == 16 {
                self.offer_en_passant(!us, behind);
            }
        }
        let touched = match role {
            Role::King => attacks::rank(attacks::own_rank(us, 0)),
            _ => from.into(),
        } | to.into();
        if !(self.castling & touched).is_empty() {
            self.set_castling(self.castling - touched);
        }
        self.end_move(us);
    }

    #[inline(always)]
    pub(super) fn begin_move(&mut self, us: Side) {
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.move_number = self.move_number.saturating_add(u32::from(us == Side::Black));
        if let Some(square) = self.en_passant.take() {
            self.key ^= right_key(square);
        }
    }

    #[inline(always)]
    pub(super) fn end_move(&mut self, us: Side) {
        self.turn = !us;
        self.key ^= TURN_KEY;
        self.find_checks(!us);
    }

    #[inline(always)]
    pub(super) fn set_castling(&mut self, rooks: SquareSet) {
        for changed in self.castling ^ rooks {
            self.key ^= right_key(changed);
        }
        self.castling = rooks;
    }

    /// Notes the square that a pawn has just passed, if `taker` can legally capture there.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, taker: Side, passed: Square) {
        if !self.en_passant_takers(taker, passed).is_empty() {
            self.en_passant = Some(passed);
            self.key ^= right_key(passed);
        }
    }

    #[inline(always)]
    fn castle(&mut self, us: Side, king: Square, wing: Wing) {
        let rook = attacks::lowest(self.castling & wing.beside(king));
        let (king_to, rook_to) = wing.destinations(us);
        self.lift(us, Role::King, king);
        self.lift(us, Role::Rook, rook);
        self.place(us, Role::King, king_to);
        self.place(us, Role::Rook, rook_to);
    }

    #[inline(always)]
    fn place(&mut self, side: Side, role: Role, square: Square) {
        self.board.place(side, role, square);
        self.key ^= piece_key(side, role, square);
    }

    #[inline(always)]
    fn lift(&mut self, side: Side, role: Role, square: Square) {
        self.board.lift(side, role, square);
        self.key ^= piece_key(side, role, square);
    }

    #[inline(always)]
    fn find_checks(&mut self, us: Side) {
        let (king, occupied) = (self.king(us), self.board.occupied());
        let mut checkers = self.board.leapers_attacking(king, !us);
        let mut king_blockers = SquareSet::EMPTY;
        for slider in self.board.sliders_aimed_at(king, !us) {
            let blockers = attacks::between(king, slider) & occupied;
            if blockers.is_empty() {
                checkers |= slider.into();
            } else if !attacks::several(blockers) {
                king_blockers |= blockers;
            }
        }
        (self.checkers, self.king_blockers) = (checkers, king_blockers);
    }
}
