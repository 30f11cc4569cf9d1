import os

import pytest
from channels.layers import channel_layers
from hypothesis import settings

from harness import retries
from harness.endpoint import close_endpoints
from rooms import registry
from society_site.first_use import load_starter_set
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def starter(transactional_db):
    """The starter characters and templates. Async views reach the database from another thread."""
    load_starter_set()


@pytest.fixture
async def live(monkeypatch):
    """For tests that start rooms on their own event loop."""
    monkeypatch.setattr(retries, "FIRST_WAIT", 0.001)
    yield
    for room in registry.newest_first():
        registry.remove(room)
    await close_endpoints()
    channel_layers.backends.clear()  # a layer's queues belong to this test's event loop


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `society serve`."""
    with Server(tmp_path_factory.mktemp("server"), "--no-demo") as running:
        yield running
