"""Tower's own commands: `fight`, `boss` and `odds`, and `draw` and `place` in a match that is followed."""

from typing import Annotated

import typer

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.source.files.locate import bundled_games
from referee.commands.options import House, Json, Root, Who
from referee.commands.reply import Reply
from referee.commands.status import confirmation
from referee.games.registry import ruleset_of
from referee.games.tower.disputes import DiceDisputes, Settlement, with_house
from referee.games.tower.engine import TowerEngine
from referee.games.tower.state import Action
from referee.loading import load_edition
from referee.service.editions import table_edition
from referee.service.moves import act
from referee.table.match import Match

commands = typer.Typer(rich_help_panel="Settling disputes")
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
GodName = Annotated[str | None, typer.Option(metavar="NAME", help="The god, in place of its number.")]
Guild = Annotated[str | None, typer.Option(metavar="NAME", help="The player's guild, for its free pass.")]
TowerGame = Annotated[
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
    game: TowerGame = None,
    root: Root = None,
    json: Json = False,
) -> Reply:
    """Settle a fight between two Tower stacks, roll by roll.

    Examples:
      referee fight 3 2 4:1 2:3 2:2
      referee fight 3 2
    """
    return _reply(_disputes(game, house).fight(attackers, defenders, rolls or []), json)


@commands.command()
def boss(
    units: Units,
    rolls: Annotated[list[str] | None, typer.Argument(metavar="[ROLL]...", help="In order. None: it rolls.")] = None,
    number: Number = None,
    god: GodName = None,
    guild: Guild = None,
    house: House = None,
    game: TowerGame = None,
    root: Root = None,
    json: Json = False,
) -> Reply:
    """Settle a Tower stack's fight with a god, roll by roll.

    Examples:
      referee boss 4 --number 5 2 6 5
      referee boss 4 --god Varrok --guild Tidebound
    """
    disputes = _disputes(game, house)
    return _reply(disputes.boss(disputes.arrival(units, number, god, guild), rolls or []), json)


@odds.command("fight")
def odds_of_fight(
    attackers: Attackers,
    defenders: Defenders,
    house: House = None,
    game: TowerGame = None,
    root: Root = None,
    json: Json = False,
) -> Reply:
    """The chance that the attacker wins, and of each way that the fight can end.

    Example:
      referee odds fight 3 2
    """
    return _reply(_disputes(game, house).fight_odds(attackers, defenders), json)


@odds.command("boss")
def odds_of_boss(
    units: Units,
    number: Number = None,
    god: GodName = None,
    guild: Guild = None,
    house: House = None,
    game: TowerGame = None,
    root: Root = None,
    json: Json = False,
) -> Reply:
    """The chance that a stack passes a god, and the points that it can expect.

    Without a god or a number, the god is any card of a full pile. Examples:
      referee odds boss 4
      referee odds boss 4 --guild Tidebound
      referee odds boss 4 --number 5 --house equal-or-higher
    """
    disputes = _disputes(game, house)
    return _reply(disputes.boss_odds(disputes.arrival(units, number, god, guild)), json)


@commands.command(rich_help_panel="Move by move")
def draw(god: Annotated[list[str], typer.Argument(metavar="GOD", help="The card that you turned over.")]) -> Reply:
    """Say which god came up from a real pile. 'roll' draws one for you."""

    def action(engine: TowerEngine, _: object) -> Action:
        return {"do": "draw", "god": match_name(" ".join(god), engine.tower.gods, "god")}

    return confirmation(act(TowerEngine, action, starts_clock=True))


@commands.command(rich_help_panel="Move by move")
def place(
    who: Who,
    square: Annotated[int, typer.Argument(metavar="SQUARE", help="Its number on the track.")],
    units: Annotated[int, typer.Argument(metavar="UNITS", help="How many stand there. 0 clears it.")],
) -> Reply:
    """Correct the position in Tower.

    Example:
      referee place Red 7 3
    """

    def action(_: object, match: Match) -> Action:
        return {"do": "place", "side": match.settings.find(who)[0], "square": square, "units": units}

    return confirmation(act(TowerEngine, action, starts_clock=False))


def _disputes(game: str | None, house: list[str] | None) -> DiceDisputes:
    """The current game if it has these dice and no other is named, else the game named, else Tower as printed."""
    current, printed = table_edition(game), str(bundled_games()["tower"])
    if not current or current["settings"].get("engine") != "tower":
        current = load_edition(game or printed, house or [])
    elif house:
        # A saved match keeps no list of the house rules on offer, so those typed are read as Tower's own.
        kept = ["equal-or-higher"] if "equal-or-higher" in current["house"] else []
        current = with_house(current, load_edition(printed, [*kept, *house]))
    if not isinstance(engine := ruleset_of(current), TowerEngine):
        raise UserError(f"{current['title']} has no dice. These commands are for games with Tower's rules.")
    return DiceDisputes(current, engine.tower)


def _reply(settlement: Settlement, json: bool) -> Reply:
    return Reply.of_json(settlement.facts) if json else Reply(settlement.lines)
