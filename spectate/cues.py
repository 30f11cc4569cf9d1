"""Where the camera looks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ledger.acts import SocialAct
from spectate.stage import Stage, Told, is_open_vote
from world.events import Seat

SEATS_ON_VOTE_BOARD = 3


class Cue(NamedTuple):
    shot: Literal["wide", "speaker", "duel", "vote", "reveal", "endgame"]
    seats: tuple[Seat, ...] = ()


def next_cue(cue: Cue, told: Told, stage: Stage, accusations: Sequence[SocialAct], near_end: bool) -> Cue:
    """`stage` has taken the event, and `accusations` are this phase's."""
    event, data = told.event, told.event.data
    if stage.end:
        return Cue("endgame", tuple(stage.end.event.data["winners"]))
    if stage.speech:
        return _on_speech(stage.speech, accusations)
    if event.kind == "out" or (event.kind == "role" and event.audience.public):
        return Cue("reveal", (data["seat"],))
    if event.kind == "duel":
        return Cue("duel", tuple(value for value in data.values() if isinstance(value, str) and value in stage.seats))
    if _is_ballot(told, stage):
        backed = sorted(stage.seats, key=lambda seat: -stage.seats[seat].votes)[:SEATS_ON_VOTE_BOARD]
        return Cue("vote", tuple(seat for seat in backed if stage.seats[seat].votes))
    if event.kind == "phase" or cue.shot == "speaker" or (cue.shot == "duel" and event.kind == "move"):
        return Cue("endgame" if near_end else "wide")
    return cue


def _on_speech(speech: Told, accusations: Sequence[SocialAct]) -> Cue:
    """It is a duel when the speaker accuses a seat that has accused the speaker."""
    speaker = speech.event.data["seat"]
    accusers = {act.seat for act in accusations if act.target_id == speaker}
    rival = next(
        (act.target_id for act in accusations if act.events[0] == speech.n and act.target_id in accusers), None
    )
    return Cue("duel", (speaker, rival)) if rival else Cue("speaker", (speaker,))


def _is_ballot(told: Told, stage: Stage) -> bool:
    event = told.event
    voting = stage.phase is not None and stage.phase.event.data["phase"] == "vote"
    return event.kind == "tally" or is_open_vote(event) or (voting and event.kind == "phase")
