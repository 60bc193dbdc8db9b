//! Counting move sequences, the usual check of a move generator.

use super::{Move, Position};

/// The number of sequences of `depth` legal moves. Only having no move ends one early.
///
/// ```
/// use parlour::{board::perft, xiangqi};
///
/// assert_eq!(perft(&xiangqi::Position::default(), 2), 1920);
/// ```
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    if depth == 0 { 1 } else { position.count_leaves(depth) }
}

/// [`perft`] split by the first move, counted as the iterator advances. Empty at depth 0.
///
/// ```
/// use parlour::{board::divide, chess};
///
/// let mut counts = divide(&chess::Position::default(), 3);
/// assert_eq!(counts.find(|(mv, _)| mv.to_string() == "e2e4").unwrap().1, 600);
/// ```
pub fn divide<P: Position>(
    position: &P,
    depth: u32,
) -> impl Iterator<Item = (Move<P::Board>, u64)> + use<P> {
    let position = *position;
    position
        .legal_moves()
        .into_iter()
        .filter(move |_| depth > 0)
        .map(move |mv| (mv, perft(&position.after(mv), depth - 1)))
}
