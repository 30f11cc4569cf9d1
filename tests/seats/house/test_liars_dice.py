from random import Random

import pytest

from rooms.rehearsal import Rehearsal, rehearse
from seats.house.games.liars_dice.odds import count_odds
from seats.house.strategy import Decision
from tests.support.rooms import CHARACTERS
from world.catalog import set_table
from world.chance import random_move
from world.games.liars_dice import Bid, DiceOptions
from world.wording import say


def test_hidden_dice_are_binomial_and_the_wild_doubles_the_chance():
    hidden, candour = {"p2": 1, "p3": 1}, {"p2": 1, "p3": 1}
    assert count_odds(4, hidden, [], candour, DiceOptions()) == pytest.approx([4 / 9, 4 / 9, 1 / 9])
    assert count_odds(1, hidden, [], candour, DiceOptions()) == pytest.approx([25 / 36, 10 / 36, 1 / 36])


def test_a_bid_is_evidence_as_far_as_the_bidder_is_candid():
    odds = count_odds(4, {"p2": 1}, [Bid("p2", 1, 4)], {"p2": 0.5}, DiceOptions())
    assert odds == pytest.approx([1 / 3, 2 / 3])


def test_it_beats_random_play():
    wins, random = 0, Random(0)
    for seed in range(60):
        rehearsal = Rehearsal(set_table("liars-dice", 2), seed, CHARACTERS)
        rehearsal.players["p2"].decide = lambda question: Decision(*random_move(question.offers, random), say(""))
        wins += rehearsal.run().result.winners == ["p1"]
    assert wins >= 50


@pytest.mark.parametrize(("seats", "options"), [(2, {"dice": 1, "wild": None}), (6, {"wild": 6}), (3, {"dice": 10})])
def test_any_table_is_played_down_to_one_seat(seats, options):
    assert len(rehearse(set_table("liars-dice", seats, options), 1, CHARACTERS).result.winners) == 1
