"""Ledger entries as sentences, for seats and for pages."""

from ledger.beliefs import Belief
from ledger.claims import Claim
from ledger.commitments import Commitment
from ledger.terms import Terms
from world.wording import Phrase, say

_PROMISES = {
    ("is", False): say("{seat} promises to choose {move}."),
    ("at-least", False): say("{seat} promises at least {move}."),
    ("at-most", False): say("{seat} promises at most {move}."),
    ("is", True): say("{seat} promises to choose {move}, if {to_id} chooses {if_move}."),
    ("at-least", True): say("{seat} promises at least {move}, if {to_id} chooses {if_move}."),
    ("at-most", True): say("{seat} promises at most {move}, if {to_id} chooses {if_move}."),
}
_CLAIMS = {
    ("own", False): say("{seat} claims “{value}”."),
    ("own", True): say("{seat} denies “{value}”."),
    ("is", False): say("{seat} calls {subject} “{value}”."),
    ("is", True): say("{seat} denies that {subject} is “{value}”."),
    ("played", False): say("{seat} says that {subject} chose {value}."),
    ("played", True): say("{seat} says that {subject} did not choose {value}."),
}


def terms_phrase(terms: Terms, condition: Terms | None) -> Phrase:
    data = {"seat": terms.seat, "move": terms.value}
    if condition:
        data |= {"to_id": condition.seat, "if_move": condition.value}
    return _PROMISES[terms.bound, condition is not None]._replace(data=data)


def promise_phrase(promise: Commitment) -> Phrase:
    return terms_phrase(promise.watch.terms, promise.watch.condition)


def claim_phrase(claim: Claim) -> Phrase:
    data = {"seat": claim.seat, "subject": claim.subject, "value": claim.value}
    own = claim.subject == claim.seat and claim.predicate == "is"
    return _CLAIMS["own" if own else claim.predicate, claim.denies]._replace(data=data)


def belief_phrase(belief: Belief) -> Phrase:
    data = {"seat": belief.seat, "target_id": belief.target_id, "percent": round(belief.probability * 100)}
    if belief.role:
        return say("{seat} puts it at {percent}% that {target_id} is “{role}”.", role=belief.role, **data)
    return say("{seat} puts it at {percent}% that {target_id} will choose {move}.", move=belief.move, **data)
