//! Move ordering. Alpha-beta is fast only if the best move comes first, and most nodes need
//! just one or two, so moves are generated and sorted a stage at a time.

use arrayvec::ArrayVec;

use super::{
    history::{History, PieceTo, Quiet},
    see,
    threat_map::{ThreatMap, Threatened},
};
use crate::board::{Board, Move, MoveList, Position, Role};

/// The history that it is worth to flee from a cheaper piece, and that it costs to walk into one.
const ESCAPE_BONUS: i32 = 9_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    FindCaptures,
    GoodCaptures,
    Killer,
    FindQuiets,
    Quiets,
    BadCaptures,
}

#[inline]
pub(super) fn is_quiet<P: Position>(position: &P, mv: Move<P::Board>) -> bool {
    position.captured(mv).is_none() && mv.promotion().is_none()
}

pub(super) struct Picker<P: Position> {
    stage: Stage,
    table_move: Option<Move<P::Board>>,
    /// The quiet move that last refuted a sibling of this position.
    killer: Option<Move<P::Board>>,
    before: [PieceTo; 2],
    /// Made when the first quiet move needs it, as a capture often cuts off before that.
    threats: Option<ThreatMap<P::Board>>,
    /// The present stage's moves, and their scores.
    waiting: MoveList<P::Board>,
    scores: ArrayVec<i32, 256>,
    bad_captures: MoveList<P::Board>,
    bad_captures_given: usize,
    skip_quiets: bool,
    skip_bad_captures: bool,
}

impl<P: Threatened> Picker<P> {
    /// Gives every legal move once. `table_move` must be legal; `killer` need not be.
    #[inline]
    pub(super) fn new(
        table_move: Option<Move<P::Board>>,
        killer: Option<Move<P::Board>>,
        before: [PieceTo; 2],
    ) -> Self {
        Self {
            stage: Stage::TableMove,
            table_move,
            killer,
            before,
            threats: None,
            waiting: MoveList::new(),
            scores: ArrayVec::new(),
            bad_captures: MoveList::new(),
            bad_captures_given: 0,
            skip_quiets: false,
            skip_bad_captures: false,
        }
    }

    pub(super) fn skip_quiets(&mut self) {
        self.skip_quiets = true;
    }

    /// Leaves only the captures and promotions that lose nothing.
    pub(super) fn keep_good_captures(&mut self) {
        (self.skip_quiets, self.skip_bad_captures) = (true, true);
    }

    /// Whether the last move given was a capture that loses material.
    pub(super) fn gave_bad_capture(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    #[inline]
    pub(super) fn threats(&mut self, position: &P) -> &ThreatMap<P::Board> {
        self.threats.get_or_insert_with(|| position.threat_map())
    }

    /// Where a move's history is kept, if it is quiet.
    #[inline]
    pub(super) fn quiet(&mut self, position: &P, mv: Move<P::Board>) -> Option<Quiet> {
        is_quiet(position, mv).then(|| History::quiet(position, mv, self.threats(position)))
    }

    #[inline]
    pub(super) fn next(&mut self, position: &P, history: &History<P>) -> Option<Move<P::Board>> {
        loop {
            match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::FindCaptures;
                    if self.table_move.is_some() {
                        return self.table_move;
                    }
                }
                Stage::FindCaptures => {
                    // The most valuable victim first, with history in place of the cheapest attacker.
                    position.noisy_moves(&mut self.waiting);
                    self.score(|mv| {
                        8 * see::gain(position, mv) + history.of_capture(position, mv) / 8
                    });
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(mv) if Some(mv) == self.table_move => {}
                    Some(mv) if see::wins_at_least(position, mv, 0) => return Some(mv),
                    Some(mv) => self.bad_captures.push(mv),
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::FindQuiets | Stage::Quiets if self.skip_quiets => {
                    self.stage = Stage::BadCaptures;
                }
                Stage::Killer => {
                    self.stage = Stage::FindQuiets;
                    if let Some(mv) = self.killer
                        && self.killer != self.table_move
                        && position.is_legal(mv)
                        && is_quiet(position, mv)
                    {
                        return self.killer;
                    }
                }
                Stage::FindQuiets => {
                    let (threats, before) = (*self.threats(position), self.before);
                    position.quiet_moves(&mut self.waiting);
                    self.score(|mv| {
                        let piece = position.board().piece_at(mv.from());
                        let role = piece.map_or(Role::KING, |piece| piece.role);
                        let [from, to] = [mv.from(), mv.to()]
                            .map(|it| i32::from(threats.by_cheaper::<P>(role, it)));
                        history.of_quiet(History::quiet(position, mv, &threats), before)
                            + ESCAPE_BONUS * (from - to)
                    });
                    self.stage = Stage::Quiets;
                }
                Stage::Quiets => match self.take_best() {
                    mv @ Some(_) if mv == self.table_move || mv == self.killer => {}
                    Some(mv) => return Some(mv),
                    None => self.stage = Stage::BadCaptures,
                },
                Stage::BadCaptures if self.skip_bad_captures => return None,
                Stage::BadCaptures => {
                    self.bad_captures_given += 1;
                    return self.bad_captures.get(self.bad_captures_given - 1).copied();
                }
            }
        }
    }

    #[inline(always)]
    fn score(&mut self, score: impl Fn(Move<P::Board>) -> i32) {
        for &mv in self.waiting.iter() {
            self.scores.push(score(mv) << 8);
        }
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move<P::Board>> {
        // With its place in the low byte of a score, one pass without branches finds the best.
        let best = self.scores.iter().zip(0..).map(|(score, place)| score | place).max()?;
        let place = usize::from(best as u8);
        self.scores.swap_remove(place);
        Some(self.waiting.0.swap_remove(place))
    }
}
