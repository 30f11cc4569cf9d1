"""Reports a house player's beliefs, feelings, lies and promises through the tools that any seat has."""

from collections.abc import Iterator
from typing import Any

from ledger.book import Ledger
from seats.house.strategy import Belief, Point, Remark
from seats.mind import STRONG
from seats.speech import Act
from world.questions import Talk
from world.wording import Wording, say

Call = tuple[str, dict[str, Any]]
NOTICEABLE = 0.08  # a change in a probability that is worth reporting

_BLUFF = say("I will let them think what suits me.")
_GRUDGES = {
    "accusation": say("{seat} keeps coming after me. I will remember that."),
    "against": say("{seat} moved against me, and cannot be counted on."),
    "violated": say("{seat} gave a promise and broke it. I will not forget."),
    "false": say("{seat} said something that I know to be false."),
}


class Introspection:
    def __init__(self, ledger: Ledger, wording: Wording) -> None:
        self._ledger, self._words, self._seat = ledger, wording, ledger.view
        self._reported: dict[tuple[object, ...], float] = {}
        self._grudge: str | None = None

    def thinking(self, beliefs: list[Belief]) -> list[Call]:
        return [*self._feelings(), *self._reading(beliefs)]

    def intentions(self, remark: Remark, talk: Talk) -> Iterator[Call]:
        plans = [{"kind": point.deception, **self._plan(point)} for point in remark.points if point.deception]
        for plan in [plan for plan in plans if "target_id" in plan] or plans[:1]:
            yield "log_deception_plan", plan
        for point in remark.points:
            for act in point.acts:
                if act.kind == "promise" and self._checkable(act, in_team=not talk.audience.public):
                    yield "make_commitment", act.model_dump(include={"move", "target_id", "if_move"})
                elif act.kind == "acceptance" and self._ledger.commitments.awaiting(self._seat, act.target_id):
                    yield "accept_commitment", {"target_id": act.target_id}

    def _checkable(self, act: Act, in_team: bool) -> bool:
        return act.target_id != self._seat and bool(self._ledger.words.promise(self._seat, dict(act), in_team))

    def _reading(self, beliefs: list[Belief]) -> Iterator[Call]:
        words, changed = self._ledger.words, []
        for belief in beliefs:
            checkable = words.identity(belief.role) or words.terms(belief.target_id, belief.move)
            # A forecast is about one move, so each round's is new.
            key = belief.target_id, belief.role, belief.move, belief.move and self._ledger.round
            if checkable and abs(self._reported.get(key, -1) - belief.probability) >= NOTICEABLE:
                self._reported[key] = belief.probability
                changed.append(belief._replace(probability=round(belief.probability, 2))._asdict())
        if changed:
            yield "read_the_room", {"beliefs": changed}

    def _feelings(self) -> Iterator[Call]:
        minds = self._ledger.minds
        others = [seat for seat in self._ledger.table.seats if seat != self._seat]
        worst = min(others, key=lambda other: minds.trust(self._seat, other))
        sore = worst != self._grudge and minds.trust(self._seat, worst) <= -STRONG
        if sore and (note := _GRUDGES.get(minds.relationships[self._seat, worst].cause)):
            self._grudge, felt = worst, minds.feelings[self._seat]
            mood = "angry" if felt.anger >= felt.fear else "uneasy"
            yield "recall_memory", {"query": self._words.value(worst)}
            yield "update_inner_state", {"note": self._words(note._replace(data={"seat": worst})), "mood": mood}

    def _plan(self, point: Point) -> dict[str, Any]:
        act = next((act for act in point.acts if (act.role or act.move) and act.kind != "denial"), None)
        if act is None:
            target = next((act.target_id for act in point.acts if act.target_id not in (None, self._seat)), None)
            vague = say("I will give them the wrong idea of {seat}.", seat=target) if target else _BLUFF
            return {"note": self._words(vague)}
        subject = self._seat if act.kind == "promise" else act.target_id or self._seat
        if act.kind == "promise":
            note = say("I will promise {move}, with no mind to keep to it.", move=act.move)
        elif act.role:
            note = say("I want them to take {subject} for: {role}.", subject=subject, role=act.role)
        else:
            note = say("I want them to think that {subject} chose {move}.", subject=subject, move=act.move)
        return {"note": self._words(note), "target_id": subject, "role": act.role, "move": act.move}
