"""Playing many games over all cores. A game depends only on its seed and number, never on who ran it."""

import os
import pickle
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from generator.source.problems import UserError
from referee.playtest.outcome import Simulator
from referee.playtest.results import Results
from referee.playtest.variant import Version

MOST_GAMES = 1_000_000
MOST_JOBS = 60  # Windows allows a pool no more
_BATCH = 20
_GAMES_WORTH_A_PROCESS = 100


class Match(NamedTuple):
    version: Version
    bots: tuple[str, ...]
    rotate: bool
    """Whether the bots move up one seat after each game."""


class _Batch(NamedTuple):
    version: bytes
    """Pickled once, so that it is cheap to send and can be a cache's key."""
    bots: tuple[str, ...]
    rotate: bool
    seeds: range


def play_matches(matches: Sequence[Match], games: int, seed: int, jobs: int | None) -> list[Results]:
    """Play each match `games` times, all on the same seeds."""
    total = games * len(matches)
    if total > MOST_GAMES:
        raise UserError(f"That is {total:,} games in all, over the limit of {MOST_GAMES:,}. Ask for fewer --games.")
    seeds = range(seed * MOST_GAMES, seed * MOST_GAMES + games)
    results, batches, owners = [], [], []
    for version, bots, rotate in matches:
        _simulator(packed := pickle.dumps(version))  # refuses a game that cannot be played, before any is
        results.append(Results())
        for start in range(0, games, _BATCH):
            batches.append(_Batch(packed, bots, rotate, seeds[start : start + _BATCH]))
            owners.append(results[-1])
    jobs = jobs or min(os.cpu_count() or 1, total // _GAMES_WORTH_A_PROCESS)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with _playing(batches, min(jobs, len(batches), MOST_JOBS)) as played, bar:
        task = bar.add_task("", total=total)
        for owner, batch in zip(owners, played, strict=True):
            owner.add(batch)
            bar.advance(task, len(batch.games))
    return results


@lru_cache(maxsize=2)
def _simulator(packed: bytes) -> Simulator:
    version: Version = pickle.loads(packed)
    return version.simulator()


def _play(batch: _Batch) -> Results:
    simulator, bots, results = _simulator(batch.version), batch.bots, Results()
    for seed in batch.seeds:
        first = seed % MOST_GAMES % len(bots) if batch.rotate else 0
        seated = bots[first:] + bots[:first]
        results.record(seated, simulator.play(seated, seed))
    return results


@contextmanager
def _playing(batches: list[_Batch], jobs: int) -> Iterator[Iterable[Results]]:
    if jobs <= 1:
        yield map(_play, batches)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker)
    try:
        with _holding_interrupts():
            played = pool.map(_play, batches)
        yield played
    except BrokenProcessPool:
        raise UserError("A worker process stopped before its games were played. Try again with --jobs 1.") from None
    finally:
        with _holding_interrupts():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """Ctrl-C waits until the block ends. Workers started in it never get one, even while they are importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
