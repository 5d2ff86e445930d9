"""A script's events as sentences for the log. They are made from what an onlooker saw, so they hold no secret."""

from collections.abc import Iterator, Sequence

from generator.common.wording import listed
from referee.games.scripted.knowledge import Event
from referee.games.scripted.labels import Labels, title
from referee.games.scripted.state import News

_MOST_SENTENCES = 40
_MOST_SHOWN = 8


def news_of(heard: Sequence[Event], labels: Labels) -> News:
    events = _joined(heard)
    sentences = list(_sentences(events, labels))
    if len(sentences) > _MOST_SENTENCES:
        half = _MOST_SENTENCES // 2
        sentences = [*sentences[:half], f"({len(sentences) - 2 * half:,} more things happen.)", *sentences[-half:]]
    shown = [event[3] for event in events if event[0] == "move" and None not in event[3] and event[1] is not None]
    return News(
        sentences=sentences,
        cards=shown[-1] if shown and len(shown[-1]) <= _MOST_SHOWN else [],
        dice=[die for event in events if event[0] == "rolls" for die in event[1:]][-_MOST_SHOWN:],
    )


def _joined(heard: Sequence[Event]) -> list[Event]:
    """Rolls in a row become one event, and so do moves between the same piles, as in dealing round the table."""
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
            case ["answer", seat, ["design", design]] if place not in movers.values():
                yield f"{players[seat]} chooses {labels.cards([design])}."
            case ["answer", seat, answer] if place not in movers.values():
                yield f"{players[seat]} chooses {labels.value(answer).rstrip('.')}."
            case ["move", int(source), int(to), cards] if place in movers:
                seat = events[movers[place]][1]
                is_own = labels.piles[source].owner == seat and labels.piles[source].seen == "owner"
                origin = "" if is_own else f" from {labels.pile(source, seat)}"
                yield f"{players[seat]} moves {labels.cards(cards)}{origin} to {labels.pile(to, seat)}."
            case ["move", int(source), int(to), cards]:
                yield _move(source, to, cards, labels)
            case ["shuffle", pile]:
                yield f"{labels.pile(pile)} is shuffled."
            case ["top", pile, design] if not _has_just_arrived(events[:place], pile, design):
                yield f"{labels.pile(pile)} shows {labels.names[design]}."
            case ["look", seat, cards] if cards:
                yield f"{players[seat]} looks at {labels.cards(cards)}."
            case ["rolls", (sides, number)]:
                yield f"The {'die' if sides == 6 else f'd{sides}'} shows {number}."
            case ["rolls", *dice]:
                yield f"The dice show {listed([str(number) for _, number in dice])}."
            case ["value", seat, name, text, True] if not name.startswith("_"):
                yield f"{title(name)}: {text}." if seat is None else f"{players[seat]}'s {title(name).lower()}: {text}."


def _move(source: int, to: int, cards: list[int | None], labels: Labels) -> str:
    start, end = labels.piles[source], labels.piles[to]
    if start.seen == "none" and end.seen == "owner" and start.owner in (None, end.owner):
        return f"{labels.players[end.owner or 0]} draws {labels.cards(cards)} from {labels.pile(source, end.owner)}."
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
