"""Who played what, who promised what and who kept their word, and so what each seat will do next."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from world.events import Event, Seat
from world.game import Table


class Promise(NamedTuple):
    move: str
    target: Seat | None = None  # with `if_move`: it binds only if this seat's next move is that
    if_move: str | None = None
    target_moves: int = 0  # how many moves the target had made at the time


class Record:
    """Moves are text, as they are in acts. An amount is kept by giving at least that much."""

    def __init__(self, table: Table) -> None:
        self.choices = table.game.tools[0].choices
        self.moves: dict[Seat, list[str]] = {seat: [] for seat in table.seats}
        self.kept: dict[Seat, list[bool]] = {seat: [] for seat in table.seats}
        self.promises: dict[Seat, Promise] = {}  # each seat's latest word on its next move
        self.broken: dict[Seat, str] = {}  # what a seat had promised, if its last move fell short
        self._unsettled: list[Seat] = []

    def observe(self, event: Event) -> None:
        data = event.data
        if event.kind == "move":
            self.moves[data["seat"]].append(str(data.get("choice", data.get("amount"))))
            self._unsettled.append(data["seat"])
        elif event.kind != "reason":  # sealed moves are all in by now, so conditions can be judged
            while self._unsettled:
                self._settle(self._unsettled.pop())
        if event.kind == "speech":
            for act in data.get("social_acts", ()):
                if act["kind"] == "promise" and self._is_move(act.get("move")):
                    self.promises[data["seat"]] = self._promise(act)

    def last(self, seat: Seat) -> str | None:
        return self.moves[seat][-1] if self.moves[seat] else None

    def promised(self, seat: Seat) -> str | None:
        return self.promises[seat].move if seat in self.promises else None

    def lies(self, seat: Seat) -> int:
        return self.kept[seat].count(False)

    def reliability(self, seat: Seat) -> float:
        """The chance that the seat keeps its next promise. A lie weighs more than a promise kept."""
        return (self.kept[seat].count(True) + 3.4) / (self.kept[seat].count(True) + 2.5 * self.lies(seat) + 4)

    def chance(self, seat: Seat, move: str, prior: float = 0.5) -> float:
        """That the seat's next move is `move`: by its word if it gave one, or else by its recent habit."""
        if said := self.promised(seat):
            return self.reliability(seat) if said == move else 1 - self.reliability(seat)
        recent = self.moves[seat][-3:]
        hits = sum(weight for weight, played in enumerate(recent, 1) if played == move)
        return (hits + 2 * prior) / (sum(range(len(recent) + 1)) + 2)

    def meets(self, played: str, promised: str) -> bool:
        return played == promised if self.choices else int(played) >= int(promised)

    def _is_move(self, move: str | None) -> bool:
        return move in self.choices if self.choices else move is not None and move.isdecimal()

    def _promise(self, act: Mapping[str, Any]) -> Promise:
        target = act.get("target_id")
        if target in self.moves and self._is_move(act.get("if_move")):
            return Promise(act["move"], target, act["if_move"], len(self.moves[target]))
        return Promise(act["move"])

    def _binds(self, promise: Promise) -> bool:
        if promise.target is None or promise.if_move is None:
            return True
        since = self.moves[promise.target][promise.target_moves :]
        return bool(since) and self.meets(since[0], promise.if_move)

    def _settle(self, seat: Seat) -> None:
        self.broken.pop(seat, None)
        promise = self.promises.pop(seat, None)
        if promise and self._binds(promise):
            self.kept[seat].append(self.meets(self.moves[seat][-1], promise.move))
            if not self.kept[seat][-1]:
                self.broken[seat] = promise.move
