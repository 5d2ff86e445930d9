"""Of a user's picture, only the pixels reach an output."""

import base64
import io
import random
import re
import zlib
from contextlib import suppress

import pypdfium2
import pytest
from PIL import ExifTags, Image

from generator.drawing.pictures.loading import pixels_only
from tests.support.designs import build, game
from tests.support.pnp import pnp, write
from tests.support.workshop import TAG, tagged_picture

SVG = (
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><metadata>{TAG}</metadata>'
    '<image href="{}" width="9" height="9"/></svg>'
)


def unpacked(file):
    """A file's bytes, with those of every picture and compressed stream in it."""
    parts = [data := file.read_bytes()]
    if file.suffix == ".pdf":
        for page in pypdfium2.PdfDocument(data):
            parts += [bytes(each.get_data(decode_simple=True)) for each in page.get_objects() if each.type == 3]
        for stream in re.findall(rb"stream\r?\n(.*?)endstream", data, re.S):
            with suppress(zlib.error):
                parts.append(zlib.decompress(stream))
    elif file.suffix in (".png", ".jpg"):
        parts.append(repr(Image.open(io.BytesIO(data)).info).encode())
    return b"".join(parts)


@pytest.fixture
def source(tmp_path):
    names = ["a.jpg", "a.png", "a.webp", "a.mpo.jpg", "linked.svg", "embedded.svg"]
    folder = game(tmp_path, [{"name": name, "art": name, "back": name, "text": "[own]"} for name in names])
    for name in (*names[:3], "icons/own.jpg"):
        tagged_picture(folder / name)
    tagged_picture(folder / "a.mpo.jpg", format="MPO", save_all=True, append_images=[Image.new("RGB", (9, 9))])
    write(folder / "linked.svg", SVG.format("a.jpg"))
    encoded = base64.b64encode((folder / "a.jpg").read_bytes()).decode()
    write(folder / "embedded.svg", SVG.format(f"data:image/jpeg;base64,{encoded}"))
    assert all(TAG.encode() in unpacked(folder / name) for name in names)
    return folder


def test_a_jpeg_that_needs_no_shrinking_loses_its_tags_too(tmp_path):
    art = tagged_picture(tmp_path / "game/photo.jpg")
    page, _ = build(game(tmp_path, [{"name": "A", "art": art}], [{"picture": "{{ card.art }}", "box": [0, 0, 63, 88]}]))
    assert page.colour_at(40, 60) == pytest.approx((255, 0, 0), abs=4)
    assert TAG.encode() not in unpacked(tmp_path / "out/game/cards.pdf")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["build", "build --ink low", "export png", "export tts", "export tgc"])
def test_no_output_holds_a_pictures_tags(source, tmp_path, command):
    result = pnp(*command.split(), source, "--out", tmp_path / "out")
    assert result.code == 0, result.err
    files = [file for file in (tmp_path / "out").rglob("*") if file.suffix in (".pdf", ".png", ".jpg")]
    assert files
    assert [file.name for file in files if re.search(rb"Exif\0\0|" + TAG.encode(), unpacked(file))] == []


@pytest.mark.parametrize(
    "saving", [{}, {"progressive": True}, {"keep_rgb": True}, {"restart_marker_blocks": 2}, {"optimize": True}], ids=str
)
def test_a_jpeg_loses_its_tags_and_not_one_pixel(saving):
    file, exif = io.BytesIO(), Image.Exif()
    exif[ExifTags.Base.Artist] = TAG
    noise = Image.frombytes("RGB", (90, 70), random.Random(1).randbytes(90 * 70 * 3))
    noise.save(file, "JPEG", exif=exif, comment=b"\xff\xd9" + TAG.encode(), **saving)
    bare = pixels_only(file.getvalue() + b"\xff\xd8 a phone's film clip, by " + TAG.encode())
    assert TAG.encode() not in bare
    assert Image.open(io.BytesIO(bare)).tobytes() == Image.open(file).tobytes()
