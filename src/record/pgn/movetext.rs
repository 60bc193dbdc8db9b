//! Growing the tree from the tokens of a list of moves.

use std::ops::Range;

use super::{
    Lexer, Token, is_space,
    variation::{Branch, MOST_REPLAYED, branch_at, plies_meant},
};
use crate::{
    board::{Move, Position},
    msg,
    record::{
        Glyph, MAX_NESTING, NodeId,
        draft::{Damage, Draft, malformed, too_deep},
        symbols::result_named,
        tree::{advance, append},
        wxf,
    },
    text::folded,
};

const NULL_MOVES: [&str; 6] = ["--", "Z0", "0000", "@@@@", "null", "pass"];
/// Words that say what the board already does.
const REDUNDANT: [&str; 6] = ["e.p.", "e.p", "ep", "+", "++", "#"];

/// The line being read.
#[derive(Clone, Copy)]
pub(super) struct Line<P> {
    pub node: NodeId,
    pub position: P,
    pub has_moved: bool,
    /// An earlier place in the line. A variation replays from it, which spares every move a copy.
    anchor: (NodeId, P),
}

impl<P: Copy> Line<P> {
    pub fn new(node: NodeId, position: P) -> Self {
        Self { node, position, has_moved: false, anchor: (node, position) }
    }
}

struct Growth<'a, P: Position, F> {
    draft: &'a mut Draft<P>,
    parse: F,
    line: Line<P>,
    /// The lines that open variations interrupted, and where each variation starts.
    outer: Vec<(Line<P>, usize)>,
    /// After damage, how many parentheses must close before reading goes on.
    skipping: usize,
    /// A variation has just opened or closed, so a comment leads into the next move.
    between_moves: bool,
    preface: String,
    /// No number has come since the last variation opened.
    just_opened: bool,
    /// Glyphs that wait for a variation's first move.
    leading: Vec<Glyph>,
    /// The main line's last number as written, and the position's own number there.
    numbers: (u32, u32),
    has_renumbered: bool,
    /// How many moves may have been replayed to place variations by their numbers.
    replayed: usize,
    /// Where the result is written.
    marker: Option<Range<usize>>,
}

/// Reads one game's moves into `draft`, and says where the game ends.
pub(super) fn read<P: Position>(
    draft: &mut Draft<P>,
    lexer: &mut Lexer,
    playable: bool,
    parse: impl Fn(&P, &str) -> Result<Move<P::Board>, Damage>,
) -> usize {
    let line = Line::new(NodeId::ROOT, *draft.record.start());
    let mut growth = Growth {
        draft,
        parse,
        line,
        outer: Vec::new(),
        skipping: usize::from(!playable),
        between_moves: false,
        preface: String::new(),
        just_opened: false,
        leading: Vec::new(),
        numbers: (0, 0),
        has_renumbered: false,
        replayed: 0,
        marker: None,
    };
    let start = lexer.at;
    let end = growth.run(lexer);
    growth.settle(end);
    if !playable {
        growth.keep_unplayed(&lexer.text[..end], start);
    }
    if let Some(&(_, at)) = growth.outer.first() {
        growth.draft.report(at, None, malformed(msg!("pgn-unclosed-variation")));
    }
    end
}

