"""What differs between two versions of a game's cards, pieces and boards, field by field and in words."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from generator.common.wording import as_text, shortened
from generator.printing.output.record import FieldsJson, PrintedItem, fields_of
from generator.source.model.game import Game
from generator.source.model.locale import Locale

_LONGEST_VALUE = 80
_WORDS_OF_CONTEXT = 3


class Entry(NamedTuple):
    """All the copies of one design."""

    part: str
    deck: str
    name: str
    fields: FieldsJson | None
    """None for the rulebook and the box, and if an earlier release recorded it."""
    copies: int
    look: str = ""
    source: str = ""


class Edit(NamedTuple):
    old: Entry
    new: Entry
    fields: dict[str, list[Any]]
    """The old and the new value of each field that differs. One that is absent is None."""


class Difference(NamedTuple):
    added: list[Entry]
    removed: list[Entry]
    edits: list[Edit]

    def as_json(self) -> dict[str, Any]:
        added, removed = ([entry.name for entry in entries] for entries in (self.added, self.removed))
        changed = [{"name": edit.new.name, "fields": edit.fields} for edit in self.edits]
        return {"added": added, "removed": removed, "changed": changed}

    def lines(self, locale: Locale) -> Iterator[str]:
        for key, entries in (("added", self.added), ("removed", self.removed)):
            yield from (locale.say(f"changes.{key}", name=shortened(each.name, _LONGEST_VALUE)) for each in entries)
        for _, new, fields in self.edits:
            # A card's text is worded from its effects, so to give both would say the same thing twice.
            shown = {key: values for key, values in fields.items() if key != "effects" or "text" not in fields}
            edits = "; ".join(f"{key} {_from_and_to(*values)}" for key, values in shown.items())
            name = shortened(new.name, _LONGEST_VALUE)
            yield locale.say("changes.changed", name=name, edits=edits or locale.say("changes.redrawn"))


def entries_in(game: Game) -> list[Entry]:
    """The game must be filled in."""
    designs = [("cards", deck.name, card) for deck in game.decks for card in deck.cards]
    others = [*(("pieces", "", piece) for piece in game.pieces), *(("board", "", board) for board in game.boards)]
    copies: Counter[tuple[str, str, str, str]] = Counter()
    for part, deck, design in (*designs, *others):
        copies[part, deck, design.name, fields_of(design)] += design.copies
    return [Entry(*key, count) for key, count in copies.items() if count]


def entries_of(items: Iterable[PrintedItem]) -> list[Entry]:
    alike: defaultdict[tuple[str, str, str, str | None], list[PrintedItem]] = defaultdict(list)
    for item in items:
        alike[item.part, item.deck, item.name, item.fields].append(item)
    entries = []
    for key, (first, *others) in alike.items():
        look, source = f"{first.front}{first.back}", f"{first.front_source or first.front}{first.back_source}"
        entries.append(Entry(*key, 1 + len(others), look, source))
    return entries


def compare(old: Sequence[Entry], new: Sequence[Entry], with_looks: bool = False) -> Difference:
    """Designs are matched by name. Among those of one name, the most alike are matched first."""
    likenesses: list[Callable[[Entry], object]] = [
        lambda entry: (entry.deck, entry.fields),
        lambda entry: entry.fields,
        lambda entry: entry.deck,
        lambda _: None,
    ]
    removed, earlier = list(old), dict[int, Entry]()
    for likeness in likenesses:
        waiting: defaultdict[object, list[Entry]] = defaultdict(list)
        for entry in reversed(removed):
            waiting[entry.part, entry.name, likeness(entry)].append(entry)
        for index, entry in enumerate(new):
            if index not in earlier and (found := waiting[entry.part, entry.name, likeness(entry)]):
                earlier[index] = found.pop()
        matched = set(earlier.values())
        removed = [entry for entry in removed if entry not in matched]
    decks, edits = {entry.deck for entry in new}, []
    for index, before in sorted(earlier.items()):
        fields = _differing_fields(before, after := new[index], decks)
        if fields or (with_looks and before.look != after.look and before.source != after.source):
            edits.append(Edit(before, after, fields))
    return Difference([entry for index, entry in enumerate(new) if index not in earlier], removed, edits)


def _differing_fields(old: Entry, new: Entry, decks: set[str]) -> dict[str, list[Any]]:
    """A card has not moved if its whole deck was renamed, as a bare file's deck is with the file."""
    before, after = (json.loads(old.fields), json.loads(new.fields)) if old.fields and new.fields else ({}, {})
    before |= {"copies": old.copies, "deck": old.deck if old.deck in decks else new.deck}
    after |= {"copies": new.copies, "deck": new.deck}
    return {key: [before.get(key), after.get(key)] for key in after | before if before.get(key) != after.get(key)}


def _from_and_to(*values: Any) -> str:
    """An old and a new value, with an arrow between. Of a long text it shows just the words round the edit."""
    texts = [as_text(value).split() for value in values]
    if max(len(" ".join(words)) for words in texts) > _LONGEST_VALUE:
        for _ in ("start", "end"):
            alike = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(*texts, strict=False)))
            cut = max(0, alike - _WORDS_OF_CONTEXT)
            texts = [(["…"] * bool(cut) + words[cut:])[::-1] for words in texts]
    shown = (shortened(" ".join(words), 2 * _LONGEST_VALUE) for words in texts)
    return " → ".join(f'"{text}"' if " " in text else text or "–" for text in shown)
