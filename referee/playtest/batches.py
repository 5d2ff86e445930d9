"""Playing many games over all cores. A game depends only on its seed and number, never on who ran it."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import lru_cache
from multiprocessing import get_context, parent_process
from multiprocessing.synchronize import Event
from threading import Thread
from typing import NamedTuple

from generator.common.problems import ContentError, UserError
from referee.games.protocol import AnyEngine
from referee.playtest.results import Results
from referee.playtest.simulation import play_game
from referee.playtest.sizes import Work
from referee.playtest.variant import Variant

MOST_GAMES = 1_000_000
MOST_JOBS = 60  # Windows allows a pool no more
_MOST_IN_A_BATCH = 20
_WORK_IN_A_BATCH, _WORK_WORTH_A_PROCESS = 50_000, 100_000
_stop: Event | None = None
"""In a worker, what tells it to skip the games that it has been sent but not begun."""


class Pairing(NamedTuple):
    variant: Variant
    bots: tuple[str, ...]
    rotate: bool
    """Whether the bots move up one seat after each game."""
    games: int
    work: Work


class _Batch(NamedTuple):
    variant: bytes
    """Pickled once, so that it is cheap to send and can be a cache's key."""
    bots: tuple[str, ...]
    rotate: bool
    seeds: range


class Run(NamedTuple):
    games: int | None
    """If it is None, the number depends on how much work a game is."""
    seed: int
    jobs: int | None = None
    on_progress: Callable[[int, int], object] = lambda played, total: None


def check_total(games: int) -> None:
    if games > MOST_GAMES:
        raise UserError(f"That is {games:,} games in all, over the limit of {MOST_GAMES:,}. Ask for fewer --games.")


def play_pairings(pairings: Sequence[Pairing], run: Run) -> list[Results]:
    """Play each pairing's games on the same seeds. They advance together, and Ctrl-C leaves each with those so far."""
    results, planned, all_work = [Results() for _ in pairings], list[tuple[float, int, _Batch]](), 0.0
    for owner, (variant, bots, rotate, games, work) in enumerate(pairings):
        packed, seeds = pickle.dumps(variant), range(run.seed * MOST_GAMES, run.seed * MOST_GAMES + games)
        of_a_game = sum(work[bot] for bot in bots)
        size = max(1, min(_MOST_IN_A_BATCH, int(_WORK_IN_A_BATCH / of_a_game)))
        all_work += games * of_a_game
        for start in range(0, games, size):
            planned.append((start / games, owner, _Batch(packed, bots, rotate, seeds[start : start + size])))
    _, owners, batches = zip(*sorted(planned), strict=True)
    jobs = run.jobs or min(os.cpu_count() or 1, int(all_work / _WORK_WORTH_A_PROCESS))
    done, total = 0, sum(pairing.games for pairing in pairings)
    with suppress(KeyboardInterrupt), _playing(batches, min(jobs, len(batches), MOST_JOBS)) as played:
        run.on_progress(done, total)
        for owner, batch in zip(owners, played, strict=True):
            with _holding_interrupts():
                results[owner].add(batch)
            run.on_progress(done := done + len(batch.games), total)
    return results


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> tuple[Variant, AnyEngine]:
    variant: Variant = pickle.loads(packed)
    return variant, variant.engine()


def _play(batch: _Batch) -> Results:
    (variant, engine), bots, results = _unpacked(batch.variant), batch.bots, Results()
    for seed in () if _stop and _stop.is_set() else batch.seeds:
        first = seed % MOST_GAMES % len(bots) if batch.rotate else 0
        seated = bots[first:] + bots[:first]
        try:
            results.record(play_game(engine, seated, seed, variant.turns))
        except ContentError as error:
            first_seed, number = divmod(seed, MOST_GAMES)
            again = f"--bots {','.join(bots)}{' --rotate' * batch.rotate} --seed {first_seed} --games {number + 1}"
            raise UserError(f"{error}\nTo bring it back: referee simulate {variant.typed} {again}") from None
    return results


@contextmanager
def _playing(batches: Sequence[_Batch], jobs: int) -> Iterator[Iterable[Results]]:
    if jobs <= 1:
        yield map(_play, batches)
        return
    stop = get_context("spawn").Event()
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (stop,))
    try:
        with _holding_interrupts():
            played = pool.map(_play, batches)
        yield played
    except BrokenProcessPool:
        raise UserError("A worker process stopped before its games were played. Try again with --jobs 1.") from None
    finally:
        with _holding_interrupts():
            stop.set()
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


def _start_worker(stop: Event) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
