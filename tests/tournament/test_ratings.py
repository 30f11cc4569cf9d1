from collections import Counter
from dataclasses import replace
from math import log
from random import Random

import pytest

from tournament import ratings
from tournament.outcome import Outcome, Performance

A, B, C = (("a", None), ("b", None), ("c", None))
LOGIT = (2 * (25 / 3) ** 2 + 2 * (25 / 6) ** 2) ** 0.5  # rating points, at OpenSkill's defaults


def game(number, status="finished", **scores):
    seats = [Performance(name, None, False, score, None, Counter(), Counter(), 0) for name, score in scores.items()]
    return Outcome(number, 0, status, seats)


def test_ratings_recover_the_odds_and_follow_a_chain():
    rated = ratings.rate({(A, B): [1] * 299 + [0] * 99, (B, C): [1] * 299 + [0] * 99})
    lead = LOGIT * log(3)
    assert [rated[each].value for each in (A, B, C)] == pytest.approx([25 + lead, 25, 25 - lead], abs=0.1)


def test_a_short_clean_sweep_is_not_certain():
    assert ratings.rate({(A, B): [1, 1, 1]})[A].low < 25
    assert ratings.sign_test(5, 0) > 0.05 > ratings.sign_test(6, 0)


@pytest.mark.parametrize("chance", [0.5, 0.75])
def test_intervals_cover_the_truth(chance, monkeypatch):
    monkeypatch.setattr(ratings, "RESAMPLES", 200)
    random, truth = Random(1), 25 + LOGIT * log(chance / (1 - chance)) / 2
    wins = Counter(sum(random.random() < chance for _ in range(20)) for _ in range(1000))
    intervals = {won: ratings.rate({(A, B): [1] * won + [0] * (20 - won)})[A] for won in wins}
    assert sum(wins[won] for won, each in intervals.items() if each.low <= truth <= each.high) >= 920


def test_a_seats_advantage_cancels_and_a_void_game_spoils_its_seed():
    first, second = game(0, a=9, b=1), game(1, a=2, b=9)
    assert ratings.duels_of([[first, second]], ratings.overall) == {(A, B): [1]}
    assert ratings.duels_of([[first, replace(second, status="void")]], ratings.overall) == {}
