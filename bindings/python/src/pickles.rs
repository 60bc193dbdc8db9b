//! Pickles, which hold a version and plain text, and are validated again when they are loaded.

use pyo3::{IntoPyObjectExt, prelude::*};

use crate::{errors, game::Board, moves::Move, record::Record};

const VERSION: u32 = 1;

pub type Reduced<'py> = (Bound<'py, PyAny>, (u32, &'static str, Bound<'py, PyAny>));

pub fn reduce<'py>(
    py: Python<'py>,
    class: &'static str,
    state: impl IntoPyObject<'py>,
) -> PyResult<Reduced<'py>> {
    let restore = py.import("parlour._native")?.getattr("restore")?;
    Ok((restore, (VERSION, class, state.into_bound_py_any(py)?)))
}

#[pyfunction]
pub fn restore(version: u32, kind: &str, state: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
    let py = state.py();
    match (version, kind) {
        (VERSION, "Move") => Move::new(py, state.extract()?)?.into_py_any(py),
        (VERSION, "Position") => Board::restore(state)?.into_position(py).map(Py::into_any),
        (VERSION, "Game") => Board::restore(state)?.into_game(py).map(Py::into_any),
        (VERSION, "Record") => Record::restore(state.extract()?)?.into_py_any(py),
        _ => {
            let why = format!(
                "this {kind} was pickled in version {version}; upgrade Parlour, which reads {VERSION}"
            );
            Err(errors::exception("InputError", why))
        }
    }
}
