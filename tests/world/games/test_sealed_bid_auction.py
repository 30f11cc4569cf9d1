import pytest

from tests.support.worlds import Hand, seen
from world.catalog import BadTable


def auction(bids, values=(80, 50, 20), tiebreaks=(), rounds=1, **options):
    hand = Hand("sealed-bid-auction", 3, {"values": [values], "tiebreaks": tiebreaks}, rounds=rounds, **options)
    for seat, bid in zip(("p1", "p2", "p3"), bids, strict=True):
        hand.play(seat, "submit_bid", amount=bid)
    return hand


@pytest.mark.parametrize(
    ("price", "bids", "winners", "scores"),
    [
        ("second", (70, 45, 10), ["p1"], [35, 0, 0]),
        ("first", (70, 45, 10), ["p1"], [10, 0, 0]),
        ("second", (70, 45, 150), ["p1", "p2"], [0, 0, -50]),
        ("first", (70, 45, 150), ["p1", "p2"], [0, 0, -130]),
        ("second", (40, 40, 10), ["p2"], [0, 10, 0]),
    ],
)
def test_the_buyer_scores_its_value_less_the_price(price, bids, winners, scores):
    result = auction(bids, tiebreaks=[["p3", "p2", "p1"]], price=price).world.result
    assert (result.winners, list(result.scores.values())) == (winners, scores)


def test_the_seed_breaks_a_tie_among_the_tied_only():
    assert {auction((40, 10, 40), seed=seed).told("sale")[0]["seat"] for seed in range(20)} == {"p1", "p3"}


@pytest.mark.parametrize("view", ["public", "p2"])
def test_nothing_gives_the_buyers_value_away_before_the_end(view):
    rich, poor = (auction((70, 45, 10), (value, 50, 20), rounds=2) for value in (80, 5))
    assert seen(rich.world, view) == seen(poor.world, view)
    assert poor.told("payoff", "p1") == [{"gains": {"p1": -40}, "scores": {"p1": -40}}]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"lowest_value": 101}, "above highest_value"),
        ({"highest_bid": 99}, "could not bid its value"),
        ({"values": (0, 1, 2)}, "from 1 to 100"),
        ({"tiebreaks": [["p1", "p1", "p2"]]}, "every seat once"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(given, cause):
    with pytest.raises(BadTable, match=cause):
        auction((1, 2, 3), **given)
