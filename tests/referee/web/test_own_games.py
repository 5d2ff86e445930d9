"""A designer's own game on the page: its tile, its title and its rules."""

import shutil

from PIL import Image

from generator.source.files.locate import bundled_games
from referee.web.hosting import hosting
from tests.support.browsers import expect
from tests.support.served import Device, tap
from tests.support.table import play

GAME = """title: Lamps
rules: RULES.md
referee: {wins: lowest}
icons:
  light: {glyph: lantern-flame, colour: "#c2610c"}
decks:
  - name: Deck
    cards: [{name: Wick}, {name: Oil}]
"""
RULES = """# Lamps

## Scoring

Gain 2 [light], a [coin] and a [moth] for each lamp [sic].

## Supply

| Players | Candles |
|---|---|
| 2 | 5 |
| 3 | 7 |

## Turns

On your turn:

- Draw a card
  - from the deck
- Play a card
"""


def test_a_copy_is_told_apart_and_keeps_its_tile_while_it_is_broken(phone, tmp_path):
    copy = shutil.copytree(bundled_games()["godslayer"].parent, tmp_path / "my") / "game.yaml"
    good = copy.read_text(encoding="utf-8")
    with hosting([str(copy.parent)], phones=False, port=0) as addresses:
        copy.write_text(f"{good}\ntitel: [", encoding="utf-8")
        page = phone(url=addresses.own)
        expect(page.locator(".offer", has_text="Godslayer (my)")).to_contain_text("Has a mistake")
        page.get_by_role("link", name="Play Godslayer (my)").click()
        expect(page.locator("main blockquote")).to_contain_text("game.yaml:")
        copy.write_text(good, encoding="utf-8")
        tap(page, "I have mended it")
        expect(page.get_by_label("Player 1", exact=True)).to_be_visible()
        play(f"new '{copy.parent}' Ann Bob")
        expect(page.locator("h1")).to_have_text("Godslayer (my)")
        listed = Device(addresses.own).query("history")["result"]
        assert [game["title"] for game in listed["games"]] == ["Godslayer (my)"]


def test_rules_have_their_icons_tables_and_lists_and_a_search_ends_with_its_game(phone, tmp_path):
    (folder := tmp_path / "lamps" / "icons").mkdir(parents=True)
    Image.new("RGB", (64, 64), "green").save(folder / "moth.png")
    (folder.parent / "game.yaml").write_text(GAME)
    (folder.parent / "RULES.md").write_text(RULES)
    play(f"new '{folder.parent}' Ann Bob")
    with hosting([str(folder.parent)], phones=False, port=0) as addresses:
        page = phone("Ann", addresses.own)
        expect(page.locator(".titles")).to_contain_text("Lowest wins")
        page.get_by_role("link", name="Rules").click()

        def answer(question):
            page.get_by_label("Your question").fill(question)
            tap(page, "Ask")
            return page.locator(".answer blockquote").first

        scoring = answer("what do I gain for each lamp")
        expect(scoring).to_contain_text("Gain 2 , a and a for each lamp [sic].")
        assert scoring.get_by_role("img", name="light").locator("path").bounding_box()["height"] > 8
        expect(scoring.get_by_alt_text("moth")).not_to_have_js_property("naturalWidth", 0)
        expect(page.locator(".answer")).to_contain_text("referee search-model get")
        answer("how many candels")
        expect(page.locator(".answer")).to_contain_text('The referee read "candels" as "candles".')
        expect(page.locator(".answer")).not_to_contain_text("search-model")
        expect(answer("how many candles").locator("th, td")).to_have_text(["Players", "Candles", "2", "5", "3", "7"])
        turn = answer("draw a card on your turn")
        lefts = [turn.get_by_text(words).bounding_box()["x"] for words in ("Draw a", "from the", "Play a")]
        assert lefts[0] == lefts[2] < lefts[1]

        page.get_by_role("link", name="Cards").click()
        page.get_by_label("Search the cards").fill("wick")
        play(f"new '{folder.parent}' Cat Dan")
        expect(page.locator(".side").first).to_contain_text("Cat")
        page.get_by_role("link", name="Cards").click()
        expect(page.locator("main .card")).to_have_count(2)


def test_a_game_with_neither_art_nor_cards_has_no_cover_and_that_is_no_error(tmp_path):
    (tmp_path / "game.yaml").write_text("title: Lamps\nreferee: {wins: lowest}")
    with hosting([str(tmp_path)], phones=False, port=0) as addresses:
        device = Device(addresses.own)
        assert device.request(f"games/{device.query('offers')['result'][0]['key']}/art/cover.webp") == (204, b"")
