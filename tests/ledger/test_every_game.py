"""House players fill a ledger in every game, through the same tools as any seat."""

import json

import pytest

from ledger.report import as_json
from rooms.headless import play_through
from rooms.rehearsal import rehearse
from tests.support.rooms import CHARACTERS, plan
from world.catalog import games

pytestmark = pytest.mark.usefixtures("live")


@pytest.mark.parametrize("game", games())
async def test_views_never_contradict_the_truth_and_entries_cite_their_own_events(game):
    room = await play_through(plan(game, seed=2))
    truth = room.ledger("omniscient")
    assert truth.commitments.open == []
    assert room.world.moves == rehearse(room.table, 2, CHARACTERS).moves
    events = room.events("omniscient")
    true_states = {(id(events[c.events[0] - 1]), c.move, c.if_move): c.state for c in truth.commitments.all}
    for view in ("public", "postgame", *room.table.seats):
        ledger, events = room.ledger(view), room.events(view)
        assert ledger.suspicion.levels == truth.suspicion.levels
        for promise in ledger.commitments.all:
            if promise.state in ("fulfilled", "violated"):
                assert true_states[id(events[promise.events[0] - 1]), promise.move, promise.if_move] == promise.state
        report = json.loads(json.dumps(as_json(ledger)))
        for entry in (entry for section in report.values() if isinstance(section, list) for entry in section):
            assert entry["source"] in ("world", "declared", "extracted", "self-reported")
            assert entry["audience"]
            assert 1 <= min(entry["events"]) <= max(entry["events"]) <= len(events)


async def test_the_demo_has_a_full_ledger():
    ledgers = [
        (await play_through(plan(options={"reveal_roles": True}, seed=seed))).ledger("omniscient") for seed in (1, 2, 3)
    ]
    assert {c.state for each in ledgers for c in each.commitments.all} >= {"fulfilled", "violated"}
    steps = {step.state for each in ledgers for lie in each.deceptions.all for step in lie.steps}
    assert steps >= {"planned", "attempted", "believed", "effective", "failed", "exposed"}
    assert all(len({belief.probability for belief in each.beliefs.all}) > 10 for each in ledgers)
