import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.games.godslayer.judge.judgement import Judgement
from referee.games.refusal import IllegalAction
from referee.service.judging import judge_turn
from tests.support.godslayer import design, editable_copy, edition
from tests.support.judging import fixed_edition
from tests.support.pnp import write
from tests.support.referee import referee

WORKED_TURN = (
    "play Avatar Golem; play Heavy Infantry; defeat Mistake of Creation; banish Apprentice; banish Wind Tyrant; "
    "play 2 Apprentice; play Mystic; buy 2 Heavy Infantry"
)
MINE = (
    design("Either", {"choose": {"runes": 3, "strength": 3}}),
    design("Proud", {"choose": {"runes": 1, "honour": 1}}),
    design("Underdog", {"defiance": {"runes": 3, "honour": 2}}, copies=3),
    design("Purge", {"banish_own": 1}),
    design("Sift", {"draw": 2, "discard": 1}),
    design("Gifted", {"acquire_free": 4}),
    design("Smite", {"defeat_free": 4}),
    design("Shade", None, faction="Void"),
    design("Pyre", {"each_turn": {"banish_discard": 1}}, "construct"),
    design("Flag", {"each_turn": {"strength": 2}}, "banner", cost=[4, 2]),
    design("Wordy", None, text="Gain a million runes."),
    design("Salt and Pepper: 2, Too", {"honour": 1}, copies=3),
)


def judgement(turn, *in_play, game="godslayer"):
    cards = fixed_edition(game, *MINE)
    return Judgement(cards, turn, in_play=in_play).as_json()


def verdict(turn, *in_play, game="godslayer"):
    """The honour of a legal turn, or else the step and the rule."""
    ruled = judgement(turn, *in_play, game=game)
    return ruled["honour"] if ruled["legal"] else (ruled["step"], ruled["rule"].partition("/")[2])


def test_the_worked_turn_is_legal_for_five_honour():
    ruled = referee("judge", "godslayer", WORKED_TURN, "--in-play", "The Grand Design", "--json").json()
    assert (ruled["legal"], ruled["step"], ruled["rule"], ruled["honour"]) == (True, None, None, 5)
    assert [step["strength"] for step in ruled["steps"][:3]] == [[2], [4], [0]]


def test_one_more_purchase_is_illegal_and_the_rule_is_quoted():
    result = referee("judge", "godslayer", f"{WORKED_TURN}; buy Mystic", "--in-play", "grand design")
    (rule,) = [rule for rule in edition("godslayer")["rules"] if rule["id"] == "godslayer/pay-full-cost"]
    assert result.code == 0
    assert "Illegal at step 9. Mystic costs 3 runes, with 0 to spend." in result.out
    assert f"Rule {rule['number']} ({rule['basis']}): {rule['text']}" in result.out
    assert "7 play Mystic 4+2* 0 5" in " ".join(result.out.split())


