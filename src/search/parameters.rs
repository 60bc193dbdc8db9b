//! What the search must know of each game beyond its rules.

use super::{Clock, Engine, Limits, Report, eval::linear::Features, threat_map::Threatened};
use crate::{
    board::{Board as _, Game, Position, Side},
    chess,
    endgame::Tabled,
    xiangqi,
};

/// A position that an [`Engine`](super::Engine) can search: that of either game.
#[expect(private_bounds, reason = "sealed")]
pub trait Searchable: Position + Parameters {}

impl Searchable for chess::Position {}
impl Searchable for xiangqi::Position {}

/// A game's evaluation and pruning constants. Margins are centipawns for each ply of depth.
pub(crate) trait Parameters: Features + Tabled + Threatened {
    const STALEMATE_LOSES: bool;
    /// Futility pruning: how much a quiet move could gain.
    const FUTILITY_MARGIN: i32;
    /// Late-move pruning: quiet moves tried near the leaves, beyond the square of the depth.
    const LATE_MOVE_BASE: i32;
    /// Late moves are reduced by `ln(depth) * ln(moves tried)` over this.
    const LMR_DIVISOR: f64;
    /// History that is worth a ply of reduction.
    const HISTORY_PER_PLY: i32;
    /// Material that a check may lose, and a capture; and a quiet move, for the plies squared.
    const SEE_CHECK_MARGIN: i32;
    const SEE_CAPTURE_MARGIN: i32;
    const SEE_QUIET_MARGIN: i32;
    /// How far below beta a position may stand, at any depth, for a null move to be tried.
    const NULL_MOVE_SLACK: i32;

    /// Whether a side has so little that having to move may be what loses.
    fn has_little(&self, side: Side) -> bool;

    /// Calls [`Engine::run`]. Not being generic, it has the search compiled once, in this crate,
    /// where the rules can be inlined into it.
    fn run(
        engine: &mut Engine<Self>,
        game: &Game<Self>,
        limits: &Limits<Self>,
        clock: &dyn Clock,
        progress: Progress<Self>,
    ) -> Report<Self>
    where
        Self: Searchable;
}

type Progress<'a, P> = &'a mut dyn FnMut(&Report<P>);

impl Parameters for chess::Position {
    const STALEMATE_LOSES: bool = false;
    const FUTILITY_MARGIN: i32 = 100;
    const LATE_MOVE_BASE: i32 = 5;
    const LMR_DIVISOR: f64 = 2.0;
    const HISTORY_PER_PLY: i32 = 7_500;
    const SEE_CHECK_MARGIN: i32 = 115;
    const SEE_CAPTURE_MARGIN: i32 = 105;
    const SEE_QUIET_MARGIN: i32 = 25;
    const NULL_MOVE_SLACK: i32 = 0;

    #[inline(never)]
    fn run(
        engine: &mut Engine<Self>,
        game: &Game<Self>,
        limits: &Limits<Self>,
        clock: &dyn Clock,
        progress: Progress<Self>,
    ) -> Report<Self> {
        engine.run(game, limits, clock, progress)
    }

    #[inline]
    fn has_little(&self, side: Side) -> bool {
        use chess::Role::{Bishop, Knight, Queen, Rook};
        let own = |role| self.board().pieces(side, role);
        (own(Rook) | own(Queen)).is_empty() && (own(Knight) | own(Bishop)).iter().nth(1).is_none()
    }
}

impl Parameters for xiangqi::Position {
    const STALEMATE_LOSES: bool = true;
    const FUTILITY_MARGIN: i32 = 90;
    const LATE_MOVE_BASE: i32 = 10;
    const LMR_DIVISOR: f64 = 2.1;
    const HISTORY_PER_PLY: i32 = 10_000;
    const SEE_CHECK_MARGIN: i32 = 260;
    const SEE_CAPTURE_MARGIN: i32 = 140;
    const SEE_QUIET_MARGIN: i32 = 36;
    const NULL_MOVE_SLACK: i32 = 30;

    #[inline(never)]
    fn run(
        engine: &mut Engine<Self>,
        game: &Game<Self>,
        limits: &Limits<Self>,
        clock: &dyn Clock,
        progress: Progress<Self>,
    ) -> Report<Self> {
        engine.run(game, limits, clock, progress)
    }

    #[inline]
    fn has_little(&self, side: Side) -> bool {
        use xiangqi::Role::{Cannon, Chariot, Horse};
        let board = self.board();
        let free_movers = board.by_role(Chariot) | board.by_role(Cannon) | board.by_role(Horse);
        (free_movers & board.by_side(side)).is_empty()
    }
}
