"""What a newcomer needs to be told, at the moment that it first matters."""

from collections.abc import Iterator, Sequence

from referee.games.scene import Lesson
from referee.games.tower.config import Tower
from referee.games.tower.moves import defenders_on
from referee.games.tower.state import Action, State


def lessons(tower: Tower, state: State, actions: Sequence[Action], may_roll: bool) -> Iterator[Lesson]:
    if not (actions or may_roll):
        return
    phase, side = state["phase"], state["side"]
    yield Lesson(
        "points",
        "**The most points wins.** Climb to the top of the tower and get past a god: each unit that does scores 1.",
        "scores",
    )
    if phase == "guild":
        yield Lesson("guild", "Each guild has a **free pass** from one god. Tap the one that you will lead.", "offer")
    elif phase == "roll":
        yield Lesson("roll", "Each turn, roll. Then move one unit that far, or bring a new one on.", "buttons")
    elif phase == "fight":
        yield Lesson(
            "fight",
            "Both roll, and the lower loses a unit, until one side is left. Ties go to the attacker.",
            "buttons",
        )
    elif phase in ("draw", "god"):
        beats = "its number or more" if tower.dice.equal_or_higher else "its exact number"
        yield Lesson("god", f"To pass a god, roll {beats}. Each miss costs a unit, and the rest score.", "buttons")
    moves = [action for action in actions if action["do"] == "move"]
    if any(action["do"] == "spawn" for action in actions):
        yield Lesson(
            "spawn", "New units come from your **reserve** onto a yellow square, where nobody fights.", "board"
        )
    if moves:
        yield Lesson("move", "Tap a unit to see where it lands, or tap your reserve to bring on another.", "board")
    if state["stacks"][side] and actions and tower.merges_on(1):
        yield Lesson(
            "stack",
            "Your units on one square form a **stack** and move as one. Big stacks beat gods far more often.",
            "board",
        )
    for action in moves:
        if defenders := defenders_on(tower, state, action["to"]):
            text = f"You can **attack** the {defenders} on square {action['to']}. Lost units go back to the reserve."
            yield Lesson("attack", text, "board")
