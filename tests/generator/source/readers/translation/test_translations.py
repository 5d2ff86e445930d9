"""One source in two languages, through the real commands."""

import json
import random

import pytest

from generator.common.problems import Problems
from generator.common.translated import id_of
from generator.drawing.shapes import Drawing, Group, Words
from generator.printing.kit import draw_kit
from generator.printing.paper import PrintOptions
from generator.source.readers.loading import load_game
from tests.support.pnp import pages, pnp, write
from tests.support.referee import referee

RULES = """\
sections:
  - title: Start
    rules:
      - {id: deal, text: "Deal [= count(3, 'card')]."}
      - {id: first, text: The youngest starts.}
  - title: End
    rules:
      - id: win
        text: Most points win.
        rules: [{id: tie, text: Ties are shared.}]
"""


def make(folder, cards=None, extra="", languages="languages: [en, fr]\n"):
    write(folder / "cards.yaml", cards or "- {name: Ship, name_fr: Navire}\n")
    decks = "decks: [{name: main, name_fr: pioche, cards: cards.yaml}]\n"
    write(folder / "game.yaml", f"title: Port\ntitle_fr: Port\n{languages}{decks}{extra}")
    return folder


def listed(game, *options):
    result = pnp("list", game, "--json", *options)
    assert result.code == 0, result.err
    return json.loads(result.out), result.err


def printed(game, part, *options):
    out = game.parent / "out"
    result = pnp("build", game, "--out", out, "--only", part, "--backs", "none", *options)
    assert result.code == 0, result.err
    name = f"{game.stem}-{options[1]}" if options else game.stem
    return " ".join(page.text for page in pages(out / name / f"{part}.pdf")), result.err


@pytest.fixture
def home(tmp_path):
    return tmp_path / "port"


def test_each_language_prints_its_own_words_and_no_others(home):
    make(home, "- {name: Ship, name_fr: Navire, text: Sail on., text_fr: Voguez., note_fr: Seulement}\n")
    english, french = printed(home, "cards"), printed(home, "cards", "--lang", "fr")
    assert "Sail on." in english[0] and not any(word in english[0] for word in ("Navire", "_fr", "Seulement"))
    assert "Navire" in french[0] and "Voguez." in french[0] and "Sail" not in french[0]
    assert english[1] == ""


def test_without_languages_a_field_that_ends_in_a_code_prints_as_it_always_did(tmp_path):
    deck = write(tmp_path / "deck.csv", "name,name_fr,name_de,text\nShip,Navire,Schiff,Sail.\n")
    assert "name_fr: Navire" in printed(deck, "cards")[0]
    french = printed(deck, "cards", "--lang", "fr")[0]
    assert "Navire" in french and not any(word in french for word in ("name_", "Schiff", "Ship"))


@pytest.mark.parametrize(
    "headings",
    [
        "name,name_fr,text,text_fr",
        "Name,Name (FR),Text,Text FR",
        "title,title_fr,description,description_fr",
        "name_en,name_fr,text_en,text_fr",
        "Card Name,Name_FR,Rules,text-fr",
    ],
)
def test_columns_as_people_head_them(home, headings):
    make(home)
    write(home / "game.yaml", "languages: [en, fr]\ndecks: [{name: main, cards: cards.csv}]\n")
    write(home / "cards.csv", f"{headings}\nShip,Navire,Sail.,Voguez.\n")
    ([english], note), ([french], _) = listed(home), listed(home, "--lang", "fr")
    assert (english["name"], english["text"], french["name"], french["text"]) == ("Ship", "Sail.", "Navire", "Voguez.")
    assert english.keys() == french.keys() == listed(make(home))[0][0].keys()
    assert "Labelled" not in note


def test_a_german_column_is_not_taken_for_the_original(home):
    write(home / "game.yaml", "languages: [en, de]\ndecks: [{name: main, cards: cards.csv}]\n")
    write(home / "cards.csv", "name_de,text_de,Card,Words\nSchiff,Segle.,Ship,Sail.\n")
    [card], _ = listed(home)
    assert (card["name"], card["text"]) == ("Ship", "")


def test_a_gap_falls_back_with_its_line(home):
    make(home, "- name: Ship\n  name_fr: Navire\n  text: Sail on.\n- {name: '7', text: '+2 [star]'}\n")
    [card, _], warnings = listed(home, "--lang", "fr")
    assert (card["name"], card["text"]) == ("Navire", "Sail on.")
    [warning] = warnings.splitlines()
    assert "cards.yaml:3: warning: 'Sail on.' has no 'fr' translation" in warning and "'text_fr'" in warning


