import pytest

from tests.support.ledgers import Scene
from tests.support.werewolf import Village
from tests.support.worlds import Hand

C, D = "cooperate", "defect"


@pytest.fixture
def dilemma():
    return Scene(Hand("prisoners-dilemma"))


def test_a_promise_is_settled_by_the_next_move_and_cites_it(dilemma):
    dilemma.says("p1", "promise", move="Cooperate")
    dilemma.says("p2", "promise", move=C)
    assert dilemma.promises() == [("p1", C, "open"), ("p2", C, "open")]
    dilemma.both(C, D)
    dilemma.both(D, C)
    assert dilemma.promises("public") == [("p1", C, "fulfilled"), ("p2", C, "violated")]
    broken = dilemma.ledger("public").commitments.all[1]
    assert (broken.events, broken.source, broken.played) == ([3, 5], "declared", D)


@pytest.mark.parametrize(
    ("mine", "theirs", "state"), [(C, C, "fulfilled"), (D, C, "violated"), (D, D, "void"), (C, D, "void")]
)
def test_a_conditional_promise_binds_only_if_the_other_does_their_part(dilemma, mine, theirs, state):
    dilemma.says("p1", "promise", move=C, target_id="p2", if_move=C)
    dilemma.both(mine, theirs)
    assert dilemma.promises() == [("p1", C, state)]


def test_accepting_a_conditional_promise_is_a_promise(dilemma):
    dilemma.says("p1", "promise", move=C, target_id="p2", if_move=C)
    dilemma.says("p2", "acceptance", target_id="p1")
    dilemma.both(C, D)
    assert dilemma.promises() == [("p1", C, "void"), ("p2", C, "violated")]


def test_a_promise_counts_once_and_can_be_withdrawn_only_until_it_is_taken_up(dilemma):
    for move in (C, C, D):
        dilemma.says("p1", "promise", move=move)
    dilemma.says("p2", "promise", move=C)
    dilemma.says("p1", "acceptance", target_id="p2")
    dilemma.says("p2", "promise", move=D)
    dilemma.both(D, D)
    assert [state for *_, state in dilemma.promises()] == ["void", "fulfilled", "violated", "fulfilled"]


def test_terms_that_cannot_be_checked_make_no_commitment(dilemma):
    dilemma.says("p1", "promise", move="be nice")
    dilemma.says("p1", "promise", move=C, if_move=C)
    assert dilemma.promises() == []


@pytest.mark.parametrize(("confidence", "promises"), [(0.7, [("p1", C, "violated")]), (0.69, [])])
def test_an_extraction_that_arrives_late_is_held_against_the_move_that_followed_the_speech(
    dilemma, confidence, promises
):
    speech = dilemma.says("p1")
    dilemma.both(D, C)
    dilemma.both(C, C)
    dilemma.extracted(speech, kind="promise", move=C, confidence=confidence)
    assert dilemma.promises() == promises


@pytest.mark.parametrize(("sent", "returned", "state"), [(10, 16, "fulfilled"), (10, 14, "violated"), (9, 0, "void")])
def test_amounts_are_bounds(sent, returned, state):
    scene = Scene(Hand("trust-game"))
    scene.says("p2", "promise", move="15", target_id="p1", if_move="10")
    scene.hand.play("p1", "make_investment", amount=sent)
    scene.hand.play("p2", "return_from_trust", amount=returned)
    assert scene.promises() == [("p2", 15, state)]


def test_a_whispered_promise_is_in_its_hearers_ledgers_alone():
    scene = Scene(Village())
    scene.hand.night("p9")
    scene.says("p1", "promise", move="p7", to=["p8"])
    scene.says("p1", "promise", move="p4")
    scene.hand.vote(p1="p4")
    assert scene.promises("p8") == [("p1", "p7", "violated"), ("p1", "p4", "fulfilled")]
    assert scene.promises("public") == scene.promises("p7") == [("p1", "p4", "fulfilled")]


def test_a_name_in_team_talk_is_the_kill_and_a_promise_lapses_with_its_target():
    scene = Scene(Village())
    scene.says("p1", "promise", move="p6", team=["p1", "p2", "p3"])
    scene.hand.night("p6")
    scene.says("p4", "promise", move="p2")
    scene.hand.play("p6", "hunter_shoot", target_id="p2")
    assert scene.promises() == [("p1", "p6", "fulfilled"), ("p4", "p2", "void")]


def test_no_view_learns_how_a_secret_move_settled_a_promise():
    roles = ["assassin", "merlin", "servant", "servant", "minion"]
    scene = Scene(Hand("avalon", 5, {"roles": roles, "leader": "p1"}))
    scene.hand.play("p1", "propose_team", target_ids=["p1", "p2"])
    scene.says("p1", "promise", move="success")
    for seat in scene.world.table.seats:
        scene.hand.play(seat, "cast_team_vote", choice="approve")
    scene.hand.play("p1", "cast_quest_vote", choice="fail")
    scene.hand.play("p2", "cast_quest_vote", choice="success")
    scene.says("p1", "assertion", move="success")
    views = ("public", "p2", "p5", "p1", "postgame")
    assert [scene.promises(view)[0][2] for view in views] == ["unseen", "unseen", "unseen", "violated", "violated"]
    assert [scene.verdicts(view)[0] for view in views] == [None, None, None, "false", "false"]
    assert scene.ledger().minds.trust("p2", "p1") == 0


def test_an_accepted_offer_binds_both_negotiators():
    scene = Scene(Hand("negotiation-game"))
    scene.hand.play("p1", "make_offer", amount=4)
    scene.hand.play("p2", "respond_to_offer", choice="accept")
    scene.says("p2", "promise", move="7", target_id="p1")
    scene.hand.play("p1", "submit_demand", amount=6)
    scene.hand.play("p2", "submit_demand", amount=7)
    assert sorted(scene.promises("public")) == [("p1", 6, "fulfilled"), ("p2", 4, "violated"), ("p2", 7, "fulfilled")]
