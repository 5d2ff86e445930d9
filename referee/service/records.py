"""Playtests by people: what the players thought, and a game's finished matches as plain records."""

from typing import NamedTuple

from generator.common.problems import UserError
from referee.scoring import Wins
from referee.service.changes import Change, change
from referee.service.editions import is_named
from referee.table import sheet
from referee.table.match import Match, Note
from referee.table.storage.store import Store, open_store

LONGEST_NOTE = 2000
BEST_RATING = 5


class Record(NamedTuple):
    """One finished match. A seat is a place in `sides`, which is in turn order."""

    number: int
    title: str
    started: float
    version: str
    """Empty if the game had none."""
    files_changed: bool
    """Whether the game's files differed from those of the first match of this version."""
    house: list[str]
    wins: Wins
    sides: list[str]
    bots: list[str]
    """The players that were not people, the rival of a game played alone among them."""
    latecomers: int
    """How many of the last seats joined after the start."""
    out: list[int]
    scores: list[float]
    categories: list[dict[str, float]]
    winners: list[int]
    rounds: int | None
    """None if the table never passed a turn or ended a round."""
    seconds: float
    ratings: list[int]
    notes: list[str]


def add_note(text: str, rating: int | None = None, device: str | None = None, number: int | None = None) -> Change:
    """For that match or the current one. The log gives neither, so that nobody is swayed by another's."""
    text = " ".join(text.split())
    if not (text or rating):
        raise UserError(f"Write a note, or give a rating from 1 to {BEST_RATING}.")
    if len(text) > LONGEST_NOTE:
        raise UserError(f"That note is over the limit of {LONGEST_NOTE:,} characters.")

    def make(_: Store, match: Match) -> str:
        kept = [note for note in match.tally.notes if device is None or note["device"] != device]
        match.tally.notes = [*kept, Note(text=text, rating=rating, device=device)]
        return f"A {'note' if text else 'rating'} is kept"

    return change(make, number=number)


def records_of(game: str) -> list[Record]:
    """Oldest first, without deleted matches. `game` is a GAME argument, or the title of a game with no file."""
    with open_store() as store:
        played = [match for match in store.matches() if match.has_result and is_named(store.edition(match), game)]
    first = {each.settings.version: each.settings.fingerprint for each in played[::-1] if each.settings.fingerprint}
    return [_record(match, first.get(match.settings.version, "")) for match in played]


def _record(match: Match, first_fingerprint: str) -> Record:
    settings, tally = match.settings, match.tally
    return Record(
        number=match.number,
        title=settings.title,
        started=match.started,
        version=settings.version,
        files_changed=settings.fingerprint not in ("", first_fingerprint),
        house=settings.house,
        wins=settings.scoring.wins,
        sides=settings.sides,
        bots=list(tally.play["bots"]) if tally.play else settings.sides[len(settings.teams_of_people) :],
        latecomers=settings.latecomers,
        out=tally.out,
        scores=match.scores,
        categories=tally.pad,
        winners=[settings.sides.index(name) for name in match.winners],
        rounds=len(sheet.rows(match)) if tally.turn is not None or tally.round > 1 else None,
        seconds=match.clock.elapsed,
        ratings=match.ratings,
        notes=match.notes,
    )
