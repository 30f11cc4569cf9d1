"""How a room's players are doing. It holds the truth, and never goes back to a seat."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ledger.report import by_state, quality
from rooms.spending import bill
from seats.person import Person
from seats.player import Player
from seats.tally import Tally
from world.log import OMNISCIENT

if TYPE_CHECKING:
    from rooms.room import Room

_LATE = ("refused_late", "refused_second_move")
_REPEATED = ("refused_repeated",)


def metrics(room: "Room") -> dict[str, Any]:
    ledger, extractor = room.ledger(OMNISCIENT), room.extractor
    return {
        "status": room.status,
        "trouble": room.trouble or None,
        **_conduct([player.tally for player in room.players.values()]),
        "cost": round(room.spending.total, 6),
        "spending_cap": room.spending.cap,
        "commitments": by_state(ledger.commitments.all),
        "extraction": {name: extractor.counts[name] for name in ("calls", "failures", "abandoned", "acts")}
        | {"usage": bill([extractor.model]) if extractor.model else None},
        "seats": {
            seat: quality(ledger, seat)
            | _conduct([player.tally])
            | {"pressure_samples": player.tally.pressure, "usage": seat_bill(player)}
            for seat, player in room.players.items()
        },
    }


def _conduct(tallies: Sequence[Tally]) -> dict[str, Any]:
    counts = sum((tally.counts for tally in tallies), Counter[str]())
    seconds = [each for tally in tallies for each in tally.seconds]
    refusals = sum(count for name, count in counts.items() if name.startswith("refused_"))
    late, repeated = (sum(counts[name] for name in names) for names in (_LATE, _REPEATED))
    notices = refusals + counts["failed_runs"] + counts["failed_summaries"]
    return {
        "turns": len(seconds),
        "valid_move_rate": ratio(counts["moves"], counts["move_calls"]),
        "late_refusals": late,
        "invalid_refusals": refusals - late - repeated,
        "idempotent_hits": repeated,
        "notice_rate": ratio(notices, len(seconds)),
        "turn_seconds": _spread(seconds),
        "context_pressure": _spread(each for tally in tallies for each in tally.pressure),
        "counts": counts,
    }


def ratio(part: float, whole: float) -> float | None:
    return round(part / whole, 4) if whole else None


def _spread(samples: Iterable[float]) -> dict[str, float] | None:
    ordered = sorted(samples)
    if not ordered:
        return None
    figures = {"mean": fmean(ordered), "p95": ordered[int(0.95 * (len(ordered) - 1))], "max": ordered[-1]}
    return {name: round(value, 3) for name, value in figures.items()}


def seat_bill(player: Player | Person) -> dict[str, float | None] | None:
    return bill(player.billed) if isinstance(player, Player) and player.billed else None
