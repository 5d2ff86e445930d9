"""What a user may say about a spreadsheet."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SheetOptions:
    """How to read a spreadsheet that is ambiguous."""

    sheet: str | None = None
    columns: dict[str, str] = field(default_factory=dict)
    """The heading or letter of the column for each card field."""
    header: bool = True
    encoding: str | None = None
    own_fields: tuple[str, ...] = ()
    """Headings to keep as they are, though they look like a card field."""
