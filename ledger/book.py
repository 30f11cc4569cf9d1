"""The ledger: a fold over one view's events, so it cannot know more than that view."""

from collections.abc import Iterable, Mapping

from ledger.acts import SocialAct, speech_key
from ledger.beliefs import Beliefs
from ledger.claims import Claim, Claims
from ledger.commitments import Commitment, Commitments
from ledger.deceptions import Deceptions
from ledger.entries import Evidence, Fact, Reconciliation, origin
from ledger.minds import Minds, Temperament
from ledger.suspicion import Suspicion
from ledger.terms import Vocabulary
from world.events import Event, Seat
from world.game import Table
from world.log import View

BYSTANDER = 0.4  # how much a promise to someone else, or to nobody in particular, moves a seat
_IDLE = {"floor", "silence", "reason", "thought", "note"}


class Ledger:
    def __init__(self, table: Table, temperaments: Mapping[Seat, Temperament], view: View) -> None:
        self.table, self.view = table, view
        self.n = self.round = 0
        self.words = Vocabulary(table)
        self.facts: list[Fact] = []
        self.acts: list[SocialAct] = []
        self.evidence: dict[int, Evidence] = {}
        self.reconciliations: list[Reconciliation] = []
        span = table.game.promise_span
        self.commitments = Commitments(self.words, view, span, self.facts, self._promise_settled)
        self.claims = Claims(self.words, self.facts, self._claim_settled)
        self.beliefs = Beliefs(self.words, self.claims.truth, view, span)
        self.deceptions = Deceptions(self.words, self.claims.truth, span)
        self.minds = Minds(temperaments)
        self.suspicion = Suspicion(table.seats)
        self._speeches: dict[str, Fact] = {}

    def extend(self, events: Iterable[Event]) -> "Ledger":
        for event in events:
            self.take(event)
        return self

    def take(self, event: Event) -> None:
        self.n += 1
        fact = Fact(self.n, event)
        match event.kind:
            case "speech":
                self._speeches[speech_key(event)] = fact
                self.deceptions.spoke(fact)
                self._hear(fact, fact)
            case "extraction":
                self._hear(self._speeches[event.data["speech"]], fact)
            case "beliefs":
                for belief in self.beliefs.stated(fact):
                    self.deceptions.believed(belief)
            case "plan":
                self.deceptions.planned(fact)
            case kind if kind not in _IDLE:
                self._witness(fact)

    def _hear(self, speech: Fact, carrier: Fact) -> None:
        for data in carrier.event.data.get("social_acts", ()):
            basis = origin(
                speech, "declared" if carrier is speech else "extracted", events=sorted({speech.n, carrier.n})
            )
            act = SocialAct(**basis, seat=speech.event.data["seat"], **data)
            self.acts.append(act)
            if act.lands:
                self._land(act, in_team=speech.event.data["channel"] == "team")

    def _land(self, act: SocialAct, in_team: bool) -> None:
        if act.kind == "promise":
            if commitment := self.commitments.promised(act, in_team):
                self._voiced(commitment, act, commitment.state == "violated")
        elif act.kind == "acceptance":
            self.commitments.accepted(act)
        elif claim := self.claims.heard(act):
            self._voiced(claim, act, claim.verdict == "false")
        self.deceptions.answered(act)
        self.minds.appraise(act.target_id, act.seat, act.kind, act)
        if act.audience.public:
            self.suspicion.move(act.kind, act.seat, act.target_id)

    def _voiced(self, vehicle: Claim | Commitment, act: SocialAct, untrue: bool) -> None:
        self.deceptions.voiced(vehicle, act.events[0])
        if untrue and vehicle.settled_at:
            self.deceptions.settled(vehicle, self.evidence[vehicle.settled_at])

    def _witness(self, fact: Fact) -> None:
        event = fact.event
        self.facts.append(fact)
        if event.round > self.round:
            self.round = event.round
            self.minds.calm()
            self.suspicion.fade()
        if event.kind == "out":
            self.minds.gone.add(event.data["seat"])
        if event.kind == "move" and (stance := self.words.tools[event.data["tool"]].stance):
            seat, target = event.data["seat"], event.data.get("target_id")
            self.minds.appraise(target, seat, stance, self._cite(fact))
            if event.audience.public:
                self.suspicion.move(stance, seat, target)
        for part in (self.claims, self.commitments, self.beliefs, self.deceptions):
            part.take(fact)
        if event.kind == "deal":
            self.commitments.agreed(fact)

    def _cite(self, fact: Fact) -> Evidence:
        if fact.n not in self.evidence:
            self.evidence[fact.n] = Evidence(**origin(fact, "world"), kind=fact.event.kind, data=dict(fact.event.data))
        return self.evidence[fact.n]

    def _promise_settled(self, commitment: Commitment, fact: Fact) -> None:
        verdict = self._reconcile(commitment, commitment.state, fact)
        # A promise to vote against a seat is a threat to that seat, which is not glad to see it kept.
        hostile = commitment.tool and self.words.tools[commitment.tool].stance == "against"
        for seat in filter(commitment.known_to, self.table.seats):
            if hostile and seat == commitment.move:
                continue
            wronged = seat == commitment.to_id or seat in commitment.accepted_by or len(self.table.seats) == 2
            self.minds.appraise(seat, commitment.seat, commitment.state, verdict, 1 if wronged else BYSTANDER)
        if commitment.state == "violated":
            self.deceptions.settled(commitment, self._cite(fact))

    def _claim_settled(self, claim: Claim, fact: Fact) -> None:
        verdict = self._reconcile(claim, str(claim.verdict), fact)
        if claim.verdict != "false":
            return
        self.deceptions.settled(claim, self._cite(fact))
        # To be wrong about another may be a mistake, and costs only that seat's trust. About oneself it is a lie.
        for seat in filter(claim.known_to, self.table.seats if claim.subject == claim.seat else [claim.subject]):
            self.minds.appraise(seat, claim.seat, "false", verdict)

    def _reconcile(self, entry: Claim | Commitment, verdict: str, fact: Fact) -> Reconciliation:
        self._cite(fact)
        reconciliation = Reconciliation(
            **origin(fact, "world", events=[entry.events[0], fact.n]),
            of="claim" if isinstance(entry, Claim) else "commitment",
            seat=entry.seat,
            verdict=verdict,
        )
        self.reconciliations.append(reconciliation)
        return reconciliation
