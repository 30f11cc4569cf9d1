import json

import pytest

from harness.arguments import BROKEN
from harness.errors import ModelFailure
from harness.mock import Stream, calls, chunk, says

P2, P3 = {"target_id": "p2"}, {"target_id": "p3"}


def fragment(name=None, arguments="", **fields):
    return chunk(tool_calls=[{"function": {"name": name, "arguments": arguments}, **fields}])


def sent_calls(provider):
    return [call for message in provider.requests[-1]["messages"] for call in message.get("tool_calls", [])]


@pytest.mark.parametrize(
    ("first", "second", "rest"),
    [
        ({"id": "a"}, {"id": "b"}, {}),
        ({"id": "a", "index": 0}, {"id": "b", "index": 0}, {"index": 0}),
        ({"id": "a", "index": 0}, {"id": "a", "index": 1}, {"index": 1}),
        ({"id": "", "index": 0}, {"id": "", "index": 0}, {"index": 0}),
    ],
    ids=["no index", "constant index", "constant id", "constant index and no id"],
)
async def test_parallel_calls_stay_apart(provider, seat, first, second, rest):
    parts = [
        fragment("vote", P2, **first),
        fragment("vote", '{"target_id":', **second),
        fragment(None, '"p3"}', **rest),
    ]
    provider.queue(Stream([*parts, chunk("stop")]))
    await seat.turn()
    assert seat.moves == [("vote", P2), ("vote", P3)]
    assert [m["role"] for m in provider.requests[-1]["messages"]] == ["system", "user", "assistant", "tool", "tool"]
    assert len({call["id"] for call in sent_calls(provider)}) == 2


async def test_a_name_repeated_in_every_fragment_is_one_call(provider, seat):
    parts = [fragment("vote", piece, index=0, id="a") for piece in ("", '{"target_id":', '"p2"}', "")]
    provider.queue(Stream([*parts, chunk("tool_calls")]))
    await seat.turn()
    assert seat.moves == [("vote", P2)]


async def test_call_ids_are_unique_across_runs(provider, seat):
    for amount, call_id in enumerate(["c00000001", "same", "same", "", ""]):
        provider.queue(calls("bid", {"amount": amount}, call_id))
        await seat.turn()
    sent = sent_calls(provider)
    assert [json.loads(call["function"]["arguments"])["amount"] for call in sent] == [0, 1, 2, 3, 4]
    assert [call["id"] for call in sent] == ["c00000001", "same", "c00000002", "c00000003", "c00000004"]


@pytest.mark.parametrize(
    ("arguments", "finish"), [('{"amount": 1', "tool_calls"), ('{"a": 1', "length"), ("", "length")]
)
async def test_cut_arguments_are_stored_as_valid_json_and_not_guessed(provider, seat, arguments, finish):
    provider.queue(Stream([fragment("bid", arguments), chunk(finish)]))
    await seat.turn()
    assert seat.moves == [("bid", {BROKEN: "the arguments were cut off"})]
    assert json.loads(sent_calls(provider)[0]["function"]["arguments"]) == seat.moves[0][1]


async def test_sloppy_arguments_are_repaired(provider, seat):
    provider.queue(calls("functions.vote", '```json\n{"target_id": "p2",}\n```'))
    await seat.turn()
    assert seat.moves == [("vote", P2)]


async def test_an_unknown_tool_is_reported_to_the_model(provider, seat):
    provider.queue(calls("cast vote!", P2), says("Sorry."))
    assert await seat.turn() == "Sorry."
    assert "cast_vote_" in provider.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>{"name": "vote", "arguments": {"target_id": "p2"}}</tool_call> It worked.',
        '<tool_call>\n{"name": "vote", "arguments": "{\\"target_id\\": \\"p2\\"}"}',
        "<tool_call><function=vote><parameter=target_id>\np2\n</parameter></function></tool_call>",
        '<function=vote>{"target_id": "p2"}</function>',
        '[TOOL_CALLS][{"name": "vote", "arguments": {"target_id": "p2"}}]',
        '<|python_tag|>{"name": "vote", "parameters": {"target_id": "p2"}}',
    ],
)
async def test_a_call_written_as_text_is_recovered_and_never_shown(provider, seat, text):
    provider.queue(says(*text), says("Done."))
    assert await seat.turn() == "Done."
    assert seat.moves == [("vote", P2)]
    assert seat.live == ["Done."]


@pytest.mark.parametrize(
    "text",
    [
        'Sure!\n```json\n{"name": "vote", "arguments": {"target_id": "p2"}}\n```',
        '{"tool": "vote", "args": {"target_id": "p2"}}',
        '{"name": "vote", "arguments": {"target_id": "p2"}}</tool_call>',
        'vote({"target_id": "p2"})',
    ],
)
async def test_a_call_without_an_opening_tag_is_recovered(provider, seat, text):
    provider.queue(says(text), says("Done."))
    assert await seat.turn() == "Done."
    assert seat.moves == [("vote", P2)]


async def test_a_cut_written_call_is_broken(provider, seat):
    provider.queue(says('<tool_call>{"name": "bid", "arguments": {"amount": 1'))
    await seat.turn()
    assert seat.moves == [("bid", {BROKEN: "the arguments were cut off"})]


@pytest.mark.parametrize("text", ["<tool_call>kill p2", 'vote(target_id="p2", reason="I am the wolf")'])
async def test_an_unreadable_written_call_is_a_failure(provider, seat, text):
    provider.queue(says(text))
    with pytest.raises(ModelFailure, match="cannot be read"):
        await seat.turn()
