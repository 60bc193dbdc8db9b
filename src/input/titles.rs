//! The one rule for titles, labels and comments: a line that holds data is never passed over.

use crate::{
    i18n::{Message, Say},
    msg,
};

/// Whether a folded character only stands between values.
#[inline]
pub fn is_gap(c: char) -> bool {
    const END_OF_DOS_FILE: char = '\x1a';
    matches!(c, ' ' | '\t'..='\r' | ',' | ';' | '、' | '|' | END_OF_DOS_FILE)
        || matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '(' | ')' | '[' | ']' | '{' | '}')
}

/// The words of a folded line, each with its offset. A colon ends a word, and stays on it.
pub fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split(is_gap).flat_map(|word| word.split_inclusive(':'));
    words.map(move |word| (word.as_ptr().addr() - line.as_ptr().addr(), word))
}

/// Whether a word is a number, or one with a slip in it. A date is not, nor the `1.` or `2nd` that
/// numbers a title.
pub fn looks_numeric(word: &str) -> bool {
    let word = word.strip_prefix(['+', '-']).unwrap_or(word);
    word.starts_with(|c: char| c.is_ascii_digit())
        && word.chars().filter(|c| !c.is_ascii_digit()).nth(1).is_none()
        && !word.ends_with('.')
}

/// Where the data of a folded line starts. What stands before it is a label, and a line that
/// has none may be passed over as a title.
///
/// A line holds data if it opens with a value, or has `least` values in a row: more than a title
/// has by chance, and no more than the smallest thing that could be lost. `is_value` should accept
/// a value with a slip in it, so that the slip gets reported. A word that ends in a colon is no
/// value, as in `Deck 7:`.
pub fn data_start(line: &str, least: usize, is_value: impl Fn(&str) -> bool) -> Option<usize> {
    let (mut start, mut run) = (0, 0);
    for (count, (offset, word)) in words(line).enumerate() {
        run = if !word.ends_with(':') && is_value(word) { run + 1 } else { 0 };
        if run == 1 {
            start = offset;
        }
        if run == least || run > count {
            return Some(start);
        }
    }
    None
}

/// Where a line's comment starts: at a `#`, or at the start of a Markdown fence. A `#` before a
/// digit numbers something, as in `Deck #1`, and a spreadsheet's `#N/A` stands for a lost value.
pub fn comment_start(line: &str) -> Option<usize> {
    const ERRORS: [&str; 8] =
        ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!", "NULL!", "SPILL!"];
    if line.strip_prefix("```").is_some_and(|rest| !rest.trim_end().contains(is_gap)) {
        return Some(0);
    }
    line.match_indices('#').map(|(at, _)| at).find(|at| {
        let rest = &line[at + 1..];
        !rest.starts_with(|c: char| c.is_ascii_digit())
            && !ERRORS.iter().any(|error| rest.starts_with(error))
    })
}

/// The lines above the data that were passed over as titles.
#[derive(Debug, Clone, Default)]
pub struct Titles(Vec<u64>);

/// So much of the input is titles that it is hardly the file that was meant.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct TooManyTitles;

impl Say for TooManyTitles {
    fn message(&self) -> Message {
        msg!("input-many-titles", most = Titles::MOST)
    }
}

impl Titles {
    /// The most lines of titles.
    pub const MOST: usize = 200;

    /// Notes that a line is passed over.
    ///
    /// # Errors
    /// If there have been [`Titles::MOST`] already.
    pub fn pass(&mut self, line: u64) -> Result<(), TooManyTitles> {
        (self.0.len() < Self::MOST).then(|| self.0.push(line)).ok_or(TooManyTitles)
    }

    /// Their numbers, in order.
    pub fn lines(&self) -> &[u64] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::{comment_start, data_start};

    #[test]
    fn a_line_with_data_is_no_title() {
        let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        for (line, data) in [
            ("Homework 3, due 2031-05-04", None),
            ("1254: 跳马", None),
            ("", None),
            ("3 cases", Some("3 cases")),
            (" [1x", Some("1x")),
            ("rock 2,1", Some("2,1")),
            ("Case 7:2 1 and more", Some("2 1 and more")),
        ] {
            assert_eq!(data_start(line, 2, is_number).map(|at| &line[at..]), data, "{line}");
        }
    }

    #[test]
    fn a_hash_that_numbers_or_stands_for_a_value_opens_no_comment() {
        let lines = ["#1,2,1", "2,#N/A", "#1 2,1 # rock", "#TODO", "```csv", "```2,1```"];
        assert_eq!(lines.map(comment_start), [None, None, Some(7), Some(0), Some(0), None]);
    }
}
