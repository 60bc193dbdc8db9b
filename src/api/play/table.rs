//! A game in progress: the player's commands, and the engine's moves and manners.

use std::time::Duration;

use super::{Clocks, Event, Request, Saved, Session, Turn, saved};
use crate::{
    UnknownName,
    api::{
        Context, Host, Notice, Progress, Result, host,
        position::{Setup, Start, play_word},
        show::{View, legal_names, verdict},
        threats::Survey,
    },
    board::{Board, Game, Move, MoveError, Side, result_for, winner_on_time, words},
    draw::Arrow,
    i18n::{Arg, Message},
    msg,
    record::Record,
    search::{Clock, Engine, Lap, Limits, Opponent, Report, Score, Searchable},
    text::folded,
};

/// A hint, and the answer to an offer of a draw, rest on so many positions, whatever the level.
const ADVICE_NODES: u64 = 300_000;
const HINT_PLIES: usize = 5;
/// The engine takes a draw unless it stands better by more centipawns than this.
const DRAWISH: i32 = 25;
/// It offers one after so many moves of its own on which neither side stood better than this, if
/// none of them started the move clock again.
const DULL_MOVES: usize = 12;
const DULL: i32 = 60;
/// It resigns after so many moves at this score or worse.
const HOPELESS: Score = Score::Centipawns(-1000);
const HOPELESS_MOVES: usize = 3;
/// From this level on, the engine plays endings from their tables.
const LEARNED_LEVEL: u32 = 8;
const USUAL_LEVEL: u32 = 3;

#[derive(Clone, Copy)]
enum Command {
    Hint,
    Threats,
    Undo,
    Moves,
    Board,
    Draw,
    Resign,
    Help,
    Quit,
}

/// Each command's names, the English one first. All are understood whatever the language.
const COMMANDS: [(Command, &[&str]); 9] = [
    (Command::Hint, &["hint", "提示"]),
    (Command::Threats, &["threats", "威胁", "威脅"]),
    (Command::Undo, &["undo", "悔棋"]),
    (Command::Moves, &["moves", "着法", "著法"]),
    (Command::Board, &["board", "棋盘", "棋盤"]),
    (Command::Draw, &["draw", "求和", "提和"]),
    (Command::Resign, &["resign", "认输", "認輸"]),
    (Command::Help, &["help", "?", "帮助", "幫助", "說明"]),
    (Command::Quit, &["quit", "q", "exit", "退出", "離開"]),
];

pub(super) struct Table<P: Searchable> {
    now: Start<P>,
    at_start: Game<P>,
    /// The player's.
    side: Side,
    opponent: Opponent<P>,
    level: u32,
    time: Duration,
    clocks: Option<Clocks>,
    saved: Option<Saved>,
    /// The engine's view of each of its moves since the last undo or offer.
    scores: Vec<Score>,
    may_resign: bool,
    /// Whether the engine's offer of a draw stands.
    has_offered: bool,
    /// The result by resignation, agreement or time.
    conceded: Option<&'static str>,
    has_left: bool,
}

impl<P: Searchable> Session for Table<P> {
    fn turn(&self) -> Turn {
        if self.has_left || self.conceded.is_some() || self.now.game.outcome().is_some() {
            Turn::Over
        } else if self.position().turn() == self.side {
            Turn::Player
        } else {
            Turn::Engine
        }
    }

    fn take(&mut self, line: &str, host: &dyn Host) -> Vec<Event> {
        if self.turn() != Turn::Player {
            return Vec::new();
        }
        let word = folded(line).trim().to_lowercase();
        let Some((command, _)) = COMMANDS.iter().find(|(_, names)| names.contains(&&*word)) else {
            return self.try_move(line.trim());
        };
        match command {
            Command::Hint => self.hint(host),
            Command::Threats => {
                let survey = Survey::new(&Setup::Game(self.now.clone()), true, Vec::new());
                let findings = survey.summary().into_iter().map(Event::Say);
                [Event::Board(survey.view.into())].into_iter().chain(findings).collect()
            }
            Command::Undo => self.undo(),
            Command::Moves => vec![Event::Say(msg!("play-moves", names = legal_names(&self.now)))],
            Command::Board => {
                let fen = msg!("play-fen", fen = self.position().to_string());
                vec![Event::Board(View::of(&self.now).into()), Event::Lines(fen)]
            }
            Command::Draw => self.offer_draw(host),
            Command::Resign => self.resign(self.side),
            Command::Help => self.help(),
            Command::Quit => {
                self.has_left = true;
                Vec::new()
            }
        }
    }

