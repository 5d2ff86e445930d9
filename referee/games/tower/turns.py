"""Handing the turn on, and ending the game. These change a state that `apply` has already copied."""

from referee.games.tower.config import Tower
from referee.games.tower.state import Action, Stacks, State


def note(state: State, what: str, **facts: object) -> None:
    state["events"].append({"what": what, "side": state["side"], **facts})


def set_stacks(state: State, side: int, stacks: Stacks) -> None:
    state["stacks"] = [stacks if each == side else old for each, old in enumerate(state["stacks"])]


def begin_turn(state: State, side: int) -> None:
    state["phase"], state["side"], state["roll"], state["contested"] = "roll", side, None, None


def end_turn(tower: Tower, state: State) -> None:
    state["turns"] += 1
    begin_turn(state, (state["side"] + 1) % len(state["scores"]))
    end_if_due(tower, state)


def set_time(tower: Tower, state: State, action: Action) -> None:
    if (up := bool(action.get("up", True))) != state["last_round"]:
        state["last_round"], state["playing_on"] = up, False
        note(state, "time" if up else "more-time")
        end_if_due(tower, state)


def end_if_due(tower: Tower, state: State) -> None:
    if not state["last_round"]:
        return
    between_rounds = state["side"] == 0 and state["phase"] == "roll"
    if not (between_rounds or state["playing_on"] or "stop-dead" in tower.house):
        return
    if not tower.scoring.plays_on(scores := state["scores"]):
        best = tower.scoring.best(scores)
        state["phase"] = "over"
        note(state, "over", winners=best, points=scores[best[0]])
    elif not state["playing_on"]:
        state["playing_on"] = True
        note(state, "play-on")
