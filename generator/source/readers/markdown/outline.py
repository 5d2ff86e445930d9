"""A Markdown rulebook's headings and passages with their numbers and ids. The writer's own numbers are kept."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, pairwise
from statistics import median
from typing import Any

_OWN_NUMBER = re.compile(r"(?:§ ?)?([0-9]{1,3}(?:\.[0-9]{1,3}){0,4})(?:[.):]? +|[.)](?=[^\W\d]))")
_AMOUNT = re.compile(r"([0-9]+)\.([0-9]+) +(\w)")
_SHORT_PASSAGE, _SHORT_PART, _LONG_PASSAGE = 280, 45, 1200
"""In characters. A list is quoted whole if it is short, or if its items are and it is not long."""
_LONGEST_ID = 40
_LONG_CHAPTER = 1500
"""In characters. Headings run across the page only if most chapters can fill both columns."""

WholeLists = dict[int, list[bool]]
"""For each chapter, whether each of its lists and tables is one rule."""


@dataclass(eq=False)
class DraftBlock:
    """The fields of a block of the booklet, while they may still change."""

    line: int
    fields: dict[str, Any]
    rules: dict[int, str] = field(default_factory=dict)
    """The id of the rule that its text, or each of its rows, is part of."""
    anchors: set[str] = field(default_factory=set)
    left_out: str = ""
    """The name of a picture that cannot be read. Its draft stays, so that the rules' numbers do not depend on that."""

    @property
    def can_be_linked_to(self) -> bool:
        return bool(self.fields) and not self.fields.keys() & {"components", "yaml"}


@dataclass(eq=False)
class Heading:
    draft: DraftBlock
    level: int
    """1 to 6 as it was written, and more for a line of bold words that stands for a heading."""
    words: str


@dataclass(eq=False)
class DraftPassage:
    """A paragraph, an item or a row. A list or a table is a passage with no words of its own, only parts."""

    line: int
    words: str = ""
    terms: list[str] = field(default_factory=list)
    printed_in: list[tuple[DraftBlock, int]] = field(default_factory=list)
    """The blocks that print it, each with the row that does."""
    parts: list["DraftPassage"] = field(default_factory=list)
    marker: str = ""

    def with_parts(self) -> list["DraftPassage"]:
        return [self, *(each for part in self.parts for each in part.with_parts())]

    def whole_text(self) -> str:
        parts = (f"{part.marker} {part.whole_text()}".strip() for part in self.parts)
        return "\n".join(filter(None, [self.words, *parts]))


@dataclass
class ChapterOutline:
    heading: Heading | None
    outline: list[Heading | DraftPassage] = field(default_factory=list)
    number: int = 0
    part: Heading | None = None
    """A higher heading that stands over several chapters."""

    @property
    def length(self) -> int:
        return sum(len(each.whole_text()) for each in self.outline if isinstance(each, DraftPassage))


Outline = list[Heading | DraftPassage]


def numbered_chapters(outline: Outline, first: int) -> list[ChapterOutline]:
    """Chapters start at the highest level of heading that is used more than once."""
    levels = Counter(each.level for each in outline if isinstance(each, Heading))
    top = min((level for level, uses in levels.items() if uses > 1), default=max(levels, default=0))
    top = min(levels, default=0) if top > 6 and min(levels) <= 6 else top
    chapters = [ChapterOutline(None)]
    for each in outline:
        if isinstance(each, Heading) and each.level <= top:
            last = chapters[-1]
            part = last.heading if last.heading and last.heading.level < top else last.part
            chapters.append(ChapterOutline(each, part=part if part and part.level < each.level else None))
        else:
            chapters[-1].outline.append(each)
    chapters = chapters[1:] if chapters[1:] and not chapters[0].outline else chapters
    _style_headings(chapters)
    _number(chapters, first)
    return chapters


def _style_headings(chapters: list[ChapterOutline]) -> None:
    is_wide = median(chapter.length for chapter in chapters) >= _LONG_CHAPTER
    for chapter in chapters:
        if chapter.heading:
            chapter.heading.draft.fields = {"heading": chapter.heading.words, "wide": is_wide}
        above: list[int] = []
        for each in (each for each in chapter.outline if isinstance(each, Heading)):
            above = [*(level for level in above if level < each.level), each.level]
            each.draft.fields = {"subheading": each.words, "level": min(len(above), 3)}


def _number(chapters: list[ChapterOutline], first: int) -> None:
    """What stands before the first heading is 0. Chapters that have no rules take no number."""
    own = {id(each): number for each in chapters if (number := _own_chapter_number(each)) is not None}
    numbers = list(own.values())
    if len(own) < 2 or numbers[0] < first - 1 or any(before >= after for before, after in pairwise(numbers)):
        own = {}
    taken = set(own.values())
    last = first - 1 - (chapters[0].heading is None and len(chapters) > 1 and first == 1)
    for chapter in chapters:
        if id(chapter) in own:
            chapter.number = last = own[id(chapter)]
        elif chapter.length:
            is_before = bool(own) and last < min(own.values()) and first == 1 and 0 not in taken
            chapter.number = last = 0 if is_before else next(n for n in count(last + 1) if n not in taken)
            taken.add(last)


def _own_chapter_number(chapter: ChapterOutline) -> int | None:
    if not chapter.heading:
        return None
    if found := _OWN_NUMBER.match(chapter.heading.words):
        is_count = found[0].strip().isdigit() and re.match(r"(?i)(players?|cards?)\b", found.string[found.end() :])
        return None if is_count else int(found[1].partition(".")[0])
    dotted = (number for each, number in _own_numbers(chapter) if "." in number and each in chapter.outline)
    return next((int(number.partition(".")[0]) for number in dotted), None)


