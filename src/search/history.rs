//! What has worked so far in this game, remembered to order moves and correct the evaluation.

use std::marker::PhantomData;

use super::{table::prefetch, threat_map::ThreatMap};
use crate::board::{Board, Move, Position, Role, Side, SquareSet};

/// No history score passes this, either way.
const MAX_HISTORY: i32 = 16_384;
const CORRECTION_SLOTS: usize = 1 << 14;
/// Corrections are kept in so many parts of a centipawn.
const CORRECTION_GRAIN: i32 = 128;

/// A move as "this piece to that square", which means the same in many positions. 0 is none.
pub(super) type PieceTo = usize;

/// Where a quiet move's history is kept.
#[derive(Clone, Copy)]
pub(super) struct Quiet {
    butterfly: u32,
    piece_to: u32,
}

/// Where the corrections for a position's patterns are kept.
pub(super) type Patterns = [usize; 3];

pub(super) struct History<P> {
    /// Butterfly history: quiet moves, by side, origin, destination, and which of those two are attacked.
    butterfly: Vec<i16>,
    /// Continuation history: quiet moves, by the move one or two plies before and their own.
    continuation: Vec<i16>,
    /// Capture history, by piece, destination and victim.
    capture: Vec<i16>,
    /// Correction history: how far searches have differed from the evaluation, by a piece pattern.
    correction: Vec<i16>,
    game: PhantomData<P>,
}

/// History gravity: adds a bonus to a score, but the nearer its limit, the less.
#[inline]
fn apply_gravity(score: &mut i16, bonus: i32) {
    let old = i32::from(*score);
    *score = (old + bonus - old * bonus.abs() / MAX_HISTORY) as i16;
}

/// Fibonacci hashing. A hash map's hasher would differ on 32 bits, and so would the search.
#[inline]
fn hash<B: Board>(set: SquareSet<B>) -> u64 {
    let scramble = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits: u128 = set.0.into();
    scramble(bits as u64 ^ scramble((bits >> 64) as u64)) >> 40
}

impl<P: Position> History<P> {
    const SQUARES: usize = P::Board::FILES as usize * P::Board::RANKS as usize;
    const ROLES: usize = <P::Board as Board>::Role::ALL.len();
    const PIECE_TOS: usize = 1 + 2 * Self::ROLES * Self::SQUARES;

    pub(super) fn new() -> Self {
        Self {
            butterfly: vec![0; 2 * Self::SQUARES * Self::SQUARES * 4],
            continuation: vec![0; Self::PIECE_TOS * Self::PIECE_TOS],
            capture: vec![0; Self::PIECE_TOS * Self::ROLES],
            correction: vec![0; 3 * 2 * CORRECTION_SLOTS],
            game: PhantomData,
        }
    }

    #[inline(always)]
    pub(super) fn piece_to(position: &P, mv: Move<P::Board>) -> PieceTo {
        let role = position.board().piece_at(mv.from()).map_or(0, |piece| piece.role.index());
        1 + (position.turn().index() * Self::ROLES + role) * Self::SQUARES + mv.to().index()
    }

    #[inline(always)]
    pub(super) fn quiet(position: &P, mv: Move<P::Board>, threats: &ThreatMap<P::Board>) -> Quiet {
        let from = position.turn().index() * Self::SQUARES + mv.from().index();
        let attacked = |square| usize::from(threats.by_any(square));
        let butterfly = 4 * (from * Self::SQUARES + mv.to().index())
            + 2 * attacked(mv.from())
            + attacked(mv.to());
        Quiet { butterfly: butterfly as u32, piece_to: Self::piece_to(position, mv) as u32 }
    }

    #[inline(always)]
    fn continuation_slot(earlier: PieceTo, mv: Quiet) -> usize {
        earlier * Self::PIECE_TOS + mv.piece_to as usize
    }

    #[inline]
    fn capture_slot(position: &P, mv: Move<P::Board>) -> usize {
        // No king is ever taken, so its slot serves promotions.
        let victim = position.captured(mv).unwrap_or(Role::KING);
        Self::piece_to(position, mv) * Self::ROLES + victim.index()
    }

    #[inline(always)]
    pub(super) fn of_quiet(&self, mv: Quiet, before: [PieceTo; 2]) -> i32 {
        let after = |earlier| i32::from(self.continuation[Self::continuation_slot(earlier, mv)]);
        i32::from(self.butterfly[mv.butterfly as usize]) + after(before[0]) + after(before[1])
    }

    #[inline]
    pub(super) fn of_capture(&self, position: &P, mv: Move<P::Board>) -> i32 {
        self.capture[Self::capture_slot(position, mv)].into()
    }

    pub(super) fn reward_quiet(&mut self, mv: Quiet, before: [PieceTo; 2], bonus: i32) {
        apply_gravity(&mut self.butterfly[mv.butterfly as usize], bonus);
        for earlier in before.into_iter().filter(|&earlier| earlier != 0) {
            apply_gravity(&mut self.continuation[Self::continuation_slot(earlier, mv)], bonus);
        }
    }

    pub(super) fn reward_capture(&mut self, position: &P, mv: Move<P::Board>, bonus: i32) {
        apply_gravity(&mut self.capture[Self::capture_slot(position, mv)], bonus);
    }

    /// The pawns, and each side's other pieces. Their corrections start on their way to the cache.
    #[inline]
    pub(super) fn patterns(&self, position: &P) -> Patterns {
        let board = position.board();
        let pawns = board.by_role(Role::PAWN);
        let [white, black] = Side::ALL.map(|side| board.by_side(side));
        let slot = |kind: usize, hash: u64| {
            (2 * kind + position.turn().index()) * CORRECTION_SLOTS
                + (hash % CORRECTION_SLOTS as u64) as usize
        };
        let patterns = [
            slot(0, hash(pawns & white) ^ (hash(pawns & black) >> 7)),
            slot(1, hash(white - pawns)),
            slot(2, hash(black - pawns)),
        ];
        patterns.iter().for_each(|&slot| prefetch(&self.correction[slot]));
        patterns
    }

    /// What to add to the evaluation, going by positions like this one.
    #[inline]
    pub(super) fn correction(&self, patterns: Patterns) -> i32 {
        let parts = patterns.map(|slot| i32::from(self.correction[slot]));
        parts.iter().sum::<i32>() / (2 * CORRECTION_GRAIN)
    }

    /// Notes that a search to `depth` found `error` more than the corrected evaluation.
    pub(super) fn correct(&mut self, patterns: Patterns, error: i32, depth: i32) {
        let bonus = (error * depth * 3).clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4);
        for slot in patterns {
            apply_gravity(&mut self.correction[slot], bonus);
        }
    }
}
