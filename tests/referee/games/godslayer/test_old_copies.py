"""The archive holds what 0.1.0's `pnp new --from` wrote, and games that 0.1.0's bots played with those folders."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee.games.godslayer.state import Action
from referee.games.registry import engine_of
from referee.loading import load_edition
from referee.playtest.simulation import not_simulated, opening, play_game
from tests.support.pnp import pnp
from tests.support.referee import referee


@pytest.fixture
def old(tmp_path):
    with ZipFile(Path(__file__).with_name("made-by-0.1.0.zip")) as archive:
        archive.extractall(tmp_path)
    return tmp_path


@pytest.mark.parametrize("game", ["old-godslayer", "old-alliances"])
def test_the_games_that_the_first_release_played_replay_to_the_same_scores(old, game):
    file = old / "old-alliances/game.yaml"
    file.write_text(file.read_text("utf-8").replace("extends: godslayer", "extends: ../old-godslayer"), "utf-8")
    engine = engine_of(load_edition(str(old / game)))
    cards = {card.name: card for card in engine.config.cards}
    for played in json.loads((old / "games.json").read_text("utf-8"))[game]:
        state = opening(engine, 2, 1)
        for verb, seat, name, detail, order in played["actions"]:
            engine.apply(state, Action(verb, seat, cards.get(name), detail, order))
        assert (state.over, [score.total for score in engine.scores(state)]) == (True, played["scores"])


@pytest.mark.parametrize(
    ("game", "card", "text"),
    [
        ("old-godslayer", "Library Cat", "Draw a card."),
        ("old-alliances", "Spiteful Sentry", "Gain 2[strength].\n**Ally Unite:** Gain 2[strength]."),
        ("old-alliances", "Wedge Crab", "**Reward:** Gain 3[honour]. Your ally draws a card."),
    ],
)
def test_an_old_copy_keeps_its_cards_and_every_bot_plays_them(old, game, card, text):
    edition = load_edition(str(old / game))
    engine = engine_of(edition)
    assert [each["text"] for each in edition["cards"] if each["name"] == card] == [text]
    assert not_simulated(engine) == []
    assert all(play_game(engine, [bot, "normal"], 1).winners for bot in ("easy", "hard"))


def test_an_old_expansion_still_prints_and_is_judged_on_top_of_the_bundled_game(old):
    checked = pnp("check", old / "old-alliances")
    assert (checked.code, checked.err) == (0, "")
    turn = "Ann: play Packsworn Wolf; Bo: play Hedge Sprite; Bo: play Heavy Infantry; Bo: defeat Cultist"
    assert referee("judge", old / "old-alliances", turn, "--json").json()["honour"] == 3
