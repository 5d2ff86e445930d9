"""Allowing a game's script to run. No page can reach this."""

from pathlib import Path

from generator.common.problems import UserError
from referee.loading import load_edition
from referee.trust import is_trusted, set_trust


def trust(game: str, is_allowed: bool) -> str:
    """Returns the folder. For an expansion that has no script of its own, that is its base game's."""
    folder = str(Path(game).resolve())
    if is_allowed or not is_trusted(folder):  # Trust can be taken from a folder that is broken or gone.
        if not (script := (edition := load_edition(game)).get("script")):
            raise UserError(f"{edition['title']} has no script. Name one under 'referee' in game.yaml: script: play.py")
        folder = script["folder"]
    set_trust(folder, is_allowed)
    return folder
