//! What should I practise?

use std::collections::HashSet;

use serde::Serialize;

use super::{GameReview, Judged};
use crate::{
    api::{Answer, Host, Progress, Result, host, paragraphs, position::Chosen},
    board::{Board, Position, Side, Variant, words},
    chess,
    draw::Style,
    i18n::{Arg, Lang, Message},
    msg,
    record::{NodeId, Record},
    review::{self, Judgement, Verdict},
    search::{Engine, Searchable},
    tactics::title,
    text::printable,
    xiangqi,
};

const VERSION: u32 = 1;

/// An exercise with one clear solution.
#[derive(Debug, Clone, Serialize)]
pub struct Puzzle {
    version: u32,
    /// The file that it comes from.
    pub file: String,
    /// Which game of it, from 1.
    pub game: usize,
    /// The position.
    pub fen: String,
    /// The solution in coordinates. The solver moves first and last.
    pub line: Vec<String>,
    /// `mate`, `hanging`, and the names of its tactics.
    pub motifs: Vec<&'static str>,
    /// `missed` where the solver moves in place of the mistake, and `punish` just after it.
    pub kind: &'static str,
    /// What the solver is asked.
    pub task: Message,
    #[serde(skip)]
    pub(super) source: Message,
    #[serde(skip)]
    pub(super) solution: Message,
    #[serde(skip)]
    pub(super) record: AnySolution,
}

/// The line, and the notation that the user chose.
pub(super) type Solution<P> = (Record<P>, Option<<P as Position>::Notation>);
type AnySolution = Chosen<Solution<chess::Position>, Solution<xiangqi::Position>>;

/// The positions that a job has made puzzles of, whatever their move numbers.
#[derive(Debug, Default)]
pub struct Posed(HashSet<(Variant, u64)>);

impl GameReview {
    /// The puzzles around the player's mistakes or, without a player, around both sides'.
    /// A position that is `posed` already is left out.
    ///
    /// # Errors
    /// If the host stops it.
    pub fn puzzles(&self, posed: &mut Posed, host: &dyn Host) -> Result<Vec<Puzzle>> {
        let puzzles = match &self.judged {
            Chosen::Chess(judged) => self.mine(judged, posed, host, Chosen::Chess),
            Chosen::Xiangqi(judged) => self.mine(judged, posed, host, Chosen::Xiangqi),
        };
        if host.should_stop() { Err(Message::stopped()) } else { Ok(puzzles) }
    }

    fn mine<P: Searchable>(
        &self,
        judged: &Judged<P>,
        posed: &mut Posed,
        host: &dyn Host,
        choose: fn(Solution<P>) -> AnySolution,
    ) -> Vec<Puzzle> {
        let is_mistake =
            |it: &&Judgement<P>| it.verdict >= Verdict::Mistake && self.sides.contains(&it.side());
        let mistakes = Vec::from_iter(judged.review.moves().iter().filter(is_mistake));
        let (mut engine, mut puzzles) = (Engine::new(), Vec::new());
        for (done, mistake) in (0..).zip(&mistakes) {
            let status = Some(msg!("puzzle-progress", number = self.number));
            host.progress(Progress { done, total: Some(mistakes.len() as u64), status });
            engine.tables = host::tables(host, [mistake.step.before, mistake.step.after], false);
            for review::Puzzle { line, motifs, punishes } in mistake.puzzles(&mut engine, host) {
                let (start, game) = (line.positions[0], P::Board::VARIANT);
                if !posed.0.insert((game, start.key())) {
                    continue;
                }
                let mut record = Record::new(start);
                record.add_line(NodeId::ROOT, &line.moves).expect("the engine's lines are legal");
                let players = Side::ALL
                    .map(|side| judged.review.record().player(side).map(|name| (side, name)));
                players
                    .iter()
                    .flatten()
                    .for_each(|(side, name)| record.set_tag(side.title(game), name));
                let played =
                    Arg::each(|lang| mistake.label(words::notation::<P>(judged.notation, lang)));
                let (side, moves) = (
                    words::side(start.turn(), game),
                    words::line(&start, &line.moves, judged.notation),
                );
                let is_named_mate = motifs.iter().any(|name| name.ends_with(" mate"));
                let told = &motifs[usize::from(is_named_mate)..];
                let names = Arg::and(told.iter().map(|name| title(name, game)));
                puzzles.push(Puzzle {
                    version: VERSION,
                    file: self.file.clone(),
                    game: self.number,
                    fen: start.to_string(),
                    line: line.moves.iter().map(ToString::to_string).collect(),
                    kind: if punishes { "punish" } else { "missed" },
                    task: msg!("puzzle-task", side, punishes, played),
                    source: msg!("report-game", file = printable(&self.file), number = self.number),
                    solution: msg!("puzzle-solution", moves, count = motifs.len(), names),
                    motifs,
                    record: choose((record, judged.notation)),
                });
            }
        }
        puzzles
    }
}

impl Puzzle {
    /// The puzzle as a game of PGN whose moves are the solution, with its task in this language.
    pub fn pgn(&self, lang: Lang) -> String {
        match &self.record {
            Chosen::Chess(solution) => self.write(solution, lang),
            Chosen::Xiangqi(solution) => self.write(solution, lang),
        }
    }

    fn write<P: Searchable>(&self, (record, notation): &Solution<P>, lang: Lang) -> String {
        let mut record = record.clone();
        record.set_tag("Event", &self.source.text(lang));
        if !self.motifs.is_empty() {
            record.set_tag("Motifs", &self.motifs.join(", "));
        }
        record.set_comment(NodeId::ROOT, &self.task.text(lang));
        record.to_pgn(notation.unwrap_or_default())
    }
}

impl Answer for Puzzle {
    fn text(&self, style: Style) -> String {
        let heading =
            paragraphs([&msg!("puzzle-heading", source = &self.source, task = &self.task)], style);
        format!("{heading}FEN: {}\n{}\n", self.fen, paragraphs([&self.solution], style))
    }
}
