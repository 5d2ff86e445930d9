"""One Markdown file as a game's rules, with the blocks that print them. A translation takes the original's ids."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import unquote

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import ContentError, Place, Problems, error_at
from generator.common.wording import texts_in
from generator.source.files.locate import read_text
from generator.source.files.located import Entries, Items, as_written, written_at
from generator.source.files.yaml_file import parse_yaml
from generator.source.model.game import Game
from generator.source.model.game_file import IconEntry
from generator.source.model.locale import Locale
from generator.source.model.markup import escape
from generator.source.model.records import validate
from generator.source.model.rulebook import Block, Chapter
from generator.source.model.rules import AllComponents, MarkdownRules, NumberedSection, Passage
from generator.source.readers.markdown.outline import (
    ChapterOutline,
    DraftBlock,
    DraftPassage,
    Heading,
    Numberer,
    number_chapters,
    slug,
)
from generator.source.readers.markdown.tree import Node, apply_attribute_lists, read_tree
from generator.source.readers.markdown.walking import Outline, Walker
from generator.source.readers.translation.gaps import Gap
from generator.source.readers.translation.translator import Translator

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n((?:#.*\n)*+[\w-]+:.*\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_EMBEDDED = re.compile(r"(data:image/[\w.+-]+;base64,)[\w+/=]+")
_ABOUT_RULES = re.compile(r"\b(rules|rule ?book|how to play|manual|instructions)\b", re.IGNORECASE)
_LONGEST_TITLE = 60
_COVER_MM = 60
_LONG_CHAPTER = 1500
"""In characters. Headings run across the page only if most chapters can fill both columns."""


class MarkdownBook(NamedTuple):
    rules: MarkdownRules
    title: str
    tagline: str
    icons: dict[str, IconEntry]
    quoted_whole: dict[int, list[bool]]


def read_markdown(
    file: Path,
    problems: Problems,
    base: Game | None = None,
    original: MarkdownBook | None = None,
    locale: Locale | None = None,
) -> MarkdownBook:
    """An expansion numbers on from its `base`. A translation is numbered as its `original` is."""
    text, front = _without_front_matter(_text_of(file), file)
    tree = read_tree(text, file, problems)
    apply_attribute_lists(tree)
    walker = Walker(file, problems, locale or Locale())
    outline = walker.outline(tree)
    if not any(isinstance(each, DraftPassage) and each.whole_text() for each in outline):
        raise error_at(Place(file), "there are no rules in this file. Write some text under its headings.")
    title = _take_title(outline, walker.drafts)
    first = walker.drafts[0].fields
    is_logo = len(first.get("pictures", ())) == 1 and "side" not in first and not (title or front.get("title"))
    if is_logo:
        first |= {"wide": True, "height": _COVER_MM}
    chapters = _chapters(list(_with_pictured_rules(outline, walker.drafts)))
    _style_headings(chapters)
    _check_headings(outline, walker, problems)
    _name_anchors(outline, walker, tree, title, problems)

    earlier = [each for game in (base.lineage() if base else ()) if game.rules for each in game.rules.numbered()]
    number_chapters(chapters, max((int(each[0].partition(".")[0]) for each in earlier), default=0) + 1)
    like = original.quoted_whole if original else {}
    numberer, sections = Numberer((rule.id for _, _, rule in earlier), like), []
    name = str(front.get("title") or (title.words if title else ""))
    for chapter in chapters:
        if rules := tuple(_passages(numberer.rules(chapter), file, problems)):
            words = chapter.heading.words if chapter.heading else name or "Opening"
            words = re.sub(rf"\A{chapter.number}(\.0)?[.):]? +", "", words)
            section = written_at(rules[0].place(), title=words, number=chapter.number, rules=rules)
            sections.append(validate(NumberedSection, section, section.place))
    blocks = tuple(block for draft in walker.drafts for block in _blocks(draft, file, problems))

    fields = written_at(
        Place(file), sections=[], blocks=[], opens_with_logo=is_logo, title=title.words if title else ""
    )
    for key in front.keys() & ("let", "plurals"):
        fields.put(key, front[key], front.lines[key])
    whole = validate(MarkdownRules, fields, Place(file)).model_copy(update={"sections": (*sections,), "blocks": blocks})
    tagline = str(front.get("tagline") or front.get("subtitle") or "")
    return MarkdownBook(whole, name, tagline, walker.pictures.icons, numberer.quoted_whole)


def _text_of(file: Path) -> str:
    text = _EMBEDDED.sub(r"\1", re.sub("\r\n?", "\n", read_text(file)))
    past_the_limit = re.match(rf"(?:[^\[]*+\[){{{limits.MARKDOWN_BRACKETS + 1}}}", text)
    if len(text) > (index := limits.MARKDOWN_CHARACTERS):
        message = f"the file is over the limit of {limits.MARKDOWN_CHARACTERS:,} characters. Shorten it."
    elif past_the_limit and (index := past_the_limit.end()):
        message = f"the file is over the limit of {limits.MARKDOWN_BRACKETS:,} square brackets. Shorten it."
    elif (index := text.find("\0")) >= 0:
        message = "this is not UTF-8 text. Save the file again as UTF-8."
    else:
        return text.rstrip("\x1a")
    raise error_at(Place(file, text.count("\n", 0, index) + 1), message)


def _without_front_matter(text: str, file: Path) -> tuple[str, Entries]:
    """Its keys are mostly for a site generator, so those that we do not know are no mistake."""
    front, found = Entries(Place(file)), _FRONT_MATTER.match(text)
    if not found:
        return text, front
    with suppress(ContentError):
        read = parse_yaml("\n" * text.count("\n", 0, found.start(1)) + found[1], file, Problems())
        front = read if isinstance(read, Entries) else front
    for key in ("title", "tagline", "subtitle"):
        if not isinstance(front.get(key), str):
            front.pop(key, None)
    return "\n" * found[0].count("\n") + text[found.end() :], front


def _take_title(outline: Outline, all_drafts: list[DraftBlock]) -> Heading | None:
    """The first line, if it names the whole book and is not the first of its chapters. The cover prints it."""
    first, headings = outline[0], [each for each in outline[1:] if isinstance(each, Heading)]
    if isinstance(first, Heading):
        peers = [index for index, each in enumerate(headings) if each.level <= first.level]
        is_title = (
            not peers or peers[0] > 0.7 * len(headings) or (first.level == 1 and _ABOUT_RULES.search(first.words))
        )
        title = first if is_title else None
    else:
        is_label = 0 < len(first.words) <= _LONGEST_TITLE and first.words[-1].isalnum() and not first.parts
        is_only_top = sum(each.level == 1 for each in headings) == 1
        is_title = is_label and bool(headings) and not is_only_top and first.printed_in[0][0] is all_drafts[0]
        title = Heading(all_drafts[0], 0, first.words) if is_title and "text" in all_drafts[0].fields else None
    if not title or len(title.words) > 2 * _LONGEST_TITLE or "[=" in title.words:
        return None
    del outline[0]
    title.draft.fields.clear()
    return title


def _with_pictured_rules(outline: Outline, all_drafts: list[DraftBlock]) -> Iterator[Heading | DraftPassage]:
    """A heading with only a picture under it is still an answer: it says where to look."""
    following = dict(pairwise(all_drafts))
    for each, after in zip(outline, [*outline[1:], None], strict=True):
        yield each
        if not isinstance(each, Heading) or isinstance(after, DraftPassage):
            continue
        if (shown := following.get(each.draft)) and ("pictures" in shown.fields or shown.left_out):
            shown.fields = shown.fields or {"small": escape(f"[{shown.left_out}]")}
            yield DraftPassage(shown.line, f"{each.words}: see the picture in the rulebook.", [], [(shown, 0)])


def _chapters(outline: Outline) -> list[ChapterOutline]:
    """At the highest level of heading that is used more than once."""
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
    return chapters[1:] if chapters[1:] and not chapters[0].outline else chapters


def _style_headings(chapters: list[ChapterOutline]) -> None:
    lengths = [
        sum(len(each.whole_text()) for each in chapter.outline if isinstance(each, DraftPassage))
        for chapter in chapters
    ]
    for chapter in chapters:
        if chapter.heading:
            chapter.heading.draft.fields = {"heading": chapter.heading.words, "wide": median(lengths) >= _LONG_CHAPTER}
        above: list[int] = []
        for each in (each for each in chapter.outline if isinstance(each, Heading)):
            above = [*(level for level in above if level < each.level), each.level]
            each.draft.fields = {"subheading": each.words, "level": min(len(above), 3)}


def _check_headings(outline: Outline, walker: Walker, problems: Problems) -> None:
    levels = {each.draft: each.level for each in outline if isinstance(each, Heading)}
    for draft, after in pairwise([*walker.drafts, None]):
        if draft in levels and (after is None or levels.get(after, levels[draft] + 1) <= levels[draft]):
            message = "nothing stands under this heading, so the referee cannot quote it. Write a rule as a sentence."
            problems.warn(Place(walker.file, draft.line), message)


def _name_anchors(outline: Outline, walker: Walker, tree: Node, title: Heading | None, problems: Problems) -> None:
    """Give each draft that a link leads to the name that the link has for it."""
    printed = list(filter(_is_a_block, walker.drafts))
    targets, seen = {"top": printed[0]}, Counter[str]()
    for heading in (each for each in (title, *outline) if isinstance(each, Heading)):
        name = slug(heading.words)
        targets[f"{name}-{seen[name]}" if seen[name] else name] = printed[0] if heading is title else heading.draft
        seen[name] += 1
    for name, index in walker.anchors.items():
        targets[name.lower()] = next(filter(_is_a_block, islice(walker.drafts, index, None)), printed[-1])
    loosely = {re.sub(r"[\W_]", "", name): draft for name, draft in reversed(targets.items())}
    for link in tree.descendants():
        if link.tag == "a" and (address := link.attributes.get("href", "").strip()).startswith("#") and address[1:]:
            name = unquote(address[1:]).lower()
            if draft := targets.get(name) or loosely.get(re.sub(r"[\W_]", "", name)):
                draft.anchors.add(address[1:])
            else:
                message = f"this links to '{address[:60]}', but no heading has that name. {suggestion(name, targets)}"
                problems.warn(Place(walker.file, link.line), message)


def _is_a_block(draft: DraftBlock) -> bool:
    return bool(draft.fields) and not draft.fields.keys() & {"components", "yaml"}


def _passages(rules: Iterator[tuple[int, dict[str, Any]]], file: Path, problems: Problems) -> Iterator[Passage]:
    for line, fields in rules:
        with problems.gathering():
            yield validate(Passage, as_written(fields, Place(file, line)), Place(file, line))


def _blocks(draft: DraftBlock, file: Path, problems: Problems) -> Iterator[Block | AllComponents]:
    fields = {key: value for key, value in draft.fields.items() if key != "indent" or value}
    place = Place(file, draft.line)
    with problems.gathering():
        if "yaml" in fields:
            written = parse_yaml("\n" * (draft.line - 1) + fields["yaml"], file, problems)
            if isinstance(entry := written, Entries):
                (written := Items(entry.place)).add(entry, entry.place.line)
            (chapter := written_at(place, title="")).put("blocks", written, draft.line)
            yield from validate(Chapter, chapter, place).blocks
        elif "components" in fields:
            yield validate(AllComponents, written_at(place), place)
        elif fields:
            if draft.rules:
                fields["rules"] = [draft.rules.get(row, "") for row in range(max(draft.rules) + 1)]
            if draft.anchors:
                fields["anchors"] = sorted(draft.anchors)
            yield validate(Block, as_written(fields, place), place)


def read_translated(file: Path, base: Game | None, translator: Translator) -> MarkdownBook:
    book = read_markdown(file, translator.problems, base, locale=translator.original_locale)
    if side := translator.side_of(file):
        other = read_markdown(side, translator.problems, base, book, translator.locale)
        return other._replace(rules=_with_original_ids(other.rules, book.rules, translator.problems))
    if translator.is_translating:
        cure = f"{file.stem}.{translator.locale.language}{file.suffix} beside it"
        translator.gaps.append(Gap(Place(file), "rules", file.name, cure))
        translator.untranslated |= set(texts_in(book.rules.model_dump(warnings=False)))
    return book


def _with_original_ids(rules: MarkdownRules, original: MarkdownRules, problems: Problems) -> MarkdownRules:
    """By number, in each chapter that is numbered alike. The ids are how the referee and house rules find a rule."""
    theirs, ids = {section.number: section for section in original.sections}, dict[str, str]()
    for section in rules.sections:
        other = theirs.pop(section.number, None)
        if other and _numbers(section) == _numbers(other):
            ids |= {rule.id: twin.id for rule, twin in zip(section.rules, other.rules, strict=True)}
            continue
        ids |= {rule.id: f"{rule.id}-translated" for rule in section.rules}  # a heading may be the same in both
        twin_at = f"the one at {other.place()}" if other else "any in the original"
        problems.warn(
            section.place(),
            f"this chapter is not numbered like {twin_at}, so the referee cannot quote it. "
            "Give it the same headings, paragraphs and list items.",
        )
    for section in theirs.values():
        problems.warn(section.place(), f"the translation has no chapter {section.number}, so its booklet lacks this.")
    sections = tuple(
        section.model_copy(
            update={"rules": tuple(rule.model_copy(update={"id": ids[rule.id]}) for rule in section.rules)}
        )
        for section in rules.sections
    )
    blocks = tuple(
        block.model_copy(update={"rules": tuple(ids.get(name, name) for name in block.rules)})
        if isinstance(block, Block) and block.rules
        else block
        for block in rules.blocks
    )
    shared = {"let": original.let | rules.let, "plurals": original.plurals | rules.plurals}
    return rules.model_copy(update={"sections": sections, "blocks": blocks, **shared})


def _numbers(section: NumberedSection) -> list[str]:
    return [rule.number for rule in section.rules]
