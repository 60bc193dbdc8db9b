//! Refusing numbers that a request cannot have.

use super::Result;
use crate::msg;

/// Refuses a limit of zero, which leaves no room for an answer.
pub(super) fn above_zero<T: Default + PartialEq>(flag: &str, limit: Option<T>) -> Result<()> {
    if limit == Some(T::default()) { Err(msg!("search-zero").at(flag)) } else { Ok(()) }
}

/// Refuses a count that is not from 1 to `most`. The engine itself would clamp it without a word.
pub(super) fn at_most(flag: &str, count: Option<usize>, most: usize) -> Result<()> {
    let stray = count.filter(|count| !(1..=most).contains(count));
    stray.map_or(Ok(()), |value| Err(msg!("search-range", value, most).at(flag)))
}
