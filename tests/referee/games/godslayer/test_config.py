import re
from pathlib import Path

import pytest

import referee.games.godslayer.play as engine
from generator.common.problems import UserError
from referee.games.godslayer.dealing import Draw
from referee.games.godslayer.reading import read_config
from referee.loading import load_edition
from tests.support.godslayer import design, editable_copy, edition, with_cards


def test_the_engine_follows_every_bundled_card():
    assert [card.name for card in read_config(edition("alliances")).cards if not card.is_understood] == []


def test_one_edit_changes_both_the_card_and_the_engine(tmp_path):
    mine = load_edition(editable_copy(tmp_path / "mine", "centre.yaml", "    draw: 1\n", "    draw: 2\n"))
    (printed,) = [
        new for new, old in zip(mine["cards"], edition("godslayer")["cards"], strict=True) if new["text"] != old["text"]
    ]
    (card,) = [card for card in read_config(mine).cards if card.name == printed["name"]]
    assert "Draw two cards." in printed["text"]
    assert Draw(2) in card.effects.others


@pytest.mark.parametrize(
    "odd",
    [
        design("Odd", None, text="Swap seats."),
        design("Odd", {"runes": 1}, free_text="Swap seats."),
        design("Odd", {"runes": 1, "teleport": 2}),
        design("Odd", {"draw": "some"}),
        design("Odd", {"share_rewards": "yes"}, "monster"),
        design("Odd", {"each_turn": {"runes": 1}}),
        design("Odd", {"choose": {"runes": 1, "teleport": 1}}),
    ],
)
def test_what_the_engine_cannot_follow_is_marked(odd):
    assert not read_config(with_cards("godslayer", odd)).cards[-1].is_understood


@pytest.mark.parametrize(
    ("odd", "advice"),
    [
        (design("Odd", None, "heor"), "Did you mean 'hero'"),
        (design("Odd", None, cost="X"), "'cost' must be a number"),
        (design("Odd", None, cost=-1), "'cost' must be a number"),
        (design("Odd", None, "banner", cost=6), r"two numbers"),
        (design("Odd", None, points="*"), "'points' must be a whole number"),
        (design("Odd", None, deck="starter", copies=6), "multiple of 4"),
        (design("Odd", None, "monster", deck="starter", copies=4), "only heroes and constructs"),
    ],
)
def test_a_card_that_cannot_be_played_is_located(odd, advice):
    with pytest.raises(UserError, match=rf"^mine\.yaml:1: .*{advice}"):
        read_config(with_cards("godslayer", odd))


@pytest.mark.parametrize(
    ("key", "value"),
    [("hand_size", 0), ("line_size", "six"), ("team_size", 3), ("players", [4, 2]), ("pool_per_player", None)],
)
def test_a_bad_setting_is_named(key, value):
    with pytest.raises(UserError, match=key):
        read_config(edition("godslayer") | {"settings": edition("godslayer")["settings"] | {key: value}})


def test_every_rule_that_the_code_cites_is_in_the_rulebook():
    here = Path(engine.__file__).parent
    files = here.rglob("*.py")
    cited = {
        rule for file in files for rule in re.findall(r'"((?:godslayer|alliances)/[a-z-]+)"', file.read_text("utf-8"))
    }
    assert len(cited) > 15
    assert cited <= {rule["id"] for rule in edition("alliances")["rules"]}


def test_settings_that_the_table_takes_can_be_played():
    config = read_config(
        edition("godslayer") | {"settings": {"engine": "godslayer", "players": 2, "pool_per_player": 9}}
    )
    assert (config.most_sides, config.team_size, config.hand_size, config.line_size, config.pool(2)) == (2, 1, 5, 6, 18)
