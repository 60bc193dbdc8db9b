//! A valid board with a side to move.

use std::{fmt, str::FromStr};

use super::{
    Board, Move, MoveList, Notation, Piece, Role, Square, SquareSet, attacks, fen, illegal,
    movegen, notation, repetition, safety::Enemies, validate,
};
use crate::board::{
    self, Board as _, FenError, FenWarning, MoveError, Outcome, Position as _, PositionInternals,
    Reason, Side, hash_key,
};

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/// A xiangqi position that has passed validation. It displays as a FEN; the default is the start.
///
/// ```
/// use parlour::{board::{Reason, Side}, prelude::*, xiangqi::Position};
///
/// // Having no move loses, even out of check.
/// let position: Position = "3k5/4P4/9/9/9/9/9/9/9/5K3 b".parse()?;
/// let outcome = position.outcome().unwrap();
/// assert_eq!((outcome.winner, outcome.reason), (Some(Side::RED), Reason::Stalemate));
/// # Ok::<(), parlour::board::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    key: u64,
    halfmove_clock: u32,
    move_number: u32,
    generals: [Square; 2],
    turn: Side,
    in_check: bool,
}

const SQUARES: usize = 128;
const PIECES: usize = 14;
const BLACK_TO_MOVE: u64 = hash_key(PIECES * SQUARES);
/// A Zobrist key for each piece on each point.
static ZOBRIST: [u64; PIECES * SQUARES] = {
    let mut keys = [0; PIECES * SQUARES];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = hash_key(index);
        index += 1;
    }
    keys
};

#[inline(always)]
fn piece_key(piece: Piece, square: Square) -> u64 {
    ZOBRIST[(piece.role as usize * 2 + piece.side.index()) * SQUARES + square.index()]
}

impl Position {
    #[inline]
    fn unchecked(board: Board, turn: Side, generals: [Square; 2]) -> Self {
        let mut key = if turn == Side::Black { BLACK_TO_MOVE } else { 0 };
        for square in board.occupied() {
            key ^= board.piece_at(square).map_or(0, |piece| piece_key(piece, square));
        }
        let in_check = Enemies::of(&board, turn).attack(generals[turn.index()], board.occupied());
        Self { board, key, halfmove_clock: 0, move_number: 1, generals, turn, in_check }
    }

    /// The position of pieces that stand where they may, unless the waiting side is in check.
    #[inline]
    pub(crate) fn arranged(board: Board, turn: Side) -> Option<Self> {
        let generals = [board.king(Side::RED)?, board.king(Side::Black)?];
        let exposed =
            Enemies::of(&board, !turn).attack(generals[(!turn).index()], board.occupied());
        (!exposed).then(|| Self::unchecked(board, turn, generals))
    }

    /// Where a side's general stands.
    #[inline(always)]
    pub(crate) fn general(&self, side: Side) -> Square {
        self.generals[side.index()]
    }

    /// The squares that the mover's own pieces leave free.
    #[inline(always)]
    pub(super) fn destinations(&self) -> SquareSet {
        attacks::EVERYWHERE - self.board.by_side(self.turn)
    }
}

impl board::Position for Position {
    type Board = Board;
    type Notation = Notation;

    fn read_fen(text: &str, _chess960: bool) -> Result<(Self, Vec<FenWarning>), FenError> {
        let fen::Fields { board, turn, halfmove_clock, move_number } = fen::read(text)?;
        Ok((Self { halfmove_clock, move_number, ..Self::from_board(board, turn)? }, Vec::new()))
    }

    fn from_board(board: Board, turn: Side) -> Result<Self, FenError> {
        Ok(Self::unchecked(board, turn, validate::generals(&board, turn)?))
    }

    #[inline(always)]
    fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    #[inline(always)]
    fn move_number(&self) -> u32 {
        self.move_number
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    fn in_check(&self) -> bool {
        self.in_check
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        movegen::list(self, self.destinations(), &mut moves);
        moves
    }

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        let (board, from, to) = (&self.board, mv.from(), mv.to());
        let movable = |piece: Piece| piece.side == self.turn && board.reaches(piece, from, to);
        let general = self.general(self.turn);
        mv.flags() == 0
            && board.piece_at(from).is_some_and(movable)
            && Enemies::of(board, self.turn).allow(from, to, general, board.occupied())
    }

