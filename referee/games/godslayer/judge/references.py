"""Words that stand for cards without naming them: 'twice', 'another', 'it' and 'a card'."""

from dataclasses import replace

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.judge.steps import UNSEEN, Claim
from referee.games.godslayer.judge.telling import ACTIONS, BEFORE_A_CARD, SPENDING, STAYING, Telling, checked, number_of
from referee.games.godslayer.judge.tokens import Token
from referee.games.godslayer.judge.vocabulary import BREAKS, Kind


def read_times(told: Telling, token: Token) -> None:
    last, times = told.last, number_of(token)
    if told.is_negated:
        return
    if not last or not last.cards or (told.verb_at > told.at - 2 >= 0 and told.peek(-1).kind is Kind.VERB):
        told.doubt(f"The judge could not tell what was done '{token.text}'.")
        return
    if told.verb_at >= 0 and told.tokens[told.verb_at].start > last.end and last.verb != "use":
        told.doubt(f"Took '{token.text}' to mean more of {last.cards[-1].name}.")
    is_more = told.peek(1).kind is Kind.ANOTHER
    told.used.add(told.at + is_more)
    is_told_anew = any(each.kind in (Kind.CARD, Kind.IT) for each in told.clause(-1))
    if last.verb == "use" or not is_more or is_told_anew:
        last.amount = times if last.verb == "use" else last.amount
        times -= 1
    if last.verb != "use":
        last.cards += [last.cards[-1]] * checked(times + 1) if times < 0 else [last.cards[-1]] * times
    checked(len(last.cards))
    last.end = token.end


def read_number(told: Telling, token: Token) -> None:
    """A number with no card after it is an amount, or else more of the card before: 'and another', 'Bob two'."""
    run = told.run(1, (Kind.THE, Kind.ANOTHER, Kind.SAME_COPY, Kind.UNKNOWN, Kind.NUMBER))
    after, before = told.peek(len(run) + 1), told.peek(-len(told.run(-1, BEFORE_A_CARD)) - 1)
    if after.kind in (Kind.CARD, Kind.RESOURCE, Kind.ANY_CARD, Kind.END, Kind.PLACE, Kind.GIVES, Kind.FREE):
        return
    if told.is_negated or token.value in ("a", "an") or after.kind in (Kind.TIMES, Kind.ASIDE):
        return
    told.used.update(told.at + offset for offset, each in enumerate(run, 1) if each.kind is not Kind.UNKNOWN)
    numbers = [number_of(each) for each in (token, *run) if each.kind is Kind.NUMBER]
    is_more = any(each.kind is Kind.ANOTHER for each in (token, *run))
    follows_verb = before.kind is Kind.VERB or (before.kind is Kind.PLAYER and told.peek(-2).kind in BREAKS)
    verb = told.verb
    if verb in ("draw", "discard") and before.kind is Kind.VERB:
        told.add(verb, [UNSEEN] * checked(numbers[0] if numbers else 1), token)
        told.open = None
    elif (
        before.kind in (Kind.WITH, Kind.FROM) and is_more and (paid := told.latest("with")) and not told.latest("play")
    ):
        if told.last:  # "with the other two"
            told.last.is_paid_after = True
        told.add("with", [paid.cards[-1]] * checked([*numbers, 1][0]), token).detail = "new"
        told.doubt(f"Took '{token.text}' to mean {paid.cards[-1].name}.")
    elif token.value in ("again", "second", "third") and told.last and told.last.end == told.peek(-1).end:
        return
    elif verb in (*ACTIONS, "take") and (follows_verb or (is_more and before.kind in BREAKS)):
        earlier = told.latest(*(SPENDING if verb == "take" else (verb, "hold" if verb == "play" else verb)))
        if verb == "take" and not is_more:
            return  # "got 3"
        if earlier and not (numbers and after.value == "for" and verb == "take"):
            told.add(earlier.verb if verb == "take" else verb, [earlier.cards[-1]] * checked([*numbers, 1][0]), token)
            is_named_again = (
                any(each.kind is Kind.IT for each in told.tokens[told.at : told.at + 6]) and not follows_verb
            )
            if len(set(earlier.cards)) > 1 or is_named_again or (numbers and not is_more and earlier.who == told.who):
                told.doubt(f"Took '{token.text}' to mean {earlier.cards[-1].name}.")
        elif verb == "banish":
            told.add(verb, [UNSEEN] * checked([*numbers, 1][0]), token)
        else:
            told.doubt(f"The judge could not tell which card '{token.text}' means.")
    elif before.kind is Kind.CARD and told.peek(-1) is before and token.kind is Kind.NUMBER and after.value != "each":
        told.doubt(f"The judge passed over the '{token.text}' after {before.text}.")
    elif token.value.endswith("again") or token.value == "another":
        told.doubt(f"The judge could not tell what '{token.text}' repeats.")
    elif is_more or not numbers:
        told.reading.loose_ends.append(token.text)
    else:
        told.reading.claims.append(Claim(numbers[0], ""))


