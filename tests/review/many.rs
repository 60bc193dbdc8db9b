//! Many games: several files, one player, going on after a stop, reports and puzzles.

use std::{fs, process::Command, time::SystemTime};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{self, Run};

const FIRST: &str = "[White \"Li, Na\"]\n[Black \"Bo\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n\
    [White \"Bo\"]\n[Black \"Li, Nan\"]\n\n1. d4 d5 1/2-1/2\n";
const SECOND: &str = "[White \"<b>Al\"]\n[Black \"na li\"]\n\n\
    1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. Qe2 Nf6 5. Nc6+ 1-0\n";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.pgn"), FIRST).unwrap();
    fs::write(folder.path().join("b.pgn"), SECOND).unwrap();
    folder
}

fn run(folder: &TempDir, line: &str) -> Run {
    pipe("", folder, line)
}

fn pipe(input: &str, folder: &TempDir, line: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.current_dir(folder).env("PARLOUR_CACHE", folder.path().join("cache"));
    support::run(command.args(shlex::split(line).unwrap()).arg("--nodes=2000"), input)
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_player_is_found_in_several_files() {
    let folder = folder();
    assert_eq!(objects(&run(&folder, "review a.pgn b.pgn --json").answer()).len(), 3);
    let own = objects(&run(&folder, "review a.pgn b.pgn --player 'Na Li' --json").answer());
    assert_eq!((own.len(), &own[1]["opening"]["code"]), (2, &json!("C42")));
    assert_eq!(own[1]["moves"][7]["motifs"], json!(["discovered attack"]));
    pipe("[White \"Jose\u{301}\"]\n\n1. e4 *", &folder, "review --player Jos\u{e9}").answer();
    assert!(run(&folder, "review a.pgn b.pgn").answer().contains("b.pgn: Game 1: "));
    assert!(
        run(&folder, "review a.pgn --player Li").refusal().contains("\"Li, Na\" or \"Li, Nan\"")
    );
    for line in [
        "review a.pgn --player Bo --pgn a.pgn",
        "review a.pgn b.pgn --pgn b.pgn",
        "review a.pgn c.pgn",
        "review a.pgn .",
        "report a.pgn",
    ] {
        let run = run(&folder, line);
        assert!(run.stdout.is_empty() && run.status == 2, "{line}: {run:?}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.pgn")).unwrap(), FIRST);
}

