import json

import pytest
from agents import Agent, FunctionTool, Runner

from harness import retries
from harness.chat_model import ChatModel
from harness.endpoint import close_endpoints
from harness.mock import MockProvider
from harness.runs import RUN_CONFIG
from harness.session import MemorySession


class Seat:
    """An agent on a ChatModel, with a record of all that came out of it."""

    def __init__(self, profile):
        self.model, self.session = ChatModel(profile), MemorySession()
        self.live, self.reasoning, self.moves = [], [], []
        self.model.on_text, self.model.on_reasoning = self.live.append, self.reasoning.append
        tools = [self._tool(name) for name in ("vote", "bid", "prepare_message")]
        self.agent = Agent(name="p1", instructions="Play well.", model=self.model, tools=tools)

    def _tool(self, name):
        async def invoke(context, arguments):
            self.moves.append((name, json.loads(arguments)))
            return '{"ok": true}'

        return FunctionTool(name, name, {"type": "object", "properties": {}}, invoke, strict_json_schema=False)

    async def turn(self, observation="Your turn."):
        return (await Runner.run(self.agent, observation, session=self.session, run_config=RUN_CONFIG)).final_output


@pytest.fixture
async def make_seat(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_WAIT", 0.001)
    yield Seat
    await close_endpoints()


@pytest.fixture
async def provider():
    async with MockProvider(words=5) as provider:
        yield provider


@pytest.fixture
def seat(provider, make_seat):
    return make_seat(provider.profile())
