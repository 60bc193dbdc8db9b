//! Where did a game go wrong, and why?

mod player;
mod puzzle_page;
mod puzzles;
mod report;
mod report_page;
mod sheet;
mod summary;

use std::{io::Write, num::NonZeroUsize, time::Duration};

use player::Player;
pub use puzzle_page::PuzzlePage;
pub use puzzles::{Posed, Puzzle};
use rayon::ThreadPool;
pub use report::Report;
use serde::Serialize;

use super::{
    Answer, Context, Host, Notice, Progress, Result,
    convert::Stake,
    games::{self, Game, Games, Overrides},
    host,
    position::{Chosen, File},
    range::{above_zero, at_most},
};
use crate::{
    board::{Position, Side, Variant, words},
    chess,
    draw::{Page, Style},
    i18n::{Lang, Message},
    msg,
    record::{AnyRecord, Entry, Format, Record},
    review::{Analysis, Effort, Review, ReviewJson, Watch, remove_marks},
    search::{MAX_THREADS, Searchable},
    xiangqi,
};

/// Which games of a file to review, and how.
#[derive(Debug, Clone, Default)]
pub struct Request {
    /// The game, in place of the detected one.
    pub game: Option<Variant>,
    /// How the file is stored.
    pub overrides: Overrides,
    /// Only this game, counted from 1.
    pub number: Option<NonZeroUsize>,
    /// Only the games and the mistakes of the player of this name.
    pub player: Option<String>,
    /// How hard to search.
    pub effort: Effort,
    /// How many threads search, in place of the host's number.
    pub threads: Option<usize>,
    /// The name of a notation. In a file of both games, one game's leaves the other its default.
    pub notation: Option<String>,
}

impl Request {
    /// What [`ask`] refuses without a file, for a front end that asks it only later.
    ///
    /// # Errors
    /// If the effort or the threads are out of range, or the notation is neither game's.
    pub fn check(&self) -> Result<()> {
        match self.effort {
            Effort::Nodes(nodes) => above_zero("--nodes", Some(nodes)),
            Effort::Time(time) => above_zero("--time", Some(time)),
        }?;
        at_most("--threads", self.threads, MAX_THREADS)?;
        self.notation.as_deref().map_or(Ok(()), games::check_notation)
    }
}

/// The effort of whichever limit is given, or the usual one.
///
/// # Errors
/// If both are.
pub fn effort(nodes: Option<u64>, time: Option<Duration>) -> Result<Effort> {
    match (nodes, time) {
        (Some(_), Some(_)) => Err(msg!("search-two-efforts")),
        _ => Ok(nodes.map(Effort::Nodes).or(time.map(Effort::Time)).unwrap_or_default()),
    }
}

/// Where each game's analysis is noted, so that an interrupted job can go on.
pub trait Journal: Sync {
    /// A note of an earlier run, if the job goes on from that.
    fn recall(&self, name: &str) -> Option<String>;
    /// Keeps a note, if it can.
    fn note(&self, name: &str, note: &str);
}

/// The reviews of a file's games, each made when it is asked for. An error ends them.
pub struct Reviews<'a> {
    request: Request,
    games: Games,
    stake: Stake,
    host: &'a dyn Host,
    pool: Option<ThreadPool>,
    player: Option<Player>,
    journal: Option<&'a dyn Journal>,
    /// Whether there are several files, so that each game's text says which it is in.
    has_several: bool,
    /// The games reviewed, how many of them came from notes, and whether this file has reached one.
    count: usize,
    resumed: usize,
    has_reached: bool,
    is_damaged: bool,
    is_done: bool,
}

/// Starts on a file. `stake` is what the annotated games will do to it.
///
/// # Errors
/// As [`Request::check`], or if the threads cannot be started.
pub fn ask<'a>(
    request: Request,
    file: File,
    stake: Stake,
    host: &'a dyn Host,
) -> Result<Reviews<'a>> {
    request.check()?;
    let pool = host::pool(host, request.threads.unwrap_or(host.threads()))?;
    let games = Games::new(file, request.game, request.overrides);
    Ok(Reviews {
        player: request.player.as_deref().map(Player::new),
        request,
        games,
        stake,
        host,
        pool,
        journal: None,
        has_several: false,
        count: 0,
        resumed: 0,
        has_reached: false,
        is_damaged: false,
        is_done: false,
    })
}

impl<'a> Reviews<'a> {
    /// Notes each game's analysis, and takes any that is noted already.
    pub fn keep_notes(&mut self, journal: &'a dyn Journal) {
        self.journal = Some(journal);
    }

