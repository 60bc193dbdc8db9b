//! Moves. Each has one object that is made once, so that listing and playing allocate nothing.

use std::sync::{LazyLock, OnceLock};

use parlour::{
    api::code,
    board::{self, Board, Position, Variant},
    i18n::Lang,
};
use pyo3::{
    basic::CompareOp,
    prelude::*,
    types::{PyList, PyString},
};

use crate::{errors, pickles};

/// A pass, which only a record can hold.
const NULL: &str = "0000";

type Table = LazyLock<Box<[OnceLock<Py<Move>>]>>;

/// For each game, by the move's code.
static OBJECTS: [Table; 2] =
    [const { Table::new(|| (0..=u16::MAX).map(|_| OnceLock::new()).collect()) }; 2];

/// A move in coordinates, such as `e2e4`, `e7e8q` or `h2e2`. It equals that text.
#[pyclass(frozen, module = "parlour")]
pub struct Move {
    text: Py<PyString>,
    /// What spares parsing the text, in a move that a position gave.
    code: Option<(Variant, u16)>,
}

#[inline]
pub fn object<B: Board>(py: Python<'_>, mv: board::Move<B>) -> PyResult<Bound<'_, Move>> {
    let code = code::of(mv);
    let slot = &OBJECTS[B::VARIANT as usize][usize::from(code)];
    if let Some(known) = slot.get() {
        return Ok(known.bind(py).clone());
    }
    let text = PyString::new(py, &mv.to_string()).unbind();
    let made = Py::new(py, Move { text, code: Some((B::VARIANT, code)) })?;
    Ok(slot.get_or_init(|| made).bind(py).clone())
}

pub fn null(py: Python<'_>) -> PyResult<Bound<'_, Move>> {
    Bound::new(py, Move::new(py, NULL)?)
}

pub fn list<'py, B: Board>(
    py: Python<'py>,
    moves: &[board::Move<B>],
) -> PyResult<Bound<'py, PyList>> {
    struct Lazy<B: Board>(board::Move<B>);
    impl<'py, B: Board> IntoPyObject<'py> for Lazy<B> {
        type Target = Move;
        type Output = Bound<'py, Move>;
        type Error = PyErr;

        #[inline]
        fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
            object(py, self.0)
        }
    }
    PyList::new(py, moves.iter().copied().map(Lazy))
}

/// The move behind an object that a position of this game gave. It may be illegal in another.
#[inline]
pub fn known<B: Board>(value: &Bound<PyAny>) -> Option<board::Move<B>> {
    let (variant, code) = value.cast_exact::<Move>().ok()?.get().code?;
    (variant == B::VARIANT).then(|| code::to_move(code))
}

pub fn text(value: &Bound<PyAny>) -> PyResult<String> {
    match value.cast::<Move>() {
        Ok(mv) => mv.get().text.extract(value.py()),
        Err(_) if value.is_instance_of::<PyString>() => value.extract(),
        Err(_) => {
            let why = format!("expected a Move or its text, not {}", value.get_type().name()?);
            Err(pyo3::exceptions::PyTypeError::new_err(why))
        }
    }
}

/// The legal move that an object or a text names.
pub fn resolve<P: Position>(
    position: &P,
    value: &Bound<PyAny>,
    lang: Option<Lang>,
) -> PyResult<board::Move<P::Board>> {
    if let Some(mv) = known(value).filter(|&mv| position.is_legal(mv)) {
        return Ok(mv);
    }
    let text = text(value)?;
    errors::guard(|| position.parse_move(&text))?.map_err(errors::refusal_in(lang))
}

#[pymethods]
impl Move {
    #[new]
    pub fn new(py: Python, text: &str) -> PyResult<Self> {
        match text.strip_suffix(['q', 'r', 'b', 'n']).unwrap_or(text).as_bytes() {
            [b'a'..=b'i', b'0'..=b'9', b'a'..=b'i', b'0'..=b'9'] => {}
            _ if text == NULL => {}
            _ => {
                let why = format!(
                    "{text:?} is not in coordinates, as e2e4 is; a game's parse() reads any notation"
                );
                return Err(errors::exception("InvalidMoveError", why));
            }
        }
        Ok(Self { text: PyString::new(py, text).unbind(), code: None })
    }

    /// The square that the piece leaves.
    #[getter(from_square)]
    fn origin<'a>(&'a self, py: Python<'a>) -> PyResult<&'a str> {
        Ok(&self.text.to_str(py)?[..2])
    }

    /// The square that it goes to.
    #[getter(to_square)]
    fn destination<'a>(&'a self, py: Python<'a>) -> PyResult<&'a str> {
        Ok(&self.text.to_str(py)?[2..4])
    }

    /// What a pawn becomes: `queen`, `rook`, `bishop` or `knight`.
    #[getter]
    fn promotion(&self, py: Python) -> PyResult<Option<&'static str>> {
        use parlour::{board::Role, chess::Piece};
        let letter = self.text.to_str(py)?.chars().nth(4);
        Ok(letter.and_then(Piece::from_letter).map(|piece| piece.role.name()))
    }

    fn __str__(&self, py: Python) -> Py<PyString> {
        self.text.clone_ref(py)
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.text)
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        self.text.bind(py).hash()
    }

    fn __richcmp__<'py>(
        &self,
        other: &Bound<'py, PyAny>,
        op: CompareOp,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        match other.cast::<Move>() {
            Ok(other) => self.text.bind(py).rich_compare(&other.get().text, op),
            Err(_) if other.is_instance_of::<PyString>() => {
                self.text.bind(py).rich_compare(other, op)
            }
            Err(_) => Ok(py.NotImplemented().into_bound(py)),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<pickles::Reduced<'py>> {
        pickles::reduce(py, "Move", &self.text)
    }
}
