"""What Tab offers: commands, players, cards and options."""

import re
from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from generator.source.files.locate import bundled_games
from referee.cards.parsing import names_with_words
from referee.cards.rewards import own_honour
from referee.cards.text import is_monster
from referee.scorers.pool import Pool, open_to
from referee.terminal.execution import all_commands
from referee.terminal.session import Session
from referee.terminal.shorthand import could_be_player, is_rival


class TableCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        # A card's name has spaces, so try from each word in turn, and offer for the longest stretch that matches.
        for start in re.finditer(r"""(?:^|(?<=[\s,;"]))(?![\s"])""", line):
            typed = line[start.start() :].casefold()
            offers = dict.fromkeys(self._offers(line[: start.start()].split(), typed))
            names = [name for name in offers if name.casefold().startswith((typed, f"the {typed}"))]
            names = names or (names_with_words(offers, typed) if start.start() and typed[:1].isalpha() else [])
            if names:
                yield from (Completion(name, -len(line[start.start() :])) for name in names)
                return

    def _offers(self, before: list[str], typed: str) -> list[str]:
        match, edition, commands = self.session.match, self.session.edition, all_commands().commands
        players = [f'"{name}"' if " " in name else name for name in match.settings.players] if match else []
        cards = edition["cards"] if edition else []
        if not before:
            return [*(bundled_games() if self.session.welcome else players), *commands, "help", "quit"]
        verb = before[0].casefold().replace("honor", "honour")
        if verb not in commands and match and could_be_player(verb, match):
            verb = "rival" if is_rival(verb, match) else "honour" if isinstance(match.scorer, Pool) else "score"
            before = [verb, *before]
        if verb == "help":
            return list(commands)
        if verb not in commands:
            return []
        if typed.startswith("-"):
            return [option for parameter in commands[verb].params for option in parameter.opts if option[1:2] == "-"]
        if subcommands := getattr(commands[verb], "commands", None):
            return list(subcommands) if len(before) == 1 else []
        places = [each.metavar or each.name for each in commands[verb].params if each.param_type_name == "argument"]
        match places[min(len(before), len(places)) - 1].upper() if places else "":
            case "WHO" | "PLAYER":
                return players
            case "[CATEGORY]":
                return list(match.settings.scoring.categories) if match else []
            case "GAME":
                return list(bundled_games())
            case "MONSTER":
                return [card["name"] for card in cards if is_monster(card)]
            case "N|CARD":
                return [card["name"] for card in cards if is_monster(card) or own_honour(card)]
            case "TAKEN":
                rival = match and match.settings.rival
                return [card["name"] for card in open_to(rival, edition)] if rival and edition else []
            case "STARS":
                return [card["name"] for card in cards if not is_monster(card)]
            case kind if of_kind := [card["name"] for card in cards if card.get("type", "").upper() == kind != ""]:
                return of_kind
        return [card["name"] for card in cards] if verb in ("card", "judge") else []
