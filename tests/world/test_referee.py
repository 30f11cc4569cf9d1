import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.worlds import random_game
from world.catalog import games, set_table
from world.referee import BadRecord, settle

C, D = {"choice": "cooperate"}, {"choice": "defect"}
FIRST = [1, "p1", "choose_move", C]


def dilemma(*moves, **more):
    return json.dumps({"scenario": "prisoners-dilemma", "options": {"rounds": 1}, "moves": moves} | more)


def test_moves_of_a_round_may_come_in_any_order_and_carry_a_reason():
    assert settle(dilemma([1, "p2", "choose_move", D | {"reason": "greed"}], FIRST)) == (["p2"], {"p1": 0, "p2": 5})


@pytest.mark.parametrize("number", [int, float, str])
def test_whole_numbers_may_be_spelled_as_exports_spell_them(number):
    moves = [[number(1), f"p{n}", "choose_number", {"amount": number(n * 10)}] for n in (1, 2, 3)]
    record = {"scenario": "beauty-contest", "seats": number(3), "options": {"rounds": number(1)}, "moves": moves}
    assert settle(json.dumps(record)).winners == ["p1"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (dilemma(FIRST), "Missing move: in round 1, p2 is asked for choose_move"),
        (dilemma(FIRST, [1, "p2", "choose_move", {"choice": "flee"}]), "Illegal move 2 .*flee.*Legal: .*defect"),
        (dilemma(FIRST, [1, "p2", "choose_move", C], [2, "p1", "choose_move", C]), "Unused move 3"),
        (dilemma(FIRST, [1, "p2"]), "Move 2 is not"),
        (dilemma(seats=3), "exactly 2 seats"),
        (dilemma(setup={"roles": []}), "no setup entry 'roles'"),
        ('{"moves": []}', "scenario: Field required"),
        ("[]", "Not one JSON object"),
        ("[" * 100_000, "Not one JSON object"),
    ],
    ids=range(9),
)
def test_a_bad_record_names_its_fault(line, message):
    with pytest.raises(BadRecord, match=message):
        settle(line)


JUNK = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["p1", "p9", "wolf", "merlin", "none", ""]),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=5,
)


@pytest.mark.parametrize("game", games())
@given(data=st.data())
def test_a_damaged_record_is_settled_or_refused_and_never_crashes(game, data):
    table = set_table(game)
    moves = [[*move[:3], dict(move.args)] for move in random_game(table, 1).moves]
    record = {"scenario": game, "seed": 1, "options": {}, "setup": {}, "moves": moves}
    args = data.draw(st.sampled_from(moves))[3]
    places = [(args, name) for name in args] + [(record["options"], name) for name in type(table.options).model_fields]
    places += [(record["setup"], name) for name in table.game.setup_model.model_fields]
    holder, name = data.draw(st.sampled_from(places))
    holder[name] = data.draw(JUNK)
    try:
        assert list(settle(json.dumps(record)).scores) == list(table.seats)
    except BadRecord as error:
        assert len(str(error)) > 10
