//! `parlour play`.

mod input;
mod save;

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

use parlour::{
    api::{
        self,
        play::{self, Event, Request, Saved, Session, TimeControl, Turn},
    },
    board::Side,
    draw::Style,
    msg,
};

use crate::{
    failure::Result,
    files::{self, Kind, Output},
    host::Terminal,
    interrupt, position, terminal,
};

/// Play a game against the engine
///
/// Type a move in any notation, or hint, threats, undo, draw, resign, help or quit. The game is
/// saved as PGN however it ends, Ctrl-C included. Name the file of an unfinished game to go on with
/// it, at its level and side.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlour play --level 1
  parlour play --level 5 --clock 10+5
  parlour play xiangqi --side black --notation chinese --save my-games.pgn
  parlour play --file samples/chess.pgn --at 32 --level 8 --no-save")]
pub struct Args {
    #[command(flatten)]
    position: position::Args,
    /// The engine's strength, from 1 (a beginner) to 10 (its best) [default: 3]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Play on a clock: minutes for each side, and seconds added for each move, as in 10+5
    #[arg(long, value_name = "M+S")]
    clock: Option<TimeControl>,
    /// Make the engine play on to mate, and never resign
    #[arg(long)]
    no_resign: bool,
    /// Your side: white, red or black [default: the side to move]
    #[arg(long, value_name = "SIDE")]
    side: Option<Side>,
    /// The longest that the engine thinks about a move
    #[arg(long, value_name = "TIME", default_value = "3s", value_parser = crate::flags::time)]
    time: Duration,
    /// Decide the engine's slips by this text, to get the same game again [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Add the game to this PGN file, keeping what it holds [default: a new parlour-game-N.pgn]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Do not save the game
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
    /// Draw with ASCII letters and signs only
    #[arg(long)]
    ascii: bool,
    /// Draw the board from the engine's side
    #[arg(long)]
    flip: bool,
}

pub fn run(args: Args) -> Result {
    if args.position.reads_stdin() {
        return Err(msg!("play-position-on-input").into());
    }
    let Args { level, side, time, clock, no_resign: fights_on, .. } = args;
    let (position, file) = (args.position.request()?, args.position.plain_file());
    let saved = file.map(|path| files::open(Some(path))).transpose()?;
    let saved = saved.and_then(|file| Saved::find(file.into(), &position));
    // A game goes on in its own file, unless it is sent to another.
    let is_own = |own: &&Path| {
        args.save.as_ref().is_none_or(|it| same_file::is_same_file(own, it).unwrap_or(false))
    };
    let own_file = file.filter(|_| saved.is_some() && !args.no_save).filter(is_own);
    let request =
        Request { position, saved, level, side, clock, fights_on, time, seed: args.seed.clone() };
    let (mut session, opening) = play::start(request, &Terminal::new())?;
    args.save.as_deref().map(save::check).transpose()?;
    // One that cannot be written there goes to a new file.
    let own_file = own_file.filter(|&path| save::check(path).is_ok());
    let style =
        terminal::style().ascii(args.ascii).flip(args.flip != (session.side().0 == Side::Black));
    // Whatever ends the game, a closed terminal included, it is saved first.
    let played = converse(session.as_mut(), opening, style);
    if !args.no_save && (session.has_news() || args.save.is_some() && own_file.is_none()) {
        keep(&args, own_file, session.as_ref())?;
    }
    played
}

fn converse(session: &mut dyn Session, mut events: Vec<Event>, style: Style) -> Result {
    let (lines, mut out) = (input::Lines::open()?, terminal::stdout());
    loop {
        for event in events {
            match event {
                Event::Board(view) => {
                    write!(out, "{}", view.picture(terminal::lang()).text(style))?
                }
                Event::Say(message) => write!(out, "{}", api::paragraphs([&message], style))?,
                Event::Lines(message) => writeln!(out, "{}", terminal::say(message))?,
                Event::Mistake(message) => terminal::error(message),
                Event::Notice(notice) => terminal::notify(&[notice]),
            }
            out.flush()?;
        }
        events = match session.turn() {
            _ if interrupt::happened() => return Ok(writeln!(out).and_then(|()| out.flush())?),
            Turn::Over => return Ok(()),
            Turn::Engine => session.reply(&Terminal::new()),
            Turn::Player => {
                write!(out, "{}", terminal::say(msg!("play-prompt")))?;
                out.flush()?;
                let asked = Instant::now();
                let line = lines.next(session.time_left())?;
                let flag = session.spend(asked.elapsed());
                // Only a terminal shows what was typed, and ends the line.
                if line.is_none() || !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
                    writeln!(out, "{}", api::printable(line.as_deref().unwrap_or("")))?;
                    out.flush()?;
                }
                match line {
                    _ if !flag.is_empty() => flag,
                    Some(line) => session.take(&line, &Terminal::new()),
                    None => return Ok(()),
                }
            }
        };
    }
}

/// Saves the game or, failing that, prints it.
fn keep(args: &Args, own_file: Option<&Path>, session: &dyn Session) -> Result {
    let now = humantime::format_rfc3339(SystemTime::now().max(SystemTime::UNIX_EPOCH)).to_string();
    let date = now[.."YYYY-MM-DD".len()].replace('-', ".");
    let pgn = session.pgn(&date);
    let saved = match (own_file, &args.save) {
        (Some(path), _) => Output::claim_to_add(path, Kind::Pgn)
            .and_then(|file| file.edit(|old| session.saved_in(old, &date)))
            .map(|()| path.into()),
        (None, Some(path)) => save::add(path, &pgn).map(|()| path.clone()),
        (None, None) => save::fresh(&pgn),
    };
    let mut out = terminal::stdout();
    match saved {
        Ok(path) if files::is_stdout(&path) => {}
        Ok(path) => {
            let file = path.display().to_string();
            writeln!(out, "{}", terminal::say(msg!("play-saved", file = &file)))?;
            if session.result() == "*" {
                let command = format!("parlour play {}", api::shell_word(&file));
                writeln!(out, "{}", terminal::say(msg!("play-go-on", command)))?;
            }
        }
        Err(failure) => {
            // The failure to save is the one to report.
            let _ = write!(out, "{}\n\n{pgn}", terminal::say(msg!("play-not-saved")));
            return Err(failure);
        }
    }
    Ok(out.flush()?)
}
