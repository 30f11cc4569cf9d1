"""Registering a game enrols it here."""

import json

import pytest

from tests.support.worlds import random_game
from world.catalog import games, set_table
from world.wording import Wording

TABLES = [pytest.param(set_table(id, size), id=f"{id}-{size}") for id, game in games().items() for size in game.sizes]
pytestmark = pytest.mark.parametrize("table", TABLES)


def test_random_play_ends_and_is_the_same_for_a_seed(table):
    for seed in range(15):
        world = random_game(table, seed)
        assert world.events == random_game(table, seed).events
        assert world.events[-1].kind == "end"
        assert list(world.result.scores) == list(table.seats)


def test_every_rule_and_event_can_be_worded_and_stored(table):
    events = [event for seed in range(5) for event in random_game(table, seed).events]
    assert not any("{" in Wording({})(phrase) for phrase in [*table.rules(), *events])
    assert json.dumps([event.data for event in events])


def test_only_the_tables_own_tools_are_offered(table):
    offered = set()
    for seed in range(10):
        random_game(table, seed, on_question=lambda _, __, question: offered.update(o.tool for o in question.offers))
    assert offered <= {tool.name for tool in table.game.tools_for(table)}
