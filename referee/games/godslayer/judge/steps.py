"""A turn as the judge has read it."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from generator.common.wording import counted, listed
from referee.games.godslayer.cards import GameCard

MOST_CHARACTERS = 10_000
MOST_CARDS = 300
"""In one turn, counting every copy."""
UNSEEN = GameCard("a card", "hero", copies=0)
"""A card that the turn does not name. Every such stand-in has no copies."""
PLACE_NAMES = {"hand": "the hand", "discard": "the discard pile", "line": "the centre line", "play": "play"}


@dataclass(eq=False)
class Step:
    verb: str
    """play, buy, defeat, banish, use, choose, answer, draw, discard, destroy, gain, end or 'in play'.

    An answer names the card for an effect such as copying, whatever its verb.
    """
    who: tuple[str, ...]
    cards: list[GameCard] = field(default_factory=list)
    """One for each copy."""
    detail: str = ""
    """Where a card was, for whom it is bought, how it is used, the option chosen or the resource gained."""
    amount: int = 0
    """Of a gain, or of the cards drawn at the end of the turn."""
    is_free: bool = False
    is_alone: bool = False
    is_same_copy: bool = False
    """Whether its card is the very one that an earlier step bought or played."""
    is_ordered: bool = False
    """Whether the teller said that it came after the steps before it."""
    is_paid_after: bool = False
    """Whether the cards that paid for it are named after it, as in 'bought a Mystic with three Apprentices'."""
    is_implied: bool = False
    """Whether no verb said so."""
    is_definite: bool = False
    """Whether its card was called 'the' or 'my'."""
    is_named: bool = False
    """Whether its player was named with it, and not carried over from before."""
    start: int = 0
    end: int = 0
    """Where its words stand in the text."""

    def reading(self) -> str:
        """In the plainest words."""
        runs = [(card, len(list(copies))) for card, copies in groupby(self.cards)]
        cards = listed(
            [counted(n, "card") if card is UNSEEN else f"{n} {card.name}" if n > 1 else card.name for card, n in runs]
        )
        match self.verb:
            case "end":
                return "end the turn" + (f", drawing {self.amount}" if self.amount else "")
            case "gain":
                return f"have {self.amount} {self.detail}"
            case "choose":
                return f"choose {cards or self.detail}"
            case "use" if self.detail:
                return f"{self.detail} {cards}"
            case "answer":
                return f"pick {cards} for an effect"
            case "defeat" if self.detail:
                return f"hunt {cards}"
            case "banish" if self.detail:
                return f"banish {cards} from {PLACE_NAMES[self.detail]}"
        return f"{self.verb} {cards}" + " for free" * self.is_free + (f" for {self.detail}" if self.detail else "")


class Claim(NamedTuple):
    """An amount that the teller mentioned, as in 'for 6 runes'."""

    amount: int
    resource: str


@dataclass
class ToldTurn:
    steps: list[Step] = field(default_factory=list)
    standing: list[Step] = field(default_factory=list)
    """The cards in play from earlier turns."""
    claims: list[Claim] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    loose_ends: list[str] = field(default_factory=list)
    """Words that gave no step, but may stand for cards that paid for one: 'with the rest'."""
    skipped: list[str] = field(default_factory=list)
    """Words that the judge does not know."""
