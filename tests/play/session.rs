//! `play` from a pipe, and what it saves.

use std::{
    fs,
    process::Command,
    time::{Duration, Instant},
};

use parlour::{
    api::{
        self,
        play::{Event, Request, Turn},
        position,
    },
    board::Position,
    record::{AnyRecord, Reader},
    search::Opponent,
};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{self, Run};

const FIRST: &str = "parlour-game-1.pgn";

fn command(folder: &TempDir, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.current_dir(folder).args(shlex::split(line).unwrap());
    command
}

fn play(folder: &TempDir, flags: &str, typed: impl AsRef<[u8]>) -> Run {
    support::run(&mut command(folder, &format!("play --seed 1 {flags}")), typed)
}

fn games(folder: &TempDir, name: &str) -> Vec<Value> {
    let text = support::run(&mut command(folder, &format!("convert {name} --json")), "").answer();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn plies(game: &Value) -> usize {
    game["moves"].as_array().unwrap().len()
}

#[test]
fn every_command_works_and_a_slip_costs_nothing() {
    let folder = tempdir().unwrap();
    let typed = "undo\nhelp\nhnit\ne5\n\nmoves\n1. e4\nUndo\nd2d4\nthreats\nboard\nhint\nresign\n";
    let run = play(&folder, "", typed);
    assert!(
        run.stderr.contains("did you mean hint?") && run.stderr.contains("is illegal"),
        "{run:?}"
    );
    let text = run.answer();
    for says in
        ["no move to take back", "Na3 Nc3", "Took back 1. e4", "FEN: ", "Hint: ", "Black wins"]
    {
        assert!(text.contains(says), "{says}: {text}");
    }
    let game = &games(&folder, FIRST)[0];
    assert_eq!((&game["moves"][0], plies(game)), (&json!("d2d4"), 2));
    assert_eq!(game["tags"]["Result"], "0-1");
}

#[test]
fn chinese_commands_work_in_both_scripts() {
    for (lang, typed, said) in [
        (
            "zh-Hans",
            "悔棋\n炮二平五\n悔棋\n提示\n认输\n",
            ["还没有", "收回 1. 炮二平五", "提示：", "红方认输"],
        ),
        (
            "zh-Hant",
            "悔棋\n傌二進三\n悔棋\n提示\n認輸\n",
            ["還沒有", "二進三", "提示：", "紅方認輸"],
        ),
    ] {
        let folder = tempdir().unwrap();
        let text = play(&folder, &format!("xiangqi --lang {lang}"), typed).answer();
        assert!(said.iter().all(|words| text.contains(words)), "{text}");
        assert_eq!(games(&folder, FIRST)[0]["tags"]["Result"], "0-1");
    }
}

#[test]
fn a_draw_is_taken_unless_the_engine_stands_better() {
    for (start, typed, result) in [
        ("'Ke1 Qd1 ke8'", "draw", "1/2-1/2"),
        ("'Ke1 Ra1 Pa2 ke8 rh8 pa7'", "求和", "1/2-1/2"),
        ("'Ke1 qd8 ke8'", "draw", "*"),
    ] {
        let folder = tempdir().unwrap();
        let text = play(&folder, &format!("{start} --save {FIRST}"), typed).answer();
        assert_eq!(text.contains("declines"), result == "*", "{text}");
        assert_eq!(games(&folder, FIRST)[0]["tags"]["Result"], result);
    }
}

#[test]
fn a_mate_ends_the_game() {
    let folder = tempdir().unwrap();
    let text = play(&folder, "'Kb6 Rh1 kb8'", "Rh8\n").answer();
    assert!(text.contains("White wins: checkmate."), "{text}");
    assert_eq!(games(&folder, FIRST)[0]["tags"]["Result"], "1-0");
    let text = play(&folder, "'Kb6 Rh1 kb8' --side black --no-save", "").answer();
    assert!(text.contains("Parlour plays 1. Rh8#"), "{text}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn moves_may_be_typed_in_any_notation_and_encoding() {
    let utf16 = "\u{feff}炮二平五\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode("炮二平五\r\n").0.into_owned();
    for typed in
        [b"C2=5".to_vec(), b" h2e2 \rquit\r".to_vec(), "\u{feff}炮二平五\n".into(), utf16, gbk]
    {
        let folder = tempdir().unwrap();
        play(&folder, "xiangqi", typed).answer();
        let game = &games(&folder, FIRST)[0];
        assert_eq!((&game["moves"][0], &game["tags"]["Red"]), (&json!("h2e2"), &json!("Player")));
    }
}

#[test]
fn a_line_has_a_limit_and_the_game_survives_it() {
    let folder = tempdir().unwrap();
    play(&folder, "--no-save", format!("{:4096}\n", "e4")).answer();
    assert!(play(&folder, "", format!("e4\n{:4097}\n", "d4")).refusal().contains("4096 bytes"));
    assert_eq!(plies(&games(&folder, FIRST)[0]), 2);
}

#[test]
fn no_file_loses_anything() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let old = b"[Event \"Caf\xe9\"]\n\n1. d4 {Sound} d5 *\n\n[Event \"Two\"]\n\n1. c4 c5 *";
    fs::write(folder.path().join(FIRST), old).unwrap();

    assert!(play(&folder, FIRST, "a3\n").answer().contains("Saved in parlour-game-2.pgn"));
    assert_eq!(read(FIRST), old);
    play(&folder, &format!("{FIRST} --number 2 --save {FIRST}"), "a3\n").answer();
    assert!(read(FIRST).starts_with(old));
    assert_eq!(games(&folder, FIRST).iter().map(plies).collect::<Vec<_>>(), [2, 2, 4]);

    // It ends in half a character, which would garble whatever came after it.
    let utf16: Vec<_> =
        "\u{feff}1. e4 *\n".encode_utf16().flat_map(u16::to_le_bytes).chain([b' ']).collect();
    fs::write(folder.path().join("wide.pgn"), &utf16).unwrap();
    for name in ["wide.pgn", "missing/game.pgn", "."] {
        let run = play(&folder, &format!("--save {name}"), "e4\n");
        assert!(run.stdout.is_empty() && run.refusal().contains(&format!(" {name}: ")));
    }
    assert_eq!(read("wide.pgn"), utf16);
}

#[cfg(unix)]
#[test]
fn an_interrupted_game_is_saved() {
    use std::{
        io::{BufRead, BufReader, Write},
        process::Stdio,
    };

    // While it waits for the player, and while it thinks.
    for (flags, signal, cue, saved) in
        [("", "-INT", "Parlour plays", 2), ("--level 10 --time 1h", "-TERM", "Your move: e4", 1)]
    {
        let folder = tempdir().unwrap();
        let mut command = command(&folder, &format!("play {flags}"));
        support::interruptible(&mut command).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(b"e4\n").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains(cue)));
        let kill = format!("kill {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(lines.any(|line| line.contains("Saved in")));
        assert!(child.wait().unwrap().success());
        assert_eq!(plies(&games(&folder, FIRST)[0]), saved);
    }
}

