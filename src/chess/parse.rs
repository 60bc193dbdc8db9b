//! Reading moves: SAN, long algebraic and coordinates, as programs write and people type them.
//!
//! All three are one grammar, read into a [`Pattern`] and then matched against the position.
//! Text that fails as it stands is tidied and read again.

use super::{Move, Notation, Position, Role, Square, SquareSet, attacks, castling::Wing};
use crate::{
    board::{Board as _, MoveError, Role as _},
    msg, text,
};

/// What a text says about a move that is not written as castling.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pattern {
    /// The piece's letter. Without one, a whole origin means any piece, and less means a pawn.
    pub(super) role: Option<Role>,
    /// The squares that the text leaves possible as the origin.
    pub(super) from: SquareSet,
    pub(super) to: Square,
    pub(super) promotion: Option<Role>,
}

#[inline(always)]
fn capital_role(letter: u8) -> Option<Role> {
    /// A table, since a jump on the letter would be mispredicted at most moves.
    static ROLES: [Option<Role>; 256] = {
        let (mut roles, mut index) = ([None; 256], 0);
        while index < Role::ALL.len() {
            roles[b"PNBRQK"[index] as usize] = Some(Role::ALL[index]);
            index += 1;
        }
        roles
    };
    ROLES[usize::from(letter)]
}

impl Pattern {
    /// Reads `[role] [file] [rank] [x or -] square [[=] role]`.
    #[inline(always)]
    fn read(mut text: &[u8]) -> Option<Self> {
        let mut promotion = None;
        if let [rest @ .., letter @ b'A'..=b'z'] = text {
            promotion = Some(capital_role(letter.to_ascii_uppercase())?);
            text = rest.strip_suffix(b"=").unwrap_or(rest);
        }
        let [head @ .., file, rank] = text else { return None };
        let to = Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?;
        let role = head.first().and_then(|&letter| capital_role(letter));
        let head = &head[usize::from(role.is_some())..];
        let (origin, capture) = match head {
            [origin @ .., mark @ (b'x' | b'-')] => (origin, *mark == b'x'),
            _ => (head, false),
        };
        let pawn = matches!(role, None | Some(Role::Pawn));
        let from = match *origin {
            [] if pawn && capture => attacks::EVERYWHERE - attacks::file(to.file()),
            [] if pawn => attacks::file(to.file()),
            [] => attacks::EVERYWHERE,
            [file @ b'a'..=b'h'] => attacks::file(file - b'a'),
            [rank @ b'1'..=b'8'] if !pawn => attacks::rank(rank - b'1'),
            [file, rank] => Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?.into(),
            _ => return None,
        };
        Some(Self { role, from, to, promotion })
    }

    /// The origin, if the text gives all of it.
    #[inline(always)]
    pub(super) fn origin(&self) -> Option<Square> {
        self.from.first().filter(|_| !attacks::several(self.from))
    }
}

#[inline(always)]
fn without_marks(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?'] = text {
        text = rest;
    }
    text
}

/// The plain letter or sign that a typed or typeset one stands for.
pub(super) fn plain(symbol: char) -> char {
    match text::fold(symbol) {
        figurine @ '♔'..='♟' => char::from(b"KQRBNP"[(figurine as usize - '♔' as usize) % 6]),
        '×' | ':' | 'X' | '\u{445}' => 'x',
        // The files in Greek, and the Cyrillic letters that pass for a, c and e.
        file @ 'α'..='θ' => char::from(b'a' + (u32::from(file) - u32::from('α')) as u8),
        '\u{430}' => 'a',
        '\u{441}' => 'c',
        '\u{435}' => 'e',
        '†' | '‡' => '+',
        '‼' | '⁇' | '⁈' | '⁉' => '!',
        // Zero, and the Cyrillic and Greek letters that look like O.
        '0' | 'o' | '\u{41e}' | '\u{43e}' | '\u{39f}' => 'O',
        other => other,
    }
}

/// A move without its number, spaces, brackets, marks and "e.p.", in plain letters.
fn tidy(text: &str) -> String {
    let folded = text::folded(text);
    let unnumbered = folded.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let body = if unnumbered.starts_with(['.', '…']) { unnumbered } else { &folded };
    // The last two choose between the text and the emoji form of a figurine.
    let noise = [' ', '.', '…', '(', ')', '/', ',', '\u{fe0e}', '\u{fe0f}'];
    let mut tidied: String = body.chars().filter(|c| !noise.contains(c)).map(plain).collect();
    loop {
        let text = without_marks(tidied.as_bytes());
        let word = ["ep", "mate", "ch", "x"].into_iter().find(|word| {
            let start = text.len().saturating_sub(word.len());
            text[start..].eq_ignore_ascii_case(word.as_bytes())
        });
        tidied.truncate(text.len() - word.map_or(0, str::len));
        if word.is_none() {
            return tidied;
        }
    }
}

/// The ways to read a tidied text: two where its `b` may be a file or a bishop, the file first.
fn readings(tidied: &str) -> Vec<Pattern> {
    let lower = tidied.to_ascii_lowercase().into_bytes();
    let mut capitalised = lower.clone();
    if let Some(first) = capitalised.first_mut() {
        first.make_ascii_uppercase();
    }
    let (as_file, as_piece) = (Pattern::read(&lower), Pattern::read(&capitalised));
    // A capital B means a bishop, unless the squares are in capitals too.
    let bishop = tidied.starts_with('B') && Pattern::read(tidied.as_bytes()).is_some();
    // A wrong `b1d3` must not turn into a bishop's move from the first rank.
    let coordinates = as_file.is_some_and(|pattern| pattern.origin().is_some());
    let as_piece = as_piece.filter(|_| bishop || !coordinates);
    as_file.filter(|_| !bishop).into_iter().chain(as_piece).collect()
}

