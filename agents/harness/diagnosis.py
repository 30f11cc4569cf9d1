"""Turns what a provider or the network reported into a failure that an operator can act on."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp
import httpx2
import orjson

from harness.errors import ContextOverflow, Hiccup, ModelFailure, RateLimited
from harness.profile import Profile

MAX_QUOTE = 200

_OVERFLOW = re.compile(
    r"context[_ ]length[_ ]exceeded|maximum context length|exceed\w*[_ ](the |its )?(\w+'?s? )?context|context size"
    r"|maximum model length|(prompt|input) is too long|exceeds the maximum number of tokens|range of input length"
    r"|exceeded model token limit|context length is only",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(r"(invalid|incorrect)[_ ]api[_ ]key|api[_ ]key[_ ](not valid|invalid)", re.IGNORECASE)
_NO_CREDIT = re.compile(r"insufficient[_ ](quota|balance|credit)|credit balance", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model.{0,120}(not[_ ]found|not exist)|(unknown|invalid|no such|not a valid) model", re.IGNORECASE
)
_RATE_LIMIT = re.compile(r"rate[_ ]limit|resource_exhausted", re.IGNORECASE)
_WAIT = re.compile(
    r"(?:retryDelay\W+|(?:retry|try again) (?:in|after) )(?:(\d+)m(?=\d))?(\d+(?:\.\d+)?) ?(ms|s)", re.IGNORECASE
)
_UNREACHABLE = (
    *(aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError),
    *(httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError),
)


def where(profile: Profile) -> str:
    return f"{profile.model[:80]} at {profile.base_url[:120]}" if profile.model else profile.base_url[:120]


def refusal(profile: Profile, status: int, body: bytes, headers: Mapping[str, str]) -> ModelFailure:
    """The failure behind an error body, which may have come under HTTP 200."""
    failure = _classify(profile, status, body, headers)
    failure.received = body
    return failure


def _classify(profile: Profile, status: int, body: bytes, headers: Mapping[str, str]) -> ModelFailure:
    text, error, who = body.decode(errors="replace"), _error_object(body), where(profile)
    if status == 200 and re.fullmatch(r"[45]\d\d", code := str(error.get("code"))):
        status = int(code)
    if status == 401 or _BAD_KEY.search(text):
        fix = "enter the right one in the model's profile or in OPENAI_API_KEY"
        return ModelFailure(f"The key for {who} is wrong or missing; {fix}.", permanent=True)
    if status == 402 or _NO_CREDIT.search(text):
        return ModelFailure(f"The account for {who} is out of credit; top it up or change model.", permanent=True)
    if status == 429 or (status == 200 and _RATE_LIMIT.search(text)):
        sentence = f"The rate limit of {who} was reached; wait, or run fewer rooms at once."
        return RateLimited(sentence, wait=_header_wait(headers) or _body_wait(text))
    if status == 413 or _OVERFLOW.search(text):
        return ContextOverflow(f"The prompt is too long for {who}; set its profile's real context window.")
    if status == 403:
        return ModelFailure(f"Access to {who} is denied; check what the key may use.", permanent=True)
    if _NO_MODEL.search(text):
        return ModelFailure(f"There is no model {who}; check the model id.", permanent=True)
    if status in (404, 405) or 300 <= status < 400:
        fix = "check the model id and the endpoint's URL, which often ends in /v1"
        fix += ", or choose Chat Completions" if profile.api == "responses" else ""
        return ModelFailure(f"Nothing serves {who} (HTTP {status}); {fix}.", permanent=True)
    if status in (200, 408, 409) or status >= 500:
        return Hiccup(f"The provider of {who} failed (HTTP {status}); try again later.")
    fix = "check the profile's effort and extra parameters (SOCIETY_DEBUG_PROVIDER=1 saves the provider's reason)"
    return ModelFailure(f"The request to {who} was refused (HTTP {status}); {fix}.")


def network_failure(profile: Profile, error: BaseException) -> Hiccup:
    who = where(profile)
    if isinstance(error, aiohttp.ClientSSLError):
        return Hiccup(f"TLS failed for {who}; check the URL's scheme and the server's certificate.", permanent=True)
    if isinstance(error, _UNREACHABLE):
        return Hiccup(f"Cannot reach {who}; start the server, or correct the URL or the proxy.", permanent=True)
    if isinstance(error, TimeoutError | httpx2.TimeoutException):
        return Hiccup(f"The reply of {who} stalled; check the server's load and try again.")
    return cut_stream(profile)


def cut_stream(profile: Profile) -> Hiccup:
    return Hiccup(f"The reply of {where(profile)} was cut off before its end; check the connection and try again.")


def unreadable(profile: Profile) -> Hiccup:
    api = "Responses" if profile.api == "responses" else "Chat Completions"
    return Hiccup(f"The reply of {where(profile)} is not {api}; check the endpoint's URL.", permanent=True)


def runaway(profile: Profile) -> ModelFailure:
    return ModelFailure(f"The reply of {where(profile)} ran on past the size limit; try again or change model.")


def _error_object(body: bytes) -> dict[str, Any]:
    try:
        parsed = orjson.loads(body)
    except orjson.JSONDecodeError:
        return {}
    if isinstance(parsed, list) and parsed:  # Gemini
        parsed = parsed[0]
    error = (parsed.get("error") or parsed) if isinstance(parsed, dict) else parsed
    return error if isinstance(error, dict) else {"message": error}


def with_quote(failure: ModelFailure, profile: Profile) -> str:
    """The sentence and the provider's words. Only for a request that holds no secret."""
    message = _error_object(failure.received).get("message") or failure.received.decode(errors="replace")
    line = "".join(filter(str.isprintable, " ".join(without_key(str(message), profile).split())[:MAX_QUOTE]))
    return f"{failure} The provider said: {line}" if line else str(failure)


def without_key(text: str, profile: Profile) -> str:
    """Providers also echo the two ends of a key, around stars."""
    if not (key := profile.key.get_secret_value()):
        return text
    return re.sub(rf"{re.escape(key)}|{re.escape(key[:8])}[\w*-]*|{re.escape(key[-8:])}|\*{{3}}\w+", "[key]", text)


def _header_wait(headers: Mapping[str, str]) -> float:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return 0.0


def _body_wait(text: str) -> float:
    if not (found := _WAIT.search(text)):
        return 0.0
    minutes, amount, unit = found.groups()
    return 60 * float(minutes or 0) + float(amount) / (1000 if unit.lower() == "ms" else 1)
