"""Reading a turn as players type it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generator.common.names import suggestion
from generator.common.problems import UserError
from referee.cards.parsing import read_cards
from referee.games.godslayer.cards import GameCard

MOST_CHARACTERS = 10_000
MOST_CARDS = 300
"""In one turn, counting every copy."""

_VERBS = {
    "play": "play plays played",
    "buy": "buy buys bought acquire acquires acquired recruit recruits recruited purchase purchases purchased",
    "defeat": "defeat defeats defeated fight fights fought kill kills killed slay slays attack attacks beat beats",
    "banish": "banish banishes banished ban bans banned",
    "choose": "choose chooses chose",
}
_VERB_FOR = {word: verb for verb, words in _VERBS.items() for word in words.split()}
_BETWEEN_STEPS = re.compile(rf"[;\n]|,\s*(?:then |and )*(?=(?:{'|'.join(_VERB_FOR)}) )", re.IGNORECASE)
_PLACES = {"hand": "hand", "discard": "discard", "cent": "line", "line": "line", "row": "line", "play": "play"}
_FROM = re.compile(rf"(.+) (?:from|in) (?:the |my |your |his |her |their )?({'|'.join(_PLACES)})[a-z ]*", re.IGNORECASE)
_CHOICE_WORDS = {"rune": "runes", "power": "strength", "sword": "strength", "swords": "strength", "honor": "honour"}

FindCard = Callable[[str], GameCard]


class TypedStep(NamedTuple):
    text: str
    who: tuple[str, ...]
    verb: str
    cards: tuple[GameCard, ...] = ()
    """One for each copy."""
    detail: str = ""
    """Where a card is banished from, for whom one is bought, or the option chosen."""


def read_turn(typed: str, find: FindCard) -> list[TypedStep]:
    if len(typed) > MOST_CHARACTERS:
        raise UserError(f"The turn is over the limit of {MOST_CHARACTERS:,} characters.")
    steps = []
    for number, text in enumerate(filter(str.strip, _BETWEEN_STEPS.split(typed)), 1):
        text = " ".join(text.split())
        try:
            steps.append(_read_step(text, find))
        except UserError as error:
            raise UserError(f"Step {number}, '{text[:80]}': {error}") from None
    if not steps:
        raise UserError("Give the turn's steps with ';' between them, as in \"play 2 CARD; buy CARD\".")
    if sum(len(step.cards) for step in steps) > MOST_CARDS:
        raise UserError(f"The turn is over the limit of {MOST_CARDS} cards.")
    return steps


def read_in_play(typed: str, find: FindCard) -> TypedStep:
    """'CARD' or 'WHO: CARD', as given after --in-play."""
    text = " ".join(typed[:MOST_CHARACTERS].split())
    try:
        try:
            who, cards = tuple[str, ...](), _read_cards(text, find)
        except UserError:
            who, rest = _split_who(text)
            cards = _read_cards(rest, find)
        for card in cards:
            if card.type not in ("construct", "banner"):
                raise UserError(f"{card.name} is a {card.type}. Only constructs and Banners stay in play.")
    except UserError as error:
        raise UserError(f"--in-play '{text[:80]}': {error}") from None
    return TypedStep(text, who, "in play", cards)


def _split_who(text: str) -> tuple[tuple[str, ...], str]:
    names, colon, rest = text.partition(":")
    if not colon:
        return (), text
    return tuple(filter(None, map(str.strip, re.split(r"[+&]| and ", names)))), rest.strip()


def _read_step(text: str, find: FindCard) -> TypedStep:
    first, _, after = text.partition(" ")
    is_nameless = first.lower() in _VERB_FOR and not after.startswith((":", "+"))  # a card's name may hold a colon
    who, rest = ((), text) if is_nameless else _split_who(text)
    word, _, rest = rest.rstrip(". ").partition(" ")
    verb, detail = _VERB_FOR.get(word.lower()), ""
    if verb is None:
        if word.lower() in ("draw", "discard", "use", "gain", "end"):
            raise UserError("Leave this out, since effects happen by themselves. Give constructs with --in-play.")
        raise UserError(f"'{word[:40]}' is not a step. {suggestion(word, _VERBS)}")
    if not rest:
        raise UserError(f"Say what to {verb}.")
    if verb == "choose":
        option = rest.lower().split()[-1]
        return TypedStep(text, who, verb, detail=_CHOICE_WORDS.get(option, option))
    try:
        return TypedStep(text, who, verb, _read_cards(rest, find))
    except UserError:
        if verb == "banish" and (found := _FROM.fullmatch(rest)):
            rest, detail = found[1], _PLACES[found[2].lower()]
        elif verb == "buy" and (found := re.fullmatch("(.+) for (.+)", rest, re.IGNORECASE)):
            rest, detail = found.groups()
        return TypedStep(text, who, verb, _read_cards(rest, find), detail)


def _read_cards(text: str, find: FindCard) -> tuple[GameCard, ...]:
    listed = read_cards(text, find)
    if not all(1 <= copies <= MOST_CARDS for _, copies in listed):
        raise UserError(f"The number of cards must be from 1 to {MOST_CARDS}.")
    return tuple(card for card, copies in listed for _ in range(copies))
