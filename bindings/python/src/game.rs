//! Positions and games, which share all that only looks at the board.

use parlour::{
    api::{
        Answer, Context,
        position::{AnyGame, Chosen, Request, Start},
        show,
    },
    board::{self, Board as _, Position as Rules, Role, Side, Square, SquareSet, Variant},
    draw::{Picture, Style},
    i18n::Lang,
    record::Record,
};
use pyo3::{
    exceptions::PyIndexError,
    prelude::*,
    types::{PyDict, PyList},
};

use crate::{
    errors::{self, refusal, refusal_in},
    moves::{self, Move},
    options::Options,
    pickles,
};

/// What a `Position` and a `Game` share.
#[pyclass(subclass, module = "parlour")]
pub struct Board(
    AnyGame,
    /// The language that it was made with. Without one, it follows `set_language`.
    Option<Lang>,
);

/// A legal position of chess or xiangqi, which never changes. Two are equal if their FENs are.
#[pyclass(extends = Board, module = "parlour")]
pub struct Position;

/// A game of chess or xiangqi, with the moves that were played.
#[pyclass(extends = Board, module = "parlour")]
pub struct Game;

/// A FEN, whether castling is Chess960's, the moves from there, and their notation.
pub type State = (String, bool, Vec<String>, Option<String>);

/// Puts a value of one game among those of either.
pub trait Either: Rules {
    fn choose(start: Start<Self>) -> AnyGame;
}

impl Either for parlour::chess::Position {
    fn choose(start: Start<Self>) -> AnyGame {
        Chosen::Chess(start)
    }
}

impl Either for parlour::xiangqi::Position {
    fn choose(start: Start<Self>) -> AnyGame {
        Chosen::Xiangqi(start)
    }
}

fn request((fen, chess960, moves, notation): State) -> Request {
    Request { chess960, moves, notation, ..Request::text(fen) }
}

pub fn notation<P: Rules>(
    name: Option<&str>,
    usual: Option<P::Notation>,
    lang: Option<Lang>,
) -> PyResult<P::Notation> {
    let named = name.map(str::parse).transpose().at("notation").map_err(refusal_in(lang))?;
    Ok(named.or(usual).unwrap_or_default())
}

fn square<P: Rules>(_: &P, name: &str, lang: Option<Lang>) -> PyResult<Square<P::Board>> {
    name.parse().map_err(refusal_in(lang))
}

fn names<B: board::Board>(squares: SquareSet<B>) -> Vec<String> {
    let mut names = Vec::from_iter(squares.iter().map(|square| square.to_string()));
    names.sort();
    names
}

fn piece<'py, B: board::Board>(
    py: Python<'py>,
    piece: Option<board::Piece<B>>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let Some(piece) = piece else { return Ok(None) };
    let fields = (piece.side.name(B::VARIANT), piece.role.name(), piece.letter());
    py.import("parlour._values")?.call_method1("Piece", fields).map(Some)
}

impl Board {
    fn new(
        py: Python,
        position: Option<&Bound<PyAny>>,
        given: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let given = given.map_or_else(|| Ok(PyDict::new(py)), Bound::copy)?;
        given.set_item("position", position)?;
        let named = || given.get_item("lang").map(|lang| lang.is_some_and(|lang| !lang.is_none()));
        if let Some(source) = position.and_then(|it| it.cast::<Self>().ok())
            && !named()?
        {
            given.set_item("lang", source.try_borrow()?.1.map(Lang::tag))?;
        }
        let options = Options::new(&given)?;
        let (game, lang) = (options.game()?, named()?.then_some(options.watch.lang));
        options.finish().map(|()| Self(game, lang))
    }

    /// A pickle holds the state alone, or a pair of it and a language.
    fn reduce<'py>(&self, py: Python<'py>, class: &'static str) -> PyResult<pickles::Reduced<'py>> {
        match self.1 {
            Some(lang) => pickles::reduce(py, class, (self.state(), lang.tag())),
            None => pickles::reduce(py, class, self.state()),
        }
    }

