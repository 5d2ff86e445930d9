"""Once-a-turn abilities that give more or less at different moments. The player picks the moment, so they wait."""

from dataclasses import replace

from referee.games.godslayer.cards import Ability, Effects, GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.effect_types import gain
from referee.games.godslayer.judge.steps import UNSEEN
from referee.games.godslayer.play import empty_state, settle


class WhenWanted(Ability):
    key = "when_wanted"
    card_types = ()
    event = "use"
    chance = 1


def with_free_timing(config: Config) -> Config:
    """The same cards, with each such ability made to wait."""

    def freed(card: GameCard) -> GameCard:
        abilities = tuple(
            WhenWanted(each.effects, least_constructs=each.least_constructs)
            if each.event == "use" and (each.least_constructs or _depends_on_moment(config, card, each.effects))
            else each
            for each in card.abilities
        )
        return card if abilities == card.abilities else replace(card, abilities=abilities)

    return replace(config, cards=tuple(map(freed, config.cards)))


def _depends_on_moment(config: Config, card: GameCard, effects: Effects) -> bool:
    """Found by trial, on an empty table and on a full one. An ability that uses up its card waits too."""

    def outcome(others: tuple[GameCard, ...]) -> tuple[object, ...]:
        state = empty_state(config, sides=2)
        player = state.players[0]
        player.hand, player.deck = [UNSEEN] * 5, [UNSEEN] * 40
        player.constructs = [card, *(each for each in others if each.type == "construct" and each is not card)]
        player.played = [each for each in others if each.type == "hero"]
        state.taken = [(0, each) for each in others]
        gain(state, player, effects, card)
        settle(state)
        gains = player.runes, player.strength, player.restricted, player.side.honour, len(player.hand)
        return card in player.constructs, len(state.waiting), *gains

    return bool(effects.others) and (not (bare := outcome(()))[0] or bare != outcome(config.cards))
