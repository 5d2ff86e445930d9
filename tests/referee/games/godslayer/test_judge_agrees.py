"""The engine's own turns, told to the judge in the short form, must get the engine's verdict and honour."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import pytest

from referee.games.godslayer.bots.bot import RandomBot
from referee.games.godslayer.bots.hard import WEIGHTS, HardBot
from referee.games.godslayer.judge.judgement import Judgement
from referee.games.godslayer.play import apply, legal, shuffle, shuffle_name, start
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action
from tests.support.godslayer import edition

PLAYERS = ("Ann", "Bob", "Cy", "Dee")
PLACES = {"hand": "hand", "discard": "discard pile", "line": "centre line"}


class Turn(NamedTuple):
    steps: list
    in_play: list
    behind: int
    honour: int = 0
    refused: tuple = ()
    """Steps that the engine would have refused in place of ending the turn."""


def told(state, action):
    """One action in the short form. What is declined, drawn or discarded goes untold."""
    who, verb = f"{PLAYERS[action.seat]}: " * (state.config.team_size > 1), action.verb
    if verb == "play basics":
        return [f"{who}play {card.name}" for card in state.players[action.seat].basics()]
    if verb in ("skip", "draw", "discard") or action.seat not in state.active:
        return []
    if verb == "choose":
        return [f"{who}choose {action.detail}"]
    ending = f" from {PLACES[action.detail]}" if verb == "banish" else ""
    ending += " for free" * (bool(state.waiting) and verb in ("buy", "gift", "defeat"))
    ending += f" for {PLAYERS[action.seat ^ 1]}" * (verb == "gift")
    return [f"{who}{'buy' if verb == 'gift' else verb} {action.card.name}{ending}"]


def standing(state):
    cards = [(seat, card) for seat in state.active for card in state.players[seat].constructs]
    cards += [(state.active[0], card) for card in state.players[state.active[0]].side.banners]
    return [f"{PLAYERS[seat]}: " * (state.config.team_size > 1) + card.name for seat, card in cards]


def too_dear(state):
    actions = [
        Action("defeat" if card.type == "monster" else "buy", state.active[0], card)
        for card in state.on_offer()
        if card.type != "banner"
    ]
    return tuple(told(state, action)[0] for action in actions if action not in legal(state))


def engines_turns(cards, seed):
    """The decks start rich, so that one short game meets many combinations. Its pool never runs out."""
    config, chance = replace(read_config(cards), house_pool=1000), Random(seed)
    state, bot = start(config, 2), RandomBot() if seed % 2 else HardBot(config, WEIGHTS)
    for player in state.players:
        for card in chance.sample([card for card in state.void if card.type in ("hero", "construct")], 12):
            state.void.remove(card)
            player.discard.append(card)
    turn, crystals = None, [0, 0]
    while state.turns < 16:
        if shuffle_name(state):
            apply(state, shuffle(state, chance))
            continue
        side = state.active[0] // config.team_size
        if not (turn or state.waiting):
            turn = Turn([], standing(state), max(crystals) - crystals[side])
            has_declined = False
            is_usual = all(len(state.players[seat].hand) <= config.hand_size for seat in state.active)
            is_usual &= len(state.active) == config.team_size
        action = bot.act(state, state.active[0], chance)
        if action.verb == "end":
            # What was declined goes untold, so the same words could fit a turn that took it and can pay for more.
            turn = turn._replace(refused=() if has_declined else too_dear(state))
            apply(state, action)
            before, crystals = crystals, [each.honour for each in state.sides]
            if turn.steps and is_usual:  # The short form cannot tell of a passed card, or of an ally who sits out.
                yield turn._replace(honour=crystals[side] - before[side])
            turn = None
        else:
            if turn:
                turn.steps.extend(told(state, action))
                has_declined |= action.verb == "skip"
            apply(state, action)


def disagreements(cards, seed):
    for turn in engines_turns(cards, seed):
        text = "; ".join(turn.steps)
        ruled = Judgement(cards, text, in_play=turn.in_play, behind=turn.behind)
        if ruled.refusal or ruled.totals[-1].honour != turn.honour:
            yield text, turn.in_play, turn.behind, turn.honour, ruled.refusal or ruled.totals[-1].honour
        elif turn.refused:
            text += f"; {Random(text).choice(turn.refused)}"
            ruled = Judgement(cards, text, in_play=turn.in_play, behind=turn.behind)
            if ruled.is_sure and not ruled.refusal:  # It may be unsure, if an untold Trade or copy would pay.
                yield text, turn.in_play, turn.behind, "illegal", "legal"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "seed"), [("godslayer", seed) for seed in range(6)] + [("alliances", 0), ("alliances", 1)]
)
def test_the_judge_gives_the_engines_verdict_and_honour(game, seed):
    assert len(list(engines_turns(edition(game), seed))) > 8
    assert list(disagreements(edition(game), seed)) == []
