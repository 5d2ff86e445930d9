"""A rulebook's template, which says which blocks there are and in what order, and the plain data that it sees."""

import re
import traceback
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from generator.common import limits
from generator.common.problems import ContentError, Place, Problem, Problems, error_at
from generator.printing.paper import PrintOptions
from generator.printing.rulebook.catalogue import BOARD, PIECES
from generator.source.files.locate import YAML_SUFFIXES, is_markdown, read_text, templates_folder
from generator.source.files.located import Entries, Items, as_written, place_of
from generator.source.files.yaml_file import read_yaml
from generator.source.model.components import Design
from generator.source.model.game import Game, PlayedRule
from generator.source.model.house import HouseRule, HouseValue
from generator.source.model.locale import Locale
from generator.source.model.markup import escape, icons_only
from generator.source.model.records import validate
from generator.source.model.rulebook import Block, Rulebook
from generator.source.model.rules import AllComponents, MarkdownRules, rule_anchor_name
from generator.source.templating.sandbox import BLANK, FUNCTIONS, running_line, template

_MARKER = re.compile("(\0[0-9]+\0)")
_BLANK_LINE = re.compile(r"\n\s*\n")
_VALUES = {"nothing": "", "number": "N", "time": "MM:SS"}
_IN_WORDS = {"time": "booklet.agreed_time", "file": "booklet.chosen_file"}
_IN_A_FAN = 3
_MOST_PIECES_SHOWN = 20


class BookletTemplate:
    """`show` puts a marker in the template's output. Any other output is paragraphs, so no text can become a block."""

    def __init__(self, game: Game) -> None:
        self.game, self.book = game, game.rulebook or Rulebook.model_validate({})
        self.file = self.book.template_file() or templates_folder() / "rulebook.j2"
        self.source = read_text(self.file)
        self._marked: dict[str, Block] = {}
        self._length = 0

    def blocks(self, house: Mapping[str, HouseValue], rules: list[PlayedRule], options: PrintOptions) -> list[Block]:
        facts = _facts(self.game, house, rules, options)
        book = self.book.model_dump(mode="json", exclude={"template", "chapters"})
        book["chapters"] = [
            {"title": chapter.title, "blocks": "".join(map(self._mark, chapter.blocks))}
            for chapter in self.book.chapters
        ]
        markdown = {}
        if isinstance(own := self.game.rules, MarkdownRules):
            blocks = list(_markdown_blocks(own, self.game.title, rules, facts["components"]))
            has_cover = own.opens_with_logo and is_markdown(self.game.file)
            markdown = {"blocks": "".join(map(self._mark, blocks)), "has_cover": has_cover}
        names = {**FUNCTIONS, **facts, "markdown": markdown, "book": book, "show": self._show}
        try:
            output = template(self.source)(names, Place(self.file))
        except ContentError as error:
            place = Place(self.file, running_line(traceback.walk_tb((error.__context__ or error).__traceback__)))
            if error.problems[0].place != Place(self.file):  # the sandbox knows the line of a syntax error only
                raise
            raise ContentError(*(Problem(place, problem.message) for problem in error.problems)) from None
        self._length = 0
        return list(map(self._counted, self._blocks_in(str(output))))

    def report(self, culprit: str, text: str, near: Place) -> Place:
        """Where `culprit` was written, given the text that it ended up in and the place of that text's block."""
        holders = [(written, place) for written, place in self._written if culprit in written]
        if near.file != self.file:
            holders = [holder for holder in holders if holder[1].file == near.file and holder[1] >= near][:1]
        return max(holders, key=lambda holder: (holder[0] in text) * len(holder[0]), default=("", near))[1]

    @cached_property
    def _written(self) -> list[tuple[str, Place]]:
        files = [file for file in self.game.files if file.suffix.lower() in YAML_SUFFIXES]
        texts = [(line, Place(self.file, number)) for number, line in enumerate(self.source.split("\n"), 1)]
        for file in filter(is_markdown, self.game.files):
            texts += [(line, Place(file, number)) for number, line in enumerate(read_text(file).splitlines(), 1)]
        for file in reversed(files):
            with (problems := Problems()).gathering():  # these were reported when the game was read
                texts += _texts(read_yaml(file, problems), Place(file))
        return texts

    def _blocks_in(self, output: str) -> Iterator[Block]:
        for stretch in _MARKER.split(output):
            if stretch in self._marked:
                yield self._marked[stretch]
                continue
            paragraphs = filter(None, (" ".join(text.split()) for text in _BLANK_LINE.split(stretch)))
            yield from (self._block({"text": text}, Place(self.file)) for text in paragraphs)

    def _counted(self, block: Block) -> Block:
        if is_markdown(block.place().file):  # its reader has limits of its own
            return block
        self._length += len(block.model_dump_json(exclude_unset=True, warnings=False))
        if self._length > limits.RULEBOOK_CHARACTERS:
            book = self.book.place() if self.game.rulebook else Place(self.game.file)
            message = f"the rulebook is over the limit of {limits.RULEBOOK_CHARACTERS:,} characters. Shorten it."
            raise error_at(book, message)
        return block

    def _show(self, **fields: Any) -> str:
        return self._mark(self._block(fields, Place(self.file, running_line(traceback.walk_stack(None)))))

    def _block(self, fields: dict[str, Any], place: Place) -> Block:
        return validate(Block, as_written(fields, place, (None, BLANK)), place)

    def _mark(self, block: Block) -> str:
        self._marked[marker := f"\0{len(self._marked)}\0"] = self._counted(block)
        return marker


