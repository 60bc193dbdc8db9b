//! What `tools/tuner` needs of the evaluation. None of this is part of the stable API.

#![allow(missing_docs)]

pub use super::eval::{
    has_lone_king,
    linear::{Shape, Term},
    nnue::*,
};
use super::{
    Engine, Searchable,
    eval::{
        Evaluator,
        linear::{self, FULL_SCALE, Placement, Tally},
        pieces_on,
    },
};
use crate::board::{Board, Role, Side};

/// A position as the evaluation sees it.
pub struct Description {
    /// Features that the sides have unequally, each with White's count less Black's.
    pub features: Vec<(u16, i16)>,
    /// 1 with all the pieces on the board, 0 in a bare ending.
    pub phase: f32,
    /// The share of its lead that each side could keep.
    pub scales: [f32; 2],
}

struct Counts(Vec<i16>);

impl Tally for Counts {
    fn add(&mut self, side: Side, feature: usize, count: usize) {
        self.0[feature] += if side == Side::White { count as i16 } else { -(count as i16) };
    }
}

/// A sum's weights and a network.
pub struct Weights<P: Searchable>(&'static Evaluator<P>);

impl<P: Searchable> Weights<P> {
    /// `None` if the network is not one for this game. They are kept until the process ends.
    pub fn new(sum: &str, network: &[u8]) -> Option<Self> {
        Some(Self(Box::leak(Box::new(Evaluator::new(sum, network)?))))
    }

    pub fn engine(&self) -> Engine<P> {
        let mut engine = Engine::light();
        engine.evaluator = self.0;
        engine
    }

    /// The sum alone, for the side to move, before it is scaled.
    pub fn lead(&self, position: &P) -> i32 {
        let (board, mut placement) = (position.board(), Placement::default());
        for (piece, square) in pieces_on(board, board.occupied()) {
            self.0.linear.add(&mut placement, piece, square, 1);
        }
        self.0.linear.lead(placement, position)
    }

    /// What the network adds to that.
    pub fn correction(&self, position: &P) -> i32 {
        let (board, network) = (position.board(), &self.0.network);
        let sums = Side::ALL.map(|side| network.refresh(Perspective::of(board, side), board));
        self.0.correction(board, &sums, position.turn())
    }
}

pub fn terms<P: Searchable>() -> &'static [Term] {
    P::TERMS
}

pub fn read_weights<P: Searchable>(text: &str) -> Vec<[i32; 2]> {
    linear::read_weights(P::TERMS, text)
}

/// The share of its lead that a side could keep.
pub fn scale<P: Searchable>(position: &P, leader: Side) -> f32 {
    position.scale(leader) as f32 / FULL_SCALE as f32
}

pub fn describe<P: Searchable>(position: &P) -> Description {
    let mut counts = Counts(vec![0; P::TERMS.iter().map(|term| term.rows * term.columns).sum()]);
    let (board, mut phase) = (position.board(), 0);
    for (piece, square) in pieces_on(board, board.occupied()) {
        P::placement(piece, square, &mut counts);
        phase += P::PHASES[piece.role.index()];
    }
    position.activity(&mut counts);
    Description {
        features: (0..).zip(counts.0).filter(|&(_, count)| count != 0).collect(),
        phase: phase.min(P::FULL_PHASE) as f32 / P::FULL_PHASE as f32,
        scales: Side::ALL.map(|side| scale(position, side)),
    }
}
