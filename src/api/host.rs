//! What long work takes from its caller.

use std::{io, time::Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Result;
use crate::{
    endgame::{Cache, Supply, Tabled, Tables, Watch},
    i18n::Message,
    msg,
    search::Clock,
};

/// The world outside: a clock and a stop signal, threads, randomness, and a watcher.
///
/// An [`Instant`] is a host with one thread and no randomness.
pub trait Host: Clock {
    /// How many threads work may use, unless its request says. With 1, none is started.
    fn threads(&self) -> usize {
        1
    }

    /// Hears how far long work has come, from any of its threads.
    fn progress(&self, _progress: Progress) {}

    /// Where endgame tables are kept. Without one, only `endgame` uses them.
    fn cache(&self) -> Option<&Cache> {
        None
    }

    /// Fills `bytes` with randomness that is fit for a secret.
    fn random(&self, _bytes: &mut [u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Host for Instant {}

/// A pool of so many threads, unless one is enough or the host has no more.
pub(super) fn pool(host: &dyn Host, threads: usize) -> Result<Option<ThreadPool>> {
    let build = || ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = (threads > 1 && host.threads() > 1).then(build);
    pool.transpose().map_err(|_| msg!("position-perft-threads", threads))
}

/// Does work with a cache's endgame tables. What it lacks is built, unless a clock is running.
pub(super) fn with_tables<T>(
    host: &dyn Host,
    cache: &Cache,
    is_timed: bool,
    work: impl FnOnce(&Supply) -> T,
) -> T {
    let go_on = &|name: &str, done, total| {
        host.progress(Progress {
            done,
            total: Some(total),
            status: Some(msg!("endgame-building", name)),
        });
        !host.should_stop()
    };
    work(&Supply {
        cache,
        build: (!is_timed).then_some(Watch { parallel: host.threads() > 1, go_on }),
    })
}

/// The tables that a search of these positions needs.
pub(super) fn tables<P: Tabled>(
    host: &dyn Host,
    positions: impl IntoIterator<Item = P>,
    is_timed: bool,
) -> Tables<P> {
    let mut tables = Tables::default();
    if let Some(cache) = host.cache() {
        with_tables(host, cache, is_timed, |supply| {
            positions.into_iter().for_each(|position| tables.prepare(&position, supply));
        });
    }
    tables
}

/// How far long work has come.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    /// The work done, in any unit.
    pub done: u64,
    /// All the work, in that unit, if it is known.
    pub total: Option<u64>,
    /// What is being done, or the best answer so far.
    pub status: Option<Message>,
}
