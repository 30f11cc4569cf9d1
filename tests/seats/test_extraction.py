import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import ModelFailure
from seats.extraction import Extraction
from world.catalog import set_table
from world.events import EVERYONE, Event

EXTRACTION = Extraction(None, set_table("prisoners-dilemma"), {"p1": "Ada", "p2": "Bo"})
DECLARED = {"kind": "question", "target_id": "p2"}
BATCH = [
    Event("speech", EVERYONE, 1, "", {"seat": "p1", "channel": "public", "words": "Why?", "social_acts": [DECLARED]}),
    Event("speech", EVERYONE, 1, "", {"seat": "p2", "channel": "public", "words": "Because."}),
]
ACT = {"speech": 1, "kind": "Accusation", "target_id": "bo", "confidence": 0.8, "role": None}


def found(reply):
    return [
        (act["kind"], act["lands"]) for event in EXTRACTION.events(reply, BATCH) for act in event.data["social_acts"]
    ]


@pytest.mark.parametrize("form", ['{{"acts": [{}]}}', 'Sure!\n```json\n{{"acts": [{},]}}\n```', "[{}]"])
def test_replies_as_models_write_them(form):
    assert found(form.format(json.dumps(ACT))) == [("accusation", True)]


def test_only_what_is_new_sure_and_about_a_real_speech_and_seat_lands():
    changes = [
        DECLARED,
        {"kind": "threat", "confidence": 0.3},
        {"speech": 9},
        {"target_id": "p7"},
        {"kind": "song"},
        {},
        {},
    ]
    assert found(json.dumps({"acts": [ACT | change for change in changes]})) == [
        ("question", False),
        ("threat", False),
        ("accusation", True),
        ("accusation", False),
    ]


@given(
    st.text('{}[]":, acts0.91kindspeh', max_size=60) | st.integers(0, 90).map(lambda n: json.dumps({"acts": [ACT]})[:n])
)
def test_any_reply_gives_acts_or_a_failure(reply):
    with suppress(ModelFailure):
        assert found(reply) in ([], [("accusation", True)], [("accusation", False)])
