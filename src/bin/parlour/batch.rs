//! The flags of every command that reviews games, and going through their files.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    path::{Path, PathBuf},
    time::Duration,
};

use parlour::{
    api::{
        Answer,
        convert::Stake,
        review::{self, GameReview, Request},
    },
    board::Variant,
    msg,
    review::Effort,
    search::MAX_THREADS,
};

use crate::{
    failure::{Failure, Result},
    files::{self, Output},
    host::Terminal,
    journal::Journal,
    picture,
    records::Overrides,
    terminal,
};

// Flattened into a command's own `Args`, whose help a doc comment here would replace.
#[derive(clap::Args)]
#[group(id = "batch")]
pub struct Args {
    /// The games, in any format that convert reads [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only this player's games and mistakes
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Go on from an interrupted run, without searching its finished games again
    #[arg(long)]
    resume: bool,
    /// Print JSON, one object on each line
    #[arg(long)]
    json: bool,
    /// Search each position for so many nodes, and more around suspect moves; the answer is then
    /// the same every time
    /// [default: 20000]
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<NonZeroU64>,
    /// Search each position for so long, such as 200ms or 2s
    #[arg(long, value_name = "TIME", value_parser = crate::flags::time)]
    time: Option<Duration>,
    /// Search so many positions at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_THREADS as u64))]
    threads: Option<u64>,
    /// Only this game of each file, counted from 1
    #[arg(long, value_name = "N")]
    number: Option<NonZeroUsize>,
    /// How to write moves: san, long or uci in chess; wxf, iccs, chinese or traditional in xiangqi
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    /// The game, if it is detected wrongly: chess or xiangqi
    #[arg(long, value_name = "GAME")]
    game: Option<Variant>,
    #[command(flatten)]
    overrides: Overrides,
}

/// A job over the files. Its notes stay unless it is [finished](Self::finish).
pub struct Batch {
    args: Args,
    pub host: Terminal,
    journal: Journal,
    /// Whether the answer is printed, and whether files are written too.
    prints: bool,
    writes: bool,
    is_damaged: bool,
}

impl Args {
    fn request(&self) -> Request {
        let nodes = self.nodes.map(|nodes| Effort::Nodes(nodes.get()));
        Request {
            game: self.game,
            overrides: self.overrides.into(),
            number: self.number,
            player: self.player.clone(),
            effort: nodes.or(self.time.map(Effort::Time)).unwrap_or_default(),
            threads: self.threads.map(|threads| threads as usize),
            notation: self.notation.clone(),
        }
    }

    pub fn start(self, outputs: &[&Option<Output>]) -> Result<Batch> {
        let outputs = || outputs.iter().copied().flatten();
        let (prints, writes) = (!outputs().any(Output::is_stdout), outputs().next().is_some());
        if self.json && !prints {
            return Err(msg!("review-json-and-file").into());
        }
        let journal = Journal::new(self.resume);
        Ok(Batch { args: self, host: Terminal::new(), journal, prints, writes, is_damaged: false })
    }
}

impl Batch {
    /// Hands over each review. `games` is the output of games, which `may_rewrite` a lone input.
    pub fn run(
        &mut self,
        games: Option<&Output>,
        may_rewrite: bool,
        mut take: impl FnMut(&Self, &GameReview) -> Result,
    ) -> Result {
        let first = self.args.files.first().map_or(Path::new("-"), PathBuf::as_path);
        let others = self.args.files.get(1..).unwrap_or_default();
        let open = |path: &Path| match games {
            Some(output) => output.open_other(path),
            None => files::open(Some(path)),
        };
        for path in others {
            files::announce(path, None)?;
            // A mistyped name must not wait for hours of work on the files before it.
            let opens_once = path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
            (!opens_once && path != Path::new("-")).then(|| open(path)).transpose()?;
        }
        let rewrite = games.filter(|_| may_rewrite && others.is_empty());
        let (input, stake) = match rewrite {
            Some(output) => output.open(first)?,
            None => (open(first)?, Stake::Nothing),
        };
        let mut reviews = review::ask(self.args.request(), input.into(), stake, &self.host)?;
        reviews.keep_notes(&self.journal);
        if let Some(output) = rewrite.filter(|_| stake == Stake::Replaces) {
            reviews.rehearse(output.old_file()?.into(), &mut terminal::report)?;
        }
        let others = others.iter().map(|path| open(path).map(Into::into));
        let notices = reviews.run(others, |review| match review {
            Ok(review) => {
                terminal::report(review.notices(), &review.errors);
                take(self, &review)
            }
            Err(why) => {
                terminal::error(why);
                Ok(())
            }
        });
        self.host.clear();
        terminal::notify(&notices?);
        rewrite.map(|output| reviews.approve(&output.name())).transpose()?;
        self.is_damaged = reviews.is_damaged();
        Ok(())
    }

    /// Prints an answer without its notices, unless a file takes standard output.
    pub fn print(&self, answer: &impl Answer) -> Result {
        match self.prints.then(|| picture::Args::default().print_alone(answer, self.args.json)) {
            // The files are still wanted when nobody reads the summary.
            Some(Err(Failure::ClosedPipe)) if self.writes => Ok(()),
            printed => printed.unwrap_or(Ok(())),
        }
    }

    pub fn finish(self) -> Result {
        self.journal.close();
        if self.is_damaged { Err(Failure::Reported) } else { Ok(()) }
    }
}
