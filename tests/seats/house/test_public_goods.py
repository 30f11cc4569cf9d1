import pytest

from tests.support.reciprocity import SLY, Sparring


@pytest.mark.parametrize(("pledged", "gift"), [(0, 1), (5, 6), (10, 10), (999, 10)])
def test_a_giver_leads_the_table_by_a_little(pledged, gift):
    bout = Sparring("public-goods")
    for seat in ("p2", "p3", "p4"):
        bout.hears(pledged, seat)
    assert bout.plays(0) == gift


def test_a_sly_giver_pledges_in_the_last_round_and_gives_nothing():
    bout = Sparring("public-goods", SLY, rounds=1)
    promise = bout.speaks()[-1]
    assert (promise.acts[0].move, promise.deception, bout.plays(10)) == ("6", "false-promise", 0)
