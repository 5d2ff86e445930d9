"""Ordinary slips of the hand in a card file, and what becomes of them.

`python -m tests.support.slips` makes every one in turn, and prints the counts.
"""

import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import yaml

from generator.common.problems import ContentError, Problems
from generator.source.readers.loading import read_game

ROOT = Path(__file__).parents[2]
CARD_FILES = {
    "templates/starter/cards.yaml": ["../templates/starter"],
    "content/tower/gods.yaml": [],
    "content/tower/guilds.yaml": [],
    "content/godslayer/starter.yaml": ["godslayer"],
    "content/godslayer/supply.yaml": ["godslayer"],
    "content/godslayer/centre.yaml": ["godslayer"],
    "content/alliances/centre.yaml": ["godslayer", "alliances"],
}
"""Each with the games whose phrases it uses."""
# A whole line, or what follows a whole sentence: people write these on purpose.
_IS_A_COMMENT = re.compile(r"^ *#|[.!?] #")
_TYPED = re.compile(r'( *(?:- )?)((?:"[^"]*"|[^"#])*?)(?: +#.*)?$')


class Slip(NamedTuple):
    kind: str
    number: int
    line: str


def slips_in(text):
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield from (Slip(kind, number, changed) for kind, changed in dict.fromkeys(_slips_of(line)))


def _slips_of(line):
    start, end = _TYPED.match(line).span(2)
    key = re.match(r" *(?:- )?\w+:(?: |$)", line)
    value = key.end() if key else start
    for at in range(start, end):
        if line[at] == '"':
            yield "lost quote", line[:at] + line[at + 1 :]
        if line[at] == ":" and line[:at].count('"') % 2 == 0:
            yield "lost colon", line[:at] + line[at + 1 :]
    if line.startswith("- "):
        yield from (("lost dash", instead + line[2:]) for instead in ("", " ", "  ", "-"))
    else:
        yield from (("lost indent", line[lost:]) for lost in range(1, start + 1))
    for sign in "#,":
        places = {"before the key": [start] if key else [], "after the key": [line.index(":")] if key else []}
        if value < end:
            places |= {"before the value": [value], "after the value": [end]}
            gaps = [at for at in range(value, end) if line[at] == " "]
            places["between words"] = [at + (sign == "#") for at in gaps]
        for where, columns in places.items():
            for at in columns:
                yield f"stray {sign} {where}", line[:at] + sign + line[at:]
                if sign == "#" and where in ("before the value", "between words"):
                    yield f"stray {sign} {where}", line[:at] + "# " + line[at:]


class CardFile:
    """One card file, as the only deck of a game in `folder`."""

    def __init__(self, name, folder):
        self.text = (ROOT / name).read_text(encoding="utf-8")
        self.lines = self.text.splitlines()
        self.file, self.game = folder / "cards.yaml", folder / "game.yaml"
        phrases = {}
        for game in CARD_FILES[name]:
            phrases |= yaml.load((ROOT / "content" / game / "phrases.yaml").read_bytes(), yaml.CBaseLoader)
        game = {"decks": [{"name": "main", "cards": "cards.yaml"}], "phrases": phrases or None}
        self.game.write_text(yaml.safe_dump({key: value for key, value in game.items() if value}), encoding="utf-8")
        self.starts = [number for number, line in enumerate(self.lines, 1) if line.startswith("- ")]
        self.cards, problems = self.read(self.text)
        assert len(self.cards) == len(self.starts)
        assert problems == []

    def read(self, text):
        self.file.write_text(text, encoding="utf-8")
        problems = Problems()
        try:
            return [card.values() for card in read_game(self.game, problems).cards()], list(problems)
        except ContentError as error:
            return [], list(error.problems)

    def text_with(self, slip):
        return "\n".join([*self.lines[: slip.number - 1], slip.line, *self.lines[slip.number :], ""])

    def outcome(self, slip):
        """In a few words, with the problems that were reported."""
        cards, problems = self.read(self.text_with(slip))
        first = max(start for start in self.starts if start <= slip.number)
        after = min((start for start in self.starts if start > slip.number), default=len(self.lines) + 1)
        if any(not first <= problem.place.line < after for problem in problems):
            return "message elsewhere", problems
        if len(problems) > 1 and slip.line.lstrip().startswith("#"):
            return "a plain comment", problems  # each effect that needed the line says so
        if problems:
            return "one message" if len(problems) == 1 else "several messages", problems
        if cards == self.cards:
            return "same cards", []
        if _without_signs(cards) == _without_signs(self.cards):
            return "prints as typed", []
        if _IS_A_COMMENT.search(slip.line):
            return "a plain comment", []
        return "silent", []


def _without_signs(cards):
    """The signs go from the values alone, since a key with one is another field."""
    return [{key: re.sub(r"[#, ']", "", repr(value)) for key, value in card.items()} for card in cards]


if __name__ == "__main__":
    counts = Counter()
    for name in CARD_FILES:
        card_file = CardFile(name, folder := Path(tempfile.mkdtemp()))
        for slip in slips_in(card_file.text):
            outcome, problems = card_file.outcome(slip)
            counts[outcome, slip.kind] += 1
            if outcome not in ("one message", "same cards"):
                print(outcome, slip, *(f"{each.place.line}: {each.message[:70]}" for each in problems), sep=" | ")
        shutil.rmtree(folder)
    for (outcome, kind), count in sorted(counts.items()):
        print(f"{count:6} {outcome}: {kind}")
