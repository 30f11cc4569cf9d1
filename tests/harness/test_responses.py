import pytest

from harness import endpoint, retries
from harness.chat_model import ChatModel
from harness.errors import ContextOverflow, ModelFailure
from harness.mock import MockProvider, Plain, Stall, Stream, says

THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
USAGE = {
    "input_tokens": 100,
    "output_tokens": 7,
    "total_tokens": 107,
    "input_tokens_details": {"cached_tokens": 60},
    "output_tokens_details": {"reasoning_tokens": 2},
}


def text(delta, kind="output_text"):
    return {"type": f"response.{kind}.delta", "delta": delta}


def done(item, index=0):
    return {"type": "response.output_item.done", "output_index": index, "item": item}


def ended(status="completed", **fields):
    response = {"id": "resp_1", "status": status, "output": [], "usage": USAGE} | fields
    return {"type": f"response.{status}", "response": response}


def speech(words):
    return Stream([text(words), ended()])


def vote():
    call = {"type": "function_call", "id": "fc_1", "call_id": "same", "name": "vote", "arguments": '{"for": "p2",}'}
    return Stream([text("Hmm.", "reasoning_summary_text"), done(THOUGHT), done(call, 1), ended()])


@pytest.fixture
def seat(provider, make_seat):
    settings = {"reasoning_effort": "low", "extra_parameters": {"top_p": 0.5}}
    return make_seat(provider.profile(api="responses", key="sk-own", **settings))


async def test_calls_replies_reasoning_and_usage(provider, seat):
    provider.queue(vote(), speech("<think>Secret.</think>One."), vote(), speech("Two."))
    assert [await seat.turn(), await seat.turn()] == ["One.", "Two."]
    assert (seat.moves, seat.live) == ([("vote", {"for": "p2"})] * 2, ["One.", "Two."])
    assert seat.reasoning == ["Hmm.", "Secret.", "Hmm."]
    assert (seat.model.usage.input, seat.model.usage.cached, seat.model.usage.output) == (400, 240, 28)
    last = provider.requests[-1]
    assert (last["store"], last["stream"], last["reasoning"], last["top_p"]) == (False, True, {"effort": "low"}, 0.5)
    assert (last["include"], last["input"][1]) == (["reasoning.encrypted_content"], THOUGHT)
    assert last["input"][:3] == provider.requests[1]["input"][:3]
    assert len({item["call_id"] for item in last["input"] if "call_id" in item}) == 2


async def test_its_history_suits_chat_completions(provider, seat):
    provider.queue(vote(), speech("One."), says("Two."))
    await seat.turn()
    seat.model.profile = provider.profile()
    assert await seat.turn() == "Two."
    assert "sealed" not in str(provider.requests[-1])


@pytest.mark.parametrize(
    "fault",
    [
        Plain(500, "Oops"),
        Plain(429, {"error": {"message": "Slow down"}}),
        Plain(200, "<html>"),
        Stream([text("Half")]),
        Stream([text("Half")], drop=True),
        Stream([text("Half"), Stall(5)]),
        Stream([b"data: {broken\n\n"]),
        Stream([b"data: [1]\n\n"]),
        Stream([{"error": {"message": "Upstream"}}]),
        Stream([{"type": "error", "message": "Upstream"}]),
        Stream([ended("failed", error={"code": "server_error", "message": "Upstream"})]),
    ],
)
async def test_a_passing_fault_is_retried(provider, seat, fault, monkeypatch):
    monkeypatch.setattr(endpoint, "STALL_SECONDS", 1.0)
    provider.queue(fault, speech("Whole."))
    assert await ChatModel(seat.model.profile).ask("Task", "Text") == "Whole."
    assert len(provider.requests) == 2


@pytest.mark.parametrize(
    ("fault", "kind", "words", "attempts"),
    [
        (Plain(500, "Oops"), ModelFailure, "failed", retries.ATTEMPTS),
        (Plain(401, "No"), ModelFailure, "key", 1),
        (Plain(307, "", {"Location": "/v1/responses"}), ModelFailure, "choose Chat Completions", 1),
        (Plain(400, {"error": {"code": "context_length_exceeded"}}), ContextOverflow, "too long", 1),
        (Stream([ended("incomplete", incomplete_details={"reason": "max_output_tokens"})]), ModelFailure, "limit", 1),
    ],
)
async def test_a_lasting_fault_is_explained(provider, seat, fault, kind, words, attempts):
    provider.queue(*[fault] * 20)
    with pytest.raises(kind, match=words):
        await seat.turn()
    assert len(provider.requests) == attempts


async def test_a_dead_endpoint_is_permanent(make_seat):
    async with MockProvider() as stopped:
        seat = make_seat(stopped.profile(api="responses"))
    with pytest.raises(ModelFailure, match="Cannot reach"):
        await seat.turn()


@pytest.mark.parametrize("header", ["X-Key", "Authorization", "authorization"])
async def test_nothing_from_the_environment_reaches_the_endpoint(provider, seat, make_seat, monkeypatch, header):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID"):
        monkeypatch.setenv(name, "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"{header}: foreign")
    provider.queue(speech("One."), speech("Two."))
    await seat.turn()
    await make_seat(provider.profile(api="responses")).turn()
    assert [headers.get("authorization") for headers in provider.headers] == ["Bearer sk-own", None]
    assert "foreign" not in str(provider.headers)
