"""A game in words, and as JSON."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.source.wording import listed
from referee.alignment import columns
from referee.table.match import Game
from referee.table.store import Entry

RED_CRYSTAL = 5


class Notice(NamedTuple):
    """What the whole table needs to hear."""

    headline: str
    detail: str

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


def notice(game: Game) -> Notice | None:
    terms = game.terms
    if game.tally.over:
        return _verdict(game)
    if game.tally.sudden_death:
        return Notice("NEXT POINT WINS", f"The scores were level, so play on{terms.cite('tie')}.")
    waiting = f"Still to play: {', '.join(game.still_to_play)}" if game.still_to_play else "Nobody else gets a turn"
    if game.pool == 0:
        return Notice("LAST ROUND", f"The pool is empty. {waiting}{terms.cite('pool')}.")
    if game.time_up and terms.stop_dead:
        return Notice("TIME", f"Stop at once{terms.cite('time')}.")
    if game.time_up and game.tally.play:
        return Notice("LAST ROUND", f"Time is up. {waiting}{terms.cite('time')}.")
    if game.time_up:
        return Notice("LAST ROUND", f"Time is up. Finish the round: {terms.sides[-1]} plays last{terms.cite('time')}.")
    return None


def _verdict(game: Game) -> Notice:
    terms, winners, leaders, best = game.terms, game.winners, game.leaders, max(game.scores)
    if not winners:
        return Notice("A draw", f"{listed(leaders)} are level on {best}{terms.cite('tie')}.")
    if len(winners) > 1:
        return Notice(f"{listed(winners)} share the win", f"They are level on {best}{terms.cite('tie')}.")
    if len(leaders) > 1:
        return Notice(f"{winners[0]} wins", f"Level on {best}: the latest in turn order wins{terms.cite('tie')}.")
    scores = " to ".join(map(str, sorted(game.scores, reverse=True)))
    detail = f"Score so far, with stars still to count: {scores}." if game.uncounted else f"Final score: {scores}."
    return Notice(f"{winners[0]} wins", detail)


def crystals(honour: int) -> str:
    red, white = divmod(honour, RED_CRYSTAL)
    return f"{red} red, {white} white"


def standing(game: Game) -> str:
    """The scores, the pool and the clock on one line."""
    parts = [f"{side} {score}" for side, score in zip(game.terms.sides, game.scores, strict=True)]
    if game.pool is not None:
        parts = [f"{part} ({crystals(held)})" for part, held in zip(parts, game.tally.points, strict=True)]
        parts.append(f"pool {game.pool}")
    return " | ".join([*parts, clock_words(game)])


def clock_words(game: Game) -> str:
    state = {"ready": ", not started", "running": ""}.get(game.clock.state, f", {game.clock.state}")
    return f"{game.clock.shown} {'played' if game.clock.limit is None else 'left'}{state}"


def status_lines(game: Game) -> list[str]:
    terms = game.terms
    house = f", with {listed(terms.house)}" if terms.house else ""
    lines = [f"{terms.title}, game {game.number}{house}: {clock_words(game)}", ""]
    if game.pool is None:
        lines += columns([["", "Points"], *zip(terms.sides, game.scores, strict=True)], indent=2)
    else:
        rows: list[Sequence[object]] = [["", "Crystals", "", "Stars", "Total"]]
        for seat, (side, held) in enumerate(zip(terms.sides, game.tally.points, strict=True)):
            stars = "-" if set(terms.teams[seat]) <= set(game.uncounted) else game.stars(seat)
            rows.append([side, held, f"({crystals(held)})", stars, game.scores[seat]])
        if not game.tally.over:
            rows.append(["Pool", game.pool, f"({crystals(game.pool)})", "", ""])
        lines += columns(rows, indent=2)
    if position := position_lines(game):
        lines += ["", *position]
    return [*lines, "", str(news)] if (news := notice(game)) else lines


def position_lines(game: Game) -> list[str]:
    """Where the units stand and what comes next, in a game that is followed move by move."""
    if not (play := game.tally.play) or game.tally.over:
        return []
    stacks = [
        f"{side} has {listed([f'{units} on square {square}' for square, units in held])}."
        for side, held in zip(game.terms.sides, play["state"]["stacks"], strict=True)
        if held
    ]
    choices = [f"  {number}. {choice}" for number, choice in enumerate(play["choices"], 1)]
    return [*stacks, f"{play['question']} Type '{'move N' if choices else 'roll'}'.", *choices]


def log_line(entry: Entry) -> str:
    return f"{entry.clock.shown}  {entry.line}"


def status_json(game: Game) -> dict[str, Any]:
    terms = game.terms
    return {
        "number": game.number,
        "game": terms.game,
        "title": terms.title,
        "house": terms.house,
        "sides": [
            {"name": side, "score": score, "players": terms.teams[seat]}
            | ({} if game.pool is None else {"honour": game.tally.points[seat], "stars": game.stars(seat)})
            for seat, (side, score) in enumerate(zip(terms.sides, game.scores, strict=True))
        ],
        "pool": game.pool,
        "last_round": game.last_round,
        "still_to_play": game.still_to_play,
        "uncounted": game.uncounted,
        "over": game.tally.over,
        "winners": game.winners,
        "clock": {
            "state": game.clock.state,
            "elapsed": round(game.clock.elapsed, 3),
            "remaining": game.clock.remaining,
        },
    }
