"""Disputed cases. The engine, the judge and `ask` must give each the same answer as the booklet."""

import pytest

from referee.games.godslayer.judge.judgement import Judgement
from tests.support.godslayer import Position, design, edition, names, with_cards
from tests.support.referee import referee

THREE = ["Thunder Spire", "Tireless Anvil", "The First Acorn"]


def judged(turn, *in_play, game="godslayer"):
    return Judgement(edition(game), turn, in_play=in_play, behind=0).as_json()


def verdict(turn, *in_play, game="godslayer"):
    """The honour of a legal turn, or else the rule that it breaks."""
    ruled = judged(turn, *in_play, game=game)
    return ruled["honour"] if ruled["legal"] else ruled["rule"]


def next_turn_with(*constructs):
    at = Position()
    at.me.constructs = at.cards(*constructs)
    at.end_round()
    return at


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "question", "rule", "words"),
    [
        ("godslayer", "I have three constructs as my turn starts. May Thunder Spire wait?", "once-a-turn", "choose"),
        ("godslayer", "After Eater of Regrets, may I play a card and then banish?", "finish-effect-first", "is lost"),
        ("godslayer", "I play Thrice-Woken, then Queen of Petals. Can I copy her?", "finish-effect-first", "is lost"),
        ("godslayer", "If I copy Warren Runner, is the Runner counted?", "counting-heroes", "always counts once"),
        ("godslayer", "I banished Queen of Petals for her effect. Does she count?", "counting-heroes", "counts once"),
        ("alliances", "Echo Triplets copied Ronin Templar. Which card passes?", "ronin-changes-owner", "no card"),
        ("alliances", "I copied Tormented Blacksmith twice. How many rewards?", "blacksmith-later-kills", "only once"),
        ("godslayer", "I overload and rebuild Eager Lodestone. Does it work again?", "played-again", "second time"),
        ("godslayer", "Is Last Stand paid again after an extra turn?", "last-stand", "pays once"),
        ("godslayer", "Two cards each gave me an extra turn. How many do I take?", "extra-turn", "only one"),
        ("godslayer", "I rebuilt Engine of Days. May I overload it again?", "played-again", "overloaded again"),
        ("godslayer", "We forgot her Truce and I have started my turn", "forgotten-bonus", "they are lost"),
    ],
)  # fmt: skip
def test_ask_quotes_the_rule_that_settles_it(game, question, rule, words):
    first = referee("ask", "--game", game, question, "--json").json()["rules"][0]
    assert first["id"] == f"{game}/{rule}" and words in first["text"]


def test_thunder_spire_waits_for_its_owner_who_may_keep_a_truce_instead():
    at = next_turn_with(*THREE)
    assert ("use", "Thunder Spire") in at.options()
    at.do("end")
    assert at.me.side.honour == verdict("play Apprentice", *THREE) == 1
    at.do("end", seat=1)
    at.set_line("Wind Tyrant")
    at.play("Apprentice")
    at.do("use", "Thunder Spire")
    at.do("defeat", "Wind Tyrant")
    at.do("end")
    assert at.me.side.honour - 1 == verdict("play Apprentice; defeat Wind Tyrant", *THREE) == 3


def test_thunder_spire_counts_the_constructs_in_play_as_it_is_used():
    two = ["Thunder Spire", "Tireless Anvil"]
    at = next_turn_with(*two, "Eager Lodestone")
    at.do("overload", "Eager Lodestone")
    assert at.refused("use", "Thunder Spire") == "godslayer/linkage"
    assert not judged("overload Eager Lodestone; defeat Wind Tyrant", *two, "Eager Lodestone")["legal"]
    at.play("The Grand Design")
    assert ("use", "Thunder Spire") in at.options()
    assert verdict("play The Grand Design; defeat Wind Tyrant", *two) == 3


def test_a_banish_cannot_wait_for_another_card():
    at = Position()
    at.me.discard, at.me.hand = at.cards("Militia"), at.cards("Mystic")
    at.play("Eater of Regrets")
    assert at.refused("play", "Mystic") == "godslayer/finish-effect-first"
    assert verdict("play Eater of Regrets; play Mystic; banish Militia") == "godslayer/finish-effect-first"
    assert verdict("play Eater of Regrets; banish Militia; play Mystic") == 0


def test_a_copy_cannot_wait_for_another_card():
    at = Position()
    at.play("The Thrice-Woken", "Queen of Petals")
    assert at.refused("copy", "Queen of Petals") == "godslayer/finish-effect-first"
    turn = "play The Thrice-Woken; play Queen of Petals; copy Queen of Petals"
    assert verdict(turn) == "godslayer/finish-effect-first"


def test_plays_that_are_only_listed_may_have_come_in_any_order():
    assert verdict("I played The Thrice-Woken and Queen of Petals, and copied the Queen") == 6
    assert verdict("I played Eater of Regrets and a Mystic, then banished a Militia") == 0


def test_a_cards_effects_come_in_the_order_written():
    assert verdict("play Library Cat; banish Wind Tyrant; copy Hedge Sprite") == 0
    assert verdict("play Library Cat; copy Hedge Sprite; banish Wind Tyrant") == "godslayer/finish-effect-first"


@pytest.mark.parametrize(("played", "runes"), [([], 1), (["Warren Runner"], 1 + 2)])
def test_a_warren_runner_that_is_copied_in_the_line_counts_itself(played, runes):
    at = Position()
    at.set_line("Warren Runner")
    at.play(*played, "Library Cat")
    at.do("skip")
    at.do("copy", "Warren Runner")
    ruled = judged("; ".join([*(f"play {name}" for name in played), "play Library Cat; copy Warren Runner"]))
    assert [at.me.runes] == ruled["steps"][-1]["runes"] == [runes]


