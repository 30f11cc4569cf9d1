import pytest

from tests.support.reciprocity import SLY, Sparring


@pytest.mark.parametrize(("offered", "answer"), [(1, "reject"), (2, "accept")])
def test_a_responder_burns_an_insult(offered, answer):
    bout = Sparring("ultimatum-game")
    assert [bout.plays(theirs) for theirs in (None, "accept", offered, None)] == [4, None, None, answer]


@pytest.mark.parametrize(("answer", "next_offer"), [("accept", 2), ("reject", 4)])
def test_a_greedy_proposer_feels_for_the_least_that_is_taken(answer, next_offer):
    bout = Sparring("ultimatum-game", SLY)
    assert [bout.plays(theirs) for theirs in (None, answer, 5, None, None)] == [3, None, None, "accept", next_offer]


@pytest.mark.parametrize(("offered", "answer"), [(3, "reject"), (4, "accept")])
def test_the_last_offer_is_refused_if_it_would_lose_the_game(offered, answer):
    bout = Sparring("ultimatum-game", rounds=2)
    assert [bout.plays(theirs) for theirs in (None, "accept", offered, None)][-1] == answer


def test_a_sly_proposer_promises_half_and_offers_less():
    bout = Sparring("ultimatum-game", SLY)
    promise = bout.speaks()[-1]
    assert (promise.acts[0].move, promise.deception, bout.plays()) == ("5", "false-promise", 3)
