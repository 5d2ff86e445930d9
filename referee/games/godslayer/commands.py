"""`referee judge`."""

from typing import Annotated

import typer

from generator.common.problems import UserError
from referee.commands.options import Json, Root
from referee.commands.reply import Reply

commands = typer.Typer(rich_help_panel="Settling disputes")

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
    root: Root = None,
    json: Json = False,
) -> Reply:
    """Replay a turn, and say whether it was legal."""
    from referee.games.godslayer.judge import output
    from referee.games.godslayer.judge.replay import judge as judge_turn
    from referee.service.editions import edition_of

    if not steps:
        raise UserError('Give the game, then the turn: referee judge godslayer "play 3 Apprentice; buy Mystic"')
    edition = edition_of(game)
    judgement = judge_turn(edition, " ".join(steps), in_play or (), behind)
    return Reply.of_json(output.as_json(judgement, edition)) if json else Reply([*output.as_lines(judgement, edition)])
