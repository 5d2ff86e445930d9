"""A turn that is being read: the place reached, what is in force there, and the steps so far."""

from collections.abc import Collection
from dataclasses import replace

from generator.common.problems import UserError
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.judge.steps import MOST_CARDS, Step, ToldTurn
from referee.games.godslayer.judge.tokens import Token
from referee.games.godslayer.judge.vocabulary import BREAKS, Kind

ACTIONS = ("play", "buy", "defeat", "banish")
SPENDING = ("buy", "defeat")
STAYING = ("construct", "banner")
BEFORE_A_CARD = (Kind.NUMBER, Kind.THE, Kind.ANOTHER, Kind.ALL, Kind.SAME_COPY, Kind.UNKNOWN)


class Telling:
    """Beside the steps of steps.py it holds 'hold', 'with' and 'mention', which implied.py settles."""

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
        self.postponed: list[Step] | None = None
        """After an opening 'before', a step waits for the end of the sentence."""
        self.sentence_start = 0
        self.lone_verb: Token | None = None
        """One that has yet to meet its card."""
        self.role_has_card = False
        """A role holds for the rest of a list only once it has met a card: not in 'for 2 runes and a Mystic'."""
        self.place = ""
        """In 'from my hand I banished a Militia'."""
        self.is_already = False
        """In 'I had already played the Grand Design'."""
        self.is_hunting = False
        self.recipient = ""
        """In 'bought Bob a Mystic'."""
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

    def clause_start(self) -> int:
        """Where the clause begins. A comma before 'using' or 'with' begins none, unless an action follows."""
        before = self.clause(-1)
        at = len(before) + 1
        acts = any(each.kind is Kind.VERB for each in self.clause(1)) or self.next_but(Kind.AND).kind is Kind.VERB
        if self.peek(-at).value in (",", "(") and not acts:
            at += 1
            return self.peek(-at).start
        return self.peek(-at).end if at <= self.at else 0

    def doubt(self, doubt: str) -> None:
        self.reading.doubts.append(doubt)

    def latest(self, *verbs: str) -> Step | None:
        return next((step for step in reversed(self.steps) if step.verb in verbs and step.cards), None)

    def add(self, verb: str, cards: list[GameCard], token: Token) -> Step:
        step = self.open
        if step and step.verb == verb and step.who == self.who and cards and not step.detail:
            step.cards += cards
        else:
            is_told = 0 <= self.verb_at < self.at and (
                not self.last or self.last.end <= self.tokens[self.verb_at].start
            )
            start = self.tokens[self.verb_at].start if is_told else token.start
            step = Step(verb, self.who, cards, is_ordered=self.is_ordered, start=start)
            step.is_named = any(each.kind is Kind.PLAYER for each in self.clause(-1))
            self.is_ordered = False
            if self.postponed == []:
                self.postponed.append(step)
            elif self.insert_at is not None:
                self.steps.insert(self.insert_at, step)
                self.insert_at += 1
            else:
                self.steps.append(step)
        step.end, self.lone_verb = token.end, None
        self.open, self.last = step if cards else None, step
        return step

    def split_last(self, step: Step, first: int | None = None) -> Step:
        """A step for the end of a list alone: its last design, or the cards from `first` on."""
        if first is None:
            first = step.cards.index(step.cards[-1]) if step.cards else 0
        if first and step in self.steps:
            self.last = replace(step, cards=step.cards[first:])
            del step.cards[first:]
            self.steps.insert(self.steps.index(step) + 1, self.last)
            step = self.last
        self.open = None
        return step


def number_of(token: Token) -> int:
    return int(token.value) if token.value.isdigit() else 1


def checked(copies: int) -> int:
    if not 1 <= copies <= MOST_CARDS:
        raise UserError(f"The number of cards must be from 1 to {MOST_CARDS}.")
    return copies
