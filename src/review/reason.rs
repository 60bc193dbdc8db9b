//! Why a move is bad. A reason about material must win enough to account for the fall in the score.

use super::analysis::Variation;
use crate::{
    board::{Board, Position, Reason as Ending},
    record::Step,
    search::Score,
    tactics::{LEAST_GAIN, Motif, Replay, Tactic},
};

/// A motif must win one part in so many of the fall in the score.
const SHARE_OF_FALL: i32 = 3;
/// Past this a score says only that the game is decided.
const GREATEST_FALL: i32 = 600;

/// A move's first motif, and the tactics of the line that shows it.
#[derive(Debug, Clone)]
pub(super) struct Reason<P: Position> {
    pub motif: Option<Motif<P::Board>>,
    /// They are the best line's if the motif is a missed one, and otherwise the replies'.
    pub tactics: Vec<Tactic<P::Board>>,
    /// The plies of that line that tell the story.
    pub plies: usize,
}

impl<P: Position> Reason<P> {
    pub const NONE: Self = Self { motif: None, tactics: Vec::new(), plies: 0 };

    pub fn find(step: &Step<P>, best: &Variation<P>, played: &Variation<P>) -> Self {
        let [better, line] = [best, played].map(|pv| Replay::new(step.before, &pv.line));
        let replies = Replay::new(step.after, &played.line[1..]);
        let mate = |line: &Replay<P>, motif: fn(u32) -> _| {
            let (plies, tactics) =
                (line.len(), line.tactics(line.len(), GREATEST_FALL / SHARE_OF_FALL));
            Self { motif: Some(motif(plies.div_ceil(2) as u32)), tactics, plies }
        };
        if step.after.outcome().is_some_and(|end| end.reason == Ending::Stalemate) {
            return Self { motif: Some(Motif::Stalemate), ..Self::NONE };
        } else if matches!(played.score, Score::Mate(..0)) && replies.mates() {
            let mut reason = mate(&replies, |moves| Motif::MateAllowed { moves });
            let is_free = |&square: &_| {
                let is_alone = replies.board(0).attackers(square, step.before.turn()).is_empty();
                is_alone
                    && replies.takings(0) > line.takings(0).max(LEAST_GAIN)
                    && !line.is_recapture(1)
            };
            let hanging = replies.victim(0).filter(is_free).map(|square| Motif::Hanging { square });
            reason.tactics.splice(..0, hanging.map(|motif| Tactic { ply: 0, motif }));
            return reason;
        }
        let fall = match (best.score, played.score) {
            (Score::Centipawns(best), Score::Centipawns(played)) => {
                (best - played).min(GREATEST_FALL)
            }
            _ => GREATEST_FALL,
        };
        let enough = LEAST_GAIN.max(fall / SHARE_OF_FALL);
        // The replies are followed as far whether or not the move itself took something.
        let balance =
            if replies.len() == 0 { line.balance() } else { line.takings(0) - replies.balance() };
        let differs = better.balance() - balance >= enough;
        // A tactic that only wins back what the move took, or more than a long better line shows, counts too.
        let is_punished = replies.balance() >= enough && (differs || fall >= 2 * LEAST_GAIN);
        let lost = is_punished.then(|| Self::lost(&line, &replies, &better, enough));
        let misses_mate = matches!(best.score, Score::Mate(1..)) && better.mates();
        let missed = || match misses_mate {
            true => Some(mate(&better, |moves| Motif::MateMissed { moves })),
            false if differs && better.balance() >= LEAST_GAIN => {
                Self::missed(&better, &line, enough)
            }
            false => None,
        };
        match lost {
            Some(lost)
                if lost.motif.is_some()
                    && (!misses_mate || played.score < Score::Centipawns(0)) =>
            {
                lost
            }
            lost => missed()
                .or_else(|| Self::forced_trade(&replies, enough))
                .or(lost)
                .unwrap_or(Self::NONE),
        }
    }

