"""Search by meaning. Tests of the real model run when SEARCH_MODEL names a folder that holds it, as in .ci/run."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from generator.common.problems import UserError
from referee.rules import search_model
from referee.service import rules
from referee.terminal.execution import execute
from tests.benchmarks.questions import figures, try_questions
from tests.support.asking import ask, edit, ids, small_game
from tests.support.referee import referee

DEVELOPMENT = Path(__file__).with_name("development")
NO_WORD_IN_COMMON = "gale"
MODEL = os.environ.get("SEARCH_MODEL", "")


@pytest.fixture
def ships(tmp_path):
    return small_game(tmp_path)


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("It used the network."))


@pytest.fixture
def model(offline):
    if not MODEL:
        pytest.skip("SEARCH_MODEL is not set")
    assert referee("search-model", "get", "--from", MODEL).code == 0
    yield search_model.folder()
    search_model.remove()


def test_without_the_extra_get_says_how_to_install_it(monkeypatch, offline):
    monkeypatch.setattr(search_model, "has_extra", lambda: False)
    result = referee("search-model", "get")
    assert (result.code, '".[meaning]"' in result.err) == (1, True)
    assert referee("search-model", "remove").out == "There is no search model to remove.\n"


def test_it_is_suggested_once_to_a_person_and_only_for_a_game_with_no_examples(ships, monkeypatch):
    monkeypatch.setattr(search_model, "has_extra", lambda: False)
    assert referee("ask", "who wins", "--game", "tower").err == ""
    assert referee("ask", "cargo", "--game", ships, "--json").err == ""
    first, second = (referee("ask", "cargo", "--game", ships) for _ in range(2))
    assert ".[meaning]" in first.err
    assert "referee search-model get" in first.err
    assert (second.out, second.err) == (first.out, "")


def test_a_folder_with_other_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(search_model, "has_extra", lambda: True)
    (tmp_path / "tokenizer.json").write_text("{}", "utf-8")
    result = referee("search-model", "get", "--from", tmp_path)
    assert (result.code, search_model.folder().exists()) == (1, False)
    assert "tokenizer.json is missing, or is not that file of intfloat/e5-small-v2" in result.err


def test_the_live_screen_sends_a_download_to_the_shell(offline):
    with pytest.raises(UserError, match="in a shell"):
        execute(["search-model", "get"], lambda done, total: None)


@pytest.mark.slow
def test_without_a_model_none_of_its_libraries_is_loaded(ships):
    code = "import sys, referee.cli\ntry: referee.cli.main()\nfinally: print('numpy' in sys.modules)"
    command = [sys.executable, "-c", code, "ask", "cargo", "--game", str(ships)]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[-1] == "False"


def test_the_model_finds_a_rule_with_no_word_in_common_until_it_is_removed(model, ships):
    answer = ask(NO_WORD_IN_COMMON, ships)
    assert (ids(answer)[0], answer["sure"]) == ("ships/wind", False)
    assert referee("ask", "cargo \udcff", "--game", ships).err == ""
    assert referee("search-model", "remove").out == "Removed the search model.\n"
    assert ids(ask(NO_WORD_IN_COMMON, ships)) == []


def test_it_meets_the_targets_on_the_development_rulebooks(model):
    found = figures(try_questions(DEVELOPMENT / "rulebooks.jsonl"))
    share = {measure: count / total for measure, (count, total) in found.items() if total}
    assert share["right rule first"] >= 0.6
    assert share["right rule in the top three"] >= 0.83
    assert share["right when sure"] == 1


def test_each_chapter_is_indexed_once_and_the_model_stays_loaded(model, ships, monkeypatch):
    encoder, texts = search_model.load(), []
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda text: texts.append(text) or encode(text))
    rules.prepare_to_answer(*rules.editions_to_consult(str(ships)))
    assert len(texts) == 3
    ask("cargo", ships)
    assert texts[3:] == ["query: cargo"]
    chapter = "  - {title: Animals, rules: [{id: beasts, text: A ship may take two llamas.}]}\n"
    edit(ships / "rules.yaml", "glossary:", f"{chapter}glossary:")
    assert ids(ask("alpaca", ships))[0] == "ships/beasts"
    assert texts[4:] == ["passage: Animals: A ship may take two llamas.", "query: alpaca"]


def test_a_game_with_examples_does_not_wait_for_the_model(model, monkeypatch):
    monkeypatch.setattr(search_model, "load", lambda: pytest.fail("It was loaded."))
    assert ids(ask("can i split my stack"))[0] == "tower/no-unstacking"


@pytest.mark.parametrize("name", search_model.CHECKSUMS)
@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(file.read_bytes()[:-4] + bytes(4))])
def test_a_damaged_model_is_named_and_changes_no_answer(model, ships, name, damage):
    assert ids(ask(NO_WORD_IN_COMMON, ships))
    damage(model / name)
    damaged = referee("ask", "how much cargo", "--game", ships)
    assert "The search model cannot be used" in damaged.err
    shutil.rmtree(model)
    assert (damaged.code, damaged.out) == (0, referee("ask", "how much cargo", "--game", ships).out)


@pytest.mark.parametrize("fault", ["no connection", "cut short"])
def test_a_download_that_fails_says_so_and_leaves_nothing(fault, monkeypatch, referee_home, offline):
    def download(_model, name, local_dir, **_):
        Path(local_dir, name).write_bytes(b"half")
        if fault == "no connection":
            raise ConnectionError("No route")

    pytest.importorskip("safetensors")
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    result = referee("search-model", "get")
    assert result.code == 1
    assert ("--from FOLDER" if fault == "no connection" else "Try again") in result.err
    assert list(referee_home.glob("search-model*")) == []
