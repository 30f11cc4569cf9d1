import asyncio
from collections.abc import Coroutine
from contextvars import Context


def detached(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """A task that outlives the request that starts it, and so must not inherit that request's context."""
    return asyncio.create_task(work, context=Context())
