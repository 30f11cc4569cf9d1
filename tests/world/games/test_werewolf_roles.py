"""The classic table, with a role or two swapped: wolves p1-p3, seer p4, witch p5, hunter p6, villagers p7-p9."""

import pytest

from tests.support.werewolf import CLASSIC, SAVE, Village, poison
from world.catalog import BadTable, set_table

VILLAGE = ["p4", "p5", "p6", "p7", "p8", "p9"]


def table(options=None, **swaps):
    roles = [swaps.get(f"p{number}", role) for number, role in enumerate(CLASSIC.split(), 1)]
    return Village(" ".join(roles), **options or {})


def at(tool, seat):
    return tool, {"target_id": seat}


def test_shots_chain():
    game = table(p1="wolf-king", p7="hunter")
    game.night("p6")
    for shooter, target in [("p6", "p1"), ("p1", "p7"), ("p7", "p2")]:
        game.play(shooter, "hunter_shoot", target_id=target)
    assert game.dead == ["p6", "p1", "p7", "p2"]


def test_a_poisoned_wolf_king_does_not_shoot():
    game = table(p1="wolf-king")
    game.night("none", p5=poison("p1"))
    assert (game.dead, game.asked("hunter_shoot")) == (["p1"], [])


@pytest.mark.parametrize(("witch", "dead"), [({}, []), ({"p5": SAVE}, ["p7"]), ({"p5": poison("p7")}, ["p7"])])
def test_the_guard_stops_the_wolves_unless_the_witch_acts_too(witch, dead):
    game = table(p6="guard")
    game.night("p7", p6=at("guard_protect", "p7"), **witch)
    assert game.dead == dead


@pytest.mark.parametrize(("role", "tool"), [("guard", "guard_protect"), ("nightmare", "nightmare_block")])
def test_not_the_same_seat_two_nights_running(role, tool):
    game, allowed = table(p6=role), []
    for moves in ({"p6": at(tool, "p7")}, {}):
        game.night("none", **moves)
        game.vote()
        allowed.append("p7" in game.offered("p6")[0]["args"]["target_id"])
    assert allowed == [False, True]


def test_the_idiot_survives_one_exile_and_loses_the_vote():
    game = table(p6="idiot")
    game.night("none")
    game.vote("p6")
    assert (game.dead, game.told("role")[0]["role"]) == ([], "idiot")
    game.night("none")
    assert "p6" not in game.asked("cast_day_vote")
    game.vote("p6")
    assert game.dead == ["p6"]


def test_a_knight_who_finds_a_wolf_ends_the_day_and_has_no_second_duel():
    game = table(p1="hidden-wolf", p6="knight")
    game.night("none")
    game.play("p6", "knight_duel", target_id="p1")
    assert (game.dead, game.world.round) == (["p1"], 2)
    game.night("none")
    assert game.asked("knight_duel") == []


def test_a_knight_who_is_wrong_dies_and_the_vote_goes_ahead():
    game = table(p6="knight")
    game.night("none")
    game.play("p6", "knight_duel", target_id="p7")
    game.vote("p1")
    assert game.dead == ["p6", "p1"]


def test_the_table_cannot_tell_that_the_knight_is_dead():
    living, dead = table(p6="knight", p7="villager"), table(p6="villager", p7="knight")
    living.night("p7")
    living.play("p6", "decline")
    dead.night("p7")
    assert living.told("phase") == dead.told("phase")


@pytest.mark.parametrize(("victim", "exiles", "jester"), [("none", ["p9"], ["p9"]), ("p9", [], [])])
def test_the_jester_wins_only_by_exile_and_play_goes_on(victim, exiles, jester):
    game = table(p9="jester")
    for exile in [*exiles, "p1", "p2", "p3"]:
        game.night(victim)
        game.vote(exile)
        victim = "none"
    assert game.winners == VILLAGE[:-1] + jester


