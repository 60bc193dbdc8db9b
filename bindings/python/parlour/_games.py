"""Reading and reviewing games, and the puzzles and reports that come of reviews."""

from __future__ import annotations

import html
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, overload

from . import _native
from ._answer import Answer
from ._errors import warn
from ._fields import Habit, Judgement, Opening
from ._native import Game, Record

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._values import File, FileOptions, Games, ReviewOptions, Time


def read_games(
    source: File, *, warn: bool = True, **options: Unpack[FileOptions]
) -> Iterator[Record]:
    """Reads a file's games lazily. The game, the format and the encoding are detected.

    A damaged game comes with what was readable and with its `errors`. Those are also warnings,
    unless `warn` is false.
    """
    return _native.read_games(dict(options, source=source, warn=warn))


def _is_answer(found: _native.Answer) -> bool:
    """One without JSON only carries warnings, which are given here."""
    if not found.json:
        for text in found.warnings:
            warn(text)
    return bool(found.json)


class _Paged(Answer):
    """An answer that is shown as a web page."""

    _FORMS: ClassVar[tuple[str, ...]] = ("text", "pgn", "html")

    def html(self) -> str:
        """A whole web page, which asks the network for nothing."""
        return self._render("html") or ""

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="{type(self).__name__}" sandbox="allow-scripts" '
            f'style="width: 100%; height: 720px; border: 0" srcdoc="{html.escape(self.html())}">'
            "</iframe>"
        )


class Review(_Paged):
    """Where one game went wrong, and why."""

    version: int
    game: str
    tags: dict[str, str]
    start: str
    opening: Opening | None
    accuracy: dict[str, float | None]
    moves: list[Judgement]
    errors: list[str]
    """The damage that was met. The review goes as far as the game was readable."""

    def __init__(self, found: _native.Answer) -> None:
        super().__init__(found, errors=found.errors)

    def pgn(self) -> str:
        """The game with its marks, their reasons and the better lines."""
        return self._render("pgn") or ""


@overload
def review(
    source: Game | Record,
    *,
    nodes: int | None = None,
    time: Time = None,
    **options: Unpack[ReviewOptions],
) -> Review: ...
@overload
def review(
    source: File | Sequence[File | Game | Record],
    *,
    nodes: int | None = None,
    time: Time = None,
    player: str | None = None,
    **options: Unpack[ReviewOptions],
) -> Iterator[Review]: ...
def review(
    source: Games,
    *,
    nodes: int | None = None,
    time: Time = None,
    player: str | None = None,
    **options: Unpack[ReviewOptions],
) -> Review | Iterator[Review]:
    """Reviews one game, or lazily each game of a file or a list, or only a `player`'s.

    Each position gets so many `nodes`, 20,000 by default, or so many seconds of `time`. By nodes,
    the review is the same every time and on any number of `threads`.
    """
    given = dict(options, source=source, nodes=nodes, time=time, player=player)
    if not isinstance(source, Game | Record):
        return map(Review, filter(_is_answer, _native.review(given)))
    reviewed = Review(next(_native.review(given | {"game": source.game})))
    if isinstance(source, Record):
        # What was unreadable is no longer in the moves that were reviewed.
        reviewed.errors = source.errors
    return reviewed


class Puzzle(_Paged):
    """An exercise with one clear solution. The solver moves first and last."""

    version: int
    file: str
    game: int
    fen: str
    line: list[str]
    motifs: list[str]
    kind: str
    task: str

    def pgn(self) -> str:
        """A game whose moves are the solution."""
        return self._render("pgn") or ""


def puzzles(
    source: Games,
    *,
    nodes: int | None = None,
    time: Time = None,
    player: str | None = None,
    **options: Unpack[ReviewOptions],
) -> Iterator[Puzzle]:
    """Lazily finds the puzzles around a `player`'s mistakes, or around both sides'."""
    given = dict(options, source=source, nodes=nodes, time=time, player=player)
    return map(Puzzle, filter(_is_answer, _native.puzzles(given)))


class Report(_Paged):
    """What keeps costing a player. The costliest motifs and openings come first."""

    version: int
    player: str
    games: int
    wins: int
    draws: int
    losses: int
    moves: int
    accuracy: float | None
    motifs: list[Habit]
    phases: list[Habit]
    openings: list[Habit]


def report(
    source: Games,
    player: str,
    *,
    nodes: int | None = None,
    time: Time = None,
    **options: Unpack[ReviewOptions],
) -> Report:
    """Reviews a player's games, and adds up the mistakes by motif, by phase and by opening."""
    given = dict(options, source=source, nodes=nodes, time=time, player=player)
    return Report(_native.report(given))
