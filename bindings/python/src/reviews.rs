//! The questions about whole games: reviews, and the puzzles and reports that are made of them.

use std::num::NonZero;

use parlour::{
    api::{
        self, Answer as _,
        convert::Stake,
        position::File,
        review::{GameReview, Posed, PuzzlePage, Report, Request},
    },
    draw::Page,
    i18n::Lang,
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    answer::{Answer, Answers},
    errors,
    job::Watch,
    options::Options,
};

/// Files, and how to review them.
struct Batch(Request, Vec<File>);

impl Batch {
    fn new(options: &Options) -> PyResult<Self> {
        let effort = api::review::effort(options.get("nodes")?, options.time()?);
        let request = Request {
            game: options.named("game")?,
            overrides: options.overrides()?,
            number: options.within("number", 1..=usize::MAX)?.and_then(NonZero::new),
            effort: effort.map_err(|why| options.refuse(why))?,
            threads: options.get("threads")?,
            notation: options.get("notation")?,
            player: options.get("player")?,
        };
        // Bad options are refused now, not at the first game.
        request.check().map_err(|why| options.refuse(why))?;
        Ok(Self(request, options.sources()?))
    }

    fn run(
        self,
        host: &Watch,
        take: impl FnMut(api::Result<GameReview>) -> api::Result<()>,
    ) -> api::Result<()> {
        let (request, mut files_left) = (self.0, self.1.into_iter());
        let Some(first) = files_left.next() else { return Ok(()) };
        let mut reviews = api::review::ask(request, first, Stake::Nothing, host)?;
        reviews.run(files_left.map(Ok), take).map(drop)
    }
}

fn damage(review: &GameReview, lang: Lang) -> Vec<String> {
    review.errors.iter().map(|error| error.text(lang)).collect()
}

/// All that the user should hear of a game whose review is not shown, or of a bad file.
fn remarks(review: &api::Result<GameReview>, lang: Lang) -> Vec<String> {
    match review {
        Ok(review) => [damage(review, lang), errors::told(review.notices(), lang)].concat(),
        Err(why) => vec![why.text(lang)],
    }
}

/// Those remarks, as an answer with no JSON.
fn warnings(review: &api::Result<GameReview>, lang: Lang) -> Answer {
    Answer::written(String::new(), String::new(), remarks(review, lang))
}

fn text(page: Vec<u8>) -> Option<String> {
    Some(String::from_utf8_lossy(&page).into())
}

#[pyfunction]
pub fn review(given: &Bound<PyDict>) -> PyResult<Answers> {
    let options = Options::new(given)?;
    let (batch, style, lang) = (Batch::new(&options)?, options.style()?, options.watch.lang);
    let forms = move |review: &GameReview, form: &str| match form {
        "pgn" => review.pgn(lang).map(Some),
        "html" => {
            let mut page = Page::new(Vec::new(), style)?;
            review.add_to(&mut page, lang)?;
            page.add_damage(&review.errors)?;
            Ok(text(page.finish()?))
        }
        _ => Ok(None),
    };
    let job = options.stream("InputError", move |host, emit| {
        batch.run(host, |review| {
            let Ok(review) = review else { return emit(warnings(&review, lang)) };
            let errors = damage(&review, lang);
            emit(Answer { errors, ..Answer::with(review, style, lang, forms) })
        })
    });
    Ok(Answers(job?.into()))
}

/// Each game gives an answer with no JSON, for its warnings, and then its puzzles.
#[pyfunction]
pub fn puzzles(given: &Bound<PyDict>) -> PyResult<Answers> {
    let options = Options::new(given)?;
    let (batch, style, lang) = (Batch::new(&options)?, options.style()?, options.watch.lang);
    let forms = move |puzzle: &api::review::Puzzle, form: &str| match form {
        "pgn" => Ok(Some(puzzle.pgn(lang))),
        "html" => {
            let mut page = PuzzlePage::new(Vec::new(), style)?;
            page.add(puzzle)?;
            Ok(text(page.finish()?))
        }
        _ => Ok(None),
    };
    let job = options.stream("InputError", move |host, emit| {
        let mut posed = Posed::default();
        batch.run(host, |review| {
            emit(warnings(&review, lang))?;
            let Ok(review) = review else { return Ok(()) };
            let mut puzzles = review.puzzles(&mut posed, host)?.into_iter();
            puzzles.try_for_each(|puzzle| emit(Answer::with(puzzle, style, lang, forms)))
        })
    });
    Ok(Answers(job?.into()))
}

#[pyfunction]
pub fn report(given: &Bound<PyDict>) -> PyResult<Answer> {
    let options = Options::new(given)?;
    let (batch, style, lang) = (Batch::new(&options)?, options.style()?, options.watch.lang);
    let mut report =
        Report::new(batch.0.player.as_deref().ok_or_else(|| crate::options::missing("player"))?);
    options.run("InputError", move |host| {
        let mut warnings = Vec::new();
        batch.run(host, |review| {
            warnings.extend(remarks(&review, lang));
            review.iter().for_each(|review| report.add(review));
            Ok(())
        })?;
        let forms =
            move |report: &Report, form: &str| Ok((form == "html").then(|| report.html(style)));
        Ok(Answer { warnings, ..Answer::with(report, style, lang, forms) })
    })
}
