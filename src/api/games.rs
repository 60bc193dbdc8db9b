//! The games of a file, for any question, each with what the user should hear of it.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::{Context, Notice, Result, position::File};
use crate::{
    board::Variant,
    chess::{self, Letters},
    i18n::{Message, Say},
    input::Detector,
    msg,
    record::{Encoding, Entry, Format, Reader},
    xiangqi,
};

/// What the user says of a file. The rest is detected.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Overrides {
    /// Its format.
    pub format: Option<Format>,
    /// Its encoding.
    pub encoding: Option<Encoding>,
    /// The letters of chess's pieces.
    pub piece_letters: Option<Letters>,
}

/// Refuses the name of a notation that neither game has. A file may hold both.
pub(super) fn check_notation(name: &str) -> Result<()> {
    match (name.parse::<chess::Notation>(), name.parse::<xiangqi::Notation>()) {
        (Err(chess), Err(xiangqi)) => Err(msg!("convert-no-notation", chess, xiangqi)),
        _ => Ok(()),
    }
}

/// The bytes that add a game of PGN to an old file. They have its line ends, and its encoding where
/// that can hold the game, since other programs read a whole file in one.
///
/// # Errors
/// If the old file cannot be read.
pub fn addition(old: impl Read, pgn: &str) -> io::Result<Vec<u8>> {
    const HEAD: usize = 1 << 20;
    let mut head = Vec::new();
    old.take(HEAD as u64).read_to_end(&mut head)?;
    let end = line_end(&UTF_8.decode(&head).0);
    let is_legacy = utf16(&head).is_none()
        && str::from_utf8(&head).is_err_and(|error| error.error_len().is_some());
    if is_legacy && !pgn.is_ascii() {
        let mut detector = Detector::new(HEAD);
        detector.feed(&head);
        let encoding = detector.guess();
        // With the tag, the game reads back whole even if the guess is wrong.
        let tagged = format!("\n\n[Encoding \"{}\"]\n{pgn}", encoding.name());
        if let (bytes, _, false) = encoding.encode(&tagged.replace('\n', end)) {
            return Ok(bytes.into());
        }
    }
    let text = [if head.is_empty() { "" } else { "\n\n" }, pgn].concat().replace('\n', end);
    Ok(widened(text.into(), &head))
}

/// How the first line ends.
fn line_end(text: &str) -> &'static str {
    let rest = text.trim_start_matches(|c| !matches!(c, '\r' | '\n'));
    ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
}

/// The kind of UTF-16 that a file's byte-order mark names.
fn utf16(file: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let (encoding, _) = encoding_rs::Encoding::for_bom(file)?;
    [UTF_16LE, UTF_16BE].contains(&encoding).then_some(encoding)
}

/// A file in which ASCII can be searched for: sound UTF-16 as UTF-8, mark and all, or else itself.
pub(super) fn narrowed(file: &[u8]) -> Cow<'_, [u8]> {
    let text =
        utf16(file).and_then(|it| it.decode_without_bom_handling_and_without_replacement(file));
    text.map_or(file.into(), |text| text.into_owned().into_bytes().into())
}

/// The way back from [`narrowed`], for text that goes into this file.
pub(super) fn widened(text: Vec<u8>, file: &[u8]) -> Vec<u8> {
    let (Some(encoding), Ok(narrow)) = (utf16(file), str::from_utf8(&text)) else { return text };
    let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    narrow.encode_utf16().flat_map(bytes).collect()
}

/// Streams a file's games. An error ends it.
pub struct Games {
    /// What messages call the file.
    pub name: String,
    /// Whether the games go to PGN, which can hold a diagram that no game could reach.
    pub copies_diagrams: bool,
    reader: Reader<Box<dyn Read + Send>>,
    told_encodings: Vec<Encoding>,
}

/// What was readable of one game.
#[derive(Debug, Clone)]
pub struct Game {
    /// The game.
    pub entry: Entry,
    /// Guesses, and what was passed over without harm.
    pub notices: Vec<Notice>,
    /// Its damage. A sound game has none.
    pub errors: Vec<Message>,
}

impl Games {
    /// Starts on a file, whose game is detected unless it is given.
    pub fn new(File { name, reader }: File, game: Option<Variant>, overrides: Overrides) -> Self {
        let Overrides { format, encoding, piece_letters } = overrides;
        let reader = Reader::new(reader).name(&name).variant(game).format(format);
        let reader = reader.encoding(encoding).piece_letters(piece_letters);
        Self { name, copies_diagrams: false, reader, told_encodings: Vec::new() }
    }

    fn judge(&mut self, entry: Entry) -> Game {
        let (mut notices, mut errors) = (Vec::new(), Vec::new());
        if let Some(guess) = entry.guessed_encoding.filter(|it| !self.told_encodings.contains(it)) {
            self.told_encodings.push(guess);
            let (name, encoding) = (&self.name, guess.to_string());
            notices.push(Notice::Note(msg!("file-guessed-encoding", name, encoding)));
        }
        for problem in &entry.problems {
            if self.copies_diagrams && problem.is_diagram() {
                notices.push(Notice::Warning(msg!("convert-copied", problem)));
            } else {
                errors.push(problem.message());
            }
        }
        notices.extend(entry.warnings.iter().map(|warning| Notice::Warning(warning.message())));
        Game { entry, notices, errors }
    }
}

impl Iterator for Games {
    type Item = Result<Game>;

    fn next(&mut self) -> Option<Result<Game>> {
        Some(self.reader.next()?.at(&self.name).map(|entry| self.judge(entry)))
    }
}
