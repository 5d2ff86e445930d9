"""Which field of a card a key or a heading stands for, in English and in other languages."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from generator.common.names import is_one_slip
from generator.source.model.records import british

SYNONYMS = {
    "name": ("name", "title", "card name"),
    "copies": ("copies", "count", "qty", "quantity"),
    "text": ("text", "rules", "description", "rules text", "card text"),
    "flavour": ("flavour", "flavour text"),
    "art": ("art", "image", "picture"),
    "back_text": ("back text",),
    **{field: (field,) for field in ("type", "faction", "cost", "points", "colour", "back", "effects", "layout")},
}
# Words that are one slip away from a field, and that designers mean as they are.
_REAL_WORDS = frozenset(
    {"action", "actions", "affects", "black", "cart", "cast", "coast", "court", "dart", "effect", "fame", "fraction"}
    | {"game", "hack", "host", "hype", "lost", "mage", "mount", "next", "pack", "part", "payout", "post", "rack"}
    | {"roles", "rule", "runes", "tape", "test", "tile", "tithe", "quality", "bank", "act", "arc", "arm", "favour"}
    | {"black text"}
)
_LONGEST_HEADING = 60


@lru_cache(maxsize=1024)
def plain_heading(heading: str) -> str:
    return british(" ".join(heading.casefold().replace("_", " ").strip("@#*: ").split()))


@lru_cache(maxsize=1024)
def words_of(heading: str) -> tuple[str, ...]:
    """A heading's words, in lower case and without accents or punctuation. CardName is two words."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:200])
    letters = unicodedata.normalize("NFKD", plain_heading(spaced))
    return tuple(re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each))))


def _each(words: str) -> list[str]:
    return [words_of(word)[0] for word in words.split()]


def assign_fields(headings: Iterable[str]) -> dict[str, str]:
    """The card field for each heading that has one. Where two could be the same field, the plainer word wins."""
    by_word = {plain_heading(heading): heading for heading in reversed(list(headings))}
    rivals = {field: [by_word[word] for word in words if word in by_word] for field, words in SYNONYMS.items()}
    return {found[0]: field for field, found in rivals.items() if found}


def misspelt_field(heading: str, present: Collection[str]) -> str | None:
    """The word that a heading is one slip away from, if the field that it names is not `present`."""
    word = plain_heading(heading)
    if word in _REAL_WORDS or not word.replace(" ", "").isalpha():
        return None
    for field, words in SYNONYMS.items():
        for known in words if field not in present else ():
            if is_one_slip(word, known) or sorted(word) == sorted(known) or (word, known) == ("copy", "copies"):
                return known
    return None


_QUANTITY = _each(
    "copies copy count counts qty quantity quantities anzahl menge stückzahl exemplare kopien quantité qté exemplaires "
    "cantidad ejemplares quantità copie quantidade qtd cópias aantal antal antall määrä ilość sztuk kopie počet "
    "darab adet количество кількість копии ποσότητα 枚数 数量 數量 张数 張數 수량 매수"
)
_PERHAPS_QUANTITY = _each(
    "amount amt number num no nr nb n x cnt qnt qt quant copys many prints frequency freq total "
    "duplicates duplication repeat times nombre número liczba zahl stück кол"
)
_CARDS = _each("cards deck print karten stapel cartes paquet cartas mazo mazzo baralho talii kart kaarten колоде карт")
_OF_THE_DECK = _CARDS + _each(
    "card carte carta karty карты of in per the to how im der de d du dans le la en el di w в"
)
_OTHER_WORDS = {
    "name": "names cardname nom nome nombre naam namn navn nimi nazwa název név titel titre título titolo tytuł "
    "kartenname название имя назва όνομα 名前 名称 名稱 カード名 タイトル 이름",
    "text": "effect effects ability texte texto testo tekst beschreibung descripción descrição descrizione "
    "beschrijving opis popis effekt effet effets efecto efeito effetto efekt текст описание эффект "
    "テキスト 効果 説明 描述 效果",
    "type": "types typ tipo тип タイプ 类型",
    "cost": "costs kosten coût coste costo custo koszt стоимость コスト 费用",
    "points": "punkte puntos punti pontos punten punkty очки",
    "colour": "farbe couleur colore cor kleur kolor цвет",
    "art": "artwork images illustration img bild imagen immagine imagem obraz",
}
_FIELDS: dict[tuple[str, ...], str] = {
    **{words_of(word): field for field, words in SYNONYMS.items() for word in words if field != "effects"},
    **{(word,): field for field, words in _OTHER_WORDS.items() for word in _each(words)},
    **{(word,): "copies" for word in _QUANTITY},
}
# These are taken only for the built-in layout, and only where no plainer heading gives the field.
_LOOSE_WORDS = {
    "text": "desc body abilities habilidad habilidade abilità capacité fähigkeit zdolność способность ルールテキスト",
    "flavour": "fluff lore",
}
_LOOSE = {word: field for field, words in _LOOSE_WORDS.items() for word in _each(words)}
_OF_THE_MAIN_TEXT = _each("main body full rule rules effect ability game action event text description principal")
_WHAT_IT_DOES = re.compile(r"what (does )?(it|(the |this )?card) do(es)?|what happens|how it works")
SUITS = _each("suit rank category kind class palo enseigne naipe seme масть")
_NOT_OF_A_CARD = _each("file image img art artist icon set deck template layout font author sheet folder size colour")
_SIDES = [
    (_each(fronts), _each(backs))
    for fronts, backs in [
        ("front recto vorderseite anverso frente fronte", "back verso rückseite reverso dorso retro"),
        (
            "question frage pregunta pergunta domanda vraag pytanie вопрос",
            "answer réponse antwort respuesta resposta risposta antwoord odpowiedź ответ",
        ),
        ("term word", "definition translation meaning"),
    ]
]
ANSWERS = _each("option choice answer response solution outcome réponse antwort respuesta opción choix wahl")
_STATISTICS = _each(
    "attack atk defence defense def health hp life power strength speed damage dmg armour armor toughness level lvl "
    "tier rank value vp score gold mana energy price range weight age year era rarity initiative move movement "
    "angriff leben stärke wert stufe attaque vie force valeur niveau ataque defensa defesa vida fuerza valor nivel"
)
_USUAL_HEADINGS = _each("id card category kind class suit set tags traits keywords notes icon effect action subtitle")
# These show that a table is in English. We know every English word for the copies, so no other heading means them.
ONLY_ENGLISH = _each(
    "card cost colour effect ability rules flavour description attack health power strength damage level value suit "
    "rarity category answer front back picture year"
)
_SERIALS = _each("id lp index idx serial ref")
# The last word of the title of a sheet that holds something else.
NOT_CARDS = _each(
    "notes note ideas idea todo settings config readme instructions changelog log summary stats statistics analysis"
)
_RANKS = {words: rank for rank, words in enumerate(_FIELDS)}
_TOTALS = _each("total totals subtotal sum summe gesamt totale totaal somme suma razem итого всего 合計 合计")