def test_many_gaps_in_a_file_are_one_warning(home):
    make(home, "".join(f"- {{name: Ship {n}{', name_fr: Navire' * (n == 20)}}}\n" for n in range(1, 41)))
    [warning] = listed(home, "--lang", "fr")[1].splitlines()
    assert "cards.yaml:1: warning: 39 texts" in warning and "lines 1-19 and 21-40" in warning


def test_terms_translate_types_and_labels_once(home):
    make(home, "- {name: Ship, name_fr: Navire, type: Boat, Range: Far}\n")
    assert "'Range' has no 'fr' translation" in printed(home, "cards", "--lang", "fr")[1]
    write(home / "locales/fr.yaml", "terms: {Boat: Bateau, Range: Portée, Far: Loin}")
    text, warnings = printed(home, "cards", "--lang", "fr")
    assert "Bateau" in text and "Portée : Loin" in text and warnings == ""


def test_what_counts_is_the_same_in_every_language(home):
    make(home, "- {name: Ship, name_fr: Navire, copies: 2, copies_fr: 9, points: 3, points_fr: 5}\n")
    [card], warnings = listed(home, "--lang", "fr")
    assert (card["copies"], card["points"]) == (2, 3)
    assert warnings.count("is the same in every language") == 2


def test_a_layout_knows_a_translated_name_by_its_original(home):
    make(home, "- {name: Ship, name_fr: Navire, type: Boat, type_fr: Bateau, fast: no, fast_fr: non, layout: own}\n")
    write(home / "layouts/boat.yaml", "elements: [{text: Hull, text_fr: Coque, box: [5, 70, 50, 10]}]")
    layout = """\
let: {kind: "{{ card.type | lower }}", path: "{{ '' ~ card.type | upper }}"}
elements:
  - {use: "{{ kind }}"}
  - {use: "{{ path }}"}
  - {if: "card.type in ['Boat'] and not card.fast", text: "{{ card.type | upper }} {{ card.fast }}", box: [5, 5, 50, 9]}
  - {text: "{{ {'Boat': 42}[card.type] }} {{ card.name[:3] }}", box: [5, 30, 50, 10]}
"""
    write(home / "layouts/own.yaml", layout)
    text, warnings = printed(home, "cards", "--lang", "fr")
    assert all(words in text for words in ("Coque", "BATEAU non", "42 Nav")) and warnings == ""
    assert all(words in printed(home, "cards")[0] for words in ("Hull", "BOAT no", "42 Shi"))


@pytest.mark.parametrize(
    "condition",
    [
        "card.type == 'Boat' and card.type != 'Bateau'",
        "'Boat' in [card.type] and 'Boat' in (card.type, 1) and 'oa' in card.type",
        "card.type | lower == 'boat' and card.type[:2] == 'Bo' and card.type + 's' == 'Boats'",
        "{card.type: 1}['Boat'] and card.type in {'Boat': 1}",
        "card.type is eq 'Boat' and [card] | selectattr('type', 'in', ['Boat']) | length == 1",
        "say(card.type | replace('Boat', 'box.glue'))",
    ],
)
def test_a_formula_compares_and_looks_up_a_translated_name_by_its_id(home, condition):
    make(home, "- {name: Ship, name_fr: Navire, type: Boat, type_fr: Bateau, layout: own}\n")
    write(home / "layouts/own.yaml", {"elements": [{"if": condition, "text": "{{ card.type }}", "box": [5, 5, 50, 9]}]})
    assert "Bateau" in printed(home, "cards", "--lang", "fr")[0]


def test_a_painted_scene_is_the_same_in_every_language(home):
    make(home, "- {name: Ship, name_fr: Navire, layout: own}\n")
    write(home / "layouts/own.yaml", "elements: [{scene: '{{ card.name }}', box: [0, 0, 63, 88]}]")
    for options in ([], ["--lang", "fr"]):
        assert pnp("export", "png", home, "--dpi", "40", "--out", home / "out", *options).code == 0
    assert (home / "out/port/png/ship.png").read_bytes() == (home / "out/port-fr/png/navire.png").read_bytes()


