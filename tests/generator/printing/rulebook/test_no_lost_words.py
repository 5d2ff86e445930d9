"""Every word of a Markdown rulebook reaches the booklet and the referee, or a message gives its line."""

import random
import re
from itertools import product

import pytest

from generator.source.readers.loading import load_game
from tests.support.pnp import pages, pnp, write

PHRASES = [
    *("@ @.", "**@** @.", "*@* @", "_@_ `@`", "@*2 and 3*@", "[@](https://example.com)", "[@]", "@: @", "@ | @"),
    *("@ <title> @", "@ <style> @", "@ <script> @", "@ <form> @", "@ <table> @", "@ <textarea> @", "<@> @"),
    *("@ <b and @> @", "<b>@</b>", "<span>@", "@<br>@", "{@}", "{#@ @}", "{: @ @}", "<button>@</button> @"),
    *("@ & @;", "@ \\@", "$@$", "@[^1]", "@ --> @", "(@) @:", "<sup>@</sup>"),
]
SHAPES = [
    *("%", "%\n%", "%:", "2.5 %", "1.1 %", "[@]: @", "[@]: %", "[^1]: %", "**@ @**", "## @", "### @", "@\n---"),
    *("- %\n- %", "1. %\n   - %\n\n   %", "- [ ] %", "> %\n> - %", "> [!NOTE]\n> %", "    % @ @", "@\n: %"),
    *("```\n@ @\n```", "|@|@|\n|-|-|\n|%|@|", "|@|@|\n|-|-|\n|@|@|@|", "|@|\n|-|", "<style> %", "<title> %"),
    *("<div>\n%\n</div>", "<p>%", "<ul>@<li>%<li>@</ul>", "<details><summary>@</summary>\n\n%\n\n</details>"),
    *("<table>@<tr><th>@<th>@<tr>@<td>@<td>@</table>", "<dl><dt>@<dd>@</dl>", "<form>\n@\n</form>"),
    "<figure><img src='card:Apple'>@<figcaption>@</figcaption></figure>",
]
WORD = re.compile(r"zq[a-j]{3}x")


def rulebook(chance):
    """Each word differs from every other, so that it can be looked for."""
    words, text = map("".join, product("abcdefghij", repeat=3)), "\n\n".join(chance.choices(SHAPES, k=60))
    text = re.sub("%", lambda _: chance.choice(PHRASES), text)
    return "# Orchard\n\n## Start\n\nGo.\n\n" + re.sub("@", lambda _: f"zq{next(words)}x", text)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_every_word_is_printed_and_quoted_or_its_line_is_named(designer, seed):
    text = rulebook(random.Random(seed))
    designer.write("game.yaml", (designer.folder / "game.yaml").read_text().replace("rules.yaml", "RULES.md"))
    write(designer.folder / "RULES.md", text)
    result = pnp("build", designer.folder, "--only", "rulebook", "--out", designer.pdf.parents[1])
    assert result.code == 0, result.err
    named = {int(line) for line in re.findall(r"RULES\.md:(\d+):", result.err)}
    named |= {line + 1 for line in named if text.splitlines()[line - 1] == "<form>"}
    printed = set(WORD.findall(" ".join(page.text for page in pages(designer.pdf)).lower()))
    quoted = set(WORD.findall(str(read_rules(designer.folder))))
    lines = enumerate(text.splitlines(), 1)
    assert [
        line for number, line in lines if number not in named and set(WORD.findall(line)) - (printed & quoted)
    ] == []
    assert len(named) < 15


def read_rules(folder):
    return [(rule.text, rule.headings) for rule in load_game(str(folder)).played_rules({})]
