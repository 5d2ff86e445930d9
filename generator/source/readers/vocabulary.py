"""What designers call their columns, in English and in other languages."""

import re
import unicodedata
from functools import lru_cache

from generator.source.readers.headings import SYNONYMS, plain_heading


@lru_cache(maxsize=1024)
def words_of(heading: str) -> tuple[str, ...]:
    """In lower case and without accents or punctuation. CardName is two words."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:200])
    letters = unicodedata.normalize("NFKD", plain_heading(spaced))
    return tuple(re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each))))


def _each(words: str) -> list[str]:
    return [words_of(word)[0] for word in words.split()]


_QUANTITY = _each(
    "copies copy count counts qty quantity quantities anzahl menge stückzahl exemplare kopien quantité qté exemplaires "
    "cantidad ejemplares quantità copie quantidade qtd cópias aantal antal antall määrä ilość sztuk kopie počet "
    "darab adet количество кількість копии ποσότητα 枚数 数量 數量 张数 張數 수량 매수"
)
_PERHAPS_QUANTITY = _each(
    "amount amt number num no nr nb n x cnt qnt qt quant copys many prints frequency freq total "
    "duplicates repeat times nombre número liczba zahl stück кол"
)
_CARDS = _each("cards deck print karten stapel cartes paquet cartas mazo mazzo baralho talii kart kaarten колоде карт")
_OF_THE_DECK = _CARDS + _each(
    "card carte carta karty карты of in per the to how im der de d du dans le la en el di w в"
)
_OTHER_WORDS = {
    "name": "names cardname nom nome nombre naam namn navn nimi nazwa název név titel titre título titolo tytuł "
    "kartenname название имя назва όνομα 名前 名称 名稱 カード名 タイトル 이름",
    "text": "effect effects ability texte texto testo tekst beschreibung descripción descrição descrizione "
    "beschrijving opis popis effekt effet efecto efeito effetto efekt текст описание эффект "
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
_RANKS = {words: rank for rank, words in enumerate(_FIELDS)}
_TOTALS = _each("total totals subtotal sum summe gesamt totale totaal somme suma razem итого всего 合計 合计")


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


def rank(heading: str) -> int:
    """Where two headings stand for one field, the lower rank is the plainer word."""
    return _RANKS.get(words_of(heading), len(_RANKS))


def is_english(heading: str) -> bool:
    return bool({"name", "title"} & set(words_of(heading)))


def hints_at_quantity(heading: str) -> bool:
    words = words_of(heading)
    rest = [word for word in words if word not in _OF_THE_DECK]
    is_vague = all(word in _PERHAPS_QUANTITY for word in rest) and words not in (("card",), ("deck",))
    return heading == "#" or (bool(words) and is_vague) or any(word in _QUANTITY for word in words)


def may_number_rows(heading: str) -> bool:
    return set(words_of(heading)) <= {"card", "number", "num", "no", "nr", "n", "numero"}


def means_total(text: str) -> bool:
    words = [word for word in words_of(text) if word not in (*_OF_THE_DECK, "grand", "copies")]
    return len(words) == 1 and words[0] in _TOTALS
