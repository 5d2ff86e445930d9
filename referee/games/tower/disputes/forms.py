"""Fights and gods as forms."""

from generator.common.problems import UserError
from referee.games.optional import Answers, Dispute, FormField
from referee.games.tower.disputes.chances import boss_odds, fight_odds
from referee.games.tower.disputes.conditions import Conditions, Meeting
from referee.games.tower.disputes.rolls import settle_boss, settle_fight

_NO_GUILD, _ANY_GOD = "None", "Not drawn yet"


def disputes(conditions: Conditions) -> list[Dispute]:
    tower = conditions.tower
    sizes = [str(units) for units in range(1, tower.units + 1)]

    def stacks(answers: Answers) -> tuple[int, int]:
        return int(answers["attackers"]), int(answers["defenders"])

    def arrival(answers: Answers) -> tuple[int, Meeting]:
        god, guild = answers["god"], answers["guild"]
        meeting = conditions.meeting(None, None if god == _ANY_GOD else god, None if guild == _NO_GUILD else guild)
        return int(answers["units"]), meeting

    def face_god(answers: Answers) -> list[str]:
        if answers["god"] == _ANY_GOD:
            raise UserError("Choose the god that was drawn. Until then there are only the odds.")
        return settle_boss(conditions, *arrival(answers), [answers["rolls"]]).lines

    faces = tower.dice.fight
    pairs = f"Each pair of d{faces} rolls as attacker:defender, such as {faces}:1 1:{faces}."
    fight = Dispute(
        "Settle a fight",
        [
            FormField("attackers", "Attacking units", sizes),
            FormField("defenders", "Defending units", sizes),
            FormField("rolls", "Your dice", hint=f"{pairs} Leave it empty to have them rolled."),
        ],
        lambda answers: settle_fight(conditions, *stacks(answers), [answers["rolls"]]).lines,
        lambda answers: fight_odds(conditions, *stacks(answers)).lines,
    )
    god = Dispute(
        "Face a god",
        [
            FormField("units", "Units in the stack", sizes),
            FormField("god", "The god", [*tower.gods, _ANY_GOD]),
            FormField("guild", "Your guild", [_NO_GUILD, *tower.guilds]),
            FormField("rolls", "Your dice", hint="In order, as in 2 6 5. Leave it empty to have them rolled."),
        ],
        face_god,
        lambda answers: boss_odds(conditions, *arrival(answers)).lines,
    )
    return [fight, god]
