"""One request, sent until a whole reply comes back or trying again is pointless."""

from collections.abc import Callable
from typing import Any

from harness import diagnosis
from harness.endpoint import endpoint_at
from harness.profile import Profile
from harness.reply import Reply
from harness.retries import with_retries

_UNFINISHED = ("", "error", "abort", "network_error", "insufficient_system_resource")


class Exchange:
    def __init__(self, profile: Profile, body: bytes, show: Callable[[str], bool]) -> None:
        """`show` takes live speech, and says whether anyone saw it."""
        self._profile, self._body, self._show = profile, body, show
        self._endpoint = endpoint_at(profile.base_url)
        self._seen = False

    async def reply(self) -> Reply:
        # Words that someone has seen cannot be taken back, so a second try would garble them.
        return await with_retries(self._attempt, self._endpoint, repeatable=lambda: not self._seen)

    async def _attempt(self) -> Reply:
        reply = Reply()
        await self._endpoint.post(self._profile, self._body, lambda chunk: self._take(reply, chunk))
        if reply.finish_reason in _UNFINISHED:
            raise diagnosis.cut_stream(self._profile)
        self._pass_on(reply.finish())
        return reply

    def _take(self, reply: Reply, chunk: dict[str, Any]) -> None:
        try:
            speech = reply.add(chunk)
        except (AttributeError, LookupError, TypeError):  # JSON, but of another shape
            raise diagnosis.unreadable(self._profile) from None
        if reply.is_runaway:
            raise diagnosis.runaway(self._profile)
        self._pass_on(speech)

    def _pass_on(self, speech: str) -> None:
        if speech and self._show(speech):
            self._seen = True
