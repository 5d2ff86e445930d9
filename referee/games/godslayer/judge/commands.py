"""`referee judge`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.console import say, say_json
from generator.source.problems import UserError
from referee.options import Json

if TYPE_CHECKING:
    from referee.edition import Edition

commands = typer.Typer()

_EXAMPLES = """Examples:

referee judge godslayer "play 3 Apprentice; buy Mystic"

referee judge godslayer "play Avatar Golem; defeat Cultist" --in-play "The Grand Design"

referee judge alliances "North: play 3 Mystic; South: play 3 Mystic; North+South: buy Sigil of the Eye"
"""


@commands.command(epilog=_EXAMPLES)
def judge(
    game: Annotated[str, typer.Argument(metavar="GAME", help="godslayer, alliances, or a folder with their rules.")],
    steps: Annotated[
        list[str] | None,
        typer.Argument(
            metavar='"STEP; STEP..."', help="Each is play, buy, defeat or banish, then a number and a card."
        ),
    ] = None,
    in_play: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help='A construct or Banner from an earlier turn. In Alliances, "WHO: CARD".'),
    ] = None,
    behind: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="For Defiance: how far the side's crystals trailed the leader's."),
    ] = None,
    json: Json = False,
) -> None:
    """Replay a turn, and say whether it was legal."""
    from referee.edition import load_edition
    from referee.games.godslayer.judge import output as report
    from referee.games.godslayer.judge.replay import judge as judge_turn

    if not steps:
        raise UserError('Give the game, then the turn: referee judge godslayer "play 3 Apprentice; buy Mystic"')
    edition = _in_progress(game) or load_edition(game)
    judgement = judge_turn(edition, " ".join(steps), in_play or (), behind)
    if json:
        say_json(report.as_json(judgement, edition))
    else:
        say("\n".join(report.as_lines(judgement, edition)))


def _in_progress(game: str) -> "Edition | None":
    """The current game's own cards and house rules, if it is the game named."""
    from generator.source.locate import find_game
    from referee.table.current import current_edition

    edition = current_edition()
    if edition is None or not edition["cards"]:
        return None
    if game.casefold() == edition["name"].casefold():
        return edition
    # A folder of the same name may be another game, so look at where the cards were read from.
    read_from = Path(edition["cards"][-1]["where"].rpartition(":")[0]).resolve()
    file = find_game(game)
    return edition if file.parent.name == edition["name"] and read_from.is_relative_to(file.parent) else None
