"""Choices in the middle of an effect, and shuffles: what may be answered, and what each answer does."""

from referee.games.godslayer import turn
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effects import AUTOMATIC, BANISH_FROM, draw, gain, refill
from referee.games.godslayer.state import Action, Pending, Player, State
from referee.games.refusal import IllegalAction

FREE_DEFEATS = ("defeat_free", "defeat_and_pass")
SHUFFLES = {"shuffle_own": "godslayer/reshuffle-own-deck", "shuffle_void": "godslayer/centre-deck-empty"}
"""The questions that whoever deals must answer, and the rule behind each."""
_OPTIONAL = (*BANISH_FROM, "acquire_free", "extra_draw")
_ONE_CARD_AT_A_TIME = (*BANISH_FROM, "discard", "destroy")


def settle(state: State) -> None:
    """Work down the stack as far as a question that has an answer."""
    waiting = state.waiting
    while waiting:
        step = waiting[-1]
        if happen := AUTOMATIC.get(step.effect.name):
            waiting.pop()
            happen(state, state.players[step.seat], step)
        elif step.effect.name in SHUFFLES or _choices(state, step):
            return
        else:
            waiting.pop()


def to_shuffle(state: State) -> list[GameCard]:
    step = state.waiting[-1]
    return state.void if step.effect.name == "shuffle_void" else state.players[step.seat].discard


def answers(state: State) -> list[Action]:
    """Every answer to the waiting question. Of a shuffle's many orders, it gives only the unchanged one."""
    step = state.waiting[-1]
    if step.effect.name in SHUFFLES:
        return [Action("shuffle", step.seat, order=range(len(to_shuffle(state))))]
    choices = [Action(verb, step.seat, card, detail) for verb, card, detail in _choices(state, step)]
    return [*choices, Action("skip", step.seat)] if step.effect.name in _OPTIONAL else choices


def pile(state: State, player: Player, place: str) -> list[GameCard]:
    return state.line if place == "line" else player.hand if place == "hand" else player.discard


def _choices(state: State, step: Pending) -> list[tuple[str, GameCard | None, str]]:
    player, name, most = state.players[step.seat], step.effect.name, step.effect.amount
    if name in BANISH_FROM:
        places = BANISH_FROM[name]
        return [("banish", card, place) for place in places for card in dict.fromkeys(pile(state, player, place))]
    if name in FREE_DEFEATS:
        return [("defeat", card, "") for card in state.on_offer() if card.type == "monster" and card.cost <= most]
    if name == "acquire_free":
        cards = [card for card in state.on_offer() if card.type in ("hero", "construct") and card.cost <= most]
        return [(verb, card, "") for card in cards for verb in (("buy", "gift") if turn.may_gift(player) else ("buy",))]
    if name == "choose":
        return [("choose", None, option) for option, _ in step.effect.options]
    if name == "extra_draw":
        return [("draw", None, "")]
    return [(name, card, "") for card in dict.fromkeys(player.hand if name == "discard" else player.constructs)]


def answer(state: State, action: Action) -> None:
    step = state.waiting[-1]
    effect, player, card = step.effect, state.players[step.seat], action.card
    if effect.name in SHUFFLES:
        return _shuffle(state, action)
    skips = action.verb == "skip" and effect.name in _OPTIONAL
    if action.seat != step.seat or not (skips or (action.verb, card, action.detail) in _choices(state, step)):
        raise _refusal(step, action)
    state.waiting.pop()
    if effect.name in _ONE_CARD_AT_A_TIME and effect.amount > 1 and not skips:
        state.waiting.append(step._replace(effect=effect._replace(amount=effect.amount - 1)))
    match action.verb, card:
        case "choose", _:
            gain(state, player, dict(effect.options)[action.detail], step.source)
        case "draw", _:
            draw(state, player, effect.amount)
        case "banish", GameCard() as card:
            pile(state, player, action.detail).remove(card)
            _banish(state, card)
        case "discard" | "destroy", GameCard() as card:
            (player.hand if action.verb == "discard" else player.constructs).remove(card)
            player.discard.append(card)
        case "buy" | "gift", GameCard() as card:
            turn.buy(state, player, card, for_ally=action.verb == "gift", free=True)
        case "defeat", GameCard() as card:
            _defeat_for_free(state, step, card)
    return None


def _defeat_for_free(state: State, step: Pending, monster: GameCard) -> None:
    player, hero = state.players[step.seat], step.source
    passes = step.effect.name == "defeat_and_pass" and monster.deck == "centre" and player.ally is not None
    if passes and hero and player.passing.count(hero) < player.played.count(hero):
        player.passing.append(hero)
    turn.defeat(state, player, monster, free=True)


def _banish(state: State, card: GameCard) -> None:
    if card.deck == "supply":
        state.piles[card] += 1
    elif card.deck == "starter":
        state.out_of_game.append(card)
    else:
        state.void.append(card)
        refill(state)


def _shuffle(state: State, action: Action) -> None:
    step, cards = state.waiting[-1], to_shuffle(state)
    if action.verb != "shuffle" or sorted(action.order) != list(range(len(cards))):
        raise IllegalAction(SHUFFLES[step.effect.name], f"First these {len(cards)} cards must all be shuffled.")
    state.waiting.pop()
    deck = state.centre if cards is state.void else state.players[step.seat].deck
    deck += [cards[position] for position in action.order]
    cards.clear()


def _refusal(step: Pending, action: Action) -> IllegalAction:
    source = step.source.name if step.source else "The effect"
    if action.verb == "destroy" and action.card and action.card.type == "banner":
        return IllegalAction("alliances/banner-not-construct", f"{action.card.name} is not a construct.")
    if step.effect.name == "destroy":
        return IllegalAction("godslayer/controller-picks", f"{source} makes a player pick a construct of their own.")
    if action.verb == "banish" and action.card:
        return IllegalAction("godslayer/banish-needs-effect", f"{source} cannot banish {action.card.name} from there.")
    rule = "finish-effect-first" if action.verb in ("buy", "defeat") else "may-is-optional"
    return IllegalAction(f"godslayer/{rule}", f"First finish the effect of {source}, as its text allows.")
