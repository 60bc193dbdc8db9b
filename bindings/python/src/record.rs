//! The games of a file.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use parlour::{
    api::{
        self,
        games::{Game, Games},
    },
    board::{Side, Variant},
    chess,
    i18n::Lang,
    record::{AnyRecord, NodeId, Reader},
    xiangqi,
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyList},
};

use crate::{
    errors,
    game::{self, Board, Position},
    job::Watch,
    moves,
    options::Options,
    pickles,
};

/// How long it reads before it takes the lock again, which a busy thread would make it wait for.
const BATCH: Duration = Duration::from_micros(500);

/// One game of a file: all of it that was readable.
#[pyclass(frozen, module = "parlour")]
pub struct Record {
    record: AnyRecord,
    /// Which game of the file it is, from 1.
    #[pyo3(get)]
    number: usize,
    /// Its damage. A sound game has none.
    #[pyo3(get)]
    errors: Vec<String>,
    /// Guesses, and what was passed over without harm.
    #[pyo3(get)]
    warnings: Vec<String>,
}

/// Its PGN, tags, game, number, errors and warnings.
pub type State = (String, HashMap<String, String>, String, usize, Vec<String>, Vec<String>);

impl Record {
    fn new(Game { entry, notices, errors }: Game, lang: Lang) -> Self {
        let errors = errors.iter().map(|error| error.text(lang)).collect();
        Self {
            record: entry.record,
            number: entry.number,
            errors,
            warnings: errors::told(&notices, lang),
        }
    }

    pub fn restore((pgn, tags, game, number, errors, warnings): State) -> PyResult<Self> {
        let game: Variant = game.parse().map_err(errors::refusal)?;
        let entry = errors::guard(|| Reader::new(pgn.as_bytes()).variant(game).next())?;
        let entry = entry.transpose().map_err(errors::refusal)?;
        let mut entry =
            entry.ok_or_else(|| errors::exception("InputError", "the pickle holds no game"))?;
        // Writing PGN fills in the tags that other programs expect.
        either!(AnyRecord, &mut entry.record, it => {
            let added = it.tags().map(|(name, _)| name.to_owned()).filter(|name| !tags.contains_key(name));
            Vec::from_iter(added).iter().for_each(|name| it.remove_tag(name));
            tags.iter().for_each(|(name, value)| it.set_tag(name, value));
        });
        Ok(Self { record: entry.record, number, errors, warnings })
    }

    /// Refuses to give the usual start in place of a bad one.
    fn check_start(&self) -> PyResult<()> {
        match either!(AnyRecord, &self.record, it => it.bad_fen()) {
            Some(_) => Err(errors::exception("PositionError", self.errors.join("\n"))),
            None => Ok(()),
        }
    }

    fn json(&self) -> String {
        either!(AnyRecord, &self.record, it => it.to_json(Default::default()))
    }
}

#[pymethods]
impl Record {
    /// `chess` or `xiangqi`.
    #[getter]
    fn game(&self) -> String {
        self.record.variant().to_string()
    }

