//! The searches behind a review: a look at every position, and deeper ones around suspect moves.
//!
//! Each starts from an empty hash table and knows only the moves so far. So no move is judged by what
//! was played later, and nothing depends on which thread ran what.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use super::verdict::{self, is_forced};
use crate::{
    board::{Board, Game, Move, Outcome, Position, Reason, Role},
    endgame::Tables,
    opening,
    record::{Record, Step},
    search::{Clock, Engine, Lap, Limits, Report, Score, Searchable},
};

/// Each further look at a move gets so many times the effort of the last, up to `MOST_EFFORT`.
const GROWTH: u32 = 4;
const MOST_EFFORT: u32 = 64;
/// A loss that earns a second look. It is less than any mark needs, as the first look may flatter.
const SUSPECT_LOSS: f64 = 4.0;
/// After the second look and the third, the losses so near a blunder's that the verdict is in doubt.
const CLOSE_CALLS: [Range<f64>; 2] = [14.0..27.0, 18.5..21.5];
/// So is one that shrank by this much at the last look, as a sound sacrifice's does.
const SHRINKING: f64 = 6.0;
/// And a lesser loss by a trade into a pawn ending within so many plies.
const UNSETTLED: Range<f64> = 8.0..20.0;
const TRADE_PLIES: usize = 4;
const HASH_MEGABYTES: usize = 4;
/// The score of a game won by a repetition ruling, which is no mate.
const RULED_WIN: i32 = 20_000;

/// How hard to search each position at first. A move that seems to lose something gets four times
/// as much, and then 16 and 64 times while its verdict is in doubt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// So many nodes. Within a release, the review is then the same on any number of threads.
    Nodes(u64),
    /// So much time.
    Time(Duration),
}

/// 20,000 nodes.
impl Default for Effort {
    fn default() -> Self {
        Effort::Nodes(20_000)
    }
}

impl Effort {
    fn limits<P: Position>(self, times: u32) -> Limits<P> {
        match self {
            Effort::Nodes(nodes) => Limits::new().nodes(nodes.saturating_mul(times.into())),
            Effort::Time(time) => Limits::new().time(time.saturating_mul(times)),
        }
    }
}

/// What a review takes from its caller.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    pub clock: &'a dyn Clock,
    /// Whether to work on every thread of rayon's current pool, or only on this one.
    pub parallel: bool,
    /// Hears of the work done, and of the work known of.
    pub progress: &'a (dyn Fn(u64, u64) + Sync),
}

/// A principal variation (PV): a score for the mover, and the line that leads to it.
#[derive(Clone)]
pub(super) struct Variation<P: Position> {
    pub score: Score,
    pub line: Vec<Move<P::Board>>,
}

impl<P: Position> Variation<P> {
    /// As seen a ply earlier, by the side that played `mv` to get here.
    fn before(&self, mv: Option<Move<P::Board>>) -> Self {
        let score = match self.score {
            Score::Mate(moves @ ..=0) => Score::Mate(1 - moves),
            score => -score,
        };
        Self { score, line: mv.into_iter().chain(self.line.iter().copied()).collect() }
    }
}

/// A move's score, as the score of the position after it for the side then to move.
pub(super) fn score_after(score: Score) -> Score {
    match score {
        Score::Mate(moves @ 1..) => Score::Mate(1 - moves),
        score => -score,
    }
}

/// The best move of a position, and the played one.
pub(super) type Choice<P> = [Variation<P>; 2];

/// What the searches found, before any of it is judged.
pub(crate) struct Analysis<P: Position> {
    pub(super) start_score: Score,
    pub(super) choices: Vec<Choice<P>>,
}

struct Analyst<'a, P: Searchable> {
    tables: Tables<P>,
    start: P,
    steps: Vec<Step<P>>,
    /// The last ply at which the rules had ended the game, and yet the players went on.
    played_past: usize,
    /// The plies up to the last at which they went on past the 50- or 60-move rule.
    unclaimed: Range<usize>,
    effort: Effort,
    /// The work: a first look at each position, and the study of each suspect move.
    done: AtomicU64,
    total: AtomicU64,
    watch: Watch<'a>,
}

