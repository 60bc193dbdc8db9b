//! `parlour puzzles`: exercises from a player's own games.

use std::{io::Write, path::PathBuf};

use parlour::{
    api::{
        Context,
        review::{Posed, PuzzlePage},
    },
    draw::Style,
    msg,
};

use crate::{
    batch,
    failure::Result,
    files::{Kind, Output},
    terminal,
};

/// Turn mistakes and missed chances into exercises
///
/// Reviews the games, and keeps each position just before or after a mistake in which one move is
/// clearly right.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlour puzzles samples/chess.pgn --nodes 3000 --pgn puzzles.pgn --html puzzles.html")]
pub struct Args {
    /// Also write a web page on which to solve them; - prints it instead of the list
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write them as games whose moves are the solutions; - prints them instead
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    batch: batch::Args,
}

pub fn run(args: Args) -> Result {
    let html = args.html.as_deref().map(|path| Output::claim(path, Kind::Html)).transpose()?;
    let pgn = args.pgn.as_deref().map(|path| Output::claim(path, Kind::Pgn)).transpose()?;
    let (mut batch, lang) = (args.batch.start(&[&html, &pgn])?, terminal::lang());
    let (mut games, mut count) = (pgn.as_ref().map(Output::spool).transpose()?, 0);
    let page = html.as_ref().map(Output::spool).transpose()?;
    let mut page = page
        .map(|spool| PuzzlePage::new(spool, Style::new().lang(lang)))
        .transpose()
        .at("--html")?;
    let mut posed = Posed::default();
    batch.run(pgn.as_ref(), false, |batch, review| {
        for puzzle in review.puzzles(&mut posed, &batch.host)? {
            count += 1;
            page.iter_mut().try_for_each(|page| page.add(&puzzle).at("--html"))?;
            if let Some(games) = &mut games {
                games.write_all(puzzle.pgn(lang).as_bytes()).at("--pgn")?;
            }
            batch.print(&puzzle)?;
        }
        Ok(())
    })?;
    if count == 0 {
        terminal::note(msg!("puzzle-none"));
    }
    if let Some((page, html)) = page.zip(html) {
        html.commit(page.finish().at("--html")?)?;
    }
    games.zip(pgn).map(|(games, pgn)| pgn.commit(games)).transpose()?;
    batch.finish()
}
