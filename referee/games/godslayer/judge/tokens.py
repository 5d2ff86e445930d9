"""Splitting a told turn into players, words that the judge knows, and cards, whose names may be short or misspelt."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import OSA

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effect_types import QuestionEffect
from referee.games.godslayer.effects import EFFECTS
from referee.games.godslayer.judge.vocabulary import BREAKS, LONGEST_PHRASE, MEANINGS, Kind

WORD = re.compile(r"[-=]+>|[0-9]+(?:st|nd|rd|th)\b|[0-9]+|[^\W\d_]+(?:['’][^\W\d_]+)*|[;.!?:,+&()=>×*\n→—–]|(?<!\w)-")
_MARKS = {"\n": ";", "→": ">", "—": "-", "–": "-", "×": "x", "*": "x"}
_SMALL = ("the", "of", "a", "and")
_EXACT, _START, _TYPO = range(3)
_LIST_NUMBER = re.compile(r"(?:^|(?<=\s))[0-9]{1,2}[.)](?=\s+[^\W\d])")
_OFTEN_MISSPELT = (Kind.RESOURCE, Kind.TIMES, Kind.THEN, Kind.ANOTHER, Kind.PLACE)
_OFTEN_MISSPELT_VALUES = ("play", "buy", "defeat", "banish", "draw", "discard", "and", "with", "the")
_NAMES_THAT_ARE_WORDS = ("A", "Will", "May", "Mum", "Mom", "Dad")
_BEFORE_A_CARD = (Kind.VERB, Kind.NUMBER, Kind.THE, Kind.ANOTHER, Kind.ALL)


def folded(word: str) -> str:
    """The word in lower case, with no accents or apostrophes. A closing 's is dropped."""
    if word.endswith(">"):
        return ">"
    plain = "".join(each for each in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(each))
    return _MARKS.get(word) or re.sub(r"['’]s$|['’]", "", plain)


class NameMatch(NamedTuple):
    cards: tuple[GameCard, ...]
    """All that fit equally well."""
    length: int
    """How many of the typed words it takes up."""
    is_whole: bool
    is_plural: bool
    is_loose: bool
    """Whether it is misspelt, and so short that another word may have been meant."""


class CardNames:
    def __init__(self, cards: Iterable[GameCard]) -> None:
        self._words = {}
        for card in {card.name: card for card in cards}.values():
            words = [folded(word) for word in WORD.findall(card.name)]
            self._words[card] = words[1:] if words[:1] == ["the"] and words[1:] else words
        self._places: dict[str, list[tuple[GameCard, int]]] = {}
        for card, words in self._words.items():
            for place, word in enumerate(words):
                if not place or (word.isalpha() and word not in _SMALL):
                    self._places.setdefault(word, []).append((card, place))
        self._starts: dict[str, list[tuple[GameCard, int]]] = {}

    def match(self, typed: Sequence[str], is_expected: bool) -> NameMatch | None:
        """The card that these words begin with. Where one is expected, initials and two letters are enough."""
        word = typed[0]
        if word not in self._starts:
            fitting = [name for name in self._places if _fit(word, name) is not None]
            self._starts[word] = [entry for name in fitting for entry in self._places[name]]
        found = [match for card, place in self._starts[word] if (match := self._follow(card, place, typed))]
        if len(word) < 3 and not is_expected:
            found = [entry for entry in found if entry[1].length > 1 or entry[1].is_whole]
        if not found:
            return self._joined(word, is_expected)
        best = min(rank for rank, _ in found)
        matches = [match for rank, match in found if rank == best]
        return matches[0]._replace(cards=tuple(dict.fromkeys(match.cards[0] for match in matches)))

    def _follow(self, card: GameCard, place: int, typed: Sequence[str]) -> tuple[tuple[int, ...], NameMatch] | None:
        """How far the typed words follow a name from one of its words, with a rank that is lowest for the best."""
        name, fits, length, used = self._words[card], list[int](), 0, 0
        for word in name[place:]:
            fit = _fit(typed[used], word, is_inside=used > 0) if used < len(typed) else None
            if fit is not None:
                used += 1
                if word not in _SMALL and word.isalnum():
                    fits.append(fit)
                    length = used
            elif word not in _SMALL and word.isalnum():
                break
        is_whole = len(fits) == sum(word not in _SMALL and word.isalnum() for word in name) and _START not in fits
        if not fits or (not is_whole and all((word,) in MEANINGS for word in typed[:length]) and len(fits) == 1):
            return None
        is_plural = any(word.endswith("s") and word not in name for word in typed[:length])
        is_loose = len(fits) == 1 and fits[0] == _TYPO and len(typed[0]) < 6
        rank = (-length, max(fits), not is_whole, place > 0 and fits[0] == _START, is_plural)
        return rank, NameMatch((card,), length, is_whole, is_plural, is_loose)

    def _joined(self, word: str, is_expected: bool) -> NameMatch | None:
        """A name without its spaces, or its initials."""
        takes_initials = is_expected and (word == "hi" or (word,) not in MEANINGS)
        for stem in dict.fromkeys((word, word.removesuffix("s"))):
            cards = []
            for card, words in self._words.items():
                initials = "".join(each[:1] for each in words)
                if len(words) > 1 and (stem == "".join(words) or (takes_initials and stem == initials)):
                    cards.append(card)
            if cards:
                return NameMatch(tuple(cards), 1, False, stem != word, False)
        return None


