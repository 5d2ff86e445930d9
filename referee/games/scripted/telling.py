"""A script's piles, values and events in words. The log is made from what an onlooker saw, so it holds no secret."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from generator.common.wording import as_text, counted, listed
from referee.games.scripted.designs import Designs
from referee.games.scripted.state import Event, News, SavedPile, State

_MOST_NAMED = 3
_MOST_SENTENCES = 40
_MOST_SHOWN = 8


def title(name: str) -> str:
    """'draw_pile' is 'Draw pile'."""
    words = name.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


class Labels:
    def __init__(self, players: Sequence[str], piles: Sequence[Any], designs: Designs) -> None:
        self.players, self.names, self.designs = players, designs.names, designs.of_card
        self.piles = [SavedPile(*pile) for pile in piles]

    def pile(self, number: int, speaking_of: int | None = None) -> str:
        """Its owner is named, unless the sentence is already about that seat."""
        owner, name, _, _ = self.piles[number]
        return title(name) if owner in (None, speaking_of) else f"{self.players[owner or 0]}'s {title(name)}"

    def is_in_middle(self, number: int | None) -> bool:
        """Whether it is an open pile of the table's."""
        return number is not None and self.piles[number].owner is None and self.piles[number].seen == "all"

    def cards(self, designs: Iterable[int | None]) -> str:
        """None stands for a card that is not seen."""
        copies = Counter(designs)
        if len(copies) > _MOST_NAMED:
            return counted(copies.total(), "card")
        unseen = copies.pop(None, 0)
        named = [f"{self.names[design or 0]}{f' ×{count}' * (count > 1)}" for design, count in copies.items()]
        return listed([*named, *(["a card" if unseen == 1 else counted(unseen, "card")] if unseen else [])])

    def value(self, saved: Any) -> str:
        """A value or an option, from the form in which it is saved."""
        match saved:
            case bool():
                return "yes" if saved else "no"
            case None:
                return "none"
            case ["card", int(number)]:
                return self.names[self.designs[number]]
            case ["design", design]:
                return self.cards([design])
            case ["pile", number]:
                return self.pile(number)
            case ["player", int(seat)]:
                return self.players[seat]
            case ["same", number]:  # A second name for a list. The first list of all is table.players.
                return "…" if number else ", ".join(self.players)
            case ["dict", pairs]:
                return ", ".join(f"{self.value(key)}: {self._item(item)}" for key, item in pairs) or "none"
            case ["tuple", [int(row), int(column)]]:  # Without a space, a square can be typed as one word.
                return f"{row},{column}"
            case [_, items]:
                return ", ".join(map(self._item, items)) or "none"
        return " ".join(as_text(saved).split())

    def _item(self, saved: Any) -> str:
        is_nested = isinstance(saved, list) and saved[0] in ("list", "tuple", "set", "dict")
        return f"({self.value(saved)})" if is_nested else self.value(saved)


def news_of(heard: Sequence[Event], labels: Labels, before: State | None, after: State) -> News:
    events = _joined(heard)
    sentences = list(_sentences([*_dealt_round(events, labels)], labels))
    if len(sentences) > _MOST_SENTENCES:
        half = _MOST_SENTENCES // 2
        sentences = [*sentences[:half], f"({len(sentences) - 2 * half:,} more things happen.)", *sentences[-half:]]
    laid, swept, cards = _follow_cards(heard, labels, before["news"]["laid"] if before else [])
    return News(
        sentences=[*sentences, *(_scoring(before, after) if before else [])],
        cards=cards[-_MOST_SHOWN:] if before else [],
        laid=laid,
        swept=swept[-_MOST_SHOWN:] if before else [],
        dice=[die for event in events if event[0] == "rolls" for die in event[1:]][-_MOST_SHOWN:],
    )


