import pytest

from tests.support.worlds import Hand
from world.catalog import BadTable


@pytest.mark.parametrize(
    ("choices", "result"),
    [
        (["take"], (["p1"], {"p1": 3.2, "p2": 0.8})),
        (["pass", "take"], (["p2"], {"p1": 1.6, "p2": 6.4})),
        (["pass"] * 5 + ["take"], (["p2"], {"p1": 25.6, "p2": 102.4})),
        (["pass"] * 6, (["p1", "p2"], {"p1": 128, "p2": 128})),
    ],
)
def test_each_turn_is_a_round_and_each_pass_doubles_the_pot(choices, result):
    hand = Hand("centipede-game")
    for passes, choice in enumerate(choices):
        assert hand.world.round == passes + 1
        hand.play(f"p{passes % 2 + 1}", "choose_move", choice=choice)
    assert hand.world.result == result


def test_a_runaway_pot_is_refused():
    with pytest.raises(BadTable, match="would grow past"):
        Hand("centipede-game", rounds=20, growth=10)