/// Whether text names a piece and a square in English, be that legal or not.
pub(super) fn has_move_shape(text: &str) -> bool {
    !readings(&tidy(text)).is_empty()
}

impl Position {
    /// The one legal move that well-formed text names, found without generating any other.
    #[inline]
    pub(super) fn read_plain_move(&self, text: &str) -> Option<Move> {
        let text = without_marks(text.as_bytes());
        let Some(pattern) = Pattern::read(text) else {
            let wing = match text {
                b"O-O" => Wing::King,
                b"O-O-O" => Wing::Queen,
                _ => return None,
            };
            return self.castling_move(self.turn, wing).ok();
        };
        let (role, to) = (self.role_meant(&pattern), pattern.to);
        let origins = self.legal_origins(role, to) & pattern.from;
        // `bc4` is no canonical move, and may be a bishop's as well as a pawn's.
        let doubtful = matches!(text, [b'b', b'a' | b'c', _]);
        let from = origins.first().filter(|_| !attacks::several(origins) && !doubtful)?;
        self.compose(role, (from, to), pattern.promotion)
    }

    /// The move that text names in any spelling, or why it names none.
    #[cold]
    pub(super) fn read_typed_move(&self, text: &str) -> Result<Move, MoveError> {
        let illegal = |why| MoveError::illegal(text, why);
        let tidied = tidy(text);
        let readings = readings(&tidied);
        let wing = match tidied.replace('-', "").as_str() {
            "OO" => Some(Wing::King),
            "OOO" => Some(Wing::Queen),
            _ => readings.first().and_then(|pattern| self.castling_meant(pattern)),
        };
        if let Some(wing) = wing {
            let explain = |obstacle| illegal(self.why_no_castling(wing, obstacle));
            return self.castling_move(self.turn, wing).map_err(explain);
        }

        // `bxc4` is the pawn's move in SAN, so a pawn that stands ready has the only claim to it.
        let ready = |pattern: &&Pattern| !self.pieces_reaching(pattern).is_empty();
        let canonical = tidied.starts_with("bx") && readings.first().filter(ready).is_some();
        let readings = if canonical { &readings[..1] } else { &readings };
        let moves: Vec<_> = readings.iter().flat_map(|pattern| self.matches(pattern)).collect();
        match (&moves[..], readings.iter().find(ready).or(readings.first())) {
            (&[mv], _) => Ok(mv),
            ([], Some(pattern)) => Err(illegal(self.why_illegal(pattern))),
            ([], None) => Err(MoveError::malformed(text, msg!("chess-how-to-write"))),
            _ => Err(MoveError::Ambiguous {
                text: text.into(),
                candidates: moves.iter().map(|&mv| self.write_move(mv, Notation::San)).collect(),
            }),
        }
    }

    #[inline(always)]
    pub(super) fn role_meant(&self, pattern: &Pattern) -> Role {
        pattern.role.or_else(|| self.board.role_at(pattern.origin()?)).unwrap_or(Role::Pawn)
    }

    /// The pieces that fit a pattern and could make its move if their king did not count.
    pub(super) fn pieces_reaching(&self, pattern: &Pattern) -> SquareSet {
        self.origins(self.role_meant(pattern), pattern.to) & pattern.from
    }

    /// The legal moves that fit a pattern. A missing promotion fits all four.
    fn matches(&self, pattern: &Pattern) -> Vec<Move> {
        let (role, to) = (self.role_meant(pattern), pattern.to);
        let mut promotions = vec![pattern.promotion];
        if pattern.promotion.is_none() {
            promotions.extend(Role::PROMOTIONS.map(Some));
        }
        let origins = (self.legal_origins(role, to) & pattern.from).iter();
        origins
            .flat_map(|from| {
                promotions.iter().filter_map(move |&p| self.compose(role, (from, to), p))
            })
            .collect()
    }

    /// The wing, if the king is told to take its own rook or to leap to where castling puts it.
    fn castling_meant(&self, pattern: &Pattern) -> Option<Wing> {
        let (us, to) = (self.turn, pattern.to);
        let (king, home) = (self.king(us), attacks::own_rank(us, 0));
        if pattern.origin() != Some(king)
            || self.role_meant(pattern) != Role::King
            || pattern.promotion.is_some()
            || (king.rank(), to.rank()) != (home, home)
        {
            return None;
        }
        let leap = king.file().abs_diff(to.file()) > 1;
        if self.castling.contains(to) {
            return Some(Wing::towards(king, to));
        }
        let landing = Wing::ALL.into_iter().find(|wing| leap && wing.destinations(us).0 == to);
        // A rook without the right, where no other on its wing has it: the refusal will say so.
        let wing = Wing::towards(king, to);
        let moved_rook = self.board.pieces(us, Role::Rook).contains(to)
            && (self.castling & wing.beside(king)).is_empty();
        landing.or((leap && moved_rook).then_some(wing))
    }
}
