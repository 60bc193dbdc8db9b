//! `parlour cards audit` and `parlour cards bias`.

use std::{io::Write, path::PathBuf};

use clap::value_parser;
use parlour::{
    api::{
        Answer,
        cards::{audit, bias},
    },
    cards::Audit,
    msg,
};

use crate::{failure::Result, files, host::Terminal, picture, terminal};

/// Test anyone's decks for bias, and name the likely mistake. Exits with 1 if they are biased
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlour cards audit samples/decks-fair.txt
  parlour cards audit samples/decks-fair.txt --false-alarms 0.01 --json")]
pub struct AuditArgs {
    /// The decks or hands, as a program prints them, or PBN. A card is any word, tuple or object
    /// that recurs from deck to deck [default: standard input]
    file: Option<PathBuf>,
    /// How often a fair shuffle may be called biased, all tests together
    #[arg(long, alias = "alpha", value_name = "RATE")]
    #[arg(default_value_t = Audit::FALSE_ALARMS)]
    false_alarms: f64,
    /// The cards in the order that the program starts from [default: any usual one]
    #[arg(long, value_name = "DECK")]
    fresh: Option<String>,
    /// Only the first cards of each deck were seen
    #[arg(long)]
    seen: bool,
    /// Leave out the heat map
    #[arg(long)]
    no_map: bool,
    #[command(flatten)]
    chart: Chart,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// Print exactly how biased the swap shuffle and a few riffles are
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlour cards bias
  parlour cards bias swap --size 3 --numbers
  parlour cards bias riffle --size 312 --riffles 16")]
pub struct BiasArgs {
    /// The shuffle [default: both]
    #[arg(ignore_case = true)]
    shuffle: Option<Shuffle>,
    /// How many cards
    #[arg(long, value_name = "N", default_value_t = 52)]
    #[arg(value_parser = value_parser!(u16).range(2..=i64::from(bias::MAX_SIZE)))]
    size: u16,
    /// Go up to this many riffles
    #[arg(long, value_name = "K", default_value_t = 12, value_parser = value_parser!(u8).range(1..))]
    riffles: u8,
    /// Print the swap shuffle's matrix as numbers, a card to a line, instead of a heat map
    #[arg(long)]
    numbers: bool,
    #[command(flatten)]
    chart: Chart,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Shuffle {
    /// The classic problem's shuffle: its card-by-place matrix
    Swap,
    /// Riffles: the distance from fair after each
    Riffle,
}

// Flattened into a command's own `Args`, whose help a doc comment here would replace.
#[derive(clap::Args)]
#[group(id = "chart")]
struct Chart {
    /// Also draw the heat map in this SVG file; with - print the SVG instead of the answer
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Draw with ASCII letters and signs only
    #[arg(long)]
    ascii: bool,
}

impl Chart {
    /// Prints the answer. A heat map that is `hidden` is still saved, if that was asked for.
    fn print(self, answer: &impl Answer, json: bool, hidden: bool) -> Result {
        let args = picture::Args { svg: self.svg, ascii: self.ascii, ..Default::default() };
        if json || !hidden || args.takes_stdout() {
            return args.print(answer, json);
        }
        terminal::notify(answer.notices());
        let map = args.svg.as_ref().and_then(|_| answer.picture(terminal::lang()));
        map.iter().try_for_each(|map| args.save(map.as_ref()))?;
        let mut out = terminal::stdout();
        out.write_all(answer.text(args.style()).trim_start_matches('\n').as_bytes())?;
        Ok(out.flush()?)
    }
}

pub fn audit(args: AuditArgs) -> Result {
    let (input, false_alarms) = (files::open(args.file.as_deref())?, args.false_alarms);
    let AuditArgs { fresh, seen, .. } = args;
    let request =
        audit::Request { bytes: input.size, file: input.into(), false_alarms, fresh, seen };
    let answer = audit::ask(request, &Terminal::new())?;
    super::conclude(args.chart.print(&answer, args.json, args.no_map), answer.biased)
}

pub fn bias(args: BiasArgs) -> Result {
    let BiasArgs { size, numbers, .. } = args;
    let swap = args.shuffle != Some(Shuffle::Riffle);
    if !swap && args.chart.svg.is_some() {
        return Err(msg!("cards-riffles-no-picture").into());
    }
    let riffles = (args.shuffle != Some(Shuffle::Swap)).then_some(args.riffles);
    let answer = bias::ask(bias::Request { size, swap, numbers, riffles }, &Terminal::new())?;
    args.chart.print(&answer, args.json, numbers)
}
