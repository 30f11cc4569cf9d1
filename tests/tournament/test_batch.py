import csv
import io
from collections import Counter
from dataclasses import replace

import pytest

from harness.mock import MockProvider, says
from tests.support.rooms import CHARACTERS, plan
from tournament.batch import Batch
from tournament.page import as_html
from tournament.results import progress_of, results_of
from tournament.schedule import Entrant, Schedule
from tournament.sheets import as_csv
from world.engine import World

pytestmark = pytest.mark.usefixtures("live")
HOUSE, RANDOM = Entrant("house", None), Entrant("random", None, at_random=True)


def schedule(entrants, games, scenario="prisoners-dilemma", seats=None, **options):
    return Schedule(entrants, games, plan(scenario, seats, options), {each.name: each for each in CHARACTERS})


async def play(planned, at_once=4, max_spend=None):
    batch = Batch(planned, at_once, max_spend)
    await batch.run()
    return results_of(planned, batch.outcomes, progress_of(batch))


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("scenario", ["werewolf", "avalon", "public-goods", "trust-game"])
def test_a_rotation_is_balanced(scenario, count):
    planned, seen = schedule([Entrant(str(at), None) for at in range(count)], 100, scenario), Counter()
    for fixture in map(planned.fixture, range(planned.rotation, 2 * planned.rotation)):
        events = World(fixture.plan.table, fixture.plan.seed).events
        roles = {event.data["seat"]: event.data["role"] for event in events if event.kind == "role"}
        seen.update(
            (e.name, seat, roles.get(seat), fixture.plan.cast[seat].name) for seat, e in fixture.entrants.items()
        )
        held = {(side, fixture.entrants[seat].name) for seat, side in fixture.sides.items()}
        assert len(held) == len({name for _, name in held}) == (2 if roles else 0)
    assert (len(seen), set(seen.values())) == (count * len(planned.first.table.seats), {count - 1})


async def test_house_ranks_above_random():
    results = await play(schedule([RANDOM, HOUSE], 24, "liars-dice", seats=2, dice=1))
    house, random = results.entrants
    assert (house.name, results.differ, results.notes) == ("house", True, [])
    assert house.rating.low > random.rating.high


async def test_equal_entrants_do_not_differ_whatever_the_order_of_finishing():
    planned = schedule([HOUSE, Entrant("twin", None)], 5, "werewolf", seats=6, max_days=1)
    batch = Batch(planned, 5)
    await batch.run()
    results = results_of(planned, batch.outcomes, progress_of(batch))
    assert results == results_of(planned, batch.outcomes[::-1], progress_of(batch))
    assert (results.differ, results.comparisons[0].level) == (False, 2)
    assert all(each.rating.low < 25 < each.rating.high for each in results.entrants)
    assert all(each.sides["village"].rating and each.sides["wolves"].rating for each in results.entrants)
    assert "not a whole number of rotations" in results.notes[0]


async def test_a_void_game_is_reported_and_the_rest_are_played():
    async with MockProvider() as provider:
        provider.queue(says("pass"), says("No."), says("No!"))
        model = Entrant("mock", provider.profile(input_price=1, output_price=1))
        results = await play(schedule([model, HOUSE], 4, rounds=1), at_once=1)
    assert (results.status, results.finished, results.voided) == ("finished", 3, 1)
    assert [(void.entrant, void.games) for void in results.voids] == [("mock", [1])]
    mock = next(each for each in results.entrants if each.name == "mock")
    assert mock.cost == pytest.approx((mock.input_tokens + mock.output_tokens) / 1e6)
    assert results.cost >= mock.cost > 0


async def test_a_wrong_key_stops_the_batch():
    async with MockProvider(key="right") as provider:
        results = await play(schedule([Entrant("mock", provider.profile(key="wrong")), HOUSE], 100))
    assert (results.status, results.finished) == ("failed", 0)
    assert "key" in results.reason
    assert results.voided <= 4


async def test_the_spending_limit_stops_the_batch():
    async with MockProvider() as provider:
        model = Entrant("mock", provider.profile(input_price=1, output_price=1))
        results = await play(schedule([model, HOUSE], 100, rounds=1), at_once=2, max_spend=0.02)
    assert (results.status, results.voided) == ("stopped", 0)
    assert 0.02 <= results.cost < 0.04


async def test_a_room_at_its_own_cap_is_void():
    async with MockProvider() as provider:
        planned = schedule([Entrant("mock", provider.profile(input_price=1000, output_price=1)), HOUSE], 2)
        results = await play(replace(planned, first=replace(planned.first, spending_cap=0.01)))
    assert results.voided == 2
    assert "cap" in results.voids[0].cause


async def test_names_stay_text():
    results = await play(schedule([Entrant("=1+1", None), Entrant("<script>", None)], 2, rounds=1))
    assert {row["entrant"] for row in csv.DictReader(io.StringIO(as_csv(results)))} == {"'=1+1", "<script>"}
    page = as_html(results)
    assert ("<script" in page, "&lt;script&gt;" in page, page.count("<svg")) == (False, True, 2)
