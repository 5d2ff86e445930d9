"""Each archive holds what a release's `pnp new --from` wrote, and games that its bots played with those cards."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from referee.games.godslayer.state import Action
from referee.games.registry import engine_of
from referee.loading import load_edition
from referee.playtest.simulation import not_simulated, opening, play_game
from tests.support.godslayer import Position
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


@pytest.mark.slow
def test_an_old_expansion_still_prints_and_is_judged_on_top_of_the_bundled_game(old):
    checked = pnp("check", old / "old-alliances")
    assert (checked.code, checked.err) == (0, "")
    turn = "Ann: play Packsworn Wolf; Bo: play Hedge Sprite; Bo: play Heavy Infantry; Bo: defeat Cultist"
    assert referee("judge", old / "old-alliances", turn, "--json").json()["honour"] == 3


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    """0.2.0's folders, and the second halves of games that its bots played, each saved in mid-question."""
    folder = tmp_path_factory.mktemp("second")
    with ZipFile(Path(__file__).with_name("made-by-0.2.0.zip")) as archive:
        archive.extractall(folder)
    file = folder / "old-alliances/game.yaml"
    file.write_text(file.read_text("utf-8").replace("extends: godslayer", "extends: ../old-godslayer"), "utf-8")
    return folder


@pytest.mark.parametrize("game", ["old-godslayer", "old-alliances"])
def test_games_that_the_second_release_saved_play_on_to_the_same_scores(second, game):
    engine = engine_of(load_edition(str(second / game)))
    cards = {card.name: card for card in engine.config.cards}
    assert not_simulated(engine) == []
    for played in json.loads((second / "games.json").read_text("utf-8"))[game]:
        state = engine.from_json(played["state"])
        for verb, seat, name, detail, order in played["actions"]:
            engine.apply(state, Action(verb, seat, cards.get(name), detail, order))
        assert (state.over, [score.total for score in engine.scores(state)]) == (True, played["scores"])


def test_the_second_releases_cards_play_as_their_own_text_says(second):
    at = Position(str(second / "old-godslayer"))
    at.play("Bramble Fox", "Moonhowl Warden")
    at.do("choose", detail="strength")
    assert at.me.runes == 1 + 1  # Kinship
    at.play("Ticking Heart", "Eager Lodestone", "Thunder Spire")
    assert at.options() == {("defeat", "Cultist")}  # Linkage goes off at once, and its defeat has no "may".
    at.do("defeat", "Cultist")
    assert (at.me.runes, at.me.side.honour) == (3, 2)
    at.do("overload", "Eager Lodestone")
    at.play("Clockwork Scarab")
    at.do("rebuild", "Eager Lodestone")
    assert at.me.runes == 3 + 2 + 1  # The Lodestone's Linkage says "once a turn".
    at.state.pool = 0
    at.play("Engine of Days")
    at.do("overload", "Engine of Days")
    at.do("end")
    at.do("defeat", "Cultist")
    at.do("end")
    assert at.me.side.honour == 2 + 2 + 2 * (5 + 3)  # Last Stand says "if you end your turn", so both turns pay.
