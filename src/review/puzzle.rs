//! Exercises from a review: positions around a mistake in which one move is clearly right.

use super::{Judgement, Verdict, winning_chances};
use crate::{
    board::{Board, Game, Move},
    search::{Clock, Engine, Lap, Limits, Line, Score, Searchable},
    tactics::{LEAST_GAIN, Replay},
};

/// The positions searched for each move of a solution.
const NODES: u64 = 120_000;
/// The points of winning chances by which the solution must beat every other move.
const CLEAR_GAP: f64 = 20.0;
/// The chances that it must leave. Nobody wants to find the best way to lose.
const WORTH_FINDING: f64 = 45.0;
const MOST_MOVES: usize = 4;

pub(crate) struct Puzzle<P: Searchable> {
    /// The solver moves first and last.
    pub line: Replay<P>,
    pub motifs: Vec<&'static str>,
    /// Whether the solver punishes the mistake, rather than moving in its place.
    pub punishes: bool,
}

impl<P: Searchable> Judgement<P> {
    /// The chance that this move missed, and its punishment, where each has one clear solution.
    pub(crate) fn puzzles(&self, engine: &mut Engine<P>, clock: &dyn Clock) -> Vec<Puzzle<P>> {
        if self.verdict < Verdict::Mistake {
            return Vec::new();
        }
        let starts = [(self.step.before, false), (self.step.after, true)];
        let solved = starts.into_iter().filter_map(|(start, punishes)| {
            engine.clear();
            solve(engine, start, punishes, clock)
        });
        solved
            .filter(|puzzle| puzzle.punishes || Some(puzzle.line.moves[0]) != self.step.mv)
            .collect()
    }
}

fn solve<P: Searchable>(
    engine: &mut Engine<P>,
    start: P,
    punishes: bool,
    clock: &dyn Clock,
) -> Option<Puzzle<P>> {
    let (mut game, mut moves) = (Game::new(start), Vec::<Move<P::Board>>::new());
    let mut whole = None;
    while moves.len() < 2 * MOST_MOVES - 1 {
        let report = engine.search(&game, &Limits::new().nodes(NODES).lines(2), &Lap::start(clock));
        let [best, second] = &report.lines[..] else { break };
        if !is_clear(best, second) {
            break;
        }
        moves = [game.moves(), &best.moves[..1]].concat();
        let line = whole.insert(Replay::new(start, &[game.moves(), &best.moves].concat()));
        let goes_on = (line.mates() || line.balance() >= LEAST_GAIN) && line.payoff() > moves.len();
        if !goes_on
            || best.moves[..best.moves.len().min(2)].iter().any(|&mv| game.play(mv).is_err())
        {
            break;
        }
    }
    let (whole, line) = (whole?, Replay::new(start, &moves));
    // A mate that can be finished in several ways would mark a right answer wrong, or end too soon.
    if whole.mates() && !line.mates() {
        return None;
    }
    let plies = whole.payoff();
    let first = match whole.balance() >= LEAST_GAIN {
        _ if line.mates() => Some("mate"),
        true if plies == 1 => whole.won_piece(0, LEAST_GAIN).map(|_| "hanging"),
        true => None,
        false => return Some(Puzzle { line, motifs: Vec::new(), punishes }),
    };
    let tactics =
        whole.tactics(plies, LEAST_GAIN).into_iter().filter(|tactic| tactic.ply < line.len());
    let motifs = first.into_iter().chain(tactics.map(|tactic| tactic.motif.name())).collect();
    Some(Puzzle { line, motifs, punishes })
}

fn is_clear<P: Searchable>(best: &Line<P>, second: &Line<P>) -> bool {
    let [first, next] = [best, second].map(|line| winning_chances(line.score, P::Board::VARIANT));
    match (best.score, second.score) {
        // A mate that is two moves slower is not as good.
        (Score::Mate(quick @ 1..), Score::Mate(slow @ 1..)) => {
            slow > quick + 1 || quick == 1 && slow > 1
        }
        (Score::Mate(1..), _) => true,
        _ => first >= WORTH_FINDING && first - next >= CLEAR_GAP,
    }
}
