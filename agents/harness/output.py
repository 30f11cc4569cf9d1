"""Building blocks for an SDK `Model` that answers in one piece."""

from collections.abc import AsyncIterator, Iterable
from typing import Any

from agents import Model, ModelResponse, Usage
from agents.items import TResponseStreamEvent
from agents.models.fake_id import FAKE_RESPONSES_ID
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage, ResponseOutputText


class WholeReplyModel(Model):
    """For `Runner.run`, which only calls `get_response`."""

    def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[TResponseStreamEvent]:
        raise TypeError(f"{type(self).__name__} answers in one piece: use Runner.run, not Runner.run_streamed.")


def text_response(text: str) -> ModelResponse:
    part = ResponseOutputText(type="output_text", text=text, annotations=[])
    message = ResponseOutputMessage(
        id=FAKE_RESPONSES_ID, type="message", role="assistant", status="completed", content=[part]
    )
    return ModelResponse(output=[message], usage=Usage(requests=1), response_id=None)


def calls_response(calls: Iterable[tuple[str, str, str]]) -> ModelResponse:
    """From (call id, tool name, arguments as JSON). An id must never recur in a history."""
    return ModelResponse(
        output=[
            ResponseFunctionToolCall(type="function_call", call_id=call_id, name=name, arguments=arguments)
            for call_id, name, arguments in calls
        ],
        usage=Usage(requests=1),
        response_id=None,
    )
