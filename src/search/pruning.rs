//! The guesses that make the search selective: what to skip, look at less, or look at more.
//!
//! Each can be wrong in a given position, and pays on average by the depth that it buys.

use super::{
    Searchable,
    alphabeta::{Candidate, Node, NodeType, NonPv},
    picker::{Picker, is_quiet},
    score::{self, DECISIVE},
    see,
    table::Bound,
    worker::Worker,
};

/// Margins are trusted up to this depth.
const SHALLOW: i32 = 8;
/// Reverse futility pruning: how far above beta, for each ply, a position needs no search.
const REVERSE_FUTILITY_MARGIN: i32 = 64;
/// Razoring: a position this far below alpha, for each ply, needs a capture to recover.
const RAZOR_MARGIN: i32 = 250;
const NULL_MOVE_DEPTH: i32 = 3;
/// From this depth a null move's verdict is checked by a real search.
const NULL_VERIFY_DEPTH: i32 = 10;
const SINGULAR_DEPTH: i32 = 6;
/// A move that beats all others by this much more is extended twice.
const DOUBLE_EXTENSION_MARGIN: i32 = 20;
/// A quiet move with less history than this, for each ply, is skipped.
const HISTORY_PRUNING_MARGIN: i32 = -4_500;
/// Reductions are summed in so many parts of a ply.
const PLY: i32 = 100;
/// The plies of a late-move reduction before depth and place add to it.
const LEAST_REDUCTION: f64 = 1.08;
/// Added to a reduction on the principal variation, and off it.
const PV_REDUCTION: i32 = -60;
const NON_PV_REDUCTION: i32 = 10;

/// Late-move reductions (LMR), in parts of a [`PLY`], by depth and by a move's place in the order.
pub(super) struct Reductions([[i16; 64]; 64]);

impl Reductions {
    pub(super) fn new(divisor: f64) -> Self {
        let ln: [f64; 64] = std::array::from_fn(|n| (n.max(1) as f64).ln());
        let plies = |depth: f64, number: f64| LEAST_REDUCTION + depth * number / divisor;
        Self(ln.map(|depth| ln.map(|number| (plies(depth, number) * f64::from(PLY)) as i16)))
    }

    #[inline]
    fn get(&self, depth: i32, number: i32) -> i32 {
        self.0[depth.min(63) as usize][number.min(63) as usize].into()
    }
}

pub(super) enum Singularity {
    /// Search the move so many plies deeper, or less deep.
    Extend(i32),
    /// Multi-cut: other moves reach beta too, so the node surely does.
    Cutoff(i32),
}

