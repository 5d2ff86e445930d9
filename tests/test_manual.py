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
FILE_NAME = re.compile(r"# ([\w/-]+\.(?:yaml|csv|py))\b")


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in text_of(page)], ids=lambda page: page.name)
def test_the_commands_run_in_order_in_an_empty_folder(page, tmp_path, monkeypatch):
    """A block that opens with '# name.yaml' is saved under that name first."""
    monkeypatch.chdir(tmp_path)
    for language, block in BLOCK.findall(text_of(page)):
        if named := FILE_NAME.match(block):
            write(tmp_path / named[1], block)
        for line in re.findall(r"^\$ (.*)", block, re.MULTILINE) if language == "console" else ():
            command, *arguments = shlex.split(line)
            result = {"pnp": pnp, "referee": referee}[command](*arguments)
            assert result.code == 0, f"{line}\n{result.err}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_can_be_pasted_into_any_shell(page):
    """cmd and zsh pass a '#' comment on as arguments, and Windows PowerShell has neither '&&' nor 'source'."""
    blocks = BLOCK.findall(text_of(page))
    has_windows_form = any(language == "powershell" for language, _ in blocks)
    for language, block in blocks:
        if language in ("console", "sh", "powershell"):
            for line in re.findall(r"^\$ (.*)" if language == "console" else "(.+)", block, re.MULTILINE):
                unquoted = re.sub(r'"[^"]*"', "", line)
                assert not re.search(r"(^|\s)#", unquoted), line
                assert (language == "sh" and has_windows_form) or not re.search(r"&&|\|\||^source |\\$", unquoted), line


def test_the_readme_gives_powershell_the_same_commands():
    blocks = BLOCK.findall(text_of(ROOT / "README.md"))
    usual = [block for language, block in blocks if language == "sh" and "&&" in block]
    wanted = [
        each.replace("python3", "py").replace(" &&", ";").replace(".venv/bin/", ".\\.venv\\Scripts\\") for each in usual
    ]
    assert len(wanted) == 2
    assert [block for language, block in blocks if language == "powershell"] == wanted


@pytest.mark.parametrize(("name", "words"), [("spell", ""), ("card", "a centred row"), ("card", "the built-in card")])
def test_the_example_layouts_draw(name, words, tmp_path):
    blocks = [block for _, block in BLOCK.findall(text_of(ROOT / "docs/layouts.md"))]
    write(
        tmp_path / f"layouts/{name}.yaml",
        next(each for each in blocks if f"# layouts/{name}.yaml" in each and words in each),
    )
    deck = write(
        tmp_path / "deck.yaml", [{"name": "A", "cost": 2, "rarity": "Rare", "needs": "gem, anvil", "layout": name}]
    )
    assert pnp("check", deck)[::2] == (0, "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub("`[^`\n]*`", "", BLOCK.sub("", text_of(page)))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(file), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], target
