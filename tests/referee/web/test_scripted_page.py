"""Designers' scripted games, played in Chromium by tapping, at phone size."""

import re

from referee.trust import set_trust
from tests.support.browsers import expect
from tests.support.scripted import copy_example, write_game
from tests.support.served import Served, tap
from tests.support.table import play, status

HAND = "[data-area=hand]"
BREAKS = """
def set_up(table):
    pass

def turn(table, player):
    if player.choose("Which way?", ["Safe", "Broken"]) == "Broken":
        player.score += table.nothing
    player.score += 1
"""
SECRET = """
def set_up(table):
    table.pile("deck", table.cards(), seen="none").shuffle()
    for player in table.players:
        table.deck.deal(player.pile("hand", seen="owner"))

def turn(table, player):
    player.choose("Ready?", ["Yes", "No"])
    table.finish()

def score(table, player):
    return sum(card.points for card in player.hand)
"""
TALKS = """
def set_up(table):
    table.players[0].pile("hand", table.cards(), seen="owner")
    table.say("A thief is about.")

def turn(table, player):
    table.players[0].choose("Give up a card", table.players[0].hand)
    table.say("The wind howls over the orchard. " * 8)
    player.next.choose("Stay?", ["Yes", "No"])
    table.next_player = player
"""
POOLS = """
def set_up(table):
    table.pile("deck", table.cards(), seen="none")
    table.deck.deal(table.pile("discard"), 3)
    for player in table.players:
        table.deck.deal(player.pile("pool"), 16 if player.seat else 8)
        table.deck.deal(player.pile("hand", seen="owner"), 4)
        player.shells = 0

def turn(table, player):
    player.shells += 1
    player.choose("Play a card", player.hand).move(table.discard)
    for _ in range(6):
        table.say("The tide comes in over the rocks.")
    player.next.score -= 7
"""


def make_a_move(page):
    entry = page.locator(".play").get_attribute("data-entry")
    page.locator(f"{HAND} .lit .card").first.click()
    expect(page.locator(f".play[data-entry='{entry}']")).to_have_count(0)


def play_to_the_end(page):
    tap(page, "Menu", "Instant", "Close")
    while page.locator(".play").count():
        make_a_move(page)
    expect(page.locator(".notice")).to_contain_text(re.compile("wins|draw"))
    expect(page.locator(".score")).to_have_text([str(side["score"]) for side in status()["sides"]])


def test_hearts_is_played_to_the_end_and_the_hand_keeps_still_while_a_trick_is_shown(tmp_path, phone):
    bots = " ".join(f"--bot {name}=random" for name in ("Bob", "Cat", "Dan"))
    play(f"new {copy_example('hearts', tmp_path)} Ann Bob Cat Dan {bots} --seed 1")
    page = phone("Ann", is_hasty=True)
    expect(page.locator(".asked")).to_have_text("Your choice Play a card")
    expect(page.get_by_role("region", name="Deck")).to_have_count(0)
    tap(page, "No tips", "Menu", "Slow")
    expect(page.get_by_role("button", name=re.compile("Corrections|Try a card"))).to_have_count(0)
    tap(page, "Close")
    make_a_move(page)
    place = page.locator(HAND).bounding_box()
    expect(page.locator(".cleared .tag")).to_have_text(["Ann", "Bob", "Cat", "Dan"])
    expect(page.locator(".cleared.minor")).to_have_count(0)
    assert page.locator(HAND).bounding_box() == place
    expect(page.locator(".asked.yours")).to_be_visible()
    assert page.locator(HAND).bounding_box() == place
    play_to_the_end(page)
    assert sum(side["score"] for side in status()["sides"]) == 26


def test_orchard_is_trusted_dealt_and_played_to_the_end(tmp_path, phone):
    folder = copy_example("orchard", tmp_path)
    set_trust(str(folder.resolve()), False)
    with Served(folder) as server:
        page = phone(url=server.url, is_hasty=True)
        page.get_by_role("link", name="Play Orchard").click()
        expect(page.locator("main")).to_contain_text("referee trust")
        play(f"trust {folder}")
        tap(page, "That is done", "Deal")
        expect(page.locator(".lesson")).to_contain_text("lit card")
        expect(page.locator(".face-down img[src]")).to_be_visible()
        play_to_the_end(page)
        expect(page.locator(".ending")).to_contain_text(re.compile(r"fruit \d+ and pairs \d+"))


def test_two_people_who_share_a_phone_see_neither_the_other_hand_nor_its_pick(tmp_path, phone):
    play(f"new {copy_example('orchard', tmp_path)} Ann Bob --moves")
    page = phone("Ann", is_hasty=True)
    make_a_move(page)
    expect(page.locator(".asked")).to_contain_text("Waiting for Bob.")
    expect(page.locator(".play [data-card]")).to_have_count(0)
    expect(page.locator(".voice")).not_to_contain_text("You chose")
    tap(page, "I am Bob")
    expect(page.locator(".asked")).to_have_text("Bob, your choice Keep a card")


def test_a_mistake_in_the_script_is_shown_and_the_game_goes_on(tmp_path, phone):
    play(f"new {write_game(tmp_path / 'game', BREAKS)} Ann Bob --moves")
    page = phone(is_hasty=True)
    tap(page, "Broken")
    expect(page.locator(".message")).to_contain_text(re.compile(r"play\.py.*6"))
    tap(page, "Safe")
    expect(page.locator(".seat .points")).to_have_text(["1", "0"])


