"""JSON Schema for each kind of YAML file.

We read every scalar as text, while an editor gives it a type first. So these schemas accept `name: 1984` and
`bold: yes`, and an empty value anywhere.
"""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from generator.refereeing import settings_records
from generator.source.model.components import Board, Box, Card, Piece
from generator.source.model.game_file import GameFile, PieceSheet
from generator.source.model.house import HouseRules
from generator.source.model.layouts import LayoutFile
from generator.source.model.rulebook import Rulebook
from generator.source.model.rules import Rules
from generator.source.readers.fields import SYNONYMS
from generator.source.templating.phrases import Phrase

KINDS: dict[str, Any] = {
    "game": GameFile,
    "cards": list[Card] | dict[str, list[Card]],
    "layout": LayoutFile,
    "board": Board,
    "boards": list[Board | str],
    "pieces": list[Piece],
    "box": Box,
    "rules": Rules,
    "rulebook": Rulebook,
    "house-rules": HouseRules,
    "phrases": dict[str, str | Phrase],
    "theme": dict[str, Any],
}
PART_KINDS = {key: kind for kind in KINDS if (key := kind.replace("-", "_")) in GameFile.model_fields}
"""The kind of file that each key of a game.yaml may name."""
_SCALAR = ["string", "number", "boolean"]
_EMPTY = {"type": "null"}
_SWITCHES = [spelt for word in ("yes", "no", "on", "off") for spelt in (word, word.title(), word.upper())]


class _AsEditorsRead(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": _SCALAR}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [{"type": "boolean"}, {"enum": _SWITCHES}]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        words = schema["expected"]
        return {"enum": [*words, *(int(word) for word in words if word.isdigit())]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_for(kind: str) -> dict[str, Any]:
    types = {kind: KINDS[kind]}
    if kind == "game":
        types |= {part: KINDS[part] for part in ("cards", *PART_KINDS.values())} | {"piece sheet": PieceSheet}
        types |= {f"settings of {engine}": record for engine, record in settings_records().items()}
    found, shared = TypeAdapter.json_schemas(
        [(each, "validation", TypeAdapter(record)) for each, record in types.items()], schema_generator=_AsEditorsRead
    )
    schemas = {each: schema for (each, _), schema in found.items()}
    records = shared.get("$defs", {})
    if kind == "game":
        for key, part in PART_KINDS.items():
            records["GameFile"]["properties"][key]["anyOf"] = [{"type": "string"}, schemas[part]]
        records["GameFile"]["properties"]["pieces"]["anyOf"].append(schemas["piece sheet"])
        engines = [engine for engine in settings_records() if engine]
        records["RefereeSettings"]["properties"]["engine"].update(anyOf=[{"enum": engines}])
        for engine in engines:
            is_named = {"properties": {"engine": {"const": engine}}, "required": ["engine"]}
            rule = {"if": is_named, "then": schemas[f"settings of {engine}"]}
            records["RefereeSettings"].setdefault("allOf", []).append(rule)
        records["GameFile"]["properties"]["referee"]["anyOf"] = [{"type": "string"}, schemas["settings of None"]]
        records["DeckEntry"]["properties"]["cards"]["anyOf"] = [{"type": "string"}, schemas["cards"]]
        records["DeckEntry"]["properties"]["defaults"].update(type="object", properties=records["Card"]["properties"])
    for record in records.values():
        _allow_empty_values_and_american_keys(record)
    if card := records.get("Card"):  # it may say 'title' for 'name', in any letter case
        for field, words in SYNONYMS.items():
            card["properties"].update({word: {**card["properties"][field], "doNotSuggest": True} for word in words[1:]})
        names = [spelt for word in SYNONYMS["name"] for spelt in (word, word.title(), word.upper())]
        card["anyOf"] = [{"required": [name]} for name in (*names, "front")]
        del card["required"]
    top = {"allOf": [schemas[kind]]}
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"pnp {kind}", **top, "$defs": records}


def _allow_empty_values_and_american_keys(record: dict[str, Any]) -> None:
    fields = record.get("properties", {})
    if fields and record.get("additionalProperties") is False:
        record["patternProperties"] = {f"^({'|'.join(fields)})_[a-z]{{2,3}}([-_][A-Za-z0-9]+)*$": {}}  # translations
    for key, field in list(fields.items()):
        described = {"description": field.pop("description")} if "description" in field else {}
        field.pop("default", None)
        options = field.get("anyOf", [field])
        for option in options:
            if option.get("type") == ["string", "number"]:
                option["type"] = _SCALAR
        is_settled = not field or _EMPTY in options or key in record.get("required", ())
        fields[key] = {**described, **(field if is_settled else {"anyOf": [*options, _EMPTY]})}
        if key.endswith("our"):
            fields[f"{key[:-2]}r"] = {**fields[key], "doNotSuggest": True}
