//! Choosing a move: one minimax search for both games.
//!
//! An [`Engine`] searches a [`Game`](crate::board::Game) within [`Limits`], reads the time from
//! the caller's [`Clock`], and answers with a [`Report`].
//!
//! ```
//! use std::time::Instant;
//! use parlour::{board::Game, chess, search::{Engine, Limits, Score}};
//!
//! let position: chess::Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?;
//! let report = Engine::new().search(&Game::new(position), &Limits::new().depth(4), &Instant::now());
//! assert_eq!(report.best_move().unwrap().to_string(), "a1a8");
//! assert_eq!(report.score(), Score::Mate(1));
//! # Ok::<(), parlour::board::FenError>(())
//! ```

// To follow the search, read `examples/minimax.rs`, then `deepen`, `alphabeta` and `quiesce`.
mod alphabeta;
mod deepen;
mod engine;
mod eval;
mod history;
mod level;
mod limits;
mod mate;
mod mate_check;
mod parameters;
mod picker;
mod pruning;
mod quiesce;
mod report;
mod score;
mod see;
mod table;
pub(crate) mod textbook;
mod threat_map;
#[cfg(feature = "unstable-tuning")]
#[doc(hidden)]
pub mod tuning;
mod vote;
mod worker;

pub(crate) use engine::DEFAULT_HASH_MEGABYTES;
pub use engine::{Engine, HashSizeError, MAX_HASH_MEGABYTES, MAX_THREADS};
pub(crate) use level::Level;
pub use level::{LevelError, MAX_LEVEL, Opponent};
pub(crate) use limits::Lap;
pub use limits::{Clock, Limits, MAX_DEPTH};
pub use mate::{Key, MAX_MATE_MOVES, MateLengthError, MateSearch, Proof};
pub use parameters::Searchable;
pub use report::{Line, Report};
pub use score::Score;
