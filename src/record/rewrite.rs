//! Whether a game can be written over the file that it came from with nothing lost.
//!
//! The reader answers for the way in, by warning of all that it passes over. The way out is checked
//! by reading back what was written.

use super::{AnyRecord, Entry, Format, NodeId, Problem, Reader, Record};
use crate::{
    board::{Board, Position},
    i18n::Message,
    msg,
};

/// The tags that a writer makes fit what it writes.
const FITTED_TAGS: [&str; 7] = ["Encoding", "FEN", "Format", "Game", "Result", "SetUp", "Variant"];

impl Entry {
    /// Makes the text around the game its comment, so that writing it in `format` keeps everything.
    ///
    /// # Errors
    /// If something of the file would be lost all the same.
    #[doc(hidden)]
    pub fn prepare_rewrite(&mut self, format: Format) -> Result<(), Message> {
        if self.format != format || self.is_from_page {
            return Err(msg!("file-loses-format"));
        }
        if let Some(encoding) = self.guessed_encoding {
            return Err(msg!("file-loses-encoding", encoding = encoding.to_string()));
        }
        let is_copied = |problem: &Problem| format == Format::Pgn && problem.is_diagram();
        if !self.problems.iter().all(is_copied) || !self.warnings.is_empty() {
            return Err(msg!("file-loses-text", game = self.number));
        }
        let stray = std::mem::take(&mut self.stray_text);
        match &mut self.record {
            AnyRecord::Chess(record) => record.adopt(&stray, format),
            AnyRecord::Xiangqi(record) => record.adopt(&stray, format),
        }
        Ok(())
    }
}

impl<P: Position> Record<P> {
    /// Takes in the text around the game. PGN's escaped lines stay so, as programs look for them.
    fn adopt(&mut self, stray: &str, format: Format) {
        let (escapes, notes): (Vec<_>, Vec<_>) =
            stray.lines().partition(|line| format == Format::Pgn && line.starts_with('%'));
        escapes.iter().for_each(|line| self.add_escape(NodeId::ROOT, line));
        self.add_comment(NodeId::ROOT, notes.join("\n").trim_ascii());
    }

    /// Reads back the text that was written for this game.
    ///
    /// # Errors
    /// If it does not give all that the game holds.
    #[doc(hidden)]
    pub fn check_rewrite(&self, written: &str) -> Result<(), Message> {
        let mut entries = Reader::new(written.as_bytes()).variant(P::Board::VARIANT);
        let is_whole = |entry: Entry| {
            entry.problems.iter().all(Problem::is_diagram)
                && entry.record.of().is_some_and(|again| self.is_held_by(again))
        };
        let is_kept = entries.next().and_then(Result::ok).is_some_and(is_whole);
        if is_kept && entries.next().is_none() { Ok(()) } else { Err(msg!("file-loses-writing")) }
    }

    fn is_held_by(&self, other: &Self) -> bool {
        let is_kept = |(name, value): (&str, &str)| {
            value.is_empty()
                || FITTED_TAGS.iter().any(|fitted| fitted.eq_ignore_ascii_case(name))
                || other.tags().any(|tag| tag.0.eq_ignore_ascii_case(name) && tag.1 == value)
        };
        (self.start(), self.result()) == (other.start(), other.result())
            && self.tags().all(is_kept)
            && self.contents().eq(other.contents())
    }

    /// Each move with the position that it is played in and its remarks.
    fn contents(&self) -> impl Iterator<Item = impl PartialEq> {
        let moves = self.walk().map(|step| (step.node, Some((step.before, step.mv))));
        [(NodeId::ROOT, None)]
            .into_iter()
            .chain(moves)
            .map(|(node, mv)| (mv, self.preface(node), self.comment(node), self.glyphs(node)))
    }
}
