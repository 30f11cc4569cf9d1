"""The live tokens of speeches that are still being composed."""

from collections.abc import Iterable

from world.events import Seat

MAX_DRAFT_LENGTH = 4000


class Drafts:
    def __init__(self) -> None:
        self.sent: dict[Seat, str] = {}
        self._unsent: dict[Seat, str] = {}

    def add(self, seat: Seat, text: str) -> None:
        unsent = self._unsent.get(seat, "")
        if len(self.sent.get(seat, "")) + len(unsent) < MAX_DRAFT_LENGTH:
            self._unsent[seat] = unsent + text

    def release(self) -> dict[Seat, str]:
        """The text to add to each draft."""
        fresh, self._unsent = self._unsent, {}
        for seat, text in fresh.items():
            self.sent[seat] = self.sent.get(seat, "") + text
        return fresh

    def withdraw(self, seats: Iterable[Seat]) -> dict[Seat, None]:
        """Forgets these seats' drafts, and returns those that viewers must now remove."""
        shown: dict[Seat, None] = {}
        for seat in seats:
            self._unsent.pop(seat, None)
            if self.sent.pop(seat, None) is not None:
                shown[seat] = None
        return shown
