"""An event as evidence: where it is, what was said, how we know, and what its seat had in mind."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import get_language

from ledger.acts import SocialAct
from ledger.claims import Claim
from ledger.commitments import Commitment
from ledger.entries import Source
from spectate.billing import Billing, Chair
from spectate.causality.record import MIND, Record

ActTest = Callable[[SocialAct], bool]


class Moment(NamedTuple):
    href: str
    round: int
    kind: str
    source: Source
    confidence: int | None  # percent, of an extraction
    text: str  # HTML; empty for a player's words
    words: str
    speaker: Chair | None
    channel: str
    mood: str
    mind: tuple["Moment", ...]

    def html(self) -> str:
        return _drawn(self, get_language(), name_speaker=False)

    def html_with_speaker(self) -> str:
        return _drawn(self, get_language(), name_speaker=True)


@lru_cache(maxsize=1024)
def _drawn(moment: Moment, language: str | None, *, name_speaker: bool) -> str:
    """Few moments change between one drawing of a live page and the next. `language` only keys the cache."""
    return render_to_string("causality/moment.html", {"moment": moment, "name_speaker": name_speaker})


class Moments:
    def __init__(self, record: Record, billing: Billing, link: str) -> None:
        """`link` is a moment's address, up to its number."""
        self.record, self.ledger, self.billing, self._link = record, record.ledger, billing, link

    def _href(self, n: int) -> str:
        while n > 1 and not self.record.event(n).text:  # such an event has no line in the transcript
            n -= 1
        return f"{self._link}{n}"

    def at(self, n: int, about: ActTest = lambda act: False, *, with_mind: bool = False) -> Moment:
        """`about` picks the act that matters, among those of a speech or an extraction."""
        acts = self.record.acts.get(n, ())
        act = next(filter(about, acts), None)
        if acts:
            n = acts[0].events[0]  # an extraction stands for its speech
        event = self.record.event(n)
        words = event.data.get("words", "") if event.kind == "speech" or event.kind in MIND else ""
        return Moment(
            href=self._href(n),
            round=event.round,
            kind=event.kind,
            source=act.source if act else "self-reported" if event.kind in MIND else "world",
            confidence=round(act.confidence * 100) if act and act.confidence else None,
            text="" if words else self.billing.narrate(event),
            words=words,
            speaker=self.billing.chairs[event.data["seat"]] if event.kind == "speech" else None,
            channel=event.data.get("channel", ""),
            mood=event.data.get("mood", ""),
            mind=tuple(map(self.at, self.record.mind_behind.get(n, ()))) if with_mind else (),
        )

    def voicing(self, entry: Claim | Commitment, *, with_mind: bool = False) -> Moment:
        def voices(act: SocialAct) -> bool:
            if isinstance(entry, Commitment):
                return act.source == entry.source and act.kind in ("promise", "acceptance")
            about_subject = (act.target_id or act.seat) == entry.subject
            return act.source == entry.source and about_subject and bool(act.role or act.move)

        return self.at(entry.events[0], voices, with_mind=with_mind)
