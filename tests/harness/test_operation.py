import asyncio

import pytest

from harness import dumps
from harness.checkup import check_model, list_models, on_own_loop
from harness.errors import ModelFailure
from harness.mock import Plain, Stall, Stream, calls, says

KEY = "sk-test-0123456789abcdef"
CHOICE = calls("choose_colour", {"colour": "red"})


async def test_effort_and_extra_parameters_are_sent(provider, make_seat):
    await make_seat(provider.profile(reasoning_effort="high", extra_parameters={"top_k": 5})).turn()
    assert (provider.requests[0]["reasoning_effort"], provider.requests[0]["top_k"]) == ("high", 5)


@pytest.mark.parametrize("name", ["model", "messages", "input", "tools", "stream", "store"])
async def test_extra_parameters_cannot_replace_the_request(provider, name):
    with pytest.raises(ValueError, match=f"cannot set {name}"):
        provider.profile(extra_parameters={name: 1})


async def test_a_profile_has_so_many_calls_at_once(provider, make_seat):
    provider.queue(*[Stream([Stall(60)])] * 2)
    turns = [asyncio.create_task(make_seat(provider.profile(concurrency=2)).turn()) for _ in range(5)]
    while len(provider.requests) < 2:
        await asyncio.wait(turns, timeout=0.01)
    assert await make_seat(provider.profile(name="other", concurrency=2)).turn()
    assert len(provider.requests) == 3
    for turn in turns[:2]:
        turn.cancel()
    assert all(await asyncio.gather(*turns[2:]))


@pytest.mark.parametrize("status", [200, 400, 403, 413, 429, 500])
async def test_a_failure_quotes_nothing_and_writes_nothing(provider, seat, status, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    provider.queue(*[Plain(status, {"error": {"message": "Bad input: wolf"}})] * 6)
    with pytest.raises(ModelFailure) as caught:
        await seat.turn("You are the wolf.")
    assert "wolf" not in repr(caught.value)
    assert list(tmp_path.iterdir()) == []


async def test_dumps_are_private_bounded_and_without_keys(provider, make_seat, settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setenv("SOCIETY_DEBUG_PROVIDER", "1")
    monkeypatch.setattr(dumps, "MAX_FILES", 2)
    seat = make_seat(provider.profile(key=KEY))
    provider.queue(*[Plain(500, f"Echo {KEY} {KEY[:9]}****cdef")] * 3, says("Unfinished", finish="length"))
    with pytest.raises(ModelFailure):
        await seat.turn("You are the wolf.")
    assert await seat.turn()
    files = sorted((tmp_path / dumps.FOLDER).iterdir())
    refused, cut = (file.read_text() for file in files)
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
    assert "wolf" in refused and "Echo [key] [key]\n" in refused and "Unfinished" in cut


@pytest.mark.parametrize(
    ("replies", "ok", "words"),
    [
        ([], True, "called a tool and replied"),
        ([says("Red.")], False, "no valid tool call"),
        ([calls("choose_colour", {"colour": "blue"})] * 4, False, "no valid tool call"),
        ([CHOICE, says("")], False, "no reply"),
        ([CHOICE] * 4, False, "no reply"),
        ([Plain(400, {"error": {"message": f"No top_k for {KEY}"}})], False, "said: No top_k for [key]"),
    ],
)
async def test_the_check_says_what_to_fix(provider, replies, ok, words):
    provider.queue(*replies)
    finding = await asyncio.to_thread(on_own_loop, check_model(provider.profile(key=KEY)))
    assert finding.ok == ok and words in finding.detail


async def test_a_check_leaves_the_calls_of_rooms_alone(provider, seat):
    await seat.turn()
    assert await asyncio.to_thread(on_own_loop, list_models(provider.url, "")) == ["mock"]
    assert await seat.turn()
