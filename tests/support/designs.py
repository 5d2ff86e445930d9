"""Small games for tests, built through the real command."""

from tests.support.pnp import pages, pnp, write


def game(folder, cards=None, elements=None, **keys):
    """A game folder. `elements` become the layout of its one deck."""
    if cards is not None:
        write(folder / "game" / "cards.yaml", cards)
        keys["decks"] = [{"name": "main", "cards": "cards.yaml", **({"layout": "own"} if elements else {})}]
    if elements:
        write(folder / "game" / "layouts" / "own.yaml", {"elements": elements})
    return write(folder / "game" / "game.yaml", keys).parent


def build(source, *options, part="cards"):
    """The pages of a build that must succeed without a word of warning."""
    out = source.parent / "out"
    result = pnp("build", source, "--out", out, *options)
    assert (result.code, result.err) == (0, "")
    return pages(out / source.stem / f"{part}.pdf")


def refusal(source, *options):
    """The message of a build that must fail and write nothing. `check` must find the same."""
    out = source.parent / "refused"
    result = pnp("build", source, "--out", out, *options)
    assert result.code == 1
    assert not out.exists()
    assert pnp("check", source, *options) == result
    return result.err


SOLID = [{"rect": [0, 0, "width", "height"], "fill": "{{ card.colour }}"}]
