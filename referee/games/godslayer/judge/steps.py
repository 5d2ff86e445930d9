"""A turn's steps as the judge reads them, and the state of that reading."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.effects.removing import PLACE_NAMES
from referee.games.godslayer.judge.tokens import Token
from referee.games.godslayer.judge.vocabulary import BREAKS, Kind

MOST_CHARACTERS = 10_000
MOST_CARDS = 300
"""In one turn, counting every copy."""
UNSEEN = GameCard("a card", "hero", copies=0)
"""A card that the turn does not name. Every such stand-in has no copies."""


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
    """How much is gained, how often a card is used, or how many cards are drawn at the end of the turn."""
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
        """The step in the plainest words."""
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
                return f"choose {self.detail}"
            case "use" if self.detail:
                return f"{self.detail} {cards}"
            case "answer":
                return f"pick {cards} for an effect"
            case "defeat" if self.detail:
                return f"hunt {cards}"
            case "banish" if self.detail:
                return f"banish {cards} from {PLACE_NAMES.get(self.detail, self.detail)}"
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


class Telling:
    """A turn that is being read: the place reached, what is in force there, and the steps so far.

    These may also have the verbs 'hold', 'with' and 'mention', which implied.py later settles.
    """

    def __init__(self, tokens: list[Token], config: Config, reading: ToldTurn, verb: str = "") -> None:
        self.tokens, self.config, self.reading, self.steps = tokens, config, reading, reading.steps
        self.at = 0
        self.who: tuple[str, ...] = ()
        self.named: tuple[str, ...] = ()
        """Whom 'she' or 'he' means."""
        self.verb, self.verb_at = verb, -1
        self.role = ""
        """Set by a word such as 'with', for the cards that follow it."""
        self.is_negated = self.is_ordered = self.is_new_sentence = False
        self.open: Step | None = None
        """The step that the next card of a list joins."""
        self.last: Step | None = None
        self.insert_at: int | None = None
        """After 'after', steps go before the one that was told first."""
        self.sentence_start = 0
        self.lone_verb: Token | None = None
        """A verb that has yet to meet its card."""
        self.role_has_card = False
        """A role holds for the rest of a list only once it has met a card: not in 'for 2 runes and a Mystic'."""
        self.place = ""
        """A place that is named before its card, as in 'from my hand I banished a Militia'."""
        self.is_already = False
        """Whether the sentence is about an earlier turn, as in 'I had already played the Grand Design'."""
        self.is_hunting = False
        self.recipient = ""
        """A player who is named before their card, as in 'bought Bob a Mystic'."""
        self.used: set[int] = set()
        """Tokens that were read with a later or an earlier one."""

    def peek(self, offset: int) -> Token:
        at = self.at + offset
        return self.tokens[at if 0 <= at < len(self.tokens) else -1]

    def run(self, step: int, kinds: Collection[Kind]) -> list[Token]:
        """The tokens of those kinds that stand next, in one direction."""
        run: list[Token] = []
        while len(run) < 8 and (token := self.peek(step * (len(run) + 1))).kind in kinds:
            run.append(token)
        return run

    def next_but(self, *kinds: Kind) -> Token:
        return self.peek(len(self.run(1, kinds)) + 1)

    def clause(self, step: int) -> list[Token]:
        return self.run(step, [kind for kind in Kind if kind not in BREAKS])

    def doubt(self, doubt: str) -> None:
        self.reading.doubts.append(doubt)

    def has_named(self, card: GameCard) -> bool:
        """Whether the turn has already done something with that card."""
        return any(card in step.cards for step in (*self.reading.standing, *self.steps) if step.verb != "mention")

    def latest(self, *verbs: str) -> Step | None:
        return next((step for step in reversed(self.steps) if step.verb in verbs and step.cards), None)

    def add(self, verb: str, cards: list[GameCard], token: Token) -> Step:
        step = self.open
        if step and step.verb == verb and step.who == self.who and cards and not step.detail:
            step.cards += cards
        else:
            said = self.tokens[self.verb_at]
            has_own_verb = 0 <= self.verb_at < self.at and (not self.last or self.last.end <= said.start)
            start = said.start if has_own_verb else token.start
            step = Step(verb, self.who, cards, is_ordered=self.is_ordered, start=start)
            step.is_named = any(each.kind is Kind.PLAYER for each in self.clause(-1))
            self.is_ordered = False
            if self.insert_at is not None:
                self.steps.insert(self.insert_at, step)
                self.insert_at += 1
            else:
                self.steps.append(step)
        step.end, self.lone_verb = token.end, None
        self.open, self.last = step if cards else None, step
        return step

    def split_last(self, step: Step, first: int | None = None) -> Step:
        """Move the end of a list to a step of its own: its last design, or else the cards from `first` on."""
        if first is None:
            first = step.cards.index(step.cards[-1]) if step.cards else 0
        if first and step in self.steps:
            self.last = replace(step, cards=step.cards[first:])
            del step.cards[first:]
            self.steps.insert(self.steps.index(step) + 1, self.last)
            step = self.last
        self.open = None
        return step


def checked(copies: int) -> int:
    if not 1 <= copies <= MOST_CARDS:
        raise UserError(f"The number of cards must be from 1 to {MOST_CARDS}.")
    return copies
