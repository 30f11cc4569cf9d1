"""A deception's life, from a seat's private plan to its outcome. Each step needs an event as its evidence."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ledger.acts import SocialAct
from ledger.beliefs import Belief
from ledger.claims import Claim, Truth
from ledger.commitments import Commitment
from ledger.entries import Entry, Evidence, Fact, origin
from ledger.terms import Vocabulary
from world.events import Audience, Seat

State = Literal["planned", "attempted", "believed", "effective", "failed", "exposed"]
CONVINCED = 0.6
_ASSENT = {"endorsement", "acceptance", "defense"}


class Step(NamedTuple):
    state: State
    n: int
    by: Seat | None = None


@dataclass(kw_only=True, eq=False)
class Deception(Entry):
    """The plan is for others to think that `subject` has `role`, or will play or has played `move`."""

    seat: Seat
    kind: str
    subject: Seat
    role: str | None
    move: str | int | None
    note: str
    state: State = "planned"
    steps: list[Step] = field(default_factory=list)
    believers: list[Seat] = field(default_factory=list)
    heard_by: Audience | None = field(default=None, repr=False)
    vehicle: Claim | Commitment | None = field(default=None, repr=False)

    @property
    def slanders(self) -> bool:
        return isinstance(self.vehicle, Claim) and self.vehicle.accuses

    def reached(self, state: State) -> bool:
        return any(step.state == state for step in self.steps)

    def step(self, state: State, n: int, by: Seat | None = None) -> None:
        if not self.reached(state):
            self.state = "exposed" if self.state == "exposed" else state
            self.steps.append(Step(state, n, by))
            self.events.append(n)

    def reaches(self, listener: Seat) -> bool:
        heard = self.heard_by is not None and (self.heard_by.seats is None or listener in self.heard_by.seats)
        return heard and listener != self.seat


class Deceptions:
    def __init__(self, words: Vocabulary, truth: Truth, span: int) -> None:
        self.all: list[Deception] = []
        self._live: list[Deception] = []
        self._words, self._truth, self._span = words, truth, span

    def planned(self, fact: Fact) -> None:
        data = fact.event.data
        subject = data.get("target_id") or data["seat"]
        terms = self._words.terms(subject, data.get("move"))
        deception = Deception(
            **origin(fact, "self-reported"),
            seat=data["seat"],
            kind=data["kind"],
            subject=subject,
            role=self._words.identity(data.get("role")),
            move=terms.value if terms else None,
            note=data["words"],
            steps=[Step("planned", fact.n)],
        )
        self.all.append(deception)
        self._live.append(deception)

    def spoke(self, speech: Fact) -> None:
        """A plan with nothing checkable in it is attempted by its seat's next speech outside the team."""
        if speech.event.data["channel"] != "team":
            for each in self._waiting(speech.event.data["seat"], speech.n):
                if each.role is None and each.move is None:
                    each.heard_by = speech.event.audience
                    each.step("attempted", speech.n)

    def voiced(self, vehicle: Claim | Commitment, n: int) -> None:
        said = (vehicle.seat, vehicle.move) if isinstance(vehicle, Commitment) else (vehicle.subject, vehicle.value)
        if isinstance(vehicle, Claim) and vehicle.denies:
            return
        for each in self._waiting(vehicle.seat, n):
            if said in ((each.subject, each.role), (each.subject, each.move)):
                each.vehicle, each.heard_by = vehicle, vehicle.audience
                each.step("attempted", n)
                return

    def answered(self, act: SocialAct) -> None:
        for each in self._live:
            backs = act.kind in _ASSENT and act.target_id == each.seat
            echoes = each.role and act.kind != "denial" and (act.target_id, self._words.identity(act.role))
            joins = each.slanders and act.kind == "accusation" and act.target_id == each.subject
            if backs or joins or echoes == (each.subject, each.role):
                self._convince(each, act.seat, act.events[0])

    def believed(self, belief: Belief) -> None:
        for each in self._live:
            same = (belief.target_id, belief.role, belief.move) == (each.subject, each.role, each.move)
            if same and belief.probability >= CONVINCED:
                self._convince(each, belief.seat, belief.events[0])

    def settled(self, vehicle: Claim | Commitment, truth: Evidence) -> None:
        """A claim was found false, or a promise broken. It is exposed if the whole table can see that."""
        for each in self._live:
            if each.vehicle is vehicle and truth.audience.public:
                each.step("exposed", truth.events[0])

    def take(self, fact: Fact) -> None:
        event = fact.event
        for each in list(self._live):
            if event.kind == "move" and self._acts_on(each, fact):
                each.step("effective", fact.n, event.data["seat"])
            elif self._is_over(each, fact):
                self._live.remove(each)
                # Where nothing checkable was said, there is no evidence of failure either.
                if each.vehicle and each.state in ("attempted", "believed"):
                    each.step("failed", fact.n)

    def _waiting(self, seat: Seat, before: int) -> list[Deception]:
        return [e for e in self._live if e.seat == seat and e.state == "planned" and e.events[0] < before]

    def _convince(self, deception: Deception, listener: Seat, n: int) -> None:
        open_to_it = deception.reaches(listener) and not deception.reached("exposed") and n > deception.steps[1].n
        # An ally who knows the truth and plays along has not been fooled.
        if open_to_it and listener not in deception.believers and not self._truth.allied(deception.seat, listener):
            deception.believers.append(listener)
            deception.step("believed", n, listener)
            for each in self._live:  # to believe a seer's report is to believe the claim that came with it
                same_speech = each.seat == deception.seat and each.steps[1:2] == deception.steps[1:2]
                if same_speech and each.role and each.subject == each.seat:
                    self._convince(each, listener, n)

    def _acts_on(self, deception: Deception, move: Fact) -> bool:
        """A believer moves as the liar would wish: against a slandered seat, or else not against the liar."""
        data = move.event.data
        tool = self._words.tools[data["tool"]]
        if data["seat"] not in deception.believers or not (tool.promise or tool.stance):
            return False
        against = data.get("target_id") if tool.stance == "against" else None
        if deception.slanders:
            return against == deception.subject or (tool.stance is None and not tool.hidden)
        vehicle = deception.vehicle
        if isinstance(vehicle, Commitment) and (asked := vehicle.watch.condition) and asked.concern(move.event):
            return asked.met_by(move.event)
        if isinstance(vehicle, Commitment) and vehicle.tool == tool.name and vehicle.move in tool.answered_in_kind:
            return bool(data["choice"] == vehicle.move)
        return against != deception.seat

    def _is_over(self, deception: Deception, fact: Fact) -> bool:
        event = fact.event
        if event.kind == "move":  # sealed moves are one moment, so a lie can work and be exposed in it
            return False
        lapsed = deception.role is None and event.round > deception.round + self._span + (deception.state == "planned")
        return event.kind == "end" or lapsed or deception.reached("exposed")
