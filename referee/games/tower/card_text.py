"""Whether a card's text says just what the engine plays."""

import re

from referee.cards import CardFields
from referee.games.tower.config import Tower

_GOD = "match score 1 for each unit miss lose a unit and roll again"
_GUILD = "free pass when you draw {god} the {faction} god your whole stack scores without a roll"


def is_followed(tower: Tower, card: CardFields) -> bool:
    name, said = card["name"], _words(card.get("text") or "")
    if name in tower.gods:
        return said in ("", _GOD)
    if name not in tower.guilds:
        return False
    passed = [god for god in tower.gods if tower.free_pass(name, god)]
    return said in ("", *(_words(_GUILD.format(god=god, faction=tower.guilds[name])) for god in passed))


def _words(text: str) -> str:
    """Without icons, emphasis or punctuation."""
    return " ".join(re.findall(r"\w+", re.sub(r"\[[^\]]*\]", "", text).casefold()))
