//! Plays games against itself, and fits the evaluation to them. `docs/evaluation.md` has the recipe.
//!
//! An evaluation is named by the file of its sum, `NAME.txt`; its network is `NAME.nnue`, if any.

mod fit;
mod games;
mod samples;
mod train;

use std::{
    error::Error,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use clap::{Parser, Subcommand};
use parlour::{
    board::Variant,
    chess,
    search::{
        Engine, Searchable,
        tuning::{self, Weights},
    },
    xiangqi,
};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Cli {
    /// chess or xiangqi
    game: Variant,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print self-play games, one a line, each move with its score
    Play {
        weights: PathBuf,
        #[arg(long)]
        games: u64,
        /// Nodes a move
        #[arg(long, default_value_t = 800)]
        nodes: u64,
        #[arg(long)]
        seed: u64,
    },
    /// Print the sum that best fits the games beside its network, held loosely to its weights
    Fit {
        start: PathBuf,
        #[command(flatten)]
        games: samples::Source,
        #[command(flatten)]
        settings: fit::Settings,
    },
    /// Print the network that best corrects a sum on the games, going on from its own if it has one
    Train {
        sum: PathBuf,
        #[command(flatten)]
        games: samples::Source,
        #[command(flatten)]
        settings: train::Settings,
    },
    /// Print the lead, in centipawns, that makes a win ten times as likely as a loss
    Chances {
        #[command(flatten)]
        games: samples::Source,
    },
    /// Print the score of one set of weights against another, over pairs of games
    Duel {
        first: PathBuf,
        second: PathBuf,
        #[arg(long, default_value_t = 200)]
        pairs: u64,
        /// Nodes a move
        #[arg(long, default_value_t = 2000)]
        nodes: u64,
    },
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// The file of the network that goes with a sum.
fn network<P: Searchable>(sum: &Path) -> Result<Vec<u8>> {
    let path = sum.with_extension("nnue");
    let network = if path.exists() { fs::read(&path)? } else { train::blank::<P::Board>() };
    match Weights::<P>::new("", &network) {
        Some(_) => Ok(network),
        None => Err(format!("{} is no network for this game", path.display()).into()),
    }
}

fn weights<P: Searchable>(sum: &str, network: &[u8]) -> Weights<P> {
    Weights::new(sum, network).expect("the network was checked")
}

fn engine<P: Searchable>(sum: &Path) -> Result<Engine<P>> {
    Ok(weights(&read(sum)?, &network::<P>(sum)?).engine())
}

fn run<P: Searchable>(command: Command) -> Result {
    let mut out = std::io::stdout().lock();
    match &command {
        Command::Play { weights: path, games, nodes, seed } => {
            let mut engines = [engine::<P>(path)?];
            let mut rng = fastrand::Rng::with_seed(*seed);
            for _ in 0..*games {
                let start = games::varied_opening(&mut engines[0], &mut rng);
                writeln!(out, "{}", games::play(&mut engines, start, *nodes))?;
            }
        }
        Command::Fit { start, games, settings } => {
            let (network, mut samples) = (weights::<P>("", &network::<P>(start)?), Vec::new());
            games.read(|position, target| {
                samples.push(fit::Sample::new(position, target, &network));
            })?;
            let (terms, start) = (tuning::terms::<P>(), tuning::read_weights::<P>(&read(start)?));
            fit::write(&mut out, terms, &fit::fit(terms, &start, &samples, settings))?;
        }
        Command::Train { sum, games, settings } => {
            let start = network::<P>(sum)?;
            let sum = weights::<P>(&read(sum)?, &train::blank::<P::Board>());
            let mut samples = Vec::new();
            games.read(|position, target| {
                samples.extend(train::Sample::new(position, target, &sum))
            })?;
            train::write(&mut out, &train::train(&start, &samples, settings))?;
        }
        Command::Chances { games } => writeln!(out, "{}", games.tenfold_odds::<P>()?)?,
        Command::Duel { first, second, pairs, nodes } => {
            let mut engines = [engine::<P>(first)?, engine(second)?];
            let (mut rng, mut points) = (fastrand::Rng::with_seed(0), 0.0);
            for _ in 0..*pairs {
                let start = games::opening(&mut engines[0], &mut rng);
                points += games::play(&mut engines, start, *nodes).result;
                engines.swap(0, 1);
                points += 1.0 - games::play(&mut engines, start, *nodes).result;
                engines.swap(0, 1);
            }
            writeln!(out, "{:.1}% of {} games", 50.0 * points / *pairs as f32, 2 * pairs)?;
        }
    }
    Ok(())
}

fn main() -> Result {
    let cli = Cli::parse();
    match cli.game {
        Variant::Chess => run::<chess::Position>(cli.command),
        Variant::Xiangqi => run::<xiangqi::Position>(cli.command),
    }
}
