"""Symbols print from the fonts that every install has, which those of the cjk extra are not."""

import unicodedata

import pytest

from generator.drawing.labels import built_in_typesetter
from generator.drawing.text import fonts
from tests.support.designs import build, game

BLOCKS = {
    "arrows and mathematics": (0x2190, 0x22FF),
    "technical signs": (0x2300, 0x23FF),
    "boxes, shapes, dice, suits and dingbats": (0x2460, 0x27FF),
    "more arrows and mathematics": (0x2900, 0x2BFF),
    "mathematical letters": (0x1D400, 0x1D7FF),
    "mahjong, dominoes and cards": (0x1F000, 0x1F0F5),
}
NOT_COVERED = "\u2329\u232a\u2b96⎷⎸⎹⎺⎻⎼⎽"
"""Two deprecated brackets, a sign newer than the fonts, and parts of old terminals' graphics."""


@pytest.fixture(autouse=True)
def without_cjk(monkeypatch):
    monkeypatch.setattr(fonts, "cjk_files", lambda *_: [])


@pytest.mark.slow
@pytest.mark.parametrize("block", BLOCKS)
def test_every_symbol_has_a_font(block):
    first, last = BLOCKS[block]
    known = [each for each in map(chr, range(first, last + 1)) if unicodedata.category(each) != "Cn"]
    missing = {each for each in known if not built_in_typesetter().printable(each)}
    assert missing <= set(NOT_COVERED)


def test_symbols_print_and_copy_as_typed(tmp_path):
    text = "Charges: ☐ ☐ ☒ ⚀⚅ ♤ ⇄ ∑ ≠ ⎡⎢⎣ ┌─┐ 🂡"
    page = build(game(tmp_path, [{"name": "Staff", "text": text}]))[0]
    assert "".join(text.split()) in "".join(page.text.split())
