//! What the chess evaluation counts. Ranks are counted from each side's own edge.

use std::sync::LazyLock;

use super::{
    Evaluator,
    linear::{FULL_SCALE, Features, Shape, Tally, Term},
};
use crate::{
    board::{Board as _, Position as _, Role as _, Side},
    chess::{
        Board, Piece, Position,
        Role::{self, Bishop, King, Knight, Pawn, Queen, Rook},
        Square, SquareSet, attacks,
    },
};

terms! {
    MATERIAL: Table[1, 6],
    RANK: Table[6, 8],
    /// By distance from the nearer edge.
    FILE: Table[6, 4],
    SQUARE: Detail[6, 32],
    TEMPO: Table[1, 1],

    /// Knight to queen, by the squares it can go to that no enemy pawn guards.
    MOBILITY: Curve[4, 28],
    /// Knight to queen, for each step from its own king and from the enemy's.
    KING_DISTANCE: Table[4, 2],
    /// Knight to queen, for each pawn of its side.
    WITH_PAWNS: Table[1, 4],
    BISHOP_PAIR: Table[1, 1],
    /// For each pawn of its side on its colour: any, and blocked ones.
    BISHOP_PAWNS: Table[1, 2],
    OUTPOST: Table[1, 2],
    BEHIND_PAWN: Table[1, 2],
    /// Half open and open.
    ROOK_FILE: Table[1, 2],

    SUPPORTED: Table[1, 8],
    PHALANX: Table[1, 8],
    /// Isolated and backward, each on a closed and a half-open file; doubled.
    WEAK_PAWN: Table[1, 5],
    /// By rank: passed, free to step, safe to step, safe all the way, supported, a candidate.
    PASSED: Table[6, 8],
    /// By rank, for each step from its own king and from the enemy's to the square ahead.
    PASSED_KINGS: Table[2, 8],
    UNSTOPPABLE: Table[1, 1],

    /// By victim, for the mover and then for the other side: attacked by a pawn, a minor piece, a
    /// rook, or anything while undefended.
    THREAT: Table[8, 5],
    PAWN_PUSH_THREAT: Table[1, 1],
    /// Squares that the enemy attacks and we contest.
    CONTESTED: Table[1, 1],
    /// Safe squares in the centre files behind our own pawns.
    SPACE: Table[1, 1],

    /// On the king's file and on those beside it, by the rank of its nearest pawn, 0 for none.
    SHELTER: Table[2, 8],
    /// The same for the enemy's nearest pawn: free, and blocked by ours.
    STORM: Table[2, 8],
    /// Knight to queen, for each square round the enemy king that it attacks.
    KING_ATTACK: Table[1, 4],
    SAFE_CHECK: Table[1, 4],
    /// By the whole pressure on the enemy king, without and with a queen.
    PRESSURE: Curve[2, 32],
    /// Against a lone king: its steps from the centre, from our king, and from a bishop's corner.
    MATING: Table[1, 3],
}

const FILE_A: u64 = 0x0101_0101_0101_0101;
const LIGHT: u64 = 0x55aa_55aa_55aa_55aa;
const CENTRE_FILES: u64 = FILE_A * 0b0011_1100;
const OFFICERS: [Role; 4] = [Knight, Bishop, Rook, Queen];

/// A king's steps between two squares.
static STEPS: [[u8; 64]; 64] = {
    let mut steps = [[0; 64]; 64];
    let mut pair = 0_usize;
    while pair < 64 * 64 {
        let (a, b) = (pair / 64, pair % 64);
        let (files, ranks) = ((a % 8).abs_diff(b % 8), (a / 8).abs_diff(b / 8));
        steps[a][b] = if files > ranks { files } else { ranks } as u8;
        pair += 1;
    }
    steps
};

#[inline(always)]
fn count(squares: u64) -> usize {
    squares.count_ones() as usize
}

#[inline(always)]
fn each(squares: u64) -> impl Iterator<Item = Square> {
    crate::board::SquareSet::<Board>(squares).iter()
}

#[inline(always)]
fn ahead(side: Side, squares: u64) -> u64 {
    if side == Side::White { squares << 8 } else { squares >> 8 }
}

