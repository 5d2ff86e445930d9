"""Side files are matched by id, and `pnp migrate` adds the ids that older ones lack."""

import io
import json
import random

import openpyxl
import pytest

from generator.source.readers.loading import load_game
from tests.support.pnp import pnp, write

CARDS = "- {name: Knight, cost: 9, text: Deal 9.}\n- {name: Mouse, cost: 1, text: Deal 1.}\n"
RIGHT = [("Chevalier", "Neuf."), ("Souris", "Un.")]
CSV = "name,cost,text\nKnight,9,Deal 9.\nMouse,1,Deal 1.\n"


def make(home, side, cards=CARDS, suffix="yaml", extra=""):
    write(home / "game.yaml", f"languages: [en, fr]\ndecks: [{{name: d, cards: cards.{suffix}}}]\n{extra}")
    write(home / f"cards.{suffix}", cards)
    (file := home / f"cards.fr.{suffix}").write_bytes(side.encode())
    return file


def french(home):
    result = pnp("list", home, "--json", "--lang", "fr")
    assert result.code == 0, result.err
    return [(card["name"], card["text"]) for card in json.loads(result.out)]


def test_cards_without_ids_are_refused_and_not_given_each_others_words(tmp_path):
    make(tmp_path, "- {name: Souris, text: Un.}\n- {name: Chevalier, text: Neuf.}\n")
    result = pnp("build", tmp_path, "--lang", "fr", "--out", tmp_path / "out")
    assert result.code == 1 and "cards.fr.yaml:1: 'Souris' does not say" in result.err and "pnp migrate" in result.err
    assert not (tmp_path / "out").exists()
    assert pnp("check", tmp_path).code == 0


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_neither_file_matters(tmp_path, seed):
    shuffled = random.Random(seed).sample
    # Each translated name is another card's original, so that only the id can tell them apart.
    side = [{"id": f"c{n}", "name": f"c{(n + 1) % 9}", "text": f"mot {n}"} for n in shuffled(range(9), 9)]
    order = shuffled(range(9), 9)
    make(tmp_path, json.dumps(side), [{"Name": f"c{n}", "text": "word"} for n in order])
    assert french(tmp_path) == [(f"c{(n + 1) % 9}", f"mot {n}") for n in order]


def test_an_entry_needs_only_its_id_and_what_differs(tmp_path):
    make(tmp_path, "- {id: Mouse, motto: Couic}\n- {id: Knight, motto: Hardi}\n")
    result = pnp("list", tmp_path, "--json", "--lang", "fr")
    assert [(card["name"], card["motto"]) for card in json.loads(result.out)] == [
        ("Knight", "Hardi"),
        ("Mouse", "Couic"),
    ]


def test_a_card_translated_twice_is_an_error(tmp_path):
    make(tmp_path, "- {id: Mouse, name: Souris}\n- {id: Mouse, name: Chevalier}\n")
    assert "cards.fr.yaml:2: 'Mouse' is translated above too" in pnp("check", tmp_path, "--lang", "fr").err


@pytest.mark.parametrize(("typed", "is_written"), [("", False), ("n\n", False), ("\n", False), ("y\n", True)])
def test_the_pairs_are_shown_before_anything_is_written(tmp_path, monkeypatch, typed, is_written):
    file = make(tmp_path, before := "- {name: Souris}\n- {name: Chevalier}\n")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    result = pnp("migrate", tmp_path)
    assert result.out.index("cards.fr.yaml:1: 'Souris' translates 'Knight'") < result.out.index("[y/N]")
    assert (file.read_text() != before, result.code == 0) == (is_written, is_written)


KNIGHT, MOUSE = '{<id: "Knight", >name: Chevalier, text: Neuf.}', '{<id: "Mouse", >name: Souris, text: Un.}'
JSON = """[
\t{<"id": "Knight", >"name": "Chevalier", "text": "Neuf."},
\t{
\t\t<"id": "Mouse", >"name": "Souris", "text": "Un."}]"""


