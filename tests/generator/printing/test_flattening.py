"""--flatten leaves nothing see-through in a PDF, and changes nothing that can be seen."""

import random
import re

import pytest
from PIL import Image, ImageChops, ImageFilter

from generator.drawing import paths
from generator.drawing.colours import Colour
from generator.drawing.shapes import Drawing, Group, Rect, Shape, transform
from generator.printing.flattening import flattened
from generator.printing.raster import render
from generator.source.model.sizes import Size
from tests.support.designs import build, game
from tests.support.pnp import pages, pnp

SEE_THROUGH = re.compile(rb"/SMask|/ca [0.]|/CA [0.]")
LAYOUT = [
    {"rect": [0, 0, "width", "height"], "fill": ["navy", "orange"]},
    {"text": "Beneath", "box": [5, 10, 50, 10], "size": 20},
    {"ellipse": [5, 5, 30, 30], "fill": "white", "opacity": 0.5},
    {"picture": "ghost.png", "box": [35, 40, 20, 20]},
    {"text": "Above", "box": [5, 22, 50, 10], "size": 20},
]


def largest_difference(first, second):
    """Over any patch of three dots a side, since an edge may fall on the next dot."""
    difference = ImageChops.difference(first, second).convert("L")
    return difference.filter(ImageFilter.MinFilter(3)).getextrema()[1]


@pytest.mark.parametrize("options", [(), ("--backs", "separate", "--bleed", "3")])
def test_cards_look_the_same_and_text_on_top_stays_text(tmp_path, options):
    source = game(tmp_path, [{"name": "A", "copies": 2}], LAYOUT)
    Image.new("RGBA", (300, 300), (255, 0, 0, 128)).save(source / "layouts/ghost.png")
    file = tmp_path / "out/game/cards.pdf"
    plain = build(source, *options)[0]
    assert SEE_THROUGH.search(file.read_bytes())
    flat = build(source, *options, "--flatten")[0]
    assert not SEE_THROUGH.search(file.read_bytes())
    assert flat.text.count("Above") == 2 and "Beneath" not in flat.text
    assert largest_difference(plain.image(5), flat.image(5)) < 25


def test_it_reaches_every_part_and_is_no_change_to_the_game(tmp_path):
    source = game(tmp_path, [{"name": "A", "layout": "misty"}], box={"layout": "misty"}, rules="rules.md")
    (source / "rules.md").write_text("# Rules\n\nDraw a card.\n\n![Mist](ghost.png)\n")
    Image.new("RGBA", (600, 600), (255, 0, 0, 128)).save(source / "ghost.png")
    (source / "layouts").mkdir()
    (source / "layouts/misty.yaml").write_text("elements: [{rect: [1, 1, 4, 4], fill: red, opacity: 0.5}]")
    with (source / "game.yaml").open("a") as file:
        file.write("board: {size: 90x90, layout: misty}\npieces: [{name: P, size: 20x20, layout: misty}]\n")
    files = [tmp_path / f"out/game/{part}.pdf" for part in ("cards", "board", "pieces", "rulebook", "box")]
    build(source)
    assert all(SEE_THROUGH.search(file.read_bytes()) for file in files)
    assert "no card has changed" in pnp("build", source, "--out", tmp_path / "out", "--changed", "--flatten").out
    build(source, "--flatten")
    assert not any(SEE_THROUGH.search(file.read_bytes()) for file in files)
    assert "Draw a card" in " ".join(page.text for page in pages(files[3]))


def random_parts(rng, depth):
    for _ in range(rng.randint(1, 4)):
        box = Rect(*(rng.uniform(0, 25) for _ in range(2)), *(rng.uniform(3, 15) for _ in range(2)))
        colour = Colour(rng.random(), rng.random(), rng.random())
        if depth and rng.random() < 0.5:
            inner = tuple(random_parts(rng, depth - 1))
            matrix = transform(box.x, box.y, rng.choice((0, 90, 33)), rng.uniform(0.6, 1.3))
            yield Group(
                rng.choice((inner, (Drawing(Size(25, 25), inner),))), matrix, rng.choice((None, paths.ellipse(box)))
            )
        else:
            fill, stroke = rng.choice(((colour, None), (None, colour)))
            yield Shape(paths.rectangle(box), fill, stroke, line=4, opacity=rng.choice((1, 1, 0.5)))


@pytest.mark.parametrize("seed", range(25))
def test_any_pile_of_shapes_looks_the_same(seed):
    rng = random.Random(seed)
    page = Drawing(Size(40, 40), tuple(part for _ in range(3) for part in random_parts(rng, 2)))
    assert largest_difference(*render((each, (472, 472)) for each in (page, flattened(page)))) < 25


def test_a_page_with_nothing_see_through_is_left_alone():
    page = Drawing(Size(40, 40), (Shape(paths.circle(20, 20, 9), Colour(1, 0, 0)),))
    assert flattened(page) is page
