"""Turns in many voices: model-written ones, those that bots played, and noise."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from generator.common.problems import UserError
from referee.games.godslayer.bots.bot import RandomBot
from referee.games.godslayer.bots.normal import NormalBot
from referee.games.godslayer.judge.judgement import Judgement
from referee.games.godslayer.judge.vocabulary import MEANINGS
from referee.games.godslayer.play import apply, shuffle, shuffle_name, start
from referee.games.godslayer.rates import Weights
from referee.games.godslayer.reading import read_config
from referee.games.refusal import IllegalAction
from tests.support.godslayer import edition
from tests.support.judging import fixed_edition, ruling, told_turns

TURNS = list(told_turns(Path(__file__).with_name("told_turns.txt")))
PLAYERS = ("Ann", "Bob", "Cy", "Dee")
WORDS = {
    "play": ("play", "played", "puts down"),
    "buy": ("buy", "bought", "acquires"),
    "gift": ("buy", "bought"),
    "defeat": ("defeat", "killed", "fights"),
    "banish": ("banish", "banished"),
    "hunt": ("hunts", "hunted"),
    "trade": ("trades with", "traded with"),
    "overload": ("overloads", "overloaded"),
    "copy": ("copies", "copied"),
    "recall": ("recalls", "brought back"),
    "rebuild": ("rebuilds", "rebuilt"),
}
PLACES = {"hand": "hand", "discard": "the discard pile", "line": "the center row"}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "turn", "honour", "is_sure"), TURNS, ids=[turn[:60] for _, turn, _, _ in TURNS])
def test_a_model_written_turn_gets_its_ruling(game, turn, honour, is_sure):
    ruled = ruling(turn, game)
    assert (ruled["honour"] if ruled["legal"] else None, ruled["sure"]) == (honour, is_sure), ruled


def bots_turns(game, seed):
    """Each turn of one game, in words."""
    config, chance = read_config(edition(game)), Random(seed)
    state, bot = start(config, 2), RandomBot() if seed % 2 else NormalBot(config, Weights())
    told = None
    while not state.over and state.turns < 60:
        if shuffle_name(state):
            apply(state, shuffle(state, chance))
            continue
        if told is None and not state.waiting:
            side = state.players[state.active[0]].side
            standing = [
                f"{PLAYERS[seat]} has {copies} {card.name} in play"
                for seat in state.active
                for card, copies in Counter(state.players[seat].constructs).items()
            ]
            standing += [f"We have {copies} {card.name} in play" for card, copies in Counter(side.banners).items()]
            told = []
        action = bot.act(state, state.active[0], chance)
        if action.verb == "end":
            if told:
                yield ". ".join([*standing, chance.choice([", then ", "; ", ". ", " and "]).join(told)])
            told = None
        elif told is not None and action.verb == "play basics":
            told += [f"{PLAYERS[action.seat]} played {card.name}" for card in state.players[action.seat].basics()]
        elif told is not None and action.verb in WORDS and action.seat in state.active:
            ending = f" from {PLACES[action.detail]}" if action.detail in PLACES and action.verb == "banish" else ""
            ending += f" for {PLAYERS[action.seat ^ 1]}" if action.verb == "gift" else ""
            told.append(f"{PLAYERS[action.seat]} {chance.choice(WORDS[action.verb])} {action.card.name}{ending}")
        apply(state, action)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("godslayer", 0), ("godslayer", 1), ("alliances", 2)])
def test_no_turn_that_a_bot_played_is_ruled_illegal(game, seed):
    turns = list(bots_turns(game, seed))
    assert len(turns) > 10
    for turn in turns:
        ruled = Judgement(edition(game), turn)
        # A hand that an ally's hero joined, or a card that came round again, is not in the telling.
        is_untold = not ruled.is_sure and ruled.refusal and ruled.refusal.rule.endswith(("draw-five", "components"))
        assert ruled.refusal is None or is_untold, (turn, ruled.refusal)


def noise(seed, cards):
    chance = Random(seed)
    phrases = [" ".join(phrase) for phrase in MEANINGS]
    common = "play played bought killed banished drew had with for it a the 2 3 0 x and then , . : Ann Bob I we twice "
    common += (
        "another in_play from hand free before after not used chose runes card zzz 's ² ٣ é \\0 discard just again"
    )
    pools = [phrases, cards, cards, *[common.split()] * 5]
    return " ".join(chance.choice(chance.choice(pools)) for _ in range(chance.randint(1, 16))).replace("_", " ")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["godslayer", "alliances"])
def test_no_string_of_words_ends_in_a_traceback(game):
    cards, judged = fixed_edition(game), 0
    for seed in range(250):
        try:
            ruled = Judgement(cards, noise(seed, [card["name"] for card in cards["cards"]]))
        except UserError as error:
            assert not isinstance(error, IllegalAction)
        else:
            judged += 1
            assert ("\nLegal" if ruled.refusal is None else "\nRule ") in "\n".join(ruled.as_lines())
    assert judged > 50
