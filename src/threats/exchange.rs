//! Static exchange evaluation (SEE), made exact by replaying the legal captures in every order.
//!
//! Chess's shortcut of sorting the attackers once is wrong for pins, cannon screens and horse legs.

use rustc_hash::FxHashMap;

use crate::board::{Board, Move, Piece, Position, Role, Side, Square, SquareSet};

/// The boards searched for one square, after which only the cheapest recapture is tried.
const MOST_BOARDS: u32 = 100_000;
/// More than any exchange is worth.
const UNBOUNDED: i32 = 1 << 20;
/// A move's flags take four bits at most.
const FLAGS: std::ops::Range<u16> = 0..16;

/// The material that a legal move wins, if both sides then capture on its square while it pays.
///
/// A promotion counts. A quiet move gives 0, or less if the piece can then be taken at a profit.
/// A move that is not legal gives 0.
///
/// ```
/// use parlour::{prelude::*, threats::exchange, xiangqi::Position};
///
/// let start = Position::default();
/// // The cannon takes a horse, and the chariot takes the cannon.
/// assert_eq!(exchange(&start, start.parse_move("h2h9")?), 400 - 450);
/// # Ok::<(), parlour::board::MoveError>(())
/// ```
#[doc(alias = "SEE", alias = "static exchange evaluation")]
pub fn exchange<P: Position>(position: &P, mv: Move<P::Board>) -> i32 {
    let board = position.board();
    if !position.is_legal(mv) || board.by_side(position.turn()).contains(mv.to()) {
        // Chess960 castles onto the king's own rook.
        return 0;
    }
    let next = position.after(mv);
    let won = if position.captured(mv).is_some() || mv.promotion().is_some() {
        play(board, mv).1
    } else {
        0
    };
    let mut replies = captures(next.board(), mv.to());
    if mv.from().rank().abs_diff(mv.to().rank()) == 2
        && board.by_role(Role::PAWN).contains(mv.from())
    {
        replies.extend(next.legal_moves().into_iter().filter(|&reply| is_en_passant(&next, reply)));
    }
    won - Exchange::default().best(next.board(), replies).map_or(0, |(_, gain)| gain.max(0))
}

pub(super) fn is_en_passant<P: Position>(position: &P, mv: Move<P::Board>) -> bool {
    position.captured(mv).is_some() && position.board().piece_at(mv.to()).is_none()
}

/// Where the pawn stands that this move takes, if it is en passant.
pub(super) fn passed_pawn<B: Board>(mv: Move<B>) -> Option<Square<B>> {
    Square::new(mv.to().file(), mv.from().rank())
}

/// The board after a capture or a promotion, and the material won.
pub(super) fn play<B: Board>(board: &B, mv: Move<B>) -> (B, i32) {
    let (mut next, to) = (*board, mv.to());
    let Some(mover) = next.remove(mv.from()) else { return (next, 0) };
    let victim = next.remove(to).or_else(|| next.remove(passed_pawn(mv)?));
    let piece = Piece { role: mv.promotion().unwrap_or(mover.role), ..mover };
    next.put(to, piece);
    let taken = victim.map_or(0, |victim| B::value(victim, to));
    (next, taken + B::value(piece, to) - B::value(mover, to))
}

/// The legal captures of the piece on a square, the cheapest capturer first.
pub(super) fn captures<B: Board>(board: &B, square: Square<B>) -> Vec<Move<B>> {
    let Some(victim) = board.piece_at(square).filter(|victim| victim.role != B::Role::KING) else {
        return Vec::new();
    };
    let side = !victim.side;
    let attackers = board.attackers(square, side);
    let last_rank = square.rank() == if side == Side::White { B::RANKS - 1 } else { 0 };
    let mut moves = Vec::new();
    for &role in B::Role::ALL {
        for from in attackers & board.by_role(role) {
            let plain = Move::new(from, square, 0);
            if !play(board, plain).0.checkers(side).is_empty() {
                continue;
            }
            let before = moves.len();
            if role == B::Role::PAWN && last_rank {
                let officer = |role| (1..B::Role::KING.index()).contains(&role);
                let promotions =
                    FLAGS.rev().filter(|&flags| B::promotion(flags).is_some_and(officer));
                moves.extend(promotions.map(|flags| Move::new(from, square, flags)));
            }
            moves.extend((moves.len() == before).then_some(plain));
        }
    }
    moves
}

/// How far an exchange has come: the occupied squares, and the piece on the contested one.
type Stage<B> = (SquareSet<B>, Option<Piece<B>>);

/// A search of the exchanges that start from one board.
#[derive(Default)]
pub(super) struct Exchange<B: Board> {
    /// The least and the most that recapturing can win at each stage.
    known: FxHashMap<Stage<B>, (i32, i32)>,
    boards: u32,
}

impl<B: Board> Exchange<B> {
    pub(super) fn is_exact(&self) -> bool {
        self.boards <= MOST_BOARDS
    }

    /// The first of these captures that gains most, and its gain.
    pub(super) fn best(
        &mut self,
        board: &B,
        captures: impl IntoIterator<Item = Move<B>>,
    ) -> Option<(Move<B>, i32)> {
        let mut best: Option<(Move<B>, i32)> = None;
        for mv in captures {
            let (next, won) = play(board, mv);
            let floor = best.map_or(-UNBOUNDED, |(_, gain)| gain);
            let gain = won - self.recapture(&next, mv.to(), -UNBOUNDED, won - floor);
            if gain > floor {
                best = Some((mv, gain));
            }
        }
        best
    }

    /// A capture, and the best recaptures for as long as they pay.
    pub(super) fn line(&mut self, board: &B, first: Move<B>) -> Vec<Move<B>> {
        let (mut line, mut board) = (vec![first], play(board, first).0);
        while let Some((mv, 1..)) = self.best(&board, captures(&board, first.to())) {
            line.push(mv);
            board = play(&board, mv).0;
        }
        line
    }

    /// What the side that may take on `square`, or stop, wins: alpha-beta between `low` and `high`.
    fn recapture(&mut self, board: &B, square: Square<B>, low: i32, high: i32) -> i32 {
        let key = (board.occupied(), board.piece_at(square));
        let (least, most) = self.known.get(&key).copied().unwrap_or((0, UNBOUNDED));
        if least >= high || least == most {
            return least;
        } else if most <= low {
            return most;
        }
        self.boards += 1;
        let mut best = least;
        for mv in captures(board, square) {
            let (next, won) = play(board, mv);
            best = best.max(won - self.recapture(&next, square, won - high, won - low.max(best)));
            if best >= high || !self.is_exact() {
                break;
            }
        }
        let least = if best > low { best } else { least };
        self.known.insert(key, (least, if best < high { best } else { most }));
        best
    }
}

#[cfg(test)]
mod tests {
    use super::{Exchange, MOST_BOARDS, captures};
    use crate::{board::read_setup, chess};

    #[test]
    fn past_the_limit_a_gain_is_still_given_but_not_called_exact() {
        let board: chess::Board = read_setup("Rd2 nd5 rd8").unwrap();
        // The search visits two boards.
        for (boards, exact) in [(MOST_BOARDS - 2, true), (MOST_BOARDS - 1, false)] {
            let mut search = Exchange { boards, ..Exchange::default() };
            let best = search.best(&board, captures(&board, "d5".parse().unwrap()));
            assert_eq!((best.unwrap().1, search.is_exact()), (300 - 500, exact));
        }
    }
}
