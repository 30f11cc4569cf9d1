import pytest

from tests.support.worlds import Hand
from world.catalog import BadTable


@pytest.mark.parametrize(
    ("first", "second", "scores", "daring"),
    [
        ("swerve", "swerve", {"p1": 2, "p2": 2}, []),
        ("straight", "swerve", {"p1": 4, "p2": 1}, ["p1"]),
        ("swerve", "straight", {"p1": 1, "p2": 4}, ["p2"]),
        ("straight", "straight", {"p1": 0, "p2": 0}, ["p1", "p2"]),
    ],
)
def test_who_holds_the_road_and_what_it_pays(first, second, scores, daring):
    hand = Hand("chicken-game", rounds=1)
    hand.play("p1", "choose_move", choice=first)
    hand.play("p2", "choose_move", choice=second)
    assert (hand.world.result.scores, hand.told("road")[0]["seats"]) == (scores, daring)


def test_a_crash_must_be_the_worst_outcome():
    with pytest.raises(BadTable, match="chicken > crash"):
        Hand("chicken-game", crash=1)
