//! An efficiently updatable neural network (NNUE), in integers.
//!
//! Each side sees the board from its own edge, mirrored so that its king is on the left. A piece on
//! a square is one input, whose weights are summed in an accumulator; a move changes only a few.
//! Both accumulators pass through squared clipped units (SCReLU) to the one output.

use crate::board::{Board, Piece, Role, Side, Square};

/// The units that each side has.
pub const HIDDEN: usize = 64;
/// The value of 1 in an accumulator, where its unit is clipped.
pub const INPUT_ONE: i16 = 255;
/// The value of 1 in an output weight, which must fit a byte.
pub const OUTPUT_ONE: i32 = 256;
/// The centipawns in an output of 1.
pub const OUTPUT_SCALE: i32 = 200;
/// What a network's file starts with. Its last byte is the version.
pub const MAGIC: &[u8] = b"Parlour NNUE\x01";

/// One number for each unit, aligned for vector instructions.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(align(64))]
pub(crate) struct Row([i16; HIDDEN]);

/// How many inputs a game has.
pub const fn inputs<B: Board>() -> usize {
    2 * B::Role::ALL.len() * B::FILES as usize * B::RANKS as usize
}

/// How one side sees the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Perspective {
    /// Whose it is.
    pub side: Side,
    /// Whether left and right change places.
    pub mirrored: bool,
}

impl Perspective {
    /// That of a side on this board.
    #[inline(always)]
    pub fn of<B: Board>(board: &B, side: Side) -> Self {
        Self { side, mirrored: board.king(side).is_some_and(|king| 2 * king.file() >= B::FILES) }
    }

    /// The input for a piece on a square: by owner and role, then rank, then file.
    #[inline(always)]
    pub fn input<B: Board>(self, piece: Piece<B>, square: Square<B>) -> usize {
        let kind = usize::from(piece.side != self.side) * B::Role::ALL.len() + piece.role.index();
        let rank =
            if self.side == Side::White { square.rank() } else { B::RANKS - 1 - square.rank() };
        let file = if self.mirrored { B::FILES - 1 - square.file() } else { square.file() };
        (kind * usize::from(B::RANKS) + usize::from(rank)) * usize::from(B::FILES)
            + usize::from(file)
    }
}

pub(crate) struct Network {
    /// A row for each input.
    weights: Vec<Row>,
    pub(super) bias: Row,
    /// For the mover's units, and for the other side's.
    output: [Row; 2],
}

impl Network {
    /// Reads [`MAGIC`] and then rows of little-endian numbers: the inputs', the bias, the outputs'.
    pub(crate) fn read<B: Board>(file: &[u8]) -> Option<Self> {
        let rows = file
            .strip_prefix(MAGIC)
            .filter(|rows| rows.len() == (inputs::<B>() + 3) * size_of::<Row>())?;
        let row = |bytes: &[u8]| {
            Row(std::array::from_fn(|unit| {
                i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]])
            }))
        };
        let mut weights: Vec<_> = rows.chunks(size_of::<Row>()).map(row).collect();
        let [bias, mover, other] = weights.split_off(inputs::<B>()).try_into().ok()?;
        Some(Self { weights, bias, output: [mover, other] })
    }

    /// Turns an input on, or with a `sign` of -1 off.
    #[inline(always)]
    pub(super) fn add(&self, sums: &mut Row, input: usize, sign: i16) {
        for (sum, weight) in sums.0.iter_mut().zip(&self.weights[input].0) {
            *sum = sum.wrapping_add(weight.wrapping_mul(sign));
        }
    }

    /// A side's accumulator, made from nothing.
    #[inline(always)]
    pub(crate) fn refresh<B: Board>(&self, view: Perspective, board: &B) -> Row {
        let mut sums = self.bias;
        for (piece, square) in super::pieces_on(board, board.occupied()) {
            self.add(&mut sums, view.input(piece, square), 1);
        }
        sums
    }

    /// Centipawns for the mover.
    #[inline(always)]
    pub(super) fn output(&self, mover: &Row, other: &Row) -> i32 {
        let mut total = 0_i32;
        for (sums, weights) in [mover, other].into_iter().zip(&self.output) {
            for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
                // In this order the first product fits 16 bits, and the second is one instruction.
                let unit = sum.clamp(0, INPUT_ONE);
                total = total.wrapping_add(i32::from(unit.wrapping_mul(weight)) * i32::from(unit));
            }
        }
        total / i32::from(INPUT_ONE) * OUTPUT_SCALE / (i32::from(INPUT_ONE) * OUTPUT_ONE)
    }
}
