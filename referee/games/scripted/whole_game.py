"""One game between bots. They answer as they are asked, so no turn is paused or replayed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from referee.games.optional import CardsTaken, WholeGame
from referee.games.protocol import Bot
from referee.games.scripted.playing import RealGame, TooLong
from referee.games.scripted.program import Program
from referee.games.scripted.view import view_of
from referee.script import Card, Pile


class _Players:
    def __init__(self, program: Program, names: Sequence[str], bots: Sequence[Bot | None], seed: str) -> None:
        self._designs, self._bots, self._rng = program.designs, bots, Random(f"bots {seed}")
        self.game = RealGame(program, names, seed, self._answer, is_followed=any(bots))
        self.answers: list[list[int]] = []
        self.questions: list[tuple[str, Mapping[int, Sequence[Any]]]] = []

    def _answer(self, question: str, options: Mapping[int, Sequence[Any]]) -> list[int]:
        state, places = None, []
        for seat, each in options.items():
            if (bot := self._bots[seat]) and len(each) > 1:
                state = state or self.game.state(question, options, 0)
                places.append(bot.choose(view_of(state, seat, self._designs.of_card), seat, self._rng, None)[1])
            else:
                places.append(int(self._rng.random() * len(each)))
        self.answers.append(places)
        self.questions.append((question, options))
        return places


def play_whole(program: Program, names: Sequence[str], bots: Sequence[Bot | None], seed: str) -> WholeGame:
    """A seat with no bot picks at random, which needs no view."""
    players, is_finished = _Players(program, names, bots, seed), False
    with suppress(TooLong):
        players.game.play_to_end()
        is_finished = True
    turns, card_names = players.game.table.turns, program.designs.names
    taken: list[Counter[str]] = [Counter() for _ in names]
    offered: Counter[str] = Counter()
    options_offered: Counter[str] = Counter()
    options_chosen: Counter[str] = Counter()
    for (_, options), places in zip(players.questions, players.answers, strict=True):
        for (seat, each), place in zip(options.items(), places, strict=True):
            offered.update({card_names[option._design] for option in each if isinstance(option, Card)})
            if isinstance(chosen := each[place], Card):
                taken[seat][card_names[chosen._design]] += 1
            if len(each) > 1:
                options_offered.update({str(option) for option in each if type(option) in _WORDED})
                options_chosen.update([str(chosen)] * (type(chosen) in _WORDED))
    half_way = _scores_after(program, names, seed, players.answers, turns // 2) if is_finished else None
    scores = players.game.scores() if is_finished else [(0, {}) for _ in names]
    return WholeGame(scores, is_finished, turns, half_way, CardsTaken(taken, offered), options_offered, options_chosen)


_WORDED = (str, int, float, bool, tuple, Pile)
"""Options that mean the same from game to game. Cards are counted apart, and a player is only a seat."""


def _scores_after(
    program: Program, names: Sequence[str], seed: str, answers: list[list[int]], turns: int
) -> list[float] | None:
    """By playing that far again, which costs less than scoring every turn. None if the script cannot say by then."""
    given = iter(answers)
    game = RealGame(program, names, seed, lambda *_: next(given), is_followed=False)
    game.play_to_end(last_turn=turns)
    try:
        return [total for total, _ in game.scores()]
    except Exception:
        return None
