"""Keeps a history inside its model's window, by cutting it on turn boundaries."""

import asyncio
from collections.abc import Sequence
from typing import Any

import orjson

from harness.chat_model import ChatModel
from harness.errors import ModelFailure
from harness.request import text_of
from harness.session import MemorySession

REPLY_SHARE = 0.15  # of the window, left for the rest of a turn
KEPT_SHARE = 0.2  # of the space for history, kept word for word at a cut
SUMMARY_SECONDS = 120.0
SHRINK = 0.75


def size(value: Any) -> int:
    return len(orjson.dumps(value))


def hand_over(session: MemorySession) -> None:
    """Readies a history for another model: without one provider's echoes, and with call ids that no model mints."""
    items: list[Any] = session.items
    ids: dict[str, str] = {}
    for at, item in enumerate(items):
        items[at] = item = {name: value for name, value in item.items() if name != "provider_data"}
        if "call_id" in item:
            item["call_id"] = ids.setdefault(item["call_id"], f"h{len(ids):08}")


class ContextBudget:
    """Sizes are bytes of JSON. The provider's own token counts say how many make a token."""

    def __init__(self, model: ChatModel, session: MemorySession, fixed: int) -> None:
        """`fixed` is the size of the instructions and the tools."""
        self._model, self._session, self._fixed = model, session, fixed
        self._window = float(model.profile.context_window)
        self._bytes_a_token = 3.5
        self._history = self._measured = 0
        self._measure()

    @property
    def space(self) -> int:
        """For the history and the next observation."""
        return max(int(self._window * (1 - REPLY_SHARE) * self._bytes_a_token) - self._fixed, 0)

    @property
    def pressure(self) -> float:
        """The share of the window in use."""
        return (self._fixed + self._history) / self._bytes_a_token / self._model.profile.context_window

    def fits(self, observation: str) -> bool:
        return self._history + size(observation) <= self.space

    def turn_ended(self) -> None:
        self._measure()
        if tokens := self._model.usage.last_input:
            self._bytes_a_token = min((self._fixed + self._history) / tokens, 4.0)

    def overflowed(self, observation: str) -> None:
        """The provider refused this much, so its real window is smaller than the profile says."""
        refused = (self._fixed + self._history + size(observation)) / self._bytes_a_token
        self._window = min(self._window, refused) * SHRINK

    def cut(self, incoming: int) -> list[Any]:
        """Removes and returns all but the latest whole turns. `incoming` is the size of what is to be added."""
        items: list[Any] = self._session.items
        allowed = min(self.space * KEPT_SHARE, self.space - incoming)
        keep, kept = len(items), 0
        for at in range(len(items) - 1, 0, -1):
            kept += size(items[at])
            if kept > allowed:
                break
            if items[at].get("role") == "user":
                keep = at
        dropped, items[:keep] = items[:keep], []
        self._history = self._measured = 0
        return dropped

    def open_with(self, recap: str) -> bool:
        """Joins the recap to the first message if there is one: some chat templates refuse two from a user in a row."""
        items: list[Any] = self._session.items
        if items:
            items[0] = {"role": "user", "content": f"{recap}\n{text_of(items[0]['content'])}"}
        self._measure()
        return bool(items)

    async def summarise(self, task: str, items: Sequence[Any]) -> str:
        """Empty if the call fails."""
        history = "\n".join(filter(None, map(_as_text, items))).encode()[-(self.space or 1) :].decode(errors="ignore")
        side = ChatModel(self._model.profile)
        try:
            async with asyncio.timeout(SUMMARY_SECONDS):
                return await side.ask(task, history)
        except (ModelFailure, TimeoutError):
            return ""
        finally:
            self._model.usage.absorb(side.usage)

    def _measure(self) -> None:
        self._history += sum(map(size, self._session.items[self._measured :]))
        self._measured = len(self._session.items)


def _as_text(item: Any) -> str:
    if item.get("type") == "function_call":
        return f"You called {item['name']} {item['arguments']}"
    if item.get("role") == "assistant":
        return f"You said {orjson.dumps(text_of(item['content'])).decode()}"
    return text_of(item["content"]) if item.get("role") == "user" else ""
