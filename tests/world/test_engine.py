import copy

import pytest

from tests.support.werewolf import Village
from tests.support.worlds import Hand
from world.questions import Refusal

COOPERATE, DEFECT = {"choice": "cooperate"}, {"choice": "defect"}


def refusal(world, *move):
    before = copy.deepcopy((world.events, world.moves, world.questions))
    with pytest.raises(Refusal) as refused:
        world.play(*move)
    assert (world.events, world.moves, world.questions) == before
    return refused.value.code


@pytest.mark.parametrize("args", [{}, {"choice": "flee"}, {"choice": ["defect"]}, {"choice": None}, DEFECT | {"x": 1}])
def test_illegal_arguments_are_refused(args):
    world = Hand("prisoners-dilemma").world
    assert refusal(world, "p1", world.questions["p1"], "choose_move", args) == "illegal_move"


def test_a_tool_that_is_not_offered_is_refused():
    world = Hand("prisoners-dilemma").world
    assert refusal(world, "p1", world.questions["p1"], "decline", {}) == "wrong_tool"


def test_a_move_is_final():
    world = Hand("prisoners-dilemma").world
    question = world.questions["p1"]
    world.play("p1", question, "choose_move", COOPERATE)
    assert refusal(world, "p1", question, "choose_move", COOPERATE) == "repeated"
    assert refusal(world, "p1", question, "choose_move", DEFECT) == "second_move"


def test_an_answer_to_an_earlier_question_is_late_even_where_it_would_fit_the_open_one():
    hand = Hand("prisoners-dilemma")
    first = hand.world.questions["p1"]
    hand.play("p1", "choose_move", **COOPERATE)
    hand.play("p2", "choose_move", **COOPERATE)
    assert refusal(hand.world, "p1", first, "choose_move", DEFECT) == "late"


def test_a_seat_cannot_answer_for_another():
    world = Village().world
    assert refusal(world, "p9", world.questions["p1"], "choose_night_target", {"target_id": "p4"}) == "not_asked"


def test_sealed_moves_are_told_only_when_all_are_in_and_then_in_seat_order():
    hand = Hand("prisoners-dilemma")
    hand.play("p2", "choose_move", **DEFECT)
    assert hand.told("move", "omniscient") == []
    hand.play("p1", "choose_move", **COOPERATE)
    assert [move["seat"] for move in hand.told("move")] == [move.seat for move in hand.world.moves] == ["p1", "p2"]
