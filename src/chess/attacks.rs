//! What each piece attacks.
//!
//! Sliders use kindergarten bitboards, a line at a time: a multiplication gathers the line's six
//! inner squares into an index. Unlike PEXT that needs no special instruction, and unlike magic
//! bitboards its 128 kB of tables are small enough to build at compile time.

use super::{Role, Square, SquareSet};
use crate::board::{self, Side};

const A_FILE: u64 = 0x0101_0101_0101_0101;
const FIRST_RANK: u64 = 0xff;
/// Multiplying by this moves a2 to a7 into the top six bits.
const GATHER_FILE: u64 = 1 << 50 | 1 << 43 | 1 << 36 | 1 << 29 | 1 << 22 | 1 << 15;
/// Multiplying by this moves a diagonal's squares on the files b to g there.
const GATHER_DIAGONAL: u64 = A_FILE << 1;

pub(super) const EVERYWHERE: SquareSet = set(u64::MAX);
pub(super) const LIGHT_SQUARES: SquareSet = set(0x55aa_55aa_55aa_55aa);
/// The first and the last rank.
pub(super) const END_RANKS: SquareSet = set(FIRST_RANK | FIRST_RANK << 56);

/// A step, in files and ranks.
type Step = (i8, i8);
const KING_STEPS: [Step; 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The attacks from one square of an empty board. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PseudoAttacks {
    knight: u64,
    king: u64,
    pawn: [u64; 2],
    /// The diagonal that rises towards the h-file, and the one that falls.
    diagonals: [u64; 2],
    rank: u64,
    rook: u64,
}

/// The attacks along each line through one square, by which of its inner squares are occupied.
#[derive(Clone, Copy)]
struct Lines {
    rising: [u64; 64],
    falling: [u64; 64],
    rank: [u64; 64],
    file: [u64; 64],
}

static PSEUDO_ATTACKS: [PseudoAttacks; 64] = pseudo_attacks();
static LINES: [Lines; 64] = lines();
static BETWEEN: [[u64; 64]; 64] = between_squares();

#[inline(always)]
const fn set(bits: u64) -> SquareSet {
    board::SquareSet(bits)
}

/// The squares from `square` in one direction, up to and including the first that is occupied.
const fn slide(mut square: Square, (files, ranks): Step, occupied: u64) -> u64 {
    let mut reached = 0;
    while let Some(next) = square.offset(files, ranks) {
        reached |= 1 << next.index();
        if reached & occupied != 0 {
            break;
        }
        square = next;
    }
    reached
}

const fn both_ways(square: Square, (files, ranks): Step, occupied: u64) -> u64 {
    slide(square, (files, ranks), occupied) | slide(square, (-files, -ranks), occupied)
}

const fn leaps(square: Square, mut steps: &[Step]) -> u64 {
    let mut reached = 0;
    while let [step, rest @ ..] = steps {
        reached |= slide(square, *step, u64::MAX);
        steps = rest;
    }
    reached
}

const fn pseudo_attacks_from(square: Square) -> PseudoAttacks {
    let rank = both_ways(square, (1, 0), 0);
    PseudoAttacks {
        knight: leaps(square, &KNIGHT_STEPS),
        king: leaps(square, &KING_STEPS),
        pawn: [leaps(square, &[(-1, 1), (1, 1)]), leaps(square, &[(-1, -1), (1, -1)])],
        diagonals: [both_ways(square, (1, 1), 0), both_ways(square, (1, -1), 0)],
        rank,
        rook: rank | both_ways(square, (0, 1), 0),
    }
}

const fn pseudo_attacks() -> [PseudoAttacks; 64] {
    let mut table = [pseudo_attacks_from(Square::from_index(0)); 64];
    let mut index = 1;
    while index < 64 {
        table[index] = pseudo_attacks_from(Square::from_index(index));
        index += 1;
    }
    table
}

/// The attacks along the line that leaves a1 by `step`, each multiplied by `copies`.
const fn line_attacks(step: Step, copies: u64) -> [[u64; 64]; 8] {
    let stride = (step.0 + 8 * step.1) as usize;
    let mut table = [[0; 64]; 8];
    let mut inner = 0;
    while inner < 64 {
        let (mut occupied, mut place) = (0, 0);
        while place < 6 {
            occupied |= (inner as u64 >> place & 1) << ((place + 1) * stride);
            place += 1;
        }
        place = 0;
        while place < 8 {
            let square = Square::from_index(place * stride);
            table[place][inner] = both_ways(square, step, occupied) * copies;
            place += 1;
        }
        inner += 1;
    }
    table
}

const fn lines() -> [Lines; 64] {
    // A rank's attacks, repeated on every rank, hold those of the diagonals too.
    let (across, along) = (line_attacks((1, 0), A_FILE), line_attacks((0, 1), 1));
    let mut table = [Lines { rising: [0; 64], falling: [0; 64], rank: [0; 64], file: [0; 64] }; 64];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (square, inner) = (entry / 64, entry % 64);
        let (reach, across) = (&PSEUDO_ATTACKS[square], across[square % 8][inner]);
        table[square].rising[inner] = across & reach.diagonals[0];
        table[square].falling[inner] = across & reach.diagonals[1];
        table[square].rank[inner] = across & reach.rank;
        table[square].file[inner] = along[square / 8][inner] << (square % 8);
        entry += 1;
    }
    table
}

