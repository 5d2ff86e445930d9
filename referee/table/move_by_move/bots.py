"""Which players the referee plays, and how well."""

from collections.abc import Sequence

from generator.common.names import match_name
from referee.games.protocol import LEVELS
from referee.match_settings import MatchSettings

USUAL_BOT = "best"


def read_bots(settings: MatchSettings, typed: Sequence[str]) -> dict[str, str]:
    """Each player's bot, from WHO or WHO=LEVEL. A whole side may be named."""
    bots: dict[str, str] = {}
    for each in typed:
        is_a_name = "=" not in each or each.casefold() in map(str.casefold, settings.players)
        who, _, level = (each, "", USUAL_BOT) if is_a_name else each.rpartition("=")
        level = level if level == USUAL_BOT else match_name(level.strip(), (*LEVELS, "random"), "level")
        bots |= dict.fromkeys(settings.find(who)[1].split("+"), level)
    return bots


def level_words(bot: str) -> str:
    return "bot" if bot == USUAL_BOT else f"{bot} bot"