    /// A new dictionary with the first value of each tag.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = PyDict::new(py);
        either!(AnyRecord, &self.record, it => for (name, value) in it.tags() {
            if !tags.contains(name)? {
                tags.set_item(name, value)?;
            }
        });
        Ok(tags)
    }

    /// White's or Red's name and Black's, where they are known.
    #[getter]
    fn players(&self) -> (Option<&str>, Option<&str>) {
        either!(AnyRecord, &self.record, it => Side::ALL.map(|side| it.player(side)).into())
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    #[getter]
    fn result(&self) -> &'static str {
        either!(AnyRecord, &self.record, it => it.result())
    }

    /// A new list of the main line's moves. A pass is `0000`.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        /// Room for most games.
        const PLIES: usize = 256;
        let mut list = Vec::with_capacity(PLIES);
        either!(AnyRecord, &self.record, it => for step in it.main_line() {
            list.push(step.mv.map_or_else(|| moves::null(py), |mv| moves::object(py, mv))?);
        });
        PyList::new(py, list)
    }

    /// The position before the first move.
    #[getter]
    fn start(&self, py: Python) -> PyResult<Py<Position>> {
        self.check_start()?;
        either!(AnyRecord, &self.record, it => Board::at(it.position(NodeId::ROOT), None))
            .into_position(py)
    }

    /// The position after the last move of the main line.
    #[getter]
    fn r#final(&self, py: Python) -> PyResult<Py<Position>> {
        self.check_start()?;
        either!(AnyRecord, &self.record, it => Board::at(it.position(it.end()), None))
            .into_position(py)
    }

    /// The start, and the position after each move of the main line.
    fn positions(&self, py: Python) -> PyResult<Vec<Py<Position>>> {
        either!(AnyRecord, &self.record, it => {
            let later = it.main_line().map(|step| Board::at(step.after, None).into_position(py));
            [self.start(py)].into_iter().chain(later).collect()
        })
    }

    /// The game as PGN, with its variations and comments.
    #[pyo3(signature = (notation = None))]
    pub fn pgn(&self, notation: Option<&str>) -> PyResult<String> {
        Ok(match &self.record {
            AnyRecord::Chess(it) => {
                it.to_pgn(game::notation::<chess::Position>(notation, None, None)?)
            }
            AnyRecord::Xiangqi(it) => {
                it.to_pgn(game::notation::<xiangqi::Position>(notation, None, None)?)
            }
        })
    }

    /// What `parlour convert --to json` gives. Its `tree` has every variation and comment.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (self.json(),))
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<Option<Py<PyAny>>> {
        self.r#final(py).ok().map(|position| position.call_method0(py, "svg")).transpose()
    }

    fn __str__(&self) -> PyResult<String> {
        self.pgn(None)
    }

    fn __repr__(&self) -> String {
        let [first, second] =
            <[_; 2]>::from(self.players()).map(|name| api::printable(name.unwrap_or("?")));
        format!("<Record {}: {first} - {second}, {}>", self.number, self.result())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<pickles::Reduced<'py>> {
        let state = (
            self.pgn(None)?,
            self.tags(py)?,
            self.game(),
            self.number,
            &self.errors,
            &self.warnings,
        );
        pickles::reduce(py, "Record", state)
    }
}

/// The games of a file, read as they are asked for.
#[pyclass(module = "parlour._native")]
pub struct Records {
    /// Nothing once the file has ended, which closes it.
    games: Mutex<Option<Games>>,
    ready: VecDeque<api::Result<Record>>,
    watch: Arc<Watch>,
    warns: bool,
}

#[pyfunction]
pub fn read_games(given: &Bound<PyDict>) -> PyResult<Records> {
    let options = Options::new(given)?;
    let games = Games::new(options.source()?, options.named("game")?, options.overrides()?);
    let warns = options.flag("warn")?;
    options.finish()?;
    Ok(Records { games: Some(games).into(), ready: VecDeque::new(), watch: options.watch, warns })
}

impl Records {
    fn read_batch(&mut self) {
        let (Ok(open), start) = (self.games.get_mut(), Instant::now()) else { return };
        let Some(mut games) = open.take() else { return };
        while let Some(game) = games.next() {
            self.ready.push_back(game.map(|game| Record::new(game, self.watch.lang)));
            if start.elapsed() > BATCH {
                *open = Some(games);
                return;
            }
        }
    }
}

#[pymethods]
impl Records {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Record>> {
        if self.ready.is_empty() {
            py.check_signals()?;
            py.detach(|| errors::guard(|| self.read_batch()))?;
        }
        let Some(record) = self.ready.pop_front() else { return Ok(None) };
        let record = record.map_err(|why| self.watch.exception(&why, "InputError"))?;
        if self.warns {
            errors::warn(py, &record.errors)?;
            errors::warn(py, &record.warnings)?;
        }
        Ok(Some(record))
    }
}
