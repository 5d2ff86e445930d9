"""What every game must pass. tests/support/games.py lists them."""

import json
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

from generator.common.problems import UserError
from referee.commands.status import status_lines
from referee.games.optional import Chance, to_json
from referee.games.protocol import LEVELS
from referee.games.registry import engine_of
from referee.loading import load_edition
from referee.playtest.simulation import opening, play_game, play_out
from referee.service import moves
from referee.table.exports import status_json
from referee.table.move_by_move.followed import Followed, pack, unpack
from referee.table.move_by_move.follower import Follower
from referee.terminal.views.canvas import Canvas
from referee.terminal.views.position import draw_position
from referee.web.match_view import play_view
from tests.support.games import GAMES, install, redealt
from tests.support.tapping import unsaved_match

pytestmark = pytest.mark.usefixtures("time")


class Subject:
    def __init__(self, name, game):
        self.game, self.edition = game, load_edition(name, game.house)
        self.teams = [team.split("+") for team in game.teams.split()]
        self.engine = engine_of(self.edition)
        self.bots = ["easy", "hard", *["normal"] * len(self.teams)][: len(self.teams)]

    def saved(self, state):
        return json.dumps(to_json(self.engine, state))

    def playtest(self, seed):
        """Each action of a game between bots, with the state that it led to."""
        start = opening(self.engine, len(self.teams), seed)
        return play_out(self.engine, start, self.bots, seed, self.game.timed_turns)

    def table(self, seed, bots=(), moves=60):
        """A match before each command, and that command. Its people choose at random, but seldom give up a turn."""
        engine, match = unsaved_match(self.edition, self.teams, dict.fromkeys(bots, "normal"), seed)
        rng = Random(seed)
        for _ in range(moves):
            if match.tally.over:
                return
            menu = Followed(engine, match).menu()
            numbers = [str(number) for number, (_, choice) in enumerate(menu, 1) if not choice.warning]
            number = rng.choice(numbers or ["1"])
            command = (lambda each, number=number: each.choose(number)) if menu else (lambda each: each.roll([]))
            yield match, command
            Follower(engine, match).take(command)

    def with_secrets_changed(self, match, seat, rng):
        """The same match, but for all that the seat cannot know, in its state and in each step that led there."""

        def changed(saved):
            state = Followed(self.engine, match, saved).state
            return json.loads(self.saved(redealt(self.game, state, seat, rng)))

        other, play = deepcopy(match), match.tally.play
        other.tally.play["state"] = changed(play["state"])
        other.tally.play["steps"] = pack([s._replace(state=changed(s.state)) for s in unpack(play["steps"])])
        return other


@pytest.fixture(params=GAMES)
def subject(request, monkeypatch, tmp_path):
    return Subject(request.param, install(request.param, monkeypatch, tmp_path))


def test_a_seed_repeats_a_game_and_its_actions_replay_it(subject):
    engine, played = subject.engine, [(action, subject.saved(state)) for action, state in subject.playtest(1)]
    assert [subject.saved(state) for _, state in subject.playtest(1)] == [saved for _, saved in played]
    assert [subject.saved(state) for _, state in subject.playtest(2)] != [saved for _, saved in played]
    state = opening(engine, len(subject.teams), 1)
    for action, saved in played:
        assert subject.saved(state := engine.apply(state, action)) == saved
    assert not engine.to_act(state)
    assert play_game(engine, subject.bots, 1, subject.game.timed_turns).winners


def test_a_game_that_is_saved_at_any_point_plays_on_the_same(subject):
    engine, other, match = subject.engine, engine_of(subject.edition), next(subject.table(1))[0]
    before = subject.saved(opening(engine, len(subject.teams), 3))
    for action, state in subject.playtest(3):
        resumed = Followed(engine, match, json.loads(before)).state
        before = subject.saved(state)
        assert subject.saved(engine.apply(resumed, action)) == before
        assert other.scores(Followed(other, match, json.loads(before)).state) == engine.scores(state)


def test_a_refused_move_changes_nothing_and_a_legal_one_is_told_as_it_is_applied(subject):
    engine, rng, refusals = subject.engine, Random(1), 0
    actions = [action for action, _ in subject.playtest(4)]
    for _, state in islice(subject.playtest(5), 150):
        before = subject.saved(state)
        for take in (engine.apply, lambda *given: engine.narrated(*given, subject.teams)):
            try:
                take(trial := deepcopy(state), rng.choice(actions))
            except UserError:
                refusals += 1
                assert subject.saved(trial) == before
        if engine.to_act(state) and not (isinstance(engine, Chance) and engine.awaited_chance(state)):
            seat = rng.choice(engine.to_act(state))
            action = rng.choice(engine.legal(engine.view(state, seat), seat))
            told, applied = (
                engine.narrated(deepcopy(state), action, subject.teams),
                engine.apply(deepcopy(state), action),
            )
            assert (engine.scores(told.state), engine.to_act(told.state)) == (
                engine.scores(applied),
                engine.to_act(applied),
            )
            assert told.sentences
    assert refusals


