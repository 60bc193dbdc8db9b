//! Iterative deepening: search to depth 1, then 2, and so on. Each depth orders the moves for the
//! next, and there is always a move to give when time runs out.

use std::{cmp::Reverse, ops::Range};

use rustc_hash::FxHashSet;

use super::{
    Limits, Line, Report, Score, Searchable,
    alphabeta::Root,
    mate_check::MateCheck,
    score::{self, INFINITE},
    worker::Worker,
};
use crate::{
    board::{Game, Move, Reason},
    endgame::Verdict,
};

/// From this depth on, the search first looks only near the last score.
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_WINDOW: i32 = 12;
/// How far to look for the best of several moves that all draw.
const DRAWN_DEPTH: i32 = 4;

pub(super) struct RootMove<P: Searchable> {
    /// The move, and then its best line.
    line: Vec<Move<P::Board>>,
    /// This depth's score, or `-INFINITE` if the move is known only to be no better than another.
    score: i32,
    /// The last score that it had.
    known_score: i32,
    /// Whether that was a fail-high: a lower bound, with no line behind it.
    failed_high: bool,
    nodes: u64,
}

impl<P: Searchable> RootMove<P> {
    pub(super) fn all(game: &Game<P>, limits: &Limits<P>) -> Vec<Self> {
        let allowed = |mv: &_| limits.only.as_ref().is_none_or(|only| only.contains(mv));
        let root_move = |mv| Self {
            line: vec![mv],
            score: -INFINITE,
            known_score: 0,
            failed_high: false,
            nodes: 0,
        };
        let mut moves: Vec<_> = game.position().legal_moves().into_iter().filter(allowed).collect();
        // The search would sooner forfeit than be mated, but only a mate can still go wrong.
        let forfeits = forfeits(game, &moves);
        if forfeits.len() < moves.len() {
            moves.retain(|mv| !forfeits.contains(mv));
        }
        moves.into_iter().map(root_move).collect()
    }
}

/// Whether any position since the last capture has stood on the board before.
pub(super) fn has_repeated<P: Searchable>(game: &Game<P>) -> bool {
    let reach = (game.position().halfmove_clock() as usize).saturating_add(1);
    let mut seen = FxHashSet::default();
    !game.positions().iter().rev().take(reach).all(|position| seen.insert(position.key()))
}

/// The moves that lose by perpetual check or chase, at once or on the reply.
fn forfeits<P: Searchable>(game: &Game<P>, moves: &[Move<P::Board>]) -> Vec<Move<P::Board>> {
    if !has_repeated(game) {
        return Vec::new();
    }
    let opponent = !game.position().turn();
    let is_lost = |game: &Game<P>| {
        game.outcome().is_some_and(|end| {
            end.winner == Some(opponent)
                && matches!(end.reason, Reason::PerpetualCheck | Reason::PerpetualChase)
        })
    };
    let mut game = game.clone();
    let loses = |&mv: &_| {
        holds_after(&mut game, mv, |game| {
            let replies = game.position().legal_moves();
            is_lost(game)
                || replies.into_iter().any(|reply| holds_after(game, reply, |game| is_lost(game)))
        })
    };
    moves.iter().copied().filter(loses).collect()
}

fn holds_after<P: Searchable>(
    game: &mut Game<P>,
    mv: Move<P::Board>,
    test: impl Fn(&mut Game<P>) -> bool,
) -> bool {
    game.play(mv).is_ok() && {
        let holds = test(game);
        game.undo();
        holds
    }
}

