//! How a piece moves.

use std::{fmt, str::FromStr};

use arrayvec::ArrayVec;

use super::{Point, betza};
use crate::{
    UnknownName,
    i18n::{Message, Say},
    msg,
    text::{folded, quote},
};

/// The range of a rider that only an obstacle or the edge stops.
pub(super) const UNLIMITED: u32 = u32::MAX;

/// A leap in one direction, which a rider may repeat within a move.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Step {
    pub leap: Point,
    /// The squares that must be free, as offsets from where the leap begins.
    pub legs: ArrayVec<Point, 2>,
    /// The most leaps in one move.
    pub range: u32,
}

impl Step {
    /// The squares that one move can end on, nearest first.
    pub fn ray(&self, from: Point, is_free: impl Fn(Point) -> bool) -> impl Iterator<Item = Point> {
        let mut at = from;
        (0..self.range).map_while(move |_| {
            let passes = self.legs.iter().all(|&leg| is_free(at.plus(leg)));
            at = at.plus(self.leap);
            (passes && is_free(at)).then_some(at)
        })
    }
}

/// A rule that binds a piece on its own game's board, and nowhere else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Restriction {
    Pawn,
    Soldier,
    River,
    Palace,
}

const NAMED: [(&str, &str, Option<Restriction>); 33] = [
    ("king", "K", None),
    ("queen", "Q", None),
    ("rook", "R", None),
    ("bishop", "B", None),
    ("knight", "N", None),
    ("pawn", "fW", Some(Restriction::Pawn)),
    ("general", "W", Some(Restriction::Palace)),
    ("advisor", "F", Some(Restriction::Palace)),
    ("elephant", "nA", Some(Restriction::River)),
    ("horse", "nN", None),
    ("chariot", "R", None),
    ("cannon", "R", None),
    ("soldier", "fsW", Some(Restriction::Soldier)),
    ("wazir", "W", None),
    ("ferz", "F", None),
    ("dabbaba", "D", None),
    ("alfil", "A", None),
    ("threeleaper", "H", None),
    ("camel", "C", None),
    ("zebra", "Z", None),
    ("tripper", "G", None),
    ("giraffe", "1,4", None),
    ("antelope", "3,4", None),
    ("flamingo", "1,6", None),
    ("nightrider", "NN", None),
    ("archbishop", "BN", None),
    ("chancellor", "RN", None),
    ("amazon", "QN", None),
    ("centaur", "KN", None),
    ("gnu", "NC", None),
    ("bison", "CZ", None),
    ("champion", "WAD", None),
    ("wizard", "FC", None),
];

const ALIASES: [(&str, &str); 9] = [
    ("mao", "horse"),
    ("adviser", "advisor"),
    ("guard", "advisor"),
    ("minister", "elephant"),
    ("fers", "ferz"),
    ("dabbabah", "dabbaba"),
    ("princess", "archbishop"),
    ("empress", "chancellor"),
    ("wildebeest", "gnu"),
];

/// Why a text describes no piece.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum GaitError {
    /// A word that names no piece.
    Unknown(UnknownName),
    /// A leap or Betza notation that is malformed, or asks for what is not supported.
    #[non_exhaustive]
    Unusable {
        /// The piece as given.
        text: String,
        /// What is wrong, and what would work.
        why: String,
        #[doc(hidden)]
        reason: Message,
    },
}

impl GaitError {
    fn unusable(text: &str, reason: Message) -> Self {
        Self::Unusable { text: text.into(), why: reason.to_string(), reason }
    }
}

impl Say for GaitError {
    fn message(&self) -> Message {
        match self {
            Self::Unknown(why) => msg!("route-unknown-piece", why),
            Self::Unusable { text, reason, .. } => {
                msg!("route-unusable-piece", text = quote(text), reason)
            }
        }
    }
}

/// The quiet moves of a piece, parsed from a name, a leap `M,N` or Betza notation.
///
/// Forward is towards greater `y`.
///
/// ```
/// use parlour::route::Gait;
///
/// assert_eq!("nN".parse::<Gait>()?, Gait::horse());
/// assert_eq!("camel".parse::<Gait>()?, Gait::leaper(1, 3)?);
/// # Ok::<(), parlour::route::GaitError>(())
/// ```
#[derive(Debug, Clone)]
#[doc(alias = "piece", alias = "leaper", alias = "rider", alias = "Betza")]
pub struct Gait {
    name: String,
    /// Sorted, and without repeats.
    pub(super) steps: Vec<Step>,
    pub(super) restriction: Option<Restriction>,
}

impl Gait {
    /// The most squares that a leap may span in either direction.
    pub const MAX_LEAP: u32 = 1_000_000;

    fn new(name: String, mut steps: Vec<Step>, restriction: Option<Restriction>) -> Self {
        steps.sort();
        steps.dedup_by(|longer, kept| {
            let same = longer.leap == kept.leap && longer.legs == kept.legs;
            if same {
                kept.range = longer.range;
            }
            same
        });
        Self { name, steps, restriction }
    }

    /// The xiangqi horse: a knight that an obstacle on its first, orthogonal step blocks.
    pub fn horse() -> Self {
        Self::new("horse".into(), betza::atom(2, 1, true, 1).collect(), None)
    }

    /// The chess knight.
    pub fn knight() -> Self {
        Self::new("knight".into(), betza::atom(2, 1, false, 1).collect(), None)
    }

