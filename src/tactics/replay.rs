//! A line with its positions, and the material that changes hands in it.

use std::ops::Range;

use crate::{
    board::{Board, Move, Piece, Position, Role, Side, Square},
    threats::exchange,
};

/// Material is counted so far into a line, and on while checks and captures last.
const HORIZON: usize = 6;
/// Less than this is a trade: a cannon for a horse, say.
pub(crate) const LEAST_GAIN: i32 = 100;

/// Legal moves, of which the attacker plays the even plies.
pub(crate) struct Replay<P: Position> {
    pub moves: Vec<Move<P::Board>>,
    /// The position before each move, and the last one.
    pub positions: Vec<P>,
}

impl<P: Position> Replay<P> {
    pub fn new(start: P, moves: &[Move<P::Board>]) -> Self {
        let later = moves.iter().scan(start, |position, &mv| {
            *position = position.after(mv);
            Some(*position)
        });
        Self { moves: moves.to_vec(), positions: [start].into_iter().chain(later).collect() }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn attacker(&self) -> Side {
        self.positions[0].turn()
    }

    /// The board before a ply.
    pub fn board(&self, ply: usize) -> &P::Board {
        self.positions[ply].board()
    }

    /// Whether it ends with the attacker's mate.
    pub fn mates(&self) -> bool {
        self.positions[self.len()].outcome().is_some_and(|end| end.winner == Some(self.attacker()))
    }

    /// Where the piece stands that this ply takes, which en passant is not where the move ends.
    pub fn victim(&self, ply: usize) -> Option<Square<P::Board>> {
        let [before, after] = [self.positions.get(ply)?, self.positions.get(ply + 1)?];
        (before.board().by_side(after.turn()) - after.board().by_side(after.turn())).first()
    }

    /// Whether the side that moves at `ply` takes on this square, then or soon after.
    pub fn takes(&self, ply: usize, square: Square<P::Board>) -> bool {
        (ply..HORIZON).step_by(2).any(|ply| self.victim(ply) == Some(square))
    }

    /// The worth of the piece on a square before a ply. A king is worth more than any other.
    pub fn worth(&self, ply: usize, square: Square<P::Board>) -> i32 {
        self.board(ply).piece_at(square).map_or(0, |piece| match piece.role == Role::KING {
            true => i32::MAX,
            false => P::Board::value(piece, square),
        })
    }

    /// What a ply takes, and gains by promoting.
    pub fn takings(&self, ply: usize) -> i32 {
        let Some(mv) = self.moves.get(ply) else { return 0 };
        let promoted = mv.promotion().map_or(0, |role| {
            let piece = Piece { side: self.positions[ply].turn(), role };
            P::Board::value(piece, mv.to()) - self.worth(ply, mv.from())
        });
        promoted + self.victim(ply).map_or(0, |square| self.worth(ply, square))
    }

    /// What a ply wins after all recaptures on its square.
    pub fn exchange(&self, ply: usize) -> i32 {
        exchange(&self.positions[ply], self.moves[ply])
    }

    /// The victim of this ply, if taking it wins `enough` after all recaptures.
    pub fn profitable_capture(&self, ply: usize, enough: i32) -> Option<Square<P::Board>> {
        self.victim(ply).filter(|_| self.exchange(ply) >= enough)
    }

    /// The same, if that piece is what it wins: outright, or for a cheaper kind. An even trade that
    /// nets a pawn wins the pawn.
    pub fn won_piece(&self, ply: usize, enough: i32) -> Option<Square<P::Board>> {
        self.profitable_capture(ply, enough).filter(|&victim| {
            let (taker, worth) = (self.moves[ply].from(), self.worth(ply, victim));
            let role = |square| self.board(ply).piece_at(square).map(|piece| piece.role);
            self.exchange(ply) > worth - LEAST_GAIN
                || role(taker) != role(victim) && self.worth(ply, taker) <= worth - LEAST_GAIN
        })
    }

    /// Where the side that starts these plies takes at a profit in them.
    pub fn gains(&self, plies: Range<usize>) -> Vec<Square<P::Board>> {
        plies.step_by(2).filter_map(|ply| self.profitable_capture(ply, LEAST_GAIN)).collect()
    }

    /// Whether this ply takes the piece that has just moved.
    pub fn takes_last_mover(&self, ply: usize) -> bool {
        self.victim(ply) == Some(self.moves[ply - 1].to())
    }

    pub fn is_recapture(&self, ply: usize) -> bool {
        self.victim(ply - 1).is_some() && self.takes_last_mover(ply)
    }

    /// The plies in which material counts.
    pub fn lively_plies(&self) -> usize {
        let has_check = |ply: usize| self.positions[ply..ply + 2].iter().any(P::in_check);
        let lively = |&ply: &usize| ply < HORIZON || self.takings(ply) > 0 || has_check(ply);
        (0..self.len()).take_while(lively).count()
    }

    /// The material that the attacker wins over the line.
    pub fn balance(&self) -> i32 {
        self.balance_over(self.lively_plies())
    }

    /// The same over so many plies, whose last may be the middle of an exchange.
    pub fn balance_over(&self, plies: usize) -> i32 {
        let won = |ply: usize| {
            let unanswered = ply + 1 == plies && self.takings(ply) > 0;
            let won = if unanswered { self.exchange(ply).max(0) } else { self.takings(ply) };
            if ply.is_multiple_of(2) { won } else { -won }
        };
        (0..plies).map(won).sum()
    }

    /// The plies up to the move by which the attacker has won most of what it wins, or has mated.
    pub fn payoff(&self) -> usize {
        if self.mates() {
            return self.len();
        }
        let (most, lively) = (LEAST_GAIN.max(self.balance() * 2 / 3), self.lively_plies());
        // Something may be won back on another square, or after a check.
        let stays = |plies: usize| (plies..=lively).all(|it| self.balance_over(it) >= most);
        let pays = |&plies: &usize| self.takings(plies - 1) > 0 && stays(plies);
        (1..=lively).step_by(2).find(pays).unwrap_or(lively)
    }

    /// So many plies, and the recaptures that follow them.
    pub fn with_recaptures(&self, plies: usize) -> usize {
        let plies = plies.clamp(self.len().min(1), self.len());
        (plies..self.len()).find(|&ply| !self.is_recapture(ply)).unwrap_or(self.len())
    }
}

#[cfg(test)]
impl<P: Position> Replay<P> {
    pub fn named(start: P, moves: &str) -> Self {
        let mut game = crate::board::Game::new(start);
        for name in moves.split(' ') {
            game.play_named(name).unwrap();
        }
        Self::new(start, game.moves())
    }
}

#[cfg(test)]
mod tests {
    use super::{LEAST_GAIN, Replay};
    use crate::xiangqi::Position;

