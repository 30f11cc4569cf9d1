"""Cuts a stage into the parts of a page. A part is one element, and is drawn again only when its input changes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from spectate.arrows import arrows, tail
from spectate.billing import Billing
from spectate.boards import board_context
from spectate.drama import Drama
from spectate.stage import Stage, Standing, Told
from spectate.tension import CURVE_POINTS
from world.events import Seat

Context = dict[str, Any]


class Part(NamedTuple):
    id: str
    templates: tuple[str, ...]  # the first that exists is used
    input: object
    context: Callable[[], Context]


class Figure(NamedTuple):
    """All that is drawn at one seat."""

    standing: Standing
    lit: bool
    focus: bool
    suspicion: int
    offices: tuple[str, ...]


def cut(stage: Stage, drama: Drama, billing: Billing, status: str) -> Iterator[Part]:
    speaker = stage.speech.event.data["seat"] if stage.speech else None
    yield _plain("status", status=status)
    yield Part("phase", ("stage/phase.html",), (stage.phase, stage.headline, stage.end), lambda: {"stage": stage})
    in_focus = drama.cue.seats if drama.cue.shot in ("duel", "reveal") else ()
    for seat, standing in stage.seats.items():
        figure = Figure(
            standing, seat == speaker, seat in in_focus, drama.suspicion(seat, stage), drama.offices.of(seat)
        )
        yield Part(
            seat, ("stage/seat.html",), (figure, billing.chairs[seat].model), partial(_seat, billing, seat, figure)
        )
    yield _plain("arrows", arrows=arrows(stage, drama, billing), tail=tail(billing.chairs[speaker]) if speaker else "")
    accused = [act.target_id for act in drama.accusations if stage.speech and act.events[0] == stage.speech.n]
    shown = stage.end or stage.speech or stage.news or stage.phase, drama.promises, accused
    yield Part("spotlight", ("stage/spotlight.html",), shown, partial(_spotlight, stage, drama, billing, accused))
    yield from _strip(stage, drama, billing)
    boards = (f"boards/{billing.table.game.id}.html", "boards/generic.html")
    yield Part("board", boards, stage.last_fact, partial(board_context, stage, billing))


def _plain(name: str, **context: Any) -> Part:
    return Part(name, (f"stage/{name}.html",), context, lambda: context)


def _strip(stage: Stage, drama: Drama, billing: Billing) -> Iterator[Part]:
    curve, cue = drama.tension.curve, drama.cue
    yield _plain("tension", level=drama.tension.level)
    yield _plain("curve", curve=curve, width=max(len(curve) - 1, CURVE_POINTS // 4))
    if cue.shot in ("wide", "speaker"):  # the spotlight shows these
        yield _plain("cue", shot="")
    else:
        yield _plain("cue", shot=cue.shot, cast=[(billing.chairs[seat], stage.seats[seat]) for seat in cue.seats])
    yield _plain("banner", banner=drama.banner)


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


def _seat(billing: Billing, seat: Seat, figure: Figure) -> Context:
    standing = figure.standing
    args = standing.move.data if standing.move else {}
    chosen = [billing.mention(value) for name, value in args.items() if name not in ("seat", "tool")]
    aimed = "target_id" in args and len(chosen) == 1
    return {"chair": billing.chairs[seat], "chosen": chosen, "aimed": aimed, **figure._asdict()}


def _spotlight(stage: Stage, drama: Drama, billing: Billing, accused: list[Seat | None]) -> Context:
    if stage.speech:
        return quoted(stage.speech, billing) | {
            "promises": drama.promises,
            "accused": billing.mention(list(dict.fromkeys(accused))) if accused else "",
            "mind": [quoted(told, billing) for told in stage.mind],
        }
    winners = [billing.chairs[seat] for seat, standing in stage.seats.items() if standing.won]
    # A game's last news says how it was decided, unless that is only its last payout.
    verdict = next((told for told in stage.news[-1:] if told.event.kind != "payoff"), None)
    return {"stage": stage, "winners": winners, "verdict": verdict}
