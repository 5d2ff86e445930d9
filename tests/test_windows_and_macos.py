"""What Windows and macOS do differently, as far as any system can show it.

Drives, network shares, permissions and renames are tested beside the code that meets them.
"""

import ast
import json
import os
import re
import subprocess
import sys
from collections import Counter
from types import SimpleNamespace

import pytest
import typer.core

from referee.table.storage.database import transaction
from tests.support.pnp import pnp, write
from tests.support.referee import referee
from tests.support.source import ROOT, SOURCE_PACKAGES, source_nodes

NOT_ON_WINDOWS = re.compile(
    r"(fcntl|termios|tty|pty|pwd|grp|resource|readline)"
    r"|os\.(fork|killpg|setsid|mkfifo|get[eu]*[ug]id|f?chown|nice|wait4|uname|sync|statvfs|sched_\w+|O_DIRECTORY)"
    r"|signal\.(SIG(HUP|KILL|ALRM|PIPE|WINCH|USR.)|alarm|pause|setitimer)|socket\.(AF_UNIX|SO_REUSEPORT)"
    r"|time\.(clock_gettime|tzset)"
)


def redirected(command, *arguments):
    """As Windows runs a command whose output goes to a file."""
    start = f"from {command}.cli import main; main()"
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", start, *arguments], capture_output=True, env=environment)
    return done.stdout.decode(), done.stderr.decode()


@pytest.mark.slow
def test_redirected_output_and_errors_keep_every_letter(tmp_path):
    assert "Łowca" in redirected("generator", "list", write(tmp_path / "cards.yaml", [{"name": "Łowca"}]))[0]
    referee("new", "tower", "Łowca", "Zoë")
    assert re.search("Łowca.*Zoë", redirected("referee", "status")[0], re.DOTALL)
    assert "Żubr" in redirected("referee", "score", "Żubr", "1")[1]


def test_a_ruling_is_not_taken_for_file_names_or_variables(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "Whys", "").parent)
    monkeypatch.setenv("GOLD", "5")
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert referee("ruling", "add", "Pay $GOLD.", "--question", "Why?").code == 0
    [ruling] = json.loads(referee("ruling", "list", "--json").out)["rules"]
    assert (ruling["text"], ruling["question"]) == ("Pay $GOLD.", "Why?")


def test_a_folder_that_has_been_on_both_systems_prints_the_same(tmp_path):
    game = tmp_path / "game"
    pnp("new", game)
    assert pnp("build", game, "--out", tmp_path / "before").code == 0
    for file in list(game.rglob("*.yaml")):
        file.write_bytes(file.read_bytes().replace(b"art/", b"art\\").replace(b"\n", b"\r\n"))
    for name in (".DS_Store", "._cards.yaml", "icons/._gem.png", "icons/Thumbs.db", "locales/._fr.yaml"):
        write(game / name, "\0\5\26\7")
    assert pnp("build", game, "--out", tmp_path / "after")[::2] == (0, "")
    for name in ("cards.pdf", "pieces.pdf", "rulebook.pdf"):
        assert (tmp_path / "after/game" / name).read_bytes() == (tmp_path / "before/game" / name).read_bytes()


def test_a_commit_asks_macos_to_flush_the_drives_own_cache():
    with transaction("create") as database:
        assert database.execute("PRAGMA fullfsync").fetchone()[0] == 1


def lacks_encoding(call):
    if any(keyword.arg in ("encoding", None) for keyword in call.keywords):
        return False
    name, texts = ast.unparse(call.func), [each.value for each in call.args if isinstance(each, ast.Constant)]
    if name.endswith((".read_text", ".write_text")):
        return len(call.args) <= name.endswith(".write_text")
    # Where a module, an archive or urllib opens a file, it is as bytes.
    if name == "open" or (name.endswith(".open") and not re.search("Image|archive|packed|os|webbrowser|opener", name)):
        return not any(text in ("rb", "wb", "ab", "xb", "r+b") for text in texts)
    return False


@pytest.mark.parametrize(
    ("code", "lacks"),
    [
        *((code, True) for code in ("f.read_text()", "f.write_text(t)", "open(f)", "f.open('w')")),
        *((code, False) for code in ("f.write_text(t, 'utf-8')", "open(f, encoding=e)", "f.open('rb')")),
    ],
)
def test_a_missing_encoding_is_noticed(code, lacks):
    assert lacks_encoding(ast.parse(code).body[0].value) == lacks


@pytest.mark.slow
def test_no_text_file_is_opened_in_the_systems_code_page():
    calls = [(file, node) for file, node in source_nodes() if isinstance(node, ast.Call)]
    assert [f"{file}:{call.lineno}" for file, call in calls if lacks_encoding(call)] == []


def names_in(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [node.module or "", *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [f"{node.value.id}.{node.attr}"] if isinstance(node, ast.Attribute) and type(node.value) is ast.Name else []


def test_the_source_uses_nothing_that_windows_lacks():
    used = [(file, name) for file, node in source_nodes() for name in names_in(node)]
    assert [(file, name) for file, name in used if NOT_ON_WINDOWS.fullmatch(name)] == []


def test_every_installed_file_has_a_name_that_any_disk_accepts():
    folders = (*SOURCE_PACKAGES, "content", "templates")
    files = [file.relative_to(ROOT).as_posix() for folder in folders for file in (ROOT / folder).rglob("*")]
    refused = re.compile(r'[<>:"|?*\\]|[. ]$|/(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
    assert [name for name in files if refused.search(name)] == []
    assert [name for name, count in Counter(map(str.casefold, files)).items() if count > 1] == []
