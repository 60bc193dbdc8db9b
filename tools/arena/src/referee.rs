//! One game: the clocks, the rules and adjudication.

use std::{fmt, time::Duration};

use parlour::{
    board::{Board, Game, Position, Reason, Side},
    record::Record,
    search::Score,
};

use crate::{
    engine::{Effort, Engine, Fault, UNTIMED_PATIENCE},
    pair, seconds,
};

/// No draw is adjudicated in the first so many plies.
const EARLIEST_DRAW: usize = 80;

#[derive(clap::Args)]
pub struct Rules {
    /// Seconds for the game, and added after each move
    #[arg(long, value_name = "BASE+INCREMENT", default_value = "5+0.05", value_parser = clock)]
    clock: (Duration, Duration),
    /// Nodes for each move, in place of a clock
    #[arg(long, conflicts_with = "clock")]
    nodes: Option<u64>,
    /// End the game when both engines see one side so far ahead for so many moves each
    #[arg(long, value_name = "CENTIPAWNS,MOVES", value_parser = pair::<u16, u16>)]
    resign: Option<(u16, u16)>,
    /// After move 40, draw when both engines see the score so near zero for so many moves each
    #[arg(long, value_name = "CENTIPAWNS,MOVES", value_parser = pair::<u16, u16>)]
    draw: Option<(u16, u16)>,
    /// Draw a game that reaches so many plies
    #[arg(long, value_name = "N")]
    max_plies: Option<usize>,
}

fn clock(text: &str) -> Result<(Duration, Duration), String> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    Ok((seconds(base)?, seconds(increment)?))
}

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Rule(Reason),
    ExcusedChase,
    Adjudication,
    PlyCap,
    Fault(Fault),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Rule(reason) => reason.fmt(f),
            Ending::ExcusedChase => f.write_str("perpetual chase, counted as a draw"),
            Ending::Adjudication => f.write_str("adjudication"),
            Ending::PlyCap => f.write_str("ply cap"),
            Ending::Fault(fault) => fault.fmt(f),
        }
    }
}

pub struct Played<P: Position> {
    pub record: Record<P>,
    pub winner: Option<Side>,
    pub ending: Ending,
    /// By side.
    pub efforts: [Effort; 2],
}

impl Rules {
    /// Plays on from an opening. The first engine is White or Red.
    pub fn play<P: Position>(&self, opening: &Game<P>, engines: [&mut Engine; 2]) -> Played<P> {
        let (mut game, mut record) = (opening.clone(), Record::from(opening));
        let (base, increment) = self.clock;
        let with_odds = |time: Duration| {
            engines.each_ref().map(|engine| time.saturating_mul(engine.spec.time_odds.into()))
        };
        let (mut clocks, increments) = (with_odds(base), with_odds(increment));
        let mut efforts = [Effort::default(); 2];
        let (mut scores, mut node) = (Vec::new(), record.end());
        let (winner, ending) = loop {
            let excused = |side: Side| engines[side.index()].spec.chase_draws;
            if let Some(end) = by_rule(&game, excused).or_else(|| self.adjudicate(&scores)) {
                break end;
            }
            let turn = game.position().turn();
            let (limits, allowed) = self.limits(clocks, increments, turn);
            let answer = match engines[turn.index()].search(&game, &limits, allowed) {
                Ok(answer) => answer,
                Err(fault) => break (Some(!turn), Ending::Fault(fault)),
            };
            clocks[turn.index()] =
                clocks[turn.index()].saturating_sub(answer.time) + increments[turn.index()];
            efforts[turn.index()] += answer.info.effort;
            game.play(answer.mv).expect("an answer is legal");
            node = record.add_move(node, answer.mv).expect("an answer is legal");
            let score = answer.info.score;
            let seen =
                score.map_or(String::new(), |score| format!("{score}/{}", answer.info.depth));
            record.set_comment(node, &format!("{seen} {:.3}s", answer.time.as_secs_f64()));
            scores.push(score.map(|score| if turn == Side::White { score } else { -score }));
        };
        record.add_comment(node, &format!("({ending})"));
        for side in Side::ALL {
            record.set_tag(side.title(P::Board::VARIANT), &engines[side.index()].spec.name);
        }
        record.set_tag("Result", winner.map_or("1/2-1/2", |side| ["1-0", "0-1"][side.index()]));
        record.set_tag("Termination", termination(&ending));
        if self.nodes.is_none() {
            let control = format!("{}+{}", base.as_secs_f64(), increment.as_secs_f64());
            record.set_tag("TimeControl", &control);
        }
        Played { record, winner, ending, efforts }
    }

    /// What follows `go`, and how long the answer may take.
    fn limits(
        &self,
        clocks: [Duration; 2],
        increments: [Duration; 2],
        turn: Side,
    ) -> (String, Duration) {
        if let Some(nodes) = self.nodes {
            return (format!("nodes {nodes}"), UNTIMED_PATIENCE);
        }
        // To some engines a clock of zero means no clock.
        let [white, black] = clocks.map(|clock| clock.as_millis().max(1));
        let [winc, binc] = increments.map(|increment| increment.as_millis());
        (format!("wtime {white} btime {black} winc {winc} binc {binc}"), clocks[turn.index()])
    }

    /// `scores` has White's view of each move since the opening.
    fn adjudicate(&self, scores: &[Option<Score>]) -> Option<(Option<Side>, Ending)> {
        let agreed = |rule: Option<(u16, u16)>, holds: fn(Score, Score) -> bool| {
            rule.is_some_and(|(centipawns, moves)| {
                let bound = Score::Centipawns(centipawns.into());
                let run = scores.iter().rev().take_while(|s| s.is_some_and(|s| holds(s, bound)));
                run.count() >= 2 * usize::from(moves.max(1))
            })
        };
        if agreed(self.resign, |score, bound| score >= bound) {
            Some((Some(Side::White), Ending::Adjudication))
        } else if agreed(self.resign, |score, bound| score <= -bound) {
            Some((Some(Side::Black), Ending::Adjudication))
        } else if scores.len() >= EARLIEST_DRAW
            && agreed(self.draw, |score, bound| (-bound..=bound).contains(&score))
        {
            Some((None, Ending::Adjudication))
        } else {
            self.max_plies.filter(|&cap| scores.len() >= cap).map(|_| (None, Ending::PlyCap))
        }
    }
}

fn by_rule<P: Position>(
    game: &Game<P>,
    excused: impl Fn(Side) -> bool,
) -> Option<(Option<Side>, Ending)> {
    let outcome = game.outcome()?;
    if outcome.reason == Reason::PerpetualChase && outcome.winner.is_some_and(|side| excused(!side))
    {
        return Some((None, Ending::ExcusedChase));
    }
    Some((outcome.winner, Ending::Rule(outcome.reason)))
}

/// PGN's standard words.
fn termination(ending: &Ending) -> &'static str {
    match ending {
        Ending::Rule(_) => "normal",
        Ending::ExcusedChase | Ending::Adjudication | Ending::PlyCap => "adjudication",
        Ending::Fault(Fault::Time) => "time forfeit",
        Ending::Fault(Fault::IllegalMove(_)) => "rules infraction",
        Ending::Fault(Fault::Crash) => "abandoned",
    }
}
