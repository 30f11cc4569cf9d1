"""What a room's models cost, in US dollars."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from harness.chat_model import ChatModel
from harness.profile import Profile
from harness.usage import TokenUsage

# For a million tokens of a hosted model that has no price, so that the cap still holds it.
ASSUMED_INPUT, ASSUMED_OUTPUT = 3.0, 15.0


def is_local(profile: Profile) -> bool:
    host = urlsplit(profile.base_url).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_private
    return host == "localhost"


def is_assumed(profile: Profile) -> bool:
    return None in (profile.input_price, profile.output_price) and not is_local(profile)


def cost(profile: Profile, usage: TokenUsage) -> float:
    unknown = (ASSUMED_INPUT, ASSUMED_OUTPUT) if is_assumed(profile) else (0, 0)
    fresh = unknown[0] if profile.input_price is None else profile.input_price
    output = unknown[1] if profile.output_price is None else profile.output_price
    cached = fresh if profile.cached_price is None else profile.cached_price
    return ((usage.input - usage.cached) * fresh + usage.cached * cached + usage.output * output) / 1e6


def bill(models: Iterable[ChatModel]) -> dict[str, float | None]:
    total, dollars = TokenUsage(), 0.0
    for model in models:
        total.absorb(model.usage)
        dollars += cost(model.profile, model.usage)
    counts = {name: getattr(total, name) for name in ("calls", "input", "cached", "output")}
    return counts | {
        "cache_share": round(total.cached / total.input, 4) if total.input else None,
        "cost": round(dollars, 6),
    }


class Spending:
    def __init__(self, cap: float, models: Callable[[], Iterable[ChatModel]]) -> None:
        self.cap, self._models = cap, models

    @property
    def total(self) -> float:
        return sum(cost(model.profile, model.usage) for model in self._models())

    @property
    def assumed(self) -> bool:
        return any(is_assumed(model.profile) for model in self._models())

    def overrun(self) -> str:
        """Empty while the room is under its cap."""
        if (total := self.total) < self.cap:
            return ""
        guess = ", at assumed prices" if self.assumed else ""
        return f"The room has spent ${total:.2f} of its ${self.cap:.2f} cap{guess}. Raise the cap to go on."
