"""The schemas that the bundled YAML files point editors to."""

import json
from pathlib import Path

from generator.authoring.schema import KINDS, schema_for

FOLDER = Path(__file__).resolve().parent.parent / "schemas"


def main():
    FOLDER.mkdir(exist_ok=True)
    for kind in KINDS.keys() - {"box", "layout", "theme"}:
        (FOLDER / f"{kind}.json").write_text(f"{json.dumps(schema_for(kind))}\n", encoding="utf-8")
