"""One game between bots. They answer as they are asked, so no turn is paused or replayed."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from referee.games.optional import CardsTaken, WholeGame, half_of
from referee.games.protocol import Bot
from referee.games.scripted.explaining import ScriptError
from referee.games.scripted.playing import MOST_TURNS, Options, RealGame, TooLong
from referee.games.scripted.program import Program
from referee.games.scripted.search import BUDGETS, LONGEST_PLAYOUT, ROUNDS_AHEAD
from referee.games.scripted.view import view_of
from referee.script import Card, Player

_TRIAL_GAMES = 3
_LOOPS_IN_A_STEP = 20
_STEPS_TO_START_A_PLAYOUT, _STEPS_TO_START_A_SEARCH = 10, 200


class _BotsGame(RealGame):
    def __init__(self, program: Program, names: Sequence[str], bots: Sequence[Bot | None], seed: str) -> None:
        super().__init__(program, names, seed, self._answer, is_watched=any(bots))
        self._bots, self._rng = bots, Random(f"bots {seed}")
        self.history: list[tuple[str, Options, list[int]]] = []

    def _answer(self, question: str, options: Options, checksum: int) -> list[int]:
        state, places = None, []
        for seat, each in options.items():
            if (bot := self._bots[seat]) and len(each) > 1:
                state = state or self.state(question, options, 0)
                places.append(bot.choose(view_of(state, seat, self._program.designs.of_card), seat, self._rng, None)[1])
            else:
                places.append(int(self._rng.random() * len(each)))
        self.history.append((question, options, places))
        return places

    def scores_after(self, turns: int) -> list[float] | None:
        """Plays that far again, which costs less than scoring every turn. None if the script cannot say by then."""
        given = iter(self.history)
        game = RealGame(self._program, self._names, self._seed, lambda *_: next(given)[2], is_watched=False)
        game.play_turns(turns)
        try:
            return [total for total, _ in game.scores()]
        except ScriptError:
            return None


def play_whole(program: Program, names: Sequence[str], bots: Sequence[Bot | None], seed: str) -> WholeGame:
    """A seat with no bot picks at random, which needs no view."""
    game, is_finished = _BotsGame(program, names, bots, seed), False
    with suppress(TooLong):
        game.play_turns()
        is_finished = True
    turns, card_names = game.table.turns, program.designs.names
    taken: list[Counter[str]] = [Counter() for _ in names]
    cards_offered: list[str] = []
    offered: list[tuple[str, str]] = []
    chosen: list[tuple[str, str]] = []
    for asked, options, places in game.history:
        question = re.sub(r"\d+", "N", asked)  # 'You have 3 coins' and 'You have 4 coins' are one question.
        for (seat, each), place in zip(options.items(), places, strict=True):
            cards_offered += {card_names[option._design] for option in each if isinstance(option, Card)}
            if isinstance(answer := each[place], Card):
                taken[seat][card_names[answer._design]] += 1
            # Players count as one option, since a seat means something else to each of those who may pick it.
            words = ["a player" if type(option) is Player else str(option) for option in each]
            if len(different := set(words)) > 1:
                offered += [(question, option) for option in different]
                chosen.append((question, words[place]))
    half_way = game.scores_after(half_of(turns, len(names))) if is_finished else None
    scores = game.scores() if is_finished else [(0, {}) for _ in names]
    return WholeGame(scores, is_finished, turns, half_way, CardsTaken(taken, Counter(cards_offered)), offered, chosen)


def work_of_bots(program: Program, names: Sequence[str]) -> dict[str, float]:
    """Estimates from the first random game that ends. Searching bots would take minutes to find that none does."""
    for trial in range(_TRIAL_GAMES):
        game, loops = _BotsGame(program, names, [None] * len(names), f"trial {trial}"), 0
        with suppress(ScriptError):  # The playtest will meet that mistake too, with a seed that brings it back.
            for _ in game.turns():
                loops += program.steps_taken()
        if game.table.turns < MOST_TURNS:
            break
    else:
        reason = f"{_TRIAL_GAMES} games of random play were all still going after {MOST_TURNS:,} turns."
        raise program.error("turn", f"{reason} Is table.finish() ever reached?")
    sizes, turns = [len(each) for _, options, _ in game.history for each in options.values()], game.table.turns + 1
    steps, choices = len(sizes) + turns, [size for size in sizes if size > 1]
    weight = 1 + loops / steps / _LOOPS_IN_A_STEP
    ahead = min(steps / 2, steps / turns * ROUNDS_AHEAD * len(names) if program.worth else LONGEST_PLAYOUT)
    work = {"random": 3 * steps * weight}  # A real game's steps are checked and recorded, and half are played twice.
    for level, budget in BUDGETS.items():
        playouts = sum(min(budget.playouts, max(size, budget.steps / ahead)) for size in choices)
        searching = playouts * (ahead * weight + _STEPS_TO_START_A_PLAYOUT) + len(choices) * _STEPS_TO_START_A_SEARCH
        work[level] = work["random"] + searching
    return {bot: each / len(names) for bot, each in (work | {"best": work["hard"]}).items()}
