"""Waits for a seat's next move, on behalf of a promise or a forecast."""

from typing import Literal

from ledger.entries import Fact
from ledger.terms import Terms
from world.events import secret
from world.log import View, sees

Outcome = Literal["met", "unmet", "void", "unseen"]


class NextMove:
    def __init__(self, terms: Terms, last_round: int, view: View, condition: Terms | None = None) -> None:
        self.terms, self.condition = terms, condition
        self.move: Fact | None = None
        self.their_move: Fact | None = None
        self._last_round, self._view = last_round, view

    def take(self, fact: Fact) -> Outcome | None:
        """The outcome, once this view can know it."""
        event = fact.event
        if event.kind == "move" and event.round <= self._last_round:
            if self.move is None and self.terms.concern(event):
                self.move = fact
            elif self.condition and self.condition.concern(event):
                self.their_move = fact
        # Sealed moves are told one by one, so a condition is judged only after the last of them.
        if self.move and not (self.condition and event.kind == "move"):
            return self._judge(self.move)
        gone = event.kind == "out" and event.data["seat"] in (self.terms.seat, self.terms.value)
        if gone or event.kind == "end" or event.round > self._last_round:
            return self._unplayed(self.terms)
        return None

    def _judge(self, move: Fact) -> Outcome:
        if self.condition and not self.their_move:
            return self._unplayed(self.condition)
        if self.condition and self.their_move and not self.condition.met_by(self.their_move.event):
            return "void"
        return "met" if self.terms.met_by(move.event) else "unmet"

    def _unplayed(self, terms: Terms) -> Outcome:
        """A view that would not have seen the move cannot say that there was none."""
        return "unseen" if terms.hidden and not sees(self._view, secret(terms.seat)) else "void"
