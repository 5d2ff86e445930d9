"""The rules of rules.yaml, for bots and phones to play. Every figure on a card comes from cards.yaml."""


def set_up(table):
    table.pile("deck", table.cards(), seen="none").shuffle()
    for player in table.players:
        table.deck.deal(player.pile("hand", seen="owner"), 2)
        player.pile("ships")
        player.light = 3 if player.seat else 2
    table.deck.deal(table.pile("quay"), 3)
    table.pile("discards", seen="top")


def turn(table, player):
    if player.hand:
        affordable = [card for card in player.hand if (card.cost or 0) <= player.light]
        choice = player.choose("Play a card, or discard one", [*affordable, "Discard"])
        if choice == "Discard":
            player.choose("Discard a card", player.hand).move(table.discards)
            player.light += 1
        else:
            play(table, player, choice)
    if table.quay:
        player.choose("Take a card from the quay", table.quay).move(player.hand)
        table.deck.deal(table.quay)
    if not any(each.hand for each in table.players):
        table.finish()


def play(table, player, card):
    player.light -= card.cost or 0
    card.move(player.ships if card.type == "Ship" else table.discards)
    rivals = [each for each in table.players if each != player]
    for effect, amount in (card.effects or {}).items():  # phrases.yaml has the words for each effect.
        if effect == "light":
            player.light += amount
        elif effect == "lose":
            player.light = max(0, player.light - amount)
        elif effect == "draw":
            table.deck.deal(player.hand, amount)
        elif effect == "rivals_take":
            for rival in rivals:
                rival.light += amount
        elif effect == "rivals_lose":
            for rival in rivals:
                rival.light = max(0, rival.light - amount)
        else:
            raise ValueError(f"play.py has no rule yet for the effect '{effect}'")


def score(table, player):
    return {"ships": sum(card.points or 0 for card in player.ships), "light": player.light}
