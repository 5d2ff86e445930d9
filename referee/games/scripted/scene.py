"""A scripted game's table, made from one seat's view."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from generator.common.wording import as_text, counted, listed
from referee.games.scene import Area, Holding, OfferedMove, ShownCard, TableScene, Viewer, Zone
from referee.games.scripted.labels import Labels, title
from referee.games.scripted.view import Option, View

_LONGEST_ROW = 8
"""Copies in a longer open pile are shown as one card with a count."""


def option_words(options: Sequence[Option], labels: Labels) -> dict[int, str]:
    """By each option's place. No two have the same words."""

    def words(option: Option, is_exact: bool) -> str:
        match option.value:
            case ["card", design, pile, place]:
                name = "A face-down card" if design is None else labels.names[design]
                return f"{name} ({labels.pile(pile)}, card {place + 1})" if is_exact and pile is not None else name
        text = labels.value(option.value) or "nothing"
        return f"{text} ({option.place + 1})" if is_exact else text

    uses = Counter(words(option, False).casefold() for option in options)
    return {option.place: words(option, uses[words(option, False).casefold()] > 1) for option in options}


def scene_of(view: View, viewer: Viewer, labels: Labels) -> TableScene:
    moves = {place: OfferedMove.of(choice) for (_, place), choice in viewer.menu}
    offered = [option for option in view.options if option.place in moves]
    on_cards = {tuple(each.value[2:]): moves[each.place] for each in offered if _is_known_card(each)}
    scene = TableScene(_situation(view), holdings=[_holding(view, seat, labels) for seat in range(len(view.names))])
    scene.shared = Holding(facts=_facts(view.table["values"][-1], labels))
    for number, pile in enumerate(labels.piles):
        is_at_hand = pile.owner in (None, view.seat)
        zone = _zone(number, view, labels, on_cards if is_at_hand else {})
        (scene.zones if is_at_hand else scene.holdings[pile.owner or 0].zones).append(zone)
    lit = [move for zone in scene.zones for item in zone.items for move in item.moves]
    others = [option for option in offered if moves[option.place] not in lit]
    if cards := [
        ShownCard(each.value[1], each.copies, moves=[moves[each.place]]) for each in others if _is_known_card(each)
    ]:
        scene.zones.append(Zone("answers", "Choose one", cards))
    if view.looked_at:
        scene.zones.append(Zone("offer", "You looked at", [ShownCard(design) for design in view.looked_at]))
    scene.buttons = [moves[option.place] for option in others if not _is_known_card(option)]
    if not view.waiting_for:
        scene.ending = [
            f"{name}: {listed([f'{part} {as_text(points)}' for part, points in score[1].items()])}."
            for name, score in zip(view.names, view.scores, strict=True)
            if score and score[1]
        ]
    return scene


def _is_known_card(option: Option) -> bool:
    return isinstance(option.value, list) and option.value[0] == "card" and option.value[1] is not None


def _situation(view: View) -> str:
    if view.options:
        return f"{view.names[view.seat]}: {view.question}{'' if view.question[-1:] in '.?!:' else '.'}"
    waiting = [view.names[seat] for seat in view.waiting_for]
    return f"{listed(waiting)} {'is' if len(waiting) == 1 else 'are'} choosing." if waiting else "The game is over."


def _zone(number: int, view: View, labels: Labels, moves: Mapping[tuple[int, ...], OfferedMove]) -> Zone:
    owner, name, seen, cards = labels.piles[number]
    is_open = seen == "all" or (seen == "owner" and owner == view.seat)
    # Of a stack, only the top card is shown. Of another's hand, any card that the viewer knows is there.
    places = range(len(cards)) if is_open or seen == "owner" else range(len(cards))[-1:] if seen == "top" else ()
    items = [
        ShownCard(labels.designs[cards[at]], moves=[moves[number, at]] if (number, at) in moves else [])
        for at in places
        if cards[at] >= 0
    ]
    area: Area = "hand" if seen == "owner" else "piles" if not is_open else "offer" if owner is None else "played"
    is_counted = seen == "owner" or len(items) > _LONGEST_ROW or len({item.card for item in items}) == 1
    return Zone(area, title(name), _counted(items) if is_counted else items, owner, len(cards) - len(items))


def _counted(items: Iterable[ShownCard]) -> list[ShownCard]:
    """In the order of the card files, which is how a player would sort them."""
    firsts: dict[int, ShownCard] = {}
    for item in sorted(items, key=lambda each: (each.card, not each.moves)):
        if firsts.setdefault(item.card, item) is not item:
            firsts[item.card].count += 1
    return list(firsts.values())


def _holding(view: View, seat: int, labels: Labels) -> Holding:
    facts = _facts(view.table["values"][seat], labels)
    held = sum(len(pile.cards) for pile in labels.piles if pile.owner == seat and pile.seen == "owner")
    return Holding(", ".join([*([counted(held, "card")] if held else []), *facts]), facts)


def _facts(values: Mapping[str, object], labels: Labels) -> list[str]:
    shown = {name: value for name, value in values.items() if name not in ("score", "next_player") and name[0] != "_"}
    return [f"{title(name)}: {labels.value(value)}" for name, value in shown.items()]