    /// Hands over each review of this file and then of the `others`, and gives what there is to say
    /// after the last. One bad file among several does not cost the work on the rest: `take` is
    /// given its fault instead.
    ///
    /// # Errors
    /// Those of `take`, of opening a file and of a lone file, a stop, or that no game had the player.
    pub fn run<E: From<Message>>(
        &mut self,
        mut others: impl ExactSizeIterator<Item = std::result::Result<File, E>>,
        mut take: impl FnMut(Result<GameReview>) -> std::result::Result<(), E>,
    ) -> std::result::Result<Vec<Notice>, E> {
        self.has_several = others.len() > 0;
        loop {
            while let Some(review) = self.next() {
                self.is_damaged |= review.is_err();
                match review {
                    Err(why) if !self.has_several || why.mentions(&Message::stopped()) => {
                        return Err(why.into());
                    }
                    review => take(review)?,
                }
            }
            let Some(file) = others.next() else { break };
            self.games = Games::new(file?, self.request.game, self.request.overrides);
            (self.has_reached, self.is_done) = (false, false);
        }
        if let Some(player) = self.player.as_ref().filter(|_| self.count == 0) {
            return Err(player.not_found().into());
        }
        let resumed = (self.resumed > 0).then(|| msg!("review-resumed", count = self.resumed));
        Ok(Vec::from_iter(resumed.map(Notice::Note)))
    }

    /// Reads through a copy of a file that is to be replaced, so as to refuse before any search.
    ///
    /// # Errors
    /// If something of it would be lost.
    pub fn rehearse(&self, file: File, tell: super::convert::Listener) -> Result<()> {
        if self.request.number.is_some() || self.player.is_some() {
            return Err(msg!("review-one-for-all", name = file.name));
        }
        let name = file.name.clone();
        Games::new(file, self.request.game, self.request.overrides).try_for_each(|game| {
            let Game { mut entry, notices, errors } = game?;
            let refusal = entry.prepare_rewrite(Format::Pgn).err();
            if refusal.is_some() || !errors.is_empty() {
                tell(&notices, &errors);
                let why = refusal.unwrap_or_else(|| msg!("file-loses-text", game = entry.number));
                return Err(msg!("file-left-alone", name = &name, why));
            }
            Ok(())
        })
    }

    /// Whether a game or a file so far was damaged.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    /// Decides whether the annotated games may become the file of this name.
    ///
    /// # Errors
    /// If a game was damaged, and that file may be its source.
    pub fn approve(&self, name: &str) -> Result<()> {
        if self.is_damaged && self.stake != Stake::Nothing {
            return Err(msg!("convert-not-written", name, games = self.count));
        }
        Ok(())
    }

    /// The next game that is wanted and its sides, with the notices of those before it, but not their damage.
    fn next_game(&mut self) -> Result<Option<(Game, Vec<Side>)>> {
        let mut notices = Vec::new();
        let first = self.request.number.map_or(1, NonZeroUsize::get);
        while !self.is_done
            && let Some(mut game) = self.games.next().transpose()?
        {
            notices.append(&mut game.notices);
            if game.entry.number < first {
                continue;
            }
            (self.has_reached, self.is_done) = (true, self.request.number.is_some());
            let sides = match (&mut self.player, &game.entry.record) {
                (None, _) => Side::ALL.into(),
                (Some(player), AnyRecord::Chess(record)) => player.sides(record),
                (Some(player), AnyRecord::Xiangqi(record)) => player.sides(record),
            };
            if !sides.is_empty() {
                return Ok(Some((Game { notices, ..game }, sides)));
            }
        }
        if !self.has_reached {
            return Err(msg!("review-no-game", name = &self.games.name, number = first));
        }
        Ok(None)
    }

    fn review(
        &mut self,
        (Game { mut entry, notices, errors }, sides): (Game, Vec<Side>),
    ) -> Result<GameReview> {
        let rewrites = self.stake == Stake::Replaces;
        if rewrites {
            let left_alone = |why| msg!("file-left-alone", name = &self.games.name, why);
            entry.prepare_rewrite(Format::Pgn).map_err(left_alone)?;
        }
        let Entry { record, number, .. } = entry;
        let (json, judged) = match record {
            AnyRecord::Chess(record) => self.judge(record, number, Chosen::Chess),
            AnyRecord::Xiangqi(record) => self.judge(record, number, Chosen::Xiangqi),
        }?;
        self.count += 1;
        self.is_damaged |= !errors.is_empty();
        let (file, names_file, follows) =
            (self.games.name.clone(), self.has_several, self.count > 1);
        Ok(GameReview {
            json,
            errors,
            notices,
            judged,
            file,
            number,
            sides,
            names_file,
            follows,
            rewrites,
        })
    }

