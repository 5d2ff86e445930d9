import json
from urllib.parse import unquote

from tests.support.referee import referee
from tests.support.table import play, refused, scores, status


def test_new_keeps_the_old_game_and_resume_returns_to_it(time):
    play("new tower Red Blue", "score r 3")
    time.passes(60)
    assert "'resume 1' returns to it" in play("new godslayer North South")
    time.passes(9000)
    assert [(game["game"], game["over"]) for game in referee("history", "--json").json()] == [
        ("tower", False),
        ("godslayer", False),
    ]
    play("resume")
    assert (scores(), status()["clock"]) == ([3, 0], {"state": "paused", "elapsed": 60, "remaining": 1140})
    play("finish", "resume", "count n 0", "count s 0", "finish")
    assert "Every game is finished" in refused("resume")
    assert "no game 7" in refused("resume 7")
    play("resume 1")
    assert status()["winners"] == ["Red"]


def test_a_rematch_keeps_the_house_rules_and_passes_the_start_on(time):
    play("new godslayer North East South --house pool=20", "honour n 4", "finish", "rematch")
    assert [(side["name"], side["score"]) for side in status()["sides"]] == [("East", 0), ("South", 0), ("North", 0)]
    assert (status()["pool"], status()["number"]) == (20, 2)


def test_history_gives_each_players_wins_and_best_score(time):
    play("new tower Red Blue", "score r 9", "finish", "new tower blue red", "score b 4", "score r 2", "finish")
    play("rematch", "finish", "rematch", "score r 50")
    rows = [line.split() for line in play("history").splitlines()]
    assert rows[-2:] == [["blue", "Tower", "3", "1", "4"], ["red", "Tower", "3", "1", "9"]]
    assert [row[-1] for row in rows[1:5]] == ["won", "won", "draw", "unfinished"]


def test_the_bg_stats_link(time):
    play("new alliances 'North Star+South' East+West", "honour n 7", "honour e 7")
    time.passes(1800)
    assert "not finished" in refused("export")
    link = play("count n+s 0", "count e+w 0", "finish", "export").strip()
    time.passes(500)
    assert play("export 1").strip() == link
    address, data = link.split("=")
    assert address == "https://app.bgstatsapp.com/createPlay.html?data"
    assert "North%20Star" in data
    sent = json.loads(unquote(data))
    assert (sent["playDate"], sent["durationMin"]) == ("2027-01-15 08:30:00", 30)
    assert sent["game"] == {"name": "Alliances", "sourceGameId": "alliances", "highestWins": True, "noPoints": False}
    assert [
        [player[key] for key in ("startPlayer", "winner", "score", "rank", "team")] for player in sent["players"]
    ] == [
        *[[True, False, 7, 2, "North Star+South"]] * 2,
        *[[False, True, 7, 1, "East+West"]] * 2,
    ]


def test_the_json_export_holds_the_result_and_the_log(time):
    play("new tower Red Blue", "score b 2", "finish")
    game = referee("export", "--json").json()
    assert game["winners"] == ["Blue"]
    assert [entry["text"] for entry in game["log"]][1:] == ["Blue scores 2 points", "The game is finished"]
    assert game["log"] == referee("log", "--json").json()


def test_resume_returns_to_the_game_that_was_open_last():
    play("new tower A B", "new tower C D", "new tower E F", "resume 1", "resume 3")
    assert "Back to game 1" in play("resume")


def test_a_rematch_reads_the_files_again_and_says_what_changed(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    cards = folder / "cards.yaml"
    cards.write_text("- {name: Knight, cost: 1}\n", encoding="utf-8")
    play(f"new '{cards}' A B")
    cards.write_text("# Only moved.\n- {name: Knight, cost: 1}\n", encoding="utf-8")
    assert "changed" not in play("rematch")
    cards.write_text("- {name: Knight, cost: 7}\n", encoding="utf-8")
    assert "files have changed, so this game has the new cards." in play("rematch")
    assert "cost 7" in play("card Knight")
    cards.unlink()
    assert "cannot be found" in play("rematch")
    assert "cost 7" in play("card Knight")
