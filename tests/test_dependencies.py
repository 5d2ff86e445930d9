"""pyproject.toml declares what the source uses, and nothing else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.source import ROOT, SOURCE_PACKAGES, source_nodes

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIRED = {canonicalize_name(each.name): each for each in map(Requirement, PROJECT["dependencies"])}
EXTRAS = [*PROJECT["optional-dependencies"]["cjk"], *PROJECT["optional-dependencies"]["meaning"]]
OPTIONAL = {canonicalize_name(each.name): each for each in map(Requirement, EXTRAS)}
DISTRIBUTIONS = {module: set(map(canonicalize_name, names)) for module, names in packages_distributions().items()}
LOADED_BY_OTHERS = {"wsproto": "wsproto"}
"""Each with the setting that makes another library import it."""


def imports():
    for _, node in source_nodes():
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def distributions(modules):
    outside = {module.partition(".")[0] for module in modules} - {*sys.stdlib_module_names, *SOURCE_PACKAGES}
    # The tests run without the extra 'meaning', whose packages have the names of their modules.
    return {name for module in outside for name in DISTRIBUTIONS.get(module, [canonicalize_name(module)])}


def packages_read_as_files():
    return distributions(
        node.args[0].value
        for _, node in source_nodes()
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("package_file", "package_folder", "files")
        if isinstance(node.args[0], ast.Constant) and not node.args[0].value.startswith("pnp_")
    )


@pytest.mark.slow
def test_every_import_is_a_declared_dependency():
    assert (distributions(imports()) | packages_read_as_files()) - {*REQUIRED, *OPTIONAL} == set()


@pytest.mark.slow
def test_every_dependency_is_used():
    texts = {node.value for _, node in source_nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    loaded = {name for name, setting in LOADED_BY_OTHERS.items() if setting in texts}
    assert {*REQUIRED, *OPTIONAL} - distributions(imports()) - packages_read_as_files() - loaded == set()


def test_every_dependency_has_a_floor():
    assert [name for name, each in (REQUIRED | OPTIONAL).items() if ">=" not in str(each.specifier)] == []


@pytest.mark.slow
def test_a_dependency_whose_private_parts_we_use_has_an_upper_bound():
    private = distributions(name for name in imports() if re.search(r"\._[a-z]", name)) | packages_read_as_files()
    private |= {"jinja2", "python-bidi", "reportlab"}  # their attributes and debugging text, which no import shows
    assert [name for name in private if "<" not in str((REQUIRED | OPTIONAL)[name].specifier)] == []


def test_the_readme_and_the_changelog_agree_with_the_project():
    pythons = re.findall(r"Python :: (3\.\d+)", "\n".join(PROJECT["classifiers"]))
    assert PROJECT["requires-python"] == f">={pythons[0]}"
    assert f"Python {pythons[0]} to {pythons[-1]}" in (ROOT / "README.md").read_text("utf-8")
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1] == PROJECT["version"]
