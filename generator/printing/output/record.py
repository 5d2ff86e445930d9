"""The record of what builds have printed, which is kept beside the PDFs."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from generator.common import limits
from generator.common.problems import UserError
from generator.drawing.shapes import Drawing
from generator.printing.kit import Kit
from generator.printing.paper import Backs, Ink, Paper, PrintOptions
from generator.source.model.components import Card, Design
from generator.source.model.sizes import Size

RECORD_FILE = "printed.json"
CHANGED_FILE = "changed.pdf"
_VERSION = 3
_STATES_KEPT = 6
_HINT_CHARACTERS = 60
_NOT_FIELDS = ("name", "copies", "free_text")


def _checked(fields: str) -> str:
    with suppress(RecursionError):
        if isinstance(json.loads(fields), dict):
            return fields
    raise ValueError(fields)


FieldsJson = Annotated[str, AfterValidator(_checked)]
"""A design's fields, as `fields_of` gives them."""


class PrintStyle(NamedTuple):
    """The options that can alter how a component is drawn."""

    paper: Annotated[str, AfterValidator(Paper)]
    backs: Backs
    ink: Ink

    @classmethod
    def of(cls, options: PrintOptions) -> "PrintStyle":
        return cls(options.paper, options.backs, options.ink)


class PrintedItem(NamedTuple):
    """One copy of one printed thing."""

    part: str
    deck: str
    name: str
    hint: str
    """Tells it from other cards of the same name."""
    style: PrintStyle
    front: str
    """The fingerprint of its drawing."""
    back: str | None = None
    front_source: str | None = None
    """A digest of what it was drawn from. It is None in the first format, and empty for the rulebook and the box."""
    back_source: str | None = None
    fields: FieldsJson | None = None
    """None for the rulebook and the box, and before the third format."""


_Counted = list[tuple[PrintedItem, Annotated[int, Field(ge=1, le=limits.CARDS)]]]


class _RecordVersion(BaseModel, defer_build=True):
    version: int


class _Stored(_RecordVersion):
    states: list[_Counted] = Field(min_length=1, max_length=_STATES_KEPT)


class PrintRecord(NamedTuple):
    states: tuple[list[PrintedItem], ...] = ([],)
    """The first is what the user holds now. Each later one is what they held before a build that altered a card."""

    @property
    def held(self) -> list[PrintedItem]:
        return self.states[0]

    def followed_by(self, held: list[PrintedItem], alters_cards: bool) -> "PrintRecord":
        return PrintRecord((held, *(self.states if alters_cards else self.states[1:]))[:_STATES_KEPT])

    def without_last(self, builds: int) -> "PrintRecord":
        """The record as it would be if the cards of that many of the latest builds had never been printed."""
        if builds >= len(self.states):
            raise UserError(f"--unprinted can go back by {len(self.states) - 1} at most: no more builds are on record.")
        held = [*cards_in(self.states[builds]), *(item for item in self.held if item.part != "cards")]
        return PrintRecord((held, *self.states[builds + 1 :]))

    def to_bytes(self) -> bytes:
        states = [list(Counter(state).items()) for state in self.states]
        return _Stored.model_construct(version=_VERSION, states=states).model_dump_json().encode()


def cards_in(items: Iterable[PrintedItem]) -> list[PrintedItem]:
    return [item for item in items if item.part == "cards"]


def read_record(folder: Path) -> PrintRecord | None:
    """None if nothing was built there. Raises UserError if the record cannot be used."""
    file = folder / RECORD_FILE
    if not file.is_file():
        return None
    data = file.read_bytes()
    try:
        if _RecordVersion.model_validate_json(data).version > _VERSION:
            raise UserError(f"{file} is from a later release of pnp. Upgrade, or build without --changed.")
        stored = _Stored.model_validate_json(data)
    except ValidationError:
        raise UserError(f"{file} is damaged, so what changed is unknown. Build without --changed.") from None
    return PrintRecord(tuple([item for item, copies in state for _ in range(copies)] for state in stored.states))


def fields_of(design: Design) -> str:
    """As JSON, so that an item can be hashed. The name and the number of copies are on record already."""
    given = {key: value for key, value in design.values().items() if key not in _NOT_FIELDS and value not in (None, "")}
    return json.dumps({key: str(value) if isinstance(value, Size) else value for key, value in given.items()})


def items_of(kit: Kit, fields: Callable[[Design], str] = fields_of) -> Iterator[PrintedItem]:
    """Each copy of each card in order, then everything else."""
    style, fingerprint = PrintStyle.of(kit.options), cache(partial(Drawing.fingerprint, with_stamps=False))
    for deck, card, copies, front, back in kit.cards:
        faces = fingerprint(front), fingerprint(back) if back else None, front.source, back.source if back else None
        yield from [PrintedItem("cards", deck.name, card.name, _hint(card), style, *faces, fields(card))] * copies
    for piece, front, back in kit.pieces:
        looks = fingerprint(front), piece.cut + (fingerprint(back) if back else "")
        sources = front.source, piece.cut + (back.source if back else "")
        yield from [PrintedItem("pieces", "", piece.name, "", style, *looks, *sources, fields(piece))] * piece.copies
    for board, front in kit.boards:
        faces = fingerprint(front), None, front.source, None
        yield from [PrintedItem("board", "", board.name, "", style, *faces, fields(board))] * board.copies
    for part, pages in (("rulebook", kit.rulebook), ("box", kit.box)):
        if pages:
            yield PrintedItem(part, "", part, "", style, "".join(map(fingerprint, pages)), None, "")


def _hint(card: Card) -> str:
    facts = card.type, card.cost is not None and f"cost {card.cost}", card.text or card.flavour or card.art
    return " ".join(", ".join(fact for fact in facts if fact).split())[:_HINT_CHARACTERS]
