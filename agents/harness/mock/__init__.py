"""A Chat Completions provider on loopback, for tests and benchmarks."""

from harness.mock.script import Plain, Stall, Stream, calls, chunk, says
from harness.mock.server import MockProvider

__all__ = ["MockProvider", "Plain", "Stall", "Stream", "calls", "chunk", "says"]
