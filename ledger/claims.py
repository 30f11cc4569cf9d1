"""Propositions about roles and past moves, who claimed them, and what the view knows to be true."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from ledger.acts import SocialAct
from ledger.entries import Entry, Fact, following
from ledger.terms import Terms, Vocabulary
from world.events import Seat

_ABOUT_ROLES = {"assertion", "disclosure", "accusation", "endorsement", "denial", "defense", "answer", "warning"}
_ABOUT_MOVES = {"assertion", "disclosure", "denial", "answer"}
_ABOUT_ONESELF = {"assertion", "disclosure", "denial", "defense", "answer"}


@dataclass(kw_only=True, eq=False)
class Proposition(Entry):
    subject: Seat
    predicate: Literal["is", "played"]
    value: str | int
    truth: bool | None = None
    settled_by: Fact | None = field(default=None, repr=False)


@dataclass(kw_only=True, eq=False)
class Claim(Entry):
    seat: Seat
    subject: Seat
    predicate: Literal["is", "played"]
    value: str | int
    denies: bool
    accuses: bool
    verdict: Literal["true", "false"] | None = None
    settled_at: int | None = None
    proposition: Proposition = field(repr=False)


class Truth:
    """Visions are left out: a seer can be fooled."""

    def __init__(self, words: Vocabulary) -> None:
        self._sides = words.sides
        self._told: dict[Seat, Fact] = {}
        self._allies: set[tuple[Seat, Seat]] = set()

    def learn(self, fact: Fact) -> list[Seat]:
        """The seats that the fact is about."""
        data = fact.event.data
        if fact.event.kind == "role":
            self._told[data["seat"]] = fact
            return [data["seat"]]
        if fact.event.kind != "allies" or not data.get("side"):
            return []
        for seat in data["seats"]:
            self._told.setdefault(seat, fact)
            self._allies |= {(seat, knower) for knower in fact.event.audience.seats or ()}
        return list(data["seats"])

    def allied(self, seat: Seat, knower: Seat) -> bool:
        """Whether `knower` was shown the seat's side."""
        return (seat, knower) in self._allies

    def side(self, seat: Seat) -> str | None:
        return self._told[seat].event.data["side"] if seat in self._told else None

    def judge(self, seat: Seat, identity: str) -> tuple[bool, Fact] | None:
        if (fact := self._told.get(seat)) is None:
            return None
        role, side = fact.event.data.get("role"), fact.event.data["side"]
        if role or identity not in self._sides:
            return identity in (role, side), fact
        return (False, fact) if self._sides[identity] != side else None


class Claims:
    def __init__(self, words: Vocabulary, facts: list[Fact], on_settled: Callable[[Claim, Fact], None]) -> None:
        self.all: list[Claim] = []
        self.truth = Truth(words)
        self.propositions: dict[tuple[Any, ...], Proposition] = {}
        self._about: defaultdict[Seat, list[Claim]] = defaultdict(list)
        self._words, self._facts, self._on_settled = words, facts, on_settled

    def heard(self, act: SocialAct) -> Claim | None:
        subject = act.target_id or (act.seat if act.kind in _ABOUT_ONESELF else None)
        if subject and act.kind in _ABOUT_ROLES and (identity := self._words.identity(act.role)):
            proposition = self._propose(act, subject, "is", identity)
            self._judge_identity(proposition)
        elif act.kind in _ABOUT_MOVES and (terms := self._words.terms(subject, act.move)):
            proposition = self._propose_move(act, terms)
        else:
            return None
        facts = {name: getattr(proposition, name) for name in ("subject", "predicate", "value")}
        manner: dict[str, Any] = {"denies": act.kind == "denial", "accuses": act.kind in ("accusation", "warning")}
        claim = Claim(**following(act), **facts, **manner, seat=act.seat, proposition=proposition)
        self.all.append(claim)
        if proposition.predicate == "is":
            self._about[proposition.subject].append(claim)
        self._settle(claim)
        return claim

    def take(self, fact: Fact) -> None:
        for seat in self.truth.learn(fact):
            for claim in self._about[seat]:
                self._judge_identity(claim.proposition)
                # A view that knew the truth in secret also records when it comes out.
                if claim.verdict is None or fact.event.audience.public:
                    self._settle(claim)

    def _propose(self, act: SocialAct, subject: Seat, predicate: Any, value: str | int, *when: object) -> Proposition:
        fresh = Proposition(**following(act), subject=subject, predicate=predicate, value=value)
        proposition = self.propositions.setdefault((subject, predicate, value, *when), fresh)
        if proposition is not fresh:
            proposition.events += act.events
        return proposition

    def _propose_move(self, act: SocialAct, terms: Terms) -> Proposition:
        earlier = range(bisect_left(self._facts, act.events[0], key=lambda fact: fact.n) - 1, -1, -1)
        latest = next((self._facts[at] for at in earlier if terms.concern(self._facts[at].event)), None)
        proposition = self._propose(act, terms.seat, "played", terms.value, latest.n if latest else act.round)
        if latest:
            proposition.truth, proposition.settled_by = terms.met_by(latest.event, exactly=True), latest
        return proposition

    def _judge_identity(self, proposition: Proposition) -> None:
        if judged := self.truth.judge(proposition.subject, str(proposition.value)):
            proposition.truth, proposition.settled_by = judged

    def _settle(self, claim: Claim) -> None:
        if fact := claim.proposition.settled_by:
            claim.verdict, claim.settled_at = "true" if claim.proposition.truth != claim.denies else "false", fact.n
            claim.events.append(fact.n)
            self._on_settled(claim, fact)
