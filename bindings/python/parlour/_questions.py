"""Questions about a position, and the three classic problems."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _native
from ._answer import Answer
from ._fields import Grade, Key, Line, Outcome, Pin, Score, Target, Threat

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._values import File, PositionLike, QuestionOptions, Style, Time


class Threats(Answer):
    """What is threatened, what can be taken, and whether it pays."""

    game: str
    pieces: list[Target]
    pins: list[Pin]
    threats: list[Threat]
    sentences: list[str]


def threats(
    position: PositionLike = None, *, all: bool = False, **options: Unpack[QuestionOptions]
) -> Threats:
    """Surveys a position, or any pieces such as `"Kb4 qb8"`. With `all` it prints every finding."""
    return Threats(_native.threats(dict(options, position=position, all=all)))


class Best(Answer):
    """The best move. Moves are in coordinates, and scores are the mover's."""

    move: str | None
    name: str | None
    score: Score
    line: list[str]
    depth: int
    nodes: int
    lines: list[Line]
    outcome: Outcome | None


def best(
    position: PositionLike = None,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: Time = None,
    lines: int = 1,
    threads: int = 1,
    hash: int | None = None,
    **options: Unpack[QuestionOptions],
) -> Best:
    """Searches until the first limit that it meets, or for two seconds if none is given.

    `time` is in seconds and `hash` in megabytes. Each of the `lines` best moves gets a line.
    """
    limits = {"depth": depth, "nodes": nodes, "time": time}
    given = dict(options, position=position, lines=lines, threads=threads, hash=hash)
    return Best(_native.best(given | limits))


class Mate(Answer):
    """The shortest forced mate, or the proof that there is none."""

    mate: int | None
    found: int | None
    line: list[str]
    keys: list[Key]
    searched: int
    complete: bool
    nodes: int


def mate(
    position: PositionLike = None,
    within: int | None = None,
    *,
    checks: bool = False,
    time: Time = None,
    all: bool = False,
    **options: Unpack[QuestionOptions],
) -> Mate:
    """Proves the shortest mate `within` so many moves, or looks for ten seconds or for `time`.

    With `checks`, every move of the attacker gives check. With `all` it finds every slower key too.
    """
    given = dict(options, position=position, within=within, checks=checks, time=time, all=all)
    return Mate(_native.mate(given))


class Endgame(Answer):
    """The result of perfect play, for the side to move. With no table, it is `None`."""

    result: str | None
    mate: int | None
    drawn_by_rule: bool
    line: list[str]
    moves: list[Grade]


def endgame(position: PositionLike = None, **options: Unpack[QuestionOptions]) -> Endgame:
    """Looks a small ending up. Its tables are built on first use, and kept in the user's cache."""
    return Endgame(_native.endgame(dict(options, position=position)))


def solve(
    problem: str,
    text: File,
    *,
    case: int | None = None,
    explain: bool = False,
    **options: Unpack[Style],
) -> str:
    """The judge's output for the input of the `queen`, `shuffle` or `horse` problem.

    A string is the input itself. For a file, give a `Path`, bytes or an open file.
    """
    source = text.encode() if isinstance(text, str) else text
    return _native.solve(dict(options, problem=problem, source=source, case=case, explain=explain))
