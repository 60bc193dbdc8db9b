//! The two clocks of a game, and their readings in its record.

use std::{collections::BTreeMap, str::FromStr, time::Duration};

use crate::{
    board::{Position, Side},
    i18n::Message,
    msg,
    record::Record,
    search::Limits,
    text::folded,
};

const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);
/// What the engine leaves on its clock for showing its move.
const OVERHEAD: Duration = Duration::from_millis(50);
const TAG: &str = "TimeControl";
const READING: &str = "[%clk";

/// The time for each side. It parses from minutes and seconds, as in `10+5`, or from `10`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeControl {
    /// For the whole game.
    pub base: Duration,
    /// Added after each move.
    pub increment: Duration,
}

impl TimeControl {
    /// Reads `BASE+SECONDS`, whose base counts so many seconds.
    fn read(text: &str, unit: f64) -> Option<Self> {
        let time = |text: &str, unit: f64| {
            let seconds = text.trim().parse::<f64>().ok()? * unit;
            Duration::try_from_secs_f64(seconds).ok().filter(|&time| time <= LONGEST)
        };
        let (base, increment) = text.split_once(['+', '|']).unwrap_or((text, "0"));
        let base = time(base, unit).filter(|base| !base.is_zero())?;
        Some(Self { base, increment: time(increment, 1.0)? })
    }
}

impl FromStr for TimeControl {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Self::read(&folded(text), 60.0).ok_or_else(|| msg!("play-bad-clock"))
    }
}

pub(super) struct Clocks {
    control: TimeControl,
    left: [Duration; 2],
    /// By ply, what the mover had left after it.
    readings: BTreeMap<usize, Duration>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.base; 2], readings: BTreeMap::new() }
    }

    /// The clocks as a record leaves them.
    pub fn read<P: Position>(record: &Record<P>) -> Option<Self> {
        let mut clocks = Self::new(TimeControl::read(record.tag(TAG)?, 1.0)?);
        for (ply, step) in record.main_line().enumerate() {
            if let Some((time, _)) = split_reading(record.comment(step.node)) {
                clocks.left[step.before.turn().index()] = time;
                clocks.readings.insert(ply, time);
            }
        }
        Some(clocks)
    }

    pub fn write<P: Position>(&self, record: &mut Record<P>) {
        let TimeControl { base, increment } = self.control;
        record.set_tag(TAG, &format!("{}+{}", base.as_secs_f64(), increment.as_secs_f64()));
        for (ply, step) in Vec::from_iter(record.main_line()).into_iter().enumerate() {
            if let Some(&time) =
                self.readings.get(&ply).filter(|_| !record.comment(step.node).contains(READING))
            {
                let (seconds, tenths) = (time.as_secs(), time.subsec_millis() / 100);
                let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
                record.add_comment(
                    step.node,
                    &format!("{READING} {hours}:{minutes:02}:{seconds:02}.{tenths}]"),
                );
            }
        }
    }

    pub fn left(&self, side: Side) -> Duration {
        self.left[side.index()]
    }

    /// `9:58`
    pub fn face(&self, side: Side) -> String {
        let seconds = self.left(side).as_secs();
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// The limits with a sensible part of a side's time.
    pub fn share<P: Position>(&self, side: Side, limits: Limits<P>) -> Limits<P> {
        limits.game_clock(self.left(side).saturating_sub(OVERHEAD), self.control.increment, None)
    }

    /// Says whether the flag falls.
    pub fn spend(&mut self, side: Side, time: Duration) -> bool {
        self.left[side.index()] = self.left(side).saturating_sub(time);
        self.left(side).is_zero()
    }

    /// Ends a side's move, which is this ply of the game.
    pub fn press(&mut self, side: Side, ply: usize) {
        self.left[side.index()] = self.left(side).saturating_add(self.control.increment);
        self.readings.insert(ply, self.left(side));
    }
}

/// A comment's reading of the clock, and whether it holds nothing else.
pub(super) fn split_reading(comment: &str) -> Option<(Duration, bool)> {
    let (before, rest) = comment.split_once(READING)?;
    let (time, after) = rest.split_once(']')?;
    let seconds = time
        .trim()
        .split(':')
        .try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?));
    Some((Duration::try_from_secs_f64(seconds?).ok()?, before.is_empty() && after.is_empty()))
}
