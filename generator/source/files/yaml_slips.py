"""Telling a slip of the hand in YAML from what its writer meant, and finding the line where it was made.

An error is for text that can hardly be meant. Where it could be, the file still opens, with a warning.
"""

import re
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import yaml

from generator.common.problems import ContentError, Place, Problems, error_at

Role = Literal["key", "value", "item"]
QUOTE_IT = "Put text that starts with a symbol, or holds ': ', in \"double quotes\"."
_PASTED = {
    "\t": "Indent with spaces, not tabs.",
    "\u00a0": "There is a no-break space here, as in text copied from a web page. Type an ordinary space.",
    "```": "Remove the ``` lines.",
}
_KEY = re.compile(r"( *(?:- +)*)(\w[\w -]{0,60}):(?: |$)")
_COLON = re.compile(r"\s*:")
_COMMENT = re.compile(r"(\s*)(#.*)")
_AFTER_VALUE = re.compile(r"\s*(?:$|[#,:\]}])")
_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’)*]*$")
_CLOSE_COMMENT = re.compile(r"^[^#]*[^#\s] #")
_HIDDEN_BLOCK_SIGN = re.compile(r": +# ?\|[-+]?$")
_NOTE = re.compile(r"(?i)\b(?:to ?do|tb[acd]|fixme|later|optional|none|empty|blank|was|not?|yet)\b|\?$")
_STRAY_END = re.compile(r"(?:\S,|[^\sA-G#]#)$")  # but C# is a note
# Before '#', these words show that it stands for "number".
_UNFINISHED = re.compile(r"(?:^|\s)(?:[Tt]he|a|an|to|of|by|your|their|its|same|total|any|per|with|[=+×])$")
_SHOWN = 60