def _fit(typed: str, word: str, is_inside: bool = False) -> int | None:
    """How well a typed word fits one of a name. An everyday word fits only itself, unless the name has begun."""
    if typed == word:
        return _EXACT
    is_everyday = (typed,) in MEANINGS
    if (is_everyday and (not is_inside or len(typed) < 4)) or not typed.isalpha():
        return None
    forms = {typed, typed.removesuffix("s"), typed.removesuffix("es"), re.sub("ies$", "y", typed)}
    forms |= {re.sub("ves$", "f", typed), re.sub("m[ae]n$", "", typed)}
    if word in forms:
        return _EXACT
    if not is_everyday and any(len(form) >= min(len(typed), 3) > 1 and word.startswith(form) for form in forms):
        return _START
    slips = min(OSA.distance(form, word, score_cutoff=3) for form in forms)
    return _TYPO if len(typed) >= 4 - is_inside and slips <= (2 if len(word) >= 8 else 1) else None


@dataclass
class Token:
    kind: Kind
    value: str
    text: str
    start: int
    end: int
    match: NameMatch | None = None

    @property
    def is_possessive(self) -> bool:
        return self.text.lower().endswith(("'s", "’s"))

    @property
    def number(self) -> int:
        """It is 1 for 'a' and 'an'."""
        return int(self.value) if self.value.isdigit() else 1

    def is_verb(self, *verbs: str) -> bool:
        return self.kind is Kind.VERB and self.value in verbs


def tokens_of(text: str, names: CardNames, players: Collection[str]) -> list[Token]:
    """The tokens of a turn. Filler is left out, and the last token is always a full stop."""
    if text.lstrip().startswith(("1.", "1)")):
        text = _LIST_NUMBER.sub(lambda found: ";".ljust(len(found[0])), text)
    spans = [found for found in WORD.finditer(text) if folded(found[0])]
    words = [folded(found[0]) for found in spans]
    seated = {tuple(folded(word) for word in WORD.findall(player)): player for player in players}
    tokens: list[Token] = []
    at = 0
    while at < len(words):
        ahead = words[at : at + 12]
        is_expected = bool(tokens) and (tokens[-1].kind in _BEFORE_A_CARD or tokens[-1].value in ("a", "an", "+", "x"))
        length, kind, value = _phrase(ahead, seated)
        match = names.match(ahead, is_expected or (bool(tokens) and spans[at][0].isupper()))
        wins_tie = match and kind is not Kind.PLAYER and (match.is_whole or value == "hi" or length > 1)
        if kind is Kind.UNKNOWN and (not match or match.is_loose) and (meant := _misspelt(ahead[0])):
            kind, value = meant
        elif match and (match.length > length or kind is Kind.UNKNOWN or (match.length == length and wins_tie)):
            length, kind, value = match.length, Kind.CARD, ""
        start, end = spans[at].start(), spans[at + length - 1].end()
        tokens.append(Token(kind, value, text[start:end], start, end, match if kind is Kind.CARD else None))
        at += length
    tokens.append(Token(Kind.STOP, ".", "", len(text), len(text)))
    _mark_players(tokens, bool(players))
    _mark_multipliers(tokens)
    return _in_context([token for token in tokens if token.kind is not Kind.FILLER or token.value in ("a", "an")])


