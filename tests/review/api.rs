//! A review as every front end asks for it.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread::{self, ThreadId},
    time::Duration,
};

use parlour::{
    api::{
        Answer, Host, Progress, Result,
        convert::Stake,
        json,
        position::File,
        review::{GameReview, Request, ask},
    },
    draw::Style,
    i18n::{Lang, Message},
    review::Effort,
    search::Clock,
};

/// A host whose clock moves only when it is read, and that stops the work after so many reports.
#[derive(Default)]
struct Watcher {
    readings: AtomicU64,
    reports: Mutex<Vec<ThreadId>>,
    patience: Option<usize>,
}

impl Clock for Watcher {
    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.readings.fetch_add(1, Relaxed))
    }

    fn should_stop(&self) -> bool {
        self.patience.is_some_and(|most| self.reports.lock().unwrap().len() >= most)
    }
}

impl Host for Watcher {
    fn progress(&self, _: Progress) {
        self.reports.lock().unwrap().push(thread::current().id());
    }
}

fn file(games: &'static str) -> File {
    File { name: "games".into(), reader: Box::new(games.as_bytes()) }
}

fn reviews(games: &'static str, effort: Effort, host: &Watcher) -> Vec<Result<GameReview>> {
    let request = Request { effort, threads: Some(4), ..Request::default() };
    ask(request, file(games), Stake::Nothing, host).unwrap().collect()
}

#[test]
fn time_and_threads_are_the_hosts() {
    let host = Watcher::default();
    assert!(reviews("1. e4 e5 *", Effort::Time(Duration::from_secs(2)), &host)[0].is_ok());
    assert!(host.readings.into_inner() > 3);
    let reports = host.reports.into_inner().unwrap();
    assert!(reports.len() >= 2 && reports.iter().all(|&id| id == thread::current().id()));
}

#[test]
fn a_stopped_review_gives_no_verdicts() {
    let host = Watcher { patience: Some(0), ..Watcher::default() };
    let stopped = reviews("1. e4 e5 * 1. d4 *", Effort::Nodes(u64::MAX), &host);
    assert!(matches!(&stopped[..], [Err(why)] if *why == Message::stopped()));
    let host = Watcher { patience: Some(2), ..Watcher::default() };
    let stopped = reviews(include_str!("../../samples/chess.pgn"), Effort::Nodes(200), &host);
    assert!(stopped[0].is_err() && host.reports.into_inner().unwrap().len() < 12);
}

#[test]
fn only_a_stop_or_a_lone_bad_file_ends_the_job() {
    let run = |files: &[&'static str], patience| {
        let (host, mut sound) = (Watcher { patience, ..Watcher::default() }, Vec::new());
        let request = Request { effort: Effort::Nodes(100), ..Request::default() };
        let mut reviews = ask(request, file(files[0]), Stake::Nothing, &host).unwrap();
        let others = files[1..].iter().map(|games| Ok(file(games)));
        let ended: Result<_> = reviews.run(others, |review| {
            sound.push(review.is_ok());
            Ok(())
        });
        ended.map(|_| (sound, reviews.is_damaged()))
    };
    assert_eq!(run(&["", "1. e4 *", ""], None), Ok((vec![false, true, false], true)));
    assert_eq!(run(&["1. e4 *", "1. d4 *"], Some(0)), Err(Message::stopped()));
    assert!(run(&[""], None).is_err());
}

#[test]
fn in_chinese_only_the_sentences_change() {
    let games = "1. i0i1 h9g7 2. i1f1 i9i8 3. f1f8 *";
    let review = reviews(games, Effort::Nodes(1000), &Watcher::default()).remove(0).unwrap();
    for (lang, mark) in [(Lang::ZhHans, "3. 车四进七?? 败着"), (Lang::ZhHant, "3. 車四進七?? 敗著")]
    {
        let text = review.text(Style::new().lang(lang)).replace("A00", "");
        assert!(text.contains(mark) && !text.contains(|c: char| c.is_ascii_alphabetic()), "{text}");
    }
    let [english, chinese] = [Lang::En, Lang::ZhHans].map(|lang| {
        let mut game: serde_json::Value = serde_json::from_str(&json(&review, lang)).unwrap();
        game["opening"]["name"].take();
        let moves = game["moves"].as_array_mut().unwrap().iter_mut();
        (moves.map(|mv| mv["reason"].take()).collect::<Vec<_>>(), game)
    });
    assert_eq!(english.1, chinese.1);
    assert!(chinese.0[4].as_str().unwrap().starts_with("红方四路车保护不足，被黑方9路车吃掉"));
    let pgn = review.pgn(Lang::ZhHans).unwrap();
    assert!(pgn.contains("3. R4+7") && pgn.contains("败着。"), "{pgn}");
}
