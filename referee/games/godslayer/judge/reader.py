"""Reading a turn as someone would tell it.

A verb holds until the next one, and each card takes its part from that verb and from the words around it. Whatever is
guessed or passed over, and could change the ruling, is recorded as a doubt.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from generator.common.names import suggestion
from generator.common.problems import UserError
from generator.common.wording import listed
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.judge.card_names import CardNames
from referee.games.godslayer.judge.implied import fill_in
from referee.games.godslayer.judge.steps import MOST_CARDS, MOST_CHARACTERS, UNSEEN, Claim, Reading, Step
from referee.games.godslayer.judge.tokens import Token, tokens_of
from referee.games.godslayer.judge.vocabulary import BREAKS, Kind

_ACTIONS = ("play", "buy", "defeat", "banish")
_SPENDING = ("buy", "defeat")
_STAYING = ("construct", "banner")
_BEFORE_A_CARD = (Kind.NUMBER, Kind.THE, Kind.ANOTHER, Kind.ALL, Kind.SAME_COPY, Kind.UNKNOWN)
_EXAMPLE = '"I played 3 CARD, then bought CARD"'


def read_turn(text: str, in_play: Sequence[str], config: Config, players: Collection[str]) -> Reading:
    """Each of `in_play` is 'CARD' or 'WHO: CARD'."""
    if len(text) + sum(map(len, in_play)) > MOST_CHARACTERS:
        raise UserError(f"The turn is over the limit of {MOST_CHARACTERS:,} characters.")
    names, reading = CardNames(config.cards), Reading()
    for typed in in_play:
        try:
            reading.standing += _read_in_play(tokens_of(typed, names, players), config, reading)
        except UserError as error:
            raise UserError(f"--in-play '{' '.join(typed.split())[:80]}': {error}") from None
    _Reader(tokens_of(text, names, players), config, reading).read()
    fill_in(reading, config)
    if not reading.steps:
        unknown = f" {_no_such_card(reading.skipped[0], config)}" if reading.skipped else ""
        raise UserError(f"Give the turn's steps, as in {_EXAMPLE}.{unknown}")
    if sum(len(step.cards) for step in (*reading.steps, *reading.standing)) > MOST_CARDS:
        raise UserError(f"The turn is over the limit of {MOST_CARDS} cards.")
    return reading


def _read_in_play(tokens: list[Token], config: Config, reading: Reading) -> list[Step]:
    own = Reading(doubts=reading.doubts, notes=reading.notes)
    _Reader(tokens, config, own, verb="in play").read()
    if own.skipped or not own.steps:
        raise UserError(_no_such_card(" ".join(own.skipped), config))
    for card in (card for step in own.steps for card in step.cards if card.type not in _STAYING):
        raise UserError(f"{card.name} is a {card.type}. Only constructs and Banners stay in play.")
    return [replace(step, verb="in play") for step in own.steps]


def _no_such_card(typed: str, config: Config) -> str:
    return f"There is no card called '{typed[:40]}'. {suggestion(typed, [card.name for card in config.cards])}"


class _Reader:
    """Beside the steps of steps.py it gives 'hold', 'with' and 'mention', which implied.py settles."""

    def __init__(self, tokens: list[Token], config: Config, reading: Reading, verb: str = "") -> None:
        self._tokens, self._config, self._reading, self._steps = tokens, config, reading, reading.steps
        self._at = 0
        self._who: tuple[str, ...] = ()
        self._named: tuple[str, ...] = ()
        """Whom 'she' or 'he' means."""
        self._verb, self._verb_at = verb, -1
        self._role = ""
        """Set by a word such as 'with', for the cards that follow it."""
        self._is_negated = self._is_ordered = self._is_new_sentence = False
        self._open: Step | None = None
        """The step that the next card of a list joins."""
        self._last: Step | None = None
        self._insert_at: int | None = None
        """After 'after', steps go before the one that was told first."""
        self._postponed: list[Step] | None = None
        """After an opening 'before', a step waits for the end of the sentence."""
        self._sentence_start = 0
        self._used: set[int] = set()
        """Tokens that were read with a later or an earlier one."""

    def read(self) -> None:
        for self._at, token in enumerate(self._tokens):
            if self._at not in self._used:
                self._take(token)

    # Looking around

    def _peek(self, offset: int) -> Token:
        at = self._at + offset
        return self._tokens[at if 0 <= at < len(self._tokens) else -1]

    def _run(self, step: int, kinds: Collection[Kind]) -> list[Token]:
        """The tokens of those kinds that stand next, in one direction."""
        run: list[Token] = []
        while len(run) < 8 and (token := self._peek(step * (len(run) + 1))).kind in kinds:
            run.append(token)
        return run

    def _next_but(self, *kinds: Kind) -> Token:
        return self._peek(len(self._run(1, kinds)) + 1)

    def _clause(self, step: int) -> list[Token]:
        return self._run(step, [kind for kind in Kind if kind not in BREAKS])

    def _clause_start(self) -> int:
        """Where the clause begins. A comma before 'using' or 'with' begins none, unless an action follows."""
        before = self._clause(-1)
        at = len(before) + 1
        acts = any(each.kind is Kind.VERB for each in self._clause(1)) or self._next_but(Kind.AND).kind is Kind.VERB
        if self._peek(-at).value in (",", "(") and not acts:
            at += 1
            return self._peek(-at).start
        return self._peek(-at).end if at <= self._at else 0

    def _doubt(self, doubt: str) -> None:
        self._reading.doubts.append(doubt)

    def _latest(self, *verbs: str) -> Step | None:
        return next((step for step in reversed(self._steps) if step.verb in verbs and step.cards), None)

    # Each kind of word

    def _take(self, token: Token) -> None:
        match token.kind:
            case Kind.CARD:
                self._card(token)
            case Kind.VERB:
                self._new_verb(token)
            case Kind.PLAYER:
                self._player(token)
            case Kind.NUMBER | Kind.ANOTHER:
                self._count_alone(token)
            case Kind.TIMES:
                self._times(token)
            case Kind.IT | Kind.ALL:
                self._pronoun(token)
            case Kind.ANY_CARD:
                self._any_card(token)
            case Kind.RESOURCE:
                self._resource(token)
            case Kind.AND | Kind.THEN | Kind.STOP:
                self._break(token)
            case Kind.UNKNOWN:
                self._unknown(token)
            case Kind.WITH | Kind.FOR | Kind.FROM | Kind.TO | Kind.ASIDE | Kind.GIVES:
                self._preposition(token)
            case _:
                self._modifier(token)

    def _break(self, token: Token) -> None:
        self._is_negated = False
        is_list = token.kind is Kind.AND and token.value not in ("but", "so", "which", "while", ")")
        after = self._next_but(*_BEFORE_A_CARD)
        if not is_list or after.kind is not Kind.CARD or (token.value == "," and self._role == "mention"):
            self._role = ""
        if token.kind is Kind.AND:
            return
        self._open, self._insert_at, self._is_new_sentence = None, None, True
        self._is_ordered = token.kind is Kind.THEN and token.value != "before_that"
        if token.value == "before_that":
            self._insert_at = max(len(self._steps) - 1, 0)
        if token.kind is Kind.STOP:
            self._steps += self._postponed or []
            self._postponed, self._sentence_start = None, len(self._steps)

    def _new_verb(self, token: Token) -> None:
        verb, after = token.value, self._next_but(Kind.TO)
        if (
            verb in ("have", "take", "choose", "spend")
            and after.kind is Kind.VERB
            and self._peek(1).kind is not Kind.AND
        ):
            return  # "had to discard", "chose to buy"
        self._verb, self._verb_at, self._role, self._open, self._is_new_sentence = verb, self._at, "", None, False
        if verb in ("draw", "discard") and not self._is_negated:
            objects = (Kind.CARD, Kind.ANY_CARD, Kind.NUMBER, Kind.ANOTHER, Kind.IT)
            clause = self._clause(1)
            if any(each.kind in (Kind.ALL, Kind.END) or each.value == "hand" for each in clause[:3] if verb == "draw"):
                self._add("end", [], token)
            elif not any(each.kind in objects for each in clause[:3]):
                self._add(verb, [UNSEEN], token).detail = "unsaid"

    def _player(self, token: Token) -> None:
        name, before = token.value, self._peek(-1)
        if name == "ally" and self._peek(1).kind is Kind.PLAYER and self._peek(1).value != "I":
            return  # "my partner Bob"
        lead = self._peek(-2) if before.kind is Kind.THE else before
        bought = self._last if self._last and self._last.verb == "buy" else None
        is_given = lead.value in ("for", "to", "into") or (lead.value == "in" and token.is_possessive)
        if bought and (is_given or (lead.is_verb("give") and self._peek(1).kind is not Kind.NUMBER)):
            bought.detail, bought.end = "" if name == "I" and "I" in (*bought.who, "I")[:1] else name, token.end
            return
        if lead.kind in (Kind.GIVES, Kind.FOR, Kind.FROM, Kind.TO, Kind.WITH) or lead.is_verb("take", "buy"):
            if lead.is_verb("buy") and name != "I":
                self._doubt(f"The judge could not tell what '{lead.text} {token.text}' means for the card bought.")
            if not (token.is_possessive and self._peek(1).kind is Kind.CARD and lead.kind is Kind.WITH):
                return
            self._doubt(f"Took the card after '{token.text}' as the acting player's own.")
            return
        who, offset = [name], 1
        while self._peek(offset).value in ("and", "+", "&") and lead.kind in BREAKS:
            offset += 1 + (self._peek(offset + 1).kind is Kind.THE)
            if self._peek(offset).kind is not Kind.PLAYER:
                break
            who.append(self._peek(offset).value)
            self._used.add(self._at + offset)
            offset += 1
        if self._peek(offset).kind is Kind.ASIDE or (token.is_possessive and self._peek(1).kind is Kind.RESOURCE):
            self._named = self._named if name in ("I", "she", "they", "we") else (name,)
            return  # "Bob says"
        if name == "she":
            new = self._named or (self._who if self._who not in (("I",), ("we",)) else ("ally",))
            new = self._who if new == ("ally",) and self._config.team_size == 1 else new
        elif name in ("they", "we"):
            new = ("we",) if self._config.team_size > 1 else self._who
        else:
            new = tuple(who)
            self._named = new if len(new) == 1 and name != "I" else self._named
        if new != self._who:
            self._who, self._open = new, None
            if self._peek(offset).kind is not Kind.VERB and self._verb not in ("play", "in play"):
                self._verb = ""
        if self._role == "with" or self._peek(offset).kind is Kind.VERB:
            self._role = ""

    def _preposition(self, token: Token) -> None:
        before = self._peek(-1)
        if token.kind is Kind.WITH:
            self._role = "with"
        elif token.kind is Kind.FROM:
            self._role = "mention" if self._verb not in ("have", "") or before.kind is Kind.RESOURCE else self._role
            self._role = "with" if before.kind is Kind.RESOURCE or token.value == "off" else self._role
        elif token.kind is Kind.ASIDE:
            self._role = "mention"
        elif token.kind is Kind.FOR and self._verb not in ("banish", "in play", "draw"):
            self._role = "take" if self._verb not in _SPENDING else "with"
        elif token.kind is Kind.GIVES:
            if self._peek(1).kind is Kind.IT or self._next_but(Kind.THE).kind is Kind.PLAYER:
                if self._peek(1).kind is Kind.IT:
                    self._verb = "give"
                elif self._next_but(Kind.THE).value not in ("I", "she", "they", "we", *self._who):
                    self._doubt(f"The judge passed over what was said with '{token.text}' about another player.")
            self._role = "take" if self._verb != "give" else ""
        else:
            return
        self._open = None

    def _modifier(self, token: Token) -> None:
        last = self._last
        match token.kind:
            case Kind.NOT:
                self._is_negated = True
            case Kind.HEDGE:
                self._doubt(f"The judge passed over '{token.text}'.")
            case Kind.END:
                self._add("end", [], token)
            case Kind.AFTER if self._last and len(self._steps) > self._sentence_start:
                if self._next_but(Kind.PLAYER, Kind.THE).kind is Kind.VERB and self._last in self._steps:
                    self._insert_at = self._steps.index(self._last)
            case Kind.BEFORE if len(self._steps) == self._sentence_start and self._postponed is None:
                self._postponed = []
            case Kind.FREE if last and last.verb in _SPENDING and self._peek(1).kind is not Kind.CARD:
                self._split_last(last).is_free = True
            case Kind.ALONE if bought := self._latest("buy"):
                bought.is_alone = True
            case Kind.PLACE if last and last.verb == "banish" and self._verb == "banish":
                if self._peek(1).kind is not Kind.CARD:
                    last.detail, last.end, self._open = last.detail or token.value, token.end, None
                    self._role = ""
            case Kind.PLACE if last and last.verb == "buy" and token.value == "hand" and self._verb == "put":
                self._doubt("The judge passed over what was said about putting a card in the hand.")
            case Kind.IN_PLAY:
                self._in_play(token)

    def _split_last(self, step: Step) -> Step:
        """A step for the last design of a list alone."""
        first = step.cards.index(step.cards[-1]) if step.cards else 0
        if first and step in self._steps:
            self._last = replace(step, cards=step.cards[first:])
            del step.cards[first:]
            self._steps.insert(self._steps.index(step) + 1, self._last)
            step = self._last
        self._open = None
        return step

    def _in_play(self, token: Token) -> None:
        last, is_past = self._last, token.value.endswith(("turn", "earlier", "before", "round", "ago", "already"))
        is_near = any(each.kind is Kind.CARD for each in self._clause(-1)) or self._peek(-1).value == "("
        is_near |= self._peek(-1).value == "which"
        if last and is_near and last.cards and last.cards[-1].type in _STAYING:
            is_told = self._verb in ("play", "put", *_SPENDING) and last.verb != "with"
            if (is_past or not is_told) and last.verb not in ("banish", "destroy", "use", "mention"):
                self._split_last(last).verb = "in play"
            elif last.verb == "banish":
                last.detail = "play"
            elif last.verb == "buy" and self._verb == "put":
                self._doubt("The judge passed over what was said about putting a card into play.")
        elif last and is_near and last.verb == "banish" and token.value == "in_play":
            last.detail = "play"
        elif is_near and token.value.endswith(("turn", "round", "ago")):
            self._doubt(f"The judge passed over '{token.text}', and took those cards as part of this turn.")
        elif self._next_but(*_BEFORE_A_CARD).kind is Kind.CARD and not is_near:
            self._role, self._open = "with", None
        elif is_past and token.value != "already" and self._next_but(Kind.PLAYER).kind is Kind.VERB:
            self._doubt(f"The judge passed over '{token.text}', and took what follows as part of this turn.")

    def _unknown(self, token: Token) -> None:
        self._reading.skipped.append(token.text)
        before, after = self._clause(-1), self._clause(1)
        known = [each for each in before if each.kind not in _BEFORE_A_CARD]
        is_object = known[0].is_verb(*_ACTIONS) if known else self._open is not None and bool(before)
        is_object = is_object and not self._is_negated and bool(known or before[-1].kind is Kind.NUMBER)
        following = self._next_but(Kind.UNKNOWN)
        words = " ".join(each.text for each in (token, *self._run(1, [Kind.UNKNOWN])))
        if following.match and not following.match.is_whole and is_object and not self._starts_name(following):
            raise UserError(_no_such_card(f"{words} {following.text}", self._config))
        if is_object and known and self._next_but(*_BEFORE_A_CARD).kind in (*BREAKS, Kind.WITH, Kind.FOR, Kind.FROM):
            raise UserError(_no_such_card(words, self._config))
        telling = (Kind.CARD, Kind.NUMBER, Kind.IT, Kind.ANOTHER, Kind.TIMES, Kind.VERB)
        is_alone = not before and not after and self._open is not None
        if is_alone or any(each.kind in telling for each in (*before, *after)):
            self._doubt(f"The judge passed over '{token.text[:40]}', which it does not know.")

    @staticmethod
    def _starts_name(token: Token) -> bool:
        assert token.match
        start = token.text[:3].casefold()
        return token.match.cards[0].name.casefold().removeprefix("the ").startswith(start)

    def _resource(self, token: Token) -> None:
        before = self._peek(-1)
        is_amount = before.kind is Kind.NUMBER or (before.kind is Kind.ANOTHER and self._peek(-2).kind is Kind.NUMBER)
        if is_amount:
            number = before if before.kind is Kind.NUMBER else self._peek(-2)
            self._reading.claims.append(Claim(self._who, _number(number), token.value))
        played = self._last.cards[-1] if self._last and self._last.verb == "play" and self._last.cards else None
        if self._verb == "choose" and not self._is_negated and self._verb_at >= self._at - 5:
            self._add("choose", [], token).detail = token.value
            self._verb = "play"
        elif (
            played
            and self._peek(-2 if is_amount else -1).value == "for"
            and len(set(self._last.cards if self._last else ())) == 1
        ):
            options = [key for effect in played.effects.others for key, _ in getattr(effect, "options", ())]
            if token.value in options:
                self._add("choose", [], token).detail = token.value

    def _times(self, token: Token) -> None:
        last, times = self._last, _number(token)
        if self._is_negated:
            return
        if not last or not last.cards or self._verb_at > self._at - 2 >= 0 and self._peek(-1).kind is Kind.VERB:
            self._doubt(f"The judge could not tell what was done '{token.text}'.")
            return
        is_more = self._peek(1).kind is Kind.ANOTHER
        self._used.add(self._at + is_more)
        is_told_anew = any(each.kind in (Kind.CARD, Kind.IT) for each in self._clause(-1))
        if last.verb == "use" or not is_more or is_told_anew:
            last.amount = times if last.verb == "use" else last.amount
            times -= 1
        if last.verb != "use":
            last.cards += [last.cards[-1]] * _checked(times + 1) if times < 0 else [last.cards[-1]] * times
        _checked(len(last.cards))
        last.end = token.end

    def _count_alone(self, token: Token) -> None:
        """A number with no card after it is an amount, or else more of the card before: 'and another', 'Bob two'."""
        run = self._run(1, (Kind.THE, Kind.ANOTHER, Kind.SAME_COPY, Kind.UNKNOWN, Kind.NUMBER))
        after, before = self._peek(len(run) + 1), self._peek(-len(self._run(-1, _BEFORE_A_CARD)) - 1)
        if after.kind in (Kind.CARD, Kind.RESOURCE, Kind.ANY_CARD, Kind.END, Kind.PLACE, Kind.GIVES, Kind.FREE):
            return
        if self._is_negated or token.value in ("a", "an") or after.kind is Kind.TIMES:
            return
        self._used.update(self._at + offset for offset, each in enumerate(run, 1) if each.kind is not Kind.UNKNOWN)
        numbers = [_number(each) for each in (token, *run) if each.kind is Kind.NUMBER]
        is_more = any(each.kind is Kind.ANOTHER for each in (token, *run))
        follows_verb = before.kind is Kind.VERB or (before.kind is Kind.PLAYER and self._peek(-2).kind in BREAKS)
        verb = self._verb
        if verb in ("draw", "discard") and before.kind is Kind.VERB:
            self._add(verb, [UNSEEN] * _checked(numbers[0] if numbers else 1), token)
        elif token.value == "again" and before.kind in (Kind.CARD, Kind.IT):
            return
        elif verb in (*_ACTIONS, "take") and (follows_verb or (is_more and before.kind in BREAKS)):
            earlier = self._latest(*(_SPENDING if verb == "take" else (verb, "hold" if verb == "play" else verb)))
            if verb == "take" and not is_more:
                return  # "got 3"
            if earlier and not (numbers and after.value == "for" and verb == "take"):
                self._add(
                    earlier.verb if verb == "take" else verb, [earlier.cards[-1]] * _checked([*numbers, 1][0]), token
                )
                if len(set(earlier.cards)) > 1 or (numbers and not is_more and earlier.who == self._who):
                    self._doubt(f"Took '{token.text}' to mean {earlier.cards[-1].name}.")
            elif verb == "banish":
                self._add(verb, [UNSEEN] * _checked([*numbers, 1][0]), token)
            else:
                self._doubt(f"The judge could not tell which card '{token.text}' means.")
        elif before.kind is Kind.CARD and self._peek(-1) is before and token.kind is Kind.NUMBER:
            self._doubt(f"The judge passed over the '{token.text}' after {before.text}.")
        elif numbers and before.kind in (Kind.WITH, Kind.VERB):
            self._reading.claims.append(Claim(self._who, numbers[0], ""))

    def _pronoun(self, token: Token) -> None:
        before, verb = self._peek(-len(self._run(-1, (Kind.THE, Kind.ALL))) - 1), self._verb
        if before.kind is not Kind.VERB or self._is_negated or self._peek(-1).kind is Kind.ALL:
            return
        if self._next_but(*_BEFORE_A_CARD).kind in (Kind.CARD, Kind.RESOURCE) and token.kind is Kind.ALL:
            return
        last = next((step for step in reversed(self._steps) if step.cards and step.cards[-1] is not UNSEEN), None)
        if verb == "discard" and token.kind is Kind.ALL:
            self._add("end", [], token)
        elif verb == "play" and (token.kind is Kind.ALL or (last and last.verb == "hold")):
            if not self._latest("hold", "draw") and self._peek(1).value != "hand" and not self._clause(1):
                self._doubt(f"The judge could not tell which cards '{token.text}' means.")
        elif verb in (*_ACTIONS, "discard", "take", "use", "put"):
            monster = next((card for step in self._steps[::-1] for card in step.cards if card.type == "monster"), None)
            if not last or (verb == "use" and last.verb not in ("buy", "use", "in play", "with")):
                if verb in _ACTIONS:
                    self._doubt(f"The judge could not tell which card '{token.text}' means.")
                return
            card = monster if verb == "defeat" and monster else last.cards[-1]
            if verb == "put":
                if last.verb != "buy" or not (self._peek(1).kind is Kind.IN_PLAY or self._peek(2).is_verb("play")):
                    return
                verb = "play" if card.type != "banner" else ""
            elif verb == "use" and last.verb == "buy" and card.type != "banner":
                verb = "play"
            elif verb == "take":
                verb = ("defeat" if card.type == "monster" else "buy") if last.verb == "mention" else ""
            if verb:
                cards = [card] if token.value == "it" else last.cards
                step = self._add(verb, list(cards), token)
                step.is_same_copy = (verb, last.verb) in (("play", "buy"), ("banish", "play"), ("play", "play"))
                self._open = None

    def _any_card(self, token: Token) -> None:
        numbers = [_number(each) for each in self._run(-1, _BEFORE_A_CARD) if each.kind is Kind.NUMBER]
        if self._is_negated or self._peek(-1).kind is Kind.CARD or self._role:
            return
        if self._verb in ("draw", "discard", "banish"):
            step = self._add(self._verb, [UNSEEN] * _checked([*numbers, 1][0]), token)
            if self._verb == "draw" and not numbers and token.value == "cards":
                step.detail = "unsaid"
            self._open = None
            if self._verb == "draw" and self._next_but(*_BEFORE_A_CARD, Kind.AND).kind is Kind.CARD:
                self._role = "hold"
        elif self._verb in _ACTIONS and self._next_but(*_BEFORE_A_CARD, Kind.AND).kind is not Kind.CARD:
            if not self._latest("hold"):
                self._doubt(f"The judge could not tell which '{token.text}' the turn means.")

    # Cards

    def _card(self, token: Token) -> None:
        assert token.match
        leading = self._run(-1, _BEFORE_A_CARD)
        if self._is_negated:
            self._doubt(f"Left out '{token.text}', which seems not to have happened.")
            return
        verb = self._part(token, leading)
        card = self._which(token, verb)
        verb = self._fitted(verb, card, token, leading)
        numbers = [each for each in leading if each.kind is Kind.NUMBER]
        is_definite = any(each.kind in (Kind.THE, Kind.ALL) for each in leading)
        is_new = any(each.kind is Kind.ANOTHER for each in leading)
        copies = _checked(_number(numbers[0])) if numbers else 1
        is_counted = bool(numbers) or Kind.TIMES in (self._peek(1).kind, self._peek(2).kind)
        if len(numbers) > 1 and self._peek(-len(leading) - 1).kind is not Kind.FOR:
            self._doubt(f"Took the number of {card.name} to be {copies}.")
        if not is_counted and not token.is_possessive and (token.match.is_plural or (is_definite and not is_new)):
            copies = self._copies_meant(card, verb, token)
        if verb == "with" and self._last and self._last.end > self._clause_start():
            self._last.is_paid_after = True
        if token.match.is_loose:
            self._doubt(f"Read '{token.text}' as {card.name}, which is a guess.")
        if verb == "draw":
            self._add(verb, [card] * copies, token)
            self._open = self._last
            return
        step = self._add(verb, [card] * copies, leading[-1] if leading else token)
        step.end = token.end
        if verb == "with" and is_new:
            step.detail = "new"
        if self._peek(-1).kind is Kind.FREE and verb in _SPENDING:
            self._split_last(step).is_free = True
        if verb == "banish" and self._peek(-1).kind is Kind.PLACE:
            self._split_last(step).detail = self._peek(-1).value
        if self._at + 1 in self._used:  # its verb came after it, and closes the list
            self._open = None
        self._same_copy(step, card, leading, is_definite and not is_new)

    def _part(self, token: Token, leading: list[Token]) -> str:
        """What the sentence does with a card, whichever it is."""
        after, before = self._peek(1), self._peek(-len(leading) - 1)
        is_object = before.kind is Kind.VERB and not before.is_verb("use", "spend", "have")
        if not is_object and (token.is_possessive or after.kind in (Kind.GIVES, Kind.RESOURCE)):
            if not (self._open and self._open.verb == "play" and self._role == "" and not token.is_possessive):
                return "with"
        if after.kind is Kind.ASIDE and after.value not in ("because", "since", "cos", "leaving") and not is_object:
            if not (self._open and after.value in ("costing", "worth")):
                return "mention"
        if after.kind is Kind.VERB and not is_object and not self._role:
            beyond = self._peek(2)
            is_subject = before.kind in BREAKS and not (self._open and before.kind is Kind.AND and self._verb)
            if after.is_verb(*_ACTIONS) and beyond.kind in (*BREAKS, Kind.TIMES, Kind.WITH, Kind.FOR, Kind.FROM):
                self._used.add(self._at + 1)  # "the Cultist was killed"
                if self._open and self._verb == "":
                    self._open.verb = after.value
                self._verb, self._verb_at = "", self._at
                return after.value
            if is_subject and self._verb and after.is_verb("draw", "banish", "take", "defeat"):
                return "with"
        if self._role == "with" and after.kind is Kind.PLACE:
            return "mention"
        if after.kind is Kind.FROM and self._peek(2 + (self._peek(2).kind is Kind.THE)).value == "line":
            if after.value == "in" and (self._verb in ("", "have") or self._is_new_sentence):
                return "mention"
        return self._role or self._verb

    def _which(self, token: Token, verb: str) -> GameCard:
        assert token.match
        cards = token.match.cards
        if len(cards) == 1:
            return cards[0]
        if verb in ("play", *_SPENDING):
            cards = tuple(card for card in cards if (card.type == "monster") == (verb == "defeat")) or cards
        elif verb == "in play":
            cards = tuple(card for card in cards if card.type in _STAYING) or cards
        told = {card for step in (*self._reading.standing, *self._steps) for card in step.cards}
        likely = [card for card in cards if card in told] or [card for card in cards if card.deck != "centre"]
        others = listed([card.name for card in token.match.cards[:8]], "or")
        if len(cards) == 1:
            self._reading.notes.append(f"'{token.text}' could be {others}. Only {cards[0].name} fits the step.")
            return cards[0]
        if len(likely) != 1:
            raise UserError(f"'{token.text}' could be {others}. Type more of the card's name.")
        self._doubt(f"'{token.text}' could be {others}. Took it as {likely[0].name}.")
        return likely[0]

    def _fitted(self, verb: str, card: GameCard, token: Token, leading: list[Token]) -> str:
        """The step for this card, where the verb is vague, missing, or left over from an earlier card."""
        lead = self._peek(-len(leading) - 1)
        is_direct = lead.kind is Kind.VERB or self._at + 1 in self._used
        is_monster, stays = card.type == "monster", card.type in _STAYING
        taking = "defeat" if is_monster else "buy"
        has_played = any(step.verb in ("play", "hold", "with", "in play", "use") for step in self._steps)
        if verb in ("mention", "in play", "choose", "discard", "hold"):
            return verb
        if verb == "with":
            return "mention" if is_monster else verb
        if verb == "destroy":
            return "defeat" if is_monster else verb
        if verb in ("use", "spend"):
            return "mention" if is_monster else "use" if stays and verb == "use" else "with"
        if verb == "take":
            is_paid = has_played or bool(self._reading.claims) or any(t.kind is Kind.WITH for t in self._clause(1))
            if card.deck != "starter" and (is_paid or is_monster):
                return taking
            verb = "have"
        if verb == "have" and (is_direct or lead.kind is Kind.AND):
            in_hand = any("hand" in each.text.lower() for each in (self._tokens[self._verb_at], *self._clause(1)))
            return "mention" if is_monster else "in play" if stays and not in_hand else "hold"
        if verb == "put" and not is_monster:
            if any(each.kind is Kind.PLACE for each in self._clause(1)):
                return "mention"
            verb = "play"
        if verb in (*_ACTIONS, "draw") and is_direct:
            return verb
        fits = verb in ("banish", "draw") or (verb in _ACTIONS and is_monster == (verb == "defeat"))
        fits &= not (verb == "buy" and card.deck == "starter") and not (verb == "play" and card.type == "banner")
        is_listed = lead.kind in (Kind.AND, Kind.CARD, Kind.TIMES, Kind.FREE, Kind.PLACE, Kind.PLAYER)
        if fits and ((is_listed and not self._is_new_sentence) or verb in ("play", "defeat")):
            if self._is_new_sentence and lead.kind is Kind.STOP and any(card in each.cards for each in self._steps):
                self._doubt(f"Took '{token.text}' as one more to {verb}, since no verb says.")
            return verb
        guess = taking if is_monster or card.type == "banner" else "play"
        if card.deck != "starter" and not is_monster and verb and self._peek(1).kind is not Kind.IN_PLAY:
            guess = "buy" if verb in _SPENDING and not self._leads_to_fight() else guess
            self._doubt(f"Took '{token.text}' as a card to {guess}, since no verb says.")
        elif is_monster and (verb in ("banish", "buy") or any(card in each.cards for each in self._steps)):
            self._doubt(f"Took '{token.text}' as a monster to defeat, since no verb says.")
        elif stays and not verb and not any(each.kind is Kind.IN_PLAY for each in self._clause(1)):
            self._doubt(f"Took '{token.text}' as a card to {guess}, since no verb says.")
        return guess

    def _leads_to_fight(self) -> bool:
        """Whether the next thing told spends what a card may have given."""
        after = self._next_but(Kind.AND, Kind.TO, Kind.TIMES, Kind.FOR, *_BEFORE_A_CARD)
        return after.is_verb(*_SPENDING, "take") or bool(after.match and after.match.cards[0].type == "monster")

    def _copies_meant(self, card: GameCard, verb: str, token: Token) -> int:
        """For 'the Apprentices' and 'my Militia': as many as were said to be in the hand."""
        assert token.match
        told: Counter[str] = Counter()
        for step in self._steps:
            told[step.verb] += step.cards.count(card) if step.who == self._who or not step.who else 0
        if verb in ("play", "with") and (left := told["hold"] + told["draw"] - told["play"]) > 0:
            return left
        if not token.match.is_plural or verb == "mention" or (verb == "with" and told["play"]):
            return 1
        self._doubt(f"The turn does not say how many '{token.text}'. Took it as 2.")
        return 2

    def _same_copy(self, step: Step, card: GameCard, leading: list[Token], is_definite: bool) -> None:
        """'The Mystic I just bought' names an earlier step, and is not a new one."""
        run = self._run(1, (Kind.PLAYER, Kind.THE, Kind.IN_PLAY))
        offset = len(run) + 1 + self._peek(len(run) + 1).is_verb("have")
        verb, beyond = self._peek(offset), self._peek(offset + 1)
        is_relative = bool(run) and verb.is_verb(*_ACTIONS, "take", "draw") and beyond.kind not in _BEFORE_A_CARD
        is_relative &= beyond.kind not in (Kind.CARD, Kind.IT)
        if is_relative:
            self._used.update(range(self._at + 1, self._at + offset + 1))
        earlier = {"play": "buy", "with": "buy", "banish": "play"}.get(step.verb)
        is_repeat = any(card in each.cards for each in self._steps if each.verb == earlier)
        is_same = (is_relative and verb.value in (earlier, "take")) or any(t.kind is Kind.SAME_COPY for t in leading)
        if is_repeat and is_same:
            step = self._split_last(step)
            step.is_same_copy, step.verb = True, "play" if step.verb == "with" else step.verb
        elif is_repeat and is_definite and step.verb == "banish":
            self._doubt(f"Took the banished {card.name} to be another copy than the one played.")
        elif is_definite and step.verb in ("play", "buy") and self._sentence_start:
            told = self._steps[: self._sentence_start]
            if any(card in each.cards and (each.verb, each.who) == (step.verb, step.who) for each in told):
                self._doubt(f"Took 'the {card.name}' as one more to {step.verb}, not the one told before.")

    def _add(self, verb: str, cards: list[GameCard], token: Token) -> Step:
        step = self._open
        if step and step.verb == verb and step.who == self._who and cards and not step.detail:
            step.cards += cards
        else:
            is_told = 0 <= self._verb_at < self._at and (
                not self._last or self._last.end <= self._tokens[self._verb_at].start
            )
            start = self._tokens[self._verb_at].start if is_told else token.start
            step = Step(verb, self._who, cards, is_ordered=self._is_ordered, start=start)
            self._is_ordered = False
            if self._postponed == []:
                self._postponed.append(step)
            elif self._insert_at is not None:
                self._steps.insert(self._insert_at, step)
                self._insert_at += 1
            else:
                self._steps.append(step)
        step.end = token.end
        self._open, self._last = step if cards else None, step
        return step


def _number(token: Token) -> int:
    return int(token.value) if token.value.isdigit() else 1


def _checked(copies: int) -> int:
    if not 1 <= copies <= MOST_CARDS:
        raise UserError(f"The number of cards must be from 1 to {MOST_CARDS}.")
    return copies