def test_the_hidden_wolf_fools_only_the_seer_and_hunts_last():
    game = table(p3="hidden-wolf", p6="spirit-seer")
    assert [game.told("allies", seat)[0]["seats"] for seat in ("p1", "p3")] == [("p1", "p2"), ("p1", "p2", "p3")]
    assert game.asked("choose_night_target") == ["p1", "p2"]
    look = at("investigate_identity", "p3")
    game.night("none", p4=look, p6=look, p5=poison("p1"))
    assert game.told("vision", "p4") == [{"seat": "p3", "side": "village"}]
    assert game.told("vision", "p6") == [{"seat": "p3", "side": "wolves", "role": "hidden-wolf"}]
    assert game.told("victim", "p3") == []
    game.vote("p2")
    assert game.asked("choose_night_target") == ["p3"]


def test_one_self_destruction_ends_the_day_before_any_duel():
    game = table({"self_destruct": True}, p6="knight")
    game.night("none")
    game.play("p6", "knight_duel", target_id="p1")
    game.opt_in("self_destruct", "p2", "p3")
    assert (game.dead, game.world.round) == (["p2"], 2)
    game.night("none")
    assert game.asked("knight_duel") == ["p6"]


def test_the_white_wolf_king_needs_no_option_and_takes_a_seat_along():
    game = table(p2="white-wolf-king")
    game.night("none")
    assert game.asked("self_destruct") == ["p2"]
    game.play("p2", "self_destruct", target_id="p4")
    assert (game.dead, game.world.round) == (["p2", "p4"], 2)


def test_the_latest_charm_dies_with_the_wolf_beauty():
    game = table(p1="wolf-beauty")
    for charmed, exile in [("p7", "none"), ("p8", "p1")]:
        game.night("none", p1=at("charm_target", charmed))
        game.vote(exile)
    assert (game.dead, game.told("heartbreak")) == (["p1", "p8"], [{"seat": "p8"}])


def test_dawn_does_not_say_who_died_of_a_charm():
    game = table(p1="wolf-beauty")
    game.night("p9", p1=at("charm_target", "p7"), p5=poison("p1"))
    assert (game.told("dawn"), game.told("heartbreak")) == ([{"seats": ["p1", "p7", "p9"]}], [])


@pytest.mark.parametrize(
    ("blocked", "asked", "told"), [("p4", "p1 p2 p3", "p4"), ("p2", "p1 p3 p4", "p1 p2 p3"), ("p7", "p1 p2 p3 p4", "")]
)
def test_the_nightmare_acts_first_and_blocks_one_seat(blocked, asked, told):
    game = table(p1="nightmare")
    assert list(game.world.questions) == ["p1"]
    game.play("p1", "nightmare_block", target_id=blocked)
    assert list(game.world.questions) == asked.split()
    assert [seat for seat in game.world.table.seats if game.told("blocked", seat)] == told.split()


def test_a_blocked_witch_does_not_see_the_victim():
    game = table(p1="nightmare")
    game.night("p7", p1=at("nightmare_block", "p5"))
    assert (game.dead, game.told("attack", "p5")) == (["p7"], [])


def test_independent_roles_are_asked_together():
    assert list(table(p6="guard", p7="spirit-seer").world.questions) == ["p1", "p2", "p3", "p4", "p7", "p6"]


def test_two_witches_each_have_their_own_potions():
    game = table(p6="witch")
    game.night("p7", p5=SAVE, p6=poison("p1"))
    game.vote()
    game.night("p8", p5=poison("p2"), p6=SAVE)
    assert game.dead == ["p1", "p2"]


def test_a_three_way_tie_is_decided_by_the_other_six():
    game = table()
    game.night("none")
    game.vote(p1="p7", p7="p8", p8="p1")
    assert game.asked("cast_day_vote") == ["p2", "p3", "p4", "p5", "p6", "p9"]
    game.vote(p2="p7", p4="p1", p5="p1", p9="p8")
    assert game.dead == ["p1"]


def test_the_rules_name_only_the_roles_in_play():
    options = set_table("werewolf", 6, {"deck": "nightmare guard jester villager villager villager"}).options
    assert options.identities() == {
        "nightmare": "wolves",
        "villager": "village",
        "guard": "village",
        "jester": "jester",
    }
    assert "witch" not in str(list(options.rules(6)))


def test_a_deck_needs_a_village():
    with pytest.raises(BadTable, match="village's side"):
        set_table("werewolf", 6, {"deck": ["wolf"] + ["jester"] * 5})
