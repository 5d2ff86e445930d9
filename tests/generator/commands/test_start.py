import json
import ntpath
import os
import re

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from generator.source.files.locate import bundled_games
from referee.cli import main as referee
from tests.support.pnp import pages, pnp, run, write
from tests.support.sheets import fields, listing, refusal
from tests.support.workshop import flat_picture

SCHEMA_LINE = "# yaml-language-server: $schema="
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_starter_builds_at_once_without_a_warning(tmp_path):
    assert "pnp build mine" in pnp("new", "mine").out
    result = pnp("build", "mine")
    assert (result.code, result.err) == (0, "")
    assert "Fishing Boat" in pages(tmp_path / "output/mine/cards.pdf")[2].text
    assert (tmp_path / "output/mine/pieces.pdf").is_file()


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], *(["--from", name] for name in bundled_games())], ids=str)
def test_every_yaml_file_points_to_a_schema_that_accepts_it(tmp_path, options):
    assert pnp("new", "mine", *options).code == 0
    files = [file for file in (tmp_path / "mine").rglob("*.yaml") if not file.name.endswith("fr.yaml")]
    assert len(files) > 3
    for file in files:
        text = file.read_text(encoding="utf-8")
        assert text.startswith(SCHEMA_LINE), file
        schema = (file.parent / text.splitlines()[0].removeprefix(SCHEMA_LINE)).read_text(encoding="utf-8")
        errors = Draft7Validator(json.loads(schema)).iter_errors(YAML(typ="safe").load(text))
        assert [error.message for error in errors] == [], file


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players"), [("tower", "Red Blue"), ("godslayer", "Red Blue"), ("alliances", "North+South East+West")]
)
def test_a_copy_prints_referees_and_plays_as_the_original_does(name, players):
    pnp("new", "mine", "--from", name)
    assert listing("mine").json() == listing(name).json()
    assert pnp("check", "mine").code == 0
    assert run(referee, ["new", "mine", *players.split()]).code == 0
    options = ["--games", 1, "--seed", 1, "--jobs", 1, "--bots", "random,random", "--json"]
    copied, original = (run(referee, ["simulate", game, *options]).json() for game in ("mine", name))
    assert (copied["turns"], copied["wins"]) == (original["turns"], original["wins"])


@pytest.mark.parametrize("existing", ["mine", "mine/game.yaml", "mine/notes.txt"])
def test_it_never_overwrites(tmp_path, existing):
    file = write(tmp_path / existing, "precious")
    assert "never overwrites" in refusal(pnp("new", "mine"))
    assert [each for each in tmp_path.rglob("*") if each.is_file()] == [file]
    assert file.read_text(encoding="utf-8") == "precious"


def test_a_fresh_repository_counts_as_empty(tmp_path):
    write(tmp_path / "mine/.git/HEAD", "x")
    assert pnp("new", "mine").code == 0


def test_a_missing_original_leaves_nothing_behind(tmp_path):
    assert "Did you mean 'tower'?" in refusal(pnp("new", "mine", "--from", "towr"))
    assert not (tmp_path / "mine").exists()


def test_a_users_folder_comes_before_the_bundled_game_of_that_name():
    assert "pnp build tower" in pnp("new", "tower").out
    assert "Lanterns is ready" in pnp("check", "tower").out


def test_a_copy_of_a_copy_has_one_schema_line_and_no_output(tmp_path):
    pnp("new", "first")
    write(tmp_path / "first/output/old.pdf", "x")
    pnp("new", "second", "--from", "first")
    assert (tmp_path / "second/game.yaml").read_bytes() == (tmp_path / "first/game.yaml").read_bytes()
    assert not (tmp_path / "second/output").exists()


def test_a_copied_expansion_still_finds_its_base(tmp_path):
    pnp("new", "base")
    deck = {"name": "more", "cards": [{"name": "Buoy"}], "layout": "lantern"}
    write(tmp_path / "more/game.yaml", {"extends": "../base", "decks": [deck]})
    pnp("new", "deep/down/mine", "--from", "more")
    assert pnp("check", "deep/down/mine").code == 0


def test_a_card_file_grows_into_a_game_with_its_pictures(tmp_path):
    write(tmp_path / "old/art/dot.svg", DOT)
    write(tmp_path / "old/diary.txt", "private")
    pnp("new", "mine", "--from", write(tmp_path / "old/no.csv", "name,qty,art\nOgre,3,art/dot.svg\n"))
    assert fields(listing("mine"), "name", "copies") == [("Ogre", 3)]
    assert pnp("check", "mine").code == 0
    assert not (tmp_path / "mine/diary.txt").exists()


def test_a_game_that_reaches_outside_its_folder_is_not_half_copied(tmp_path):
    write(tmp_path / "cards.yaml", "- name: Ogre")
    write(tmp_path / "old/game.yaml", {"decks": [{"name": "a", "cards": "../cards.yaml"}]})
    assert "a copy would lack it" in refusal(pnp("new", "mine", "--from", "old", "--root", "."))
    assert not (tmp_path / "mine").exists()