@pytest.mark.parametrize("seed", range(3))
def test_rules_keep_their_numbers_whatever_the_order_of_the_side_file(home, seed):
    write(make(home, extra="rules: rules.yaml\n") / "rules.yaml", RULES)
    french = {"deal": "Donnez [= count(3, 'une carte')].", "first": "Le cadet.", "win": "Gagnez.", "tie": "Partagez."}
    sections = [("Début", ["deal", "first"]), ("Fin", ["win", "tie"])]
    shuffled = random.Random(seed).sample
    side = [
        {"title": title, "rules": [{"id": name, "text": french[name]} for name in shuffled(names, 2)]}
        for title, names in shuffled(sections, 2)
    ]
    write(home / "rules.fr.yaml", {"sections": side})
    text, warnings = printed(home, "rulebook", "--lang", "fr")
    for words in ("1 Début", "1.1 Donnez trois cartes.", "1.2 Le cadet.", "2 Fin", "2.1 Gagnez.", "2.1.1 Partagez."):
        assert words in text
    assert warnings == ""


def test_an_untranslated_rule_keeps_its_own_number_words_and_a_stray_id_is_reported(home):
    write(make(home, extra="rules: rules.yaml\n") / "rules.yaml", RULES)
    side = "- {id: first, text: Le cadet.}\n- {id: win, text: Gagnez.}\n- {id: tye, text: Partagez.}\n"
    write(home / "rules.fr.yaml", side)
    text, warnings = printed(home, "rulebook", "--lang", "fr")
    assert "Deal three cards." in text and "1.2 Le cadet." in text
    assert "rules.yaml:4: warning" in warnings
    assert "rules.fr.yaml:3: warning: the original has no rule 'tye'" in warnings and "'tie'" in warnings


def test_a_mistake_in_a_translation_is_reported_at_its_own_line(home):
    write(make(home, extra="rules: rules.yaml\n") / "rules.yaml", RULES)
    write(home / "rules.fr.yaml", "- {id: first, text: Le cadet.}\n- {id: win, text: [a, b]}\n")
    assert pnp("check", home).code == 0
    result = pnp("check", home, "--lang", "fr")
    assert result.code == 1 and "rules.fr.yaml:2: 'text' must be text" in result.err


def test_chapters_that_do_not_line_up_are_left_in_the_original(home):
    make(home, extra="rulebook: book.yaml\n")
    write(home / "book.yaml", "chapters: [{title: Play, blocks: [First step., Second step.]}]")
    write(home / "book.fr.yaml", "chapters: [{title: Jouer, blocks: [Deuxième étape.]}]")
    text, warnings = printed(home, "rulebook", "--lang", "fr")
    assert "Jouer" in text and "First step." in text and "Deuxième" not in text
    assert "book.fr.yaml:1: warning: this is left out" in warnings


def test_phrases(home):
    cards = "- {name: Ship, name_fr: Navire, effects: {gold: 2, wood: 1, draw: 2, spend: ships, rest: 2}}\n"
    make(home, cards, "phrases: phrases.yaml\n")
    write(
        home / "phrases.yaml",
        {
            "gold": {"lead": "gain", "says": "{{ n }} gold"},
            "wood": {"lead": "gain", "says": "{{ n }} wood"},
            "draw": "draw {{ count(n, 'card') }}",
            "spend": {"takes": "text", "words": ["ships"], "says": "buy {{ n }}"},
            "rest": "rest {{ count(n, 'turn') }}",
        },
    )
    write(
        home / "phrases.fr.yaml",
        {
            "gold": {"lead": "gagnez", "says": "{{ n }} or"},
            "wood": {"lead": "gagnez", "says": "{{ n }} bois"},
            "draw": "piochez {{ count(n, 'une carte') }}",
            "spend": "achetez des {{ n }}",
        },
    )
    write(home / "locales/fr.yaml", "terms: {ships: navires}")
    [card], warnings = listed(home, "--lang", "fr")
    assert card["text"] == "Gagnez 2 or et 1 bois. Piochez deux cartes. Achetez des navires. Rest two turns."
    assert card["effects"] == listed(home)[0][0]["effects"]
    assert len(warnings.splitlines()) == 1 and "phrases.fr.yaml" in warnings


def test_a_game_replaces_our_words_and_adds_a_language(home):
    make(home, "- {name: Ship, name_it: Nave, name_fr: Navire}\n")
    write(home / "locales/en.yaml", "sheets: {cards: 'leaf {number}', crads: x, fold: '{oops}'}")
    text, warnings = printed(home, "cards")
    assert "leaf 1" in text and "Did you mean 'cards'?" in warnings and "nothing gives {oops} a value" in warnings
    write(home / "locales/it.yaml", "sheets: {cards: 'foglio {number} di {total}'}")
    text, warnings = printed(home, "cards", "--lang", "it")
    assert "Nave" in text and "foglio 1 di 1" in text and "Navire" not in text
    assert "pnp has no 'it' for" in warnings


