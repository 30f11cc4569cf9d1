"""Weighs every possible set of evil seats against the evidence."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from world.events import Seat

Plot = frozenset[Seat]  # one guess at who the evil seats are
SABOTAGE = 0.75  # the chance that an evil member of a quest plays fail
VOTE_TELL = 1.7  # how much likelier an evil seat is to back a team with evil on it than one without


class Suspicion(NamedTuple):
    weights: dict[Plot, float]  # they sum to 1

    @classmethod
    def even(cls, seats: Sequence[Seat], evil: int) -> "Suspicion":
        return cls({frozenset(plot): 1 / comb(len(seats), evil) for plot in combinations(seats, evil)})

    def given(self, likelihood: Callable[[Plot], float]) -> "Suspicion":
        """Evidence that nothing could explain is ignored."""
        weights = {plot: weight for plot, prior in self.weights.items() if (weight := prior * likelihood(plot))}
        total = sum(weights.values())
        return Suspicion({plot: weight / total for plot, weight in weights.items()}) if total else self

    def knowing(self, seats: Iterable[Seat], *, evil: bool) -> "Suspicion":
        known = frozenset(seats)
        return self.given(known.issubset if evil else known.isdisjoint)

    def after_quest(self, team: Sequence[Seat], fails: int, needed: int) -> "Suspicion":
        def likelihood(plot: Plot) -> float:
            aboard = len(plot.intersection(team))
            if fails > aboard:
                return 0
            if aboard < needed:  # a fail that cannot sink the quest is seldom played
                return 0.2 if fails else 1
            return comb(aboard, fails) * SABOTAGE**fails * (1 - SABOTAGE) ** (aboard - fails)

        return self.given(likelihood)

    def after_vote(self, team: Sequence[Seat], ayes: Sequence[Seat]) -> "Suspicion":
        """Members back their own team whatever they are, so only the other evil seats give anything away."""

        def likelihood(plot: Plot) -> float:
            outside = plot.difference(team)
            lean = len(outside.intersection(ayes)) - len(outside) / 2
            return float(VOTE_TELL ** (-lean if outside == plot else lean))

        return self.given(likelihood)

    def after_claim(self, speaker: Seat, target: Seat, *, evil: bool) -> "Suspicion":
        """A good seat seldom misreports the Lady; an evil one says what suits it."""
        return self.given(lambda plot: 0.5 if speaker in plot else 1 if (target in plot) == evil else 0.02)

    def of(self, seat: Seat) -> float:
        return min(sum(weight for plot, weight in self.weights.items() if seat in plot), 1)

    def safety(self, team: Iterable[Seat], needed: int) -> float:
        """The chance that the team has too few evil members to sink its quest."""
        members = frozenset(team)
        return sum(weight for plot, weight in self.weights.items() if len(plot & members) < needed)