#[test]
fn an_interrupted_job_goes_on_with_nothing_searched_twice() {
    let folder = folder();
    let notes = || {
        Vec::from_iter(
            fs::read_dir(folder.path().join("cache/reviews")).unwrap().map(|it| it.unwrap().path()),
        )
    };
    let whole = run(&folder, "review a.pgn b.pgn --json --pgn whole.pgn").answer();
    assert!(notes().is_empty());

    // The second input turns out to be the output, which stops the job after the first.
    let all = folder.path().join("all.pgn");
    fs::write(&all, SECOND).unwrap();
    assert_eq!(pipe(SECOND, &folder, "review a.pgn - --json --pgn all.pgn").status, 2);
    assert!(notes().len() == 2 && fs::read_to_string(&all).unwrap() == SECOND);
    let damaged = notes().pop().unwrap();
    fs::write(&damaged, fs::read_to_string(&damaged).unwrap().replacen('2', "9", 9)).unwrap();
    let resumed = run(&folder, "review a.pgn b.pgn --json --pgn all.pgn --resume");
    assert!(resumed.stderr.contains("1 game was taken"), "{resumed:?}");
    assert_eq!(resumed.answer(), whole);
    let [all, whole] =
        ["all.pgn", "whole.pgn"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(all == whole && notes().is_empty());
}

#[test]
fn only_old_notes_are_swept_from_the_cache() {
    let folder = folder();
    let reviews = folder.path().join("cache/reviews");
    fs::create_dir_all(&reviews).unwrap();
    let files = ["mine.pgn".into(), format!("{:032}.v1", 7)].map(|name| reviews.join(name));
    for path in &files {
        fs::File::create(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    run(&folder, "review a.pgn").answer();
    assert_eq!(files.map(|path| path.exists()), [true, false]);
}

#[test]
fn a_bad_file_or_game_costs_no_other() {
    let folder = folder();
    let short = run(&folder, "review b.pgn a.pgn --number 2 --json --html page.html");
    assert!(short.status == 2 && short.stderr.contains("b.pgn has no game 2"), "{short:?}");
    assert!(objects(&short.stdout).len() == 1 && folder.path().join("page.html").exists());
    pipe(&FIRST.replace("g4", "g5"), &folder, "review --number 2").answer();
    assert!(pipe(FIRST, &folder, "puzzles --pgn a.pgn").refusal().contains("would destroy a.pgn"));
    assert_eq!(fs::read_to_string(folder.path().join("a.pgn")).unwrap(), FIRST);
}

#[test]
fn a_report_adds_up_and_links_to_its_positions() {
    let folder = folder();
    let report =
        run(&folder, "report a.pgn b.pgn --player 'Li Na' --json --html report.html").json();
    let counts = ["games", "wins", "draws", "losses"].map(|field| report[field].clone());
    assert_eq!(counts, [2, 0, 0, 2].map(Value::from));
    let row = report["motifs"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["motif"] == "discovered attack")
        .unwrap();
    let place = &row["positions"][0];
    assert_eq!(
        [&place["file"], &place["game"], &place["at"]],
        [&json!("b.pgn"), &json!(1), &json!("4...")]
    );
    let path = folder.path().join("b.pgn");
    assert_eq!(
        support::parlour(&["show", path.to_str().unwrap(), "--at", "4...", "--json"], "").json()["fen"],
        place["fen"]
    );
    assert_eq!(
        (&report["phases"][0]["moves"], &report["phases"][2]["moves"]),
        (&json!(6), &json!(0))
    );
    assert!(
        report["openings"]
            .as_array()
            .unwrap()
            .iter()
            .any(|row| row["code"] == "C42" && row["losses"] == 1)
    );
    assert!(
        run(&folder, "report b.pgn --player 'na li' --lang zh-Hans").answer().contains("漏算闪击")
    );
    fs::copy(&path, folder.path().join("my games.pgn")).unwrap();
    let text = run(&folder, "report 'my games.pgn' --player 'na li'").answer();
    assert!(text.contains("'my games.pgn' --number 1"), "{text}");
    let page = run(&folder, "report b.pgn --player '<b>Al' --html -").answer();
    assert!(page.contains("&lt;b&gt;Al") && !page.contains("<b>Al"));
}

#[test]
fn puzzles_have_one_solution_and_read_back() {
    let folder = folder();
    let puzzles =
        objects(&run(&folder, "puzzles a.pgn b.pgn --player 'Li Na' --json --pgn p.pgn").answer());
    let with = |motif: &str| puzzles.iter().find(|it| it["motifs"][0] == motif).unwrap();
    assert_eq!((&with("mate")["line"], &with("mate")["game"]), (&json!(["d8h4"]), &json!(1)));
    assert_eq!(with("discovered attack")["line"][0], "e5c6");
    let path = folder.path().join("p.pgn");
    let games =
        objects(&support::parlour(&["convert", path.to_str().unwrap(), "--json"], "").answer());
    assert!(
        games
            .iter()
            .map(|game| (&game["start"], &game["moves"]))
            .eq(puzzles.iter().map(|it| (&it["fen"], &it["line"])))
    );

    // Either rook mates, so neither is the solution.
    fs::write(
        folder.path().join("two.pgn"),
        "[FEN \"6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1\"]\n\n1. Rb7 *",
    )
    .unwrap();
    assert!(run(&folder, "puzzles two.pgn --json").answer().is_empty());
}

#[test]
fn a_position_is_set_once_whatever_led_to_it() {
    let later = "1. Nf3 Nf6 2. Ng1 Ng8 3. f3 e5 4. g4 Qh4# 0-1";
    let puzzles = objects(&pipe(later, &folder(), "puzzles a.pgn - a.pgn --json").answer());
    let mates = Vec::from_iter(puzzles.iter().filter(|it| it["line"] == json!(["d8h4"])));
    assert!(matches!(mates[..], [only] if only["file"] == "a.pgn"), "{puzzles:?}");
}
