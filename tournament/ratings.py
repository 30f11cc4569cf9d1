"""Ratings, intervals and a test of difference. The unit of evidence is a seed, since its games share a deal."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean, quantiles

from openskill.models import BradleyTerryFull

from tournament.outcome import Outcome, Performance
from world.standings import Estimate

RESAMPLES = 600
_MODEL = BradleyTerryFull()
_STEP, _SETTLED, _MAX_STEPS = 5.0, 0.01, 500  # the step is the largest with which two even players do not overshoot

Player = tuple[str, str | None]  # an entrant, and the side that it is rated on, if any
Pair = tuple[Player, Player]
Duels = dict[Pair, list[float]]  # for each seed: 1 if the first of the pair did better, 0 if worse, 0.5 if level


def overall(seat: Performance) -> Player:
    return seat.entrant, None


def by_side(seat: Performance) -> Player:
    return seat.entrant, seat.side


def duels_of(rotations: Sequence[Sequence[Outcome]], player: Callable[[Performance], Player]) -> Duels:
    """Two players meet once a seed, on mean score. A missing game would favour one, so then they do not."""
    duels: Duels = defaultdict(list)
    for games in rotations:
        leads: dict[Pair, float] = defaultdict(float)
        spoiled = set()
        for game in games:
            for pair, lead in _leads(game, player).items():
                leads[pair] += lead
                if game.status != "finished":
                    spoiled.add(pair)
        for pair in sorted(leads.keys() - spoiled):
            lead = round(leads[pair], 6)
            duels[pair].append(0.5 if lead == 0 else float(lead > 0))
    return dict(duels)


def _leads(game: Outcome, player: Callable[[Performance], Player]) -> dict[Pair, float]:
    scores = defaultdict(list)
    for seat in game.seats:
        scores[player(seat)].append(seat.score)
    return {(a, b): fmean(scores[a]) - fmean(scores[b]) for a, b in combinations(sorted(scores), 2) if a[0] != b[0]}


def rate(duels: Duels) -> dict[Player, Estimate]:
    """Each pair also has one imaginary win each way, so that a short clean sweep is neither infinite nor certain."""
    counted = {pair: record_of(shares, 1) for pair, shares in duels.items()}
    start = dict.fromkeys(sorted({player for pair in duels for player in pair}), _MODEL.mu)
    best = _fit({pair: (won + level / 2, lost + level / 2) for pair, (won, level, lost) in counted.items()}, start)
    random = Random(0)
    samples = [_fit({pair: _reweigh(each, random) for pair, each in counted.items()}, best) for _ in range(RESAMPLES)]
    cuts = {player: quantiles((sample[player] for sample in samples), n=40) for player in best}
    return {player: Estimate(value, cuts[player][0], cuts[player][-1]) for player, value in best.items()}


def record_of(shares: Sequence[float], imaginary: int = 0) -> tuple[int, int, int]:
    return shares.count(1) + imaginary, shares.count(0.5), shares.count(0) + imaginary


def _reweigh(record: tuple[int, int, int], random: Random) -> tuple[float, float]:
    """The Bayesian bootstrap gives each seed an exponential weight, and a sum of those is a gamma."""
    won, level, lost = (random.gammavariate(count, 1) if count else 0 for count in record)
    return won + level / 2, lost + level / 2


def _fit(records: Mapping[Pair, tuple[float, float]], start: Mapping[Player, float]) -> dict[Player, float]:
    """The ratings at which OpenSkill's updates cancel out. Applied in turn, the last result would count most."""
    ratings = dict(start)
    for _ in range(_MAX_STEPS if records else 0):
        pull, weight = dict.fromkeys(ratings, 0.0), dict.fromkeys(ratings, 0.0)
        for (a, b), (won, lost) in records.items():
            lead = round(ratings[a] - ratings[b], 2)
            net = won * _gain(lead) - lost * _gain(-lead)
            for player, change in ((a, net), (b, -net)):
                pull[player] += change
                weight[player] += won + lost
        steps = {player: _STEP * pull[player] / weight[player] for player in ratings}
        ratings = {player: rating + steps[player] for player, rating in ratings.items()}
        if max(map(abs, steps.values())) < _SETTLED:
            break
    shift = _MODEL.mu - fmean(ratings.values()) if ratings else 0
    return {player: rating + shift for player, rating in ratings.items()}


@cache
def _gain(lead: float) -> float:
    """What a win is worth to a player who is rated this far above the loser."""
    (winner,), _ = _MODEL.rate([[_MODEL.rating(mu=_MODEL.mu + lead)], [_MODEL.rating()]])
    return winner.mu - _MODEL.mu - lead


def sign_test(ahead: int, behind: int) -> float:
    """The exact chance that equals would split their seeds at least this unevenly."""
    seeds = ahead + behind
    return min(1.0, 2 * sum(comb(seeds, count) for count in range(min(ahead, behind) + 1)) / (1 << seeds))
