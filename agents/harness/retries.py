"""The only layer that sends a request again."""

import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from harness.endpoint import Endpoint
from harness.errors import Hiccup, RateLimited

ATTEMPTS = 4
RATE_LIMITED_ATTEMPTS = 6
FIRST_WAIT = 0.5
LONGEST_WAIT = 60.0

T = TypeVar("T")


async def with_retries(attempt: Callable[[], Awaitable[T]], endpoint: Endpoint, repeatable: Callable[[], bool]) -> T:
    def wait(state: RetryCallState) -> float:
        seconds = FIRST_WAIT * 2.0 ** (state.attempt_number - 1) * random.uniform(0.5, 1)
        if not (limit := _rate_limit(state)):
            return seconds
        if not limit.wait > LONGEST_WAIT:
            endpoint.hold(max(seconds, limit.wait))
        return 0  # the endpoint does the waiting, for this call and all others

    retry = retry_if_exception(lambda error: isinstance(error, Hiccup) and repeatable())
    return await AsyncRetrying(retry=retry, wait=wait, stop=_should_stop, reraise=True)(attempt)


def _should_stop(state: RetryCallState) -> bool:
    if limit := _rate_limit(state):
        return limit.wait > LONGEST_WAIT or state.attempt_number >= RATE_LIMITED_ATTEMPTS
    return state.attempt_number >= ATTEMPTS


def _rate_limit(state: RetryCallState) -> RateLimited | None:
    error = state.outcome.exception() if state.outcome else None
    return error if isinstance(error, RateLimited) else None
