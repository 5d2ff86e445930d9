"""The games that a page may start: the bundled ones, and those that the host named. A page never gives a path."""

import hashlib
from collections.abc import Mapping, Sequence

from generator.common.problems import Problems, UserError
from generator.source.files.locate import bundled_games, find_game
from generator.source.model.house import choose_house_rules
from generator.source.readers.loading import load_game
from generator.source.templating.fill_ins import filled_in
from referee.checks import with_settings
from referee.edition import Edition
from referee.games.optional import Solo
from referee.games.registry import rival_in, ruleset_of
from referee.service import editions, starting
from referee.trust import is_trusted
from referee.web import Json
from referee.web.game_view import own_title


class Offers:
    def __init__(self, named: Sequence[str]) -> None:
        files = [*map(find_game, named), *sorted(bundled_games().values(), reverse=True)]
        self._files = {hashlib.sha256(bytes(file)).hexdigest()[:12]: str(file) for file in files}
        self._last_good: dict[str, Json] = {}
        """Each game's last tile that could be made, which it keeps while there is a mistake in its files."""
        for game in named:  # a mistake in its files belongs in the terminal
            starting.game_edition(game)
        for key in list(self._files)[: len(named)]:
            self._view(key)

    def listed(self) -> list[Json]:
        return [self._view(key) for key in self._files]

    def as_printed(self, key: str) -> Edition:
        edition = editions.chosen_edition(self._file(key))
        assert edition
        return edition

    def house_rules(self, key: str) -> list[Json]:
        """Those that a page can add: none that is on already, takes a file, or turns on one that takes a file."""
        game = filled_in(with_settings(load_game(self._file(key))), Problems())
        offered = [
            rule for rule in game.house_rules if rule.name not in choose_house_rules(game.house_rules, game.house)
        ]
        barred = {rule.name for rule in offered if rule.takes == "file"}
        return [
            {"name": rule.name, "summary": rule.summary, "takes": rule.takes}
            for rule in offered
            if not barred & {rule.name, *(each.partition("=")[0] for each in rule.includes)}
        ]

    def edition(self, key: str, house: Mapping[str, str]) -> Edition:
        if house and not set(house) <= {rule["name"] for rule in self.house_rules(key)}:
            raise UserError("That house rule cannot be set from a page.")
        return starting.game_edition(self._file(key), [f"{name}={value}" for name, value in house.items()])

    def _file(self, key: str) -> str:
        if key not in self._files:
            raise UserError("That game is not on offer here. The host can name it after 'referee serve'.")
        return self._files[key]

    def _view(self, key: str) -> Json:
        try:
            edition = self.as_printed(key)
            ruleset, offer, rival = ruleset_of(edition), starting.offer_of(edition), rival_in(edition)
            pools = ruleset.levels() if rival and isinstance(ruleset, Solo) else None
        except UserError as error:
            return self._last_good.get(key, {"key": key, "title": self._files[key]}) | {"problem": str(error)}
        self._last_good[key] = {
            "key": key,
            "title": own_title(edition["title"], edition["source"]),
            "usual": [side.split("+") for side in offer.usual_sides],
            "players": ruleset.settings.players,
            "team_size": ruleset.settings.team_size,
            "levels": rival and {"pools": pools, "usual": rival.level},
            "has_engine": offer.has_engine,
            "needs_trust": "script" in edition and not is_trusted(edition["script"]["folder"]),
        }
        return self._last_good[key]
