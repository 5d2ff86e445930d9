"""What the page shows of a game, as plain data for its script."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from generator.common.wording import as_text, counted
from generator.drawing.shapes import Drawing, Group, Part, Words
from generator.printing.kit import Kit
from generator.printing.piece_sheets import with_cut_line
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.stats.charts import hand_size, summarise
from generator.stats.counts import copies_of


class PageData:
    """Sections of items, and what each of their pictures is made from."""

    def __init__(self) -> None:
        self.sections: list[dict[str, Any]] = []
        self.stats: list[dict[str, Any]] = []
        self.drawings: dict[str, Drawing] = {}
        self._keys: dict[Drawing, str] = {}

    def add_kit(self, kit: Kit) -> None:
        self.stats = list(_stats(kit.game))
        for _, run in groupby(kit.cards, key=lambda card: id(card.deck)):
            cards = list(run)
            items = [self._item(card.card, card.copies, card.front, card.back) for card in cards]
            note = f"{counted(sum(card.copies for card in cards), 'card')} · {cards[0].deck.size}"
            self._section("cards", cards[0].deck.name, note, items)
        items = [
            {
                **self._item(piece, piece.copies, with_cut_line(piece, front), back and with_cut_line(piece, back)),
                "cut": piece.cut,
            }
            for piece, front, back in kit.pieces
        ]
        self._section("pieces", "Pieces", counted(sum(piece.copies for piece, _, _ in kit.pieces), "piece"), items)
        for board, front in kit.boards:
            title = board.name if kit.boards[1:] else "Board"
            self._section("board", title, str(board.size), [self._item(board, board.copies, front)])
        parts = [
            {"name": f"Part {number}", "size": part.size, "front": self._key(part), "words": ""}
            for number, part in enumerate(kit.box, 1)
        ]
        self._section("pages", "Box", counted(len(parts), "part"), parts)

    def add_rulebook(self, pages: list[Drawing]) -> None:
        items = [
            {"name": f"Page {number}", "size": page.size, "front": self._key(page), "words": " ".join(_printed(page))}
            for number, page in enumerate(pages, 1)
        ]
        self._section("pages", "Rulebook", counted(len(pages), "page"), items)

    def _section(self, kind: str, name: str, note: str, items: list[dict[str, Any]]) -> None:
        if items:
            self.sections.append({"kind": kind, "name": name, "note": note, "items": items})

    def _item(self, design: Design, copies: int, front: Drawing, back: Drawing | None = None) -> dict[str, Any]:
        place = design.place("name")
        return {
            "name": design.name,
            "copies": copies,
            "size": front.size,
            "cut": "box",
            "front": self._key(front),
            "back": back and self._key(back),
            "place": f"{place.file.name}:{place.line}",
            "words": " ".join(_words(design)),
        }

    def _key(self, drawing: Drawing) -> str:
        if drawing not in self._keys:
            self._keys[drawing] = drawing.fingerprint()
            self.drawings[self._keys[drawing]] = drawing
        return self._keys[drawing]


def _stats(game: Game) -> Iterator[dict[str, Any]]:
    for deck in game.decks:
        cards = [card for card in deck.cards if card.copies]
        hand, charts, _ = summarise(cards, copies_of(cards), hand_size(game))
        if charts:
            plain = [{**chart._asdict(), "rows": [row._asdict() for row in chart.rows]} for chart in charts]
            yield {"name": deck.name, "cards": copies_of(cards), "hand": hand, "charts": plain}


def _printed(part: Part) -> Iterator[str]:
    if isinstance(part, Words):
        yield from part.text.split()
    elif isinstance(part, Group | Drawing):
        yield from (word for inner in part.shapes for word in _printed(inner))


def _words(design: Design) -> Iterator[str]:
    return (as_text(value) for field, value in design.values().items() if field not in ("copies", "effects"))
