import asyncio
import time

import pytest

from harness import diagnosis, endpoint, retries
from harness.errors import ContextOverflow, ModelFailure
from harness.mock import MockProvider, Plain, Stall, Stream, chunk, says

KEY = "sk-test-0123456789abcdef"


def error(status, message, **headers):
    return Plain(status, {"error": {"message": message}}, headers)


async def failure_of(seat):
    with pytest.raises(ModelFailure) as caught:
        await seat.turn()
    sentence = str(caught.value)
    assert sentence.endswith(".") and ". " not in sentence and "\n" not in sentence and len(sentence) < 500
    return caught.value


@pytest.mark.parametrize(
    ("reply", "words", "permanent"),
    [
        (error(401, "No."), "key", True),
        (Plain(400, [{"error": {"message": "API key not valid. Please pass a valid API key."}}]), "key", True),
        (error(402, "Insufficient Balance"), "credit", True),
        (Plain(429, {"error": {"code": "insufficient_quota"}}), "credit", True),
        (error(403, "Region not supported"), "denied", True),
        (error(404, "The model `mock` does not exist"), "no model", True),
        (error(400, "Model Not Exist"), "no model", True),
        (Plain(404, "<html>Not Found</html>"), "/v1", True),
        (Plain(200, {"error": {"code": 401, "message": "No auth"}}), "key", True),
        (error(400, "Bad. Very\nbad. " * 500), "refused", False),
        (error(429, "Slow down", **{"Retry-After": "3600"}), "rate limit", False),
    ],
)
async def test_a_refusal_is_explained_and_not_retried(provider, seat, reply, words, permanent):
    provider.queue(reply)
    failure = await failure_of(seat)
    assert words in str(failure)
    assert (failure.permanent, len(provider.requests)) == (permanent, 1)


@pytest.mark.parametrize(
    "message",
    [
        "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it",
        "This model's maximum context length is 4096 tokens. However, you requested 5000 tokens.",
        "The decoder prompt (length 5000) is longer than the maximum model length of 4096.",
        "Your input exceeds the context window of this model.",
        "prompt is too long: 210000 tokens > 200000 maximum",
    ],
)
async def test_context_overflow_is_told_apart(provider, seat, message):
    provider.queue(error(400, message))
    failure = await failure_of(seat)
    assert isinstance(failure, ContextOverflow)
    assert not failure.permanent


@pytest.mark.parametrize(
    "fault",
    [
        error(503, "Loading model"),
        error(200, "Upstream failed"),
        Stream([chunk(content="Half"), {"error": {"message": "Upstream failed"}}]),
        Stream([b'error: {"message": "Upstream failed"}\n\n']),
        Stream([chunk(content="Half"), b"data: [DONE]\n\n"]),
        Stream([chunk(content="Half"), b'data: {"choi']),
        Stream([chunk(content="Half")], drop=True),
        Stream([chunk(content="Half"), Stall(5)]),
        says("Half", finish="error"),
    ],
)
async def test_a_passing_fault_is_retried_and_leaves_no_trace(provider, seat, fault, monkeypatch):
    monkeypatch.setattr(endpoint, "STALL_SECONDS", 0.4)
    seat.model.on_text = None
    provider.queue(fault, says("Whole."))
    assert await seat.turn() == "Whole."
    assert provider.requests[0] == provider.requests[1]


async def test_nothing_is_retried_once_text_was_shown(provider, seat):
    provider.queue(Stream([chunk(content="Half")]))
    assert "cut off" in str(await failure_of(seat))
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    ("fault", "attempts", "permanent"),
    [
        (error(500, "Oops"), retries.ATTEMPTS, False),
        (error(429, "Slow down"), retries.RATE_LIMITED_ATTEMPTS, False),
        (Plain(200, "<html>Welcome</html>"), retries.ATTEMPTS, True),
        (Stream([{"choices": ["what"]}]), retries.ATTEMPTS, True),
    ],
)
async def test_retries_are_bounded(provider, seat, fault, attempts, permanent):
    provider.queue(*[fault] * 10)
    assert (await failure_of(seat)).permanent == permanent
    assert len(provider.requests) == attempts


async def test_a_dead_endpoint_is_permanent(make_seat):
    async with MockProvider() as stopped:
        seat = make_seat(stopped.profile())
    failure = await failure_of(seat)
    assert failure.permanent
    assert "Cannot reach" in str(failure)


async def test_a_rate_limit_holds_every_seat_of_the_endpoint(provider, seat, make_seat):
    provider.queue(error(429, "Please retry in 0.4s."))
    start = time.monotonic()
    limited = asyncio.create_task(seat.turn())
    while not provider.requests:
        await asyncio.wait([limited], timeout=0.01)
    await asyncio.sleep(0.1)
    assert await make_seat(provider.profile()).turn()
    assert time.monotonic() - start >= 0.4
    assert await limited


@pytest.mark.parametrize(
    ("body", "headers", "wait"),
    [
        (b"", {"retry-after": "7"}, 7),
        (b"", {"retry-after-ms": "250", "retry-after": "1"}, 0.25),
        (b"", {"retry-after": "soon"}, 0),
        (b'[{"error": {"details": [{"retryDelay": "12s"}]}}]', {}, 12),
        (b"Please try again in 1m2.5s.", {}, 62.5),
        (b"Please try again in 20ms.", {}, 0.02),
    ],
)
async def test_the_wait_is_read_from_header_or_body(provider, body, headers, wait):
    assert diagnosis.refusal(provider.profile(), 429, body, headers).wait == wait


@pytest.mark.parametrize("part", [chunk(content="la " * 10_000), chunk(reasoning="la " * 10_000), b"x" * 100_000])
async def test_a_runaway_reply_is_stopped(provider, seat, part):
    provider.queue(Stream([*[part] * 30, Stall(60)]))
    assert "size limit" in str(await failure_of(seat))


@pytest.mark.parametrize("status", [400, 401, 403, 500])
async def test_an_echoed_key_is_never_repeated(provider, make_seat, status):
    provider.queue(*[error(status, f"{'x' * 170} Bearer {KEY} or {KEY[:10]}***")] * retries.ATTEMPTS)
    assert KEY[:8] not in str(await failure_of(make_seat(provider.profile(key=KEY))))


async def test_the_key_is_sent_but_follows_no_redirect(provider, make_seat):
    async with MockProvider(key=KEY) as locked:
        assert await make_seat(locked.profile()).turn()
        assert (await failure_of(make_seat(locked.profile(key="wrong")))).permanent
        locked.queue(Plain(307, "", {"Location": f"{provider.url}/chat/completions"}))
        assert (await failure_of(make_seat(locked.profile()))).permanent
    assert provider.requests == []


def test_the_proxy_comes_from_the_environment_and_spares_loopback(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.test:3128")
    monkeypatch.setenv("no_proxy", "inside.test")
    assert endpoint.proxy_for("https://models.test/v1") == "http://proxy.test:3128"
    assert endpoint.proxy_for("https://inside.test/v1") is None
    assert endpoint.proxy_for("https://127.0.0.1:8080/v1") is None
