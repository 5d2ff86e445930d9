"""The picture of one spreadsheet in each look."""

import csv

from pages import GAP, IMAGES, TABLE, draw, laid_out
from PIL import Image, ImageDraw, ImageFont

from generator.common.problems import Problems
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import draw_cards
from generator.drawing.text.fonts import body_file
from generator.source.model.game_looks import LOOKS, PLAIN
from generator.source.readers.loading import load_game

SHEET = IMAGES.parent / "night-mail.csv"
COLUMNS = (230, 150, 90, 270, 110, 0)
ROW, CARD = 32, 420


def spreadsheet(width):
    rows = list(csv.reader(SHEET.read_text(encoding="utf-8").splitlines()))
    image = Image.new("RGB", (width, ROW * len(rows) + 1), "white")
    pen = ImageDraw.Draw(image)
    for number, row in enumerate(rows):
        x, y = 0, number * ROW
        for cell, wide in zip(row, COLUMNS, strict=True):
            pen.rectangle((x, y, x + wide if wide else width - 1, y + ROW), None if number else "#e6e9ed", "#c3c7cd")
            font = ImageFont.truetype(body_file(bold=not number), 22)
            pen.text((x + 10, y + ROW / 2), cell, "#222222", font, anchor="lm", features=["lnum"])
            x += wide
    return image


def main():
    game, looks = load_game(str(SHEET)), [look for look in LOOKS if look != PLAIN]
    fronts = [draw_cards(ComponentDrawer(game.in_look(look), Problems()))[row].front for row, look in enumerate(looks)]
    cards = laid_out([[card] for card in draw(fronts, CARD)])
    sheet = spreadsheet(cards.width - 2 * GAP)
    picture = Image.new("RGB", (cards.width, GAP + sheet.height + cards.height + ROW), TABLE)
    picture.paste(sheet, (GAP, GAP))
    picture.paste(cards, (0, GAP + sheet.height))
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(body_file(bold=True), 26)
    for column, look in enumerate(looks):
        middle = GAP / 2 + (column + 0.5) * (cards.width - GAP) / len(looks)
        pen.text((middle, picture.height - GAP - 2), f"look: {look}", "#333333", font, "mm")
    picture.save(IMAGES / "looks.jpg", quality=90, subsampling=0)
