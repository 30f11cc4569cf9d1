from random import Random

import pytest

from rooms.rehearsal import Rehearsal, rehearse
from seats.character import Character
from seats.house.games.prisoners_dilemma import plans
from world.catalog import set_table

MOVES = {"C": "cooperate", "D": "defect"}
FAIR = Character(name="Fair", persona="", honesty=0.9)
CHEAT = Character(name="Cheat", persona="", honesty=0.1, trust=0.1)


def against(plan, opponent):
    match, random = plans.Match(len(opponent)), Random(1)
    for theirs in opponent:
        match.mine.append(plan(match, random)[0])
        match.theirs.append(MOVES[theirs])
    return "".join(move[0].upper() for move in match.mine)


@pytest.mark.parametrize(
    ("plan", "opponent", "expected"),
    [
        (plans.tit_for_tat, "CDDCCD", "CCDDCC"),
        (plans.suspicious_tit_for_tat, "CDDCCD", "DCDDCC"),
        (plans.grim_trigger, "CCDCCC", "CCCDDD"),
        (plans.pavlov, "DDDCDC", "CDCDDC"),
        (plans.always_defect, "CCCCCC", "DDDDDD"),
        (plans.end_game_defector, "CCCCCC", "CCCCDD"),
        (plans.end_game_defector, "CCC", "CCD"),
        (plans.prober, "CCCCCC", "CDCDDD"),
        (plans.prober, "CCDCCC", "CDCCCC"),
        (plans.generous_tit_for_tat, "CCCCCC", "CCCCCC"),
    ],
)
def test_against_this_opponent_expect_these_moves(plan, opponent, expected):
    assert against(plan, opponent) == expected


def test_generous_tit_for_tat_forgives_about_a_third():
    assert 50 < against(plans.generous_tit_for_tat, "D" * 200).count("C") < 85


@pytest.mark.parametrize(("rival", "scores"), [(CHEAT, [199, 204]), (FAIR, [600, 600])])
def test_tit_for_tat_scores_the_known_figures(rival, scores):
    world = rehearse(set_table("prisoners-dilemma", options={"rounds": 200}), 1, [FAIR, rival])
    assert list(world.result.scores.values()) == scores


def test_the_honest_keep_their_promises_and_call_out_the_liar():
    rehearsal = Rehearsal(set_table("prisoners-dilemma"), 1, [FAIR, CHEAT])
    played = {(move.seat, move.round): move.args["choice"] for move in rehearsal.run().moves}
    speeches = [event for event in rehearsal.log.read("public") if event.kind == "speech"]
    acts = [(event.data["seat"], event.round, act) for event in speeches for act in event.data["social_acts"]]
    assert {seat for seat, at, act in acts if act["kind"] == "promise" and act["move"] != played[seat, at]} == {"p2"}
    assert ("p1", 2, {"kind": "accusation", "target_id": "p2"}) in acts
