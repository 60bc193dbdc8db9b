//! The search proper: minimax with alpha-beta bounds, as a principal-variation search (PVS).
//!
//! Scores are for the side to move. `alpha` is what that side is already sure of, and `beta` is
//! the most that the opponent will allow. The guesses that make it selective are in `pruning`.

use arrayvec::ArrayVec;

use super::{
    Searchable,
    history::Quiet,
    picker::{Picker, is_quiet},
    pruning::Singularity,
    score::{self, DECISIVE, INFINITE},
    table::{Bound, Entry},
    worker::Worker,
};
use crate::board::{Move, Position};

/// The kind of a node, known at compile time.
pub(super) trait NodeType {
    /// Whether the exact score is wanted, rather than only which side of beta it lies on.
    const PV: bool;
    const ROOT: bool = false;
}

pub(super) struct Root;
pub(super) struct Pv;
pub(super) struct NonPv;

impl NodeType for Root {
    const PV: bool = true;
    const ROOT: bool = true;
}
impl NodeType for Pv {
    const PV: bool = true;
}
impl NodeType for NonPv {
    const PV: bool = false;
}

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node<'a, P: Searchable> {
    pub(super) position: &'a P,
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether some move is expected to reach beta.
    pub(super) cut_node: bool,
    pub(super) entry: Option<Entry>,
    pub(super) table_move: Option<Move<P::Board>>,
    /// A move to leave out, to learn how good the others are.
    pub(super) excluded: Option<Move<P::Board>>,
    pub(super) was_pv: bool,
    /// The evaluation, unless in check.
    pub(super) eval: Option<i32>,
    /// Whether the evaluation is higher than at the mover's last turn.
    pub(super) improving: bool,
}

/// A move about to be searched.
pub(super) struct Candidate<P: Searchable> {
    pub(super) mv: Move<P::Board>,
    pub(super) gives_check: bool,
    /// Its place in the order, from 1.
    pub(super) number: i32,
    /// Where its history is kept, if it is quiet.
    pub(super) quiet: Option<Quiet>,
    pub(super) bad_capture: bool,
    pub(super) history: i32,
}

/// A move that was searched, and its [`Candidate::quiet`].
type Tried<P> = (Move<<P as Position>::Board>, Option<Quiet>);

/// How many failed moves of a node are remembered, to be marked down in the history.
const FAILURES_KEPT: usize = 32;

/// What a success at this depth is worth in the history.
fn bonus(depth: i32) -> i32 {
    (220 * depth - 30).min(2_000)
}

/// What a failure costs.
fn malus(depth: i32) -> i32 {
    (270 * depth - 135).min(2_400)
}

