//! The one generator of legal moves, which both lists and counts them.

use super::{
    Board, Move, MoveList, Piece, Position, Role, Square, SquareSet, attacks, safety::Enemies,
};
use crate::board::{Board as _, Position as _, Side, SquareSet as Set};

/// Steps between squares, in bits.
const RANK: isize = 9;
const DIAGONALS: [isize; 4] = [RANK + 1, RANK - 1, -RANK + 1, -RANK - 1];

/// Receives the legal moves, a set at a time.
trait Sink {
    /// One piece's moves.
    fn take(&mut self, from: Square, targets: SquareSet);
    /// Several pieces' moves, which all make the same step.
    fn take_steps(&mut self, step: isize, targets: SquareSet);
}

impl Sink for MoveList {
    #[inline(always)]
    fn take(&mut self, from: Square, targets: SquareSet) {
        for to in targets {
            self.push(Move::new(from, to, 0));
        }
    }

    #[inline(always)]
    fn take_steps(&mut self, step: isize, targets: SquareSet) {
        for to in targets {
            self.push(Move::new(Square::from_index(to.index().wrapping_add_signed(-step)), to, 0));
        }
    }
}

/// Counts the moves.
impl Sink for u64 {
    #[inline(always)]
    fn take(&mut self, _from: Square, targets: SquareSet) {
        *self += targets.len() as u64;
    }

    #[inline(always)]
    fn take_steps(&mut self, _step: isize, targets: SquareSet) {
        *self += targets.len() as u64;
    }
}

#[inline(always)]
fn shift(set: SquareSet, step: isize) -> SquareSet {
    Set(if step > 0 { set.0 << step } else { set.0 >> -step })
}

/// Hands over the legal moves that end among `targets`, where none of the mover's pieces stand.
///
/// Callers pass the side to move as a constant, which makes its palace and half constants too.
#[inline(always)]
fn generate(board: &Board, side: Side, general: Square, targets: SquareSet, sink: &mut impl Sink) {
    let occupied = board.occupied();
    let enemies = Enemies::of(board, side);
    let mask = enemies.check_mask(general, occupied);
    let free = board.by_side(side) - mask.pinned;
    free_moves(board, side, free, targets & mask.allowed, sink);

    for from in board.by_side(side) & mask.pinned {
        let Some(role) = board.role_at(from) else { continue };
        let allowed = enemies.check_mask(general, occupied - attacks::only(from)).allowed;
        sink.take(from, board.reach(Piece { side, role }, from) & targets & allowed);
    }

    for to in attacks::general(general) & targets & attacks::palace(side) {
        if !enemies.attack(to, occupied - attacks::only(general)) {
            sink.take(general, attacks::only(to));
        }
    }
}

/// The moves to `allowed` of the `free` pieces, other than the general.
#[inline(always)]
fn free_moves(
    board: &Board,
    side: Side,
    free: SquareSet,
    allowed: SquareSet,
    sink: &mut impl Sink,
) {
    let soldiers = free & board.by_role(Role::Soldier);
    let forward = if side == Side::RED { RANK } else { -RANK };
    sink.take_steps(forward, shift(soldiers, forward) & allowed);
    let across = soldiers & attacks::half(!side);
    sink.take_steps(-1, shift(across - Set(attacks::FILE_A), -1) & allowed);
    sink.take_steps(1, shift(across - Set(attacks::FILE_A << (RANK - 1)), 1) & allowed);

    let (palace, points) = (attacks::palace(side), attacks::elephant_points(side));
    let advisors = free & board.by_role(Role::Advisor) & palace;
    let elephants = free & board.by_role(Role::Elephant) & points;
    // The loops are spelled out so that each pass is compiled for its own step or role.
    macro_rules! each {
        ($name:ident in [$($value:expr),*] $body:block) => {$({ let $name = $value; $body })*};
    }
    each!(step in [DIAGONALS[0], DIAGONALS[1], DIAGONALS[2], DIAGONALS[3]] {
        sink.take_steps(step, shift(advisors, step) & palace & allowed);
        let eyes = shift(elephants, step) - board.occupied();
        sink.take_steps(2 * step, shift(eyes, step) & points & allowed);
    });
    each!(role in [Role::Horse, Role::Cannon, Role::Chariot] {
        for from in free & board.by_role(role) {
            sink.take(from, board.reach(Piece { side, role }, from) & allowed);
        }
    });
}