def read_pronoun(told: Telling, token: Token) -> None:
    before, verb = told.peek(-len(told.run(-1, (Kind.THE, Kind.ALL))) - 1), told.verb
    stands_alone = told.next_but(*BEFORE_A_CARD).kind not in (Kind.CARD, Kind.RESOURCE)
    if token.kind is Kind.ALL and token.value not in ("each", "both") and stands_alone and not told.latest("hold"):
        told.reading.loose_ends.append(token.text)
    if before.kind is not Kind.VERB or told.is_negated or told.peek(-1).kind is Kind.ALL:
        return
    if told.next_but(*BEFORE_A_CARD).kind in (Kind.CARD, Kind.RESOURCE) and token.kind is Kind.ALL:
        return
    named = [step for step in told.steps if step.cards and step.cards[-1] is not UNSEEN]
    if len(named) > 1 and named[-2].is_paid_after:
        del named[-1]
    last = named[-1] if named else None
    told.lone_verb = None
    if verb == "discard" and (token.kind is Kind.ALL or token.value != "it"):
        told.add("end", [], token)
    elif verb == "play" and (token.kind is Kind.ALL or (last and last.verb == "hold")):
        if not told.latest("hold", "draw") and told.peek(1).value != "hand" and not told.clause(1):
            told.doubt(f"The judge could not tell which cards '{token.text}' means.")
    elif verb in (*ACTIONS, "discard", "take", "use", "put", "answer", "destroy"):
        monster = next((card for step in told.steps[::-1] for card in step.cards if card.type == "monster"), None)
        if not last or (
            verb == "use" and last.verb != "buy" and (last.verb == "play" or last.cards[-1].type not in STAYING)
        ):
            if verb in ACTIONS:
                told.doubt(f"The judge could not tell which card '{token.text}' means.")
            return
        card = monster if verb == "defeat" and monster else last.cards[-1]
        if verb == "answer" and len(last.cards) > 1:
            told.doubt(f"Took '{token.text}' to mean {card.name}.")
        if verb == "put":
            if last.verb != "buy" or not (told.peek(1).kind is Kind.IN_PLAY or told.peek(2).is_verb("play")):
                return
            verb = "play" if card.type != "banner" else ""
        elif verb == "use" and last.verb == "buy" and card.type != "banner":
            verb = "play"
        elif verb == "take":
            verb = ("defeat" if card.type == "monster" else "buy") if last.verb == "mention" else ""
        if verb and not is_told_again(told, verb, card, is_definite=True):
            cards = [card] if token.value == "it" else last.cards
            step = told.add(verb, list(cards), token)
            step.is_same_copy = (verb, last.verb) in (("play", "buy"), ("banish", "play"), ("play", "play"))
            told.open = None


def read_any_card(told: Telling, token: Token) -> None:
    numbers = [number_of(each) for each in told.run(-1, BEFORE_A_CARD) if each.kind is Kind.NUMBER]
    if told.is_negated or told.peek(-1).kind is Kind.CARD or told.role:
        return
    if told.verb in ("draw", "discard", "banish"):
        step = told.add(told.verb, [UNSEEN] * checked([*numbers, 1][0]), token)
        if told.verb == "draw" and not numbers and token.value == "cards":
            step.detail = "unsaid"
        told.open = None
        if told.verb == "draw" and told.next_but(*BEFORE_A_CARD, Kind.AND).kind is Kind.CARD:
            told.role = "hold"
    elif told.verb == "play" and told.latest("hold"):
        told.lone_verb = None
    elif told.verb in ACTIONS and told.next_but(*BEFORE_A_CARD, Kind.AND).kind is not Kind.CARD:
        told.doubt(f"The judge could not tell which '{token.text}' the turn means.")


def is_told_again(told: Telling, verb: str, card: GameCard, is_definite: bool) -> bool:
    """In 'Bob says that I cannot buy the Mystic', a step that was told before is only spoken of."""
    is_disputed = any(each.value in ("cant", "cannot", "says", "said") for each in told.clause(-1))
    earlier = told.steps if is_disputed else told.steps[: told.sentence_start] if is_definite and verb == "buy" else []
    if verb not in ACTIONS or told.peek(1).kind in (Kind.ANOTHER, Kind.TIMES):
        return False
    if not any(step.verb == verb and card in step.cards for step in earlier):
        return False
    told.doubt(f"Took the second '{verb} {card.name}' as a remark on the first, and not as one more.")
    told.lone_verb = None
    return True


def read_option(told: Telling, token: Token) -> None:
    """'Overloaded CARD', or 'and used its Trade': the card is the nearest that has the keyword."""
    if told.is_negated:
        return

    def has_it(card: GameCard) -> bool:
        return any(ability.event == token.value for ability in card.abilities)

    card = None
    for offset, each in enumerate(told.clause(1), 1):
        if each.match and (card := next(filter(has_it, each.match.cards), None)):
            told.used.add(told.at + offset)
            break
        if each.kind in (Kind.VERB, Kind.CARD):
            break
    named = [each for step in (*told.reading.standing, *told.steps) for each in step.cards if has_it(each)]
    if card is None and len(set(named)) > 1 and told.peek(-1).kind is not Kind.CARD:
        told.doubt(f"Took '{token.text}' to mean {named[-1].name}.")
    if (card := card or (named[-1] if named else None)) is None:
        told.doubt(f"The judge could not tell which card goes with '{token.text}'.")
        return
    last, told.open = told.last, None
    step = (
        last if last and (last.verb, last.cards, last.detail) == ("use", [card], "") else told.add("use", [card], token)
    )
    step.detail, told.open, told.verb, told.role = token.value, None, "", ""


def repeat_for_ally(told: Telling) -> None:
    """'Bob does the same.'"""
    others = [step for step in told.steps if step.who != told.who and step.verb in (*ACTIONS, "with", "hold")]
    told.steps += [replace(step, who=told.who, cards=[*step.cards]) for step in others]
    if not others:
        told.doubt("The judge could not tell what 'the same' means.")
    elif len({step.verb for step in others}) > 1:
        told.doubt("Took 'the same' to mean every step of the other player's so far.")
