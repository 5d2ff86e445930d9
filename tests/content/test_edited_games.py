"""After an edit to a copy of a bundled game, everything that is printed or quoted follows."""

import re

import pytest

from generator.source.readers.loading import load_game
from referee.loading import load_edition
from tests.support.pnp import pages, pnp
from tests.support.referee import referee

# The game, the setting, its new value, every way to write the old figure, and phrases that the new one must give.
SETTINGS = [
    ("godslayer", "hand_size", 7, r"five|(draw|hand of) 5", ["a hand of seven", "Draw seven. Then one"]),
    ("godslayer", "line_size", 8, r"six|6 (face-up )?cards", ["deal eight cards", "630 x 232", "The eight face-up"]),
    ("godslayer", "pool_per_player", 50, r"30|60|90|120", ["50 honour for each player. A white", "200 for four"]),
    ("godslayer", "players", [3, 8], r"(2|two) to (4|four)|ten|four starting|8 Apprentices", ["3 to 8 players"]),
    ("godslayer", "time_limit", "45:30", r"no time limit", ["ends after 45 minutes and 30 seconds"]),
    ("godslayer", "solo_pools", [81, 44], r"70|35|50 at|level 3", ["81 honour at level 1 and 44 at level 2"]),
    ("godslayer", "rival_takes", 3, r"takes two cards", ["the rival takes three cards from the end"]),
    ("godslayer", "tie_break", "[earlier]", r"latest of them|who is later", ["on a tie the earliest of them"]),
    ("alliances", "hand_size", 7, r"five|drawing six", ["by drawing eight cards", "a new hand of seven cards"]),
    ("alliances", "pool_per_player", 50, r"30|60|90|120", ["which is 200 for two Alliances"]),
    ("alliances", "team_size", 1, r"(teams?|Alliances) of two|exactly two|120 for two", ["which is 60 for two"]),
    ("tower", "tie_break", "[shared]", r"the game is a draw", ["on level scores the win is shared"]),
    ("tower", "units", 11, r"eight|8 (red|blue)|× 8", ["the eleven units", "Red unit × 11"]),
    ("tower", "time_limit", "12:00", r"twenty|20 minutes", ["After 12 minutes", "A game lasts twelve minutes"]),
    ("tower", "move_die", 8, r"(roll the|your turn roll a) d4|four-sided|1 to 4|five rolls", ["at least three rolls"]),
    ("tower", "fight_die", 6, r"(each rolls?|player rolls|players roll) (a|one) d4|d4s|(Red|Blue) d4", ["Red d6"]),
    ("tower", "god_die", 10, r"(the|one) d6|six-sided|in six", ["one roll in ten", "Match it on the d10"]),
]
# These have one of those figures by chance.
UNRELATED = r"30 Mystics?|Supply: 60 cards|five of its designs|these five cards|six husbands"


def copy_of(game, tmp_path):
    assert pnp("new", tmp_path / "mine", "--from", game).code == 0
    return tmp_path / "mine"


def edit(file, pattern, new):
    text, edits = re.subn(pattern, new, file.read_text("utf-8"), count=1, flags=re.DOTALL)
    assert edits == 1
    file.write_text(text, "utf-8")


def set_to(folder, setting, value):
    file = folder / "game.yaml"
    text = re.sub(rf"\n  {setting}:.*", "", file.read_text("utf-8"))
    file.write_text(text.replace("\nreferee:\n", f"\nreferee:\n  {setting}: {value}\n"), "utf-8")


def printed(folder):
    """The text of every PDF, and the warnings."""
    result = pnp("build", folder, "--backs", "none", "--out", folder.parent / "out")
    assert result.code == 0, result.err
    text = " ".join(page.text for file in sorted(folder.parent.glob("out/*/*.pdf")) for page in pages(file))
    return re.sub("[\x02\ufffe]", "-", text), result.err


def quoted(folder, *house):
    edition = load_edition(str(folder), house)
    return " ".join([*(rule["text"] for rule in edition["rules"]), *(term["meaning"] for term in edition["glossary"])])