@pytest.mark.parametrize(
    ("turn", "in_play", "expected"),
    [
        ("play 2 Mystic; buy The Grand Design", ["The Grand Design"], 0),
        ("play The Grand Design; play 2 Mystic; buy The Grand Design", [], 0),
        ("play Mystic; buy The Grand Design", ["2 Grand Designs"], (2, "components")),
        ("play Mystic; buy Avatar Golem", ["The Grand Design"], (2, "restricted-runes")),
        ("play 2 Mystic; buy The Grand Design", [], (2, "pay-full-cost")),
        ("play 3 Heavy Infantry; defeat 3 Cultist", [], 3),
        ("play 3 Heavy Infantry; defeat 4 Cultist", [], (2, "pay-full-cost")),
        ("play 3 Heavy Infantry; defeat Wind Tyrant; buy Mystic", [], 3),
        ("play Mystic; defeat Cultist", [], (2, "runes-vs-strength")),
        ("play 99 Mystic; buy 31 Mystic", [], (1, "draw-five")),
        ("play 3 Militia", [], (1, "starting-deck")),
        ("play 3 Grand Designs", [], (1, "components")),
        ("play Sift; play 6 Apprentice", [], (2, "draw-five")),
        ("play 5 Mystic; buy 10 Paper Moth", [], (2, "components")),
        ("play 4 Mystic; buy Brass Sun; play Brass Sun", [], (3, "bought-to-discard")),
        ("play 4 Mystic; buy Brass Sun; play Paper Moth; play Brass Sun", [], 1),
        ("play Brass Sun; defeat Cultist", ["Storm Mast"], 2),
        ("use Storm Mast; play Brass Sun; defeat Cultist", [], (3, "runes-vs-strength")),
        ("play Purge; banish The Grand Design from play", ["The Grand Design"], (2, "no-banishing-constructs")),
        ("play Mystic; draw 2", [], (2, "turn-steps")),
        ("play Mystic; draw 6", [], (2, "draw-five")),
        ("play Mystic; buy Apprentice", [], (2, "always-available")),
        ("play Wind Tyrant", [], (1, "monsters-to-void")),
        ("Red: play Mystic; Blue: buy Heavy Infantry", [], (2, "own-turn-only")),
        ("banish Apprentice", [], (1, "banish-needs-effect")),
        ("play 2 Purge and Mystic; banish 2 Militia", [], 0),
        ("play 2 Purge; play Mystic; banish 2 Militia", [], (3, "finish-effect-first")),
        ("play Purge; banish Militia; banish Militia", [], (3, "banish-needs-effect")),
        ("play Purge; banish Wind Tyrant", [], (2, "banish-needs-effect")),
        ("play Purge; banish Avatar Golem from the centre row", [], (2, "banish-needs-effect")),
        ("play Purge; banish Purge from play", [], (2, "no-banishing-played")),
        ("play Purge; play Mystic; buy Heavy Infantry; banish Militia", [], (4, "finish-effect-first")),
        ("play Mystic; buy Heavy Infantry; banish Militia", ["Pyre"], 0),
        ("play 2 Heavy; defeat Mistake; banish Avatar Golem; banish Wind Tyrant", [], 4),
        ("play 2 Heavy; defeat Mistake; banish Avatar Golem; banish Militia", [], 4),
        ("play 2 Heavy; defeat Mistake; banish Apprentice; banish Militia", [], (4, "banish-needs-effect")),
        ("play 2 Heavy; defeat Mistake; banish Militia from hand", [], (3, "banish-needs-effect")),
        ("play 2 Heavy; defeat Mistake; banish Cultist", [], (3, "banish-needs-effect")),
        ("play 2 Either; defeat Cultist; buy Mystic", [], 1),
        ("play Either; defeat Cultist; buy Mystic", [], (3, "pay-full-cost")),
        ("play Either; choose runes; defeat Cultist", [], (3, "runes-vs-strength")),
        ("play Gifted; buy Avatar Golem", [], 0),
        ("play Gifted; buy The Grand Design", [], (2, "pay-full-cost")),
        ("play Smite and 2 Militia; defeat Corrosive Widow; defeat Cultist", [], 4),
        ("play Smite; play 2 Militia; defeat Corrosive Widow", [], (3, "finish-effect-first")),
        ("play Smite; defeat Wind Tyrant", [], (2, "pay-full-cost")),
    ],
)
def test_godslayer(turn, in_play, expected):
    assert verdict(turn, *in_play) == expected


