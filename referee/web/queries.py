"""All that a page can ask without changing a match. Rulings are here too, since they are kept outside the store."""

from generator.common.problems import UserError
from referee.cards.rewards import add_up_picked, total_stars
from referee.edition import Edition
from referee.rules.asking import respelling_note
from referee.rules.lookup import items_under, quote_ruling
from referee.rules.records import Ruling
from referee.service import judging, matches, playing, rules, starting
from referee.service.dice import roll_dice
from referee.table.exports import bg_stats_link
from referee.table.history import filtered, outcome, player_records
from referee.table.match import Match
from referee.table.set_up import TAPPED
from referee.web.game_view import quote_view
from referee.web.match_view import entry_view
from referee.web.requests import Caller, Copies, Functions, Index, Text
from referee.web.wording import Json, own_title, spans

QUERIES = Functions()
query = QUERIES.add
MOST_LISTED = 200


def _edition() -> Edition:
    return matches.edition_played(matches.current())


@query
def offers(caller: Caller, /) -> list[Json]:
    return caller.offers.listed()


@query
def house_rules(caller: Caller, /, game: Text) -> list[Json]:
    return caller.offers.house_rules(game)


@query
def set_up(_: Caller, /) -> list[str]:
    return starting.set_up(TAPPED).set_up


@query
def log(_: Caller, /) -> list[Json]:
    return [entry_view(entry) for entry in reversed(matches.logged().log)]


@query
def history(_: Caller, /, game: Text = "", player: Text = "") -> Json:
    played = matches.history()
    found = filtered(played, game, player)
    return {
        "games": _newest(found),
        "deleted": _newest(matches.history(deleted=True)),
        "records": [record._asdict() for record in player_records(found)],
        "titles": sorted({match.settings.title for match in played}),
        "players": sorted({name for match in played for name in match.settings.players}),
    }


def _newest(played: list[Match]) -> list[Json]:
    return [
        {
            "key": match.key,
            "number": match.number,
            "title": own_title(match.settings.title, matches.edition_played(match)["source"]),
            "version": match.settings.version,
            "started": match.started,
            "scores": match.named_scores,
            "outcome": outcome(match),
            "notes": match.notes,
            "bg_stats": bg_stats_link(match) if match.has_result else None,
        }
        for match in played[: -MOST_LISTED - 1 : -1]
    ]


@query
def own_note(caller: Caller, /) -> Json:
    own = [note for note in matches.current().tally.notes if note["device"] == caller.device]
    return {"text": own[0]["text"], "rating": own[0]["rating"]} if own else {"text": "", "rating": None}


@query
def hint(caller: Caller, /) -> Json:
    _, text, reason = playing.hint(caller.device)
    return {"text": text, "reason": reason}


@query
def stars(_: Caller, /, cards: dict[Index, Copies], stars: Copies) -> Json:
    count, doubts = add_up_picked(_edition(), cards, stars)
    return {"total": total_stars(count), "doubts": doubts}


@query
def ask(caller: Caller, /, question: Text) -> Json:
    asked, answer, editions, _warnings = answered = rules.ask(question)
    return {
        "question": asked,
        "is_sure": answer.sure,
        "advice": rules.advice_on_model(answered, may_suggest=True) if caller.is_host else "",
        "respelling": respelling_note(answer),
        "overview": answer.overview and [spans(paragraph) for paragraph in answer.overview],
        "quotes": [
            quote_view(quote) | {"items": [*map(quote_view, items_under(quote, editions))]} for quote in answer.quotes
        ],
        "cards": [card["name"] for card in answer.cards],
    }


@query
def pick_rule(_: Caller, /, question: Text, rule: Text) -> str:
    picked = rules.pick_rule(question, rule, quoted=[rule])
    return f"The referee will remember that rule {picked.rule['number']} settles it"


@query
def rulings(_: Caller, /) -> list[Json]:
    return [quote_view(quote_ruling(ruling)) for ruling in reversed(_rulings())]


@query
def add_ruling(_: Caller, /, text: Text, question: Text) -> str:
    """One that is sent twice is kept once."""
    sent = " ".join(text.split()), " ".join(question.split())
    kept = next((each for each in _rulings() if (each.text, each.question) == sent), None)
    return f"Saved as ruling R{(kept or rules.add_ruling(*sent)[0]).number}"


@query
def remove_ruling(_: Caller, /, number: Text) -> str:
    if number not in (f"R{ruling.number}" for ruling in _rulings()):
        raise UserError(f"This game has no ruling {number[:20]}.")
    rules.remove_record(number)
    return f"Removed ruling {number}"


def _rulings() -> list[Ruling]:
    return rules.rulings_for(_edition())


@query
def judge(_: Caller, /, turn: Text) -> Json:
    judged = judging.judge_turn(_edition(), turn, matches.current().settings.teams_of_people)
    return {**judged, "text": spans(judged["text"] or "")}


@query
def settle(_: Caller, /, dispute: Text, answers: dict[Text, Text], only_odds: bool) -> list[str]:
    return judging.settle(_edition(), dispute, answers, only_odds)


@query
def dice(_: Caller, /, dice: Text) -> Json:
    throw = roll_dice(dice)
    return {"dice": throw.dice, "terms": throw.terms, "total": throw.total}
