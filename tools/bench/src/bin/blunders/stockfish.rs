//! Stockfish as a judge of moves, whose answers are kept in a file.

use std::{
    collections::HashMap,
    env,
    fs::{self, File, OpenOptions},
    io::{BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use parlour::search::Score;

use crate::Result;

pub struct Stockfish {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    /// From the commands of a search to its answer, such as `cp 31 e2e4`.
    answers: HashMap<String, String>,
    cache: File,
}

impl Stockfish {
    pub fn start(cache: &Path) -> Result<Self> {
        let program = env::var_os("STOCKFISH").unwrap_or("/usr/games/stockfish".into());
        let mut process =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        let known = fs::read_to_string(cache).unwrap_or_default();
        let answers = known.lines().filter_map(|line| line.split_once('\t'));
        let answers = answers.map(|(search, answer)| (search.into(), answer.into())).collect();
        let cache = OpenOptions::new().create(true).append(true).open(cache)?;
        Ok(Self { process, output, answers, cache })
    }

    /// The mover's scores with the best move and with the last of these moves.
    pub fn judge(&mut self, moves: &[String], nodes: u64) -> Result<[Score; 2]> {
        let (played, earlier) = moves.split_last().ok_or("no move to judge")?;
        let (best_score, best) = self.search(earlier, nodes)?;
        if best == *played {
            return Ok([best_score; 2]);
        }
        Ok(match self.search(moves, nodes)?.0 {
            Score::Mate(0) => [best_score, Score::Mate(1)],
            score => [best_score, -score],
        })
    }

    pub fn quit(mut self) -> Result {
        // Waiting closes its input.
        Ok(self.process.wait().map(drop)?)
    }

    /// The score for the side to move, and the best move.
    fn search(&mut self, moves: &[String], nodes: u64) -> Result<(Score, String)> {
        let search = format!("position startpos moves {};go nodes {nodes}", moves.join(" "));
        if !self.answers.contains_key(&search) {
            let answer = self.ask(&search)?;
            self.cache.write_all(format!("{search}\t{answer}\n").as_bytes())?;
            self.answers.insert(search.clone(), answer);
        }
        match Vec::from_iter(self.answers[&search].split(' '))[..] {
            // Its lead of 600 multiplies the odds by ten, as ours of 500 does.
            ["cp", score, best] => {
                Ok((Score::Centipawns(score.parse::<i32>()? * 5 / 6), best.into()))
            }
            ["mate", moves, best] => Ok((Score::Mate(moves.parse()?), best.into())),
            _ => Err(format!("no score for {search}").into()),
        }
    }

    fn ask(&mut self, search: &str) -> Result<String> {
        let input = self.process.stdin.as_mut().ok_or("no input")?;
        input.write_all(format!("ucinewgame\n{}\n", search.replace(';', "\n")).as_bytes())?;
        let mut score = String::new();
        for line in &mut self.output {
            let line = line?;
            let words = Vec::from_iter(line.split(' '));
            if let ["bestmove", best, ..] = words[..] {
                return Ok(format!("{score} {best}"));
            }
            let at = words.iter().position(|&word| word == "score");
            if let Some(at) = at.filter(|_| score.is_empty() || !line.contains("bound")) {
                score = words[at + 1..at + 3].join(" ");
            }
        }
        Err("Stockfish has stopped".into())
    }
}
