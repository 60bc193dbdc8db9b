//! The stream of games in a file of any format.

use std::{any::Any, fmt, io::Read};

use super::{
    Encoding, Format, MAX_COMMENT_BYTES, MAX_GAME_BYTES, MAX_PROBLEMS, Problem, ReadError, Record,
    cbf,
    cbl::{self, Library},
    cbr, detect, dhtmlxq,
    draft::{Damage, Parsed, malformed, prefix, too_long},
    export, page, pgn,
    source::{Source, count_lines},
    wxf, xqf,
};
use crate::{
    board::{Position, Variant},
    chess::{self, Letters},
    i18n::Message,
    msg,
    text::quote,
    xiangqi,
};

/// The text that a game is first looked for in. It doubles until the game fits.
const WINDOW: usize = 1 << 15;
/// How much text must follow a decision for it to be final.
const MARGIN: usize = 1 << 12;

/// A record of whichever game a file turned out to hold.
#[derive(Debug, Clone)]
pub enum AnyRecord {
    /// A game of chess or Chess960.
    Chess(Record<chess::Position>),
    /// A game of xiangqi.
    Xiangqi(Record<xiangqi::Position>),
}

impl AnyRecord {
    /// Which game it is.
    pub fn variant(&self) -> Variant {
        match self {
            AnyRecord::Chess(_) => Variant::Chess,
            AnyRecord::Xiangqi(_) => Variant::Xiangqi,
        }
    }

    /// The record, if it is of this game.
    pub(crate) fn of<P: Position>(&self) -> Option<&Record<P>> {
        let record: &dyn Any = match self {
            AnyRecord::Chess(record) => record,
            AnyRecord::Xiangqi(record) => record,
        };
        record.downcast_ref()
    }

    /// The number of moves, variations included.
    pub(super) fn len(&self) -> usize {
        match self {
            AnyRecord::Chess(record) => record.len(),
            AnyRecord::Xiangqi(record) => record.len(),
        }
    }

    fn is_blank(&self) -> bool {
        let tags = match self {
            AnyRecord::Chess(record) => &record.tags,
            AnyRecord::Xiangqi(record) => &record.tags,
        };
        self.len() + tags.len() == 0
    }
}

impl From<Record<chess::Position>> for AnyRecord {
    fn from(record: Record<chess::Position>) -> Self {
        AnyRecord::Chess(record)
    }
}

impl From<Record<xiangqi::Position>> for AnyRecord {
    fn from(record: Record<xiangqi::Position>) -> Self {
        AnyRecord::Xiangqi(record)
    }
}

/// One game of a file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    /// All of the game that was readable.
    pub record: AnyRecord,
    /// Whatever was not. A sound game has none.
    pub problems: Vec<Problem>,
    /// What was passed over or changed with no harm to the moves, and so is not written again.
    pub warnings: Vec<Problem>,
    /// Which game of the file it is, from 1.
    pub number: usize,
    /// The format that it was in.
    pub format: Format,
    /// Text around it that belongs to no game, such as a title or an advert.
    pub stray_text: String,
    /// Whether it was taken out of a web page or a blog post, whose markup is not kept.
    pub is_from_page: bool,
    /// The encoding that was last guessed for the file, if some of the text so far was not UTF-8
    /// and nothing named its encoding.
    pub guessed_encoding: Option<Encoding>,
}

/// Streams the games of a file, holding two at most. It needs no buffer in front of it.
///
/// A damaged game is an [`Entry`] with problems, and the games after it follow. An error ends
/// the stream: either the input failed, or it held no game at all.
pub struct Reader<R> {
    source: Source<R>,
    name: Option<String>,
    game: Option<Variant>,
    format: Option<Format>,
    encoding: Option<Encoding>,
    letters: Option<Letters>,
    state: State,
    count: usize,
    /// The game after the last one given. Until it is found, more text may belong to that one.
    ahead: Option<(Parsed, Format)>,
    stray: String,
    /// What was passed over outside any game.
    warnings: Vec<Problem>,
}

enum State {
    Fresh,
    /// The window is between games.
    Text,
    /// The window is in the middle of an oversized game.
    Overrun,
    /// The file is one binary record.
    Binary(Format),
    Library(Library),
    Exhausted,
    Done,
}

