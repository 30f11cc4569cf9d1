"""The body of a Chat Completions request. Each item converts the same way every time, so prefix caches hit."""

from collections.abc import Iterable
from typing import Any

import orjson
from agents import FunctionTool, ModelSettings

from harness.profile import Profile

Json = dict[str, Any]

# Several providers refuse a history in which an assistant's message is empty.
SILENCE = "..."


def request_body(
    profile: Profile, instructions: str | None, items: Iterable[Any], tools: list[FunctionTool], settings: ModelSettings
) -> bytes:
    """It never has `tool_choice`, which many thinking models refuse."""
    body: Json = {"model": profile.model, "stream": True, "stream_options": {"include_usage": True}}
    if tools:
        body["tools"] = [_schema(tool) for tool in tools]
    body["messages"] = messages = [{"role": "system", "content": instructions}] if instructions else []
    for item in items:
        _append(messages, item)
    if settings.temperature is not None:
        body["temperature"] = settings.temperature
    if settings.max_tokens is not None:
        at_openai = profile.base_url.startswith("https://api.openai.com/")  # its newer models refuse `max_tokens`
        body["max_completion_tokens" if at_openai else "max_tokens"] = settings.max_tokens
    if profile.reasoning_effort:
        body["reasoning_effort"] = profile.reasoning_effort
    return orjson.dumps(body | profile.extra_parameters)


def _schema(tool: FunctionTool) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.params_json_schema}
    return {"type": "function", "function": function}


def _append(messages: list[Json], item: Json) -> None:
    kind = item.get("type")
    if kind == "function_call":
        _append_call(messages, item)
    elif kind == "function_call_output":
        messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": text_of(item["output"])})
    elif item["role"] == "assistant":
        messages.append(
            {"role": "assistant", "content": text_of(item["content"]) or SILENCE, **echo_on(item, "message")}
        )
    else:  # some providers move every system message to the front
        messages.append({"role": "user", "content": text_of(item["content"])})


def _append_call(messages: list[Json], item: Json) -> None:
    if not messages or "tool_calls" not in messages[-1]:
        messages.append({"role": "assistant", "content": None, **echo_on(item, "message"), "tool_calls": []})
    function = {"name": item["name"], "arguments": item["arguments"]}
    call = {"id": item["call_id"], "type": "function", "function": function, **echo_on(item, "call")}
    messages[-1]["tool_calls"].append(call)


def echo_on(item: Json, part: str) -> Json:
    """What the provider sent with this item and wants back, on the `message`, on the `call`, or as `reasoning`."""
    echoes: dict[str, Json] = item.get("provider_data", {})
    return echoes.get(part, {})


def text_of(content: str | list[Json]) -> str:
    return content if isinstance(content, str) else "".join([part.get("text", "") for part in content])
