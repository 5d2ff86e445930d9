import io
import zipfile
from pathlib import Path

import pytest

from tests.support.pnp import pages, pnp, write
from tests.support.web import running_site
from tests.support.workshop import TAG, bounds_of, flat_picture, make_game, read_picture, tagged_picture

GUARD = {"name": "Guard", "cost": 3}
FACE = [
    {"rect": [0, 0, "width", "height"], "fill": "lime"},
    {"text": "{{ card.name }} {{ card.cost }}", "box": [5, 5, 50, 10]},
    {"picture": "{{ card.art }}", "box": [5, 20, 20, 20]},
]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def unpacked(file):
    with zipfile.ZipFile(file) as archive:
        return {name.removeprefix(f"{Path(file).stem}/"): archive.read(name) for name in archive.namelist()}


def release(cards, version, *options, **game):
    return pnp("release", make_game(Path("game"), cards, {"card": FACE}, version=version, **game), *options)


@pytest.mark.slow
def test_a_designers_week():
    """Start from an address, pull an edit, see the difference, reprint one card, and release."""
    stamp = {"text": "v{{ game.version }}", "box": [45, 82, 15, 4], "size": 6, "stamp": True}
    with running_site() as site:
        export = "/spreadsheets/d/1a/export?format=csv&gid=0"
        site.put(export, "Name,Cost,Qty,Text\nGuard,3,1,Block one.\nScout,1,4,Look ahead.\n")
        assert pnp("new", "keep", "--from", f"{site.url}/spreadsheets/d/1a/edit?gid=0#gid=0").code == 0
        started = Path("keep/game.yaml").read_text(encoding="utf-8")
        write(Path("keep/layouts/card.yaml"), {"extends": "card", "elements": [stamp]})
        write(Path("keep/game.yaml"), f"{started}version: 1.9\nauthor: Ada\n")
        assert pnp("build", "keep").code == pnp("release", "keep").code == 0

        site.put(export, "Name,Cost,Qty,Text\nGuard,4,1,Block one.\nScout,1,4,Look ahead.\n")
        assert pnp("pull", "keep").out.splitlines()[1:] == ["Guard: cost 3 → 4"]
    write(Path("keep/game.yaml"), f"{started}version: 1.10\nauthor: Ada\n")
    assert pnp("diff", "keep", "--json").json()["changed"] == [{"name": "Guard", "fields": {"cost": [3, 4]}}]

    assert "Guard: cost 3 → 4" in pnp("build", "keep", "--changed").out
    text = pages(Path("output/keep/changed.pdf"))[0].text
    assert text.count("Guard") == 1 and "Scout" not in text and "v1.10" in text and "version 1.10, by Ada" in text

    assert pnp("release", "keep").code == 0
    changes = unpacked("output/keep-1.10.zip")["CHANGES.txt"].decode().splitlines()
    assert changes[-3:] == ["Changes since version 1.9", "", "Guard: cost 3 → 4"]
    assert "CHANGES.txt" not in unpacked("output/keep-1.9.zip")


@pytest.mark.slow
def test_the_zip_has_each_language_paper_and_ink_a_cover_and_the_credits():
    cards = [{**GUARD, "name": "Guard [sword]", "name_fr": "Garde"}]
    result = release(cards, "1.10", "--backs", "separate", languages=["en", "fr"], author="Ada")
    assert result.code == 0, result.err
    files = unpacked("output/game-1.10.zip")
    folders = [f"{a}/{b}-{c}" for a in ("en", "fr") for b in ("A4", "Letter") for c in ("colour", "low-ink")]
    printed = {f"{folder}/{name}.pdf" for folder in folders for name in ("cards", "backs")}
    assert files.keys() == {"README.txt", "CREDITS.txt", "cover.png", *printed}
    for folder in folders:
        Path("sheet.pdf").write_bytes(files[f"{folder}/cards.pdf"])
        [page] = pages(Path("sheet.pdf"))
        assert round(page.height) == (297 if "A4" in folder else 279)
        assert ("Garde" in page.text) == folder.startswith("fr")
        assert bool(page.patch("lime")) == folder.endswith("colour")
        assert folder in files["README.txt"].decode()
    assert b"by Ada" in files["CREDITS.txt"] and b"game-icons.net" in files["CREDITS.txt"]
    assert bounds_of(read_picture(io.BytesIO(files["cover.png"])), "lime")


def test_a_card_with_no_ground_of_its_own_is_white_on_the_cover():
    pnp("release", make_game(Path("game"), [GUARD], {"card": FACE[1:]}, version="1"))
    assert read_picture(io.BytesIO(unpacked("output/game-1.zip")["cover.png"])).getpixel((800, 900)) == (255, 255, 255)


def test_it_holds_no_source_path_or_private_note(tmp_path):
    write(Path("game/secret-plans.txt"), "secret")
    release([{**GUARD, "art": flat_picture(Path("game/secret-1.png"), "red"), "notes": "secret fear"}], "1")
    cards = [{**GUARD, "art": tagged_picture(Path("game/secret-2.jpg")), "notes": "secret hope"}]
    release([*cards, {"name": "Secret boss", "copies": 0}], "2", deck={"source": "https://example.org/secret"})
    files = unpacked("output/game-2.zip")
    assert files["CHANGES.txt"].decode().splitlines()[-1] == "Guard: looks different"
    for word in ("secret", TAG, tmp_path.name):
        assert not [name for name, data in files.items() if word.lower().encode() in (name.encode() + data).lower()]


@pytest.mark.slow
def test_a_different_zip_of_one_version_is_not_replaced_in_silence():
    release([GUARD], "1")
    release([{**GUARD, "cost": 4}], "2")
    first = (file := Path("output/game-2.zip")).read_bytes()
    assert release([{**GUARD, "cost": 4}], "2").code == 0
    refused = release([{**GUARD, "cost": 5}], "2")
    assert refused.code == 1 and "--replace" in refused.err
    assert file.read_bytes() == first
    assert "cost 4 → 6" in release([{**GUARD, "cost": 6}], "3").out
    assert "cost 3 → 5" in release([{**GUARD, "cost": 5}], "2", "--replace").out
    assert file.read_bytes() != first


def test_a_release_needs_a_version_which_may_be_any_text():
    assert "'version: 1.0'" in release([GUARD], "").err
    assert not Path("output").exists()
    assert release([GUARD], "../2 beta/é").code == 0
    assert [file.name for file in Path().rglob("*.zip")] == ["game-2-beta-é.zip"]


@pytest.mark.slow
@pytest.mark.parametrize("record", ["{", '{"version": 2}', '{"version": 2, "releases": {}}', '{"mine": 1}'])
def test_a_record_that_cannot_be_read_is_named(record):
    release([GUARD], "1")
    write(Path("output/game/releases.json"), record)
    assert "releases.json is damaged, or from a later pnp" in release([GUARD], "2").err


def test_the_record_alone_is_enough_for_the_list_of_changes():
    release([GUARD], "1")
    Path("output/game/.pnp-output.json").unlink()
    assert "cost 3 → 4" in release([{**GUARD, "cost": 4}], "2").out