    #[inline(always)]
    fn captured(&self, mv: Move) -> Option<Role> {
        self.board.role_at(mv.to())
    }

    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.is_legal(mv) {
            let why = illegal::reason(self, mv.from(), mv.to());
            return Err(MoveError::illegal(mv.to_string(), why));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        let (side, from, to) = (self.turn, mv.from(), mv.to());
        let role = self.board.role_at(from).expect("a legal move starts at a piece");
        let piece = Piece { side, role };

        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        if let Some(role) = self.board.role_at(to) {
            self.key ^= piece_key(Piece { side: !side, role }, to);
            self.halfmove_clock = 0;
        }
        self.key ^= piece_key(piece, from) ^ piece_key(piece, to) ^ BLACK_TO_MOVE;
        self.board = self.board.after(side, from, to);
        if role == Role::General {
            self.generals[side.index()] = to;
        }

        self.move_number = self.move_number.saturating_add(u32::from(side == Side::Black));
        self.turn = !side;
        self.in_check =
            Enemies::of(&self.board, !side).attack(self.general(!side), self.board.occupied());
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::read(self, text)
    }

    fn move_name(&self, mv: Move, notation: Notation) -> String {
        notation::write(&self.board, mv, notation)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.count_leaves(1) == 0 {
            let reason = if self.in_check { Reason::Checkmate } else { Reason::Stalemate };
            Some(Outcome::win(!self.turn, reason))
        } else if self.is_dead() {
            Some(Outcome::draw(Reason::InsufficientMaterial))
        } else {
            (self.halfmove_clock >= Self::DRAWING_CLOCK).then(|| Outcome::draw(Reason::SixtyMoves))
        }
    }
}

impl PositionInternals for Position {
    const DRAWING_CLOCK: u32 = 120;

    #[inline]
    fn noisy_moves(&self, moves: &mut MoveList) {
        movegen::list(self, self.board.by_side(!self.turn), moves);
    }

    #[inline]
    fn quiet_moves(&self, moves: &mut MoveList) {
        movegen::list(self, attacks::EVERYWHERE - self.board.occupied(), moves);
    }

    #[inline(always)]
    fn likely_key_after(&self, mv: Move) -> u64 {
        let key = |side, at, to| {
            self.board.role_at(at).map_or(0, |role| piece_key(Piece { side, role }, to))
        };
        let (side, from, to) = (self.turn, mv.from(), mv.to());
        self.key ^ key(side, from, from) ^ key(side, from, to) ^ key(!side, to, to) ^ BLACK_TO_MOVE
    }

    #[inline]
    fn gives_check(&self, mv: Move) -> bool {
        let (general, touched) =
            (self.general(!self.turn), attacks::only(mv.from()) | attacks::only(mv.to()));
        !(attacks::surroundings(general) & touched).is_empty() && {
            let board = self.board.after(self.turn, mv.from(), mv.to());
            Enemies::of(&board, !self.turn).attack(general, board.occupied())
        }
    }

    #[inline]
    fn pass(&mut self) {
        debug_assert!(!self.in_check);
        self.move_number = self.move_number.saturating_add(u32::from(self.turn == Side::Black));
        self.turn = !self.turn;
        self.key ^= BLACK_TO_MOVE;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
    }

    /// Nothing is left that could cross the river.
    #[inline]
    fn is_dead(&self) -> bool {
        let all = |role| self.board.by_role(role);
        (all(Role::Soldier) | all(Role::Horse) | all(Role::Cannon) | all(Role::Chariot)).is_empty()
    }

    fn rule_on_cycle(&self, cycle: &[Move]) -> Outcome {
        repetition::rule(self, cycle)
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        movegen::count_leaves(self, depth)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::from_fen(START).expect("the start is valid")
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::from_fen(text)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
