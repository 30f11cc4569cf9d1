"""What a game's board template is given. docs/adding-a-game.md describes it."""

from typing import Any

from spectate.billing import Billing
from spectate.boards.sheets import sheet_of
from spectate.stage import Stage


def board_context(stage: Stage, billing: Billing) -> dict[str, Any]:
    rounds = [sheet_of(round) for round in stage.rounds if round.number]
    return {
        "summary": billing.table.game.summary,
        "options": billing.table.options,
        "chairs": billing.chairs,
        "standings": stage.seats,
        "still_in": sum(not standing.out for standing in stage.seats.values()),
        "rounds": rounds,
        "now": rounds[-1] if rounds else {},
        "last": {name: sheet for sheet in rounds for name in sheet},
    }