def test_a_game_written_in_german_needs_no_option(home):
    write(home / "game.yaml", "languages: [de]\ndecks: [{name: Stapel, cards: [{name: Schiff}]}]\n")
    text, warnings = printed(home, "cards")
    assert "Bogen 1 von 1" in text and warnings == ""


def test_a_region_uses_its_language_for_what_it_lacks(home):
    cards = "- {name: Car, name_fr: Voiture, name_fr_CA: Char, text: Go., text_fr: Allez.}\n"
    make(home, cards, languages="languages: [en, fr, fr-CA]\n")
    [card], warnings = listed(home, "--lang", "fr_ca")
    assert (card["name"], card["text"], warnings) == ("Char", "Allez.", "")


@pytest.mark.parametrize("code", ["French", "../fr", "f", ""])
def test_a_code_that_is_none_is_refused(home, code):
    result = pnp("build", make(home), "--lang", code, "--out", home / "out")
    assert result.code == 1 and "such as fr" in result.err and not (home / "out").exists()


def test_a_side_file_may_not_lead_out_of_the_game(home):
    write(make(home, extra="rules: rules.yaml\n") / "rules.yaml", RULES)
    (home / "rules.fr.yaml").symlink_to(write(home.parent / "private.yaml", "- {id: win, text: Secret.}"))
    result = pnp("check", home, "--lang", "fr")
    assert result.code == 1 and "--root" in result.err


@pytest.mark.parametrize("name", ["Ship", "navire"])
def test_only_takes_either_name(home, name):
    make(home, "- {name: Ship, name_fr: Navire}\n- {name: Big ship, name_fr: Navire amiral}\n")
    result = pnp("build", home, "--lang", "fr", "--only", name, "--out", home / "out")
    assert result.code == 0 and "1 card," in result.out


def test_each_language_has_its_own_record_of_what_was_printed(home):
    def changed(*options):
        return pnp("build", home, "--out", home / "out", "--changed", *options).out

    make(home)
    changed(), changed("--lang", "fr")
    assert "no card has changed" in changed("--lang", "fr")
    make(home, "- {name: Ship, name_fr: Bateau}\n")
    assert "no card has changed" in changed()
    report = changed("--lang", "fr")
    assert "1 x Navire" in report and "1 x Bateau" in report


MARKDOWN = "# Port\n\n## Start\n\nDeal [= count(3, 'card')].\n\nThe youngest starts.\n\n## End\n\nMost points win.\n"
FRENCH = "# Port\n\n## Début\n\nDonnez [= count(3, 'une carte')].\n\nLe cadet commence.\n\n## Fin\n\nGagnez.\n"


@pytest.mark.slow
def test_a_markdown_rulebook_is_translated_by_a_file_beside_it(home):
    write(make(home, extra="rules: RULES.md\n") / "RULES.md", MARKDOWN)
    text, warnings = printed(home, "rulebook", "--lang", "fr")
    assert "Deal three cards." in text and "RULES.md:1: warning" in warnings and "RULES.fr.md" in warnings
    write(home / "RULES.fr.md", FRENCH)
    text, warnings = printed(home, "rulebook", "--lang", "fr")
    assert "Donnez trois cartes." in text and "youngest" not in text and warnings == ""
    for game in (home, home / "RULES.md"):
        assert "Le cadet commence." in referee("rule", "youngest", "--game", game, "--lang", "fr").out


def test_a_markdown_chapter_that_is_numbered_otherwise_is_never_quoted_for_another_rule(home):
    write(make(home, extra="rules: RULES.md\n") / "RULES.md", MARKDOWN)
    write(home / "RULES.fr.md", FRENCH.replace("Donnez", "Bonjour.\n\nDonnez"))
    assert "RULES.fr.md:5: warning: this chapter is not numbered like" in printed(home, "rulebook", "--lang", "fr")[1]
    assert "The youngest starts." in referee("rule", "1.2", "--game", home, "--lang", "fr").out
    assert "Gagnez." in referee("rule", "2.1", "--game", home, "--lang", "fr").out


