"""The SDK `Model` for every provider, over Chat Completions or Responses."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from agents import FunctionTool, ItemHelpers, ModelResponse, ModelSettings, Tool, TResponseInputItem

from harness.answer import answer_of
from harness.calls import Call
from harness.diagnosis import where
from harness.endpoint import endpoint_at
from harness.exchange import Exchange, Send
from harness.output import WholeReplyModel, calls_response, text_response
from harness.profile import Profile
from harness.reply import Reply
from harness.request import request_body
from harness.responses import ResponsesRequest
from harness.usage import TokenUsage


class ChatModel(WholeReplyModel):
    """One instance serves one history, in which it keeps call ids unique.

    `on_text` gets content as it arrives. That may yet turn out to be thinking or the prose before a call;
    only the text of the response is certain to be speech. `on_reasoning` gets a reply's reasoning, once.
    """

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.on_text: Callable[[str], None] | None = None
        self.on_reasoning: Callable[[str], None] | None = None
        self.usage = TokenUsage()
        self._call_ids: set[str] = set()
        self._spare_ids = (f"c{number:08}" for number in count(1))  # Mistral wants nine letters or digits

    async def get_response(
        self,
        system_instructions: str | None,
        input: str | list[TResponseInputItem],
        model_settings: ModelSettings,
        tools: list[Tool],
        *args: Any,
        **kwargs: Any,
    ) -> ModelResponse:
        items = [{"role": "user", "content": input}] if isinstance(input, str) else input
        functions = [tool for tool in tools if isinstance(tool, FunctionTool)]
        body, send = _prepare(self.profile, system_instructions, items, functions, model_settings)
        exchange = Exchange(self.profile, body, send, self._show)
        reply = await exchange.reply()
        self.usage.add(reply.usage, sent=len(body), received=reply.characters)
        if self.on_reasoning and (reasoning := reply.reasoning):
            self.on_reasoning(reasoning)
        with exchange.dumping_failure():
            answer = answer_of(reply, [tool.name for tool in functions], self.profile)
        if isinstance(answer, str):
            return _carrying(text_response(answer), reply, [], self.profile)
        response = calls_response([(self._unique(call.id), call.name, call.arguments) for call in answer])
        return _carrying(response, reply, answer, self.profile)

    async def ask(self, task: str, text: str) -> str:
        """A side call: no tools, and no history."""
        response = await self.get_response(task, text, ModelSettings(), [])
        return "".join(filter(None, map(ItemHelpers.extract_last_text, response.output)))

    def _show(self, speech: str) -> bool:
        if listener := self.on_text:
            listener(speech)
        return listener is not None

    def _unique(self, call_id: str) -> str:
        # The SDK merges items that share an id, even across runs.
        while not call_id or call_id in self._call_ids:
            call_id = next(self._spare_ids)
        self._call_ids.add(call_id)
        return call_id


def _prepare(
    profile: Profile, instructions: str | None, items: list[Any], tools: list[FunctionTool], settings: ModelSettings
) -> tuple[bytes, Send]:
    if profile.api == "responses":
        request = ResponsesRequest(profile, instructions, items, tools, settings)
        return request.body, request.send
    body = request_body(profile, instructions, items, tools, settings)
    return body, partial(endpoint_at(profile.base_url).post, profile, body)


def _carrying(response: ModelResponse, reply: Reply, calls: list[Call], profile: Profile) -> ModelResponse:
    """Puts what the provider wants back on the output items, which the SDK stores with their extra fields."""
    for at, item in enumerate(response.output):
        echoes = {"message": reply.echo if at == 0 else {}, "call": calls[at].echo if calls else {}}
        if at == 0 and reply.reasoning_items:
            echoes["reasoning"] = {where(profile): reply.reasoning_items}
        if any(echoes.values()):
            response.output[at] = item.model_copy(update={"provider_data": echoes})
    return response
