"""Promises, and how the world settles them."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from ledger.acts import SocialAct
from ledger.entries import Entry, Fact, following, origin
from ledger.next_move import NextMove, Outcome
from ledger.terms import Terms, Vocabulary, played_in
from world.events import Seat
from world.log import View

State = Literal["open", "fulfilled", "violated", "void", "unseen"]
_STATES: dict[Outcome, State] = {"met": "fulfilled", "unmet": "violated", "void": "void", "unseen": "unseen"}


@dataclass(kw_only=True, eq=False)
class Commitment(Entry):
    seat: Seat
    to_id: Seat | None
    move: str | int
    bound: str  # is, at-least or at-most
    if_move: str | int | None  # by `to_id`
    tool: str | None  # None while it could be for several
    accepted_by: list[Seat] = field(default_factory=list)
    state: State = "open"
    played: Any = None
    settled_at: int | None = None
    watch: NextMove = field(repr=False)


def _withdrawable(promise: Commitment, when: int) -> bool:
    """A new promise to the same people replaces it, unless someone has taken it up or both could be kept."""
    one_of_many = any(tool.takes[0] == "target_ids" for tool in promise.watch.terms.tools.values())
    taken_up = promise.source == "world" or promise.accepted_by
    return promise.state == "open" and promise.events[0] < when and not (one_of_many or taken_up)


class Commitments:
    def __init__(
        self,
        words: Vocabulary,
        view: View,
        span: int,
        facts: list[Fact],
        on_settled: Callable[[Commitment, Fact], None],
    ) -> None:
        """`facts` is the ledger's growing list of the world's events. A promise lasts `span` rounds past its own."""
        self.all: list[Commitment] = []
        self.open: list[Commitment] = []
        self._words, self._view, self._span, self._facts, self._on_settled = words, view, span, facts, on_settled

    def promised(self, act: SocialAct, in_team: bool) -> Commitment | None:
        promise = self._words.promise(act.seat, vars(act), in_team)
        return promise and self._add(*promise, act.target_id, following(act))

    def accepted(self, act: SocialAct) -> None:
        """Accepting "I will if you will" is a promise to do one's part."""
        offer = self.awaiting(act.seat, act.target_id)
        if offer:
            offer.accepted_by.append(act.seat)
            offer.events += act.events
            if (condition := offer.watch.condition) and condition.seat == act.seat:
                self._add(condition, None, offer.seat, following(act))

    def awaiting(self, listener: Seat, promiser: Seat | None) -> Commitment | None:
        """The promiser's latest open promise that the listener has heard and not yet accepted."""
        heard = (each for each in reversed(self.open) if each.seat == promiser != listener and each.known_to(listener))
        return next((each for each in heard if listener not in each.accepted_by), None)

    def agreed(self, deal: Fact) -> None:
        parties = deal.event.data["terms"]
        for seat, move in parties.items():
            if terms := self._words.terms(seat, str(move), tool=deal.event.data["tool"]):
                self._add(terms, None, next(other for other in parties if other != seat), origin(deal, "world"))

    def take(self, fact: Fact) -> None:
        for commitment in list(self.open):
            self._advance(commitment, fact)

    def _add(self, terms: Terms, condition: Terms | None, to_id: Seat | None, basis: dict[str, Any]) -> Commitment:
        made_at = basis["events"][0]
        earlier = self._standing(terms, basis, made_at)
        if earlier and (earlier.watch.terms, earlier.watch.condition) == (terms, condition):
            return earlier
        if earlier and earlier.to_id == to_id and _withdrawable(earlier, made_at):
            earlier.state, earlier.settled_at = "void", made_at
            earlier.events.append(made_at)
            self.open.remove(earlier)
        commitment = Commitment(
            **basis,
            seat=terms.seat,
            to_id=to_id,
            move=terms.value,
            bound=terms.bound,
            if_move=condition.value if condition else None,
            tool=str(*terms.tools) if len(terms.tools) == 1 else None,
            watch=NextMove(terms, basis["round"] + self._span, self._view, condition),
        )
        self.all.append(commitment)
        self.open.append(commitment)
        self._catch_up(commitment, made_at)
        return commitment

    def _standing(self, terms: Terms, basis: dict[str, Any], made_at: int) -> Commitment | None:
        """The seat's promise about the same move, to the same audience."""
        for each in reversed(self.all):
            if each.round < basis["round"] - self._span - 1:
                break
            same = each.seat == terms.seat and each.audience == basis["audience"]
            in_force = each.settled_at is None or (each.settled_at > made_at and each.round <= basis["round"])
            if same and in_force and not terms.tools.keys().isdisjoint(each.watch.terms.tools):
                return each
        return None

    def _catch_up(self, commitment: Commitment, made_at: int) -> None:
        """The other side may have moved earlier in the round, and an extraction can arrive after the promised move."""
        start = bisect_right(self._facts, made_at, key=lambda fact: fact.n)
        if condition := commitment.watch.condition:
            first = bisect_right(self._facts, commitment.round - 1, key=lambda fact: fact.event.round)
            made = (fact for fact in reversed(self._facts[first:start]) if condition.concern(fact.event))
            commitment.watch.their_move = next(made, None)
        for fact in self._facts[start:]:
            if commitment.state == "open":
                self._advance(commitment, fact)

    def _advance(self, commitment: Commitment, fact: Fact) -> None:
        watch = commitment.watch
        if (outcome := watch.take(fact)) is None:
            return
        self.open.remove(commitment)
        deciding = watch.move or fact
        commitment.state, commitment.settled_at = _STATES[outcome], deciding.n
        if watch.move:
            tool = watch.terms.tools[watch.move.event.data["tool"]]
            commitment.tool, commitment.bound = tool.name, str(tool.promise)
            commitment.played = played_in(watch.move.event, tool)
        if outcome != "unseen":
            commitment.events += [each.n for each in (watch.their_move, deciding) if each]
            self._on_settled(commitment, deciding)
