"""What the page's panel shows: the sheets as they were read, and one of the designer's cards in each look."""

from dataclasses import replace
from typing import Any

from generator.common.problems import Place, Problems
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import PrintedCard, draw_deck
from generator.drawing.layouts.columns import deck_holds
from generator.drawing.shapes import Drawing
from generator.preview.choices import Choices, role_of
from generator.printing.kit import Kit
from generator.printing.paper import Ink
from generator.source.files.locate import layouts_in, name_as_text
from generator.source.model.game_looks import LOOKS
from generator.source.model.sizes import CARD_SIZES
from generator.source.readers.spreadsheets.table import SheetRead

_SAMPLES, _LONGEST_SAMPLE = 6, 120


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
