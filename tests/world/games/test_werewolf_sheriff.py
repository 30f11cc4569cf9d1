"""The classic table: wolves p1-p3, seer p4, witch p5, hunter p6, villagers p7-p9."""

import pytest

from tests.support.werewolf import CLASSIC, Village
from world.catalog import set_table


def morning(victim="none", roles=CLASSIC, **options):
    game = Village(roles, sheriff=True, **options)
    game.night(victim)
    return game


def sheriffs(game):
    return [told["seat"] for told in game.told("sheriff")]


def test_the_sheriff_is_on_from_nine_seats():
    assert [set_table("werewolf", seats).options.sheriff for seats in (8, 9)] == [False, True]
    assert "sheriff" not in str(set_table("werewolf", 9, {"sheriff": False}).rules())


def test_those_who_never_stood_choose_among_those_who_stayed_in():
    game = morning()
    game.opt_in("run_for_sheriff", "p1", "p4", "p7")
    game.opt_in("withdraw_candidacy", "p7")
    assert game.asked("cast_sheriff_vote") == ["p2", "p3", "p5", "p6", "p8", "p9"]
    assert game.offered("p2")[0]["args"] == {"target_id": ["p1", "p4", "none"]}
    game.vote("p4", "cast_sheriff_vote", p2="p1")
    assert sheriffs(game) == ["p4"]
    assert game.talks[-1].seats[-1] == "p4"


@pytest.mark.parametrize(("revote", "sheriff"), [({"p9": "p4"}, "p4"), ({"p2": "p1", "p9": "p4"}, None)])
def test_a_tie_for_sheriff_is_voted_on_once_more(revote, sheriff):
    game = morning()
    game.opt_in("run_for_sheriff", "p1", "p4", "p7")
    game.opt_in("withdraw_candidacy")
    game.vote("none", "cast_sheriff_vote", p2="p1", p9="p4")
    assert (game.talks[-1].topic, game.talks[-1].seats) == ("campaign-tie", ("p1", "p4"))
    assert "p7" not in game.asked("cast_sheriff_vote")
    game.vote("none", "cast_sheriff_vote", **revote)
    assert sheriffs(game) == [sheriff]


def test_if_nobody_stands_there_is_no_sheriff():
    game = morning()
    game.opt_in("run_for_sheriff")
    assert sheriffs(game) == [None]


@pytest.mark.parametrize(("withdrawals", "sheriff"), [(0, None), (8, "p9"), (9, None)])
def test_if_everybody_stands_only_withdrawals_can_decide(withdrawals, sheriff):
    game = morning()
    game.opt_in("run_for_sheriff", *game.world.table.seats)
    game.opt_in("withdraw_candidacy", *game.world.table.seats[:withdrawals])
    assert sheriffs(game) == [sheriff]


def test_the_sheriffs_vote_beats_one_other_but_not_two():
    game = morning()
    game.opt_in("run_for_sheriff", "p4")
    game.vote(p4="p1", p1="p7")
    game.night("none")
    game.vote(p4="p2", p2="p7", p3="p7")
    assert [told["counts"] for told in game.told("tally")] == [{"p1": 1.5, "p7": 1}, {"p2": 1.5, "p7": 2}]
    assert game.dead == ["p1", "p7"]


def test_the_first_victim_may_be_elected_and_then_destroy_the_badge():
    game = morning("p4")
    game.opt_in("run_for_sheriff", "p4")
    game.play("p4", "decline")
    assert (sheriffs(game), game.dead) == (["p4", None], ["p4"])


def test_a_sheriff_killed_by_night_shoots_and_then_passes_the_badge():
    game = morning()
    game.opt_in("run_for_sheriff", "p6")
    game.vote()
    game.night("p6")
    game.play("p6", "hunter_shoot", target_id="p1")
    assert "p1" not in game.offered("p6")[0]["args"]["target_id"]
    game.play("p6", "pass_badge", target_id="p7")
    game.vote(p7="p2", p2="p7")
    assert game.dead == ["p6", "p1", "p2"]


def test_an_idiot_sheriff_gives_up_the_badge_and_cannot_get_it_back():
    game = morning(roles=CLASSIC.replace("hunter", "idiot"))
    game.opt_in("run_for_sheriff", "p6")
    game.vote("p6")
    game.play("p6", "pass_badge", target_id="p7")
    game.night("p7")
    assert "p6" not in game.offered("p7")[0]["args"]["target_id"]
    assert game.dead == ["p7"]