def _own_numbers(chapter: ChapterOutline) -> Iterator[tuple[Heading | DraftPassage, str]]:
    """'2.5 points' starts with an amount, unless a rule 2.4 or 2.6 shows that it is one of a series."""
    members = (part for top in chapter.outline for part in ([top] if isinstance(top, Heading) else top.with_parts()))
    numbered = {each: found for each in members if (found := _OWN_NUMBER.match(each.words))}
    of_passages = {found[1] for each, found in numbered.items() if isinstance(each, DraftPassage)}
    for each, found in numbered.items():
        amount = isinstance(each, DraftPassage) and _AMOUNT.match(each.words)
        beside = {f"{amount[1]}.{int(amount[2]) + step}" for step in (-1, 1)} if amount else set()
        if not (amount and amount[3].islower()) or beside & of_passages:
            yield each, found[1]


class Numberer:
    """Makes the fields of each rule, and tells the drafts which rule they print."""

    def __init__(self, taken_ids: Iterable[str], like: WholeLists) -> None:
        """`like` is the `quoted_whole` of a book that this one translates, whose words have other lengths."""
        self.quoted_whole: WholeLists = {}
        self._like, self._chapter = like, 0
        self._ids = dict.fromkeys(taken_ids, 1)
        self._numbers: set[str] = set()
        self._reserved: dict[int, str] = {}
        self._unused: dict[str, Iterator[str]] = {}

    def rules(self, chapter: ChapterOutline) -> Iterator[tuple[int, dict[str, Any]]]:
        """The line and the fields of each rule in the chapter."""
        self._chapter = chapter.number
        for each, number in _own_numbers(chapter):
            if number.startswith(f"{chapter.number}.") and number not in self._numbers:
                self._numbers.add(number)
                self._reserved[id(each)] = number
        trail: list[Heading] = []
        for each in list(_with_lists_joined(chapter.outline)):
            if isinstance(each, Heading):
                trail = [*(above for above in trail if above.level < each.level), each]
                continue
            prefix = next((self._reserved[id(one)] for one in reversed(trail) if id(one) in self._reserved), None)
            headings = [one.words for one in (chapter.part, chapter.heading, *trail) if one]
            yield from self._rules_in(each, prefix or str(chapter.number), headings, may_nest=True)

    def _rules_in(
        self, passage: DraftPassage, prefix: str, headings: list[str], may_nest: bool, under: str = ""
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        is_whole = self._is_quoted_whole(passage)
        members = passage.with_parts() if is_whole else [passage]
        if text := passage.whole_text() if is_whole else passage.words:
            own = self._reserved.get(id(passage))
            number = own or self._next(prefix)
            terms = list(dict.fromkeys(term for each in members for term in each.terms if term))
            lead = terms[0] if terms and terms[0] in text[: len(terms[0]) + 8] else None
            rule_id = self._id(lead or (headings[-1] if headings else "opening"))
            for draft, row in (printed for each in members for printed in each.printed_in):
                draft.rules[row] = rule_id
            if own and sum(each.startswith(f"{self._chapter}.") for each in self._reserved.values()) > 1:
                text = _OWN_NUMBER.sub("", text, count=1) or text  # a lone number may be an amount, as in '2.5 VP'
            fields = {"id": rule_id, "number": number, "text": text, "headings": headings, "terms": terms}
            fields |= {"under": under, "marker": passage.marker, "basis": "printed"}
            yield passage.line, fields | {"is_numbered_by_writer": bool(own)}
            under = number
            prefix, may_nest = (number, False) if may_nest else (prefix, False)
        for part in () if is_whole else passage.parts:
            yield from self._rules_in(part, prefix, headings, may_nest, under)

    def _is_quoted_whole(self, passage: DraftPassage) -> bool:
        length, parts = len(passage.whole_text()), passage.with_parts()[1:]
        if not parts or any(id(part) in self._reserved for part in parts):
            return not parts
        in_parts = length - len(passage.words)
        is_whole = length <= _SHORT_PASSAGE or in_parts <= min(_LONG_PASSAGE, _SHORT_PART * len(parts))
        chosen, model = self.quoted_whole.setdefault(self._chapter, []), self._like.get(self._chapter, ())
        chosen.append(model[len(chosen)] if len(chosen) < len(model) else is_whole)
        return chosen[-1]

    def _next(self, prefix: str) -> str:
        """The next free number under `prefix`. Where the writer has a 4.1 of their own, ours are 4.0.1 and on."""
        if prefix not in self._unused:
            is_shared = any(number.startswith(f"{prefix}.") for number in self._reserved.values())
            self._unused[prefix] = (f"{prefix}{'.0' * is_shared}.{place}" for place in count(1))
        self._numbers.add(number := next(each for each in self._unused[prefix] if each not in self._numbers))
        return number

    def _id(self, words: str) -> str:
        stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower().lstrip("0123456789.) "))))
        stem = rule_id = stem[:_LONGEST_ID].strip("-") or "rule"
        while rule_id in self._ids:
            self._ids[stem] += 1
            rule_id = f"{stem}-{self._ids[stem]}"
        self._ids[rule_id] = 1
        return rule_id


def _with_lists_joined(outline: list[Heading | DraftPassage]) -> Iterator[Heading | DraftPassage]:
    """A list or a table belongs to the paragraph that leads into it."""
    lead: DraftPassage | None = None
    for each in outline:
        if isinstance(each, DraftPassage) and lead and not each.words:
            lead.parts += each.parts
            continue
        is_lead = isinstance(each, DraftPassage) and not each.words.endswith((".", "!", "?", ")"))
        lead = each if is_lead and isinstance(each, DraftPassage) else None
        yield each