impl<P: Searchable> Worker<'_, P> {
    /// The score of a position: exact if between `alpha` and `beta`, else a bound beyond them.
    pub(super) fn search<K: NodeType>(
        &mut self,
        position: &P,
        depth: i32,
        mut alpha: i32,
        mut beta: i32,
        cut_node: bool,
    ) -> i32 {
        // 1. At the horizon, play out the captures.
        if depth <= 0 {
            return self.quiesce::<K>(position, alpha, beta);
        }

        // 2. The game may be over. Mate-distance pruning: a known mate may be quicker than any here.
        if !K::ROOT {
            if let Some(score) = self.ending(position) {
                return score;
            }
            alpha = alpha.max(score::mated_at(self.ply));
            beta = beta.min(-score::mated_at(self.ply + 1));
            if alpha >= beta {
                return alpha;
            }
        }

        // 3. The transposition table: an earlier visit may have settled it.
        let entry = self.probe(position);
        if let Some(entry) = entry
            && !K::PV
            && entry.depth >= depth
            && self.is_settled_by(entry, position, beta)
        {
            return entry.score;
        }

        // 4. Evaluate, and see how the line is going.
        let raw_eval = (!position.in_check())
            .then(|| entry.map_or_else(|| self.evaluate(position), |entry| entry.eval));
        let eval = raw_eval.map(|raw| self.adjust(position, raw));
        self.frames[self.ply].eval = eval;
        (self.frames[self.ply + 1].killer, self.frames[self.ply + 1].cutoffs) = (None, 0);
        if !K::ROOT
            && let Some((now, before)) = eval.zip(self.frames[self.ply - 1].eval)
        {
            // A move that raised its side's evaluation is worth trying early elsewhere.
            self.reward_last_move((-4 * (now + before - 30)).clamp(-500, 400));
        }
        let earlier = [2, 4].iter().find_map(|&back| self.frames[self.ply.checked_sub(back)?].eval);
        let mut node = Node {
            position,
            depth,
            alpha,
            beta,
            cut_node,
            entry,
            table_move: if K::ROOT {
                Some(self.first_root_move())
            } else {
                Self::table_move(position, entry)
            },
            excluded: None,
            was_pv: K::PV || entry.is_some_and(|entry| entry.was_pv),
            eval,
            improving: eval > earlier,
        };

        // 5. A position far outside the window may need no full search.
        if !K::PV
            && let Some(score) = self.prune_node(&node)
        {
            return score;
        }
        node.depth -= Self::internal_iterative_reduction::<K>(&node);

        // 6. Try the moves.
        let (score, best_move) = self.search_moves::<K>(&node);
        if self.stopped {
            return 0;
        }

        // 7. Remember the result, and how far off the evaluation was.
        let bound = match best_move {
            _ if score >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        if !K::ROOT && bound == Bound::Upper && (K::PV || cut_node) {
            // No answer was found where one was expected, so the move that led here is good.
            self.reward_last_move(bonus(node.depth));
        }
        if !K::ROOT {
            let (mv, eval) = (best_move.map_or(0, |mv| mv.0), raw_eval.unwrap_or(0));
            let Node { depth, was_pv, .. } = node;
            self.store(position, Entry { mv, score, eval, depth, bound, was_pv });
        }
        if let Some(eval) = eval
            && bound.settles(score, eval)
            && !score::is_decisive(score)
            && best_move.is_none_or(|mv| is_quiet(position, mv))
        {
            self.history.correct(self.frames[self.ply].patterns, score - eval, node.depth);
        }
        score
    }

    /// The best score among the moves, and the move if it is better than alpha.
    pub(super) fn search_moves<K: NodeType>(
        &mut self,
        node: &Node<P>,
    ) -> (i32, Option<Move<P::Board>>) {
        let Node { position, mut alpha, beta, .. } = *node;
        let previous = self.previous_moves();
        let mut picker = Picker::new(node.table_move, self.frames[self.ply].killer, previous);
        let mut failures = ArrayVec::<_, FAILURES_KEPT>::new();
        let (mut best, mut best_move, mut number) = (-INFINITE, None, 0);

        while let Some(mv) = picker.next(position, self.history) {
            if Some(mv) == node.excluded || (K::ROOT && !self.is_open_root_move(mv)) {
                continue;
            }
            number += 1;
            self.prefetch(position, mv);
            let quiet = picker.quiet(position, mv);
            let candidate = Candidate {
                mv,
                gives_check: position.gives_check(mv),
                number,
                quiet,
                bad_capture: picker.gave_bad_capture(),
                history: match quiet {
                    Some(quiet) => self.history.of_quiet(quiet, previous),
                    None => self.history.of_capture(position, mv),
                },
            };

            // Once some move avoids losing outright, hopeless ones can be passed over.
            if !K::ROOT && best > -DECISIVE && self.prune_move(node, &candidate, alpha, &mut picker)
            {
                continue;
            }
            let extension = match self.singularity::<K>(node, &candidate) {
                Singularity::Extend(plies) => plies,
                Singularity::Cutoff(score) => return (score, None),
            };

            let nodes_before = self.nodes;
            let score = self.search_move::<K>(node, &candidate, node.depth - 1 + extension, alpha);
            if self.stopped {
                return (0, None);
            }
            if K::ROOT {
                self.note_root_move(mv, score, alpha..beta, self.nodes - nodes_before);
            }

            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if K::PV {
                    self.extend_pv(mv);
                }
                if score >= beta {
                    self.learn_from_cutoff(node, (mv, quiet), &failures);
                    break;
                }
            } else if !failures.is_full() {
                failures.push((mv, quiet));
            }
        }
        match number {
            0 if node.excluded.is_some() => (alpha, None),
            0 => (self.score_without_moves(position), None),
            _ => (best, best_move),
        }
    }

    /// Searches one move. After the first, it only asks "is this better than alpha?", which is
    /// cheap, and for a late move asks at a reduced depth. Only a yes earns a full search.
    #[inline]
    fn search_move<K: NodeType>(
        &mut self,
        node: &Node<P>,
        candidate: &Candidate<P>,
        depth: i32,
        alpha: i32,
    ) -> i32 {
        let (next, first) = (&node.position.after(candidate.mv), candidate.number == 1);
        let reduced = (depth - self.late_move_reduction::<K>(node, candidate)).max(1).min(depth);
        self.enter(node.position, Some(candidate.mv));
        self.frames[self.ply].quiet = candidate.quiet;
        let mut score = INFINITE;
        if reduced < depth {
            score = -self.search::<NonPv>(next, reduced, -alpha - 1, -alpha, true);
        }
        if score > alpha && !(K::PV && first) {
            score = -self.search::<NonPv>(next, depth, -alpha - 1, -alpha, !node.cut_node);
        }
        if score > alpha && K::PV {
            score = -self.search::<Pv>(next, depth, -node.beta, -alpha, false);
        }
        self.leave();
        score
    }

    /// Marks the move that reached beta up in the history, and those tried before it down.
    fn learn_from_cutoff(&mut self, node: &Node<P>, best: Tried<P>, failures: &[Tried<P>]) {
        let (previous, quiet_won) = (self.previous_moves(), best.1.is_some());
        self.frames[self.ply].cutoffs += 1;
        if quiet_won {
            self.frames[self.ply].killer = Some(best.0);
        }
        let failures = failures.iter().map(|&tried| (tried, -malus(node.depth)));
        for ((mv, quiet), bonus) in failures.chain([(best, bonus(node.depth))]) {
            match quiet {
                None => self.history.reward_capture(node.position, mv, bonus),
                Some(quiet) if quiet_won => self.history.reward_quiet(quiet, previous, bonus),
                Some(_) => {}
            }
        }
    }

    /// Whether an entry answers the question. The key ignores the draw clock, so near a draw none does.
    #[inline]
    pub(super) fn is_settled_by(&self, entry: Entry, position: &P, beta: i32) -> bool {
        entry.bound.settles(entry.score, beta) && self.draw_clock(position) < P::DRAWING_CLOCK - 10
    }

    #[inline]
    pub(super) fn table_move(position: &P, entry: Option<Entry>) -> Option<Move<P::Board>> {
        let bits = entry?.mv;
        Some(Move::from_bits(bits)).filter(|&mv| bits != 0 && position.is_legal(mv))
    }
}