def test_a_tap_shows_while_the_bots_think_and_a_second_tap_is_not_sent(tmp_path, phone):
    play(f"new {write_game(tmp_path / 'game', BREAKS.replace('table.nothing', '0'))} Ann Bob --bot Bob=random")
    page, held = phone(is_hasty=True), []
    page.route("**/tap", lambda route: held.append(route))
    tap(page, "Safe", "Safe")
    expect(page.locator(".asked")).to_have_text("You chose Safe. The bots are thinking")
    held[0].continue_()
    expect(page.locator(".asked.yours")).to_be_visible()
    expect(page.locator(".seat .points")).to_have_text(["1", "1"])
    assert len(held) == 1


def test_a_deal_or_a_rematch_shows_that_it_was_tapped_until_the_bots_have_opened(tmp_path, phone):
    with Served(copy_example("orchard", tmp_path)) as server:
        page, held = phone(url=server.url, is_hasty=True), []
        page.route("**/tap", lambda route: held.append(route))
        page.get_by_role("link", name="Play Orchard").click()
        tap(page, "Deal")
        expect(page.get_by_role("button", name="Dealing. The bots are thinking")).to_be_disabled()
        held[0].continue_()
        expect(page.locator(".asked.yours")).to_be_visible()
        play("finish")
        tap(page, "Rematch", "Start it")
        expect(page.locator(".message")).to_have_text("Dealing…")
        held[1].continue_()
        expect(page.locator(".asked.yours")).to_be_visible()


def test_a_score_that_depends_on_hidden_cards_is_a_question_mark_until_the_end(tmp_path, url, phone):
    cards = [{"name": f"Gem {points}", "points": points} for points in range(70, 80)]
    play(f"new {write_game(tmp_path / 'game', SECRET, cards)} Ann Bob --moves --seed 1")
    page = phone(url=url)
    page.goto(f"{url}#scoreboard")
    expect(page.locator(".score")).to_have_text(["?", "?"])
    expect(page.locator(".side .icon-crown")).to_have_count(0)
    page.goto(f"{url}#rounds")
    expect(page.locator("tfoot td")).to_have_text(["?", "?"])
    expect(page.locator(".rounds")).not_to_contain_text("7")
    play("move 1")
    expect(page.locator(".score")).to_have_text([re.compile(r"^7\d$")] * 2)


def test_a_tip_hides_no_news_a_long_step_is_whole_and_nobody_is_said_to_start(tmp_path, url, phone):
    cards = [{"name": name} for name in ("Fig", "Plum", "Pear")]
    play(f"new {write_game(tmp_path / 'game', TALKS, cards)} Ann Bob --bot Bob=random")
    page = phone("Ann", url, is_hasty=True)
    expect(page.locator(".lesson")).to_be_visible()
    expect(page.locator(".news span")).to_contain_text("A thief is about")
    expect(page.locator(".news span")).to_be_in_viewport(ratio=0.9)
    tap(page, "Menu", "Slow", "Close")
    make_a_move(page)
    step = page.locator(".step", has_text="The wind howls")
    assert step.evaluate("step => step.scrollHeight <= step.clientHeight")
    page.goto(f"{url}#log")
    expect(page.locator(".titles")).not_to_contain_text("starts")


def pools(tmp_path):
    cards = [{"name": f"Crab {number}", "copies": 2, "cost": 0} for number in range(18)]
    return write_game(tmp_path / "game", POOLS, cards)


def test_the_players_piles_come_before_a_discard_pile_and_cards_explain_themselves(tmp_path, url, phone):
    play(f"new {pools(tmp_path)} Ann Bob --bot Bob=random")
    page = phone("Ann", url, size=(390, 844), is_hasty=True)
    tap(page, "No tips")
    discard, pool = (page.get_by_role("region", name=name, exact=True) for name in ("Discard", "Bob's Pool"))
    expect(pool.locator(".item")).to_have_count(9)
    expect(page.locator(".fanned")).to_have_count(0)
    assert discard.locator(".item").first.evaluate("item => item.offsetWidth") <= pool.locator(".item").first.evaluate(
        "item => item.offsetWidth"
    )
    expect(page.locator(f"{HAND} .plate small").first).to_have_text("Cost 0")
    page.locator(f"{HAND} .lit .card").first.click(button="right")
    expect(page.locator("dialog .pinned")).to_have_text(re.compile(r"Play a card\s*Choose Crab \d+"))


def test_a_long_recap_keeps_the_move_that_caused_it_and_the_log_parts_the_sides(tmp_path, url, phone):
    play(f"new {pools(tmp_path)} Ann Bob --bot Bob=random")
    page = phone("Ann", url, is_hasty=True)
    tap(page, "No tips", "Menu", "Instant", "Close")
    make_a_move(page)
    expect(page.locator(".news span")).to_have_text(
        re.compile(r"Bob puts Crab \d+ in Discard\. … .*Ann loses 7 points\.$")
    )
    expect(page.locator(".news span")).to_be_in_viewport(ratio=0.9)
    page.goto(f"{url}#log")
    expect(page.locator(".log li").first.locator("p")).to_have_text(
        [re.compile(f"^{who}") for who in ("Ann", "Bob", "Ann")]
    )


def test_a_game_with_no_art_has_a_card_on_its_tile(tmp_path, phone):
    with Served(pools(tmp_path)) as server:
        tile = phone(url=server.url).get_by_role("link", name="Play Game")
        expect(tile).to_have_attribute("style", re.compile("cover.webp"))
