"""The two ways in which the table stops a script."""


class Mistake(Exception):
    """The script asked for something that cannot be done. The text says why, and its line is added later."""


class Finished(BaseException):
    """The game is over. It is no `Exception`, so that a script's own `except` cannot swallow it."""


def described(value: object) -> str:
    """A short account of a value that was given in the wrong place."""
    if isinstance(value, str):
        return f"the text {value[:40]!r}"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a {'function' if callable(value) else type(value).__name__.lower()}"
