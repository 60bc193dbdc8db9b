//! The engine: what lasts from one search to the next, and the threads that share it.

use std::{
    fmt,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{
    Clock, Limits, Report, Searchable,
    eval::Evaluator,
    history::History,
    mate_check::MateCheck,
    pruning::Reductions,
    table::Table,
    vote,
    worker::{Shared, Worker},
};
use crate::{
    board::Game,
    endgame::Tables,
    i18n::{Message, Say},
    msg,
};

/// The most threads that an engine uses.
pub const MAX_THREADS: usize = 256;
/// The largest hash table, in megabytes.
pub const MAX_HASH_MEGABYTES: usize = 65_536;
pub(crate) const DEFAULT_HASH_MEGABYTES: usize = 16;

/// A hash table of the size asked for cannot be had.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct HashSizeError(usize);

impl Say for HashSizeError {
    fn message(&self) -> Message {
        msg!("search-hash-size", size = self.0, most = MAX_HASH_MEGABYTES)
    }
}

/// A player of either game. It starts with one thread and a hash table of 16 MB.
///
/// What one search learns helps the next, so keep an engine through a game. With one thread and
/// no time limit, the same calls give the same reports within a release.
///
/// ```
/// use std::time::Instant;
/// use parlour::{board::Game, search::{Engine, Limits}, xiangqi};
///
/// let (mut engine, mut game) = (Engine::new(), Game::<xiangqi::Position>::default());
/// for _ in 0..4 {
///     let report = engine.search(&game, &Limits::new().nodes(2000), &Instant::now());
///     game.play(report.best_move().unwrap())?;
/// }
/// # Ok::<(), parlour::board::MoveError>(())
/// ```
pub struct Engine<P: Searchable> {
    table: Table,
    /// The endings that it knows exactly.
    pub(crate) tables: Tables<P>,
    pub(super) evaluator: &'static Evaluator<P>,
    reductions: Reductions,
    proves_mates: bool,
    /// One for each thread.
    histories: Vec<History<P>>,
}

impl<P: Searchable> Engine<P> {
    /// An engine that has searched nothing.
    pub fn new() -> Self {
        Self::with_megabytes(DEFAULT_HASH_MEGABYTES)
    }

    /// For many tiny searches, which take less time than a proof or a large table.
    pub(crate) fn light() -> Self {
        Self { proves_mates: false, ..Self::with_megabytes(1) }
    }

    pub(crate) fn with_megabytes(megabytes: usize) -> Self {
        Self {
            table: Table::new(megabytes),
            evaluator: P::evaluator(),
            reductions: Reductions::new(P::LMR_DIVISOR),
            proves_mates: true,
            tables: Tables::default(),
            histories: vec![History::new()],
        }
    }

    /// Replaces the hash table by an empty one of this size.
    ///
    /// # Errors
    /// If the size is out of range or memory is short. The old table then stays.
    #[doc(alias = "transposition table")]
    pub fn set_hash_megabytes(&mut self, megabytes: usize) -> Result<(), HashSizeError> {
        if !(1..=MAX_HASH_MEGABYTES).contains(&megabytes) {
            return Err(HashSizeError(megabytes));
        }
        self.table.resize(megabytes).map_err(|_| HashSizeError(megabytes))
    }

    /// Sets the number of threads, which is held within 1 and [`MAX_THREADS`].
    #[doc(alias = "Lazy SMP")]
    pub fn set_threads(&mut self, threads: usize) {
        self.histories.resize_with(threads.clamp(1, MAX_THREADS), History::new);
    }

    /// Forgets all earlier searches, as for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.histories.fill_with(History::new);
    }

    /// The score of a position for its mover, in centipawns, without looking at any move.
    pub fn evaluate(&self, position: &P) -> i32 {
        self.evaluator.evaluate(position, &self.evaluator.empty(), &mut self.evaluator.empty())
    }

    /// Searches the game's present position. Its history counts for repetitions.
    #[doc(alias = "minimax", alias = "alpha-beta")]
    pub fn search(&mut self, game: &Game<P>, limits: &Limits<P>, clock: &dyn Clock) -> Report<P> {
        self.search_with_progress(game, limits, clock, |_| {})
    }

    /// As [`search`](Self::search), calling `progress` on this thread after each depth.
    pub fn search_with_progress(
        &mut self,
        game: &Game<P>,
        limits: &Limits<P>,
        clock: &dyn Clock,
        mut progress: impl FnMut(&Report<P>),
    ) -> Report<P> {
        P::run(self, game, limits, clock, &mut progress)
    }

    /// Lazy SMP: every thread searches the same position, and they meet in the table and a vote.
    pub(super) fn run(
        &mut self,
        game: &Game<P>,
        limits: &Limits<P>,
        clock: &dyn Clock,
        progress: &mut dyn FnMut(&Report<P>),
    ) -> Report<P> {
        self.table.grow_older();
        let shared = &Shared {
            game,
            limits,
            clock,
            table: &self.table,
            evaluator: self.evaluator,
            reductions: &self.reductions,
            tables: &self.tables,
            stop: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        };
        let (own, others) = self.histories.split_at_mut(1);
        thread::scope(|scope| {
            let start = |history| {
                let help = move || Worker::new(shared, history).deepen(None, &mut |_| {});
                // The search is as right with fewer threads.
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = others.iter_mut().map_while(start).collect();
            let prover = self.proves_mates.then(MateCheck::default);
            let report = Worker::new(shared, &mut own[0]).deepen(prover, progress);
            shared.stop.store(true, Relaxed);
            let others = helpers.into_iter().map(|helper| helper.join().expect("no search panics"));
            vote::elect(report, &Vec::from_iter(others), limits.depth)
        })
    }
}

impl<P: Searchable> Default for Engine<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Searchable> fmt::Debug for Engine<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.histories.len()).finish_non_exhaustive()
    }
}
