//! A tapered linear evaluation: each feature has a middlegame and an endgame weight, and the
//! material on the board says how to mix the two sums.

use std::marker::PhantomData;

use super::Evaluator;
use crate::board::{Board, Piece, Position, Role, Side, Square};

/// Room for any game's weights. A power of two, so that a mask replaces each bounds check.
const CAPACITY: usize = 2048;
/// The [`Features::scale`] of a position that is as winnable as it looks.
pub(crate) const FULL_SCALE: i32 = 64;

/// How the weights of a term relate, which the tuner uses where games are few.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Unrelated weights.
    Table,
    /// Weights that should change smoothly along a row.
    Curve,
    /// Small corrections to what other terms say.
    Detail,
}

/// A named block of weights.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "unstable-tuning"), expect(dead_code, reason = "the tuner reads them"))]
pub struct Term {
    /// Its name in a file of weights.
    pub name: &'static str,
    /// The index of its first weight.
    pub start: usize,
    /// Its rows.
    pub rows: usize,
    /// The weights in each row.
    pub columns: usize,
    /// How they relate.
    pub shape: Shape,
}

/// Receives the features of a position: to sum their weights, or to list them for the tuner.
pub(crate) trait Tally {
    fn add(&mut self, side: Side, feature: usize, count: usize);
}

/// What a game's evaluation counts.
pub(crate) trait Features: Position {
    const TERMS: &'static [Term];
    /// The fitted weights: each term's name, then its middlegame and endgame weights in pairs.
    const WEIGHTS: &'static str;
    /// The file of the network that corrects them.
    const NETWORK: &'static [u8];
    /// How much of the middlegame each role stands for, and the total at the start.
    const PHASES: &'static [i32];
    const FULL_PHASE: i32;

    /// The embedded weights, read when first needed.
    fn evaluator() -> &'static Evaluator<Self>;
    /// The features of a piece that depend on its square alone.
    fn placement(piece: Piece<Self::Board>, square: Square<Self::Board>, tally: &mut impl Tally);
    /// All the other features.
    fn activity(&self, tally: &mut impl Tally);
    /// How much of its lead `leader` can hope to turn into a win, out of [`FULL_SCALE`].
    fn scale(&self, leader: Side) -> i32;
}

/// Sums weights for White. Both halves ride in one integer, the endgame's in the upper 32 bits.
struct Sum<'a> {
    weights: &'a [i64; CAPACITY],
    total: i64,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, side: Side, feature: usize, count: usize) {
        let worth = self.weights[feature % CAPACITY] * count as i64;
        self.total += if side == Side::White { worth } else { -worth };
    }
}

/// The middlegame and endgame weights in a text such as [`Features::WEIGHTS`].
///
/// A term that it leaves out, in whole or in part, weighs nothing.
pub(crate) fn read_weights(terms: &[Term], text: &str) -> Vec<[i32; 2]> {
    let mut weights = vec![[0; 2]; terms.iter().map(|term| term.rows * term.columns).sum()];
    let mut next = 0;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    for word in lines.flat_map(|line| line.split([' ', ','])).filter(|word| !word.is_empty()) {
        if let Ok(weight) = word.parse() {
            weights.as_flattened_mut()[next] = weight;
            next += 1;
        } else {
            let term = terms.iter().find(|term| term.name == word);
            next = 2 * term.expect("the weights name only known terms").start;
        }
    }
    weights
}

/// The part of the sum that each piece adds by itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placement {
    total: i64,
    phase: i32,
}

pub(crate) struct Linear<P> {
    weights: Box<[i64; CAPACITY]>,
    /// The summed placement features, by side, role and square.
    placements: Box<[[[i64; 128]; 8]; 2]>,
    game: PhantomData<P>,
}

impl<P: Features> Linear<P> {
    pub(crate) fn new(pairs: &[[i32; 2]]) -> Self {
        let mut weights = Box::new([0; CAPACITY]);
        for (index, &[middle, end]) in pairs.iter().enumerate() {
            weights[index] = i64::from(middle) + (i64::from(end) << 32);
        }
        let mut placements = Box::new([[[0; 128]; 8]; 2]);
        for side in Side::ALL {
            for &role in <P::Board as Board>::Role::ALL {
                for square in Square::all() {
                    let mut sum = Sum { weights: &weights, total: 0 };
                    P::placement(Piece { side, role }, square, &mut sum);
                    placements[side.index()][role.index()][square.index()] = sum.total;
                }
            }
        }
        Self { weights, placements, game: PhantomData }
    }

    /// Counts a piece that has come, or with a `sign` of -1 one that has gone.
    #[inline(always)]
    pub(crate) fn add(
        &self,
        placement: &mut Placement,
        Piece { side, role }: Piece<P::Board>,
        square: Square<P::Board>,
        sign: i16,
    ) {
        let worth = self.placements[side.index()][role.index()][square.index()];
        placement.total += i64::from(sign) * worth;
        placement.phase += i32::from(sign) * P::PHASES[role.index()];
    }

    /// Centipawns for the side to move, however hard they may be to turn into a win.
    #[inline(always)]
    pub(crate) fn lead(&self, placement: Placement, position: &P) -> i32 {
        let mut sum = Sum { weights: &self.weights, total: placement.total };
        position.activity(&mut sum);
        let middle = sum.total as i32;
        let end = ((sum.total - i64::from(middle)) >> 32) as i32;
        let phase = placement.phase.min(P::FULL_PHASE);
        let lead = (middle * phase + end * (P::FULL_PHASE - phase)) / P::FULL_PHASE;
        if position.turn() == Side::White { lead } else { -lead }
    }
}
