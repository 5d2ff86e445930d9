"""`referee fight`, `boss` and `odds`."""

from typing import TYPE_CHECKING, Annotated

import typer

from generator.console import say, say_json
from referee.options import House, Json

if TYPE_CHECKING:
    from referee.games.tower.disputes.conditions import Answer

commands = typer.Typer()
odds = typer.Typer(no_args_is_help=True)
commands.add_typer(
    odds,
    name="odds",
    help="""Give the exact chances of a Tower fight or god.

    Examples:
      referee odds fight 3 2
      referee odds boss 4
    """,
)

Attackers = Annotated[int, typer.Argument(metavar="A", help="Units in the stack that moved.")]
Defenders = Annotated[int, typer.Argument(metavar="D", help="Units in the stack that was there.")]
Units = Annotated[int, typer.Argument(metavar="K", help="Units in the stack on the purple square.")]
Number = Annotated[int | None, typer.Option(metavar="N", help="The number on the god's card.")]
God = Annotated[str | None, typer.Option(metavar="NAME", help="The god, in place of its number.")]
Guild = Annotated[str | None, typer.Option(metavar="NAME", help="The player's guild, for its free pass.")]
Game = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="A folder with Tower's rules, in place of the current game."),
]


@commands.command()
def fight(
    attackers: Attackers,
    defenders: Defenders,
    rolls: Annotated[
        list[str] | None, typer.Argument(metavar="[ROLL:ROLL]...", help="The attacker's roll first. None: it rolls.")
    ] = None,
    house: House = None,
    game: Game = None,
    json: Json = False,
) -> None:
    """Settle a fight between two Tower stacks, roll by roll.

    Examples:
      referee fight 3 2 4:1 2:3 2:2
      referee fight 3 2
    """
    from referee.games.tower.disputes.conditions import DiceTable
    from referee.games.tower.disputes.rolls import settle_fight

    _give(settle_fight(DiceTable(game, house or []), attackers, defenders, rolls or []), json)


@commands.command()
def boss(
    units: Units,
    rolls: Annotated[list[str] | None, typer.Argument(metavar="[ROLL]...", help="In order. None: it rolls.")] = None,
    number: Number = None,
    god: God = None,
    guild: Guild = None,
    house: House = None,
    game: Game = None,
    json: Json = False,
) -> None:
    """Settle a Tower stack's fight with a god, roll by roll.

    Examples:
      referee boss 4 --number 5 2 6 5
      referee boss 4 --god Varrok --guild Tidebound
    """
    from referee.games.tower.disputes.conditions import DiceTable
    from referee.games.tower.disputes.rolls import settle_boss

    table = DiceTable(game, house or [])
    _give(settle_boss(table, units, table.meeting(number, god, guild), rolls or []), json)


@odds.command("fight")
def odds_of_fight(
    attackers: Attackers, defenders: Defenders, house: House = None, game: Game = None, json: Json = False
) -> None:
    """The chance that the attacker wins, and of each way that the fight can end.

    Example:
      referee odds fight 3 2
    """
    from referee.games.tower.disputes.chances import fight_odds
    from referee.games.tower.disputes.conditions import DiceTable

    _give(fight_odds(DiceTable(game, house or []), attackers, defenders), json)


@odds.command("boss")
def odds_of_boss(
    units: Units,
    number: Number = None,
    god: God = None,
    guild: Guild = None,
    house: House = None,
    game: Game = None,
    json: Json = False,
) -> None:
    """The chance that a stack passes a god, and the points that it can expect.

    Without a god or a number, the god is any card of a full pile. Examples:
      referee odds boss 4
      referee odds boss 4 --guild Tidebound
      referee odds boss 4 --number 5 --house equal-or-higher
    """
    from referee.games.tower.disputes.chances import boss_odds
    from referee.games.tower.disputes.conditions import DiceTable

    table = DiceTable(game, house or [])
    _give(boss_odds(table, units, table.meeting(number, god, guild)), json)


def _give(answer: "Answer", json: bool) -> None:
    if json:
        say_json(answer.facts)
    else:
        say("\n".join(answer.lines))
