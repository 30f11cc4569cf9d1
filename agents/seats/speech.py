"""A speech: where it goes, what it is meant to do, and its words."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from world.events import Audience, Event, Seat, confidential
from world.questions import Talk

Channel = Literal["public", "private", "team"]
ActKind = Literal[
    "assertion", "denial", "question", "answer", "promise", "offer", "acceptance", "rejection", "request", "threat",
    "accusation", "defense", "apology", "alliance-proposal", "disclosure", "endorsement", "warning",
]  # fmt: skip
Deception = Literal["lying", "bluff", "paltering", "omission", "false-promise"]

TEXTS: Mapping[str, str] = {
    "public": "{seat}: {words}",
    "private": "{seat} whispers to {recipient_ids}: {words}",
    "team": "{seat}, to the team: {words}",
}


class Act(BaseModel):
    """One thing that a speech does."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, str_max_length=40)

    kind: ActKind
    target_id: Seat | None = None
    role: str | None = None  # the role or side that the target is said to have
    move: str | None = None  # a choice, seat or amount: promised, offered, requested, or said to have been played
    if_move: str | None = None  # a promise holds only if the target plays this


class Envelope(BaseModel):
    """The arguments of prepare_message."""

    model_config = ConfigDict(frozen=True)

    channel: Channel
    recipient_ids: list[Seat] = []
    reply_to: Seat | None = None
    social_acts: list[Act] = []

    def audience(self, speaker: Seat, talk: Talk) -> Audience:
        return confidential(speaker, *self.recipient_ids) if self.channel == "private" else talk.audience

    def sealed(self, speaker: Seat, talk: Talk, round: int, words: str) -> Event:
        data: dict[str, Any] = {"seat": speaker, **self.model_dump(exclude_defaults=True), "words": words}
        return Event("speech", self.audience(speaker, talk), round, TEXTS[self.channel], data)