    fn reply(&mut self, host: &dyn Host) -> Vec<Event> {
        if self.turn() != Turn::Engine {
            return Vec::new();
        }
        let (turn, mut limits) = (!self.side, Limits::new().time(self.time));
        if self.level >= LEARNED_LEVEL {
            self.opponent.engine.tables =
                host::tables(host, [*self.position()], self.clocks.is_some());
        }
        if let Some(clocks) = &self.clocks {
            limits = clocks.share(turn, limits);
        }
        let lap = start_thinking(host);
        let report = self.opponent.think(&self.now.game, &limits, &lap);
        // A move from half a search would spoil the game that is taken up again.
        let Some(mv) = report.best_move().filter(|_| !host.should_stop()) else {
            return Vec::new();
        };
        if let Some(flag) = self.charge(turn, lap.elapsed()) {
            return vec![flag];
        }
        // A game that starts hopeless is there to be finished.
        self.may_resign &= report.score() > HOPELESS
            || self.now.game.moves().len() > self.at_start.moves().len() + 1;
        self.scores.push(report.score());
        if self.may_resign && self.has_lately(HOPELESS_MOVES, |score| score <= HOPELESS) {
            return self.resign(turn);
        }
        let line = self.line(self.position(), &[mv]);
        self.now.game.play(mv).expect("the engine's move is legal");
        self.press_clock();
        let mut events = self.then_board([Event::Say(msg!("play-reply", line))]);
        let is_level = |score| matches!(score, Score::Centipawns(lead) if lead.abs() <= DULL);
        self.has_offered = self.turn() == Turn::Player
            && self.position().halfmove_clock() as usize >= 2 * DULL_MOVES
            && self.has_lately(DULL_MOVES, is_level);
        if self.has_offered {
            self.scores.clear();
            events.push(Event::Say(msg!("play-offer")));
        }
        events
    }

    fn time_left(&self) -> Option<Duration> {
        self.clocks.as_ref().map(|clocks| clocks.left(self.side))
    }

    fn spend(&mut self, time: Duration) -> Vec<Event> {
        Vec::from_iter(
            (self.turn() == Turn::Player).then(|| self.charge(self.side, time)).flatten(),
        )
    }

    fn side(&self) -> (Side, &'static str) {
        (self.side, self.side.name(P::Board::VARIANT))
    }

    fn has_news(&self) -> bool {
        self.now.game != self.at_start || self.conceded.is_some()
    }

    fn result(&self) -> String {
        self.record("").0.result().to_owned()
    }

    fn pgn(&self, date: &str) -> String {
        self.record(date).0.to_pgn(self.now.notation.unwrap_or_default())
    }

    fn saved_in(&self, file: &[u8], date: &str) -> Vec<u8> {
        saved::put(file, self.saved.as_ref().filter(|_| self.record(date).1), &self.pgn(date))
    }
}

fn start_thinking(host: &dyn Host) -> Lap<'_> {
    host.progress(Progress { status: Some(msg!("play-thinking")), ..Progress::default() });
    Lap::start(host)
}

impl<P: Searchable> Table<P> {
    pub(super) fn open(
        now: Start<P>,
        notices: Vec<Notice>,
        Request { saved, level, side, clock, time, fights_on, .. }: Request,
        seed: u64,
    ) -> Result<(Box<dyn Session>, Vec<Event>)> {
        let level = level.or(saved.as_ref().map(|saved| saved.level)).unwrap_or(USUAL_LEVEL);
        let side =
            side.or(saved.as_ref().map(|saved| saved.side)).unwrap_or(now.game.position().turn());
        let table = Self {
            at_start: now.game.clone(),
            now,
            side,
            opponent: Opponent::new(level, seed).at("--level")?,
            level,
            time,
            clocks: clock.map(Clocks::new).or_else(|| Clocks::read(saved.as_ref()?.record::<P>()?)),
            saved,
            scores: Vec::new(),
            may_resign: !fights_on,
            has_offered: false,
            conceded: None,
            has_left: false,
        };
        let greeting = Event::Say(msg!("play-greeting", side = Self::name(side), level));
        let events = table.then_board(notices.into_iter().map(Event::Notice).chain([greeting]));
        Ok((Box::new(table), events))
    }

    fn name(side: Side) -> Message {
        words::side(side, P::Board::VARIANT)
    }

    fn position(&self) -> &P {
        self.now.game.position()
    }

    fn line(&self, start: &P, moves: &[Move<P::Board>]) -> Arg {
        words::line(start, moves, self.now.notation)
    }

    /// These events and the new board, unless the engine is about to change it.
    fn then_board(&self, events: impl IntoIterator<Item = Event>) -> Vec<Event> {
        let board = (self.turn() != Turn::Engine).then(|| Event::Board(View::of(&self.now).into()));
        let clocks = self.clocks.as_ref().filter(|_| board.is_some()).map(|clocks| {
            let [first, second] = Side::ALL.map(Self::name);
            let [first_time, second_time] = Side::ALL.map(|side| clocks.face(side));
            Event::Say(msg!("play-clocks", first, first_time, second, second_time))
        });
        events.into_iter().chain(board).chain(clocks).collect()
    }

    fn has_lately(&self, moves: usize, test: impl Fn(Score) -> bool) -> bool {
        self.scores.iter().rev().take_while(|&&score| test(score)).count() >= moves
    }