impl<R: Read> Reader<R> {
    /// A reader that detects everything.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            name: None,
            game: None,
            format: None,
            encoding: None,
            letters: None,
            state: State::Fresh,
            count: 0,
            ahead: None,
            stray: String::new(),
            warnings: Vec::new(),
        }
    }

    /// Gives the file a name in its [problems](Problem::file).
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Reads PGN and lists of moves as this game; `None` detects it. Other formats are xiangqi's.
    pub fn variant(self, variant: impl Into<Option<Variant>>) -> Self {
        Self { game: variant.into(), ..self }
    }

    /// Reads this format; `None` detects it.
    pub fn format(self, format: impl Into<Option<Format>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Reads text in this encoding, unless a byte-order mark says otherwise; `None` detects it.
    pub fn encoding(self, encoding: impl Into<Option<Encoding>>) -> Self {
        Self { encoding: encoding.into(), ..self }
    }

    /// Reads chess's pieces by these letters; `None` detects them for each game.
    pub fn piece_letters(self, letters: impl Into<Option<Letters>>) -> Self {
        Self { letters: letters.into(), ..self }
    }

    fn begin(&mut self) -> Result<State, ReadError> {
        let head = self.source.bytes(xqf::HEADER);
        let binary = [
            (xqf::opens(head), Format::Xqf),
            (head.starts_with(cbr::MAGIC), Format::Cbr),
            (head.starts_with(cbl::MAGIC), Format::Cbl),
        ];
        let found = binary.into_iter().find_map(|(opens, format)| opens.then_some(format));
        match self.format.or(found) {
            Some(format @ (Format::Xqf | Format::Cbr)) => return Ok(State::Binary(format)),
            Some(Format::Cbl) => {
                let refusal = || ReadError::no_game(msg!("record-bad-library"));
                let (library, title) = Library::open(&mut self.source).ok_or_else(refusal)?;
                self.stray = title + "\n";
                return Ok(State::Library(library));
            }
            _ => {}
        }
        if let Some(why) = foreign(head, self.encoding) {
            return Err(ReadError::no_game(why));
        }
        self.source.open_text(self.encoding);
        Ok(State::Text)
    }

    /// Passes over stray text to the next game.
    fn seek(&mut self) -> Option<Format> {
        loop {
            self.source.fill(WINDOW);
            let (rest, last) = (self.source.rest(), self.source.is_finished());
            if matches!(self.format, None | Some(Format::Pgn))
                && let Some(at) = detect::in_long_line(rest, MARGIN)
            {
                self.pass_over(at);
                return Some(Format::Pgn);
            }
            let sure = if last { rest } else { prefix(rest, rest.len() - MARGIN) };
            let limit = sure.rfind('\n').filter(|_| !last).map_or(sure.len(), |at| at + 1);
            let found = detect::find(rest, limit, self.format);
            self.pass_over(found.map_or(limit, |(at, _)| at));
            if found.is_some() || last {
                return found.map(|(_, format)| format);
            }
        }
    }

    fn pass_over(&mut self, bytes: usize) {
        let text = &self.source.rest()[..bytes];
        if !text.chars().all(pgn::is_space) {
            let text = text.replace(page::GAME_END, "");
            self.keep_stray(&text, Some(self.source.line_in_file(self.source.line)));
        }
        self.source.advance(bytes);
    }

    fn keep_stray(&mut self, text: &str, line: Option<usize>) {
        let kept = prefix(text, MAX_COMMENT_BYTES.saturating_sub(self.stray.len()));
        self.stray += kept;
        if kept.len() < text.len() && self.warnings.is_empty() {
            let limit = MAX_COMMENT_BYTES >> 20;
            let why = msg!("pgn-long-stray-text", limit);
            self.warnings.push(Problem { line, byte: None, ..whole_game(Damage::Limit(why)) });
        }
    }

    /// Reads the record in the next `length` bytes, or in as many as there are.
    fn read_binary(&mut self, format: Format, length: usize) -> Parsed {
        let bytes = self.source.bytes(length);
        let bytes = &bytes[..bytes.len().min(length)];
        let (bytes, excess) = bytes.split_at(bytes.len().min(MAX_GAME_BYTES));
        let mut parsed = match format {
            Format::Xqf => xqf::read(bytes, self.encoding),
            _ => cbr::read(bytes),
        };
        if !excess.is_empty() {
            parsed.problems.insert(0, whole_game(too_long()));
        }
        parsed
    }

    /// Reads up to the next game of a library. Its headings are stray text.
    fn read_library(&mut self, library: &mut Library) -> Option<Parsed> {
        loop {
            let (length, start) = (library.seek(&mut self.source)?, library.at);
            let record = self.source.bytes(length);
            let (title, heading) = (cbr::title(record), cbr::heading(record));
            let parsed = if library.is_deleted(record) {
                let why = msg!("record-deleted", title = quote(&title));
                let warning = Problem { byte: Some(start), ..whole_game(malformed(why)) };
                self.warnings.extend((self.warnings.len() < MAX_PROBLEMS).then_some(warning));
                None
            } else if let Some(comment) = heading {
                self.keep_stray(&format!("{title}\n{comment}\n"), None);
                None
            } else {
                Some(self.read_binary(Format::Cbr, length))
            };
            library.pass(&mut self.source, length);
            if let Some(mut parsed) = parsed {
                for problem in parsed.problems.iter_mut().chain(&mut parsed.warnings) {
                    problem.byte = problem.byte.map(|at| start.saturating_add(at));
                }
                return Some(parsed);
            }
        }
    }

    /// Reads the game that `text` starts with.
    fn parse(&self, text: &str, format: Format) -> Parsed {
        let end = self.source.game_end().filter(|_| format != Format::DhtmlXq);
        let text = prefix(text, end.unwrap_or(text.len()));
        match format {
            Format::Wxf => wxf::read(text),
            Format::DhtmlXq => dhtmlxq::read(text),
            Format::Cbf => cbf::read(text),
            Format::Text => export::read(text, self.game, self.letters),
            _ => {
                let parsed = pgn::read(text, self.game, self.letters);
                // A site also signs a bare list of moves.
                let fault = parsed.problems.first().and_then(|problem| problem.byte);
                match fault.filter(|&at| text.get(at..).is_some_and(export::is_footer)) {
                    Some(at) => pgn::read(&text[..at], self.game, self.letters),
                    None => parsed,
                }
            }
        }
    }

    /// Reads the game at the start of the window, unless it proves to be stray text.
    fn read_text(&mut self, format: Format) -> Option<Parsed> {
        let mut window = WINDOW;
        let mut parsed = loop {
            self.source.fill(window);
            let text = prefix(self.source.rest(), MAX_GAME_BYTES + MARGIN);
            let parsed = self.parse(text, format);
            let sure = parsed.end + MARGIN <= text.len() && !parsed.hungry;
            if sure || self.source.is_finished() || window > MAX_GAME_BYTES {
                break parsed;
            }
            window = (text.len() * 2).min(MAX_GAME_BYTES + MARGIN);
        };
        if parsed.end > MAX_GAME_BYTES {
            // What else went wrong at the cut is no fault of the file.
            parsed.problems.retain(|problem| problem.byte < Some(MAX_GAME_BYTES));
            parsed.problems.insert(0, whole_game(too_long()));
            self.state = State::Overrun;
        }
        if parsed.record.is_blank() && parsed.problems.is_empty() {
            let first = self.source.rest().chars().next().map_or(0, char::len_utf8);
            self.pass_over(parsed.end.max(first));
            return None;
        }
        self.take(&mut parsed);
        Some(parsed)
    }

    /// Moves past a game, and gives its problems their lines.
    fn take(&mut self, parsed: &mut Parsed) {
        let first = self.source.line;
        for problem in parsed.problems.iter_mut().chain(&mut parsed.warnings) {
            let before = prefix(self.source.rest(), problem.byte.take().unwrap_or(0));
            problem.line = Some(self.source.line_in_file(first + count_lines(before)));
        }
        let ends_line = self.source.rest()[..parsed.end].ends_with('\n');
        self.source.advance(parsed.end);
        let [first, last] = [first, self.source.line - usize::from(ends_line)]
            .map(|line| self.source.line_in_file(line));
        let count = self.source.garbled.partition_point(|&(line, _)| line <= last);
        let mut garbled = self.source.garbled.drain(..count).peekable();
        let problem = |(line, encoding): (usize, Encoding)| {
            let cause = malformed(msg!("record-broken-bytes", encoding = encoding.to_string()));
            Problem { line: Some(line), byte: None, ..whole_game(cause) }
        };
        parsed.warnings.extend(garbled.next_if(|garbled| garbled.0 < first).map(problem));
        parsed.problems.extend(garbled.find(|garbled| garbled.0 >= first).map(problem));
    }

    /// Drops the rest of an oversized game.
    fn skip_to_header(&mut self) {
        loop {
            self.source.fill(WINDOW);
            self.source.garbled.retain(|&(line, _)| line >= self.source.line);
            let (rest, last) = (self.source.rest(), self.source.is_finished());
            let found = pgn::next_header(rest).or_else(|| rest.find("[DhtmlXQ]"));
            let sure = if last { rest } else { prefix(rest, rest.len() - MARGIN) };
            self.source.advance(found.unwrap_or(sure.len()));
            if last || found.is_some() {
                return;
            }
        }
    }

    fn no_game(&self) -> ReadError {
        let line = self.stray.trim_matches(pgn::is_space).lines().next();
        ReadError::no_game(match (line.map(quote), self.format) {
            (None, _) => msg!("record-empty"),
            (Some(line), Some(format)) => {
                msg!("record-other-format", line, format = format.to_string())
            }
            (Some(line), None) => msg!("record-no-format", line),
        })
    }

    fn next_game(&mut self) -> Result<Option<(Parsed, Format)>, ReadError> {
        loop {
            match std::mem::replace(&mut self.state, State::Exhausted) {
                State::Fresh => self.state = self.begin()?,
                State::Text => {
                    let Some(format) = self.seek() else { continue };
                    self.state = State::Text;
                    if let Some(parsed) = self.read_text(format) {
                        return Ok(Some((parsed, format)));
                    }
                }
                State::Overrun => {
                    self.skip_to_header();
                    self.state = State::Text;
                }
                State::Binary(format) => {
                    return Ok(Some((self.read_binary(format, MAX_GAME_BYTES + 1), format)));
                }
                State::Library(mut library) => {
                    let Some(parsed) = self.read_library(&mut library) else { continue };
                    self.state = State::Library(library);
                    return Ok(Some((parsed, Format::Cbl)));
                }
                State::Exhausted | State::Done => return Ok(None),
            }
        }
    }

    fn read(&mut self) -> Result<Option<Entry>, ReadError> {
        match self.state {
            State::Fresh | State::Overrun if self.ahead.is_none() => {
                self.ahead = self.next_game()?
            }
            State::Done => return Ok(None),
            _ => {}
        }
        let Some((Parsed { record, mut problems, mut warnings, .. }, format)) = self.ahead.take()
        else {
            return match self.source.error.take() {
                Some(error) => Err(error.into()),
                None if self.count == 0 => Err(self.no_game()),
                None => Ok(None),
            };
        };
        // An oversized game may have no end, so it is reported before the next is looked for.
        if !matches!(self.state, State::Overrun) {
            self.ahead = self.next_game()?;
        }
        self.count += 1;
        problems.truncate(MAX_PROBLEMS);
        warnings.append(&mut self.warnings);
        for problem in problems.iter_mut().chain(&mut warnings) {
            (problem.file, problem.game) = (self.name.clone(), self.count);
            problem.variant = record.variant();
        }
        Ok(Some(Entry {
            record,
            problems,
            warnings,
            number: self.count,
            format,
            stray_text: std::mem::take(&mut self.stray).trim_matches(pgn::is_space).into(),
            is_from_page: self.source.is_page(),
            guessed_encoding: self.source.guessed,
        }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.state = State::Done).transpose()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("name", &self.name).finish_non_exhaustive()
    }
}

/// A problem with no particular move. Its entry gives it its file and its game.
fn whole_game(cause: Damage) -> Problem {
    Problem::new(cause, Variant::Chess)
}

/// What to do about a file that players often have, but that cannot be read as it is.
fn foreign(head: &[u8], encoding: Option<Encoding>) -> Option<Message> {
    let packed: [&[u8]; 6] =
        [b"\x1f\x8b", b"PK\x03\x04", b"BZh9", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!\x1a"];
    match (head, encoding) {
        _ if packed.iter().any(|magic| head.starts_with(magic)) => Some(msg!("record-compressed")),
        ([1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..], None) => {
            Some(msg!("record-unmarked-utf16"))
        }
        _ => None,
    }
}
