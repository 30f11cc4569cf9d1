"""What seats say that they believe, held against the truth."""

from dataclasses import dataclass

from ledger.claims import Truth
from ledger.entries import Entry, Fact, origin
from ledger.next_move import NextMove
from ledger.terms import Vocabulary
from world.events import Seat
from world.log import View


@dataclass(kw_only=True, eq=False)
class Belief(Entry):
    """The chance that the target has a role or side, or that its next move is `move`."""

    seat: Seat
    target_id: Seat
    role: str | None = None
    move: str | int | None = None
    probability: float
    truth: bool | None = None


class Beliefs:
    def __init__(self, words: Vocabulary, truth: Truth, view: View, span: int) -> None:
        self.all: list[Belief] = []
        self.latest: dict[tuple[Seat, Seat], Belief] = {}
        self._forecasts: dict[Belief, NextMove] = {}
        self._words, self._truth, self._view, self._span = words, truth, view, span

    def stated(self, fact: Fact) -> list[Belief]:
        seat, stated = fact.event.data["seat"], []
        for each in fact.event.data["beliefs"]:
            target, role = each["target_id"], self._words.identity(each.get("role"))
            belief = Belief(
                **origin(fact, "self-reported"), seat=seat, target_id=target, probability=each["probability"]
            )
            if role:
                belief.role = role
                self._judge(belief)
            elif terms := self._words.terms(target, each.get("move")):
                belief.move = terms.value
                self._forecasts[belief] = NextMove(terms, belief.round + self._span, self._view)
            else:
                continue
            self.latest[seat, target] = belief
            stated.append(belief)
        self.all += stated
        return stated

    def take(self, fact: Fact) -> None:
        if fact.event.kind in ("role", "allies"):
            for belief in self.all:
                self._judge(belief)
        for belief, watch in list(self._forecasts.items()):
            if outcome := watch.take(fact):
                del self._forecasts[belief]
                if watch.move:
                    belief.truth = outcome == "met"
                    belief.events.append(watch.move.n)

    def brier(self, seat: Seat) -> float | None:
        """The mean squared error: 0 is perfect, and always saying 50% scores 0.25."""
        errors = [(b.probability - b.truth) ** 2 for b in self.all if b.seat == seat and b.truth is not None]
        return round(sum(errors) / len(errors), 6) if errors else None

    def _judge(self, belief: Belief) -> None:
        if belief.role and belief.truth is None and (judged := self._truth.judge(belief.target_id, belief.role)):
            belief.truth = judged[0]
            belief.events.append(judged[1].n)
