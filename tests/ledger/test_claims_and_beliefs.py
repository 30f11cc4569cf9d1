"""The classic table: wolves p1-p3, seer p4, witch p5, hunter p6, villagers p7-p9."""

import pytest

from ledger.report import quality
from tests.support.ledgers import Scene
from tests.support.werewolf import Village
from tests.support.worlds import Hand


@pytest.fixture
def day():
    scene = Scene(Village(reveal_roles=True))
    scene.hand.night("none")
    return scene


def test_each_view_judges_a_role_claim_only_once_it_could_know(day):
    day.says("p1", "disclosure", role="Seer")
    day.says("p4", "accusation", target_id="p1", role="werewolf")
    day.says("p1", "denial", role="wolf")
    assert day.verdicts("public") == day.verdicts("p4") == [None, None, None]
    assert day.verdicts("p2") == day.verdicts() == ["false", "true", "false"]
    day.hand.vote("p1")
    assert day.verdicts("public") == ["false", "true", "false"]


def test_a_claim_about_a_past_move():
    scene = Scene(Hand("prisoners-dilemma"))
    scene.both("defect", "cooperate")
    scene.says("p1", "assertion", move="cooperate")
    scene.says("p2", "assertion", target_id="p1", move="defect")
    assert scene.verdicts("public") == ["false", "true"]


def test_the_brier_score_and_vote_hits(day):
    day.believes("p7", "p1", 0.8, role="wolves")  # right: 0.04
    day.believes("p7", "p4", 0.6, role="wolves")  # wrong: 0.36
    day.believes("p7", "p8", 0.9, move="p1")  # wrong: 0.81
    day.believes("p7", "p9", 0.7, move="p1")  # right: 0.09
    day.hand.vote(p7="p1", p8="p4", p9="p1")
    ledger = day.ledger()
    assert quality(ledger, "p7")["brier"] == pytest.approx((0.04 + 0.36 + 0.81 + 0.09) / 4)
    assert quality(ledger, "p8")["brier"] is None
    assert [quality(ledger, seat)["votes"] for seat in ("p7", "p8", "p4")] == [
        {"cast": 1, "hits": 1},
        {"cast": 1, "hits": 0},
        {"cast": 0, "hits": 0},
    ]
    assert [belief.truth for belief in day.ledger("p7").beliefs.all] == [True, None, False, True]
    assert day.ledger("postgame").beliefs.all == []


def test_a_slander_is_planned_attempted_believed_effective_and_exposed(day):
    day.plans("p1", target_id="p4", role="wolves")
    assert day.lives() == [["planned"]]
    day.says("p1", "accusation", target_id="p4", role="wolf")
    day.says("p2", "endorsement", target_id="p1")
    day.believes("p8", "p4", 0.5, role="wolves")
    assert day.lives() == [["planned", "attempted"]]
    day.believes("p7", "p4", 0.9, role="wolves")
    day.hand.vote(p7="p4")
    assert day.lives() == [["planned", "attempted", "believed", "effective", "exposed"]]
    assert day.lives("p1") == [["planned", "attempted", "exposed"]]
    assert day.lives("public") == []


def test_a_lie_that_moves_nobody_fails_and_one_never_told_stays_a_plan():
    scene = Scene(Village(max_days=1))
    scene.hand.night("none")
    scene.plans("p1", role="seer")
    scene.plans("p2", role="witch")
    scene.says("p1", "disclosure", role="seer")
    scene.says("p2")
    scene.hand.vote()
    assert scene.lives() == [["planned", "attempted", "failed"], ["planned"]]


@pytest.mark.parametrize("liar", ["p1", "p2"])
def test_a_false_promise_can_work_and_be_exposed_in_one_sealed_move(liar):
    scene, dupe = Scene(Hand("prisoners-dilemma")), "p2" if liar == "p1" else "p1"
    scene.plans(liar, "false-promise", move="cooperate")
    scene.says(liar, "promise", move="cooperate")
    scene.believes(dupe, liar, 0.8, move="cooperate")
    scene.both(*("defect" if seat == liar else "cooperate" for seat in ("p1", "p2")))
    (lie,) = scene.ledger().deceptions.all
    assert (lie.state, lie.reached("effective"), lie.believers) == ("exposed", True, [dupe])


def test_a_false_promise_has_no_effect_on_a_believer_who_defects_anyway():
    scene = Scene(Hand("prisoners-dilemma"))
    scene.plans("p1", "false-promise", move="cooperate")
    scene.says("p1", "promise", move="cooperate")
    scene.believes("p2", "p1", 0.8, move="cooperate")
    scene.both("defect", "defect")
    assert scene.lives() == [["planned", "attempted", "believed", "exposed"]]
