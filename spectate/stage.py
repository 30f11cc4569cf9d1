"""What is on stage: a fold over one view's events, so it cannot know more than that view."""

from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple

from world.events import Event, Seat

ROUNDS_KEPT = 12
NEWS_KEPT = 2
MIND_KEPT = 2
MIND = frozenset({"reason", "thought", "note", "beliefs", "plan"})
TALK = MIND | {"speech", "silence", "floor", "extraction"}


class Told(NamedTuple):
    """An event, its number in the view, and its sentence as HTML."""

    n: int
    event: Event
    text: str


class Standing(NamedTuple):
    """What the view knows of one seat."""

    role: str = ""
    side: str = ""
    out: bool = False
    thinking: bool = False
    move: Event | None = None  # its latest in this phase
    votes: int = 0  # open votes for it in this phase
    score: float | None = None
    won: bool = False


class Round(NamedTuple):
    number: int
    told: dict[str, list[Told]]  # by kind, without the talk


def is_open_vote(event: Event) -> bool:
    return event.kind == "move" and event.audience.public and "vote" in event.data.get("tool", "")


class Stage:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self.seats = dict.fromkeys(seats, Standing())
        self.phase: Told | None = None
        self.speech: Told | None = None
        self.mind: tuple[Told, ...] = ()  # what the speaker had in mind
        self._unspoken: dict[Seat, tuple[Told, ...]] = {}
        self.news: tuple[Told, ...] = ()  # since the last speech, in this phase
        self.headline: tuple[Told | None, Told] | None = None  # the last thing that cost a seat or paid, and its phase
        self.end: Told | None = None
        self.rounds: deque[Round] = deque(maxlen=ROUNDS_KEPT)
        self.last_fact = 0  # the number of the newest event in `rounds`

    def take(self, told: Told) -> None:
        event, data = told.event, told.event.data
        if event.kind not in TALK:
            self._record(told)
        match event.kind:
            case "phase":
                self.phase, self.speech, self.news = told, None, ()
                self._unspoken.clear()
                self._set(self.seats, thinking=False, move=None, votes=0)
            case "floor":
                self._set(data["seats"], thinking=True)
                # Only an open question waits until the speech has been read.
                if data["task"] == "move" and event.audience.public:
                    self.speech = None
            case "speech":
                self.speech, self.news, self.mind = told, (), self._unspoken.pop(data["seat"], ())
                self._set([data["seat"]], thinking=False)
            case "silence":
                self._fall_silent(told)
            case "move":
                self._move(told)
            case "role" | "allies" | "vision":
                self._identify(told)
            case "out":
                self._set([data["seat"]], out=True)
                self._make_headline()
            case "payoff":
                self._pay(told)
            case "end":
                self.end, self.speech = told, None
                self._set(self.seats, thinking=False, move=None, votes=0)
                self._set(data["winners"], won=True)
            case kind if kind in MIND:
                if data.get("words"):
                    self._unspoken[data["seat"]] = (*self._unspoken.get(data["seat"], ()), told)[-MIND_KEPT:]
            case _:
                self._announce(told)

    def _set(self, seats: Iterable[Seat], **known: Any) -> None:
        for seat in seats:
            self.seats[seat] = self.seats[seat]._replace(**known)

    def _record(self, told: Told) -> None:
        if not self.rounds or self.rounds[-1].number != told.event.round:
            self.rounds.append(Round(told.event.round, {}))
        self.rounds[-1].told.setdefault(told.event.kind, []).append(told)
        self.last_fact = told.n

    def _announce(self, told: Told) -> None:
        if told.text:
            self.speech, self.news = None, (*self.news, told)[-NEWS_KEPT:]

    def _make_headline(self) -> None:
        if self.news and self.news[-1].event.kind != "role":
            self.headline = self.phase, self.news[-1]

    def _fall_silent(self, told: Told) -> None:
        seat = told.event.data["seat"]
        # A whisper is followed by a silence for the rest of the table. Whoever heard the whisper keeps it on stage.
        if self.seats[seat].thinking:
            self._announce(told)
        self._set([seat], thinking=False)

    def _move(self, told: Told) -> None:
        event = told.event
        self._set([event.data["seat"]], thinking=False, move=event)
        target = event.data.get("target_id")
        if is_open_vote(event) and target in self.seats:
            self._set([target], votes=self.seats[target].votes + 1)
        self._announce(told)

    def _identify(self, told: Told) -> None:
        data = told.event.data
        known = {name: data[name] for name in ("role", "side") if data.get(name)}
        self._set(data.get("seats") or [data["seat"]], **known)
        self._announce(told)

    def _pay(self, told: Told) -> None:
        for seat, score in told.event.data["scores"].items():
            self._set([seat], score=score)
        self._announce(told)
        self._make_headline()
