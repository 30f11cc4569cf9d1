import gc
import os
import shutil

import pytest
from channels.layers import channel_layers
from hypothesis import settings
from playwright.async_api import async_playwright

from harness import retries
from harness.endpoint import close_endpoints
from rooms import registry
from society_site.first_use import load_starter_set
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Walking the SDK's and Django's objects again and again would take much of the suite's time."""
    gc.freeze()
    gc.set_threshold(20_000)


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


@pytest.fixture
async def new_page():
    """Opens pages in Chromium, each with its own cookies, and fails the test on any error in a console."""
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))

        async def open_page(**context):
            page = await browser.new_page(**{"viewport": {"width": 1440, "height": 900}} | context)
            page.on("console", lambda message: message.type == "error" and errors.append(message.text))
            page.on("pageerror", lambda error: errors.append(str(error)))
            return page

        yield open_page
        await browser.close()
    assert errors == []


@pytest.fixture
async def page(new_page):
    return await new_page()
