"""A scripted game as one seat knows it. Bots, the page and the terminal are given this, and never the state."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from referee.games.scripted.knowledge import KNOWN, heard_by
from referee.games.scripted.state import Event, Moment, News, SavedPile, Score, Snapshot, State


class Option(NamedTuple):
    place: int
    """Its place among the options that the script gave."""
    value: Any
    """As it is saved, except that a card is ["card", its design or None if unknown, its pile, its place there]."""
    copies: int = 1
    """Copies of a card are offered as one option where it cannot matter which is taken."""


class Recollection(NamedTuple):
    """All that a bot needs to imagine the present turn again from its start."""

    table: Snapshot
    """A card that the seat has not seen in that place stands as minus its group."""
    groups: list[int]
    shuffles: list[dict[int, int]]
    """For each shuffle, the cards that the seat saw afterwards, by the place that it gave them."""
    answers: list[tuple[str, Any]]
    """Each is ("place", the seat's own), ("value", another's that it heard) or ("secret", None)."""
    heard: list[Event]


class View(NamedTuple):
    seat: int
    """The seat after the last is the onlooker's."""
    names: Sequence[str]
    player: int | None
    """Whose turn it is, or None in the set-up."""
    table: Snapshot
    """A card that the seat does not know stands as minus its group."""
    question: str
    options: list[Option]
    """It is empty unless the game is waiting for this seat."""
    chosen: Option | None
    """The seat's own answer, while others are still choosing."""
    waiting_for: list[int]
    scores: Sequence[Score | None]
    looked_at: list[int]
    this_turn: Recollection
    news: News
    first_designs: dict[int, int]
    """For each group of cards that the seat cannot tell apart, one of their designs, whose back is shown."""


def view_of(state: State, seat: int, designs: Sequence[int]) -> View:
    groups = _numbered_by_first_card(state["now"]["groups"][seat])
    asked = next((each for each in state["asked"] if each["seat"] == seat), None)
    options = _options_seen(asked["options"], state["now"], seat, designs) if asked else []
    chosen = asked["place"] if asked else None
    return View(
        seat=seat,
        names=state["names"],
        player=state["start"]["player"],
        table=masked(state["now"], seat),
        question=state["question"] if asked else "",
        options=options if chosen is None else [],
        chosen=next((option for option in options if option.place == chosen), None),
        waiting_for=[each["seat"] for each in state["asked"] if each["place"] is None],
        scores=state["shown_scores"],
        looked_at=state["looks"][seat] if seat < len(state["names"]) else [],
        this_turn=_recollection(state, seat, designs),
        news=state["news"],
        first_designs=dict(zip(reversed(groups), reversed(designs), strict=True)),
    )


def masked(moment: Moment, seat: int, seen_since: Container[int] = ()) -> Snapshot:
    """The table, with minus its group in the place of each card that the seat does not know."""
    groups = _numbered_by_first_card(moment["groups"][seat])
    known = [card if group == KNOWN or card in seen_since else -group for card, group in enumerate(groups)]
    table = moment["table"]
    piles = [SavedPile(owner, name, seen, [known[card] for card in held]) for owner, name, seen, held in table["piles"]]
    return table | {"piles": piles}


def _options_seen(saved: Sequence[Any], now: Moment, seat: int, designs: Sequence[int]) -> list[Option]:
    piles, groups = [SavedPile(*pile) for pile in now["table"]["piles"]], now["groups"][seat]
    places = {card: (number, at) for number, pile in enumerate(piles) for at, card in enumerate(pile.cards)}
    in_hand: dict[str, Option] = {}
    others: dict[str, Option] = {}
    for place, value in enumerate(saved):
        key, found = repr(value), others
        if isinstance(value, list) and value[0] == "card":
            design = designs[value[1]] if groups[value[1]] == KNOWN else None
            pile, at = places.get(value[1], (None, None))
            value = ["card", design, pile, at]
            if design is not None and (pile is None or _order_is_idle(piles[pile], groups, designs)):
                key = f"{design} in {pile}"
                found = in_hand if pile is not None and piles[pile].seen == "owner" else others
        first = found.get(key, Option(place, value, copies=0))
        found[key] = first._replace(copies=first.copies + 1)
    # Cards from a hand come first, in the order of the card files, which is how a player would sort them.
    return [*sorted(in_hand.values(), key=lambda option: option.value[1:3]), *others.values()]


def _order_is_idle(pile: SavedPile, groups: Sequence[int], designs: Sequence[int]) -> bool:
    """The order of cards means nothing in a hand, or in a pile that is known to hold one design."""
    return pile.seen == "owner" or len({designs[card] if groups[card] == KNOWN else None for card in pile.cards}) == 1


def _numbered_by_first_card(groups: Sequence[int]) -> list[int]:
    """A group's own number depends on the order in which groups were made, which a seat has no need to know."""
    numbers = {KNOWN: KNOWN}
    return [numbers.setdefault(group, len(numbers)) for group in groups]


def _recollection(state: State, seat: int, designs: Sequence[int]) -> Recollection:
    events, sightings = state["events"], {(shuffle, card) for shuffle, card in state["sightings"][seat]}
    orders = [event[2] for event in events if event[0] == "shuffle"]
    return Recollection(
        table=masked(state["start"], seat, {card for shuffle, card in sightings if shuffle == 0}),
        groups=_numbered_by_first_card(state["start"]["groups"][seat]),
        shuffles=[
            {place: card for place, card in enumerate(order) if (shuffle, card) in sightings}
            for shuffle, order in enumerate(orders, 1)
        ],
        answers=[
            ("place", place) if chooser == seat else ("value", answer) if who >> seat & 1 else ("secret", None)
            for _, chooser, place, answer, who in (event for event in events if event[0] == "answer")
        ],
        heard=heard_by(seat, events, designs),
    )
