"""What a user may say about how a game's files are read."""

from dataclasses import dataclass, field

from generator.source.model.sizes import Size


@dataclass(frozen=True)
class ReadingOptions:
    sheets: tuple[str, ...] = ()
    columns: dict[str, str] = field(default_factory=dict)
    """The heading or letter of the column for each card field. A key such as 'Items:copies' is for one sheet."""
    header: bool = True
    encoding: str | None = None
    own_fields: tuple[str, ...] = ()
    """Headings to keep as they are, though they look like a card field."""
    own_layout: bool = False
    """Whether the cards are drawn by a layout of the user's, which knows the columns by their headings."""
    size: Size | None = None
    """The size of a bare file's cards."""
    look: str | None = field(default=None, compare=False)
    """The look to draw every deck in, whatever the game says."""
    language: str | None = field(default=None, compare=False)
    """The language to read the game in, if not its own."""
    languages: tuple[str, ...] = field(default=(), compare=False)
    """The languages whose codes mark a column as a translation, starting with the original."""
    is_whole_game: bool = field(default=False, compare=False)
    """Whether the file stands alone, so that each of its sheets may be a deck."""
    deck: int | None = field(default=None, compare=False)
    """The position in game.yaml of the deck that is being read, unless it is a base game's."""
    has_default_name: bool = False
    """Whether the deck names the cards that do not name themselves."""
    has_placeholders: bool = field(default=False, compare=False)
    on_command_line: bool = field(default=False, compare=False)
    """Whether the user gives these as options. Otherwise they are the keys of a deck."""
