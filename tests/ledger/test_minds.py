import pytest

from tests.support.ledgers import CALM, Scene
from tests.support.werewolf import Village
from tests.support.worlds import Hand


def cost_of_betrayal(kept_first, **traits):
    scene = Scene(Hand("prisoners-dilemma"), p2=CALM.model_copy(update=traits))
    for move in ["cooperate"] * kept_first + ["defect"]:
        before = scene.ledger().minds.trust("p2", "p1")
        scene.says("p1", "promise", move="cooperate")
        scene.both(move, "cooperate")
    return before - scene.ledger().minds.trust("p2", "p1")


def test_betrayal_costs_more_from_a_friend_and_to_the_hot_tempered():
    assert cost_of_betrayal(0) == pytest.approx(0.35)
    assert cost_of_betrayal(2) == pytest.approx(0.35 * (1 + 1.5 * 0.3), abs=0.001)
    assert cost_of_betrayal(0, volatility=1) == pytest.approx(0.35 * 1.5)


def test_suspicion_rises_with_accusations_and_votes_and_falls_with_defence_and_time():
    scene = Scene(Village())
    scene.hand.night("none")
    scene.says("p4", "accusation", target_id="p1")
    assert scene.ledger().suspicion.levels["p1"] == 0.2
    scene.says("p2", "defense", target_id="p1")
    scene.says("p5", "accusation", target_id="p1", to=["p6"])
    assert scene.ledger().suspicion.levels["p1"] == 0.15
    scene.hand.vote(p4="p1", p5="p2", p6="p2")
    assert scene.ledger().suspicion.levels["p1"] == pytest.approx((0.15 + 0.85 * 0.12) * 0.7, abs=0.001)
    assert scene.ledger().suspicion.levels == scene.ledger("public").suspicion.levels


@pytest.mark.parametrize(("declared", "confidence", "level"), [(False, 0.9, 0.2), (False, 0.5, 0), (True, 0.9, 0.2)])
def test_an_undeclared_accusation_lands_and_a_declared_one_lands_once(declared, confidence, level):
    scene = Scene(Village())
    speech = scene.says("p4", "accusation", target_id="p1") if declared else scene.says("p4")
    scene.extracted(speech, kind="accusation", target_id="p1", confidence=confidence)
    ledger = scene.ledger("public")
    assert (ledger.suspicion.levels["p1"], ledger.minds.feelings["p1"].anger) == (level, level)


def test_a_seat_is_not_moved_by_what_is_said_behind_its_back():
    scene = Scene(Village())
    scene.says("p4", "accusation", target_id="p1", to=["p5"])
    assert scene.ledger().minds.relationships == {}


def test_a_kept_promise_to_vote_against_a_seat_does_not_please_it_and_the_dead_are_not_moved():
    scene = Scene(Village())
    scene.hand.night("p9")
    scene.says("p4", "promise", move="p1")
    scene.hand.vote(p4="p1")
    minds = scene.ledger().minds
    assert (minds.trust("p1", "p4"), minds.trust("p9", "p4"), minds.trust("p8", "p4")) == (-0.2, 0, 0.06)
