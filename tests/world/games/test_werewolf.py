"""The classic table: wolves p1-p3, seer p4, witch p5, hunter p6, villagers p7-p9."""

import pytest

from tests.support.werewolf import SAVE, Village, poison

WOLVES = ["p1", "p2", "p3"]


def test_the_seer_learns_a_side_even_on_the_night_she_dies():
    game = Village()
    game.night("p4", p4=("investigate_identity", {"target_id": "p2"}))
    assert game.told("vision", "p4") == [{"seat": "p2", "side": "wolves"}]
    assert game.dead == ["p4"]


def test_the_pack_kills_by_plurality_and_a_tie_falls_by_the_seed():
    def victim(seed, *picks):
        game = Village(seed=seed)
        game.night("p7", **{w: ("choose_night_target", {"target_id": p}) for w, p in zip(WOLVES, picks, strict=True)})
        return game.dead[0]

    assert {victim(seed, "p7", "p8", "p8") for seed in range(12)} == {"p8"}
    assert {victim(seed, "p7", "p8", "p9") for seed in range(12)} == {"p7", "p8", "p9"}


def test_the_witch_sees_the_victim_only_while_she_has_the_cure():
    game = Village()
    game.night("p7", p5=SAVE)
    game.vote()
    game.night("p8", p5=poison("p1"))
    assert game.told("attack", "p5") == [{"target_id": "p7"}]
    assert [dawn["seats"] for dawn in game.told("dawn")] == [[], ["p1", "p8"]]


@pytest.mark.parametrize(("rule", "nights"), [("never", []), ("first-night", [1]), ("always", [1, 2])])
@pytest.mark.parametrize("night", [1, 2])
def test_when_the_witch_may_cure_herself(rule, nights, night):
    game = Village(witch_self_save=rule)
    if night == 2:
        game.night("none")
        game.vote()
    game.play("p4", "decline")
    for wolf in WOLVES:
        game.play(wolf, "choose_night_target", target_id="p5")
    assert ("save" in str(game.offered("p5"))) == (night in nights)


def test_the_hunter_shoots_when_killed_but_not_when_poisoned():
    killed, poisoned = Village(), Village()
    killed.night("p6")
    killed.play("p6", "hunter_shoot", target_id="p1")
    poisoned.night("p6", p5=poison("p6"))
    assert killed.dead == ["p6", "p1"]
    assert poisoned.asked("hunter_shoot") == []


def test_a_tie_is_argued_again_and_the_others_decide():
    game = Village()
    game.night("none")
    game.vote(p1="p7", p7="p1")
    assert (game.talks[-1].topic, game.talks[-1].seats) == ("tie", ("p1", "p7"))
    assert game.asked("cast_day_vote") == ["p2", "p3", "p4", "p5", "p6", "p8", "p9"]
    assert game.offered("p2")[0]["args"] == {"target_id": ["p1", "p7", "none"]}
    game.vote(p9="p1")
    assert game.dead == ["p1"]
    assert ("last-words", ("p1",)) in [(talk.topic, talk.seats) for talk in game.talks]


def test_a_second_tie_exiles_nobody():
    game = Village()
    game.night("none")
    game.vote(p1="p7", p7="p1")
    game.vote(p2="p7", p8="p1")
    assert (game.dead, game.world.round) == ([], 2)


def test_a_tie_of_everyone_has_no_voters_and_exiles_nobody():
    game = Village()
    game.night("none")
    game.vote(**{seat: seat for seat in game.world.table.seats})
    assert (game.dead, game.world.round) == ([], 2)


@pytest.mark.parametrize(("win", "winners"), [("parity", WOLVES), ("side", None)])
def test_equal_numbers_end_only_a_parity_game(win, winners):
    game = Village(win=win)
    game.night("p7", p5=poison("p8"))
    game.vote("p4")
    assert game.winners == winners


def test_a_side_falls_before_the_last_special_role_can_shoot():
    game = Village()
    game.night("p4", p5=poison("p7"))
    game.vote("p5")
    game.night("p6")
    assert game.winners == WOLVES


def test_if_both_sides_qualify_the_wolves_win():
    game = Village("wolf witch seer hunter hunter villager", win="side")
    game.night("p6", p2=poison("p1"))
    assert game.winners == ["p1"]


def test_the_village_wins_together_with_its_dead():
    game = Village("wolf villager villager villager villager villager", reveal_roles=True)
    game.night("p2")
    game.vote("p1")
    assert game.winners == ["p2", "p3", "p4", "p5", "p6"]
    assert [told["role"] for told in game.told("role")] == ["villager", "wolf"]


def test_everyone_abstaining_for_ever_is_a_draw():
    game = Village()
    for _ in range(12):
        game.night("none")
        game.vote()
    assert game.winners == []