impl<P: Searchable> Analyst<'_, P> {
    fn analyse(&self) -> Analysis<P> {
        let plies = Vec::from_iter(0..=self.steps.len());
        let looks = self.for_each(&plies, |engine, game, ply| self.look(engine, game, ply, 1));
        let mut choices = Vec::from_iter(
            self.steps
                .iter()
                .zip(looks.windows(2))
                .map(|(step, looks)| [looks[0].clone(), looks[1].before(step.mv)]),
        );
        let is_theory =
            |step: &Step<P>| self.start == P::default() && opening::is_theory(&step.after);
        let is_suspect = |&ply: &usize| {
            let step = &self.steps[ply];
            let [best, played] = &choices[ply];
            let seems_bad = loss(&choices[ply]) >= SUSPECT_LOSS
                || verdict::walks_into_mate(best.score, played.score)
                || trades_into_pawn_ending(step, played);
            seems_bad && !is_forced(step) && !is_theory(step)
        };
        let suspects = Vec::from_iter((0..choices.len()).filter(is_suspect));
        self.total.fetch_add(suspects.len() as u64, Relaxed);
        let studies = self.for_each(&suspects, |engine, game, ply| {
            self.study(engine, game, ply, loss(&choices[ply]))
        });
        for (ply, choice) in suspects.into_iter().zip(studies) {
            // A forced reply is never studied, so it takes its score from the study before it.
            let (score, line) = (score_after(choice[1].score), choice[1].line[1..].to_vec());
            let is_reply = |step: &Step<P>| step.mv.is_some_and(|mv| line.first() == Some(&mv));
            if self.steps.get(ply + 1).is_some_and(|step| is_forced(step) && is_reply(step)) {
                choices[ply + 1].fill(Variation { score, line });
            }
            choices[ply] = choice;
        }
        for (step, [best, played]) in self.steps.iter().zip(&mut choices) {
            let is_best = best.line.first() == step.mv.as_ref() || played.score > best.score;
            if step.mv.is_some() && (is_best || is_theory(step)) {
                *best = played.clone();
            }
        }
        let first = choices.first().map(|[best, _]| best).or(looks.first());
        Analysis { start_score: first.map_or(Score::Centipawns(0), |first| first.score), choices }
    }

    /// Works on the game as far as each of these rising plies, each time with an engine that knows
    /// nothing. It gives less if the clock stops it.
    fn for_each<T: Send>(
        &self,
        plies: &[usize],
        work: impl Fn(&mut Engine<P>, &Game<P>, usize) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let share = || {
            let (mut engine, mut results) = (None, Vec::new());
            let (mut game, mut reached) = (Game::new(self.start), 0);
            while !self.watch.clock.should_stop()
                && let Some(&ply) = plies.get(next.fetch_add(1, Relaxed))
            {
                (std::mem::replace(&mut reached, ply)..ply)
                    .for_each(|ply| self.advance(&mut game, ply));
                let engine = engine.get_or_insert_with(|| self.new_engine());
                engine.clear();
                results.push((ply, work(engine, &game, ply)));
                (self.watch.progress)(
                    self.done.fetch_add(1, Relaxed) + 1,
                    self.total.load(Relaxed),
                );
            }
            results
        };
        let shares =
            if self.watch.parallel { rayon::broadcast(|_| share()) } else { vec![share()] };
        let mut results = Vec::from_iter(shares.into_iter().flatten());
        results.sort_by_key(|(ply, _)| *ply);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn advance(&self, game: &mut Game<P>, ply: usize) {
        // Repetitions that the players did not claim are not held against them.
        advance(game, &self.steps[ply], ply >= self.played_past);
    }

    /// Looks ever harder at a move, until its verdict is not in doubt.
    fn study(
        &self,
        engine: &mut Engine<P>,
        game: &Game<P>,
        ply: usize,
        mut last_loss: f64,
    ) -> Choice<P> {
        let (mut after, mut times, mv) = (game.clone(), GROWTH, self.steps[ply].mv);
        self.advance(&mut after, ply);
        loop {
            // In this order, the search for the best move knows what the played one allows.
            let played = self.look(engine, &after, ply + 1, times).before(mv);
            let mut choice = [self.look(engine, game, ply, times), played];
            // The search may cling to a move that the look after it has refuted.
            if choice[0].line.first() == mv.as_ref() && loss(&choice) >= CLOSE_CALLS[0].start {
                let others = game.position().legal_moves().into_iter().filter(|&it| Some(it) != mv);
                let limits = self.limits(ply, times).only(others);
                choice[0] = search(engine, game, &limits, &Lap::start(self.watch.clock));
            }
            let (loss, round) = (loss(&choice), times.ilog(GROWTH) as usize - 1);
            let is_close = CLOSE_CALLS.get(round).is_some_and(|losses| losses.contains(&loss));
            let is_shrinking = loss > SUSPECT_LOSS && last_loss - loss >= SHRINKING.max(loss / 2.0);
            let is_deep = (times == GROWTH || UNSETTLED.contains(&loss))
                && trades_into_pawn_ending(&self.steps[ply], &choice[1]);
            if times == MOST_EFFORT || !(is_close || is_shrinking || is_deep) {
                return choice;
            }
            (times, last_loss) = (times * GROWTH, loss);
        }
    }

    fn look(&self, engine: &mut Engine<P>, game: &Game<P>, ply: usize, times: u32) -> Variation<P> {
        let unclaimed = self.unclaimed.contains(&ply);
        let stands = |end: &Outcome| {
            !(unclaimed && matches!(end.reason, Reason::FiftyMoves | Reason::SixtyMoves))
        };
        let Some(end) = game.outcome().filter(|end| ply == self.steps.len() && stands(end)) else {
            return search(engine, game, &self.limits(ply, times), &Lap::start(self.watch.clock));
        };
        let score = match (end.winner, end.reason) {
            (None, _) => Score::Centipawns(0),
            (_, Reason::Checkmate | Reason::Stalemate) => Score::Mate(0),
            (Some(side), _) if side == game.position().turn() => Score::Centipawns(RULED_WIN),
            _ => Score::Centipawns(-RULED_WIN),
        };
        Variation { score, line: Vec::new() }
    }

    fn limits(&self, ply: usize, times: u32) -> Limits<P> {
        self.effort.limits(times).unclaimed(self.unclaimed.contains(&ply))
    }

    fn new_engine(&self) -> Engine<P> {
        let mut engine = Engine::with_megabytes(HASH_MEGABYTES);
        engine.tables = self.tables.clone();
        engine
    }
}