@pytest.mark.parametrize(
    ("turn", "in_play", "expected"),
    [
        ("North: play 3 Mystic; South: play 3 Mystic; North+South: buy Sigil of the Eye", [], 0),
        ("North: play 4 Mystic; South: play 2 Mystic; North+South: buy Sigil of the Eye", [], (3, "banner-split-cost")),
        ("North: play 5 Mystic; North: buy Sigil of the Eye", [], (2, "banner-split-cost")),
        ("North: play Mystic; South: play 2 Mystic; North+South: buy Flag; South: defeat Cultist", [], 1),
        ("North: play Spiteful Sentry; South: play Shade; North: defeat Corrosive Widow", [], 3),
        ("South: play Shade; North: play Spiteful Sentry; defeat Corrosive Widow", [], 3),
        ("North: play Spiteful Sentry; North: defeat Corrosive Widow; South: play Shade", [], (2, "pay-full-cost")),
        ("North: play Spiteful Sentry; North: play Shade; North: defeat Corrosive Widow", [], (3, "pay-full-cost")),
        ("North: play Mystic; South: play Mystic; North: buy Mystic", [], (3, "no-shared-resources")),
        ("North: play Mystic; South: play Mystic; North+South: buy Mystic", [], (3, "no-shared-resources")),
        ("North: play 2 Mystic; North: buy Mystic for South", [], (2, "no-shared-resources")),
        ("North: play 2 Mystic; North: buy Mystic for South", ["Sigil of Nairi"], 0),
        ("North: play 2 Mystic; South: play 2 Mystic; North: buy The Grand Design", ["North: The Grand Design"], 0),
        ("North: play 2 Mystic; South: play Militia; North: buy Grand", ["South: Grand"], (3, "no-shared-resources")),
        ("Anna: play 2 Mystic; Anna: buy Mystic for Ann", [], (2, "no-shared-resources")),
        ("North: play Tormented; South: play 3 Heavy; South: defeat Wind Tyrant; North: buy Mystic", [], 6),
        ("North: play Ronin Templar; South: defeat Wind Tyrant", [], (2, "pay-full-cost")),
        ("North: play Purge; South: banish Militia", [], (2, "banish-needs-effect")),
        ("North: play Mystic; South: play Mystic; East: play Mystic", [], (3, "own-turn-only")),
        ("Ann: play Mystic; Anna: play 2 Mystic; Ann+Anna: buy Flag", [], 0),
    ],
)
def test_alliances(turn, in_play, expected):
    assert verdict(turn, *in_play, game="alliances") == expected


@pytest.mark.parametrize(
    "turn",
    [
        "PLAY 2 heavy infantries;; Fight mistake ; ban an apprentice; played two Mystics.; recruit mystic;",
        "play 2x heavy, mystic x2\nkill the Mistake of Creation\nban Militia from my discard pile\nacquire a Mystic",
        "Red: plays Heavy Infantry, Heavy Infantry and 3 Apprentices; red: defeats Mistake; red: buys Mystic",
    ],
)
def test_players_own_words(turn):
    assert verdict(turn) == 4


def test_a_name_may_hold_the_grammars_own_marks():
    assert verdict("play Salt and Pepper: 2, Too; play 2 salt and pepper: 2, too") == 3


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["godslayer", "banish Militia; play Wizard"], "There is no card called 'Wizard'."),
        (["godslayer", "play 3 Heavy Infantry; kill Sea Tyrant"], "There is no card called 'Sea Tyrant'."),
        (["alliances", "Ann plays 3 Mystics and buys a Sigil"], "'Sigil' could be "),
        (["godslayr", "play Mystic"], "godslayer"),
        (["godslayer", "play 0 Mystic"], "from 1 to 300"),
        (["godslayer", "play 300 Mystic; play Mystic"], "over the limit of 300"),
        (["godslayer", "play Mystic;" * 1000], "over the limit of 10,000"),
        (["godslayer", "play Mystic; choose runes"], "No card so far has that choice"),
        (["godslayer", " ; "], "Give the turn's steps"),
        (["godslayer", "play Mystic", "--in-play", "Mystic"], "Only constructs and Banners"),
        (["alliances", "North: play Mystic; South: play Mystic; Nroth: play Mystic"], "Did you mean 'North'?"),
        (
            ["alliances", "North: play Mystic; South: play Mystic", "--in-play", "Grand Design"],
            "Whose is The Grand Design?",
        ),
        (["alliances", "North: play Mystic; South: play Militia; Nor: buy Mystic"], "Did you mean 'North'?"),
        (["tower", "play Mystic"], "Only turns of Godslayer and Alliances"),
    ],
)
def test_bad_input_is_an_error_and_no_ruling(arguments, advice):
    result = referee("judge", *arguments, "--json")
    assert (result.code, result.out) == (1, "")
    assert advice in result.err


def test_too_many_readings_are_refused():
    endless = design("Endless", {"draw": 1, "choose": {"runes": 1, "strength": 1, "honour": 1}}, copies=150)
    with pytest.raises(UserError, match="too many ways"):
        Judgement(fixed_edition("godslayer", endless), "play 150 Endless")


