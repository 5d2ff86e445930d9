"""What the page shows of a game, and in its Design panel, as plain data for its script."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, Self
from weakref import WeakKeyDictionary

from generator.common.problems import Place, Problems
from generator.common.wording import as_text, counted
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import PrintedCard, draw_deck
from generator.drawing.layouts.columns import deck_holds
from generator.drawing.shapes import Drawing, Group, Part, Words
from generator.preview.choices import Choices, role_of
from generator.printing.kit import Kit
from generator.printing.paper import Ink
from generator.printing.sheets.pieces import with_cut_line
from generator.source.files.locate import layouts_in, name_as_text, names_picture
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.model.game_looks import LOOKS
from generator.source.model.sizes import CARD_SIZES
from generator.source.readers.pieces import SCORE_PAD
from generator.source.readers.spreadsheets.table import SheetRead
from generator.stats.charts import hand_size, summarise
from generator.stats.counts import copies_of

_keys: WeakKeyDictionary[Drawing, str] = WeakKeyDictionary()
"""The name of each drawing's picture, which is the same for drawings that look the same."""
_SAMPLES, _LONGEST_SAMPLE = 6, 120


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


def panel_data(choices: Choices, kit: Kit | None) -> dict[str, Any] | None:
    if not choices.is_possible:
        return None
    samples = [_sample(choices, kit, sheet) for sheet in range(len(choices.sheets) or 1)]
    sheets = [_sheet_data(sheet, each, kit) for sheet, each in zip(choices.sheets, samples, strict=False)]
    return {
        "version": choices.version,
        "file": name_as_text(Place(choices.subject.file).file_and_line().removesuffix(":1")),
        "is_bare": choices.is_bare,
        "can_undo": choices.can_undo,
        "sheets": sheets,
        "samples": [
            each and {"deck": each.deck.name, "look": each.deck.look, "size": each.deck.size} for each in samples
        ],
        "looks": {name: look.summary for name, look in LOOKS.items()},
        "sizes": CARD_SIZES,
    }


def _sheet_data(sheet: SheetRead, sample: PrintedCard | None, kit: Kit | None) -> dict[str, Any]:
    # This says what the look makes of each field of the designer's own.
    prints_as = deck_holds(sample.deck, kit.game, kit.drawer.typesetter.icons)["roles"] if kit and sample else {}
    columns = [
        {
            "name": column.name,
            "title": column.title,
            "samples": [cell[:_LONGEST_SAMPLE] for cell in list(dict.fromkeys(column.cells))[:_SAMPLES]],
            "role": role_of(column),
            "prints_as": prints_as.get(column.key or column.title, ""),
        }
        for column in sheet.columns.values()
        if column.cells
    ]
    questions = [
        {"text": text, "answers": [{"label": each.label, "is_chosen": each.is_chosen} for each in answers]}
        for text, answers in sheet.questions.items()
    ]
    name = sheet.title or name_as_text(sheet.file.name)
    return {"name": name, "columns": columns, "questions": questions, "has_choices": bool(sheet.options.columns)}


def in_look(choices: Choices, kit: Kit | None, sheet: int, look: str) -> Drawing | None:
    if not (kit and look in LOOKS and (sample := _sample(choices, kit, sheet))):
        return None
    game = kit.game.in_look(look)
    deck = game.decks[kit.game.decks.index(sample.deck)]
    # The other cards stay, since a look suits itself to the whole deck. Only the first is drawn.
    deck = replace(deck, cards=(sample.card, *(card for card in deck.cards if card is not sample.card)))
    return next(draw_deck(ComponentDrawer(game, Problems(), kit.options.ink == Ink.LOW), deck, with_backs=False)).front


def _sample(choices: Choices, kit: Kit | None, sheet: int) -> PrintedCard | None:
    """The first of the fullest cards from that sheet, among those that a look would change."""
    if not kit or "card" in layouts_in(kit.game.file.parent):
        return None
    cards = [each for each in kit.cards if each.deck.layout in ("card", f"{each.deck.look}/card")]
    cards = [each for each in cards if not (each.card.front or each.card.layout)]
    for read in choices.sheets[sheet : sheet + 1]:
        cards = [each for each in cards if (read.file, read.title) == each.card.place()[::2]]
    return max(cards, key=lambda each: sum(map(bool, dict(each.card).values())), default=None)
