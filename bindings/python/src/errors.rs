//! Messages as exceptions and warnings, whose classes are in `parlour._errors`.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use parlour::{
    api::Notice,
    i18n::{Lang, Message},
};
use pyo3::prelude::*;

/// The exception for an error that holds a message of this kind. The first that fits is raised.
const KINDS: [(&str, &str); 5] = [
    ("board-no-move", "InvalidMoveError"),
    ("board-illegal", "IllegalMoveError"),
    ("board-ambiguous", "AmbiguousMoveError"),
    ("fen-malformed", "PositionError"),
    ("fen-impossible", "PositionError"),
];

static LANGUAGE: AtomicUsize = AtomicUsize::new(Lang::En as usize);

/// Sets the language of answers and errors: `en`, `zh-Hans`, `zh-Hant` or a locale's name.
#[pyfunction]
pub fn set_language(lang: &str) -> PyResult<()> {
    LANGUAGE.store(lang.parse::<Lang>().map_err(refusal)? as usize, Relaxed);
    Ok(())
}

/// The tag of a language, or of the one that is set.
#[pyfunction(name = "language")]
pub fn language_tag(lang: Option<&str>) -> PyResult<&'static str> {
    Ok(lang.map_or(Ok(language()), str::parse).map_err(refusal)?.tag())
}

pub fn language() -> Lang {
    Lang::ALL[LANGUAGE.load(Relaxed)]
}

pub fn exception(class: &str, text: impl AsRef<str>) -> PyErr {
    Python::attach(|py| {
        let made =
            py.import("parlour._errors").and_then(|it| it.call_method1(class, (text.as_ref(),)));
        made.map_or_else(|error| error, PyErr::from_value)
    })
}

/// The exception for a message, which is of the class `usual` unless a narrower one fits.
pub fn raise(message: &Message, usual: &str, lang: Lang) -> PyErr {
    let kind = KINDS.iter().find(|(id, _)| message.mentions(&Message::new(id, Vec::new())));
    exception(kind.map_or(usual, |kind| kind.1), message.text(lang))
}

/// The exception for bad input, in the usual language.
#[cold]
pub fn refusal(error: impl Into<Message>) -> PyErr {
    raise(&error.into(), "InputError", language())
}

/// The same, in a game's own language if it has one.
pub fn refusal_in<E: Into<Message>>(lang: Option<Lang>) -> impl FnOnce(E) -> PyErr {
    move |error| raise(&error.into(), "InputError", lang.unwrap_or_else(language))
}

/// Runs `work`, and turns a panic into an exception that `except Exception` catches.
pub fn guard<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Panic(text.or(panic.downcast_ref().copied()).unwrap_or_default().into())
    })
}

pub struct Panic(String);

impl From<Panic> for PyErr {
    fn from(Panic(why): Panic) -> Self {
        exception("InternalError", format!("a fault in Parlour, worth reporting: {why}"))
    }
}

pub fn told(notices: &[Notice], lang: Lang) -> Vec<String> {
    notices.iter().map(|(Notice::Note(it) | Notice::Warning(it))| it.text(lang)).collect()
}

pub fn warn(py: Python, texts: &[String]) -> PyResult<()> {
    texts
        .iter()
        .try_for_each(|text| py.import("parlour._errors")?.call_method1("warn", (text,)).map(drop))
}
