//! Squares as people name them.

use crate::{
    route::{Error, Point},
    text::folded,
};

/// How people number a board's squares, which the library counts from `0,0`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// The first square is `1,1` or `a1`, as in chess and the horse problem.
    FromOne,
    /// The first square is `1,1` or `a0`.
    Xiangqi,
    /// As the library's own, without names: for maps and the infinite board.
    FromZero,
}

impl Numbering {
    fn first(self) -> i64 {
        i64::from(self != Self::FromZero)
    }

    fn first_rank(self) -> i64 {
        i64::from(self == Self::FromOne)
    }

    pub(super) fn numbered(self, shown: Point) -> Point {
        Point::new(shown.x.saturating_sub(self.first()), shown.y.saturating_sub(self.first()))
    }

    pub(super) fn named(self, name: &str) -> Option<Point> {
        let file = name.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        let rank: u32 = name[1..].parse().ok().filter(|_| self != Self::FromZero)?;
        Some(Point::new((file - b'a').into(), i64::from(rank) - self.first_rank()))
    }

    /// The square that a name or `x,y` stands for, on the board or not.
    pub fn parse(self, text: &str) -> Result<Point, Error> {
        match self.named(folded(text).trim()) {
            Some(point) => Ok(point),
            None => Ok(self.numbered(text.parse()?)),
        }
    }

    /// The `x,y` that people use for a square.
    pub fn coordinates(self, point: Point) -> Point {
        Point::new(point.x.saturating_add(self.first()), point.y.saturating_add(self.first()))
    }

    /// A square's name, if it has one.
    pub fn name(self, point: Point) -> Option<String> {
        let has_name = self != Self::FromZero && (0..26).contains(&point.x) && point.y >= 0;
        let rank = point.y.saturating_add(self.first_rank());
        has_name.then(|| format!("{}{rank}", char::from(b'a' + point.x as u8)))
    }
}