@pytest.mark.parametrize(
    ("turn", "note", "sure"),
    [
        ("play Wordy; buy Mystic", "cannot follow all the text of Wordy", False),
        ("play Underdog", "assumes that the side was not behind", False),
        ("play Underdog; buy Mystic", "assumes that the side was behind", False),
        ("play Proud", "honour depends on a choice", False),
        ("play Either; defeat Cultist", "Took the choice on Either as strength", True),
        ("play Avatar Golem", "counts only the constructs", True),
        ("play Smite", "must defeat a monster", True),
        ("play 3 Apprentice; buy Mystic; play Mystic", "must be another copy", False),
        ("play Mystic and frobnicate Mystic", "frobnicate", False),
        ("I bought a Mystic and played 3 Apprentices", "not in the order told", False),
        ("buy Mystic; play 3 Apprentices", "legal in the order 2 and 1", False),
        ("Storm Mast is out. Play Brass Sun; kill Cultist", "Storm Mast to be used just before step 2", True),
        ("Before buying a Mystic I played 3 Apprentices", "passed over 'Before'", False),
        ("I killed the Cultist. Before that I played 2 Militia", "passed over 'Before that'", False),
        ("play Militia; play Purge; banish Militia", "must be another copy", True),
    ],
)
def test_it_says_what_it_cannot_know(turn, note, sure):
    ruled = judgement(turn)
    assert (note in " ".join(ruled["notes"]), ruled["sure"]) == (True, sure)


def test_defiance_follows_the_crystals_as_the_turn_earns_them():
    cards = fixed_edition("godslayer", *MINE)
    rulings = [Judgement(cards, "play 3 Underdog", behind=behind) for behind in (0, 3, 9)]
    assert [(ruled.totals[-1].honour, ruled.is_sure) for ruled in rulings] == [(0, True), (4, True), (6, True)]
    assert not referee("judge", "godslayer", "play Mystic; buy Mystic", "--behind", 4, "--json").json()["legal"]


@pytest.mark.parametrize("name", ["Nroth", "N"])
def test_it_says_how_it_read_a_doubtful_name(name):
    note = f"Took North and {name} for two players."
    assert judgement(f"North: play Mystic; {name}: play Mystic", game="alliances")["notes"] == [note]


def test_a_turn_within_the_hand_and_its_draws_needs_no_note():
    assert judgement("play Sift; play 5 Apprentice")["notes"] == []


def test_the_game_in_progress_keeps_the_cards_that_it_started_with(tmp_path):
    mine = editable_copy(tmp_path / "mine", "supply.yaml", "honour: 1", "honour: 2")
    assert referee("new", mine, "Red", "Blue").code == 0
    supply = tmp_path / "mine" / "supply.yaml"
    supply.write_text(supply.read_text("utf-8").replace("honour: 2", "honour: 9"), "utf-8")
    namesake = editable_copy(tmp_path / "other" / "mine", "supply.yaml", "honour: 1", "honour: 5")
    turn = "play Heavy Infantry; defeat Cultist; defeat Cultist"
    rulings = [referee("judge", game, turn, "--json").json() for game in (mine, "mine", namesake, "godslayer")]
    assert [ruled["honour"] for ruled in rulings] == [2, 2, 5, 1]
    assert rulings[0]["rule"] == "mine/pay-full-cost"


ALL_CARDS = fixed_edition("alliances", *MINE)
card_names = st.sampled_from([card["name"] for card in ALL_CARDS["cards"]])
junk = st.text(max_size=6) | st.sampled_from([":", "+", ",", " and ", "x", "٣", "²", "-1", "the", " for ", " from "])
likely_steps = st.tuples(
    st.sampled_from(["North: ", "South: ", "North+South: ", "East: ", "n: ", ""]),
    st.sampled_from(["play "] * 5 + ["buy ", "defeat ", "banish "]),
    st.sampled_from(["", "", "2 ", "9 "]),
    card_names,
    st.sampled_from([""] * 6 + [" from hand", " from line", " for South"]),
).map("".join)
any_steps = st.lists(junk | card_names | st.sampled_from(["play ", "ban ", "choose ", "A: "]), max_size=5).map("".join)


