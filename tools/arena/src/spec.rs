//! How the command line describes an engine.

use std::{path::Path, str::FromStr};

pub const HELP: &str = "\
An ENGINE is a program, then settings parted by commas:
  name=TEXT      what to call it
  time=8         its clock and increment are so many times the match's
  first-rank=1   it numbers xiangqi's ranks 1 to 10
  chase=draw     a game that it loses by a chase ruling counts as a draw
  OPTION=VALUE   any UCI option that it announces, such as Hash=64";

#[derive(Debug, Clone, Default)]
pub struct Spec {
    pub program: String,
    pub name: String,
    pub time_odds: u16,
    pub ranks_from_one: bool,
    pub chase_draws: bool,
    pub options: Vec<(String, String)>,
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(',').map(str::trim);
        let program = parts.next().unwrap_or_default().to_owned();
        let name = Path::new(&program).file_name().unwrap_or_default().to_string_lossy().into();
        let mut spec = Spec { program, name, time_odds: 1, ..Spec::default() };
        for part in parts {
            match part.split_once('=') {
                Some(("name", name)) => spec.name = name.into(),
                Some(("time", times)) => {
                    let times = times.parse().ok().filter(|&times| times > 0);
                    spec.time_odds =
                        times.ok_or(format!("{part:?} needs a whole number from 1"))?;
                }
                Some(("first-rank", rank @ ("0" | "1"))) => spec.ranks_from_one = rank == "1",
                Some(("chase", rule @ ("draw" | "loss"))) => spec.chase_draws = rule == "draw",
                Some(("first-rank" | "chase", _)) | None => {
                    return Err(format!("{part:?} is not a setting\n\n{HELP}"));
                }
                Some((option, value)) => spec.options.push((option.into(), value.into())),
            }
        }
        Ok(spec)
    }
}
