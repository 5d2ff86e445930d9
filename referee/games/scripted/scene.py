"""A scripted game's table, made from one seat's view."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from generator.common.wording import as_text, listed
from referee.games.scene import Area, Cell, Grid, Holding, Lesson, OfferedMove, ShownCard, TableScene, Viewer, Zone
from referee.games.scripted.telling import Labels, title
from referee.games.scripted.view import Option, View

_LONGEST_ROW = 8
"""Copies in a longer open pile of the table's are shown as one card with a count."""
_LONGEST_COUNTER = 40
"""In characters. A longer value is shown when its player, or the table, is tapped."""


def option_words(options: Sequence[Option], labels: Labels) -> dict[int, str]:
    """The words for each option, by its place. No two options get the same words."""

    def words(option: Option, is_exact: bool) -> str:
        match option.value:
            case ["card", design, pile, place]:
                name = "A face-down card" if design is None else labels.names[design]
                return f"{name} ({labels.pile(pile)}, card {place + 1})" if is_exact and pile is not None else name
        text = labels.value(option.value) or "nothing"
        return f"{text} ({option.place + 1})" if is_exact else text

    uses = Counter(words(option, False).casefold() for option in options)
    return {option.place: words(option, uses[words(option, False).casefold()] > 1) for option in options}


class _Offered:
    """The viewer's moves. Each is taken by the card, pile, player or square that it names, and the rest are buttons."""

    def __init__(self, view: View, viewer: Viewer) -> None:
        moves = {place: OfferedMove.of(choice) for (_, place), choice in viewer.menu}
        self.left: dict[str, tuple[Option, OfferedMove]] = {}
        for option in (each for each in view.options if each.place in moves):
            key = _where(option.value)  # Face-down cards that are in no pile all have the same one.
            self.left[f"{key} {option.place}" if key in self.left else key] = option, moves[option.place]

    def take(self, *values: Any) -> list[OfferedMove]:
        return next(([self.left.pop(key)[1]] for key in map(_where, values) if key in self.left), [])

    def places_in(self, pile: int) -> set[int]:
        values = (option.value for option, _ in self.left.values())
        return {value[3] for value in values if _is_card(value) and value[2] == pile}


def _is_card(value: Any) -> bool:
    return isinstance(value, list) and value[0] == "card"


def _where(value: Any) -> str:
    """A card that lies in a pile is found by its place there, whether or not its design is known."""
    return repr(["card", *value[2:]] if _is_card(value) and len(value) > 2 and value[2] is not None else value)


def scene_of(view: View, viewer: Viewer, labels: Labels) -> TableScene:
    offered, values = _Offered(view, viewer), view.table["values"]
    scene = TableScene(_situation(view), _prompt(view, labels), is_general=True, shared=_holding(values[-1], labels))
    for seat, score in enumerate(view.scores):
        scene.holdings.append(holding := _holding(values[seat], labels))
        holding.is_awaited, holding.is_score_secret = seat in view.waiting_for, score is None
        holding.moves = offered.take(["player", seat])
        if score and score[1] and not view.waiting_for:
            parts = [f"{part} {as_text(points)}" for part, points in score[1].items()]
            scene.ending.append(f"{view.names[seat]}: {listed(parts)}.")
    for number, (owner, name, seen, cards) in enumerate(labels.piles):
        zone = _zone(number, view, labels, offered)
        is_lit = bool(zone.moves) or any(item.moves for item in zone.items)
        if owner in (None, view.seat) or seen == "all" or is_lit:
            scene.zones.append(zone)
        if owner is not None and not (seen == "owner" and owner == view.seat):
            scene.holdings[owner].zones.append(zone)
        if owner is not None and seen != "all":
            scene.holdings[owner].counters.append((title(name), str(len(cards))))
    for owner, own in zip([*range(len(view.names)), None], values, strict=True):
        for name, rows in _grids(own):
            scene.grids.append(Grid(title(name), owner, [[_cell(each, labels) for each in row] for row in rows]))
    # A square does not say which grid it is in, so with several that could be meant it stays a button.
    if len(meant := [grid for grid in scene.grids if grid.seat in (None, view.seat)]) == 1:
        for row, cells in enumerate(meant[0].rows):
            for column, cell in enumerate(cells):
                cell.moves = offered.take(["tuple", [row, column]], ["list", [row, column]])
    loose = [each for each, _ in offered.left.values() if _is_card(each.value) and each.value[1] is not None]
    if answers := [ShownCard(each.value[1], each.copies, moves=offered.take(each.value)) for each in loose]:
        scene.zones.append(Zone("answers", "Choose one", answers))
    if view.looked_at:
        scene.zones.append(Zone("glimpse", "Shown to you", [ShownCard(design) for design in view.looked_at]))
    scene.buttons = [move for _, move in offered.left.values()]
    scene.lessons = list(_lessons(scene)) if viewer.menu else []
    return scene


def _situation(view: View) -> str:
    if view.options:
        return f"{view.names[view.seat]}: {view.question}{'' if view.question[-1:] in '.?!:' else '.'}"
    waiting = [view.names[seat] for seat in view.waiting_for]
    return f"Waiting for {listed(waiting)}." if waiting else "The game is over."