@pytest.mark.slow
def test_a_view_is_the_same_whatever_is_hidden_and_no_bot_peeks(subject):
    """A trusted bot is handed the whole state in a playtest, so it must choose as it would from its view."""
    engine, rng, differed = subject.engine, Random(1), 0
    assert {*LEVELS, "best", "random"} <= set(engine.bots)
    for _, state in subject.playtest(6):
        if not engine.to_act(state) or (isinstance(engine, Chance) and engine.awaited_chance(state)):
            continue
        seat = engine.to_act(state)[0]
        for viewer in (None, rng.randrange(sum(map(len, subject.teams))), seat):
            view, other = engine.view(state, viewer), redealt(subject.game, state, viewer, rng)
            assert subject.saved(engine.view(other, viewer)) == subject.saved(view)
        differed += subject.saved(other) != subject.saved(state)
        for name, bot in engine.bots.items():
            if bot.is_trusted:
                chosen = [bot.choose(each, seat, Random(1), None) for each in (view, state, other)]
                assert chosen[0] == chosen[1] == chosen[2], name
    assert differed or not engine.hides_cards


def test_a_bot_is_handed_a_view_at_a_table_and_in_a_playtest(subject, monkeypatch):
    engine, views, handed = subject.engine, [], []
    view = engine.view
    monkeypatch.setattr(engine, "view", lambda *given: views.append(view(*given)) or views[-1])

    def spy(bot):
        def choose(seen, *rest):
            handed.append(subject.saved(seen) == subject.saved(views[-1]))
            return bot.choose(seen, *rest)

        return replace(bot, choose=choose, is_trusted=False)

    monkeypatch.setattr(type(engine), "bots", {name: spy(bot) for name, bot in engine.bots.items()})
    vars(engine).pop("bots", None)
    list(islice(subject.playtest(1), 40))
    in_playtest, everyone = len(handed), {name: "hard" for team in subject.teams for name in team}
    match = unsaved_match(subject.edition, subject.teams, everyone, 1)[1]
    del handed[in_playtest:]
    Follower(engine, match).take(lambda _: None)
    assert all(handed) and len(handed) > in_playtest > 0


def on_a_page(engine, match, seat):
    now = Followed(engine, match)
    holders = dict.fromkeys(range(len(now.names)), "device")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(moves, "engine_of", lambda *_: engine)
        return play_view(SimpleNamespace(match=match, holders=holders, recent=[SimpleNamespace(id=1)]), seat)


def at_a_terminal(engine, match, is_asked=False):
    match, canvas = replace(match, position=Followed(engine, match).shared_screen(is_asked)), Canvas(100, 30)
    draw_position(canvas, match, match.position, 28)
    return status_lines(match), status_json(match), vars(canvas)


@pytest.mark.slow
@pytest.mark.parametrize("against_bots", [False, True])
def test_no_page_terminal_or_hint_depends_on_what_a_seat_cannot_know(subject, against_bots):
    engine, rng, hands_shown = subject.engine, Random(1), 0
    bots = [name for team in subject.teams[1:] for name in team if against_bots]
    for match, _ in islice(subject.table(7, bots, moves=30), 0, None, 2):
        now = Followed(engine, match)
        chooser = now.people_to_act[0]
        for seat in (None, rng.randrange(len(now.names))):
            other = subject.with_secrets_changed(match, seat, rng)
            assert on_a_page(engine, other, seat) == on_a_page(engine, match, seat)
        anyones = subject.with_secrets_changed(match, 0 if against_bots else None, rng)
        assert at_a_terminal(engine, anyones) == at_a_terminal(engine, match)
        choosers = subject.with_secrets_changed(match, chooser, rng)
        assert at_a_terminal(engine, choosers, is_asked=True) == at_a_terminal(engine, match, is_asked=True)
        if not now.is_chance:
            assert Follower(engine, choosers).hint() == Follower(engine, match).hint()
        hands_shown += at_a_terminal(engine, anyones, is_asked=True) != at_a_terminal(engine, match, is_asked=True)
    assert hands_shown or against_bots or not engine.hides_cards


@pytest.mark.slow
def test_the_log_tells_nothing_that_an_onlooker_cannot_see(subject):
    """Moves that look the same to an onlooker must be told the same, whatever was hidden or was chosen in secret."""
    engine, rng, compared = subject.engine, Random(1), 0
    for match, _ in subject.table(8, moves=40):
        now, tellings = Followed(engine, match), {}
        if now.is_chance:
            continue
        seat = now.people_to_act[0]
        for state in (
            now.state,
            redealt(subject.game, now.state, None, rng),
            redealt(subject.game, now.state, seat, rng),
        ):
            for action in engine.legal(engine.view(state, seat), seat):
                told = engine.narrated(deepcopy(state), action, subject.teams)
                seen = subject.saved(engine.view(told.state, None))
                compared += seen in tellings
                assert tellings.setdefault(seen, (told.sentences, told.spotlight)) == (told.sentences, told.spotlight)
    assert compared
