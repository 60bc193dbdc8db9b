//! The two traits that both games implement, and what the crate alone may ask of them.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use super::{
    FenError, FenWarning, Move, MoveError, MoveList, Outcome, Piece, Role, Side, Square, SquareSet,
    Variant, set::Bits,
};
use crate::UnknownName;

pub(crate) trait Sealed {}

/// How a game lays its squares and moves out in bits.
pub(crate) trait BoardInternals: Sized {
    type Bits: Bits;
    /// Bits in a square's index.
    const SQUARE_BITS: u32;
    /// The step in index to the next file. Either this or `RANK_STEP` is 1.
    const FILE_STEP: u8;
    const RANK_STEP: u8;
    /// The digit in the name of the first rank.
    const FIRST_RANK: u8;

    /// The index of the role that a move with these flags promotes to.
    #[inline(always)]
    fn promotion(_flags: u16) -> Option<usize> {
        None
    }

    /// The pieces of `side`, among `occupied`, that would attack `square` if only `occupied`
    /// were occupied. A general facing the other does not count.
    fn attackers_among(
        &self,
        square: Square<Self>,
        side: Side,
        occupied: SquareSet<Self>,
    ) -> SquareSet<Self>
    where
        Self: Board;
}

/// Pieces on squares, and what they attack. It needs no king and no turn.
///
/// The default board is empty, and a board displays as the first field of a FEN.
#[expect(private_bounds, reason = "sealed")]
pub trait Board:
    BoardInternals + Copy + Eq + Hash + Default + Debug + Display + Send + Sync + 'static
{
    /// The game's kinds of piece.
    type Role: Role;
    /// The game.
    const VARIANT: Variant;
    /// The board's width.
    const FILES: u8;
    /// The board's height.
    const RANKS: u8;

    /// The piece on a square.
    fn piece_at(&self, square: Square<Self>) -> Option<Piece<Self>>;
    /// Puts a piece on a square, in place of any that stood there.
    fn put(&mut self, square: Square<Self>, piece: Piece<Self>);
    /// Takes a piece off the board.
    fn remove(&mut self, square: Square<Self>) -> Option<Piece<Self>>;

    /// Where one side's pieces stand.
    fn by_side(&self, side: Side) -> SquareSet<Self>;
    /// Where both sides' pieces of one kind stand.
    fn by_role(&self, role: Self::Role) -> SquareSet<Self>;

    /// Where one side's pieces of one kind stand.
    #[inline(always)]
    fn pieces(&self, side: Side, role: Self::Role) -> SquareSet<Self> {
        self.by_side(side) & self.by_role(role)
    }

    /// Where any piece stands.
    #[inline(always)]
    fn occupied(&self) -> SquareSet<Self> {
        self.by_side(Side::White) | self.by_side(Side::Black)
    }

    /// Where a side's king or general stands, if it has one.
    #[inline(always)]
    fn king(&self, side: Side) -> Option<Square<Self>> {
        self.pieces(side, Self::Role::KING).first()
    }

    /// The squares on which the piece on `square` could capture, whoever stands there.
    ///
    /// Blockers, screens, legs and eyes count; pins do not. An empty square attacks nothing.
    fn attacks(&self, square: Square<Self>) -> SquareSet<Self>;

    /// The pieces of `side` whose [`attacks`](Self::attacks) include `square`.
    #[inline(always)]
    fn attackers(&self, square: Square<Self>, side: Side) -> SquareSet<Self> {
        self.attackers_among(square, side, self.occupied())
    }

    /// The pieces that check the king of `side`, a facing general included. Empty without a king.
    fn checkers(&self, side: Side) -> SquareSet<Self>;

    /// A piece's worth on a square, a pawn being 100 and a king 0. Only a soldier's worth varies.
    fn value(piece: Piece<Self>, square: Square<Self>) -> i32;
}

/// What the search and the record readers ask of a position.
pub(crate) trait PositionInternals: Sized {
    /// The value of `halfmove_clock` at which the game is drawn.
    const DRAWING_CLOCK: u32;

    /// Appends the legal captures and promotions.
    fn noisy_moves(&self, moves: &mut MoveList<Self::Board>)
    where
        Self: Position;

    /// Appends the other legal moves.
    fn quiet_moves(&self, moves: &mut MoveList<Self::Board>)
    where
        Self: Position;

    /// The position after a legal move.
    #[inline(always)]
    fn after(&self, mv: Move<Self::Board>) -> Self
    where
        Self: Position,
    {
        let mut next = *self;
        next.play_unchecked(mv);
        next
    }

    /// The key after a legal move, unless it does more than move one piece and take what is there.
    fn likely_key_after(&self, mv: Move<Self::Board>) -> u64
    where
        Self: Position;

    /// Whether a legal move gives check, which is cheaper to tell than to play it.
    fn gives_check(&self, mv: Move<Self::Board>) -> bool
    where
        Self: Position;