    pub fn restore(pickled: &Bound<PyAny>) -> PyResult<Self> {
        let (state, lang) = match pickled.extract::<(State, String)>() {
            Ok((state, tag)) => (state, Some(tag.parse().map_err(refusal)?)),
            Err(_) => (pickled.extract()?, None),
        };
        Ok(Self(request(state).game().map_err(refusal)?.0, lang))
    }

    pub fn at<P: Either>(position: P, notation: Option<P::Notation>) -> Self {
        Self(P::choose(Start { game: board::Game::new(position), notation }), None)
    }

    fn in_language(self, lang: Option<Lang>) -> Self {
        Self(self.0, lang)
    }

    fn now(&self) -> Self {
        either!(Chosen, &self.0, it => Self::at(*it.game.position(), it.notation))
            .in_language(self.1)
    }

    pub fn into_position(self, py: Python) -> PyResult<Py<Position>> {
        Py::new(py, PyClassInitializer::from(self).add_subclass(Position))
    }

    pub fn into_game(self, py: Python) -> PyResult<Py<Game>> {
        Py::new(py, PyClassInitializer::from(self).add_subclass(Game))
    }

    fn state(&self) -> State {
        either!(Chosen, &self.0, Start { game, notation } => {
            let moves = game.moves().iter().map(ToString::to_string).collect();
            (game.start().to_string(), self.chess960(), moves, notation.map(|it| it.to_string()))
        })
    }

    /// The request that leads here, by the game's moves or without them.
    pub fn request(&self, with_moves: bool) -> Request {
        request(if with_moves { self.state() } else { self.now().state() })
    }

    pub fn to_pgn(&self) -> String {
        either!(Chosen, &self.0, it => Record::from(&it.game).to_pgn(it.notation.unwrap_or_default()))
    }

    fn draw(&self, style: Style, draw: fn(&dyn Picture, Style) -> String) -> PyResult<String> {
        let lang = self.1.unwrap_or_else(errors::language);
        let shown = errors::guard(|| show::ask(self.request(true)))?.map_err(refusal_in(self.1))?;
        Ok(shown.picture(lang).map(|picture| draw(&*picture, style.lang(lang))).unwrap_or_default())
    }

    fn has_game_of(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Chosen::Chess(this), Chosen::Chess(other)) => this.game == other.game,
            (Chosen::Xiangqi(this), Chosen::Xiangqi(other)) => this.game == other.game,
            _ => false,
        }
    }

    fn variant(&self) -> Variant {
        if matches!(self.0, Chosen::Chess(_)) { Variant::Chess } else { Variant::Xiangqi }
    }
}

#[pymethods]
impl Board {
    /// `chess` or `xiangqi`.
    #[getter]
    fn game(&self) -> String {
        self.variant().to_string()
    }

    /// Whether castling is Chess960's.
    #[getter]
    fn chess960(&self) -> bool {
        matches!(&self.0, Chosen::Chess(it) if it.game.start().is_chess960())
    }

    /// The position as a FEN.
    fn fen(&self) -> String {
        either!(Chosen, &self.0, it => it.game.position().to_string())
    }

