//! An opponent for people, at levels from a beginner's to full strength.

use std::time::Duration;

use super::{Clock, Engine, Limits, Line, MAX_DEPTH, Report, Score, Searchable};
use crate::{
    board::{Game, Move, hash_key},
    i18n::{Message, Say},
    msg,
};

/// The level at which an [`Opponent`] plays its best. The weakest is 1.
pub const MAX_LEVEL: u32 = LEVELS.len() as u32;

/// How far a level looks, and what it gets wrong.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Level {
    depth: u32,
    nodes: u64,
    /// How many of the best moves it chooses among.
    lines: usize,
    /// It overrates each of them by up to so many centipawns, too few to excuse a senseless move.
    noise: u64,
    /// The percentage that it overlooks of its own captures, and of the replies to its moves.
    oversight: u64,
}

const EVERY_MOVE: usize = 256;
const fn level(depth: u32, nodes: u64, lines: usize, noise: u64, oversight: u64) -> Level {
    Level { depth, nodes, lines, noise, oversight }
}
/// Each level, and its rough rating in chess.
const LEVELS: [(Level, u32); 10] = [
    (level(1, 20_000, EVERY_MOVE, 70, 55), 600),
    (level(1, 20_000, EVERY_MOVE, 60, 33), 1050),
    (level(2, 20_000, EVERY_MOVE, 50, 4), 1450),
    (level(3, 20_000, 8, 45, 2), 1650),
    (level(4, 20_000, 4, 35, 0), 1800),
    (level(MAX_DEPTH, 4_000, 3, 30, 0), 1900),
    (level(MAX_DEPTH, 6_000, 2, 20, 0), 2000),
    (level(MAX_DEPTH, 8_000, 1, 0, 0), 2100),
    (level(MAX_DEPTH, 32_000, 1, 0, 0), 2250),
    (level(MAX_DEPTH, u64::MAX, 1, 0, 0), 2850),
];
/// Even a beginner has sound habits for the first moves.
const OPENING: Level = level(5, 20_000, 4, 25, 0);
const OPENING_MOVES: u32 = 4;
/// And knows where it is going, once it leads by `WON` against little more than a king.
const TECHNIQUE: Level = level(MAX_DEPTH, 40_000, 1, 0, 0);
const WON: Score = Score::Centipawns(300);
/// A recapture is so many times harder to overlook.
const OBVIOUS: u64 = 4;

/// What a mate is taken to be worth, and what each move of delay takes off: more than any noise,
/// so that every level finishes a game that it sees how to finish.
const MATE_WORTH: i64 = 1_000_000;
const DELAY_COST: i64 = 2000;

impl Level {
    pub const RATINGS: std::ops::RangeInclusive<u32> = LEVELS[0].1..=LEVELS[LEVELS.len() - 1].1;

    pub fn new(level: u32) -> Result<Self, LevelError> {
        let known = level.checked_sub(1).and_then(|index| LEVELS.get(index as usize));
        Ok(known.ok_or(LevelError(level))?.0)
    }

    /// The level that is nearest to a rating.
    pub fn rated(rating: u32) -> Self {
        let nearest = LEVELS.iter().min_by_key(|(_, its)| its.abs_diff(rating));
        nearest.expect("there are levels").0
    }

    pub fn is_full_strength(self) -> bool {
        self.nodes == u64::MAX
    }

    /// A report whose one line starts with the level's move. Its score is the true one, as far as
    /// the level looked, of the best move.
    pub fn think<P: Searchable>(
        self,
        engine: &mut Engine<P>,
        game: &Game<P>,
        limits: &Limits<P>,
        (seed, clock): (u64, &dyn Clock),
    ) -> Report<P> {
        let position = game.position();
        let is_opening = position.move_number() <= OPENING_MOVES && *game.start() == P::default();
        let mut level = if is_opening && self.depth < OPENING.depth { OPENING } else { self };
        let mut report = engine.search(game, &level.within(limits), clock);
        if report.score >= WON
            && position.has_little(!position.turn())
            && level.nodes < TECHNIQUE.nodes
        {
            level = TECHNIQUE;
            report = engine.search(game, &level.within(limits), clock);
        }
        let salt = mix(mix(seed) ^ position.key() ^ game.moves().len() as u64);
        let judged = std::mem::take(&mut report.lines).into_iter().map(|line| {
            let noise = mix(salt ^ u64::from(line.moves[0].0)) % (level.noise + 1);
            let seen = level.as_seen(engine, game, &line, limits, (mix(salt), clock));
            (seen.map(|score| worth(score) + noise as i64), line)
        });
        // Of equals, the last is the greatest, and the search put its choice first.
        let chosen = Vec::from_iter(judged).into_iter().rev().max_by_key(|(worth, _)| *worth);
        report.lines.extend(chosen.map(|(_, line)| line));
        report
    }