impl<P, F> Growth<'_, P, F>
where
    P: Position,
    F: Fn(&P, &str) -> Result<Move<P::Board>, Damage>,
{
    fn run(&mut self, lexer: &mut Lexer) -> usize {
        loop {
            let token = lexer.next();
            let at = lexer.start;
            match token {
                Token::Word(word) if self.skipping == 0 => {
                    match (self.parse)(&self.line.position, word) {
                        Ok(mv) => self.play(Some(mv)),
                        Err(_) if wxf::opens(&lexer.text[at..]) => return at,
                        Err(error) => self.odd_word(lexer, word, error),
                    }
                }
                Token::Number(number) if self.outer.is_empty() && self.skipping <= 1 => {
                    // Lists without tags or results follow one another.
                    if number == 1 && self.numbers.0 > 1 && lexer.text[..at].ends_with('\n') {
                        return at;
                    }
                    let counted = self.line.position.move_number();
                    if number != counted && self.skipping == 0 {
                        self.odd_number(at, number);
                    }
                    self.numbers = (number, counted);
                }
                Token::Number(number) if self.skipping == 0 => {
                    if std::mem::take(&mut self.just_opened) && !self.line.has_moved {
                        self.place_variation(lexer, number);
                    }
                    if number != self.line.position.move_number() {
                        self.renumber(at, number);
                    }
                }
                Token::Escape(line) if self.skipping == 0 => {
                    self.draft.record.add_escape(self.subject(), line);
                }
                Token::Glyph(glyph) if self.skipping == 0 => self.mark(glyph),
                Token::Comment(text) => self.comment(at, &text),
                Token::UnclosedComment(text) => {
                    let damage = malformed(msg!("pgn-unclosed-comment"));
                    self.draft.report(at, Some(&self.line.position), damage);
                    self.comment(at, text);
                }
                Token::Open => self.open(at),
                Token::Close => self.close(at),
                Token::Result(result) if self.outer.is_empty() && self.skipping <= 1 => {
                    self.conclude(at, result);
                    self.marker = Some(at..lexer.at);
                    if !lexer.in_wxf {
                        return self.afterwords(lexer);
                    }
                }
                // It is the annotator's verdict on that line, for which PGN has only a comment.
                Token::Result(result) if result != "*" => self.comment(at, result),
                Token::WxfEnd => {
                    self.marker = Some(self.marker.take().map_or(at, |it| it.start)..lexer.at);
                    return lexer.at;
                }
                Token::Header | Token::End => {
                    if lexer.in_wxf {
                        let damage = malformed(msg!("pgn-no-end"));
                        self.draft.report(at, Some(&self.line.position), damage);
                    }
                    return at;
                }
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, mv: Option<Move<P::Board>>) {
        self.line.has_moved = true;
        advance(&mut self.line.position, mv);
        self.line.node = self.draft.record.push(self.line.node, mv);
        if std::mem::take(&mut self.between_moves) {
            self.claim_remarks();
        }
    }

    /// Gives the move just played what was written ahead of it.
    fn claim_remarks(&mut self) {
        let (record, node) = (&mut self.draft.record, self.line.node);
        if !self.preface.is_empty() {
            record.add_preface(node, &std::mem::take(&mut self.preface));
        }
        self.leading.drain(..).for_each(|glyph| record.add_glyph(node, glyph));
    }

    /// A word that is no plain move: a null move, a symbol, a move run into what follows, or damage.
    #[cold]
    fn odd_word(&mut self, lexer: &mut Lexer, word: &str, error: Damage) {
        let at = lexer.start;
        let plain = folded(word);
        if NULL_MOVES.contains(&&*plain) {
            match self.line.position.in_check() {
                true => self.abandon(at, malformed(msg!("pgn-null-in-check"))),
                false => self.play(None),
            }
        } else if let Some(glyph) = Glyph::from_symbol(&plain) {
            self.mark(glyph);
        } else if let Some((mv, len)) = self.leading_move(&self.line.position, word) {
            self.play(Some(mv));
            lexer.at = at + len;
        } else if plain.starts_with('%') {
            self.abandon(at, malformed(msg!("pgn-misplaced-escape")));
        } else if !REDUNDANT.contains(&&*plain) {
            self.abandon(at, error);
        }
    }

    /// The move and its length, where a symbol, a result or a number follows it without a space.
    fn leading_move(&self, position: &P, word: &str) -> Option<(Move<P::Board>, usize)> {
        /// Each cut is lexed again, so a word must not have many.
        const LONGEST: usize = 64;
        let word = (word.len() <= LONGEST).then_some(word)?;
        word.char_indices().skip(1).find_map(|(cut, _)| {
            let rest = folded(&word[cut..]);
            let stands_alone = Glyph::from_symbol(&rest).is_some()
                || result_named(rest.trim_end_matches('.')).is_some()
                || !rest.starts_with('0')
                    && rest.trim_start_matches(char::is_numeric).starts_with('.');
            let mv = stands_alone.then(|| (self.parse)(position, &word[..cut]).ok())??;
            Some((mv, cut))
        })
    }

    /// A number in the main line that is not the position's own.
    #[cold]
    fn odd_number(&mut self, at: usize, number: u32) {
        let (record, (last, last_counted)) = (&self.draft.record, self.numbers);
        let moved = self.line.position.move_number() - last_counted;
        if last == 0 && number > 1 && record.len() == 0 && record.tags.fen().is_none() {
            // A list that starts late may be legal from the start by chance, but is not the game played.
            let why = msg!("pgn-late-start", number);
            self.abandon(at, malformed(why));
        } else if last > 0 && number.saturating_sub(last) > moved {
            // The moves after a gap may be legal by chance too, so they are kept but not trusted.
            let why = msg!("pgn-gap", number);
            self.draft.report(at, Some(&self.line.position), malformed(why));
            self.has_renumbered = true;
        } else {
            self.renumber(at, number);
        }
    }

    /// Says, once for a game, that its numbers are not kept.
    #[cold]
    fn renumber(&mut self, at: usize, number: u32) {
        if !std::mem::replace(&mut self.has_renumbered, true) {
            let counted = self.line.position.move_number();
            self.draft.warn(at, msg!("pgn-renumbered", number, counted));
        }
    }

    /// Moves a variation that has just opened to where its number says, if its move is legal there.
    fn place_variation(&mut self, lexer: &Lexer, number: u32) {
        let (written, counted) = self.numbers;
        let number = i64::from(number) + i64::from(counted) - i64::from(written);
        for ply in plies_meant(lexer, number, &self.line.position).into_iter().flatten() {
            let Token::Word(word) = lexer.peek_past_remarks() else { return };
            let Some(&(outer, at)) = self.outer.last() else { return };
            self.replayed += self.draft.record.len();
            if self.replayed > MOST_REPLAYED {
                return self.abandon(at, Damage::Limit(msg!("pgn-too-many-misplaced")));
            }
            let fits = |position: &P| {
                (self.parse)(position, word).is_ok() || self.leading_move(position, word).is_some()
            };
            match branch_at(&self.draft.record, (&self.line, &outer), ply, fits) {
                Some(Branch::At(line)) => self.line = line,
                Some(Branch::Ahead) => {
                    // Repeating the last move keeps the variation out of the line that it interrupts.
                    let last = self.draft.record.step(outer.node, self.line.position);
                    self.line = Line::new(self.draft.record.push(last.parent, last.mv), last.after);
                }
                None => continue,
            }
            return;
        }
    }

    fn conclude(&mut self, at: usize, result: &str) {
        match (self.draft.record.result(), result) {
            (_, "*") => {}
            ("*", _) => {
                self.draft
                    .record
                    .tags
                    .overrule("Result", result, |old| result_named(old).is_some());
            }
            (tagged, _) if tagged == result => {}
            (tagged, _) => {
                let why = msg!("pgn-two-results", result, tagged);
                self.draft.report(at, None, malformed(why));
            }
        }
    }

    /// Keeps the moves from `start` to the end of `text` as they stand, but for the result.
    #[cold]
    fn keep_unplayed(&mut self, text: &str, start: usize) {
        let marker = self.marker.take().unwrap_or(text.len()..text.len());
        let moves = [&text[start..marker.start], text[marker.end..].trim_ascii_start()].concat();
        self.draft.record.unplayed = moves.trim_matches(is_space).into();
        if self.skipping > 1 {
            self.draft.report(start, None, malformed(msg!("pgn-unclosed-somewhere")));
        }
    }

    /// Gives up the rest of the current line.
    fn abandon(&mut self, at: usize, damage: Damage) {
        self.draft.report(at, Some(&self.line.position), damage);
        self.skipping = 1;
    }

    /// The move that a remark is about. In a variation that has none, it is the move replaced.
    fn subject(&self) -> NodeId {
        match (self.line.has_moved, self.outer.last()) {
            (false, Some((outer, _))) => outer.node,
            _ => self.line.node,
        }
    }

    fn mark(&mut self, glyph: Glyph) {
        if !glyph.leads() || self.line.has_moved || self.outer.is_empty() {
            self.draft.record.add_glyph(self.subject(), glyph);
        } else {
            self.leading.push(glyph);
        }
    }

    fn comment(&mut self, at: usize, text: &str) {
        if self.skipping > 0 {
        } else if self.between_moves {
            let text = self.draft.fit(at, self.preface.len(), text);
            append(&mut self.preface, text);
        } else {
            self.draft.comment(at, self.line.node, text);
        }
    }

    /// Keeps the remarks that no move came to claim.
    fn settle(&mut self, at: usize) {
        let subject = self.subject();
        self.leading.drain(..).for_each(|glyph| self.draft.record.add_glyph(subject, glyph));
        if !self.preface.is_empty() {
            self.draft.comment(at, subject, &std::mem::take(&mut self.preface));
        }
    }

    fn open(&mut self, at: usize) {
        if self.skipping > 0 {
            self.skipping += 1;
            return;
        }
        let record = &self.draft.record;
        if let Some(parent) = record.parent(self.line.node).filter(|_| self.line.has_moved) {
            self.line.anchor = (parent, record.replay(self.line.anchor, parent));
        }
        let (node, position) = self.line.anchor;
        let refusal = if self.outer.len() == MAX_NESTING {
            Some(too_deep())
        } else {
            (self.draft.record.len() == 0).then(|| malformed(msg!("pgn-early-variation")))
        };
        self.settle(at);
        self.outer.push((self.line, at));
        self.line = Line::new(node, position);
        (self.between_moves, self.just_opened) = (true, true);
        if let Some(damage) = refusal {
            self.abandon(at, damage);
        }
    }

    fn close(&mut self, at: usize) {
        if self.skipping > 1 {
            self.skipping -= 1;
            return;
        }
        self.settle(at);
        self.just_opened = false;
        match self.outer.pop() {
            Some((line, _)) => (self.line, self.skipping, self.between_moves) = (line, 0, true),
            None if self.skipping > 0 => {}
            None => {
                let damage = malformed(msg!("pgn-unopened-variation"));
                self.draft.report(at, Some(&self.line.position), damage);
            }
        }
    }

    /// Takes the comments after the result, up to any that a blank line gives to the next game.
    fn afterwords(&mut self, lexer: &mut Lexer) -> usize {
        loop {
            let end = lexer.at;
            let rest = lexer.text[end..].trim_start_matches(is_space);
            if !rest.starts_with(['{', ';']) {
                return end;
            }
            let apart = lexer.text[end..lexer.text.len() - rest.len()].matches('\n').count() > 1;
            let Token::Comment(text) = lexer.next() else { return end };
            let is_last = lexer.text[lexer.at..].chars().all(is_space);
            lexer.hungry |= is_last;
            if apart && !is_last {
                return end;
            }
            self.comment(lexer.start, &text);
        }
    }
}
