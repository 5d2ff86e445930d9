"""What differs between a game and the copy of it that was printed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, product
from typing import NamedTuple

from generator.common.problems import Problems
from generator.drawing.components.faces import PrintedCard
from generator.printing.kit import Kit, draw_kit
from generator.printing.output.record import PrintedItem, PrintStyle, cards_in, items_of
from generator.printing.paper import Backs, Paper


class Changes(NamedTuple):
    reprint: list[PrintedCard]
    spare: list[PrintedItem]
    """What was printed and is no longer wanted."""
    missing: list[PrintedItem]
    """What is wanted and has not been printed."""
    held: list[PrintedItem]
    """What the user holds after swapping the cards."""


def after_printing(held: Sequence[PrintedItem], whole: Kit, chosen: Kit) -> list[PrintedItem]:
    """What the user holds once `chosen`, a selection from `whole`, has replaced its older copies."""
    is_chosen = _scope(whole, chosen)
    return [*(item for item in held if not is_chosen(item)), *items_of(chosen)]


def find_changes(held: Sequence[PrintedItem], whole: Kit, chosen: Kit) -> Changes:
    """A card is reprinted only if both its drawing and the sources of that drawing differ from what is held.

    So a field that does not print is no change, and nor is finer drawing by a later release, or the cards' order.
    """
    is_chosen, now = _scope(whole, chosen), list(items_of(whole))
    missing = {index: item for index, item in enumerate(now) if is_chosen(item)}
    kept = [item for item in held if not is_chosen(item)]
    spare: list[PrintedItem] = []
    with_backs = whole.options.backs != Backs.NONE
    for style in dict.fromkeys(item.style for item in held):
        # Other paper or ink is not a change to the game, so each item is compared with a drawing in its own style.
        drawn = now if style == PrintStyle.of(whole.options) else _drawn_as(style, whole)
        older = [item for item in held if item.style == style and is_chosen(item)]
        for by_name, by_source in product((True, False), (False, True)):
            key = partial(_sides, by_name=by_name, by_source=by_source, with_backs=with_backs)
            pairs, older = _pair(older, drawn, missing, key)
            for index, old in pairs:
                behind = drawn[index] if with_backs else old
                kept.append(drawn[index]._replace(back=behind.back, back_source=behind.back_source))
                del missing[index]
        spare += older

    copies = [card for card in whole.cards for _ in range(card.copies)]
    new = {index: item for index, item in missing.items() if item.part == "cards"}
    runs = (list(run) for _, run in groupby((copies[index] for index in new), key=id))
    return Changes(
        reprint=[run[0]._replace(copies=len(run)) for run in runs],
        spare=spare,
        missing=list(missing.values()),
        held=[*kept, *new.values(), *(item for item in spare if item.part != "cards")],
    )


def _sides(item: PrintedItem, by_name: bool, by_source: bool, with_backs: bool) -> object:
    front, back = (item.front_source or item.front, item.back_source) if by_source else (item.front, item.back)
    return item.part, front, back if with_backs or item.part != "cards" else None, by_name and (item.deck, item.name)


def _drawn_as(style: PrintStyle, kit: Kit) -> list[PrintedItem]:
    options = replace(kit.options, paper=Paper(style.paper), backs=style.backs, ink=style.ink)
    return list(items_of(draw_kit(kit.game, options, Problems())))


def _pair(
    older: Sequence[PrintedItem],
    drawn: Sequence[PrintedItem],
    wanted: dict[int, PrintedItem],
    key: Callable[[PrintedItem], object],
) -> tuple[list[tuple[int, PrintedItem]], list[PrintedItem]]:
    """Each old item that can serve as one of those wanted, with its index; and the old items left over."""
    vacant: defaultdict[object, list[int]] = defaultdict(list)
    for index, item in reversed(list(enumerate(drawn))):
        if index in wanted and wanted[index].part == item.part:
            vacant[key(item)].append(index)
    pairs, left = [], []
    for item in older:
        if places := vacant[key(item)]:
            pairs.append((places.pop(), item))
        else:
            left.append(item)
    return pairs, left


def _scope(whole: Kit, chosen: Kit) -> Callable[[PrintedItem], bool]:
    """Whether a selection covers an item. A whole deck or part covers what has since been removed from it, too."""
    if chosen is whole:
        return lambda _: True
    everything, named = _names(whole), _names(chosen)
    in_part = {name[:2] for name in everything - named}
    complete = {name[:2] for name in named} - in_part
    return lambda item: item[:3] in named or item[:2] in complete


def _names(kit: Kit) -> set[tuple[str, str, str]]:
    return {
        *(("cards", card.deck.name, card.card.name) for card in kit.cards),
        *(("pieces", "", piece.name) for piece, _, _ in kit.pieces),
        *(("board", "", board.name) for board, _ in kit.boards),
        *((part, "", part) for part in ("rulebook", "box") if part in kit.parts),
    }


def describe(items: Sequence[PrintedItem], among: Sequence[PrintedItem]) -> list[str]:
    """A line for each kind of card in `items`, with enough detail to pick it out from `among`."""
    cards = {(item.deck, item.name, item.hint) for item in cards_in(among)}
    has_decks = len({deck for deck, _, _ in cards}) > 1
    namesakes = Counter(card[:2] for card in cards)
    lines = []
    for (deck, name, hint), copies in Counter((item.deck, item.name, item.hint) for item in items).items():
        details = filter(None, [has_decks and deck, namesakes[deck, name] > 1 and hint])
        detail = ": ".join(map(str, details))
        lines.append(f"{copies:>4} x {' '.join(name.split())}" + (f" ({detail})" if detail else ""))
    return lines
