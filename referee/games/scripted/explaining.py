"""A script's error in plain words, at the script's own line. Its author may be new to Python."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path
from traceback import walk_tb

from generator.common.names import nearest
from generator.common.problems import ContentError, Place, Problem
from referee.edition import Script
from referee.script import Mistake, Pile, Player, Table

ENDLESS = "this loop never ends. Check that something in it changes what it tests, or that it reaches 'break'."
_NONE_ADVICE = (
    "That is an absent field (write 'card.cost or 0'), the top of an empty pile (check with 'if'), "
    "or what deal, move and shuffle give back (use pile.top for the card)."
)


class ScriptError(ContentError):
    """A mistake in a designer's script."""


def script_error(script: Script, line: int | None, reason: str) -> ScriptError:
    quoted = "".join(script["text"].split("\n")[line - 1 : line]).strip()[:200] if line else ""
    return ScriptError(Problem(Place(Path(script["file"]), line or 1), f"{reason}\n    {quoted}".rstrip()))


def explained(error: BaseException, script: Script, is_endless: bool = False) -> ScriptError:
    file, text = script["file"], script["text"]
    if isinstance(error, SyntaxError):
        is_ours = error.offset == 0  # `compiling` refuses some sound Python in this way, in whole sentences.
        reason = error.msg if is_ours else f"Python cannot read this line: {error.msg}"
        return script_error(script, error.lineno, reason if reason[-1] in ".?" else f"{reason}.")
    frames = [(frame, line) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    if is_endless:
        # The count may run out in a harmless inner loop, so the line to show is that of the 'while' round it.
        loops = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.While)]
        lines = [line for _, line in frames]
        around = [loop.lineno for line in lines for loop in loops if loop.lineno <= line <= (loop.end_lineno or line)]
        return script_error(script, next(reversed(around or lines), None), ENDLESS)
    if not frames:
        return script_error(script, None, _reason(error, (), "a value here"))
    frame, line = frames[-1]
    used = re.findall(r"(?<![.\w])\w+(?! *=[^=])\b", text.split("\n")[line - 1])
    empty = next((f"'{name}'" for name in used if frame.f_locals.get(name, True) is None), "a value here")
    return script_error(script, line, _reason(error, [*frame.f_locals, *frame.f_globals], empty))


def _reason(error: BaseException, names: Iterable[str], empty: str) -> str:
    """`empty` is the likeliest name on the line to have held None."""
    words = re.sub(r"\b(?:Holder|Table|Player|Pile|Card)\.(\w+\()", r"\1", str(error))[:300]
    match error:
        case Mistake():
            return str(error)
        case AttributeError() if words.startswith("'Card' object"):  # Reading a field never raises this.
            return "a card's fields come from the card files, and cannot change. Use a pile, or a dict on the table."
        case AttributeError(name=str(name), obj=owner) if owner is not None:
            return _no_such_attribute(owner, name)
        case AttributeError() | TypeError() if "NoneType" in words:
            return f"{empty} is None. {_NONE_ADVICE}"
        case NameError(name=str(name)):
            return f"nothing is called '{name}' here.{_meant(name, names)}"
        case KeyError():
            return f"there is no {words} in this dict or set."
        case IndexError():
            return "this list has no item at that place. Places count from 0."
        case ZeroDivisionError():
            return "this divides by 0."
        case RecursionError():
            return "this function calls itself without end."
        case ValueError() if "empty" in words:
            return "there is nothing here to pick from. Check with 'if' first, or give max() or min() a default."
    return f"{words.rstrip('.')} ({type(error).__name__})." if words else f"it raised {type(error).__name__}."


def _no_such_attribute(owner: object, name: str) -> str:
    what = "the table" if isinstance(owner, Table) else f"a {type(owner).__name__.lower()}"
    if isinstance(owner, Table) and name in vars(owner.players[0]):
        return f"the table has no '{name}', but each player has. Write player.{name}."
    if isinstance(owner, Player) and name in dir(owner._table):
        return f"a player has no '{name}', but the table has. Write table.{name}."
    if isinstance(owner, Pile):
        return f"a pile has no '{name}'. It has top, shuffle() and deal(to, n), and each card has move(to)."
    advice = " Make it in set_up first." if isinstance(owner, Table | Player) else ""
    return f"{what} has no '{name}'.{_meant(name, dir(owner)) or advice}"


def _meant(name: str, names: Iterable[str]) -> str:
    close = nearest(name, (each for each in names if not each.startswith("_")))
    return f" Did you mean '{close}'?" if close else ""
