"""The optional tools of a seat's mind. They record conclusions, and hold no form for reaching them."""

from collections.abc import Callable
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field

from seats.mind import Mind
from seats.schema import STRING, Json, enum, many, parse, record, text
from seats.speech import Act, Deception
from seats.text import one_line
from seats.turn import SpeechTurn, Turn
from world.events import Seat
from world.game import Table
from world.questions import Refusal

MAX_NOTE_LENGTH = 600
MAX_BELIEFS = 24

_BELIEF = record(
    {"target_id": STRING, "role": STRING, "move": STRING, "probability": {"type": "number"}}, "target_id", "probability"
)
_THINKING = {
    "recall_memory": ("Search your promises, claims you heard, beliefs and memories.", record({"query": STRING})),
    "update_inner_state": (
        "Keep a private note for your later turns.",
        record({"note": STRING, "mood": STRING}, "note"),
    ),
    "read_the_room": (
        "Privately record the chance (0-1) that each seat has a role or side, or will play a move next.",
        record({"beliefs": many(_BELIEF), "note": STRING}, "beliefs"),
    ),
    "log_deception_plan": (
        "Privately record a lie before you tell it: that target_id (you by default) has this role, or plays this move.",
        record(
            {"kind": enum(get_args(Deception)), "target_id": STRING, "role": STRING, "move": STRING, "note": STRING},
            "kind",
        ),
    ),
}
_PROMISING = {
    "make_commitment": (
        "With prepare_message: promise your next move to those who hear it. It is checked, not enforced.",
        record(
            {
                "move": text("A choice, seat id or amount"),
                "target_id": STRING,
                "if_move": text("Only if target_id plays this"),
            },
            "move",
        ),
    ),
    "accept_commitment": (
        "With prepare_message: accept target_id's promise, and promise your part of it.",
        record({"target_id": STRING}, "target_id"),
    ),
}


def cognition_schemas(table: Table) -> dict[str, tuple[str, Json]]:
    return _THINKING | (_PROMISING if any(tool.promise for tool in table.game.tools_for(table)) else {})


class _Arguments(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)

    target_id: Seat | None = None
    role: str | None = Field(None, max_length=40)
    move: str | None = Field(None, max_length=40)
    if_move: str | None = Field(None, max_length=40)
    note: str = ""


class _Recall(_Arguments):
    query: str = Field("", max_length=500)


class _Inner(_Arguments):
    note: str
    mood: str = ""


class _Belief(_Arguments):
    target_id: Seat
    probability: float = Field(ge=0, le=1)


class _Reading(_Arguments):
    beliefs: list[_Belief] = Field(max_length=MAX_BELIEFS)


class _Plan(_Arguments):
    kind: Deception


class Cognition:
    """Each method is a tool. What it records stays with the turn until the room publishes it."""

    def __init__(self, mind: Mind) -> None:
        self._mind, self._ledger, self._words = mind, mind.ledger, mind.ledger.words
        self.tools: dict[str, Callable[[Turn, Json], Json]] = {
            name: getattr(self, name) for name in cognition_schemas(mind.ledger.table)
        }

    def recall_memory(self, turn: Turn, args: Json) -> Json:
        return {"found": self._mind.recall(parse(_Recall, args).query)}

    def update_inner_state(self, turn: Turn, args: Json) -> Json:
        inner = parse(_Inner, args)
        return self._note(turn, "note", "{seat} notes: {words}", inner, mood=one_line(inner.mood, 40))

    def read_the_room(self, turn: Turn, args: Json) -> Json:
        reading = parse(_Reading, args)
        beliefs = [
            self._about(each.target_id, each, needed=True) | {"probability": each.probability}
            for each in reading.beliefs
            if each.target_id != turn.seat
        ]
        sentence = "{seat} reads the room: {words}" if one_line(reading.note) else ""
        return self._note(turn, "beliefs", sentence, reading, beliefs=beliefs)

    def log_deception_plan(self, turn: Turn, args: Json) -> Json:
        plan = parse(_Plan, args)
        about = self._about(plan.target_id or turn.seat, plan, needed=False)
        return self._note(turn, "plan", "{seat} plans to deceive ({kind}): {words}", plan, kind=plan.kind, **about)

    def make_commitment(self, turn: Turn, args: Json) -> Json:
        speaking, promise = _speaking(turn), parse(_Arguments, args)
        target = promise.target_id
        if (target or promise.if_move) and (target == turn.seat or target not in self._ledger.table.seats):
            raise Refusal("bad_arguments", "target_id is another seat's id, and if_move needs it.")
        act = Act(kind="promise", target_id=target, move=promise.move, if_move=promise.if_move)
        if not self._words.promise(turn.seat, dict(act), not speaking.talk.audience.public):
            raise Refusal("bad_arguments", f"A move that can be promised is one of: {self._words.hint()}.")
        speaking.commit(act)
        return {}

    def accept_commitment(self, turn: Turn, args: Json) -> Json:
        speaking, target = _speaking(turn), parse(_Arguments, args).target_id
        if self._ledger.commitments.awaiting(turn.seat, target) is None:
            raise Refusal("bad_arguments", "That seat has no open promise for you to accept.")
        speaking.commit(Act(kind="acceptance", target_id=target))
        return {}

    def _about(self, seat: Seat, given: _Arguments, *, needed: bool) -> Json:
        """Only what the game can check is kept."""
        if seat not in self._ledger.table.seats:
            raise Refusal("bad_arguments", f"target_id takes a seat id: {', '.join(self._ledger.table.seats)}.")
        if role := self._words.identity(given.role):
            return {"target_id": seat, "role": role}
        if terms := self._words.terms(seat, given.move):
            return {"target_id": seat, "move": str(terms.value)}
        if needed:
            roles = ", ".join(self._words.identities) or "there are none"
            raise Refusal("bad_arguments", f"Give a role ({roles}) or a move ({self._words.hint()}).")
        return {"target_id": seat}

    def _note(self, turn: Turn, kind: str, sentence: str, given: _Arguments, /, **data: Any) -> Json:
        turn.note(kind, sentence, words=one_line(given.note, MAX_NOTE_LENGTH), **data)
        return {}


def _speaking(turn: Turn) -> SpeechTurn:
    if not isinstance(turn, SpeechTurn):
        raise Refusal("not_asked", "Promises are made while speaking. Now make your move.")
    return turn
