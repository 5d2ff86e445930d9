"""pnp stats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from generator.commands.options import GameArgument, LanguageOption
from generator.commands.reading_options import with_reading_options
from generator.common.console import say, say_json, warn
from generator.common.names import match_name, suggestion
from generator.common.problems import Problems, UserError
from generator.common.translated import id_of
from generator.common.wording import counted, listed
from generator.source.readers.options import ReadingOptions

if TYPE_CHECKING:
    from generator.source.model.game import Deck, Game
    from generator.stats.conditions import Condition

_MOST_DRAWN = 1000


@with_reading_options
def stats(
    game: GameArgument,
    deck: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Just this deck. Several are shuffled together for --draw.")
    ] = None,
    where: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=VALUE", help="Just such cards. Also != < <= > >= and ~ (contains). May be repeated."
        ),
    ] = None,
    draw: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=_MOST_DRAWN, help="The chances of such cards, among this many drawn."),
    ] = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="Count every value of this field. May be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The counts of every field, and the chances.")] = False,
    language: LanguageOption = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Count a game's cards, chart their costs, and work out the chances of a draw.

    Examples:

    pnp stats my-game

    pnp stats cards.csv --where type=spell --by name

    pnp stats godslayer --deck centre --where type=monster --draw 6
    """
    from generator.commands.opening import open_game, report
    from generator.source.templating.fill_ins import filled_in
    from generator.stats.chances import chances
    from generator.stats.conditions import field_named, in_words, matching, parse_condition
    from generator.stats.counts import copies_of, count_fields
    from generator.stats.report import chance_lines

    problems = Problems()
    reading = replace(reading, language=language, has_placeholders=True)
    read = filled_in(open_game(game, reading, problems), problems)
    report(problems)
    decks = [replace(each, cards=tuple(card for card in each.cards if card.copies)) for each in _chosen(read, deck)]
    fields, cards = count_fields(read.cards()), [card for each in decks for card in each.cards]
    conditions = [parse_condition(typed, fields) for typed in where or ()]
    by = [field_named(typed, fields) for typed in by or ()]
    for each in conditions:
        if each.sign in ("=", "!=") and not matching(read.cards(), [each._replace(sign="=")]):
            values = [count.value for count in fields[each.field]]
            warn(f"No card has {each._replace(sign='=')}. {suggestion(each.value, values)}")

    if draw is None:
        if as_json:
            say_json({"decks": [_as_json(each, conditions, by) for each in decks]})
        else:
            _say_counts(read, decks, conditions, by)
        return
    if not conditions:
        raise UserError("--draw needs --where, to say which cards you hope for: --where type=hero.")
    if not deck and sum(bool(each.cards) for each in decks) > 1:
        raise UserError(f"Say which deck to draw from, with --deck: {listed([each.name for each in decks], 'or')}.")
    total, wanted = copies_of(cards), copies_of(matching(cards, conditions))
    if draw > total:
        raise UserError(f"--draw {draw} is more than the {counted(total, 'card')} that there are to draw from.")
    exact = chances(total, wanted, draw)
    if as_json:
        say_json({"decks": [_as_json(each, (), by) for each in decks], "chances": list(map(float, exact))})
        return
    say(f"{listed([each.name for each in decks])}: {wanted:,} of {counted(total, 'card')} with {in_words(conditions)}")
    say(f"Drawing {draw:,} gives {draw * wanted / max(total, 1):.2f} of them on average.\n")
    say("\n".join(chance_lines(exact, _block())))


def _chosen(game: "Game", typed: Sequence[str] | None) -> list["Deck"]:
    if not game.cards():
        raise UserError("There are no cards to count.")
    names = {name: id_of(each.name) for each in game.decks for name in (each.name, id_of(each.name))}
    wanted = {names[match_name(name, names, "deck")] for name in typed or ()}
    return [each for each in game.decks if id_of(each.name) in wanted or not typed]


def _as_json(deck: "Deck", conditions: Sequence["Condition"], by: Sequence[str]) -> dict[str, Any]:
    from generator.stats.conditions import matching
    from generator.stats.counts import copies_of, count_fields

    cards = matching(deck.cards, conditions)
    fields = {
        name: {count.value: count.copies for count in counts}
        for name, counts in count_fields(cards).items()
        if name in by or not by
    }
    return {"name": deck.name, "cards": copies_of(cards), "designs": len(cards), "fields": fields}


def _say_counts(game: "Game", decks: Sequence["Deck"], conditions: Sequence["Condition"], by: Sequence[str]) -> None:
    import shutil
    import textwrap

    from generator.stats.charts import hand_size, summarise
    from generator.stats.conditions import in_words, matching
    from generator.stats.counts import copies_of
    from generator.stats.report import summary_lines

    width, others, hand = shutil.get_terminal_size((100, 24)).columns, dict[str, None](), 0
    for deck in decks:
        cards, total = matching(deck.cards, conditions), copies_of(deck.cards)
        which = f"{copies_of(cards):,} of {counted(total, 'card')} with {in_words(conditions)},"
        say(f"{deck.name}: {which if conditions else counted(total, 'card')} in {counted(len(cards), 'design')}")
        if cards:
            summary = summarise(cards, total, hand_size(game), by)
            others |= dict.fromkeys(summary.others)
            hand = max(hand, summary.hand) if summary.charts else hand
            for line in summary_lines(summary, width, _block()):
                say(line)
        say()
    notes = [
        f"'in {hand}' is the chance of at least one among so many cards of the deck." * bool(hand),
        "'cost' is the average, and after the | are the cards at each cost."
        * (hand > 0 and any(card.cost is not None for deck in decks for card in deck.cards)),
        f"--by FIELD also counts {listed(list(others), 'or')}." * bool(others and not by),
    ]
    for note in filter(None, notes):
        say(textwrap.fill(note, width - 1))


def _block() -> str:
    import sys

    return "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
