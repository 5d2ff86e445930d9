"""Playing many games over all cores. A game depends only on its seed and number, never on who ran it."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from generator.common.problems import ContentError, UserError
from referee.games.optional import PlaysWhole
from referee.games.protocol import AnyEngine
from referee.playtest.results import Results
from referee.playtest.simulation import play_game, player_names
from referee.playtest.variant import Variant

MOST_GAMES = 1_000_000
MOST_JOBS = 60  # Windows allows a pool no more
_BATCH = 20
_GAMES_WORTH_A_PROCESS = 100


class Pairing(NamedTuple):
    variant: Variant
    bots: tuple[str, ...]
    rotate: bool
    """Whether the bots move up one seat after each game."""


class _Batch(NamedTuple):
    variant: bytes
    """Pickled once, so that it is cheap to send and can be a cache's key."""
    bots: tuple[str, ...]
    rotate: bool
    seeds: range


class Run(NamedTuple):
    games: int
    seed: int
    jobs: int | None = None
    on_progress: Callable[[int, int], object] = lambda played, total: None


def play_pairings(pairings: Sequence[Pairing], run: Run) -> list[Results]:
    """Play each pairing's games, all on the same seeds."""
    total = run.games * len(pairings)
    if total > MOST_GAMES:
        raise UserError(f"That is {total:,} games in all, over the limit of {MOST_GAMES:,}. Ask for fewer --games.")
    seeds = range(run.seed * MOST_GAMES, run.seed * MOST_GAMES + run.games)
    results, batches, owners = [], [], []
    for variant, bots, rotate in pairings:
        if isinstance(engine := variant.engine(), PlaysWhole):
            engine.check_that_games_end(player_names(len(bots)))
        packed = pickle.dumps(variant)
        results.append(Results())
        for start in range(0, run.games, _BATCH):
            batches.append(_Batch(packed, bots, rotate, seeds[start : start + _BATCH]))
            owners.append(results[-1])
    jobs, done = run.jobs or min(os.cpu_count() or 1, total // _GAMES_WORTH_A_PROCESS), 0
    with _playing(batches, min(jobs, len(batches), MOST_JOBS)) as played:
        run.on_progress(done, total)
        for owner, batch in zip(owners, played, strict=True):
            owner.add(batch)
            run.on_progress(done := done + len(batch.games), total)
    return results


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> tuple[AnyEngine, int | None]:
    variant: Variant = pickle.loads(packed)
    return variant.engine(), variant.turns


def _play(batch: _Batch) -> Results:
    (engine, turns), bots, results = _unpacked(batch.variant), batch.bots, Results()
    for seed in batch.seeds:
        first = seed % MOST_GAMES % len(bots) if batch.rotate else 0
        seated = bots[first:] + bots[:first]
        try:
            results.record(seated, play_game(engine, seated, seed, turns))
        except ContentError as error:
            variant: Variant = pickle.loads(batch.variant)
            first_seed, number = divmod(seed, MOST_GAMES)
            again = f"--bots {','.join(bots)}{' --rotate' * batch.rotate} --seed {first_seed} --games {number + 1}"
            raise UserError(f"{error}\nTo bring it back: referee simulate {variant.label} {again}") from None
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
