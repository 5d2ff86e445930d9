"""A kit with every kind of part, in French, has no English word on any page."""

import json
import random
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
import yaml

from generator.source.model.locale import PLACEHOLDER, shipped
from tests.support.pnp import pages, pnp, write
from tests.support.referee import referee
from tests.support.workshop import flat_picture, make_game

ADDED = Path(__file__).with_name("whole_kit")
SAME_IN_FRENCH = set("a long mm minutes n on page place s ss total tube x y".split())
TYPED_AS_IT_IS = r"\S+\.pdf|pnp \w+|referee( (ask|rule|new))?|--\S+( fr)?|short-game|time-limit|game-icons.*?Awesome"


def words(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


def text_of(folder):
    return " ".join(page.text for file in sorted(folder.glob("*.pdf")) for page in pages(file))


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """The starter, with a board, dice, a box, a score pad, house rules and chapters."""
    folder = tmp_path_factory.mktemp("kit") / "lanterns"
    assert pnp("new", folder).code == 0
    edit = folder / "game.yaml"
    edit.write_text(edit.read_text("utf-8").replace("referee:", "referee:\n  categories: [ships, lights]"), "utf-8")
    shutil.copytree(ADDED, folder, dirs_exist_ok=True)
    for name, more in {"game": "game", "pieces": "pieces", "cards": "cards", "locales/fr": "terms"}.items():
        with (folder / f"{name}.yaml").open("a", encoding="utf-8") as file:
            file.write((ADDED / f"more-{more}.yaml").read_text(encoding="utf-8"))
    return folder


@pytest.fixture(scope="module")
def english(game):
    """Every word of the English kit, and of our English texts that it did not need."""
    assert pnp("build", game, "--out", game.parent / "english")[::2] == (0, "")
    ours = " ".join(text for text in shipped("en").values() if isinstance(text, str))
    return words(text_of(game.parent / "english/lanterns")) | words(PLACEHOLDER.sub("", ours))


@pytest.mark.slow
@pytest.mark.parametrize("backs", ["duplex", "duplex-short", "fold", "separate"])
def test_a_french_kit_has_no_english_word_on_any_page(game, english, backs, tmp_path):
    assert pnp("build", game, "--lang", "fr", "--backs", backs, "--out", tmp_path)[::2] == (0, "")
    folder = tmp_path / "lanterns-fr"
    assert {file.stem for file in folder.glob("*.pdf")} >= {"cards", "board", "pieces", "box", "rulebook"}
    if backs != "fold":
        assert pnp("calibrate", "--lang", "fr", "--backs", backs, "--out", folder).code == 0
    french = words(re.sub(TYPED_AS_IT_IS, "", re.sub(r"pnp build .*? X,Y", "", text_of(folder))))
    assert len(french) > 250 and len(english) > 250
    assert french & english <= SAME_IN_FRENCH


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_longer_languages_stay_on_the_page(game, language, paper, tmp_path):
    parts = [argument for part in ("cards", "board", "pieces", "box") for argument in ("--only", part)]
    result = pnp("build", game, "--lang", language, "--paper", paper, "--backs", "separate", "--out", tmp_path, *parts)
    assert result.code == 0, result.err
    assert pnp("calibrate", "--lang", language, "--paper", paper, "--out", tmp_path).code == 0
    for file in tmp_path.rglob("*.pdf"):
        page = pages(file)[-1]
        ink = page.inked()
        assert ink.x > 4.8 and ink.x + ink.width < page.width - 4.8, file.name


@pytest.mark.slow
def test_no_pdf_has_an_english_title_and_every_export_goes_to_the_languages_folder(game, english, tmp_path):
    assert pnp("build", game, "--lang", "fr", "--flatten", "--out", tmp_path)[::2] == (0, "")
    for kind in ("tts", "tgc"):
        only = ["--only", "Barque de pêche", "--only", "rulebook" if kind == "tts" else "Barque de pêche"]
        assert pnp("export", kind, game, "--lang", "fr", "--out", tmp_path, *only).code == 0
    assert [folder.name for folder in tmp_path.iterdir()] == ["lanterns-fr"]
    titles = [pypdfium2.PdfDocument(file.read_bytes()).get_metadata_value("Title") for file in tmp_path.rglob("*.pdf")]
    names = re.findall(r'"(?:Nickname|SaveName)": (".*")', next(tmp_path.glob("*/tts/*.json")).read_text("utf-8"))
    assert len(titles) == 6 and len(names) > 2
    assert words(" ".join([*titles, *map(json.loads, names)])) & english <= SAME_IN_FRENCH


def test_a_markdown_alert_is_headed_in_the_language_of_its_text(tmp_path):
    file = write(tmp_path / "RULES.md", "## Play\n\n> [!TIP]\n> Be quick.\n")
    write(tmp_path / "RULES.fr.md", "## Jouer\n\n> [!TIP]\n> Faites vite.\n")
    for language, expected in (("fr", "Conseil. Faites vite."), ("de", "Tip. Be quick.")):
        assert pnp("build", file, "--lang", language, "--out", tmp_path).code == 0
        assert expected in text_of(tmp_path / f"RULES-{language}")


def test_the_names_of_finished_pictures_need_no_translation(tmp_path):
    flat_picture(tmp_path / "faces/ace.png", "red")
    write(tmp_path / "faces/locales/fr.yaml", {"terms": {"king": "roi"}})
    flat_picture(tmp_path / "faces/king.png", "blue")
    result = pnp("list", tmp_path / "faces", "--lang", "fr", "--json")
    assert [card["name"] for card in result.json()] == ["ace", "roi"] and "warning" not in result.err


@pytest.mark.slow
def test_a_type_has_one_colour_in_every_language(tmp_path):
    types = {"Hero": "Héros", "Spell": "Sort", "Monster": "Bête"}
    cards = [{"name": "X", "type": name, "type_fr": french} for name, french in types.items()]
    layouts = {"card": [{"rect": [0, 0, "width", "height"], "fill": "{{ deck.card_colour }}"}]}
    folder = make_game(tmp_path / "game", cards, layouts, languages=["en", "fr"])
    for options in ([], ["--lang", "fr"]):
        assert pnp("build", folder, "--out", tmp_path / "out", *options).code == 0
    english, french = (pages(tmp_path / "out" / name / "cards.pdf")[0] for name in ("game", "game-fr"))
    assert [french.colour_at(x, 50) for x in (40, 100, 160)] == [english.colour_at(x, 50) for x in (40, 100, 160)]


def test_the_starter_is_wholly_translated(tmp_path):
    assert pnp("new", tmp_path / "mine").code == 0
    assert pnp("check", tmp_path / "mine", "--lang", "fr")[::2] == (0, "")


@pytest.mark.slow
def test_the_referee_quotes_a_translation_under_the_same_number(game):
    for typed in ("2.1.2", "mooring", "bateau s’amarre", "discarded once played"):
        result = referee("rule", typed, "--game", game, "--lang", "fr")
        assert re.search(r"2\.1\.2 +Un bateau s’amarre", result.out) and result.err == "", typed
    assert "A ship moors" in referee("rule", "2.1.2", "--game", game).out
    assert "Votre tour" in referee("rule", "--game", game, "--lang", "fr").out
    assert "Amarrage: Appliquez" in referee("rule", "moor", "--game", game, "--lang", "fr").out


def test_the_referee_quotes_a_card_by_either_name(game):
    for typed in ("fishing boat", "barque"):
        out = referee("card", typed, "--game", game, "--lang", "fr").out
        assert out.startswith("Barque de pêche: Bateau, cost 2, 4 points") and "Piochez une carte" in out
    assert "_fr" not in referee("card", "fishing boat", "--game", game).out


@pytest.mark.slow
def test_the_referee_says_when_it_has_only_the_original():
    result = referee("rule", "1.1", "--game", "tower", "--lang", "de")
    assert result.out == referee("rule", "1.1", "--game", "tower").out
    assert "no 'de' translation of 1.1" in result.err
    assert referee("card", "militia", "--lang", "French").code == 1


@pytest.mark.slow
def test_a_translation_does_not_change_how_a_bundled_game_is_played(tmp_path):
    copy = tmp_path / "copy"
    assert pnp("new", copy, "--from", "godslayer").code == 0
    before = referee("card", "militia", "--game", copy, "--json").out
    with (copy / "game.yaml").open("a") as file:
        file.write("languages: [en, fr]\n")
    starter = (copy / "starter.yaml").read_text("utf-8")
    assert starter.count("name: Militia\n") == 1
    extra = "name: Militia\n  name_fr: Milice\n  type_fr: Monstre\n  text_fr: Gagnez 9[rune].\n"
    (copy / "starter.yaml").write_text(starter.replace("name: Militia\n", extra), "utf-8")
    assert referee("card", "militia", "--game", copy, "--json").out == before
    assert pnp("check", copy)[::2] == (0, "")


ODD_VALUES = [None, "", "text", [], ["text"], [["text"]], {}, {"id": ["a"]}, [{"id": "deal"}], [None], {"rules": "a"}]


def with_one_odd_value(data, chance):
    if not data or not isinstance(data, dict | list) or chance.random() < 0.25:
        return chance.choice(ODD_VALUES)
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data[key] = with_one_odd_value(data[key], chance)
    return data


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rules", "rulebook", "house", "phrases", "pieces", "cards", "game", "locales/fr"])
def test_a_side_file_of_any_shape_is_read_or_refused_in_plain_words(game, name, tmp_path):
    shutil.copytree(game, copy := tmp_path / "copy")
    side = copy / (f"{name}.yaml" if "/" in name else f"{name}.fr.yaml")
    text = (side if side.exists() else copy / f"{name}.yaml").read_text("utf-8")
    for seed in range(12):
        write(side, yaml.safe_dump(with_one_odd_value(yaml.safe_load(text), random.Random(seed))))
        result = pnp("list", copy, "--lang", "fr")
        assert result.code == 0 or re.match(r".+\.yaml:\d+: ", result.err), seed
