"""Users' pictures made ready to embed: upright, in sRGB, without metadata, and no larger than printing needs."""

import hashlib
import io
import math
import os
import re
import warnings
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageOps, ImageStat

from generator.common import limits
from generator.common.problems import Place
from generator.drawing.colours import BLACK, Colour, grey
from generator.drawing.shapes import Bitmap
from generator.drawing.text.fonts import Fonts, OwnFonts
from generator.source.files import gate
from generator.source.files.locate import find_file
from generator.source.files.versions import NotedCache, version_of
from generator.source.model.sizes import MM_PER_INCH, Size

_FORMATS = ("PNG", "JPEG", "WEBP")
_KEPT_DPI = 350
_SIZE_STEP = 1.25
_MOST_PIXELS_KEPT = 6000
_FEWEST_PIXELS_KEPT = 256
_FEWEST_PIXELS_CACHED = 500_000  # a smaller picture is shrunk in a few milliseconds
_LOSSLESS_COLOURS = 4096  # flat artwork stays crisp; with more colours than this it is a painting or a photo
_FLAT_PACKS_TO = 0.35
_PALE = 0.2
_FAINT, _SAME_COLOUR = 60, 16  # of 255
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
"""The JPEG markers that start a segment or end the picture. The others are padding or compressed pixels."""
_END, _SCAN = 0xD9, 0xDA
_PIXEL_SEGMENTS = {*range(0xC0, 0xC8), *range(0xC9, 0xD0), 0xDB, 0xDC, 0xDD}
"""The frame, and the tables that decode it."""
_PLAIN_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_PLAIN_ADOBE = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00"


class Pictures:
    """For one drawing of one game, in which a file need only be found, admitted and looked at once."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._files: NotedCache[Path] = NotedCache()
        self._loaded: NotedCache[tuple[Bitmap, float]] = NotedCache()

    def find(self, typed: str, place: Place) -> Path:
        return self._files.get((typed, place.file), lambda: find_file(typed, place))

    def load(self, file: Path, box: Size, crop: bool, colour: Colour | None = None) -> tuple[Bitmap, float]:
        """The picture for a box, and its dots per inch there. Raises ValueError with advice.

        An SVG that has an `own_colour` is drawn in `colour`.
        """
        return self._loaded.get((file, box, crop, colour), lambda: self._load(file, box, crop, colour))

    def own_colour(self, file: Path) -> Colour | None:
        """For an SVG that can be tinted: black if it uses currentColor, or else its only colour."""
        if not is_svg(file):
            return None
        bitmap, _ = self._load(file, Size(1, 1), False, None)
        return BLACK if b"currentcolor" in file.read_bytes().lower() else _only_colour(bitmap)

    def doubts(self, file: Path) -> Sequence[str]:
        """A warning for each thing in a picture that will not print as it was drawn."""
        return _doubts(file, version_of(gate.admit(file)), self._own_fonts()) if is_svg(file) else ()

    def _load(self, file: Path, box: Size, crop: bool, colour: Colour | None) -> tuple[Bitmap, float]:
        # Sizes go up in steps, so that similar boxes share one copy of the picture.
        pixels = (min(max(side / MM_PER_INCH * _KEPT_DPI, _FEWEST_PIXELS_KEPT), _MOST_PIXELS_KEPT) for side in box)
        wanted = tuple(round(_SIZE_STEP ** math.ceil(math.log(side, _SIZE_STEP))) for side in pixels)
        versions = tuple(map(version_of, _with_linked(file)))
        bitmap, (width, height) = _prepare(
            file, versions, wanted, crop, self._own_fonts() if is_svg(file) else (), colour
        )
        densities = width / box.width * MM_PER_INCH, height / box.height * MM_PER_INCH
        return bitmap, min(densities) if crop else max(densities)

    def _own_fonts(self) -> OwnFonts:
        families = self._fonts.own_files.items()
        return tuple((family, gate.admit(file), version_of(file)) for family, files in families for file in files)


def content_digest(file: Path) -> str:
    """A digest of a file's bytes, and those of the pictures that it links to."""
    return "".join(hashlib.sha256(each.read_bytes()).hexdigest() for each in _with_linked(file))