/// Every square in front of these.
#[inline(always)]
fn path(side: Side, squares: u64) -> u64 {
    [8, 16, 32].iter().fold(ahead(side, squares), |path, step| {
        path | if side == Side::White { path << step } else { path >> step }
    })
}

#[inline(always)]
fn beside(squares: u64) -> u64 {
    (squares & !FILE_A) >> 1 | (squares << 1) & !FILE_A
}

#[inline(always)]
fn own_rank(side: Side, square: Square) -> usize {
    usize::from(if side == Side::White { square.rank() } else { 7 - square.rank() })
}

#[inline(always)]
fn steps(a: Square, b: Square) -> usize {
    STEPS[a.index()][b.index()].into()
}

#[inline(always)]
fn reach(role: Role, square: Square, diagonal: SquareSet, straight: SquareSet) -> u64 {
    match role {
        Knight => attacks::knight(square).0,
        Bishop => attacks::bishop(square, diagonal).0,
        Rook => attacks::rook(square, straight).0,
        _ => (attacks::bishop(square, diagonal) | attacks::rook(square, straight)).0,
    }
}

/// Whether all of a side's pawns are on one rook's file, the other king holds their corner, and no
/// bishop can drive it out.
#[inline(always)]
fn is_held_in_corner(board: &Board, side: Side) -> bool {
    let (pawns, bishops) = (board.pieces(side, Pawn).0, board.pieces(side, Bishop).0);
    let file = if pawns & FILE_A != 0 { 0 } else { 7 };
    let corner = Square::from_index(file + 56 * (!side).index());
    let colour = if LIGHT >> corner.index() & 1 == 1 { LIGHT } else { !LIGHT };
    pawns & !(FILE_A << file) == 0
        && bishops & colour == 0
        && board.king(!side).is_some_and(|king| steps(king, corner) <= 1)
}

/// One side's pieces and what they attack.
struct Army {
    side: Side,
    all: u64,
    pawns: u64,
    king: Square,
    /// The squares round its king.
    zone: u64,
    /// Attacked squares: by role, by anything, and by two pieces.
    by_role: [u64; 6],
    once: u64,
    twice: u64,
    /// The weight of its pieces that bear on the enemy king.
    pressure: usize,
}

impl Army {
    #[inline(always)]
    fn new(board: &Board, side: Side) -> Self {
        let pawns = board.pieces(side, Pawn).0;
        let king = board.king(side).unwrap_or(Square::from_index(0));
        let (by_pawn, by_king) = (beside(ahead(side, pawns)), attacks::king(king).0);
        let centre = Square::new(king.file().clamp(1, 6), king.rank().clamp(1, 6)).unwrap_or(king);
        Self {
            side,
            all: board.by_side(side).0,
            pawns,
            king,
            zone: attacks::king(centre).0 | by_king,
            by_role: [by_pawn, 0, 0, 0, 0, by_king],
            once: by_pawn | by_king,
            twice: by_pawn & by_king,
            pressure: 0,
        }
    }

