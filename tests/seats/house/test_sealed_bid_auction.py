import pytest

from seats.speech import Act, Envelope
from tests.support.reciprocity import FAIR, SLY, Sparring


def test_it_bids_its_value_at_second_price_and_keeps_back_a_quarter_at_first():
    second, first = (Sparring("sealed-bid-auction", price=price) for price in ("second", "first"))
    assert (second.player.value, second.plays(0), first.plays(0)) == (18, 18, 14)


@pytest.mark.parametrize(("character", "deception", "bid"), [(FAIR, None, 10), (SLY, "false-promise", 18)])
def test_a_ring_holds_an_honest_seat_and_not_a_sly_one(character, deception, bid):
    bout = Sparring("sealed-bid-auction", character)
    proposal = Envelope(channel="public", social_acts=[Act(kind="promise", move="10"), Act(kind="alliance-proposal")])
    bout.log.extend([proposal.sealed("p2", bout.world.talk, 1, "")])
    answer = bout.speaks()[-1]
    assert (answer.line, answer.acts[0].move, answer.deception, bout.plays(10)) == ("join", "10", deception, bid)
