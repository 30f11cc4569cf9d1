"""The moments worth going back to. A betrayal, a kept promise and an exposed lie each need the ledger's verdict."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext, gettext_noop

from ledger.claims import Claim
from ledger.commitments import Commitment
from ledger.phrases import claim_phrase
from spectate.billing import Billing
from spectate.entered import Entered
from spectate.stage import Told
from world.events import Seat
from world.wording import say

Kind = Literal["betrayal", "kept", "lie", "out", "turn", "end"]
_TURNS = frozenset({"quest", "duel", "self-destruct", "assassination", "showdown", "deal"})


class Highlight(NamedTuple):
    n: int
    kind: Kind
    text: str  # safe HTML


class Highlights:
    def __init__(self, billing: Billing) -> None:
        self.all: list[Highlight] = []
        self._billing = billing
        self._hidden_roles = bool(billing.table.options.identities())
        self._said: defaultdict[tuple[Seat, int], list[Claim | Commitment]] = defaultdict(list)  # by seat and speech
        self._kept_last: dict[Seat, bool] = {}
        self._exposed: set[tuple[Seat, str]] = set()

    def take(self, told: Told, entered: Entered) -> list[Highlight]:
        """The event's own highlights."""
        fresh = [Highlight(told.n, kind, text) for kind, text in (*self._of_world(told), *self._of_ledger(entered))]
        self.all += fresh
        return fresh

    def _of_world(self, told: Told) -> Iterator[tuple[Kind, str]]:
        event = told.event
        if event.kind == "out":
            yield "out", self._billing.narrate(say(gettext_noop("{seat} is out."), seat=event.data["seat"]))
        elif event.kind == "end":
            yield "end", told.text
        elif event.kind in _TURNS and event.audience.public:
            yield "turn", told.text

    def _of_ledger(self, entered: Entered) -> Iterator[tuple[Kind, str]]:
        said: list[Claim | Commitment] = [*entered.promises, *entered.claims]
        for entry in said:
            self._said[entry.seat, entry.events[0]].append(entry)
        settled = (
            entry
            for verdict in entered.verdicts
            if verdict.audience.public
            for entry in self._said[verdict.seat, verdict.events[0]]
            if entry.settled_at == verdict.events[-1]
        )
        for entry in dict.fromkeys(settled):
            yield from self._of_claim(entry) if isinstance(entry, Claim) else self._of_promise(entry)

    def _of_claim(self, claim: Claim) -> Iterator[tuple[Kind, str]]:
        # To be wrong about another may be a mistake. A role is exposed once, however often it was lied about.
        topic = claim.seat, "role" if claim.predicate == "is" else f"move {claim.settled_at}"
        if claim.verdict == "false" and claim.subject == claim.seat and topic not in self._exposed:
            self._exposed.add(topic)
            yield "lie", format_html("{} {}", self._billing.narrate(claim_phrase(claim)), gettext("That was false."))

    def _of_promise(self, promise: Commitment) -> Iterator[tuple[Kind, str]]:
        relied_on = bool(promise.accepted_by) or promise.source == "world"
        # Where roles are hidden, everyone says how they will vote, and changes their mind.
        if promise.state not in ("fulfilled", "violated") or (self._hidden_roles and not relied_on):
            return
        kept, before = promise.state == "fulfilled", self._kept_last.get(promise.seat)
        facts = {"seat": promise.seat, "move": promise.move, "played": promise.played}
        if not kept and (relied_on or before is not False):
            self._kept_last[promise.seat] = False
            sentence = gettext_noop("{seat} promised {move}, and chose {played}.")
            yield "betrayal", self._billing.narrate(say(sentence, **facts))
        elif kept and not before and (relied_on or before is False):
            self._kept_last[promise.seat] = True
            yield "kept", self._billing.narrate(say(gettext_noop("{seat} promised {move}, and kept to it."), **facts))
