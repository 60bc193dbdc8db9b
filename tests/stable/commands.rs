//! Commands, flags, exit statuses, the text that programs read, and the engines' options.

use std::process::Command;

use crate::{run, support};

const POSITION: &str = "--game=xiangqi --turn=red --moves=e4 --chess960 --notation=san --file=a \
    --number=2 --at=23... --at=start --at=end --format=pgn --encoding=gbk";
const BOARD: &str = "--board=9x9 --map=a --position=chess --game=chess --turn=black --moves=e4 \
    --safe --piece=1,2 --side=white --block=a1 --blocks=a";
const PICTURE: &str = "--svg=a --ascii --flip --json";
const DECKS: &str = "--seed=a --secret-file=a --contribution=a --number=0 --count=2 --size=9 \
    --packs=2 --jokers=2 --method=riffle:7 --notation=poker --json";

/// Each command with its arguments, and its flags, with a value for those that take one.
const COMMANDS: &[(&str, &[&str])] = &[
    ("", &["-V --version -h"]),
    ("solve horse FILE", &[PICTURE, "--explain --case=2"]),
    ("problem generate horse", &["--seed=a --out=a -o=a --json"]),
    ("problem judge horse", &[PICTURE, "--seed=a --time=2s"]),
    ("tour FROM", &[BOARD, PICTURE, "--closed"]),
    ("show POSITION", &[POSITION, PICTURE]),
    ("threats POSITION", &[POSITION, PICTURE, "--all"]),
    ("perft 3 POSITION", &[POSITION, "--divide --threads=2 --json"]),
    ("route FROM TO", &[BOARD, PICTURE, "--count --all --trace --step=2"]),
    ("reach FROM", &[BOARD, PICTURE, "--within=3 --grid --heat --csv=a"]),
    (
        "best POSITION",
        &[POSITION, PICTURE, "--depth=3 --nodes=9 --time=500ms --lines=2 --threads=2 --hash=8"],
    ),
    ("best POSITION", &["--tree --step=2"]),
    ("mate POSITION", &[POSITION, PICTURE, "--in=2 --all --checks --time=2s"]),
    ("endgame POSITION", &[POSITION, PICTURE]),
    (
        "play POSITION",
        &[
            POSITION,
            "--level=1 --side=red --time=2s --seed=a --save=a --no-save --ascii --flip",
            "--clock=10+5 --no-resign",
        ],
    ),
    (
        "convert FILE FILE",
        &["--notation=san,chinese -o=a --output=a --to=pgn --to=dhtmlxq --to=json --json \
           --to-encoding=utf-8 --to-encoding=gbk --game=chess --format=wxf --encoding=big5"],
    ),
    (
        "review FILE",
        &["--html=a --pgn=a --json --nodes=9000 --time=2s --threads=2 --number=2 --notation=san \
           --flip --ascii --game=chess --format=xqf --encoding=latin1"],
    ),
    ("review FILE FILE", &["--player=a --resume"]),
    ("report FILE FILE", &["--player=a --html=a --resume --json --nodes=9000"]),
    ("puzzles FILE FILE", &["--player=a --pgn=a --html=a --resume --json --nodes=9000"]),
    ("cards shuffle", &[DECKS]),
    ("cards deal", &[DECKS, "--players=3 --cards=2 --sort --pbn --event=a -o=a --output=a"]),
    ("cards commit FILE", &["--terms=a --terms-file=a --json"]),
    (
        "cards verify FILE",
        &["--commitment=ce6f41a102c41c1a3a8ddfab934c7969b1f57979b9a17fd89bc00cbd1021cf18 \
           --secret=a --terms=a --terms-file=a --contribution=a --decks=a --number=0 --json"],
    ),
    (
        "cards audit FILE",
        &["--false-alarms=0.01 --alpha=0.01 --fresh=a --no-map --svg=a --ascii --json"],
    ),
    ("cards verify FILE", &["--players=3 --seat=2 --packs=2 --jokers=2"]),
    ("cards audit FILE", &["--seen"]),
    ("cards bias swap", &["--size=9 --riffles=3 --numbers --svg=a --ascii --json"]),
    ("completions", &["bash elvish fish powershell zsh"]),
    ("man", &["FOLDER"]),
];

