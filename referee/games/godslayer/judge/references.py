"""Words that stand for cards without naming them: 'twice', 'another', 'it' and 'a card'."""

from dataclasses import replace

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.judge.steps import UNSEEN, Claim, Step, Telling, checked
from referee.games.godslayer.judge.tokens import Token
from referee.games.godslayer.judge.vocabulary import ACTIONS, BEFORE_A_CARD, BREAKS, SPENDING, STAYING, Kind


def read_times(told: Telling, token: Token) -> None:
    last, times = told.last, token.number
    if not last or not last.cards or (told.verb_at > told.at - 2 >= 0 and told.peek(-1).kind is Kind.VERB):
        told.doubt(f"The judge could not tell what was done '{token.text}'.")
        return
    if told.verb_at >= 0 and told.tokens[told.verb_at].start > last.end and last.verb != "use":
        told.doubt(f"Took '{token.text}' to mean more of {last.cards[-1].name}.")
    is_more = told.peek(1).kind is Kind.ANOTHER
    told.used.add(told.at + is_more)
    if last.verb == "use":
        last.amount = checked(times)
    else:
        has_counted_one = not is_more or any(each.kind in (Kind.CARD, Kind.IT) for each in told.clause(-1))
        last.cards += [last.cards[-1]] * (checked(times) - has_counted_one)
    checked(len(last.cards))
    last.end = token.end


def read_number(told: Telling, token: Token) -> None:
    """A number with no card after it is an amount, or else more of the card before: 'and another', 'Bob two'."""
    run = told.run(1, (Kind.THE, Kind.ANOTHER, Kind.SAME_COPY, Kind.UNKNOWN, Kind.NUMBER))
    after, before = told.peek(len(run) + 1), told.peek(-len(told.run(-1, BEFORE_A_CARD)) - 1)
    if after.kind in (Kind.CARD, Kind.RESOURCE, Kind.ANY_CARD, Kind.END, Kind.PLACE, Kind.GIVES, Kind.FREE):
        return
    if token.value in ("a", "an") or after.kind in (Kind.TIMES, Kind.ASIDE):
        return
    told.used.update(told.at + offset for offset, each in enumerate(run, 1) if each.kind is not Kind.UNKNOWN)
    numbers = [each.number for each in (token, *run) if each.kind is Kind.NUMBER]
    is_more = any(each.kind is Kind.ANOTHER for each in (token, *run))
    follows_verb = before.kind is Kind.VERB or (before.kind is Kind.PLAYER and told.peek(-2).kind in BREAKS)
    verb, copies = told.verb, numbers[0] if numbers else 1
    if verb in ("draw", "discard") and before.kind is Kind.VERB:
        told.add(verb, [UNSEEN] * checked(copies), token)
        told.open = None
    elif token.value in ("again", "second", "third") and told.last and told.last.end == told.peek(-1).end:
        return
    elif verb in (*ACTIONS, "take") and (follows_verb or (is_more and before.kind in BREAKS)):
        earlier = told.latest(*(SPENDING if verb == "take" else (verb, "hold" if verb == "play" else verb)))
        if verb == "take" and not is_more:
            return  # "got 3"
        if earlier and not (numbers and after.value == "for" and verb == "take"):
            told.add(earlier.verb if verb == "take" else verb, [earlier.cards[-1]] * checked(copies), token)
            is_named_again = not follows_verb and any(told.peek(ahead).kind is Kind.IT for ahead in range(6))
            if len(set(earlier.cards)) > 1 or is_named_again or (numbers and not is_more and earlier.who == told.who):
                told.doubt(f"Took '{token.text}' to mean {earlier.cards[-1].name}.")
        elif verb == "banish":
            told.add(verb, [UNSEEN] * checked(copies), token)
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
    is_part_of_phrase = told.peek(-1).kind is Kind.ALL or (token.kind is Kind.ALL and not stands_alone)
    if before.kind is not Kind.VERB or told.is_negated or is_part_of_phrase:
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
    elif not last:
        if verb in ACTIONS:
            told.doubt(f"The judge could not tell which card '{token.text}' means.")
    elif verb := _verb_for_pronoun(told, last):
        monsters = [card for step in told.steps[::-1] for card in step.cards if card.type == "monster"]
        card = monsters[0] if told.verb == "defeat" and monsters else last.cards[-1]
        if verb == "answer" and len(last.cards) > 1:
            told.doubt(f"Took '{token.text}' to mean {card.name}.")
        if not is_told_again(told, verb, card, is_definite=True):
            step = told.add(verb, [card] if token.value == "it" else [*last.cards], token)
            step.is_same_copy = (verb, last.verb) in (("play", "buy"), ("banish", "play"), ("play", "play"))
            told.open = None


def _verb_for_pronoun(told: Telling, last: Step) -> str:
    """The step that 'it' makes of the last card named, or nothing if the words only say more about that card."""
    card_type, is_bought = last.cards[-1].type, last.verb == "buy"
    is_into_play = told.peek(1).kind is Kind.IN_PLAY or told.peek(2).is_verb("play")
    match told.verb:
        case "use" | "put" if is_bought and card_type != "banner" and (told.verb == "use" or is_into_play):
            return "play"
        case "use" if last.verb != "play" and card_type in STAYING:
            return "use"
        case "take" if last.verb == "mention":
            return "defeat" if card_type == "monster" else "buy"
    return told.verb if told.verb in (*ACTIONS, "discard", "answer", "destroy") else ""


def read_any_card(told: Telling, token: Token) -> None:
    numbers = [each.number for each in told.run(-1, BEFORE_A_CARD) if each.kind is Kind.NUMBER]
    if told.peek(-1).kind is Kind.CARD or told.role:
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
    may_be_remark = verb in ACTIONS if is_disputed else is_definite and verb == "buy"
    earlier = told.steps if is_disputed else told.steps[: told.sentence_start]
    was_told = any(step.verb == verb and card in step.cards for step in earlier)
    if not (may_be_remark and was_told) or told.peek(1).kind in (Kind.ANOTHER, Kind.TIMES):
        return False
    told.doubt(f"Took the second '{verb} {card.name}' as a remark on the first, and not as one more.")
    told.lone_verb = None
    return True


def read_option(told: Telling, token: Token) -> None:
    """'Overloaded CARD', or 'and used its Trade': the card is the nearest that has the keyword."""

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
    if not (last and (last.verb, last.cards, last.detail) == ("use", [card], "")):
        last = told.add("use", [card], token)
    last.detail, told.open, told.verb, told.role = token.value, None, "", ""


def repeat_for_ally(told: Telling, token: Token) -> None:
    """Gives one ally the other's steps so far, for 'Bob does the same' and 'so did Bob'."""
    if token.text.lower().startswith("so") and (after := told.next_but(Kind.THE)).kind is Kind.PLAYER:
        told.who = (after.value,)
    others = [step for step in told.steps if step.who != told.who and step.verb in (*ACTIONS, "with", "hold")]
    told.steps += [replace(step, who=told.who, cards=[*step.cards]) for step in others]
    if not others:
        told.doubt("The judge could not tell what 'the same' means.")
    elif len({step.verb for step in others}) > 1:
        told.doubt("Took 'the same' to mean every step of the other player's so far.")
