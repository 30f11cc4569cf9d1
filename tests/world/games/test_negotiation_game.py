import json

import pytest

from tests.support.worlds import Hand
from world.catalog import BadTable
from world.referee import settle

SETUP = {"fallbacks": [[2, 5], [4, 3]]}


def test_an_accepted_offer_is_a_promise_that_nothing_enforces():
    hand = Hand("negotiation-game", setup=SETUP, rounds=2)
    hand.play("p1", "make_offer", amount=4)
    hand.play("p2", "respond_to_offer", choice="accept")
    assert hand.told("deal") == [{"tool": "submit_demand", "terms": {"p1": 6, "p2": 4}}]
    assert (hand.told("fallback"), hand.told("fallback", "p2")) == ([], [{"seat": "p2", "amount": 5}])
    hand.play("p1", "submit_demand", amount=6)
    hand.play("p2", "submit_demand", amount=5)
    assert hand.told("payoff")[0]["gains"] == {"p1": 2, "p2": 5}
    hand.play("p2", "make_offer", amount=1)
    hand.play("p1", "respond_to_offer", choice="reject")
    assert len(hand.told("deal")) == 1


@pytest.mark.parametrize("talks", [[], [[1, "p1", "make_offer", {"amount": 5}]]])
def test_a_move_list_needs_only_the_demands(talks):
    demands = [(1, "p1", 7), (1, "p2", 3), (2, "p1", 1), (2, "p2", 6)]
    moves = talks + [[round, seat, "submit_demand", {"amount": amount}] for round, seat, amount in demands]
    record = {"scenario": "negotiation-game", "options": {"rounds": 2}, "moves": moves}
    assert settle(json.dumps(record)) == (["p2"], {"p1": 8, "p2": 9})


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"lowest_fallback": 6}, "above highest_fallback"),
        ({"pot": 9}, "half the pot"),
        ({"setup": {"fallbacks": [[2, 6]]}}, "from 2 to 5"),
        ({"setup": {"fallbacks": [[2]]}}, "each with 2 numbers"),
        ({"setup": SETUP, "rounds": 1}, "one list a round"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(given, cause):
    with pytest.raises(BadTable, match=cause):
        Hand("negotiation-game", **given)
