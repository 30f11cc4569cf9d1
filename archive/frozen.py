"""A table as plain data, so that an archive needs none of its game's code."""

from dataclasses import dataclass
from typing import Any, Self, cast

from pydantic import BaseModel, Field

from world.events import Seat
from world.game import Game, Table
from world.questions import Tool
from world.wording import Phrase


class FrozenTable(BaseModel):
    scenario: str = Field(pattern=r"^[\w-]+$")  # it names a board's template
    title: str
    summary: str
    options: dict[str, Any]
    rules: list[Phrase]
    tools: tuple[Tool, ...]
    identities: dict[str, str]
    aliases: dict[str, str]
    promise_span: int

    @classmethod
    def of(cls, table: Table) -> Self:
        game = table.game
        return cls(
            scenario=game.id,
            title=game.title,
            summary=game.summary,
            options=table.options.model_dump(mode="json"),
            rules=table.rules(),
            tools=game.tools_for(table),
            identities=table.options.identities(),
            aliases=dict(game.aliases),
            promise_span=game.promise_span,
        )

    def thaw(self, seats: tuple[Seat, ...]) -> Table:
        game = _Game(self.scenario, self.title, self.summary, self.tools, self.aliases, self.promise_span)
        return Table(cast("type[Game[Any]]", game), seats, _Options(self))


@dataclass(frozen=True, eq=False)
class _Game:
    """All that a reader may ask of a game's class. It cannot be played."""

    id: str
    title: str
    summary: str
    tools: tuple[Tool, ...]
    aliases: dict[str, str]
    promise_span: int

    def tools_for(self, table: Table) -> tuple[Tool, ...]:
        return self.tools


class _Options:
    def __init__(self, frozen: FrozenTable) -> None:
        self._frozen = frozen

    def __getattr__(self, name: str) -> Any:
        if name not in self._frozen.options:
            raise AttributeError(name)
        value = self._frozen.options[name]
        return tuple(value) if isinstance(value, list) else value

    def rules(self, seats: int) -> list[Phrase]:
        return self._frozen.rules

    def identities(self) -> dict[str, str]:
        return self._frozen.identities

    def model_dump(self) -> dict[str, Any]:
        return self._frozen.options
