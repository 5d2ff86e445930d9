"""Reading a card's name: which card it is, how many, and what is done with it."""

from collections import Counter

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.judge.references import is_told_again
from referee.games.godslayer.judge.steps import Step, Telling, checked
from referee.games.godslayer.judge.tokens import Token
from referee.games.godslayer.judge.vocabulary import ACTIONS, BEFORE_A_CARD, BREAKS, SPENDING, STAYING, Kind


def read_card(told: Telling, token: Token) -> None:
    assert token.match
    leading = told.run(-1, BEFORE_A_CARD)
    lead = told.peek(-len(leading) - 1)
    verb = _part(told, token, leading)
    card = _which(told, token, verb)
    is_known = told.has_named(card) and not any(each.kind in (Kind.NUMBER, Kind.ANOTHER) for each in leading)
    if is_known and told.peek(1).is_verb("trade", "overload") and not lead.is_verb(*ACTIONS):
        return  # "Did the Mossback trade" only says whose Trade it was. The keyword makes the step.
    verb = _fitted(told, verb, card, token, lead, is_known)
    told.role_has_card = True
    if told.is_already and (verb in SPENDING or (verb == "play" and card.type in STAYING)):
        verb = "in play" if verb == "play" or card.type == "banner" else "mention"
        told.doubt(f"Took {card.name} to be from an earlier turn.")
    # "A few Apprentices" is no number.
    is_plural = token.match.is_plural
    numbers = [each for each in leading if each.kind is Kind.NUMBER and not (each.value == "a" and is_plural)]
    is_new = any(each.kind is Kind.ANOTHER for each in leading)
    is_definite = not is_new and any(each.kind in (Kind.THE, Kind.ALL) for each in leading)
    copies = checked(numbers[0].number) if numbers else 1
    if not is_new and is_told_again(told, verb, card, is_definite):
        return
    is_counted = bool(numbers) or Kind.TIMES in (told.peek(1).kind, told.peek(2).kind)
    if len(numbers) > 1 and lead.kind is not Kind.FOR:
        told.doubt(f"Took the number of {card.name} to be {copies}.")
    if not is_counted and not token.is_possessive and (is_plural or is_definite):
        copies = _copies_meant(told, card, verb, token)
    acts_later = any(each.kind is Kind.VERB for each in told.clause(1))
    if verb == "with" and told.last and told.last in told.steps[told.sentence_start :] and not acts_later:
        told.last.is_paid_after = True
    if token.match.is_loose:
        told.doubt(f"Read '{token.text}' as {card.name}, which is a guess.")
    if verb == "draw":
        told.add(verb, [card] * copies, token)
        return
    step = told.add(verb, [card] * copies, leading[-1] if leading else token)
    step.end, step.is_definite = token.end, is_definite
    if verb == "banish" and told.place:
        step.detail, told.place = told.place, ""
    step.is_implied |= verb not in (told.verb, "hold") and told.at + 1 not in told.used
    step.is_implied |= verb == "play" and told.is_new_sentence
    if verb == "defeat" and told.verb in ("", "play") and told.at + 1 not in told.used:
        told.verb = verb
    if verb == "defeat" and told.is_hunting and len(step.cards) == copies:
        step.detail, told.is_hunting = "void", False
    if verb == "buy" and told.recipient:
        step.detail = told.recipient
    if verb == "with" and is_new:
        step.detail = "new"
    if told.peek(-1).kind is Kind.FREE and verb in SPENDING:
        told.split_last(step).is_free = True
    if verb == "banish" and told.peek(-1).kind is Kind.PLACE:
        told.split_last(step).detail = told.peek(-1).value
    if told.at + 1 in told.used:  # Its verb came after it, and closes the list.
        told.open = None
    _same_copy(told, step, card, leading)