    /// Gives the turn away, as a null move. The mover must not be in check.
    fn pass(&mut self);

    /// Its FEN for a record that says elsewhere if it is Chess960, so that `KQkq` cannot look stale.
    fn x_fen(&self) -> String
    where
        Self: Position,
    {
        self.to_string()
    }

    /// Whether neither side has the pieces to win.
    fn is_dead(&self) -> bool;

    /// The ruling on repeating `cycle`: legal moves that lead from this position back to it.
    fn rule_on_cycle(&self, cycle: &[Move<Self::Board>]) -> Outcome
    where
        Self: Position;

    /// The number of move sequences of this length, on this thread.
    fn count_leaves(&self, depth: u32) -> u64;
}

/// A valid board with a side to move. It displays as a FEN, and the default is the start.
#[expect(private_bounds, reason = "sealed")]
pub trait Position:
    PositionInternals
    + Copy
    + Eq
    + Hash
    + Default
    + Debug
    + Display
    + FromStr<Err = FenError>
    + Send
    + Sync
    + 'static
{
    /// The game's board.
    type Board: Board;
    /// The ways to write the game's moves. The default is SAN in chess and WXF in xiangqi.
    type Notation: Copy
        + Eq
        + Hash
        + Default
        + Debug
        + Display
        + FromStr<Err = UnknownName>
        + Send
        + Sync;

    /// Reads a FEN in any dialect, or an EPD line, whose operations are passed over.
    ///
    /// # Errors
    /// As [`read_fen`](Self::read_fen), which also says what stale fields it dropped.
    fn from_fen(text: &str) -> Result<Self, FenError> {
        Ok(Self::read_fen(text, false)?.0)
    }

    /// Reads a FEN or an EPD line, and says which stale fields it dropped.
    ///
    /// A castling right whose king or rook is off its classical square is stale, unless `chess960`
    /// is set, a right names a file, or the first ranks still show a shuffled start. Xiangqi
    /// ignores `chess960`.
    ///
    /// ```
    /// use parlour::{chess::Position, prelude::*};
    ///
    /// let fen = "r3k2r/8/8/8/8/8/8/R2K3R w KQkq - 0 1";
    /// let (classical, warnings) = Position::read_fen(fen, false)?;
    /// assert_eq!((classical.castling_rooks().len(), warnings.len()), (2, 1));
    /// assert_eq!(Position::read_fen(fen, true)?.0.castling_rooks().len(), 4);
    /// # Ok::<(), parlour::board::FenError>(())
    /// ```
    ///
    /// # Errors
    /// The text cannot be read, or no game could reach the position.
    fn read_fen(text: &str, chess960: bool) -> Result<(Self, Vec<FenWarning>), FenError>;

    /// Validates a board. No castling or en passant is allowed in the result.
    ///
    /// # Errors
    /// No game could reach the board with that side to move.
    fn from_board(board: Self::Board, turn: Side) -> Result<Self, FenError>;

    /// The pieces.
    fn board(&self) -> &Self::Board;
    /// The side to move.
    fn turn(&self) -> Side;
    /// Plies since the last capture or, in chess, the last pawn's move.
    fn halfmove_clock(&self) -> u32;
    /// The number of the move to be played, from 1.
    fn move_number(&self) -> u32;
    /// A Zobrist hash, equal where positions repeat. Its values may change between releases.
    #[doc(alias = "Zobrist", alias = "hash")]
    fn key(&self) -> u64;
    /// Whether the side to move is in check.
    fn in_check(&self) -> bool;

    /// Every legal move, in no promised order.
    fn legal_moves(&self) -> MoveList<Self::Board>;
    /// Whether a move, from whatever position it came, is legal here.
    fn is_legal(&self, mv: Move<Self::Board>) -> bool;
    /// What a legal move would capture.
    fn captured(&self, mv: Move<Self::Board>) -> Option<<Self::Board as Board>::Role>;

    /// Plays a move, or says why it is illegal and changes nothing.
    ///
    /// # Errors
    /// The move is illegal here.
    #[doc(alias = "make_move")]
    fn play(&mut self, mv: Move<Self::Board>) -> Result<(), MoveError>;
    /// Plays a move known to be legal. Any other leaves a meaningless position, and may panic.
    fn play_unchecked(&mut self, mv: Move<Self::Board>);

    /// The legal move that `text` names, in any of the game's notations, as people type them.
    ///
    /// # Errors
    /// The text is no move, or its move is illegal or ambiguous here.
    fn parse_move(&self, text: &str) -> Result<Move<Self::Board>, MoveError>;
    /// A legal move, written canonically.
    fn move_name(&self, mv: Move<Self::Board>, notation: Self::Notation) -> String;

    /// How the game has ended here, by every rule but repetition, which needs its history.
    fn outcome(&self) -> Option<Outcome>;
}
