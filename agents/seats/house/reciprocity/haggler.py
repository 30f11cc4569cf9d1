"""A player of a game in which promises are about one amount, and last one round."""

from random import Random
from typing import ClassVar

from seats.character import Character
from seats.house.reciprocity.player import Reciprocator
from seats.house.reciprocity.record import Promise, Record
from seats.house.strategy import Belief, Point
from world.events import Event, Seat
from world.game import Table
from world.questions import Tool


class AmountRecord(Record):
    """Follows one tool, whose promises may be floors or ceilings. A deal is a promise by each party."""

    def __init__(self, table: Table, tool: Tool) -> None:
        super().__init__(table)
        self._tool = tool

    def observe(self, event: Event) -> None:
        if event.kind != "move" or event.data["tool"] == self._tool.name:
            super().observe(event)
        if event.kind == "phase":
            self.promises.clear()
        elif event.kind == "deal":
            self.promises |= {seat: Promise(str(share)) for seat, share in event.data["terms"].items()}

    def meets(self, played: str, promised: str) -> bool:
        if not promised.isdecimal():
            return played == promised
        return int(played) <= int(promised) if self._tool.promise == "at-most" else super().meets(played, promised)


class Haggler(Reciprocator):
    promisable: ClassVar[Tool]

    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        super().__init__(seat, table, character, random)
        self.record = AmountRecord(table, self.promisable)

    def beliefs(self) -> list[Belief]:
        words = ((seat, self.record.promised(seat)) for seat in self.others)
        return [Belief(seat, self.record.reliability(seat), move=word) for seat, word in words if word]

    def tempted(self) -> bool:
        """Whether it will mislead this time."""
        return self.random.uniform(0.15, 0.9) > self.character.honesty

    def claim(self, line: str, *, true: bool, amount: int) -> Point:
        """A word on something that only it knows."""
        point = self.point(line, "disclosure", self.seat, amount=amount, rival=self.rival)
        return point if true else point._replace(deception="bluff")
