import asyncio

import pytest

from rooms import registry
from rooms.room import Room
from tests.rooms.test_api import OPERATOR, call
from tests.support.rooms import of_kind, plan, stopped, until

pytestmark = pytest.mark.usefixtures("starter", "live")


async def seated(scenario, *seats):
    made = (await call("post", "/rooms", {"scenario": scenario, "humans": seats, "pace": 0})).json()
    path, tokens = f"/rooms/{made['id']}", {}
    for seat, invitation in made["invitations"].items():
        assert registry.find(made["id"]).status == "paused"
        tokens[seat] = (await call("post", f"{path}/join", {"invitation": invitation})).json()["seat_token"]
        assert (await call("post", f"{path}/join", {"invitation": invitation})).status_code == 403
    return registry.find(made["id"]), path, tokens | {"owner": made["owner_token"], "operator": OPERATOR}


async def test_nobody_sees_more_than_their_own_seat_until_the_game_ends():
    room, path, tokens = await seated("werewolf", "p1", "p2")

    async def allowed(who):
        routes = ["?view=p1", "?view=p2", "?view=p3", "?view=omniscient", "/ledger?view=p2", "/metrics", "/turn"]
        return [route for route in routes if (await call("get", path + route, token=tokens[who])).status_code == 200]

    assert room.status == "running"
    assert await allowed("p1") == ["?view=p1", "/turn"]
    assert await allowed("owner") == await allowed("operator") == []
    room.end()
    assert len(await allowed("owner")) == 6


@pytest.mark.parametrize(
    ("room", "message"), [({"humans": ["p1"], "seed": 1}, "no seed"), ({"humans": ["p77"]}, "no seat")]
)
async def test_bad_human_rooms(room, message):
    assert message in (await call("post", "/rooms", {"scenario": "werewolf"} | room)).json()["detail"]


async def test_a_person_speaks_and_moves_and_a_stale_or_illegal_answer_changes_nothing():
    room, path, tokens = await seated("prisoners-dilemma", "p1")
    person = room.players["p1"]

    async def answer(**body):
        return (await call("post", f"{path}/turn", {"number": person.number} | body, tokens["p1"])).status_code

    speech = {"tool": "prepare_message", "args": {"channel": "public"}}
    await until(lambda: person.turn)
    assert await answer(**speech, words="Hello\nthere") == 200
    while (await until(lambda: person.turn)) or person.turn.offers[0].tool != "choose_move":
        await answer(**speech)
    assert (await call("get", f"{path}/turn", token=tokens["p1"])).json()["ask"][0]["tool"] == "choose_move"
    assert await answer(tool="choose_move", args={"choice": "flee"}) == 409
    assert await answer(tool="choose_move", args={"choice": "defect"}, number=1) == 409
    assert await answer(tool="choose_move", args={"choice": "defect"}) == 200
    await until(lambda: room.world.moves)
    assert of_kind(room.events("public"), "speech")[0]["words"] == "Hello there"
    assert room.world.moves[0].args == {"choice": "defect"}


async def test_out_of_time_a_person_abstains_where_that_is_legal_and_else_the_room_pauses(monkeypatch):
    monkeypatch.setattr("seats.person.TICK", 0.001)
    wolves, dilemma = (
        Room(plan(game, humans=("p1",), turn_seconds=0.002)) for game in ("werewolf", "prisoners-dilemma")
    )
    for room in (wolves, dilemma):
        room.resume()
    assert [(await stopped(room)).status for room in (wolves, dilemma)] == ["finished", "paused"]
    assert {str(dict(move.args)) for move in wolves.world.moves if move.seat == "p1"} <= {"{}", "{'target_id': 'none'}"}
    assert "p1" not in dilemma.trouble
    dilemma.end()


async def test_the_clock_stops_in_a_paused_room(monkeypatch):
    monkeypatch.setattr("seats.person.TICK", 0.001)
    room, _, _ = await seated("prisoners-dilemma", "p1")
    await until(lambda: room.players["p1"].turn)
    room.pause()
    left = room.players["p1"].seconds_left
    await asyncio.sleep(0.05)
    assert room.players["p1"].seconds_left == left