    fn lost(line: &Replay<P>, replies: &Replay<P>, better: &Replay<P>, enough: i32) -> Self {
        let plies = replies.payoff();
        let tactics = replies.tactics(plies, enough);
        let exchange =
            (line.is_recapture(1) && line.exchange(0) <= -enough).then_some(Motif::LosingExchange);
        let hanging = line.won_piece(1, enough).filter(|&square| {
            let lost_anyway = square != line.moves[0].to() && better.takes(1, square);
            // The move attacked a piece that is worth as much, and takes it next.
            let is_trade = line.moves.get(2).is_some_and(|mv| mv.from() == line.moves[0].to())
                && line.takings(1) - line.exchange(2) < enough;
            let took_more = line.takings(0) >= line.takings(1);
            !line.is_recapture(1) && !lost_anyway && !is_trade && !took_more
        });
        let hanging = hanging.map(|square| Motif::Hanging { square });
        let at_once = tactics
            .first()
            .filter(|tactic| tactic.ply == 0 && !matches!(tactic.motif, Motif::PinnedDefender(_)));
        let motif = exchange
            .or(hanging.clone().filter(|_| plies == 1))
            .or(at_once.map(|tactic| tactic.motif.clone()))
            .or(hanging)
            .or(tactics.first().map(|_| Motif::Combination));
        // What the better line gives up too is not this move's fault.
        let (won, won_anyway) = (replies.gains(0..plies), better.gains(1..better.len()));
        if motif.is_none() && !won.is_empty() && won.iter().all(|it| won_anyway.contains(it)) {
            return Self::NONE;
        }
        // Until what the move took is won back, the line has shown no loss.
        let is_told = motif.is_some() || replies.balance_over(plies) > line.takings(0);
        let last_capture = (0..replies.lively_plies()).rfind(|&ply| replies.takings(ply) > 0);
        Self {
            motif,
            tactics,
            plies: last_capture.filter(|_| !is_told).map_or(plies, |ply| ply + 1),
        }
    }

    fn missed(better: &Replay<P>, line: &Replay<P>, enough: i32) -> Option<Self> {
        let plies = better.payoff();
        let tactics = better.tactics(plies, enough);
        let capture = better.won_piece(0, enough).filter(|&square| !line.takes(0, square));
        let capture = capture.map(|square| Motif::CaptureMissed { square });
        let motif = capture.or(tactics.first().map(|_| Motif::TacticMissed))?;
        Some(Self { motif: Some(motif), tactics, plies })
    }

    /// A skewer with check forces a trade, and a hollow cannon binds, though neither wins anything.
    fn forced_trade(replies: &Replay<P>, enough: i32) -> Option<Self> {
        let mut tactics = replies.tactics(3, enough);
        tactics.retain(|Tactic { ply, motif }| match motif {
            Motif::Skewer { .. } => *ply == 0 && replies.positions[1].in_check(),
            motif => *motif == Motif::HollowCannon,
        });
        Some(Self { motif: Some(tactics.first()?.motif.clone()), tactics, plies: 0 })
    }
}

#[cfg(test)]
mod tests {
    use super::{LEAST_GAIN, Reason, Replay};
    use crate::xiangqi::Position;

    #[test]
    fn a_loss_is_not_told_if_the_better_line_suffers_it_too() {
        // Black checks with the cannon on h5, and takes the chariot behind it.
        let fen = "3ak2r1/4a4/4b4/4p3p/1cp2R1c1/5NCR1/n1P5P/N8/3r5/2BAKAB2 w";
        let start: Position = fen.parse().unwrap();
        let line = Replay::named(start, "f5f6 a3c2 f0e1 h5e5 e0f0 h9h4 g0i2");
        let replies = Replay::new(line.positions[1], &line.moves[1..]);
        let told = |better| {
            Reason::lost(&line, &replies, &Replay::named(start, better), 2 * LEAST_GAIN).plies
        };
        assert_eq!(told("f4d5 a3c2 d0e1 d1d5 f5d5 h5e5 c0e2 h9h4 d5d4"), 0);
        assert_eq!(told("f4d5 a3c2 d0e1"), 5);
    }
}
