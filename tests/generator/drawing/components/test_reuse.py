"""After any edit, reusing drawings must give just what drawing everything again gives."""

import os
import random
import sys
from functools import partial

import pytest

from generator.common.problems import Problems
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.reuse import KeptDrawings, ReusingDrawer
from generator.drawing.text.fonts import body_file, display_file
from generator.printing.kit import draw_kit
from generator.printing.output.record import items_of
from generator.printing.paper import PrintOptions
from generator.source.files import versions
from generator.source.files.locate import find_game
from generator.source.readers.loading import read_game
from generator.source.readers.options import ReadingOptions
from tests.support.pnp import write
from tests.support.workshop import flat_picture, make_game

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
COLOURS = ["red", "blue", "lime"]


def drawn(game, kept=None, language=None):
    problems = Problems()
    with versions.recording() as seen:
        game = read_game(find_game(str(game)), problems, ReadingOptions(language=language))
        kit = draw_kit(
            game, PrintOptions(), problems, new_drawer=partial(ReusingDrawer, kept) if kept else ComponentDrawer
        )
    return kit, (list(items_of(kit)), list(problems), kit.options.credits_icons), set(seen)


def text(words, top, **more):
    return {"text": words, "box": [5, top, 50, 9], **more}


class EditedGame:
    """Each edit picks anew one of the things that a drawing can depend on."""

    def __init__(self, folder, seed):
        self.folder, self.pick = folder, random.Random(seed).choice
        self.cards = [
            {"name": "Guard", "art": "art.png"},
            {"name": "Scout", "layout": "own"},
            {"name": "Spy", "art": "art.png"},
        ]
        self.cards += [{"name": "Mage", "layout": "own", "text": "[orb] [gem]", "back": "art/back.svg"}]
        self.game = {"decks": [{"name": "main", "cards": "cards.yaml"}], "languages": ["en", "fr"]}
        self.game |= {
            "fonts": {"own": {"regular": "font.ttf"}},
            "pieces": [{"name": "Coin", "size": "20", "text": "1"}],
        }
        write(folder / "art/back.svg", SVG.format('<image href="inner/photo.png" width="9" height="9"/>'))
        self.edits = [self.card, self.card, self.card, self.setting, self.picture, self.linked_picture, self.icon]
        self.edits += [self.layout, self.base_layout, self.used_layout, self.font, self.order, self.locale, self.back]
        for edit in (self.picture, self.linked_picture, self.layout, self.base_layout, self.used_layout, self.font):
            edit()
        self.order()
        write(folder / "game.yaml", self.game)

    def card(self):
        choices = {"name": ["Ox", "Elk"], "name_fr": ["Bœuf", "Élan"], "copies": [0, 1, 3], "type": ["Hero", "Item"]}
        choices |= {"text": ["[sword]", "[orb] ☀", "Go"], "colour": [*COLOURS, "rde"], "powr": [1], "power": [1, "no"]}
        key = self.pick(list(choices))
        self.pick(self.cards)[key] = self.pick(choices[key])
        write(self.folder / "cards.yaml", self.cards)

    def order(self):
        self.cards.append(self.cards.pop(self.pick(range(len(self.cards)))))
        write(self.folder / "cards.yaml", self.cards)

    def setting(self):
        colour = self.pick(COLOURS)
        icons = {"gem": {"glyph": "heart-bottle", "colour": colour, "characters": "☀"}}
        self.game |= self.pick(
            [{"title": colour}, {"theme": {"colour": colour}}, {"icons": icons}, {"card_size": "tarot"}]
        )
        write(self.folder / "game.yaml", self.game)

    def picture(self):
        flat_picture(self.folder / "art.png", self.pick(COLOURS))

    def linked_picture(self):
        flat_picture(self.folder / "art/inner/photo.png", self.pick(COLOURS))

    def icon(self):
        write(self.folder / "icons/orb.svg", SVG.format(f'<circle r="9" fill="{self.pick(COLOURS)}"/>'))

    def layout(self):
        words = self.pick(["{{ deck.number }}", "{{ deck['to' ~ 'tal'] }}", "{{ card.power }}", "{{ deck.name }}"])
        elements = [text(words, 5, font="own"), text("{{ card.text }} {{ say('box.glue') }}", 15), {"use": "part"}]
        write(self.folder / "layouts/own.yaml", {"extends": "base", "elements": elements})

    def base_layout(self):
        idle = self.pick([{}, {}, {"direction": "right"}])
        write(
            self.folder / "layouts/base.yaml",
            {"elements": [{"rect": [0, 0, 9, 9], "fill": self.pick(COLOURS), **idle}]},
        )

    def used_layout(self):
        write(
            self.folder / "layouts/part.yaml", {"elements": [text("{{ game.title }}", 30, size=self.pick([4, 8, 9]))]}
        )

    def back(self):
        if (file := self.folder / "layouts/back.yaml").exists():
            file.unlink()
        else:
            write(file, {"elements": [text(self.pick(["{{ card.name }}", "{{ deck.card_colour }}", "Back"]), 5)]})

    def font(self):
        (self.folder / "font.ttf").write_bytes(self.pick([body_file(), body_file(True), display_file()]).read_bytes())

    def locale(self):
        for code in ("en", "fr"):
            write(self.folder / f"locales/{code}.yaml", {"box": {"glue": self.pick(["Stick", "Paste"])}})


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "language"), [(1, None), (2, None), (3, "fr")])
def test_drawings_problems_and_watched_files_are_as_in_a_fresh_run(tmp_path, seed, language):
    game, kept = EditedGame(tmp_path, seed), KeptDrawings()
    for edit in random.Random(seed).sample(game.edits * 2, 2 * len(game.edits)):
        edit()
        (_, result, watched), (_, expected, read) = drawn(tmp_path, kept, language), drawn(tmp_path, None, language)
        assert result == expected and watched >= read, edit.__name__


