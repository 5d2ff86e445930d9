"""Playing many games over all cores. A game depends only on its seed and number, never on who ran it."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import chain
from multiprocessing import get_context, parent_process
from threading import Thread, current_thread, main_thread
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from generator.source.problems import UserError
from referee.playtest.results import Results
from referee.playtest.version import Version

MOST_GAMES = 1_000_000
MOST_JOBS = 60  # Windows allows a pool no more
_BATCH = 20
_GAMES_WORTH_A_PROCESS = 100


class Match(NamedTuple):
    version: int
    """Its place in the list of versions."""
    bots: tuple[str, ...]
    rotate: bool
    """Whether the bots move up one seat after each game."""


_Batch = tuple[Match, int, range]


class _Table:
    def __init__(self, versions: Sequence[Version]) -> None:
        self.simulators = [version.simulator() for version in versions]

    def play(self, batch: _Batch) -> Results:
        (version, bots, rotate), seed, numbers = batch
        results = Results()
        for number in numbers:
            first = number % len(bots) if rotate else 0
            seated = bots[first:] + bots[:first]
            results.record(seated, self.simulators[version].play(seated, seed * MOST_GAMES + number))
        return results


def play_matches(
    versions: Sequence[Version], matches: Sequence[Match], games: int, seed: int, jobs: int | None
) -> list[Results]:
    """Play each match `games` times, all on the same seeds."""
    total = games * len(matches)
    if total > MOST_GAMES:
        raise UserError(f"That is {total:,} games in all, over the limit of {MOST_GAMES:,}. Ask for fewer --games.")
    starts = [(index, start) for index in range(len(matches)) for start in range(0, games, _BATCH)]
    batches = [(matches[index], seed, range(start, min(start + _BATCH, games))) for index, start in starts]
    jobs = jobs or min(os.cpu_count() or 1, total // _GAMES_WORTH_A_PROCESS)
    results = [Results() for _ in matches]
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with _playing(versions, batches, min(jobs, len(batches), MOST_JOBS)) as played, bar:
        task = bar.add_task("", total=total)
        for (index, _), batch in zip(starts, played, strict=True):
            results[index].add(batch)
            bar.advance(task, len(batch.games))
    return results


@contextmanager
def _playing(versions: Sequence[Version], batches: list[_Batch], jobs: int) -> Iterator[Iterable[Results]]:
    table = _Table(versions)  # a game that cannot be played is refused here, before any worker starts
    if jobs <= 1:
        yield map(table.play, batches)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (versions,))
    try:
        # Workers inherit this, so Ctrl-C reaches only the parent, even while they are still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if current_thread() is main_thread() else None
        try:
            first = [pool.submit(_play_in_worker, batch) for batch in batches[:jobs]]
        finally:
            if handler is not None:
                signal.signal(signal.SIGINT, handler)
        yield chain((future.result() for future in first), pool.map(_play_in_worker, batches[jobs:]))
    except BrokenProcessPool:
        raise UserError("A worker process stopped before its games were played. Try again with --jobs 1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


_worker_table: _Table


def _start_worker(versions: Sequence[Version]) -> None:
    global _worker_table
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_parent, daemon=True).start()
    _worker_table = _Table(versions)


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(batch: _Batch) -> Results:
    return _worker_table.play(batch)
