//! Whatever a user opens or pastes, as a list of games to pick from.

use std::{num::NonZeroUsize, sync::Arc};

use serde::Serialize;

use super::{Heading, file, pgn_of};
use crate::{
    api::{
        Notice, Result,
        games::{Game, Games},
        position::{self, AnySetup, Chosen, Setup, Source},
    },
    board::{Board, Position, Variant},
    i18n::{Lang, Message},
    msg,
    record::{AnyRecord, Record},
};

/// The most entries of one answer.
const PAGE: usize = 50;

/// A file or a text, and which of its entries are wanted.
pub struct Request {
    /// What messages call it.
    pub name: String,
    /// All of it.
    pub bytes: Arc<[u8]>,
    /// How many entries to pass over.
    pub skip: usize,
    /// Words that a game's heading must have, in any case. Positions have no heading.
    pub search: String,
}

/// Some entries of a file.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Opened {
    /// Games, or positions as games without moves.
    pub entries: Vec<Entry>,
    /// Whether others follow.
    pub more: bool,
}

/// A game or a position.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Entry {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Chess or xiangqi, if that much could be read.
    pub game: Option<Variant>,
    /// What could be read, unless that is no legal position.
    pub pgn: Option<String>,
    /// A position's FEN, or the pieces of one that is not legal.
    pub fen: Option<String>,
    /// A game's players and occasion.
    pub heading: Option<Heading>,
    /// What was wrong, and what was guessed.
    pub remarks: Vec<Message>,
}

/// Lists what the bytes hold.
///
/// # Errors
/// They hold neither games nor positions.
pub fn ask(request: &Request, lang: Lang) -> Result<Opened> {
    let source = || file(&request.name, request.bytes.clone());
    if request.bytes.trim_ascii().is_empty() {
        return Err(msg!("study-no-game"));
    } else if position::holds_games(source()) {
        return games(request, lang);
    }
    let position = |number| {
        let source = Source::Piped(source());
        position::Request { source, number, ..Default::default() }.setup()
    };
    let first = position(None);
    let more = msg!("position-first-position", file = "");
    let is_list = match &first {
        Ok((_, notices)) => notices.iter().any(|notice| told(notice).mentions(&more)),
        Err(_) => position(NonZeroUsize::new(2)).is_ok(),
    };
    if !is_list {
        // Moves without numbers look like a list of pieces.
        let sound = |opened: &Opened| opened.entries.iter().any(|it| it.remarks.is_empty());
        return match first {
            Ok(read) => Ok(Opened { entries: vec![Entry::position(1, read)], more: false }),
            Err(why) => games(request, lang).ok().filter(sound).ok_or(why),
        };
    }
    let end = msg!("position-no-such-position", file = "", wanted = 0, count = 0);
    let numbers = request.skip.saturating_add(1)..usize::MAX;
    let entries = numbers.map_while(|number| match position(NonZeroUsize::new(number)) {
        Ok(read) => Some(Entry::position(number, read)),
        Err(why) if why.mentions(&end) => None,
        Err(why) => Some(Entry { number, remarks: vec![why], ..Entry::default() }),
    });
    Ok(page(entries))
}

fn games(request: &Request, lang: Lang) -> Result<Opened> {
    let source = file(&request.name, request.bytes.clone());
    let mut games = Games::new(source, None, Default::default()).peekable();
    if let Err(why) = games.peek().ok_or_else(|| msg!("study-no-game"))? {
        return Err(why.clone());
    }
    let search = request.search.to_lowercase();
    let is_wanted = |game: &Result<Game>| {
        let Ok(game) = game.as_ref().map(|game| &game.entry.record) else { return true };
        let Heading { players: [first, second], occasion, facts } = heading(game, lang);
        let text = [first, second, occasion, facts].join(" ").to_lowercase();
        search.split_whitespace().all(|word| text.contains(word))
    };
    let wanted = (1..).zip(games).filter(|(_, game)| is_wanted(game)).skip(request.skip);
    Ok(page(wanted.map(|(number, game)| match game {
        Ok(game) => Entry::game(game, lang),
        Err(why) => Entry { number, remarks: vec![why], ..Entry::default() },
    })))
}

fn page(mut all: impl Iterator<Item = Entry>) -> Opened {
    let entries = Vec::from_iter(all.by_ref().take(PAGE));
    Opened { more: entries.len() == PAGE && all.next().is_some(), entries }
}

fn heading(record: &AnyRecord, lang: Lang) -> Heading {
    match record {
        AnyRecord::Chess(record) => Heading::new(record, lang),
        AnyRecord::Xiangqi(record) => Heading::new(record, lang),
    }
}

fn told((Notice::Note(message) | Notice::Warning(message)): &Notice) -> &Message {
    message
}

impl Entry {
    fn game(Game { entry, notices, mut errors }: Game, lang: Lang) -> Self {
        fn pgn<P: Position>(record: &Record<P>) -> Option<String> {
            record.bad_fen().is_none().then(|| record.to_pgn(P::Notation::default()))
        }
        errors.extend(notices.iter().map(told).cloned());
        Self {
            number: entry.number,
            game: Some(entry.record.variant()),
            pgn: match &entry.record {
                AnyRecord::Chess(record) => pgn(record),
                AnyRecord::Xiangqi(record) => pgn(record),
            },
            fen: None,
            heading: Some(heading(&entry.record, lang)),
            remarks: errors,
        }
    }

    fn position(number: usize, (setup, notices): (AnySetup, Vec<Notice>)) -> Self {
        fn of<P: Position>(setup: Setup<P>, entry: Entry) -> Entry {
            let entry = Entry { game: Some(P::Board::VARIANT), ..entry };
            match setup {
                Setup::Game(start) => {
                    let fen = Some(start.game.position().to_string());
                    Entry { pgn: Some(pgn_of(&start)), fen, ..entry }
                }
                Setup::Partial(board, why) => {
                    Entry { fen: Some(board.to_string()), remarks: vec![why], ..entry }
                }
            }
        }
        let remarks = notices.iter().map(told).cloned().collect();
        let entry = Self { number, remarks, ..Self::default() };
        match setup {
            Chosen::Chess(setup) => of(setup, entry),
            Chosen::Xiangqi(setup) => of(setup, entry),
        }
    }
}
