"""English articles and plurals, as fill-ins and phrases print them."""

import pytest

from generator.source.model.locale import Locale
from generator.source.templating.grammar import Grammar

FORMS = """a unit/units, an undead/undeads, an urn/urns, an hour/hours, an honour/honours, a hero/heroes, an XP/XPs,
a one-shot/one-shots, an enemy/enemies, an Enemy/Enemies, a key/keys, a die/dice, a red Die/red Dice, a birdie/birdies,
a torch/torches, a monarch/monarchs, a box/boxes, an ox/oxen, a bonus/bonuses, an elf/elves, a Thief/Thieves,
a man/men, a Swordsman/Swordsmen, a shaman/shamans, a talisman/talismans, a fish/fish, a card/cards"""


@pytest.mark.parametrize(("one", "many"), [pair.strip().split("/") for pair in FORMS.split(",")])
def test_a_noun_gets_its_english_article_and_plural(one, many):
    count, noun = Grammar(Locale(), 10).count, one.partition(" ")[2]
    assert (count(1, noun), count(2, noun)) == (one, f"two {many}")


def test_the_designers_own_forms_win():
    count = Grammar(Locale(), 10, {"dwarf": "dwarfs"}).count
    assert (count(1, "an herb"), count(2, "an herb")) == ("an herb", "two herbs")
    assert (count(2, "dwarf"), count(2, "magus", "magi")) == ("two dwarfs", "two magi")
