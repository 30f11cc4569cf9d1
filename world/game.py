"""What a game is made of. A game is a script: it tells an audience a fact, or asks seats a question."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from world.events import EVERYONE, Audience, Event, Seat, new_event
from world.questions import Move, Question, Talk, Tool
from world.wording import Phrase

T = TypeVar("T")

# Questions that are yielded together are sealed together. The answer has a move for each seat asked, in seat order.
Step = Question | list[Question] | Talk
Script = Generator[Step, dict[Seat, Move], T]


def _split(value: object) -> object:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


Listed = Annotated[tuple[T, ...], BeforeValidator(_split)]  # a list, which people may type as "a, b, c"


class Options(BaseModel):
    """A game's settings. Forms, validation, the engine and the rules text all read this one model."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def fitted(self, seats: int) -> Self:
        """Fill in the defaults that depend on the table's size. Raise ValueError for what cannot work at it."""
        return self

    def rules(self, seats: int) -> Iterator[Phrase]:
        raise NotImplementedError

    def identities(self) -> dict[str, str]:
        """Each role that is dealt, and its side."""
        return {}


class Setup(BaseModel):
    """Fixes what the seed would deal."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def check(self, table: "Table") -> None:
        """Raise ValueError if the table could not have been dealt this."""


class Result(NamedTuple):
    winners: list[Seat]
    scores: dict[Seat, float]


@dataclass(frozen=True)
class Table:
    """Everything about a game that is known to all before it starts."""

    game: "type[Game[Any]]"
    seats: tuple[Seat, ...]
    options: Any

    def rules(self) -> list[Phrase]:
        return list(self.options.rules(len(self.seats)))


OptionsT = TypeVar("OptionsT", bound=Options)


class Game(Generic[OptionsT]):
    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    sizes: ClassVar[range]
    usual_size: ClassVar[int]
    options_model: ClassVar[type[Options]]
    setup_model: ClassVar[type[Setup]] = Setup
    tools: ClassVar[tuple[Tool, ...]]
    # The kinds of event by which the rules themselves disclose a secret or a stroke of chance. Nothing else may.
    discloses: ClassVar[tuple[str, ...]] = ()
    aliases: ClassVar[Mapping[str, str]] = {}  # what players also call a role or side
    promise_span: ClassVar[int] = 0  # how many rounds past its own a promise waits for the move

    def __init__(self, table: Table, setup: Any, random: Random) -> None:
        self.seats = table.seats
        self.options: OptionsT = table.options
        self.setup = setup
        self.random = random
        self.round = 0
        self.scores: dict[Seat, float] = dict.fromkeys(self.seats, 0)
        self.events: list[Event] = []

    @classmethod
    def tools_for(cls, table: Table) -> tuple[Tool, ...]:
        """The tools that anyone at this table could be asked to use."""
        return cls.tools

    def play(self) -> Script[Result]:
        raise NotImplementedError

    def tell(self, audience: Audience, kind: str, text: str, /, **data: Any) -> None:
        self.events.append(new_event((kind, audience, self.round, text, data)))

    def begin(self, phase: str, text: str, /, **data: Any) -> None:
        self.tell(EVERYONE, "phase", text, phase=phase, round=self.round, **data)

    def rounds(self, count: int) -> Iterator[int]:
        while self.round < count:
            self.round += 1
            self.begin("round", "Round {round} of {rounds}", rounds=count)
            yield self.round

    def discuss(self, prompt: Phrase, seats: Iterable[Seat] | None = None, topic: str = "round") -> Talk:
        """An open discussion, which a different seat opens each round."""
        speakers = tuple(self.seats if seats is None else seats)
        first = (self.round - 1) % len(speakers)
        return Talk(speakers[first:] + speakers[:first], EVERYONE, prompt, topic, discussion=True)

    def pay(self, gains: Mapping[Seat, float]) -> None:
        self.scores = {seat: _tidy(score + gains.get(seat, 0)) for seat, score in self.scores.items()}
        paid = {seat: _tidy(gain) for seat, gain in gains.items()}
        self.tell(EVERYONE, "payoff", "Paid: {gains}. Totals: {scores}.", gains=paid, scores=self.scores)

    def top_scorers(self) -> Result:
        best = max(self.scores.values())
        return Result([seat for seat in self.seats if self.scores[seat] == best], self.scores)

    def won_by(self, winners: Iterable[Seat]) -> Result:
        chosen = set(winners)
        return Result([seat for seat in self.seats if seat in chosen], {s: int(s in chosen) for s in self.seats})


def _tidy(points: float) -> float:
    """Sums of shares must compare equal when they are, and whole points must print as such."""
    points = round(points, 6)
    return int(points) if points == int(points) else points
