"""The words that we ship, and the grammar that they drive."""

import re
from pathlib import Path

import pytest

from generator.source.files.locate import templates_folder
from generator.source.model.locale import PLACEHOLDER, Locale, shipped
from generator.source.templating.grammar import Grammar

SHIPPED = sorted(file.stem for file in (templates_folder() / "locales").glob("*.yaml"))
ROOT = Path(__file__).parents[3]


def forms(message):
    return {"other": message} if isinstance(message, str) else message


def test_four_languages_ship():
    assert SHIPPED == ["de", "en", "es", "fr"]


@pytest.mark.parametrize("language", SHIPPED)
def test_every_locale_has_every_key_with_the_same_placeholders(language):
    english, other = shipped("en"), shipped(language)
    assert other.keys() == english.keys()
    for key, message in english.items():
        assert forms(other[key]).keys() == forms(message).keys(), key
        for form, text in forms(other[key]).items():
            assert sorted(PLACEHOLDER.findall(text)) == sorted(PLACEHOLDER.findall(forms(message)[form])), key
            assert text.count("**") % 2 == 0, key
    assert len(other["grammar.numbers"].split()) == 21


def test_every_key_that_the_source_asks_for_exists():
    files = [*ROOT.glob("generator/**/*.py"), *ROOT.glob("templates/layouts/**/*.yaml"), ROOT / "templates/rulebook.j2"]
    asked = {key for file in files for key in re.findall(r"""say\(['"](\w+\.\w+)['"]""", file.read_text("utf-8"))}
    assert len(asked) > 50
    assert asked <= shipped("en").keys()


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 cards", "1 card", "2 cards", "1,200 cards"]),
        ("fr", ["0 carte", "1 carte", "2 cartes", "1\u00a0200 cartes"]),
        ("fr-CA", ["0 carte", "1 carte", "2 cartes", "1\u00a0200 cartes"]),
        ("de", ["0 Karten", "1 Karte", "2 Karten", "1.200 Karten"]),
        ("es", ["0 cartas", "1 carta", "2 cartas", "1\u00a0200 cartas"]),
    ],
)
def test_counts_follow_the_plural_rules_of_the_language(language, expected):
    assert [Locale(language).say("counts.cards", n=n) for n in (0, 1, 2, 1200)] == expected


def test_a_language_that_we_do_not_ship_has_its_own_plural_forms():
    polish = Locale("pl", {"counts.cards": {"one": "{n} karta", "few": "{n} karty", "other": "{n} kart"}})
    said = [polish.say("counts.cards", n=n) for n in (1, 3, 5, 12, 22)]
    assert said == ["1 karta", "3 karty", "5 kart", "12 kart", "22 karty"]
    assert Grammar(polish, 0).count(22, "karta", {"few": "karty", "many": "kart"}) == "22 karty"


@pytest.mark.parametrize(
    ("language", "arguments", "expected"),
    [
        ("en", (1, "extra card"), "an extra card"),
        ("en", (0, "card"), "no cards"),
        ("en", (21, "card"), "21 cards"),
        ("fr", (1, "une carte"), "une carte"),
        ("fr", (1, "arme"), "1 arme"),
        ("fr", (0, "une carte"), "zéro carte"),
        ("fr", (2, "un héros"), "deux héros"),
        ("fr", (3, "un cristal"), "trois cristaux"),
        ("de", (2, "eine Karte"), "zwei Karten"),
        ("de", (2, "einen Helden", "Helden"), "zwei Helden"),
        ("de", (4, "ein Monster"), "vier Monster"),
        ("es", (2, "una acción"), "dos acciones"),
        ("es", (16, "un cristal"), "dieciséis cristales"),
    ],
)
def test_count(language, arguments, expected):
    assert Grammar(Locale(language), 20).count(*arguments) == expected


def test_lists_times_and_sizes():
    french = Grammar(Locale("fr"), 20)
    assert french.listed(["a", "b", "c"]) == "a, b et c"
    assert french.duration("1:02:00", True) == "une heure et deux minutes"
    assert Grammar(Locale("de"), 20).duration("1:30") == "1 Minute und 30 Sekunden"
    assert Locale("es").size((63.5, 88)) == "63,5 x 88 mm"


def test_a_value_is_never_read_as_a_placeholder():
    assert Locale().say("grammar.labelled", label="{value}", value="{0.__class__}") == "{value}: {0.__class__}"


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("fr", {0: "one", 1.5: "one", 2: "other", 1_000_000: "many"}),
        ("pt-BR", {0: "one", 2: "other"}),
        ("ar", {0: "zero", 2: "two", 3: "few", 11: "many", 100: "other"}),
        ("tlh", {0: "other", 1: "one", 2: "other"}),
    ],
)
def test_plural_forms_follow_the_language_and_an_unknown_one_counts_as_english_does(language, forms):
    assert {number: Locale(language).plural_form(number) for number in forms} == forms
