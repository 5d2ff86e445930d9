"""What a Markdown rulebook is read as: its rules, their numbers, and its problems."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.common import limits
from generator.common.problems import ContentError, Problems
from generator.source.model.markup import parse, with_links
from generator.source.readers.loading import read_game
from generator.source.readers.options import ReadingOptions
from tests.support.pnp import write

LONG = "and then every other player, in turn order, may answer by doing just the same with a card of their own"


@pytest.fixture
def read(tmp_path):
    def read(text):
        problems = Problems()
        game = read_game(write(tmp_path / "RULES.md", text), problems)
        problems.stop_on_errors()
        read.warnings = [f"{problem.place.line}: {problem.message}" for problem in problems]
        return game

    return read


def rules(game):
    return [(rule.number, rule.text) for rule in game.played_rules({})]


def test_each_paragraph_is_a_rule_under_its_headings_with_its_bold_terms(read):
    game = read("# Harbour\n\nSail.\n\n## Setup\n\nDeal\nfive.\n\n## Play\n### Tides\n**Ebb.** Lose a **crate**.\n")
    assert game.title == "Harbour"
    assert rules(game) == [("0.1", "Sail."), ("1.1", "Deal five."), ("2.1", "Ebb. Lose a crate.")]
    last = list(game.played_rules({}))[-1]
    assert (last.id, last.headings, last.terms) == ("RULES/ebb", ("Play", "Tides"), ("Ebb", "crate"))


@pytest.mark.parametrize(
    "text",
    [
        "# Harbour\n## Setup\nDeal five.\n## Play\nSail.",
        "#Harbour\n##Setup\nDeal five.\n##Play\nSail.",
        "Harbour\n=======\nSetup\n-----\nDeal five.\n\nPlay\n----\nSail.",
        "Harbour\n\n**SETUP**\n\nDeal five.\n\n**PLAY**\nSail.",
        "---\ntitle: Harbour\nlayout: page\n---\n# Setup\nDeal five.\n# Play\nSail.\n{:.wide}\n\n{% include end %}",
        "<h1>Harbour</h1>\n<h2>Setup</h2><p>Deal five.<h2>Play</h2><div><p>Sail.</div>",
        "# Harbour\n<br>\n## Setup\nDeal <!-- six --> five.\n\n<script>\nlet a = 1;\n\n</script>\n\n## Play\nSail.",
        "\ufeff# Harbour\r\n\r\n## Setup\r\nDeal ~~six~~ five.\r\n\r\n## Play\r\n- [Setup](#setup)\r\n\r\nSail.\r\n",
    ],
)
def test_the_ways_that_people_write_one_rulebook_give_the_same_rules(read, text):
    game = read(text)
    assert (game.title, rules(game), read.warnings) == ("Harbour", [("1.1", "Deal five."), ("2.1", "Sail.")], [])


def test_a_first_chapter_is_not_taken_for_the_title(read, tmp_path):
    game = read("# Setup\nDeal.\n# Play\nSail.")
    assert [rule.section for rule in game.played_rules({})] == ["Setup", "Play"]
    assert game.title.lower().startswith("test a first chapter")


def test_a_short_list_is_quoted_whole_and_a_long_one_item_by_item(read):
    assert rules(read("Take:\n\n3. a ship\n4. a crate")) == [("1.1", "Take:\n3. a ship\n4. a crate")]
    assert rules(read(f"Do one:\n- Sail, {LONG}.\n- Buy, {LONG}.\n- Sell, {LONG}.\n\nStop.")) == [
        ("1.1", f"Do one:\n• Sail, {LONG}.\n• Buy, {LONG}.\n• Sell, {LONG}."),
        ("1.1.1", f"Do one:\n• Sail, {LONG}."),
        ("1.1.2", f"Do one:\n• Buy, {LONG}."),
        ("1.1.3", f"Do one:\n• Sell, {LONG}."),
        ("1.2", "Stop."),
    ]


@pytest.mark.parametrize(
    ("text", "number", "quote"),
    [
        (f"Rest. A ship:\n- sinks;\n- {LONG};\n- {LONG};\n- {LONG}.", "1.1.1", "A ship:\n• sinks;"),
        ("Example:\n\nAnn sails. She wins.\n\nStop.", "1.1", "Example:\nAnn sails. She wins."),
        ("Do one of these:\n\nSail. It is free.\n\nBuy. It is not.", "1.1", "Do one of these:\nSail.\nBuy."),
        ("## A\nDo one of these:\n### Raid\nRoll.\n## B\nStop.", "1.1", "Do one of these:\nRaid: Roll."),
        ("It has two parts:\n\n**Ebb.**\n\n**Flow.**\n\nTies stand.", "1.1", "It has two parts:\nEbb.\nFlow."),
        ("If you have:\n- a ship\n\nthen you win.", "1.2", "If you have:\n• a ship\nthen you win."),
    ],
)
def test_a_quote_makes_sense_alone(read, text, number, quote):
    assert dict(rules(read(text)))[number] == quote


@pytest.mark.parametrize(
    "typed",
    [
        "Take 2*3 coins and 4*5 gems, or x*y and a*b.",
        "Pay the <title> holder, in the <style> of your <table>.",
        "<style> is a field of each card.",
        "If a<b and c>d, you win.",
        "2.5 points for each ship.",
        "[Flying]: Unblockable",
        "Score {#of ships} and {: each of them}.",
    ],
)
def test_words_that_look_like_markup_stay_as_typed(read, typed):
    game = read(f"## Setup\nDeal.\n## Scoring\nCount.\n\n{typed}\n\nStop.\n\n<style>p {{}}</style>")
    assert rules(game)[1:] == [("2.1", "Count."), ("2.2", typed), ("2.3", "Stop.")]


def test_a_link_may_be_defined_apart_from_its_words(read):
    text = "See [a], [b] and [c].\n\n[a]: https://example.com\n[b]: faq.md\n[c]: #top\n[//]: # (a note)"
    assert rules(read(text)) == [("1.1", "See a, b and c.")]


def test_a_translation_with_longer_words_has_the_same_numbers(tmp_path):
    original = write(tmp_path / "RULES.md", "Do:\n- Sail.\n- Buy.\n- Sell.\n\nStop.")
    write(tmp_path / "RULES.fr.md", f"Do:\n- {LONG}\n- {LONG}\n- {LONG}\n\nStop.")
    translated = read_game(original, Problems(), ReadingOptions(language="fr"))
    assert [number for number, _, _ in translated.rules.numbered()] == ["1.1", "1.2"]
    assert LONG in translated.rules.sections[0].rules[0].text


def test_a_tables_rows_are_quoted_with_their_headings(read):
    assert rules(read("|Players|Cards|\n|-|-|\n|2|7|\n|3|5|")) == [
        ("1.1", "• Players: 2; Cards: 7\n• Players: 3; Cards: 5")
    ]


@pytest.mark.parametrize(
    ("first", "second", "quoted"),
    [
        ("<td rowspan=2>x<td>y<td>z", "<td>1<td>2", "A: x; B: 1; C: 2"),
        ("<td>x<td rowspan=2>y<td>z", "<td>1<td>2", "A: 1; B: y; C: 2"),
        ("<td>x<td>y<td rowspan=2>z", "<td>1", "A: 1; C: z"),
        ("<td rowspan=2 colspan=2>x<td>z", "<td>1", "A: x; C: 1"),
        (f"<td rowspan=2>{LONG}<td>y<td>z", "<td>1<td>2", "B: 1; C: 2"),
    ],
)
def test_cells_stay_under_their_headings_beside_one_that_spans_rows(read, first, second, quoted):
    table = f"<table><tr><th>A<th>B<th>C<tr>{first}<tr>{second}<tr><td>7<td>8<td>9</table>"
    assert "\n".join(text for _, text in rules(read(table))).endswith(f"• {quoted}\n• A: 7; B: 8; C: 9")


def test_the_writers_own_numbers_are_kept(read):
    text = "# Harbour\nSail.\n## 2. Setup\nDeal.\n## 5. Play\nGo.\n### 5.3 Tides\nEbb.\n\n5.4 Flow.\n## Notes\nEnd."
    numbers = [
        ("0.1", "Sail."),
        ("2.1", "Deal."),
        ("5.0.1", "Go."),
        ("5.3.1", "Ebb."),
        ("5.4", "Flow."),
        ("6.1", "End."),
    ]
    assert rules(read(text)) == numbers


def test_a_number_leaves_a_rules_words_only_if_it_is_one_of_a_series(read):
    assert rules(read("1.4 each player sails.\n\n1.5 then stop.")) == [
        ("1.4", "each player sails."),
        ("1.5", "then stop."),
    ]
    assert rules(read("1.5 VP for each ship.")) == [("1.5", "1.5 VP for each ship.")]


def test_a_line_across_the_top_is_not_front_matter(read):
    assert len(rules(read("---\n" + "## Turn\nSail.\n" * 60 + "\n---\n"))) == 60


def test_a_footnote_starts_with_its_number(read):
    assert rules(read("Shuffle.[^1]\n\n[^1]: Twice.")) == [("1.1", "Shuffle.¹"), ("1.2", "¹ Twice.")]


def test_a_heading_that_counts_players_is_not_a_number(read):
    assert [number for number, _ in rules(read("## 2 players\nA.\n## 4 players\nB."))] == ["1.1", "2.1"]


def test_a_heading_with_only_a_picture_says_where_to_look(read, tmp_path):
    write(tmp_path / "k.svg", "<svg/>")
    assert rules(read("## King\n![](k.svg)\n## Pawn\nSteps."))[0] == ("1.1", "King: see the picture in the rulebook.")


def test_numbers_do_not_move_when_a_picture_is_missing(read, tmp_path):
    text = "![](k.svg)\n\nChess\n\n## King\n![](k.svg)\n## Pawn\n![](k.svg) *Steps*\n\nSlowly."
    without = rules(read(text))
    write(tmp_path / "k.svg", "<svg/>")
    assert rules(read(text)) == without and len(without) == 4


@pytest.mark.parametrize(
    ("typed", "spans"),
    [
        ("x __a__*b* y", [("x ", ""), ("a", "b"), ("b", "i"), (" y", "")]),
        ("x `<b>a</b>` \\<i>b\\</i>", [("x <b>a</b> <i>b</i>", "")]),
        ("un*like*ly 2*3", [("un", ""), ("like", "i"), ("ly 2*3", "")]),
        ("x ***a** b* `*c*`", [("x ", ""), ("a", "bi"), (" ", ""), ("b", "i"), (" *c*", "")]),
        ("x <b>a\\\\</b> <your name> &amp; :spades:", [("x ", ""), ("a\\", "b"), (" <your name> & ♠", "")]),
        ("\\[gem] [gem] m<sup>2</sup>", [("[gem] ", ""), ("gem", "icon"), (" m²", "")]),
    ],
)
def test_emphasis_prints_as_markdown_reads_it(read, typed, spans):
    found = []
    for span in with_links(parse(read(typed).rules.blocks[0].text, ["gem"])):
        style = "icon" if span.is_icon else "b" * span.bold + "i" * span.italic
        found[-1:] = (
            [(found[-1][0] + span.text, style)]
            if found and found[-1][1] == style
            else [*found[-1:], (span.text, style)]
        )
    assert found == spans


def test_what_cannot_be_printed_is_a_warning_on_its_own_line(read):
    read(
        "Sail.\n\nGo\n![a](gone.png) on.\n\n<p>\n<img\n src='https://example.com/a.png'>\n</p>\n\n"
        "|A|\n|-|\n|![](a.gif)|\n\n## Tides\n[Ebb](#tide).\n\n![](data:image/png;base64,AAAA)\n\n<!-- open\n\nMore."
    )
    wanted = ["4: the file 'gone.png' is missing", "7: 'https://example.com/a.png' is not on this computer"]
    wanted += [
        "13: 'a.gif' is not a PNG",
        "16: this links to '#tide', but no heading has that name. Did you mean 'tides'",
    ]
    wanted += ["18: this picture is written into the text", "20: this comment never ends"]
    assert [found[: len(start)] for found, start in zip(read.warnings, wanted, strict=True)] == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Only a title", ":1: there are no rules"),
        ("a\n" * limits.MARKDOWN_CHARACTERS, ":150001: the file is over the limit of 300,000 characters"),
        ("a\n\n" * (limits.MARKDOWN_BLOCKS + 1), ":6001: the rulebook is over the limit of 3,000"),
        ("Go.\n\n" + ">" * 200 + " deep", ":3: this is nested past the limit of 40"),
        ("Go.\n\n" + "<div>" * 200, ":3: this is nested past the limit of 40"),
        ("Go.\n\n" + "|a" * 21 + "\n" + "|-" * 21, ":3: this table is over the limit of 20 columns"),
        ("Go.\n\n" + "word " * 2001, ":3: 'text' is over the limit of 10,000 characters"),
        ("Go.\n\n" + "[" * 290_000, ":3: the file is over the limit of 15,000 square brackets"),
        ("Go.\n\n```pnp\ntip: A\nwide: perhaps\n```", ":5: 'wide' must be yes or no"),
        ("Go.\n\0", ":2: this is not UTF-8 text"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_gives_its_line(read, text, message):
    with pytest.raises(ContentError) as refusal:
        read(text)
    assert f"RULES.md{message}" in str(refusal.value)


WORDS = st.sampled_from(["Sail on.", "Pay:", "**Tide**", f"Wait, {LONG}.", "1.1 Go.", "2.1 Go.", "2. Go", "2.1.1 Go."])
LINES = st.tuples(st.sampled_from(["", "", "# ", "## ", "### ", "- ", "  - ", "1. ", "> "]), WORDS).map("".join)


@pytest.mark.slow
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(LINES, max_size=14))
def test_numbers_and_ids_are_unique_and_every_rule_is_in_some_block(tmp_path_factory, lines):
    file = write(tmp_path_factory.getbasetemp() / "numbers.md", "\n\n".join([*lines, "The end."]))
    book = read_game(file, Problems()).rules
    numbers, ids = zip(*((number, rule.id) for number, _, rule in book.numbered()), strict=True)
    assert len(set(numbers)) == len(set(ids)) == len(ids)
    assert {rule_id for block in book.blocks for rule_id in block.rules} == set(ids)
    assert sum(rule.text.count("Sail on.") for _, _, rule in book.numbered()) == sum(
        "Sail on." in line for line in lines if not line.startswith("#")
    )