def test_pieces_from_a_spreadsheet(home):
    write(make(home, extra="pieces: pieces.csv\n") / "pieces.csv", "name,name_fr,size\nCoin,Sou,30\n")
    assert "Sou" in printed(home, "pieces", "--lang", "fr")[0] and "Sou" not in printed(home, "pieces")[0]


def test_a_side_file_of_the_game_file_translates_the_parts_written_in_it(home):
    game = "title: {}\nlanguages: [en, fr]\nbox: {{text: {}}}\ndecks: [{{name: {}, cards: [{{{}}}]}}]\n"
    write(home / "game.yaml", game.format("Harbour", "A fine game.", "main", "name: Ship"))
    write(home / "game.fr.yaml", game.format("Havre", "Un beau jeu.", "pioche", "id: Ship, name: Navire"))
    text, warnings = printed(home, "box", "--lang", "fr")
    assert "Havre" in text and "Un beau jeu." in text and warnings == ""
    assert [(card["deck"], card["name"]) for card in listed(home, "--lang", "fr")[0]] == [("pioche", "Navire")]


def test_a_field_that_only_looks_like_a_translation_still_prints(home):
    make(home, "- {name: Ship, name_id: Kapal, card_id: A7}\n", languages="languages: [en, fr, id]\n")
    [card], _ = listed(home)
    assert card["card_id"] == "A7" and "name_id" not in card


def test_an_expansion_has_its_base_games_languages_terms_and_phrases(home):
    make(home, "- {name: Ship, text: Sail on.}\n", "phrases: {draw: {says: draw, says_fr: piochez}}\n")
    write(home / "locales/fr.yaml", "terms: {Boat: Bateau}")
    card = {"name": "Raft", "name_fr": "Radeau", "type": "Boat", "effects": {"draw": 1}}
    deck = {"name": "more", "name_fr": "plus", "cards": [card]}
    write(home.parent / "more/game.yaml", {"extends": "../port", "decks": [deck]})
    assert "name_fr" not in listed(home.parent / "more")[0][0]
    [card], warnings = listed(home.parent / "more", "--lang", "fr")
    assert (card["name"], card["type"], card["text"]) == ("Radeau", "Bateau", "Piochez.")
    assert len(warnings.splitlines()) == 1 and "the base game has 2 texts" in warnings


@pytest.mark.slow
@pytest.mark.parametrize("name", ["godslayer", "tower"])
def test_renaming_every_card_type_and_faction_keeps_a_bundled_games_pictures(tmp_path, name):
    """Its layouts choose frames and colours by type and faction, and its rules and booklet name its cards."""
    assert pnp("new", tmp_path / name, "--from", name).code == 0
    cards = listed(tmp_path / name)[0]
    names = {card[key] for card in cards for key in ("name", "type", "faction", "deck") if card[key]}
    write(tmp_path / name / "locales/en-GB.yaml", {"terms": {each: each[::-1].title() for each in names}})

    def shapes(language):
        problems = Problems()
        kit = draw_kit(load_game(str(tmp_path / name), language), PrintOptions(), problems)
        assert [problem for problem in problems if "translation" not in problem.message] == []
        return {card.card.name for card in kit.cards}, [without_words(card.front.shapes) for card in kit.cards]

    (names, pictures), (new_names, new_pictures) = shapes(None), shapes("en-GB")
    assert new_names == {each[::-1].title() for each in names}
    assert new_pictures == pictures


def without_words(parts):
    return [
        without_words(part.shapes) if isinstance(part, Group | Drawing) else part
        for part in parts
        if not isinstance(part, Words)
    ]


def test_a_card_may_translate_what_its_deck_gives_it_but_gains_no_figure(home):
    card = {"name": "Ship", "type_fr": "Navire", "points_fr": 5}
    write(
        home / "game.yaml",
        {"languages": ["en", "fr"], "decks": [{"name": "a", "cards": [card], "defaults": {"type": "Boat"}}]},
    )
    [card] = load_game(str(home), "fr").cards()
    assert (card.type, id_of(card.type), card.points) == ("Navire", "Boat", None)


def test_a_side_file_of_plain_text_is_refused_by_its_name(home):
    write(make(home) / "game.fr.yaml", "Bonjour")
    assert "game.fr.yaml:1: this is plain text" in pnp("check", home, "--lang", "fr").err


def test_each_language_has_its_own_saved_object_for_tabletop_simulator(home):
    assert pnp("export", "tts", make(home), "--lang", "fr", "--out", home / "out").code == 0
    assert "Navire" in (home / "out/port-fr/tts/port-fr.json").read_text("utf-8")
