import pytest

from harness.errors import ModelFailure
from harness.mock import Plain, Stream, calls, chunk, says


async def test_think_tags_split_across_chunks_are_never_speech(provider, seat):
    provider.queue(says("<th", "ink>I am the ", "wolf</thi", "nk>\n\nGood ", "morning <3"))
    assert await seat.turn() == "Good morning <3"
    assert seat.live == ["Good ", "morning <3"]
    assert seat.reasoning == ["I am the wolf"]
    assert "wolf" not in str(seat.session.items)


async def test_all_before_a_lone_closing_tag_is_thinking(provider, seat):
    provider.queue(says("I am the wolf. <tool_call>{}", "</think>", "Hello."))
    assert await seat.turn() == "Hello."
    assert seat.reasoning[0].startswith("I am the wolf.")


async def test_a_thought_that_never_closes_is_silence(provider, seat):
    provider.queue(says("<think>I am the wolf"), says("Hello."))
    assert await seat.turn() == ""
    await seat.turn()
    assert seat.live == ["Hello."]
    assert all(message["content"] for message in provider.requests[-1]["messages"])


async def test_prose_before_a_call_is_dropped(provider, seat):
    provider.queue(Stream([chunk(content="As the wolf I vote."), *calls("vote", {}).parts]), says("Done."))
    assert await seat.turn() == "Done."
    assert "wolf" not in str(seat.session.items)


@pytest.mark.parametrize("finish", ["length", "content_filter"])
async def test_text_that_was_stopped_short_is_not_speech(provider, seat, finish):
    provider.queue(says("Since I am the wolf, I should", finish=finish))
    with pytest.raises(ModelFailure, match=r"token limit|content filter") as caught:
        await seat.turn()
    assert not caught.value.permanent
    assert len(provider.requests) == seat.model.usage.calls == 1


async def test_speech_may_name_a_tool(provider, seat):
    provider.queue(says('You said "vote", so I vote (sadly) for p2.'))
    assert await seat.turn() == 'You said "vote", so I vote (sadly) for p2.'


async def test_events_may_be_split_anywhere_and_mixed_with_comments(provider, seat):
    raw = ': ping\r\n\r\nevent: x\r\ndata:{"choices":[{"delta":{"content":"你好"},"finish_reason":"stop"}]}'.encode()
    provider.queue(Stream([bytes([byte]) for byte in raw]))
    assert await seat.turn() == "你好"


async def test_a_server_may_ignore_the_request_to_stream(provider, seat):
    provider.queue(Plain(200, {"choices": [{"message": {"content": "Hello."}, "finish_reason": "stop"}]}))
    assert await seat.turn() == "Hello."
