"""What one address, and all of them together, may ask of the server. docs/api.md lists the figures."""

import math
import re
import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import NamedTuple

MEGABYTE = 1024 * 1024
BODY_BYTES = MEGABYTE
IMPORT_BYTES = 5 * MEGABYTE
MESSAGE_BYTES = 4096
UNREAD_BYTES = MEGABYTE
SOCKETS = 10_000
SOCKETS_AN_ADDRESS = 200
SOCKETS_FROM_LOOPBACK = 5000
ADDRESSES_REMEMBERED = 100_000
LOOPBACK = "loopback"  # stands for every address of this machine

_IMPORT = re.compile(r"/api/import$|/admin/.+/import/$")
_LOGINS = ("/login", "/admin/login/")


class Refusal(NamedTuple):
    status: int
    detail: str
    retry_after: int | None = None


class Rate:
    """A token bucket for each address, kept as the time at which it will be full again."""

    def __init__(self, burst: int, a_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._interval, self._clock = burst, 1 / a_second, clock
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def take(self, address: str) -> int:
        """0 if the address may go on, or else the seconds that it must wait."""
        now = self._clock()
        owed = max(self._full_at.get(address, now) - now, 0)
        if (wait := owed - (self._burst - 1) * self._interval) > 0:
            return math.ceil(wait)
        self._full_at[address] = now + owed + self._interval
        self._full_at.move_to_end(address)
        if len(self._full_at) > ADDRESSES_REMEMBERED:
            self._full_at.popitem(last=False)
        return 0


def body_refusal(path: str, size: int) -> Refusal | None:
    limit = IMPORT_BYTES if _IMPORT.match(path) else BODY_BYTES
    return Refusal(413, f"This request's body may not be larger than {limit // MEGABYTE} MB.") if size > limit else None


class Limits:
    def __init__(self) -> None:
        self._requests = Rate(burst=1000, a_second=50)
        self._local_requests = Rate(burst=10_000, a_second=1000)
        self._logins = Rate(burst=10, a_second=5 / 60)
        self._sockets: Counter[str] = Counter()
        self.open_sockets = 0

    def request_refusal(self, address: str, method: str, path: str) -> Refusal | None:
        if wait := (self._local_requests if address == LOOPBACK else self._requests).take(address):
            return Refusal(429, f"Too many requests from your address. Try again in {wait} s.", wait)
        if method == "POST" and path in _LOGINS and (wait := self._logins.take(address)):
            return Refusal(429, f"Too many attempts to log in. Try again in {wait} s.", wait)
        return None

    def socket_refusal(self, address: str) -> Refusal | None:
        limit = SOCKETS_FROM_LOOPBACK if address == LOOPBACK else SOCKETS_AN_ADDRESS
        if self._sockets[address] >= limit:
            return Refusal(429, f"Your address already has {limit} sockets open. Close one first.")
        if self.open_sockets >= SOCKETS:
            return Refusal(429, f"This server already has {SOCKETS} sockets open. Try again later.")
        return None

    def socket_opened(self, address: str) -> None:
        self._sockets[address] += 1
        self.open_sockets += 1

    def socket_closed(self, address: str) -> None:
        self._sockets[address] -= 1
        self.open_sockets -= 1
        if not self._sockets[address]:
            del self._sockets[address]
