"""One Markdown file as a game's rules, with the blocks that print them. A translation takes the original's ids."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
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
from generator.source.readers.markdown import outline as numbering
from generator.source.readers.markdown.outline import DraftBlock, DraftPassage, Heading, Outline, WholeLists
from generator.source.readers.markdown.tree import Node, read_tree
from generator.source.readers.markdown.walking import Walker
from generator.source.readers.translation.gaps import Gap
from generator.source.readers.translation.translator import Translator

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n((?:#.*\n)*+[\w-]+:.*\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_EMBEDDED = re.compile(r"(data:image/[\w.+-]+;base64,)[\w+/=]+")
_ABOUT_RULES = re.compile(r"\b(rules|rule ?book|how to play|manual|instructions)\b", re.IGNORECASE)
_LONGEST_TITLE = 60
_COVER_MM = 60


class MarkdownBook(NamedTuple):
    rules: MarkdownRules
    title: str
    tagline: str
    icons: dict[str, IconEntry]
    quoted_whole: WholeLists


def read_markdown(file: Path, base: Game | None, translator: Translator) -> MarkdownBook:
    """The book in the translator's language, if it has a side file. An expansion numbers on from its `base`."""
    problems = translator.problems
    book = _read(file, base, translator.original_locale, problems, like={})
    if side := translator.side_of(file):
        other = _read(side, base, translator.locale, problems, like=book.quoted_whole)
        return other._replace(rules=_with_original_ids(other.rules, book.rules, problems))
    if translator.is_translating:
        cure = f"{file.stem}.{translator.locale.language}{file.suffix} beside it"
        translator.gaps.append(Gap(Place(file), "rules", file.name, cure))
        translator.untranslated |= set(texts_in(book.rules.model_dump(warnings=False)))
    return book


def _read(file: Path, base: Game | None, locale: Locale, problems: Problems, like: WholeLists) -> MarkdownBook:
    text, front = _without_front_matter(_text_of(file), file)
    tree = read_tree(text, file, problems)
    walker = Walker(file, problems, locale)
    outline = walker.outline(tree)
    if not any(isinstance(each, DraftPassage) and each.whole_text() for each in outline):
        raise error_at(Place(file), "there are no rules in this file. Write some text under its headings.")
    title = _take_title(outline, walker.drafts)
    first = walker.drafts[0].fields
    is_logo = len(first.get("pictures", ())) == 1 and "side" not in first and not (title or front.get("title"))
    if is_logo:
        first |= {"wide": True, "height": _COVER_MM}
    earlier = [each for game in (base.lineage() if base else ()) if game.rules for each in game.rules.numbered()]
    last_chapter = max((int(number.partition(".")[0]) for number, _, _ in earlier), default=0)
    chapters = numbering.numbered_chapters(list(_with_pictured_rules(outline, walker.drafts)), last_chapter + 1)
    _check_headings(outline, walker, problems)
    _name_anchors(outline, walker, tree, title, problems)

    numberer, sections = numbering.Numberer((rule.id for _, _, rule in earlier), like), []
    name = str(front.get("title") or (title.words if title else ""))
    for chapter in chapters:
        rules = []
        for line, fields in numberer.rules(chapter):
            with problems.gathering():
                rules.append(validate(Passage, as_written(fields, Place(file, line)), Place(file, line)))
        if rules:
            words = chapter.heading.words if chapter.heading else name or "Opening"
            words = re.sub(rf"\A{chapter.number}(\.0)?[.):]? +", "", words)
            section = written_at(rules[0].place(), title=words, number=chapter.number, rules=rules)
            sections.append(validate(NumberedSection, section, section.place))
    blocks = tuple(block for draft in walker.drafts for block in _blocks(draft, file, problems))

    top = front.only(("let", "plurals"))
    top.place = Place(file)
    top.update(sections=[], blocks=[], opens_with_logo=is_logo, title=title.words if title else "")
    whole = validate(MarkdownRules, top, top.place).model_copy(update={"sections": (*sections,), "blocks": blocks})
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
        names_the_rules = first.level == 1 and _ABOUT_RULES.search(first.words)
        title = first if names_the_rules or not peers or peers[0] > 0.7 * len(headings) else None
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


