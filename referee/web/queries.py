"""All that a page can ask without changing a match. Rulings are here too, since they are kept outside the store."""

from random import Random

from generator.common.problems import UserError
from referee.cards.rewards import add_up_picked, total_stars
from referee.numbers import throw
from referee.rules.asking import respelling_note
from referee.rules.lookup import items_under, quote_ruling
from referee.service import judging, matches, moves, rules, starting
from referee.table.exports import bg_stats_link
from referee.table.history import filtered, outcome, player_records
from referee.table.match import Match
from referee.web import Json
from referee.web.game_view import own_title, quote_view, spans
from referee.web.match_view import entry_view
from referee.web.requests import Caller, Copies, Index, Text

MOST_LISTED = 200


class Queries(Caller):
    def offers(self) -> list[Json]:
        return self.games.listed()

    def house_rules(self, game: Text) -> list[Json]:
        return self.games.house_rules(game)

    def set_up(self) -> list[str]:
        return starting.set_up(on_a_page=True).set_up

    def log(self) -> list[Json]:
        _, entries = matches.logged()
        return [entry_view(entry) for entry in reversed(entries)]

    def history(self, game: Text = "", player: Text = "") -> Json:
        played = matches.history()
        found = filtered(played, game, player)
        return {
            "games": _newest(found),
            "deleted": _newest(matches.history(deleted=True)),
            "records": [record._asdict() for record in player_records(found)],
            "titles": sorted({match.settings.title for match in played}),
            "players": sorted({name for match in played for name in match.settings.players}),
        }

    def own_note(self) -> Json:
        own = [note for note in matches.current().tally.notes if note["device"] == self.device]
        return {"text": own[0]["text"], "rating": own[0]["rating"]} if own else {"text": "", "rating": None}

    def hint(self) -> Json:
        _, text, reason = moves.hint(self.device)
        return {"text": text, "reason": reason}

    def stars(self, cards: dict[Index, Copies], stars: Copies) -> Json:
        count, doubts = add_up_picked(matches.edition_played(), cards, stars)
        return {"total": total_stars(count), "doubts": doubts}

    def ask(self, question: Text) -> Json:
        asked, answer, editions, _warnings = answered = rules.ask(question)
        return {
            "question": asked,
            "is_sure": answer.sure,
            "advice": rules.advice_on_model(answered, may_suggest=True) if self.is_host else "",
            "respelling": respelling_note(answer),
            "overview": answer.overview and [spans(paragraph) for paragraph in answer.overview],
            "quotes": [
                quote_view(quote) | {"items": [*map(quote_view, items_under(quote, editions))]}
                for quote in answer.quotes
            ],
            "cards": [card["name"] for card in answer.cards],
        }

    def pick_rule(self, question: Text, rule: Text) -> str:
        _, picked = rules.pick_rule(question, rule, quoted=[rule])
        return f"The referee will remember that rule {picked['number']} settles it"

    def rulings(self) -> list[Json]:
        return [quote_view(quote_ruling(ruling)) for ruling in reversed(rules.table_rulings())]

    def add_ruling(self, text: Text, question: Text) -> str:
        """A ruling that is sent twice is kept once."""
        sent = " ".join(text.split()), " ".join(question.split())
        kept = next((each for each in rules.table_rulings() if (each.text, each.question) == sent), None)
        return f"Saved as ruling R{(kept or rules.add_ruling(*sent)[0]).number}"

    def remove_ruling(self, number: Text) -> str:
        if number not in (f"R{ruling.number}" for ruling in rules.table_rulings()):
            raise UserError(f"This game has no ruling {number[:20]}.")
        rules.remove_record(number)
        return f"Removed ruling {number}"

    def judge(self, turn: Text) -> Json:
        judged = judging.judge_turn(matches.edition_played(), turn, matches.current().settings.teams_of_people)
        return {**judged, "text": spans(judged["text"] or "")}

    def settle(self, dispute: Text, answers: dict[Text, Text], only_odds: bool) -> list[str]:
        return judging.settle(matches.edition_played(), dispute, answers, only_odds)

    def dice(self, dice: Text) -> Json:
        rolled, terms = throw(dice, Random())
        return {"dice": rolled, "terms": terms, "total": sum(terms)}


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
