//! Pieces on the board, and what they attack.

use std::fmt;

use super::{Piece, Role, Square, SquareSet, attacks, sliding};
use crate::board::{
    self, Bits as _, Board as _, BoardInternals, Role as _, Side, SquareSet as Set, Variant,
};

/// Any arrangement of xiangqi pieces, possible or not. The default is empty.
///
/// An advisor or general outside the palaces attacks nothing, and an elephant attacks within the
/// half where it stands.
///
/// ```
/// use parlour::{board::Side, prelude::*, xiangqi::{Board, Piece, Role}};
///
/// let mut board = Board::default();
/// board.put("b2".parse()?, Piece { side: Side::RED, role: Role::Cannon });
/// board.put("b7".parse()?, Piece { side: Side::Black, role: Role::Horse });
/// assert!(board.attacks("b2".parse()?).contains("b9".parse()?));
/// # Ok::<(), parlour::board::SquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Board {
    sides: [SquareSet; 2],
    /// One set for each bit of a role's code. Three sets instead of seven keep copies cheap.
    planes: [SquareSet; 3],
}

/// A role's code is one more than its index, so that 0 is an empty square.
const ROLE_OF_CODE: [Option<Role>; 8] = {
    let mut roles = [None; 8];
    let mut index = 0;
    while index < Role::ALL.len() {
        roles[index + 1] = Some(Role::ALL[index]);
        index += 1;
    }
    roles
};

/// All ones if this bit of the role's code is set, otherwise all zeros.
#[inline(always)]
fn plane_mask(role: Role, plane: usize) -> SquareSet {
    Set(((role as u128 + 1) >> plane & 1).wrapping_neg())
}

impl Board {
    #[inline(always)]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        let bit = |plane: usize| usize::from(self.planes[plane].0.has(square.index())) << plane;
        ROLE_OF_CODE[bit(0) | bit(1) | bit(2)]
    }

    /// Adds the piece on those of the squares that are empty, and lifts it from the others.
    #[inline(always)]
    fn toggle(&mut self, squares: SquareSet, piece: Piece) {
        self.sides[piece.side.index()] ^= squares;
        for plane in 0..self.planes.len() {
            self.planes[plane] ^= squares & plane_mask(piece.role, plane);
        }
    }

    /// This board after a piece of `side` has moved, legally or not, onto no piece of its own.
    #[inline(always)]
    pub(super) fn after(mut self, side: Side, from: Square, to: Square) -> Self {
        let (from, to) = (attacks::only(from), attacks::only(to));
        self.sides[side.index()] ^= from | to;
        self.sides[(!side).index()] = self.by_side(!side) - to;
        for plane in &mut self.planes {
            let arrival = if (*plane & from).is_empty() { SquareSet::EMPTY } else { to };
            *plane = (*plane - (from | to)) | arrival;
        }
        self
    }

    /// Where a piece could go from a square, if its own pieces could be taken and checks ignored.
    #[inline(always)]
    pub(super) fn reach(&self, piece: Piece, from: Square) -> SquareSet {
        match piece.role {
            Role::Cannon => sliding::cannon_moves(from, self.occupied()),
            _ => piece_attacks(piece, from, self.occupied()),
        }
    }

    /// Whether the piece on `from` could capture on `to`, or move there, but for checks.
    #[inline(always)]
    pub(super) fn reaches(&self, piece: Piece, from: Square, to: Square) -> bool {
        (self.reach(piece, from) - self.by_side(piece.side)).contains(to)
    }

    /// The general that faces the one of `side` on an open file, if it does.
    pub(super) fn facing_general(&self, side: Side) -> SquareSet {
        let Some(general) = self.king(side) else { return SquareSet::EMPTY };
        let open_file = attacks::chariot(general, self.occupied()) & attacks::file(general);
        open_file & self.pieces(!side, Role::General)
    }
}

#[inline(always)]
fn piece_attacks(piece: Piece, square: Square, occupied: SquareSet) -> SquareSet {
    match piece.role {
        Role::Soldier => attacks::soldier(piece.side, square),
        Role::Advisor => attacks::advisor(square),
        Role::Elephant => attacks::elephant(square, occupied),
        Role::Horse => attacks::horse(square, occupied),
        Role::Cannon => attacks::cannon(square, occupied),
        Role::Chariot => attacks::chariot(square, occupied),
        Role::General => attacks::general(square),
    }
}

impl BoardInternals for Board {
    type Bits = u128;
    const SQUARE_BITS: u32 = 7;
    const FILE_STEP: u8 = 1;
    const RANK_STEP: u8 = 9;
    const FIRST_RANK: u8 = 0;

    #[inline]
    fn attackers_among(&self, square: Square, side: Side, occupied: SquareSet) -> SquareSet {
        let attackers = attacks::soldier_origins(side, square) & self.by_role(Role::Soldier)
            | attacks::advisor(square) & self.by_role(Role::Advisor)
            | attacks::elephant(square, occupied) & self.by_role(Role::Elephant)
            | attacks::horse_origins(square, occupied) & self.by_role(Role::Horse)
            | attacks::cannon(square, occupied) & self.by_role(Role::Cannon)
            | attacks::chariot(square, occupied) & self.by_role(Role::Chariot)
            | attacks::general(square) & self.by_role(Role::General);
        attackers & self.by_side(side) & occupied
    }
}

impl board::Board for Board {
    type Role = Role;
    const VARIANT: Variant = Variant::Xiangqi;
    const FILES: u8 = 9;
    const RANKS: u8 = 10;

    #[inline(always)]
    fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::ALL[usize::from(self.sides[1].0.has(square.index()))];
        Some(Piece { side, role: self.role_at(square)? })
    }

    #[inline]
    fn put(&mut self, square: Square, piece: Piece) {
        self.remove(square);
        self.toggle(square.into(), piece);
    }

    #[inline]
    fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(square.into(), piece);
        Some(piece)
    }

    #[inline(always)]
    fn by_side(&self, side: Side) -> SquareSet {
        self.sides[side.index()]
    }

    #[inline(always)]
    fn by_role(&self, role: Role) -> SquareSet {
        let agreeing = |plane: usize| !(self.planes[plane] ^ plane_mask(role, plane)).0;
        Set(agreeing(0) & agreeing(1) & agreeing(2))
    }

    #[inline]
    fn attacks(&self, square: Square) -> SquareSet {
        let attacks = |piece| piece_attacks(piece, square, self.occupied());
        self.piece_at(square).map_or(SquareSet::EMPTY, attacks)
    }

    fn checkers(&self, side: Side) -> SquareSet {
        let checkers = |general| self.attackers(general, !side) | self.facing_general(side);
        self.king(side).map_or(SquareSet::EMPTY, checkers)
    }

    #[inline(always)]
    fn value(piece: Piece, square: Square) -> i32 {
        const VALUES: [i32; 7] = [100, 200, 200, 400, 450, 900, 0];
        const SOLDIER_ACROSS: i32 = 200;
        if piece.role == Role::Soldier && attacks::half(!piece.side).contains(square) {
            SOLDIER_ACROSS
        } else {
            VALUES[piece.role.index()]
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