#[test]
fn every_command_takes_its_flags() {
    // Whatever stands before `--help` is checked, and nothing is run.
    let status = |command: &str, flag: &str| run(&format!("{command} {flag} --help"), "").status;
    for wrong in ["--no-such-flag", "--json=yes", "--depth", "--depth=a", "POSITION EXTRA"] {
        assert_eq!(status("best", wrong), 2, "{wrong}");
    }
    for (command, flags) in COMMANDS {
        for flag in flags.iter().flat_map(|flags| flags.split_whitespace()) {
            assert_eq!(status(command, flag), 0, "{command} {flag}");
        }
    }
}

#[test]
fn exit_statuses() {
    let zeros = "0".repeat(64);
    for (line, status) in [
        ("show", 0),
        ("route a1 a2 --board chess --piece bishop", 0),
        ("mate --in 1", 0),
        ("cards bias riffle", 0),
        ("cards audit samples/decks-fair.txt", 0),
        ("cards audit samples/decks-swap.txt", 1),
        (&format!("cards verify @secret.json --commitment {zeros}"), 1),
        ("show --moves e5", 2),
        ("convert samples/damaged.pgn", 2),
        ("solve horse no-such-file", 2),
        ("no-such-command", 2),
    ] {
        assert_eq!(run(line, "").status, status, "{line}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_proof_has_status_130() {
    let mut mate = Command::new(env!("CARGO_BIN_EXE_parlour"));
    support::interruptible(&mut mate)
        .args(["mate", "--in", "30"])
        .stdout(std::process::Stdio::null());
    // A signal that comes before the handler is in place ends the process without a status.
    let status = [100, 1000, 10_000].into_iter().find_map(|wait| {
        let mut child = mate.spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(wait));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        child.wait().unwrap().code()
    });
    assert_eq!(status, Some(130));
}

#[test]
fn text_that_programs_read() {
    let fresh = run("solve shuffle -", &Vec::from_iter((0..52).map(|n| n.to_string())).join(" "));
    assert!(fresh.answer().starts_with("CA C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK DA "));
    for (line, input, text) in [
        ("solve queen", "2 b4 e7 f2 c4", "Y N\n"),
        ("solve horse samples/horse.txt", "", "5\n3\ncan not reach!\n"),
        ("perft 2", "", "400\n"),
        ("perft 2 xiangqi", "", "1920\n"),
        ("reach 1,1 --board 3x3 --csv -", "", "y\\x,1,2,3\n3,2,1,4\n2,3,,1\n1,0,3,2\n"),
    ] {
        assert_eq!(run(line, input).answer(), text, "{line}");
    }
}

#[test]
fn the_engines_keep_their_options() {
    let uci = ["Hash", "Threads", "MultiPV", "Ponder", "Move Overhead", "Clear Hash"];
    let ucci = ["usemillisec", "batch", "hashsize", "threads", "ponder", "newgame"];
    for (engine, greeting, prefix, options) in [
        (env!("CARGO_BIN_EXE_parlour-chess"), "uci", "option name", &uci[..]),
        (env!("CARGO_BIN_EXE_parlour-chess"), "uci", "option name", &["UCI_Chess960"]),
        (env!("CARGO_BIN_EXE_parlour-xiangqi"), "uci", "option name", &uci),
        (env!("CARGO_BIN_EXE_parlour-xiangqi"), "ucci", "option", &ucci),
    ] {
        let reply = support::run(&mut Command::new(engine), format!("{greeting}\n")).answer();
        for option in options {
            assert!(reply.contains(&format!("{prefix} {option} type")), "{option}: {reply}");
        }
    }
}
