import pytest

from tests.support.reciprocity import FAIR, SLY, Sparring


@pytest.mark.parametrize(("character", "last"), [(FAIR, "pass"), (SLY, "take")])
def test_only_the_sly_take_from_one_who_keeps_passing(character, last):
    bout = Sparring("centipede-game", character)
    assert [bout.plays("pass") for _ in range(5)][::2] == ["pass", "pass", last]


def test_a_player_who_is_warned_takes_first():
    bout = Sparring("centipede-game")
    bout.hears("take")
    assert bout.plays() == "take"
