"""Promise → move → verdict, and claim → truth."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from ledger.claims import Claim
from ledger.commitments import Commitment
from ledger.phrases import claim_phrase, promise_phrase
from spectate.billing import Chair
from spectate.causality.moments import Moment, Moments
from spectate.causality.shelf import Shelf, shelve


class Chain(NamedTuple):
    chair: Chair
    sentence: str
    said: Moment
    fact: Moment | None
    remark: str  # why there is no plain verdict
    state: str


def promises(moments: Moments) -> Shelf:
    newest = moments.ledger.commitments.all[::-1]
    broken, waiting = ([each for each in newest if each.state == state] for state in ("violated", "open"))
    routine = [each for each in newest if each.state not in ("violated", "open")]
    return shelve(broken, waiting + routine, partial(_promise, moments))


def claims(moments: Moments) -> Shelf:
    newest = moments.ledger.claims.all[::-1]
    # To be wrong about another may be a mistake. About oneself it is a lie, and comes first.
    false = sorted((each for each in newest if each.verdict == "false"), key=lambda each: each.subject != each.seat)
    return shelve(false, [each for each in newest if each.verdict != "false"], partial(_claim, moments))


def word_kept(moments: Moments) -> list[dict[str, Any]]:
    """Each seat's promises that got a verdict."""
    counts = Counter((each.seat, each.state) for each in moments.ledger.commitments.all)
    return [
        {"chair": chair, "kept": counts[seat, "fulfilled"], "broken": counts[seat, "violated"]}
        for seat, chair in moments.billing.chairs.items()
        if counts[seat, "fulfilled"] or counts[seat, "violated"]
    ]


def _promise(moments: Moments, promise: Commitment) -> Chain:
    fact = None
    if promise.settled_at and promise.state != "unseen":
        fact = moments.at(promise.settled_at, with_mind=promise.watch.move is not None)
    sentence, said = moments.billing.narrate(promise_phrase(promise)), moments.voicing(promise, with_mind=True)
    return Chain(moments.billing.chairs[promise.seat], sentence, said, fact, _remark(promise, fact), promise.state)


def _remark(promise: Commitment, fact: Moment | None) -> str:
    if promise.state == "open":
        return _("The move has not been seen yet.")
    if fact is None:
        return _("The move is secret from this view.")
    if promise.state != "void":
        return ""
    if promise.watch.move:
        return _("Its condition was not met.")
    return _("A new promise replaced it.") if fact.kind in ("speech", "deal") else _("The move never came.")


def _claim(moments: Moments, claim: Claim) -> Chain:
    fact = moments.at(claim.settled_at) if claim.settled_at else None
    remark = "" if fact else _("This view has seen nothing that settles it.")
    sentence = moments.billing.narrate(claim_phrase(claim))
    said = moments.voicing(claim, with_mind=claim.verdict != "true")
    return Chain(moments.billing.chairs[claim.seat], sentence, said, fact, remark, claim.verdict or "unsettled")
