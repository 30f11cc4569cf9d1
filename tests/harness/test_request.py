import json
from itertools import pairwise

import pytest
from agents import ModelSettings

from harness.mock import Stream, calls, chunk, says
from harness.profile import Profile
from harness.request import request_body
from harness.usage import TokenUsage


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
@pytest.mark.parametrize("pieces", [["I am ", "the wolf"], [""]])
async def test_reasoning_is_echoed_in_later_runs(provider, seat, field, pieces):
    thought = [chunk(**{field: piece}) for piece in pieces]
    provider.queue(Stream([*thought, *calls("vote", {}).parts]), Stream([*thought, *says("Hi.").parts]))
    await seat.turn()
    await seat.turn()
    whole = "".join(pieces)
    assert [m[field] for m in provider.requests[-1]["messages"] if m["role"] == "assistant"] == [whole, whole]
    assert seat.reasoning == ([whole, whole] if whole else [])
    assert "wolf" not in "".join(seat.live)


async def test_signatures_are_echoed_where_they_came(provider, seat):
    block, sealed = {"type": "reasoning.text", "index": 0}, {"type": "reasoning.encrypted", "data": "xyz"}
    details = [block | {"text": "a"}, block | {"text": "b"}, block | {"signature": "s"}, sealed]
    extra = {"google": {"thought_signature": "g"}}
    call = {"id": "a", "function": {"name": "vote", "arguments": "{}"}, "extra_content": extra}
    provider.queue(Stream([*(chunk(reasoning_details=[d]) for d in details), chunk("stop", tool_calls=[call])]))
    await seat.turn()
    await seat.turn()
    message = provider.requests[-1]["messages"][2]
    assert message["reasoning_details"] == [block | {"text": "ab", "signature": "s"}, sealed]
    assert message["tool_calls"][0]["extra_content"] == extra
    assert seat.reasoning == ["ab"]


async def test_a_prompt_only_grows_at_its_end(provider, seat):
    provider.queue(Stream([chunk(reasoning_content="Hm."), *calls("vote", "{'a': 1,}").parts]))
    for _ in range(3):
        await seat.turn('ASK [{"tool":"vote","args":{"target_id":["p2","p3"]}}]')
    prompts = [json.dumps(request).removesuffix("]}") for request in provider.requests]
    assert len(prompts) == 6
    assert all(later.startswith(earlier) for earlier, later in pairwise(prompts))


async def test_a_request_streams_and_has_no_tool_choice_or_late_system_message(provider, seat):
    seat.agent.model_settings = ModelSettings(tool_choice="required", temperature=0, max_tokens=50)
    await seat.turn([{"role": "system", "content": "Night falls."}])
    (request,) = provider.requests
    assert "tool_choice" not in request
    assert (request["stream"], request["temperature"], request["max_tokens"]) == (True, 0, 50)
    assert [message["role"] for message in request["messages"]] == ["system", "user"]


def test_openai_gets_its_own_name_for_the_token_limit():
    profile = Profile(name="m", base_url="https://api.openai.com/v1", model="m")
    body = json.loads(request_body(profile, None, [], [], ModelSettings(max_tokens=9)))
    assert body.keys() == {"model", "stream", "stream_options", "messages", "max_completion_tokens"}


async def test_usage_adds_up_in_every_dialect(provider, seat):
    for cached in ({"prompt_tokens_details": {"cached_tokens": 60}}, {"prompt_cache_hit_tokens": 30}):
        usage = {"prompt_tokens": 100, "completion_tokens": 5} | cached
        provider.queue(Stream([chunk("stop", content="Hi."), {"choices": [], "usage": usage}]))
        await seat.turn()
    assert seat.model.usage == TokenUsage(calls=2, input=200, cached=90, output=10, last_input=100)


async def test_unreported_usage_is_estimated(provider, seat):
    provider.queue(says("word " * 8))
    await seat.turn("x" * 4000)
    assert 1000 < seat.model.usage.last_input < 1200
    assert seat.model.usage.output == 10
