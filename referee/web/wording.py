"""Text as a page needs it."""

import re
from typing import Any

from generator.source.model.markup import parse

Json = dict[str, Any]

# The service's advice names commands, where a page has buttons.
_FOR_BUTTONS = (
    (r"([Tt])ype 'finish'(, or 'turn WHO'[^.]*)?", r"\1ap Finish"),
    (r"'undo' reopens it, and 'rematch' or 'new' starts another", "Undo reopens it"),
    (r" 'resume' returns to an earlier one\.", ""),
    (r"'clock add 0:30' lets you enter it", "add time to the clock to enter it"),
    (r"or 'clock start'", "or a tap on the clock"),
    (r"'next' passes", "End turn passes"),
    (r"There is no game yet\. .*", "There is no game yet."),
    (r"--winner settles a tie, and ", ""),
    (r"(?m)^--([\w-]+)", lambda option: option[1].replace("-", " ").capitalize()),
)


def for_page(text: str) -> str:
    for typed, tapped in _FOR_BUTTONS:
        text = re.sub(typed, tapped, text)
    return text


def spans(marked: str) -> list[Json]:
    """Text with **bold** and *italic*, as data, so that the page never reads markup."""
    return [{"text": span.text, "bold": span.bold, "italic": span.italic} for span in parse(marked, ())]
