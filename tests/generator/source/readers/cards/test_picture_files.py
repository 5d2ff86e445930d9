import pytest

from tests.support.pnp import pnp, write
from tests.support.sheets import fields, listing, refusal
from tests.support.workshop import flat_picture

SHEET = "name,image\nOwl,owl.png\nFox,fox.png\n"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(folder, *names):
    for name in names:
        flat_picture(folder / name, "red")


def test_only_the_documented_names_are_special(tmp_path):
    names = ["1 back", "card[12]", "Cold Front", "Reverse", "Two-Face", "verso"]
    save(tmp_path / "pics", *(f"{name}.png" for name in names))
    assert sorted(fields(listing("pics"), "name", "copies", "back")) == sorted((name, 1, None) for name in names)


def test_a_picture_may_name_its_side_in_brackets(tmp_path):
    save(tmp_path / "pics", "Ogre[face,3].png", "Ogre[back].png")
    assert fields(listing("pics"), "name", "copies", "back") == [("Ogre", 3, "Ogre[back].png")]


def test_every_file_is_used_or_named(tmp_path):
    save(tmp_path / "pics", "ace.png", "heroes/rare/king.png", "icons/coin.png")
    write(tmp_path / "pics/queen.jfif", "")
    result = listing("pics")
    assert fields(result, "name") == ["ace"]
    assert "left out heroes/rare/king.png, icons/coin.png, queen.jfif." in result.err


@pytest.mark.parametrize("out", [".", "pics", "pics/made"])
def test_our_own_output_is_never_input(tmp_path, out):
    save(tmp_path / "pics", "ace.png")
    assert pnp("export", "png", "pics", "--out", out).code == pnp("build", "pics", "--out", out).code == 0
    result = listing("pics")
    assert fields(result, "deck", "name") == [("pics", "ace")]
    assert "left out" not in result.err


def test_a_copy_leaves_the_output_behind_wherever_it_is(tmp_path):
    write(tmp_path / "old/game.yaml", {"decks": [{"name": "main", "cards": [{"name": "Owl"}]}]})
    assert pnp("build", "old", "--out", ".").code == pnp("new", "mine", "--from", "old").code == 0
    assert (tmp_path / "old/cards.pdf").exists() and not (tmp_path / "mine/cards.pdf").exists()


def test_a_sheets_pictures_are_found_in_the_one_folder_that_has_them(tmp_path):
    save(tmp_path / "old", "pics/owl.png", "pics/fox.png", "holiday/beach.png")
    write(tmp_path / "old/cards.csv", SHEET)
    assert "found the pictures for 'art' in pics/" in pnp("new", "mine", "--from", "old/cards.csv").err
    assert fields(listing("mine"), "art") == ["pics/owl.png", "pics/fox.png"]
    assert pnp("check", "mine").code == 0
    save(tmp_path / "old", "drafts/owl.png")
    assert "the pictures may be those in drafts or pics" in refusal(listing("old/cards.csv"))
    write(tmp_path / "old/layouts/card.yaml", {"elements": [{"picture": "../pics/{{ card.art }}"}]})
    assert fields(listing("old/cards.csv"), "art") == ["owl.png", "fox.png"]


@pytest.mark.parametrize("sheet", [SHEET, SHEET.replace("fox", "owl")])
def test_a_game_from_a_sheet_that_lacks_its_pictures_prints_as_the_sheet_does(tmp_path, sheet):
    write(tmp_path / "cards.csv", sheet)
    assert "The cards print without them" in pnp("new", "mine", "--from", "cards.csv").err
    assert pnp("check", "mine").code == 0
