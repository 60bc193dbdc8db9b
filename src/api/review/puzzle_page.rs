//! A web page on which to solve puzzles: one file, which asks the network for nothing.

use std::io::{self, Write};

use serde::Serialize;

use super::puzzles::{Puzzle, Solution};
use crate::{
    api::position::Chosen,
    board::{Board, Position, Variant, words},
    draw::{Page, Style, page::Frame},
    i18n::Message,
    msg,
};

/// Writes puzzles of either game, holding none of them in memory.
pub struct PuzzlePage<W>(Page<W>);

/// A puzzle as `puzzles.js` reads it.
#[derive(Serialize)]
struct Exercise<'a> {
    game: Variant,
    task: &'a Message,
    source: &'a Message,
    solution: &'a Message,
    line: &'a [String],
    /// The position before each move of the line, and the last one.
    frames: Vec<Frame>,
    /// The legal moves before each.
    moves: Vec<Vec<String>>,
}

impl<W: Write> PuzzlePage<W> {
    /// Begins a page.
    ///
    /// # Errors
    /// The writer's own, here and in the other methods.
    pub fn new(out: W, style: Style) -> io::Result<Self> {
        let words = [
            ("title", msg!("puzzle-title")),
            ("needs-script", msg!("page-needs-script")),
            ("none", msg!("puzzle-empty")),
            ("previous", msg!("puzzle-previous")),
            ("next", msg!("puzzle-next")),
            ("hint", msg!("puzzle-hint")),
            ("show", msg!("puzzle-show")),
            ("right", msg!("puzzle-right")),
            ("wrong", msg!("puzzle-wrong")),
            ("illegal", msg!("puzzle-illegal")),
            ("solved", msg!("puzzle-solved")),
        ];
        let files = [
            include_str!("../../draw/page/puzzles.html"),
            include_str!("../../draw/page/puzzles.css"),
        ];
        Page::open(out, style, files, &words).map(Self)
    }

    /// Adds a puzzle.
    pub fn add(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        match &puzzle.record {
            Chosen::Chess(solution) => self.write(puzzle, solution),
            Chosen::Xiangqi(solution) => self.write(puzzle, solution),
        }
    }

    fn write<P: Position>(
        &mut self,
        puzzle: &Puzzle,
        (record, notation): &Solution<P>,
    ) -> io::Result<()> {
        let notation = words::notation::<P>(*notation, self.0.style.lang);
        self.0.draw::<P>(notation)?;
        let later = record.main_line().map(|step| Frame::step(record, &step, notation));
        let frames = [Frame::start(record.start(), "")].into_iter().chain(later).collect();
        let legal = |position: P| position.legal_moves().iter().map(ToString::to_string).collect();
        let moves = record.main_line().map(|step| legal(step.before)).collect();
        let Puzzle { task, source, solution, line, .. } = puzzle;
        let game = P::Board::VARIANT;
        self.0.embed("puzzle", &Exercise { game, task, source, solution, line, frames, moves })
    }

    /// Ends the page, which shows nothing without this, and gives the writer back.
    pub fn finish(self) -> io::Result<W> {
        self.0.close(include_str!("../../draw/page/puzzles.js"))
    }
}
