//! UCI and UCCI, as scripts and GUIs speak them.

mod support;

use std::{
    io::{self, BufRead, BufReader, PipeWriter, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use parlour::{
    board::Variant::{self, Chess, Xiangqi},
    chess,
    prelude::*,
    protocol::{MAX_LINE_BYTES, bench, serve},
};

const BACK_RANK: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -";
const CHARIOTS: &str = "fen 4k4/R8/1R7/9/9/9/9/9/9/3K5 w";
/// Only a hang takes so long.
const PATIENCE: Duration = Duration::from_secs(60);

fn talk(variant: Variant, script: impl AsRef<[u8]>) -> String {
    let mut output = Vec::new();
    serve(variant, script.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// The move of each answer, or `nobestmove`.
fn answers(output: &str) -> Vec<&str> {
    let lines =
        output.lines().filter(|line| line.starts_with("bestmove ") || *line == "nobestmove");
    lines.map(|line| line.split(' ').nth(1).unwrap_or(line)).collect()
}

/// The number after the last `name`.
fn last(output: &str, name: &str) -> i64 {
    let (_, rest) = output.rsplit_once(&format!(" {name} ")).expect(output);
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

/// A conversation whose input stays open.
struct Gui(PipeWriter, Receiver<String>);

impl Gui {
    fn new(variant: Variant) -> Self {
        let ((commands, input), (output, replies)) = (io::pipe().unwrap(), io::pipe().unwrap());
        thread::spawn(move || serve(variant, BufReader::new(commands), replies));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().all(|l| sender.send(l.unwrap()).is_ok())
        });
        Self(input, lines)
    }

    /// Sends commands, and reads as far as a line that starts with `end`.
    fn ask(&mut self, commands: &str, end: &str) -> String {
        writeln!(self.0, "{commands}").unwrap();
        let mut output = String::new();
        loop {
            let line = self.1.recv_timeout(PATIENCE).expect(&output);
            output += &format!("{line}\n");
            if line.starts_with(end) {
                return output;
            }
        }
    }
}

#[test]
fn greetings_suit_the_protocol() {
    let uci = talk(Chess, "\u{feff}uci\r\n joho \t isready\r\nstop\nquit\nisready\n");
    assert!(uci.starts_with("id name Parlour") && uci.ends_with("uciok\nreadyok\n"), "{uci}");
    assert!(uci.contains("option name Move Overhead type spin default 30 min 0"));
    assert!(uci.contains("UCI_Chess960") && !talk(Xiangqi, "uci").contains("UCI_Chess960"));
    let ucci = talk(Xiangqi, "ucci\nsetoption usebook false\nprobe startpos\nstop\nquit");
    assert!(ucci.contains("option usemillisec type check default false\n"));
    assert!(ucci.ends_with("ucciok\npophash\nnobestmove\nbye\n"), "{ucci}");
    assert!(talk(Chess, "ucci").starts_with("info string unknown command"));
}

#[test]
fn piped_searches_are_answered_in_full_and_in_order() {
    let output = talk(Chess, format!("{BACK_RANK}\ngo depth 3\nposition startpos\ngo depth 7"));
    assert!(matches!(answers(&output)[..], ["a1a8", _]));
    assert_eq!((last(&output, "mate"), last(&output, "depth")), (1, 7));
    assert!(last(&talk(Chess, "go nodes 5000"), "nodes") >= 5000);
    assert_eq!(answers(&talk(Chess, "go movetime 50")).len(), 1);
    let batch = talk(Xiangqi, "ucci\nsetoption batch true\ngo depth 6\nquit");
    assert!(last(&batch, "depth") == 6 && batch.ends_with("bye\n"));
}

#[test]
fn endless_searches_end_with_the_input_or_the_next_go() {
    for script in ["go infinite", "go", "go ponder wtime 9 btime 9", "go depth 99\nquit"] {
        assert_eq!(answers(&talk(Chess, script)).len(), 1, "{script}");
    }
    for limit in ["depth", "nodes", "mate", "movetime", "wtime"] {
        assert_eq!(answers(&talk(Chess, format!("go {limit} {}", u128::MAX))).len(), 1, "{limit}");
    }
    let script = "ucci\ngo depth infinite\ngo depth 99\ngo ponder time 1\ngo depth 99\nstop";
    assert_eq!(answers(&talk(Xiangqi, script)).len(), 4);
}

#[test]
fn an_answer_is_held_until_stop_or_ponderhit() {
    let mut gui = Gui::new(Chess);
    for (go, release) in [("infinite depth 2", "stop"), ("ponder depth 2", "ponderhit")] {
        gui.ask(&format!("{BACK_RANK}\ngo {go}"), "info depth 2");
        thread::sleep(Duration::from_millis(50));
        assert_eq!(gui.ask("isready", "readyok"), "readyok\n");
        assert_eq!(gui.ask(release, "bestmove"), "bestmove a1a8\n");
    }
}

#[test]
fn commands_are_heard_during_a_search() {
    let mut gui = Gui::new(Xiangqi);
    gui.ask("setoption name Threads value 2\ngo infinite", "info depth 3");
    assert!(answers(&gui.ask("setoption name Hash value 2\nisready", "readyok")).is_empty());
    gui.ask("stop", "bestmove");
    // With so little time it gets this deep only because the clock is not running.
    gui.ask("ucci\ngo ponder time 0.04", "info depth 8");
    gui.ask("ponderhit draw", "bestmove");
}

#[test]
fn clocks_have_their_units_and_their_side() {
    // A mistake here thinks for hours.
    let mut gui = Gui::new(Xiangqi);
    gui.ask("go wtime 100 btime 99999999 binc 99999999", "bestmove");
    gui.ask("position startpos moves h2e2\ngo wtime 99999999 btime -5", "bestmove");
    let overhead = "setoption name Move Overhead value 10000\ngo btime 10000 movestogo 1";
    assert!(last(&gui.ask(overhead, "bestmove"), "nodes") < 20_000);
    let seconds = gui.ask("ucci\ngo time 9000 opptime 1 depth 7", "bestmove");
    assert_eq!(last(&seconds, "depth"), 7);
    gui.ask(
        "setoption usemillisec true\ngo draw time 3000 increment 0 opptime 99999999",
        "bestmove",
    );
}

#[test]
fn first_moves_can_be_listed_banned_and_ranked() {
    let only = talk(Chess, format!("{BACK_RANK}\ngo searchmoves a1a2 h8h1 depth 3"));
    assert_eq!(answers(&only), ["a1a2"]);
    let lines = talk(Chess, "setoption name multipv value 3\ngo depth 2");
    assert_eq!(last(&lines, "multipv"), 3);
    let banned = format!(
        "ucci\n{CHARIOTS}\nbanmoves b7b9\ngo depth 2\n{CHARIOTS}\ngo depth 2 searchmoves b7b9"
    );
    assert!(matches!(answers(&talk(Xiangqi, banned))[..], [other, "b7b9"] if other != "b7b9"));
    let all = talk(Xiangqi, "ucci\nbanmoves h2e2\ngo depth 1 searchmoves h2e2");
    assert_eq!(answers(&all), ["nobestmove"]);
}

#[test]
fn ucci_scores_have_their_own_scale() {
    let search =
        "position fen r1bakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\ngo depth 3";
    let ucci = last(&talk(Xiangqi, format!("ucci\n{search}")), "score");
    assert!(ucci > 30 && ucci == last(&talk(Xiangqi, search), "cp") / 4);
    assert_eq!(last(&talk(Xiangqi, format!("ucci\n{CHARIOTS}\ngo depth 3")), "score"), 9999);
}

#[test]
fn go_mate_stops_at_the_mate_or_gives_up() {
    let output = talk(Chess, "position fen 7k/8/8/8/8/8/R7/1R2K3 w - -\ngo mate 2");
    assert_eq!(last(&output, "mate"), 2);
    assert!(last(&output, "depth") < 12);
    assert_eq!(answers(&talk(Chess, "position fen 7k/7p/8/8/8/8/P7/K7 w - -\ngo mate 1")).len(), 1);
}

#[test]
fn castling_follows_the_chess960_option() {
    let search = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 1 searchmoves O-O";
    assert_eq!(answers(&talk(Chess, search)), ["e1g1"]);
    let output = talk(Chess, format!("setoption name UCI_Chess960 value true\n{search}"));
    assert_eq!(answers(&output), ["e1h1"]);
}

#[test]
fn no_move_is_given_for_a_bad_or_finished_position() {
    for bad in ["", "fen", "fen 8/8 w", "startpos e2e4", "startpos moves e2e4 e2e4"] {
        let output = talk(
            Chess,
            format!("{BACK_RANK}\nposition {bad}\ngo depth 1\n{BACK_RANK}\ngo depth 2"),
        );
        assert!(output.starts_with("info string bad position: "), "{output}");
        assert_eq!(answers(&output), ["(none)", "a1a8"]);
    }
    let mated = talk(Chess, format!("{BACK_RANK} moves a1a8\ngo depth 5"));
    assert_eq!(mated, "info depth 0 score mate 0\nbestmove (none)\n");
    let mated = talk(Xiangqi, format!("ucci\n{CHARIOTS} moves b7b9\ngo time 5"));
    assert_eq!(answers(&mated), ["nobestmove"]);
    let passed = talk(Chess, "position startpos moves 0000\ngo depth 1 searchmoves e7e5");
    assert_eq!(answers(&passed), ["e7e5"]);
}

#[test]
fn a_line_may_reach_the_limit_but_not_pass_it() {
    for (length, answer) in [(MAX_LINE_BYTES, "a1a8"), (MAX_LINE_BYTES + 1, "(none)")] {
        let line = BACK_RANK.to_owned() + &" ".repeat(length - BACK_RANK.len());
        assert_eq!(answers(&talk(Chess, format!("{line}\ngo depth 2"))), [answer]);
    }
    assert_eq!(answers(&talk(Chess, "go ".repeat(MAX_LINE_BYTES))).len(), 1);
    let moves = "g1f3 g8f6 f3g1 f6g8 ".repeat(10_000);
    let output = talk(Chess, format!("position startpos moves {moves}\ngo depth 3"));
    assert!(chess::Position::default().parse_move(answers(&output)[0]).is_ok());
}

#[test]
fn every_go_is_answered_among_nonsense() {
    let words: Vec<_> =
        "depth nodes mate movetime wtime btime winc time increment movestogo ponder \
        infinite searchmoves moves startpos name value MultiPV e2e4 h2e2 0000 0 1 -1 1e999 NaN \
        99999999999999999999999 炮 \0 \u{1b}[2J"
            .split(' ')
            .collect();
    let commands =
        ["go", "go", "position", "position startpos moves", "setoption name", "banmoves"];
    let mut rng = fastrand::Rng::with_seed(6);
    for (variant, greeting) in [(Chess, "uci"), (Xiangqi, "uci"), (Xiangqi, "ucci")] {
        let (mut script, mut searches) = (format!("{greeting}\n").into_bytes(), 0);
        for _ in 0..600 {
            let command = rng.choice(commands).unwrap();
            searches += usize::from(command == "go");
            script.extend(command.bytes());
            for _ in 0..rng.usize(..6) {
                script.extend(format!(" {}", rng.choice(&words).unwrap()).bytes());
            }
            script.extend(rng.choice([&b"\n"[..], b" \xff\xc3\n", b"\r\nponderhit\n"]).unwrap());
        }
        let output = talk(variant, [&script[..], b"quit"].concat());
        assert_eq!(answers(&output).len(), searches);
        assert!(!output.contains(['\0', '\u{1b}']));
    }
}

#[test]
fn a_failed_write_ends_the_search() {
    let error = serve(Chess, &b"go depth 99"[..], &mut [0; 10][..]).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::WriteZero);
}

#[test]
#[cfg(feature = "cli")]
fn the_programs_play_their_games() {
    let run =
        |program, script: &str| support::run(&mut std::process::Command::new(program), script);
    let output = run(env!("CARGO_BIN_EXE_parlour-chess"), &format!("{BACK_RANK}\ngo depth 2"));
    assert_eq!(answers(&output.answer()), ["a1a8"]);
    let output = run(env!("CARGO_BIN_EXE_parlour-xiangqi"), "ucci\ngo depth 2").answer();
    assert!(parlour::xiangqi::Position::default().parse_move(answers(&output)[0]).is_ok());
}

#[test]
fn positions_are_read_as_guis_send_them() {
    let start = |variant, position: &str| talk(variant, format!("{position}\ngo depth 1\n"));
    let black = |output: String| matches!(answers(&output)[0].as_bytes()[1], b'6'..=b'9');
    assert!(black(start(Xiangqi, "startpos moves h2e2")));
    assert!(black(start(Chess, "position startpos foo moves e2e4")));
    assert!(black(start(Chess, "position foo startpos moves e2e4")));
    assert!(black(start(Chess, "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 foo moves e2e4")));
    for position in ["startpos", "fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] {
        assert_eq!(answers(&start(Chess, &format!("position {position} e2e4"))), ["(none)"]);
    }
    let stale = start(Chess, "position fen 4k3/8/8/8/8/8/4P3/4K3 w KQkq - 0 1");
    assert!(stale.starts_with("info string") && answers(&stale) != ["(none)"], "{stale}");
}

#[test]
fn only_the_option_decides_how_castling_is_written() {
    for (option, rights, castling) in [(false, "HAha", "e1g1"), (true, "KQkq", "e1h1")] {
        let script = format!(
            "setoption name UCI_Chess960 value {option}\n\
             position fen r3k2r/8/8/8/8/8/8/R3K2R w {rights}\ngo depth 1 searchmoves O-O\n"
        );
        assert_eq!(answers(&talk(Chess, script)), [castling]);
    }
}

#[test]
fn a_search_of_infinite_depth_answers_once_it_is_sure() {
    let mut gui = Gui::new(Xiangqi);
    let output = gui.ask(&format!("ucci\nposition {CHARIOTS}\ngo depth infinite"), "bestmove");
    assert_eq!(last(&output, "score"), 9999);
    gui.ask("position fen R3k4/R8/9/9/9/9/9/9/9/3K5 b\ngo depth infinite", "nobestmove");
}

#[test]
fn a_mate_in_two_by_zugzwang_is_found_at_once() {
    for go in ["depth 3", "mate 2", "nodes 1000"] {
        let output = talk(Chess, format!("position fen kbK5/pp6/1P6/8/8/8/8/R7 w\ngo {go}\n"));
        assert_eq!((answers(&output), last(&output, "mate")), (vec!["a1a6"], 2), "{go}");
    }
}

/// A change that is meant only to be faster must leave these counts alone.
#[test]
fn the_bench_searches_as_many_nodes_as_ever() {
    for (variant, nodes) in [(Chess, "142160"), (Xiangqi, "200067")] {
        let mut output = Vec::new();
        bench(variant, &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        let last: Vec<_> = output.lines().last().unwrap().split(' ').collect();
        assert_eq!([last[0], last[1], last[3]], [nodes, "nodes", "nps"], "{variant}");
    }
}
