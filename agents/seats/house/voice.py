"""Puts a house player's remarks into words, in its character's manner."""

from collections import Counter
from random import Random
from string import Formatter

from seats.character import Character
from seats.house.catalog import lines_for
from seats.house.strategy import Point, Remark
from world.events import Event, Seat
from world.game import Table
from world.wording import Phrase, Wording

MEMORY = 8000  # characters of the others' talk


class Voice:
    def __init__(self, character: Character, wording: Wording, table: Table, seat: Seat, seed: int) -> None:
        self._manner, self._wording, self._seat, self._seed = character.manner, wording, seat, seed
        self._place = table.seats.index(seat)
        self._lines = lines_for(table)
        self._used: Counter[str] = Counter()
        self._overheard = ""

    def observe(self, event: Event) -> None:
        """Show the voice its seat's events, and it also avoids the wordings that others have used."""
        if event.kind == "speech" and event.data["seat"] != self._seat:
            self._overheard = f"{self._overheard[-MEMORY:]}{event.data['words']}\n"

    def words(self, remark: Remark) -> str:
        sentences = [self._sentence(point) for point in remark.points]
        # Chinese puts no space after its own, full-width, marks.
        return "".join(each + " " * each[-1].isascii() for each in sentences).rstrip()

    def _sentence(self, point: Point) -> str:
        text = min(self._wordings(point.line), key=self._wear)
        self._used[text] += 1
        return self._wording(Phrase(text, point.data))

    def _wordings(self, name: str) -> list[str]:
        """The manner's own come first. The table shares one shuffle, and each seat enters it at a different place."""
        line, random = self._lines[name], Random(f"voice {self._seed} {name}")
        wordings = []
        for group in (line.by_manner.get(self._manner, ()), line.plain):
            shuffled = random.sample(group, len(group))
            wordings += [shuffled[(self._place + step) % len(group)] for step in range(len(group))]
        return wordings

    def _wear(self, text: str) -> float:
        """Repeating oneself is worse than echoing another. A wording is recognised by its longest fixed part."""
        fixed = max((part for part, *_ in Formatter().parse(self._wording.translate(text))), key=len)
        return 1.5 * self._used[text] + self._overheard.count(self._wording.escape(fixed))
