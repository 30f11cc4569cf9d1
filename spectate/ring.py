"""Where seats sit round the table, in percent of its width and height."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from math import copysign, cos, dist, sin, tau
from typing import NamedTuple

_STEPS = 1440
_SQUARENESS = 0.72  # 1 is an ellipse; less pushes seats into the corners, which leaves the middle for words
_ASPECT = 1.25  # between a phone's ring and a wide screen's


class Point(NamedTuple):
    x: float
    y: float

    def inward(self, share: float) -> "Point":
        """This share of the way to the middle."""
        return Point(round(self.x + (50 - self.x) * share, 1), round(self.y + (50 - self.y) * share, 1))


@cache
def places(count: int) -> list[Point]:
    """Evenly spaced along the edge, clockwise from the bottom left."""
    edge = [_on_edge(tau * step / _STEPS) for step in range(_STEPS + 1)]
    steps = (dist((a.x * _ASPECT, a.y), (b.x * _ASPECT, b.y)) for a, b in pairwise(edge))
    walked = list(accumulate(steps, initial=0.0))
    stops = (walked[-1] * (index + 0.5) / count - 0.001 for index in range(count))  # just short, against rounding
    return [edge[bisect_left(walked, stop)].inward(0) for stop in stops]


def _on_edge(angle: float) -> Point:
    across, down = (copysign(abs(value) ** _SQUARENESS, value) for value in (-sin(angle), cos(angle)))
    return Point(50 + 50 * across, 50 + 50 * down)