    fn resign(&mut self, side: Side) -> Vec<Event> {
        self.conceded = Some(result_for(Some(!side)));
        let [loser, winner] = [side, !side].map(Self::name);
        vec![Event::Say(msg!("play-resigned", loser, winner))]
    }

    /// Takes time off a side's clock, and tells if its flag falls.
    fn charge(&mut self, side: Side, time: Duration) -> Option<Event> {
        self.clocks.as_mut()?.spend(side, time).then(|| {
            let winner = winner_on_time(self.position(), side);
            let drawn = winner.is_none();
            self.conceded = Some(result_for(winner));
            let [loser, winner] = [side, !side].map(Self::name);
            Event::Say(msg!("play-flag", loser, winner, drawn))
        })
    }

    fn press_clock(&mut self) {
        let (mover, ply) = (!self.position().turn(), self.now.game.moves().len() - 1);
        self.clocks.iter_mut().for_each(|clocks| clocks.press(mover, ply));
    }

    fn try_move(&mut self, text: &str) -> Vec<Event> {
        let plies = self.now.game.moves().len();
        match play_word(&mut self.now.game, text) {
            Ok(()) if self.now.game.moves().len() == plies => Vec::new(),
            Ok(()) => {
                self.press_clock();
                self.then_board([])
            }
            Err(error) => {
                let names = COMMANDS.map(|(_, names)| names[0]);
                let meant = UnknownName::nearest(text, &names)
                    .filter(|_| matches!(error, MoveError::Malformed { .. }));
                vec![Event::Mistake(
                    meant.map_or(error.into(), |command| msg!("play-mistyped", command)),
                )]
            }
        }
    }

    /// A search by an engine of its own, so that asking does not change how the opponent plays.
    fn advice(&self, host: &dyn Host) -> Report<P> {
        let mut engine = Engine::new();
        engine.tables = host::tables(host, [*self.position()], self.clocks.is_some());
        engine.search(&self.now.game, &Limits::new().nodes(ADVICE_NODES), &start_thinking(host))
    }

    fn hint(&self, host: &dyn Host) -> Vec<Event> {
        let (report, position) = (self.advice(host), self.position());
        let Some(best) = report.best_move() else { return Vec::new() };
        let mut view = View::of(&self.now);
        view.scene.arrow(best.from(), best.to(), Arrow::Best);
        let line =
            self.line(position, &report.best_line()[..report.best_line().len().min(HINT_PLIES)]);
        let (mv, verdict) =
            (words::mv(position, best, self.now.notation), verdict(position, report.score()));
        vec![Event::Board(view.into()), Event::Say(msg!("play-hint", mv, verdict, line))]
    }

    fn offer_draw(&mut self, host: &dyn Host) -> Vec<Event> {
        // The score is the player's, whose move it is.
        let accepted = self.has_offered
            || match self.advice(host).score() {
                _ if host.should_stop() => return Vec::new(),
                Score::Centipawns(score) => score >= -DRAWISH,
                Score::Mate(moves) => moves > 0,
            };
        self.conceded = accepted.then_some(result_for(None));
        vec![Event::Say(msg!("play-draw", accepted))]
    }

    fn undo(&mut self) -> Vec<Event> {
        let game = &self.now.game;
        let Some(earlier) = game.moves().len().checked_sub(2) else {
            return vec![Event::Say(msg!("play-nothing-to-undo"))];
        };
        let line = self.line(&game.positions()[earlier], &game.moves()[earlier..]);
        self.now.game.undo();
        self.now.game.undo();
        (self.scores, self.has_offered) = (Vec::new(), false);
        self.then_board([Event::Say(msg!("play-undone", line))])
    }

    fn help(&self) -> Vec<Event> {
        let example = self.position().legal_moves().first().map(|&mv| {
            let name = words::mv(self.position(), mv, self.now.notation);
            Event::Say(msg!("play-help", name, coordinates = mv.to_string()))
        });
        example.into_iter().chain([Event::Lines(msg!("play-commands"))]).collect()
    }

    /// The game's record, and whether that has all the annotations of the one that it went on from.
    fn record(&self, date: &str) -> (Record<P>, bool) {
        let (game, old) = (&self.now.game, self.saved.as_ref().and_then(Saved::record));
        let continued = old.and_then(|old| saved::continued(old, game));
        let keeps_all = continued.is_some();
        let mut record = continued.unwrap_or_else(|| {
            let mut record = Record::from(game);
            record.set_tag("Event", "Casual game");
            record.set_tag("Date", date);
            record
        });
        saved::name_players(&mut record, self.side, self.level);
        if let Some(result) = self.conceded.or(game.outcome().map(|end| result_for(end.winner))) {
            record.set_tag("Result", result);
        }
        self.clocks.iter().for_each(|clocks| clocks.write(&mut record));
        (record, keeps_all)
    }
}