@pytest.mark.slow
@pytest.mark.parametrize(("game", "setting", "value", "old", "new"), SETTINGS, ids=[f"{x[0]}-{x[1]}" for x in SETTINGS])
def test_the_old_figure_is_in_no_pdf_and_no_quoted_rule(tmp_path, game, setting, value, old, new):
    folder = copy_of(game, tmp_path)
    old_figure = re.compile(rf".{{0,30}}(?<![\w.])(?:{old})(?!\w).{{0,30}}", re.IGNORECASE)
    set_to(folder, setting, value)
    text, warnings = printed(folder)
    text = f"{text} {quoted(folder)}"
    assert warnings == ""
    assert [found[0] for found in old_figure.finditer(re.sub(UNRELATED, "", text))] == []
    assert [phrase for phrase in new if phrase not in text] == []
    assert "[=" not in text


def test_that_covers_every_setting_of_the_bundled_games():
    written = {setting for game in ("tower", "alliances") for setting in load_game(game).referee}
    assert written - {"engine", "wins"} <= {setting for _, setting, *_ in SETTINGS}  # an engine fixes who wins


@pytest.mark.slow
def test_ask_and_rule_give_the_new_figure(tmp_path):
    folder = copy_of("godslayer", tmp_path)
    set_to(folder, "hand_size", 7)
    assert "a new hand of seven cards" in referee("ask", "how many cards do I draw", "--game", folder).out
    assert "a new hand of seven cards" in referee("rule", "draw-five", "--game", folder).out


def test_the_crystals_fill_the_largest_pool(tmp_path):
    folder = copy_of("godslayer", tmp_path)
    set_to(folder, "pool_per_player", 50)
    white, red = map(int, re.search(r"There are (\d+) white and (\d+) red", quoted(folder)).groups())
    assert white + 5 * red > 4 * 50


def test_a_tables_house_rule_does_not_change_what_is_in_the_box():
    rules = quoted("godslayer", "pool=300")
    assert "worth 300 honour in all" in rules and "There are 25 of each" in rules


def test_players_may_be_one_number(tmp_path):
    folder = copy_of("godslayer", tmp_path)
    set_to(folder, "players", 4)
    assert quoted(folder).startswith("Four players, teenage") and "player: 120 for four." in quoted(folder)


@pytest.mark.slow
def test_a_house_rule_that_is_always_on_reaches_the_chapters_the_reference_card_and_the_box(tmp_path):
    folder = copy_of("tower", tmp_path)
    edit(folder / "game.yaml", r"house: \[\]", "house: [time-limit=15:00, exact-roll, equal-or-higher]")
    text, warnings = printed(folder)
    assert (re.findall("twenty|20 minutes|any roll that gets you|even though it is higher", text), warnings) == ([], "")
    assert "After 15 minutes" in text and "timer for fifteen minutes" in text


def test_a_house_rules_own_wording_follows_the_settings(tmp_path):
    folder = copy_of("tower", tmp_path)
    set_to(folder, "god_die", 8)
    assert "roll the d8 and get the number" in quoted(folder, "equal-or-higher")


@pytest.mark.slow
def test_the_worked_turn_and_the_counts_follow_the_cards(tmp_path):
    folder = copy_of("godslayer", tmp_path)
    edit(folder / "supply.yaml", "copies: 30(.*?)cost: 3(.*?)runes: 2", r"copies: 12\1cost: 5\2runes: 3")
    edit(folder / "starter.yaml", "copies: 8", "copies: 12")
    text, warnings = printed(folder)
    assert warnings == ""
    assert "Mystic give 5" in text and "Take 8 Apprentices and 3 Militia" in text
    assert "186 cards: four starting decks of 11, 12 Mystics" in quoted(folder)


@pytest.mark.slow
def test_a_worked_turn_that_no_longer_adds_up_is_named_and_left_out(tmp_path):
    folder = copy_of("alliances", tmp_path)
    edit(folder / "centre.yaml", r"(Spiteful Sentry.*?)strength: 2", r"\1strength: 1")
    text, warnings = printed(folder)
    line = (folder / "rulebook.yaml").read_text("utf-8").splitlines().index("      - strength >= widow.cost") + 1
    assert f"rulebook.yaml:{line}: warning: 'A turn, card by card' no longer adds up" in warnings
    assert "strength is 3 and widow.cost is 4" in warnings
    assert "Red and Blue are allies" not in text and "Spiteful Sentry gives you 1 strength" in text
