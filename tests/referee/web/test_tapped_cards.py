"""Scoring a card's own honour, and telling a turn to the judge, by tapping cards."""

import pytest

from referee.service.judging import judge_turn, ruleset_if_any
from tests.support.browsers import expect
from tests.support.godslayer import edition
from tests.support.served import tap
from tests.support.table import play, scores


@pytest.mark.parametrize(("game", "who"), [("godslayer", ""), ("alliances", "Ann: ")])
def test_the_judge_reads_each_kind_of_tap_as_it_was_meant(game, who):
    read_as = {"In play": "", "Copy": "pick", "Take back": "pick"}
    for step in ruleset_if_any(edition(game)).turn_steps():
        card = step.cards[-1]
        ruled = judge_turn(edition(game), f"{who}{step.words.replace('CARD', card)}; {who}play Militia")
        verb = read_as.get(step.label, step.label.lower())
        assert (ruled["read_as"] if verb else ruled["in_play"])[0].startswith(
            f"{who}{verb} {card}".replace("  ", " ").strip()
        )


def test_a_truce_is_one_tap_and_last_stand_appears_with_an_empty_pool(phone):
    play("new godslayer Ann Bob --house pool=3")
    page = phone("Ann")
    expect(page.get_by_role("button", name="Truce on Hedge Sprite")).to_be_visible()
    expect(page.get_by_role("button", name="Last Stand on")).to_have_count(0)
    tap(page, "Truce on Hedge Sprite", "Last Stand on Heartwood Ocarina")
    expect(page.get_by_role("status")).to_contain_text("4 honour for Last Stand")
    assert scores() == [7, 0]


def test_a_turn_is_judged_from_taps(phone):
    play("new godslayer Ann Bob")
    page = phone("Ann", is_hasty=True)
    page.get_by_role("link", name="Judge").click()
    tap(page, "Tap its cards", "play Heavy Infantry", "play Militia", "play Mystic", "Undo", "Defeat")
    tap(page, "defeat Barrow Grub", "Judge it")
    expect(page.locator("blockquote")).to_contain_text("The turn earns 2 honour.")
    expect(page.get_by_role("textbox").first).to_have_value("play Heavy Infantry; play Militia; defeat Barrow Grub")
