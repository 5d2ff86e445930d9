"""A slip in YAML never changes a card in silence, and is reported once, where it was made."""

import random
import shutil
from collections import defaultdict

import pytest

from generator.source.readers.loading import load_game
from tests.support.designs import build
from tests.support.pnp import pnp, write
from tests.support.sheets import fields, read_text, refusal
from tests.support.slips import CARD_FILES, ROOT, CardFile, slips_in

STARTER = "templates/starter/cards.yaml"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.yaml"


def only_message(result):
    [message] = [line for line in result.err.splitlines() if "cards.yaml:" in line]
    return message.partition("cards.yaml:")[2]


@pytest.mark.slow
@pytest.mark.parametrize("name", CARD_FILES)
def test_any_one_slip_gives_one_message_at_its_card_or_loses_nothing(tmp_path, name):
    card_file, by_kind, chance = CardFile(name, tmp_path), defaultdict(list), random.Random(name)
    for slip in slips_in(card_file.text):
        by_kind[slip.kind].append(slip)
    assert len(by_kind) >= 12
    for slips in by_kind.values():
        for slip in chance.sample(slips, min(len(slips), 5)):
            outcome, problems = card_file.outcome(slip)
            assert outcome in ("one message", "same cards", "prints as typed", "a plain comment"), (slip, problems)


def test_every_lost_closing_quote_in_the_starter_is_one_error_where_it_opens(tmp_path):
    card_file = CardFile(STARTER, tmp_path)
    slips = [slip for slip in slips_in(card_file.text) if slip.kind == "lost quote" and ': "' in slip.line]
    assert len(slips) >= 5
    for slip in slips:
        [problem] = card_file.outcome(slip)[1]
        assert (problem.place.line, problem.is_error) == (slip.number, True)
        assert problem.message.startswith("a quote opens on this line")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('  text: "**Moor:** gain 1.\n\n- name: Fog\n  colour: "#4b3f78"\n  cost: 2', "2: a quote opens on this line"),
        ("  text: 'Gain 1.\n- name: Fog\n  text: All the players'", "2: a quote opens on this line"),
        ('- {name: Fog, text: "Gain 1, colour: "#4b3f78"}', "2: a quote opens on this line"),
        ("  cost: [1, 2\n- name: Fog", "2: this is not valid YAML (did not find expected ',' or ']'). A bracket opens"),
        ("  cost 2\n  text: Draw.", "2: this is not valid YAML"),
        ("  cost: 1\n  name: Fog\n  cost: 2", "3: 'name' is given twice, here and on line 1"),
        ("\tcost: 2", "2: this is not valid YAML"),
        ("- name:\u00a0Fog\n  cost: 2", "2: this is not valid YAML"),
        ("  copies: 3,", "2: '3,' ends with a ','"),
        ("- name: #Fog", "2: YAML reads '#Fog' as a comment"),
        (
            "  text: Gain gold equal to the # of cards in hand.",
            "2: YAML reads '# of cards in hand.' as a comment. "
            'Put the value in quotes: "Gain gold equal to the # of cards in hand."',
        ),
    ],
)
def test_a_sure_slip_is_one_error(file, text, message):
    result = read_text(file, f"- name: Tide\n{text}\n")
    assert refusal(result)
    assert only_message(result).startswith(message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  type: # Ship", "2: warning: YAML reads '# Ship' as a comment"),
        ("  type: Ship,", "2: warning: 'Ship,' ends with a ','"),
        ('  text: Draw."', "2: warning: 'Draw.\"' ends with a '\"'"),
        ("  text: # |\n    One.\n    Two.", "2: warning: YAML reads the '|' as a comment"),
        ("  text: |\n    Draw.\n    cost: 2\n- name: Fog\n  cost: 1", "4: warning: 'cost: 2' is part of the text"),
    ],
)
def test_what_could_be_meant_still_opens_with_a_warning(file, text, message):
    result = pnp("check", write(file, f"- name: Tide\n{text}\n"))
    assert result.code == 0
    assert only_message(result).startswith(message)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("text: Look at the  # of course", "Look at the"),
        ('text: "Draw." # too strong', "Draw."),
        ("text:  #TODO", ""),
        ("emblem: raven # or a crow", ""),
        ("colour: red # for now", ""),
        ("copies: 3 # of each", ""),
        ("cost: 3 #4 was too much", ""),
        ("#text: Draw.", ""),
        ('text: Move 6"', 'Move 6"'),
        ("text: Play a C#", "Play a C#"),
        ("text: All the players'", "All the players'"),
        ('text: "One\n    name: two"', "One name: two"),
        ('text: "One\n  two"', "One two"),
        ("text: |-\n    action: draw\n    action: pass", "action: draw\naction: pass"),
    ],
)
def test_what_people_mean_gets_no_message(file, written, text):
    assert fields(read_text(file, f"- name: Tide\n  {written}\n"), "text") == [text]
    assert "cards.yaml:" not in pnp("check", file).err


@pytest.mark.parametrize("key", ["name", "flavour", "text", "type", "motto"])
@pytest.mark.parametrize("value", ["Voted # 2 in the kingdom", "Draw a card. # Then rest.", "We are #1", "Go # TODO"])
def test_one_space_before_a_hash_is_an_error_in_any_field_that_prints_words(file, key, value):
    result = read_text(file, f"- name: Tide\n- {key}: {value}\n" + "  name: Fog\n" * (key != "name"))
    assert refusal(result)
    assert only_message(result).startswith("2: YAML reads '#") and f'"{value}"' in result.err


