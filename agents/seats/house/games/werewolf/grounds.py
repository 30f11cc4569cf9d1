"""The public facts that can be held against a seat, strongest first."""

from collections.abc import Iterator
from typing import Any

from seats.house.games.werewolf.belief import Belief
from seats.house.games.werewolf.memory import Memory
from world.events import Seat

Ground = tuple[str, dict[str, Any]]  # a line, and its blanks other than {target}


def grounds(memory: Memory, stance: Belief, target: Seat) -> list[Ground]:
    """At most one of each kind."""
    found = [*_claims(memory, stance, target), *_votes(memory, stance, target), *_talk(memory, stance, target)]
    return list(dict(found).items())


def _claims(memory: Memory, stance: Belief, target: Seat) -> Iterator[Ground]:
    seer, role = stance.trusted_seer, memory.claims.get(target, "villager")
    if memory.reports.get(target, {}).get(memory.seat):
        yield "framed-me", {}
    if seer and seer != memory.seat and memory.reports[seer].get(target):
        yield "named" if seer in memory.living else "named-by-dead", {"seer": seer}
    for claimant, report in memory.reports.items():
        if report.get(target) and claimant not in (seer, memory.seat) and stance.seer[claimant] > 0.3:
            yield "named-perhaps", {"seer": claimant}
    if role == "seer" and memory.claimed_on[target] < memory.dawns:
        yield "seer-spared", {"day": memory.claimed_on[target]}
    for rival in memory.claimants(role) if role != "villager" and memory.deck.count(role) == 1 else ():
        if rival == memory.seat:
            yield "stole-my-role", {"role": role}
        elif rival != target and stance.wolf[rival] < stance.wolf[target]:
            yield "outlived-rival" if rival in memory.victims else "false-claim", {"rival": rival, "role": role}
    for other, wolf in memory.reports.get(target, {}).items():
        if wolf and other in memory.victims:
            yield "framed-victim", {"other": other}
    for liar, report in memory.reports.items():
        if report.get(target) is False and liar != memory.seat and stance.seer[liar] < 0.2:
            yield "cleared-by-liar", {"other": liar}


def _votes(memory: Memory, stance: Belief, target: Seat) -> Iterator[Ground]:
    wolves = [seat for seat, chance in stance.wolf.items() if chance > 0.7 and seat != target]
    for ballot, promised in memory.broken:
        if ballot.seat == target and memory.seat not in (promised, ballot.target):
            yield "broke-pledge", {"day": ballot.day, "promised": promised, "other": ballot.target}
    for day, voter, other in memory.ballots:
        if voter != target:
            continue
        if other == memory.seat:
            yield "voted-for-me", {"day": day}
        elif other == stance.trusted_seer:
            yield "voted-for-seer", {"day": day, "seer": other}
        elif other in memory.victims:
            yield "voted-for-victim", {"day": day, "other": other}
        elif stance.wolf[other] < 0.35:
            yield "voted-for-good", {"day": day, "other": other}
        for wolf in wolves:
            if other != memory.seat and (day, wolf, other) in memory.ballots:
                yield "voted-with-wolf", {"day": day, "other": other, "wolf": wolf}


def _talk(memory: Memory, stance: Belief, target: Seat) -> Iterator[Ground]:
    for _, defender, other in memory.defences:
        if defender == target and stance.wolf[other] > 0.6:
            yield "defended-wolf", {"other": other}
    for day, accuser, other in memory.accusations:
        if other == target and accuser in memory.victims:
            yield "silenced-accuser", {"other": accuser}
        elif accuser == target and day == 1 == memory.day and not memory.reports and other != memory.seat:
            yield "quick-to-accuse", {"other": other}
    has_spoken_out = target in memory.claims or any(deed.seat == target for deed in memory.accusations)
    if not has_spoken_out and memory.pledges.get(target, memory.seat) != memory.seat:
        yield "follower", {"other": memory.pledges[target]}
    seer = stance.trusted_seer
    first_case_today = not memory.accusations or memory.accusations[-1].day < memory.day
    if first_case_today and seer and seer not in (memory.seat, target) and target not in memory.reports[seer]:
        cleared = [seat for seat in memory.others if memory.reports[seer].get(seat) is False]
        if cleared:
            yield "not-cleared", {"seer": seer, "cleared": cleared}
