//! One thread's state: the line it is looking at, and the endings that a line can meet.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::{
    Clock, Limits, Searchable,
    deepen::RootMove,
    eval::{Accumulator, Evaluator},
    history::{History, Patterns, PieceTo, Quiet},
    pruning::Reductions,
    score::{self, DECISIVE, MAX_PLY, RULED_WIN},
    table::{Entry, Table},
};
use crate::{
    board::{Game, Move, Outcome},
    endgame::{self, Tables, Verdict},
};

/// Nodes between looks at the clock.
const POLL_INTERVAL: u64 = 512;
/// The first depth runs on past any limit for so many nodes, so that there is a move to give.
const FIRST_DEPTH_NODES: u64 = 20_000;

/// What all threads of one search share.
pub(super) struct Shared<'a, P: Searchable> {
    pub(super) game: &'a Game<P>,
    pub(super) limits: &'a Limits<P>,
    pub(super) clock: &'a dyn Clock,
    pub(super) table: &'a Table,
    pub(super) evaluator: &'a Evaluator<P>,
    pub(super) reductions: &'a Reductions,
    pub(super) tables: &'a Tables<P>,
    pub(super) stop: AtomicBool,
    /// All threads' nodes, up to their last polls.
    pub(super) nodes: AtomicU64,
}

/// What the search keeps for one ply of the present line.
pub(super) struct Frame<P: Searchable> {
    /// The place in `accumulators` of the nearest evaluated position on the line, this included.
    accumulator: usize,
    /// The move that led here.
    piece_to: PieceTo,
    /// The same, if it was a quiet move of the main search.
    pub(super) quiet: Option<Quiet>,
    /// Set when the table is probed.
    pub(super) patterns: Patterns,
    /// How many positions at this ply, under the present one above, had a move that reached beta.
    pub(super) cutoffs: u32,
    /// The evaluation, unless in check.
    pub(super) eval: Option<i32>,
    pub(super) killer: Option<Move<P::Board>>,
    /// The best line found from here.
    pub(super) pv: ArrayVec<Move<P::Board>, MAX_PLY>,
    /// Plies since the start of the game or the last null move, past which nothing repeats.
    real_plies: usize,
}

pub(super) struct Worker<'a, P: Searchable> {
    pub(super) shared: &'a Shared<'a, P>,
    pub(super) history: &'a mut History<P>,
    pub(super) frames: Vec<Frame<P>>,
    /// The root's, then one for each ply, which is made only if that position is evaluated.
    accumulators: Vec<Accumulator<P::Board>>,
    pub(super) ply: usize,
    /// The moves of the game and then of the present line, and the key of the position before each.
    moves: Vec<Move<P::Board>>,
    keys: Vec<u64>,
    pub(super) root_moves: Vec<RootMove<P>>,
    /// Which of several lines is being searched; the root moves before it are taken.
    pub(super) line: usize,
    /// The depth being searched.
    pub(super) depth: i32,
    pub(super) furthest_ply: usize,
    /// Null moves are off above this ply, while one is being verified.
    pub(super) null_move_from: usize,
    /// Whether play has gone on past the 50- or 60-move rule, whose count then starts again.
    pub(super) unclaimed: bool,
    /// Whether to look positions up in the endgame tables.
    pub(super) probes: bool,
    pub(super) nodes: u64,
    /// Once set, every score is meaningless and the search unwinds.
    pub(super) stopped: bool,
}

impl<'a, P: Searchable> Worker<'a, P> {
    pub(super) fn new(shared: &'a Shared<'a, P>, history: &'a mut History<P>) -> Self {
        let game = shared.game;
        let mut root = shared.evaluator.empty();
        shared.evaluator.evaluate(game.position(), &shared.evaluator.empty(), &mut root);
        let frame = |_| Frame {
            accumulator: 0,
            piece_to: 0,
            quiet: None,
            patterns: [0; _],
            cutoffs: 0,
            eval: None,
            killer: None,
            pv: ArrayVec::new(),
            real_plies: game.moves().len(),
        };
        Self {
            shared,
            history,
            frames: (0..=MAX_PLY).map(frame).collect(),
            accumulators: vec![root; MAX_PLY + 2],
            ply: 0,
            moves: game.moves().to_vec(),
            keys: game.positions()[..game.moves().len()].iter().map(P::key).collect(),
            root_moves: RootMove::all(game, shared.limits),
            line: 0,
            depth: 0,
            furthest_ply: 0,
            null_move_from: 0,
            unclaimed: shared.limits.unclaimed
                || game.position().halfmove_clock() >= P::DRAWING_CLOCK,
            probes: !shared.tables.is_empty(),
            nodes: 0,
            stopped: false,
        }
    }

