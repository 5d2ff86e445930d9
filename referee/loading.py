"""From a GAME argument to an Edition. The YAML readers are imported only when they are needed."""

from collections.abc import Sequence
from pathlib import Path

from referee.edition import Edition, fingerprint


def load_edition(
    game_name: str, house: Sequence[str] = (), like: Edition | None = None, language: str | None = None
) -> Edition:
    """Read a GAME argument, with house rules as typed after --house, or with those of the edition `like`."""
    from generator.source.model.house import choose_house_rules
    from generator.source.readers.loading import load_game
    from referee.checks import with_settings
    from referee.make_edition import make_edition, other_board

    game = with_settings(load_game(game_name, language))
    if like:
        chosen = {rule.name: like["house"][rule.name] for rule in game.house_rules if rule.name in like["house"]}
        edition = make_edition(game, chosen)
        edition = edition | {"board": like["board"]} if "board" in chosen else edition
    else:
        chosen = choose_house_rules(game.house_rules, [*game.house, *house])
        is_typed = "board" in choose_house_rules(game.house_rules, house)
        board = other_board(game, str(chosen["board"]), is_typed) if "board" in chosen else None
        edition = make_edition(game, chosen, board)
    if not Path(edition["source"]).is_absolute():  # Only a designer's own game is edited between matches.
        return edition
    return edition | {"fingerprint": fingerprint(make_edition(game, {}) if chosen else edition)}
