"""From a GAME argument to an Edition. The YAML readers are imported only when they are needed."""

from collections.abc import Sequence

from referee.edition import Edition, make_edition, other_board


def load_edition(
    game_name: str, house: Sequence[str] = (), like: Edition | None = None, language: str | None = None
) -> Edition:
    """Read a GAME argument, with house rules as typed after --house, or with those of the edition `like`."""
    from generator.source.model.house import choose_house_rules
    from generator.source.readers.loading import load_game
    from referee.checks import with_settings

    game = with_settings(load_game(game_name, language))
    if like:
        kept = {rule.name: like["house"][rule.name] for rule in game.house_rules if rule.name in like["house"]}
        edition = make_edition(game, kept)
        return edition | {"board": like["board"]} if "board" in kept else edition
    chosen = choose_house_rules(game.house_rules, [*game.house, *house])
    is_typed = "board" in choose_house_rules(game.house_rules, house)
    return make_edition(game, chosen, other_board(game, str(chosen["board"]), is_typed) if "board" in chosen else None)