def _texts(data: Any, place: Place) -> Iterator[tuple[str, Place]]:
    if isinstance(data, str):
        yield data, place
    elif isinstance(data, Entries | Items):
        for key in data.places:
            yield from _texts(data[key], place_of(data, key, default=place))


def _markdown_blocks(
    book: MarkdownRules, cover_title: str, played: Sequence[PlayedRule], components: list[Any]
) -> Iterator[Block]:
    """As this copy prints them: under its house rules, and with each rule's number once."""
    passages = {passage.id: passage for section in book.sections for passage in section.rules}
    changed = {rule.id.partition("/")[2]: rule for rule in played if rule.house_rule}
    met = {""}
    if book.title.casefold() not in cover_title.casefold():
        yield validate(Block, as_written({"lead": icons_only(book.title)}, book.place()), book.place())
    for block in book.blocks:
        place = block.place()
        if isinstance(block, AllComponents):
            yield validate(Block, as_written({"pictures": components, "wide": True, "height": 30}, place), place)
            continue
        own = [rule_id if rule_id in passages else "" for rule_id in block.rules]
        firsts = ["" if rule_id in met or rule_id in own[:row] else rule_id for row, rule_id in enumerate(own)]
        met.update(own)
        anchors = (*block.anchors, *(rule_anchor_name(passages[each].number) for each in firsts if each))
        numbered = [
            "" if each in changed or not each or passages[each].is_numbered_by_writer else each for each in firsts
        ]
        update: dict[str, Any] = {"anchors": anchors, "rules": tuple(numbered)}
        if block.table:
            dropped = {row for row, each in enumerate(own) if each in changed}
            update["table"] = tuple(cells for row, cells in enumerate(block.table) if row not in dropped)
            update["rules"] = tuple(number for row, number in enumerate(numbered) if row not in dropped)
        if block.table or changed.keys().isdisjoint(own):
            yield block.model_copy(update=update if any(own) else {})
        for rule_id in (each for each in firsts if each in changed):
            fields = {"text": changed[rule_id].text, "rules": [rule_id], "note": changed[rule_id].house_rule}
            yield validate(Block, as_written(fields | {"anchors": anchors}, place), place)


def _facts(
    game: Game, house: Mapping[str, HouseValue], rules: list[PlayedRule], options: PrintOptions
) -> dict[str, Any]:
    """`rules` are the base game's too. An expansion lists its own, and the house rules that it adds or turns on."""
    numbers, sections = rule_numbers(rules), list(_sections(game, rules))
    inherited = game.base.house_rules if game.base else ()
    return {
        "say": game.locale.say,
        "game": game.facts(),
        "base": {"name": game.base.name, "title": game.base.title} if game.base else {},
        "theme": game.theme,
        "printing": {
            "paper": str(options.paper),
            "backs": options.backs.value,
            "ink": options.ink.value,
            "at_home": options.is_at_home,
        },
        "components": list(_components(game)),
        "has": {
            "cards": bool(game.decks),
            "board": bool(game.board),
            "pieces": bool(game.pieces),
            "piece_backs": any(piece.is_two_sided and piece.copies for piece in game.pieces),
            "box": bool(game.box),
        },
        "bases": sorted({rule["basis"] for section in sections for rule in section["rules"]}),
        "sections": sections,
        "house_rules": [
            _house_rule(rule, house, numbers, game.locale)
            for rule in game.house_rules
            if rule.name in house or not any(rule is other for other in inherited)
        ],
        "glossary": [
            {"term": term.term, "meaning": term.meaning, "also": list(term.also)}
            for term in sorted(game.rules.glossary if game.rules else (), key=lambda term: _filed_under(term.term))
        ],
    }


