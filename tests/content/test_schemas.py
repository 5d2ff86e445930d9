"""The bundled YAML points editors at schemas that are up to date."""

import json
import re
from pathlib import Path

import pytest

from generator.authoring.schema import schema_for

FILES = [file for file in sorted(Path(__file__).parents[2].glob("content/*/*.yaml")) if file.stem != "theme"]


def keys(schema):
    return {name: set(record.get("properties", ())) for name, record in schema["$defs"].items()}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_the_schema_that_a_file_names_knows_every_key(file):
    named = file.parent / re.match(r"# yaml-language-server: \$schema=(.*)", file.read_text(encoding="utf-8"))[1]
    kept = json.loads(named.read_text(encoding="utf-8"))
    assert keys(kept) == keys(schema_for(named.stem)), "run docs/tools/pictures.py"