#[inline(always)]
fn append(position: &Position, targets: SquareSet, moves: &mut MoveList) {
    let (board, general) = (position.board(), position.general(position.turn()));
    match position.turn() {
        Side::White => generate(board, Side::White, general, targets, moves),
        Side::Black => generate(board, Side::Black, general, targets, moves),
    }
}

/// The replies to all these moves of `side`. Counting them needs only the boards.
#[inline(always)]
fn count_replies(position: &Position, side: Side, moves: &[Move]) -> u64 {
    let mut replies = 0;
    for &mv in moves {
        let board = position.board().after(side, mv.from(), mv.to());
        let targets = attacks::EVERYWHERE - board.by_side(!side);
        generate(&board, !side, position.general(!side), targets, &mut replies);
    }
    replies
}

/// Compiles the entry points in a module of their own, under these attributes.
macro_rules! path {
    ($(#[$when:meta])? mod $name:ident $(with #[$features:meta])?) => {
        $(#[$when])?
        mod $name {
            use super::{MoveList, Position, Side, SquareSet, count_replies};
            use crate::board::Position as _;

            $(#[$features])?
            #[inline(never)]
            pub fn list(position: &Position, targets: SquareSet, moves: &mut MoveList) {
                super::append(position, targets, moves);
            }

            $(#[$features])?
            pub fn count(position: &Position, depth: u32) -> u64 {
                let mut moves = MoveList::new();
                list(position, position.destinations(), &mut moves);
                let deeper = |&mv| {
                    let mut next = *position;
                    next.play_unchecked(mv);
                    count(&next, depth - 1)
                };
                match (depth, position.turn()) {
                    (0, _) => 1,
                    (1, _) => moves.len() as u64,
                    (2, Side::White) => count_replies(position, Side::White, &moves),
                    (2, Side::Black) => count_replies(position, Side::Black, &moves),
                    _ => moves.iter().map(deeper).sum(),
                }
            }
        }
    };
}
path!(mod portable);
path!(
    #[cfg(target_arch = "x86_64")]
    mod bit_instructions with #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
);

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn has_bit_instructions() -> bool {
    is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

/// Appends the legal moves that end among `targets`, where none of the mover's pieces stand.
#[inline]
pub(super) fn list(position: &Position, targets: SquareSet, moves: &mut MoveList) {
    #[cfg(target_arch = "x86_64")]
    if has_bit_instructions() {
        // SAFETY: the processor has every feature that this path enables.
        return unsafe { bit_instructions::list(position, targets, moves) };
    }
    portable::list(position, targets, moves);
}

pub(super) fn count_leaves(position: &Position, depth: u32) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if has_bit_instructions() {
        // SAFETY: the processor has every feature that this path enables.
        return unsafe { bit_instructions::count(position, depth) };
    }
    portable::count(position, depth)
}

#[cfg(test)]
mod tests {
    use super::{Move, MoveList, Position, count_leaves, portable};
    use crate::board::{Position as _, PositionInternals as _};

    fn random_positions() -> impl Iterator<Item = Position> {
        let mut random = fastrand::Rng::with_seed(1);
        let step = move |position: &Position| {
            let mut next = *position;
            next.play_unchecked(*random.choice(&position.legal_moves()[..])?);
            Some(next)
        };
        std::iter::successors(Some(Position::default()), step).take(200)
    }

    #[test]
    fn the_portable_path_agrees_with_the_chosen_one() {
        for position in random_positions() {
            let mut moves = MoveList::new();
            portable::list(&position, position.destinations(), &mut moves);
            assert_eq!(moves[..], position.legal_moves()[..]);
            assert_eq!(portable::count(&position, 2), count_leaves(&position, 2));
        }
    }

    #[test]
    fn the_likely_key_is_always_right() {
        for position in random_positions() {
            for mv in position.legal_moves() {
                assert_eq!(position.likely_key_after(mv), position.after(mv).key());
            }
        }
    }

    #[test]
    fn the_legal_bit_patterns_are_the_noisy_and_quiet_moves() {
        for position in random_positions() {
            let mut moves = MoveList::new();
            position.noisy_moves(&mut moves);
            let captures = moves.len();
            position.quiet_moves(&mut moves);
            assert_eq!(
                moves.iter().position(|&mv| position.captured(mv).is_none()).unwrap_or(moves.len()),
                captures
            );

            moves.0.sort_by_key(|mv| mv.0);
            let legal = (0..=u16::MAX).map(Move::from_bits).filter(|&mv| position.is_legal(mv));
            assert_eq!(legal.collect::<Vec<_>>(), moves[..]);
        }
    }
}
