import asyncio
import json

from harness.mock import MockProvider

OTHERS = {"from": ["p2", "p3"], "min": 1, "max": 2}
TALK = [
    {"tool": "prepare_message", "args": {"channel": ["public"]}},
    {"tool": "prepare_message", "args": {"channel": ["private"], "recipient_ids": OTHERS}},
]


def asking(offers, news=""):
    return f"{news}\nASK {json.dumps(offers)}"


async def test_a_move_is_legal_and_has_a_reason(seat):
    args = {"target_id": ["p2", "none"], "target_ids": OTHERS, "amount": {"min": 3, "max": 4}}
    await seat.turn(asking([{"tool": "vote", "args": args}]))
    ((tool, move),) = seat.moves
    assert (tool, move["target_id"]) == ("vote", "p2")
    assert move["amount"] in (3, 4) and move["reason"]
    assert move["target_ids"] and set(move["target_ids"]) <= {"p2", "p3"}


async def test_the_secret_marks_whispers_only(make_seat):
    async with MockProvider(words=3, secret="hush") as provider:
        seats = [make_seat(provider.profile()) for _ in range(16)]
        speeches = [await seat.turn(asking(TALK, f"Day {day}")) for day, seat in enumerate(seats)]
    heard = {(seat.moves[0][1]["channel"], "hush" in speech) for seat, speech in zip(seats, speeches, strict=True)}
    assert heard == {("public", False), ("private", True)}


async def test_answers_depend_on_seed_and_request_but_not_on_order(make_seat):
    async def speeches(seed, days):
        async with MockProvider(seed=seed, words=8) as provider:
            return await asyncio.gather(*(make_seat(provider.profile()).turn(asking(TALK, day)) for day in days))

    first, second = await speeches(1, "ab")
    assert first != second
    assert await speeches(1, "ba") == [second, first]
    assert await speeches(2, "a") != [first]


async def test_a_side_call_gets_json_only_if_it_asks(seat):
    seat.agent.tools = []
    assert len((await seat.turn("Sum up the game.")).split()) == 5
    assert json.loads(await seat.turn("List the acts as JSON.")) == {"acts": []}
