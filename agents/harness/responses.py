"""The Responses API, through the SDK's stock model. Its events become chunks, so that every repair applies to both."""

import asyncio
from collections.abc import Iterable, Iterator
from typing import Any

import httpx2
import openai
import orjson
from agents import AgentsException, FunctionTool, ModelSettings, ModelTracing, OpenAIResponsesModel
from openai.types.shared import Reasoning

from harness import diagnosis, endpoint
from harness.profile import Profile
from harness.request import SILENCE, Json, echo_on, text_of
from harness.stream import MAX_ERROR_BYTES, OnChunk

_DELTAS = {
    "response.output_text.delta": "content",
    "response.reasoning_text.delta": "reasoning",
    "response.reasoning_summary_text.delta": "reasoning",
}
_FINISH_REASONS = {"max_output_tokens": "length", "content_filter": "content_filter"}


class ResponsesRequest:
    def __init__(
        self,
        profile: Profile,
        instructions: str | None,
        items: Iterable[Any],
        tools: list[FunctionTool],
        settings: ModelSettings,
    ) -> None:
        self._profile, self._instructions, self._tools = profile, instructions, tools
        self._input: list[Any] = [part for item in items for part in _as_input(item, profile)]
        self._settings = _settings(profile, settings)
        schemas = {tool.name: [tool.description, tool.params_json_schema] for tool in tools}
        # Not the bytes on the wire, which the SDK builds, but the same content.
        self.body = orjson.dumps({"instructions": instructions, "tools": schemas, "input": self._input})

    async def send(self, on_chunk: OnChunk) -> None:
        profile = self._profile
        try:
            async with asyncio.timeout(endpoint.CALL_SECONDS):
                await self._stream(on_chunk)
        except openai.APIStatusError as error:
            body = error.response.content[:MAX_ERROR_BYTES]
            raise diagnosis.refusal(profile, error.status_code, body, error.response.headers) from None
        except (openai.APIConnectionError, httpx2.HTTPError, TimeoutError) as error:
            cause = error.__cause__ if isinstance(error, openai.APIConnectionError) else error
            raise diagnosis.network_failure(profile, cause or error) from None
        except openai.APIError as error:  # inside the stream
            raise diagnosis.refusal(profile, 200, orjson.dumps(error.body), {}) from None
        except (AgentsException, ValueError):
            raise diagnosis.cut_stream(profile) from None
        except (AttributeError, LookupError, TypeError):  # JSON, but of another shape
            raise diagnosis.unreadable(profile) from None

    async def _stream(self, on_chunk: OnChunk) -> None:
        model = OpenAIResponsesModel(self._profile.model, endpoint.endpoint_at(self._profile.base_url).client)
        events: Any = model.stream_response(
            self._instructions, self._input, self._settings, [*self._tools], None, [], ModelTracing.DISABLED
        )
        try:
            async for event in events:
                if chunk := _as_chunk(event.to_dict(warnings=False), self._profile):
                    on_chunk(chunk)
                    if "usage" in chunk:
                        return
        finally:
            await events.aclose()


def _settings(profile: Profile, asked: ModelSettings) -> ModelSettings:
    effort, key = profile.reasoning_effort, profile.key.get_secret_value()
    return ModelSettings(
        temperature=asked.temperature,
        max_tokens=asked.max_tokens,
        store=False,
        reasoning=Reasoning(effort=effort) if effort else None,
        # With nothing stored, reasoning can only come back encrypted. Models that do not reason refuse the request.
        response_include=None if effort in ("", "none") else ["reasoning.encrypted_content"],
        extra_body=profile.extra_parameters,
        extra_headers={"Authorization": f"Bearer {key}" if key else openai.omit},
    )


def _as_input(item: Json, profile: Profile) -> Iterator[Json]:
    # Only the model that wrote encrypted reasoning can read it, and a seat may change model.
    yield from echo_on(item, "reasoning").get(diagnosis.where(profile), ())
    if "role" not in item:
        yield {name: item[name] for name in ("type", "call_id", "name", "arguments", "output") if name in item}
    else:
        yield {"role": item["role"], "content": text_of(item["content"]) or SILENCE}


def _as_chunk(event: Json, profile: Profile) -> Json | None:
    kind = event["type"]
    if kind in _DELTAS:
        return {"choices": [{"delta": {_DELTAS[kind]: event["delta"]}}]}
    if kind == "response.output_item.done":
        return {"choices": [{"delta": _item_delta(event["item"], event.get("output_index"))}]}
    if kind in ("response.completed", "response.incomplete"):
        return _last_chunk(event["response"], complete=kind == "response.completed")
    if kind in ("response.failed", "response.error", "error"):
        error = event.get("response", event).get("error") or event
        raise diagnosis.refusal(profile, 200, orjson.dumps(error)[:MAX_ERROR_BYTES], {})
    return None


def _item_delta(item: Json, index: int | None) -> Json:
    if item["type"] == "function_call":
        return {"tool_calls": [{"index": index, "id": item.get("call_id"), "function": item}]}
    if item["type"] == "reasoning" and (item.get("encrypted_content") or item.get("content")):
        return {"reasoning_items": [{name: value for name, value in item.items() if value is not None}]}
    return {}


def _last_chunk(response: Json, complete: bool) -> Json:
    usage, details = response.get("usage") or {}, response.get("incomplete_details") or {}
    return {
        "choices": [{"finish_reason": "stop" if complete else _FINISH_REASONS.get(details.get("reason", ""))}],
        "usage": {
            "prompt_tokens": usage.get("input_tokens"),
            "completion_tokens": usage.get("output_tokens"),
            "prompt_tokens_details": usage.get("input_tokens_details"),
        },
    }
