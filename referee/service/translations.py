"""Quoting a rule or a card in another language. Nothing is played or counted from what this returns."""

from generator.common.problems import UserError
from generator.common.translated import id_of
from generator.common.wording import listed
from generator.source.model.languages import language_option
from referee.cards import CardFields
from referee.cards.parsing import find_card
from referee.edition import Edition, file_of
from referee.loading import load_edition
from referee.rules.lookup import Found, find_rules
from referee.service import rules
from referee.service.editions import chosen_edition


def translated(edition: Edition, language: str) -> Edition:
    """The same rules and cards in the same order, in the words that the game's files now have for them."""
    if not (file := file_of(edition["source"])):
        raise UserError(f"The files of {edition['title']} have moved, and a saved game keeps no translation.")
    other = load_edition(str(file), like=edition, language=language_option(language))
    texts = {rule["id"]: rule for rule in other["rules"]}
    namesakes: dict[tuple[str, str], list[CardFields]] = {}
    for card in other["cards"]:
        namesakes.setdefault((id_of(card["deck"]), id_of(card["name"])), []).append(card)

    def worded(card: CardFields) -> CardFields:
        alike = namesakes.get((card["deck"], card["name"]))
        new = alike.pop(0) if alike else card
        return {**new, "name": str(new["name"])}

    return edition | {
        "title": other["title"],
        "cards": [dict(worded(card)) for card in edition["cards"]],
        "rules": [
            rule | {"text": new["text"], "section": new["section"]} if (new := texts.get(rule["id"])) else rule
            for rule in edition["rules"]
        ],
        "glossary": other["glossary"],
    }


def rules_in(language: str, typed: str, game: str | None) -> tuple[Found, list[str]]:
    """Find translated rules by number, id, or a word of either language. A warning names any that are untranslated."""
    editions = rules.editions_to_consult(game)
    worded = [translated(edition, language) for edition in editions]
    found = find_rules(typed, worded) if typed.strip() else None
    plain = find_rules(typed, editions) if found else rules.look_up(typed, game)
    if plain and plain.editions != editions:  # a full id names its own game
        editions, worded = plain.editions, [translated(edition, language) for edition in plain.editions]
    by_id = {rule["id"]: rule for edition in worded for rule in edition["rules"]}
    glossaries = [(old["glossary"], new["glossary"]) for old, new in zip(editions, worded, strict=True)]
    pairs = [pair for old, new in glossaries if len(old) == len(new) for pair in zip(old, new, strict=True)]
    terms = [next((new for old, new in pairs if old == term), term) for term in (plain.terms if plain else ())]
    found = found or Found([by_id[rule["id"]] for rule in (plain.rules if plain else ())], [], worded)
    found = found._replace(terms=found.terms or terms)
    foreign = [each for each in editions if each.get("language", "en") != language_option(language)]
    same = {rule["id"]: rule["text"] for each in foreign for rule in each["rules"]}
    lacking = dict.fromkeys(rule["number"] for rule in found.rules if same.get(rule["id"]) == rule["text"])
    return found, [f"There is no '{language}' translation of {listed(list(lacking))}."] if lacking else []


def card_in(language: str, typed: str, game: str | None) -> tuple[CardFields, Edition, list[str]]:
    """Find a translated card by its name in either language. A warning says if it is untranslated."""
    try:
        card, edition = rules.look_up_card(typed, game)
        worded = translated(edition, language)
        new = worded["cards"][edition["cards"].index(card)]
    except UserError:
        if not (chosen := chosen_edition(game)):
            raise
        edition, worded = chosen, translated(chosen, language)
        new = find_card(worded["cards"], typed)
        card = edition["cards"][worded["cards"].index(new)]
    is_foreign = edition.get("language", "en") != language_option(language)
    is_lacking = is_foreign and all(new.get(key) == card.get(key) for key in ("name", "text"))
    warnings = [f"There is no '{language}' translation of {card['name']}."] if is_lacking else []
    return new, worded, warnings