def test_only_what_an_edit_touched_is_drawn_again(tmp_path):
    cards = [{"name": "Guard", "art": flat_picture(tmp_path / "art.png", "red")}, {"name": "Scout", "layout": "own"}]
    make_game(tmp_path, [*cards, {"name": "Spy"}], {"own": [text("One", 5)]})
    kept, before = KeptDrawings(), []

    def redrawn():
        printed = drawn(tmp_path, kept)[0].cards
        names = [each.card.name for each in printed if each.front not in before]
        before.extend(each.front for each in printed)
        return names

    assert redrawn() == ["Guard", "Scout", "Spy"]
    write(tmp_path / "cards.yaml", [{"name": "New", "copies": 3}, *cards, {"name": "Spy", "cost": 1}])
    assert redrawn() == ["New", "Spy"]
    flat_picture(tmp_path / "art.png", "blue")
    assert redrawn() == ["Guard"]
    write(tmp_path / "layouts/own.yaml", {"elements": [text("Other", 5)]})
    assert redrawn() == ["Scout"]
    write(tmp_path / "cards.yaml", "- [")
    assert redrawn() == []
    write(tmp_path / "cards.yaml", cards)
    assert redrawn() == []


def test_cards_that_share_a_picture_all_follow_it(tmp_path):
    cards = [{"name": name, "art": "art.png", "text": "[orb]"} for name in ("Guard", "Scout")]
    kept = KeptDrawings()
    for colour in COLOURS:
        flat_picture(make_game(tmp_path, cards) / ("icons/orb.png" if colour != "blue" else "art.png"), colour)
        if colour == "red":
            flat_picture(tmp_path / "art.png", colour)
        assert drawn(tmp_path, kept)[1] == drawn(tmp_path)[1]


def test_a_crowded_card_leaves_out_what_a_build_would(tmp_path):
    headings, cells = (",".join(f"{words} {n}" for n in range(30)) for words in ("Note", "A few long words " * 4))
    cards, kept = write(tmp_path / "deck.csv", f"Name,{headings}\nGuard,{cells}\n"), KeptDrawings()
    expected = drawn(cards)[1]
    assert "no room" in str(expected[1])
    assert [drawn(cards, kept)[1] for _ in range(2)] == [expected] * 2


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tower", "alliances"])
def test_a_bundled_game_is_reused_whole(name):
    kept = KeptDrawings()
    (first, expected, _), (second, result, _) = drawn(name, kept), drawn(name, kept)
    assert result == expected
    assert [card.front for card in second.cards] == [card.front for card in first.cards]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps no time of a file's last change")
def test_a_picture_saved_under_its_old_date_and_size_is_drawn_again(tmp_path):
    game, kept = make_game(tmp_path, [{"front": "face.svg"}]), KeptDrawings()
    file = write(game / "face.svg", SVG.format('<rect width="9" height="9" fill="#f00"/>'))
    before, status = drawn(game, kept)[0].cards[0].front.fingerprint(), file.stat()
    write(file, SVG.format('<rect width="9" height="9" fill="#00f"/>'))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert drawn(game, kept)[0].cards[0].front.fingerprint() != before