impl<P: Searchable> Worker<'_, P> {
    /// A score for the whole node, if it stands so far outside the window as to need no search.
    #[inline]
    pub(super) fn prune_node(&mut self, node: &Node<P>) -> Option<i32> {
        let Node { position, depth, alpha, beta, .. } = *node;
        let eval = node.eval.filter(|_| !score::is_decisive(beta))?;
        // An earlier search knows better than the evaluation.
        let informed = node.entry.filter(|entry| entry.bound.settles(entry.score, eval));
        let estimate = informed.map_or(eval, |entry| entry.score);

        // Reverse futility pruning, then razoring, then the null move.
        let margin = REVERSE_FUTILITY_MARGIN * (depth - i32::from(node.improving));
        if depth <= SHALLOW && estimate - margin >= beta && estimate < DECISIVE {
            return Some((estimate + beta) / 2);
        }
        if depth <= 3 && estimate + RAZOR_MARGIN * depth < alpha {
            let score = self.quiesce::<NonPv>(position, alpha, beta);
            if score <= alpha {
                return Some(score);
            }
        }
        if estimate + P::NULL_MOVE_SLACK >= beta {
            self.try_null_move(node, estimate)
        } else {
            None
        }
    }

    /// Null-move pruning: if passing still reaches beta, a real move almost surely does. The
    /// exception is zugzwang.
    fn try_null_move(&mut self, node: &Node<P>, estimate: i32) -> Option<i32> {
        let Node { position, depth, alpha, beta, .. } = *node;
        if depth < NULL_MOVE_DEPTH
            || self.ply < self.null_move_from
            || self.follows_null_move()
            || position.has_little(position.turn())
        {
            return None;
        }
        let reduced = depth - 5 - depth / 4 - ((estimate - beta) / 200).min(3);
        let mut next = *position;
        next.pass();
        self.shared.table.prefetch(next.key());
        self.enter(position, None);
        let score = -self.search::<NonPv>(&next, reduced, -beta, -alpha, !node.cut_node);
        self.leave();
        if score < beta {
            return None;
        }
        if depth >= NULL_VERIFY_DEPTH && self.null_move_from == 0 {
            self.null_move_from = self.ply + 1 + reduced.max(0) as usize * 3 / 4;
            let verified = self.search::<NonPv>(position, reduced, alpha, beta, false);
            self.null_move_from = 0;
            if verified < beta {
                return None;
            }
        }
        // A mate found after an impossible move proves nothing.
        Some(if score::is_decisive(score) { beta } else { score })
    }

    /// A ply, if the node matters but has no move to try first, and so is cheaper when shallower.
    #[inline]
    pub(super) fn internal_iterative_reduction<K: NodeType>(node: &Node<P>) -> i32 {
        (node.depth >= 3 && node.table_move.is_none() && (K::PV || node.cut_node)).into()
    }

    /// Whether to skip a move: late-move, futility, history and SEE pruning.
    #[inline]
    pub(super) fn prune_move(
        &self,
        node: &Node<P>,
        candidate: &Candidate<P>,
        alpha: i32,
        picker: &mut Picker<P>,
    ) -> bool {
        let (Node { position, depth, .. }, mv) = (*node, candidate.mv);
        if candidate.number
            >= (P::LATE_MOVE_BASE + depth * depth) / if node.improving { 1 } else { 2 }
        {
            picker.skip_quiets();
        }
        let loses = |margin: i32| !see::wins_at_least(position, mv, -margin);
        if candidate.quiet.is_none() || candidate.gives_check {
            let margin =
                if candidate.gives_check { P::SEE_CHECK_MARGIN } else { P::SEE_CAPTURE_MARGIN };
            return (candidate.quiet.is_some() || candidate.bad_capture)
                && depth <= SHALLOW
                && loses(margin * depth);
        }
        let reduction = self.shared.reductions.get(depth, candidate.number) / PLY;
        let likely_depth = (depth - reduction + candidate.history / P::HISTORY_PER_PLY).max(0);
        let futile = |eval| eval + P::FUTILITY_MARGIN * (likely_depth + 1) <= alpha;
        likely_depth <= SHALLOW
            && (node.eval.is_some_and(futile)
                || candidate.history < HISTORY_PRUNING_MARGIN * depth
                || picker.threats(position).by_any(mv.to())
                    && loses(P::SEE_QUIET_MARGIN * likely_depth.pow(2)))
    }

    /// The singular extension, for the table's move if a shallow search without it shows that it
    /// is the only good one; and the check extension.
    #[inline]
    pub(super) fn singularity<K: NodeType>(
        &mut self,
        node: &Node<P>,
        candidate: &Candidate<P>,
    ) -> Singularity {
        let room = !K::ROOT && (self.ply as i32) < 2 * self.depth;
        let tested = node.entry.filter(|entry| {
            room && node.depth >= SINGULAR_DEPTH
                && node.table_move == Some(candidate.mv)
                && entry.depth >= node.depth - 3
                && matches!(entry.bound, Bound::Lower | Bound::Exact)
                && !score::is_decisive(entry.score)
        });
        let Some(entry) = tested else {
            // A sound check forces the reply, so it costs little to follow.
            let forcing = room
                && candidate.gives_check
                && node.depth < SINGULAR_DEPTH
                && see::wins_at_least(node.position, candidate.mv, 0);
            return Singularity::Extend(forcing.into());
        };
        let beta = entry.score - 3 * node.depth / 2;
        let (depth, excluded) = ((node.depth - 1) / 2, Some(candidate.mv));
        let others = Node { depth, alpha: beta - 1, beta, excluded, ..*node };
        let (score, _) = self.search_moves::<NonPv>(&Node { entry: None, ..others });
        if score < beta {
            let by_far =
                !K::PV && score < beta - DOUBLE_EXTENSION_MARGIN && (self.ply as i32) < self.depth;
            Singularity::Extend(1 + i32::from(by_far))
        } else if !K::PV && beta >= node.beta {
            Singularity::Cutoff(beta)
        } else {
            Singularity::Extend(-i32::from(entry.score >= node.beta || node.cut_node))
        }
    }

    /// How many plies less a move deserves for coming late in the order.
    #[inline]
    pub(super) fn late_move_reduction<K: NodeType>(
        &self,
        node: &Node<P>,
        candidate: &Candidate<P>,
    ) -> i32 {
        if node.depth < 2 || candidate.number <= 1 + i32::from(K::PV) {
            return 0;
        }
        let usual = self.shared.reductions.get(node.depth, candidate.number);
        let capture_is_best = node.table_move.is_some_and(|mv| !is_quiet(node.position, mv));
        let quiet = candidate.quiet.is_some();
        let by_node = if K::PV { PV_REDUCTION } else { NON_PV_REDUCTION };
        let parts = usual + by_node - PLY * candidate.history / P::HISTORY_PER_PLY;
        parts.div_euclid(PLY)
            + i32::from(node.cut_node)
            + i32::from(!node.improving && node.eval.is_some())
            + i32::from(capture_is_best && quiet)
            + i32::from(self.frames[self.ply + 1].cutoffs > 3)
            - i32::from(node.was_pv)
            - i32::from(candidate.gives_check)
            - i32::from(!quiet)
            - i32::from(Some(candidate.mv) == self.frames[self.ply].killer)
    }
}
