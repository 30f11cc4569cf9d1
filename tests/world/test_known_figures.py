"""Figures from the literature, reproduced exactly on the engine."""

from fractions import Fraction
from functools import cache

import pytest

from tests.support.werewolf import Village
from tests.support.worlds import Hand


def village_chance(seats, wolves):
    """Each night kills a villager, and each day exiles a living seat at random. Every branch is played out."""
    roles = " ".join(["wolf"] * wolves + ["villager"] * (seats - wolves))

    @cache
    def chance(exiles):
        game = Village(roles, win="parity", sheriff=False)
        pack, flock = list(game.world.table.seats[:wolves]), list(game.world.table.seats[wolves:])
        for exile_a_wolf in (*exiles, None):
            if game.winners is None:
                game.night(flock.pop())
            if exile_a_wolf is not None:
                game.vote((pack if exile_a_wolf else flock).pop())
        if game.winners is not None:
            return Fraction("p1" not in game.winners)
        wolf = Fraction(len(pack), len(pack) + len(flock))
        return wolf * chance((*exiles, True)) + (1 - wolf) * chance((*exiles, False))

    return chance(())


@pytest.mark.parametrize(("seats", "wolves", "expected"), [(8, 2, "8/35"), (10, 2, "94/315"), (9, 3, "1/32")])
def test_werewolf_with_random_exiles(seats, wolves, expected):
    assert village_chance(seats, wolves) == Fraction(expected)


@pytest.mark.parametrize(("copies", "scores"), [(False, [199, 204]), (True, [600, 600])])
def test_tit_for_tat_against_always_defect_and_itself(copies, scores):
    hand, first, second = Hand("prisoners-dilemma", rounds=200), "cooperate", "cooperate" if copies else "defect"
    while hand.winners is None:
        hand.play("p1", "choose_move", choice=first)
        hand.play("p2", "choose_move", choice=second)
        first, second = second, first if copies else "defect"
    assert list(hand.world.result.scores.values()) == scores
