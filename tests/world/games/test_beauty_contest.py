import pytest

from tests.support.worlds import Hand


@pytest.mark.parametrize(
    ("picks", "winners"), [([10, 20, 60], ["p2"]), ([0, 0, 0], ["p1", "p2", "p3"]), ([1, 3, 5], ["p1", "p2"])]
)
def test_the_nearest_to_two_thirds_of_the_mean_all_score(picks, winners):
    hand = Hand("beauty-contest", 3, rounds=1)
    for seat, pick in zip(hand.world.table.seats, picks, strict=True):
        hand.play(seat, "choose_number", amount=pick)
    assert hand.winners == winners
    assert sum(hand.world.result.scores.values()) == len(winners)
