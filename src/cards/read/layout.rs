//! Where on a line its deck starts, by the rule for titles and labels that all readers share.

use super::pile::Item;
use crate::{
    cards::Card,
    input::{self, Cells},
};

/// What a line holds, when no bracket is open before it.
pub(super) enum Layout {
    /// Nothing, a comment, or a label for the lines below.
    Blank,
    /// Words without two standard cards or numbers in a row: a title, a remark, or from this
    /// offset cards of another kind.
    Prose(usize),
    /// Decks or their brackets, from this offset.
    Decks(usize),
}

pub(super) fn is_opener(c: char) -> bool {
    matches!(c, '[' | '(' | '{')
}

pub(super) fn is_closer(c: char) -> bool {
    matches!(c, ']' | ')' | '}')
}

/// Judges a folded line.
pub(super) fn of(line: &str, is_value: impl Fn(&str) -> bool) -> Layout {
    let line = &line[..input::comment_start(line).unwrap_or(line.len())];
    let label = time_end(line);
    match after_time(&line[label..], is_value) {
        Layout::Blank => Layout::Blank,
        Layout::Prose(start) => Layout::Prose(label + start),
        Layout::Decks(start) => Layout::Decks(label + start),
    }
}

fn is_balanced(text: &str) -> bool {
    text.matches(is_opener).count() == text.matches(is_closer).count()
}

/// Whether a date or a time may hold this character.
fn is_in_time(c: char) -> bool {
    c.is_ascii_digit() || ":-.,/+TZ".contains(c)
}

/// Where a log's time like `10:00:01,250` ends, whose numbers are no cards. Without one it is 0.
fn time_end(line: &str) -> usize {
    let is_part = |c: char| is_in_time(c) || "[]".contains(c);
    let is_time = |word: &&str| word.matches(':').count() > 1 && word.chars().all(is_part);
    let time = line.split(' ').take(3).find(is_time);
    let end = time.map_or(0, |time| time.as_ptr().addr() + time.len() - line.as_ptr().addr());
    if is_balanced(&line[..end]) { end } else { 0 }
}

/// Whether values mix with many other words, as in `K 7 2 A`, so that those are cards too.
fn is_mixed(cards: &str, is_value: impl Fn(&str) -> bool) -> bool {
    let words = || input::words(cards).take(60).map(|(_, word)| word);
    words().filter(|word| !is_value(word)).count() > 2 && !cards.contains(':')
}

fn after_time(line: &str, is_value: impl Fn(&str) -> bool) -> Layout {
    match deck_start(line, &is_value) {
        Some(start) => {
            let label = line[..start].trim_end_matches(|c| input::is_gap(c) && !is_closer(c));
            Layout::Decks(match is_balanced(label) {
                false => outer_groups(label).1,
                // Cards of several words may stand before the first two values.
                true if label.split(',').any(|cell| cell.contains(' ') && is_value(cell)) => {
                    label_end(line)
                }
                true if !label.is_empty() && is_mixed(&line[start..], &is_value) => label_end(line),
                true => label.len(),
            })
        }
        None if !is_balanced(line) => Layout::Decks(outer_groups(line).1),
        None => match input::words(line).last() {
            None => Layout::Blank,
            Some(_) if is_value(line.trim()) => Layout::Decks(0),
            Some((_, word)) if word.ends_with(':') => Layout::Blank,
            Some((at, word)) if is_value(word) && line[..at].chars().all(input::is_gap) => {
                Layout::Decks(0)
            }
            Some((at, word)) if is_value(word) && line[..at].ends_with(':') => Layout::Prose(at),
            Some(_) => Layout::Prose(label_end(line)),
        },
    }
}

/// Outside all brackets: where the last `:` or `=` of a label ends, and where the last bracket opens.
fn outer_groups(line: &str) -> (usize, usize) {
    // Chinese has no space after its colon, and a time has none either.
    let ends_label = |next: char| input::is_gap(next) || !next.is_ascii();
    let (mut depth, mut label, mut group) = (0, 0, 0);
    for (at, c) in line.char_indices() {
        match c {
            ':' | '=' if depth == 0 && line[at + 1..].starts_with(ends_label) => label = at + 1,
            _ if depth == 0 && is_opener(c) => group = at,
            _ => {}
        }
        depth += i32::from(is_opener(c)) - i32::from(is_closer(c));
    }
    (label, group)
}

