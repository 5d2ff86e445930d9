"""`pnp check`, the schema and the referee refuse the same things, at the same line."""

import re

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support.pnp import pnp
from tests.support.referee import referee
from tests.support.table import play, refused
from tests.support.tower import copy_of

DECK = "decks: [{name: all, cards: [{name: Sloop}]}]\n"


@pytest.fixture(autouse=True)
def here(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("lowest_wins: yes", "'lowest_wins' is not a key here"),
        ("time_limt: 20", "Did you mean 'time_limit'"),
        ("engine: towr", "Did you mean 'tower'"),
        ("players: lots", "'players' must be the fewest and most"),
        ("units: 0\n  engine: tower", "'units' must be 1 or more"),
    ],
)
def test_a_mistake_in_the_referee_block_is_refused_everywhere(tmp_path, lines, message):
    (tmp_path / "ships").mkdir()
    text = f"{DECK}referee:\n  team_size: 1\n  {lines}\n"
    (tmp_path / "ships" / "game.yaml").write_text(text, encoding="utf-8")
    for result in (pnp("check", "ships"), pnp("build", "ships"), referee("new", "ships", "A", "B")):
        assert result.code == 1
        assert re.match(rf"ships.game\.yaml:4: .*{message}", result.err)
    assert not Draft7Validator(pnp("schema", "game").json()).is_valid(yaml.safe_load(text))


def test_a_block_in_its_own_file_is_reported_there(tmp_path):
    (tmp_path / "game.yaml").write_text(f"{DECK}referee: table.yaml\n", encoding="utf-8")
    (tmp_path / "table.yaml").write_text("players: 2\nteam_size: 30\n", encoding="utf-8")
    assert pnp("check", ".").err.startswith("table.yaml:2: 'team_size'")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "edit", "message"),
    [
        ("tower", {"gods": ("number: 3", "number: 9")}, r"gods\.yaml:\d+: Ilvaine needs a 'number' from 1 to 6"),
        ("tower", {"game": ("players: [2, 2]", "players: [7, 7]")}, r"game\.yaml:\d+: 7 players need 7 different"),
        (
            "tower",
            {"game": ("units: 8", "units: 8\n  hand_size: 7")},
            r"game\.yaml:\d+: 'hand_size' has an effect only",
        ),
        ("tower", {"house": ("takes: time", "takes: nothing")}, r"house\.yaml:\d+: .*'takes: time'"),
        ("godslayer", {"game": ("players: [2, 4]", "players: [2, 3]")}, r"starter\.yaml:\d+: .*dealt equally to 3"),
        ("godslayer", {"supply": ("points: 1", "points: 1.5")}, r"supply\.yaml:\d+: .*whole number"),
        ("godslayer", {"centre": ("- name: ", "- {name: Mystic, type: hero, cost: 1}\n- name: ")}, "called 'Mystic'"),
    ],
)
def test_check_finds_what_the_referee_would_refuse(tmp_path, game, edit, message):
    copy_of(game, tmp_path / "mine", **edit)
    result = pnp("check", "mine")
    assert result.code == 1
    assert re.search(message, result.err)


def test_count_never_guesses_at_a_card(tmp_path, time):
    twin = ("- name: ", "- {name: Mystic, type: hero, cost: 1, points: 9}\n- name: ")
    copy_of("godslayer", tmp_path / "twins", centre=twin)
    play("new twins A B")
    assert "Different cards are called Mystic" in refused("count A '2 mystic'")
    copy_of("godslayer", tmp_path / "halves", supply=("points: 1", "points: 1.5"))
    play("new halves A B")
    assert "1.5 stars" in refused("count A '2 mystic'")
