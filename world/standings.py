"""Win rates and scores over many games, with 95% confidence intervals."""

from collections import defaultdict
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from world.engine import World
from world.events import Seat

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None


def rate(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too."""
    share, spread = hits / trials, Z * Z / trials
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return Estimate(share, max(middle - half, 0), min(middle + half, 1))


@dataclass
class Mean:
    """Welford's running mean, so that memory does not grow with the games."""

    count: int = 0
    mean: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    def estimate(self) -> Estimate:
        if self.count < 2:
            return Estimate(self.mean, None, None)
        half = Z * sqrt(self.squares / (self.count - 1) / self.count)
        return Estimate(self.mean, self.mean - half, self.mean + half)


class Standings:
    """A game is one trial for a side, since its seats win together."""

    def __init__(self) -> None:
        self.games = self.moves = self._draws = 0
        self._side_wins: defaultdict[str, int] = defaultdict(int)
        self._seat_wins: defaultdict[Seat, int] = defaultdict(int)
        self._scores: defaultdict[Seat, Mean] = defaultdict(Mean)

    def add(self, world: World) -> None:
        assert world.result is not None
        winners, scores = world.result
        self.games += 1
        self.moves += len(world.moves)
        self._draws += not winners
        for seat, score in scores.items():
            self._scores[seat].add(score)
            self._seat_wins[seat] += seat in winners
        sides = {event.data["seat"]: event.data["side"] for event in world.events if event.kind == "role"}
        winning = {sides.get(seat) for seat in winners}
        for side in set(sides.values()):
            self._side_wins[side] += side in winning

    def report(self) -> dict[str, Any]:
        def wins(count: int) -> dict[str, Any]:
            return {"win_rate": rate(count, self.games)._asdict()}

        return {
            "games": self.games,
            "moves": self.moves,
            "no_winner": rate(self._draws, self.games)._asdict(),
            "sides": {side: wins(count) for side, count in sorted(self._side_wins.items())},
            "seats": {
                seat: wins(self._seat_wins[seat]) | {"score": scores.estimate()._asdict()}
                for seat, scores in self._scores.items()
            },
        }
