"""What a layout's expressions print, and what it is told when they go wrong."""

import pytest
from PIL import Image

from tests.support.designs import build, game, refusal
from tests.support.pnp import pages, pnp, write

BOX = [5, 5, 50, 20]
CARD = [{"name": "Ember", "cost": 2, "range": 3, "tags": ["hot", "fast"]}]


def printed(folder, cards, **element):
    return build(game(folder, cards, [{**element, "box": BOX}]))[0].text.partition("Game, sheet")[0].strip()


@pytest.mark.parametrize(
    ("condition", "chosen"),
    [("card.rare", "A C"), ("not card.rare", "B D"), ("card.rare == true", "A C"), ("card.rare != 'no'", "A C D")],
)
def test_yes_and_no_count_as_true_and_false(tmp_path, condition, chosen):
    cards = [{"name": name, "rare": rare} for name, rare in zip("ABCD", ("yes", "no", "TRUE", "False"), strict=True)]
    assert printed(tmp_path, cards, text="{{ card.name }}", **{"if": condition}) == chosen


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Is {{ card.tags }}", "Is hot, fast"),
        ("{{ card.cost / 2 }} or {{ card.range / 2 }}", "1 or 1.5"),
        ("{{ 0.1 + 0.2 }}", "0.3"),
        ("{{ card.rare }} {{ card.weight }}", "No 1.0"),
    ],
)
def test_values_print_as_people_write_them(tmp_path, text, expected):
    assert printed(tmp_path, [{**CARD[0], "rare": "No", "weight": "1.0"}], text=text) == expected


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ({"text": "{{ range }}"}, "put 'card.' before it"),
        ({"text": "Reach {{ range }}"}, "put 'card.' before it"),
        ({"text": "{{ deck.totl }}"}, "Did you mean 'total'?"),
        ({"text": "By {{ game.titel }}"}, "Did you mean 'title'?"),
        ({"text": "{{ card.name + card.cost }}"}, "'~' joins text."),
        ({"text": "{ card.name }"}, '"{{ card.name }}"'),
        ({"picture": "card.art"}, '"{{ card.art }}"'),
        ({"text": "x", "colour": "theme.ink"}, '"{{ theme.ink }}"'),
        ({"text": "x", "size": "9pt"}, "own.yaml:3: cannot work out '9pt': leave out the unit"),
        ({"text": "x", "if": "card.cost = 2"}, "write == to compare"),
        ({"text": "x", "for": "range(3)"}, "NAME in LIST"),
        ({"text": "x", "for": "pip in range(card.points)"}, "'range' needs whole numbers"),
        ({"scene": "x", "land": ["hills"] * 7}, "own.yaml:3: this is over the limit of 6 layers"),
        ({"text": "x", "font": "Arial"}, "own.yaml:3: there is no font called 'Arial'"),
    ],
)
def test_ordinary_mistakes_get_their_cure(tmp_path, element, expected):
    assert expected in refusal(game(tmp_path, CARD, [{**element, "box": BOX}]))


def test_a_layout_that_fails_for_some_cards_names_the_first_once(tmp_path):
    cards = [{"name": "Fine", "power": 1}, {"name": "Weak"}, {"name": "Weaker"}]
    [message] = refusal(game(tmp_path, cards, [{"text": "{{ card.power + 1 }}", "box": BOX}])).splitlines()
    assert "own.yaml:2:" in message
    assert "drawing 'Weak'" in message
    assert message.endswith("cards.yaml:3).")


def test_a_bad_colour_is_blamed_where_it_was_written_and_hides_nothing(tmp_path):
    folder = game(tmp_path, [{"name": "A", "color": "nope", "art": "gone.png"}], theme={"color": "nix"})
    places = [line.partition(": ")[0].removeprefix(str(folder))[1:] for line in refusal(folder).splitlines()]
    assert places == ["cards.yaml:2", "cards.yaml:3", "game.yaml:2"]


def test_a_title_that_no_font_has_is_blamed_on_the_game(tmp_path):
    assert "game.yaml:1: in the game's title, no font has" in refusal(game(tmp_path, CARD, title="\u0f12"))


def test_a_file_name_that_no_font_has_does_not_stop_its_cards(tmp_path):
    result = pnp("build", write(tmp_path / "\u0f12.yaml", CARD), "--out", tmp_path)
    assert (result.code, "the backs lack it" in result.err) == (0, True)
    assert "Ember" in pages(tmp_path / "\u0f12" / "cards.pdf")[0].text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "home"),
    [
        ("art/ember.png", "layouts"),
        ("art/{{ card.name | lower }}.png", "."),
        ("art/{{ card.type }}.png", "."),
        ("art/{{ card.type }}.png", "layouts"),
    ],
)
def test_finding_a_picture_does_not_depend_on_what_the_card_says(tmp_path, path, home):
    folder = game(tmp_path, [{"name": "Ember", "type": "ember"}], [{"picture": path, "box": BOX}])
    (folder / home / "art").mkdir()
    Image.new("RGB", (600, 600), "red").save(folder / home / "art" / "ember.png")
    assert build(folder)[0].patch("red").width == pytest.approx(50, abs=0.3)
