"""Reviews and puzzles of more games than one machine can search, as Parquet.

The caller's process reads the files and writes the rows, and the workers only search. So the
workers need no shared disk, and how the games are split cannot change how they are read.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable, Iterator
from concurrent import futures
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

try:
    import pyarrow as pa
    from fsspec.compression import compr
    from fsspec.utils import infer_compression
except ImportError as error:
    raise ImportError("parlour.dask needs its extra: pip install 'parlour[dask]'") from error

from . import _native, _rows
from ._errors import InputError, warn
from ._games import read_games
from ._native import Record
from ._parts import Folder, Part
from ._values import Listener, Progress

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

    from ._values import FileOptions

__all__ = ["Summary", "puzzles", "review"]

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


@dataclass
class Summary:
    """What one run did."""

    games: int = 0
    """The games that it searched."""
    skipped: int = 0
    """The games that an earlier run had done."""
    rows: int = 0
    """The rows that it wrote."""
    errors: int = 0
    """How many of those report a damaged game, or a file that could not be read to its end."""


def review(
    files: Paths,
    out: str | os.PathLike[str],
    *,
    client: Client | None = None,
    nodes: int = 20_000,
    notation: str | None = None,
    batch: int = 16,
    progress: Listener = None,
    **options: Unpack[FileOptions],
) -> Summary:
    """Reviews every game into the folder `out`, with a row for each move.

    With no `client` it uses this machine's cores. A task and a Parquet file each hold a `batch`
    of games. Run again, it does only the games that the folder lacks.
    """
    search = {"nodes": nodes, "notation": notation}
    return _run("review", search, files, Path(out), client, batch, progress, dict(options))


def puzzles(
    files: Paths,
    out: str | os.PathLike[str],
    *,
    client: Client | None = None,
    nodes: int = 20_000,
    notation: str | None = None,
    batch: int = 16,
    progress: Listener = None,
    **options: Unpack[FileOptions],
) -> Summary:
    """As `review`, with a row for each puzzle."""
    search = {"nodes": nodes, "notation": notation}
    return _run("puzzles", search, files, Path(out), client, batch, progress, dict(options))


def _run(
    question: str,
    search: dict[str, Any],
    files: Paths,
    out: Path,
    client: Client | None,
    batch: int,
    progress: Listener,
    reading: dict[str, Any],
) -> Summary:
    reading["lang"] = _native.language(reading.get("lang"))
    task = _rows.Task(question, search | {"lang": reading["lang"]})
    paths = [Path(files)] if isinstance(files, str | os.PathLike) else [*map(Path, files)]
    _rehearse(task, paths, batch, reading)
    overrides = {
        name: reading.get(name) for name in ("game", "format", "encoding", "piece_letters")
    }
    settings = {"release": task.release, "question": question, **task.options, **overrides}
    with _Run(task, Folder(out, settings), client, progress) as run:
        for key, path in {run.folder.key(path): path for path in paths}.items():
            run.add_file(key, path, batch, reading)
        run.collect(leave=0)
    return run.summary


def _rehearse(task: _rows.Task, paths: list[Path], batch: int, reading: dict[str, Any]) -> None:
    """Refuses a bad call before anything is written, where it would become a row for every game."""
    if not paths:
        raise InputError("files: there are none")
    if not isinstance(batch, int) or batch < 1:
        raise InputError(f"batch: {batch!r} is no number of games; give 1 or more")
    for path in paths:
        # Opening a named pipe would use it up.
        if not path.is_fifo():
            path.open("rb").close()
    read_games(b"", **reading)
    # The call itself checks the options.
    _native.review(dict(task.options, source=b'[Event ""]'))


class _Run:
    """Keeps the workers fed with a few batches each, so memory does not grow with the files."""

    def __init__(
        self, task: _rows.Task, folder: Folder, client: Client | None, progress: Listener
    ) -> None:
        self.task, self.folder, self.client, self.progress = task, folder, client, progress
        self.summary = Summary()
        self.pending: dict[futures.Future[pa.Table], Part] = {}
        self.ended = threading.Event()
        self.cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
        self.cores = self.cores or os.cpu_count() or 1
        # A search releases the lock, so on one machine threads do as well as processes.
        self.executor: futures.Executor = (
            client.get_executor(pure=False) if client else futures.ThreadPoolExecutor(self.cores)
        )

    def __enter__(self) -> _Run:
        return self

    def __exit__(self, *_: object) -> None:
        self.ended.set()
        for future in self.pending:
            future.cancel()
        self.executor.shutdown(wait=not self.client)

    def heed(self) -> None:
        if self.ended.is_set():
            raise futures.CancelledError

    def add_file(self, key: str, path: Path, batch: int, reading: dict[str, Any]) -> None:
        failures: list[str] = []
        records, done, number = _read(path, reading, failures), self.folder.parts(key), 1
        while True:
            if old := done.pop(number, None):
                count = old.last - old.first + 1
            else:
                count = next((n for n in range(1, batch) if number + n in done), batch)
            games = list(islice(records, count))
            if old and (not games or Part.of(key, games) != old):
                raise self.changed(path, old, failures)
            elif not games:
                break
            elif old:
                self.summary.skipped += len(games)
            else:
                self.submit(Part.of(key, games), str(path), games)
            number += len(games)
        if done:
            raise self.changed(path, done[min(done)], failures)
        # The next run may be able to read on, so this row is made afresh each time.
        (self.folder.path / (name := f"{key}-unread.parquet")).unlink(missing_ok=True)
        for failure in failures:
            warn(failure)
            self.write(name, self.task.table([{"file": str(path), "error": failure}]))

    def changed(self, path: Path, old: Part, failures: list[str]) -> InputError:
        why = f"{path}: games {old.first} to {old.last} are not those of the earlier run"
        advice = f"delete {self.folder.path / old.name} to do them again, or name a new folder"
        return InputError("; ".join([why, *failures, advice]))

    def submit(self, part: Part, file: str, games: list[Record]) -> None:
        threads = sum(self.client.nthreads().values()) if self.client else self.cores
        self.collect(leave=2 * threads + 1)
        heed = None if self.client else self.heed
        self.pending[self.executor.submit(_rows.answer, self.task, file, games, heed)] = part

    def collect(self, leave: int) -> None:
        """Writes what has come back, and waits until no more than so many tasks are left."""
        while True:
            # A wait without end would not hear Ctrl-C on Windows.
            patience = 0.5 if len(self.pending) > leave else 0
            for future in futures.wait(self.pending, patience, futures.FIRST_COMPLETED).done:
                part = self.pending.pop(future)
                self.write(part.name, future.result())
                self.summary.games += part.last - part.first + 1
                if self.progress:
                    self.progress(Progress(self.summary.games + self.summary.skipped, None, None))
            if len(self.pending) <= leave:
                return

    def write(self, name: str, table: pa.Table) -> None:
        self.folder.write(name, table)
        self.summary.rows += len(table)
        self.summary.errors += len(table) - table["error"].null_count


def _read(path: Path, reading: dict[str, Any], failures: list[str]) -> Iterator[Record]:
    """A file's games, as far as it can be read."""
    method = infer_compression(path.name)
    # Of an archive's files, all but the first would be passed over in silence.
    unpack = compr[None if method == "zip" else method]
    try:
        with path.open("rb") as packed, unpack(packed, mode="rb") as file:
            yield from read_games(_Named(file, str(path)), warn=False, **reading)
    except InputError as error:
        failures.append(str(error))
    except Exception as error:  # Each decompressor has errors of its own.
        failures.append(f"{path}: {error}")


class _Named:
    def __init__(self, file: Any, name: str) -> None:
        self.read, self.name = file.read, name