    fn within<P: Searchable>(self, limits: &Limits<P>) -> Limits<P> {
        let (depth, nodes) = (self.depth.min(limits.depth), self.nodes.min(limits.nodes));
        limits.clone().depth(depth).nodes(nodes).lines(self.lines)
    }

    /// A move's score as if the overlooked replies did not exist, unless it is overlooked itself.
    fn as_seen<P: Searchable>(
        self,
        engine: &mut Engine<P>,
        game: &Game<P>,
        line: &Line<P>,
        limits: &Limits<P>,
        (salt, clock): (u64, &dyn Clock),
    ) -> Option<Score> {
        // The dice fall by the move, so a threat that is overlooked is so after every move.
        let sees = |mv: Move<P::Board>, taken_on: Option<_>| {
            let sides = 100 * if taken_on == Some(mv.to()) { OBVIOUS } else { 1 };
            mix(salt ^ u64::from(mv.0)) % sides >= self.oversight
        };
        let (position, mv) = (game.position(), line.moves[0]);
        let capture = position.captured(mv).map(|_| mv.to());
        if self.oversight == 0 || line.score >= Score::Mate(MAX_DEPTH as i32) {
            return Some(line.score);
        } else if capture.is_some() && !sees(mv, game.moves().last().map(|last| last.to())) {
            return None;
        }
        let mut after = game.clone();
        after.play(mv).ok()?;
        let (next, refutation) = (*after.position(), line.moves.get(1));
        // The answers to a check are all in plain view.
        if next.in_check() || refutation.is_none_or(|&reply| sees(reply, capture)) {
            return Some(line.score);
        }
        let seen = next.legal_moves().into_iter().filter(|&reply| sees(reply, capture));
        let limits = self.within(limits).depth(self.depth - 1).lines(1).only(seen);
        let reply = engine.search(&after, &limits, clock);
        Some(reply.best_move().map_or(line.score, |_| line.score.max(-reply.score())))
    }
}

/// A level that there is not.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct LevelError(u32);

impl Say for LevelError {
    fn message(&self) -> Message {
        msg!("search-level", level = self.0, most = MAX_LEVEL)
    }
}

/// An engine that plays at a level: the lower, the less far it looks and the more it overlooks.
///
/// The same seed and the same calls give the same moves within a release, unless time runs out.
///
/// ```
/// use std::time::{Duration, Instant};
/// use parlour::{board::Game, search::Opponent, xiangqi};
///
/// let mut game = Game::<xiangqi::Position>::default();
/// let mut beginner = Opponent::new(1, 2024)?;
/// let mv = beginner.choose(&game, Duration::from_secs(1), &Instant::now());
/// game.play(mv.unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Opponent<P: Searchable> {
    pub(crate) engine: Engine<P>,
    level: Level,
    seed: u64,
}

impl<P: Searchable> Opponent<P> {
    /// An opponent at a level from 1 to [`MAX_LEVEL`]. The seed decides its misjudgements.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn new(level: u32, seed: u64) -> Result<Self, LevelError> {
        Ok(Self { engine: Engine::new(), level: Level::new(level)?, seed })
    }

    /// Its move, unless there is none. Only the top level needs all of `time`.
    pub fn choose(
        &mut self,
        game: &Game<P>,
        time: Duration,
        clock: &dyn Clock,
    ) -> Option<Move<P::Board>> {
        self.think(game, &Limits::new().time(time), clock).best_move()
    }

    /// As [`Level::think`].
    pub(crate) fn think(
        &mut self,
        game: &Game<P>,
        limits: &Limits<P>,
        clock: &dyn Clock,
    ) -> Report<P> {
        self.level.think(&mut self.engine, game, limits, (self.seed, clock))
    }
}

fn worth(score: Score) -> i64 {
    match score {
        Score::Centipawns(centipawns) => centipawns.into(),
        Score::Mate(moves) if moves > 0 => MATE_WORTH - DELAY_COST * i64::from(moves),
        Score::Mate(moves) => -MATE_WORTH - DELAY_COST * i64::from(moves),
    }
}

fn mix(bits: u64) -> u64 {
    hash_key((bits ^ bits >> 32) as u32 as usize)
}
