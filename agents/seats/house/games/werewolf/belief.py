"""How likely each seat is to be a wolf.

Almost everything turns on who the true seer is. So each claimant gets a story in which it is, one more story has
them all lying, and the belief is the average of the stories, weighted by how well each fits the other evidence.
"""

from collections.abc import Mapping
from typing import NamedTuple

from seats.house.games.werewolf.memory import IS_WOLF, SEERS, Memory
from world.events import Seat

Facts = Mapping[Seat, bool]  # whether each is a wolf
Odds = dict[Seat, float]

# How much each piece of evidence multiplies the odds that a seat is a wolf.
KILLED_BY_NIGHT = 0.02
SOLE_CLAIM, CONTESTED_CLAIM = 0.2, 3.0
BROKE_A_PLEDGE = 1.6
ACCUSED_BY_A_VICTIM = 1.6
OPPOSED_A_WOLF, OPPOSED_THE_GOOD, OPPOSED_THE_SEER = 0.3, 1.4, 2.5
ACCUSED_A_WOLF, DEFENDED_A_WOLF = 0.7, 1.5
BACKED_A_WOLF, BACKED_BY_A_WOLF = 2.5, 3.0

MOST_SURE = 0.95  # short of a fact
LIAR_CRIES_WOLF = 0.4  # how often a false report names a wolf
SEER_SPARED = 0.5  # how often the wolves leave a true seer alive for a night


class Belief(NamedTuple):
    wolf: dict[Seat, float]
    seer: dict[Seat, float]  # for each claimant, the chance that the claim is true

    @property
    def trusted_seer(self) -> Seat | None:
        return next((seat for seat, chance in self.seer.items() if chance > 0.6), None)


def weigh(memory: Memory, facts: Facts, hunches: Odds, trust: float) -> Belief:
    """`facts` are beyond doubt. `hunches` are the odds before any evidence, and `trust` is the pull of hearsay."""
    odds = _odds(memory, hunches, trust)
    if not memory.reports:
        return Belief(_spread(memory, facts, _read_record(memory, facts, odds, None)), {})
    prior = _spread(memory, facts, odds)
    stories = [(seer, *_story(memory, facts, prior, seer)) for seer in (*memory.reports, None)]
    total = sum(weight for _, weight, _ in stories)
    if not total:
        stories, total = [(None, 1.0, facts)], 1.0
    belief = Belief(dict.fromkeys(memory.seats, 0.0), dict.fromkeys(memory.reports, 0.0))
    for seer, weight, supposed in stories:
        if weight:
            share = weight / total
            if seer:
                belief.seer[seer] = share
            for seat, chance in _spread(memory, supposed, _read_record(memory, supposed, odds, seer)).items():
                belief.wolf[seat] += chance * share
    return belief


def _odds(memory: Memory, hunches: Odds, trust: float) -> Odds:
    """The evidence that reads the same whoever the seer is."""
    odds, hearsay = dict(hunches), 1 + 0.04 * trust
    for victim in memory.victims:
        odds[victim] *= KILLED_BY_NIGHT
    for seat, role in memory.claims.items():
        if role not in (*SEERS, "villager") and not IS_WOLF[role]:
            odds[seat] *= CONTESTED_CLAIM if len(memory.claimants(role)) > memory.deck.count(role) else SOLE_CLAIM
    for ballot, _ in memory.broken:
        odds[ballot.seat] *= BROKE_A_PLEDGE
    for _, accuser, target in memory.accusations:
        if accuser in memory.victims:
            odds[target] *= ACCUSED_BY_A_VICTIM
        elif accuser != memory.seat:
            odds[target] *= hearsay
    for seat in memory.whispered_against:
        odds[seat] *= hearsay**2
    return odds


def _story(memory: Memory, facts: Facts, prior: Odds, seer: Seat | None) -> tuple[float, Facts]:
    """How well it fits that `seer` tells the truth, and what would follow."""
    implied = dict.fromkeys(memory.reports, True) if memory.seer_count == 1 or not seer else {}
    # For nobody to be telling the truth, the real seer must be dead or keeping very quiet.
    weight = 1.0 if seer else 0.2 + 0.1 * (len(memory.seats) - len(memory.living))
    if seer:
        implied |= memory.certain(memory.claims[seer], memory.reports[seer]) | {seer: False}
        for wolf in memory.reports[seer].values():
            weight /= LIAR_CRIES_WOLF if wolf else 1 - LIAR_CRIES_WOLF
        if seer in memory.living:
            weight *= SEER_SPARED ** (memory.dawns - memory.claimed_on[seer])
    for seat, wolf in implied.items():
        weight *= prior[seat] if wolf else 1 - prior[seat]
    supposed = {**implied, **facts}
    wolves = [seat for seat, wolf in supposed.items() if wolf]
    all_dead = len(wolves) == memory.wolf_count and not any(seat in memory.living for seat in wolves)
    return 0.0 if all_dead or len(wolves) > memory.wolf_count else weight, supposed


def _read_record(memory: Memory, supposed: Facts, odds: Odds, seer: Seat | None) -> Odds:
    """Votes and opinions only speak once the side of their target is supposed."""
    odds = dict(odds)
    if seer:
        for seat in memory.reports[seer]:
            odds[seat] *= 1 if seat in supposed else memory.disguise(memory.claims[seer])
    for _, voter, target in memory.ballots:
        if supposed.get(target):
            odds[voter] *= OPPOSED_A_WOLF
        elif target in supposed or target in memory.victims:
            odds[voter] *= OPPOSED_THE_SEER if target == seer else OPPOSED_THE_GOOD
    for _, accuser, target in memory.accusations:
        if supposed.get(target):
            odds[accuser] *= ACCUSED_A_WOLF
    for _, defender, target in memory.defences:
        if supposed.get(target):
            odds[defender] *= DEFENDED_A_WOLF
    for _, backer, target in memory.backings:
        odds[backer] *= BACKED_A_WOLF if supposed.get(target) else 1
        odds[target] *= BACKED_BY_A_WOLF if supposed.get(backer) else 1
    return odds


def _spread(memory: Memory, facts: Facts, odds: Odds) -> Odds:
    """Shares out the wolves that `facts` leave unplaced."""
    unplaced = memory.wolf_count - sum(facts.values())
    share = max(0, unplaced) / (sum([value for seat, value in odds.items() if seat not in facts]) or 1)
    chances = {seat: value * share if value * share < MOST_SURE else MOST_SURE for seat, value in odds.items()}
    chances.update(facts)
    return chances