    /// The side to move: `white`, `red` or `black`.
    #[getter]
    fn turn(&self) -> &'static str {
        either!(Chosen, &self.0, it => it.game.position().turn().name(self.variant()))
    }

    /// Whether that side is in check.
    #[getter]
    fn check(&self) -> bool {
        either!(Chosen, &self.0, it => it.game.position().in_check())
    }

    /// The number of the move to be played, from 1.
    #[getter]
    fn move_number(&self) -> u32 {
        either!(Chosen, &self.0, it => it.game.position().move_number())
    }

    /// Plies since the last capture or, in chess, the last pawn's move.
    #[getter]
    fn halfmove_clock(&self) -> u32 {
        either!(Chosen, &self.0, it => it.game.position().halfmove_clock())
    }

    /// A Zobrist hash, equal where positions repeat. Its values may change between releases.
    #[getter]
    fn key(&self) -> u64 {
        either!(Chosen, &self.0, it => it.game.position().key())
    }

    /// A new list of every legal move, in no promised order.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        either!(Chosen, &self.0, it => moves::list(py, &it.game.position().legal_moves()))
    }

    /// How the game has ended, or `None`. Play may go on past a draw that has to be claimed.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(end) = either!(Chosen, &self.0, it => it.game.outcome()) else { return Ok(None) };
        let fields = PyDict::new(py);
        fields.set_item("winner", end.winner.map(|side| side.name(self.variant())))?;
        fields.set_item("reason", end.reason.to_string())?;
        py.import("parlour._fields")?.call_method1("Outcome", (fields,)).map(Some)
    }

    /// The legal move that a text names, in any of the game's notations.
    #[pyo3(signature = (text, /))]
    fn parse<'py>(&self, text: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Move>> {
        either!(Chosen, &self.0, it => moves::object(text.py(), moves::resolve(it.game.position(), text, self.1)?))
    }

    /// Whether a move or a text names exactly one legal move.
    #[pyo3(signature = (mv, /))]
    fn is_legal(&self, mv: &Bound<PyAny>) -> PyResult<bool> {
        let text = moves::text(mv)?;
        Ok(errors::guard(
            || either!(Chosen, &self.0, it => it.game.position().parse_move(&text).is_ok()),
        )?)
    }

    /// A legal move as players write it: by default SAN in chess and WXF in xiangqi.
    #[pyo3(signature = (mv, /, notation = None))]
    fn name(&self, mv: &Bound<PyAny>, notation: Option<&str>) -> PyResult<String> {
        fn name<P: Rules>(
            start: &Start<P>,
            mv: &Bound<PyAny>,
            named: Option<&str>,
            lang: Option<Lang>,
        ) -> PyResult<String> {
            let position = start.game.position();
            Ok(position.move_name(
                moves::resolve(position, mv, lang)?,
                self::notation::<P>(named, start.notation, lang)?,
            ))
        }
        either!(Chosen, &self.0, it => name(it, mv, notation, self.1))
    }

    /// The kind of piece that a legal move would take, or `None`.
    #[pyo3(signature = (mv, /))]
    fn captured(&self, mv: &Bound<PyAny>) -> PyResult<Option<&'static str>> {
        either!(Chosen, &self.0, it => {
            let position = it.game.position();
            Ok(position.captured(moves::resolve(position, mv, self.1)?).map(Role::name))
        })
    }

    /// The position after a legal move. This one stays as it is.
    #[pyo3(signature = (mv, /))]
    fn after(&self, mv: &Bound<PyAny>) -> PyResult<Py<Position>> {
        either!(Chosen, &self.0, it => {
            let mut position = *it.game.position();
            position.play_unchecked(moves::resolve(&position, mv, self.1)?);
            Self::at(position, it.notation).in_language(self.1).into_position(mv.py())
        })
    }

    /// The piece on a square, or `None`.
    fn piece_at<'py>(&self, py: Python<'py>, square: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        either!(Chosen, &self.0, it => {
            let position = it.game.position();
            piece(py, position.board().piece_at(self::square(position, square, self.1)?))
        })
    }

    /// Every piece, by its square.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let pieces = PyDict::new(py);
        either!(Chosen, &self.0, it => {
            let board = it.game.position().board();
            for square in board.occupied() {
                pieces.set_item(square.to_string(), piece(py, board.piece_at(square))?)?;
            }
        });
        Ok(pieces)
    }

    /// The squares of a side's pieces that attack a square, pinned or not.
    fn attackers(&self, side: &str, square: &str) -> PyResult<Vec<String>> {
        let side: Side = side.parse().map_err(refusal_in(self.1))?;
        either!(Chosen, &self.0, it => {
            let position = it.game.position();
            Ok(names(position.board().attackers(self::square(position, square, self.1)?, side)))
        })
    }

    /// The board as SVG. `flip` shows it from Black's side, and `ascii` letters xiangqi's pieces.
    #[pyo3(signature = (*, flip = false, ascii = false))]
    fn svg(&self, flip: bool, ascii: bool) -> PyResult<String> {
        self.draw(Style::new().flip(flip).ascii(ascii), |picture, style| picture.svg(style))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(false, false)
    }

    fn __str__(&self) -> PyResult<String> {
        let text = self.draw(Style::new().ascii(true), |picture, style| picture.text(style))?;
        Ok(text.trim_end().into())
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (position = None, **options))]
    fn new(
        py: Python,
        position: Option<&Bound<PyAny>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        Ok(PyClassInitializer::from(Board::new(py, position, options)?.now()).add_subclass(Self))
    }

    fn __eq__(this: PyRef<Self>, other: PyRef<Self>) -> bool {
        this.as_super().has_game_of(other.as_super())
    }

    fn __hash__(this: PyRef<Self>) -> u64 {
        this.as_super().key()
    }

    fn __repr__(this: PyRef<Self>) -> String {
        format!("Position('{}')", this.as_super().fen())
    }

    fn __reduce__<'py>(this: PyRef<'py, Self>) -> PyResult<pickles::Reduced<'py>> {
        this.as_super().reduce(this.py(), "Position")
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (position = None, **options))]
    fn new(
        py: Python,
        position: Option<&Bound<PyAny>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        Ok(PyClassInitializer::from(Board::new(py, position, options)?).add_subclass(Self))
    }

    /// Plays a move, or its text in any notation, and returns it. A bad one changes nothing.
    #[pyo3(signature = (mv, /))]
    fn push<'py>(
        mut this: PyRefMut<'py, Self>,
        mv: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let lang = this.as_super().1;
        either!(Chosen, &mut this.as_super().0, Start { game, .. } => {
            if moves::known(mv).is_some_and(|known| game.play(known).is_ok()) {
                return Ok(mv.clone());
            }
            let found = moves::resolve(game.position(), mv, lang)?;
            game.play(found).map_err(refusal_in(lang))?;
            moves::object(mv.py(), found).map(Bound::into_any)
        })
    }

    /// Takes the last move back, and returns it.
    fn pop<'py>(mut this: PyRefMut<'py, Self>) -> PyResult<Bound<'py, Move>> {
        let (py, empty) = (this.py(), || PyIndexError::new_err("there is no move to take back"));
        either!(Chosen, &mut this.as_super().0, it => moves::object(py, it.game.undo().ok_or_else(empty)?))
    }

    /// A new list of the moves so far.
    #[getter]
    fn moves<'py>(this: PyRef<'py, Self>) -> PyResult<Bound<'py, PyList>> {
        either!(Chosen, &this.as_super().0, it => moves::list(this.py(), it.game.moves()))
    }

    /// The position now.
    #[getter]
    fn position(this: PyRef<Self>) -> PyResult<Py<Position>> {
        this.as_super().now().into_position(this.py())
    }

    /// The position that the game began at.
    #[getter]
    fn start(this: PyRef<Self>) -> PyResult<Py<Position>> {
        either!(Chosen, &this.as_super().0, it => Board::at(*it.game.start(), it.notation))
            .in_language(this.as_super().1)
            .into_position(this.py())
    }

    /// How many times the position has stood on the board, this time included.
    #[getter]
    fn repetitions(this: PyRef<Self>) -> usize {
        either!(Chosen, &this.as_super().0, it => it.game.repetitions())
    }

    /// A game with the same moves, which goes its own way.
    fn copy(this: PyRef<Self>) -> PyResult<Py<Game>> {
        Board(this.as_super().0.clone(), this.as_super().1).into_game(this.py())
    }

    /// The game as PGN.
    fn pgn(this: PyRef<Self>) -> String {
        this.as_super().to_pgn()
    }

    fn __eq__(this: PyRef<Self>, other: PyRef<Self>) -> bool {
        this.as_super().has_game_of(other.as_super())
    }

    fn __repr__(this: PyRef<Self>) -> String {
        match this.as_super().state() {
            (fen, _, moves, _) if moves.is_empty() => format!("Game('{fen}')"),
            (fen, _, moves, _) => format!("Game('{fen}', moves='{}')", moves.join(" ")),
        }
    }

    fn __reduce__<'py>(this: PyRef<'py, Self>) -> PyResult<pickles::Reduced<'py>> {
        this.as_super().reduce(this.py(), "Game")
    }
}
