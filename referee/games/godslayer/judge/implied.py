"""The steps that a teller implies: cards that were only held, paid with or used, and the end of the turn."""

from collections import Counter
from dataclasses import replace

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.judge.steps import UNSEEN, Step, ToldTurn


def fill_in(reading: ToldTurn, config: Config) -> None:
    steps = reading.steps
    first = next((step.who for step in steps if step.who and step.verb != "destroy"), ())
    if not first and any(step.verb == "destroy" for step in steps):
        first = ("I",)
    for step in steps:
        # Steps told before anyone is named are the teller's. With one player a side there is nobody else.
        step.who = step.who or (first if config.team_size == 1 or step.verb == "in play" else ("I",))
    steps[:] = [each for step in steps for each in _for_each_ally(step)]
    _opening_hand(steps, config)
    _already_in_play(reading)
    _paid_with(reading)
    _held(steps)
    _only_mentioned(reading)
    steps[:] = [step for step in steps if step.verb != "mention" and (step.cards or step.verb in ("end", "choose"))]
    _end_of_turn(reading, config)
    _stated_amounts(reading)
    _banished_from_play(reading)
    _played_or_bought(reading)


def _only_mentioned(reading: ToldTurn) -> None:
    """Cards that are only spoken of make no step. A monster is seldom named unless it is fought, so that is a doubt."""
    acted_on = {card for step in reading.steps if step.verb != "mention" for card in step.cards}
    for card in (card for step in reading.steps for card in step.cards if card not in acted_on):
        if card.type == "monster":
            reading.doubts.append(f"The turn names {card.name}, but the judge did not take it to be fought.")
        else:
            reading.loose_ends.append(card.name)


def _for_each_ally(step: Step) -> list[Step]:
    """'We each played three Mystics' is two steps."""
    who = ("we 1", "we 2") if step.who == ("we",) else step.who
    if len(who) > 1 and step.verb in ("play", "hold", "with", "draw", "discard"):
        return [replace(step, who=(name,), cards=[*step.cards]) for name in who]
    return [step]


def _opening_hand(steps: list[Step], config: Config) -> None:
    """Cards drawn before anything is done are the hand. Later, a drawn card that is named is held too."""
    acted: set[tuple[str, ...]] = set()
    for step in [*steps]:
        if step.verb == "draw":
            named = [card for card in step.cards if card is not UNSEEN]
            if step.who not in acted and len(step.cards) >= min(config.hand_size, 3):
                step.verb, step.cards = "hold", named
            elif named:
                steps.insert(steps.index(step) + 1, replace(step, verb="hold", cards=named))
                step.cards = [UNSEEN] * len(step.cards)
        elif step.verb not in ("mention", "in play", "hold"):
            acted.add(step.who)


def _already_in_play(reading: ToldTurn) -> None:
    """A construct that is used, or paid with, was in play unless this turn put it there."""
    known = [(step.who, card) for step in reading.standing for card in step.cards]
    bought: set[GameCard] = set()
    for step in reading.steps:
        staying = Counter(card for card in step.cards if card.type in ("construct", "banner"))
        if step.verb in ("play", "buy", "answer"):
            known += [(step.who, card) for card in staying.elements() if step.verb != "buy" or card.type == "banner"]
            bought.update(staying if step.verb == "buy" else ())
        elif step.verb in ("in play", "use", "with"):
            own = Counter(card for who, card in known if who in ((), step.who) or card.type == "banner")
            own.update(bought if step.verb == "use" else ())  # in play only if an effect put it there
            if new := [*(staying - own).elements()]:
                reading.standing.append(replace(step, verb="in play", cards=new))
                known += [(step.who, card) for card in new]
                if step.verb != "in play" and any(card in new for _, card in known[: -len(new)]):
                    reading.doubts.append(f"Took the player who used {new[0].name} to have a copy of their own.")
            if step.verb == "use":
                step.cards *= max(step.amount, 1)
            else:
                step.cards = [card for card in step.cards if card not in staying]
                step.verb = "hold" if step.verb == "in play" else step.verb


