import json

import pytest

from harness.mock import calls, says
from tests.support.seat import DEFECT, PUBLIC, together
from world.events import EVERYONE, Event, confidential

READING = {"beliefs": [{"target_id": "P2", "move": "defect", "probability": "0.7"}], "note": "Shifty."}


async def test_thinking_shares_a_response_with_a_move_and_comes_back_next_turn(seat):
    one = seat()
    await one.move(together(("read_the_room", READING), ("choose_move", {"choice": "defect"})))
    assert len(one.provider.requests) == 1
    (note,) = one.events
    assert (note.audience, note.data["beliefs"]) == (
        confidential("p1"),
        [{"target_id": "p2", "move": "defect", "probability": 0.7}],
    )
    await one.speak(says("pass"))
    assert '[YOUR RECENT THINKING]\n"Shifty."\n' in one.sent("user")[-1]


async def test_a_commitment_goes_out_with_the_speech_and_its_maker_is_reminded(seat):
    one = seat()
    promise = ("make_commitment", {"move": "cooperate", "target_id": "p2", "if_move": "cooperate"})
    speech = await one.speak(together(promise, ("prepare_message", {"channel": "public"})), says("You first."))
    assert speech.data["social_acts"] == [{"kind": "promise", **promise[1]}]
    await one.move(DEFECT)
    assert "promises to choose cooperate, if" in one.sent("user")[-1]


@pytest.mark.parametrize(
    ("tool", "args", "message"),
    [
        ("make_commitment", {"move": "behave"}, "cooperate, defect"),
        ("accept_commitment", {"target_id": "p2"}, "no open promise"),
        ("read_the_room", {"beliefs": [{"target_id": "p2", "role": "wolf", "probability": 1}]}, "Give a role"),
        ("read_the_room", {"beliefs": [{"target_id": "p2", "move": "defect", "probability": 70}]}, "probability"),
        ("log_deception_plan", {"kind": "magic"}, "kind"),
    ],
)
async def test_bad_thinking_is_refused_and_never_costs_the_turn(seat, tool, args, message):
    one = seat()
    assert await one.speak(*[calls(tool, args)] * 4, PUBLIC, says("Hello."))
    assert message in json.loads(one.sent("tool")[0])["message"]
    assert [event.kind for event in one.events] == ["speech"]


@pytest.mark.parametrize(
    ("query", "expected"), [("谁说要合作", "我们合作吧"), ("what was promised?", "promises to choose defect")]
)
async def test_recall_finds_what_the_seat_witnessed_in_either_script(seat, query, expected):
    def speech(words, audience=EVERYONE, **more):
        return Event(
            "speech", audience, 1, "{seat}: {words}", {"seat": "p2", "channel": "public", "words": words, **more}
        )

    one = seat()
    promise = speech("Fine.", social_acts=[{"kind": "promise", "move": "defect"}])
    one.room.log.extend(
        [speech("我们合作吧"), speech("天气不错"), promise, speech("说要合作 promised", confidential("p2"))]
    )
    await one.move(calls("recall_memory", {"query": query}), DEFECT)
    found = json.loads(one.sent("tool")[0])["found"]
    assert expected in found[0]
    assert "说要合作" not in "".join(found)
    assert one.events == []
