"""What the page shows of a game, as plain data for its script."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Self
from weakref import WeakKeyDictionary

from generator.common.problems import Place
from generator.common.wording import as_text, counted
from generator.drawing.shapes import Drawing, Group, Part, Words
from generator.printing.kit import Kit
from generator.printing.sheets.pieces import with_cut_line
from generator.source.files.locate import name_as_text, names_picture
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.readers.pieces import SCORE_PAD
from generator.stats.charts import hand_size, summarise
from generator.stats.counts import copies_of

_keys: WeakKeyDictionary[Drawing, str] = WeakKeyDictionary()
"""The name of each drawing's picture, which is the same for drawings that look the same."""


class PageData:
    """Sections of items, and what each of their pictures is made from."""

    def __init__(self) -> None:
        self.sections: list[dict[str, Any]] = []
        self.stats: list[dict[str, Any]] = []
        self.drawings: dict[str, Drawing] = {}
        self.is_sound = False

    def or_newer(self, newer: Self, is_sound: bool) -> Self:
        """The last good pictures stay up. Until there are any, the page shows whatever could be drawn."""
        newer.is_sound = is_sound
        return newer if is_sound or not self.is_sound else self

    @classmethod
    def of_components(cls, kit: Kit) -> Self:
        data = cls()
        data.stats = list(_stats(kit.game))
        for _, run in groupby(kit.cards, key=lambda card: id(card.deck)):
            cards = list(run)
            items = [data._design(card.card, card.copies, card.front, card.back) for card in cards]
            for number, item in enumerate(items, 1):
                item["name"] = item["name"] or f"Card {number}"
            data._section("cards", cards[0].deck.name, "card", items, str(cards[0].deck.size))
        pieces, pads = list[dict[str, Any]](), list[dict[str, Any]]()
        for piece, front, back in kit.pieces:
            item = data._design(piece, piece.copies, with_cut_line(piece, front), back and with_cut_line(piece, back))
            (pads if piece.layout == SCORE_PAD else pieces).append(item | {"cut": piece.shape})
        data._section("pieces", "Pieces", "piece", pieces)
        data._section("pads", "Score pad", "sheet", pads)
        boards = [data._design(board, board.copies, front) for board, front in kit.boards]
        sizes = dict.fromkeys(str(board.size) for board, _ in kit.boards)
        data._section("boards", "Boards" if boards[1:] else "Board", "board", boards, *sizes)
        data._section("box", "Box", "part", [data._item(f"Part {n}", part) for n, part in enumerate(kit.box, 1)])
        return data

    @classmethod
    def of_rulebook(cls, pages: Sequence[Drawing]) -> Self:
        data = cls()
        known = {id(drawing.shapes): key for drawing, key in _keys.items() if drawing.source}
        for page in pages:
            look = repr((page.size, _in_brief(page.shapes, known)))
            _keys[page] = hashlib.sha256(look.encode()).hexdigest()[:24]
        items = [
            data._item(f"Page {n}", page) | {"words": " ".join(_printed(page.shapes))}
            for n, page in enumerate(pages, 1)
        ]
        data._section("pages", "Rulebook", "page", items)
        return data

    def _section(self, kind: str, name: str, noun: str, items: list[dict[str, Any]], *facts: str) -> None:
        if items:
            note = " · ".join([counted(sum(item["copies"] for item in items), noun), *facts])
            self.sections.append({"kind": kind, "name": name, "note": note, "items": items})

    def _item(self, name: str, front: Drawing, back: Drawing | None = None) -> dict[str, Any]:
        faces = {"size": front.size, "front": self._key(front), "back": back and self._key(back)}
        return {"name": name, "copies": 1, "cut": "drawn", "place": "", "words": "", **faces}

    def _design(self, design: Design, copies: int, front: Drawing, back: Drawing | None = None) -> dict[str, Any]:
        own = {"copies": copies, "cut": "box", "place": _short(design.place("name")), "words": " ".join(_words(design))}
        return self._item(design.name, front, back) | own

    def _key(self, drawing: Drawing) -> str:
        if drawing not in _keys:
            _keys[drawing] = drawing.fingerprint()
        self.drawings[key := _keys[drawing]] = drawing
        return key


def _in_brief(parts: Sequence[Part], known: dict[int, str]) -> object:
    """With its key in the place of each component that is pictured, which is most of a rulebook's shapes."""
    return known.get(id(parts)) or [
        (_in_brief(part.shapes, known), part[1:] if isinstance(part, Group) else (part.size, part.bleed))
        if isinstance(part, Group | Drawing)
        else part
        for part in parts
    ]


def _short(place: Place) -> str:
    name = name_as_text(place.file.name)
    return name if names_picture(name) else f"{name}:{place.line}{place.which_sheet()}"


def _stats(game: Game) -> Iterator[dict[str, Any]]:
    for deck in game.decks:
        cards = [card for card in deck.cards if card.copies]
        hand, charts, _ = summarise(cards, copies_of(cards), hand_size(game))
        if charts:
            plain = [{**chart._asdict(), "rows": [row._asdict() for row in chart.rows]} for chart in charts]
            yield {"name": deck.name, "cards": copies_of(cards), "hand": hand, "charts": plain}


def _printed(parts: Sequence[Part]) -> Iterator[str]:
    """Of a page's own text, and not of the components in its pictures."""
    for part in parts:
        if isinstance(part, Words):
            yield " ".join(part.text.split())
        elif isinstance(part, Group):
            yield from _printed(part.shapes)


def _words(design: Design) -> Iterator[str]:
    return (as_text(value) for field, value in design.values().items() if field not in ("copies", "effects"))
