//! The POSITION argument and its flags.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use parlour::{
    api::position::{self, AnyGame, At, File, Request, Source},
    board::{Side, Variant},
};

use crate::{failure::Result, files, records::Overrides, terminal};

// Flattened into a command's own `Args`, whose help a doc comment here would replace.
#[derive(Default, clap::Args)]
#[group(id = "start")]
pub struct Args {
    /// A FEN or EPD line of either game, perhaps with "moves ..." after it, chess (the default) or
    /// xiangqi for the start, pieces such as "Kb4 qb8" (capitals are White or Red), or a file of
    /// games, of positions or with a diagram; - reads any of these from standard input
    #[arg(value_name = "POSITION")]
    pub position: Option<String>,
    /// chess or xiangqi, where POSITION does not show it
    #[arg(long, value_name = "GAME")]
    pub game: Option<Variant>,
    /// The side to move: white, red or black
    #[arg(long, value_name = "SIDE")]
    pub turn: Option<Side>,
    /// Play these moves first, in any notation: "1. e4 e5"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub moves: Vec<String>,
    /// Read castling rights as Chess960's, and write castling as the king taking its rook
    #[arg(long)]
    pub chess960: bool,
    /// How to write moves: san, long or uci in chess; wxf, iccs, chinese or traditional in xiangqi
    #[arg(long, value_name = "NAME")]
    pub notation: Option<String>,
    /// Start from this file: games in any format that convert reads, a FEN or EPD on each line, or
    /// a diagram
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    pub file: Option<PathBuf>,
    /// Which game or position of the file [default: 1]
    #[arg(long, value_name = "N")]
    pub number: Option<NonZeroUsize>,
    /// Which move of that game is to be played: 23 for White's or Red's, 23... for Black's, start
    /// or end [default: end]
    #[arg(long, value_name = "MOVE")]
    pub at: Option<At>,
    #[command(flatten)]
    pub overrides: Overrides,
}

impl Args {
    /// The request, with its file open.
    pub fn request(&self) -> Result<Request> {
        let open = |path| files::open(Some(path)).map(File::from);
        let source = match (&self.file, self.position.as_deref()) {
            (Some(path), _) => Source::File(open(path)?),
            (None, Some("-")) => Source::Piped(open(Path::new("-"))?),
            (None, Some(text)) if names_file(text) => Source::File(open(Path::new(text))?),
            (None, Some(text)) => Source::Text(text.to_owned()),
            (None, None) => Source::Start,
        };
        let Self { game, turn, chess960, number, at, .. } = *self;
        let (moves, notation) = (self.moves.clone(), self.notation.clone());
        let overrides = self.overrides.into();
        Ok(Request { source, game, turn, moves, chess960, notation, number, at, overrides })
    }

    /// The file that the position comes from, if it is one that can be read twice.
    pub fn plain_file(&self) -> Option<&Path> {
        let named = self.position.as_deref().filter(|text| names_file(text)).map(Path::new);
        self.file.as_deref().or(named).filter(|path| path.is_file())
    }

    /// Whether the position or its file comes from standard input.
    pub fn reads_stdin(&self) -> bool {
        self.position.as_deref() == Some("-") || self.file.as_deref() == Some("-".as_ref())
    }

    /// The game, which must be legal.
    pub fn game(&self) -> Result<AnyGame> {
        let (game, notices) = self.request()?.game()?;
        terminal::notify(&notices);
        Ok(game)
    }
}

/// Whether POSITION is a file, or was meant for one. A game's name never is.
fn names_file(text: &str) -> bool {
    const ENDINGS: [&str; 9] = ["pgn", "xqf", "cbr", "cbl", "cbf", "wxf", "txt", "fen", "epd"];
    let path = Path::new(text);
    let known = |ending| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(ending));
    let in_folder = path.parent().is_some_and(Path::is_dir);
    let meant = !position::is_position(text) && (in_folder || ENDINGS.into_iter().any(known));
    text.parse::<Variant>().is_err() && (meant || path.exists())
}