    /// Steps along `mv`; no move is a null move. [`Self::leave`] steps back.
    #[inline]
    pub(super) fn enter(&mut self, position: &P, mv: Option<Move<P::Board>>) {
        let Frame { accumulator, real_plies, .. } = self.frames[self.ply];
        self.moves.push(mv.unwrap_or(Move::from_bits(0)));
        self.keys.push(position.key());
        self.ply += 1;
        self.furthest_ply = self.furthest_ply.max(self.ply);
        let frame = &mut self.frames[self.ply];
        frame.accumulator = accumulator;
        frame.piece_to = mv.map_or(0, |mv| History::piece_to(position, mv));
        frame.quiet = None;
        frame.real_plies = if mv.is_some() { real_plies + 1 } else { 0 };
        frame.pv.clear();
        if self.stopped {
            return;
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) || self.nodes >= self.shared.limits.nodes {
            self.poll();
        }
    }

    #[inline]
    pub(super) fn leave(&mut self) {
        self.moves.pop();
        self.keys.pop();
        self.ply -= 1;
    }

    /// Sends the table's entry for the position after a move on its way to the cache. It takes
    /// longer to come than the move takes to make, so this is asked as soon as the move is picked.
    #[inline(always)]
    pub(super) fn prefetch(&self, position: &P, mv: Move<P::Board>) {
        self.shared.table.prefetch(position.likely_key_after(mv));
    }

