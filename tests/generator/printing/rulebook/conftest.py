import pytest

from tests.support.pnp import pages, pnp, write

RULES = """\
sections:
  - title: Playing
    rules:
      - id: draw
        text: Draw a card.
        rules:
          - id: empty
            text: If there is none, you lose.
glossary:
  - {term: Hand, meaning: The cards that you hold.}
"""
GAME = """\
title: Orchard
decks:
  - name: fruit
    cards:
      - {name: Apple, copies: 3, text: Crisp and sweet}
      - {name: Pear, copies: 2}
rules: rules.yaml
"""


class Designer:
    """A small game in a folder, which a test changes and then builds or checks."""

    def __init__(self, folder):
        self.folder, self.pdf = folder / "orchard", folder / "out" / "orchard" / "rulebook.pdf"
        self.write("game.yaml", GAME)
        self.write("rules.yaml", RULES)

    def write(self, name, content):
        write(self.folder / name, content)

    def add(self, lines):
        self.write("game.yaml", f"{(self.folder / 'game.yaml').read_text(encoding='utf-8')}{lines}\n")

    def rules(self, *texts):
        rules = [{"id": f"rule-{number}", "text": text} for number, text in enumerate(texts)]
        self.write("rules.yaml", {"sections": [{"title": "Playing", "rules": rules}]})

    def blocks(self, *lines):
        """The first is on line 4 of rulebook.yaml."""
        self.add("rulebook: rulebook.yaml")
        self.write("rulebook.yaml", "chapters:\n- title: Learning\n  blocks:\n" + "".join(f"  - {x}\n" for x in lines))

    def template(self, source):
        self.add("rulebook: {template: mine.j2}")
        self.write("mine.j2", source)

    def build(self, *options):
        result = pnp("build", self.folder, "--out", self.pdf.parents[1], *options)
        assert result.code == 0, result.err
        return pages(self.pdf)

    def text(self, *options):
        return " ".join(page.text for page in self.build(*options))

    def check(self):
        return pnp("check", self.folder)

    def errors(self):
        result = self.check()
        assert result.code == 1
        return result.err


@pytest.fixture
def designer(tmp_path):
    return Designer(tmp_path)
