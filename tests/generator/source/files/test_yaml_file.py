import pytest

from tests.support.pnp import pnp
from tests.support.sheets import fields, listing, read_text, refusal


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.yaml"


@pytest.mark.parametrize("text", ["No", "010", "1:30", "Null", "2024-01-02", "1e3", "R&D x<y", "Draw#2"])
def test_text_stays_as_typed(file, text):
    assert fields(read_text(file, f"- name: {text}\n  text: {text}\n"), "name", "text") == [(text, text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_every_encoding_that_yaml_allows(file, encoding, ending):
    file.write_bytes(f"- name: Dragão{ending}  copies: 2{ending}".encode(encoding))
    assert fields(listing(file), "name", "copies") == [("Dragão", 2)]


def test_an_old_code_page_is_refused_at_its_line(file):
    file.write_bytes("- name: Ogre\n- name: Dragão\n".encode("cp1252"))
    assert "cards.yaml:2: this is not UTF-8 text" in refusal(listing(file))


def test_aliases_and_merges(file):
    result = read_text(file, "- &ogre {name: Ogre, copies: 3}\n- <<: *ogre\n  name: Troll\n")
    assert fields(result, "name", "copies") == [("Ogre", 3), ("Troll", 3)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("  colour: #b71c1c", "YAML reads '#b71c1c' as a comment. Put the value in quotes: \"#b71c1c\"."),
        ("  text: Take card #7", "YAML reads '#7' as a comment"),
        ("  name: Troll", "'name' is given twice, here and on line 1. Remove one"),
        ("  text: Burn: deal 2", "this is not valid YAML (mapping values are not allowed in this context). Check"),
        ("  text: *then* draw", "this is not valid YAML"),
        ("  text: *then", "YAML reads '*then' as an alias"),
        ("  text: !boom now", "YAML reads '!boom' as a tag"),
        ("  text: [sword]", "'text' must be text"),
        ("  text: {{ x }}", "YAML reads these brackets as a key"),
        ("  text: a\x07b", "there is an invisible control character"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_cure(file, line, message):
    assert f"cards.yaml:2: {message}" in refusal(read_text(file, f"- name: Ogre\n{line}\n"))


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("- name: Ogre\n\tcopies: 2\n", "not tabs"),
        ("- name:\u00a0Ogre\n  copies: 2\n", "no-break space"),
        ("```yaml\n- name: Ogre\n```\n", "Remove the ``` lines"),
    ],
)
def test_pasted_text_gets_its_own_cure(file, text, cure):
    assert cure in refusal(read_text(file, text))


def test_a_real_comment_is_only_a_comment(file):
    result = read_text(file, "- name: Ogre  # big\n  text:   # later\n")
    assert fields(result, "name", "text") == [("Ogre", "")]


def test_an_ampersand_that_starts_a_text_is_not_dropped(file):
    file.write_text("- name: A\n  text: &c more\n", encoding="utf-8")
    assert ":2: YAML reads '&c' as an anchor" in pnp("check", file).err


def test_only_a_card_file_may_hold_several_documents(tmp_path):
    assert "game.yaml:3: a second document" in refusal(read_text(tmp_path / "game.yaml", "title: A\n---\ntitle: B\n"))
