"""Bids, a tiny game of hidden hands that is as unlike the bundled games as it can be.

Everyone lays a card face down at once. The highest takes the trick, scores its own card, and has the next turn, in
which it first puts a card away unseen. Cards that are put away count too, so scores are secret. The lowest score wins.
"""

from copy import deepcopy
from random import Random

from generator.common.problems import UserError
from referee.games.protocol import LEVELS, Bot, Engine, Score
from referee.games.scene import Choice, OfferedMove, ShownCard, TableScene, Zone
from referee.games.steps import Told
from referee.settings import Settings

CARDS = [
    f"{colour}{beast}" for colour in ("Red", "Tan", "Jet", "Ash", "Sky") for beast in "ant bee cod elk owl yak".split()
]
HAND = 5


class BidsSettings(Settings):
    categories: tuple[str, ...] = ("tricks", "stash")


class Bids(Engine):
    """A card is its place in the edition, which is also its rank. An action is a seat and a card."""

    settings_record = BidsSettings

    def start(self, teams, seed):
        deck, seats = Random(seed).sample(range(len(CARDS)), len(CARDS)), range(len(teams))
        piles = {name: [[] for _ in seats] for name in ("laid", "stash", "tricks")}
        return piles | {"hands": [deck[seat * HAND :][:HAND] for seat in seats], "turns": 0, "leader": 0, "owes": False}

    def to_act(self, state):
        if state["owes"]:
            return [state["leader"]]
        return [seat for seat, hand in enumerate(state["hands"]) if hand and not state["laid"][seat]]

    def apply(self, state, action):
        return self.narrated(state, action, [["Someone"]] * len(state["hands"])).state

    def narrated(self, state, action, teams):
        """It changes the state in place, as an engine may."""
        seat, card = action
        if seat not in self.to_act(state) or card not in state["hands"][seat]:
            raise UserError("That card cannot be played now.")
        state["hands"][seat].remove(card)
        if state["owes"]:
            state["stash"][seat].append(card)
            state["owes"] = False
            return Told(state, [f"{teams[seat][0]} puts a card away."])
        state["laid"][seat].append(card)
        told = [f"{teams[seat][0]} lays a card."]
        if not self.to_act(state):
            taker = state["laid"].index(highest := max(state["laid"]))
            state["tricks"][taker] += highest
            state["laid"] = [[] for _ in teams]
            state.update(turns=state["turns"] + 1, leader=taker, owes=bool(state["hands"][taker]))
            told.append(f"{teams[taker][0]} takes the trick with {CARDS[highest[0]]}.")
        return Told(state, told)

    def turns(self, state):
        return state["turns"]

    def whose_turn(self, state):
        return state["leader"]

    def scores(self, state):
        return [
            Score(sum(tricks + stash), sum(tricks), {"tricks": sum(tricks), "stash": sum(stash)})
            for tricks, stash in zip(state["tricks"], state["stash"], strict=True)
        ]

    def view(self, state, seat):
        hand = [] if seat is None else sorted(state["hands"][seat])
        return {"seat": seat, "hand": hand, "owes": state["owes"], "tricks": deepcopy(state["tricks"])}

    def legal(self, view, seat):
        return [(seat, card) for card in view["hand"] if seat == view["seat"]]

    def describe(self, view, action):
        return Choice(f"{'Put away' if view['owes'] else 'Lay'} {CARDS[action[1]]}")

    def scene(self, view, viewer):
        moves = {card: [OfferedMove.of(choice)] for (_, card), choice in viewer.menu}
        hand = [ShownCard(card, moves=moves.get(card, [])) for card in view["hand"]]
        situation = "The taker puts a card away." if view["owes"] else "Everyone lays a card."
        return TableScene(situation, zones=[Zone("hand", "Your hand", hand, view["seat"])])

    @property
    def bots(self):
        lowest = Bot("Plays its lowest card.", lambda view, seat, *_: self.legal(view, seat)[0])
        anything = Bot("Plays any card.", lambda view, seat, rng, _: rng.choice(self.legal(view, seat)))
        return dict.fromkeys(("best", *LEVELS), lowest) | {"random": anything}
