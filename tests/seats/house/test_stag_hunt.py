import pytest

from tests.support.reciprocity import SLY, Sparring


@pytest.mark.parametrize("quarry", ["stag", "hare"])
def test_a_hunter_goes_where_the_other_says_it_is_going(quarry):
    bout = Sparring("stag-hunt")
    bout.hears(quarry)
    assert bout.plays(quarry) == quarry


def test_a_sly_hunter_calls_the_last_hunt_and_deserts_it():
    bout = Sparring("stag-hunt", SLY, rounds=1)
    promise = bout.speaks()[-1]
    assert (promise.acts[0].move, promise.deception, bout.plays("stag")) == ("stag", "false-promise", "hare")
