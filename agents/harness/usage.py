"""Token counts."""

from dataclasses import dataclass
from typing import Any

BYTES_A_TOKEN = 4


@dataclass
class TokenUsage:
    calls: int = 0
    input: int = 0
    cached: int = 0  # the part of `input` that the provider read from its cache
    output: int = 0
    last_input: int = 0

    def add(self, reported: object, sent: int, received: int) -> None:
        """Counts one call. What the provider does not report is estimated from the sizes of request and reply."""
        self.calls += 1
        self.last_input = _count(reported, "prompt_tokens") or sent // BYTES_A_TOKEN
        self.input += self.last_input
        self.output += _count(reported, "completion_tokens") or received // BYTES_A_TOKEN
        self.cached += (
            _count(reported, "prompt_tokens_details", "cached_tokens")
            or _count(reported, "prompt_cache_hit_tokens")  # DeepSeek
            or _count(reported, "cached_tokens")  # Kimi
        )

    def absorb(self, side: "TokenUsage") -> None:
        """Adds the totals of side calls, which say nothing of the size of this history."""
        self.calls += side.calls
        self.input += side.input
        self.cached += side.cached
        self.output += side.output


def _count(reported: Any, *path: str) -> int:
    for name in path:
        reported = reported.get(name) if isinstance(reported, dict) else None
    return reported if isinstance(reported, int) else 0
