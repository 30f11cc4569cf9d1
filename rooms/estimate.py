"""A room's likely cost before it starts, from one rehearsal of the same table."""

from collections import defaultdict

from pydantic import BaseModel, Field

from harness.context import size
from harness.usage import BYTES_A_TOKEN, TokenUsage
from rooms.plan import RoomPlan
from rooms.rehearsal import Rehearsal
from rooms.spending import cost, is_assumed
from seats.prompts import Prompts
from seats.tools import schemas
from world.events import Seat
from world.log import OMNISCIENT, sees

# Tokens that each adds to a history.
SPEECH, FACT, TURN = 100, 15, 130


class Estimate(BaseModel):
    input_tokens: int
    output_tokens: int
    cost: float = Field(description="US dollars, with no cache discount and no reasoning tokens.")
    assumed_prices: bool
    spending_cap: float


def estimate(plan: RoomPlan) -> Estimate:
    """The rehearsal has a seed of its own, so the figure says nothing of the real game."""
    table, profiles = plan.table, {seat: profile for seat, profile in plan.profiles.items() if profile}
    rehearsal = Rehearsal(table, 0, list(plan.cast.values()))
    rehearsal.run()
    fixed = size([Prompts("p1", table, plan.cast).instructions(), schemas(table)]) // BYTES_A_TOKEN
    history = dict.fromkeys(profiles, fixed)
    usage: defaultdict[Seat, TokenUsage] = defaultdict(TokenUsage)
    for event in rehearsal.log.read(OMNISCIENT):
        spoke = event.kind == "speech"
        if (spoke or event.kind == "move") and (seat := event.data["seat"]) in profiles:
            history[seat] += TURN
            usage[seat].input += min(history[seat], profiles[seat].context_window) * (2 if spoke else 1)
            usage[seat].output += TURN // 3 + SPEECH * spoke
        for seat in history:
            history[seat] += sees(seat, event.audience) * (SPEECH if spoke else FACT)
    return Estimate(
        input_tokens=sum(each.input for each in usage.values()),
        output_tokens=sum(each.output for each in usage.values()),
        cost=round(sum(cost(profiles[seat], each) for seat, each in usage.items()), 4),
        assumed_prices=any(map(is_assumed, profiles.values())),
        spending_cap=plan.spending_cap,
    )
