"""A whole game as one .vtt file for VirtualTabletop.io: a zip of its widgets and their pictures."""

import html
import io
import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image

from generator.drawing.colours import BLACK, WHITE
from generator.drawing.components.outlines import outline
from generator.drawing.paths import rectangle
from generator.drawing.shapes import Drawing, Rect, Shape
from generator.printing.cover import cover
from generator.printing.exports.file_names import FileNames, zipped
from generator.printing.exports.pictures import Export
from generator.printing.exports.tabletop.things import dice_in, sides_of_die
from generator.printing.exports.tabletop.widgets import Stack, Table
from generator.printing.kit import Kit
from generator.printing.raster import Pixels, pixels_at
from generator.source.model.sizes import Size

_FORMAT = 11
"""The site brings an older format up to date by itself."""
_DPI, _LONGEST_PICTURE = 200, 3200
_COVER_PIXELS = 320, 320
"""The site wants a cover of under 50 kB."""
_PROTOTYPE = "https://boardgamegeek.com/boardgame/18291/unpublished-prototype"
"""The site's validator wants an entry at BoardGameGeek. This one stands for any game that has none."""


def vtt_export(whole: Kit, chosen: Kit, bases: Sequence[Kit]) -> Export:
    """A room holds one game, so an expansion comes with its `bases`, and decks of one name and size are one deck."""
    kits = [*bases, chosen]
    decks: dict[tuple[str, Size], Stack] = {}
    for deck, _, copies, front, back in (card for kit in kits for card in kit.cards):
        decks.setdefault((deck.name, deck.size), Stack(deck.name, deck.size, [])).designs.append(
            (front, back or front, copies)
        )
    tiles = [each for kit in kits for each in kit.pieces if not sides_of_die(each.piece)]
    table = Table(
        list(decks.values()),
        [Stack(piece.name, piece.size, [(front, back or front, piece.copies)]) for piece, front, back in tiles],
        [die for kit in kits for die in dice_in(kit, chosen is whole) for _ in range(max(1, die.copies))],
        [front for kit in kits for board, front in kit.boards for _ in range(board.copies)],
        [kit.rulebook for kit in kits if kit.rulebook],
        whole.game.locale,
    )
    shapes = {side: piece.shape for piece, *sides in tiles for side in sides if piece.shape not in ("box", "drawn")}
    widgets, picture = list(table.widgets()), cover(whole)
    pixels = {each: pixels_at(each.size, _DPI, _LONGEST_PICTURE) for each in table.pictures()} | {
        picture: _COVER_PIXELS
    }
    name = f"{FileNames().take(whole.game.output_name)}.vtt"

    def files(rendered: Iterator[Image.Image]) -> Iterator[tuple[str, bytes]]:
        assets, addresses = {}, {}
        for drawing in pixels:
            image, webp = next(rendered), io.BytesIO()
            if drawing in shapes:
                image.putalpha(next(rendered).convert("L"))
            image.save(webp, "WEBP", quality=85)
            addresses[drawing] = f"/{(path := _asset_path(webp.getvalue()))}"
            assets[path] = webp.getvalue()
        state = {"_meta": {"version": _FORMAT, "info": _about(whole, picture)}} | {each["id"]: each for each in widgets}
        yield name, zipped({"0.json": json.dumps(state, default=addresses.__getitem__).encode(), **assets})

    wanted: list[tuple[Drawing, Pixels]] = []
    for drawing, size in pixels.items() if widgets else ():
        wanted += [(drawing, size), *([(_mask(drawing.size, shapes[drawing]), size)] if drawing in shapes else [])]
    advice = [
        f"Open a room at virtualtabletop.io, add {name} to its game shelf, and send the room's link to the others."
    ]
    return Export(wanted, files, advice, main_file=name)


def _mask(size: Size, shape: str) -> Drawing:
    return Drawing(size, (Shape(rectangle(Rect(0, 0, *size)), BLACK), Shape(outline(shape, size), WHITE)))


def _asset_path(data: bytes) -> str:
    """The site serves a picture by its size and its CRC-32, which it reads with a sign."""
    return f"assets/{int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)}_{len(data)}"


def _about(kit: Kit, picture: Drawing) -> dict[str, Any]:
    game, players = kit.game, kit.game.referee.get("players")
    credits = [
        kit.options.byline,
        game.locale.say("sheets.icon_credit") if kit.drawer.typesetter.icons.needs_credit else "",
    ]
    return {
        "name": f"{game.title} {game.version}".strip(),
        "description": game.tagline,
        "image": picture,
        "players": "-".join(map(str, dict.fromkeys(players))) if isinstance(players, list) else str(players or "1+"),
        "mode": "vs",
        "bgg": _PROTOTYPE,
        "attribution": "<br>".join(map(html.escape, filter(None, credits))),  # the site reads this as HTML
    }
