//! The BOARD flags of `route` and `reach`.

use std::{ffi::OsStr, path::PathBuf};

use clap::{builder::TypedValueParser, error::ErrorKind};
use parlour::{
    api::{
        course::{Request, Source},
        position::File,
    },
    board::{Side, Variant},
    msg,
};

use crate::{failure::Result, files, position};

// Flattened into a command's own `Args`, whose help a doc comment here would replace.
#[derive(clap::Args)]
#[group(id = "ground")]
pub struct Args {
    /// WxH, chess, xiangqi (the default) or infinite
    #[arg(long, value_name = "BOARD", conflicts_with_all = ["map", "position"])]
    board: Option<String>,
    /// A Moving AI map, or a maze of . and #; squares count from 0,0 at the top left
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    map: Option<PathBuf>,
    /// Move the piece that stands on FROM among these: a FEN, chess, xiangqi or "Nb1 qd8"
    #[arg(long, value_name = "POSITION")]
    position: Option<String>,
    /// chess or xiangqi, where the position does not show it
    #[arg(long, value_name = "GAME", requires = "position")]
    game: Option<Variant>,
    /// The side to move in the position: white, red or black
    #[arg(long, value_name = "SIDE", requires = "position")]
    turn: Option<Side>,
    /// Play these moves on from the position first
    #[arg(long, value_name = "MOVES", requires = "position", allow_hyphen_values = true)]
    moves: Vec<String>,
    /// Never stop on a square that the other side attacks; needs --position
    #[arg(long)]
    safe: bool,
    /// A name such as knight or camel, a leap M,N, or Betza notation [default: horse; knight on chess]
    #[arg(long, value_name = "PIECE")]
    piece: Option<String>,
    /// Whose piece it is, which says where forward is: up for white and red, down for black
    #[arg(long, value_name = "SIDE", conflicts_with = "position")]
    side: Option<Side>,
    /// Put obstacles on these squares
    #[arg(long, value_name = "SQUARE", num_args = 1.., value_parser = SquareText)]
    block: Vec<String>,
    /// Put obstacles on the squares of this list or CSV file
    #[arg(long, value_name = "FILE")]
    blocks: Vec<PathBuf>,
    // While a positional that takes hyphens is still open, clap lets `--block` have `-3,4`.
    #[arg(hide = true, allow_hyphen_values = true, value_parser = SquareText)]
    stray: Option<String>,
}

/// Takes a square that may start with a minus, and still reports a mistyped flag as one.
#[derive(Clone)]
pub struct SquareText;

impl TypedValueParser for SquareText {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        let text = value.to_string_lossy();
        if !text.starts_with("--") {
            return Ok(text.into_owned());
        }
        // Where no positional takes hyphens, clap itself names the flag that was meant.
        let strict = command.clone().mut_args(|arg| arg.allow_hyphen_values(false));
        let refusal = strict.try_get_matches_from(["", &parlour::api::printable(&text)]).err();
        Err(refusal.unwrap_or_else(|| clap::Error::new(ErrorKind::UnknownArgument)))
    }
}

impl Args {
    /// The request for a piece on `from`, with its files open.
    pub fn request(self, from: String) -> Result<Request> {
        let Self { game, turn, moves, piece, side, safe, block, .. } = self;
        let paths = self.map.iter().chain(&self.blocks);
        if let Some(text) = self.stray {
            return Err(msg!("route-stray-argument", text).into());
        } else if paths.filter(|path| path.as_os_str() == "-").count() > 1 {
            return Err(msg!("route-two-from-stdin").into());
        }
        let open = |path: &PathBuf| files::open(Some(path)).map(File::from);
        let source = match (self.position, self.map, self.board) {
            (position @ Some(_), ..) => {
                let args = position::Args { position, game, turn, moves, ..Default::default() };
                Source::Position(args.request()?)
            }
            (_, Some(path), _) => Source::Map(open(&path)?),
            (.., board) => board.map(Source::Named).unwrap_or_default(),
        };
        let blocks = self.blocks.iter().map(open).collect::<Result<_>>()?;
        Ok(Request { source, from, piece, side, safe, block, blocks })
    }
}
