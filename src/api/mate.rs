//! Is there a forced mate, and how short is it?

use std::time::Duration;

use serde::Serialize;

use super::{
    Answer, Context, Host, Progress, Result, paragraphs,
    position::{AnyGame, Chosen, Start},
    range::above_zero,
    show::View,
};
use crate::{
    board::{Board, Position, words},
    draw::{Arrow, Picture, Style},
    endgame::{Tabled, Tables},
    i18n::{Arg, Lang, Message},
    msg,
    search::{Clock, Lap, MAX_MATE_MOVES, MateSearch, Proof},
};

/// The positions that may go into keys slower than the shortest mate, unless all are wanted.
const SLOWER_KEYS_EFFORT: u64 = 40_000_000;

/// How long it looks when neither a length nor a time is given.
const USUAL_TIME: Duration = Duration::from_secs(10);

/// What to prove.
#[derive(Debug, Clone, Copy, Default)]
pub struct Request {
    /// The most moves that the side to move may take, if that is known.
    pub within: Option<u32>,
    /// Whether to find every slower key too, however long that takes.
    pub all: bool,
    /// Whether every move of the attacker must give check.
    pub checks: bool,
    /// The most time, by the host's clock.
    pub time: Option<Duration>,
}

/// The answer of `mate`. Moves are in coordinates.
#[derive(Debug, Clone, Serialize)]
pub struct Mate {
    /// The fewest moves to mate, if that is proved.
    pub mate: Option<u32>,
    /// The moves of a mate that is proved, though perhaps not the shortest.
    pub found: Option<u32>,
    /// The quickest attack against the longest defence.
    pub line: Vec<String>,
    /// The first moves that work, soonest first.
    pub keys: Vec<Key>,
    /// The length up to which `keys` lacks nothing.
    pub searched: u32,
    /// Whether that is the length asked for or, without one, that of the shortest mate.
    pub complete: bool,
    /// The positions visited.
    pub nodes: u64,
    /// Whether the host stopped it before it was complete.
    #[serde(skip)]
    pub interrupted: bool,
    #[serde(skip)]
    view: View,
    #[serde(skip)]
    sentences: Vec<Message>,
}

/// A first move that forces mate.
#[derive(Debug, Clone, Serialize)]
pub struct Key {
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The same, in the game's notation.
    pub name: String,
    /// The moves that it needs, itself included.
    pub mate: u32,
}

/// Proves the shortest mate, or that there is none. If the host stops it, it answers with what is
/// proved so far.
///
/// # Errors
/// The length or the time is out of range.
pub fn ask(game: &AnyGame, request: Request, host: &dyn Host) -> Result<Mate> {
    above_zero("--time", request.time)?;
    let search = MateSearch::within(request.within.unwrap_or(MAX_MATE_MOVES)).at("--in")?;
    let search = search.checks_only(request.checks).slower_keys_effort(match request.within {
        None => 0,
        Some(_) if request.all => u64::MAX,
        Some(_) => SLOWER_KEYS_EFFORT,
    });
    Ok(match game {
        Chosen::Chess(start) => prove(start, search, request, host),
        Chosen::Xiangqi(start) => prove(start, search, request, host),
    })
}

fn prove<P: Tabled>(
    start: &Start<P>,
    search: MateSearch,
    request: Request,
    host: &dyn Host,
) -> Mate {
    let position = start.game.position();
    let clock =
        Lap::start(host).at_most(request.time.or(request.within.is_none().then_some(USUAL_TIME)));
    let proof = search.prove_with_progress(position, &clock, |now| {
        let (found, moves, nodes) = (now.found.unwrap_or(0), now.searched + 1, now.nodes);
        let status = Some(msg!("search-proving", found, moves, nodes));
        host.progress(Progress { done: nodes, total: None, status });
    });
    let within = request.within.or(proof.mate()).unwrap_or(MAX_MATE_MOVES);
    let (complete, mut sentences) = (proof.searched >= within, sentences(start, &proof));
    let interrupted = !complete && host.should_stop();
    if !complete {
        let why = if interrupted {
            "interrupted"
        } else if clock.should_stop() {
            "time"
        } else {
            "effort"
        };
        sentences.push(msg!("search-untried", moves = proof.searched + 1, why));
        sentences.extend(Tables::default().lacks(position).then(|| msg!("endgame-advice")));
    } else if proof.mate().is_some() {
        sentences.push(msg!("search-no-other-key", moves = within));
    }
    sentences.extend(request.checks.then(|| msg!("search-checks-only")));
    let mut view = View::of(start);
    let others = proof.keys.iter().skip(1).filter(|key| Some(key.mate) == proof.mate());
    for mv in proof.line.first().into_iter().chain(others.map(|key| &key.mv)) {
        view.scene.arrow(mv.from(), mv.to(), Arrow::Best);
    }
    let keys = proof.keys.iter().map(|key| Key {
        mv: key.mv.to_string(),
        name: position.move_name(key.mv, start.notation.unwrap_or_default()),
        mate: key.mate,
    });
    Mate {
        mate: proof.mate(),
        found: proof.found,
        line: proof.line.iter().map(ToString::to_string).collect(),
        keys: keys.collect(),
        searched: proof.searched,
        complete,
        nodes: proof.nodes,
        interrupted,
        view,
        sentences,
    }
}

fn sentences<P: Position>(Start { game, notation }: &Start<P>, proof: &Proof<P>) -> Vec<Message> {
    let position = game.position();
    let side = words::side(position.turn(), P::Board::VARIANT);
    let line = words::line(position, &proof.line, *notation);
    let verdict = match (proof.mate(), proof.found) {
        (Some(moves), _) => Some(msg!("search-mates", side, moves, line)),
        (None, Some(moves)) => Some(msg!("search-mates-at-most", side, moves, line)),
        _ => (proof.searched > 0).then(|| msg!("search-no-mate", side, moves = proof.searched)),
    };
    let keys = proof.keys.chunk_by(|a, b| a.mate == b.mate).map(|keys| {
        let names = Arg::each(|lang| {
            let notation = words::notation::<P>(*notation, lang);
            let mut names =
                Vec::from_iter(keys.iter().map(|key| position.move_name(key.mv, notation)));
            names.sort();
            names.join(" ")
        });
        msg!("search-keys", count = keys.len(), moves = keys[0].mate, names)
    });
    verdict.into_iter().chain(keys).collect()
}

impl Answer for Mate {
    fn picture(&self, lang: Lang) -> Option<Box<dyn Picture>> {
        Some(self.view.picture(lang))
    }

    fn text(&self, style: Style) -> String {
        paragraphs(&self.sentences, style)
    }
}
