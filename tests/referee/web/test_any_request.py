"""Any arguments give a result or a clear refusal, and a refusal changes nothing."""

import inspect
import json
import secrets
import shutil
import sqlite3
from contextlib import closing
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.home import data_folder
from referee.service import changes, matches
from referee.table.storage.database import store_file
from referee.table.storage.devices import Tap
from referee.web.actions import Actions
from referee.web.match_view import match_view
from referee.web.offers import Offers
from referee.web.queries import Queries
from tests.support.table import fresh_home, play

MATCHES = {
    "sheet": ["new Gin Ann Bob --plain", "rematch", "delete 1", "round 1 2.5", "join Cat", "leave Bob"],
    "pad": ["new Isles Ann Bob --plain --categories gold,land --rounds 1", "score Ann 2 gold", "next --round"],
    "pool": ["new godslayer Ann Bob --turn-time 1:00", "honour Ann 3"],
}
# The rest need an engine or a rulebook, and are sent odd arguments in test_odd_requests.py.
NAMES = """score write_cells earn fill_in_pad finish pass_turn join leave note delete restore start start_plain undo
    rename set_clock history own_note ask""".split()
WORDS = st.sampled_from(["Ann", "Bob", "Dan", "A+B", "gold", "hedge sprite", "2", "-0.5", "1:00", ""])
TEXT = st.one_of(WORDS, WORDS, st.text(max_size=5))
SMALL = st.integers(0, 3)
SCORES = st.one_of(SMALL, st.sampled_from([0.1, -2.75, 9999, 0.001, 1e-9, float("nan"), float("inf")]))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)
BY_NAME = {
    "points": SCORES,
    "cells": st.dictionaries(SMALL.map(str), SCORES | st.none(), max_size=3),
    "seen": st.lists(SCORES | st.none(), max_size=4),
    "column": st.lists(TEXT | st.none(), min_size=2, max_size=2),
    "also": st.lists(SMALL, max_size=3),
    "sides": st.lists(TEXT, max_size=3),
    "house": st.dictionaries(st.sampled_from(["pool", "time-limit", "board"]), TEXT, max_size=1),
    "settings": st.dictionaries(st.sampled_from(["wins", "target", "rounds", "categories", "time_limit"]), TEXT),
}
offers = cache(lambda: Offers(()))


@st.composite
def requests(draw):
    """The arguments are mostly such as the request takes, so that many get past the check of their types."""
    name = draw(st.sampled_from(NAMES))
    _, *parameters = inspect.signature((Actions.named | Queries.named)[name]).parameters.values()
    arguments = {}
    for each in parameters:
        kind = str(each.annotation)
        usual = BY_NAME.get(each.name, st.booleans() if "bool" in kind else TEXT if "[str" in kind else SMALL)
        arguments[each.name] = draw(st.sampled_from(list(offers()._files)) if each.name == "game" else usual)
    if draw(st.integers(0, 3)) == 3:
        arguments[draw(st.sampled_from([*arguments, "self"]))] = draw(JSON)
    return name, arguments


def stored():
    with closing(sqlite3.connect(store_file())) as database:
        return list(database.iterdump())


@pytest.mark.slow
@pytest.mark.parametrize("kind", MATCHES)
def test_any_request_is_answered_or_is_refused_and_changes_nothing(kind, time):
    play(*MATCHES[kind])
    saved = store_file()

    @settings(suppress_health_check=[HealthCheck.too_slow], max_examples=settings().max_examples // 2)
    @given(st.lists(requests(), min_size=3, max_size=6))
    def check(sent):
        with fresh_home():
            shutil.copytree(saved.parent, data_folder(), dirs_exist_ok=True)
            for name, arguments in sent:
                send(name, arguments)

    check()


def send(name, arguments):
    before, glance = stored(), matches.glance()
    try:
        if name in Actions.named:
            tap = Tap(secrets.token_hex(16), "phone", glance.match.key if glance else "")
            result = changes.once(tap, lambda: Actions("phone", False, offers()).call(name, arguments))
        else:
            result = Queries("phone", False, offers()).call(name, arguments)
    except UserError as refusal:
        assert str(refusal) and stored() == before
        return
    assert (stored() != before) == (name in Actions.named)
    glance = matches.glance(8)
    json.dumps([result, glance and match_view(glance)], allow_nan=False, ensure_ascii=False).encode()
