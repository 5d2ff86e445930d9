"""What a newcomer needs to be told, at the moment that it first matters."""

from collections.abc import Iterator, Sequence

from referee.games.godslayer.state import Action, Player, State
from referee.games.scene import Lesson


def lessons(state: State, me: Player, actions: Sequence[Action]) -> Iterator[Lesson]:
    verbs, config = {action.verb for action in actions}, state.config
    if not verbs:
        return
    yield Lesson(
        "honour",
        "**The most honour [honour] wins.** When you **defeat monsters**, they pay it at once. When you **buy cards**, "
        "their stars [honour] count at the end.",
        "scores",
    )
    if me.ally is not None:
        yield Lesson(
            "ally",
            "Allies share a turn and a score, but not runes or strength. A bot ally spends once you end the turn.",
            "played",
        )
    if state.waiting:
        yield from _banishing(actions)
        yield Lesson("question", "A card asks you to choose. Answer it before you go on.", "answers")
        return
    if state.pool <= 0:
        yield Lesson(
            "last round",
            "**The pool is empty, so this is your last turn.** Monsters still pay. Fight, and buy the most stars.",
            "scores",
        )
    elif state.pool <= config.pool(len(state.sides)) / 4:
        yield Lesson(
            "late", "The pool is running out. From now on, a card's star [honour] matters more than its text.", "scores"
        )
    if me.side.honour:
        yield Lesson(
            "pool",
            "Your honour came out of the **pool**. When the pool is empty, the game ends with that round.",
            "scores",
        )
    if me.hand:
        yield Lesson(
            "play",
            "Tap your cards to play them: it is free. They give **runes** [rune] to buy cards, and "
            "**strength** [strength] to fight.",
            "hand",
        )
    else:  # any sooner, playing the next card would dismiss them unread
        yield from _spending(state, me, actions)
    if any(card.deck == "centre" for card in me.hand):
        yield Lesson("read", "A card that you bought has come round. Hold it, or tap its lens, to read it.", "hand")
    if any(card.type == "construct" for card in me.hand):
        yield Lesson("construct", "A **construct** stays in play once you play it, and helps in every turn.", "hand")
    if verbs & {"use", "trade", "overload"}:
        yield Lesson(
            "at will", "A lit card in play can do something more this turn. Hold it to read it, or tap it.", "played"
        )
    if verbs == {"end"}:
        yield Lesson(
            "end",
            f"Runes and strength do not keep. End your turn, and you draw {config.hand_size} new cards.",
            "buttons",
        )


def _banishing(actions: Sequence[Action]) -> Iterator[Lesson]:
    places = {action.detail for action in actions if action.verb == "banish"}
    if "line" in places:
        yield Lesson(
            "banish line", "**Banish** a card that you don't want others to get. A new one takes its place.", "offer"
        )
    if places - {"line"}:
        yield Lesson(
            "banish", "A **banished** card is gone. Banish weak cards, and you draw good ones more often.", "answers"
        )


def _spending(state: State, me: Player, actions: Sequence[Action]) -> Iterator[Lesson]:
    on_offer = [(action.verb, action.target) for action in actions if action.verb in ("buy", "defeat")]
    if any(verb == "buy" for verb, _ in on_offer):
        yield Lesson(
            "buy",
            "Tap a lit card to **buy** it for the runes [rune] at its top right. The star [honour] at its bottom "
            "left is honour at the end. The lens enlarges a card.",
            "offer",
        )
    if monsters := [card for verb, card in on_offer if verb == "defeat"]:
        yield Lesson(
            "fight",
            f"You have the strength [strength] to **defeat** {monsters[0].name}. Tap it: a monster pays honour "
            "[honour] at once.",
            "offer" if monsters[0] in state.line else "piles",
        )
    if any(card.deck != "starter" for card in me.discard):
        yield Lesson(
            "bought",
            "What you buy goes to your discard pile, and comes to your hand after a shuffle. Tap your name to look.",
            "scores",
        )
    if any(card.type == "banner" for _, card in on_offer):
        yield Lesson("banner", "A **Banner** costs each ally one of its two prices, and helps both for good.", "offer")
