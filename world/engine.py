"""The reducer: (table, seed, moves) in, events and open questions out. Nothing else changes a world."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from world.catalog import read_setup
from world.events import EVERYONE, Seat, confidential, new_event
from world.game import Result, Table
from world.questions import Args, Move, Question, Refusal, Talk

_new_move: Callable[[tuple[int, Seat, str, Args]], Move] = partial(tuple.__new__, Move)  # as for new_event


class World:
    """At any time it has `talk`, or open `questions`, or a `result`."""

    def __init__(self, table: Table, seed: int, setup: Mapping[str, Any] | None = None) -> None:
        self.table = table
        self._game = table.game(table, read_setup(table, setup), Random(seed))
        self._script = self._game.play()
        self._sealed: dict[Seat, tuple[str, Args, Question, str, str]] = {}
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
        self._sealed[seat] = tool, args, question, offer.text, reason
        if not self.questions:
            self._unseal()

    def _why_closed(self, seat: Seat, question: Question, tool: str, args: Args) -> Refusal:
        if seat not in question.seats:
            return Refusal("not_asked", "You were not asked for a move.")
        sealed = self._sealed.get(seat)
        if sealed is None or sealed[2] is not question:
            return Refusal("late", "That question is closed.")
        if sealed[:2] == (tool, args):
            return Refusal("repeated", "That move has already been taken.")
        return Refusal("second_move", "You have already moved, and a move is final.")

    def _unseal(self) -> None:
        """Moves are told in seat order, so the order of their arrival leaves no trace."""
        sealed, self._sealed = self._sealed, {}
        answers, round, events = {}, self._game.round, self.events
        for seat in [seat for seat in self.table.seats if seat in sealed] if len(sealed) > 1 else sealed:
            tool, args, question, text, reason = sealed[seat]
            answers[seat] = _new_move((round, seat, tool, args))
            events.append(new_event(("move", question.audience, round, text, {"seat": seat, "tool": tool, **args})))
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
            if isinstance(step, Question):
                self.questions = dict.fromkeys(step.seats, step)
            else:
                self.questions = {seat: question for question in step for seat in question.seats}
            if self.questions:
                return
            answers = {}

    def _finish(self, result: Result) -> None:
        self.result = result
        text = "The game is over. Won by {winners}." if result.winners else "The game is over, with no winner."
        self._game.tell(EVERYONE, "end", text, winners=result.winners, scores=result.scores)
