"""Each effect on the bundled centre cards, judged: what it allows, and one step more."""

import pytest

from referee.games.godslayer.judge.judgement import Judgement
from tests.support.godslayer import edition


def ruling(game, turn, *in_play, behind=0):
    return Judgement(edition(game), turn, [], in_play=in_play, behind=behind).as_json()


def verdict(ruled):
    """The honour of a legal turn, or else the rule that it breaks."""
    return ruled["honour"] if ruled["legal"] else ruled["rule"].partition("/")[2]


THREE = ["Thunder Spire", "Tireless Anvil", "The Grand Design"]
GODSLAYER = [
    ("play Library Cat; copy Bramble Fox; play Apprentice; buy Heavy Infantry", [], 0),
    ("play Library Cat; copy Queen of Petals", [], "copying"),
    ("play Heavy Infantry; play The Thrice-Woken; copy Heavy Infantry; copy Heavy Infantry; defeat 3 Cultist", [], 3),
    (
        "play Heavy Infantry; play The Thrice-Woken; copy Heavy Infantry; copy Heavy Infantry; defeat 4 Cultist",
        [],
        "runes-vs-strength",
    ),
    (
        "play Heavy Infantry; use Mirror of Spare Hours; copy Heavy Infantry; defeat 2 Cultist",
        ["Mirror of Spare Hours"],
        2,
    ),
    ("play Owl-Faced Augur; play Far Listener; play 4 Apprentice", [], 0),
    ("play Owl-Faced Augur; play Far Listener; play 5 Apprentice", [], 3),
    ("play Inkstained Scribe; recall Mystic; play Mystic; play 4 Apprentice; buy 2 Mystic", [], 0),
    ("play Inkstained Scribe; recall Avatar Golem", [], "from-the-discard-pile"),
    ("play Walker Between; buy Avatar Golem; play Avatar Golem; play 4 Apprentice; defeat Cultist", [], 1),
    ("play 2 Mystic; play Far Listener; buy Avatar Golem; play Far Listener; play Avatar Golem; defeat Cultist", [], 1),
    ("play Spanner Hand; play 2 Mystic; buy Bottled Storm; overload Bottled Storm; defeat Cultist", [], 1),
    ("play Apprentice; play 2 Mystic; buy Bottled Storm; overload Bottled Storm", [], "overload"),
    (
        "overload Bottled Storm; play Scarab; rebuild Bottled Storm; overload Bottled Storm; defeat 3 Cultist",
        ["Bottled Storm"],
        3,
    ),
    ("play 3 Warren Runner; buy The Grand Design", [], 0),
    ("play 2 Warren Runner; buy Avatar Golem", [], "pay-full-cost"),
    ("play Bramble Fox; play Queen of Petals", [], 6),
    ("play Hedge Sprite; play 2 Militia", [], 3),
    ("play Hedge Sprite; play 2 Militia; defeat Cultist", [], 1),
    ("play Old Mossback; play Mystic; trade with Old Mossback", [], 5),
    ("play Old Mossback; play Apprentice; trade with Old Mossback", [], "trade"),
    ("defeat Wind Tyrant; buy Mystic", THREE, 3),
    ("defeat Wind Tyrant", THREE[:2], "pay-full-cost"),
    ("play Belfry Lurker; play 2 Heavy Infantry; hunt Wind Tyrant", [], 3),
    ("play Militia; play 2 Heavy Infantry; hunt Wind Tyrant", [], "hunt"),
    ("played Belfry Lurker and a Heavy Infantry and used the hunt on a Baleful Wisp that was in the Void", [], 2),
    ("played 2 Heavy Infantry and fought the Mistake of Creation that was in the Void", [], "hunt"),
    ("play Eater of Regrets; banish Heavy Infantry; banish Mystic; defeat Cultist; buy Mystic", [], 1),
    ("play Horned Reaver; defeat Cinder Newt", [], 2),
    ("play Library Cat; banish The Unburied God", [], "unbanishable"),
    ("play 4 Heavy Infantry; defeat The Unburied God", [], 6),
]
ALLIANCES = [
    ("Ann: play Bellwether; Bo: buy Heavy Infantry", [], 0),
    ("Ann: play Bellwether; Ann: buy Heavy Infantry", [], "no-shared-resources"),
    ("Ann: play 2 Heavy Infantry; Ann: defeat Wedge Crab; Bo: defeat Cultist", [], 4),
    ("Ann: play Heavy Infantry; Bo: play Echo Triplets; Bo: copy Heavy Infantry; Bo: defeat Cultist", [], 1),
    ("Ann: play Mystic; Bo: play Militia; Bo: play Echo Triplets; Bo: copy Militia", [], "copying"),
    ("Ann: play Heavy Infantry; Ann: defeat Cultist; Bo: play Mystic", ["Banner of Full Hives"], 4),
]


@pytest.mark.slow
@pytest.mark.parametrize(("turn", "in_play", "expected"), GODSLAYER)
def test_godslayer(turn, in_play, expected):
    assert verdict(ruling("godslayer", turn, *in_play)) == expected


@pytest.mark.parametrize(("turn", "in_play", "expected"), ALLIANCES)
def test_alliances(turn, in_play, expected):
    assert verdict(ruling("alliances", turn, *in_play)) == expected


@pytest.mark.parametrize(
    ("in_play", "honour", "adds"),
    [
        (["The First Acorn"], 1, "3 honour for each opponent"),
        (["The First Acorn", "Banner of Black Flame"], 1, "4 honour, plus 3 honour for each opponent"),
    ],
)
def test_last_stand_is_left_to_the_table_which_can_see_the_pool(in_play, honour, adds):
    ruled = ruling("alliances", "play Mystic", *in_play)
    assert ruled["honour"] == honour
    assert f"Last Stand adds {adds} if the pool is empty as the turn ends." in ruled["notes"]


def test_an_extra_turn_told_with_the_first_is_not_refused_with_certainty():
    ruled = ruling("godslayer", "play 4 Heavy Infantry; defeat The Unburied God; play 4 Mystic")
    assert (ruled["legal"], ruled["sure"]) == (False, False)
    assert "The turn earns an extra one. Tell each turn apart." in ruled["notes"]


@pytest.mark.parametrize("word", ["each", "both"])
def test_what_each_ally_may_have_done_alone_is_not_refused_with_certainty(word):
    ruled = ruling("alliances", f"Ann and Lee played 2 Militia each and {word} killed the Cultist")
    assert not ruled["sure"] and any("tell their steps apart" in note for note in ruled["notes"])
