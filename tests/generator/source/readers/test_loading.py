import pytest

from generator.common.problems import UserError
from generator.source.readers.loading import load_game
from tests.support.pnp import write
from tests.support.sheets import fields, listing, read_text, refusal

RULES = {"sections": [{"title": "Play", "rules": [{"id": "draw", "text": "Draw a card."}]}]}


def test_a_bare_file_is_one_deck_of_standard_cards(tmp_path):
    game = load_game(str(write(tmp_path / "forest_foes.csv", "name\nOgre\n")))
    assert (game.name, game.title, game.decks[0].size) == ("forest_foes", "Forest Foes", (63, 88))


def test_parts_stand_in_place_or_in_files_beside_the_game(tmp_path):
    write(tmp_path / "decks/foes.yaml", "- name: Ogre")
    decks = [{"name": "foes", "cards": "decks\\foes.yaml"}, {"name": "loot", "cards": [{"name": "Sword"}]}]
    write(tmp_path / "game.yaml", {"decks": decks})
    assert fields(listing(tmp_path), "deck", "name") == [("foes", "Ogre"), ("loot", "Sword")]


def test_an_expansion_inherits_rules_and_theme(tmp_path):
    write(tmp_path / "base/game.yaml", {"rules": RULES, "theme": {"colour": "red", "gap": 2}})
    write(tmp_path / "more/game.yaml", {"extends": "../base", "theme": {"color": "blue"}})
    game = load_game(str(tmp_path / "more"))
    assert [(rule.id, rule.number) for rule in game.played_rules({})] == [("base/draw", "1.1")]
    assert game.theme == {"colour": "blue", "gap": 2}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dekcs: []", "'dekcs' is not a key here. Did you mean 'decks'?"),
        ("card_size: pokr", "Did you mean 'poker'?"),
        ("format: 2", "'format' cannot be '2'"),
        ("extends: .", "may not lead back to this one"),
        ("rules: rule.yaml", "the file 'rule.yaml' is missing. Did you mean 'rules.yaml'?"),
        ("rules: https://example.com/rules.yaml", "is not on this computer"),
        ("decks: [{name: foes}]", "'cards' is missing"),
        ("decks: [{name: a, cards: [], header: perhaps}]", "'header' must be yes or no"),
        ("pieces: {name: Coin}", "'pieces' must be a list"),
        ("rules: {sections: [{title: A, rules: [{id: a, text: b, see: [c]}]}]}", "there is no rule with the id 'c'"),
    ],
)
def test_a_mistake_in_a_game(tmp_path, line, message):
    write(tmp_path / "rules.yaml", RULES)
    told = refusal(read_text(tmp_path / "game.yaml", f"title: Test\n{line}\n"))
    assert "game.yaml:2: " in told
    assert message in told


def test_every_problem_is_reported_at_once_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.yaml", "- name: A\n  copies: x\n- text: B\n")
    write(tmp_path / "b.yaml", "- name: C\n  txet: y\n")
    write(tmp_path / "game.yaml", {"decks": [{"name": "b", "cards": "b.yaml"}, {"name": "a", "cards": "a.yaml"}]})
    assert [line.split(" ")[0] for line in refusal(listing(".")).splitlines()] == [
        "a.yaml:2:",
        "a.yaml:3:",
        "b.yaml:2:",
    ]


def test_a_mistake_in_the_defaults_is_reported_once_where_it_stands(tmp_path):
    write(tmp_path / "a.yaml", "- name: A\n- name: B\n")
    told = refusal(read_text(tmp_path / "game.yaml", "decks:\n- name: a\n  cards: a.yaml\n  defaults: {copies: x}\n"))
    assert told.count("\n") == told.count("game.yaml:4: 'copies'") == 1


def test_a_flood_of_problems_is_cut_short(tmp_path):
    told = refusal(read_text(tmp_path / "a.yaml", "- {name: A, copies: x}\n" * 250))
    assert told.splitlines()[200:] == ["... and 50 more."]


def test_a_file_cannot_drive_the_terminal(tmp_path):
    told = refusal(read_text(tmp_path / "a.yaml", '- {name: Ogre, copies: "\\e[2J"}'))
    assert "\x1b" not in told
    assert "\\x1b[2J" in told


@pytest.mark.parametrize(
    ("typed", "message"), [("towr", "Did you mean 'tower'?"), (".", "has no game.yaml"), ("a.doc", "not a card file")]
)
def test_what_is_no_game(tmp_path, monkeypatch, typed, message):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.doc", "x")
    with pytest.raises(UserError, match=message):
        load_game(typed)
