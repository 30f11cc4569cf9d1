"""What one event added to a ledger."""

from collections.abc import Sequence, Sized
from typing import NamedTuple

from ledger.acts import SocialAct
from ledger.beliefs import Belief
from ledger.book import Ledger
from ledger.claims import Claim
from ledger.commitments import Commitment
from ledger.entries import Reconciliation
from world.events import Event


class Entered(NamedTuple):
    accusations: Sequence[SocialAct]
    promises: Sequence[Commitment]
    claims: Sequence[Claim]
    beliefs: Sequence[Belief]
    verdicts: Sequence[Reconciliation]


def enter(ledger: Ledger, event: Event) -> Entered:
    """Gives the ledger the event."""
    lists: list[Sized] = [
        ledger.acts,
        ledger.commitments.all,
        ledger.claims.all,
        ledger.beliefs.all,
        ledger.reconciliations,
    ]
    acts, promises, claims, beliefs, verdicts = map(len, lists)
    ledger.take(event)
    return Entered(
        [act for act in ledger.acts[acts:] if _accuses(act, ledger)],
        ledger.commitments.all[promises:],
        ledger.claims.all[claims:],
        ledger.beliefs.all[beliefs:],
        ledger.reconciliations[verdicts:],
    )


def _accuses(act: SocialAct, ledger: Ledger) -> bool:
    return act.kind == "accusation" and act.lands and act.target_id != act.seat and act.target_id in ledger.table.seats
