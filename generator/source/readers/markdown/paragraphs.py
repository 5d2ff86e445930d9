"""What Markdown takes for one paragraph may be several things to its writer: pictures, a heading, a rule a line."""

import re
from dataclasses import dataclass
from typing import ClassVar

from generator.source.readers.markdown.pictures import is_large, is_small
from generator.source.readers.markdown.runs import BREAK, InlineRun, plain, source_lines
from generator.source.readers.markdown.tree import Node

_LONGEST_TITLE = 50
_SENTENCE_END = re.compile(r"[.!?:]['\")”’]?$")
_LABEL = re.compile(r"[A-Z]\w*( \w+){0,2}: ")
_OWN_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)+\.? ")


@dataclass
class Gallery:
    nodes: list[Node]
    caption: list[InlineRun]


@dataclass
class Title:
    """A short line in bold, by itself."""

    MAJOR: ClassVar[int] = 7
    MINOR: ClassVar[int] = 8
    runs: list[InlineRun]

    @property
    def level(self) -> int:
        return self.MAJOR if plain(self.runs).isupper() else self.MINOR


def parts_of(runs: list[InlineRun], may_have_titles: bool) -> list[Gallery | Title | list[InlineRun]]:
    parts: list[Gallery | Title | list[InlineRun]] = []
    lines = [each for line in source_lines(runs) for each in _large_pictures_apart(line)]
    is_labelled = [bool(_LABEL.match(plain(line))) for line in lines]
    has_fields = sum(is_labelled) > 1  # as a card's 'Cost: 2' and 'Effect: Draw' are, which keep their lines
    for index, line in enumerate(lines):
        last, marks = parts[-1] if parts else None, [run for run in line if not run.is_blank]
        shown = [run.node for run in marks if run.kind == "img"]
        is_fresh = not isinstance(last, list) or bool(_SENTENCE_END.search(plain(lines[index - 1])))
        if len(shown) == len(marks) and any(is_large(node) or (is_fresh and not is_small(node)) for node in shown):
            if isinstance(last, Gallery):
                last.nodes += shown
            else:
                parts.append(Gallery(shown, []))
        elif isinstance(last, Gallery) and index == len(lines) - 1 and _is_caption(marks):
            last.caption = line
        elif may_have_titles and is_fresh and _is_title(marks) and (len(lines) == 1 or plain(line).isupper()):
            parts.append(Title(line))
        elif isinstance(last, list) and not (is_fresh and _starts_a_rule(marks)):
            last += [last[-1]._replace(kind=BREAK, text="\n")] * (has_fields and is_labelled[index]) + line
        else:
            parts.append(line)
    return parts


def _large_pictures_apart(line: list[InlineRun]) -> list[list[InlineRun]]:
    """A picture that is no icon, or that has a caption after it, is a line of its own."""
    marks = [run for run in line if not run.is_blank]
    is_captioned = marks[0].kind == "img" and not is_small(marks[0].node) and _is_caption(marks[1:])
    lines: list[list[InlineRun]] = [[]]
    for run in line:
        if run.kind == "img" and (is_large(run.node) or (is_captioned and run is marks[0])):
            lines += [[run], []]
        else:
            lines[-1].append(run)
    return [line for line in lines if not all(run.is_blank for run in line)]


def _is_caption(marks: list[InlineRun]) -> bool:
    return bool(marks) and all(run.style.italic for run in marks)


def _is_title(marks: list[InlineRun]) -> bool:
    words = plain(marks)
    is_label = len(words) <= _LONGEST_TITLE and any(map(str.isalpha, words)) and not re.search(r"[.!,]\W*$", words)
    return is_label and all(run.style.bold and run.kind != "img" and not run.style.look.link for run in marks)


def _starts_a_rule(marks: list[InlineRun]) -> bool:
    return marks[0].style.bold or _is_caption(marks) or bool(_OWN_NUMBER.match(plain(marks)))
