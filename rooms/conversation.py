"""Who speaks next: an opening round, then those who have been pressed to answer."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from ledger.acts import landing_acts
from seats.character import Character
from world.events import Event, Seat
from world.questions import Talk

URGE_TO_SPEAK = 0.8
SPEECHES_A_SEAT = 3
HEARD = 0.11  # each speech gives the others a little more to say
NAMED = 0.35
RIVAL_CLAIM = 2.0
_PRESSURE = {"accusation": 1.5, "question": 1.0, "threat": 0.9, "request": 0.7, "offer": 0.8, "alliance-proposal": 0.6}


class Conversation:
    """It hears only what the talk's whole audience hears, so the speaking order gives no whisper away."""

    def __init__(self, talk: Talk, cast: Mapping[Seat, Character], scripted: Collection[Seat]) -> None:
        """A scripted seat declares all that its speech does, so its words are not searched for names."""
        self._talk, self._cast, self._scripted = talk, cast, scripted
        self._pressure = dict.fromkeys(talk.seats, 0.0)
        self._accused: set[Seat] = set()
        self._turns: Counter[Seat] = Counter()
        self._claimants: dict[str, set[Seat]] = {}
        self._budget = len(talk.seats) // 2  # replies beyond those owed to the accused

    def upcoming(self, composing: Collection[Seat] = ()) -> Seat | None:
        """Who should start next, on what has been heard so far."""
        free = [seat for seat in self._talk.seats if seat not in composing]
        opening = [seat for seat in free if not self._turns[seat]]
        if opening or not self._talk.discussion:
            return next(iter(opening), None)
        keen = [seat for seat in free if self._urge(seat) >= URGE_TO_SPEAK and self._turns[seat] < SPEECHES_A_SEAT]
        waiting = list(filter(self._owed, free)) or (keen if self._budget else [])
        return max(waiting, key=self._urge, default=None)

    def called(self, seat: Seat) -> None:
        """The seat starts to compose, having heard all that has been published so far."""
        if self._turns[seat] and not self._owed(seat):
            self._budget -= 1
        self._turns[seat] += 1
        self._pressure[seat] = 0
        self._accused.discard(seat)

    def is_replying(self, seat: Seat) -> bool:
        return self._turns[seat] > 1

    def hear(self, event: Event) -> None:
        if event.audience != self._talk.audience or event.kind not in ("speech", "extraction"):
            return
        speaker = event.data["seat"]
        for act in landing_acts(event):
            target = act.get("target_id")
            self._press(speaker, target, _PRESSURE.get(act["kind"], 0))
            if act["kind"] == "accusation" and target != speaker and target in self._pressure:
                self._accused.add(target)
            if act.get("role") and target in (speaker, None) and act["kind"] == "disclosure":
                self._claim(speaker, act["role"])
        if event.kind == "speech":
            for seat in self._talk.seats:
                named = speaker not in self._scripted and _names(event.data["words"], seat, self._cast[seat].name)
                self._press(speaker, seat, NAMED if named else HEARD)

    def _press(self, speaker: Seat, seat: Seat | None, amount: float) -> None:
        if seat is not None and seat != speaker and seat in self._pressure:
            self._pressure[seat] += amount

    def _claim(self, speaker: Seat, role: str) -> None:
        rivals = self._claimants.setdefault(role, set())
        if speaker not in rivals and len(rivals) == 1:
            self._press(speaker, next(iter(rivals)), RIVAL_CLAIM)
        rivals.add(speaker)

    def _owed(self, seat: Seat) -> bool:
        return seat in self._accused and self._turns[seat] == 1

    def _urge(self, seat: Seat) -> float:
        character = self._cast[seat]
        return self._pressure[seat] * (0.4 + character.talkativeness + character.volatility * 0.3)


def _names(words: str, seat: Seat, name: str) -> bool:
    # \b would not do: Chinese has no gaps between words.
    return re.search(rf"(?<![a-z0-9])({re.escape(name)}|{seat})(?![a-z0-9])", words, re.IGNORECASE) is not None