def test_a_games_settings_may_have_comments_after_one_space(tmp_path):
    write(tmp_path / "cards.yaml", "- name: Tide\n  cost: 2 # was 3\n")
    write(tmp_path / "l.yaml", "elements:\n- text: A\n  box: [5, 5, 20, 20] # mm\n  align: left # or right\n")
    settings = "card_size: poker # or bridge\nreferee:\n  wins: lowest # as in golf\ntheme:\n  colour: red # loud\n"
    write(tmp_path / "game.yaml", f"{settings}decks:\n- name: a\n  cards: cards.yaml # all\n  layout: l.yaml # mine\n")
    result = pnp("check", tmp_path)
    assert (result.code, result.err) == (0, "")


def test_every_lost_opening_quote_in_the_starter_is_one_message_at_its_line(tmp_path):
    card_file = CardFile(STARTER, tmp_path)
    slips = [slip for slip in slips_in(card_file.text) if slip.kind == "lost quote" and ': "' not in slip.line]
    assert len(slips) >= 5
    for slip in slips:
        [problem] = card_file.outcome(slip)[1]
        assert problem.place.line == slip.number and "quote" in problem.message, slip


@pytest.mark.parametrize("ending", ["", "\n", "\n\n"])
@pytest.mark.parametrize("last", ['"', '  "', '  text: "Go.""', '  text: "Go.', '  "text: Go.', '  tags: [a",', '- "'])
def test_a_stray_quote_on_the_last_line_is_reported_there(file, last, ending):
    assert only_message(read_text(file, f'- name: Tide\n  type: "Ship"\n{last}{ending}')).startswith("3: ")


def test_a_tab_before_a_dash_is_reported_at_its_line(file):
    message = only_message(read_text(file, "- name: Tide\n  text: Draw.\n\n\t- name: Fog\n"))
    assert message.startswith("4: ") and "not tabs" in message


def test_a_quote_left_open_inside_brackets_is_one_error_there(tmp_path):
    game = shutil.copytree(ROOT / "content/godslayer", tmp_path / "mine")
    lines = (game / "phrases.yaml").read_text(encoding="utf-8").splitlines()
    number = next(number for number, line in enumerate(lines) if line.startswith("honour:"))
    lines[number] = lines[number].replace('"}', "}")
    write(game / "phrases.yaml", "\n".join(lines))
    [message] = pnp("check", game).err.splitlines()
    assert f"phrases.yaml:{number + 1}: a quote opens" in message


@pytest.mark.parametrize("name", ["alliances/phrases", "alliances/rules", "tower/rules", "tower/theme"])
def test_a_broken_file_silences_the_errors_that_follow_from_it(tmp_path, name):
    folder, _, stem = name.partition("/")
    game = shutil.copytree(ROOT / "content" / folder, tmp_path / "mine")
    write(game / f"{stem}.yaml", 'a: "b\n')
    [message] = pnp("check", game).err.splitlines()
    assert f"{stem}.yaml:1: a quote opens" in message


def test_an_effect_that_loses_its_indent_is_reported(tmp_path):
    game = write(tmp_path / "game.yaml", "phrases: {draw: 'draw {{ n }}'}\ndecks: [{name: main, cards: cards.yaml}]")
    write(tmp_path / "cards.yaml", "- name: Tide\n  effects:\n  draw: 1\n")
    assert only_message(pnp("check", game.parent)).startswith("3: warning: 'draw' is an effect, but stands outside")


@pytest.mark.parametrize("nothing", ["null", "~"])
def test_a_bare_null_prints_nothing_in_any_field(tmp_path, nothing):
    empty = "".join(f"  {key}: {nothing}\n" for key in ("subtype", "type", "faction", "text", "flavour", "effects"))
    odd = write(tmp_path / "a/d.yaml", f"- name: Scout\n{empty}- {nothing}\n- name: {nothing}\n")
    plain = write(tmp_path / "b/d.yaml", '- name: Scout\n- name: ""\n')
    assert build(odd)[0].image() == build(plain)[0].image()


def test_a_null_in_quotes_is_text(file):
    result = read_text(file, "- {name: 'null', text: \"~\", subtype: 'null', cost: '~'}")
    assert fields(result, "name", "text", "subtype", "cost") == [("null", "~", "null", "~")]


def test_a_null_is_empty_in_every_kind_of_record(tmp_path):
    def folder(name, extra):
        write(tmp_path / name / "l.yaml", "elements: [{text: ~, box: [5, 5, 20, 20], font: null}]")
        return write(
            tmp_path / name / "game.yaml",
            f"title: Spark\n{extra and 'tagline: ~'}\n"
            f"decks: [{{name: main, layout: l.yaml, cards: [{{name: A}}], {extra and 'back: null'}}}]\n"
            f"pieces: [{{name: Gem, size: 20, {extra}}}]\nbox: {{{extra}}}\n",
        ).parent

    odd, plain = folder("odd", "text: null, note: ~"), folder("plain", "")
    assert pnp("check", odd).code == 0
    odd, plain = load_game(str(odd)), load_game(str(plain))
    assert (odd.tagline, odd.decks[0].back) == (plain.tagline, plain.decks[0].back)
    assert (odd.pieces[0].values(), odd.box.values()) == (plain.pieces[0].values(), plain.box.values())


def test_a_null_turns_down_a_default_and_a_blank_takes_it(tmp_path):
    cards = "[{name: A, type: ~}, {name: B, type: }]"
    game = write(tmp_path / "game.yaml", f"decks: [{{name: main, defaults: {{type: Ship}}, cards: {cards}}}]")
    assert fields(pnp("list", game.parent, "--json"), "type") == [None, "Ship"]
