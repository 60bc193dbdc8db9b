//! Xiangqi moves as the tables spell them, in WXF notation.

use crate::board::{Position, Side};

/// The same move on the other wing: `H2+3` for `H8+7`, and `R9+1` for `R1+1`.
pub(super) fn mirror(name: &str) -> String {
    // After a straight move forward or back, the last digit is a distance rather than a file.
    let ends_on_file = name.contains('=') || name.starts_with(['A', 'E', 'H', 'a', 'e', 'h']);
    let flip = |(index, symbol): (usize, char)| match symbol.to_digit(10) {
        Some(file) if index == 1 || ends_on_file => char::from_digit(10 - file, 10),
        _ => Some(symbol),
    };
    name.chars().enumerate().filter_map(flip).collect()
}

/// The move that leads from one position to the next, in small letters if it is Black's.
pub(super) fn between<P: Position>(before: &P, after: &P) -> Option<String> {
    let mv = before.legal_moves().into_iter().find(|&mv| before.after(mv).key() == after.key())?;
    let name = before.move_name(mv, P::Notation::default());
    Some(if before.turn() == Side::Black { name.to_ascii_lowercase() } else { name })
}