const fn between_squares() -> [[u64; 64]; 64] {
    let mut table = [[0; 64]; 64];
    let mut ray = 0;
    while ray < 64 * 8 {
        let (from, (files, ranks)) = (ray / 8, KING_STEPS[ray % 8]);
        let (mut square, mut passed) = (Square::from_index(from), 0);
        while let Some(next) = square.offset(files, ranks) {
            table[from][next.index()] = passed;
            passed |= 1 << next.index();
            square = next;
        }
        ray += 1;
    }
    table
}

#[inline(always)]
pub(crate) fn knight(square: Square) -> SquareSet {
    set(PSEUDO_ATTACKS[square.index()].knight)
}

#[inline(always)]
pub(crate) fn king(square: Square) -> SquareSet {
    set(PSEUDO_ATTACKS[square.index()].king)
}

#[inline(always)]
pub(crate) fn pawn(side: Side, square: Square) -> SquareSet {
    set(PSEUDO_ATTACKS[square.index()].pawn[side.index()])
}

#[inline(always)]
pub(crate) fn bishop(square: Square, occupied: SquareSet) -> SquareSet {
    let ([rising, falling], lines) = (diagonals(square), &LINES[square.index()]);
    let inner =
        |line: SquareSet| ((occupied & line).0.wrapping_mul(GATHER_DIAGONAL) >> 58) as usize;
    set(lines.rising[inner(rising)] | lines.falling[inner(falling)])
}

#[inline(always)]
pub(crate) fn rook(square: Square, occupied: SquareSet) -> SquareSet {
    let (index, lines) = (square.index(), &LINES[square.index()]);
    let on_file = (occupied.0 >> (index % 8) & A_FILE).wrapping_mul(GATHER_FILE) >> 58;
    let on_rank = occupied.0 >> (index / 8 * 8) >> 1 & 63;
    set(lines.file[on_file as usize] | lines.rank[on_rank as usize])
}

/// What any piece attacks.
#[inline(always)]
pub(super) fn piece(side: Side, role: Role, square: Square, occupied: SquareSet) -> SquareSet {
    match role {
        Role::Pawn => pawn(side, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        Role::King => king(square),
    }
}

/// The diagonal through `square` that rises towards the h-file, and the one that falls.
#[inline(always)]
pub(super) fn diagonals(square: Square) -> [SquareSet; 2] {
    let [rising, falling] = PSEUDO_ATTACKS[square.index()].diagonals;
    [set(rising), set(falling)]
}

#[inline(always)]
pub(super) fn pseudo_bishop(square: Square) -> SquareSet {
    let [rising, falling] = diagonals(square);
    rising | falling
}

#[inline(always)]
pub(super) fn pseudo_rook(square: Square) -> SquareSet {
    set(PSEUDO_ATTACKS[square.index()].rook)
}

/// The squares strictly between two on one line. Empty if they share none.
#[inline(always)]
pub(super) fn between(a: Square, b: Square) -> SquareSet {
    set(BETWEEN[a.index()][b.index()])
}

/// The line from edge to edge through both squares, without `a`. Empty if they share none.
#[inline(always)]
pub(super) fn line(a: Square, b: Square) -> SquareSet {
    let PseudoAttacks { diagonals: [rising, falling], rank, rook, .. } = PSEUDO_ATTACKS[a.index()];
    let through = |line: u64| if set(line).contains(b) { line } else { 0 };
    set(through(rising) | through(falling) | through(rank) | through(rook ^ rank))
}

#[inline(always)]
pub(super) const fn file(file: u8) -> SquareSet {
    set(A_FILE << file)
}

#[inline(always)]
pub(super) const fn rank(rank: u8) -> SquareSet {
    set(FIRST_RANK << (8 * rank))
}

/// A rank, counted from 0 on the side's own edge.
#[inline(always)]
pub(super) const fn own_rank(side: Side, rank: u8) -> u8 {
    match side {
        Side::White => rank,
        Side::Black => 7 - rank,
    }
}

/// The change of index when a pawn of `side` advances a rank and so many files.
#[inline(always)]
pub(super) const fn pawn_step(side: Side, files: i32) -> i32 {
    match side {
        Side::White => files + 8,
        Side::Black => files - 8,
    }
}

/// Where pawns arrive by advancing a rank and -1, 0 or 1 files. None may be on its last rank.
#[inline(always)]
pub(crate) fn advance(side: Side, pawns: SquareSet, files: i32) -> SquareSet {
    let edge = match files {
        -1 => file(0),
        1 => file(7),
        _ => SquareSet::EMPTY,
    };
    set((pawns - edge).0.rotate_left(pawn_step(side, files).cast_unsigned()))
}

/// The square that a step of this size leads from.
#[inline(always)]
pub(super) fn step_back(square: Square, step: i32) -> Square {
    Square::from_index((square.index() as i32 - step) as usize % 64)
}

/// The lowest square of a set that is known to have one.
#[inline(always)]
pub(super) fn lowest(squares: SquareSet) -> Square {
    Square::from_index(squares.0.trailing_zeros() as usize % 64)
}

#[inline(always)]
pub(super) fn several(squares: SquareSet) -> bool {
    squares.0 & squares.0.wrapping_sub(1) != 0
}

/// Whether a queen attacks a square on an otherwise empty board. She does not attack her own.
///
/// ```
/// use parlour::chess::queen_attacks;
///
/// assert!(queen_attacks("b8".parse()?, "b4".parse()?));
/// assert!(!queen_attacks("b8".parse()?, "c6".parse()?));
/// # Ok::<(), parlour::board::SquareError>(())
/// ```
#[inline]
pub fn queen_attacks(queen: Square, target: Square) -> bool {
    (pseudo_bishop(queen) | pseudo_rook(queen)).contains(target)
}
