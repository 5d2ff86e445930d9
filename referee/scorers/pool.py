"""Honour that is paid from a pool during play, and stars on cards that are counted at the end."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.cards import CardFields, rewards
from referee.cards.parsing import find_card, read_cards
from referee.cards.rewards import StarCount, total_stars
from referee.cards.text import copies_listed, is_monster
from referee.edition import Edition
from referee.games.rival import Rival
from referee.scorers.points import Points

RED_CRYSTAL = 5
_MOST_WORDS = 12


def as_crystals(honour: int, change_for: int = 0) -> tuple[int, int]:
    """The red and white crystals that make an amount. The pool keeps five white for each player, to make change."""
    red = max(0, honour // RED_CRYSTAL - change_for)
    return red, honour - red * RED_CRYSTAL


def crystals(honour: int, change_for: int = 0) -> str:
    red, white = as_crystals(honour, change_for)
    return f"{red} red, {white} white"


class Pool(Points):
    kind = "honour"
    counted = "stars"
    lacking = "has points, not honour or stars. Use 'score WHO N'."

    @property
    def size(self) -> int:
        return self.settings.pool or 0

    @property
    def pool_left(self) -> int:
        return max(0, self.size - sum(self.held))

    @property
    def held(self) -> list[int]:
        """Each side's honour, which is always whole."""
        return [int(honour) for honour in self.entries.points]

    def stars(self, side: int) -> int:
        """A side's stars so far. A Banner that both allies list counts once."""
        counts = [count for who, count in self.entries.counts.items() if self.settings.find(who)[0] == side]
        banners = {name for count in counts for name in count["banners"]}
        shared = sum(max(count["banners"].get(name, 0) for count in counts) for name in banners)
        return shared + sum(count["stars"] for count in counts)

    def has_counted(self, side: int) -> bool:
        """Whether any of a side's stars have been entered."""
        return any(self.settings.find(who)[0] == side for who in self.entries.counts)

    @property
    def scores(self) -> list[float]:
        return [honour + self.stars(side) for side, honour in enumerate(self.entries.points)]

    @property
    def uncounted(self) -> list[str]:
        done = {player for who in self.entries.counts for player in who.split("+")}
        return [player for side in self.settings.still_in for player in self.settings.teams[side] if player not in done]

    def begin(self) -> None:
        if self.settings.rival:  # Its stars are counted as it takes cards.
            self.entries.counts[self.settings.sides[-1]] = StarCount(stars=0, banners={})

    def score(self, who: Sequence[str], points: float, category: str | None = None) -> str:
        raise UserError(
            f"{self.settings.title} has no points. Use 'honour WHO N' for crystals, 'count WHO N' for stars."
        )

    def honour(self, who: str, amount: int) -> str:
        return f"{self._add(who, amount)} {'gains' if amount >= 0 else 'returns'} {abs(amount)} honour"

    def _add(self, who: str, amount: float) -> str:
        name = super()._add(who, amount)
        if self.pool_left:
            self.entries.emptied_by = None
        elif self.entries.emptied_by is None:
            self.entries.emptied_by = self.settings.find(who)[0]
        return name

    def defeat(self, who: str, monsters: str, edition: Edition) -> str:
        """Pay the monsters' honour. The line gives the rest of their rewards."""
        if self.is_followed:
            raise UserError("In a game that the referee deals, a fight is a move: 'move defeat MONSTER'.")
        side, _ = self.settings.find(who)
        beaten = rewards.read_monsters(edition, monsters)
        names = copies_listed((card["name"], times) for card, times in beaten)
        paid = self.honour(who, sum(times * rewards.monster_honour(card) for card, times in beaten))
        if any(rewards.gives_extra_turn(card) for card, _ in beaten) and self.round == self.entries.round:
            self.entries.extra_turn = side
        rests = [
            f"Also{f', for {name}' * (len(beaten) > 1)}{', each time' * (times > 1)}: {rest}"
            for card, times in beaten
            if (name := card["name"]) and (rest := rewards.rest_of_reward(card, is_alone=bool(self.settings.rival)))
        ]
        return f"{paid} for {names}. {' '.join(rests)}" if rests else f"{paid} for {names}"

    def earn(self, who: str, typed: str, edition: Edition) -> str:
        """Pay for monsters, or else for what a player's own card gives, such as a Truce."""
        try:
            return self.defeat(who, typed, edition)
        except UserError:
            if self.is_followed or not (bonus := rewards.read_bonus(edition, typed, is_pool_empty=not self.pool_left)):
                raise
        opponents = len(self.settings.players) - len(self.settings.teams[self.settings.find(who)[0]])
        return f"{self.honour(who, bonus.honour * (opponents if bonus.is_per_opponent else 1))} for {bonus.label}"

    def rival_takes(self, typed: str, edition: Edition) -> str:
        return self._pay_rival(read_taken(self.settings.require_rival(), edition, typed), edition)

    def rival_takes_picked(self, places: Sequence[int], edition: Edition) -> str:
        """As `rival_takes`, for the cards at these places in the edition."""
        rival, cards = self.settings.require_rival(), edition["cards"]
        if not all(0 <= place < len(cards) and cards[place] in open_to(rival, edition) for place in places):
            raise UserError(f"The rival takes only cards of the {rival.deck} deck.")
        return self._pay_rival([cards[place] for place in places], edition)

    def _pay_rival(self, cards: Sequence[CardFields], edition: Edition) -> str:
        takes, name = self.settings.require_rival().takes, self.settings.sides[-1]
        if not cards:
            raise UserError(f"Give the {counted(takes, 'card')} that the rival takes.")
        if len(cards) > takes:
            raise UserError(f"{name} takes {counted(takes, 'card')} a turn, not {len(cards)}.")
        if len(cards) < takes:  # That is right when the line is short.
            self.doubts.append(
                f"That is {len(cards)} of its {takes} cards. If there were more, 'undo' and name them all."
            )
        stars = total_stars(rewards.stars_on(edition, [(card, 1) for card in cards if not is_monster(card)], 0)[0])
        honour = sum(map(rewards.monster_honour, filter(is_monster, cards)))
        self.honour(name, honour)
        self.entries.counts[name] = StarCount(stars=self.stars(self.settings.find(name)[0]) + stars, banners={})
        gains = [f"{honour} honour"] * bool(honour) + [counted(stars, "star")] * bool(stars or not honour)
        return f"{name} gains {listed(gains)} for {copies_listed(Counter(card['name'] for card in cards).items())}"

    def count(self, who: str, typed: str, edition: Edition) -> str:
        held, doubts = rewards.add_up(edition, typed)
        self.doubts += doubts
        return self.replace_count(who, held)

    def replace_count(self, who: str, held: StarCount) -> str:
        """Record stars in place of any that cover the same players."""
        if self.is_followed:
            raise UserError("The referee deals this game, and counts the stars when it ends.")
        _, name = self.settings.find(who)
        players, counts = set(name.split("+")), self.entries.counts
        replaced = {other: counts.pop(other) for other in list(counts) if players & set(other.split("+"))}
        counts[name] = held
        line = f"{name} counts {counted(held['stars'], 'star')}"
        if held["banners"]:
            line += f", and {sum(held['banners'].values())} from Banners once for the Alliance"
        earlier = [f"{total_stars(old)}{'' if other == name else f' for {other}'}" for other, old in replaced.items()]
        return f"{line}, in place of {listed(earlier)}" if earlier else line

    def set_up(self, is_dealt: bool) -> list[str]:
        if is_dealt:
            return [f"The referee deals, and counts the stars at the end. The pool holds {self.size} honour."]
        red, white = as_crystals(self.size, len(self.settings.players))
        return [f"Put {self.size} honour in the pool: {red} red crystals and {white} white will do."]

    def side_json(self, side: int) -> dict[str, Any]:
        return {"honour": self.entries.points[side], "stars": self.stars(side)}

    def rows(self, is_over: bool) -> list[list[object]]:
        rows: list[list[object]] = [["", "Crystals", "", "Stars", "Total"]]
        for side, (name, held) in enumerate(zip(self.settings.sides, self.held, strict=True)):
            stars = self.stars(side) if self.has_counted(side) else "-"
            rows.append([name, held, f"({crystals(held)})", stars, self.scores[side]])
        if not is_over:
            rows.append(["Pool", self.pool_left, f"({crystals(self.pool_left, len(self.settings.players))})", "", ""])
        return rows


def open_to(rival: Rival, edition: Edition) -> list[CardFields]:
    return [card for card in edition["cards"] if card["deck"] == rival.deck and card["copies"]]


def read_taken(rival: Rival, edition: Edition, typed: str) -> list[CardFields]:
    """The cards typed for the rival, one for each copy. Two need no comma if their names can part in only one way."""
    cards, words = open_to(rival, edition), typed.split()

    def read(part: list[str]) -> list[CardFields]:
        named = read_cards(" ".join(part), lambda name: find_card(cards, name, f"{rival.deck} card"))
        return [card for card, copies in named for _ in range(copies)]

    if not any(character.isalpha() for character in typed):
        raise UserError(f"Name the {counted(rival.takes, 'card')} that the rival takes. For crystals, use 'honour'.")
    try:
        return read(words)
    except UserError:
        readings = {}
        for place in range(1, min(len(words), _MOST_WORDS)):
            with suppress(UserError):
                pair = read(words[:place]) + read(words[place:])
                readings[tuple(card["name"] for card in pair)] = pair
        if len(readings) != 1:
            raise
        return readings.popitem()[1]
