"""One view's ledger, with what the pictures need besides: its events, the mind behind each, and suspicion's past."""

from collections import defaultdict, deque
from collections.abc import Iterable

from ledger.acts import SocialAct
from ledger.book import Ledger
from world.events import Event, Seat

MIND = frozenset({"thought", "note", "beliefs", "plan", "reason"})
NOTES_KEPT = 3
SUSPICIONS_KEPT = 60


class Record:
    """Events are named by their numbers in the view."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.acts: defaultdict[int, list[SocialAct]] = defaultdict(list)  # by speech, and by extraction
        self.mind_behind: dict[int, list[int]] = {}  # by speech or move
        self.latest_notes: defaultdict[Seat, deque[int]] = defaultdict(lambda: deque(maxlen=NOTES_KEPT))
        self.latest_speech: dict[Seat, int] = {}
        self.suspicions = deque([dict(ledger.suspicion.levels)], maxlen=SUSPICIONS_KEPT)
        self.suspected_at: dict[Seat, int] = {}
        self._events: list[Event] = []
        self._unspoken: dict[Seat, list[int]] = {}
        self._latest_move: dict[Seat, int] = {}

    def event(self, n: int) -> Event:
        return self._events[n - 1]

    def extend(self, events: Iterable[Event]) -> None:
        for event in events:
            known = len(self.ledger.acts)
            self._events.append(event)
            self.ledger.take(event)
            for act in self.ledger.acts[known:]:
                for n in act.events if act.lands else ():
                    self.acts[n].append(act)
            self._follow_mind(event, self.ledger.n)
            self._follow_suspicion(self.ledger.n)

    def _follow_mind(self, event: Event, n: int) -> None:
        """A seat's notes come before its speech or move, and its reason comes after."""
        seat = event.data.get("seat", "")
        if event.kind in MIND and event.data.get("words"):
            self.latest_notes[seat].append(n)
            if event.kind == "reason" and seat in self._latest_move:
                self.mind_behind[self._latest_move[seat]].append(n)
            else:
                self._unspoken.setdefault(seat, []).append(n)
        elif event.kind in ("speech", "move", "silence"):
            self.mind_behind[n] = self._unspoken.pop(seat, [])[-NOTES_KEPT:]
            if event.kind != "silence":
                (self._latest_move if event.kind == "move" else self.latest_speech)[seat] = n

    def _follow_suspicion(self, n: int) -> None:
        levels, before = self.ledger.suspicion.levels, self.suspicions[-1]
        if levels != before:
            self.suspected_at |= {seat: n for seat, level in levels.items() if level > before[seat]}
            self.suspicions.append(dict(levels))