    /// Counts the officers of one role, and adds their attacks.
    #[inline(always)]
    fn officers(&mut self, board: &Board, enemy: &Army, role: Role, tally: &mut impl Tally) {
        let (side, occupied, kind) = (self.side, board.occupied(), role.index() - 1);
        let blocked = self.pawns & ahead(!side, occupied.0);
        let open = !(enemy.by_role[0] | blocked | 1 << self.king.index());
        // A battery's rear piece works through the front one.
        let diagonal = occupied - board.pieces(side, Queen);
        let straight = diagonal - board.pieces(side, Rook);
        for square in board.pieces(side, role) {
            let bit = 1 << square.index();
            let attacked = match role {
                Queen => reach(role, square, occupied, occupied),
                _ => reach(role, square, diagonal, straight),
            };
            self.by_role[role.index()] |= attacked;
            self.twice |= self.once & attacked;
            self.once |= attacked;
            tally.add(side, MOBILITY + 28 * kind + count(attacked & open), 1);
            tally.add(side, KING_DISTANCE + 2 * kind, steps(square, self.king));
            tally.add(side, KING_DISTANCE + 2 * kind + 1, steps(square, enemy.king));
            tally.add(side, WITH_PAWNS + kind, count(self.pawns));
            let hits = count(attacked & enemy.zone);
            tally.add(side, KING_ATTACK + kind, hits);
            self.pressure += hits + 2 * usize::from(hits > 0);

            if matches!(role, Knight | Bishop) {
                let secure =
                    self.by_role[0] & bit != 0 && beside(path(side, bit)) & enemy.pawns == 0;
                tally.add(side, OUTPOST + kind, (secure && own_rank(side, square) >= 3).into());
                tally.add(
                    side,
                    BEHIND_PAWN + kind,
                    count(ahead(side, bit) & (self.pawns | enemy.pawns)),
                );
            }
            if role == Bishop {
                let colour = if bit & LIGHT != 0 { LIGHT } else { !LIGHT };
                tally.add(side, BISHOP_PAWNS, count(self.pawns & colour));
                tally.add(side, BISHOP_PAWNS + 1, count(blocked & colour));
            }
            let file = FILE_A << square.file();
            if role == Rook && self.pawns & file == 0 {
                tally.add(side, ROOK_FILE + usize::from(enemy.pawns & file == 0), 1);
            }
        }
    }

    #[inline(always)]
    fn all_officers(&mut self, board: &Board, enemy: &Army, tally: &mut impl Tally) {
        self.officers(board, enemy, Knight, tally);
        self.officers(board, enemy, Bishop, tally);
        self.officers(board, enemy, Rook, tally);
        self.officers(board, enemy, Queen, tally);
        tally.add(self.side, BISHOP_PAIR, (board.pieces(self.side, Bishop).len() > 1).into());
    }

    #[inline(always)]
    fn pawn_structure(&self, enemy: &Army, to_move: bool, tally: &mut impl Tally) {
        let (side, pawns) = (self.side, self.pawns);
        let files = |pawns| pawns | path(side, pawns) | path(!side, pawns);
        let opposed = path(!side, enemy.pawns);
        let isolated = pawns & !beside(files(pawns));
        let left_behind = pawns & !isolated & !beside(pawns | path(side, pawns));
        let backward = left_behind & ahead(!side, enemy.by_role[0] | enemy.pawns);
        let doubled = pawns & path(!side, pawns);
        tally.add(side, WEAK_PAWN, count(isolated & opposed));
        tally.add(side, WEAK_PAWN + 1, count(isolated & !opposed));
        tally.add(side, WEAK_PAWN + 2, count(backward & opposed));
        tally.add(side, WEAK_PAWN + 3, count(backward & !opposed));
        tally.add(side, WEAK_PAWN + 4, count(doubled));
        for square in each(pawns & self.by_role[0]) {
            tally.add(side, SUPPORTED + own_rank(side, square), 1);
        }
        for square in each(pawns & (pawns << 1) & !FILE_A) {
            tally.add(side, PHALANX + own_rank(side, square), 1);
        }
        let unopposed = pawns & !opposed & !doubled;
        for square in each(unopposed & beside(opposed) & (self.by_role[0] | beside(pawns))) {
            tally.add(side, PASSED + 40 + own_rank(side, square), 1);
        }
        for square in each(unopposed & !beside(opposed)) {
            self.passed_pawn(enemy, square, to_move, tally);
        }
    }

    #[inline(always)]
    fn passed_pawn(&self, enemy: &Army, square: Square, to_move: bool, tally: &mut impl Tally) {
        let (side, bit, rank) = (self.side, 1 << square.index(), own_rank(self.side, square));
        let (step, path, occupied) = (ahead(side, bit), path(side, bit), self.all | enemy.all);
        let free = step & occupied == 0;
        tally.add(side, PASSED + rank, 1);
        tally.add(side, PASSED + 8 + rank, free.into());
        tally.add(side, PASSED + 16 + rank, (free && step & enemy.once & !self.once == 0).into());
        tally.add(side, PASSED + 24 + rank, (path & (enemy.all | enemy.once) == 0).into());
        tally.add(
            side,
            PASSED + 32 + rank,
            (bit & (self.by_role[0] | beside(self.pawns)) != 0).into(),
        );
        let stop = Square::from_index(step.trailing_zeros() as usize);
        tally.add(side, PASSED_KINGS + rank, steps(self.king, stop).min(5));
        tally.add(side, PASSED_KINGS + 8 + rank, steps(enemy.king, stop).min(5));
        if enemy.all == enemy.pawns | 1 << enemy.king.index() && path & occupied == 0 {
            let goal = Square::from_index(usize::from(square.file()) + 56 * (!side).index());
            let outruns = (7 - rank).min(5) + usize::from(!to_move) < steps(enemy.king, goal);
            tally.add(side, UNSTOPPABLE, outruns.into());
        }
    }

