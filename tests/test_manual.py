"""The manual's commands run, its examples build, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from tests.support.pnp import pnp, write
from tests.support.referee import referee

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w/-]+\.(?:yaml|csv))\b")


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in text_of(page)], ids=lambda page: page.name)
def test_the_commands_run_in_order_in_an_empty_folder(page, tmp_path, monkeypatch):
    """A block that opens with '# name.yaml' is saved under that name first."""
    monkeypatch.chdir(tmp_path)
    for language, block in BLOCK.findall(text_of(page)):
        if named := FILE_NAME.match(block):
            write(tmp_path / named[1], block)
        for line in re.findall(r"^\$ (.*)", block.replace("\\\n", ""), re.MULTILINE) if language == "console" else ():
            command, *arguments = shlex.split(line, comments=True)
            result = {"pnp": pnp, "referee": referee}[command](*arguments)
            assert result.code == 0, f"{line}\n{result.err}"


@pytest.mark.parametrize("name", ["spell", "card"])
def test_the_example_layouts_draw(name, tmp_path):
    blocks = [block for _, block in BLOCK.findall(text_of(ROOT / "docs/layouts.md"))]
    write(tmp_path / f"layouts/{name}.yaml", next(block for block in blocks if f"# layouts/{name}.yaml" in block))
    deck = write(tmp_path / "deck.yaml", [{"name": "A", "cost": 2, "rarity": "Rare", "layout": name}])
    assert pnp("check", deck)[::2] == (0, "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text_of(page))):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(file), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], target
