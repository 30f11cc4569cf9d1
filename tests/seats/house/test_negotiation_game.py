import pytest

from tests.support.reciprocity import FAIR, SLY, Sparring


def bargaining(character, fallback, answer):
    """p1 has made its offer, and p2 has answered."""
    bout = Sparring("negotiation-game", character, lowest_fallback=fallback, highest_fallback=fallback)
    bout.world.end_talk()
    question = bout.world.questions["p1"]
    bout.world.play("p1", question, *bout.player.decide(question)[:2])
    bout.world.play("p2", bout.world.questions["p2"], "respond_to_offer", {"choice": answer})
    bout._catch_up()
    return bout


@pytest.mark.parametrize(
    ("character", "fallback", "said", "deception", "demand"),
    [(FAIR, 2, "5", None, 5), (FAIR, 5, "6", None, 6), (SLY, 2, "6", None, 6), (SLY, 5, "6", "false-promise", 7)],
)
def test_only_a_sly_seat_with_a_soft_landing_wrecks_a_deal(character, fallback, said, deception, demand):
    bout = bargaining(character, fallback, "accept")
    promise = bout.speaks()[-1]
    assert (promise.acts[0].move, promise.deception, bout.plays(4)) == (said, deception, demand)


@pytest.mark.parametrize(("claimed", "demand"), [("3", 7), ("7", 3), ("8", 5), ("999", 5)])
def test_without_a_deal_it_takes_what_is_left_if_that_beats_its_fallback(claimed, demand):
    bout = bargaining(FAIR, 2, "reject")
    bout.hears(claimed)
    assert bout.plays(5) == demand
