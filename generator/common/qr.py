"""QR codes for a terminal."""

_BORDER = 2
"""Modules of white round the code. The standard's four would not fit 24 rows, and cameras need fewer on a screen."""


def qr_lines(text: str) -> list[str]:
    """Half blocks, two modules to a character, to be shown black on white whatever the terminal's own colours."""
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=_BORDER)]
    rows.append([0] * len(rows))
    return [
        "".join(" ▄▀█"[2 * bool(top) + bool(bottom)] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def print_qr(text: str) -> None:
    """Prints nothing where standard output cannot take block characters."""
    from rich.console import Console

    console = Console(highlight=False, soft_wrap=True)
    if console.encoding.startswith("utf"):
        for line in qr_lines(text):
            console.print("  ", end="")
            console.print(line, style="#000000 on #ffffff")
