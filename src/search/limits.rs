//! When a search stops: the caller's limits and clock, and the time that a move deserves.

use std::time::{Duration, Instant};

use crate::board::{Move, Position};

/// The greatest depth, in plies.
pub const MAX_DEPTH: u32 = 100;

/// The search's only view of the world outside: the time, and whether to stop.
///
/// An [`Instant`] is a clock that started then and never asks to stop.
pub trait Clock: Sync {
    /// The time used so far. To ponder, answer zero until the expected move is played.
    fn elapsed(&self) -> Duration;

    /// Whether to stop now, whatever the limits say. Asked about once a millisecond.
    fn should_stop(&self) -> bool {
        false
    }
}

impl Clock for Instant {
    fn elapsed(&self) -> Duration {
        Instant::elapsed(self)
    }
}

/// The caller's clock, counted from the start of one piece of work.
pub(crate) struct Lap<'a> {
    clock: &'a dyn Clock,
    start: Duration,
    most: Option<Duration>,
}

impl<'a> Lap<'a> {
    pub fn start(clock: &'a dyn Clock) -> Self {
        Self { clock, start: clock.elapsed(), most: None }
    }

    /// It also asks to stop after this long.
    pub fn at_most(self, most: Option<Duration>) -> Self {
        Self { most, ..self }
    }
}

impl Clock for Lap<'_> {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed().saturating_sub(self.start)
    }

    fn should_stop(&self) -> bool {
        self.clock.should_stop() || self.most.is_some_and(|most| self.elapsed() >= most)
    }
}

/// What to search for, and how long. The search ends at the first limit that it meets.
///
/// Without a limit it runs to [`MAX_DEPTH`], or until its [`Clock`] stops it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct Limits<P: Position> {
    pub(super) depth: u32,
    pub(super) nodes: u64,
    /// When to break off, even within a depth.
    pub(super) deadline: Option<Duration>,
    /// What a move of usual difficulty deserves, in a game on the clock.
    pub(super) share: Option<Duration>,
    pub(super) lines: usize,
    pub(super) only: Option<Vec<Move<P::Board>>>,
    pub(super) unclaimed: bool,
}

impl<P: Position> Limits<P> {
    /// No limit, and one line.
    pub fn new() -> Self {
        Self {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            deadline: None,
            share: None,
            lines: 1,
            only: None,
            unclaimed: false,
        }
    }

    /// Stops after this depth, which is held within 1 and [`MAX_DEPTH`].
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: plies.clamp(1, MAX_DEPTH), ..self }
    }

    /// Stops after so many positions, though not before it has looked at each first move.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Stops after this long.
    pub fn time(self, time: Duration) -> Self {
        Self { deadline: Some(self.deadline.map_or(time, |other| other.min(time))), ..self }
    }

    /// Spends a sensible part of the mover's `remaining` time in a game on the clock.
    pub fn game_clock(
        self,
        remaining: Duration,
        increment: Duration,
        moves_to_go: Option<u32>,
    ) -> Self {
        /// Plan as if so many moves were left, when the clock must last the whole game.
        const HORIZON: u32 = 28;
        let moves = moves_to_go.filter(|&moves| moves > 0).map_or(HORIZON, |n| n.min(HORIZON));
        let share = (remaining / moves).saturating_add(increment / 2);
        let most = if moves == 1 { remaining / 4 * 3 } else { remaining / 3 };
        Self { share: Some(share.min(most)), ..self.time(share.saturating_mul(4).min(most)) }
    }

    /// Finds the best line for each of so many first moves.
    #[doc(alias = "MultiPV")]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Starts the count of the 50- or 60-move rule again, for a game known to have gone on past it.
    pub(crate) fn unclaimed(self, unclaimed: bool) -> Self {
        Self { unclaimed, ..self }
    }

    /// Considers only these first moves. Illegal ones are passed over.
    pub fn only(self, moves: impl IntoIterator<Item = Move<P::Board>>) -> Self {
        Self { only: Some(moves.into_iter().collect()), ..self }
    }
}

impl<P: Position> Default for Limits<P> {
    fn default() -> Self {
        Self::new()
    }
}