    /// The piece that leaps `m` squares one way and `n` at right angles, in every direction.
    ///
    /// # Errors
    /// Both are 0, or one is past [`MAX_LEAP`](Self::MAX_LEAP).
    pub fn leaper(m: u32, n: u32) -> Result<Self, GaitError> {
        let name = format!("{m},{n}");
        if !(1..=Self::MAX_LEAP).contains(&m.max(n)) {
            return Err(bad_leap(&name));
        }
        let steps = betza::atom(m.max(n).into(), m.min(n).into(), false, 1);
        Ok(Self::new(name, steps.collect(), None))
    }

    /// The names that parse as pieces.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|&(name, ..)| name)
    }

    /// Whether some move repeats its leap, as a rook's does.
    pub fn rides(&self) -> bool {
        self.steps.iter().any(|step| step.range > 1)
    }

    /// The same piece facing the other way, as Black's do.
    #[must_use]
    pub fn turned(&self) -> Self {
        self.mapped(|offset| offset.times(-1))
    }

    /// The same piece on a board whose rows count downwards, as a map's do.
    #[must_use]
    pub fn flipped(&self) -> Self {
        self.mapped(|offset| Point::new(offset.x, -offset.y))
    }

    /// Each first leap from `from` that fails at a leg: that leg, then where it would have landed.
    pub fn blocked_legs(
        &self,
        from: Point,
        is_blocked: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = (Point, Point)> {
        let at = move |offset: &Point| {
            Point::new(from.x.saturating_add(offset.x), from.y.saturating_add(offset.y))
        };
        self.steps.iter().filter_map(move |step| {
            Some((step.legs.iter().map(at).find(|&leg| is_blocked(leg))?, at(&step.leap)))
        })
    }

    fn mapped(&self, map: impl Fn(Point) -> Point) -> Self {
        let steps = self.steps.iter().map(|step| Step {
            leap: map(step.leap),
            legs: step.legs.iter().copied().map(&map).collect(),
            range: step.range,
        });
        Self::new(self.name.clone(), steps.collect(), self.restriction)
    }

    /// The piece whose moves undo this one's. A horse's leg is then a diagonal neighbour.
    pub(super) fn reversed(&self) -> Self {
        let steps = self.steps.iter().map(|step| Step {
            leap: step.leap.times(-1),
            legs: step.legs.iter().rev().map(|leg| leg.minus(step.leap)).collect(),
            range: step.range,
        });
        Self::new(String::new(), steps.collect(), None)
    }

    /// Whether the moves are the eight of a knight, and each step passes `test`.
    pub(super) fn is_knightly(&self, test: impl Fn(&Step) -> bool) -> bool {
        let fits = |step: &Step| step.range == 1 && step.leap.dot(step.leap) == 5 && test(step);
        self.steps.len() == 8
            && self.steps.iter().all(fits)
            && self.steps.windows(2).all(|pair| pair[0].leap != pair[1].leap)
    }

    pub(super) fn is_horse(&self) -> bool {
        self.is_knightly(|step| step.legs[..] == [Point::new(step.leap.x / 2, step.leap.y / 2)])
    }

    /// The longer side of the leap and then the shorter, if the piece is the leaper `M,N`.
    pub(super) fn plain_leap(&self) -> Option<[i64; 2]> {
        let sides = |leap: Point| [leap.span(), leap.x.abs().min(leap.y.abs())];
        let [long, short] = sides(self.steps.first()?.leap);
        let fits = |step: &Step| {
            step.range == 1 && step.legs.is_empty() && sides(step.leap) == [long, short]
        };
        let directions = if short == 0 || short == long { 4 } else { 8 };
        (self.steps.len() == directions && self.steps.iter().all(fits)).then_some([long, short])
    }

    /// The span of the longest single leap.
    pub(super) fn longest_leap(&self) -> i64 {
        self.steps.iter().map(|step| step.leap.span()).max().unwrap_or(1)
    }

    /// The span of the longest move, unless the piece rides without limit.
    pub(super) fn longest_move(&self) -> Option<i64> {
        self.steps.iter().try_fold(1, |longest, step| {
            (step.range != UNLIMITED).then(|| longest.max(step.leap.span() * i64::from(step.range)))
        })
    }
}

fn bad_leap(text: &str) -> GaitError {
    GaitError::unusable(text, msg!("route-bad-leap", most = Gait::MAX_LEAP))
}

impl FromStr for Gait {
    type Err = GaitError;

    fn from_str(given: &str) -> Result<Self, GaitError> {
        let plain = folded(given);
        let text = plain.trim();
        let lower = text.to_lowercase();
        let word = ALIASES.iter().find(|alias| alias.0 == lower).map_or(&*lower, |alias| alias.1);
        if let Some(&(name, notation, restriction)) = NAMED.iter().find(|named| named.0 == word) {
            return Ok(Self { name: name.into(), restriction, ..notation.parse()? });
        }
        if text.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '(') {
            let leap = text.parse::<Point>().ok().and_then(|leap| {
                Self::leaper(leap.x.try_into().ok()?, leap.y.try_into().ok()?).ok()
            });
            return leap.ok_or_else(|| bad_leap(given));
        }
        let is_word = !text.chars().skip(1).any(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
        match betza::parse(text) {
            Ok(steps) => Ok(Self::new(text.into(), steps, None)),
            Err(_) if is_word && !(text.len() == 1 && text != lower) => {
                let names: Vec<_> = Self::names().collect();
                Err(GaitError::Unknown(UnknownName::new(msg!("route-kind-piece"), given, &names)))
            }
            Err(why) => Err(GaitError::unusable(given, why)),
        }
    }
}

/// Gaits are equal when they move alike, whatever they are called.
impl PartialEq for Gait {
    fn eq(&self, other: &Self) -> bool {
        self.steps == other.steps && self.restriction == other.restriction
    }
}

impl Eq for Gait {}

impl fmt::Display for Gait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