    fn replay(fen: &str, moves: &str) -> Replay<Position> {
        Replay::named(fen.parse().unwrap(), moves)
    }

    #[test]
    fn a_soldier_that_crosses_the_river_to_be_traded_is_not_won() {
        let fen = "2baka1r1/9/c3b1nc1/p3p1N1p/2pn5/1r4PR1/P1P1P3P/2N1C1C2/R8/2BAKAB2 b";
        let trade = replay(fen, "c5c4 c3c4 b4c4");
        assert_eq!(trade.profitable_capture(1, LEAST_GAIN), "c4".parse().ok());
        assert_eq!(trade.won_piece(1, LEAST_GAIN), None);
    }

    #[test]
    fn a_capture_does_not_pay_while_the_answer_takes_as_much_elsewhere() {
        // A cannon, a horse in return, and then a soldier.
        let fen = "2bak4/4a4/4bc3/C6r1/2p1p3P/6R2/P1P6/8n/4A4/1NB1KAB2 b";
        assert_eq!(replay(fen, "h6a6 g0i2 a6a3 b0a2").payoff(), 3);
    }

    #[test]
    fn a_capture_does_not_pay_while_it_is_won_back_after_a_check() {
        // A horse, the chariots, a check, the cannon in return, and then a soldier.
        let fen = "3a1kb2/3na4/b5n2/p4P2p/4C2r1/1N3p3/P2NP2cP/7R1/9/2BAKAB2 b";
        assert_eq!(replay(fen, "h3d3 h2h5 g7h5 e5f5 f9e9 b4d3 h5f6 d3b4").payoff(), 7);
    }
}
