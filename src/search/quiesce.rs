//! Quiescence: past the horizon, go on with captures until the position is calm enough to judge.

use super::{
    Searchable,
    alphabeta::NodeType,
    picker::{Picker, is_quiet},
    score::{self, DECISIVE, INFINITE},
    see,
    table::{Bound, Entry},
    worker::Worker,
};

/// Delta pruning: what a capture might gain beyond its victim.
const DELTA_MARGIN: i32 = 200;
/// Captures tried in a position. The later ones seldom matter, and on a crowded board never end.
const CAPTURES_TRIED: usize = 3;

impl<P: Searchable> Worker<'_, P> {
    pub(super) fn quiesce<K: NodeType>(&mut self, position: &P, mut alpha: i32, beta: i32) -> i32 {
        if let Some(score) = self.ending(position) {
            return score;
        }
        let entry = self.probe(position);
        if let Some(entry) = entry
            && !K::PV
            && self.is_settled_by(entry, position, beta)
        {
            return entry.score;
        }

        // Stand pat: unless in check, the mover may decline every capture and keep the evaluation.
        let was_pv = entry.is_some_and(|entry| entry.was_pv);
        let mut result =
            Entry { mv: 0, score: 0, eval: 0, depth: 0, bound: Bound::Unknown, was_pv };
        let mut best = -INFINITE;
        if !position.in_check() {
            result.eval = entry.map_or_else(|| self.evaluate(position), |entry| entry.eval);
            best = self.adjust(position, result.eval);
            if let Some(entry) = entry
                && entry.bound.settles(entry.score, best)
                && !score::is_decisive(entry.score)
            {
                best = entry.score;
            }
            if best >= beta {
                if entry.is_none() {
                    self.store(position, result);
                }
                // The evaluation alone does not bear out all of its lead over beta.
                return if score::is_decisive(beta) { best } else { (best + beta) / 2 };
            }
            alpha = alpha.max(best);
        }

        let stand_pat = best;
        let table_move = Self::table_move(position, entry)
            .filter(|&mv| position.in_check() || !is_quiet(position, mv));
        let mut picker = Picker::new(table_move, None, self.previous_moves());
        let mut tried = 0;
        while best < beta && (tried < CAPTURES_TRIED || best <= -DECISIVE) {
            if best > -DECISIVE {
                picker.keep_good_captures();
            }
            let Some(mv) = picker.next(position, self.history) else { break };
            self.prefetch(position, mv);
            let at_most = stand_pat + see::gain(position, mv) + DELTA_MARGIN;
            if at_most <= alpha && !position.in_check() && !position.gives_check(mv) {
                best = best.max(at_most);
                continue;
            }
            tried += 1;
            let next = position.after(mv);
            self.enter(position, Some(mv));
            let score = -self.quiesce::<K>(&next, -beta, -alpha);
            self.leave();
            if self.stopped {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, result.mv) = (score, mv.0);
                if K::PV {
                    self.extend_pv(mv);
                }
            }
        }
        if best == -INFINITE {
            return score::mated_at(self.ply);
        }
        let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
        self.store(position, Entry { score: best, bound, ..result });
        best
    }
}
