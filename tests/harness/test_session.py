from agents import trace
from agents.tracing.traces import NoOpTrace

from harness.session import MemorySession


async def test_a_session_is_a_list_of_items():
    session = MemorySession()
    await session.add_items(["a", "b", "c"])
    assert [await session.get_items(limit) for limit in (0, 2, 9)] == [[], ["b", "c"], ["a", "b", "c"]]
    assert await session.pop_item() == "c"
    await session.clear_session()
    assert await session.pop_item() is None


async def test_cutting_the_items_back_undoes_a_run(provider, seat):
    await seat.turn("Forget this.")
    del seat.session.items[:]
    await seat.turn()
    assert "Forget" not in str(provider.requests[-1])


def test_tracing_is_off_for_the_whole_process():
    assert isinstance(trace("game"), NoOpTrace)
