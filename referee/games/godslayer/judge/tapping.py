"""The steps of a turn that a page offers as taps, in the judge's short form."""

from generator.common.translated import id_of
from referee.cards import CardFields
from referee.games.optional import TurnStep

_OWNED = ("hero", "construct")
_STEPS = (
    # A label, the words, the types of card, and an ability that the card needs.
    ("Play", "play CARD", _OWNED, ""),
    ("Buy", "buy CARD", (*_OWNED, "banner"), ""),
    ("Defeat", "defeat CARD", ("monster",), ""),
    ("In play", "have CARD in play", ("construct", "banner"), ""),
    ("Banish", "banish CARD", (*_OWNED, "banner", "monster"), ""),
    ("Copy", "copy CARD", ("hero",), ""),
    ("Take back", "return CARD", _OWNED, ""),
    ("Trade", "trade CARD", (*_OWNED, "banner"), "trade"),
    ("Overload", "overload CARD", _OWNED, "overload"),
    ("Hunt", "hunt CARD", ("monster",), ""),
)


def turn_steps(cards: list[CardFields]) -> list[TurnStep]:
    """It reads the cards as written, since a table can score a game that the engine cannot play."""

    def fits(card: CardFields, types: tuple[str, ...], ability: str) -> bool:
        has_ability = not ability or ability in (card.get("effects") or ())
        return bool(card["copies"]) and has_ability and str(id_of(card.get("type", ""))).lower() in types

    steps = (
        TurnStep(label, words, [card["name"] for card in cards if fits(card, types, ability)])
        for label, words, types, ability in _STEPS
    )
    return [step for step in steps if step.cards]
