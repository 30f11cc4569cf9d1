"""The reducer: (table, seed, moves) in, events and open questions out. Nothing else changes a world."""

from collections.abc import Mapping
from random import Random
from typing import Any

from world.catalog import read_setup
from world.events import EVERYONE, Event, Seat, confidential
from world.game import Result, Table
from world.questions import Args, Move, Offer, Question, Refusal, Talk


class World:
    """At any time it has `talk`, or open `questions`, or a `result`."""

    def __init__(self, table: Table, seed: int, setup: Mapping[str, Any] | None = None) -> None:
        self.table = table
        self._game = table.game(table, read_setup(table, setup), Random(seed))
        self._script = self._game.play()
        self._order = table.seats.index
        self._sealed: dict[Seat, tuple[Move, Question, Offer, str]] = {}
        self.events = self._game.events
        self.moves: list[Move] = []
        self.talk: Talk | None = None
        self.questions: dict[Seat, Question] = {}
        self.result: Result | None = None
        self._resume(None)

    @property
    def round(self) -> int:
        return self._game.round

    def end_talk(self) -> None:
        if self.talk is None:
            raise Refusal("not_asked", "Nobody is talking.")
        self.talk = None
        self._resume({})

    def play(self, seat: Seat, question: Question, tool: str, args: Args, reason: str = "") -> None:
        """Take a seat's answer to `question`, or raise Refusal and change nothing."""
        if self.questions.get(seat) is not question:
            raise self._why_closed(seat, question, tool, args)
        for offer in question.offers:
            if offer.tool == tool and offer.allows(args):
                break
        else:
            if any(offer.tool == tool for offer in question.offers):
                raise Refusal("illegal_move", f"Those arguments are not legal for {tool} now.")
            raise Refusal("wrong_tool", f"{tool} is not offered now.")
        del self.questions[seat]
        self._sealed[seat] = Move(self._game.round, seat, tool, args), question, offer, reason
        if not self.questions:
            self._unseal()

    def _why_closed(self, seat: Seat, question: Question, tool: str, args: Args) -> Refusal:
        if seat not in question.seats:
            return Refusal("not_asked", "You were not asked for a move.")
        move, answered, _, _ = self._sealed.get(seat, (None,) * 4)
        if move is None or answered is not question:
            return Refusal("late", "That question is closed.")
        if (move.tool, move.args) == (tool, args):
            return Refusal("repeated", "That move has already been taken.")
        return Refusal("second_move", "You have already moved, and a move is final.")

    def _unseal(self) -> None:
        """Moves are told in seat order, so the order of their arrival leaves no trace."""
        sealed, self._sealed = self._sealed, {}
        answers = {}
        for seat in sorted(sealed, key=self._order):
            move, question, offer, reason = sealed[seat]
            answers[seat] = move
            data = {"seat": seat, "tool": move.tool, **move.args}
            self.events.append(Event("move", question.audience, move.round, offer.text, data))
            if reason:
                self._game.tell(confidential(seat), "reason", "{seat}'s reason: {words}", seat=seat, words=reason)
        self.moves += answers.values()
        self._resume(answers)

    def _resume(self, answers: Any) -> None:
        while True:
            try:
                step = self._script.send(answers)
            except StopIteration as stop:
                self._finish(stop.value)
                return
            if isinstance(step, Talk):
                self.talk = step
                return
            questions = step if isinstance(step, list) else (step,)
            self.questions = {seat: question for question in questions for seat in question.seats}
            if self.questions:
                return
            answers = {}

    def _finish(self, result: Result) -> None:
        self.result = result
        text = "The game is over. Won by {winners}." if result.winners else "The game is over, with no winner."
        self._game.tell(EVERYONE, "end", text, winners=result.winners, scores=result.scores)
