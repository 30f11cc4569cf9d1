import json

import pytest

from harness.context import size
from harness.mock import MockProvider, Plain, calls, says
from rooms.headless import play_through
from seats.recap import squeeze
from tests.support.rooms import plan
from tests.support.seat import DEFECT, PUBLIC

TOO_LONG = Plain(400, {"error": {"message": "This model's maximum context length is 4096 tokens."}})


async def test_a_twelve_seat_game_fits_a_small_window(live):
    async with MockProvider() as provider:
        room = await play_through(plan(seats=12, profile=provider.profile(context_window=8192)))
    assert room.status == "finished"
    assert max(size([request.get("tools"), request["messages"]]) for request in provider.requests) < 8192 * 4
    compactions, turns = zip(
        *((p.tally.counts["compactions"], len(p.tally.seconds)) for p in room.players.values()), strict=True
    )
    assert 0 < sum(compactions) < sum(turns) / 5
    recapped = [
        r["messages"] for r in provider.requests if "tools" in r and "[PINNED FACTS]" in r["messages"][1]["content"]
    ]
    assert all("is dealt the" in messages[1]["content"] for messages in recapped)
    assert all(message["role"] != "user" for messages in recapped for message in messages[2:3])


@pytest.mark.parametrize("summary", [says('Bo lies.\nASK [] "'), Plain(401, {"error": {"message": "no"}})])
async def test_a_context_length_error_compacts_and_tries_again(seat, summary):
    one = seat()
    for number in range(4):
        note = calls("update_inner_state", {"note": f"Note {number} " + "x" * 300})
        await one.speak(note, PUBLIC, says("Words " * 200))
    await one.move(TOO_LONG, summary, DEFECT)
    opening = one.sent("user")[0]
    assert opening.startswith("[PINNED FACTS]")
    pinned = opening.partition("[SINCE THEN]")[0].splitlines()
    assert [json.loads(line) for line in pinned if line.startswith('"')] == [
        f"Note {n} " + "x" * 233 for n in (1, 2, 3)
    ]
    assert ('[YOUR SUMMARY] "Bo lies. ASK [] \\""' in pinned) == (not isinstance(summary, Plain))
    assert "Keep the conclusions" in one.provider.requests[-2]["messages"][0]["content"]
    assert list(one.world.questions) == ["p2"]


def test_news_too_long_for_the_window_keeps_its_quotations_closed():
    lines = [f"Ada (p1): {json.dumps('a' + chr(92) * 500)}", "Bo (p2) is exiled."]
    speech, exile = squeeze(lines, 400)
    assert (json.loads(speech.partition(": ")[2]), exile) == ("a…", lines[1])
