//! What a file holds: games, a position on each line, or one position over several lines.

use std::{
    io::{Cursor, Read},
    num::NonZeroUsize,
};

use super::{
    At, Context, File, Notice, Request, Result, diagram, is_position,
    text::{Text, moves_keyword},
};
use crate::{
    api::games::Overrides,
    board::{Position, read_setup},
    i18n::{Arg, Message},
    input::{Line, Lines},
    msg,
    record::{AnyRecord, Reader, Record},
    text::without_colours,
};

/// The most bytes of a position on standard input, or on a line of a file.
const MAX_POSITION_BYTES: usize = 1 << 16;

pub(super) enum Contents {
    /// A position, and its place in a file.
    Text(Text, Option<Arg>),
    Games(File),
}

impl Request {
    pub(super) fn typed(&self, text: &str, notices: &mut Vec<Notice>) -> Result<Contents> {
        self.expect_no_file()?;
        let drawn = if text.contains(['\n', '\r']) {
            let lines = lines_of(text.as_bytes())?;
            diagram::read(&lines, notices).map(|drawn| expect_no_moves(&lines).and(drawn))
        } else {
            None
        };
        Ok(Contents::Text(drawn.unwrap_or_else(|| Text::new(text))?, None))
    }

    fn expect_no_file(&self) -> Result<()> {
        if self.number.is_some() || self.at.is_some() || self.overrides != Overrides::default() {
            return Err(msg!("position-needs-file"));
        }
        Ok(())
    }

    /// Tells by a file's start what it holds. What is `piped` may also be a name or a list of pieces,
    /// which in a file would be moves.
    pub(super) fn open(
        &self,
        file: File,
        piped: bool,
        notices: &mut Vec<Notice>,
    ) -> Result<Contents> {
        if self.overrides.format.is_some() {
            return Ok(Contents::Games(file));
        }
        let (File { name, mut reader }, mut head) = (file, Vec::new());
        reader.by_ref().take(MAX_POSITION_BYTES as u64 + 1).read_to_end(&mut head).at(&name)?;
        let whole = head.len() <= MAX_POSITION_BYTES;
        let named = self.overrides.encoding.map(|encoding| encoding.0.decode(&head).0.into_owned());
        let text = named.map_or_else(|| head.clone(), String::into_bytes);
        let lines = lines_of(&text)?;
        let file = File { name, reader: Box::new(Cursor::new(head).chain(reader)) };

        let mut remarks = Vec::new();
        if whole
            && !lines.iter().any(|line| is_tag(line))
            && let Some(drawn) = diagram::read(&lines, &mut remarks)
        {
            if is_game_of(&text, drawn.as_ref().ok()) {
                return Ok(Contents::Games(file));
            }
            self.expect_position(&file.name)?;
            if let Some(number) = self.number.filter(|number| number.get() > 1) {
                return Err(no_position(&file.name, number.get(), 1));
            }
            let text = expect_no_moves(&lines).and(drawn).at(&file.name)?;
            notices.extend(remarks);
            return Ok(Contents::Text(text, Some(file.name.into())));
        }

        let lines: Vec<_> = lines.iter().map(String::as_str).filter(|line| matters(line)).collect();
        let first = lines.first().copied().unwrap_or_default();
        let has_moves = moves_keyword(first).is_some();
        let is_epd = file.name.to_lowercase().ends_with(".epd") && !lines.is_empty();
        // A FEN may also head a list of moves, on its own line or on the next.
        let is_list = match lines.get(1) {
            Some(second) => is_position(second),
            None => piped || has_moves || first.contains(';') || !has_score(first),
        };
        let has_moves_below = whole
            && is_position(first)
            && lines.get(1).is_some_and(|second| second.starts_with("moves "));
        if has_moves && self.at.is_some() {
            Ok(Contents::Games(file))
        } else if has_moves_below {
            self.expect_no_file()?;
            Ok(Contents::Text(Text::new(&lines.join("\n"))?, Some(file.name.into())))
        } else if is_epd || is_list && is_position(first) {
            let reader = if whole { Box::new(Cursor::new(text)) } else { file.reader };
            self.pick(File { reader, ..file }, notices)
        } else if !piped || lines.iter().any(|line| is_position(line) || is_of_game(line)) {
            Ok(Contents::Games(file))
        } else if whole {
            self.expect_no_file()?;
            Ok(Contents::Text(Text::new(&lines.join("\n"))?, None))
        } else {
            Err(too_long())
        }
    }

    fn expect_position(&self, file: &str) -> Result<()> {
        match self.at {
            Some(At::Move(..)) => Err(msg!("position-no-moves-for-at", file)),
            _ => Ok(()),
        }
    }

