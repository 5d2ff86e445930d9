"""What the history keeps for playtests, and taking games out of it."""

from pathlib import Path

import pytest

from referee.service.playtests import finished_games, report
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")
GAME = """version: {version}
decks: [{{name: main, cards: [{{name: Ace, cost: {cost}}}]}}]
rules: {{sections: [{{title: Play, rules: [{{id: go, text: Go on.}}]}}]}}
house_rules: {{house_rules: [{{name: fast, summary: Fast., changes: {{go: Hurry.}}}}]}}
referee: {{players: [2, 3], categories: [gold, land]}}
"""


@pytest.fixture
def design(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "farm").mkdir()

    def write(version, cost, before=""):
        (tmp_path / "farm/game.yaml").write_text(before + GAME.format(version=version, cost=cost), encoding="utf-8")

    return write


def numbers(options=""):
    return [game["number"] for game in referee("history", "--json", *options.split()).json()]


def test_a_record_has_all_that_a_report_needs(design, time):
    design("1.10", 1)
    play("new farm Ann Bob --house fast", "score a 1.5 gold", "next --round", "join Cat", "leave ann")
    time.passes(90)
    play("count b 1 2", "count c 0 9", "finish", "note Too short --rating 2", "note Oops", "undo", "new farm A B")
    (version,) = report("farm", finished_games("farm"), None)["versions"]
    assert (version["version"], version["wins"], version["ratings"]) == ("1.10", [0, 0, 1], [2])
    assert version["mixed"] == {"the house rule fast": 1, "someone joining late": 1}
    play("report farm --no-bots --csv games.csv")
    row = Path("games.csv").read_text(encoding="utf-8-sig").splitlines()[1]
    assert row.endswith(",1.10,fast,3,Cat,2,1.5,2,Too short,Ann,1.5,1.5,Bob,3,1,2,Cat,9,0,9")
    first = referee("history", "--json").json()[0]
    assert (first["version"], first["notes"]) == ("1.10", ["Too short"])


def test_edits_under_one_version_are_noticed_but_house_rules_clocks_and_comments_are_not(design, tmp_path):
    def is_noticed(line):
        said = play(line)
        play("finish --winner a")
        return "the version is still" in said

    design(1, 1)
    assert not is_noticed("new farm A B")
    design(1, 1, before="# A comment.\n")
    assert not is_noticed("new farm A B --house fast --turn-time 1:00")
    design(1, 2)
    assert is_noticed("rematch")
    design(2, 3)
    assert not is_noticed("rematch")
    (tmp_path / "moved").mkdir()
    (tmp_path / "farm").rename(tmp_path / "moved/farm")
    versions = report("farm", finished_games("moved/farm"), None)["versions"]
    assert [each["mixed"].get("files that changed under the same version") for each in versions] == [1, None]


def test_a_full_table_takes_a_newcomer_only_in_place_of_one_who_left(design):
    design(1, 1)
    play("new farm A B C")
    assert "takes 2 to 3 players, not 4" in refused("join D")
    play("leave b", "join D", "rematch")
    assert [side["name"] for side in status()["sides"]] == ["C", "D", "A"]


def test_history_is_filtered_by_game_and_player():
    play("new Gin Ann Bob --plain", "new 'Gin Rummy' Anna Bob --plain", "new tower Ann Cat")
    filters = ["--game GIN", "--game gi", "--player ann", "--player bob --game tower", "--game chess"]
    assert [numbers(each) for each in filters] == [[1], [1, 2], [1, 3], [], []]


def test_a_deleted_game_is_in_no_list_statistic_or_export_until_it_is_restored(time):
    play("new X Ann Bob --plain", "score a 1", "finish", "rematch", "score b 77", "finish", "delete 2")
    assert (numbers(), numbers("--deleted"), len(finished_games("X")), scores()) == ([1], [2], 1, [1, 0])
    assert "77" not in play("history") + play("export")
    for line in ("export 2", "resume 2", "delete 2"):
        assert "'restore 2' puts it back" in refused(line)
    assert "no deleted game 1" in refused("restore 1")
    play("undo", "restore 2")
    time.passes(50)
    assert (numbers(), scores(), referee("history", "--json").json()[0]["clock"]["elapsed"]) == ([1, 2], [77, 0], 0)
    play("delete 1", "delete 2")
    assert "no game yet" in referee("status").err
    assert "game 3" in play("new X A B --plain")