def _phrase(words: Sequence[str], players: dict[tuple[str, ...], str]) -> tuple[int, Kind, str]:
    for length in range(min(LONGEST_PHRASE, len(words)), 0, -1):
        phrase = tuple(words[:length])
        # A player called Will or A is one only where the sentence makes them so.
        if phrase in players and phrase not in MEANINGS and not phrase[0].isdigit():
            return length, Kind.PLAYER, players[phrase]
        if phrase in MEANINGS:
            return length, *MEANINGS[phrase]
    word = words[0]
    if word.isascii() and word.isdigit():
        return 1, Kind.NUMBER, word.lstrip("0")[:9] or "0"
    if _is_an_effects_verb(word):
        return 1, Kind.VERB, "answer"
    return 1, Kind.FILLER if word == "x" else Kind.UNKNOWN, word


def _is_an_effects_verb(word: str) -> bool:
    """Whether some effect is answered with that verb, as one is with 'copy' for 'copied'."""
    stems = {re.sub("(s|ed|ing)?$", "", word), re.sub("(ed|ing)$", "e", word), re.sub("ie[sd]$", "y", word)}
    asked: list[object] = [kind.verbs for kind in EFFECTS.values() if issubclass(kind, QuestionEffect)]
    return any(not stems.isdisjoint(verbs) for verbs in asked if isinstance(verbs, tuple))


def _misspelt(word: str) -> tuple[Kind, str] | None:
    """The meaning of a misspelt word. Its first letter must be right, and a short word may only have two swapped."""
    near = set()
    for (known, *rest), (kind, value) in MEANINGS.items():
        if not rest and known[0] == word[0] and (kind in _OFTEN_MISSPELT or value in _OFTEN_MISSPELT_VALUES):
            may_be_slip = len(word) > 4 or sorted(word) == sorted(known) or (value == "play" and known[0] == "p")
            if may_be_slip and OSA.distance(word, known, score_cutoff=1) <= 1:
                near.add((kind, value))
    return near.pop() if len(near) == 1 else None


def _mark_players(tokens: list[Token], has_table: bool) -> None:
    """A word is a player's name if it stands before a colon or acts, and then wherever else it stands."""
    found: set[str] = set()
    for at in reversed(range(len(tokens) - 1)):
        token, after = tokens[at], tokens[at + 1]
        before = tokens[at - 1] if at else tokens[-1]
        is_prefix = token.value == "player" or (token.kind is Kind.UNKNOWN and token.end == after.start)
        is_numbered = is_prefix and after.kind is Kind.NUMBER
        if is_numbered and (tokens[at + 2].value == ":" or tokens[at + 2].kind is Kind.VERB):  # P1, Player 2
            token.kind, token.text, token.end = Kind.UNKNOWN, token.text + after.text, after.end
            del tokens[at + 1]
            after = tokens[at + 1]
        word = next(each for each in tokens[at + 1 :] if each.kind not in (Kind.FILLER, Kind.ALL, Kind.TO))
        if word.value in ("then", "also", "already") and word is after:
            word = tokens[at + 2]
        opens = before.kind in (*BREAKS, Kind.FILLER, Kind.AFTER, Kind.ASIDE, Kind.IN_PLAY) or before.value == "ally"
        is_joined = after.value in ("+", "&", "and") and tokens[at + 2].kind is Kind.PLAYER
        if token.kind is Kind.UNKNOWN or (token.match and token.match.is_loose and token.text[0].isupper()):
            is_adverb = token.text.islower() and token.text.endswith("ly") and len(token.text) > 5
            speaks = word.value in ("says", "said", "thinks", "claims", "reckons")
            acts = word.kind is Kind.VERB or speaks or after.value == ":" or is_joined or token.is_possessive
            counts = after.kind is Kind.NUMBER and before.kind in BREAKS and not token.value.endswith(("ed", "s"))
            is_name = ((opens and acts) or (counts and not has_table)) and not is_adverb
            is_name |= token.is_possessive and after.value in ("turn", "go")
            is_name |= before.value in ("ally", "repeat", "destroy")
            is_name |= before.value in ("for", "to") and token.text.istitle()
        elif token.match:
            is_short = not token.match.is_whole and token.match.length == 1 and before.kind in BREAKS
            has_object = after.kind is Kind.VERB and tokens[at + 2].kind not in BREAKS
            is_name = is_short and (after.value == ":" or (has_object and after.value in ("play", "have")))
        else:
            labels = after.value == ":" or (after.value == "+" and is_joined)
            is_name = token.text in _NAMES_THAT_ARE_WORDS and (labels or after.kind is Kind.VERB)
            is_name |= labels and len(token.text) == 1 and token.text.isalnum()
            is_name &= before.kind in BREAKS and token.kind is not Kind.PLAYER
        if is_name:
            if token.kind is Kind.UNKNOWN or token.match:
                found.add(folded(token.text))
            _make_player(token)
    for at, token in enumerate(tokens):
        is_card = token.kind is Kind.CARD and at and tokens[at - 1].kind not in (*BREAKS, Kind.FOR, Kind.TO)
        if token.kind in (Kind.UNKNOWN, Kind.CARD) and folded(token.text) in found and not is_card:
            _make_player(token)


