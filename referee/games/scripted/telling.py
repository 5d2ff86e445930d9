"""A script's events as sentences for the log. They are made from what an onlooker saw, so they hold no secret."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from generator.common.wording import as_text, listed
from referee.games.scripted.knowledge import Event
from referee.games.scripted.labels import Labels, title
from referee.games.scripted.state import News, State

_MOST_SENTENCES = 40
_MOST_SHOWN = 8


def news_of(heard: Sequence[Event], labels: Labels, before: State | None, after: State) -> News:
    events = _joined(heard)
    sentences = list(_sentences(_dealt_round(events, labels), labels))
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
    """The news's `laid`, `swept` and `cards`."""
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


def _dealt_round(events: Sequence[Event], labels: Labels) -> list[Event]:
    """Where a run of unseen moves gives each player as many cards, dealt or passed on, it is told in one sentence."""
    told: list[Event] = []
    piles, seats = labels.piles, list(range(len(labels.players)))
    for is_unseen, group in groupby(
        events, lambda each: each[0] == "move" and None not in each[1:3] and {*each[3]} == {None}
    ):
        run = list(group)
        given = [each for each in run if is_unseen and piles[each[2]].owner is not None]
        is_alike = len({(piles[each[2]].name, len(each[3])) for each in given}) == 1
        if len(seats) < 2 or not is_alike or sorted(piles[each[2]].owner or 0 for each in given) != seats:
            told += run
        elif sorted(seat for each in run if (seat := piles[each[1]].owner) is not None) == seats and all(
            piles[each[1]].owner != piles[each[2]].owner for each in run
        ):
            told.append(["say", f"Everyone passes {labels.cards(given[0][3])} on."])
        elif run == given and len(sources := {title(piles[each[1]].name) for each in run}) == 1:
            told.append(["say", f"Everyone gets {labels.cards(given[0][3])} from {sources.pop()}."])
        else:
            told += run
    return told


def _joined(heard: Sequence[Event]) -> list[Event]:
    """Rolls or looks in a row become one event, and so do moves between the same piles, as in a deal."""
    joined: list[Event] = []
    moves: dict[tuple[int | None, int | None], Event] = {}
    for kind, *details in heard:
        if kind == "move":
            source, to, cards = details
            if (source, to) not in moves:
                joined.append(moves.setdefault((source, to), [kind, source, to, []]))
            moves[source, to][3] += cards
        elif kind == "roll" and joined and joined[-1][0] == "rolls":
            joined[-1].append(details)
        elif kind == "look" and _is_same_look(joined[-1:], *details):
            joined[-1].insert(-1, details[0])
        elif kind != "top" or not moves:
            moves = {}
            joined.append(["rolls", details] if kind == "roll" else [kind, *details])
        else:  # Only the last card that a run of moves turns up is worth telling.
            joined = [event for event in joined if event[:2] != [kind, details[0]]] + [[kind, *details]]
    return joined


def _is_same_look(last: Sequence[Event], seat: int, cards: list[None]) -> bool:
    return any(event[0] == "look" and seat not in event[1:-1] and event[-1] == cards for event in last)


def _sentences(events: Sequence[Event], labels: Labels) -> Iterator[str]:
    players, movers = labels.players, _movers(events, labels)
    for place, event in enumerate(events):
        match event:
            case ["say", text]:
                yield text if text[-1:] in ".!?…:)\"'" else f"{text}."
            case ["answer", seat, ["design", design]] if place not in movers.values():
                yield f"{players[seat]} chooses {labels.cards([design])}."
            case ["answer", seat, answer] if place not in movers.values():
                yield f"{players[seat]} chooses {labels.value(answer).rstrip('.')}."
            case ["move", int(source), int(to), cards] if place in movers:
                seat = events[movers[place]][1]
                start, end, card = labels.piles[source], labels.piles[to], labels.cards(cards)
                if start.owner == seat and start.seen == "owner":
                    verb = "plays" if end.seen == "all" else "moves"
                    yield f"{players[seat]} {verb} {card} to {labels.pile(to, seat)}."
                elif end.owner == seat != start.owner:
                    yield f"{players[seat]} takes {card} from {labels.pile(source)}."
                else:
                    yield f"{players[seat]} moves {card} from {labels.pile(source, seat)} to {labels.pile(to, seat)}."
            case ["move", int(source), int(to), cards]:
                yield _move(source, to, cards, labels)
            case ["shuffle", pile]:
                yield f"{labels.pile(pile)} is shuffled."
            case ["top", pile, design] if not _has_just_arrived(events[:place], pile, design):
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


def _has_just_arrived(earlier: Sequence[Event], pile: int, design: int) -> bool:
    return any(event[0] == "move" and event[2] == pile and event[3][-1] == design for event in earlier[-1:])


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
