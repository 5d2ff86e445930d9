from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from generator.common.problems import UserError
from referee.cards.rewards import add_up, monster_honour, rest_of_reward
from referee.cards.text import is_monster, plain_text
from referee.loading import load_edition
from tests.support.godslayer import editable_copy
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status

alliances = cache(lambda: load_edition("alliances"))


def test_defeat_pays_the_honour_and_reads_out_the_rest():
    play("new godslayer North South")
    assert "North gains 3 honour for Wind Tyrant. Also: Gain 3 runes." in play("defeat n wind")
    assert "South gains 1 honour for Cultist.\n" in play("defeat s CULTIST")
    assert "banish" in play("defeat s mistake of creation")
    assert (scores(), status()["pool"]) == ([3, 5], 52)


def test_no_bundled_monster_reads_out_honour_that_was_paid():
    monsters = [card for card in alliances()["cards"] if is_monster(card)]
    assert monsters
    for card in monsters:
        assert monster_honour(card) > 0
        assert f"{monster_honour(card)} honour" not in rest_of_reward(card)
        assert bool(rest_of_reward(card)) == (len(card["effects"]) > 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("**Reward:** Gain 2[rune] and 1[honour].", "Reward: Gain 2 runes and 1 honour."),
        ("Gain 1[rune], *then* 2 [strength].", "Gain 1 rune, then 2 strength."),
        ("the [jade] Jade god", "the Jade god"),
        ("[Action] 2 * 3 * 4 <b> [/b]", "[Action] 2 * 3 * 4 <b> [/b]"),
    ],
)
def test_card_text_reads_as_plain_words(text, words):
    assert plain_text({"text": text}) == words


@pytest.mark.parametrize(
    "typed",
    [
        "3 mystic, avatar golem",
        "3 Mystics; AVATAR  GOLEM,",
        "3x mystic, 1 avatar",
        "mystic x3, avatar golem, 8 apprentices",
        "mystic, 2 heavy infantries, 2",
        "three mystics and an avatar golem",
        "a mystic, 2 heavy infantry, and the avatar golem",
        "5",
    ],
)
def test_a_count_as_people_type_it(typed):
    assert add_up(alliances(), typed) == ({"stars": 5, "banners": {}}, [])


def test_counting_again_replaces():
    play("new godslayer North South", "count n 30", "count n grand design, 2 mystic")
    assert scores() == [8, 0]


def test_more_copies_than_the_box_holds_are_counted_with_a_warning():
    play("new godslayer North South")
    assert "the box holds 2" in referee("count", "n", "22 avatar golem").err
    assert scores() == [44, 0]


def test_a_banner_counts_once_for_the_alliance():
    play("new alliances North+South East+West")
    star = referee("card", "sigil of the eye", "--json").json()["points"]
    play("count n 'mystic, sigil of the eye'", "count s '2 mystic, sigil of the eye'", "count e 'sigil of the eye'")
    assert scores() == [3 + star, star]


def test_a_team_count_and_a_players_count_never_both_stand():
    play("new alliances North+South East+West", "count n 4", "count s 5", "count n+s 20")
    assert (scores(), status()["uncounted"]) == ([20, 0], ["East", "West"])
    assert "in place of 20 for North+South" in play("count n 4")
    assert (scores(), status()["uncounted"]) == ([4, 0], ["South", "East", "West"])


def test_card_shows_any_bundled_card_with_or_without_a_game(referee_home):
    shown = "Mystic: hero, cost 3, 1 star, 30 in the box\nGain 2 runes.\n"
    assert play("card mystic") == shown
    assert not (referee_home / "games.sqlite").exists()
    assert play("new tower Red Blue", "card mystic") == shown
    assert "cost 6 and 6" in play("card sigil of the eye")
    assert "no card called" in referee("card", "mystic", "--game", "tower").err


@given(st.text() | st.lists(st.sampled_from(["3", "x", "-", ",", " ", "mystic", "9" * 30, "s", "×", "."])).map("".join))
def test_any_count_is_stars_or_a_plain_error(typed):
    with suppress(UserError):
        assert add_up(alliances(), typed)[0]["stars"] >= 0


def test_a_monster_can_be_defeated_several_times_and_stars_can_be_added_up():
    play("new godslayer North South", "defeat North 3 cultist", "count South '12 + 5'")
    assert [side["score"] for side in referee("status", "--json").json()["sides"]] == [3, 17]


@pytest.mark.parametrize("typed", ["2 cultist", "'2 cultists'", "2x cultist", "cultist x2", "two cultists"])
def test_defeat_counts_monsters_as_count_and_judge_do(typed):
    assert "North gains 2 honour for 2 x Cultist." in play("new godslayer North South", f"defeat n {typed}")


def test_defeating_no_monsters_is_refused(time):
    play("new godslayer North South")
    assert "1 or more" in refused("defeat n 0 cultist")


def test_a_plural_may_drop_the_article():
    assert add_up(alliances(), "2 grand designs") == ({"stars": 12, "banners": {}}, [])


def test_a_later_word_of_a_name_will_do():
    assert play("card golem").startswith("Avatar Golem")


def test_a_card_without_effects_has_stars_where_there_is_a_pool(tmp_path):
    card = "{name: Trophy, points: 3}"
    (tmp_path / "game.yaml").write_text(f"extends: godslayer\ndecks: [{{name: prizes, cards: [{card}]}}]\n", "utf-8")
    assert referee("card", "trophy", "--game", tmp_path).out == "Trophy: 3 stars, 1 in the box\n"


def test_the_name_of_the_game_in_progress_means_its_own_cards(tmp_path):
    mine = editable_copy(tmp_path / "mine", "supply.yaml", "honour: 1", "honour: 2")
    assert referee("new", mine, "Red", "Blue").code == 0
    assert "Gain 2 honour" in play("card cultist --game mine")


def test_a_folder_of_pictures_has_cards_to_look_up(tmp_path):
    (folder := tmp_path / "pics").mkdir()
    for name in ("Knight", "Queen"):  # The second is added after the first has been looked up.
        Image.new("RGB", (750, 1050), "red").save(folder / f"{name}.png")
        assert play(f"card {name} --game '{folder}'").startswith(f"{name}: 1 in the box")
    play(f"new '{folder}' A B")
    (folder / "Queen.png").unlink()
    assert "new cards" in play("rematch")
