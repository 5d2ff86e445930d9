"""Asking about a designer's own rulebook, by its words alone."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.rules.search.words import words_of
from tests.support.asking import ask, edit, small_game
from tests.support.referee import referee

CARAVAN = Path(__file__).with_name("development") / "caravan.md"
FRENCH = """\
# Les Marais

## Le tour

Chaque joueur pioche deux cartes, puis avance son pion de trois cases au plus.

## Le combat

L'attaquant lance un dé. Les chevaux ne traversent jamais la rivière.

## La fin

La partie se termine quand la pioche est vide. Le joueur le plus riche l'emporte.
"""


def book(folder, text):
    (file := folder / "RULES.md").write_text(text, "utf-8")
    return file


def first_text(question, game):
    return ask(question, game)["rules"][0]["text"]


def test_a_respelling_is_shown():
    assert referee("ask", "can i splti my stak", "--game", "tower").out.startswith(
        'The referee read "splti" as "split" and "stak" as "stack".\nThe referee is sure'
    )
    assert ask("can i splti my stack", "tower")["respelt"] == {"splti": "split"}
    assert "respelt" not in ask("can i split my stack", "tower")


def test_a_word_of_one_bundled_game_is_not_respelt_for_another():
    assert "respelt" not in ask("what does Varrok do to Nairi")


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("mon cheval peut-il traverser ?", "Les chevaux"),
        ("que fait un attaquant", "L'attaquant"),
        ("comment terminer les parties", "La partie"),
    ],
)
def test_a_french_rulebook_is_read_as_french_and_nothing_is_respelt(tmp_path, question, words):
    answer = ask(question, book(tmp_path, FRENCH))
    assert words in answer["rules"][0]["text"]
    assert "respelt" not in answer


def test_a_game_that_states_another_language_is_believed(tmp_path):
    folder = small_game(tmp_path)
    assert ask("carog", folder)["respelt"] == {"carog": "cargo"}
    edit(folder / "game.yaml", "rules:", "languages: [de]\nrules:")
    assert "respelt" not in ask("carog", folder)


@pytest.mark.slow
def test_a_question_with_only_common_words_still_gets_the_closest_rules():
    out = referee("ask", "how do we wrap it all up", "--game", CARAVAN).out
    assert out.startswith("Not sure. The closest:")
    assert "ruling add" in out


def test_an_everyday_word_finds_the_word_that_the_book_uses(tmp_path):
    file = book(tmp_path, "A forest hides you.\n\nA marsh stops you.\n\nA city feeds you.")
    assert [first_text(word, file).split()[1] for word in ("swamp", "town", "woods")] == ["marsh", "city", "forest"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "entry",
    [
        "### {}\n\n{}",
        "**Q: {}**\n\nA: {}",
        "Q: {}\n\nA: {}",
        "Q. {}\n\nA. {}",
        "Q: {}\nA: {}",
        "**{}** {}",
        "{}\n\n{}",
    ],
)
def test_a_faq_is_found_by_its_question_which_is_quoted_once_with_its_answer(tmp_path, entry):
    entries = [("May two ships share a harbour?", "Only in a storm."), ("Is rum cargo?", "No, it never is.")]
    rules = "## Rules\n\nShips carry cargo to a harbour.\n\nRum is sold in a harbour.\n\n## FAQ\n\n"
    file = book(tmp_path, rules + "\n\n".join(entry.format(*each) for each in entries))
    for asked, (question, answer) in zip(["can our ships share", "does rum count as cargo"], entries, strict=True):
        out = referee("ask", asked, "--game", file).out
        first = out.split("(FAQ)")[0]
        assert (first.count(question), first.count(answer), out.count(answer)) == (1, 1, 1)


WORDS = st.lists(st.sampled_from("camel the how many 3 two **Water** Q1. la rivière 駱駝 ? : . a/b summary".split()))
STARTS = st.sampled_from(["", "\n", "# ", "## ", "### ", "- ", "  - ", "1. ", "> ", "| ", "---\n", "```"])
QUESTIONS = st.sampled_from(["how do I play", "1.1", "the"]) | WORDS.map(" ".join)


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=settings().max_examples // 3)
@given(st.lists(st.tuples(STARTS, WORDS), max_size=8), QUESTIONS)
def test_any_rulebook_is_quoted_word_for_word_or_refused_in_words(tmp_path, lines, question):
    text = "\n".join(start + " ".join(words) for start, words in lines)
    for command in ("ask", "rule"):
        result = referee(command, "--game", book(tmp_path, text), "--json", "--", question)
        quoted = [] if result.code else [rule["text"] for rule in result.json()["rules"]]
        assert result.err or not result.code
        assert {word for word in words_of(" ".join(quoted)) if word.isalpha()} <= set(words_of(text))
