import pytest
from PIL import Image, ImageChops

from tests.support.pnp import MM, pages, pnp, write
from tests.support.workshop import bounds_of, flat_picture

DOTS = 8  # to the millimetre


def held_to_the_light(file, backs, drift):
    """Both sides as seen from the back, off a printer that shifts the back right and up by `drift`."""
    front, back = (page.image(DOTS) for page in pages(file)[:2])
    flip = Image.Transpose.FLIP_LEFT_RIGHT if backs == "duplex" else Image.Transpose.FLIP_TOP_BOTTOM
    return front.transpose(flip), ImageChops.offset(back, round(drift[0] * DOTS), round(-drift[1] * DOTS))


def read_ladders(file, backs, drift):
    """As a person would: in each ladder, the figure beside the dash that the front's line covers best."""
    front, back = (ImageChops.invert(side.convert("L")) for side in held_to_the_light(file, backs, drift))
    together = ImageChops.darker(front, back)
    page = pages(file)[1]
    text = page.page.get_textpage()
    overlaps = {"X": {}, "Y": {}}
    for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
        figure = text.get_text_bounded(left, bottom, right, top).strip()
        if figure.lstrip("-").replace(".", "").isdigit():
            x, y = (left + right) / 2 / MM, page.height - (top + bottom) / 2 / MM
            ladder = "X" if y > page.height / 2 + 20 else "Y"
            near = (x - 8, y - 1.5, x - 6, y + 1.5) if ladder == "X" else (x - 3, y + 4, x + 3, y + 6)
            moved = [(edge + (-drift[1] if index % 2 else drift[0])) * DOTS for index, edge in enumerate(near)]
            dash = back.crop(moved).point(lambda value: 255 * (value > 128))
            assert dash.getbbox(), f"{figure} has no dash beside it"
            if ladder == "X":
                moved[0], moved[2] = moved[0] + 0.5 * DOTS, moved[2] - 0.5 * DOTS
            overlaps[ladder][figure] = sum(together.crop(moved).tobytes())
    assert [len(figures) for figures in overlaps.values()] == [21, 21]
    assert all(max(figures.values()) for figures in overlaps.values())
    return ",".join(max(figures, key=figures.get) for figures in overlaps.values())


def misalignment(tmp_path, options, backs, drift):
    cards = write(
        tmp_path / "cards.yaml", [{"name": "A", "colour": "red", "back": flat_picture(tmp_path / "b.png", "red")}]
    )
    assert pnp("build", cards, "--out", tmp_path, *options, "--bleed", 0).code == 0
    front, back = (bounds_of(side, "red") for side in held_to_the_light(tmp_path / "cards/cards.pdf", backs, drift))
    return max(abs(one - other) for one, other in zip(front, back, strict=True)) / DOTS


@pytest.mark.slow
@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
@pytest.mark.parametrize(
    ("paper", "drift"), [("a4", (2, -1.5)), ("letter", (-3.5, 4)), ("legal", (0.5, 3)), ("a3", (-5, -1))]
)
def test_the_figures_read_off_the_sheet_cancel_the_drift(tmp_path, paper, backs, drift):
    options = "--paper", paper, "--backs", backs
    assert pnp("calibrate", "--out", tmp_path, *options).code == 0
    figures = read_ladders(tmp_path / "calibrate.pdf", backs, drift)
    assert misalignment(tmp_path, (*options, "--back-offset", figures), backs, drift) <= 0.25


def test_without_the_figures_the_drift_shows(tmp_path):
    assert misalignment(tmp_path, (), "duplex", (2, 0)) == pytest.approx(2, abs=0.25)


def test_a_sheet_centred_on_an_offset_reaches_a_larger_drift(tmp_path):
    pnp("calibrate", "--out", tmp_path, "--back-offset", "-5,4")
    assert read_ladders(tmp_path / "calibrate.pdf", "duplex", (7, -6.5)) == "-7,6.5"


@pytest.mark.parametrize(("backs", "edge"), [("duplex", "long"), ("duplex-short", "short")])
def test_the_sheet_says_how_to_print_and_use_it(tmp_path, backs, edge):
    pnp("calibrate", "--out", tmp_path, "--backs", backs, "--paper", "letter")
    front, back = pages(tmp_path / "calibrate.pdf")
    assert f"flip on the {edge} edge" in front.text
    assert f"--paper letter --backs {backs} --back-offset X,Y" in back.text


def test_one_sided_printing_needs_no_calibration(tmp_path):
    result = pnp("calibrate", "--out", tmp_path / "out", "--backs", "fold")
    assert result.code == 1
    assert "one side" in result.err
    assert not (tmp_path / "out").exists()
