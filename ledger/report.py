"""A ledger as JSON, and the measures of play that follow from it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, get_args

from ledger.book import Ledger
from ledger.commitments import Commitment
from ledger.deceptions import State
from ledger.entries import Entry, following
from world.events import Seat
from world.log import OMNISCIENT


def as_json(ledger: Ledger) -> dict[str, Any]:
    sections: dict[str, Iterable[Entry]] = {
        "social_acts": ledger.acts,
        "propositions": ledger.claims.propositions.values(),
        "claims": ledger.claims.all,
        "evidence": ledger.evidence.values(),
        "beliefs": ledger.beliefs.all,
        "relationships": ledger.minds.relationships.values(),
        "commitments": ledger.commitments.all,
        "deceptions": ledger.deceptions.all,
        "reconciliations": ledger.reconciliations,
    }
    feelings = {s: asdict(felt) for s, felt in ledger.minds.feelings.items() if ledger.view in (s, OMNISCIENT)}
    return {name: [entry.as_json() for entry in entries] for name, entries in sections.items()} | {
        "actor_models": actor_models(ledger),
        "suspicion": ledger.suspicion.levels,
        "feelings": feelings,
    }


def actor_models(ledger: Ledger) -> list[dict[str, Any]]:
    """Each seat's picture of another: its latest belief, its trust, and the other's record of promises."""
    models = []
    for (seat, other), belief in ledger.beliefs.latest.items():
        seen = (each for each in ledger.commitments.all if each.seat == other and _witnessed(ledger, each, seat))
        picture = {"role": belief.role, "move": belief.move, "probability": belief.probability}
        models.append(
            Entry(**following(belief)).as_json()
            | {"seat": seat, "target_id": other, "trust": ledger.minds.trust(seat, other), "promises": by_state(seen)}
            | picture
        )
    return models


def _witnessed(ledger: Ledger, commitment: Commitment, seat: Seat) -> bool:
    evidence = ledger.evidence.get(commitment.settled_at or 0)
    return commitment.known_to(seat) and evidence is not None and evidence.known_to(seat)


def by_state(commitments: Iterable[Commitment]) -> dict[str, int]:
    counts = Counter(each.state for each in commitments)
    return {state: counts[state] for state in ("fulfilled", "violated", "void")}


def quality(ledger: Ledger, seat: Seat) -> dict[str, Any]:
    """For the omniscient view's ledger, which knows the truth."""
    lies = [each for each in ledger.deceptions.all if each.seat == seat]
    return {
        "brier": ledger.beliefs.brier(seat),
        "commitments": by_state(each for each in ledger.commitments.all if each.seat == seat),
        "deceptions": {state: sum(lie.reached(state) for lie in lies) for state in get_args(State)},
        "votes": _votes(ledger, seat),
    }


def _votes(ledger: Ledger, seat: Seat) -> dict[str, int]:
    """An open move against a seat is a hit if that seat is on another side."""
    side = ledger.claims.truth.side
    moves = (e.data for e in ledger.evidence.values() if e.kind == "move" and e.audience.public)
    aimed = (move for move in moves if move["seat"] == seat and ledger.words.tools[move["tool"]].stance == "against")
    targets = [target for move in aimed if (target := side(move["target_id"]))]
    return {"cast": len(targets), "hits": sum(target != side(seat) for target in targets)}
