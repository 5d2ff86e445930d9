"""The three bundled booklets."""

import re
import shutil
from functools import cache
from itertools import product

import pytest
from PIL import ImageChops

from generator.printing.paper import Paper
from generator.source.files.locate import bundled_games
from referee.loading import load_edition
from tests.support.pnp import pages, pnp

GAMES = ["tower", "godslayer", "alliances"]


@pytest.fixture(scope="module")
def booklet(tmp_path_factory):
    @cache
    def build(game, *options):
        out = tmp_path_factory.mktemp("out")
        result = pnp("build", game, "--only", "rulebook", "--out", out, *options)
        assert (result.code, result.err) == (0, "")
        return pages(next(out.glob("*/rulebook.pdf")))

    return build


def squeezed(text):
    """A line may break at a space or a hyphen, and PDFium marks such a hyphen in its own way."""
    return re.sub(r"[\s\x02\ufffe-]", "", text)


def words(pages):
    return squeezed("".join(page.text for page in pages))


def quoted(rule):
    return squeezed(rule["number"] + rule["text"] + rule["basis"])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_rule_that_the_referee_quotes_has_the_same_number_words_and_basis(booklet, game):
    printed = {name: words(booklet(name)) for name in GAMES}
    rules = load_edition(game)["rules"]
    assert len(rules) > 50
    for rule in rules:
        assert re.search(rf"(?<![\d.]\d)(?<!\d\.){re.escape(quoted(rule))}", printed[rule["id"].split("/")[0]]), rule[
            "id"
        ]


@pytest.mark.slow
def test_they_still_agree_under_a_default_house_rule(booklet, tmp_path):
    file = shutil.copytree(bundled_games()["tower"].parent, tmp_path / "tower") / "game.yaml"
    file.write_text(file.read_text("utf-8").replace("house: []", "house: [exact-roll, time-limit=15:00]"), "utf-8")
    rules, printed = load_edition(str(file.parent))["rules"], words(booklet(file.parent))
    assert sum(bool(rule["house_rule"]) for rule in rules) >= 2
    assert all(quoted(rule) in printed for rule in rules)


@pytest.mark.slow
def test_an_expansion_prints_only_its_own_rules(booklet):
    printed = words(booklet("alliances"))
    assert not any(quoted(rule) in printed for rule in load_edition("godslayer")["rules"])
    assert squeezed("rules of Godslayer, which are in its own booklet") in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        ("tower", ["Gods: 18 cards", "Guilds: 6 cards", "Red unit × 8", "time-limit=MM:SS"]),
        ("godslayer", ["32 Apprentice, 8 Militia", "Centre: 100 cards", "Red crystal × 25", "pool=N"]),
        ("alliances", ["Centre: 28 cards", "Spiteful Sentry", "shared-win"]),
    ],
)
def test_it_has_every_part(booklet, game, wanted):
    for phrase in (*wanted, "unofficial", "Setting up", "Glossary", "Making the kit"):
        assert squeezed(phrase) in words(booklet(game))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "paper"), [*product(GAMES, ("a4", "letter")), ("tower", "a3"), ("tower", "legal")])
def test_pages_are_few_full_and_inside_the_margins(booklet, game, paper):
    printed = booklet(game, "--paper", paper)
    assert len(printed) <= {"tower": 6, "godslayer": 10, "alliances": 4}[game]
    if paper in ("a4", "letter"):  # no blank side, and no page for a few last lines
        last = printed[-1].image(1).crop((0, 0, printed[-1].width, printed[-1].height - 25))
        assert len(printed) % 2 == 0 and ImageChops.invert(last).getbbox()[3] > last.height * 0.4
    for page in printed:
        assert (page.width, page.height) == pytest.approx(Paper(paper).size, abs=0.1)
        left, top, right, bottom = ImageChops.invert(page.image(1)).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 5
    for page in printed[:-1]:
        above_the_footer = page.image(1).crop((0, 0, page.width, page.height - 17))
        assert ImageChops.invert(above_the_footer).getbbox()[3] > page.height * 0.75


@pytest.mark.slow
def test_low_ink_at_least_halves_the_ink(booklet):
    colour, low = (sum(page.ink() for page in booklet("godslayer", *ink)) for ink in ((), ("--ink", "low")))
    assert low < colour / 2
