"""What a game's board template is given."""

from typing import Any

from spectate.billing import Billing
from spectate.stage import Stage


def board_context(stage: Stage, billing: Billing) -> dict[str, Any]:
    return {
        "summary": billing.table.game.summary,
        "options": billing.table.options,
        "chairs": list(billing.chairs.values()),
        "still_in": sum(not standing.out for standing in stage.seats.values()),
        "rounds": [round for round in stage.rounds if round.number],
    }
