"""A build or an export touches only what pnp wrote for that game."""

import os
import shutil
import stat
from pathlib import Path

import pypdfium2
import pytest

from tests.support.pnp import pages, pnp, write
from tests.support.workshop import contents, make_game

SPARK = [{"name": "Ember", "copies": 2}, {"name": "Gale"}]
PIRATES = "name\nParrot\nCutlass\nGale\n"
OUT = Path("output")
WRITERS = pytest.mark.parametrize("command", [["build"], ["build", "--changed"], ["export", "png", "--dpi", 30]])


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def released():
    """The game 'spark', with what `pnp build spark` and `pnp export png spark --dpi 30` wrote in release 0.1.0."""
    shutil.unpack_archive(Path(__file__).with_name("made-by-0.1.0.zip"))


def done(*arguments):
    result = pnp(*arguments)
    assert result.code == 0, result.err
    return result.out


def refused(*arguments):
    before = contents(OUT)
    result = pnp(*arguments)
    assert result.code == 1
    assert "--out" in result.err
    assert contents(OUT) == before
    return result.err


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rulebook.pdf", "changed.pdf", "cards-whole.pdf"])
@pytest.mark.parametrize("is_first", [True, False])
def test_your_own_file_stays(name, is_first):
    write(Path("spark.yaml"), SPARK)
    if not is_first:
        done("build", "spark.yaml")
    mine = write(OUT / "spark" / name, "mine")
    done("build", "spark.yaml")
    assert "is removed" not in done("build", "spark.yaml", "--changed")
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("name", ["cards.pdf", "printed.json"])
def test_your_own_file_in_the_way_is_named(name):
    write(OUT / "spark" / name, "mine")
    assert name in refused("build", write(Path("spark.yaml"), SPARK))


def test_a_pdf_that_you_annotated_is_yours():
    done("build", write(Path("spark.yaml"), SPARK))
    with (OUT / "spark/cards.pdf").open("ab") as file:
        file.write(b"% a note")
    assert "cards.pdf was edited" in refused("build", "spark.yaml")


def test_a_pdf_copied_in_from_another_game_is_yours():
    done("build", make_game(Path("chess"), SPARK, board={"size": "50 x 50"}))
    (OUT / "spark").mkdir()
    copy = Path(shutil.copy(OUT / "chess/board.pdf", OUT / "spark"))
    done("build", write(Path("spark.yaml"), SPARK))
    assert copy.exists()


def test_calibrate_replaces_only_its_own_sheet():
    done("calibrate")
    done("calibrate", "--paper", "letter")
    write(OUT / "calibrate.pdf", "mine")
    assert "calibrate.pdf" in refused("calibrate")


@pytest.mark.slow
@WRITERS
@pytest.mark.parametrize("is_gone", [False, True])
def test_another_games_folder_is_refused(command, is_gone):
    done("build", write(Path("dragons/cards.csv"), "name\nWyrm\nHoard\nGale\n"))
    if is_gone:
        shutil.rmtree("dragons")
    assert "dragons" in refused(*command, write(Path("pirates/cards.csv"), PIRATES))
    done(*command, "pirates/cards.csv", "--out", "elsewhere")


def test_a_copy_of_a_game_is_another_game():
    done("export", "png", write(Path("one/cards.csv"), PIRATES), "--dpi", 30)
    refused("build", write(Path("two/cards.csv"), PIRATES))


def test_one_refusal_stops_the_build_of_every_game():
    write(OUT / "zebra/cards.pdf", "mine")
    refused("build", write(Path("ant.yaml"), SPARK), write(Path("zebra.yaml"), SPARK))
    assert not (OUT / "ant").exists()


def test_a_game_that_was_moved_and_edited_carries_on():
    done("build", write(Path("old/cards.csv"), PIRATES))
    Path("old").rename("new")
    write(Path("new/cards.csv"), PIRATES.replace("Gale", "Storm"))
    assert "1 x Gale" in done("build", "new/cards.csv", "--changed")


def test_a_game_carries_on_in_a_copy_of_the_whole_project_and_with_all_new_cards():
    done("build", write(Path("one/cards.csv"), PIRATES), "--out", "one/output")
    shutil.copytree("one", "two")
    done("build", write(Path("two/cards.csv"), "name\nWyrm\n"), "--out", "two/output")


@pytest.mark.slow
def test_your_own_tower_and_the_bundled_one_never_mix():
    make_game(Path("tower"), SPARK)
    done("build", "--only", "box")
    assert (OUT / "tower/box.pdf").exists()
    assert "the bundled game 'tower'" in refused("build", "tower")
    assert "the bundled game 'tower'" in refused("build", write(Path("tower.csv"), PIRATES))


def test_only_keeps_the_whole_pdf_until_there_is_a_new_one():
    done("build", write(Path("spark.yaml"), SPARK))
    whole = (OUT / "spark/cards.pdf").read_bytes()
    assert "cards-whole.pdf" in done("build", "spark.yaml", "--only", "Ember")
    done("build", "spark.yaml", "--only", "Gale")
    assert "Ember" not in pages(OUT / "spark/cards.pdf")[0].text
    assert (OUT / "spark/cards-whole.pdf").read_bytes() == whole
    done("build", "spark.yaml", "--only", "cards")
    assert [file.name for file in OUT.rglob("*.pdf")] == ["cards.pdf"]


def test_output_has_the_permissions_of_any_new_file(monkeypatch):
    """Windows hands the permissions of an owner-only folder to the files made in it, and a rename keeps them."""
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode)))
    done("build", write(Path("spark.yaml"), SPARK))
    done("export", "png", "spark.yaml", "--dpi", 30)
    done("calibrate")
    assert set(modes) == {0o777}
    usual = stat.S_IMODE(Path("spark.yaml").stat().st_mode)
    assert {stat.S_IMODE((OUT / name).stat().st_mode) for name in contents(OUT)} == {usual}


@pytest.mark.parametrize("order", [1, -1])
def test_a_folder_from_the_first_release_carries_on(released, order):
    mine = write(OUT / "spark/rulebook.pdf", "mine")
    make_game(Path("spark"), [SPARK[0], {"name": "Tide"}], title="Spark")
    commands = [("build", "spark", "--changed"), ("export", "png", "spark", "--dpi", 30)]
    assert "1 x Gale" in "".join(done(*command) for command in commands[::order])
    done("build", "spark")
    files = {"cards.pdf", "printed.json", ".pnp-output.json", "png/ember.png", "png/tide.png", "png/copies.csv"}
    assert set(contents(OUT / "spark")) == {*files, mine.name}


def test_a_folder_from_the_first_release_carries_on_with_a_damaged_record(released):
    write(OUT / "spark/printed.json", "{")
    done("build", "spark", "--paper", "letter")


@WRITERS
def test_a_folder_from_the_first_release_is_not_for_another_game(released, command):
    assert "Ember" in refused(*command, write(Path("spark.csv"), PIRATES))


def test_a_pdf_from_the_first_release_that_you_saved_again_is_yours(released):
    file = OUT / "spark/cards.pdf"
    pdf = pypdfium2.PdfDocument(file.read_bytes())
    pdf.del_page(1)
    pdf.save(file)
    assert "cards.pdf was edited" in refused("build", "spark")
