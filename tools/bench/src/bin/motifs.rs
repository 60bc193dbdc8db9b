//! How the motifs of a default review compare with the themes of lichess's puzzles.
//!
//! Usage: `motifs FOLDER`, with `PARLOUR_CORPUS` set. FOLDER keeps the searches, so that a change to
//! the detectors is measured at once; empty it when the engine changes. Odd rows are for tuning, and
//! even ones are kept aside.

use std::{env, error::Error, fs, io::Cursor, path::PathBuf, time::Instant};

use parlour::{
    api::{
        convert::Stake,
        position::{self, File},
        review::{self, Journal},
        threats,
    },
    chess,
    prelude::*,
};
use serde_json::Value;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Each of our motifs that lichess has a theme for.
const THEMES: [(&str, &str); 14] = [
    ("mate allowed", "mate"),
    ("fork", "fork"),
    ("back-rank mate", "backRankMate"),
    ("hanging", "hangingPiece"),
    ("deflection", "deflection"),
    ("pin", "pin"),
    ("discovered attack", "discoveredAttack"),
    ("skewer", "skewer"),
    ("promotion", "promotion"),
    ("smothered mate", "smotheredMate"),
    ("attraction", "attraction"),
    ("trapped piece", "trappedPiece"),
    ("double check", "doubleCheck"),
    ("removed defender", "capturingDefender"),
];
const EASY: u32 = 1900;

struct Folder(PathBuf);

impl Journal for Folder {
    fn recall(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.join(name)).ok()
    }

    fn note(&self, name: &str, note: &str) {
        fs::write(self.0.join(name), note).expect("the folder can be written");
    }
}

/// A row of the file, and the review of its first move, which is the one that the solver punishes.
struct Puzzle<'a> {
    fen: &'a str,
    moves: Vec<&'a str>,
    rating: u32,
    themes: &'a str,
    judged: Value,
}

impl<'a> Puzzle<'a> {
    fn review(row: &'a str, folder: &Folder) -> Result<Self> {
        let [_, fen, moves, rating, _, _, _, themes, ..] = Vec::from_iter(row.split(','))[..]
        else {
            return Err(format!("{row} has too few columns").into());
        };
        let moves = Vec::from_iter(moves.split(' '));
        let pgn = format!("[FEN \"{fen}\"]\n\n{} *", moves[0]);
        let (file, host) =
            (File { name: "puzzle".into(), reader: Box::new(Cursor::new(pgn)) }, Instant::now());
        let mut reviews = review::ask(review::Request::default(), file, Stake::Nothing, &host)?;
        reviews.keep_notes(folder);
        let judged = serde_json::to_value(reviews.next().ok_or("no game")??)?["moves"][0].take();
        Ok(Self { fen, moves, rating: rating.parse()?, themes, judged })
    }

    /// Whether every move is mated: the mistake came earlier, in a move that the file lacks.
    fn is_mated_anyway(&self) -> bool {
        self.judged["best_score"]["mate"].as_i64().is_some_and(|moves| moves < 0)
    }
}

/// Whether the tactics that are easy, and the mates in one, were told; and for each theme, how often
/// it was named rightly, named wrongly and missed.
#[derive(Default)]
struct Tally {
    punished: Vec<bool>,
    threatened: Vec<bool>,
    themes: [[u32; 3]; THEMES.len()],
}

impl Tally {
    fn add(&mut self, puzzle: &Puzzle) -> Result {
        let Puzzle { fen, moves, rating, themes, judged } = puzzle;
        let has = |theme| themes.split(' ').any(|it| it == theme);
        for ((motif, theme), counts) in THEMES.iter().zip(&mut self.themes) {
            let motifs = judged["motifs"].as_array().ok_or("no motifs")?;
            // The tactics of a chance that was missed are not those of the puzzle.
            let is_missed = judged["motif"].as_str().is_some_and(|it| it.ends_with("missed"));
            match (motifs.contains(&Value::from(*motif)) && !is_missed, has(*theme)) {
                (true, true) => counts[0] += 1,
                (true, false) => counts[1] += 1,
                (false, true) => counts[2] += 1,
                (false, false) => {}
            }
        }
        let mut position: chess::Position = fen.parse()?;
        position.play(position.parse_move(moves[0])?)?;
        if *rating < EASY {
            // Any mate in one solves a puzzle.
            let is_right =
                judged["replies"][0] == moves[1] || has("mateIn1") && judged["score"]["mate"] == -1;
            self.punished.push(is_right && judged["reason"].is_string());
        }
        if has("mateIn1") {
            let position = position::Request::text(position.to_string());
            let survey =
                serde_json::to_value(threats::ask(threats::Request { position, all: false })?)?;
            let is_told = |it: &Value| it["kind"] == "mate" && it["move"] == moves[1];
            self.threatened
                .push(survey["threats"].as_array().is_some_and(|all| all.iter().any(is_told)));
        }
        Ok(())
    }

    fn print(&self, half: &str) {
        let sum = |rows: &[[u32; 3]]| {
            rows.iter().fold([0; 3], |sum, row| [0, 1, 2].map(|at| sum[at] + row[at]))
        };
        let totals = [("All", sum(&self.themes)), ("All but mate", sum(&self.themes[1..]))];
        println!(
            "\n| {half} | Right | Wrong | Missed | Precision | Recall |\n|---|--:|--:|--:|--:|--:|"
        );
        for (name, [right, wrong, missed]) in
            THEMES.iter().map(|it| it.1).zip(self.themes).chain(totals)
        {
            let [precision, recall] =
                [wrong, missed].map(|other| 100.0 * f64::from(right) / f64::from(right + other));
            println!("| {name} | {right} | {wrong} | {missed} | {precision:.1}% | {recall:.1}% |");
        }
        for (what, all) in
            [("Punishing move named", &self.punished), ("Mate in one told", &self.threatened)]
        {
            println!("{what}: {} of {}", all.iter().filter(|&&it| it).count(), all.len());
        }
    }
}

fn main() -> Result {
    let corpus = PathBuf::from(
        env::var_os("PARLOUR_CORPUS").ok_or("set PARLOUR_CORPUS to the corpus folder")?,
    );
    let folder = Folder(env::args_os().nth(1).ok_or("name a folder for the searches")?.into());
    fs::create_dir_all(&folder.0)?;
    let mut tallies: [Tally; 3] = Default::default();
    for (number, row) in
        fs::read_to_string(corpus.join("chess/puzzles.csv"))?.lines().skip(1).enumerate()
    {
        let puzzle = Puzzle::review(row, &folder)?;
        tallies[number % 2].add(&puzzle)?;
        if number % 2 == 1 && !puzzle.is_mated_anyway() {
            tallies[2].add(&puzzle)?;
        }
    }
    let titles = ["For tuning", "Kept aside", "Kept aside, and not mated anyway"];
    tallies.iter().zip(titles).for_each(|(tally, title)| tally.print(title));
    Ok(())
}
