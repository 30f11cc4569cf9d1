import pytest

from tests.support.worlds import Hand


@pytest.mark.parametrize(
    ("first", "second", "scores", "winners"),
    [
        ("cooperate", "cooperate", [6, 6], ["p1", "p2"]),
        ("defect", "defect", [2, 2], ["p1", "p2"]),
        ("defect", "cooperate", [10, 0], ["p1"]),
        ("cooperate", "defect", [0, 10], ["p2"]),
    ],
)
def test_payoffs(first, second, scores, winners):
    hand = Hand("prisoners-dilemma", rounds=2)
    for _ in range(2):
        hand.play("p1", "choose_move", choice=first)
        hand.play("p2", "choose_move", choice=second)
    assert (list(hand.world.result.scores.values()), hand.winners) == (scores, winners)
