"""What a game asks of its seats, and what they answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from world.events import Audience, Seat
from world.wording import Phrase

Args = Mapping[str, Any]
NOBODY = "none"


@dataclass(frozen=True, slots=True)
class Span:
    """A whole number from `least` to `most`."""

    least: int
    most: int

    def __contains__(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most


@dataclass(frozen=True, slots=True)
class Several:
    """A list of `least` to `most` different seats."""

    seats: tuple[Seat, ...]
    least: int
    most: int

    def __contains__(self, value: object) -> bool:
        return (
            isinstance(value, list)
            and self.least <= len(value) <= self.most
            and all(seat in self.seats for seat in value)
            and len(set(value)) == len(value)
        )


Legal = tuple[str, ...] | Span | Several


@dataclass(frozen=True, slots=True)
class Tool:
    """A kind of binding move. `text` narrates it, with blanks for {seat} and its arguments."""

    name: str
    description: str
    text: str
    takes: tuple[Literal["target_id", "target_ids", "choice", "amount", "face"], ...] = ()
    choices: tuple[str, ...] = field(default=(), kw_only=True)  # every value that `choice` can ever have
    # How a promise of this move is held against its first argument. None: it cannot be promised.
    promise: Literal["is", "at-least", "at-most"] | None = field(default=None, kw_only=True)
    optional: tuple[str, ...] = field(default=(), kw_only=True)  # arguments that some offers go without
    hidden: bool = field(default=False, kw_only=True)  # set on a promisable move that the table does not see
    answered_in_kind: tuple[str, ...] = field(
        default=(), kw_only=True
    )  # choices that a dupe of their promise plays too
    stance: Literal["against", "for"] | None = field(default=None, kw_only=True)  # towards its target

    def offer(self, text: str = "", /, **args: Legal) -> "Offer":
        return tuple.__new__(Offer, (self.name, args, text or self.text))


class Offer(NamedTuple):
    """One legal way to use a tool."""

    tool: str
    args: Mapping[str, Legal]
    text: str = ""

    def allows(self, args: Args) -> bool:
        legal = self.args
        for name in args:
            if name not in legal or args[name] not in legal[name]:
                return False
        return len(args) == len(legal)

    def as_json(self) -> dict[str, Any]:
        args = {name: _as_json(legal) for name, legal in self.args.items()}
        return {"tool": self.tool, "args": args} if args else {"tool": self.tool}


def _as_json(legal: Legal) -> object:
    if isinstance(legal, Span):
        return {"min": legal.least, "max": legal.most}
    if isinstance(legal, Several):
        return {"from": list(legal.seats), "min": legal.least, "max": legal.most}
    return list(legal)


class Question(NamedTuple):
    """Asks each of `seats` for one move. `audience` knows who is asked, and sees the moves once all are in."""

    seats: tuple[Seat, ...]
    audience: Audience
    prompt: Phrase
    offers: tuple[Offer, ...]


class Talk(NamedTuple):
    """A time to speak. In a discussion seats may also whisper; otherwise each has one speech."""

    seats: tuple[Seat, ...]
    audience: Audience
    prompt: Phrase
    topic: str  # for house players, who do not read the prompt
    discussion: bool = False
    in_turn: bool = False  # each must hear the one before, however brisk the room


class Move(NamedTuple):
    round: int
    seat: Seat
    tool: str
    args: Args


class Refusal(Exception):
    """A move that the world did not take. Nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


DECLINE = Tool("decline", "Do not use your power this time.", "{seat} declines.")
PASS = DECLINE.offer()
