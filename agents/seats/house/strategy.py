"""What a house player is, apart from the SDK: it sees its own seat's events, and decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from seats.character import Character
from seats.speech import Act, Channel, Deception, Envelope
from world.events import Event, Seat
from world.game import Table
from world.questions import Question, Talk
from world.wording import Phrase


class Decision(NamedTuple):
    tool: str
    args: dict[str, Any]
    reason: Phrase


class Point(NamedTuple):
    """One thing to say: the name of a line, the values for its blanks, and what listeners can take from it."""

    line: str
    data: dict[str, Any]
    acts: tuple[Act, ...] = ()
    deception: Deception | None = None  # set when the speaker means it to mislead


class Belief(NamedTuple):
    """The chance that a seat has a role or side, or that its next move is `move`."""

    target_id: Seat
    probability: float
    role: str | None = None
    move: str | None = None


@dataclass(frozen=True)
class Remark:
    points: Sequence[Point]
    whisper_to: tuple[Seat, ...] = ()  # only in a discussion among three or more
    reply_to: Seat | None = None

    def envelope(self, talk: Talk) -> Envelope:
        channel: Channel = "private" if self.whisper_to else "public" if talk.audience.public else "team"
        acts = [act for point in self.points for act in point.acts]
        return Envelope(channel=channel, recipient_ids=list(self.whisper_to), reply_to=self.reply_to, social_acts=acts)


class Strategy:
    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        self.seat, self.table, self.character, self.random = seat, table, character, random

    def observe(self, event: Event) -> None:
        raise NotImplementedError

    def decide(self, question: Question) -> Decision:
        raise NotImplementedError

    def remark(self, talk: Talk) -> Remark | None:
        """None is silence."""
        raise NotImplementedError

    def beliefs(self) -> list[Belief]:
        """What it really thinks of the others now."""
        return []
