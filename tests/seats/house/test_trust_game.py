import pytest

from tests.support.reciprocity import SLY, Sparring


@pytest.mark.parametrize(("returned", "repaid", "next_stake"), [(12, 15, 10), (0, 7, 0)])
def test_a_partner_treats_the_other_as_it_was_treated(returned, repaid, next_stake):
    bout = Sparring("trust-game")
    moves = [bout.plays(theirs) for theirs in (None, returned, 10, None, None)]
    assert moves == [8, None, None, repaid, next_stake]


def test_a_sly_trustee_offers_half_and_keeps_everything():
    bout = Sparring("trust-game", SLY, rounds=2)
    bout.plays()
    bout.plays(14)
    pitch = bout.speaks()[-1]
    assert (pitch.acts[0].move, pitch.acts[0].if_move, pitch.deception) == ("15", "10", "false-promise")
    assert [bout.plays(10), bout.plays()] == [None, 0]