def _check_headings(outline: Outline, walker: Walker, problems: Problems) -> None:
    levels = {each.draft: each.level for each in outline if isinstance(each, Heading)}
    for draft, after in pairwise([*walker.drafts, None]):
        if draft in levels and (after is None or levels.get(after, levels[draft] + 1) <= levels[draft]):
            message = "nothing stands under this heading, so the referee cannot quote it. Write a rule as a sentence."
            problems.warn(Place(walker.file, draft.line), message)


def _name_anchors(outline: Outline, walker: Walker, tree: Node, title: Heading | None, problems: Problems) -> None:
    """Give each draft that a link leads to the name that the link has for it."""
    printed = [draft for draft in walker.drafts if draft.can_be_linked_to]
    targets, seen = {"top": printed[0]}, Counter[str]()
    for heading in (each for each in (title, *outline) if isinstance(each, Heading)):
        name = re.sub(r"[^\w\- ]", "", heading.words.lower()).replace(" ", "-")  # as GitHub names its anchor
        targets[f"{name}-{seen[name]}" if seen[name] else name] = printed[0] if heading is title else heading.draft
        seen[name] += 1
    for name, index in walker.anchors.items():
        targets[name.lower()] = next((draft for draft in walker.drafts[index:] if draft.can_be_linked_to), printed[-1])
    loosely = {re.sub(r"[\W_]", "", name): draft for name, draft in reversed(targets.items())}
    for link in tree.descendants():
        if link.tag == "a" and (address := link.attributes.get("href", "").strip()).startswith("#") and address[1:]:
            name = unquote(address[1:]).lower()
            if draft := targets.get(name) or loosely.get(re.sub(r"[\W_]", "", name)):
                draft.anchors.add(address[1:])
            else:
                message = f"this links to '{address[:60]}', but no heading has that name. {suggestion(name, targets)}"
                problems.warn(Place(walker.file, link.line), message)


def _blocks(draft: DraftBlock, file: Path, problems: Problems) -> Iterator[Block | AllComponents]:
    fields = {key: value for key, value in draft.fields.items() if key != "indent" or value}
    place = Place(file, draft.line)
    with problems.gathering():
        if "yaml" in fields:
            written = parse_yaml("\n" * (draft.line - 1) + fields["yaml"], file, problems)
            written = Items(place, [(written, written.place)]) if isinstance(written, Entries) else written
            chapter = written_at(place, title="")
            chapter.put("blocks", written, place)
            yield from validate(Chapter, chapter, place).blocks
        elif "components" in fields:
            yield validate(AllComponents, written_at(place), place)
        elif fields:
            if draft.rules:
                fields["rules"] = [draft.rules.get(row, "") for row in range(max(draft.rules) + 1)]
            if draft.anchors:
                fields["anchors"] = sorted(draft.anchors)
            yield validate(Block, as_written(fields, place), place)


def _with_original_ids(rules: MarkdownRules, original: MarkdownRules, problems: Problems) -> MarkdownRules:
    """Each rule takes the id of the original with its number, by which the referee and house rules find it."""
    theirs, ids = {section.number: section for section in original.sections}, dict[str, str]()
    for section in rules.sections:
        other = theirs.pop(section.number, None)
        if other and [rule.number for rule in section.rules] == [rule.number for rule in other.rules]:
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
    sections = []
    for section in rules.sections:
        passages = tuple(rule.model_copy(update={"id": ids[rule.id]}) for rule in section.rules)
        sections.append(section.model_copy(update={"rules": passages}))
    blocks = tuple(
        block.model_copy(update={"rules": tuple(ids.get(name, name) for name in block.rules)})
        if isinstance(block, Block) and block.rules
        else block
        for block in rules.blocks
    )
    shared = {"let": original.let | rules.let, "plurals": original.plurals | rules.plurals}
    return rules.model_copy(update={"sections": tuple(sections), "blocks": blocks, **shared})