#[test]
fn a_saved_game_goes_on_in_place() {
    let folder = tempdir().unwrap();
    let (path, other) =
        (folder.path().join("c.pgn"), "[Event \"Caf\u{e9}\"]\r\n\r\n1. d4 {Sound} d5 *");
    fs::write(&path, other).unwrap();
    play(&folder, "--level 6 --side black --clock 5+3 --save c.pgn", "e6\n").answer();
    let first = fs::read_to_string(&path).unwrap();
    fs::write(&path, first.replace(" e6 {", " e6 {Mine ") + other).unwrap();

    for (flags, typed, moves) in
        [("c.pgn --save c.pgn", "a6\n", 5), ("c.pgn", "h6\n", 7), ("c.pgn --number 2", "undo\n", 5)]
    {
        let text = play(&folder, flags, typed).answer();
        assert!(
            text.contains("You play Black against level 6") && text.contains(", Black 5:0"),
            "{text}"
        );
        assert_eq!(games(&folder, "c.pgn").iter().map(plies).collect::<Vec<_>>(), [2, moves, 2]);
        let now = fs::read_to_string(&path).unwrap();
        assert!(now.starts_with(other) && now.ends_with(other) && now.contains("Mine"), "{now}");
    }
    // The annotation of a move that is taken back is kept, in the game as it was.
    play(&folder, "c.pgn", "undo\nundo\n").answer();
    assert_eq!(games(&folder, "c.pgn").iter().map(plies).collect::<Vec<_>>(), [2, 5, 2, 1]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_game_that_release_one_saved_goes_on() {
    let folder = tempdir().unwrap();
    let old = "[Event \"Casual game\"]\n[White \"Player\"]\n[Black \"Parlour level 2\"]\n[Result \"*\"]\n\n1. e4 e5 *\n\n";
    fs::write(folder.path().join(FIRST), old).unwrap();
    assert!(play(&folder, FIRST, "resign\n").answer().contains("against level 2"));
    let games = games(&folder, FIRST);
    assert_eq!((games.len(), &games[0]["tags"]["Result"]), (1, &json!("0-1")));
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let other = "\u{feff}[Event \"\u{1f600}\"]\n\n1. d4 *\n\n";
    let ours = "[White \"李\"]\n[Black \"Parlour level 2\"]\n\n1. e4 e5 *\n\n";
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (encode, end) in
        encodings.into_iter().flat_map(|it| ["\n", "\r\n", "\r"].map(|end| (it, end)))
    {
        let folder = tempdir().unwrap();
        let (path, stored) =
            (folder.path().join(FIRST), |text: &str| encode(&text.replace('\n', end)));
        fs::write(&path, stored(&[other, ours].concat())).unwrap();
        assert!(play(&folder, FIRST, "resign\n").answer().contains("against level 2"));
        play(&folder, &format!("--save {FIRST}"), "resign\n").answer();

        let games = games(&folder, FIRST);
        assert_eq!(games.iter().map(plies).collect::<Vec<_>>(), [1, 2, 0]);
        assert!(games[1]["tags"]["White"] == "李" && games[1]["tags"]["Result"] == "0-1");
        let now = fs::read(&path).unwrap();
        let text = encoding_rs::UTF_8.decode(&now).0.replace("\r\n", "\n").replace('\r', "\n");
        assert!(
            now.starts_with(&stored(other)) && now == stored(&format!("\u{feff}{text}")),
            "{text}"
        );
    }
}

/// Has the player's side played by a level, and gives all that the engine says.
fn conversation(start: &str, (level, player): (u32, u32), fights_on: bool) -> String {
    let (time, host) = (Duration::from_secs(3600), Instant::now());
    let (position, level, seed) = (position::Request::text(start), Some(level), Some("1".into()));
    let request = Request { position, level, time, seed, fights_on, ..Request::default() };
    let (mut session, mut events) = api::play::start(request, &host).unwrap();
    let mut player = Opponent::new(player, 1).unwrap();
    while session.turn() != Turn::Over {
        let entry = Reader::new(session.pgn("?").as_bytes()).next().unwrap().unwrap();
        let AnyRecord::Chess(record) = entry.record else { panic!("not chess") };
        let is_offered =
            matches!(events.last(), Some(Event::Say(it)) if it.to_string().contains("offers"));
        events.extend(match session.turn() {
            Turn::Engine => session.reply(&host),
            _ if is_offered => session.take("draw", &host),
            _ => {
                let game = record.game(record.end());
                let (now, choice) = (game.position(), player.choose(&game, time, &host).unwrap());
                // A repetition would end the game before the engine speaks.
                let is_new = |&mv: &_| {
                    let mut next = *now;
                    next.play_unchecked(mv);
                    game.positions().iter().all(|it| it.key() != next.key())
                };
                let mv = [choice].into_iter().chain(now.legal_moves()).find(is_new);
                session.take(&mv.unwrap_or(choice).to_string(), &host)
            }
        });
    }
    let said = |event| {
        if let Event::Say(message) = event { format!("{message}\n") } else { String::new() }
    };
    events.into_iter().map(said).chain([session.result()]).collect()
}

#[test]
fn the_engine_resigns_a_lost_game_but_not_an_exercise() {
    // A quick mate may come first.
    let mut games = (4..8).map(|player| conversation("chess", (1, player), false));
    assert!(games.any(|text| text.ends_with("Black resigns. White wins.\n1-0")));
    for (start, fights_on) in [("chess", true), ("Ke1 Qd1 Ra1 ke5", false)] {
        let text = conversation(start, (1, 7), fights_on);
        assert!(text.ends_with("1-0") && !text.contains("resigns"), "{text}");
    }
}

#[test]
fn the_engine_offers_a_draw_in_a_dead_ending() {
    let text = conversation("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", (5, 5), false);
    assert!(text.contains("offers a draw") && text.ends_with("agreement.\n1/2-1/2"), "{text}");
}

#[test]
fn a_fallen_flag_loses_unless_the_other_side_cannot_mate() {
    for (start, result) in [("chess", "0-1"), ("Ke1 Qd1 ke8 nb8", "1/2-1/2"), ("xiangqi", "0-1")] {
        let (position, seed) = (position::Request::text(start), Some("1".into()));
        let request = Request { position, seed, clock: "1+2".parse().ok(), ..Request::default() };
        let (mut session, _) = api::play::start(request, &Instant::now()).unwrap();
        assert!(session.spend(Duration::from_secs(59)).is_empty());
        assert_eq!(session.time_left(), Some(Duration::from_secs(1)));
        assert_eq!(session.spend(Duration::from_secs(1)).len(), 1);
        assert_eq!((session.turn(), &*session.result()), (Turn::Over, result));
    }
    assert!(play(&tempdir().unwrap(), "--clock soon", "").refusal().contains("10+5"));
}
