//! Exact endings: tables of the distance to mate, made here by retrograde analysis.
//!
//! Chess has a table for every ending of up to four men. Xiangqi has one for a chariot, horse,
//! cannon or soldier with at most one guard, against any guards. A table is built when it is first
//! needed, and kept in a [`Cache`].
//!
//! ```
//! use parlour::{chess, endgame::{Cache, Verdict}};
//!
//! let position: chess::Position = "8/8/8/4k3/8/8/8/3QK3 w".parse()?;
//! let analysis = Cache::in_memory().analyse(&position).unwrap();
//! assert!(matches!(analysis.verdict, Verdict::Win(_)));
//! assert_eq!(analysis.line.len() as u32, analysis.verdict.plies());
//! # Ok::<(), parlour::board::FenError>(())
//! ```

pub(crate) mod cache;
mod games;
mod layout;
mod material;
mod retrograde;
mod tables;
mod verdict;

use std::cmp::Reverse;

pub use cache::Cache;
pub(crate) use games::Endings;
pub(crate) use retrograde::Watch;
pub(crate) use tables::Supply;
pub use tables::Tables;
pub use verdict::Verdict;

use crate::{
    board::{Move, Position},
    chess, xiangqi,
};

/// A position that may have a table: that of either game.
#[expect(private_bounds, reason = "sealed")]
pub trait Tabled: Position + Endings {}

impl Tabled for chess::Position {}
impl Tabled for xiangqi::Position {}

/// What the tables say of a position.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<P: Position> {
    /// The result of perfect play, as if there were no 50- or 60-move rule.
    pub verdict: Verdict,
    /// Whether the loser can hold out until that rule draws the game.
    pub drawn_by_rule: bool,
    /// Every legal move, the best first.
    pub moves: Vec<Grade<P>>,
    /// The quickest win against the longest defence, by a slower way where only that beats the move
    /// clock. It is empty in a draw.
    pub line: Vec<Move<P::Board>>,
}

/// What the tables say of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade<P: Position> {
    /// The move.
    pub mv: Move<P::Board>,
    /// Its result for its player, counting the move itself.
    pub verdict: Verdict,
    /// As [`Analysis::drawn_by_rule`], once it is played.
    pub drawn_by_rule: bool,
}

impl Cache {
    /// The exact result of a position and of each move, unless its ending has no table.
    ///
    /// What the cache lacks is built on every thread of rayon's current pool, in a few seconds for
    /// each table.
    #[doc(alias = "tablebase", alias = "probe", alias = "DTM")]
    pub fn analyse<P: Tabled>(&self, position: &P) -> Option<Analysis<P>> {
        self.supply().analyse(position)
    }

    /// The table of a position's ending, and those that one move can lead to, unless it has none.
    /// They are built as by [`analyse`](Self::analyse).
    pub fn open<P: Tabled>(&self, position: &P) -> Option<Tables<P>> {
        Tables::open(position, &self.supply())
    }

    fn supply(&self) -> Supply<'_> {
        Supply { cache: self, build: Some(Watch { parallel: true, go_on: &|_, _, _| true }) }
    }
}

impl Supply<'_> {
    pub(crate) fn analyse<P: Tabled>(&self, position: &P) -> Option<Analysis<P>> {
        let mut tables = Tables::default();
        let verdict = tables.fetch(position, self)?;
        let moves = self.grade(&mut tables, position)?;
        let drawn_by_rule = is_drawn_by_rule(&tables, position)?;
        let (mut line, mut now) = (Vec::new(), *position);
        // The quickest mate may come too late, where a slower one starts the move clock again.
        while !drawn_by_rule && is_too_late::<P>(now.halfmove_clock(), tables.probe(&now)?.plies())
        {
            let mv = self.grade(&mut tables, &now)?.first()?.mv;
            now.play_unchecked(mv);
            line.push(mv);
        }
        tables.prepare(&now, self);
        line.extend(tables.line(&now));
        Some(Analysis { verdict, drawn_by_rule, moves, line })
    }

    /// Every legal move, the best first.
    fn grade<P: Tabled>(&self, tables: &mut Tables<P>, position: &P) -> Option<Vec<Grade<P>>> {
        tables.prepare(position, self);
        let grade = |mv| {
            let next = position.after(mv);
            let verdict = tables.probe(&next)?.before();
            Some(Grade { mv, verdict, drawn_by_rule: is_drawn_by_rule(tables, &next)? })
        };
        let mut moves = Option::<Vec<_>>::from_iter(position.legal_moves().into_iter().map(grade))?;
        moves.sort_by_key(|grade| Reverse(grade.merit()));
        Some(moves)
    }
}

impl<P: Position> Grade<P> {
    /// The result under the rule comes before that without it.
    pub(crate) fn merit(&self) -> [Verdict; 2] {
        [if self.drawn_by_rule { Verdict::Draw } else { self.verdict }, self.verdict]
    }
}

fn is_drawn_by_rule<P: Tabled>(tables: &Tables<P>, position: &P) -> Option<bool> {
    let clock = position.halfmove_clock();
    tables.plies_to_progress(position, clock).map(|plies| is_too_late::<P>(clock, plies))
}

/// Whether the 50- or 60-move rule draws before so many more plies are played. A draw needs none.
pub(crate) fn is_too_late<P: Position>(clock: u32, plies: u32) -> bool {
    plies > 0 && clock.saturating_add(plies) > P::DRAWING_CLOCK
}