def _part(told: Telling, token: Token, leading: list[Token]) -> str:
    """What the sentence does with a card, before it is known which card that is."""
    after, before = told.peek(1), told.peek(-len(leading) - 1)
    is_object = before.kind is Kind.VERB and not before.is_verb("use", "spend", "have")
    is_listed_play = told.open is not None and told.open.verb == "play" and not told.role
    if not is_object and (token.is_possessive or (after.kind in (Kind.GIVES, Kind.RESOURCE) and not is_listed_play)):
        return "with"
    is_subject_of_aside = after.kind is Kind.ASIDE and after.value not in ("because", "since", "cos", "leaving")
    if is_subject_of_aside and not is_object and not (told.open and after.value in ("costing", "worth")):
        return "mention"
    if after.kind is Kind.VERB and not is_object and not told.role:
        beyond = told.peek(2)
        is_listed = told.open and before.kind is Kind.AND and told.verb and not (leading and leading[-1].value == "the")
        is_subject = before.kind in BREAKS and not is_listed and not (told.open and told.verb == "play")
        if after.is_verb(*ACTIONS) and beyond.kind in (*BREAKS, Kind.TIMES, Kind.WITH, Kind.FOR, Kind.FROM):
            told.used.add(told.at + 1)  # "the Cultist was killed"
            if told.open and told.verb == "":
                told.open.verb = after.value
            told.verb, told.verb_at = "", told.at
            return after.value
        if is_subject and told.verb and after.is_verb("draw", "banish", "take", *SPENDING):
            return "with"  # "the Militia killed the Cultist"
    if told.role == "with" and told.verb in (*SPENDING, "take"):
        # "A Mystic with three Apprentices and a Golem with the rest", or "and with the leftover a Golem"
        is_next_object = before.kind is Kind.AND and after.kind in (Kind.WITH, Kind.FOR)
        if is_next_object or before.kind is Kind.RESOURCE or (len(leading) > 1 and leading[0].value in ("a", "an")):
            told.role, told.open = "", None
            if is_next_object and after.kind is Kind.FOR:
                return _guessed(told, token, told.verb)
    if told.role == "with" and after.kind is Kind.PLACE:
        return "mention"
    is_in_line = after.value == "in" and told.peek(2 + (told.peek(2).kind is Kind.THE)).value == "line"
    if is_in_line and (told.verb in ("", "have") or told.is_new_sentence):
        return "mention"
    return told.role or told.verb


def _which(told: Telling, token: Token, verb: str) -> GameCard:
    """The card that is meant, where a shortened name fits several."""
    assert token.match
    cards = token.match.cards
    if len(cards) == 1:
        return cards[0]
    if verb in ("play", *SPENDING):
        cards = tuple(card for card in cards if (card.type == "monster") == (verb == "defeat")) or cards
    elif verb == "in play":
        cards = tuple(card for card in cards if card.type in STAYING) or cards
    named = {card for step in (*told.reading.standing, *told.steps) for card in step.cards}
    likely = [card for card in cards if card in named] or [card for card in cards if card.deck != "centre"]
    others = listed([card.name for card in token.match.cards[:8]], "or")
    if len(cards) == 1:
        told.reading.notes.append(f"'{token.text}' could be {others}. Only {cards[0].name} fits the step.")
        return cards[0]
    if len(likely) != 1:
        raise UserError(f"'{token.text}' could be {others}. Type more of the card's name.")
    told.doubt(f"'{token.text}' could be {others}. Took it as {likely[0].name}.")
    return likely[0]


def _fitted(told: Telling, verb: str, card: GameCard, token: Token, lead: Token, is_known: bool) -> str:
    """The step for this card, where the verb is vague, missing, or left over from an earlier card.

    `lead` is the word before the card and its number. `is_known` says that it may be a copy that was told before.
    """
    is_direct = lead.kind is Kind.VERB or told.at + 1 in told.used
    is_monster, stays = card.type == "monster", card.type in STAYING
    taking = "defeat" if is_monster else "buy"
    has_played = any(step.verb in ("play", "hold", "with", "in play", "use") for step in told.steps)
    if verb == "mention" and lead.kind is Kind.FROM and card.type == "hero" and card.deck != "centre":
        return "with"  # "a Mystic from three Apprentices"
    if verb == "choose":
        return _guessed(told, token, taking)
    if verb in ("mention", "in play", "discard", "hold") or (verb == "answer" and (is_direct or told.open)):
        return verb
    if verb == "draw" and not is_direct and not told.open:  # "drew a card, and it was a Mystic"
        return "hold"
    if verb == "destroy":
        return "defeat" if is_monster else verb
    is_paid_to = (verb == "spend" and stays) or (verb == "take" and told.verb == "spend" and is_known)
    if is_paid_to and any(ability.event == "trade" for ability in card.abilities):
        return "use"
    if verb in ("use", "spend", "with"):
        return "mention" if is_monster else "use" if stays and verb == "use" else "with"
    if verb == "take":
        is_paid = has_played or bool(told.reading.claims) or any(t.kind is Kind.WITH for t in told.clause(1))
        if card.deck != "starter" and (is_paid or is_monster):
            is_object = is_direct or told.open or lead.kind in (Kind.FOR, Kind.FREE, Kind.PLAYER)
            may_be_drawn = told.last and (told.last.verb == "draw" or lead.kind is Kind.PLAYER)
            is_unclear = not is_object or may_be_drawn or (stays and is_known and not is_direct)
            return _guessed(told, token, taking) if is_unclear and not is_monster else taking
        verb = "have"
    if verb == "have" and (is_direct or lead.kind is Kind.AND):
        in_hand = any("hand" in each.text.lower() for each in (told.tokens[told.verb_at], *told.clause(1)))
        return "mention" if is_monster else "in play" if stays and not in_hand else "hold"
    if verb == "put" and not is_monster:
        if any(each.kind is Kind.PLACE for each in told.clause(1)):
            return "mention"
        verb = "play"
    return verb if verb in (*ACTIONS, "draw") and is_direct else _without_verb(told, verb, card, token, lead)


