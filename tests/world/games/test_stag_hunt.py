import pytest

from tests.support.worlds import Hand
from world.catalog import BadTable


@pytest.mark.parametrize(
    ("choices", "scores", "winners"),
    [
        ("stag stag stag", [4, 4, 4], ["p1", "p2", "p3"]),
        ("stag hare stag", [0, 3, 0], ["p2"]),
        ("hare hare", [3, 3], ["p1", "p2"]),
    ],
)
def test_the_stag_needs_every_hunter(choices, scores, winners):
    hand = Hand("stag-hunt", len(scores), rounds=1)
    for seat, choice in zip(hand.world.table.seats, choices.split(), strict=True):
        hand.play(seat, "choose_move", choice=choice)
    assert (list(hand.world.result.scores.values()), hand.winners) == (scores, winners)
    assert hand.told("hunt")[0]["caught"] == ("hare" not in choices)


def test_a_hare_as_good_as_the_stag_is_refused():
    with pytest.raises(BadTable, match="stag > hare"):
        Hand("stag-hunt", hare=4)
