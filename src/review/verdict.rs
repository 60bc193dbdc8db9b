//! The formulas: from a score to winning chances, and from a loss of them to a verdict.

use std::fmt;

use crate::{
    board::{Position, Variant},
    record::{Glyph, Step},
    search::Score,
};

/// The least losses, in points of winning chances, that earn each mark.
const INACCURACY: f64 = 5.0;
const MISTAKE: f64 = 10.0;
const BLUNDER: f64 = 20.0;
/// A move that keeps such chances still wins, however slowly.
const STILL_WON: f64 = 75.0;
/// The loss that halves a move's accuracy.
const HALVING_LOSS: f64 = 15.0;

/// The chances, from 0 to 100, of the side that has this score. A draw counts as half a win.
///
/// They are `100 / (1 + 10^(-centipawns / 500))`, with 460 for 500 in xiangqi, close to the
/// results of the engine's games against itself. A mate is 100 or 0.
pub fn winning_chances(score: Score, variant: Variant) -> f64 {
    chances_on_scale(score, if variant == Variant::Chess { 500.0 } else { 460.0 })
}

pub(super) fn chances_on_scale(score: Score, tenfold_odds: f64) -> f64 {
    match score {
        Score::Mate(1..) => 100.0,
        Score::Mate(_) => 0.0,
        Score::Centipawns(lead) => 100.0 / (1.0 + 10_f64.powf(-f64::from(lead) / tenfold_odds)),
    }
}

pub(super) fn loss(best: Score, played: Score, variant: Variant) -> f64 {
    (winning_chances(best, variant) - winning_chances(played, variant)).max(0.0)
}

/// Whether a move allows a short mate that could have been put off, even in a game that is lost.
pub(super) fn walks_into_mate(best: Score, played: Score) -> bool {
    matches!(played, Score::Mate(moves @ -3..0) if best > Score::Mate(moves - 2))
}

/// Whether the mover had no choice, and so earns neither a mark nor accuracy.
pub(super) fn is_forced<P: Position>(step: &Step<P>) -> bool {
    step.mv.is_none() || step.before.legal_moves().len() == 1
}

pub(super) fn accuracy(loss: f64) -> f64 {
    100.0 * (-loss / HALVING_LOSS).exp2()
}

/// How bad a move is. Worse verdicts compare as greater, and each displays as in JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It loses less than 5 points of winning chances.
    Good,
    /// It loses 5 or more, or allows a mate within three that could be put off by three more moves.
    Inaccuracy,
    /// It loses 10 or more.
    Mistake,
    /// It loses 20 or more, and leaves less than 75.
    Blunder,
}

impl Verdict {
    /// The verdict on a move that scores `played` where `best` was to be had, both for the mover.
    pub fn from_scores(best: Score, played: Score, variant: Variant) -> Self {
        match loss(best, played, variant) {
            BLUNDER.. if winning_chances(played, variant) < STILL_WON => Verdict::Blunder,
            MISTAKE.. => Verdict::Mistake,
            INACCURACY.. => Verdict::Inaccuracy,
            _ if walks_into_mate(best, played) => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }

    /// `?!`, `?` or `??`. A good move has none.
    pub fn glyph(self) -> Option<Glyph> {
        match self {
            Verdict::Good => None,
            Verdict::Inaccuracy => Some(Glyph::INACCURACY),
            Verdict::Mistake => Some(Glyph::MISTAKE),
            Verdict::Blunder => Some(Glyph::BLUNDER),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}
