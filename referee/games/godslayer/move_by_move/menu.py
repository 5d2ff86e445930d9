"""A person's choices: the legal actions, and playing all the plain cards at once."""

import re
from collections.abc import Iterator, Sequence

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.cards.parsing import find_card
from referee.games.godslayer import narration, play
from referee.games.godslayer.abilities import truce_honour
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.narration import card_list
from referee.games.godslayer.play import PLAY_ALL, plain_cards
from referee.games.godslayer.state import Action, Player, State
from referee.games.scene import Choice

FROM_OFFER = ("buy", "gift", "defeat")
_BASICS = "play basics"
"""The bots' own short cut, which PLAY_ALL covers."""
_TYPED_VERBS = {"fight": "defeat", "kill": "defeat", "attack": "defeat", "acquire": "buy"}
_VERBS = "play use trade overload hunt buy gift defeat banish discard destroy copy recall rebuild".split()
MOVE_WORDS = ("all", "end", "done", "skip", *_TYPED_VERBS, *_VERBS)


def menu(view: State, is_shared: bool) -> list[Action]:
    """The numbers of a shared menu must not give away the hand, so it lists every copy and puts PLAY_ALL last."""
    actions = [action for action in play.legal(view) if action.verb != _BASICS]
    seats = [] if view.waiting else [seat for seat in view.active if len(plain_cards(view.players[seat])) > 1]
    at_once = [Action(PLAY_ALL, seat) for seat in seats]
    if not is_shared:
        return at_once + actions
    copies = [view.players[each.seat].hand.count(each.target) if is_from_hand(each) else 1 for each in actions]
    return [action for action, count in zip(actions, copies, strict=True) for _ in range(count)] + at_once


def shortcut(view: State, action: Action) -> Action:
    """PLAY_ALL in place of a bot's action, if the bot would go on to play all of its plain cards anyway."""
    if action.verb == _BASICS:
        action = Action("play", action.seat, view.players[action.seat].basics()[0])
    cards = plain_cards(view.players[action.seat]) if action.verb == "play" and not view.waiting else []
    is_same = len(cards) > 1 and action.card in cards and max(card.urgency for card in cards) <= Urgency.PLAIN
    return Action(PLAY_ALL, action.seat) if is_same else action


def describe(view: State, action: Action) -> Choice:
    if action.verb == PLAY_ALL:
        cards = plain_cards(view.players[action.seat])
        return Choice(f"Play {card_list(cards)}", f"Play all {len(cards)} plain cards", "Play all the plain cards")
    text = narration.describe(view, action)
    brief = re.sub(r" (for [0-9]+ runes?|with [0-9]+ strength)$", "", text).replace(" from the ", ": ")
    return Choice(text, brief, f"{action.verb.capitalize()} a card from the hand" if is_from_hand(action) else "")


def is_from_hand(action: Action) -> bool:
    return action.verb in ("play", "discard") or (action.verb, action.detail) == ("banish", "hand")


def is_on_offer(action: Action) -> bool:
    return action.verb in FROM_OFFER or action.detail == "line"


def unspent(view: State, seats: Sequence[int]) -> str:
    """What these seats would lose by ending the turn. Overload is left out, since keeping a construct is no waste."""
    actions = play.legal(view)
    losses = [loss for seat in seats for loss in _losses(view.players[seat], actions)]
    return listed(list(dict.fromkeys(losses)))


def _losses(player: Player, actions: list[Action]) -> Iterator[str]:
    def dearest(*verbs: str) -> GameCard | None:
        cards = [each.target for each in actions if each.verb in verbs and each.seat == player.seat]
        return max(cards, key=lambda card: card.cost, default=None)

    if player.hand:
        yield f"{counted(len(player.hand), 'card')} unplayed"
    if card := dearest("use"):
        yield f"{card.name} unused"
    if (card := dearest("buy")) and card.cost:
        yield f"{counted(player.runes_for(card), 'rune')} that could buy {card.name}"
    if (card := dearest("defeat", "hunt")) and card.cost and not 0 < card.effects.honour <= truce_honour(player):
        yield f"{player.strength} strength that could defeat {card.name}"
    if card := dearest("trade"):
        yield f"the Trade on {card.name} unused"


def named(view: State, typed: str, seats: Sequence[int]) -> Action:
    """'all', 'end', 'skip', a card, or a verb and a card. It need not be legal: the engine will say why not."""
    first, _, rest = " ".join(typed.casefold().split()).partition(" ")
    offered = [action for action in menu(view, is_shared=False) if action.seat in seats]
    if "all" in (first, rest):
        holding = [seat for seat in seats if plain_cards(view.players[seat])]
        return Action(PLAY_ALL, (holding or seats)[0])
    if first in ("end", "done") and rest in ("", "turn", "the turn"):
        return Action("end", view.active[0])
    if first in ("skip", "no", "decline") and not rest:
        return Action("skip", seats[0])
    if options := {action.detail: action for action in offered if action.verb == "choose"}:
        return options[match_name(typed, options, "choice")]
    verb = _TYPED_VERBS.get(first, first) if rest else ""
    verb, name = (verb, rest) if verb in _VERBS else ("", typed)
    cards = {card.name: card for card in view.config.cards}
    card = cards[find_card([{"name": each} for each in cards], name)["name"]]
    fitting = [action for action in offered if action.card is card and verb in ("", action.verb)]
    # A card in the hand is played before another is bought, and a purchase is for the buyer.
    if len({action.detail for action in fitting}) > 1:
        raise UserError(f"{card.name} is in more than one place. Pick the number of the one that you mean.")
    usual = "defeat" if card.type == "monster" else "buy" if card in (*view.line, *view.piles) else "play"
    return fitting[0] if fitting else Action(verb or usual, seats[0], card)
