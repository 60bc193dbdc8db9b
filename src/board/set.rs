//! Sets of squares, one bit each.

use std::{
    fmt,
    hash::Hash,
    iter::FusedIterator,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign},
};

use super::{Board, Square};

/// The integer under a set: `u64` in chess, `u128` in xiangqi.
pub(crate) trait Bits:
    Copy
    + Eq
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Into<u128>
{
    const NONE: Self;
    fn bit(index: usize) -> Self;
    /// Hot paths call this, as `contains` copies its set, which slows the xiangqi search by 7%.
    fn has(&self, index: usize) -> bool;
    fn count(self) -> usize;
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
}

macro_rules! bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const NONE: Self = 0;
            #[inline(always)]
            fn bit(index: usize) -> Self {
                // Shifting one word and then placing it is faster than a variable 128-bit shift.
                let bit = Self::from(1u64 << (index % 64));
                if index < 64 { bit } else { bit.rotate_left(64) }
            }
            #[inline(always)]
            fn has(&self, index: usize) -> bool {
                // Loading the one word that matters is faster than loading both and choosing.
                let words: &[u64] = bytemuck::cast_slice(std::slice::from_ref(self));
                let flip = if cfg!(target_endian = "big") { words.len() - 1 } else { 0 };
                words[(index / 64) ^ flip] >> (index % 64) & 1 == 1
            }
            #[inline(always)]
            fn count(self) -> usize { self.count_ones() as usize }
            #[inline(always)]
            fn lowest(self) -> usize { self.trailing_zeros() as usize }
            #[inline(always)]
            fn without_lowest(self) -> Self { self & self.wrapping_sub(1) }
        }
    )*};
}
bits!(u64, u128);

/// A set of squares. `&`, `|`, `^` and `-` combine sets.
///
/// ```
/// use parlour::{board::Side, chess, prelude::*};
///
/// let board = *chess::Position::default().board();
/// let leaps = board.attacks("g1".parse()?) - board.by_side(Side::White);
/// assert_eq!(leaps, ["f3".parse()?, "h3".parse()?].into_iter().collect());
/// assert_eq!(leaps.iter().len(), 2);
/// # Ok::<(), parlour::board::SquareError>(())
/// ```
#[doc(alias = "bitboard")]
pub struct SquareSet<B: Board>(pub(crate) B::Bits);

plain_value!(SquareSet, |set| set.0);

impl<B: Board> SquareSet<B> {
    /// No square.
    pub const EMPTY: Self = Self(B::Bits::NONE);

    /// Whether the set has no square.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// How many squares it has.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count()
    }

    /// Whether it has this square.
    #[inline(always)]
    pub fn contains(self, square: Square<B>) -> bool {
        self.0.has(square.index())
    }

    /// The square that [`iter`](Self::iter) gives first.
    #[inline(always)]
    pub fn first(self) -> Option<Square<B>> {
        (!self.is_empty()).then(|| Square::from_index(self.0.lowest()))
    }

    /// Its squares, in no promised order.
    #[inline(always)]
    pub fn iter(self) -> Squares<B> {
        Squares(self)
    }
}

/// The squares of a [`SquareSet`].
#[derive(Debug, Clone)]
pub struct Squares<B: Board>(SquareSet<B>);

impl<B: Board> Iterator for Squares<B> {
    type Item = Square<B>;

    #[inline(always)]
    fn next(&mut self) -> Option<Square<B>> {
        let square = self.0.first()?;
        self.0.0 = self.0.0.without_lowest();
        Some(square)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<B: Board> ExactSizeIterator for Squares<B> {}

impl<B: Board> FusedIterator for Squares<B> {}

impl<B: Board> IntoIterator for SquareSet<B> {
    type Item = Square<B>;
    type IntoIter = Squares<B>;

    #[inline(always)]
    fn into_iter(self) -> Squares<B> {
        self.iter()
    }
}

impl<B: Board> From<Square<B>> for SquareSet<B> {
    #[inline(always)]
    fn from(square: Square<B>) -> Self {
        Self(B::Bits::bit(square.index()))
    }
}

impl<B: Board> FromIterator<Square<B>> for SquareSet<B> {
    fn from_iter<I: IntoIterator<Item = Square<B>>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl<B: Board> Default for SquareSet<B> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<B: Board> fmt::Debug for SquareSet<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! operator {
    ($name:ident::$method:ident, $assign_name:ident::$assign:ident) => {
        impl<B: Board> $name for SquareSet<B> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
        impl<B: Board> $assign_name for SquareSet<B> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(BitOr::bitor, BitOrAssign::bitor_assign);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl<B: Board> Sub for SquareSet<B> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl<B: Board> SubAssign for SquareSet<B> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
