//! What a POSITION means: typed text or a file, and its flags, resolved into a game of either kind.

mod diagram;
mod excerpt;
mod file;
mod text;

use std::{io::Read, num::NonZeroUsize};

use self::{file::Contents, text::Text};
use super::{Context, Notice, Result, games::Overrides};
use crate::{
    board::{Board, FenError, Game, MoveError, Position, Side, Variant, read_setup, words},
    chess,
    i18n::{Arg, Message},
    msg, xiangqi,
};

pub use excerpt::At;
pub(super) use file::holds_games;
pub use text::is_position;

/// Where a position comes from.
#[derive(Default)]
pub enum Source {
    /// The start of the request's game, or of chess.
    #[default]
    Start,
    /// A game's name, a FEN or EPD line, `FEN moves ...`, a list of pieces or a diagram.
    Text(String),
    /// Games in any format, a position on each line, or a diagram.
    File(File),
    /// Whatever a text or a file may hold.
    Piped(File),
}

/// A file that is open.
pub struct File {
    /// What messages call it.
    pub name: String,
    /// Its bytes.
    pub reader: Box<dyn Read + Send>,
}

/// A POSITION with its flags. The default is the start of chess.
#[derive(Default)]
pub struct Request {
    /// The text or the file.
    pub source: Source,
    /// The game, where the source does not show it.
    pub game: Option<Variant>,
    /// The side to move, in place of the source's.
    pub turn: Option<Side>,
    /// Moves to play first, in any notation.
    pub moves: Vec<String>,
    /// Whether castling is Chess960's.
    pub chess960: bool,
    /// The name of the notation in which to write moves.
    pub notation: Option<String>,
    /// Which game or position of a file.
    pub number: Option<NonZeroUsize>,
    /// Which move of that game is to be played.
    pub at: Option<At>,
    /// What the user says of a file, in place of what is detected.
    pub overrides: Overrides,
}

/// A value for whichever game was chosen.
#[derive(Debug, Clone)]
pub enum Chosen<C, X> {
    /// Chess or Chess960.
    Chess(C),
    /// Xiangqi.
    Xiangqi(X),
}

/// A legal game of either kind.
pub type AnyGame = Chosen<Start<chess::Position>, Start<xiangqi::Position>>;
/// A game or a bare board, of either kind.
pub type AnySetup = Chosen<Setup<chess::Position>, Setup<xiangqi::Position>>;

/// A game as far as the request took it, and how to write its moves.
#[derive(Debug, Clone)]
pub struct Start<P: Position> {
    /// The game, with the moves that led to its position.
    pub game: Game<P>,
    /// The notation that was asked for. Without one, the language decides.
    pub notation: Option<P::Notation>,
}

/// A game, or pieces that make no legal position.
#[derive(Debug, Clone)]
pub enum Setup<P: Position> {
    /// A legal position.
    Game(Start<P>),
    /// Pieces with no turn, and why they are no position.
    Partial(P::Board, Message),
}

impl<P: Position> Setup<P> {
    /// The pieces.
    pub fn board(&self) -> &P::Board {
        match self {
            Setup::Game(start) => start.game.position().board(),
            Setup::Partial(board, _) => board,
        }
    }

    fn legal(self) -> Result<Start<P>> {
        match self {
            Setup::Game(start) => Ok(start),
            Setup::Partial(_, why) => Err(why),
        }
    }

    /// This set-up at a place in a file.
    fn at(self, place: Arg) -> Self {
        match self {
            Setup::Partial(board, why) => Setup::Partial(board, why.at(place)),
            game => game,
        }
    }

    /// With both kings, pieces were probably meant as a position.
    fn doubt(&self) -> Option<Notice> {
        let Setup::Partial(board, why) = self else { return None };
        let has_kings = Side::ALL.into_iter().all(|side| board.king(side).is_some());
        has_kings.then(|| Notice::Warning(msg!("position-no-turn", why)))
    }
}

impl Request {
    /// A position as it is typed, with no flags.
    pub fn text(text: impl Into<String>) -> Self {
        Self { source: Source::Text(text.into()), ..Self::default() }
    }

    /// The game, which must be legal.
    ///
    /// # Errors
    /// The source cannot be read or is no legal position, a move is bad, or the flags disagree.
    pub fn game(self) -> Result<(AnyGame, Vec<Notice>)> {
        let mut notices = Vec::new();
        let game = match self.resolve(&mut notices)? {
            Chosen::Chess(setup) => Chosen::Chess(setup.legal()?),
            Chosen::Xiangqi(setup) => Chosen::Xiangqi(setup.legal()?),
        };
        Ok((game, notices))
    }

    /// The game if it is legal, and otherwise the bare board.
    ///
    /// # Errors
    /// The source cannot be read, a move is bad, or the flags disagree.
    pub fn setup(self) -> Result<(AnySetup, Vec<Notice>)> {
        let mut notices = Vec::new();
        let setup = self.resolve(&mut notices)?;
        notices.extend(match &setup {
            Chosen::Chess(setup) => setup.doubt(),
            Chosen::Xiangqi(setup) => setup.doubt(),
        });
        Ok((setup, notices))
    }

