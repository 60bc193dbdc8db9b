//! A valid position, and how a game ends in it.

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use super::{
    Board, Move, MoveList, Notation, Role, Square, SquareSet, attacks, castling, fen, flag, perft,
    rights::Letters, validate::Setup,
};
use crate::board::{
    self, Board as _, FenError, FenWarning, MoveError, Outcome, PositionInternals, Reason, Side,
};

/// A valid chess or Chess960 position. The default is the start, and it displays as a FEN.
///
/// Two positions are equal when their FENs are.
///
/// ```
/// use parlour::{chess::{Notation, Position}, prelude::*};
///
/// let position: Position = "r3k3/1P6/8/8/8/8/8/4K3 w q -".parse()?;
/// let mv = position.parse_move("ba8q")?;
/// assert_eq!(position.move_name(mv, Notation::San), "bxa8=Q+");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    pub(super) board: Board,
    pub(super) key: u64,
    pub(super) checkers: SquareSet,
    /// The pieces, of either side, that alone shield the mover's king from a slider.
    pub(super) king_blockers: SquareSet,
    /// The rooks that keep the right to castle.
    pub(super) castling: SquareSet,
    pub(super) halfmove_clock: u32,
    pub(super) move_number: u32,
    pub(super) en_passant: Option<Square>,
    pub(super) turn: Side,
    pub(super) chess960: bool,
}

impl Position {
    /// The Chess960 start with this number, from 0 to 959. Number 518 is the classical array.
    ///
    /// ```
    /// let start = parlour::chess::Position::chess960(0).unwrap();
    /// assert!(start.to_string().starts_with("bbqnnrkr/"));
    /// ```
    pub fn chess960(number: u32) -> Option<Self> {
        Some(Self::start(castling::back_rank(number)?).into_chess960())
    }

    /// Whether castling is written in coordinates as the king taking its own rook.
    ///
    /// A FEN turns this on by naming a rook's file, or by keeping a right that classical chess
    /// lacks; see [`read_fen`](board::Position::read_fen).
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// The same position, with castling written as the king taking its own rook.
    #[must_use]
    pub fn into_chess960(self) -> Self {
        Self { chess960: true, ..self }
    }

    /// The square on which a pawn can capture en passant, only if that capture is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The rooks, of both sides, that keep the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> SquareSet {
        self.castling
    }

    fn start(back_rank: [Role; 8]) -> Self {
        let mut board = Board::default();
        for side in Side::ALL {
            let rank = |rank| attacks::rank(attacks::own_rank(side, rank));
            for (square, role) in rank(0).iter().zip(back_rank) {
                board.place(side, role, square);
            }
            for square in rank(1) {
                board.place(side, Role::Pawn, square);
            }
        }
        let mut position = Self::unchecked(board, Side::White);
        position.set_castling(board.by_role(Role::Rook));
        position
    }

    #[inline(always)]
    pub(super) fn king(&self, side: Side) -> Square {
        attacks::lowest(self.board.pieces(side, Role::King))
    }
}

impl PositionInternals for Position {
    const DRAWING_CLOCK: u32 = 100;

    fn noisy_moves(&self, moves: &mut MoveList) {
        self.list::<true, false>(moves);
    }

    fn quiet_moves(&self, moves: &mut MoveList) {
        self.list::<false, true>(moves);
    }

    #[inline(always)]
    fn likely_key_after(&self, mv: Move) -> u64 {
        self.key ^ self.plain_change_of_key(mv)
    }

    #[inline]
    fn gives_check(&self, mv: Move) -> bool {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let roles @ (role, _) = self.roles_in(mv);
        if mv.flags() != flag::PLAIN {
            let mut next = *self;
            next.apply(us, mv, roles);
            return !next.checkers.is_empty();
        }
        let (king, occupied) = (self.king(!us), (self.board.occupied() - from.into()) | to.into());
        let mut sliders = (self.board.sliders_aimed_at(king, us) - from.into()).iter();
        attacks::piece(us, role, to, occupied).contains(king)
            || sliders.any(|slider| (attacks::between(king, slider) & occupied).is_empty())
    }

    #[inline]
    fn pass(&mut self) {
        self.begin_move(self.turn);
        self.end_move(self.turn);
    }

    fn x_fen(&self) -> String {
        self.fen(Letters::XFen)
    }

    #[inline]
    fn is_dead(&self) -> bool {
        let board = &self.board;
        if !(board.by_role(Role::Pawn) | board.straight_sliders()).is_empty() {
            return false;
        }
        let minors = board.occupied() - board.by_role(Role::King);
        let light = minors & attacks::LIGHT_SQUARES;
        let one_colour = light.is_empty() || light == minors;
        !attacks::several(minors) || one_colour && minors == board.by_role(Role::Bishop)
    }

    fn rule_on_cycle(&self, _cycle: &[Move]) -> Outcome {
        Outcome::draw(Reason::Repetition)
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        perft::count_leaves(self, depth)
    }
}

impl board::Position for Position {
    type Board = Board;
    type Notation = Notation;

    fn read_fen(text: &str, chess960: bool) -> Result<(Self, Vec<FenWarning>), FenError> {
        fen::read(text)?.validate(chess960)
    }

    fn from_board(board: Board, turn: Side) -> Result<Self, FenError> {
        Ok(Setup::new(board, turn).validate(false)?.0)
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
        !self.checkers.is_empty()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list::<true, true>(&mut moves);
        moves
    }

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        self.allows(mv)
    }

    #[inline(always)]
    fn captured(&self, mv: Move) -> Option<Role> {
        if mv.is_en_passant() {
            Some(Role::Pawn)
        } else {
            self.board.role_at(mv.to()).filter(|_| !mv.is_castling())
        }
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.allows(mv) {
            return Err(self.refuse(mv));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(self.turn, mv, self.roles_in(mv));
    }

    #[inline]
    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_plain_move(text).map_or_else(|| self.read_typed_move(text), Ok)
    }

    fn move_name(&self, mv: Move, notation: Notation) -> String {
        self.write_move(mv, notation)
    }

    fn outcome(&self) -> Option<Outcome> {
        let stuck = !self.can_move();
        if stuck && self.in_check() {
            Some(Outcome::win(!self.turn, Reason::Checkmate))
        } else if stuck {
            Some(Outcome::draw(Reason::Stalemate))
        } else if self.is_dead() {
            Some(Outcome::draw(Reason::InsufficientMaterial))
        } else {
            (self.halfmove_clock >= Self::DRAWING_CLOCK)
                .then_some(Outcome::draw(Reason::FiftyMoves))
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start(castling::CLASSICAL_RANK)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        let state = |p: &Self| (p.turn, p.castling, p.en_passant, p.halfmove_clock, p.move_number);
        state(self) == state(other) && self.board == other.board
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        board::Position::from_fen(text)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