def _prompt(view: View, labels: Labels) -> str:
    if view.chosen:
        return f"You chose {option_words([view.chosen], labels)[view.chosen.place].rstrip('.')}. {_situation(view)}"
    return view.question if view.options else ""


def _zone(number: int, view: View, labels: Labels, offered: _Offered) -> Zone:
    owner, name, seen, cards = labels.piles[number]
    is_open, top = seen == "all" or (seen == "owner" and owner == view.seat), len(cards) - 1
    area: Area = "kept" if owner is not None else "offer" if is_open else "piles"
    zone = Zone("hand" if is_open and seen == "owner" else area, title(name), [], owner, size=len(cards))
    zone.moves, lit = offered.take(["pile", number]), offered.places_in(number)
    picked = view.chosen.value[2:] if view.chosen and _is_card(view.chosen.value) else None

    def item(at: int) -> ShownCard:
        design = labels.designs[cards[at]] if cards[at] >= 0 else view.first_designs[-cards[at]]
        moves, caption = offered.take(["card", None, number, at]), "Your pick" * (picked == [number, at])
        return ShownCard(design, caption=caption, moves=moves, is_face_down=cards[at] < 0)

    if is_open or (any(cards[at] < 0 for at in lit - {top}) and 2 * len(lit) >= len(cards)):
        zone.items = [item(at) for at in range(len(cards))]
    elif cards:
        zone.items = [item(at) for at in sorted(lit - {top}, reverse=True)]
        zone.items.insert(0, stack := item(top))
        # A top card that the viewer has merely seen stays face down, unless it can be chosen.
        stack.is_face_down |= seen != "top" and not stack.moves
        zone.unseen, zone.is_stack = len(cards) - len(zone.items), True
        covered = (cards[at] for at in range(top, -1, -1) if at not in lit and (at < top or seen != "top"))
        zone.known = [ShownCard(labels.designs[card]) for card in covered if card >= 0]
    if is_open and (owner is not None or len(cards) > _LONGEST_ROW or len({each.card for each in zone.items}) == 1):
        zone.items = _counted(zone.items)
    if zone.area == "offer":
        _name_who_laid_them(zone, number, view)
    return zone


def _name_who_laid_them(zone: Zone, number: int, view: View) -> None:
    """Names who played each card of a trick. A trick that is taken stays on show until something else happens."""
    laid = [(design, seat) for pile, design, seat in view.news["laid" if zone.size else "swept"] if pile == number]
    if not zone.size or len(laid) == zone.size <= len(view.names):
        items = zone.items if zone.size else [ShownCard(design) for design, _ in laid]
        if len(items) == len(laid):
            for item, (_, seat) in zip(items, laid, strict=True):
                item.caption = item.caption or ("" if seat is None else view.names[seat])
        zone.items = items


def _counted(items: Iterable[ShownCard]) -> list[ShownCard]:
    """Copies become one card with a count. They go in the order of the card files, as a player would sort them."""
    shown: list[ShownCard] = []
    for item in sorted(items, key=lambda each: (each.card, not (each.moves or each.caption))):
        if shown and shown[-1].card == item.card and not item.moves:
            shown[-1].count += 1
        else:
            shown.append(item)
    return shown


def _holding(values: Mapping[str, Any], labels: Labels) -> Holding:
    hidden = {"score", "next_player", *(name for name, _ in _grids(values))}
    shown = [(title(name), labels.value(values[name])) for name in values if name not in hidden and name[0] != "_"]
    return Holding(
        facts=[f"{name}: {text}" for name, text in shown if len(text) > _LONGEST_COUNTER],
        counters=[(name, text) for name, text in shown if len(text) <= _LONGEST_COUNTER],
    )


def _grids(values: Mapping[str, Any]) -> Iterator[tuple[str, list[list[Any]]]]:
    """Each value that is a list of several lists of one length."""
    for name, value in values.items():
        match value:
            case ["list", [_, _, *_] as rows] if all(isinstance(row, list) and row[0] == "list" for row in rows):
                if name[0] != "_" and len({len(row[1]) for row in rows}) == 1 and rows[0][1]:
                    yield name, [row[1] for row in rows]


def _cell(value: Any, labels: Labels) -> Cell:
    seat = value[1] if isinstance(value, list) and value[0] == "player" else None
    return Cell("" if value is None else labels.value(value), seat, [])


def _lessons(scene: TableScene) -> Iterator[Lesson]:
    if lit := next((zone for zone in scene.zones if any(item.moves for item in zone.items)), None):
        yield Lesson("cards", "Tap a **lit card** to choose it. Hold any card to read it.", lit.area)
    if any(holding.moves for holding in scene.holdings):
        yield Lesson("players", "Tap a **lit name** to choose that player.", "scores")
    elif any(zone.size for holding in scene.holdings for zone in holding.zones):
        yield Lesson("holdings", "Tap a **name** to see all that you know of that player's cards.", "scores")
