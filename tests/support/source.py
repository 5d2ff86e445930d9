"""The product's own Python, parsed."""

import ast
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
SOURCE_PACKAGES = ("generator", "referee")


@cache
def source_nodes():
    """Every node, with its file's path in the repository."""
    files = [file for package in SOURCE_PACKAGES for file in (ROOT / package).rglob("*.py")]
    trees = {file.relative_to(ROOT).as_posix(): ast.parse(file.read_bytes()) for file in files}
    return [(name, node) for name, tree in trees.items() for node in ast.walk(tree)]
