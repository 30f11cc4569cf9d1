"""The body of the causality page, drawn once for each state of a view however many ask."""

from collections import Counter
from typing import Any
from weakref import WeakKeyDictionary

from django.template.loader import render_to_string
from django.utils.translation import get_language

from ledger.book import Ledger
from rooms.showing import Showing
from spectate.billing import Billing
from spectate.causality import chains, curves
from spectate.causality.lies import lies
from spectate.causality.moments import Moments
from spectate.causality.record import Record
from spectate.causality.trust import trust_graph
from world.events import Seat, confidential
from world.log import View, sees


class Report:
    """Holds no reference to its room, so that it leaves memory with it."""

    def __init__(self, room: Showing, view: View) -> None:
        self.billing = Billing.of(room)
        self._view = view
        self._record = Record(Ledger(room.table, room.cast, view))
        self._open_minds = [seat for seat in room.table.seats if sees(view, confidential(seat), reveal=room.reveal)]
        self._link = ""
        self._drawn: dict[str | None, str] = {}  # by language

    @property
    def n(self) -> int:
        return self._record.ledger.n

    @property
    def html(self) -> str:
        language = get_language()
        if language not in self._drawn:
            self._drawn[language] = render_to_string("causality/report.html", self._pictures())
        return self._drawn[language]

    def follow(self, room: Showing) -> None:
        events = room.events(self._view, self.n)
        link = f"/replay?view={self._view}&at=" if room.status == "finished" else f"?view={self._view}#e"
        link = f"/rooms/{room.id}{link}"
        if events or link != self._link:
            self._record.extend(events)
            self._link, self._drawn = link, {}

    def _pictures(self) -> dict[str, Any]:
        ledger, moments = self._record.ledger, Moments(self._record, self.billing, self._link)
        return {
            "view": self._view,
            "pov": self.billing.chairs.get(self._view),
            "states": dict(Counter(each.state for each in ledger.commitments.all)),
            "false_claims": sum(each.verdict == "false" for each in ledger.claims.all),
            "promises": chains.promises(moments),
            "word_kept": chains.word_kept(moments),
            "claims": chains.claims(moments),
            "lies": lies(moments),
            "trust": trust_graph(moments),
            "beliefs": curves.beliefs(moments),
            "suspects": curves.suspicion(moments),
            "minds": [_mind(moments, seat) for seat in self._open_minds],
        }


def _mind(moments: Moments, seat: Seat) -> dict[str, Any]:
    spoke = moments.record.latest_speech.get(seat)
    return {
        "chair": moments.billing.chairs[seat],
        "feelings": moments.ledger.minds.feelings[seat],
        "said": moments.at(spoke) if spoke else None,
        "notes": [moments.at(n) for n in moments.record.latest_notes[seat]],
    }


_reports: WeakKeyDictionary[Showing, dict[View, Report]] = WeakKeyDictionary()


def report_of(room: Showing, view: View) -> Report:
    """Up to date."""
    reports = _reports.setdefault(room, {})
    if view not in reports:
        reports[view] = Report(room, view)
    reports[view].follow(room)
    return reports[view]
