//! Tries each limit of docs/limits.md just below and just above, then each command at ten times its
//! usual input, through the real commands and under a cap on memory and time.
//!
//! Usage: `limits [WORD]`, after `cargo build --release`. WORD picks the trials with it in their
//! name. It needs bash, `timeout` and GNU `time`, and its status is 1 if a trial fails.

use std::{
    env,
    error::Error,
    fmt, fs,
    io::{self, Read},
    path::{Path, PathBuf},
    process::{self, Command, ExitCode, Stdio},
};

const CAP_KILOBYTES: u64 = 4 << 20;
const CAP_SECONDS: u32 = 120;
/// How much of a command's output is looked at.
const KEPT_BYTES: u64 = 1 << 16;
/// Ten times the input may cost this many times the time or the memory.
const MOST_GROWTH: f64 = 25.0;
/// Shorter times are mostly noise, and count as this.
const LEAST_SECONDS: f64 = 0.04;
const MIB: u64 = 1 << 20;

/// A bash command, in which `@` stands for a size and `√` for its root, and its standard input for that size.
struct Job(&'static str, fn(u64) -> String);

/// A name, the limit, the status at the limit and one past it, the words that only the second
/// run may print, and the job.
struct Limit(&'static str, u64, [i32; 2], &'static str, Job);

/// What is counted, the usual count, and the job.
struct Growth(&'static str, u64, Job);

const REFUSED: [i32; 2] = [0, 2];
/// Past the limit, the judge fails the program.
const FAILED: [i32; 2] = [0, 1];
const ADJUSTED: [i32; 2] = [0, 0];
/// At the limit the command fails for another reason, such as too little input or memory.
const UNMET: [i32; 2] = [2, 2];
/// At the limit the command runs on until `timeout` ends it.
const CUT_SHORT: [i32; 2] = [124, 0];

#[rustfmt::skip]
const LIMITS: &[Limit] = &[
    Limit("solve: cases", 10_000_000_000, UNMET, "must be from", Job("parlour solve queen", |n| format!("{n} a1 b2"))),
    Limit("solve: obstacles", 10_000_000_000, UNMET, "must be from", Job("parlour solve horse", |n| format!("1 9 9 1 1 2 3 {n} 5 5"))),
    Limit("solve: a board's side", 1_000_000, REFUSED, "must be from", Job("parlour solve horse", |n| format!("1 {n} 100 1 1 {n} 100 0"))),
    Limit("solve: rows of 1,000,000 squares", 2000, REFUSED, "may have", Job("parlour solve horse", |n| format!("1 1000000 {n} 1 1 1000000 {n} 0"))),
    Limit("solve: title lines", 200, REFUSED, "lines of titles", Job("parlour solve queen", |n| times("Title\n", n) + "1 a1 b2")),
    Limit("solve: a title's length", 4000, REFUSED, "a title", Job("parlour solve queen", |n| times("x", n) + "\n1 a1 b2")),
    Limit("solve: a pictured side", 100, ADJUSTED, "part of", Job("parlour solve horse --explain", |n| format!("1 {n} 9 1 1 2 3 0"))),
    Limit("solve: squares of a listed route", 120, ADJUSTED, "lists it all", Job("parlour solve horse --explain", |n| format!("1 999 999 1 1 {} {n} 0", 2 * n - 1))),
    Limit("judge: bytes of output and errors", 8 * MIB, FAILED, "wrote more", Job(FLOOD, nothing)),
    Limit("judge: 1.5 s for a test, then 2.5", 1, FAILED, "Time limit", Job(DAWDLE, nothing)),
    Limit("judge: lines printed", 20, [1, 1], "more line", Job("parlour problem judge queen -- seq @", nothing)),
    Limit("route --trace: squares visited", 1600, REFUSED, "may visit", Job("parlour route 1,1 @,1 --board @x1 --piece wazir --trace", nothing)),
    Limit("best --tree: plies", 8, REFUSED, "plies deep", Job("parlour best 'k7/1Q6/1K6/8/8/8/8/8 b' --tree --depth @", nothing)),
    Limit("best --tree: plies within 250,000 positions", 4, REFUSED, "more than", Job("parlour best --tree --depth @", nothing)),
    Limit("tour: rows of 2,000 squares", 2000, REFUSED, "may have", Job("parlour tour 1,1 --board 2000x@ --json", nothing)),
    Limit("tour: a rook's row of 40,000,000 moves", 6325, REFUSED, "more than", Job("parlour tour 1,1 --board @x1 --piece rook --closed --json", nothing)),
    Limit("endgame: men in chess", 4, ADJUSTED, "no table", Job("parlour endgame -", |n| first("Ka1 kh8 Nb1 Nc1 Nd1", n))),
    Limit("endgame: guards beside a soldier", 1, ADJUSTED, "no table", Job("parlour endgame - --game xiangqi", |n| first("Ke0 kd9 Pe5 Ad0 Af0", 3 + n))),
    Limit("position: bytes", 65_536, REFUSED, "at most", Job("parlour show -", |n| padded("chess", n))),
    Limit("position: a chess counter", 4_294_967_295, REFUSED, "count of moves", Job("parlour show 'k7/8/8/8/8/8/8/K6R b - - @ @' --moves Kb8", nothing)),
    Limit("position: a xiangqi counter", 4_294_967_295, REFUSED, "count of moves", Job("parlour show '3k5/9/9/9/9/9/9/9/9/R3K4 b - - @ @' --moves d9d8", nothing)),
    Limit("position: kings of a side", 1, REFUSED, "already has", Job("parlour threats -", |n| (1..=n).map(|rank| format!("Ka{rank} ")).collect())),
    Limit("perft: depth", 32, REFUSED, "not in", Job("parlour perft @ 'k7/1Q6/1K6/8/8/8/8/8 b'", nothing)),
    Limit("perft: threads", 1024, REFUSED, "not in", Job("parlour perft 4 --threads @", nothing)),
    Limit("best: depth", 100, REFUSED, "not in", Job("parlour best 'Ka1 Pa2 ka8 pa3' --depth @ --nodes 200000", nothing)),
    Limit("best: threads", 256, REFUSED, "not in", Job("parlour best --depth 2 --threads @", nothing)),
    Limit("best: megabytes of hash", 65_536, UNMET, "", Job("parlour best --depth 2 --hash @", nothing)),
    Limit("mate: moves", 100, REFUSED, "100", Job("parlour mate 'Kb6 Rh1 ka8' --in @ --json >/dev/null", nothing)),
    Limit("play: level", 10, REFUSED, "no level", Job("parlour play --level @ --no-save --time 50ms", |_| "e4\n".into())),
    Limit("play --clock: minutes", 1440, REFUSED, "up to a day", Job("parlour play --level 1 --no-save --clock @", nothing)),
    Limit("play --clock: seconds added", 86_400, REFUSED, "up to a day", Job("parlour play --level 1 --no-save --clock 1+@", nothing)),
    Limit("play: bytes in a line", 4096, REFUSED, "at most", Job("parlour play --level 1 --no-save", |n| padded("e4", n) + "\n")),
    Limit("review: threads", 256, REFUSED, "not in", Job("parlour review - --nodes 100 --threads @", |_| "1. e4 e5 *".into())),
    Limit("engine: bytes in a line", MIB, ADJUSTED, "at most", Job("parlour-chess", |n| padded("go depth 2", n) + "\n")),
    Limit("engine: Hash", 65_536, ADJUSTED, "", Job("parlour-chess", |n| option("Hash", n))),
    Limit("engine: Threads", 256, ADJUSTED, "", Job("parlour-chess", |n| option("Threads", n))),
    Limit("engine: MultiPV", 256, ADJUSTED, "", Job("parlour-chess", |n| option("MultiPV", n))),
    Limit("engine: Move Overhead", 10_000, ADJUSTED, "", Job("parlour-chess", |n| option("Move Overhead", n))),
    Limit("engine: depth that outlasts the input", 99, CUT_SHORT, "bestmove", Job("timeout 1 parlour-chess", |n| format!("go depth {n}\n"))),
    Limit("engine: nodes that outlast the input", 999_999_999_999, CUT_SHORT, "bestmove", Job("timeout 1 parlour-chess", |n| format!("go nodes {n}\n"))),
    Limit("engine: ms that outlast the input", 604_799_999, CUT_SHORT, "bestmove", Job("timeout 1 parlour-chess", |n| format!("go movetime {n}\n"))),
    Limit("route: a side drawn in text", 40, ADJUSTED, "2 lines", Job("echo $(parlour route 1,1 @,@ --piece king --board @x@ | wc -l) lines", nothing)),
    Limit("route: a side drawn in SVG", 128, ADJUSTED, "<polyline", Job("parlour route 1,1 @,@ --piece king --board @x@ --svg -", nothing)),
    Limit("reach: rows of a heat map in text", 128, ADJUSTED, "70 lines", Job("echo $(parlour reach 1,1 --heat --board 20x@ | wc -l) lines", nothing)),
    Limit("route: rows of 50,000 squares", 40_000, REFUSED, "cannot be", Job("parlour route 1,1 50000,@ --json --board 50000x@", nothing)),
    Limit("route: a leap", 1_000_000, REFUSED, "a leap is", Job("parlour route 0,0 1,@ --board infinite --piece 1,@", nothing)),
    Limit("route: a range", 1_000_000, REFUSED, "a range is", Job("parlour route 0,0 0,@ --board infinite --piece R@", nothing)),
    Limit("route: a coordinate", 1_000_000_000_000_000_000, REFUSED, "off the board", Job("parlour route -@,-@ @,@ --board infinite --json", nothing)),
    Limit("route: moves listed", 1_000_000, REFUSED, "too long", Job("parlour route 0,0 @,$((2*@)) --board infinite --all", nothing)),
    Limit("route: moves tried, few then too many", 0, REFUSED, "budget", Job("parlour route 0,0 $((@ ? 100000000 : 1000)),2 --board infinite --piece camel --block 5,5", nothing)),
    Limit("route: words counted, few then too many", 0, REFUSED, "budget", Job("parlour route 0,0 $((@ ? 300000 : 300)),7 --board infinite --count", nothing)),
    Limit("reach: moves that span 2^28 squares", 4095, REFUSED, "budget", Job("parlour reach 0,0 --board infinite --json --within @", nothing)),
    Limit("route: bytes in a list's line", 128 * MIB, REFUSED, "more than", Job("parlour route a1 b3 --board chess --blocks -", |n| padded("c3", n))),
    Limit("route: bytes in a map's line", 128 * MIB, REFUSED, "more than", Job("parlour route 0,0 9,0 --piece king --json --map -", |n| times(".", n))),
    Limit("route: bytes of a map in JSON", 32 * MIB, REFUSED, "at most", Job("parlour route 0,0 1,0 --piece king --map -", |n| padded("[[0,0]", n - 1) + "]")),
    Limit("route: bytes of a list in JSON", 32 * MIB, REFUSED, "at most", Job("parlour route a1 b3 --board chess --blocks -", |n| padded("[{\"x\":3,\"y\":3}", n - 1) + "]")),
    Limit("route: lines of a quoted cell", 100, REFUSED, "not closed", Job("parlour route a1 b3 --board chess --blocks -", |n| format!("x,y,note\n3,3,\"{}end\"\n", times("and\n", n - 1)))),
    Limit("reach: a grid's side", 512, REFUSED, "a side", Job("parlour reach 1,1 --grid --board @x@", nothing)),
    Limit("reach: a heat map's side", 1024, ADJUSTED, "", Job("parlour reach 1,1 --svg - --board @x@", nothing)),
    Limit("convert: bytes in a game", 16 * MIB, REFUSED, "limit of", Job("parlour convert", |n| padded(&times(KNIGHTS, n / 16 - 1), n - 1) + "*")),
    Limit("convert: bytes in a comment", MIB, REFUSED, "limit of", Job("parlour convert", |n| format!("1. e4 {{{}}} *", times("x", n)))),
    Limit("convert: nested variations", 10_000, REFUSED, "limit of", Job("parlour convert --json", nested)),
    Limit("convert: bytes between games", MIB, ADJUSTED, "passed over after", Job("parlour convert", |n| format!("{GAME}{}\n{GAME}", times("x", n - 2)))),
    Limit("convert: MiB of a web page", 16, ADJUSTED, "&amp;", Job("parlour convert", |n| padded("<html><p>1. e4 {you &amp; I} e5 *</p>", n * MIB))),
    Limit("convert: tags", 1000, REFUSED, "limit of", Job("parlour convert", |n| lines(n, |tag| format!("[T{tag} \"\"]")) + "*")),
    Limit("convert: faults listed", 100, UNMET, "", Job("parlour convert", |n| "1. e4 ".to_owned() + &times("(x) ", n))),
    Limit("cards: packs", 255, REFUSED, "not in", Job("parlour cards shuffle --packs @", nothing)),
    Limit("cards: jokers", 255, REFUSED, "not in", Job("parlour cards shuffle --jokers @", nothing)),
    Limit("cards: riffles", 255, REFUSED, "255", Job("parlour cards shuffle --method riffle:@ 2>&1 | grep -v 'for study, not'; exit $PIPESTATUS", nothing)),
    Limit("cards: numbers in a deck", 100_000_000, REFUSED, "not in", Job("parlour cards shuffle --size @ >/dev/null", nothing)),
    Limit("cards: decks from number 2^64 - 2", 2, REFUSED, "last deck", Job("parlour cards shuffle --number 18446744073709551614 --count @", nothing)),
    Limit("cards: bytes of terms", MIB, REFUSED, "longer than", Job("rm -f secret; parlour cards commit secret --terms-file -", |n| times("x", n))),
    Limit("cards: bytes of a secret's file", 8 * MIB, REFUSED, "too long", Job("parlour cards shuffle --secret-file -", secret)),
    Limit("cards deal: bytes of an event", 243, REFUSED, "too long", Job("parlour cards deal --pbn --event $(cat)", |n| times("x", n))),
    Limit("bias: cards", 1000, REFUSED, "not in", Job("parlour cards bias --size @", nothing)),
    Limit("bias: riffles", 255, REFUSED, "not in", Job("parlour cards bias riffle --size 1000 --riffles @", nothing)),
    Limit("audit: cards", 1000, REFUSED, "more than 1000", Job("parlour cards shuffle --seed a --size @ --count 9000 | parlour cards audit", nothing)),
    Limit("audit: bytes in a word", 200, REFUSED, "too long", Job("parlour cards audit", |n| times("0", n) + " 1")),
    Limit("audit: nested brackets", 32, REFUSED, "deep", Job("parlour cards audit", |n| times("[", n) + "0 1" + &times("]", n))),
    Limit("audit: MiB of a string in JSON", 1, REFUSED, "closed", Job("parlour cards audit", |n| format!("{{\"note\":\"{}\",\"cards\":[0,1]}}", times("x", n * MIB - 2)))),
    Limit("audit: title lines", 200, REFUSED, "lines of titles", Job("parlour cards audit", |n| times("Title\n", n) + "0 1")),
    Limit("audit: decks remembered", 450_000, ADJUSTED, "", Job("parlour cards shuffle --seed a --count @ | parlour cards audit", nothing)),
];

#[rustfmt::skip]
const GROWTH: &[Growth] = &[
    Growth("solve queen: cases", 200_000, Job("parlour solve queen", |n| format!("{n}\n{}", times("b4 e7\n", n)))),
    Growth("solve shuffle: decks", 10_000, Job("parlour solve shuffle", |n| lines(52 * n, |i| i.to_string()))),
    Growth("solve horse: 100 x 100 cases", 2000, Job("parlour solve horse", |n| format!("{n}\n{}", times(&horse_case(100, 1000), n)))),
    Growth("solve horse: squares, a tenth blocked", 1_000_000, Job("parlour solve horse", |n| format!("1\n{}", horse_case(n.isqrt(), n / 10)))),
    Growth("problem generate: bytes of the seed", 10_000, Job("rm -rf tests; parlour problem generate horse --out tests --seed $(cat)", |n| times("x", n))),
    Growth("problem judge: bytes of output and errors", 500_000, Job(FLOOD, nothing)),
    Growth("show: moves", 1000, Job("parlour show --file -", long_game)),
    Growth("threats: moves", 1000, Job("parlour threats --file -", long_game)),
    Growth("perft: depth 6, then 7", 1, Job("parlour perft $((@ / 10 + 6)) 'Ke1 Ra1 Rh1 ke8 nb8' --threads 1", nothing)),
    Growth("best: nodes", 200_000, Job("parlour best --nodes @", nothing)),
    Growth("best --tree: depth 4, then 5", 1, Job("parlour best 'Kd3 Pa2 ke6 ph7' --tree --json --depth $((@ / 10 + 4))", nothing)),
    Growth("mate: moves", 3, Job("parlour mate 'Kc6 Rh1 ka8' --in @", nothing)),
    Growth("play: commands", 100, Job("parlour play --level 1 --no-save", |n| times("e4\nundo\n", n / 2))),
    Growth("review: games", 1, Job("parlour review - --nodes 300 --html page.html", |n| times(CHESS, n))),
    Growth("review: moves", 80, Job("parlour review - --nodes 300 --html page.html --pgn game.pgn", long_game)),
    Growth("report: games", 1, Job("parlour report - --player 'Mikhail Chigorin' --nodes 300 --html report.html", |n| times(CHESS, n))),
    Growth("puzzles: games", 1, Job("parlour puzzles - --nodes 300 --html puzzles.html", blunders)),
    Growth("tour: squares", 100_000, Job("parlour tour 1,1 --board √x√ --closed --json", nothing)),
    Growth("route --trace: squares", 160, Job("parlour route 1,1 √,√ --board √x√ --trace --svg trace.svg", nothing)),
    Growth("route: squares", 10_000_000, Job("parlour route 1,1 √,√ --board √x√ --json", nothing)),
    Growth("route --count: squares", 400_000, Job("parlour route 1,1 √,√ --board √x√ --count --json", nothing)),
    Growth("route: obstacles", 100_000, Job("parlour route 1,1 4000,4000 --board 4000x4000 --blocks -", |n| obstacles(4000, n))),
    Growth("reach: a map's squares", 4_000_000, Job("parlour reach 0,0 --map - --svg heat.svg", map)),
    Growth("convert: chess games", 2000, Job("parlour convert", |n| times(CHESS, n))),
    Growth("convert: xiangqi games", 1000, Job("parlour convert --to dhtmlxq", |n| times(XIANGQI, n))),
    Growth("convert: games on one line", 10_000, Job("parlour convert", |n| times("1. e4 e5 * ", n))),
    Growth("convert: moves", 50_000, Job("parlour convert --json", long_game)),
    Growth("convert: variations", 20_000, Job("parlour convert", |n| "1. e4 ".to_owned() + &times("(1. d4 {x} d5) ", n))),
    Growth("convert: lines of stray text", 20_000, Job("parlour convert", |n| times("Round 12, board 3: no game.\n", n) + CHESS)),
    Growth("cards shuffle: decks", 200_000, Job("parlour cards shuffle --count @", nothing)),
    Growth("cards deal: boards", 20_000, Job("parlour cards deal --pbn --count @", nothing)),
    Growth("cards audit: decks", 30_000, Job("parlour cards shuffle --seed a --count @ | parlour cards audit", nothing)),
    Growth("cards bias: cells of the matrix", 100_000, Job("parlour cards bias --size √", nothing)),
    Growth("cards commit: bytes of terms", 100_000, Job("rm -f secret; parlour cards commit secret --terms-file -", |n| times("x", n))),
    Growth("cards verify: decks", 50_000, Job(VERIFY, nothing)),
    Growth("engine: searches", 200, Job("parlour-xiangqi", |n| times("position startpos moves h2e2\ngo depth 3\n", n))),
    Growth("engine: moves", 10_000, Job("parlour-chess", |n| format!("position startpos moves {}\ngo depth 5\n", times(KNIGHTS, n / 4)))),
];

const CHESS: &str = include_str!("../../../../samples/chess.pgn");
const XIANGQI: &str = include_str!("../../../../samples/xiangqi.pgn");
const GAME: &str = "[Event \"?\"]\n\n1. e4 *\n";
const KNIGHTS: &str = "Nf3 Nf6 Ng1 Ng8 ";
const VERIFY: &str = "rm -f secret; hash=$(parlour cards commit secret --terms x | tail -c 65)
    parlour cards shuffle --secret-file secret --count @ |
    parlour cards verify secret --commitment $hash --decks -";
/// A right answer, with errors that bring all that it writes to the size.
const FLOOD: &str = "parlour problem judge queen -- bash -c '
    parlour solve queen | tee answer; head -c $((@ - $(wc -c <answer))) /dev/zero >&2'";
/// Only the first run is slow, which spares the wait on the others.
const DAWDLE: &str = "rm -f slept; parlour problem judge queen -- bash -c '
    test -e slept || { touch slept; sleep @.5; }; parlour solve queen'";

fn nothing(_: u64) -> String {
    String::new()
}

fn times(text: &str, count: u64) -> String {
    text.repeat(count as usize)
}

fn padded(text: &str, bytes: u64) -> String {
    text.to_owned() + &times(" ", bytes - text.len() as u64)
}

fn first(words: &str, count: u64) -> String {
    Vec::from_iter(words.split(' ').take(count as usize)).join(" ")
}

fn lines(count: u64, mut line: impl FnMut(u64) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn option(name: &str, value: u64) -> String {
    format!("setoption name {name} value {value}\ngo depth 2 wtime 60000\n")
}

fn long_game(plies: u64) -> String {
    times(KNIGHTS, plies / 4)
}

/// Short games, each with a puzzle of its own, since a position that recurs is set only once.
fn blunders(games: u64) -> String {
    lines(games, |game| {
        let (file, rank) = (char::from(b'a' + (game % 5) as u8), 5 + game / 5 % 2);
        format!("1. e4 {file}{rank} 2. Qg4 Nf6 3. a3 *")
    })
}

/// Each variation goes on for a move before the next branches from it.
fn nested(depth: u64) -> String {
    let lines = KNIGHTS.split_whitespace().cycle().zip(["e5", "e4"].into_iter().cycle());
    let opened = lines.take(depth as usize).map(|(knight, pawn)| format!("({knight} {pawn} "));
    format!("e4 {}{} *", opened.collect::<String>(), times(")", depth))
}

fn secret(bytes: u64) -> String {
    padded(include_str!("../../../../samples/decks-secret.json"), bytes)
}

/// Squares away from the edges, so that the corners stay open.
fn obstacles(side: u64, count: u64) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    lines(count, |_| format!("{} {}", random.u64(4..side - 3), random.u64(4..side - 3)))
}

fn horse_case(side: u64, count: u64) -> String {
    format!("{side} {side} 1 1 {side} {side} {count}\n{}", obstacles(side, count))
}

fn map(squares: u64) -> String {
    let (side, mut random) = (squares.isqrt(), fastrand::Rng::with_seed(1));
    let mut symbol = |edge: bool| if !edge && random.u8(..10) == 0 { '#' } else { '.' };
    lines(side, |y| (0..side).map(|x| symbol(x + y < 9)).collect())
}

struct Outcome {
    status: i32,
    /// Standard error, then the start of standard output.
    text: String,
    /// Of the processor, so that a busy machine matters little.
    seconds: f64,
    megabytes: f64,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s, {:.0} MB", self.seconds, self.megabytes)
    }
}

impl Job {
    fn run(&self, size: u64, folder: &Path) -> Result<Outcome, Box<dyn Error>> {
        let [input, errors, usage] = ["input", "errors", "usage"].map(|name| folder.join(name));
        fs::write(&input, self.1(size))?;
        let ours = env::current_exe()?.parent().map(PathBuf::from);
        let others = env::var_os("PATH").unwrap_or_default();
        let line = self.0.replace('@', &size.to_string()).replace('√', &size.isqrt().to_string());
        let mut child = Command::new("time")
            .args(["-q", "-f", "%U %S %M", "-o", "usage", "timeout", &CAP_SECONDS.to_string()])
            .args(["bash", "-c"])
            .arg(format!("ulimit -v {CAP_KILOBYTES}; {line}"))
            .env("PATH", env::join_paths(ours.into_iter().chain(env::split_paths(&others)))?)
            .env("PARLOUR_CACHE", folder.join("cache"))
            .current_dir(folder)
            .stdin(fs::File::open(input)?)
            .stdout(Stdio::piped())
            .stderr(fs::File::create(&errors)?)
            .spawn()
            .map_err(|error| format!("cannot run GNU time: {error}"))?;
        let (mut stdout, mut head) = (child.stdout.take().ok_or("no output")?, Vec::new());
        stdout.by_ref().take(KEPT_BYTES).read_to_end(&mut head)?;
        io::copy(&mut stdout, &mut io::sink())?;
        let status = child.wait()?.code().unwrap_or(-1);
        let text = String::from_utf8_lossy(&[fs::read(errors)?, head].concat()).into_owned();
        let usage = fs::read_to_string(usage)?;
        let usage = usage.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        let [user, system, kilobytes] = usage[..] else { return Err("time is not GNU's".into()) };
        Ok(Outcome { status, text, seconds: user + system, megabytes: kilobytes / 1024.0 })
    }
}

/// The last cell of a row. What a failed trial printed goes to standard error.
fn verdict(sound: bool, outcomes: [&Outcome; 2]) -> &'static str {
    for outcome in outcomes.into_iter().filter(|_| !sound) {
        eprintln!("status {}: {:.300}", outcome.status, outcome.text);
    }
    if sound { "ok" } else { "FAILED" }
}

