//! A game against the engine: a typed line in, events out.

mod clocks;
mod saved;
mod table;

use std::{
    io::{Read, Seek},
    time::Duration,
};

use clocks::Clocks;
pub use clocks::TimeControl;
pub use saved::Saved;
use sha2::{Digest, Sha256};
use table::Table;

use super::{
    Host, Notice, Result, games,
    position::{self, Chosen, Source},
    show::View,
};
use crate::{
    board::Side,
    i18n::Message,
    input::Lines,
    msg,
    record::{AnyRecord, Reader},
};

/// The most bytes of a typed line, without its line break.
const LONGEST_LINE: usize = 4096;

/// The terms of a game.
#[derive(Default)]
pub struct Request {
    /// Where it starts.
    pub position: position::Request,
    /// A game to go on with, in place of the position's source. It has the level, the side and the
    /// clock, unless they are given here.
    pub saved: Option<Saved>,
    /// The engine's strength, from 1 to 10, if not 3.
    pub level: Option<u32>,
    /// The player's side, if not the side to move.
    pub side: Option<Side>,
    /// The time that each side has for the game, if there is a clock.
    pub clock: Option<TimeControl>,
    /// Whether the engine plays on to mate, and never resigns.
    pub fights_on: bool,
    /// The longest that the engine thinks about a move.
    pub time: Duration,
    /// What decides the engine's slips, if not the host's randomness.
    pub seed: Option<String>,
}

/// Something to show the player.
#[derive(Debug, Clone)]
pub enum Event {
    /// The board.
    Board(Box<View>),
    /// A paragraph.
    Say(Message),
    /// Lines that must not be broken.
    Lines(Message),
    /// Why what was typed did nothing.
    Mistake(Message),
    /// A remark on the position that the game starts from.
    Notice(Notice),
}

/// Whom a game waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// Call [`Session::take`].
    Player,
    /// Call [`Session::reply`].
    Engine,
    /// The game has ended, or the player has left.
    Over,
}

/// A game of either kind in progress.
pub trait Session {
    /// Whom it waits for.
    fn turn(&self) -> Turn;
    /// Obeys a line that the player typed: a move or a command.
    fn take(&mut self, line: &str, host: &dyn Host) -> Vec<Event>;
    /// Makes the engine's move, unless the host stops the search.
    fn reply(&mut self, host: &dyn Host) -> Vec<Event>;
    /// The player's side, and its name.
    fn side(&self) -> (Side, &'static str);
    /// What the player has left, if there is a clock.
    fn time_left(&self) -> Option<Duration>;
    /// Takes the time that the player has thought off the clock, which may end the game.
    fn spend(&mut self, time: Duration) -> Vec<Event>;
    /// Whether anything has happened that is worth saving.
    fn has_news(&self) -> bool;
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    fn result(&self) -> String;
    /// The game as PGN, with this `Date` tag.
    fn pgn(&self, date: &str) -> String;
    /// A file with the game in place of the saved one that it went on from or, where that is gone or
    /// would lose an annotation, at its end.
    fn saved_in(&self, file: &[u8], date: &str) -> Vec<u8>;
}

/// Starts a game, and gives what the player sees first.
///
/// # Errors
/// The position or the level is bad, or there is neither a seed nor randomness.
pub fn start(mut request: Request, host: &dyn Host) -> Result<(Box<dyn Session>, Vec<Event>)> {
    let seed = seed(request.seed.as_deref(), host)?;
    let mut position = std::mem::take(&mut request.position);
    if let Some(saved) = &request.saved {
        (position.source, position.number) = (Source::File(saved.file()), None);
    }
    match position.game()? {
        (Chosen::Chess(start), notices) => Table::open(start, notices, request, seed),
        (Chosen::Xiangqi(start), notices) => Table::open(start, notices, request, seed),
    }
}

/// The lines that a player types, each as soon as it is whole.
pub fn typed_lines(input: impl Read) -> impl Iterator<Item = Result<String>> {
    let mut lines = Lines::new(input, LONGEST_LINE);
    std::iter::from_fn(move || match lines.next_line().transpose()? {
        Ok(line) if line.cut => Some(Err(msg!("play-long-line", bytes = LONGEST_LINE))),
        line => Some(line.map(|line| line.text.trim().to_owned()).map_err(Message::from)),
    })
}

/// Checks that a saved game would be read after what a file holds.
///
/// # Errors
/// It would not, as in a binary file.
pub fn check_room(mut old: impl Read + Seek) -> Result<()> {
    let trial = games::addition(&mut old, "[Event \"trial\"]\n\n1. e4 *\n")?;
    old.rewind()?;
    let last = Reader::new(old.chain(&trial[..])).last().and_then(|entry| entry.ok());
    match last.map(|entry| entry.record) {
        Some(AnyRecord::Chess(record)) if record.tag("Event") == Some("trial") => Ok(()),
        _ => Err(msg!("play-no-room")),
    }
}

/// The opponent's seed. A text that is a number is that number.
fn seed(text: Option<&str>, host: &dyn Host) -> Result<u64> {
    let mut bytes = [0; 8];
    match text {
        Some(text) => bytes.copy_from_slice(&Sha256::digest(text)[..8]),
        None => host.random(&mut bytes)?,
    }
    Ok(text.and_then(|text| text.parse().ok()).unwrap_or(u64::from_le_bytes(bytes)))
}
