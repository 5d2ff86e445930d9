"""Colours as typed, and ways to derive one from another."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

from generator.common.names import is_one_slip, suggestion
from generator.common.problems import BadValue


class Colour(NamedTuple):
    """Each part runs from 0 to 1."""

    red: float
    green: float
    blue: float

    def __str__(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self)

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def towards(self, other: "Colour", share: float) -> "Colour":
        share = min(1, max(0, share))
        return Colour(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def no_lighter_than(self, lightness: float) -> "Colour":
        return self.towards(BLACK, 1 - lightness / self.lightness) if self.lightness > lightness else self

    def with_hue_turned(self, degrees: float) -> "Colour":
        hue, light, saturation = colorsys.rgb_to_hls(*self)
        return Colour(*colorsys.hls_to_rgb((hue + degrees / 360) % 1, light, saturation))


def grey(lightness: float) -> Colour:
    return Colour(lightness, lightness, lightness)


WHITE, BLACK, INK = grey(1), grey(0), grey(0.1)
_MOST_GAIN = 1.8


@lru_cache(maxsize=4096)
def parse_colour(typed: str) -> Colour:
    """Raises ValueError with advice."""
    text = re.sub(r"[\s_-]", "", typed)
    try:
        red, green, blue, *_ = ImageColor.getrgb(f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text)
    except ValueError:
        advice = f'Use a name, or a code in quotes such as "#b71c1c". {suggestion(text, ImageColor.colormap)}'
        raise BadValue(f"'{typed[:60]}' is not a colour. {advice}", typed) from None
    return Colour(*(min(part, 255) / 255 for part in (red, green, blue)))


@lru_cache(maxsize=4096)
def is_colour(typed: str) -> bool:
    try:
        parse_colour(typed)
    except ValueError:
        return False
    return True


@lru_cache(maxsize=4096)
def is_other_word(typed: str) -> bool:
    """Whether it is a word such as 'Wild', which is neither a colour nor a slip for one, as 'rde' or 'Dull red' is."""
    whole = "".join(words := re.split(r"[\s_-]+", typed.casefold()))
    if not whole.isalpha() or whole in ImageColor.colormap or re.fullmatch("[a-f]{6}", whole):
        return False
    return not any(word == name or is_one_slip(word, name) for word in (whole, *words) for name in ImageColor.colormap)


@lru_cache(maxsize=4096)
def mix(first: str, second: str, share: float = 0.5) -> str:
    return str(parse_colour(first).towards(parse_colour(second), share))


@lru_cache(maxsize=4096)
def tone(colour: str, lightness: float, turn: float = 0) -> str:
    """The colour made this light, from 0 for black to 1 for white, with its hue turned by some degrees."""
    turned = parse_colour(colour).with_hue_turned(turn)
    if turned.lightness >= lightness:
        return str(turned.no_lighter_than(max(0, lightness)))
    gain = min(lightness / max(turned.lightness, 0.01), 1 / max(*turned, 0.01), _MOST_GAIN)  # white alone would dull it
    lit = Colour(*(part * gain for part in turned))
    return str(lit.towards(WHITE, (lightness - lit.lightness) / max(0.01, 1 - lit.lightness)))


def contrast(background: str) -> str:
    """Near black or white, whichever reads better on the background."""
    return str(INK if parse_colour(background).lightness > 0.56 else WHITE)
