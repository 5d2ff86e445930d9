"""Slips of the hand in YAML: text that the parser accepts but reads wrongly, and plain words for what it refuses."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from generator.common.problems import ContentError, Place, Problems, error_at

QUOTE_IT = "Put text that starts with a symbol, or holds ': ', in \"double quotes\"."
_CURES = {
    r"^[ -]*\t": "Indent with spaces, not tabs.",
    r"^[ -]*(\w+:)?\u00a0": "There is a no-break space here, as in text from a web page. Type an ordinary space.",
    r"^ *```": "Remove the ``` lines.",
    r'^[^"]*[^"\d]" *$': "A quote closes on this line, but none opens. Add the opening quote, or remove this one.",
}
"""Advice for a line that the parser refused, by a pattern that the line matches."""
_KEY = re.compile(r"( *(?:- +)*)([a-z][a-z0-9_ -]{0,60}):(?: |$)")
_COLON = re.compile(r"\s*:")
_COMMENT = re.compile(r"(\s*)(#.*\S)")
_COLOUR_CODE = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}\b")
_AFTER_VALUE = re.compile(r"\s*(?:$|[#,:\]}])")
_HIDDEN_BLOCK_SIGN = re.compile(r": +# ?\|[-+]?$")
_STRAY_END = re.compile(r"""(?:\S,|[^\sA-G#]#|^[^"]*[^"\d]"|^[^']*[.!?]')\Z""")
"""A comma, a # or a quote mark at the end of a text. It does not match C#, 6" or players'."""
_ALWAYS_WORDS = ("name", "title", "text", "flavour", "flavor")
_SETTINGS = frozenset(
    "align among basis card_size color colour cut emblem encoding extends header house id if includes inside keep "
    "languages layout look needs one_sentence only_on own_line see sheet side size sleeved source takes wide".split()
)
"""Keys whose values print no words."""
_BLOCKS_OF_SETTINGS = frozenset("columns effects elements fonts icons let referee theme".split())
_FILE_NAME = re.compile(r"\w\.[a-z][a-z0-9]{1,3}\Z")
_SHOWN = 60


class SlipFinder:
    """Looks at what the parser made of a file, beside the lines as they were typed."""

    def __init__(self, file: Path, text: str, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text.rstrip())
        self.last_scalar: Any = None
        self.first_line = 0

    def has_colon(self, key: Any) -> bool:
        return bool(_COLON.match(self._line(key.end_mark.line), key.end_mark.column))

    def check_scalar(self, event: Any, parent: Any, keys: Sequence[str]) -> None:
        """`parent` starts the list or mapping that holds the scalar, and `keys` lead to it from the top of the file."""
        self.first_line = self.first_line if self.last_scalar else event.start_mark.line
        self.last_scalar = event
        if event.style in ('"', "'"):
            self._check_closed(event, parent)
        elif event.style:
            self._check_block(event, parent)
        else:
            self._check_comment(event, keys)
            self._check_ending(event)

    def explain(self, error: yaml.MarkedYAMLError) -> ContentError:
        """The parser's error in plain words, at a line that the parser itself gives."""
        context, problem = error.context or "", error.problem or ""
        number = min(error.problem_mark.line if error.problem_mark else 0, len(self.lines) - 1)
        start = min(error.context_mark.line, number) if error.context_mark else number
        scalar, cure = self.last_scalar, f"Check the indentation. {QUOTE_IT}"
        if "scanning a quoted" in context:
            return self._open_quote(start)
        if "flow" in context and start < number and _indent(self._line(number)) <= _indent(self._line(start), " -"):
            number, cure = start, "A bracket opens on this line and is not closed. Close it, or put the text in quotes."
        elif "expected ':'" in problem:
            number, cure = start, "A key needs a colon and a space after it, as in 'cost: 2'."
        elif "mapping values" in problem and scalar and scalar.start_mark.line < scalar.end_mark.line == number:
            above = scalar.start_mark.line
            cure = f"Line {number + 1} is read as more of line {above + 1}. Line them up, or put back a ':' or a '- '."
            number = above if not _KEY.match(self._line(above)) else number
        elif "document start" in problem and self._line(number).lstrip().startswith("- "):
            number, cure = self.first_line, f"Start this entry with '- ', and line it up with line {number + 1}."
        elif "block" in context and start < number:
            cure = f"It does not fit what starts on line {start + 1}. Check the indents, dashes and quotes of both."
        cure = next((own for pattern, own in _CURES.items() if re.match(pattern, self._line(number))), cure)
        return error_at(self._place(number), f"this is not valid YAML ({problem}). {cure}")

    def _place(self, number: int) -> Place:
        return Place(self.file, number + 1)

    def _line(self, number: int) -> str:
        return self.lines[number] if number < len(self.lines) else ""

    @cached_property
    def _keys_by_column(self) -> set[tuple[int, str]]:
        return {(len(key[1]), key[2]) for line in self.lines if (key := _KEY.match(line))}

    def _check_closed(self, event: Any, parent: Any) -> None:
        """A quote that was left open runs on to the next one in the file, which was meant to open another text."""
        first, last = event.start_mark.line, event.end_mark.line
        line, end = self._line(last), event.end_mark.column
        if _COLOUR_CODE.match(line, end) and event.style in line[end:]:
            raise self._open_quote(first)
        if last > first:
            in_brackets = parent is None or parent.flow_style
            deepest = _indent(self._line(first)) if in_brackets else parent.start_mark.column
            inside = self.lines[first + 1 : last + 1]
            has_keys = any(_KEY.match(each) and _indent(each) <= deepest for each in inside)
            if has_keys or not _AFTER_VALUE.match(line, end):
                raise self._open_quote(first)

    def _open_quote(self, number: int) -> ContentError:
        return error_at(
            self._place(number),
            "a quote opens on this line and is not closed, so it takes in what follows. Add the closing quote. "
            "If the text does run over several lines, indent them, and write a quote inside it as \\\" or ''.",
        )

    def _check_block(self, event: Any, parent: Any) -> None:
        """A key that is indented too far becomes a line of the | text above it."""
        first, end = event.start_mark.line, event.end_mark
        if parent is None or ":" not in event.value:
            return
        for number in range(first + 1, end.line + bool(self._line(end.line)[: end.column].strip())):
            key = _KEY.match(self._line(number))
            if key and (parent.start_mark.column, key[2]) in self._keys_by_column:
                shown, cure = self.lines[number].strip()[:_SHOWN], "If it is a key, indent it less."
                message = f"'{shown}' is part of the text that starts on line {first + 1}. {cure}"
                self.problems.slip(self._place(number), message, is_error=False)
                return

    def _check_comment(self, event: Any, keys: Sequence[str]) -> None:
        """A # after words may be a comment or more of the text. It counts as a comment only after two spaces."""
        text, first, end = event.value, event.start_mark.line, event.end_mark
        if end.line > first > 0 and _HIDDEN_BLOCK_SIGN.search(self.lines[first - 1]):
            message = "YAML reads the '|' as a comment, and so runs the lines below it together. Remove the #."
            self.problems.slip(self._place(first - 1), message, is_error=False)
        if not (found := _COMMENT.match(self._line(end.line), end.column)):
            return
        comment = found[2] if text else found[2].split("  ")[0]  # a real comment may follow a lost value
        whole = f"{text} {comment}".strip()
        whole = whole if len(whole) <= 3 * _SHOWN else f"{whole[:_SHOWN]}..."
        message = f"YAML reads '{comment[:_SHOWN]}' as a comment. Put the value in quotes: \"{whole}\"."
        if not text and _COLOUR_CODE.match(comment):
            self.problems.slip(self._place(end.line), message)
        elif len(found[1]) < 2 and (not text or _prints_words(text, keys)):
            is_error = _prints_words(text, keys) and bool(text or not comment.startswith("# "))
            message += " If it is a comment, put two spaces before the #."
            self.problems.slip(self._place(end.line), message, is_error)

    def _check_ending(self, event: Any) -> None:
        text = event.value
        if text.endswith("#") and self.has_colon(event) and not _KEY.match(f"{text[:-1]}:"):
            return  # it is a key, such as 'Card#'
        if text.endswith(('"', "'", ",", "#")) and _STRAY_END.search(text):
            cure = "Remove it or, if it is meant, put the whole text in quotes."
            message = f"'{text[-_SHOWN:]}' ends with a '{text[-1]}', which YAML keeps. {cure}"
            self.problems.slip(self._place(event.end_mark.line), message, is_error=False)


def _prints_words(text: str, keys: Sequence[str]) -> bool:
    """Any key that is not known as a setting counts, because a card prints the fields that its designer invents."""
    key = keys[-1].lower() if keys else ""
    if key in _ALWAYS_WORDS:
        return True
    is_setting = key in _SETTINGS or not _BLOCKS_OF_SETTINGS.isdisjoint(keys) or _FILE_NAME.search(text)
    return not is_setting and (not text or any(map(str.isalpha, text)))


def _indent(line: str, signs: str = " ") -> int:
    return len(line) - len(line.lstrip(signs))