class SlipFinder:
    """Looks at what the parser made of a file, beside the lines as they were typed."""

    def __init__(self, file: Path, text: str, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text)
        self.last_scalar: Any = None
        self.last_was_value = False

    def at(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def has_colon(self, key: Any) -> bool:
        return bool(_COLON.match(self._line(key.end_mark.line), key.end_mark.column))

    def check_scalar(self, event: Any, parent: Any, role: Role) -> None:
        """`parent` starts the list or mapping that holds the scalar."""
        self.last_scalar, self.last_was_value = event, role == "value"
        if event.style in ('"', "'"):
            self._check_closed(event, parent)
        elif event.style:
            self._check_block(event, parent)
        else:
            self._check_comment(event)
            self._check_block_sign(event)
            self._check_ending(event, is_key=role == "key")

    def explain(self, error: yaml.MarkedYAMLError) -> ContentError:
        """The parser's error, moved to the line that caused it and put into plain words."""
        context, problem = error.context or "", error.problem or ""
        mark = error.context_mark if "scanning" in context else error.problem_mark
        number = mark.line if mark else 0
        if "scanning a quoted" in context:
            return self._open_quote(number)
        start = error.context_mark
        if "flow" in context and start and start.line < number and (opened := self._open_bracket(start, number)):
            return opened
        nearby = (number, max(0, number - 1), number + 1)
        pasted = ((near, cure) for near in nearby for sign, cure in _PASTED.items() if sign in self._line(near))
        number, cure = next(pasted, None) or self._cause(problem, number)
        return error_at(Place(self.file, number + 1), f"this is not valid YAML ({problem}). {cure}")

    def _line(self, number: int) -> str:
        return self.lines[number] if number < len(self.lines) else ""

    @cached_property
    def _keys(self) -> Counter[str]:
        return Counter(key[2] for line in self.lines if (key := _KEY.match(line)))

    @cached_property
    def _comments_are_a_habit(self) -> bool:
        """Whether the writer puts comments one space after a value, so that one more is no sign of a slip."""
        return sum(bool(_CLOSE_COMMENT.match(line)) for line in self.lines) > 1

    @cached_property
    def _keys_by_column(self) -> set[tuple[int, str]]:
        return {(len(key[1]), key[2]) for line in self.lines if (key := _KEY.match(line))}

    def _swallows_a_key(self, first: int, last: int, deepest: int) -> bool:
        """Whether one of these lines starts with a key that the rest of the file uses."""
        keys = [key for line in self.lines[first : last + 1] if (key := _KEY.match(line))]
        inside = Counter(key[2] for key in keys)
        return any(_indent(key[0]) <= deepest and self._keys[key[2]] > inside[key[2]] for key in keys)

    def _check_closed(self, event: Any, parent: Any) -> None:
        """A quote that was left open runs on to the next one in the file, which was meant to open another text."""
        first, last = event.start_mark.line, event.end_mark.line
        line, end = self._line(last), event.end_mark.column
        opens_a_code = line.startswith("#", end) and line.find(event.style, end) > 0  # as in colour: "#4b3f78"
        if opens_a_code and (last > first or event.value.endswith((": ", ", "))):
            raise self._open_quote(first)
        if last > first:
            in_brackets = parent is None or parent.flow_style
            deepest = _indent(self._line(first)) if in_brackets else parent.start_mark.column
            if not _AFTER_VALUE.match(line, end) or self._swallows_a_key(first + 1, last, deepest):
                raise self._open_quote(first)

    def _open_quote(self, number: int) -> ContentError:
        return error_at(
            Place(self.file, number + 1),
            "a quote opens on this line and is not closed, so it takes in what follows. Add the closing quote. "
            "If the text does run over several lines, indent them, and write a quote inside it as \\\" or ''.",
        )

    def _open_bracket(self, start: Any, number: int) -> ContentError | None:
        opener = self._line(start.line)[start.column : start.column + 1]
        closer = {"[": "]", "{": "}"}.get(opener)
        typed = "".join(self.lines[start.line : number])
        line = self._line(number)
        if not closer or (typed.count(opener) <= typed.count(closer) and "#" not in typed):
            return None
        if _indent(line) > _indent(self._line(start.line), " -") or line.lstrip().startswith((closer, "{", "[")):
            return None  # the brackets are meant to run over several lines
        return error_at(
            Place(self.file, start.line + 1),
            f"a '{opener}' opens on this line and is not closed. Add the '{closer}'. "
            'Put text that starts with a bracket, or holds a #, in "double quotes".',
        )

    def _cause(self, problem: str, number: int) -> tuple[int, str]:
        """The parser stops where it can no longer go on, which may be a line after the slip, or a card after it."""
        scalar, line = self.last_scalar, self._line(number)
        colon = "A key needs a colon and a space after it, as in 'cost: 2', and lines up with the keys beside it."
        if "expected ':'" in problem:
            return number, colon
        ran_on = scalar and not scalar.style and scalar.start_mark.line < scalar.end_mark.line == number
        if ran_on and "mapping values" in problem:
            above = scalar.start_mark.line
            if not self.last_was_value or not _KEY.match(self._line(above)):
                return above, colon
            if _KEY.match(line):
                cure = f"This line is indented further than line {above + 1}. Line them up, or put back a lost '- '."
                if _indent(self._line(above)) == 0:
                    return above, f"Line {number + 1} is indented further than this one. Line them up, or add '- '."
                return number, cure
        if line.lstrip().startswith("- ") and (lost := self._lost_dash(number)) is not None:
            return lost, "Start this entry with '- ', like the next one."
        return number, f"Check the indentation. {QUOTE_IT}"

    def _lost_dash(self, number: int) -> int | None:
        """The line of a list's first entry, if that has no dash and the entry at `number` is the second."""
        dash, first = _indent(self._line(number)), None
        for above in range(number - 1, -1, -1):
            line = self.lines[above]
            if line.strip() and not line.lstrip().startswith("#"):
                if _indent(line) <= dash:
                    if line.lstrip().startswith("- ") and not line.rstrip().endswith(":"):
                        return None
                    break
                first = above
        is_entry = first is not None and not self.lines[first].lstrip().startswith("- ")
        return first if is_entry else None

    def _check_block(self, event: Any, parent: Any) -> None:
        """A key that is indented too far becomes a line of the | text above it."""
        first, end = event.start_mark.line, event.end_mark
        if parent is None or ":" not in event.value:
            return
        for number in range(first + 1, end.line + bool(self._line(end.line)[: end.column].strip())):
            key = _KEY.match(self.lines[number])
            if key and key[2].islower() and (parent.start_mark.column, key[2]) in self._keys_by_column:
                shown, cure = self.lines[number].strip()[:_SHOWN], "If it is a key, indent it less."
                message = f"'{shown}' is part of the text that starts on line {first + 1}. {cure}"
                self.problems.slip(Place(self.file, number + 1), message, is_error=False)
                return

    def _check_block_sign(self, event: Any) -> None:
        first = event.start_mark.line
        if event.end_mark.line > first > 0 and _HIDDEN_BLOCK_SIGN.search(self.lines[first - 1]):
            message = "YAML reads the '|' as a comment, and so runs the lines below it together. Remove the #."
            self.problems.slip(Place(self.file, first), message, is_error=False)

    def _check_comment(self, event: Any) -> None:
        end = event.end_mark
        line = self._line(end.line)
        if "#" not in line or not (found := _COMMENT.match(line, end.column)):
            return
        text, comment = event.value, found[2].rstrip()
        if not text:
            comment = comment.split("  ")[0]  # a real comment may follow
        words, joined = comment[1:].strip(), bool(re.match(r"#\w", comment))
        whole = f"{text} {comment}".strip()
        whole = whole if len(whole) <= 3 * _SHOWN else f"{whole[:_SHOWN]}..."
        message = f"YAML reads '{comment[:_SHOWN]}' as a comment. Put the value in quotes: \"{whole}\"."
        place = Place(self.file, end.line + 1)
        if joined and (words[0].isdigit() and not text.isdigit() if text else not _NOTE.match(words)):
            self.problems.slip(place, message)
        elif words and len(found[1]) <= 1 and not _SENTENCE_END.search(text):
            is_sure = bool(_UNFINISHED.search(text)) and words.startswith("of ")
            if is_sure or (not _NOTE.fullmatch(words) and self._may_go_on(text, comment, line)):
                self.problems.slip(place, f"{message} If it is a comment, put two spaces before the #.", is_sure)

    def _may_go_on(self, text: str, comment: str, line: str) -> bool:
        """Whether a comment reads as the rest of the value before it."""
        words, joined = comment[1:].strip(), comment[1] != " "
        is_prose = " " in text and not text[0].isdigit()
        if (is_prose and (joined or _UNFINISHED.search(text))) or (words.startswith("of ") and not text.isdigit()):
            return True
        ends_a_sentence = bool(_SENTENCE_END.search(words))
        if is_prose and ends_a_sentence and not words[0].isupper() and not _NOTE.search(words):
            return True
        if self._comments_are_a_habit and not (joined and ends_a_sentence):
            return False
        if not text:
            key = _KEY.match(line)
            is_like_a_value = " " not in words or bool(key and self._keys[key[2]] > 1)
            return ends_a_sentence or (is_like_a_value and not _NOTE.search(words))
        if text.isdigit() or (words.split()[0].rstrip(":").isupper() and len(words.split()[0]) > 1):  # as in TODO
            return False
        ends_a_name = words.split()[-1][:1].isupper()
        return (text[0].isupper() or text == "the" or is_prose) and (ends_a_sentence or ends_a_name)

    def _check_ending(self, event: Any, is_key: bool) -> None:
        text = event.value
        if not text.endswith(('"', "'", ",", "#")):
            return
        place, shown = Place(self.file, event.end_mark.line + 1), text[-_SHOWN:]
        if is_key and text.endswith("#") and text[:-1] not in self._keys:
            return  # as in 'Card#'
        if _STRAY_END.search(text):
            cure = 'Remove it or, if it is meant, put the whole text in "double quotes".'
            self.problems.slip(place, f"'{shown}' ends with a '{text[-1]}', which YAML keeps. {cure}", is_error=False)
        elif _lacks_opening_quote(text):
            cure = "Add the opening quote or, if it is meant, put the whole text in quotes of the other kind."
            message = f"a quote closes after '{shown[:-1]}', but none opens. {cure}"
            self.problems.slip(self.at(event), message, is_error=False)


def _indent(line: str, signs: str = " ") -> int:
    return len(line) - len(line.lstrip(signs))


def _lacks_opening_quote(text: str) -> bool:
    quote, before = text[-1], text[-2:-1]
    if quote == '"':
        return text.count(quote) % 2 == 1 and bool(before) and not before.isdigit()  # 6" is six inches
    return quote == "'" and before in tuple(".!?") and text.count(quote) == 1  # but players' is a word
