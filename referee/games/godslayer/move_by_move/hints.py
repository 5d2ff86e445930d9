"""Why a bot chose as it did, from the same values that it chose by."""

from generator.common.wording import counted
from referee.games.godslayer import play
from referee.games.godslayer.abilities import truce_honour
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.play import PLAY_ALL
from referee.games.godslayer.state import Action, State
from referee.games.godslayer.valuation import Valuation

_FEW_ROUNDS = 3


def reason(state: State, action: Action, values: Valuation) -> str:
    player = state.players[action.seat]
    match action.verb:
        case "play":
            return _to_play(action.target)
        case "buy" | "gift":
            return _to_buy(action.target, values)
        case "defeat" | "hunt":
            rival = ", and no opponent can then have it" if action.card in state.line else ""
            return f"Its reward is to {action.target.effects.words()}{rival}."
        case "banish" if action.detail == "line":
            return "It is out of your reach, and an opponent might take it."
        case "banish":
            return "Without it, your better cards come round sooner."
        case "discard" | "destroy":
            return "It is the one that does least for you."
        case "skip":
            return "None of the choices is worth more than doing nothing."
        case "end" if truce := truce_honour(player):
            return f"Ending without a fight pays {truce} honour, and nothing on offer is worth more."
        case "end" if any(each.verb == "defeat" for each in play.legal(state)):
            return "A fight would empty the pool, and end the game while you are behind."
        case "end":
            return "Nothing that you can still pay for would add to your final score."
        case "trade" | "overload":
            return "What it gives is worth more now than what it costs."
        case "use":
            return "It costs nothing, and is lost when the turn ends."
    if action.verb == PLAY_ALL:
        return "Cards cost nothing to play, and you need their runes and strength before you can spend."
    return "Of these choices, it adds most to this turn."


def _to_play(card: GameCard) -> str:
    if card.type == "construct":
        return "A construct stays in play, and works in every turn from now on."
    if any(ability.urgency == Urgency.FIRST for ability in card.abilities):
        return "Its bonus needs you to be behind, so play it before you win any honour."
    if any(effect.urgency == Urgency.EARLY for effect in card.effects.others):
        return "Play it early, so that you know all that you have before you spend."
    if any(effect.uses_hand for effect in card.effects.others):
        return "Play it while your hand still holds weak cards."
    return f"It costs nothing to play, and lets you {card.effects.words()}."


def _to_buy(card: GameCard, values: Valuation) -> str:
    stars = f"its {counted(card.points, 'star')} {'counts' if card.points == 1 else 'count'} as honour at the end"
    if values.rounds <= _FEW_ROUNDS and card.points:
        return f"The game is nearly over, and {stars}."
    if card.type != "hero":
        work = "it works in every turn once it is in play"
    elif card.effects.words() == "do nothing":
        work = "you will draw it again and again"
    else:
        work = f"each time you draw it you {card.effects.words()}"
    return f"With about {counted(values.rounds, 'round')} to go, {work}{f'. Also, {stars}' if card.points else ''}."
