"""A followed match on a screen that everyone sees, and its scene in words for a terminal."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.common.wording import counted, listed
from referee.alignment import columns
from referee.cards import CardFields
from referee.cards.text import plain_text
from referee.games.scene import Choice, Purse, ShownCard, TableScene, Zone, numbered

_MOST_KNOWN = 8
"""How many of the cards that the viewer knows in a face-down pile are named."""


class CardOnOffer(NamedTuple):
    name: str
    price: str
    text: str
    is_affordable: bool


class SharedScreen(NamedTuple):
    scene: TableScene
    designs: Sequence[CardFields]
    """The edition's cards, to which the scene refers by their places."""
    teams: Sequence[Sequence[str]]
    side: int
    """Who is to choose or to roll."""
    choices: Sequence[Choice]
    is_masked: bool
    """Whether those who are to choose must ask to see their hand."""
    rest_of_round: Sequence[int]
    """The sides that would still play if this round were the last."""
    move_words: Sequence[str]
    """A typed line that starts with one of these is a move."""

    @property
    def question(self) -> str:
        """What the chooser is asked. When a card asks it, that card's own words come first."""
        situation, asked = self.scene.situation, self.scene.question
        if not asked or asked.card is None or not asked.words:
            return situation
        name = self.designs[asked.card]["name"]
        return f'{name} says: "{_plain(asked.words)}" {situation.removeprefix(f"{name}: ")}'

    @property
    def menu(self) -> dict[int, Choice]:
        """Each choice, under the number that is typed for it."""
        return numbered(self.choices)

    @property
    def on_offer(self) -> list[CardOnOffer]:
        """The cards that a terminal lists in a row each, with their text."""
        if self.scene.is_general:
            return self._explained()
        return [
            CardOnOffer(self.designs[item.card]["name"], _plain(item.price), self._text(item), bool(item.moves))
            for zone in self.scene.zones
            if zone.area == "offer" and zone.is_told
            for item in zone.items
        ]

    @property
    def summary(self) -> list[str]:
        """Sentences that stand in for a picture of the rest of the table."""
        scene = self.scene
        if scene.is_general:
            # A small screen keeps the last lines, so the table and the viewer's hand come last.
            own = [*dict.fromkeys(zone.seat for zone in scene.zones if zone.area == "hand")]
            others = [seat for seat in range(len(self.teams)) if seat not in own]
            return [line for seat in (*others, None, *own) for line in self._all_of(seat)]
        held = (zone for holding in (scene.shared, *scene.holdings) for zone in holding.zones)
        zones = [zone for zone in (*scene.zones, *held) if zone.is_told and zone.area in ("piles", "played", "hand")]
        shared = [
            f"{zone.title}: {', '.join(self._names(zone))}."
            for zone in zones
            if zone.seat is None and (zone.items or zone.unseen)
        ]
        return [*shared, *self._pieces(), *self._players(zones)]

    @property
    def has_cards(self) -> bool:
        return self.scene.is_general or bool(self.on_offer)

    def _explained(self) -> list[CardOnOffer]:
        """The cards of a script's game that have a text or a cost to explain. The summary says where they lie."""
        zones = [zone for zone in self.scene.zones if zone.area in ("offer", "hand", "answers", "glimpse", "piles")]
        items = [item for zone in zones for item in zone.items if not item.is_face_down]
        lit, cards = {item.card for item in items if item.moves}, {item.card: self.designs[item.card] for item in items}
        return [
            CardOnOffer(card["name"], f"cost {card['cost']}" if card.get("cost") else "", text, place in lit)
            for place, card in cards.items()
            if (text := _plain(card.get("text") or "")) or card.get("cost")
        ]

    def _all_of(self, seat: int | None) -> Iterator[str]:
        """A player's counters and piles on one line, or the table's on a line each, and then any grids."""
        scene = self.scene
        holding = scene.shared if seat is None else scene.holdings[seat]
        parts = {name: f"{name}: {value}." for name, value in holding.counters}
        for zone in (*scene.zones, *holding.zones):
            known = [ShownCard(*each) for each in Counter(item.card for item in zone.known).items()]
            seen = [item for item in zone.items if not item.is_face_down] or known[:_MOST_KNOWN]
            names = ", ".join(self._names(replace(zone, items=seen, unseen=0)))
            if zone.seat == seat and zone.items and (names or zone.title not in parts):
                has_more = sum(item.count for item in seen) < zone.size
                size = f"{counted(zone.size, 'card')}{', with ' * bool(names)}" * has_more
                is_cleared = zone.area == "offer" and not zone.size
                parts[zone.title] = f"{zone.title}{', just cleared' * is_cleared}: {size}{names}."
        if lines := [*parts.values(), *holding.facts]:
            yield from lines if seat is None else [f"{self.teams[seat][0]} · {' '.join(lines)}"]
        for grid in (each for each in scene.grids if each.seat == seat):
            rows = [[row, *(cell.text.strip() or "·" for cell in cells)] for row, cells in enumerate(grid.rows)]
            yield from columns([[grid.title, *range(len(grid.rows[0]))], *rows])

    def _text(self, item: ShownCard) -> str:
        text = _plain(self.designs[item.card].get("text") or "")
        return f"{'(Not followed) ' * item.is_unfollowed}{text}{f' ({item.worth})' if item.worth else ''}"

    def _names(self, zone: Zone) -> list[str]:
        def name(item: ShownCard) -> str:
            note = item.caption or _plain(item.price)
            return f"{f'{item.count} ' * (item.count > 1)}{self.designs[item.card]['name']}{f' ({note})' * bool(note)}"

        return [*map(name, zone.items), *[counted(zone.unseen, "card")] * bool(zone.unseen)]

    def _pieces(self) -> Iterator[str]:
        pieces = self.scene.board.pieces if self.scene.board else []
        for side, team in enumerate(self.teams):
            if own := [f"{each.count} on square {each.square}" for each in pieces if each.side == side and each.square]:
                yield f"{'+'.join(team)} has {listed(own)}."

    def _players(self, zones: list[Zone]) -> Iterator[str]:
        """A hand that cannot be seen is mentioned only while its player has something to spend."""
        names, purses = [name for team in self.teams for name in team], {each.seat: each for each in self.scene.purses}
        hands: dict[int | None, list[str]] = defaultdict(list)
        in_play: dict[int | None, list[str]] = defaultdict(list)
        for zone in zones:
            if zone.area != "hand":
                in_play[zone.seat] += self._names(zone)
            elif zone.items or zone.seat in purses:
                hands[zone.seat] += self._names(zone)
        yield from (f"{name} has in play: {listed(in_play[seat])}." for seat, name in enumerate(names) if in_play[seat])
        for seat, name in enumerate(names):
            clauses = [f"holds {listed(hands[seat])}"] if hands[seat] else []
            if seat in purses:
                clauses.append(f"has {_amounts(purses[seat])} to spend")
            if clauses:
                yield f"{name} {', and '.join(clauses)}."


def _amounts(purse: Purse) -> str:
    """A purse in words, with the amounts of one icon together. The icon is named unless the label does that."""
    icons = [each.icon for each in purse.counters]
    return listed(
        [
            f"{each.amount if each.label.startswith(each.icon) else _plain(f'{each.amount}[{each.icon}]')} {each.label}"
            for each in sorted(purse.counters, key=lambda each: icons.index(each.icon))
        ]
    )


def _plain(text: str) -> str:
    return " ".join(plain_text({"text": text}).split())
