//! Judging a position without looking ahead.
//!
//! The evaluation is a weighted sum of the features that `chess` and `xiangqi` count, plus a neural
//! network that has learnt where that sum goes wrong. `tools/tuner` fits both.

/// Gives each term of an evaluation its place among the weights, and lists them in `TERMS`.
///
/// A term is a table of rows and columns. A `Curve`'s neighbours in a row should be alike.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $shape:ident[$rows:expr, $columns:expr],)*) => {
        terms!(@place 0; $($name $rows * $columns,)*);
        const TERMS: &[Term] = &[$(Term {
            name: stringify!($name), start: $name, rows: $rows, columns: $columns, shape: Shape::$shape,
        }),*];
    };
    (@place $start:expr;) => {};
    (@place $start:expr; $name:ident $size:expr, $($rest:tt)*) => {
        const $name: usize = $start;
        terms!(@place $name + $size; $($rest)*);
    };
}

mod chess;
pub(super) mod linear;
pub(super) mod nnue;
mod xiangqi;

use linear::{FULL_SCALE, Features, Linear, Placement};
use nnue::{Network, Perspective, Row};

use crate::board::{Board, Piece, Role, Side, Square, SquareSet};

/// Keeps an absurd heap of material below the scores that mean a win.
const LARGEST: i32 = 10_000;

/// The part of a board's evaluation that follows from a similar board's with little work.
#[derive(Clone, Copy)]
pub(crate) struct Accumulator<B> {
    board: B,
    placement: Placement,
    /// The network's first layer, as each side sees it.
    sums: [Row; 2],
}

/// A game's weights, which all engines and threads share.
pub(crate) struct Evaluator<P> {
    pub(super) linear: Linear<P>,
    pub(super) network: Network,
    #[cfg(target_arch = "x86_64")]
    accelerated: bool,
}

impl<P: Features> Evaluator<P> {
    /// From the sum's weights and a network's file, if that is one for this game.
    pub(super) fn new(weights: &str, network: &[u8]) -> Option<Self> {
        Some(Self {
            linear: Linear::new(&linear::read_weights(P::TERMS, weights)),
            network: Network::read::<P::Board>(network)?,
            #[cfg(target_arch = "x86_64")]
            accelerated: crate::board::has_x86_extensions(),
        })
    }

    fn embedded() -> Self {
        Self::new(P::WEIGHTS, P::NETWORK).expect("the embedded network fits its game")
    }

    /// The accumulator of an empty board, from which any other can be made.
    pub(super) fn empty(&self) -> Accumulator<P::Board> {
        let (board, placement) = Default::default();
        Accumulator { board, placement, sums: [self.network.bias; 2] }
    }

