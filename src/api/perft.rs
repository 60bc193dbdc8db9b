//! Perft: how many sequences of legal moves there are, to check a move generator.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    Answer, Host, Notice, Progress, Result, host,
    position::{self, Chosen, Start},
};
use crate::{
    board::{Move, Position, perft},
    draw::Style,
    i18n::Message,
    msg,
};

/// The greatest depth.
pub const DEEPEST: u32 = 32;
/// Below this depth a count is over before threads, a progress bar or a stop could help.
const SLOW_DEPTH: u32 = 5;

/// What to count.
#[derive(Default)]
pub struct Request {
    /// Where from.
    pub position: position::Request,
    /// The length of the sequences, in plies.
    pub depth: u32,
    /// Whether to give the count after each first move too.
    pub divide: bool,
    /// How many threads share the work, if the host has any.
    pub threads: usize,
}

/// The answer of `perft`. Programs read its text, so that is the same in every language.
#[derive(Debug, Clone, Serialize)]
pub struct Count {
    /// The length of the sequences.
    pub depth: u32,
    /// Their number.
    pub nodes: u64,
    /// Their number by first move, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub divide: Option<Vec<Share>>,
    #[serde(skip)]
    notices: Vec<Notice>,
}

/// The sequences that start with one move.
#[derive(Debug, Clone, Serialize)]
pub struct Share {
    /// The move, in coordinates.
    #[serde(rename = "move")]
    pub mv: String,
    /// Their number.
    pub nodes: u64,
    #[serde(skip)]
    name: String,
}

/// Counts.
///
/// # Errors
/// The position is bad, the depth is past [`DEEPEST`], or the host stopped the count.
pub fn ask(
    Request { position, depth, divide, threads }: Request,
    host: &dyn Host,
) -> Result<Count> {
    if depth > DEEPEST {
        return Err(msg!("position-perft-depth", most = DEEPEST));
    }
    let (game, notices) = position.game()?;
    let shares = match game {
        _ if depth == 0 => Vec::new(),
        Chosen::Chess(start) => shares(&start, depth, threads, host)?,
        Chosen::Xiangqi(start) => shares(&start, depth, threads, host)?,
    };
    let nodes = if depth == 0 { 1 } else { shares.iter().map(|share| share.nodes).sum() };
    Ok(Count { depth, nodes, divide: divide.then_some(shares), notices })
}

fn shares<P: Position>(
    start: &Start<P>,
    depth: u32,
    threads: usize,
    host: &dyn Host,
) -> Result<Vec<Share>> {
    let position = start.game.position();
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(ToString::to_string);
    let firsts: Vec<P> = moves.iter().map(|&mv| position.after(mv)).collect();
    let counts = if depth < SLOW_DEPTH {
        firsts.iter().map(|first| perft(first, depth - 1)).collect()
    } else {
        watched(&firsts, depth - 1, threads, host)?
    };
    let share = |(mv, nodes): (Move<P::Board>, u64)| {
        // Coordinates by default, to compare with other programs line by line.
        let name =
            start.notation.map_or(mv.to_string(), |notation| position.move_name(mv, notation));
        Share { mv: mv.to_string(), nodes, name }
    };
    Ok(moves.into_iter().zip(counts).map(share).collect())
}

/// The count under each position. Splitting them by reply gives enough jobs to share evenly.
fn watched<P: Position>(
    firsts: &[P],
    depth: u32,
    threads: usize,
    host: &dyn Host,
) -> Result<Vec<u64>> {
    let total = Some(firsts.iter().map(|first| first.legal_moves().len() as u64).sum());
    let done = AtomicU64::new(0);
    let job = |first: &P, reply| {
        let nodes = stoppable(&first.after(reply), depth - 1, host)?;
        host.progress(Progress { done: done.fetch_add(1, Relaxed) + 1, total, status: None });
        Ok(nodes)
    };
    let Some(pool) = host::pool(host, threads)? else {
        let under = |first: &P| first.legal_moves().iter().map(|&reply| job(first, reply)).sum();
        return firsts.iter().map(under).collect();
    };
    let under = |first: &P| first.legal_moves().par_iter().map(|&reply| job(first, reply)).sum();
    pool.install(|| firsts.par_iter().map(under).collect())
}

fn stoppable<P: Position>(position: &P, depth: u32, host: &dyn Host) -> Result<u64> {
    if host.should_stop() {
        Err(Message::stopped())
    } else if depth < SLOW_DEPTH {
        Ok(perft(position, depth))
    } else {
        position
            .legal_moves()
            .iter()
            .map(|&mv| stoppable(&position.after(mv), depth - 1, host))
            .sum()
    }
}

impl Answer for Count {
    fn text(&self, _: Style) -> String {
        let Some(shares) = &self.divide else { return format!("{}\n", self.nodes) };
        let rows: String = shares.iter().map(|it| format!("{}: {}\n", it.name, it.nodes)).collect();
        format!("{rows}Total: {}\n", self.nodes)
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
