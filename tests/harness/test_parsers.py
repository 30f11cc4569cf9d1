import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.arguments import BROKEN, repair
from harness.content import Content
from harness.written_calls import recover

BITS = ["<think>", "</think>", "<tool_call>", "</tool_call>", "[TOOL_CALLS]", "<", "</th", "[", " ", "\n", "word", "狼"]
texts = st.lists(st.sampled_from(BITS)).map("".join)
objects = st.dictionaries(st.sampled_from(["amount", "reason", "target_id"]), st.integers(0, 999) | st.text(max_size=9))


def read(pieces):
    content = Content()
    live = "".join(map(content.feed, pieces)) + content.finish()
    return live, (content.speech, content.thinking, content.written_calls)


def cut_up(text, cuts):
    edges = sorted(cut % (len(text) + 1) for cut in cuts)
    return [text[start:end] for start, end in zip([0, *edges], [*edges, len(text)], strict=True)]


@given(texts, st.lists(st.integers(0, 200)))
def test_any_chunking_gives_the_same_content(text, cuts):
    assert read(cut_up(text, cuts))[1] == read(text)[1] == read([text])[1]


@given(st.lists(st.integers(0, 200)))
def test_no_chunking_shows_an_opened_thought_or_call(cuts):
    live, _ = read(cut_up("<think>wolf</think> a < b <thinking>wolf</thinking>[c]<tool_call>wolf", cuts))
    assert live == "a < b [c]"


def test_thinking_that_closes_within_its_chunk_is_not_shown():
    assert read(["wolf</think>Hello"])[0] == "Hello"


@pytest.mark.parametrize(
    "raw",
    [
        '{"a": "x, y", "n": 2,}',
        '```json\n{"a": "x, y", "n": 2}\n```',
        "{'a': 'x, y', n: 2}",
        "{“a”\N{FULLWIDTH COLON}“x, y”\N{FULLWIDTH COMMA}“n”\N{FULLWIDTH COLON}2}",
        json.dumps('{"a": "x, y", "n": 2}'),
    ],
)
def test_sloppy_arguments_are_repaired(raw):
    assert json.loads(repair(raw)) == {"a": "x, y", "n": 2}


@pytest.mark.parametrize(
    "raw", ["[1]", "p2", "7", '{"a": 1}, "b": 2}', '{"a":' + "[" * 5000, json.dumps({"a": "x" * 20_000})], ids=range(6)
)
def test_other_things_are_refused(raw):
    assert json.loads(repair(raw)).keys() == {BROKEN}


@given(objects, st.booleans())
def test_valid_arguments_keep_their_meaning(value, escaped):
    assert json.loads(repair(json.dumps(value, ensure_ascii=escaped))) == value


@given(objects, objects)
def test_cut_or_joined_arguments_are_always_refused(first, second):
    text = json.dumps(first, ensure_ascii=False)
    for raw in [text + json.dumps(second), *(text[:end] for end in range(1, len(text)))]:
        assert json.loads(repair(raw)).keys() == {BROKEN}


@given(st.lists(st.sampled_from([*"{}[]\"':,\\“” 1a", '"name":"vote"', "<function=vote>", "\\ud800"])).map("".join))
def test_anything_ends_as_a_json_object(raw):
    for arguments in [raw, *(call.arguments for call in recover(raw))]:
        assert isinstance(json.loads(repair(arguments)), dict)
