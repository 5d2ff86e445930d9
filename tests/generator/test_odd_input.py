"""Input that is legal but unusual, and mistakes whose message must not mislead."""

import os
import subprocess
import sys
from unittest.mock import patch

import pytest
from pytest import approx

from generator.source.model.sizes import parse_size
from tests.support.designs import build, game, refusal
from tests.support.pnp import pnp, write

CARD = [{"name": "Ember"}]


@pytest.mark.parametrize("nothing", ['""', "null", "~"])
def test_an_empty_value_leaves_a_field_out(tmp_path, nothing):
    fields = "".join(f"  {key}: {nothing}\n" for key in ("copies", "cost", "points", "color", "art", "back", "layout"))
    odd, plain = write(tmp_path / "a/d.yaml", f"- name: Ember\n{fields}"), write(tmp_path / "b/d.yaml", CARD)
    assert build(odd)[0].image() == build(plain)[0].image()


@pytest.mark.parametrize("typed", ["2.5in x 3.5in", '2.5" x 3.5"', "2.5 x 3.5 inches", "6.35cm x 88.9mm", "63.5*88.9"])
def test_sizes_as_people_write_them(typed):
    assert parse_size(typed) == approx(parse_size("Poker"))


def test_a_small_card_holds_all_its_parts(tmp_path):
    cards = [{"name": "Imp", "type": "Foe", "cost": 1, "points": 2, "text": "Bites."}]
    assert {"Imp", "Foe", "1", "2", "Bites."} <= set(build(game(tmp_path, cards, card_size=25))[0].text.split())


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("d.yaml", "- {name: A, copies: 0}", "nothing to print"),
        ("d.yaml", "- name: A\n  back: b.gif", "d.yaml:2: 'b.gif' is damaged, or is not a PNG"),
        ("d.yaml", "decks:\n- {name: main, cards: c.yaml}", "d.yaml:1: this describes a whole game"),
        ("game.yaml", "- name: A", "game.yaml:1: in a game.yaml, cards go in a deck"),
        ("game.yaml", "title: T\ncards: [{name: A}]", "game.yaml:2: in a game.yaml, cards go in a deck"),
        ("d.yaml", "- {name: A, text: Deal 2, then draw}", "d.yaml:1: YAML reads 'then draw' as a key with no value"),
        ("game.yaml", "board:\n  size: 99\n  grid: 8 x 8", "game.yaml:3: 'grid' must be a list"),
        ("game.yaml", "board:\n  size: 99\n  grid: [8]", "game.yaml:3: 'grid' has too few items"),
        ("game.yaml", "board:\n  size: 99\n  track:\n  - {at: [1, 2, 3]}", "game.yaml:4: 'at' has too many items"),
        ("game.yaml", "board:\n  size: 99\n  areas:\n  - {text: Pool}", "game.yaml:4: 'box' is missing"),
        ("game.yaml", "box:\n  spare: 9\n  copies: 0", "game.yaml:3: 'copies'"),
        ("game.yaml", "", "game.yaml:1: this entry is empty"),
        ("game.yaml", "box:\n  inside: [90, 150]", "game.yaml:2: 'inside' needs a width, a height and a depth"),
        ("game.yaml", "icons:\n  a:\n    glyph: gem\n    color: [red]", "game.yaml:4: 'colour' must be text"),
        (
            "game.yaml",
            "decks:\n- name: a\n  cards: [{name: A}]\n  size: 250\n- {name: a, cards: [{name: B}]}",
            "game.yaml:4: a card of 250 x 250 mm does not fit",
        ),
    ],
)
def test_the_message_names_the_cause(tmp_path, name, text, expected):
    write(tmp_path / "b.gif", "GIF89a")
    assert expected in refusal(write(tmp_path / name, text))


@pytest.mark.parametrize("stem", ["..", "w" * 80])
def test_any_file_name_builds_inside_the_output_folder(tmp_path, stem):
    assert pnp("build", write(tmp_path / f"{stem}.yaml", CARD), "--out", tmp_path / "out").code == 0
    assert [file.parent.parent for file in tmp_path.rglob("*.pdf")] == [tmp_path / "out"]


def test_an_output_folder_that_cannot_be_made_is_named(tmp_path):
    file = write(tmp_path / "d.yaml", CARD)
    assert f"Cannot write {file / 'd'}: " in pnp("build", file, "--out", file).err


@pytest.mark.slow
@pytest.mark.parametrize("command", ["build", "export png", "new copy --from"])
def test_names_that_the_locale_cannot_spell(tmp_path, command):
    file = write(tmp_path / "Dragão.yaml", [{"name": "Дракон"}])
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    arguments = [sys.executable, "-m", "generator", *command.split(), file.name]
    result = subprocess.run(arguments, cwd=tmp_path, env=ascii_only, capture_output=True)
    assert result.returncode == 0, result.stderr


def test_ctrl_c_while_the_commands_load_is_no_traceback():
    class Interrupting:
        def __getattr__(self, name):
            raise KeyboardInterrupt

    with patch.dict(sys.modules, {"generator.commands.app": Interrupting()}):
        result = pnp("build")
    assert (result.code, result.err) == (130, "Stopped.\n")


def test_a_board_layout_of_ones_own_gives_the_fields_their_meaning(tmp_path):
    folder = game(tmp_path, board={"size": 99, "grid": "hexagons"})
    write(folder / "layouts" / "board.yaml", {"elements": [{"text": "{{ board.grid }}", "box": [5, 5, 50, 9]}]})
    assert "hexagons" in build(folder, part="board")[0].text


@pytest.mark.parametrize(
    ("line", "is_refused"),
    [
        ("text: Be the #one card", True),
        ("text: Be the one. #todo", True),
        ("text: Be the one.  #todo", False),
        ("copies: 2 #two", False),
        ("x: {a: 1, b: }", False),
    ],
)
def test_words_that_a_comment_would_take_are_refused(tmp_path, line, is_refused):
    result = pnp("list", write(tmp_path / "d.yaml", f"- name: A\n  {line}\n"))
    assert (result.code, "as a comment" in result.err) == (is_refused, is_refused)


def test_a_track_may_start_at_zero(tmp_path):
    track = [{"at": [20, 50], "text": 0}, {"at": [60, 50]}]
    [page] = build(game(tmp_path, board={"size": 99, "track": track}), part="board")
    assert page.text.split()[:3] == ["Board", "0", "2"]