impl<P: Searchable> Worker<'_, P> {
    /// Deepens until a limit is met, calling `progress` after each depth.
    pub(super) fn deepen(
        &mut self,
        mut prover: Option<MateCheck<P>>,
        progress: &mut dyn FnMut(&Report<P>),
    ) -> Report<P> {
        self.order_among_draws();
        let mut report = self.report(0);
        let mut steady_depths = 0;
        while !self.root_moves.is_empty() && self.depth < self.shared.limits.depth as i32 {
            let (last_move, last_score) =
                (self.root_moves[0].line[0], self.root_moves[0].known_score);
            self.search_next_depth();
            // A lone line gains from half a depth, once it is exact. Several would not be comparable.
            let usable = self.lines() == 1 && !self.root_moves[0].failed_high;
            report = match self.stopped {
                false => self.report(self.depth as u32),
                true if usable || report.depth == 0 => self.report(report.depth),
                true => Report { nodes: self.total_nodes(), ..report },
            };
            if let Some(prover) = &mut prover {
                prover.correct(&mut report, self);
            }
            if self.stopped {
                break;
            }
            progress(&report);
            steady_depths =
                if self.root_moves[0].line[0] == last_move { steady_depths + 1 } else { 0 };
            if self.has_thought_enough(&report, steady_depths, last_score) {
                break;
            }
        }
        report
    }

    /// In a drawn ending, or one ply before the 50- or 60-move rule, many moves score a draw and
    /// the first would be played. It must be one that is good if the other side plays on or errs.
    fn order_among_draws(&mut self) {
        let (position, rules) = (self.shared.game.position(), (self.unclaimed, self.probes));
        let is_drawn = position.halfmove_clock() == P::DRAWING_CLOCK - 1 && !self.unclaimed
            || self.probes && self.shared.tables.probe(position) == Some(Verdict::Draw);
        if is_drawn && !self.root_moves.is_empty() {
            (self.unclaimed, self.probes) = (true, false);
            while self.depth < DRAWN_DEPTH && !self.stopped {
                self.search_next_depth();
            }
            ((self.unclaimed, self.probes), self.depth) = (rules, 0);
        }
    }

    fn search_next_depth(&mut self) {
        self.depth += 1;
        for line in 0..self.lines() {
            self.line = line;
            self.search_line();
            if self.stopped {
                return;
            }
            self.root_moves[..=line].sort_by_key(|root| Reverse(root.score));
        }
    }

    fn lines(&self) -> usize {
        self.shared.limits.lines.min(self.root_moves.len())
    }

    /// Finds the best root move that no earlier line has taken, widening the window until the
    /// score falls inside it.
    fn search_line(&mut self) {
        let position = *self.shared.game.position();
        let expected = self.root_moves[self.line].known_score;
        let trusted = self.depth >= ASPIRATION_DEPTH && !score::is_decisive(expected);
        let mut margin =
            if trusted { ASPIRATION_WINDOW + expected.abs() / 32 } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        let mut depth = self.depth;
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            self.root_moves[self.line..].iter_mut().for_each(|root| root.score = -INFINITE);
            let score = self.search::<Root>(&position, depth, alpha, beta, false);
            self.root_moves[self.line..].sort_by_key(|root| Reverse(root.score));
            if self.stopped || (alpha < score && score < beta) {
                return;
            }
            if score <= alpha {
                (alpha, beta, depth) = (score - margin, (alpha + beta) / 2, self.depth);
            } else {
                // A move that is better than hoped will be played anyway, so confirm it cheaply.
                beta = score + margin;
                depth = (depth - 1).max(self.depth - 3).max(1);
            }
            margin += margin / 2;
        }
    }

    pub(super) fn is_root_move(&self, mv: Move<P::Board>) -> bool {
        self.root_moves.iter().any(|root| root.line[0] == mv)
    }

    /// The root move to try first, which is the best so far.
    pub(super) fn first_root_move(&self) -> Move<P::Board> {
        self.root_moves[self.line].line[0]
    }

    pub(super) fn is_open_root_move(&self, mv: Move<P::Board>) -> bool {
        self.root_moves[self.line..].iter().any(|root| root.line[0] == mv)
    }

    /// Notes what a root move cost and, if it raised alpha, its score and the line just searched.
    pub(super) fn note_root_move(
        &mut self,
        mv: Move<P::Board>,
        score: i32,
        window: Range<i32>,
        nodes: u64,
    ) {
        let Some(root) = self.root_moves.iter_mut().find(|root| root.line[0] == mv) else { return };
        root.nodes += nodes;
        if score > window.start {
            (root.score, root.known_score, root.failed_high) = (score, score, score >= window.end);
            root.line.truncate(1);
            root.line.extend(&self.frames[1].pv);
        }
    }

    /// Whether another depth would be a waste of the caller's time.
    fn has_thought_enough(&self, report: &Report<P>, steady_depths: u32, last_score: i32) -> bool {
        /// A mate is believed to be the shortest once the depth is so far past twice its length.
        const MATE_SLACK: i32 = 6;
        let limits = self.shared.limits;
        let limited = limits.deadline.is_some() || limits.nodes < u64::MAX;
        let settled = |line: &Line<P>| matches!(line.score, Score::Mate(moves) if self.depth >= 4 * moves.abs() + MATE_SLACK);
        if limited && report.lines.iter().all(settled) {
            return true;
        }
        let Some(share) = limits.share else { return false };
        let best = &self.root_moves[0];
        // Think longer when other moves took effort to refute, the choice wavers or the score drops.
        let doubt = 1.9 - 1.35 * best.nodes as f64 / self.nodes.max(1) as f64;
        let wavering = 1.25 - 0.06 * f64::from(steady_depths.min(7));
        let worry = 1.0 + f64::from((last_score - best.score).clamp(-10, 50)) / 100.0;
        let choice = if self.root_moves.len() == 1 { 0.05 } else { 1.0 };
        self.shared.clock.elapsed().as_secs_f64()
            >= share.as_secs_f64() * doubt * wavering * worry * choice
    }

    fn report(&self, depth: u32) -> Report<P> {
        let position = self.shared.game.position();
        let line = |root: &RootMove<P>| {
            let (score, mut moves) = (Score::from_search(root.known_score), root.line.clone());
            if self.probes && matches!(score, Score::Mate(_)) {
                let end = moves.iter().fold(*position, |position, &mv| position.after(mv));
                moves.extend(self.shared.tables.line(&end));
            }
            Line { score, moves }
        };
        let score = match self.root_moves.first() {
            Some(best) => best.known_score,
            None if position.legal_moves().is_empty() => self.score_without_moves(position),
            None => 0,
        };
        Report {
            lines: self.root_moves[..self.lines()].iter().map(line).collect(),
            depth,
            selective_depth: self.furthest_ply as u32,
            nodes: self.total_nodes(),
            hash_permille: self.shared.table.permille_full(),
            score: Score::from_search(score),
        }
    }
}