def test_a_copy_on_another_drive_names_its_base_in_full(tmp_path, monkeypatch):
    pnp("new", "base")
    write(tmp_path / "more/game.yaml", {"extends": "../base", "decks": [{"name": "a", "cards": [{"name": "Buoy"}]}]})
    monkeypatch.setattr(os.path, "relpath", lambda *_: ntpath.relpath("C:/base", "D:/mine"))
    assert pnp("new", "deep/mine", "--from", "more").code == 0
    monkeypatch.undo()
    assert (tmp_path / "base").as_posix() in (tmp_path / "deep/mine/game.yaml").read_text(encoding="utf-8")
    assert pnp("check", tmp_path / "deep/mine").code == 0


def test_a_card_file_takes_its_icons_and_what_its_pictures_and_layouts_name(tmp_path):
    for name in ("art/in-svg.png", "art/frame.png", "icons/coin.png", "holiday.png"):
        flat_picture(tmp_path / "old" / name, "red")
    write(tmp_path / "old/art/a.svg", DOT.replace('circle r="9"', 'image href="in-svg.png" width="9" height="9"'))
    frame = {"picture": "../art/frame.png", "box": [0, 0, 9, 9]}
    write(tmp_path / "old/layouts/card.yaml", {"extends": "card", "elements": [frame]})
    pnp("new", "mine", "--from", write(tmp_path / "old/cards.csv", "name,art,text\nOgre,art/a.svg,[coin]\n"))
    assert pnp("check", "mine").code == 0
    assert {file.stem for file in (tmp_path / "mine").rglob("*.png")} == {"in-svg", "frame", "coin"}


def test_a_copy_of_a_markdown_rulebook_prints_it_in_each_language(tmp_path):
    write(tmp_path / "RULES.md", "# Harbour\n\n## Play\n\nTake a turn.\n")
    write(tmp_path / "RULES.fr.md", "# Port\n\n## Jouer\n\nJouez un tour.\n")
    assert pnp("new", "mine", "--from", "RULES.md").code == 0
    assert pnp("build", "mine")[::2] == (0, "") and pnp("build", "mine", "--lang", "fr").code == 0
    assert "Take a turn." in pages(tmp_path / "output/mine/rulebook.pdf")[0].text
    assert "Jouez un tour." in pages(tmp_path / "output/mine-fr/rulebook.pdf")[0].text


def test_a_copy_of_a_card_file_keeps_its_translations(tmp_path):
    write(tmp_path / "cards.csv", "name,type\nGuard,Hero\n")
    write(tmp_path / "cards.fr.csv", "id,name\nGuard,Garde\n")
    write(tmp_path / "cards.old.backup.csv", "name\nSentry\n")
    write(tmp_path / "locales/fr.yaml", {"terms": {"Hero": "Héros"}})
    assert pnp("new", "mine", "--from", "cards.csv").code == 0
    assert fields(listing(tmp_path / "mine", "--lang", "fr"), "name", "type") == [("Garde", "Héros")]
    assert not (tmp_path / "mine/cards.old.backup.csv").exists()


@pytest.mark.parametrize("original", ["cards.csv", "RULES.md"])
def test_the_settings_that_a_new_game_suggests_work_as_they_stand(tmp_path, original):
    write(tmp_path / "cards.csv", "name\nLeek\n")
    write(tmp_path / "RULES.md", rules := "# Plots\n\n## Play\n\nPlant a leek.\n")
    pnp("new", "mine", "--from", original)
    write(tmp_path / "mine/RULES.md", rules)
    file = tmp_path / "mine/game.yaml"
    write(file, re.sub(r"(?m)^# (?= *\w+:)", "", file.read_text(encoding="utf-8")))
    assert pnp("check", "mine").code == 0
    for command in ("new mine Ann Bob", "count Ann 3 1 0", "count Bob 1 3 0"):
        assert run(referee, command.split()).code == 0
    assert "Bob wins" in run(referee, ["finish"]).out
    assert "Plant a leek." in run(referee, ["rule", "1.1"]).out


@pytest.mark.parametrize(("heading", "title"), [("Moonlit Orchard", "Moonlit Orchard"), ("Rules", "Pear Game")])
def test_a_title_that_we_made_up_gives_way_to_the_designers(tmp_path, heading, title):
    pnp("new", "pear-game", "--from", write(tmp_path / "card_list_v2.csv", "name\nOwl\n"))
    write(tmp_path / "pear-game/RULES.md", f"# {heading}\n\n## Setup\n\nDeal three cards.\n")
    file = tmp_path / "pear-game/game.yaml"
    write(file, file.read_text(encoding="utf-8").replace("# rules:", "rules:"))
    assert pnp("build", "pear-game").code == 0
    assert title.casefold() in pages(tmp_path / "output/pear-game/rulebook.pdf")[0].text.casefold()
