//! The one way in: bytes to numbered lines, and one rule for what stands around the data.
//!
//! [`Decoder`] makes UTF-8 of the bytes, [`Window`] holds what has arrived, and [`Lines`] cuts it
//! at any system's line endings. Nothing waits for more than the line in hand, so a dialogue over a
//! pipe is read like a file. [`data_start`] tells titles and labels from data, and [`Cells`] splits
//! a row of a table.

mod cells;
mod decode;
mod json;
mod lines;
mod titles;
mod window;

pub(crate) use cells::Cells;
pub(crate) use decode::{Decoder, Detector, decode_part, is_garbled, stands_alone};
pub(crate) use json::Json;
pub(crate) use lines::{Line, Lines};
pub(crate) use titles::{Titles, comment_start, data_start, is_gap, looks_numeric, words};
pub(crate) use window::Window;
