"""Decides what a finished reply amounts to: speech, calls, or a failure."""

import re
from collections.abc import Collection

from harness import written_calls
from harness.arguments import CUT, broken, repair
from harness.calls import Call
from harness.diagnosis import where
from harness.errors import ModelFailure
from harness.profile import Profile
from harness.reply import MAX_CALLS, Reply


def answer_of(reply: Reply, tools: Collection[str], profile: Profile) -> str | list[Call]:
    """Prose beside a call is dropped: the model did not say it to anyone."""
    out_of_tokens = reply.finish_reason in ("length", "max_tokens", "model_length")
    if reply.finish_reason == "content_filter":
        raise ModelFailure(f"A content filter stopped the reply of {where(profile)}; try again or change model.")
    if reply.tool_calls.calls:
        return _mended(reply.tool_calls.calls, out_of_tokens, profile)
    if out_of_tokens:  # it may be thinking that never reached its closing tag
        fix = "raise the server's output limit or context size"
        raise ModelFailure(f"The reply of {where(profile)} hit its token limit before its end; {fix}.")
    speech, written = reply.content.speech, reply.content.written_calls
    if written or written_calls.is_untagged_call(speech, tools):
        calls = written_calls.recover(written or speech) if tools else []
        return _mended([call for call in calls if written or call.name in tools][:MAX_CALLS], False, profile)
    return speech


def _mended(calls: list[Call], out_of_tokens: bool, profile: Profile) -> list[Call]:
    if out_of_tokens and not calls[-1].arguments.strip():
        calls[-1].arguments = broken(CUT)
    if mended := [Call(_safe_name(c.name), repair(c.arguments), c.id, c.echo) for c in calls if c.name]:
        return mended
    fix = "turn on the server's tool-call parser or change model"
    raise ModelFailure(f"The reply of {where(profile)} holds a tool call that cannot be read; {fix}.")


def _safe_name(name: str) -> str:
    # Providers check the names in a history as well.
    return re.sub(r"[^A-Za-z0-9_-]", "_", name.strip().removeprefix("functions."))[:64]