@pytest.mark.parametrize(
    ("suffix", "cards", "after"),
    [
        ("yaml", CARDS, f'# é\n- <id: "Knight"\n  >name: Chevalier  # ici\n  text: "Neuf."\n\n- {MOUSE}'),
        ("yaml", CARDS, f'\ufeff- {KNIGHT}\r\n-   <id: "Mouse"\r\n    >name: Souris\r\n    text: Un.\r\n'),
        ("yaml", CARDS, f"- {{id: Knight, name: Chevalier, text: Neuf.}}\n- {MOUSE}"),
        ("yaml", CARDS, f"cards: [{KNIGHT}, {MOUSE}]"),
        ("yaml", CARDS, 'Chevalier:\n  <id: "Knight"\n  >text: Neuf.\nSouris:\n  <id: "Mouse"\n  >text: Un.\n'),
        ("yaml", "- {id: Knight, name: A}\n- {id: Mouse, name: B}", f"- {KNIGHT}\n- {MOUSE}"),
        ("json", '[{"name": "Knight"}, {"name": "Mouse"}]', JSON),
        ("csv", CSV, "name;text;cost<;id>\r\nChevalier;Neuf.;9<;Knight>\r\n\r\nSouris;Un.<;;Mouse>"),
        ("csv", CSV, "name,cost,text<,id>\n,(gold),\nChevalier,9,Neuf.<,Knight>\nSouris,1,Un.<,Mouse>\n"),
        ("csv", CSV.replace("Knight", '"K, Jr"'), 'name,text<,id>\nChevalier,Neuf.<,"K, Jr">\nSouris,Un.<,Mouse>\n'),
    ],
)
def test_migrating_inserts_the_ids_and_changes_nothing_else(tmp_path, suffix, cards, after):
    """What stands between < and > is what the command should add."""
    parts = after.replace(">", "<").split("<")
    file = make(tmp_path, "".join(parts[::2]), cards, suffix)
    assert pnp("migrate", tmp_path, "--yes").code == 0
    assert file.read_bytes().decode() == "".join(parts)
    assert french(tmp_path) == RIGHT
    assert "already" in pnp("migrate", tmp_path).out


def test_pieces_terms_and_cards_in_the_game_file_are_migrated_in_every_language(tmp_path):
    game = "decks: [{{name: {}, cards: [{{name: {}}}]}}]\n"
    write(tmp_path / "game.yaml", game.format("d", "Ship") + "rules: rules.yaml\npieces: [{name: Coin, size: 20}]\n")
    write(tmp_path / "rules.yaml", "sections: []\nglossary: [{term: Moor, meaning: Stop.}]\n")
    write(tmp_path / "game.fr.yaml", game.format("Navire", "Navire"))
    write(tmp_path / "pieces.fr.yaml", "- name: Sou\n")
    write(tmp_path / "rules.de.yaml", "glossary:\n- term: Anlegen\n  meaning: Halt.\n")
    assert "rules.de.yaml:2: 'Anlegen' does not say" in pnp("check", tmp_path, "--lang", "de").err
    assert "Wrote 3 ids." in pnp("migrate", tmp_path, "--yes").out
    game = load_game(str(tmp_path), "fr")
    assert (game.cards()[0].name, game.pieces[0].name) == ("Navire", "Sou")
    assert load_game(str(tmp_path), "de").rules.glossary[0].term == "Anlegen"


def test_what_cannot_be_paired_is_named_and_left_alone(tmp_path):
    file = make(tmp_path, "- {name: Souris}\n")
    result = pnp("migrate", tmp_path, "--yes")
    assert result.code == 1 and "cards.fr.yaml:1: 'Souris' still has no id" in result.err
    assert file.read_text() == "- {name: Souris}\n"


def test_a_workbook_is_not_rewritten(tmp_path):
    write(tmp_path / "game.yaml", "decks: [{name: d, cards: cards.xlsx}]\n")
    for name, word in (("cards.xlsx", "Knight"), ("cards.fr.xlsx", "Chevalier")):
        book = openpyxl.Workbook()
        book.active.append(["name", "cost"])
        book.active.append([word, 9])
        book.save(tmp_path / name)
    before = (tmp_path / "cards.fr.xlsx").read_bytes()
    result = pnp("migrate", tmp_path, "--yes")
    assert result.code == 1 and "'Chevalier' translates 'Knight'" in result.out and "column" in result.err
    assert (tmp_path / "cards.fr.xlsx").read_bytes() == before


def test_cards_that_share_a_name_are_translated_in_order(tmp_path):
    cards = "- {name: Knight, text: Deal 9.}\n- {name: Knight, text: Deal 1.}\n"
    make(tmp_path, "- {id: Knight, text: Neuf.}\n- {id: Knight, text: Un.}\n", cards)
    assert french(tmp_path) == [("Knight", "Neuf."), ("Knight", "Un.")]
