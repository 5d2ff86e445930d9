"""A game's own colours, fonts, art and card faces, from its files as they are now. Use it from one thread only."""

import io
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

from generator.common.problems import Place, Problems, UserError
from generator.common.wording import as_text
from generator.drawing.colours import BLACK, WHITE, Colour, parse_colour
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import draw_deck
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import Drawing, Rect
from generator.drawing.text.fonts import display_file
from generator.printing.raster import pixels_at, render
from generator.source.files.located import written_at
from generator.source.model.components import Card, Design
from generator.source.model.game import Deck, Game
from generator.source.model.game_looks import LOOKS, PLAIN
from generator.source.model.markup import BRACKETED
from generator.source.model.records import validate
from generator.source.model.sizes import Size
from generator.source.readers.loading import load_game
from generator.source.templating.fill_ins import filled_in
from referee.checks import with_settings
from referee.edition import Edition, file_of
from referee.web import Json

_PLAIN = {"colour": "#1c2536", "accent": "#e0b75c"}
_DARKEST_ACCENT, _LIGHTEST_GROUND = 0.62, 0.2
"""The limits on lightness that keep the page's text readable in any theme."""
_LONGEST_SIDE = {"small": 420, "large": 1100}
_BOARD_SIDE = 1400
_ICON_MM, _ICON_SIDE = 10, 96
_ART = {"cover": (Size(120, 75), 720), "wide": (Size(320, 180), 1920)}
_STEP = re.compile(r"([-\d.\s]*)([mlch])")