    #[cold]
    fn poll(&mut self) {
        let Shared { limits, clock, stop, nodes, .. } = self.shared;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            nodes.fetch_add(POLL_INTERVAL, Relaxed);
        }
        if self.depth > 1 || self.nodes >= FIRST_DEPTH_NODES {
            self.stopped |= stop.load(Relaxed)
                || self.total_nodes() >= limits.nodes
                || clock.should_stop()
                || limits.deadline.is_some_and(|deadline| clock.elapsed() >= deadline);
        }
    }

    pub(super) fn total_nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.nodes % POLL_INTERVAL
    }

    /// The last move and the one before it.
    #[inline]
    pub(super) fn previous_moves(&self) -> [PieceTo; 2] {
        [self.frames[self.ply].piece_to, self.frames[self.ply.saturating_sub(1)].piece_to]
    }

    /// Marks the move that led here up or down in the history, if it was quiet.
    #[inline]
    pub(super) fn reward_last_move(&mut self, bonus: i32) {
        if let Some(mv) = self.frames[self.ply].quiet {
            let before = [1, 2].map(|back| self.frames[self.ply.saturating_sub(back)].piece_to);
            self.history.reward_quiet(mv, before, bonus);
        }
    }

    pub(super) fn follows_null_move(&self) -> bool {
        self.ply > 0 && self.frames[self.ply].real_plies == 0
    }

    /// Makes `mv`, followed by the line just searched, the best line from here.
    pub(super) fn extend_pv(&mut self, mv: Move<P::Board>) {
        let (above, below) = self.frames.split_at_mut(self.ply + 1);
        let pv = &mut above[self.ply].pv;
        pv.clear();
        pv.push(mv);
        pv.extend(below[0].pv.iter().copied());
    }

    /// The table's entry. Finding the patterns first fills some of the wait for it.
    #[inline]
    pub(super) fn probe(&mut self, position: &P) -> Option<Entry> {
        self.frames[self.ply].patterns = self.history.patterns(position);
        let entry = self.shared.table.probe(position.key())?;
        Some(Entry { score: score::shift_mate(entry.score, -(self.ply as i32)), ..entry })
    }

    #[inline]
    pub(super) fn store(&self, position: &P, entry: Entry) {
        // The table outlives this line, so it counts a mate from the position and not the root.
        let score = score::shift_mate(entry.score, self.ply as i32);
        self.shared.table.store(position.key(), Entry { score, ..entry });
    }

    #[inline]
    pub(super) fn evaluate(&mut self, position: &P) -> i32 {
        let known = self.frames[self.ply].accumulator.min(self.ply);
        let (above, below) = self.accumulators.split_at_mut(self.ply + 1);
        self.frames[self.ply].accumulator = self.ply + 1;
        self.shared.evaluator.evaluate(position, &above[known], &mut below[0])
    }

    /// The plies that count towards the 50- or 60-move rule.
    #[inline]
    pub(super) fn draw_clock(&self, position: &P) -> u32 {
        position.halfmove_clock().min(if self.unclaimed { self.ply as u32 } else { u32::MAX })
    }

    /// An evaluation corrected by experience, and fading as a draw by the clock comes near.
    #[inline]
    pub(super) fn adjust(&self, position: &P, eval: i32) -> i32 {
        let patterns = self.frames[self.ply].patterns;
        let span = 2 * P::DRAWING_CLOCK as i32;
        let left = span - self.draw_clock(position).min(P::DRAWING_CLOCK) as i32;
        (eval * left / span + self.history.correction(patterns)).clamp(1 - DECISIVE, DECISIVE - 1)
    }

    pub(super) fn score_without_moves(&self, position: &P) -> i32 {
        if position.in_check() || P::STALEMATE_LOSES { score::mated_at(self.ply) } else { 0 }
    }

    /// The score, if the line ends here by a rule, by its length or in an endgame table.
    #[inline]
    pub(super) fn ending(&mut self, position: &P) -> Option<i32> {
        if self.draw_clock(position) >= P::DRAWING_CLOCK {
            let stuck = position.legal_moves().is_empty();
            return Some(if stuck { self.score_without_moves(position) } else { 0 });
        }
        if position.is_dead() {
            return Some(0);
        }
        if self.ply >= MAX_PLY - 1 {
            return Some(self.evaluate(position));
        }
        let Some(Outcome { winner, .. }) = self.repetition(position) else {
            return if self.probes { self.exact_score(position) } else { None };
        };
        Some(winner.map_or(0, |side| if side == position.turn() { RULED_WIN } else { -RULED_WIN }))
    }

    #[inline(never)]
    fn exact_score(&self, position: &P) -> Option<i32> {
        let (tables, clock) = (self.shared.tables, self.draw_clock(position));
        let verdict = tables.probe(position)?;
        let to_progress = tables.plies_to_progress(position, clock)?;
        let win = match verdict.plies() {
            _ if verdict == Verdict::Draw || endgame::is_too_late::<P>(clock, to_progress) => 0,
            // The quickest mate might let the move clock run out, so the way there is not known.
            plies if endgame::is_too_late::<P>(clock, plies) => RULED_WIN - to_progress as i32,
            plies => -score::mated_at(self.ply + plies as usize),
        };
        Some(if verdict > Verdict::Draw { win } else { -win })
    }

    /// The ruling on a repetition that ends here.
    ///
    /// A cycle within the search could be played again, so once is enough. One that began in the
    /// game needs its third occurrence, unless it would go against us: that we avoid at once.
    #[inline]
    fn repetition(&self, position: &P) -> Option<Outcome> {
        let reach = self.frames[self.ply].real_plies.min(position.halfmove_clock() as usize);
        let now = self.keys.len();
        let mut distances =
            (4..reach + 1).step_by(2).filter(|back| self.keys[now - back] == position.key());
        let rule = |back: usize| position.rule_on_cycle(&self.moves[now - back..]);
        let nearest = distances.next()?;
        if nearest < self.ply {
            return Some(rule(nearest));
        }
        let opponent = !self.shared.game.position().turn();
        distances
            .next()
            .map(rule)
            .or_else(|| Some(rule(nearest)).filter(|ruling| ruling.winner == Some(opponent)))
    }
}
