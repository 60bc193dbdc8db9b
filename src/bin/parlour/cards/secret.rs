//! `parlour cards commit` and `parlour cards verify`.

use std::{num::NonZero, path::PathBuf};

use parlour::{
    api::{
        Context,
        cards::{
            commit::{self, Terms},
            verify::{self, Revealed},
        },
    },
    cards::Commitment,
    msg,
};

use crate::{
    failure::Result,
    files::{Kind, Output},
    host::Terminal,
    picture, terminal,
};

/// Draw a secret into a new file, and print the commitment to publish before play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlour cards commit friday.secret --terms \"Friday pairs, decks 0-23; North, then East\"")]
pub struct CommitArgs {
    /// The file to keep the secret in. It must not exist, and only its owner may read it
    file: PathBuf,
    /// What is being promised: the event, the cards, the deck numbers, the dealing, and who
    /// contributes in what order
    #[arg(long, value_name = "TEXT", required_unless_present = "terms_file")]
    terms: Option<String>,
    /// Take the terms from a UTF-8 file, byte for byte
    #[arg(long, value_name = "FILE", conflicts_with = "terms")]
    terms_file: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// Check a revealed secret against its commitment, and the decks that were played against both
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlour cards verify samples/decks-secret.json --contribution heron --contribution 4417 \\
    --decks samples/decks-played.txt \\
    --commitment f02ac3faa9dcc2539e01932c0b27c3dc964f0300c75cfd5ade64408f42e0c58c")]
pub struct VerifyArgs {
    /// The secret's file, as the dealer revealed it [default: standard input]
    file: Option<PathBuf>,
    /// The commitment that was published before play
    #[arg(long, value_name = "HEX")]
    commitment: String,
    /// The revealed secret, in place of its file; give the terms too
    #[arg(long, value_name = "HEX", conflicts_with = "file", requires = "published")]
    secret: Option<String>,
    /// The terms that were published before play [default: those in the secret's file]
    #[arg(long, value_name = "TEXT", group = "published")]
    terms: Option<String>,
    /// Take the published terms from a UTF-8 file
    #[arg(long, value_name = "FILE", group = "published")]
    terms_file: Option<PathBuf>,
    /// A contribution to the seed; repeat it in the order that the terms fix
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    contribution: Vec<String>,
    /// The decks that were played, their hands, or one player's hands: in order, in any notation
    #[arg(long, value_name = "FILE")]
    decks: Option<PathBuf>,
    /// The first played deck's number [default: each deck's own in JSON, or else 0]
    #[arg(long, value_name = "D", requires = "decks")]
    number: Option<u64>,
    /// How many players were dealt to [default: as many as there are hands, or 4 for a lone hand]
    #[arg(long, value_name = "N", requires = "decks")]
    players: Option<NonZero<usize>>,
    /// Whose lone hands they are, from 1 [default: any one player's]
    #[arg(long, value_name = "N", requires = "decks")]
    seat: Option<NonZero<usize>>,
    /// How many packs were shuffled, where the hands do not show it
    #[arg(long, value_name = "N", requires = "decks")]
    packs: Option<NonZero<u8>>,
    /// How many jokers, likewise
    #[arg(long, value_name = "N", requires = "decks")]
    jokers: Option<u8>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn terms(text: Option<String>, path: Option<PathBuf>) -> Result<Option<Terms>> {
    let Some(path) = path else { return Ok(text.map(Terms::Text)) };
    Ok(Some(Terms::File(super::open(Some(&path))?)))
}

pub fn commit(args: CommitArgs) -> Result {
    let output = Output::claim(&args.file, Kind::Secret)?;
    let terms = terms(args.terms, args.terms_file)?.unwrap_or(Terms::Text(String::new()));
    let answer = commit::ask(commit::Request { terms }, &Terminal::new())?;
    output.write(|out| Ok(out.write_all(answer.secret.to_json().as_bytes())?))?;
    picture::print(&answer, args.json)?;
    terminal::note(msg!("cards-publish", name = args.file.display().to_string()));
    Ok(())
}

pub fn verify(args: VerifyArgs) -> Result {
    let VerifyArgs { players, seat, packs, jokers, .. } = args;
    let request = verify::Request {
        commitment: args.commitment.parse::<Commitment>().at("--commitment")?,
        terms: terms(args.terms, args.terms_file)?,
        secret: match args.secret {
            Some(digits) => Revealed::Digits(digits),
            None => Revealed::File(super::open(args.file.as_deref())?),
        },
        contributions: args.contribution,
        decks: args.decks.map(|path| super::open(Some(&path))).transpose()?,
        number: args.number,
        table: verify::Table { players, seat, packs, jokers },
    };
    let answer = verify::ask(request, &Terminal::new())?;
    super::conclude(picture::print(&answer, args.json), !answer.verified)
}
