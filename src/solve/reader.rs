//! What the three formats share: headings, numbers, the count of cases, and the end.

use std::{
    fmt::{self, Debug, Formatter},
    io::Read,
    ops::RangeInclusive,
};

use super::{
    MAX_COUNT, MAX_TITLE_LENGTH, Place, SolveError,
    error::Result,
    labels::{self, Values},
    source::Source,
};
use crate::{
    i18n::{Arg, Message},
    input::{Titles, is_gap, is_garbled},
    msg,
    text::quote,
};

/// The characters of a value that are kept for a message: more than a message shows.
const KEPT: usize = 48;
/// So many digits cannot overflow.
const SAFE_DIGITS: usize = 18;

/// The value that is due, which is put into words only if it is at fault.
type What<'a> = dyn Fn() -> Message + 'a;

/// A whole number of any length.
#[derive(Debug, Clone, Copy)]
pub(super) struct Number {
    pub(super) negative: bool,
    /// Its size, which stops at `u64::MAX`, or else its remainder if a modulus was given.
    pub(super) size: u64,
}

pub(super) struct Reader<'a> {
    pub(super) source: Source<'a>,
    /// Where the last value began. At the end of the input, where it ended.
    pub(super) place: Place,
    /// The start of the last value's text.
    text: String,
    values: Values,
    /// What was last passed over above the data, unless it plainly said that the data follows,
    /// and the last case whose fault it may have caused.
    title: Option<(Message, u64)>,
    /// The cases that the input promises, once its count is read.
    count: Option<u64>,
    finished: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(input: impl Read + 'a, values: Values) -> Self {
        let source = Source::new(input);
        let (place, text) = (source.place(), String::with_capacity(KEPT));
        Self { source, place, text, values, title: None, count: None, finished: false }
    }

    /// Runs `read` for an iterator's next item. After the end or an error there are no more.
    pub(super) fn next_case<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Option<T>>,
    ) -> Option<Result<T>> {
        if self.finished {
            return None;
        }
        let case = read(self);
        self.finished = !matches!(case, Ok(Some(_)));
        let Err(SolveError::Malformed { place, reason, .. }) = case else {
            return case.transpose();
        };
        let reason = match &self.title {
            // A mistyped count passes for a title, and the fault then shows up further on.
            Some((hint, last)) if place.case <= *last => msg!("solve-with-hint", reason, hint),
            _ => reason,
        };
        Some(Err(place.fault(self.source.window.input.with_guess(reason))))
    }

    /// Passes the titles and labels above the data.
    pub(super) fn skip_heading(&mut self) -> Result<()> {
        let mut titles = Titles::default();
        while self.skip_gap()? {
            let line = self.source.peek_line(MAX_TITLE_LENGTH + 1)?;
            let passed = match self.values.label_length(&line) {
                Some(0) => break,
                Some(length) => {
                    let label = line[..length].trim_end_matches(is_gap);
                    let is_plain = label.ends_with([':', '*']);
                    // The 1 of `Sample Input 1` shifts every value, which may show only at the end.
                    let hint = || (msg!("solve-label", label = quote(label)), u64::MAX);
                    self.title = (!is_plain).then(hint);
                    &line[..length]
                }
                None if line.chars().count() > MAX_TITLE_LENGTH => {
                    self.title = Some((msg!("solve-long-title", most = MAX_TITLE_LENGTH), 1));
                    break;
                }
                None => {
                    self.title = Some((msg!("solve-title", line = self.place.line), 1));
                    &line
                }
            };
            titles.pass(self.place.line).map_err(|error| self.place.fault(error.into()))?;
            for _ in passed.chars() {
                self.source.take_if(|_| true)?;
            }
        }
        Ok(())
    }

    /// Passes the answers below the data, unless another sample's input stands among them.
    pub(super) fn skip_answers(&mut self) -> Result<()> {
        // The last word that names an input, and how many values have followed it.
        let mut input: Option<(Place, usize)> = None;
        while self.skip_gap()? {
            self.text.clear();
            while self.take_if(|c| !is_gap(c))?.is_some_and(|c| c != ':') {}
            input = match input {
                _ if labels::names_input(&self.text) => Some((self.place, 0)),
                Some((place, values))
                    if self.values.include(self.text.trim_matches(['#', ':', '*'])) =>
                {
                    Some((place, values + 1))
                }
                _ => input.filter(|_| labels::is_decoration(&self.text)),
            };
            if let Some((place, _)) = input.filter(|&(_, values)| values == self.values.telling()) {
                return Err(place.fault(msg!("solve-second-input")));
            }
        }
        Ok(())
    }

    /// Moves on to the next case of a format that opens with their count, if one is still due.
    pub(super) fn open_counted_case(&mut self) -> Result<bool> {
        let count = match self.count {
            Some(count) => count,
            None => {
                self.skip_heading()?;
                self.within(&|| msg!("solve-count-of-cases"), 0..=MAX_COUNT)?
            }
        };
        self.count = Some(count);
        let done = self.source.case;
        self.source.case += 1;
        match (done < count, self.has_data()?) {
            (true, false) => Err(self.place.fault(msg!("solve-too-few", count, done))),
            (false, true) => {
                self.text.clear();
                let found = self.rest_of_word()?;
                Err(self.place.fault(msg!("solve-left-over", found, count)))
            }
            (false, false) => self.skip_answers().map(|()| false),
            (true, true) => Ok(true),
        }
    }

    /// Moves to the next value, and says whether the input goes on.
    #[inline]
    pub(super) fn skip_gap(&mut self) -> Result<bool> {
        // Nearly every gap is one character before a digit.
        if !matches!(self.source.unread(), [b' ' | b'\n', b'0'..=b'9', ..]) {
            return self.skip_any_gap();
        }
        self.source.take_if(|_| true)?;
        self.place = self.source.place();
        Ok(true)
    }

    fn skip_any_gap(&mut self) -> Result<bool> {
        self.place = self.source.place();
        while let Some(symbol) = self.source.peek()? {
            if !is_gap(symbol.char) {
                self.place = self.source.place();
                return Ok(true);
            }
            self.source.take(symbol);
        }
        Ok(false)
    }

    /// Moves to the next value, and says whether there is one before the end or the answers.
    pub(super) fn has_data(&mut self) -> Result<bool> {
        if !self.skip_gap()? {
            return Ok(false);
        }
        // No label has a digit so early, and looking at the whole line would be slow.
        let plainly_data = self.source.unread().iter().take(2).any(u8::is_ascii_digit);
        Ok(plainly_data || !self.at_answers()?)
    }

    fn at_answers(&mut self) -> Result<bool> {
        let numeric = self.source.peek()?.is_some_and(|symbol| symbol.char.is_ascii_digit());
        Ok(!numeric && labels::opens_answers(&self.source.peek_line(KEPT)?))
    }

    /// Moves to the next value, which must be there.
    pub(super) fn expect(&mut self, what: &What) -> Result<()> {
        self.text.clear();
        if self.has_data()? { Ok(()) } else { Err(self.ends_early(what)) }
    }

    /// Reads the next character of a value if it is a wanted one.
    pub(super) fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>> {
        let taken = self.source.take_if(wanted)?;
        self.text.extend(taken.filter(|_| self.text.len() < KEPT));
        Ok(taken)
    }

    /// Reads a number that must lie in a range.
    pub(super) fn within(&mut self, what: &What, range: RangeInclusive<u64>) -> Result<u64> {
        let Number { negative, size } = self.number(what, None)?;
        if range.contains(&size) && (!negative || size == 0) {
            return Ok(size);
        }
        let (least, most) = range.into_inner();
        let sign = if negative { "-" } else { "" };
        let found = if size == u64::MAX { quote(&self.text) } else { format!("{sign}{size}") };
        Err(self.place.fault(msg!("solve-range", what = what(), least, most, found)))
    }

    /// Reads a whole number, or with a modulus its remainder.
    #[inline]
    pub(super) fn number(&mut self, what: &What, modulus: Option<u64>) -> Result<Number> {
        if !self.skip_gap()? {
            return Err(self.ends_early(what));
        }
        let mut size = 0;
        for (length, &byte) in self.source.unread().iter().take(SAFE_DIGITS + 1).enumerate() {
            if byte.is_ascii_digit() {
                size = size * 10 + u64::from(byte - b'0');
            } else if byte.is_ascii() && is_gap(byte.into()) {
                self.source.take_plain(length);
                self.text.clear();
                return Ok(Number { negative: false, size: modulus.map_or(size, |m| size % m) });
            } else {
                break;
            }
        }
        self.unusual_number(what, modulus)
    }

    /// A number with a sign, wide digits or many digits, or one that has not all arrived.
    fn unusual_number(&mut self, what: &What, modulus: Option<u64>) -> Result<Number> {
        self.expect(what)?;
        let negative = self.take_if(|c| c == '+' || c == '-')? == Some('-');
        let mut size = None;
        while let Some(digit) = self.take_if(|c| c.is_ascii_digit())? {
            let digit = u64::from(digit) - u64::from('0');
            let grown = size.unwrap_or(0_u64).saturating_mul(10).saturating_add(digit);
            size = Some(modulus.map_or(grown, |modulus| grown % modulus));
            if size == Some(u64::MAX) && self.text.len() >= KEPT {
                let found = quote(&self.text);
                return Err(self.place.fault(msg!("solve-huge", found, what = what())));
            }
        }
        // Spreadsheets write 7 as 7.0 or 7.00, but 7.000 may be seven thousand.
        let mut whole = true;
        if self.take_if(|c| c == '.')?.is_some() {
            whole = self.take_if(|c| c == '0')?.is_some();
            self.take_if(|c| c == '0')?;
        }
        let next = self.source.peek()?.map_or(' ', |symbol| symbol.char);
        let ends = is_gap(next)
            || self.values == Values::Squares && next.is_ascii_alphabetic()
            || self.at_answers()?;
        match size {
            Some(size) if whole && ends => Ok(Number { negative, size }),
            _ => Err(self.unexpected(|found| msg!("solve-not-whole", what = what(), found))),
        }
    }

    /// The error for a value that has begun and is not what should be there.
    pub(super) fn unexpected(&mut self, why: impl FnOnce(Arg) -> Message) -> SolveError {
        match self.rest_of_word() {
            Ok(found) => self.place.fault(why(found)),
            Err(error) => error,
        }
    }

    fn ends_early(&self, what: &What) -> SolveError {
        self.place.fault(msg!("solve-ends-early", what = what()))
    }

    /// Reads on to the end of a faulty value, and describes it.
    fn rest_of_word(&mut self) -> Result<Arg> {
        while self.text.len() < KEPT && self.take_if(|c| !is_gap(c))?.is_some() {}
        if is_garbled(&self.text) {
            return Ok(msg!("solve-unknown-encoding").into());
        }
        Ok(quote(&self.text).into())
    }
}

impl Debug for Reader<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("place", &self.place).finish_non_exhaustive()
    }
}
