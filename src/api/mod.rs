//! A request in, an answer out: one file for each question, with the game chosen at run time.
//!
//! Every front end asks here, so that no two can disagree. Nothing here is stable.

mod answer;
pub mod best;
pub mod cards;
pub mod code;
pub mod convert;
pub mod course;
pub mod endgame;
pub mod games;
mod host;
pub mod mate;
pub mod perft;
pub mod play;
pub mod position;
pub mod problem;
mod range;
pub mod reach;
pub mod review;
pub mod route;
pub mod show;
pub mod solve;
pub mod spread;
pub mod study;
pub mod threats;
pub mod tour;
pub mod trace;
pub mod tree;

pub use answer::{Answer, Context, Notice, Result, json, paragraphs};
pub use host::{Host, Progress};

pub use crate::{
    endgame::cache::write_whole,
    text::{escape_commands, printable, shell_word},
};
