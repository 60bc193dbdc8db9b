//! What is the best move?

use std::time::Duration;

use serde::Serialize;

use super::{
    Answer, Context, Host, Notice, Progress, Result, host, paragraphs,
    position::{AnyGame, Chosen, Start},
    range::{above_zero, at_most},
    show::{self, Ending, View},
};
use crate::{
    board::words,
    draw::{Arrow, Picture, Style},
    i18n::{Lang, Message},
    msg,
    search::{Engine, Lap, Limits, MAX_DEPTH, MAX_THREADS, Report, Score, Searchable},
};

/// How long it thinks when no limit is given.
const USUAL_TIME: Duration = Duration::from_secs(2);

/// How to search. It ends at the first limit that it meets.
#[derive(Debug, Clone)]
pub struct Request {
    /// The most plies.
    pub depth: Option<u32>,
    /// The most positions.
    pub nodes: Option<u64>,
    /// The most time, by the host's clock.
    pub time: Option<Duration>,
    /// How many of the best moves get a line.
    pub lines: usize,
    /// How many threads search. Only one gives the same answer each time.
    pub threads: usize,
    /// The size of the hash table, in megabytes.
    pub hash: Option<usize>,
}

/// The answer of `best`. Moves are in coordinates, and scores are the mover's.
#[derive(Debug, Clone, Serialize)]
pub struct Best {
    /// The best move, unless there is none.
    #[serde(rename = "move")]
    pub mv: Option<String>,
    /// The same, in the game's notation.
    pub name: Option<String>,
    /// Its score, or that of the game's end.
    pub score: Score,
    /// That move, and the best play after it.
    pub line: Vec<String>,
    /// The last depth completed.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The best moves, best first.
    pub lines: Vec<Line>,
    /// How the game has ended, if it has.
    pub outcome: Option<Ending>,
    #[serde(skip)]
    view: View,
    #[serde(skip)]
    sentences: Vec<Message>,
    #[serde(skip)]
    notices: Vec<Notice>,
}

/// One of the best moves.
#[derive(Debug, Clone, Serialize)]
pub struct Line {
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// Its score.
    pub score: Score,
    /// The move, and the best play after it.
    pub line: Vec<String>,
}

/// Searches a game's present position. If the host stops it, it answers with what it has.
///
/// # Errors
/// A limit is out of range, or the hash table cannot be had.
pub fn ask(game: &AnyGame, request: &Request, host: &dyn Host) -> Result<Best> {
    request.check()?;
    match game {
        Chosen::Chess(start) => search(start, request, host),
        Chosen::Xiangqi(start) => search(start, request, host),
    }
}

impl Default for Request {
    fn default() -> Self {
        Self { depth: None, nodes: None, time: None, lines: 1, threads: 1, hash: None }
    }
}

impl Request {
    fn check(&self) -> Result<()> {
        at_most("--depth", self.depth.map(|depth| depth as usize), MAX_DEPTH as usize)?;
        at_most("--threads", Some(self.threads), MAX_THREADS)?;
        above_zero("--nodes", self.nodes)?;
        above_zero("--time", self.time)?;
        above_zero("--lines", Some(self.lines))
    }

    fn limits<P: Searchable>(&self) -> Limits<P> {
        let limits = Limits::new().lines(self.lines).depth(self.depth.unwrap_or(MAX_DEPTH));
        let limits = limits.nodes(self.nodes.unwrap_or(u64::MAX));
        match (self.time, self.depth, self.nodes) {
            (Some(time), ..) => limits.time(time),
            (None, None, None) => limits.time(USUAL_TIME),
            _ => limits,
        }
    }
}

fn search<P: Searchable>(start: &Start<P>, request: &Request, host: &dyn Host) -> Result<Best> {
    let (Start { game, notation }, position) = (start, start.game.position());
    let mut engine = Engine::new();
    engine.set_threads(request.threads);
    request.hash.map(|size| engine.set_hash_megabytes(size)).transpose().at("--hash")?;
    engine.tables = host::tables(host, [*position], request.time.is_some());
    let report = engine.search_with_progress(game, &request.limits(), &Lap::start(host), |now| {
        let line = words::line(position, now.best_line(), *notation);
        let status =
            msg!("search-progress", depth = now.depth, score = now.score().to_string(), line);
        host.progress(Progress { done: now.nodes, total: None, status: Some(status) });
    });

    let (best, mut view) = (report.best_move(), View::of(start));
    if let Some(mv) = best {
        view.scene.arrow(mv.from(), mv.to(), Arrow::Best);
    }
    let lines = Vec::from_iter(report.lines.iter().map(|line| Line {
        mv: line.moves[0].to_string(),
        score: line.score,
        line: line.moves.iter().map(ToString::to_string).collect(),
    }));
    let interruption = host.should_stop().then(|| msg!("search-interrupted"));
    let is_guess = best.is_some() && !matches!(report.score(), Score::Mate(_));
    let advice = (is_guess && engine.tables.lacks(position)).then(|| msg!("endgame-advice"));
    Ok(Best {
        mv: best.map(|mv| mv.to_string()),
        name: best.map(|mv| position.move_name(mv, notation.unwrap_or_default())),
        score: report.score(),
        line: lines.first().map(|first| first.line.clone()).unwrap_or_default(),
        depth: report.depth,
        nodes: report.nodes,
        lines,
        outcome: Ending::of(game),
        view,
        sentences: sentences(start, &report),
        notices: interruption.into_iter().chain(advice).map(Notice::Note).collect(),
    })
}

fn sentences<P: Searchable>(
    Start { game, notation }: &Start<P>,
    report: &Report<P>,
) -> Vec<Message> {
    let position = game.position();
    let Some(best) = report.best_move() else { return vec![msg!("search-no-move")] };
    let (name, verdict) =
        (words::mv(position, best, *notation), show::verdict(position, report.score()));
    let lines = report.lines.iter().map(|line| {
        let moves = words::line(position, &line.moves, *notation);
        match report.lines.len() {
            1 => msg!("search-line", moves),
            _ => msg!("search-scored-line", score = line.score.to_string(), moves),
        }
    });
    let effort = msg!("search-effort", depth = report.depth, nodes = report.nodes);
    [msg!("search-best", name, verdict)].into_iter().chain(lines).chain([effort]).collect()
}

impl Answer for Best {
    fn picture(&self, lang: Lang) -> Option<Box<dyn Picture>> {
        Some(self.view.picture(lang))
    }

    fn text(&self, style: Style) -> String {
        paragraphs(&self.sentences, style)
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
