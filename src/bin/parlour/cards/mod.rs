//! `parlour cards`.

mod audit;
mod deal;
mod mark;
mod secret;

use std::path::Path;

use parlour::api::position::File;

use crate::{
    failure::{Result, conclude},
    files,
};

/// Shuffle and deal fairly, prove it, and catch a biased shuffle
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlour cards shuffle --seed example
  parlour cards deal --pbn --count 24
  parlour cards audit samples/decks-fair.txt")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Shuffle(deal::ShuffleArgs),
    Deal(deal::DealArgs),
    Commit(secret::CommitArgs),
    Verify(secret::VerifyArgs),
    Audit(audit::AuditArgs),
    Bias(audit::BiasArgs),
}

pub fn run(args: Args) -> Result {
    match args.command {
        Command::Shuffle(args) => deal::shuffle(args),
        Command::Deal(args) => deal::deal(args),
        Command::Commit(args) => secret::commit(args),
        Command::Verify(args) => secret::verify(args),
        Command::Audit(args) => audit::audit(args),
        Command::Bias(args) => audit::bias(args),
    }
}

fn open(path: Option<&Path>) -> Result<File> {
    files::open(path).map(File::from)
}
