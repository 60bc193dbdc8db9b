//! A call's keyword arguments, which have the names of the command's flags.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, sync::Arc, time::Duration};

use parlour::{
    api::{
        self,
        games::Overrides,
        position::{self, File, Source},
    },
    draw::Style,
    i18n::Message,
};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    types::{PyDelta, PyDict, PyList, PyString, PyTuple},
};

use crate::{
    errors, files,
    game::Board,
    job::{Emit, Hooks, Job, Watch},
};

/// Each argument is taken once, and `None` counts as not given. Any that is left over is an error.
pub struct Options<'py> {
    given: Bound<'py, PyDict>,
    pub watch: Arc<Watch>,
}

impl<'py> Options<'py> {
    pub fn new(given: &Bound<'py, PyDict>) -> PyResult<Self> {
        let mut options =
            Self { given: given.copy()?, watch: Watch::new(errors::language()).into() };
        if let Some(lang) = options.named("lang")? {
            options.watch = Watch::new(lang).into();
        }
        Ok(options)
    }

    pub fn py(&self) -> Python<'py> {
        self.given.py()
    }

    pub fn take(&self, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        // Most calls have few arguments, and each name that is looked up must be made a string.
        if self.given.is_empty() {
            return Ok(None);
        }
        let Some(value) = self.given.get_item(name)? else { return Ok(None) };
        self.given.del_item(name)?;
        Ok(Some(value).filter(|value| !value.is_none()))
    }

    pub fn get<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<Option<T>> {
        self.take(name)?.map(|value| convert(name, &value)).transpose()
    }

    pub fn need<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<T> {
        self.get(name)?.ok_or_else(|| missing(name))
    }

    pub fn flag(&self, name: &str) -> PyResult<bool> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    /// One of a few names, such as a game's or a side's.
    pub fn named<T: FromStr<Err: Into<Message>>>(&self, name: &str) -> PyResult<Option<T>> {
        let parsed =
            self.take(name)?.map(|value| PyResult::Ok(value.str()?.to_str()?.parse::<T>()));
        parsed.transpose()?.transpose().map_err(|why| self.refuse(why.into().at(name)))
    }

    pub fn within<T>(&self, name: &str, range: RangeInclusive<T>) -> PyResult<Option<T>>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let Some(number) = self.get::<i128>(name)? else { return Ok(None) };
        let fitting = T::try_from(number).ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        let why = || format!("{name}: {number} is not from {least} to {most}");
        fitting.map(Some).ok_or_else(|| errors::exception("InputError", why()))
    }

    /// Seconds, or a `timedelta`.
    pub fn time(&self) -> PyResult<Option<Duration>> {
        let Some(mut value) = self.take("time")? else { return Ok(None) };
        if value.is_instance_of::<PyDelta>() {
            value = value.call_method0("total_seconds")?;
        }
        let seconds: f64 = convert("time", &value)?;
        let time = Duration::try_from_secs_f64(seconds).ok();
        let why = || format!("time: {seconds} is no length of time; give seconds, above 0");
        time.map(Some).ok_or_else(|| errors::exception("InputError", why()))
    }

    pub fn file(&self, name: &str) -> PyResult<Option<File>> {
        self.take(name)?.map(|value| files::open(&value, &self.watch)).transpose()
    }

    pub fn source(&self) -> PyResult<File> {
        self.file("source")?.ok_or_else(|| missing("source"))
    }

    /// The source, or each of a list of them.
    pub fn sources(&self) -> PyResult<Vec<File>> {
        let given = self.take("source")?.ok_or_else(|| missing("source"))?;
        let is_list = given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>();
        let each = if is_list { given.extract()? } else { vec![given] };
        if each.is_empty() {
            return Err(errors::exception("InputError", "source: the list has no file"));
        }
        each.iter().map(|file| files::open(file, &self.watch)).collect()
    }

    /// The bytes in the source, if it is the path of a plain file. Ask before it is taken.
    pub fn size(&self) -> Option<u64> {
        let path: std::path::PathBuf = self.given.get_item("source").ok()??.extract().ok()?;
        path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len())
    }

    pub fn style(&self) -> PyResult<Style> {
        Ok(Style::new().flip(self.flag("flip")?).ascii(self.flag("ascii")?).lang(self.watch.lang))
    }

    pub fn overrides(&self) -> PyResult<Overrides> {
        Ok(Overrides {
            format: self.named("format")?,
            encoding: self.named("encoding")?,
            piece_letters: self.named("piece_letters")?,
        })
    }

    /// A POSITION with its flags. A string is never a path here, so users' text opens no file.
    pub fn position(&self, value: Option<Bound<'py, PyAny>>) -> PyResult<position::Request> {
        let turn = self.named("turn")?;
        let mut request = match value {
            None => position::Request::default(),
            Some(value) => match (value.cast::<Board>(), value.cast::<PyString>()) {
                (Ok(board), _) => board.try_borrow()?.request(turn.is_none()),
                (_, Ok(text)) => position::Request::text(text.to_str()?),
                _ => {
                    let source = Source::File(files::open(&value, &self.watch)?);
                    position::Request { source, ..Default::default() }
                }
            },
        };
        match self.take("moves")? {
            Some(text) if text.is_instance_of::<PyString>() => request.moves.push(text.extract()?),
            Some(moves) => {
                for mv in moves.try_iter()? {
                    request.moves.push(mv?.str()?.extract()?);
                }
            }
            None => {}
        }
        Ok(position::Request {
            turn,
            game: self.named("game")?.or(request.game),
            chess960: self.flag("chess960")? || request.chess960,
            notation: self.get("notation")?.or(request.notation),
            number: self.within("number", 1..=usize::MAX)?.and_then(std::num::NonZero::new),
            at: self.named("at")?,
            overrides: self.overrides()?,
            ..request
        })
    }

    /// The legal game of the argument `position`.
    pub fn game(&self) -> PyResult<position::AnyGame> {
        let (py, request) = (self.py(), self.position(self.take("position")?)?);
        let resolved = py.detach(|| errors::guard(|| request.game()))?;
        let (game, notices) =
            resolved.map_err(|why| self.watch.exception(&why, "PositionError"))?;
        errors::warn(py, &errors::told(&notices, self.watch.lang))?;
        Ok(game)
    }

    pub fn refuse(&self, why: Message) -> PyErr {
        self.watch.exception(&why, "InputError")
    }

    pub fn finish(&self) -> PyResult<()> {
        match self.given.keys().iter().next() {
            Some(name) => {
                Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'")))
            }
            None => Ok(()),
        }
    }

    /// Starts work with many answers, whose errors are of this class.
    pub fn stream<T: Send + 'static>(
        &self,
        class: &'static str,
        work: impl FnOnce(&Watch, Emit<T>) -> api::Result<()> + Send + 'static,
    ) -> PyResult<Job<T>> {
        let listener = self.take("progress")?;
        if listener.as_ref().is_some_and(|listener| !listener.is_callable()) {
            return Err(PyTypeError::new_err(
                "progress: give a function of one argument, such as print",
            ));
        }
        let [progress, pulse] = [listener, self.take("_pulse")?].map(|it| it.map(Bound::unbind));
        self.finish()?;
        Job::spawn(self.watch.clone(), Hooks { progress, pulse }, class, work)
    }

    /// Does work with one answer.
    pub fn run<T: Send + 'static>(
        &self,
        class: &'static str,
        work: impl FnOnce(&Watch) -> api::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let answer = self.stream(class, |host, emit| emit(work(host)?))?.next(self.py())?;
        self.watch.check()?;
        answer.ok_or_else(|| errors::exception("InternalError", "the work ended with no answer"))
    }
}

fn convert<'py, T: FromPyObjectOwned<'py>>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<T> {
    value.extract::<T>().map_err(|error| {
        let (error, py): (PyErr, _) = (error.into(), value.py());
        let why = format!("{name}: {}", error.value(py));
        match error.is_instance_of::<PyOverflowError>(py) {
            true => errors::exception("InputError", why),
            false => PyTypeError::new_err(why),
        }
    })
}

pub fn missing(name: &str) -> PyErr {
    PyTypeError::new_err(format!("{name} must not be None"))
}
