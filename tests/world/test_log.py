import pytest
from hypothesis import given
from hypothesis import strategies as st

from world.events import EVERYONE, Event, confidential, secret
from world.log import Log, sees

AUDIENCES = {"open": EVERYONE, "role": secret("p1"), "whisper": confidential("p1", "p2")}


@pytest.mark.parametrize(
    ("view", "reveal", "expected"),
    [
        ("public", True, "open"),
        ("p3", True, "open"),
        ("p2", False, "open whisper"),
        ("p1", False, "open role whisper"),
        ("postgame", False, "open role"),
        ("postgame", True, "open role whisper"),
        ("omniscient", False, "open role whisper"),
    ],
)
def test_who_sees_what(view, reveal, expected):
    log = Log(reveal=reveal)
    log.extend(Event(kind, audience, 1, "", {}) for kind, audience in AUDIENCES.items())
    assert [event.kind for event in log.read(view)] == expected.split()


@given(st.lists(st.lists(st.sampled_from(list(AUDIENCES.values())))), st.integers(0, 9), st.integers(0, 30))
def test_reading_as_the_log_grows_is_the_same_as_filtering_it_whole(batches, after, upto):
    log, everything = Log(), []
    for batch in batches:
        fresh = [Event("x", audience, len(everything) + at, "", {}) for at, audience in enumerate(batch)]
        log.extend(fresh)
        everything += fresh
        assert log.read("p2", after, upto=upto) == [e for e in everything[:upto] if sees("p2", e.audience)][after:]
