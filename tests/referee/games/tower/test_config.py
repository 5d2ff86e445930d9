"""A designer's own board, cards and figures."""

import re

import pytest

from generator.common.problems import UserError
from generator.source.readers.loading import load_game
from referee.games.tower.config import HOUSE_RULES
from referee.games.tower.play import apply, start
from referee.loading import load_edition
from tests.support.tower import copy_of, read_tower


def board(tmp_path, *kinds):
    file = tmp_path / "short.yaml"
    squares = "".join(f"  - {{kind: {kind}, at: [10, 10]}}\n" for kind in kinds)
    file.write_text(f"size: 100 x 100\ntrack:\n{squares}", encoding="utf-8")
    return f"board={file}"


def test_the_board_house_rule_changes_the_track(tmp_path):
    tower = read_tower(load_edition("tower", [board(tmp_path, "spawn", "Spawn", "climb", "summit")]))
    assert (tower.yellow, tower.summit) == (2, 4)


@pytest.mark.parametrize(
    ("kinds", "house", "message"),
    [
        (["spawn", "clmb", "summit"], [], "square 2 .* Did you mean 'climb'"),
        (["spawn", "summit", "climb"], [], "then one summit"),
        (["climb", "summit"], [], "spawn squares first"),
        (["spawn"], [], "2 to 200 squares"),
        (["spawn", "climb", "summit"], ["spawn-by-roll"], "needs 4 spawn squares"),
    ],
)
def test_an_unplayable_board_is_refused_at_its_file(tmp_path, kinds, house, message):
    with pytest.raises(UserError, match=rf"short.yaml:1: .*{message}"):
        read_tower(load_edition("tower", [board(tmp_path, *kinds), *house]))


def test_every_mistake_in_the_cards_is_listed_with_its_line(tmp_path):
    game = copy_of(
        "tower", tmp_path / "mine", gods=("number: 2", "number: 7"), guilds=("faction: Jade", "faction: Jde")
    )
    with pytest.raises(UserError) as refusal:
        read_tower(load_edition(game))
    god, guild = str(refusal.value).splitlines()
    assert re.search(r"gods.yaml:\d+: Solenne needs a 'number' from 1 to 6", god)
    assert re.search(r"guilds.yaml:\d+: .* Did you mean 'Jade'", guild)


def test_a_copy_has_its_own_figures_and_rule_ids(tmp_path):
    tower = read_tower(load_edition(copy_of("tower", tmp_path / "mine", game=("units: 8", "units: 5"))))
    assert tower.units == 5
    with pytest.raises(UserError, match="mine/guild-choice"):
        apply(tower, start(tower), {"do": "roll", "roll": 1})


def test_a_die_must_be_a_number(tmp_path):
    with pytest.raises(UserError, match=r"mine.game\.yaml:\d+: 'move_die' must be a whole number"):
        read_tower(load_edition(copy_of("tower", tmp_path / "mine", game=("move_die: 4", "move_die: d4"))))


def test_the_engine_follows_every_bundled_house_rule():
    assert {rule.name for rule in load_game("tower").house_rules if not rule.includes} == set(HOUSE_RULES)


def test_a_default_board_is_the_one_beside_the_game(tmp_path, monkeypatch):
    mine = copy_of("tower", tmp_path / "mine", game=("house: []", "house: [board=board.yaml]"))
    (tmp_path / "board.yaml").write_text("not: a board\n", "utf-8")
    monkeypatch.chdir(tmp_path)
    assert read_tower(load_edition(mine)).summit == 20
    with pytest.raises(UserError, match=r"^board\.yaml:1: "):
        load_edition(mine, ["board=board.yaml"])
