"""Advice for a person who plays: lessons for a newcomer, and the reason behind a hint."""

from collections.abc import Iterator, Sequence
from typing import Literal

from generator.common.wording import counted
from referee.games.godslayer import play
from referee.games.godslayer.abilities import truce_honour
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.play import PLAY_ALL
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.scene import Area, Lesson

_FEW_ROUNDS = 3
_USUAL_REASONS = {
    PLAY_ALL: "Cards cost nothing to play, and you need their runes and strength before you can spend.",
    "banish": "Without it, your better cards come round sooner.",
    **dict.fromkeys(("discard", "destroy"), "It is the one that does least for you."),
    "skip": "None of the choices is worth more than doing nothing.",
    "end": "Nothing that you can still pay for would add to your final score.",
    **dict.fromkeys(("trade", "overload"), "What it gives is worth more now than what it costs."),
    "use": "It costs nothing, and is lost when the turn ends.",
}
_LESSONS = {
    "honour": "**The most honour [honour] wins.** When you **defeat monsters**, they pay it at once. When you "
    "**buy cards**, their stars [honour] count at the end.",
    "ally": "Allies share a turn and a score, but not runes or strength. A bot ally spends once you end the turn.",
    "banish line": "**Banish** a card that you don't want others to get. A new one takes its place.",
    "banish": "A **banished** card is gone. Banish weak cards, and you draw good ones more often.",
    "question": "A card asks you to choose. Answer it before you go on.",
    "last round": "**The pool is empty, so this is your last turn.** Monsters still pay. Fight, and buy the most "
    "stars.",
    "late": "The pool is running out. From now on, a card's star [honour] matters more than its text.",
    "pool": "Your honour came out of the **pool**. When the pool is empty, the game ends with that round.",
    "play": "Tap your cards to play them: it is free. They give **runes** [rune] to buy cards, and "
    "**strength** [strength] to fight.",
    "buy": "Tap a lit card to **buy** it for the runes [rune] at its top right. The star [honour] at its bottom "
    "left is honour at the end. The lens enlarges a card.",
    "fight": "You have the strength [strength] to **defeat** {}. Tap it: a monster pays honour [honour] at once.",
    "bought": "What you buy goes to your discard pile, and comes to your hand after a shuffle. Tap your name to look.",
    "banner": "A **Banner** costs each ally one of its two prices, and helps both for good.",
    "read": "A card that you bought has come round. Hold it, or tap its lens, to read it.",
    "construct": "A **construct** stays in play once you play it, and helps in every turn.",
    "at will": "A lit card in play can do something more this turn. Hold it to read it, or tap it.",
    "end": "Runes and strength do not keep. End your turn, and you draw {} new cards.",
}


def lessons(state: State, me: Player, actions: Sequence[Action]) -> Iterator[Lesson]:
    """What a newcomer needs to be told, at the moment that it first matters."""
    verbs, config = {action.verb for action in actions}, state.config
    if not verbs:
        return
    yield _lesson("honour", "scores")
    if me.ally is not None:
        yield _lesson("ally", "played")
    if state.waiting:
        places = {action.detail for action in actions if action.verb == "banish"}
        if "line" in places:
            yield _lesson("banish line", "offer")
        if places - {"line"}:
            yield _lesson("banish", "answers")
        yield _lesson("question", "answers")
        return
    if state.pool <= config.pool(len(state.sides)) / 4:
        yield _lesson("late" if state.pool > 0 else "last round", "scores")
    if me.side.honour:
        yield _lesson("pool", "scores")
    if me.hand:
        yield _lesson("play", "hand")
    else:  # If these came any sooner, playing the next card would dismiss them unread.
        if "buy" in verbs:
            yield _lesson("buy", "offer")
        if monsters := [action.target for action in actions if action.verb == "defeat"]:
            yield _lesson("fight", "offer" if monsters[0] in state.line else "piles", monsters[0].name)
        if any(card.deck != "starter" for card in me.discard):
            yield _lesson("bought", "scores")
        if any(action.verb == "buy" and action.target.type == "banner" for action in actions):
            yield _lesson("banner", "offer")
    if any(card.deck == "centre" for card in me.hand):
        yield _lesson("read", "hand")
    if any(card.type == "construct" for card in me.hand):
        yield _lesson("construct", "hand")
    if verbs & {"use", "trade", "overload"}:
        yield _lesson("at will", "played")
    if verbs == {"end"}:
        yield _lesson("end", "buttons", config.hand_size)


def _lesson(name: str, points_at: Area | Literal["scores", "buttons"], detail: object = "") -> Lesson:
    return Lesson(name, _LESSONS[name].format(detail), points_at)


def reason(state: State, action: Action, values: Valuation) -> str:
    """Why a bot chose as it did, from the same values that it chose by."""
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
        case "end" if truce := truce_honour(state.players[action.seat]):
            return f"Ending without a fight pays {truce} honour, and nothing on offer is worth more."
        case "end" if any(each.verb == "defeat" for each in play.legal(state)):
            return "A fight would empty the pool, and end the game while you are behind."
    return _USUAL_REASONS.get(action.verb, "Of these choices, it adds most to this turn.")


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