/// Where cards of any kind would start: at a bracket that holds most of the line, or after a label.
fn label_end(line: &str) -> usize {
    let (label, group) = outer_groups(line);
    if group > label && 2 * (line.len() - group) > line.len() - label { group } else { label }
}

/// The last two words before a line's cards, which may name their player. A time before them varies.
pub(super) fn label(before: &str) -> String {
    let words = before.rsplit(input::is_gap).filter(|word| word.contains(char::is_alphanumeric));
    words.take(2).filter(|word| !word.trim_end_matches(':').contains(':')).collect()
}

/// Where two values stand in a row. One alone is no deck, as in "700 decks of 52 cards".
pub(super) fn deck_start(line: &str, is_value: impl Fn(&str) -> bool) -> Option<usize> {
    let start = input::data_start(line, 2, &is_value)?;
    let (second, word) = input::words(&line[start..]).nth(1)?;
    if !is_value(word) {
        return input::data_start(&line[start + second..], 2, is_value)
            .map(|at| start + second + at);
    }
    (!counts_columns(line)).then_some(start)
}

/// The length of a row's first cells, if they number or date what follows: standard cards, or a
/// deck in one cell.
pub(super) fn numbering(row: &str, mut item: impl FnMut(&str) -> Item) -> usize {
    let cells = |end: usize| {
        let cells = row[..end].trim_end_matches([' ', '"']);
        let is_part = |c: char| is_in_time(c) || " ;\t\"".contains(c);
        (cells.ends_with([',', ';', '\t']) && cells.chars().all(is_part)).then_some(cells.len())
    };
    let first = input::words(row).take(8).find(|&(_, word)| item(word).is_standard());
    if let Some((at, _)) = first
        && let Some(length) = cells(at)
        && input::words(&row[at..]).nth(1).is_some_and(|(_, word)| item(word).is_standard())
    {
        return length;
    }
    let row = row.trim_end();
    if row.ends_with(['"', ']'])
        && let Some(at) = row.find(['"', '['])
        && let Some(length) = cells(at)
        && !row[at..].trim_matches('"').contains('"')
        && input::words(&row[at..]).take(2).filter(|&(_, word)| !item(word).is_other()).count() == 2
    {
        return length;
    }
    0
}

/// Where a remark in brackets starts, if one ends the line after standard cards or numbers.
pub(super) fn remark_start(line: &str, mut item: impl FnMut(&str) -> Item) -> Option<usize> {
    let line = line[..input::comment_start(line).unwrap_or(line.len())].trim_end();
    let mut brackets = [('(', ')'), ('[', ']')].into_iter();
    let (opener, closer) = brackets.find(|&(_, closer)| line.ends_with(closer))?;
    let (before, remark) = line.split_at(line.rfind(opener)?);
    let mut last = before.rsplit(input::is_gap).filter(|word| !word.is_empty());
    let cards = [item(last.next()?), item(last.next()?)];
    let mut words = input::words(remark).map(|(_, word)| item(word));
    let is_remark = if cards.iter().all(Item::is_standard) {
        !words.any(|word| word.is_standard())
    } else {
        // After brackets of the same kind it may be one more tuple or hand.
        let is_next = before.trim_end_matches([' ', '\t', ',', ';', '|']).ends_with(closer);
        cards.iter().all(Item::is_number) && !is_next && words.any(|word| word.is_other())
    };
    (is_remark && is_balanced(before)).then_some(before.len())
}

/// Whether a line is a header like `id,c1,c2,c3`, in which some names look like cards.
fn counts_columns(line: &str) -> bool {
    let names = input::words(line).map(|(_, name)| name);
    let mut names = names.skip_while(|name| {
        name.len() > 1 && name.chars().all(char::is_alphabetic) && name.parse::<Card>().is_err()
    });
    let Some(stem) = names.next().and_then(|first| first.strip_suffix(['0', '1'])) else {
        return false;
    };
    matches!(stem, "c" | "C" | "d" | "D" | "h" | "H" | "s" | "S")
        && names.all(|name| name.strip_prefix(stem).is_some_and(|n| n.parse::<u16>().is_ok()))
}

/// Whether a row of a table stops inside a quoted cell, and so goes on in the next line.
pub(super) fn ends_in_a_cell(row: &str) -> bool {
    let odd_quotes = row.contains('"') && row.matches('"').count() % 2 == 1;
    let in_use = Cells::DELIMITERS.into_iter().find(|byte| row.as_bytes().contains(byte));
    odd_quotes && Cells::new(in_use.unwrap_or(b',')).split(row).is_none()
}