    fn judge<P: Searchable>(
        &mut self,
        mut record: Record<P>,
        number: usize,
        choose: fn(Judged<P>) -> AnyJudged,
    ) -> Result<(ReviewJson, AnyJudged)> {
        // The page would show them beside the new ones.
        remove_marks(&mut record);
        let name = Analysis::note_name(&record, self.request.effort);
        let noted =
            self.journal.and_then(|journal| Analysis::from_note(&journal.recall(&name)?, &record));
        self.resumed += usize::from(noted.is_some());
        let analysis = noted.map_or_else(|| self.analyse(&record, number, &name), Ok)?;
        let review = Review::judge(record, analysis);
        let notation = self.request.notation.as_ref().and_then(|name| name.parse().ok());
        Ok((review.json(notation), choose(Judged { review, notation })))
    }

    fn analyse<P: Searchable>(
        &self,
        record: &Record<P>,
        number: usize,
        note: &str,
    ) -> Result<Analysis<P>> {
        let (host, effort) = (self.host, self.request.effort);
        let progress = &|done, total| {
            let status = Some(msg!("review-progress", number));
            host.progress(Progress { done, total: Some(total), status });
        };
        let watch = Watch { clock: host, parallel: self.pool.is_some(), progress };
        let search = || {
            let positions = record.main_line().flat_map(|step| [step.before, step.after]);
            Analysis::new(record, effort, host::tables(host, positions, false), watch)
        };
        let analysis = match &self.pool {
            Some(pool) => pool.install(search),
            None => search(),
        };
        if host.should_stop() {
            return Err(Message::stopped());
        }
        self.journal.inspect(|journal| journal.note(note, &analysis.to_note()));
        Ok(analysis)
    }
}

impl Iterator for Reviews<'_> {
    type Item = Result<GameReview>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let review = self.next_game().transpose()?.and_then(|game| self.review(game));
        self.is_done |= review.is_err();
        Some(review)
    }
}

/// A review, and the notation that the user chose for its game.
#[derive(Debug, Clone)]
struct Judged<P: Position> {
    review: Review<P>,
    notation: Option<P::Notation>,
}

type AnyJudged = Chosen<Judged<chess::Position>, Judged<xiangqi::Position>>;

impl<P: Position> Judged<P> {
    fn pgn(&self, lang: Lang, rewrites: bool) -> Result<String> {
        let annotated = self.review.annotated_in(self.notation, lang);
        // Programs read the moves, so only the comments follow the language.
        let text = annotated.to_pgn(self.notation.unwrap_or_default());
        if rewrites {
            annotated.check_rewrite(&text)?;
        }
        Ok(text)
    }

    fn add_to(&self, page: &mut Page<impl Write>, lang: Lang) -> Result<()> {
        Ok(page.add(&self.review, words::notation::<P>(self.notation, lang))?)
    }
}

/// The answer of `review`, for one game.
#[derive(Debug, Clone, Serialize)]
#[serde(transparent)]
pub struct GameReview {
    json: ReviewJson,
    /// The damage that was met. The review goes as far as the game was readable.
    #[serde(skip)]
    pub errors: Vec<Message>,
    #[serde(skip)]
    notices: Vec<Notice>,
    #[serde(skip)]
    judged: AnyJudged,
    #[serde(skip)]
    file: String,
    #[serde(skip)]
    number: usize,
    /// The player's, or both.
    #[serde(skip)]
    sides: Vec<Side>,
    #[serde(skip)]
    names_file: bool,
    /// Whether another game's text comes before this one's.
    #[serde(skip)]
    follows: bool,
    #[serde(skip)]
    rewrites: bool,
}

impl GameReview {
    /// The game as PGN with the review's marks, whose reasons are in this language.
    ///
    /// # Errors
    /// If it is to replace its original, and would not read back whole.
    pub fn pgn(&self, lang: Lang) -> Result<String> {
        let text = match &self.judged {
            Chosen::Chess(judged) => judged.pgn(lang, self.rewrites),
            Chosen::Xiangqi(judged) => judged.pgn(lang, self.rewrites),
        };
        text.at(msg!("review-progress", number = self.number))
    }

    /// Adds the game to a page in this language.
    ///
    /// # Errors
    /// If the page's writer fails.
    pub fn add_to(&self, page: &mut Page<impl Write>, lang: Lang) -> Result<()> {
        match &self.judged {
            Chosen::Chess(judged) => judged.add_to(page, lang),
            Chosen::Xiangqi(judged) => judged.add_to(page, lang),
        }
    }
}

impl Answer for GameReview {
    fn text(&self, style: Style) -> String {
        let text = match &self.judged {
            Chosen::Chess(judged) => judged.summary(self, style),
            Chosen::Xiangqi(judged) => judged.summary(self, style),
        };
        if self.follows { format!("\n{text}") } else { text }
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
