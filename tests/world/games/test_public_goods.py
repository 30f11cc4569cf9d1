import pytest

from tests.support.worlds import Hand
from world.catalog import BadTable


def played(amounts, rounds):
    hand = Hand("public-goods", len(amounts), rounds=rounds)
    for number, amount in [*enumerate(amounts, 1)] * rounds:
        hand.play(f"p{number}", "contribute_to_pool", amount=amount)
    return hand


def test_the_free_rider_does_best():
    hand = played([10, 10, 5, 0], rounds=1)
    assert hand.world.result == (["p4"], {"p1": 10, "p2": 10, "p3": 15, "p4": 20})
    assert [(told["pool"], told["grown"], told["share"]) for told in hand.told("pool")] == [(25, 40, 10)]


def test_thirds_add_up_exactly():
    assert played([10, 0, 0], rounds=3).world.result == (["p2", "p3"], {"p1": 16, "p2": 46, "p3": 46})


def test_a_multiplier_that_makes_giving_free_is_refused():
    with pytest.raises(BadTable, match="less than the number of seats"):
        Hand("public-goods", 3, multiplier=3)
