//! Cutting the text into words, phrases and brackets, of which a [`Nest`] makes piles.
//!
//! Brackets are followed here rather than by a JSON parser, since a million decks in one array must
//! stream, and since programs print lists, tuples and dictionaries that are not JSON.

use std::{borrow::Cow, io::Read};

use super::{
    ReadError, holding,
    layout::{self, Layout, is_closer, is_opener},
    names,
    nest::Nest,
    pbn::Boards,
    pile::{Pile, Words},
};
use crate::{
    cards::Audit,
    i18n::{Lang, Message},
    input::{self, Lines, is_garbled},
    msg, text,
};

/// The longest word or phrase, in bytes.
const MAX_WORD: usize = 200;
/// The most words in the name of a card.
const MAX_PHRASE: usize = 5;
/// The longest hand in quotes, in bytes.
const MAX_QUOTED: usize = 2000;

/// How much of a long line is kept in view, in bytes. A JSON string may be this long.
const PIECE: usize = 1 << 20;

pub(super) struct Scanner<'a> {
    pub lines: Lines<Box<dyn Read + Send + 'a>>,
    /// The line in hand, unread from `at`, and whether more of it is still to come.
    text: String,
    at: usize,
    cut: bool,
    line_number: u64,
    nest: Nest,
    words: Words,
    /// Whether there has been more than titles.
    pub started: bool,
    /// Whether each pile is known to be a deck of plain words, so that no phrase need be sought.
    pub is_plain: bool,
    /// Whether a line may hold several hands.
    pub takes_hands: bool,
    /// Whether a card's name has had several words, or a word several cards.
    pub has_phrases: bool,
    /// Set once the file turns out to be PBN.
    pub boards: Option<Boards>,
    /// What `cards deal` writes before and after a deck's number, in each language.
    captions: Vec<(String, String)>,
}

