import io
import random
import struct
import zlib

import pytest
from PIL import Image
from pytest import approx

from generator.drawing.pictures.loading import Pictures
from generator.drawing.text.fonts import Fonts
from generator.source.model.sizes import Size
from tests.support.designs import build, game, refusal
from tests.support.pnp import pnp, write

WINDOW = [{"rect": [0, 0, 63, 88], "fill": "#ffff00"}, {"picture": "{{ card.art }}", "box": [6.5, 10, 50, 30]}]
LEFT, TOP = 10.5 + 6.5, 16.5 + 10


def with_art(folder, name, picture=None, **saving):
    source = game(folder, [{"name": "A", "art": name}], WINDOW)
    if isinstance(picture, str):
        write(source / name, picture)
    elif picture:
        picture.save(source / name, **saving)
    return source


def shown(source, across=25, down=15):
    return build(source)[0].colour_at(LEFT + across, TOP + down)


def test_a_phone_photo_is_upright_and_cropped_to_fill(tmp_path):
    upright = Image.new("RGB", (900, 1600), "#0000ff")
    upright.paste("#ff0000", (0, 0, 900, 800))
    upright.paste("#00ff00", (360, 710, 540, 890))
    exif = Image.Exif()
    exif[0x0112] = 6
    page, _ = build(with_art(tmp_path, "photo.jpg", upright.rotate(90, expand=True), exif=exif))
    assert page.patch("#ff0000", 40) == approx((LEFT, TOP, 50, 15), abs=0.4)
    assert page.patch("#0000ff", 40) == approx((LEFT, TOP + 15, 50, 15), abs=0.4)
    assert page.patch("#00ff00", 40)[2:] == approx((10, 10), abs=0.4)


@pytest.mark.parametrize(
    ("name", "mode", "value", "expected"),
    [
        ("cmyk.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("alpha.png", "RGBA", (0, 0, 255, 0), (255, 255, 0)),
        ("half.png", "RGBA", (0, 0, 255, 128), (127, 127, 128)),
        ("grey-alpha.png", "LA", (0, 0), (255, 255, 0)),
        ("deep.png", "I;16", 0x4000, (64, 64, 64)),
        ("grey.jpg", "L", 64, (64, 64, 64)),
        ("web.webp", "RGB", (0, 128, 255), (0, 128, 255)),
        ("UPPER.JPG", "RGB", (0, 128, 255), (0, 128, 255)),
    ],
)
def test_pictures_keep_their_colours(tmp_path, name, mode, value, expected):
    assert shown(with_art(tmp_path, name, Image.new(mode, (800, 600), value))) == approx(expected, abs=6)


def test_an_svg_fills_its_window(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0H5V10H0Z" fill="red"/></svg>'
    assert build(with_art(tmp_path, "a.svg", svg))[0].patch("#ff0000") == approx((LEFT, TOP, 25, 30), abs=0.3)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("gone.png", None, "the file 'gone.png' is missing"),
        ("text.png", "not a picture", "'text.png' is damaged"),
        ("broken.svg", "<svg", "'broken.svg' is damaged"),
        ("https://example.invalid/a.png", None, "is not on this computer"),
    ],
)
def test_a_picture_that_cannot_be_used_is_an_error(tmp_path, name, content, message):
    error = refusal(with_art(tmp_path, name, content))
    assert "cards.yaml:2: " in error and message in error


def test_a_tiny_picture_warns_with_its_dpi(tmp_path):
    result = pnp("check", with_art(tmp_path, "tiny.png", Image.new("RGB", (60, 60))))
    assert result.code == 0
    assert "cards.yaml:2: warning: 'tiny.png' prints at 30 dpi" in result.err


def test_a_24_megapixel_photo_makes_a_small_pdf(tmp_path):
    noise = Image.frombytes("RGB", (600, 400), random.Random(1).randbytes(600 * 400 * 3)).resize((6000, 4000))
    source = with_art(tmp_path, "photo.jpg", noise, quality=92)
    build(source)
    assert (tmp_path / "out/game/cards.pdf").stat().st_size < 600_000 < (source / "photo.jpg").stat().st_size / 5


def test_a_black_and_white_photo_takes_no_more_room_than_in_colour_and_a_drawing_stays_exact(tmp_path):
    photo = Image.frombytes("RGB", (400, 300), random.Random(1).randbytes(400 * 300 * 3)).resize((800, 600))
    drawing = Image.new("RGB", (800, 600), "white")
    drawing.paste("black", (101, 103, 333, 407))
    stored = {}
    for name, picture in {"colour": photo, "grey": photo.convert("L").convert("RGB"), "drawing": drawing}.items():
        picture.save(file := tmp_path / f"{name}.png")
        stored[name] = Pictures(Fonts({})).load(file, Size(100, 75), crop=True)[0].data
    assert len(stored["grey"]) <= len(stored["colour"])
    assert Image.open(io.BytesIO(stored["drawing"])).convert("RGB").tobytes() == drawing.tobytes()


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_picture_past_the_limit_is_refused_before_it_is_decoded(tmp_path, side):
    file = io.BytesIO()
    Image.new("L", (1, 1)).save(file, "PNG")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    source = with_art(tmp_path, "huge.png")
    (source / "huge.png").write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert "'huge.png' is over the limit of 100 megapixels" in refusal(source)


def test_pictures_in_the_icons_folder_are_icons(tmp_path):
    source = write(tmp_path / "deck.yaml", [{"name": "A", "text": "Pay 1 [mana]."}])
    (tmp_path / "icons").mkdir()
    Image.new("RGB", (64, 64), "#ff00ff").save(tmp_path / "icons/mana.png")
    page, _ = build(source)
    assert "mana" not in page.text
    assert page.patch("#ff00ff")[2:] == approx((5, 5), abs=0.3)


def test_low_ink_drops_fills_darkens_text_and_keeps_icons_distinct(tmp_path):
    elements = [
        {"rect": [0, 0, 63, 88], "fill": "#101020"},
        {"picture": "{{ card.art }}", "box": [0, 0, 63, 88]},
        {"text": "White words", "box": [5, 5, 50, 12], "size": 20, "colour": "white"},
        *(
            {"text": f"[{icon}]", "box": [5 + 20 * index, 40, 10, 10], "size": 16, "colour": "white"}
            for index, icon in enumerate(["sword", "gem"])
        ),
    ]
    source = game(tmp_path, [{"name": "A", "art": "dark.png", "copies": 9}], elements)
    Image.new("RGB", (800, 1100), "#400010").save(source / "dark.png")
    (colour,), (low,) = (build(source, "--backs", "none", "--ink", ink) for ink in ("color", "low"))
    assert low.ink() < 0.25 * colour.ink()
    image = low.image()
    words, sword, gem = (
        image.crop([round(4 * edge) for edge in box]) for box in [(15, 21, 60, 30), (15, 56, 23, 64), (35, 56, 43, 64)]
    )
    assert all(patch.convert("L").getextrema()[0] < 100 for patch in (words, sword, gem))
    assert sword.tobytes() != gem.tobytes()
    assert image.convert("HSV").getchannel("S").getextrema()[1] < 5


@pytest.mark.slow
def test_an_svg_shows_the_picture_that_it_links_to_as_it_now_is(tmp_path):
    link = '<image href="b%20c.webp" width="9" height="9"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{link}</svg>'
    source = with_art(tmp_path, "a.svg", svg)
    for colour in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (600, 600), colour).save(source / "b c.webp")
        assert shown(source) == approx(colour, abs=6)
