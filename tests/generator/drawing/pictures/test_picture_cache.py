"""Large pictures are shrunk once, and nothing that happens to the cache can change a PDF."""

import os
import random
import shutil

import pytest
from PIL import Image

from generator.common import cache as shared_cache
from generator.drawing.pictures import loading as pictures
from tests.support.designs import game, refusal
from tests.support.pnp import pnp
from tests.support.workshop import TAG


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def source(tmp_path):
    folder = game(tmp_path, [{"name": "A", "art": "holiday.jpg"}])
    photograph(folder / "holiday.jpg", 1)
    return folder


@pytest.fixture
def shrinkings(monkeypatch):
    sizes, resized = [], pictures._resized
    monkeypatch.setattr(pictures, "_resized", lambda image, size: sizes.append(size) or resized(image, size))
    return sizes


def photograph(file, seed):
    exif = Image.Exif()
    exif[0x010E] = TAG
    Image.frombytes("RGB", (16, 12), random.Random(seed).randbytes(576)).resize((2800, 2100)).save(file, exif=exif)


def built(source):
    """As a new process would build it."""
    pictures._prepare.cache_clear()
    result = pnp("build", source, "--out", source.parent / "out")
    assert (result.code, result.err) == (0, "")
    return (source.parent / "out/game/cards.pdf").read_bytes()


def test_a_second_build_shrinks_nothing_and_gives_the_same_bytes(source, cache, shrinkings):
    files = sorted(source.rglob("*"))
    assert built(source) == built(source)
    assert len(shrinkings) == 1
    assert sorted(source.rglob("*")) == files


def test_a_picture_edited_under_its_old_date_and_size_is_not_stale(source, cache):
    file = source / "holiday.jpg"
    file.write_bytes(file.read_bytes().ljust(999_999, b"\0"))
    before, status = built(source), file.stat()
    photograph(file, 2)
    file.write_bytes(file.read_bytes().ljust(999_999, b"\0"))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    after = built(source)
    shutil.rmtree(cache)
    assert before != after == built(source)


def test_another_box_or_release_does_not_take_this_copy(source, cache, shrinkings, monkeypatch):
    built(source)
    game(source.parent, [{"name": "A", "art": "holiday.jpg"}], card_size="40x60")
    built(source)
    monkeypatch.setattr(shared_cache, "_CODE", b"later")
    built(source)
    assert shrinkings[0] != shrinkings[1] == shrinkings[2]


@pytest.mark.slow
@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:-99], lambda data: data[:900] + data[:899:-1]])
def test_a_damaged_copy_is_made_again(source, cache, spoil):
    first = built(source)
    [file] = cache.iterdir()
    file.write_bytes(spoil(whole := file.read_bytes()))
    assert built(source) == first
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_stops_nothing(source, cache):
    first = built(source)
    shutil.rmtree(cache)
    cache.write_text("in the way")
    assert built(source) == first


def test_it_holds_no_name_or_metadata(source, cache):
    built(source)
    [file] = cache.iterdir()
    held = file.name.encode() + file.read_bytes()
    assert TAG.encode() in (source / "holiday.jpg").read_bytes()
    assert TAG.encode() not in held and b"holiday" not in held


def test_a_cached_picture_outside_the_gate_is_still_refused(source, cache, tmp_path):
    built(source)
    other = game(tmp_path / "other", [{"name": "A", "art": "../../game/holiday.jpg"}])
    assert "outside the game's folder" in refusal(other)


def test_the_copies_used_longest_ago_go_first_and_other_files_stay(cache, monkeypatch):
    monkeypatch.setattr(shared_cache, "MOST_BYTES", 350_000)
    cache.mkdir()
    (cache / "mine.txt").write_bytes(bytes(400_000))
    made = []
    for name in b"abcadab":
        shared_cache.cached(cache, bytes([name]), lambda name=name: made.append(name) or (bytes(100_000), ()))
        for file in cache.iterdir():  # some disks' clocks are too coarse to tell these calls apart
            os.utime(file, (0, file.stat().st_mtime - 10))
    assert bytes(made) == b"abcdb"
    assert sorted(file.suffix for file in cache.iterdir()) == [".cached"] * 3 + [".txt"]
