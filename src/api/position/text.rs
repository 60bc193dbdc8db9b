//! A position in words: a game's name, a FEN, a list of pieces, or an engine's `position` command.

use super::{Notice, Result, play_score};
use crate::{
    board::{
        Board, FenError, FenWarning, Game, Position, Side, Variant, guess_variant, read_setup,
    },
    chess, msg,
    text::{fold, folded},
    xiangqi,
};

/// The fewest slashes in a whole FEN.
const FEN_SLASHES: usize = 7;

/// A position that is told from its wrapping, but not yet read as either game's.
pub(super) struct Text {
    kind: Kind,
    /// The FEN or the pieces. Spaces stand for what came before, so that columns stay the user's.
    pub(super) board: String,
    pub(super) moves: String,
}

#[derive(Clone, Copy)]
enum Kind {
    /// `startpos` names no game.
    Start(Option<Variant>),
    Fen,
    List,
    /// A diagram's ranks, and its caption's turn.
    Drawn(Option<Side>),
}

/// Whether a line is a FEN or `startpos`, alone or as engines are sent it, rather than a file's name.
pub fn is_position(line: &str) -> bool {
    let board = line[start_of(line)..].split_whitespace().next().unwrap_or_default();
    // A deep path has as many slashes, but seldom without a dot or a first slash.
    board.eq_ignore_ascii_case("startpos")
        || board.matches(['/', '／']).count() >= FEN_SLASHES
            && !board.contains('.')
            && !board.starts_with('/')
}

/// Each word in lower case, with where it starts and ends.
fn words(text: &str) -> impl Iterator<Item = (String, usize, usize)> {
    let words = text.split(|c| matches!(fold(c), ' ' | '\t'..='\r' | ':' | '>'));
    words.filter(|word| !word.is_empty()).map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (folded(word).to_lowercase(), start, start + word.len())
    })
}

/// Where the position starts: after a log's prefix with `position`, and after the label `fen`.
fn start_of(text: &str) -> usize {
    let head: Vec<_> = words(text).take_while(|(word, ..)| !word.contains('/')).collect();
    let is_command = |pair: &[(String, _, _)]| {
        pair[0].0 == "position" && matches!(&*pair[1].0, "fen" | "startpos")
    };
    let command = head.windows(2).position(is_command).unwrap_or(0);
    let labels =
        head[command..].iter().take_while(|(word, ..)| matches!(&**word, "position" | "fen"));
    labels
        .last()
        .map_or(0, |&(.., end)| text.len() - text[end..].trim_start_matches([':', '：']).len())
}

/// Where the word `moves` starts and ends, unless it is in an EPD operation.
pub(super) fn moves_keyword(text: &str) -> Option<(usize, usize)> {
    let mut plain = words(text).take_while(|(word, ..)| !word.contains([';', '"', '“']));
    let (_, start, end) = plain.find(|(word, ..)| word == "moves")?;
    Some((start, text.len() - text[end..].trim_start_matches([':', '：']).len()))
}

impl Text {
    pub(super) fn new(text: &str) -> Result<Self> {
        let (before, text) = text.split_at(start_of(text));
        let (board, moves) =
            moves_keyword(text).map_or((text, ""), |(start, end)| (&text[..start], &text[end..]));
        let word = board.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let kind = if word.eq_ignore_ascii_case("startpos") {
            Kind::Start(None)
        } else if word.len() > 3 && word.chars().all(|c| c.is_ascii_alphabetic()) {
            Kind::Start(Some(word.parse()?))
        } else if word.contains(['/', '／']) {
            Kind::Fen
        } else {
            Kind::List
        };
        let board = " ".repeat(before.chars().count()) + board;
        Ok(Self { kind, board, moves: moves.trim().to_owned() })
    }

    pub(super) fn drawn(board: impl Board, turn: Option<Side>) -> Self {
        Self { kind: Kind::Drawn(turn), board: board.to_string(), moves: String::new() }
    }

    /// The game that the text shows, or else the one `asked` for.
    pub(super) fn variant(&self, asked: Option<Variant>, notices: &mut Vec<Notice>) -> Variant {
        match self.kind {
            Kind::Fen | Kind::Drawn(_) => guess_variant(&self.board),
            Kind::List => asked.unwrap_or_else(|| guess_variant(&self.board)),
            Kind::Start(named) => named.or(asked).unwrap_or_else(|| self.game_of_moves(notices)),
        }
    }

    /// The game in which the moves go further from the start.
    fn game_of_moves(&self, notices: &mut Vec<Notice>) -> Variant {
        fn plies<P: Position>(score: &str) -> usize {
            let mut game = Game::<P>::default();
            // The bad move is reported when the game is chosen.
            _ = play_score(&mut game, score);
            game.moves().len()
        }
        let as_chess = plies::<chess::Position>(&self.moves);
        let as_xiangqi = plies::<xiangqi::Position>(&self.moves);
        if as_chess == as_xiangqi && as_chess > 0 {
            notices.push(Notice::Note(msg!("position-either-game")));
        }
        if as_xiangqi > as_chess { Variant::Xiangqi } else { Variant::Chess }
    }

    /// Whether it is a diagram that does not say whose move it is.
    pub(super) fn lacks_caption(&self) -> bool {
        matches!(self.kind, Kind::Drawn(None))
    }

    /// The position before the moves, with this side to move if one is given.
    pub(super) fn start<P: Position>(
        &self,
        turn: Option<Side>,
        chess960: bool,
    ) -> std::result::Result<(P, Vec<FenWarning>), FenError> {
        let fen = match self.kind {
            Kind::Fen => self.board.clone(),
            Kind::Start(_) => P::default().to_string(),
            Kind::List => self.placed::<P>(turn)?.to_string(),
            Kind::Drawn(caption) => self.placed::<P>(turn.or(caption))?.to_string(),
        };
        P::read_fen(&turn.map_or_else(|| fen.clone(), |turn| with_turn(&fen, turn)), chess960)
    }

    fn placed<P: Position>(&self, turn: Option<Side>) -> std::result::Result<P, FenError> {
        let board: P::Board = read_setup(&self.board)?;
        // Only the side to move can be in check.
        let checked = Side::ALL.into_iter().find(|&side| !board.checkers(side).is_empty());
        P::from_board(board, turn.or(checked).unwrap_or(Side::White))
    }
}

fn with_turn(fen: &str, turn: Side) -> String {
    // Links write `_` for a space.
    let is_link = fen.split_whitespace().next().is_some_and(|word| word.contains('_'));
    let is_gap = |c: char| c.is_whitespace() || is_link && c == '_';
    let mut fields: Vec<_> = fen.split(is_gap).filter(|field| !field.is_empty()).collect();
    // Only the side that the FEN had to move could take en passant.
    let changed = fields.get(1).and_then(|side| side.parse().ok()) == Some(!turn);
    if let Some(square) = fields.get_mut(3)
        && changed
        && square.parse::<chess::Square>().is_ok()
    {
        *square = "-";
    }
    fields.splice(1..fields.len().min(2), [if turn == Side::White { "w" } else { "b" }]);
    fields.join(" ")
}