    /// Centipawns for the side to move. It makes `own` from `known`: the more alike, the faster.
    #[inline]
    pub(super) fn evaluate(
        &self,
        position: &P,
        known: &Accumulator<P::Board>,
        own: &mut Accumulator<P::Board>,
    ) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if self.accelerated {
            // SAFETY: `new` found these instructions on this processor.
            return unsafe { self.evaluate_accelerated(position, known, own) };
        }
        self.evaluate_portably(position, known, own)
    }

    /// The same code, compiled to use vectors and to count and find bits in one instruction.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
    fn evaluate_accelerated(
        &self,
        position: &P,
        known: &Accumulator<P::Board>,
        own: &mut Accumulator<P::Board>,
    ) -> i32 {
        self.evaluate_portably(position, known, own)
    }

    #[inline(always)]
    fn evaluate_portably(
        &self,
        position: &P,
        known: &Accumulator<P::Board>,
        own: &mut Accumulator<P::Board>,
    ) -> i32 {
        let (old, new, mover) = (&known.board, position.board(), position.turn());
        let changed = differences(old, new);
        let views = Side::ALL.map(|side| Perspective::of(new, side));
        let (mut placement, mut sums) = (known.placement, known.sums);
        self.add(&mut placement, &mut sums, views, pieces_on(old, changed), -1);
        self.add(&mut placement, &mut sums, views, pieces_on(new, changed), 1);
        (own.board, own.placement, own.sums) = (*new, placement, sums);
        for view in views {
            // A king that crosses the middle moves every input.
            if view != Perspective::of(old, view.side) {
                own.sums[view.side.index()] = self.network.refresh(view, new);
            }
        }
        let lead = self.linear.lead(own.placement, position)
            + self.correction(&own.board, &own.sums, mover);
        let leader = if lead >= 0 { mover } else { !mover };
        (lead * position.scale(leader) / FULL_SCALE).clamp(-LARGEST, LARGEST)
    }

    /// What the network adds to the sum, for the mover.
    #[inline(always)]
    pub(super) fn correction(&self, board: &P::Board, sums: &[Row; 2], mover: Side) -> i32 {
        if has_lone_king(board) {
            return 0;
        }
        self.network.output(&sums[mover.index()], &sums[(!mover).index()])
    }

    /// Counts pieces that have come, or with a `sign` of -1 gone. One pass serves all three sums,
    /// as the end of each loop is a branch that the processor often gets wrong.
    #[inline(always)]
    fn add(
        &self,
        placement: &mut Placement,
        [white, black]: &mut [Row; 2],
        views: [Perspective; 2],
        pieces: impl Iterator<Item = (Piece<P::Board>, Square<P::Board>)>,
        sign: i16,
    ) {
        for (piece, square) in pieces {
            self.linear.add(placement, piece, square, sign);
            self.network.add(white, views[0].input(piece, square), sign);
            self.network.add(black, views[1].input(piece, square), sign);
        }
    }
}

/// The squares on which two boards differ.
#[inline(always)]
fn differences<B: Board>(old: &B, new: &B) -> SquareSet<B> {
    let mut changed = old.by_side(Side::White) ^ new.by_side(Side::White);
    for &role in B::Role::ALL {
        changed |= old.by_role(role) ^ new.by_role(role);
    }
    changed
}

#[inline(always)]
pub(super) fn pieces_on<B: Board>(
    board: &B,
    squares: SquareSet<B>,
) -> impl Iterator<Item = (Piece<B>, Square<B>)> {
    (squares & board.occupied()).iter().filter_map(|square| Some((board.piece_at(square)?, square)))
}

/// Here the sum alone leads the way to mate. Self-play ends too soon to teach it to the network.
#[inline(always)]
pub fn has_lone_king<B: Board>(board: &B) -> bool {
    board.by_side(Side::White).len() == 1 || board.by_side(Side::Black).len() == 1
}

#[cfg(test)]
mod tests {
    use super::Features;
    use crate::{chess, xiangqi};

    fn updates_agree_with_a_fresh_portable_count<P: Features>(start: P) {
        let (evaluator, mut rng) = (P::evaluator(), fastrand::Rng::with_seed(1));
        let [mut kept, mut fresh] = [evaluator.empty(); 2];
        for _ in 0..20 {
            let mut position = start;
            for _ in 0..200 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position.play_unchecked(mv);
                // The search skips plies too.
                if rng.u8(..4) > 0 {
                    let updated = evaluator.evaluate(&position, &{ kept }, &mut kept);
                    let counted =
                        evaluator.evaluate_portably(&position, &evaluator.empty(), &mut fresh);
                    assert_eq!((updated, kept.sums), (counted, fresh.sums), "{position}");
                }
            }
        }
    }

    #[test]
    fn every_path_gives_the_same_evaluation() {
        updates_agree_with_a_fresh_portable_count(xiangqi::Position::default());
        for fen in
            ["r3k2r/1p1p1p1p/8/P1P1P1P1/8/8/8/R3K2R w KQkq -", "1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb -"]
        {
            updates_agree_with_a_fresh_portable_count(fen.parse::<chess::Position>().unwrap());
        }
    }
}
