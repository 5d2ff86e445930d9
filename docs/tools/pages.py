"""Pictures of the printed games, from the real drawing code."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from generator.common.problems import Problems
from generator.drawing.colours import INK
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import Drawing, Rect
from generator.printing.document import to_pdf
from generator.printing.kit import draw_kit
from generator.printing.paper import Ink, PrintOptions
from generator.printing.sheets.marks import label
from generator.source.model.sizes import Size
from generator.source.readers.loading import load_game

IMAGES = Path(__file__).resolve().parent.parent / "images"
TABLE = "#f1ebdf"
GAP = 24
SHOWN = (
    *("The Tidebound", "Nyssara", "Bramble Fox", "Stargazer's Glass"),
    *("Avatar Golem", "Bloodprice Seer", "Wind Tyrant", "Sigil of the Eye"),
)


def render(pdf, height):
    return [page.render(scale=2 * height / page.get_height()).to_pil().reduce(2) for page in pypdfium2.PdfDocument(pdf)]


def draw(drawings, height):
    return render(to_pdf(drawings, ""), height)


def laid_out(columns):
    """Pictures on a table, with shadows. Each column is a list of them."""
    width = sum(column[0].width + GAP for column in columns) + GAP
    table = Image.new("RGB", (width, max(sum(item.height + GAP for item in column) for column in columns) + GAP), TABLE)
    x = GAP
    for column in columns:
        y = GAP
        for item in column:
            shape = Image.new("L", item.size)
            ImageDraw.Draw(shape).rounded_rectangle((0, 0, item.width - 1, item.height - 1), 8, fill=255)
            shadow = Image.new("L", table.size)
            shadow.paste(90, (x + 2, y + 5), shape)
            table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(6)))
            table.paste(item, (x, y), shape)
            y += item.height + GAP
        x += column[0].width + GAP
    return table


def kits(ink):
    options = PrintOptions(ink=ink)
    return {name: draw_kit(load_game(name), options, Problems()) for name in ("tower", "godslayer", "alliances")}


def fronts(drawn, names, height):
    by_name = {card.card.name: card.front for kit in drawn.values() for card in kit.cards}
    return draw([by_name[name] for name in names], height)


def icon_chart():
    icons, columns, cell = IconSet(), 20, Size(26, 16)
    parts = []
    for index, name in enumerate(names := sorted(set(icons.names))):
        x, y = index % columns * cell.width, index // columns * cell.height
        parts += [icons.get(name).draw(Rect(x, y + 2, cell.width, 9), INK), label(name, x + 13, y + 14, centred=True)]
    return draw([Drawing(Size(columns * cell.width, (len(names) // columns + 1) * cell.height), tuple(parts))], 2000)[0]


def main():
    colour, low = kits(Ink.COLOUR), kits(Ink.LOW)
    cards = fronts(colour, SHOWN, 380)
    board = colour["tower"].boards[0].front
    columns = [draw([board], 2 * 380 + GAP), *map(list, zip(cards[:4], cards[4:], strict=True))]
    laid_out(columns).save(IMAGES / "games.jpg", quality=90, subsampling=0)

    tower, godslayer = (dict(colour[name].documents()) for name in ("tower", "godslayer"))
    sheets = [(godslayer["cards"], 28), (godslayer["rulebook"], 1), (tower["pieces"], 0), (godslayer["box"], 1)]
    pages = [[render(document.pdf, 560)[page]] for document, page in sheets]
    laid_out(pages).save(IMAGES / "sheets.jpg", quality=90, subsampling=0)

    pairs = zip(fronts(colour, SHOWN[2::2], 300), fronts(low, SHOWN[2::2], 300), strict=True)
    laid_out([[card] for pair in pairs for card in pair]).save(IMAGES / "low-ink.png", optimize=True)
    icon_chart().convert("L").quantize(16).save(IMAGES / "icons.png", optimize=True)
