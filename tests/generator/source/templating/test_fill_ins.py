import pytest

from generator.common.problems import Problems
from generator.source.readers.loading import load_game
from generator.source.templating.fill_ins import filled_in
from tests.support.pnp import pages, pnp, write
from tests.support.referee import referee

CARDS = [
    {"name": "Apple", "copies": 6, "cost": [2, 3], "text": "Draw [= count(referee.hand_size, 'card')]."},
    {"name": "Sheep", "copies": 4},
]


def game(folder, text="Play.", let=None, **more):
    rules = {"let": let or {}, "plurals": {"Sheep": "Sheep"}}
    rules["sections"] = [{"title": "Playing", "rules": [{"id": "only", "text": text}]}]
    settings = {"hand_size": 3, "time_limit": "1:30:00"}
    write(folder / "rules.yaml", rules)
    parts = {"decks": [{"name": "farm", "cards": CARDS}], "rules": "rules.yaml", "referee": settings}
    return write(folder / "game.yaml", parts | more).parent


def rule(folder):
    problems = Problems()
    (only,) = filled_in(load_game(str(folder)), problems).played_rules({})
    return only.text, "\n".join(map(str, problems))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[=referee.hand_size + 1]", "4"),
        (
            "[= spell(20)], [= spell(21)], [= count(1, 'apple')], [= count(2, 'Sheep')]",
            "twenty, 21, an apple, two Sheep",
        ),
        ("[= card('Apple').cost[1]][gem] of [= deck('farm').total]", "3[gem] of 10"),
        ("[= listed(contents('farm', 2))]", "3 Apples and 2 Sheep"),
        ("[= duration(referee.time_limit)]; [= duration(1, true)]", "1 hour and 30 minutes; one minute"),
        ("{{ 1 + 1 }} {T} {% if %} [=] \\[= 1]", "{{ 1 + 1 }} {T} {% if %} [=] \\[= 1]"),
    ],
)
def test_what_a_fill_in_gives(tmp_path, written, shown):
    assert rule(game(tmp_path, written)) == (shown, "")


@pytest.mark.parametrize(
    ("written", "shown", "warning"),
    [
        ("[= 2 gold]", "[= 2 gold]", "cannot work out '2 gold'"),
        ("[= hand_size]", "[= hand_size]", "Did you mean 'referee.hand_size'?"),
        ("[= card('Aple').cost]", "?", "there is no card called 'Aple'. Did you mean 'Apple'?"),
        ("[= card('Sheep').cost]", "?", "has no value"),
        ("[= spell('x')]", "?", "needs a whole number"),
        ("[= round]", "?", "'round' depends on itself"),
        ("[= range(9000) | join(' ')]", "?", "over the limit"),
    ],
)
def test_one_without_a_value_gets_a_warning_and_stops_nothing(tmp_path, written, shown, warning):
    text, problems = rule(game(tmp_path, written, let={"round": "round + 1"}))
    assert text == shown
    assert "rules.yaml:" in problems and "warning" in problems and warning in problems


def test_fill_ins_share_one_limit_on_their_work(tmp_path):
    result = pnp("check", game(tmp_path, "[= range(60000) | length] " * 50))
    assert result.code == 1 and "steps of work" in result.err


def test_a_card_is_filled_in_wherever_it_is_shown(tmp_path):
    folder = game(tmp_path / "farm")
    assert pnp("list", folder, "--json").json()[0]["text"] == "Draw three cards."
    assert "Draw three cards." in referee("card", "apple", "--game", folder).out
    assert pnp("build", folder, "--out", tmp_path / "out").code == 0
    assert "Draw three cards." in pages(tmp_path / "out/farm/cards.pdf")[0].text


def test_an_expansions_settings_fill_in_its_base_games_rules(tmp_path):
    game(tmp_path / "base", "Draw [= hand].", let={"hand": "spell(referee.hand_size)"})
    write(tmp_path / "more/game.yaml", {"extends": "../base", "referee": {"hand_size": 9}})
    assert rule(tmp_path / "more") == ("Draw nine.", "")


@pytest.mark.parametrize(
    ("copies", "error"),
    [("[= -1]", "0 or more"), ("[= 'x']", "whole number"), ("[= piece('Coin').copies ~ 'x']", "whole number")],
)
def test_a_pieces_copies_are_checked_once_they_are_filled_in(tmp_path, copies, error):
    result = pnp("check", game(tmp_path, pieces=[{"name": "Coin", "size": "20 x 20", "copies": copies}]))
    assert result.code == 1 and "game.yaml:" in result.err and error in result.err
