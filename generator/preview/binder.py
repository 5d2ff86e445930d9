"""Making the rulebook and the box after the cards, in another process, so that they never hold up a save."""

import multiprocessing
import signal
import threading
from contextlib import ExitStack
from functools import cached_property
from multiprocessing.pool import Pool

from generator.preview.drafts import Draft, Subject, draft_pages
from generator.preview.exhibits import Exhibits
from generator.preview.gallery import Gallery
from generator.source.problems import Place, Problem


class Binder(ExitStack):
    """Works on one draft at a time, and then skips to the latest. Leaving it ends its process."""

    def __init__(self, subject: Subject, gallery: Gallery) -> None:
        super().__init__()
        self._subject, self._gallery = subject, gallery
        self._lock = threading.RLock()
        self._latest = Draft(Exhibits())
        self._is_busy = False

    @cached_property
    def _pool(self) -> Pool:
        ignore_ctrl_c = signal.signal, (signal.SIGINT, signal.SIG_IGN)
        return self.enter_context(multiprocessing.get_context("spawn").Pool(1, *ignore_ctrl_c))

    def follow_up(self, draft: Draft) -> None:
        with self._lock:
            self._latest, game = draft, draft.game
            if self._is_busy or not (game and draft.is_sound):
                return
            if not (game.rules or game.rulebook or game.box):
                self._gallery.show_pages(Draft(Exhibits()))
                return
            self._is_busy = True
            self._pool.apply_async(
                draft_pages,
                [self._subject],
                callback=lambda pages: self._finish(draft, pages),
                error_callback=lambda error: self._finish(draft, self._failure(error)),
            )

    def _finish(self, started_for: Draft, pages: Draft) -> None:
        with self._lock:
            self._is_busy = False
            if started_for is self._latest:
                self._gallery.show_pages(pages)
            else:
                self.follow_up(self._latest)

    def _failure(self, error: BaseException) -> Draft:
        return Draft(Exhibits(), (Problem(Place(self._subject.file), f"the rulebook could not be made: {error!r}"),))