def _without_verb(told: Telling, verb: str, card: GameCard, token: Token, lead: Token) -> str:
    """The step for a card that has no verb of its own. It takes the last verb, if that fits."""
    is_monster, is_repeat = card.type == "monster", any(card in step.cards for step in told.steps)
    fits = verb in ("banish", "draw") or (verb in ACTIONS and is_monster == (verb == "defeat"))
    fits &= not (verb == "buy" and card.deck == "starter") and not (verb == "play" and card.type == "banner")
    is_listed = lead.kind in (Kind.AND, Kind.CARD, Kind.TIMES, Kind.FREE, Kind.PLACE, Kind.PLAYER)
    if fits and ((is_listed and not told.is_new_sentence) or verb in ("play", "defeat")):
        return _guessed(told, token, verb) if is_repeat and told.is_new_sentence and lead.kind is Kind.STOP else verb
    if is_monster:
        return _guessed(told, token, "defeat") if is_repeat or verb in ("banish", "buy") else "defeat"
    usual = "buy" if card.type == "banner" else "play"
    if card.deck != "starter" and verb and told.peek(1).kind is not Kind.IN_PLAY:
        is_last = lead.kind is Kind.THEN and not any(each.match for each in told.tokens[told.at + 1 :])
        guess = "buy" if verb in SPENDING else usual
        return guess if guess == verb and is_last else _guessed(told, token, guess)
    if usual == "play" and card.deck != "starter" and not verb and _is_hand_spent(told):
        told.verb = "buy"
        return _guessed(told, token, "buy")
    is_said_in_play = told.next_but(Kind.AND, Kind.CARD, *BEFORE_A_CARD).kind is Kind.IN_PLAY
    return _guessed(told, token, usual) if card.type in STAYING and not (verb or is_said_in_play) else usual


def _guessed(told: Telling, token: Token, verb: str) -> str:
    told.doubt(f"Took '{token.text}' as a card to {verb}, since no verb says.")
    return verb


def _is_hand_spent(told: Telling) -> bool:
    played = [card for step in told.steps if (step.verb, step.who) == ("play", told.who) for card in step.cards]
    return len(played) >= told.config.hand_size and not any(card.effects.others or card.abilities for card in played)


def _copies_meant(told: Telling, card: GameCard, verb: str, token: Token) -> int:
    """'The Apprentices' and 'my Militia' mean as many as were said to be in the hand."""
    assert token.match
    named: Counter[str] = Counter()
    for step in told.steps:
        named[step.verb] += step.cards.count(card) if step.who == told.who or not step.who else 0
    if verb in ("play", "with") and (left := named["hold"] + named["draw"] - named["play"]) > 0:
        return left
    if not token.match.is_plural or verb == "mention" or (verb == "with" and named["play"]):
        return 1
    told.doubt(f"The turn does not say how many '{token.text}'. Took it as 2.")
    return 2


def _same_copy(told: Telling, step: Step, card: GameCard, leading: list[Token]) -> None:
    """'The Mystic I just bought' names an earlier step, and is not a new one."""
    run = told.run(1, (Kind.PLAYER, Kind.THE, Kind.IN_PLAY))
    offset = len(run) + 1 + told.peek(len(run) + 1).is_verb("have")
    verb, beyond = told.peek(offset), told.peek(offset + 1)
    is_relative = bool(run) and verb.is_verb(*ACTIONS, "take", "draw") and beyond.kind not in BEFORE_A_CARD
    is_relative &= beyond.kind not in (Kind.CARD, Kind.IT)
    if is_relative:
        told.used.update(range(told.at + 1, told.at + offset + 1))
    earlier = {"play": "buy", "with": "buy", "banish": "play"}.get(step.verb)
    is_repeat = any(card in each.cards for each in told.steps if each.verb == earlier)
    is_same = (is_relative and verb.value in (earlier, "take")) or any(t.kind is Kind.SAME_COPY for t in leading)
    if is_repeat and is_same:
        step = told.split_last(step)
        step.is_same_copy, step.verb = True, "play" if step.verb == "with" else step.verb
    elif step.is_definite and step.verb == "play":
        earlier_steps = told.steps[: told.sentence_start]
        if any(card in each.cards and (each.verb, each.who) == (step.verb, step.who) for each in earlier_steps):
            told.doubt(f"Took 'the {card.name}' as one more to {step.verb}, not the one told before.")