impl<'a> Scanner<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        let caption = |lang| {
            let text = msg!("cards-deck", number = '\0').text(lang);
            text.split_once('\0').map(|(before, after)| (before.into(), after.into()))
        };
        Scanner {
            lines: Lines::new(Box::new(input), PIECE),
            text: String::new(),
            at: 0,
            cut: false,
            line_number: 0,
            nest: Nest::new(),
            words: Words::default(),
            started: false,
            is_plain: false,
            takes_hands: false,
            has_phrases: false,
            boards: None,
            captions: Lang::ALL.into_iter().filter_map(caption).collect(),
        }
    }

    /// The next pile, or `None` at the end.
    pub fn next_pile(&mut self) -> Result<Option<Pile>, ReadError> {
        loop {
            if let Some(pile) = self.nest.take() {
                return Ok(Some(pile));
            }
            if self.is_plain && !self.nest.in_object() {
                self.at += self.words.push_known(&self.text[self.at..], self.nest.items());
            }
            while self.cut && self.text.len() - self.at < PIECE {
                self.append()?;
            }
            let Some(next) = self.text[self.at..].chars().next() else {
                let open = self.nest.open_bracket();
                if open.is_none() {
                    self.nest.end_line();
                }
                match (self.nest.take(), open) {
                    (Some(pile), _) => return Ok(Some(pile)),
                    _ if self.next_line()? => continue,
                    (_, None) => return Ok(None),
                    (_, Some((bracket, line))) => {
                        self.nest.start_line(line, String::new(), false);
                        return Err(ReadError { line, problem: msg!("cards-unclosed", bracket) });
                    }
                }
            };
            let stepped = self.step(next).map_err(|problem| self.error(problem)).and_then(|()| {
                let problem = || msg!("cards-long-deck", most = Audit::MAX_CARDS);
                self.nest.check_length().map_err(|line| ReadError { line, problem: problem() })
            });
            if let Err(error) = stepped {
                // A title may hold anything.
                let is_title = self.nest.next.is_prose && !self.started;
                self.nest.start_line(self.line_number, String::new(), is_title);
                self.skip_line();
                if !is_title {
                    return Err(error);
                }
            }
        }
    }

    /// Reads whatever starts with this character.
    fn step(&mut self, next: char) -> Result<(), Message> {
        let (c, in_object) = (text::fold(next), self.nest.in_object());
        if next == '"' && in_object {
            return self.string();
        } else if matches!(next, '"' | '\'') && !in_object && !self.is_plain && self.quoted(next) {
            return Ok(());
        } else if !input::is_gap(c) && (c != ':' || !in_object) {
            return self.word();
        }
        if matches!(next, '|' | ',' | ';' | '\t') && self.ends_hand() {
            self.nest.end_pile();
        }
        self.at += next.len_utf8();
        match c {
            _ if is_opener(c) => self.nest.open(c, self.line_number),
            _ if is_closer(c) => self.nest.close(c, &mut self.words),
            _ => Ok(()),
        }
    }

    /// Whether the delimiter here ends a cell of several cards.
    fn ends_hand(&mut self) -> bool {
        if !self.takes_hands || self.is_plain || self.nest.items().len() < 2 {
            return false;
        }
        let cell = self.text[..self.at].rsplit(['|', ',', ';', '\t']).next().unwrap_or_default();
        let last = cell.split_whitespace().rev().take(2);
        let is_bar = self.text[self.at..].starts_with('|');
        last.filter(|word| is_bar || self.words.is_value(word)).count() == 2
    }

    /// Takes a string that is one card's name, or a hand. Any other quote is only a gap.
    fn quoted(&mut self, quote: char) -> bool {
        let rest = &self.text[self.at + 1..];
        let Some(length) = rest.bytes().take(MAX_QUOTED).position(|byte| byte == quote as u8)
        else {
            return false;
        };
        let (inner, words) = (text::folded(&rest[..length]), &mut self.words);
        let parts = Vec::from_iter(input::words(&inner).map(|(_, word)| word));
        let is_name = |c| c == ' ' || c == '\'' || !input::is_gap(c);
        if parts.len() > 1 && parts.iter().all(|part| words.is_value(part)) {
            let hand = parts.iter().map(|part| words.item(part)).collect();
            self.nest.add(hand, self.line_number);
        } else if (1..=MAX_PHRASE).contains(&parts.len())
            && length <= MAX_WORD
            && inner.chars().all(is_name)
        {
            let item = words.item(inner.trim());
            self.has_phrases |= parts.len() > 1 && !item.is_other();
            self.nest.items().push(item);
        } else {
            return false;
        }
        self.at += length + 2;
        true
    }

    fn word(&mut self) -> Result<(), Message> {
        let (rest, in_object) = (&self.text[self.at..], self.nest.in_object());
        let ends = |&(at, c): &(usize, char)| {
            input::is_gap(text::fold(c))
                || in_object && text::fold(c) == ':'
                || at > 0 && names::is_glyph(c)
        };
        let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
        let whole = text::folded(&rest[..length]);
        let comment = input::comment_start(&whole);
        let word = &whole[..comment.unwrap_or(whole.len())];
        if in_object {
            self.nest.field(word, None);
        } else if word.len() > MAX_WORD {
            let problem = msg!("cards-long-word", word = text::quote(word));
            return Err(if is_garbled(word) { msg!("cards-encoding") } else { problem });
        } else if !word.is_empty() {
            let (item, after) = (self.words.item(word), &rest[length..]);
            let is_type = after.starts_with(is_opener) || after.starts_with(" {");
            if let Some(label) = self.label().filter(|_| item.is_other()) {
                self.nest.end_pile();
                self.at += label;
                return Ok(());
            } else if let Some(length) = self.phrase().filter(|_| comment.is_none()) {
                let item = self.words.item(&text::folded(&rest[..length]));
                self.has_phrases |= !item.is_other();
                self.nest.items().push(item);
                self.at += length;
                return Ok(());
            } else if !(is_type && item.is_other()) {
                self.nest.items().push(item);
            }
        }
        self.at += length;
        if comment.is_some() {
            self.skip_line();
        }
        Ok(())
    }

    /// The ends of the next few words, as far as only single spaces part them.
    fn word_ends(&self) -> impl Iterator<Item = usize> {
        let rest = &self.text[self.at..];
        let stops =
            |&(at, c): &(usize, char)| at > MAX_WORD || c != ' ' && input::is_gap(text::fold(c));
        let cell = &rest[..rest.char_indices().find(stops).map_or(rest.len(), |(at, _)| at)];
        let words = cell.split(' ').take_while(|word| !word.is_empty());
        words.map(move |word| word.as_ptr().addr() + word.len() - rest.as_ptr().addr())
    }

    /// The length of a label like `East:` or `Player 2:` between two hands of a line.
    fn label(&self) -> Option<usize> {
        let is_label = |&end: &usize| self.text[self.at..][..end].ends_with(':');
        let may_part =
            !self.is_plain && !self.nest.next.is_prose && self.nest.open_bracket().is_none();
        may_part.then(|| self.word_ends().take(2).find(is_label))?
    }

    /// The length of several words that are one card: a standard one, or all of a table's cell.
    fn phrase(&self) -> Option<usize> {
        if self.is_plain {
            return None;
        }
        let (before, rest) = self.text.split_at(self.at);
        let ends = Vec::from_iter(self.word_ends().take(MAX_PHRASE + 1));
        let cell = &rest[..*ends.get(1..)?.last()?];
        if cell.split(' ').all(|word| self.words.is_value(word)) {
            return None;
        }
        let is_delimiter = |c| matches!(text::fold(c), ',' | ';' | '\t' | '、' | '|') || c == '\t';
        let (before, after) =
            (before.trim_end_matches(' '), rest[cell.len()..].trim_start_matches(' '));
        let starts_cell =
            before.is_empty() || before.ends_with(|c| is_opener(c) || c == ':' || c == '=');
        let is_cell =
            before.ends_with(is_delimiter) || starts_cell && after.starts_with(is_delimiter);
        let mut standard = ends[1..].iter().take(2).rev().copied();
        (standard.find(|&end| self.words.is_value(&rest[..end])))
            .or((is_cell && ends.len() <= MAX_PHRASE && !cell.contains('#')).then_some(cell.len()))
    }

    /// An object's key or value, in which brackets are only text.
    fn string(&mut self) -> Result<(), Message> {
        let mut strings = serde_json::Deserializer::from_str(&self.text[self.at..]).into_iter();
        let Some(Ok::<String, _>(string)) = strings.next() else {
            return Err(msg!("cards-bad-string", start = text::quote(&self.text[self.at + 1..])));
        };
        self.at += strings.byte_offset();
        let (string, words) = (text::folded(&string), &mut self.words);
        let start = string
            .contains(input::is_gap)
            .then(|| layout::deck_start(&string, |word| words.is_value(word)));
        let pile =
            start.flatten().map(|start| input::words(&string[start..]).take(Audit::MAX_CARDS + 1));
        self.nest.field(&string, pile.map(|pile| pile.map(|(_, word)| words.item(word)).collect()));
        Ok(())
    }

    /// Moves to where the piles of the next line start, and says whether there was a line.
    fn next_line(&mut self) -> Result<bool, ReadError> {
        if !self.append()? {
            return Ok(false);
        } else if self.nest.open_bracket().is_some() {
            return Ok(true);
        }
        let line = self.line_number;
        self.nest.start_line(line, String::new(), false);
        if self.boards.is_some() || !self.started && Boards::start_at(&self.text) {
            return self.board().map(|()| true);
        } else if self.text.trim_start_matches([' ', '\t', '[']).starts_with('{') {
            return Ok(true);
        }
        // A spreadsheet's heading may hold line breaks.
        if !self.started && layout::ends_in_a_cell(&self.text) {
            self.join_cell()?;
        }
        if let Cow::Owned(plain) = text::folded(&self.text) {
            self.text = plain;
        }
        if !self.cut
            && let Some(remark) = layout::remark_start(&self.text, |word| self.words.item(word))
        {
            self.text.truncate(remark);
        }
        let number = self.captions.iter().find_map(|(before, after)| {
            self.text.strip_prefix(before)?.trim_end().strip_suffix(after)?.parse().ok()
        });
        let (start, is_prose) = match layout::of(&self.text, |word| self.words.is_value(word)) {
            Layout::Decks(start) => (
                start + layout::numbering(&self.text[start..], |word| self.words.item(word)),
                false,
            ),
            Layout::Prose(start) if number.is_none() => {
                (start, !(self.cut || is_garbled(&self.text)))
            }
            _ if self.cut => (0, false),
            _ => {
                // A caption numbers hands. Decks have always been counted from the first.
                self.nest.next.number =
                    number.map(|number| (number, false)).or(self.nest.next.number);
                self.nest.next.bond = 0;
                (self.text.len(), false)
            }
        };
        self.at = start;
        let label = if self.is_plain { String::new() } else { layout::label(&self.text[..start]) };
        self.nest.start_line(line, label, is_prose);
        Ok(true)
    }

    /// Reads a line of PBN.
    fn board(&mut self) -> Result<(), ReadError> {
        self.skip_line();
        let (line, boards) = (self.line_number, self.boards.get_or_insert_default());
        let hands = boards.read(&self.text).map_err(|problem| ReadError { line, problem })?;
        self.nest.next.number = boards.board.and_then(|board| Some((board.checked_sub(1)?, false)));
        self.nest.next.bond = 0;
        hands.into_iter().for_each(|hand| self.nest.add(hand, line));
        Ok(())
    }

    fn join_cell(&mut self) -> Result<(), ReadError> {
        let line = self.line_number;
        for _ in 0..Audit::MAX_CARDS {
            if !layout::ends_in_a_cell(&self.text) {
                self.line_number = line;
                return Ok(());
            }
            self.text.push('\n');
            if self.text.len() > PIECE || !self.append()? {
                break;
            }
        }
        Err(ReadError { line, problem: msg!("cards-unclosed", bracket = '"') })
    }

    /// Adds the rest of a cut line, or else the next line, to the unread text.
    fn append(&mut self) -> Result<bool, ReadError> {
        self.text.drain(..std::mem::take(&mut self.at));
        let line = self.line_number + u64::from(!self.cut);
        let piece = if self.cut { self.lines.next_piece() } else { self.lines.next_line() };
        self.cut = false;
        let piece = piece.map_err(|error| ReadError { line, problem: error.into() })?;
        let Some(piece) = piece else { return Ok(false) };
        (self.line_number, self.cut) = (piece.number, piece.cut);
        self.text += piece.text;
        if self.text.contains('\x1b') {
            self.text = text::without_colours(&self.text);
        }
        if self.takes_hands
            && !self.is_plain
            && let Some(spelled) = holding::spelled_out(&self.text)
        {
            (self.text, self.has_phrases) = (spelled, true);
        }
        Ok(true)
    }

    fn skip_line(&mut self) {
        (self.at, self.cut) = (self.text.len(), false);
    }

    fn error(&self, problem: Message) -> ReadError {
        ReadError { line: self.line_number, problem }
    }
}
