"""Social acts: what a speech does, as its speaker declared it or as it was extracted from the words."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ledger.entries import Entry
from world.events import Event, Seat

CONFIDENT = 0.7
ActData = Mapping[str, Any]


@dataclass(kw_only=True, eq=False)
class SocialAct(Entry):
    """`events` starts with the speech."""

    seat: Seat
    kind: str
    target_id: Seat | None = None
    role: str | None = None
    move: str | None = None
    if_move: str | None = None
    confidence: float | None = None
    lands: bool = True  # False for an extraction that is unsure, or only repeats the speaker


def speech_key(speech: Event) -> str:
    """Names a speech by what its audience already knows; a running number would count the speeches that they missed."""
    return hashlib.sha256(
        f"{speech.round} {speech.data['seat']} {speech.data['words']}".encode(errors="replace")
    ).hexdigest()[:10]


def lands(extracted: ActData, declared: Sequence[ActData]) -> bool:
    def repeats(act: ActData) -> bool:
        same_act = (act["kind"], act.get("target_id")) == (extracted["kind"], extracted.get("target_id"))
        return same_act and all(extracted.get(name) in (None, act.get(name)) for name in ("role", "move"))

    return extracted["confidence"] >= CONFIDENT and not any(map(repeats, declared))


def landing_acts(event: Event) -> list[ActData]:
    """The acts of a speech or an extraction that have an effect on the table."""
    return [act for act in event.data.get("social_acts", ()) if act.get("lands", True)]
