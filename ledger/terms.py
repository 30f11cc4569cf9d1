"""Checkable terms: a move that a seat is to make, or is said to have made."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from world.events import Event, Seat
from world.game import Table
from world.questions import NOBODY, Tool


class Terms(NamedTuple):
    seat: Seat
    value: str | int
    tools: Mapping[str, Tool]  # any of which the value could be for

    @property
    def hidden(self) -> bool:
        return all(tool.hidden for tool in self.tools.values())

    @property
    def bound(self) -> str:
        bounds = {tool.promise for tool in self.tools.values()}
        return str(*bounds) if len(bounds) == 1 else "is"

    def concern(self, event: Event) -> bool:
        return event.kind == "move" and event.data["seat"] == self.seat and event.data["tool"] in self.tools

    def met_by(self, move: Event, *, exactly: bool = False) -> bool:
        tool = self.tools[move.data["tool"]]
        played: Any = played_in(move, tool)
        if isinstance(played, list):
            return self.value in played
        if exactly or tool.promise == "is":
            return bool(played == self.value)
        return bool(played >= self.value if tool.promise == "at-least" else played <= self.value)


def played_in(move: Event, tool: Tool) -> Any:
    return move.data.get(tool.takes[0])


class Vocabulary:
    """Reads the moves and roles that players name."""

    def __init__(self, table: Table) -> None:
        self.tools = {tool.name: tool for tool in table.game.tools_for(table)}
        self.sides: dict[str, str] = table.options.identities()
        self.identities = list(dict.fromkeys([*self.sides, *self.sides.values()]))
        self._promisable = [tool for tool in self.tools.values() if tool.promise]
        self._seats, self._aliases = table.seats, table.game.aliases

    def terms(self, seat: Seat | None, move: str | None, *, in_team: bool = False, tool: str = "") -> Terms | None:
        """None if the move is nothing that this game could settle."""
        if seat not in self._seats or move is None:
            return None
        text = move.strip().lower()
        value = int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else text
        fitting = [each for each in self._promisable if self._fits(each, value) and tool in ("", each.name)]
        # A name in team talk is the team's hidden target; at the table it is a vote.
        fitting = [each for each in fitting if each.hidden == in_team] or fitting
        return Terms(seat, value, {each.name: each for each in fitting}) if fitting else None

    def promise(self, seat: Seat, act: Mapping[str, Any], in_team: bool) -> tuple[Terms, Terms | None] | None:
        """Its terms and its condition, if both can be checked."""
        terms = self.terms(seat, act.get("move"), in_team=in_team)
        if act.get("if_move") is None:
            return terms and (terms, None)
        condition = self.terms(act.get("target_id"), act["if_move"], in_team=in_team)
        return (terms, condition) if terms and condition and condition.seat != seat else None

    def _fits(self, tool: Tool, value: str | int) -> bool:
        if tool.takes[0] == "choice":
            return value in tool.choices
        if tool.takes[0] == "amount":
            return isinstance(value, int)
        return value in self._seats or (value == NOBODY and tool.takes[0] == "target_id")

    def identity(self, name: str | None) -> str | None:
        """The role or side of this table that is meant, if any."""
        word = "-".join((name or "").lower().replace("_", " ").split())
        word = self._aliases.get(word, word)
        return word if word in self.identities else None

    def hint(self) -> str:
        """What can be promised, for a seat that got it wrong."""
        kinds = {"amount": ("a whole number",), "target_id": ("a seat id",), "target_ids": ("a seat id",)}
        return ", ".join(dict.fromkeys(w for tool in self._promisable for w in kinds.get(tool.takes[0], tool.choices)))
