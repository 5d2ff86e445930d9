"""What a real game and an imagined one have in common: a table, and a witness who may be following it."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.games.scripted.knowledge import Witness
from referee.games.scripted.snapshots import kept_values, saved
from referee.script import Card, Pile, Player, Table
from referee.script.mistakes import Mistake, described


class Watching:
    is_watched = False
    table: Table
    witness: Witness

    def watch(self, witness: Witness) -> None:
        """From the start of a turn."""
        self.witness, self.is_watched = witness, True
        self._values = self._values_as_text()

    def moved(self, cards: Sequence[Card], source: Pile | None, to: Pile | None, is_from_top: bool) -> None:
        self.witness.moved(cards, source, to, is_from_top)

    def looked(self, seat: int, cards: Sequence[Card]) -> None:
        self.witness.looked(seat, cards)

    def said(self, text: str) -> None:
        self.witness.note("say", " ".join(text.split())[:500])

    def note_answers(self, options: Mapping[int, Sequence[Any]], places: Sequence[int]) -> None:
        for (seat, each), place in zip(options.items(), places, strict=True):
            self.witness.answered(seat, each, place, saved_option(each[place]))

    def note_values(self) -> None:
        """Tell the witness of each value that has changed since it was last told."""
        before, self._values = self._values, self._values_as_text()
        for (seat, name), (text, is_number) in self._values.items():
            if before.get((seat, name)) != (text, is_number):
                self.witness.note("value", seat, name, text, is_number and (seat, name) in before)

    def _values_as_text(self) -> dict[tuple[int | None, str], tuple[str, bool]]:
        return {
            (holder._seat, name): (repr(value), type(value) in (int, float))
            for holder in (*self.table.players, self.table)
            for name, value in kept_values(holder).items()
        }


def saved_option(option: Any) -> Any:
    """Cards must be options in their own right, since who may see each one is followed separately."""
    if not (isinstance(option, Card) or _is_public(option)):
        raise Mistake(
            f"an option must be one card, a pile, a player, text or a number, and not {described(option)}. "
            "To pick several cards, ask for one at a time."
        )
    return saved(option, "an option", {})


def _is_public(option: Any) -> bool:
    if type(option) in (tuple, list):
        return all(map(_is_public, option))
    return option is None or isinstance(option, str | int | float | Pile | Player)
