//! The arena's rulings, on engines that follow a script.
#![cfg(unix)]

use std::{fs, process::Command};

use parlour::record::Reader;

const CHESS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
const FOOLS_MATE: &str = "Moves=f2f3 e7e5 g2g4 d8h4";
const SHUFFLE: &str = "Moves=g1f3 g8f6 f3g1 f6g8";

fn engine(name: &str, settings: &str) -> String {
    format!("{}/tests/scripted.sh,name={name},{settings}", env!("CARGO_MANIFEST_DIR"))
}

/// All that it prints, and the games that it saves, in a folder where `in.epd` holds `positions`.
fn arena(positions: &str, args: &[&str]) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.epd"), positions).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-arena"));
    let run = command.current_dir(&folder).args(args).output().unwrap();
    let games = fs::read_to_string(folder.path().join("arena.pgn")).unwrap_or_default();
    (String::from_utf8([run.stdout, run.stderr].concat()).unwrap(), games)
}

fn pair(start: &str, a: &str, b: &str, more: &[&str]) -> (String, String) {
    let (a, b) = (engine("a", a), engine("b", b));
    arena(start, &[&["match", &a, &b, "--games=2", "--openings=in.epd"], more].concat())
}

#[track_caller]
fn has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[test]
fn colours_swap_and_games_are_saved() {
    let (text, games) = pair(CHESS, FOOLS_MATE, FOOLS_MATE, &[]);
    has(&text, "game 1: 0-1, checkmate | +0 =0 -1\n");
    has(&text, "a v b: +1 =0 -1, 50.0%");
    has(&text, "| a | 50000 | 0 | 0 | 0 |");
    let entries: Vec<_> = Reader::new(games.as_bytes()).map(Result::unwrap).collect();
    assert!(entries.len() == 2 && entries.iter().all(|entry| entry.problems.is_empty()));
    has(&games, "[White \"b\"]\n[Black \"a\"]\n[Result \"0-1\"]");
}

#[test]
fn faults_lose_and_are_counted_apart() {
    for (moves, counts) in [("hang", "2 | 0 | 0"), ("e2e5", "0 | 2 | 0"), ("crash", "0 | 0 | 2")] {
        let clock = if moves == "hang" { "--clock=1" } else { "--clock=60" };
        let (text, _) = pair(CHESS, FOOLS_MATE, &format!("Moves={moves}"), &[clock]);
        has(&text, "a v b: +2 =0 -0");
        has(&text, &format!("| b | 0 | {counts} |"));
    }
}

#[test]
fn time_odds_multiply_one_clock() {
    let a = "Moves=odds e7e5,time=8";
    let (text, games) = pair(CHESS, a, "Moves=e2e4 e7e5", &["--clock=60+1", "--max-plies=2"]);
    has(&text, "Endings: ply cap 2");
    has(&games, "[TimeControl \"60+1\"]");
}

#[test]
fn only_the_excused_engine_draws_by_chasing() {
    let (a, b) = ("Moves=b3a3 a6b6 a3b3 b6a6", "Moves=b4a4 a7b7 a4b4 b7a7,first-rank=1,chase=draw");
    let (text, _) = pair("4k4/9/9/c8/9/9/1R7/9/9/3K5 w", a, b, &["--game=xiangqi"]);
    has(&text, "game 1: 0-1, perpetual chase |");
    has(&text, "game 2: 1/2-1/2, perpetual chase, counted as a draw");
}

#[test]
fn adjudication_needs_both_engines() {
    let [high, level] = [700, 0].map(|score| format!("{SHUFFLE},Score={score}"));
    has(&pair(CHESS, &high, &high, &["--resign=600,2"]).0, "game 2: 1-0, adjudication");
    has(&pair(CHESS, &high, &level, &["--resign=600,2"]).0, "Endings: repetition 2");
    has(&pair(CHESS, &level, &level, &["--draw=10,2", "--max-plies=6"]).0, "Endings: ply cap 2");
}

#[test]
fn the_sequential_test_stops_a_clear_match_early() {
    let starts: String = (1..7)
        .flat_map(|file| (1..7).map(move |other| (file, other)))
        .map(|(a, b)| format!("4k3/8/{a}p{}/8/8/{b}P{}/8/4K3 w - -\n", 7 - a, 7 - b))
        .collect();
    let (legal, illegal) = (engine("a", "Moves=e1e2 e8e7"), engine("b", "Moves=a1a1"));
    for (a, b, verdict) in [(&legal, &illegal, "passed"), (&illegal, &legal, "failed")] {
        let args =
            ["match", a, b, "--games=72", "--openings=in.epd", "--sprt=0,20", "--concurrency=2"];
        let (text, games) = arena(&starts, &args);
        has(&text, &format!("SPRT: {verdict}"));
        assert!((10..72).contains(&games.matches("[Event").count()), "{text}");
    }
}

#[test]
fn a_suite_counts_best_and_avoided_moves() {
    let epd =
        format!("\u{feff}{CHESS} bm e4 d4;\r\n\r\n{CHESS} bm c4; id \"two\";\r\n{CHESS} am e4;");
    let (text, _) = arena(&epd, &["suite", &engine("a", "Moves=e2e4"), "in.epd"]);
    has(&text, "two: played e4, wanted c4\n");
    has(&text, "a solved 1 of 3");
}

#[test]
fn speed_is_what_the_engine_reports() {
    let args = ["speed", &engine("a", "Moves=e2e4"), "--openings=in.epd", "--positions=1"];
    has(&arena(CHESS, &args).0, "| a | 50000 | 50000 (1.00x) |");
}

#[test]
fn mistakes_are_named_before_any_game() {
    has(&pair(CHESS, "Hsah=1", SHUFFLE, &[]).0, "announces no option \"Hsah\"");
    has(&pair(&format!("{CHESS}\nnonsense"), SHUFFLE, SHUFFLE, &[]).0, "in.epd:2:");
    has(&pair("", SHUFFLE, SHUFFLE, &[]).0, "has no positions");
    has(&arena("", &["match", "./absent", "./absent"]).0, "cannot run ./absent");
}
