//! What chess and xiangqi share: sides, squares, moves, and the traits that both implement.
//!
//! A [`Board`] is any arrangement of pieces; it needs no king and no turn. A [`Position`] is a
//! board that has passed validation, with a side to move, and so has legal moves. Squares,
//! pieces and moves carry their board's type, so the two games cannot be mixed up.
//!
//! ```
//! use parlour::{board::Position, chess, xiangqi};
//!
//! fn captures(position: &impl Position) -> usize {
//!     position.legal_moves().into_iter().filter_map(|mv| position.captured(mv)).count()
//! }
//!
//! assert_eq!(captures(&chess::Position::default()), 0);
//! assert_eq!(captures(&xiangqi::Position::default()), 2);
//! ```

/// Implements the traits of a plain value, which `derive` would also demand of the board.
macro_rules! plain_value {
    ($name:ident, |$this:ident| $key:expr) => {
        impl<B: Board> Copy for $name<B> {}
        impl<B: Board> Clone for $name<B> {
            #[inline(always)]
            fn clone(&self) -> Self {
                *self
            }
        }
        impl<B: Board> Eq for $name<B> {}
        impl<B: Board> PartialEq for $name<B> {
            #[inline(always)]
            fn eq(&self, other: &Self) -> bool {
                let key = |$this: &Self| $key;
                key(self) == key(other)
            }
        }
        impl<B: Board> std::hash::Hash for $name<B> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                let $this = self;
                std::hash::Hash::hash(&$key, state);
            }
        }
    };
}

pub(crate) mod epd;
mod error;
mod game;
mod moves;
mod outcome;
mod perft;
mod piece;
pub(crate) mod placement;
mod set;
mod setup;
mod side;
mod square;
mod traits;
pub(crate) mod words;

pub use epd::Epd;
pub use error::{FenError, FenWarning, MoveError, SquareError};
pub use game::{Game, line_name};
pub use moves::{Move, MoveList, Moves};
pub use outcome::{Outcome, Reason};
pub(crate) use outcome::{result_for, winner_on_time};
pub use perft::{divide, perft};
pub use piece::{Piece, Role};
pub(crate) use set::Bits;
pub use set::{SquareSet, Squares};
pub use setup::{guess_variant, read_setup};
pub use side::{Side, Variant};
pub use square::Square;
pub use traits::{Board, Position};
pub(crate) use traits::{BoardInternals, PositionInternals, Sealed};

/// The `index`-th of a fixed run of well-mixed keys (`SplitMix64`), for Zobrist hashing.
pub(crate) const fn hash_key(index: usize) -> u64 {
    let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ (key >> 31)
}

/// Whether the processor has `popcnt`, `bmi1`, `bmi2` and `avx2`, which the fast paths enable.
#[cfg(target_arch = "x86_64")]
pub(crate) fn has_x86_extensions() -> bool {
    is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("avx2")
}