@pytest.mark.slow
@settings(max_examples=100)
@given(
    steps=st.lists(likely_steps, max_size=8) | st.lists(likely_steps | any_steps, max_size=3),
    in_play=st.lists(st.sampled_from(["North: Pyre", "Flag", "South: Grand", "East: Flag"]) | any_steps, max_size=1),
    opening=st.sampled_from(["", "North: play 2 Mystic, 2 Heavy; South: play Mystic, 2 Heavy, Purge;"]),
)
def test_no_typed_turn_ends_in_a_traceback(steps, in_play, opening):
    try:
        ruled = Judgement(ALL_CARDS, opening + ";".join(steps), in_play=in_play)
    except UserError as error:
        assert not isinstance(error, IllegalAction)
        return
    shown = "\n".join(ruled.as_lines())
    assert ("\nLegal" if ruled.refusal is None else "\nRule ") in shown


def test_a_comma_before_a_verb_also_starts_a_step():
    judgement = referee("judge", "godslayer", "play 3 apprentices, 2 militia, buy mystic, then kill cultist", "--json")
    assert (len(judgement.json()["steps"]), judgement.json()["honour"]) == (3, 1)


def test_a_turn_without_its_game_is_told_what_is_missing():
    assert "Give the game, then the turn" in referee("judge", "play 3 apprentice; buy mystic").err


def test_a_card_with_effects_and_words_of_its_own_is_not_judged_with_certainty(tmp_path):
    card = {"name": "Odd", "type": "hero", "cost": 1, "effects": {"runes": 1}, "text": "Swap seats."}
    write(tmp_path / "game.yaml", {"extends": "godslayer", "decks": [{"name": "centre", "cards": [card]}]})
    assert referee("judge", tmp_path, "play Odd", "--json").json()["sure"] is False


@pytest.mark.parametrize(("first", "second"), [("Ann", "Anna"), ("Al", "Alexandra")])
def test_allies_whose_names_start_alike_do_not_share_runes(first, second):
    turn = f"{first}: play Mystic; {second}: play Mystic; {first}: buy Mystic"
    assert verdict(turn, game="alliances") == (3, "no-shared-resources")
    assert judgement(turn, game="alliances")["notes"] == [f"Took {first} and {second} for two players."]


def test_both_outputs_show_how_each_step_was_read():
    turn = "With my Grand Design out I playd two heavies and whacked the cultist twice"
    ruled = referee("judge", "godslayer", turn, "--json").json()
    assert ruled["in_play"] == ["The Grand Design"]
    assert [(step["text"], step["read_as"]) for step in ruled["steps"]] == [
        ("playd two heavies", "play 2 Heavy Infantry"),
        ("whacked the cultist twice", "defeat 2 Cultist"),
    ]
    assert "2 defeat 2 Cultist 0+2* 0 2" in " ".join(referee("judge", "godslayer", turn).out.split())


def test_during_a_game_the_game_and_its_players_need_not_be_given():
    assert referee("new", "alliances", "Ann+Cat", "Bob+Mystic Meg").code == 0
    ruled = referee("judge", "Ca plays 3 mystics, ann 3 mystics, and they buy sigil of the eye", "--json").json()
    assert (ruled["legal"], ruled["sure"], ruled["players"]) == (True, True, ["Cat", "Ann"])
    ruled = referee("judge", *"Mystic Meg plays a mystic and Ann plays a mystic".split(), "--json").json()
    assert (ruled["step"], ruled["rule"]) == (2, "godslayer/own-turn-only")
    assert referee("judge", "play", "mystic", "--json").json()["legal"]
    assert referee("judge", "godslayr", "play mystic").code == 1


def test_the_service_judges_a_turn_for_any_front_end():
    ruled = judge_turn(edition("godslayer"), "Zoë played 2 militia and killed the cultist", [["Zoë"], ["Bob"]])
    assert (ruled["legal"], ruled["sure"], ruled["honour"], ruled["players"]) == (True, True, 1, ["Zoë"])
    with pytest.raises(UserError, match="try 'ask'"):
        judge_turn(edition("tower"), "roll 3")


@pytest.mark.parametrize(
    ("game", "turn", "note"),
    [
        ("godslayer", "I bought a Mystic with 3 Apprentices and a Heavy with the other 2", "nothing for 'other'"),
        ("alliances", "I played Spiteful Sentry after my ally played Shade, then killed the Widow", "names nobody"),
    ],
)
def test_a_refusal_that_may_come_of_a_misreading_is_not_sure(game, turn, note):
    ruled = judgement(turn, game=game)
    assert (ruled["sure"], note in " ".join(ruled["notes"])) == (False, True)
