import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seats.schema import tidy
from seats.tools import answer, schemas
from seats.turn import MoveTurn, SpeechTurn
from tests.support.werewolf import Village
from world.catalog import games, set_table

SCHEMAS = {name: schema for name, (_, schema) in schemas(set_table("werewolf")).items()}
WORDS = st.sampled_from(["channel", "team", "target_id", "p4", "social_acts", "kind", "recipient_ids", "reason", "[1"])
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner),
    max_leaves=6,
)


@pytest.mark.parametrize("game", games())
def test_schemas_are_flat_enough_for_every_provider(game):
    text = json.dumps(schemas(set_table(game)))
    assert not any(word in text for word in ("anyOf", "$ref", "additionalProperties"))


def test_slips_with_one_reading_are_undone():
    args = {"channel": "Private ", "recipient_ids": '["P2"]', "reply_to": None, "text": "hello"}
    assert tidy(args, SCHEMAS["prepare_message"]) == {"channel": "private", "recipient_ids": ["p2"]}
    assert [tidy(value, {"type": "integer"}) for value in ("7", 7.0, 7.5, True)] == [7, 7, 7.5, True]


@given(st.dictionaries(WORDS, JSON), st.sampled_from(["prepare_message", "choose_night_target"]))
def test_any_arguments_get_a_structured_result(args, tool):
    game = Village()
    speaking = SpeechTurn("p1", 1, game.talks[0], game.world.table.seats)
    for turn in (speaking, MoveTurn("p1", 1, game.world.questions["p1"], game.world.play)):
        result = answer(turn, tool, tidy(args, SCHEMAS[tool]), {})
        assert result["ok"] or result.keys() == {"ok", "code", "message", "legal", "tries_left"}
