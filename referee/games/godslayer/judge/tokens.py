"""Splitting a told turn into cards, players and the words that the judge knows."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from referee.games.godslayer.effect_types import QuestionEffect
from referee.games.godslayer.effects import EFFECTS
from referee.games.godslayer.judge.card_names import WORD, CardNames, NameMatch, folded
from referee.games.godslayer.judge.vocabulary import BREAKS, LONGEST_PHRASE, MEANINGS, Kind

_LIST_NUMBER = re.compile(r"(?:^|(?<=\s))[0-9]{1,2}[.)](?=\s+[^\W\d])")
_OFTEN_MISSPELT = {
    phrase[0]: meaning
    for phrase, meaning in MEANINGS.items()
    if len(phrase) == 1
    and (
        meaning[0] in (Kind.RESOURCE, Kind.TIMES, Kind.THEN, Kind.ANOTHER, Kind.PLACE)
        or meaning[1] in ("play", "buy", "defeat", "banish", "draw", "discard", "and", "with", "the")
    )
}
_BEFORE_A_CARD = (Kind.VERB, Kind.NUMBER, Kind.THE, Kind.ANOTHER, Kind.ALL)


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

    def is_verb(self, *verbs: str) -> bool:
        return self.kind is Kind.VERB and self.value in verbs


def tokens_of(text: str, names: CardNames, players: Collection[str]) -> list[Token]:
    """Filler is left out, and a full stop ends the list."""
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
        if kind is Kind.UNKNOWN and (not match or match.is_loose) and (meant := _misspelt(ahead[0])):
            kind, value = meant
        elif match and (match.length > length or kind is Kind.UNKNOWN or _outranks(match, length, kind, value)):
            length, kind, value = match.length, Kind.CARD, ""
        start, end = spans[at].start(), spans[at + length - 1].end()
        tokens.append(Token(kind, value, text[start:end], start, end, match if kind is Kind.CARD else None))
        at += length
    tokens.append(Token(Kind.STOP, ".", "", len(text), len(text)))
    _mark_players(tokens, bool(players))
    return _in_context([token for token in _with_multipliers(tokens) if token.kind is not Kind.FILLER or _is_a(token)])


def _outranks(match: NameMatch, length: int, kind: Kind, value: str) -> bool:
    """Whether words that are both a card and something else are the card."""
    return match.length == length and kind is not Kind.PLAYER and (match.is_whole or value == "hi" or length > 1)


def _is_a(token: Token) -> bool:
    return token.value in ("a", "an")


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
    """Such as 'copied', if some effect is answered with 'copy'."""
    stems = {
        re.sub(ending, stem, word) for ending, stem in (("(s|ed|ing)?$", ""), ("(ed|ing)$", "e"), ("ie[sd]$", "y"))
    }
    asked: list[object] = [kind.verbs for kind in EFFECTS.values() if issubclass(kind, QuestionEffect)]
    return any(not stems.isdisjoint(verbs) for verbs in asked if isinstance(verbs, tuple))


def _misspelt(word: str) -> tuple[Kind, str] | None:
    """Slips seldom change the first letter, and a short word has too many neighbours for any but swapped letters."""
    near = {
        meaning
        for known, meaning in _OFTEN_MISSPELT.items()
        if known[0] == word[0]
        and (len(word) > 4 or sorted(word) == sorted(known) or (meaning[1] == "play" and known[0] == "p"))
        and OSA.distance(word, known, score_cutoff=1) <= 1
    }
    return near.pop() if len(near) == 1 else None


def _mark_players(tokens: list[Token], has_table: bool) -> None:
    """A word is a player's name if it stands before a colon or acts, and then wherever else it stands."""
    found: set[str] = set()
    for at in reversed(range(len(tokens) - 1)):
        token, after = tokens[at], tokens[at + 1]
        before = tokens[at - 1] if at else tokens[-1]
        is_numbered = after.kind is Kind.NUMBER and (
            token.value == "player" or (token.kind is Kind.UNKNOWN and token.end == after.start)
        )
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
            acts = (
                word.kind is Kind.VERB
                or word.value in ("says", "said", "thinks", "claims", "reckons")
                or after.value == ":"
                or is_joined
                or token.is_possessive
            )
            counts = after.kind is Kind.NUMBER and before.kind in BREAKS and not token.value.endswith(("ed", "s"))
            is_name = ((opens and acts) or (counts and not has_table)) and not is_adverb
            is_name |= token.is_possessive and after.value in ("turn", "go")
            is_name |= before.value in ("ally", "repeat", "destroy") or (
                before.value in ("for", "to") and token.text.istitle()
            )
        elif token.match:
            is_short = not token.match.is_whole and token.match.length == 1 and before.kind in BREAKS
            has_object = after.kind is Kind.VERB and tokens[at + 2].kind not in BREAKS
            is_name = is_short and (after.value == ":" or (has_object and after.value in ("play", "have")))
        else:
            labels = after.value == ":" or (after.value == "+" and is_joined)
            acts = after.kind is Kind.VERB and token.text in ("A", "Will", "May", "Mum", "Mom", "Dad")
            is_name = before.kind in BREAKS and (acts or (labels and len(token.text) == 1 and token.text.isalnum()))
            is_name |= before.kind in BREAKS and labels and token.text in ("Will", "May", "Mum", "Mom", "Dad")
            is_name &= token.kind is not Kind.PLAYER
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


def _with_multipliers(tokens: list[Token]) -> list[Token]:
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
    return tokens


def _in_context(tokens: list[Token]) -> list[Token]:
    """Settle the words that have two meanings."""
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
        elif (
            token.text.lower() in ("him", "that")
            and before.is_verb("defeat", "play", "banish", "buy")
            and after.kind in (*BREAKS, Kind.ANOTHER, Kind.TIMES)
        ):
            token.kind, token.value = Kind.IT, "it"
        elif token.value in ("was_going_to", "was_gonna", "wanted_to", "meant_to", "would_have", "could_have"):
            later = [each.value for each in tokens[at : at + 20]]
            if "but" in later and {"buy", "take", "defeat"} & set(later[later.index("but") :]):
                token.kind = Kind.NOT
        elif token.text.lower() in ("copy", "copies") and before.kind in (Kind.THE, Kind.ANOTHER, Kind.NUMBER):
            continue
        elif token.value == "hand" and after.value == ":":
            token.kind, token.value = Kind.VERB, "have"
        elif _is_a(token):
            if after.kind in (Kind.NUMBER, Kind.ANOTHER):
                continue
            token.kind = Kind.NUMBER
        elif (token.value in ("down", "out") and before.kind is Kind.VERB and not before.is_verb("have")) or (
            token.value == ":" and before.kind in (Kind.PLAYER, Kind.VERB, Kind.IN_PLAY, Kind.ANY_CARD)
        ):
            continue
        kept.append(token)
    return kept
