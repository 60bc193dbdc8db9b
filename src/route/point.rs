//! A square of any board, by its coordinates.

use std::{fmt, str::FromStr};

use super::Error;
use crate::{
    board::{Board, Square},
    text::folded,
};

/// A square by its column and row. On a [`Grid`](super::Grid) both count from 0.
///
/// It is written and parsed as `x,y`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column, which grows to a piece's right.
    pub x: i64,
    /// The row, which grows in the direction that a piece calls forward.
    pub y: i64,
}

impl Point {
    /// The square in column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub(super) const fn plus(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }

    pub(super) const fn minus(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }

    pub(super) const fn times(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }

    pub(super) fn least(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    pub(super) fn greatest(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }

    /// The king's moves that this offset spans.
    pub(super) fn span(self) -> i64 {
        self.x.abs().max(self.y.abs())
    }

    pub(super) fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    pub(super) fn cross(self, other: Self) -> i128 {
        self.dot(Self::new(other.y, -other.x))
    }

    /// Orders squares by how far they lie from the straight line between two ends, and then from
    /// its middle. Every search that has a choice of shortest routes takes the least.
    #[inline]
    pub(super) fn detour(self, ends: [Self; 2]) -> (u128, i128) {
        let [a, b] = ends.map(|end| self.minus(end));
        (a.cross(b).unsigned_abs(), a.dot(b))
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

impl<B: Board> From<Square<B>> for Point {
    fn from(square: Square<B>) -> Self {
        Self::new(square.file().into(), square.rank().into())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(given: &str) -> Result<Self, Error> {
        let plain = folded(given);
        let bare = plain.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let point = bare
            .split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        point.ok_or_else(|| Error::NotASquare { text: given.into() })
    }
}