def is_svg(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


def _with_linked(file: Path) -> list[Path]:
    """A file and the pictures that it links to. Each meets the gate here, before any cache that games share."""
    version = version_of(gate.admit(file))
    return [file, *(find_file(typed, Place(file)) for typed in (_links_in(file, version) if is_svg(file) else ()))]


@lru_cache(maxsize=512)
def _doubts(file: Path, _version: object, fonts: OwnFonts) -> list[str]:
    from generator.drawing.pictures.svg import doubts

    with _advising(f"'{file.name}'"):
        return doubts(file, fonts)


@lru_cache(maxsize=512)
def _only_colour(bitmap: Bitmap) -> Colour | None:
    image = Image.open(io.BytesIO(bitmap.data)).convert("RGBA")
    solid = image.getchannel("A").point(lambda value: 255 * (value > _FAINT))
    if not solid.getbbox():
        return None
    pixels = ImageStat.Stat(image.convert("RGB"), solid)
    is_one = all(most - least <= _SAME_COLOUR for least, most in pixels.extrema)
    return Colour(*(part / 255 for part in pixels.median)) if is_one else None


@lru_cache(maxsize=512)
def _links_in(file: Path, _version: object) -> list[str]:
    from generator.drawing.pictures.svg import linked_pictures

    with _advising(f"'{file.name}'"):
        return linked_pictures(file)


@lru_cache(maxsize=512)
def _prepare(
    file: Path, _version: object, wanted: tuple[int, int], crop: bool, fonts: OwnFonts, colour: Colour | None
) -> tuple[Bitmap, tuple[int, int]]:
    with _advising(f"'{file.name}'"):
        if not is_svg(file):
            return _fit_for_print(file.read_bytes(), wanted, crop)
        from generator.drawing.pictures.svg import render_svg

        png = render_svg(file, wanted, crop, lambda picture: _as_shown(picture, file), fonts, colour)
        bitmap, pixels = _fit_for_print(png, wanted, crop)
        return _tinted(bitmap, colour) if colour and _only_colour(bitmap) else bitmap, pixels


def _tinted(bitmap: Bitmap, colour: Colour) -> Bitmap:
    shape = Image.open(io.BytesIO(bitmap.data)).convert("RGBA").getchannel("A")
    image = Image.new("RGB", shape.size, str(colour))
    image.putalpha(shape)
    return replace(_encode(image), is_tinted=True)


@contextmanager
def _advising(name: str, kinds: str = "PNG, JPEG, WebP or SVG") -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise ValueError(f"{name} is over the limit of {limits.PIXELS // 10**6} megapixels. Shrink it.") from None
    except (OSError, SyntaxError):
        raise ValueError(f"{name} is damaged, or is not a {kinds}. Save it again.") from None


def _as_shown(picture: bytes | str, svg: Path) -> bytes:
    """A picture inside an SVG, for a renderer that knows nothing of orientation or colour profiles."""
    with _advising(f"a picture inside '{svg.name}'", "PNG, JPEG or WebP"):
        data = picture if isinstance(picture, bytes) else find_file(picture, Place(svg)).read_bytes()
        side = max(_open(data).size)
        return _fit_for_print(data, (side, side), crop=False)[0].data


def _open(data: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > limits.PIXELS:
        raise Image.DecompressionBombError
    return image


def _fit_for_print(data: bytes, wanted: tuple[int, int], crop: bool) -> tuple[Bitmap, tuple[int, int]]:
    image = _open(data)
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    width, height = image.size[::-1] if orientation in (5, 6, 7, 8) else image.size
    scale = min(1, (max if crop else min)(wanted[0] / width, wanted[1] / height))
    profile = image.info.get("icc_profile")
    if image.format == "JPEG" and image.mode == "RGB" and orientation == 1 and scale > 0.7 and not profile:
        image.draft("L", (1, 1))  # the least work that still reads every byte, and so finds damage
        image.load()
        return to_bitmap(pixels_only(data), width / height), (width, height)
    target = max(1, round(image.width * scale)), max(1, round(image.height * scale))

    def shrink() -> bytes:
        return _encode(_in_srgb(_resized(image, target), profile)).data

    shrunk = _shrunk_once(data, target, shrink) if width * height >= _FEWEST_PIXELS_CACHED else shrink()
    across, down = _open(shrunk).size
    return to_bitmap(shrunk, across / down), (width, height)


def _shrunk_once(original: bytes, target: tuple[int, int], shrink: Callable[[], bytes]) -> bytes:
    """The cache goes by the picture's bytes, so only a game that can read a picture can get its copy."""
    from platformdirs import user_cache_path

    from generator.common.cache import cached

    folder = Path(os.environ.get("PNP_CACHE") or user_cache_path("ascension-pnp", appauthor=False)).expanduser()
    return cached(folder, repr(target).encode() + original, lambda: (shrink(), ()))


def _resized(image: Image.Image, target: tuple[int, int]) -> Image.Image:
    image.draft(None, target)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256).convert("L")
    if image.mode not in ("RGB", "RGBA", "CMYK", "L") or "transparency" in image.info:
        image = image.convert("RGBA")
    if (factor := min(image.width // target[0], image.height // target[1]) // 2) > 1:
        image = _reduced(image, factor)
    return ImageOps.exif_transpose(image.resize(target, Image.Resampling.LANCZOS))


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Shrunk in bands, because Pillow copies the whole of a transparent picture to shrink it."""
    small = Image.new(image.mode, (image.width // factor, image.height // factor))
    small.info = image.info
    for top in range(0, small.height, 64):
        band = image.crop((0, top * factor, small.width * factor, (top + 64) * factor))
        small.paste(band.reduce(factor), (0, top))
    return small


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255 else "RGB"
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # viewers ignore a profile that does not suit the picture, too
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert(mode)


def _encode(image: Image.Image) -> Bitmap:
    image.info = {}
    colours: Any = image.mode == "RGB" and image.getcolors(_LOSSLESS_COLOURS)
    is_grey = colours and all(red == green == blue for _, (red, green, blue) in colours)
    compact = image.convert("L") if is_grey else image
    is_lossless = image.mode == "RGBA" or ((colours or image.mode == "L") and _is_flat(compact))
    data = _saved(image, "PNG", compress_level=1) if is_lossless else _saved(compact, "JPEG", quality=90)
    return to_bitmap(data, image.width / image.height)


def _is_flat(image: Image.Image) -> bool:
    """A black-and-white photograph has as few colours as a drawing, but its grain does not pack into a PNG."""
    rows = image.resize((image.width, min(image.height, 64)), Image.Resampling.NEAREST).tobytes()
    return len(zlib.compress(rows, 1)) < len(rows) * _FLAT_PACKS_TO + 1000


def _saved(image: Image.Image, kind: str, **how: Any) -> bytes:
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def to_bitmap(data: bytes, aspect: float) -> Bitmap:
    return Bitmap(hashlib.sha256(data).hexdigest()[:24], data, aspect)


@lru_cache(maxsize=512)
def in_grey(bitmap: Bitmap, pale: bool) -> Bitmap:
    if bitmap.is_tinted:  # a white icon would vanish
        return _tinted(bitmap, grey(1 - _PALE if pale else 0.3))
    image = Image.open(io.BytesIO(bitmap.data))
    greyed = image.convert("L").point(lambda value: 255 - (255 - value) * (_PALE if pale else 1)).convert(image.mode)
    if image.mode == "RGBA":
        greyed.putalpha(image.getchannel("A"))
    return _encode(greyed)


def pixels_only(jpeg: bytes) -> bytes:
    """A JPEG without metadata. Only what is known to be needed stays, so a camera's own segments go too."""
    kept, marker = [b"\xff\xd8"], _MARKER.search(jpeg)
    while marker and (kind := marker[0][1]) != _END:
        start = marker.start()
        end = start + 2 + max(2, int.from_bytes(jpeg[start + 2 : start + 4]))
        body, marker = jpeg[start + 4 : end], _MARKER.search(jpeg, end)
        if kind == _SCAN:
            kept.append(jpeg[start : marker.start() if marker else None])
        elif kind in _PIXEL_SEGMENTS:
            kept.append(jpeg[start:end])
        # These two say whether the pixels are RGB or YCbCr.
        elif kind == 0xE0 and body.startswith(b"JFIF\0"):
            kept.append(_PLAIN_JFIF)
        elif kind == 0xEE and body.startswith(b"Adobe") and len(body) >= 12:
            kept.append(_PLAIN_ADOBE + body[11:12])
    return b"".join([*kept, b"\xff\xd9"])