def _follow_cards(heard: Sequence[Event], labels: Labels, earlier: list[Any]) -> tuple[list[Any], list[Any], list[int]]:
    """Works out the fields `laid`, `swept` and `cards` of the news, from the moves and from what was laid earlier."""
    every, shown = list(earlier), []
    gone: list[int] = []
    for _, source, to, designs in (event for event in heard if event[0] == "move"):
        for design in (each for each in designs if each is not None):
            gone += [at for at, each in enumerate(every) if each[:2] == [source, design] and at not in gone][:1]
            is_new = source is not None and labels.piles[source].seen in ("owner", "none")
            if labels.is_in_middle(to):
                every.append([to, design, None if source is None else labels.piles[source].owner])
            if is_new and to is not None and labels.piles[to].seen in ("all", "top"):
                shown.append((to, design))
    laid, swept = [each for at, each in enumerate(every) if at not in gone], [every[at] for at in sorted(gone)]
    on_show = [(pile, design) for pile, design, _ in laid + [each for each in swept if not labels.piles[each[0]].cards]]
    return laid, swept, [design for pile, design in shown if (pile, design) not in on_show]


def _scoring(before: State, after: State) -> Iterator[str]:
    for name, old, new in zip(after["names"], before["shown_scores"], after["shown_scores"], strict=True):
        if old and new and (change := round(new[0] - old[0], 2)):
            points = f"{as_text(abs(change))} point{'s' * (abs(change) != 1)}"
            yield f"{name} {'scores' if change > 0 else 'loses'} {points}."
        elif new and not old and new[0]:
            yield f"{name}'s score is {as_text(round(new[0], 2))}."


def _dealt_round(events: Sequence[Event], labels: Labels) -> Iterator[Event]:
    """Where a run of unseen moves gives each player as many cards, dealt or passed on, it is told in one sentence."""

    def is_unseen_move(event: Event) -> bool:
        return event[0] == "move" and None not in event[1:3] and {*event[3]} == {None}

    piles, everyone = labels.piles, Counter(range(len(labels.players)))
    for is_unseen, group in groupby(events, is_unseen_move):
        run = list(group)
        moves = [(piles[source], piles[to], cards) for _, source, to, cards in run] if is_unseen else []
        gifts = [(to, cards) for _, to, cards in moves if to.owner is not None]
        is_alike = len({(to.name, len(cards)) for to, cards in gifts}) == 1
        is_round = is_alike and len(everyone) > 1 and Counter(to.owner for to, _ in gifts) == everyone
        givers = Counter(source.owner for source, _, _ in moves if source.owner is not None)
        if is_round and givers == everyone and all(source.owner != to.owner for source, to, _ in moves):
            yield ["say", f"Everyone passes {labels.cards(gifts[0][1])} on."]
        elif is_round and len(gifts) == len(moves) and len({title(source.name) for source, _, _ in moves}) == 1:
            yield ["say", f"Everyone gets {labels.cards(gifts[0][1])} from {title(moves[0][0].name)}."]
        else:
            yield from run


def _joined(heard: Sequence[Event]) -> list[Event]:
    """Rolls or looks in a row become one event, and so do moves between the same piles, as in a deal."""
    joined: list[Event] = []
    moves: dict[tuple[int | None, int | None], Event] = {}
    for kind, *details in heard:
        last = joined[-1] if joined else [None]
        if kind == "move":
            source, to, cards = details
            if (source, to) not in moves:
                joined.append(moves.setdefault((source, to), [kind, source, to, []]))
            moves[source, to][3] += cards
        elif kind == "roll" and last[0] == "rolls":
            last.append(details)
        elif kind == last[0] == "look" and details[0] not in last[1:-1] and details[1] == last[-1]:
            last.insert(-1, details[0])  # Another seat has looked at as many cards.
        elif kind != "top" or not moves:
            moves = {}
            joined.append(["rolls", details] if kind == "roll" else [kind, *details])
        else:  # Only the last card that a run of moves turns up is worth telling.
            joined = [event for event in joined if event[:2] != [kind, details[0]]] + [[kind, *details]]
    return joined