    #[inline(always)]
    fn threats(&self, board: &Board, enemy: &Army, to_move: bool, tally: &mut impl Tally) {
        let (side, row) = (self.side, THREAT + if to_move { 0 } else { 20 });
        let exposed = enemy.all & !(enemy.pawns & enemy.by_role[0]) & !(1 << enemy.king.index());
        let [by_pawn, by_knight, by_bishop, by_rook, ..] = self.by_role;
        for square in each(exposed & self.once) {
            let victim = board.piece_at(square).map_or(0, |piece| piece.role.index());
            let on = |squares: u64| (squares >> square.index()) as usize & 1;
            tally.add(side, row + victim, on(by_pawn));
            tally.add(side, row + 5 + victim, on(by_knight | by_bishop));
            tally.add(side, row + 10 + victim, on(by_rook));
            tally.add(
                side,
                row + 15 + victim,
                on(!enemy.once | (self.twice & !enemy.twice & !enemy.by_role[0])),
            );
        }
        let safe = !(self.all | enemy.all | enemy.by_role[0]) & (self.once | !enemy.once);
        let pushed = ahead(side, self.pawns) & safe;
        tally.add(
            side,
            PAWN_PUSH_THREAT,
            count(beside(ahead(side, pushed)) & enemy.all & !enemy.pawns),
        );
        tally.add(
            side,
            CONTESTED,
            count(self.once & enemy.once & !enemy.by_role[0] & !enemy.twice),
        );
        tally.add(side, SPACE, count(path(!side, self.pawns) & CENTRE_FILES & !enemy.once));
    }

    #[inline(always)]
    fn shelter(&self, enemy: &Army, tally: &mut impl Tally) {
        let (side, centre) = (self.side, self.king.file().clamp(1, 6));
        let rank = 0xff << (8 * self.king.rank());
        let front = rank | path(side, rank);
        for file in centre - 1..centre + 2 {
            let nearest = |pawns: u64| {
                let pawns = pawns & front & FILE_A << file;
                let seen_from_home = if side == Side::White { pawns } else { pawns.swap_bytes() };
                seen_from_home.trailing_zeros() as usize / 8 % 8
            };
            let (ours, theirs) = (nearest(self.pawns), nearest(enemy.pawns));
            tally.add(side, SHELTER + 8 * usize::from(file != self.king.file()) + ours, 1);
            tally.add(side, STORM + 8 * usize::from(ours > 0 && theirs == ours + 1) + theirs, 1);
        }
    }

    #[inline(always)]
    fn king_attack(&self, board: &Board, enemy: &Army, tally: &mut impl Tally) {
        let side = self.side;
        let lightly_held = !enemy.twice & (!enemy.once | enemy.by_role[4] | enemy.by_role[5]);
        let weak = self.once & lightly_held;
        let safe = !self.all & (!enemy.once | (weak & self.twice));
        let from = |role| reach(role, enemy.king, board.occupied(), board.occupied());
        let (diagonal, straight) = (from(Bishop), from(Rook));
        let mut pressure = self.pressure + 2 * count(weak & enemy.zone);
        for (kind, checks) in
            [from(Knight), diagonal, straight, diagonal | straight].into_iter().enumerate()
        {
            let can_check = usize::from(checks & self.by_role[kind + 1] & safe != 0);
            tally.add(side, SAFE_CHECK + kind, can_check);
            pressure += 5 * can_check;
        }
        let has_queen = usize::from(self.by_role[4] != 0);
        tally.add(side, PRESSURE + 32 * has_queen + (pressure * 2 / 3).min(31), 1);

        if count(enemy.all) == 1 && count(self.all & !self.pawns) > 1 {
            let (file, rank) = (enemy.king.file(), enemy.king.rank());
            tally.add(side, MATING, usize::from(file.max(7 - file) + rank.max(7 - rank) - 8));
            tally.add(side, MATING + 1, steps(self.king, enemy.king));
            if let Some(bishop) =
                board.pieces(side, Bishop).first().filter(|_| count(self.all) == 3)
            {
                let light = LIGHT >> bishop.index() & 1 == 1;
                let off_diagonal =
                    if light { file.abs_diff(rank) } else { file.abs_diff(7 - rank) };
                tally.add(side, MATING + 2, off_diagonal.into());
            }
        }
    }