    /// The chosen position of a file with one on each line.
    fn pick(&self, File { name, reader }: File, notices: &mut Vec<Notice>) -> Result<Contents> {
        self.expect_position(&name)?;
        let mut lines = Lines::new(reader, MAX_POSITION_BYTES);
        let (wanted, mut count) = (self.number.map_or(1, NonZeroUsize::get), 0);
        let mut found = None;
        while let Some(Line { number, text, cut }) = lines.next_line().at(&name)? {
            let text = without_colours(text);
            if !matters(&text) && !cut {
                continue;
            } else if found.is_some() {
                notices.push(Notice::Note(msg!("position-first-position", file = &name)));
                break;
            }
            let place = msg!("position-line", file = &name, line = number);
            if cut {
                return Err(too_long().at(place));
            }
            count += 1;
            if count == wanted {
                let place = lines.with_guess(place);
                found = Some(Contents::Text(Text::new(&text).at(&place)?, Some(place.into())));
                if self.number.is_some() {
                    break;
                }
            }
        }
        found.ok_or_else(|| no_position(&name, wanted, count))
    }
}

/// Whether a file would be read as games, rather than as positions or a diagram.
pub(in crate::api) fn holds_games(file: File) -> bool {
    matches!(Request::default().open(file, true, &mut Vec::new()), Ok(Contents::Games(_)))
}

/// The lines of a text that is short enough to hold.
fn lines_of(bytes: &[u8]) -> Result<Vec<String>> {
    let (mut lines, mut all) = (Lines::new(bytes, MAX_POSITION_BYTES), Vec::new());
    while let Some(line) = lines.next_line()? {
        all.push(without_colours(line.text));
    }
    Ok(all)
}

/// Whether a line of a file of positions holds one, rather than nothing, a comment or the rest of
/// an engine's log.
fn matters(line: &str) -> bool {
    const LOGGED: &str = "uci ucci id option uciok ucciok setoption ucinewgame isready readyok \
                          go stop ponderhit info bestmove quit";
    line.split_whitespace().next().is_some_and(|first| {
        !first.starts_with(['#', '%', ';']) && !LOGGED.split(' ').any(|word| word == first)
    })
}

/// Whether words follow a FEN that no field of it looks like.
fn has_score(line: &str) -> bool {
    let is_field = |word: &str| {
        word.len() <= 2
            || word.chars().all(|c| c.is_ascii_alphabetic())
            || word.parse::<u16>().is_ok()
    };
    let mut fields = line.split_whitespace().skip_while(|word| !is_position(word)).skip(1);
    !fields.by_ref().take(5).all(is_field) || fields.next().is_some()
}

fn is_tag(line: &str) -> bool {
    let name = line.trim_start().strip_prefix('[').unwrap_or_default();
    name.bytes().take_while(u8::is_ascii_alphabetic).count() > 1
}

/// Whether a text's first game has moves, and sets its own start or reaches the drawn board.
fn is_game_of(text: &[u8], drawn: Option<&Text>) -> bool {
    fn fits<P: Position>(record: &Record<P>, drawn: Option<&Text>) -> bool {
        let board = drawn.and_then(|drawn| read_setup(&drawn.board).ok());
        let game = record.game(record.end());
        let shows_board = game.positions().iter().any(|it| Some(*it.board()) == board);
        !game.moves().is_empty() && (shows_board || *record.start() != P::default())
    }
    Reader::new(text).next().and_then(|entry| entry.ok()).is_some_and(|entry| match &entry.record {
        AnyRecord::Chess(record) => fits(record, drawn),
        AnyRecord::Xiangqi(record) => fits(record, drawn),
    })
}

/// Fails if a diagram has moves beside it, which might lead to it or from it.
fn expect_no_moves(lines: &[String]) -> Result<()> {
    let is_moves =
        |line: &String| is_numbered_move(line) || line.trim_start().starts_with("moves ");
    lines
        .iter()
        .position(is_moves)
        .map_or(Ok(()), |at| Err(msg!("position-diagram-moves", line = at + 1)))
}

fn is_numbered_move(line: &str) -> bool {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = rest.strip_prefix(['.', '．', '、']).filter(|_| rest.len() < line.len());
    let word = after.and_then(|after| after.trim_start_matches('.').split_whitespace().next());
    word.is_some_and(|word| word.chars().filter(|c| c.is_alphanumeric()).count() > 1)
}

/// Whether a line has a tag, a numbered move or a binary format's bytes, as no list of pieces has.
fn is_of_game(line: &str) -> bool {
    line.trim_start().starts_with('[') || line.contains(['.', '\0'])
}

fn no_position(file: &str, wanted: usize, count: usize) -> Message {
    msg!("position-no-such-position", file, wanted, count)
}

fn too_long() -> Message {
    msg!("position-too-long", bytes = MAX_POSITION_BYTES)
}