def _sentences(events: Sequence[Event], labels: Labels) -> Iterator[str]:
    players, movers = labels.players, _movers(events, labels)
    for place, event in enumerate(events):
        match event:
            case ["say", text]:
                yield text if text[-1:] in ".!?…:)\"'" else f"{text}."
            case ["answer", seat, answer] if place not in movers.values():
                yield f"{players[seat]} chooses {labels.value(answer).rstrip('.')}."
            case ["move", int(source), int(to), cards] if place in movers:
                seat = events[movers[place]][1]
                start, end, card = labels.piles[source], labels.piles[to], labels.cards(cards)
                if start.owner == seat and start.seen == "owner":
                    yield f"{players[seat]} puts {card} in {labels.pile(to, seat)}."
                elif end.owner == seat != start.owner:
                    yield f"{players[seat]} takes {card} from {labels.pile(source)}."
                else:
                    yield f"{players[seat]} moves {card} from {labels.pile(source, seat)} to {labels.pile(to, seat)}."
            case ["move", int(source), int(to), cards]:
                yield _move(source, to, cards, labels)
            case ["shuffle", pile]:
                yield f"{labels.pile(pile)} is shuffled."
            case ["top", pile, design]:
                before = events[place - 1]
                has_just_arrived = place and before[0] == "move" and (before[2], before[3][-1]) == (pile, design)
                if not has_just_arrived:
                    yield f"{labels.pile(pile)} shows {labels.names[design]}."
            case ["look", *seats, cards] if cards:
                who = listed([players[seat] for seat in seats])
                yield f"{who} {'looks' if len(seats) == 1 else 'look'} at {labels.cards(cards)}."
            case ["rolls", (sides, number)]:
                yield f"The {'die' if sides == 6 else f'd{sides}'} shows {number}."
            case ["rolls", *dice]:
                yield f"The dice show {listed([str(number) for _, number in dice])}."
            case ["value", seat, name, text, True] if not name.startswith("_") and (name != "score" or seat is None):
                yield f"{title(name)}: {text}." if seat is None else f"{players[seat]}'s {title(name).lower()}: {text}."


def _move(source: int, to: int, cards: list[int | None], labels: Labels) -> str:
    start, end = labels.piles[source], labels.piles[to]
    if start.seen == "none" and end.seen == "owner" and start.owner in (None, end.owner):
        return f"{labels.players[end.owner or 0]} draws {labels.cards(cards)} from {labels.pile(source, end.owner)}."
    if end.owner is not None and labels.is_in_middle(source):
        return f"{labels.players[end.owner]} gets {labels.cards(cards)} from {labels.pile(source)}."
    verb = "goes" if len(cards) == 1 else "go"
    words = f"{labels.cards(cards)} {verb} from {labels.pile(source)} to {labels.pile(to)}."
    return words[0].upper() + words[1:] if words.startswith("a card") else words


def _movers(events: Sequence[Event], labels: Labels) -> dict[int, int]:
    """For each move of a card that was chosen, the place of that answer. The two are told in one sentence."""
    movers: dict[int, int] = {}
    unmoved: dict[int, Event] = {}
    for place, event in enumerate(events):
        if event[0] == "answer" and isinstance(event[2], list) and event[2][0] == "design":
            unmoved[place] = event
        elif event[0] == "move" and None not in event[1:3] and len(event[3]) == 1:
            owner = labels.piles[event[1]].owner
            fitting = [at for at, (_, seat, (_, design)) in unmoved.items() if design == event[3][0]]
            own = [at for at in fitting if unmoved[at][1] == owner]
            # A hidden card is taken to be the chosen one only when it comes from the chooser's own pile.
            if found := own or (fitting if event[3][0] is not None else []):
                movers[place] = found[0]
                del unmoved[found[0]]
    return movers