/// Such an ending is nearly always a draw or all of the game, which a short search cannot tell.
fn trades_into_pawn_ending<P: Position>(step: &Step<P>, played: &Variation<P>) -> bool {
    let has_only_pawns = |position: &P| {
        let board = position.board();
        board.occupied() == board.by_role(Role::KING) | board.by_role(Role::PAWN)
    };
    let replies = played.line.iter().skip(usize::from(step.mv.is_some())).take(TRADE_PLIES);
    !has_only_pawns(&step.before)
        && has_only_pawns(&replies.fold(step.after, |position, &mv| position.after(mv)))
}

fn loss<P: Position>([best, played]: &Choice<P>) -> f64 {
    verdict::loss(best.score, played.score, P::Board::VARIANT)
}

fn search<P: Searchable>(
    engine: &mut Engine<P>,
    game: &Game<P>,
    limits: &Limits<P>,
    clock: &dyn Clock,
) -> Variation<P> {
    // A depth that is cut short may leave only a bound, and a line of one move.
    let mut whole = None;
    let keep = |report: &Report<P>| whole = Some(report.clone());
    let last = engine.search_with_progress(game, limits, clock, keep);
    let report = whole.unwrap_or(last);
    Variation { score: report.score(), line: report.best_line().to_vec() }
}

/// Plays a step. No history reaches across a null move.
fn advance<P: Position>(game: &mut Game<P>, step: &Step<P>, keep_history: bool) {
    if !(keep_history && step.mv.is_some_and(|mv| game.play(mv).is_ok())) {
        *game = Game::new(step.after);
    }
}

fn last_ply_played_past<P: Position>(start: P, steps: &[Step<P>]) -> usize {
    let (mut game, mut last) = (Game::new(start), 0);
    for (ply, step) in steps.iter().enumerate() {
        if game.outcome().is_some() {
            (game, last) = (Game::new(step.before), ply);
        }
        advance(&mut game, step, true);
    }
    last
}

impl<P: Searchable> Analysis<P> {
    /// Searches a game's main line. It means nothing if the clock stopped it.
    pub fn new(record: &Record<P>, effort: Effort, tables: Tables<P>, watch: Watch) -> Self {
        let (start, steps) = (*record.start(), Vec::from_iter(record.main_line()));
        let played_past = last_ply_played_past(start, &steps);
        let went_on =
            steps.iter().rposition(|step| step.before.halfmove_clock() >= P::DRAWING_CLOCK);
        let unclaimed = 0..went_on.map_or(0, |ply| ply + 2);
        let [done, total] = [0, steps.len() as u64 + 1].map(AtomicU64::new);
        Analyst { tables, start, steps, played_past, unclaimed, effort, done, total, watch }
            .analyse()
    }
}
