"""Whatever is typed or tapped, the judge gives a ruling that adds up, or says clearly why it cannot."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.games.godslayer.judge.vocabulary import MEANINGS
from referee.games.refusal import IllegalAction
from referee.games.registry import engine_of
from referee.service.judging import judge_turn
from tests.support.godslayer import design, edition, with_cards

TEAMS = {"godslayer": [["Ann"], ["Bo"]], "alliances": [["Ann", "Bo"], ["Cy", "Di"]]}
READ_AS = {"Copy": "pick {} for an effect", "Take back": "pick {} for an effect", "In play": "{}"}
games = st.sampled_from(list(TEAMS))
COMMON = "I Ann Bo we played bought killed banished drew used had with for from hand it the a 2 and then after , . ; :"
words = st.one_of(
    st.sampled_from(COMMON.split()),
    st.sampled_from([card["name"] for card in edition("alliances")["cards"]]),
    st.sampled_from([" ".join(phrase) for phrase in MEANINGS]),
    st.text(max_size=5),
)


@given(games, st.booleans(), st.text() | st.lists(words, min_size=1, max_size=20).map(" ".join))
def test_any_text_gets_a_ruling_that_adds_up_or_a_clear_error(game, has_table, text):
    try:
        ruled = judge_turn(edition(game), text, TEAMS[game] if has_table else ())
    except UserError as error:
        assert str(error) and not isinstance(error, IllegalAction)
        return
    assert json.loads(json.dumps(ruled)) == ruled
    assert len(ruled["steps"]) == (len(ruled["read_as"]) if ruled["legal"] else ruled["step"] - 1)
    assert ruled["legal"] or (ruled["reason"] and ruled["text"])
    assert ruled["sure"] or ruled["notes"]


@st.composite
def taps(draw, game):
    kind = draw(st.sampled_from(engine_of(edition(game)).turn_steps()))
    who = draw(st.sampled_from(["Ann: ", "Bo: "])) if game == "alliances" else ""
    return who, kind, draw(st.sampled_from(kind.cards))


@pytest.mark.slow
@given(games.flatmap(lambda game: st.tuples(st.just(game), st.lists(taps(game), min_size=1, max_size=6))))
def test_any_tapped_cards_are_read_as_just_those_steps(case):
    game, tapped = case
    opening = "Ann: play Militia" if game == "alliances" else "play Militia"
    text = "; ".join([opening, *(who + kind.words.replace("CARD", card) for who, kind, card in tapped)])
    ruled = judge_turn(edition(game), text, TEAMS[game])
    meant = [
        (kind.label, who + READ_AS.get(kind.label, kind.words.replace("CARD", "{}")).format(card))
        for who, kind, card in tapped
    ]
    assert ruled["read_as"] == [opening, *(words for label, words in meant if label != "In play")]
    assert {words for label, words in meant if label == "In play"} <= set(ruled["in_play"])
    assert ruled["skipped"] == []


def test_a_card_with_no_copies_cannot_be_tapped():
    cards = with_cards("godslayer", design("Gone", None, copies=0), design("Here", None))
    assert {"Gone", "Here"}.intersection(engine_of(cards).turn_steps()[0].cards) == {"Here"}