fn try_limit(limit: &Limit, folder: &Path) -> Result<bool, Box<dyn Error>> {
    let Limit(name, most, statuses, words, job) = limit;
    let (at, past) = (job.run(*most, folder)?, job.run(most + 1, folder)?);
    let told = words.is_empty() || !at.text.contains(words) && past.text.contains(words);
    let sound = told && [at.status, past.status] == *statuses;
    let verdict = verdict(sound, [&at, &past]);
    println!("| {name} | {most} | {}: {at} | {}: {past} | {verdict} |", at.status, past.status);
    Ok(sound)
}

fn try_growth(growth: &Growth, folder: &Path) -> Result<bool, Box<dyn Error>> {
    let Growth(name, count, job) = growth;
    let (usual, tenfold) = (job.run(*count, folder)?, job.run(10 * count, folder)?);
    let sound = [usual.status, tenfold.status] == [0, 0]
        && tenfold.seconds <= MOST_GROWTH * usual.seconds.max(LEAST_SECONDS)
        && tenfold.megabytes <= MOST_GROWTH * usual.megabytes;
    println!("| {name} | {count} | {usual} | {tenfold} | {} |", verdict(sound, [&usual, &tenfold]));
    Ok(sound)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let word = env::args().nth(1).unwrap_or_default();
    let folder = env::temp_dir().join(format!("parlour-limits-{}", process::id()));
    fs::create_dir(&folder)?;
    let mut sound = true;
    println!("| Limit | Value | At it: status, cost | One past it | |\n|---|--:|--:|--:|---|");
    for limit in LIMITS.iter().filter(|limit| limit.0.contains(&word)) {
        sound &= try_limit(limit, &folder)?;
    }
    println!("\n| Input | Usual | Cost | At ten times | |\n|---|--:|--:|--:|---|");
    for growth in GROWTH.iter().filter(|growth| growth.0.contains(&word)) {
        sound &= try_growth(growth, &folder)?;
    }
    fs::remove_dir_all(folder)?;
    Ok(if sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
