import asyncio

from rooms import pacing
from world.events import EVERYONE, Event, confidential
from world.log import Log


async def public_times(monkeypatch, events):
    """When each public event is shown, on a clock that only sleeping moves."""
    now, times, log, running = [0.0], [], Log(), asyncio.Event()

    async def sleep(seconds):
        now[0] += max(seconds, 0)

    def note():
        if events[pacer.shown - 1].audience.public:
            times.append(round(now[0], 6))

    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: now[0])
        patch.setattr(pacing.asyncio, "sleep", sleep)
        pacer = pacing.Pacer(log, 4, running, note)
        log.extend(events)
        running.set()
        pacer.wake()
        task = asyncio.create_task(pacer.run())
        await pacer.reached(len(events))
        task.cancel()
    return times


def speech(audience, words):
    return Event("speech", audience, 1, "{words}", {"words": words})


async def test_the_night_is_as_long_for_the_public_however_much_the_wolves_say(monkeypatch):
    night, dawn = Event("phase", EVERYONE, 1, "Night", {"hidden": True}), Event("dawn", EVERYONE, 1, "Dawn", {})
    talk = [speech(confidential("p1"), "howl " * 200)] * 4
    assert await public_times(monkeypatch, [night, *talk, dawn]) == [0, 12]
    assert await public_times(monkeypatch, [night, dawn]) == [0, 12]


async def test_a_speech_holds_the_stage_for_its_length_in_either_script(monkeypatch):
    events = [speech(EVERYONE, "word " * 10), speech(EVERYONE, "狼人" * 10), speech(EVERYONE, "end")]
    assert await public_times(monkeypatch, events) == [0, 4, 8]
