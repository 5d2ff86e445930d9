"""`referee judge`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from generator.common.names import nearest
from generator.common.problems import UserError
from generator.source.files.locate import bundled_games
from referee.commands.options import Json, Root
from referee.commands.reply import Reply
from referee.edition import Edition
from referee.games.godslayer.judge.judgement import Judgement
from referee.service.editions import edition_of, table_edition
from referee.service.matches import glance

commands = typer.Typer(rich_help_panel="Settling disputes")

_EXAMPLES = """Examples:

referee judge godslayer "I played 3 Apprentices and 2 Militia, bought a Mystic and killed the Cultist"

referee judge "Ann has the Grand Design out, plays Avatar Golem, then fights the Cultist twice"

referee judge alliances "North: play 3 Mystic; South: play 3 Mystic; buy Sigil of the Eye"
"""


@commands.command(epilog=_EXAMPLES)
def judge(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar='[GAME] "TURN"',
            help="The turn, as you would tell it. Unless a game is in progress, first give godslayer, alliances, "
            "or a folder with their rules.",
        ),
    ],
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
    edition, turn, teams = _game_and_turn(words)
    ruled = Judgement(edition, turn, teams, in_play or (), behind)
    return Reply.of_json(ruled.as_json()) if json else Reply([*ruled.as_lines()])


def _game_and_turn(words: list[str]) -> tuple[Edition, str, list[list[str]]]:
    """The first word is the game if it names one. The table's players go with the table's game."""
    first, *rest = words
    current, turn = table_edition(), " ".join(rest)
    try:
        edition = edition_of(first) if _may_be_a_game(first, current) else None
    except UserError:
        is_plain_word = first.isalnum() and len(first) < 40 and not Path(first).exists()
        if not (current and is_plain_word) or (len(first) > 5 and nearest(first, bundled_games())):
            raise
        edition = None
    if edition is None:
        edition, turn = current, " ".join(words)
    if edition is None or not turn:
        raise UserError('Give the game, then the turn: referee judge godslayer "play 3 Apprentice; buy Mystic"')
    table = glance() if current and current["source"] == edition["source"] else None
    return edition, turn, table.match.settings.teams_of_people if table else []


def _may_be_a_game(word: str, current: Edition | None) -> bool:
    """A sentence is not a game, and nor is a player's name such as 'Ann:', unless a game has that very name."""
    is_named = current is not None and word.casefold() == current["name"].casefold()
    with suppress(OSError, ValueError):  # a long turn is too long for a file's name
        is_named = is_named or Path(word).exists()
    return is_named or not (" " in word or word.endswith((":", ",", ";")))