    fn resolve(mut self, notices: &mut Vec<Notice>) -> Result<AnySetup> {
        let contents = match std::mem::take(&mut self.source) {
            Source::Start => {
                self.typed(&self.game.unwrap_or(Variant::Chess).to_string(), notices)?
            }
            Source::Text(text) => self.typed(&text, notices)?,
            Source::File(file) => self.open(file, false, notices)?,
            Source::Piped(file) => self.open(file, true, notices)?,
        };
        match contents {
            Contents::Text(text, None) => self.read(&text, notices),
            Contents::Text(text, Some(place)) => {
                Ok(match self.read(&text, notices).at(place.clone())? {
                    Chosen::Chess(setup) => Chosen::Chess(setup.at(place)),
                    Chosen::Xiangqi(setup) => Chosen::Xiangqi(setup.at(place)),
                })
            }
            Contents::Games(_) if self.turn.is_some() || self.chess960 => {
                Err(msg!("position-games-set-their-own"))
            }
            Contents::Games(file) => Ok(match self.excerpt(file, notices)? {
                Chosen::Chess(game) => Chosen::Chess(self.play_on(game)?),
                Chosen::Xiangqi(game) => Chosen::Xiangqi(self.play_on(game)?),
            }),
        }
    }

    fn read(&self, text: &Text, notices: &mut Vec<Notice>) -> Result<AnySetup> {
        match (text.variant(self.game, notices), self.game) {
            (found, Some(asked)) if found != asked => {
                Err(msg!("position-other-game", found, asked))
            }
            (Variant::Xiangqi, _) if self.chess960 => Err(msg!("position-chess960-in-xiangqi")),
            (Variant::Chess, _) => self.read_as(text, notices).map(Chosen::Chess),
            (Variant::Xiangqi, _) => self.read_as(text, notices).map(Chosen::Xiangqi),
        }
    }

    fn read_as<P: Position>(&self, text: &Text, notices: &mut Vec<Notice>) -> Result<Setup<P>> {
        match text.start::<P>(self.turn, self.chess960) {
            Ok((start, warnings)) => {
                notices.extend(warnings.iter().map(|warning| Notice::Warning(warning.into())));
                if text.lacks_caption() && self.turn.is_none() && !start.in_check() {
                    let side = words::side(start.turn(), P::Board::VARIANT);
                    notices.push(Notice::Note(msg!("position-diagram-turn", side)));
                }
                let mut game = Game::new(start);
                play_score(&mut game, &text.moves)?;
                self.play_on(game)
            }
            Err(error @ FenError::Impossible { .. })
                if self.moves.is_empty() && text.moves.is_empty() =>
            {
                self.notation::<P>()?;
                let board = read_setup(&text.board).map_err(|_| &error)?;
                Ok(Setup::Partial(board, error.into()))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn notation<P: Position>(&self) -> Result<Option<P::Notation>> {
        let named = self.notation.as_deref().map(str::parse::<P::Notation>);
        named.transpose().at("--notation")
    }

    fn play_on<P: Position>(&self, mut game: Game<P>) -> Result<Setup<P>> {
        let notation = self.notation::<P>()?;
        self.moves.iter().try_for_each(|score| play_score(&mut game, score)).at("--moves")?;
        Ok(Setup::Game(Start { game, notation }))
    }
}

/// Plays the moves of a score, as far as the first bad one.
fn play_score<P: Position>(game: &mut Game<P>, score: &str) -> Result<()> {
    for word in score.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，' | ';' | '；')) {
        let (number, turn) = (game.position().move_number(), game.position().turn());
        let place = || msg!("position-move", side = words::side(turn, P::Board::VARIANT), number);
        play_word(game, word).map_err(|error| Message::from(error).at(place()))?;
    }
    Ok(())
}

/// Plays one word of a game's score, which may be a move, its number, both, or the result.
///
/// # Errors
/// The word is none of these, or its move cannot be played.
pub(super) fn play_word<P: Position>(
    game: &mut Game<P>,
    word: &str,
) -> std::result::Result<(), MoveError> {
    const DOTS: [char; 5] = ['.', '…', '．', '、', ')'];
    let rest = word.trim_start_matches(char::is_numeric);
    let name =
        if rest.starts_with(DOTS) { rest.trim_start_matches(DOTS).trim_start() } else { word };
    let bare_number = rest.is_empty() && word.len() < 4;
    if bare_number || matches!(name, "" | "e.p." | "*" | "1-0" | "0-1" | "1/2-1/2" | "½-½") {
        return Ok(());
    }
    // In WXF a stacked soldier's move, such as 17.6, looks like a numbered one.
    if name.len() == 1 { game.play_named(word) } else { game.play_named(name) }.map(drop)
}
