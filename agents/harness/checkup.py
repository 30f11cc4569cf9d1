"""Finds out whether a model can play, and which models an endpoint has."""

import asyncio
import time
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Any, TypeVar

import orjson
from agents import Agent, AgentsException, FunctionTool, Runner

from harness import diagnosis
from harness.chat_model import ChatModel
from harness.endpoint import close_endpoints, endpoint_at
from harness.errors import ModelFailure
from harness.profile import Profile
from harness.runs import RUN_CONFIG

CHECK_SECONDS = 120.0
CALLS_A_CHECK = 4
MAX_MODELS = 2000

_TOOL, _COLOURS = "choose_colour", ["red", "green"]
_SCHEMA = {"type": "object", "properties": {"colour": {"type": "string", "enum": _COLOURS}}, "required": ["colour"]}
_TASK = f"Call {_TOOL} once. After its result, say in one sentence which colour you chose."
_QUESTION = "Choose a colour.\nASK " + orjson.dumps([{"tool": _TOOL, "args": {"colour": _COLOURS}}]).decode()
_USE_TOOLS = "use a model that supports tools, and turn on the server's tool-call parser"

T = TypeVar("T")


@dataclass(frozen=True)
class Finding:
    ok: bool
    detail: str  # what was seen, and what to fix


def on_own_loop(work: Awaitable[T]) -> T:
    """For sync callers. Connections belong to a loop, so those of live rooms stay open."""

    async def run() -> T:
        try:
            return await work
        finally:
            await close_endpoints()

    return asyncio.run(run())


async def check_model(profile: Profile) -> Finding:
    """Has an Agent call a tool, read its result and reply, as a seat does."""
    trial, who, started = _Trial(profile), diagnosis.where(profile), time.monotonic()
    try:
        reply = await trial.run()
    except ModelFailure as failure:
        return Finding(False, diagnosis.with_quote(failure, profile))
    except TimeoutError:
        return Finding(False, f"The test of {who} took over {CHECK_SECONDS:g} s; lower the effort or change model.")
    if not trial.chose:
        return Finding(False, f"The model {who} made no valid tool call; {_USE_TOOLS}.")
    if not reply:
        fix = "check the server's chat template or change model"
        return Finding(False, f"The model {who} called a tool but then gave no reply; {fix}.")
    usage, seconds = trial.model.usage, time.monotonic() - started
    cost = f"{seconds:.1f} s, {usage.input} tokens in and {usage.output} out"
    return Finding(True, f"The model {who} called a tool and replied ({cost}).")


async def list_models(base_url: str, key: str) -> list[str]:
    profile = Profile.model_validate({"name": "", "model": "", "base_url": base_url, "key": key})
    body = await endpoint_at(profile.base_url).get(profile, "models")
    try:
        listed = orjson.loads(body)
        entries = (listed["data"] or []) if isinstance(listed, dict) else listed
        return sorted({str(entry["id"]) for entry in entries})[:MAX_MODELS]
    except (ValueError, LookupError, TypeError):
        fix = "check its URL, which often ends in /v1, or type the model's id"
        raise ModelFailure(f"The endpoint {profile.base_url} sent no list of models; {fix}.") from None


class _Trial:
    def __init__(self, profile: Profile) -> None:
        self.model = ChatModel(profile)
        self.chose = False

    async def run(self) -> str:
        tool = FunctionTool(_TOOL, "Choose a colour.", dict(_SCHEMA), self._choose, strict_json_schema=False)
        agent: Agent[None] = Agent(name="test", instructions=_TASK, model=self.model, tools=[tool])
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                result = await Runner.run(agent, _QUESTION, max_turns=CALLS_A_CHECK, run_config=RUN_CONFIG)
        except AgentsException:  # it never stopped calling
            return ""
        return str(result.final_output or "")

    async def _choose(self, _context: Any, arguments: str) -> str:
        if orjson.loads(arguments).get("colour") not in _COLOURS:
            return '{"ok":false,"error":"colour is red or green"}'
        self.chose = True
        return '{"ok":true}'
