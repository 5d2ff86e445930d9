"""A game reads only its own files."""

import os
import pickle
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from generator.common.problems import ContentError, Place, Problems
from generator.drawing.text.fonts import body_file
from generator.source.files.gate import set_root
from generator.source.files.locate import find_file
from generator.source.files.yaml_file import read_yaml
from generator.source.readers.loading import load_game
from referee.cli import main as referee
from tests.support.designs import build, game, refusal
from tests.support.pnp import pnp, run, write
from tests.support.workshop import flat_picture

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{}" width="9" height="9"/></svg>'
WHOLE = [0, 0, 63, 88]
RULES = {"sections": [{"title": "Play", "rules": [{"id": "go", "text": "Take a turn."}]}]}
_recordings = []


def _record(event, arguments):
    if _recordings and event in ("open", "os.listdir", "os.scandir") and isinstance(arguments[0], str | Path):
        _recordings[-1].add(Path(os.path.realpath(arguments[0])))


sys.addaudithook(_record)


@contextmanager
def opened():
    """Every file and folder that Python opens, by any route."""
    _recordings.append(set())
    try:
        yield _recordings[-1]
    finally:
        _recordings.pop()


@pytest.fixture(autouse=True)
def private(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flat_picture(tmp_path / "private/scan.jpg", "red")
    write(tmp_path / "private/x.csv", "name,text\nSalary,Secret\n")
    return tmp_path / "private"


def with_art(folder, art, **keys):
    deck = {"name": "main", "cards": [{"name": "A", "art": art}]}
    return write(folder / "game.yaml", {**keys, "decks": [deck]}).parent


def test_a_layout_cannot_hide_a_private_picture_under_a_rect(tmp_path):
    elements = [{"picture": "../../private/scan.jpg", "box": [0, 0, 9, 9]}, {"rect": WHOLE, "fill": "white"}]
    message = refusal(game(tmp_path, [{"name": "A"}], elements))
    assert "own.yaml:2: '../../private/scan.jpg' is outside the game's folder" in message
    assert "--root" in message
    assert pnp("new", "copy", "--from", "game").err == message
    assert not (tmp_path / "copy").exists()


@pytest.mark.parametrize("typed", ["../private/x.csv", "..\\private\\x.csv", "{}/x.csv", "../game-2/x.csv"])
@pytest.mark.parametrize("command", ["build", "check", "list", "export png", "new copy --from"])
def test_every_command_refuses_cards_from_outside(tmp_path, private, typed, command):
    shutil.copytree(private, tmp_path / "game-2")
    result = pnp(*command.split(), game(tmp_path, decks=[{"name": "main", "cards": typed.format(private)}]))
    assert (result.code, result.out) == (1, "")
    assert "game.yaml:3:" in result.err and "--root" in result.err
    assert {each.name for each in tmp_path.iterdir()} == {"game", "game-2", "private"}


def test_the_root_that_is_suggested_works_as_typed(tmp_path):
    flat_picture(tmp_path / "more/b.png", "blue")
    source = game(tmp_path, [{"name": "A", "art": "../private/scan.jpg"}, {"name": "B", "art": "../more/b.png"}])
    suggested = re.compile(r"--root (\S+)")
    first = suggested.search(refusal(source))[1]
    assert first == str(tmp_path / "private")
    build(source, "--root", suggested.search(refusal(source, "--root", first))[1])
    assert "--root" in refusal(source)


@pytest.mark.slow
def test_the_variable_widens_the_gate_unless_the_option_is_given(tmp_path, monkeypatch):
    source = with_art(tmp_path / "game", "../private/scan.jpg")
    monkeypatch.setenv("PNP_ROOT", "private")
    build(source)
    assert "outside" in refusal(source, "--root", "game")
    monkeypatch.setenv("PNP_ROOT", "nowhere")
    assert "PNP_ROOT takes a folder" in refusal(source)


def test_a_bare_file_reads_the_folder_that_holds_it(tmp_path, private):
    build(write(private / "own.yaml", [{"name": "A", "art": "scan.jpg"}]))
    assert "--root" in refusal(write(tmp_path / "game/cards.csv", "name,art\nA,../private/scan.jpg\n"))


def test_a_missing_file_does_not_give_away_its_neighbours(tmp_path):
    assert "scan.jpg" not in refusal(with_art(tmp_path / "game", "../private/scam.jpg"))


def test_links_that_stay_inside_are_followed_and_copied_as_files(tmp_path):
    flat_picture(tmp_path / "game/art/a.png", "red")
    (tmp_path / "game/b.png").symlink_to("art/a.png")
    (tmp_path / "game/art/up").symlink_to("..")
    (tmp_path / "shortcut").symlink_to(with_art(tmp_path / "game", "b.png"))
    assert pnp("new", "copy", "--from", "shortcut").code == 0
    assert not (tmp_path / "copy/b.png").is_symlink()
    build(tmp_path / "copy")


@pytest.mark.parametrize("target", ["../private", "../private/x.csv"])
def test_a_copy_refuses_a_link_out_that_the_game_never_names(tmp_path, target):
    (game(tmp_path, [{"name": "A"}]) / "notes").symlink_to(target)
    result = pnp("new", "copy", "--from", "game")
    assert result.code == 1 and "--root" in result.err
    assert not (tmp_path / "copy").exists()


def test_the_users_font_folder_is_open(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".fonts").mkdir()
    font = shutil.copy(body_file(), tmp_path / ".fonts")
    build(game(tmp_path, [{"name": "A"}], fonts={"body": {"regular": str(font)}}))


@pytest.mark.parametrize(("folder", "base"), [("more", "../base"), ("base/more", "..")])
def test_an_expansion_reads_the_games_that_it_extends_and_no_more(tmp_path, private, folder, base):
    flat_picture(tmp_path / "first/a.png", "red")
    with_art(tmp_path / "first", "a.png")
    with_art(tmp_path / "base", "../first/a.png", extends="../first")
    build(with_art(tmp_path / folder, str(tmp_path / "first/a.png"), extends=base))
    assert "--root" in refusal(with_art(tmp_path / folder, str(private / "scan.jpg"), extends=base))


@pytest.mark.parametrize("base", ["../private", "../private/x.csv", "..", "linked"])
def test_extends_opens_no_folder_that_is_not_a_game(tmp_path, private, base):
    (tmp_path / "game/linked").mkdir(parents=True)
    (tmp_path / "game/linked/game.yaml").symlink_to(write(private / "settings.yaml", "title: Mine"))
    with opened() as files:
        refusal(with_art(tmp_path / "game", "../private/scan.jpg", extends=base))
    assert not any(file.is_relative_to(private) for file in files)


def test_a_stray_game_file_does_not_open_the_users_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    write(tmp_path / "game.yaml", {"decks": [{"name": "main", "cards": [{"name": "A"}]}]})
    assert "--root" in refusal(with_art(tmp_path / "game", "../private/scan.jpg", extends=".."))


@pytest.mark.parametrize("tag", ["include '{}'", "import '{}' as x", "extends '{}'", "from '{}' import x"])
def test_a_template_cannot_pull_in_a_file(tmp_path, private, tag):
    write(tmp_path / "game/book.j2", f"{{% {tag.format(private / 'x.csv')} %}}")
    with opened() as files:
        message = refusal(game(tmp_path, [{"name": "A"}], rules=RULES, rulebook={"template": "book.j2"}))
    assert "book.j2:1:" in message
    assert private / "x.csv" not in files


@pytest.mark.slow
@pytest.mark.parametrize("link", ["../private/scan.jpg", "{}/scan.jpg", "file://{}/scan.jpg", "..%2Fprivate/scan.jpg"])
def test_an_svg_cannot_show_a_picture_from_outside(tmp_path, private, link):
    write(tmp_path / "game/a.svg", SVG.format(link.format(private)))
    source = with_art(tmp_path / "game", "a.svg")
    build(source, "--root", private)
    assert "--root" in refusal(source)  # though it has just been drawn, and is in the cache


def test_permission_belongs_to_a_game_and_not_to_a_thread_or_process(tmp_path, private):
    source = game(tmp_path, [{"name": "A"}])
    set_root(private)
    trusted = load_game(str(source))
    set_root(None)
    others = [load_game(str(source)), load_game(str(private / "x.csv"))]

    def read(file):
        return find_file("../private/x.csv", Place(file)).read_text(encoding="utf-8")

    with ThreadPoolExecutor() as pool:
        assert "Salary" in pool.submit(read, trusted.file).result()
        for file in (others[0].file, pickle.loads(pickle.dumps(others[0].file))):
            assert isinstance(pool.submit(read, file).exception(), ContentError)


def test_a_reader_that_forgets_the_gate_still_meets_it(tmp_path, private):
    home = load_game(str(game(tmp_path, [{"name": "A"}]))).file.parent
    for read in ((home / "../private/x.csv").read_bytes, (home / private / "x.csv").open, home.parent.iterdir):
        with pytest.raises(ContentError, match="--root"):
            read()
    assert read_yaml(write(private / "typed.yaml", "a: b"), Problems()) == {"a": "b"}


def test_the_referee_takes_a_board_from_outside_when_the_user_names_it_but_not_when_a_game_does(tmp_path, private):
    pnp("new", "mine", "--from", "tower")
    shutil.copy("mine/board.yaml", private)
    assert run(referee, ["new", "mine", "A", "B", "--house", "board=private/board.yaml"]).code == 0
    file = tmp_path / "mine/game.yaml"
    write(file, file.read_text(encoding="utf-8").replace("house: []", "house: [board=../private/board.yaml]"))
    result = run(referee, ["new", "mine", "A", "B"])
    assert result.code == 1 and "--root" in result.err


def game_with_every_kind_of_file(home):
    for name in ("art.png", "back.jpg", "in-svg.png", "in-layout.webp", "named.png", "icons/found.png"):
        flat_picture(home / name, "red")
    shutil.copy(body_file(), home / "font.ttf")
    book = Workbook()
    for row in (["name", "text"], ["D", "From a workbook"]):
        book.active.append(row)
    book.save(home / "cards.xlsx")
    files = {
        "art.svg": SVG.format("in-svg.png"),
        "cards.yaml": [
            {"name": "A", "art": "art.png", "back": "back.jpg", "text": "[found] [named]"},
            {"name": "B", "art": "art.svg"},
            {"name": "E", "layout": "own"},
        ],
        "cards.csv": "name,text\nC,From a sheet\n",
        "layouts/own.yaml": {"extends": "../frame.yaml"},
        "frame.yaml": {"elements": [{"picture": "in-layout.webp", "box": WHOLE}]},
        "board.yaml": {"name": "Map", "size": [63, 88], "layout": "own"},
        "pieces.yaml": [{"name": "Coin", "size": [20, 20]}],
        "theme.yaml": {"colour": "navy"},
        "rules.yaml": RULES,
        "rulebook.yaml": {"template": "book.j2"},
        "book.j2": "Take turns.",
        "game.yaml": {
            "decks": [{"name": kind, "cards": f"cards.{kind}"} for kind in ("yaml", "csv", "xlsx")],
            "fonts": {"body": {"regular": "font.ttf"}},
            "icons": {"named": {"picture": "named.png"}},
            **{part: f"{part}.yaml" for part in ("board", "pieces", "theme", "rules", "rulebook")},
        },
    }
    for name, content in files.items():
        write(home / name, content)
    return home


@pytest.mark.slow
def test_no_reader_bypasses_the_gate(tmp_path, private):
    """Each file and folder that a build reads is moved out in turn, and a link is left in its place."""
    home = game_with_every_kind_of_file(tmp_path / "game")
    with opened() as files:
        result = pnp("build", home)
    assert result.code == 0, result.err
    assert set(home.rglob("*")) <= files
    for path in sorted(home.rglob("*")):
        moved = path.rename(private / path.name)
        path.symlink_to(moved)
        for command in (["check"], ["new", "copy", "--from"]):
            with opened() as files:
                result = pnp(*command, home)
            assert result.code == 1 and "--root" in result.err, (path, result)
            assert not any(file.is_relative_to(private) for file in files), path
        path.unlink()
        moved.rename(path)


def newer_kinds_of_file(home):
    for name in ("face.png", "map.png", "coin.png", "carte.png"):
        flat_picture(home / name, "red")
    with ZipFile(home / "cards.ods", "w") as archive:
        rows = "".join(
            f"<t:table-row><t:table-cell><x:p>{text}</x:p></t:table-cell></t:table-row>" for text in ("name", "C")
        )
        names = ("o", "office"), ("t", "table"), ("x", "text")
        spaces = (f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for short, name in names)
        body = f"<o:body><o:spreadsheet><t:table>{rows}</t:table></o:spreadsheet></o:body>"
        archive.writestr("content.xml", f"<o:document-content {' '.join(spaces)}>{body}</o:document-content>")
    files = {
        "cards.json": '[{"name": "A", "front": "face.png"}]',
        "cards.fr.json": '[{"id": "A", "name": "Un"}]',
        "pieces.csv": "name,size\nCoin,20\n",
        "mat.yaml": {"size": 99},
        "locales/fr.yaml": {"terms": {"Coin": "Pièce"}},
        "RULES.md": "## Play\n\nPay a ![coin](coin.png) now.\n\n![](map.png)\n",
        "RULES.fr.md": "## Jouer\n\nPayez.\n\n![](carte.png)\n",
        "game.yaml": {
            "decks": [{"name": kind, "cards": f"cards.{kind}"} for kind in ("json", "ods")],
            **{"pieces": "pieces.csv", "boards": ["mat.yaml"], "rules": "RULES.md"},
        },
    }
    for name, content in files.items():
        write(home / name, content)


def folder_of_pictures(home):
    for name in ("ace.png", "back.png", "more/king.png"):
        flat_picture(home / name, "red")


@pytest.mark.slow
@pytest.mark.parametrize("fill", [newer_kinds_of_file, folder_of_pictures])
def test_nor_does_one_of_translations_markdown_or_finished_pictures(tmp_path, private, fill):
    fill(home := tmp_path / "game")
    assert pnp("check", home, "--lang", "fr").code == 0
    for path in sorted(home.rglob("*")):
        moved = path.rename(private / path.name)
        path.symlink_to(moved)
        with opened() as files:
            result = pnp("check", home, "--lang", "fr")
        assert "--root" in result.err, (path, result)
        assert not any(file.is_relative_to(private) for file in files), path
        path.unlink()
        moved.rename(path)