def rule_numbers(rules: Sequence[PlayedRule]) -> dict[str, str]:
    """Each rule's number, by its id without the game's name."""
    return {rule.id.partition("/")[2]: rule.number for rule in rules}


def _filed_under(term: str) -> str:
    """Éclair files under E."""
    letters = unicodedata.normalize("NFKD", term.casefold().removeprefix("the "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _components(game: Game) -> Iterator[dict[str, Any]]:
    """A picture of each, as `pictures` takes them."""
    say = game.locale.say

    def figure(names: list[str], among: str, title: str, *details: str) -> dict[str, Any]:
        shown = [{"name": name, "among": among} for name in names]
        return {"show": shown, "caption": "\n".join([f"**{escape(title)}**", *details])}

    for board in (board for board in game.boards if board.copies):
        copies = [f"× {board.copies}"] if board.copies > 1 else []
        name = BOARD if board is game.board else board.name
        yield figure([name], BOARD, board.name, game.locale.size(board.size), *copies)
    for deck in game.decks:
        if cards := [card for card in deck.cards if card.copies]:
            fan = cards[:: max(1, (len(cards) - 1) // (_IN_A_FAN - 1))][:_IN_A_FAN]
            total = say("counts.cards", n=sum(card.copies for card in cards))
            title = say("grammar.labelled", label=f"{deck.name[:1].upper()}{deck.name[1:]}", value=total)
            yield figure([card.name for card in fan], deck.name, title, _make_up(cards, game.locale))
    pieces = [piece for piece in game.pieces if piece.copies]
    if len(pieces) > _MOST_PIECES_SHOWN:
        title = say("counts.pieces", n=sum(piece.copies for piece in pieces))
        yield figure([piece.name for piece in pieces[:_IN_A_FAN]], PIECES, title, _make_up(pieces, game.locale))
    else:
        yield from (figure([piece.name], PIECES, piece.name, f"× {piece.copies}") for piece in pieces)


def _make_up(designs: Sequence[Design], locale: Locale) -> str:
    if len(designs) > _IN_A_FAN:
        return locale.say("counts.designs", n=len(designs))
    return ", ".join(f"{design.copies}\u00a0{escape(design.name)}" for design in designs)


def _sections(game: Game, rules: list[PlayedRule]) -> Iterator[dict[str, Any]]:
    if not game.rules:
        return
    own: dict[str, list[dict[str, Any]]] = {}
    for rule in rules[len(rules) - len(list(game.rules.numbered())) :]:
        fields = {"number": rule.number, "text": rule.text, "basis": rule.basis, "house_rule": rule.house_rule}
        own.setdefault(rule.number.partition(".")[0], []).append({"id": rule.id, **fields})
    for number, section in game.rules.numbered_sections():
        yield {"number": str(number), "title": section.title, "rules": own.get(str(number), [])}


def _house_rule(
    rule: HouseRule, house: Mapping[str, HouseValue], numbers: Mapping[str, str], locale: Locale
) -> dict[str, Any]:
    value = _VALUES.get(rule.takes, locale.say("booklet.file"))
    in_words = locale.say(_IN_WORDS[rule.takes]) if rule.takes in _IN_WORDS else value
    return {
        "name": rule.name,
        "spelling": f"{rule.name}={value}" if value else rule.name,
        "summary": rule.summary,
        "is_on": rule.name in house,
        "includes": list(rule.includes),
        "changes": [
            {"number": numbers[rule_id], "text": rule.wording(rule_id, house.get(rule.name, in_words))}
            for rule_id in rule.changes
            if rule_id in numbers
        ],
    }