    #[inline(always)]
    fn against(&self, enemy: &Army, position: &Position, tally: &mut impl Tally) {
        let to_move = position.turn() == self.side;
        tally.add(self.side, TEMPO, to_move.into());
        self.pawn_structure(enemy, to_move, tally);
        self.threats(position.board(), enemy, to_move, tally);
        self.shelter(enemy, tally);
        self.king_attack(position.board(), enemy, tally);
    }
}

impl Features for Position {
    const TERMS: &'static [Term] = TERMS;
    const WEIGHTS: &'static str = include_str!("weights/chess.txt");
    const NETWORK: &'static [u8] = include_bytes!("weights/chess.nnue");
    const PHASES: &'static [i32] = &[0, 1, 1, 2, 4, 0];
    const FULL_PHASE: i32 = 24;

    fn evaluator() -> &'static Evaluator<Self> {
        static EVALUATOR: LazyLock<Evaluator<Position>> = LazyLock::new(Evaluator::embedded);
        &EVALUATOR
    }

    fn placement(Piece { side, role }: Piece, square: Square, tally: &mut impl Tally) {
        let (role, rank) = (role.index(), own_rank(side, square));
        let file = usize::from(square.file().min(7 - square.file()));
        tally.add(side, MATERIAL + role, 1);
        tally.add(side, RANK + 8 * role + rank, 1);
        tally.add(side, FILE + 4 * role + file, 1);
        tally.add(side, SQUARE + 32 * role + 4 * rank + file, 1);
    }

    #[inline(always)]
    fn activity(&self, tally: &mut impl Tally) {
        let board = self.board();
        let (mut white, mut black) = (Army::new(board, Side::White), Army::new(board, Side::Black));
        white.all_officers(board, &black, tally);
        black.all_officers(board, &white, tally);
        white.against(&black, self, tally);
        black.against(&white, self, tally);
    }

    #[inline(always)]
    fn scale(&self, leader: Side) -> i32 {
        let board = self.board();
        let pawns = board.pieces(leader, Pawn).len() as i32;
        let officers = |side| board.by_side(side) - board.by_role(Pawn) - board.by_role(King);
        let (ours, theirs) = (officers(leader), officers(!leader));
        if ours.len() > 2 {
            return FULL_SCALE;
        }
        let force = |side| {
            let worth = |(role, worth)| board.pieces(side, role).len() * worth;
            OFFICERS.into_iter().zip([3, 3, 5, 9]).map(worth).sum::<usize>()
        };
        let bishops = board.by_role(Bishop);
        let opposite_bishops = ours | theirs == bishops
            && (ours.len(), theirs.len(), count(bishops.0 & LIGHT)) == (1, 1, 1);
        let margin = force(leader).saturating_sub(force(!leader));
        match pawns {
            0 if force(leader) <= 3 || ours == board.pieces(leader, Knight) => 2,
            0 if margin <= 3 => 12,
            _ if (ours - bishops).is_empty() && is_held_in_corner(board, leader) => 0,
            _ if opposite_bishops => (16 + 5 * pawns).min(FULL_SCALE),
            // A pawn ending has no piece to give for the last pawn.
            _ if margin <= 3 && !(ours | theirs).is_empty() => (36 + 8 * pawns).min(FULL_SCALE),
            _ => FULL_SCALE,
        }
    }
}