def _paid_with(reading: ToldTurn) -> None:
    """'With two Militia' plays them first, unless they were played already."""
    steps = reading.steps
    unspent: Counter[tuple[tuple[str, ...], GameCard]] = Counter()
    spent: set[tuple[tuple[str, ...], GameCard]] = set()
    for step in [*steps]:
        if step.verb == "play":
            unspent.update((step.who, card) for card in step.cards)
        if step.verb != "with":
            continue
        told, is_new = step.cards, step.detail == "new"
        step.cards, step.verb, step.detail = [], "play", ""
        for card in told:
            if unspent[step.who, card] and not is_new:
                unspent[step.who, card] -= 1
                continue
            step.cards.append(card)
            if (step.who, card) in spent and not is_new:
                reading.doubts.append(f"Took the {card.name} that is named again to be another copy.")
        spent.update((step.who, card) for card in told)
        at = steps.index(step)
        if at and steps[at - 1].verb in ("buy", "defeat", "banish", "draw") and steps[at - 1].is_paid_after:
            steps[at - 1 : at + 1] = step, steps[at - 1]


def _held(steps: list[Step]) -> None:
    """Cards said to be in the hand are played, unless a later step says what became of them."""
    later: Counter[tuple[tuple[str, ...], GameCard]] = Counter()
    for step in reversed(steps):
        if step.verb in ("play", "discard") or (step.verb == "banish" and step.detail in ("", "hand")):
            later.update((step.who, card) for card in step.cards)
        elif step.verb == "hold":
            held, step.cards, step.verb = step.cards, [], "play"
            for card in held:
                if later[step.who, card]:
                    later[step.who, card] -= 1
                else:
                    step.cards.append(card)


def _end_of_turn(reading: ToldTurn, config: Config) -> None:
    """Closing discards, and the draw of a new hand, are one last step."""
    steps, closing = reading.steps, list[Step]()
    while steps and (
        steps[-1].verb in ("end", "discard")
        or (steps[-1].verb == "draw" and (len(steps[-1].cards) >= config.hand_size or steps[-1].detail))
    ):
        closing.insert(0, steps.pop())
    if closing and all(step.verb == "discard" for step in closing) and steps and steps[-1].verb == "draw":
        steps += closing
    elif closing:
        drawn = max((len(step.cards) for step in closing if step.verb == "draw" and not step.detail), default=0)
        steps.append(Step("end", closing[0].who, amount=drawn, start=closing[0].start, end=closing[-1].end))
    for step in steps:
        step.detail = "" if step.verb in ("draw", "discard") else step.detail
    if any(step.verb == "end" for step in steps[:-1]):
        reading.doubts.append("The turn seems to end before its last step. The judge took it all as one turn.")


def _stated_amounts(reading: ToldTurn) -> None:
    """'I had 5 runes', with no card played, is taken on trust."""
    if not reading.steps or any(step.verb == "play" for step in reading.steps):
        return
    for resource in ("strength", "runes"):
        if amount := max((claim.amount for claim in reading.claims if claim.resource == resource), default=0):
            reading.steps.insert(0, Step("gain", reading.steps[0].who, detail=resource, amount=amount))
            reading.doubts.append(f"Took your word for {amount} {resource}. Name the cards played, to check it.")


def _banished_from_play(reading: ToldTurn) -> None:
    """With no place given, 'banished the Militia' means the one in play."""
    in_play = {card for step in reading.standing for card in step.cards}
    for step in reading.steps:
        if step.verb == "play":
            in_play.update(step.cards)
        elif step.verb == "banish" and not step.detail and not step.is_same_copy:
            for card in in_play.intersection(step.cards):
                step.is_same_copy = step.is_definite and len(step.cards) == 1
                if step.is_definite or card.type != "hero":
                    which = "the one" if step.is_same_copy else "another copy than the one"
                    reading.doubts.append(f"Took the banished {card.name} to be {which} in play. Say where it was.")


def _played_or_bought(reading: ToldTurn) -> None:
    """In a bare list such as '3 Apprentices, Mystic', the later cards may have been bought."""
    if any(step.verb == "buy" for step in reading.steps):
        return
    has_runes = False
    for step in reading.steps:
        for card in step.cards if step.verb == "play" else ():
            if has_runes and step.is_implied and card.deck != "starter":
                reading.doubts.append(f"Took {card.name} as played and not bought, since no verb says.")
            has_runes |= card.effects.runes > 0