def _make_player(token: Token) -> None:
    token.kind, token.value, token.match = Kind.PLAYER, re.sub("['’]s$", "", token.text), None


def _mark_multipliers(tokens: list[Token]) -> None:
    """'3 times' and 'x3' repeat what came before. In '3x Mystic' and 'x3 Mystic' the number counts what follows."""
    for at, token in enumerate(tokens[:-1]):
        if token.kind is not Kind.NUMBER:
            continue
        before, after = tokens[at - 1], tokens[at + 1]
        follows_card = at > 1 and before.value == "x" and tokens[at - 2].kind in (Kind.CARD, Kind.AND)
        is_postfix = follows_card and (tokens[at - 2].kind is Kind.CARD or after.kind is not Kind.CARD)
        says_times = (tokens[at + 2] if after.value == "more" else after).value in ("time", "times")
        if is_postfix or says_times or (after.value == "x" and tokens[at + 2].kind in BREAKS):
            token.kind = Kind.TIMES


def _in_context(tokens: list[Token]) -> list[Token]:
    """Settle the words that have two meanings, and drop those that turn out to have none."""
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        before, after = kept[-1] if kept else tokens[-1], tokens[min(at + 1, len(tokens) - 1)]
        if token.is_verb("discard") and token.text.lower() in ("discard", "discards"):
            is_owned = before.kind is Kind.THE or before.is_possessive
            if is_owned or before.kind is Kind.FROM or (before.value == "(" and after.value == ")"):
                token.kind = Kind.PLACE
        elif token.text.lower() == "attack" and before.kind is Kind.NUMBER:
            token.kind, token.value = Kind.RESOURCE, "strength"
        elif token.text.lower() == "got" and before.is_possessive:
            token.value = "have"
        elif token.value == "both" and after.kind in (Kind.CARD, Kind.THE):
            token.kind, token.value = Kind.NUMBER, "2"
        elif token.text.lower() in ("him", "that") and after.kind in (*BREAKS, Kind.ANOTHER, Kind.TIMES):
            if before.is_verb("defeat", "play", "banish", "buy"):
                token.kind, token.value = Kind.IT, "it"
        elif token.value in ("was_going_to", "was_gonna", "wanted_to", "meant_to", "would_have", "could_have"):
            later = [each.value for each in tokens[at : at + 20]]
            if "but" in later and {"buy", "take", "defeat"} & set(later[later.index("but") :]):
                token.kind = Kind.NOT
        elif token.value == "hand" and after.value == ":":
            token.kind, token.value = Kind.VERB, "have"
        elif token.value in ("a", "an") and after.kind not in (Kind.NUMBER, Kind.ANOTHER):
            token.kind = Kind.NUMBER
        is_noun = token.text.lower() in ("copy", "copies") and before.kind in (Kind.THE, Kind.ANOTHER, Kind.NUMBER)
        ends_verb = token.value in ("down", "out") and before.kind is Kind.VERB and not before.is_verb("have")
        ends_label = token.value == ":" and before.kind in (Kind.PLAYER, Kind.VERB, Kind.IN_PLAY, Kind.ANY_CARD)
        if not (token.kind is Kind.FILLER or is_noun or ends_verb or ends_label):
            kept.append(token)
    return kept
