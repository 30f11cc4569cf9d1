"""Cuts a stage into the parts of a page. A part is one element, and is drawn again only when its input changes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from spectate.billing import Billing, Chair
from spectate.boards import board_context
from spectate.stage import Stage, Standing, Told
from world.events import Event, Seat

Context = dict[str, Any]
_ARROW_INSET = 0.26  # arrows run between the seats' places on the table, clear of the portraits


class Part(NamedTuple):
    id: str
    templates: tuple[str, ...]  # the first that exists is used
    input: object
    context: Callable[[], Context]


def cut(stage: Stage, billing: Billing, status: str) -> Iterator[Part]:
    speaker = stage.speech.event.data["seat"] if stage.speech else None
    yield Part("status", ("stage/status.html",), status, lambda: {"status": status})
    yield Part("phase", ("stage/phase.html",), (stage.phase, stage.headline, stage.end), lambda: {"stage": stage})
    for seat, standing in stage.seats.items():
        lit = seat == speaker
        yield Part(seat, ("stage/seat.html",), (standing, lit), partial(_seat, billing, seat, standing, lit))
    moves = () if speaker else tuple(standing.move for standing in stage.seats.values() if standing.move)
    yield Part("arrows", ("stage/arrows.html",), (speaker, moves), partial(_arrows, billing, speaker, moves))
    shown = stage.end or stage.speech or stage.news or stage.phase
    yield Part("spotlight", ("stage/spotlight.html",), shown, partial(_spotlight, stage, billing))
    boards = (f"boards/{billing.table.game.id}.html", "boards/generic.html")
    yield Part("board", boards, stage.last_fact, partial(board_context, stage, billing))


def quoted(told: Told, billing: Billing) -> Context:
    """For an event that may hold a player's words."""
    data = told.event.data
    recipients = data.get("recipient_ids") if data.get("channel") == "private" else None
    return {
        "told": told,
        "kind": told.event.kind,
        "secret": not told.event.audience.public,
        "words": data.get("words"),
        "chair": billing.chairs.get(data.get("seat", "")),
        "team": data.get("channel") == "team",
        "recipients": billing.mention(recipients) if recipients else "",
    }


def _seat(billing: Billing, seat: Seat, standing: Standing, lit: bool) -> Context:
    args = standing.move.data if standing.move else {}
    chosen = [billing.mention(value) for name, value in args.items() if name not in ("seat", "tool")]
    aimed = "target_id" in args and len(chosen) == 1
    return {"chair": billing.chairs[seat], "standing": standing, "lit": lit, "chosen": chosen, "aimed": aimed}


def _arrows(billing: Billing, speaker: Seat | None, moves: tuple[Event, ...]) -> Context:
    chairs = billing.chairs
    arrows = [
        {
            "seat": move.data["seat"],
            "secret": not move.audience.public,
            "start": chairs[move.data["seat"]].place.inward(_ARROW_INSET),
            "end": chairs[target].place.inward(_ARROW_INSET),
        }
        for move in moves
        if (target := move.data.get("target_id", "")) in chairs and target != move.data["seat"]
    ]
    return {"arrows": arrows, "tail": _tail(chairs[speaker]) if speaker else ""}


def _tail(chair: Chair) -> str:
    """The corners of a speech bubble's tail, from the middle of the table to the speaker."""
    tip = chair.place.inward(0.15)
    across, down = (50 - tip.y) * 0.24, (tip.x - 50) * 0.24
    return f"{tip.x},{tip.y} {50 + across:.0f},{50 + down:.0f} {50 - across:.0f},{50 - down:.0f}"


def _spotlight(stage: Stage, billing: Billing) -> Context:
    if stage.speech:
        return quoted(stage.speech, billing)
    winners = [billing.chairs[seat] for seat, standing in stage.seats.items() if standing.won]
    # A game's last news says how it was decided, unless that is only its last payout.
    verdict = next((told for told in stage.news[-1:] if told.event.kind != "payoff"), None)
    return {"stage": stage, "winners": winners, "verdict": verdict}