class Look:
    def __init__(self, edition: Edition) -> None:
        self._edition, self.game = edition, _game_now(edition)
        self._has_art = self.game is not None and "backdrop" in self.game.theme
        self._drawers: dict[int, ComponentDrawer] = {}
        self._decks: dict[int, dict[int, Drawing]] = {}
        self.picture = lru_cache(maxsize=400)(self._picture)

    def view(self) -> Json:
        fonts = [family for family in ("display", "body") if self.font(family)]
        ground, accent = self._theme_colour("colour"), self._theme_colour("accent")
        ground = ground.towards(BLACK, 1 - _LIGHTEST_GROUND / max(ground.lightness, _LIGHTEST_GROUND))
        accent = accent.towards(WHITE, max(0, _DARKEST_ACCENT - accent.lightness) / max(0.01, 1 - accent.lightness))
        colours = {"colour": str(ground), "accent": str(accent)}
        return colours | {"has_art": self._has_art, "fonts": fonts, "icons": self._icons()}

    def card_view(self, place: int) -> Json:
        """A card has a shape only if its face can be shown. Only a playing card's name is legible when drawn small."""
        if place not in self._faces:
            return {"shape": None, "has_small_name": False}
        _, deck, _ = self._faces[place]
        return {"shape": deck.size.width / deck.size.height, "has_small_name": deck.look != "playing"}

    def font(self, family: str) -> bytes | None:
        """The game's own font of this family or else its look's, if there is one."""
        with suppress(UserError, OSError):
            if self.game and family in self.game.fonts:
                return self._drawer(self.game).typesetter.fonts.own_files[family][0].read_bytes()
            if self.game and family == "display" and self.game.look != PLAIN:
                return display_file(LOOKS[self.game.look].title_font).read_bytes()
        return None

    def _picture(self, subject: str, size: str) -> bytes | None:
        """As WebP. The subject is 'art', 'board', 'icon', 'back' or a card's place.

        For an icon, `size` is its name, and for a back it is the place of a card that has it.
        """
        with suppress(UserError, OSError):
            if subject == "icon" and size in self._icon_set:
                shape = self._icon_set.get(size).draw(Rect(0, 0, _ICON_MM, _ICON_MM), None)
                return _webp(Drawing(Size(_ICON_MM, _ICON_MM), (shape,)), _ICON_SIDE)
            if subject == "art" and size in _ART and (art := self._art(size)):
                return _webp(art, _ART[size][1])
            if subject == "board" and (board := self._board()):
                return _webp(board, _BOARD_SIDE)
            if subject == "back" and re.fullmatch("[0-9]{1,9}", size) and (back := self._back(int(size))):
                return _webp(back, _LONGEST_SIDE["small"])
            if re.fullmatch("[0-9]{1,9}", subject) and size in _LONGEST_SIDE and (face := self._face(int(subject))):
                return _webp(face, _LONGEST_SIDE[size])
        return None

    @cached_property
    def _faces(self) -> dict[int, tuple[Game, Deck, Card]]:
        """A face is shown only if its card, and the settings that its layout may print, are as the match has them."""
        game, played = self.game, self._edition
        if not game or _comparable(game.referee, "player_time") != _comparable(played["settings"], "player_time"):
            return {}
        printed = {
            _comparable({**card.values(), "deck": deck.name}, "where"): (each, deck, card)
            for each in game.lineage()
            for deck in each.decks
            for card in deck.cards
            if card.copies
        }
        keys = (_comparable(card, "where") for card in played["cards"])
        return {place: printed[key] for place, key in enumerate(keys) if key in printed}

    def _face(self, place: int) -> Drawing | None:
        if place not in self._faces:
            return None
        game, deck, card = self._faces[place]
        if id(deck) not in self._decks:
            drawn = list(draw_deck(self._drawer(game), deck, with_backs=False))
            self._decks[id(deck)] = {id(each.card): each.front for each in reversed(drawn)}
        front = self._decks[id(deck)][id(card)]
        return front if front.shapes else None

    def _back(self, place: int) -> Drawing | None:
        """A card's back, if its whole deck shares it. The page does not know which card is lying face down."""
        if place not in self._faces:
            return None
        game, deck, _ = self._faces[place]
        backs = (each.back for each in draw_deck(self._drawer(game), deck, with_backs=True))
        first = next(backs)
        return first if first and first.shapes and all(back is first for back in backs) else None

    def _board(self) -> Drawing | None:
        """The printed board, if its squares still lie where the match has them."""
        game, played = self.game, self._edition["board"]
        if not (game and played and (board := game.played_board())):
            return None
        if _comparable(board.values(), "size") != _comparable(played, "where", "size"):
            return None
        return self._drawer(game).draw_alone(board)

    def _icons(self) -> Json:
        """The game's own icons, and any other that its rules name. One with no `path` is a picture to ask for."""
        texts, views = [*(rule["text"] for rule in self._edition["rules"]), *self._edition.get("summary", ())], {}
        for name in {*self.game.icons, *BRACKETED.findall(" ".join(texts))} if self.game else ():
            with suppress(ValueError, UserError, OSError):
                icon = self._icon_set.get(name)
                colour, outline = (str(each) if each else None for each in (icon.colour, icon.outline))
                views[name] = {"path": _as_svg(icon.path), "colour": colour, "outline": outline}
        return views

    @cached_property
    def _icon_set(self) -> IconSet:
        return IconSet(self.game)

    def _art(self, size: str) -> Drawing | None:
        if not (self.game and self._has_art):
            return self._face(min(self._faces, default=0)) if size == "cover" else None
        drawer = ComponentDrawer(self.game, Problems())
        if size != "cover" and isinstance(backdrop := drawer.theme["backdrop"], Mapping):
            drawer.theme["backdrop"] = {**backdrop, "emblem": ""}  # it would lie under the scores
        place = Place(self.game.file)
        design = validate(Design, written_at(place, name=self.game.title), place)
        drawing = drawer.draw(design, "parts/backdrop", place, _ART[size][0])
        return drawing if drawing.shapes else None

    def _drawer(self, game: Game) -> ComponentDrawer:
        """A base game's cards keep its own title and colours."""
        if id(game) not in self._drawers:
            self._drawers[id(game)] = ComponentDrawer(game, Problems())
        return self._drawers[id(game)]

    def _theme_colour(self, key: str) -> Colour:
        with suppress(ValueError):
            if self.game and key in (theme := {**LOOKS[self.game.look].theme, **self.game.theme}):
                return parse_colour(as_text(theme[key]))
        return parse_colour(_PLAIN[key])


def _game_now(edition: Edition) -> Game | None:
    with suppress(UserError, OSError):
        if file := file_of(edition["source"]):
            return filled_in(with_settings(load_game(str(file))), Problems(), edition["house"])
    return None


def _comparable(fields: Mapping[str, Any], *besides: str) -> str:
    return json.dumps({key: value for key, value in fields.items() if key not in besides}, sort_keys=True, default=str)


def _webp(drawing: Drawing, longest: int) -> bytes:
    [image] = render([(drawing, pixels_at(drawing.size, 2400, longest))])
    image.save(file := io.BytesIO(), "WEBP", quality=85, method=2)
    return file.getvalue()


def _as_svg(path: str) -> str:
    """A PDF puts each operator after its numbers, and SVG puts it before them."""
    return _STEP.sub(lambda step: f"{step[2].upper().replace('H', 'Z')}{step[1].strip()}", path)