@lru_cache(maxsize=1024)
def field_for(heading: str) -> str | None:
    """The card field that a heading stands for. Words such as 'card' and 'in deck' make no difference."""
    words = words_of(heading)
    if words in _FIELDS:
        return _FIELDS[words]
    rest = tuple(word for word in words if word not in _OF_THE_DECK)
    # 'Number of cards' and 'Print count' count them, but 'Card number' does not.
    if set(rest) <= {*_QUANTITY, *_PERHAPS_QUANTITY} and set(words[1:]) & {*_QUANTITY, *_CARDS, "many"}:
        return "copies"
    return _FIELDS.get(rest)


def likely_field(heading: str) -> str | None:
    """As `field_for`, and also by one of a heading's words: 'Nombre del héroe', 'main text'."""
    if len(heading) > _LONGEST_HEADING:
        return None
    if field := field_for(heading):
        return field
    if _WHAT_IT_DOES.fullmatch(" ".join(words_of(heading))):
        return "text"
    words = [word for word in words_of(heading) if word not in (*_OF_THE_DECK, "del", "des", "do", "da")]
    if not 0 < len(words) <= 3 or any(word in _NOT_OF_A_CARD for word in words):
        return None
    fields = [_FIELDS.get((word,)) or _LOOSE.get(word) for word in words]
    if "name" in (fields[0], fields[-1]):
        return "name"
    if "flavour" in fields and {*fields} <= {"flavour", "text"}:
        return "flavour"
    is_text = all(field == "text" or word in _OF_THE_MAIN_TEXT for word, field in zip(words, fields, strict=True))
    return "text" if is_text and "text" in fields else None


def side_of(heading: str) -> tuple[int, str] | None:
    """For a heading such as 'Question' or 'Back': which pair of sides it belongs to, and which side it is."""
    words = [word for word in words_of(heading) if word not in ("card", "side", "text")]
    for pair, (fronts, backs) in enumerate(_SIDES if len(words) == 1 else ()):
        if words[0] in fronts or words[0] in backs:
            return pair, "front" if words[0] in fronts else "back"
    return None


def has_word(heading: str, wanted: Collection[str]) -> bool:
    return any(word.rstrip("0123456789") in wanted for word in words_of(heading))


def is_statistic(heading: str) -> bool:
    return any(word in _STATISTICS for word in words_of(heading)[:1]) and len(words_of(heading)) < 3


def is_usual_heading(heading: str) -> bool:
    words = words_of(heading)
    is_usual = len(words) == 1 and (words[0] in _USUAL_HEADINGS or words[0] in _STATISTICS)
    return is_usual or bool(likely_field(heading) or side_of(heading)) or is_serial(heading)


def is_serial(heading: str) -> bool:
    """Whether it heads the codes that tell cards apart: 'ID', 'CardID'."""
    words = [word for word in words_of(heading) if word != "card"]
    return len(words) == 1 and words[0].removeprefix("card") in _SERIALS


def rank(heading: str) -> int:
    """Where two headings stand for one field, the lower rank is the plainer word."""
    return _RANKS.get(words_of(heading), len(_RANKS))


def hints_at_quantity(heading: str) -> bool:
    words = words_of(heading)
    rest = [word for word in words if word not in _OF_THE_DECK]
    is_vague = all(word in _PERHAPS_QUANTITY for word in rest) and words not in (("card",), ("deck",))
    is_misspelt = misspelt_field(heading, SYNONYMS.keys() - {"copies"})
    return heading == "#" or bool(is_misspelt or (words and is_vague)) or any(word in _QUANTITY for word in words)


def may_number_rows(heading: str) -> bool:
    return is_serial(heading) or set(words_of(heading)) <= {"card", "number", "num", "no", "nr", "n", "numero"}


def means_total(text: str) -> bool:
    words = [word for word in words_of(text) if word not in (*_OF_THE_DECK, "grand", "copies")]
    return len(words) == 1 and words[0] in _TOTALS