def test_queen_of_petals_counts_once_whether_banished_or_played_and_copied():
    at = Position()
    at.me.discard = at.cards("Queen of Petals")
    at.play("Eater of Regrets")
    at.do("banish", "Queen of Petals", "discard")
    assert at.me.side.honour == verdict("play Eater of Regrets; banish Queen of Petals") == 3
    at = Position()
    at.play("Queen of Petals", "The Thrice-Woken")
    at.do("copy", "Queen of Petals")
    assert at.me.side.honour == verdict("play Queen of Petals; play The Thrice-Woken; copy Queen of Petals") == 6


def test_a_copy_of_ronin_templar_defeats_a_monster_and_passes_no_card():
    at = Position("alliances")
    at.set_line("Wind Tyrant")
    at.play("Ronin Templar")
    at.do("skip")
    at.play("Echo Triplets", seat=1)
    at.do("copy", "Ronin Templar", seat=1)
    at.do("defeat", "Wind Tyrant", seat=1)
    at.do("end")
    assert "Ronin Templar" in names(at.me.discard) and "Echo Triplets" in names(at.players[1].discard)
    turn = "Ann: play Ronin Templar; Bo: play Echo Triplets; Bo: copy Ronin Templar; Bo: defeat Wind Tyrant"
    ruled = judged(turn, game="alliances")
    assert at.me.side.honour == ruled["honour"] == 3
    assert not [note for note in ruled["notes"] if "joins" in note]


def test_tormented_blacksmith_shares_a_reward_once_however_often_it_is_copied():
    at = Position("alliances")
    at.play("Tormented Blacksmith", "The Thrice-Woken")
    at.do("copy", "Tormented Blacksmith")
    at.do("copy", "Tormented Blacksmith")
    at.take("defeat", "Wind Tyrant", seat=1)
    turn = "Ann: play Tormented Blacksmith; play The Thrice-Woken; copy Tormented Blacksmith; copy Tormented Blacksmith"
    turn += "; Bo: play 3 Heavy Infantry; defeat Wind Tyrant"
    assert at.me.side.honour == verdict(turn, game="alliances") == 2 * 3


def test_a_rebuilt_construct_may_be_overloaded_again():
    at = next_turn_with("Eager Lodestone")
    at.do("overload", "Eager Lodestone")
    at.play("Clockwork Scarab")
    at.do("rebuild", "Eager Lodestone")
    at.do("overload", "Eager Lodestone")
    turn = "overload Eager Lodestone; play Clockwork Scarab; rebuild Eager Lodestone; overload Eager Lodestone"
    assert [at.me.runes] == judged(turn, "Eager Lodestone")["steps"][-1]["runes"] == [2 + 1 + 2]


def test_what_works_once_a_turn_does_not_work_again_when_it_is_rebuilt():
    lamp = design("Lamp", {"each_turn": {"honour": 1}, "overload": {"runes": 1}}, "construct")
    at = Position("godslayer", lamp)
    at.play("Lamp")
    at.do("overload", "Lamp")
    at.play("Clockwork Scarab")
    at.do("rebuild", "Lamp")
    ruled = Judgement(with_cards("godslayer", lamp), "play Lamp; overload Lamp; play Clockwork Scarab; rebuild Lamp")
    assert at.me.side.honour == ruled.totals[-1].honour == 1
    at.play("Lamp")
    assert at.me.side.honour == 2  # A second copy has its own.


def test_engine_of_days_pays_again_when_it_is_rebuilt_and_overloaded_again():
    at = next_turn_with("Engine of Days")
    at.do("overload", "Engine of Days")
    at.play("Clockwork Scarab")
    at.do("rebuild", "Engine of Days")
    at.do("overload", "Engine of Days")
    turn = "overload Engine of Days; play Clockwork Scarab; rebuild Engine of Days; overload Engine of Days"
    assert [at.me.runes] == judged(turn, "Engine of Days")["steps"][-1]["runes"] == [4 + 1 + 4]


def test_two_overloads_give_one_extra_turn_and_last_stand_pays_once_after_it():
    sandglass = design("Sandglass", {"overload": {"extra_turn": True}}, "construct")
    at = Position("godslayer", sandglass)
    at.me.constructs = at.cards("Sandglass", "Heartwood Ocarina")
    at.end_round()
    at.state.pool = 0
    at.do("overload", "Sandglass")
    at.play("Clockwork Scarab")
    at.do("rebuild", "Sandglass")
    at.do("overload", "Sandglass")
    at.do("end")
    assert (at.state.active, at.me.side.honour) == ((0,), 0)
    at.do("end")
    assert (at.state.active, at.me.side.honour) == ((1,), 4)
    turn = "overload Sandglass; play Clockwork Scarab; rebuild Sandglass; overload Sandglass"
    ruled = Judgement(with_cards("godslayer", sandglass), turn, in_play=["Sandglass", "Heartwood Ocarina"], behind=0)
    notes = " ".join(ruled.as_json()["notes"])
    assert "One extra turn follows" in notes and "Last Stand" not in notes
    assert "Last Stand adds 4 honour" in " ".join(judged("play Mystic", "Heartwood Ocarina")["notes"])


def test_a_second_copy_works_while_the_overloaded_one_lies_in_the_discard_pile():
    at = Position("godslayer", design("Lamp", {"each_turn": {"honour": 1}, "overload": {"runes": 1}}, "construct"))
    at.play("Lamp")
    at.do("overload", "Lamp")
    at.play("Lamp")
    assert at.me.side.honour == 2
