from statistics import mean, stdev

import pytest

from world.standings import Mean, rate


def test_wilsons_interval():
    assert rate(8, 10) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert rate(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_a_running_mean():
    values, running = [3, 1, 4, 1, 5, 9, 2, 6], Mean()
    for value in values:
        running.add(value)
    half = 1.959964 * stdev(values) / len(values) ** 0.5
    assert running.estimate() == pytest.approx((mean(values), mean(values) - half, mean(values) + half))
