"""One seat's Agent and session, and the bounded recovery around each of its turns."""

import asyncio
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from agents import Agent, AgentsException, Model, Runner, SessionSettings, ToolsToFinalOutputResult

from harness.chat_model import ChatModel
from harness.context import ContextBudget, hand_over, size
from harness.errors import ContextOverflow, ModelFailure
from harness.profile import HOUSE, Profile
from harness.runs import RUN_CONFIG
from harness.session import MemorySession
from ledger.book import Ledger
from seats.briefing import Briefing, Reader
from seats.character import Character
from seats.cognition import Cognition
from seats.house.model import HouseModel
from seats.mind import Mind
from seats.prompts import Prompts
from seats.schema import Json
from seats.tally import Tally
from seats.text import one_line
from seats.tools import answer, build_tools, schemas
from seats.turn import MoveTurn, SpeechTurn, Submit, Turn
from world.events import Audience, Event, Seat, confidential
from world.game import Table
from world.questions import Question, Talk

RUNS_A_TURN = 2
OVERFLOWS_A_TURN = 4
CALLS_A_RUN = 8
TURN_SECONDS = 240.0
MAX_THOUGHT_LENGTH = 4000

OnDraft = Callable[[Audience, str], None]


class Tongue(NamedTuple):
    name: str
    translate: Callable[[str], str]


class Stuck(Exception):
    """The seat cannot go on until a person acts. The message says why, and holds no secret of the game."""


class Player:
    def __init__(
        self,
        seat: Seat,
        table: Table,
        cast: Mapping[Seat, Character],
        read: Reader,
        profile: Profile | None,
        seed: int,
        tongue: Tongue,
        at_random: bool = False,
    ) -> None:
        """With no profile it is a house player."""
        self.seat, self._table = seat, table
        self.tally = Tally()
        self.billed: list[ChatModel] = []  # every model that has held the seat
        self._session = MemorySession()
        self._turn: Turn
        self._on_draft: OnDraft
        prompts = Prompts(seat, table, cast)
        mind = Mind(Ledger(table, cast, seat), cast[seat], prompts.wording)
        self._cognition = Cognition(mind)
        self._briefing = Briefing(prompts, mind, read, self.tally)
        self._house = partial(
            HouseModel, mind.ledger, cast, seed, read, lambda: self._turn, tongue.translate, at_random
        )
        self._agent: Agent[None] = Agent(
            name=seat,
            instructions=prompts.instructions(tongue.name),
            tools=[*build_tools(table, self._call)],
            tool_use_behavior=self._after_tools,
        )
        self._successors: list[Profile | None] = []
        self._seat(profile)

    def swap(self, profile: Profile | None) -> None:
        """From the next turn on, since one may be under way."""
        self._successors = [profile]

    def _seat(self, profile: Profile | None) -> None:
        self.model: Model = ChatModel(profile) if profile else self._house()
        self._agent.model = self.model
        self._briefing.budget = None
        hand_over(self._session)
        # A house player reads no history, and no window bounds it. It is kept for a model that may take over.
        self._session.session_settings = None if profile else SessionSettings(limit=0)
        if isinstance(self.model, ChatModel):
            self.billed.append(self.model)
            self.model.on_reasoning = self._thought
            fixed = size([self._agent.instructions, schemas(self._table)])
            self._briefing.budget = ContextBudget(self.model, self._session, fixed)

    async def speak(self, talk: Talk, round: int, on_draft: OnDraft) -> list[Event]:
        """Its notes, then its speech and promises unless it is silent, for the room to publish."""
        turn, self._on_draft = SpeechTurn(self.seat, round, talk, self._table.seats), on_draft
        try:
            words = await self._take(turn)
        except ModelFailure as failure:
            if failure.permanent:
                raise Stuck(str(failure)) from None
            words = ""
            turn.restart()
        if turn.envelope and words:
            self.tally.counts["speeches"] += 1
        else:
            self.tally.counts["silences"] += 1
            self._briefing.notice = "Nobody heard you last time: to speak, call prepare_message first."
        return turn.events(words)

    async def move(self, question: Question, round: int, submit: Submit) -> list[Event]:
        """Its notes. The move itself goes to the world."""
        turn = MoveTurn(self.seat, round, question, submit)
        try:
            await self._take(turn)
        except ModelFailure as failure:
            raise Stuck(str(failure)) from None
        self.tally.counts["moves"] += 1
        return turn.notes

    async def _take(self, turn: Turn) -> str:
        if self._successors:
            self._seat(self._successors.pop())
        self._turn, started = turn, time.monotonic()
        self._briefing.begin(turn)
        runs = overflows = 0
        try:
            while True:
                observation = await self._briefing.observation(again=runs > 0)
                try:
                    words = await self._run(turn, observation)
                except ModelFailure as failure:
                    self.tally.counts["failed_runs"] += 1
                    if isinstance(failure, ContextOverflow) and overflows < OVERFLOWS_A_TURN:
                        overflows += 1
                        self._briefing.overflowed(observation)
                        continue
                    runs += 1
                    if failure.permanent or runs == RUNS_A_TURN:
                        raise
                else:
                    self._briefing.delivered()
                    return words
        finally:
            self.tally.seconds.append(time.monotonic() - started)

    async def _run(self, turn: Turn, observation: str) -> str:
        turn.restart()
        history = len(self._session.items)
        try:
            return self._outcome(turn, await self._converse(turn, observation))
        except ModelFailure:
            # A failed run leaves its input in the session, where the next run would double it.
            del self._session.items[history:]
            raise
        finally:
            if isinstance(self.model, ChatModel):
                self.model.on_text = None

    async def _converse(self, turn: Turn, observation: str) -> str:
        try:
            async with asyncio.timeout(TURN_SECONDS):
                result = await Runner.run(
                    self._agent, observation, session=self._session, max_turns=CALLS_A_RUN, run_config=RUN_CONFIG
                )
        except (TimeoutError, AgentsException) as error:
            if turn.moved:
                return ""
            slow = f"took over {TURN_SECONDS:g} s for a turn"
            raise self._fault(slow if isinstance(error, TimeoutError) else "did not finish its turn") from None
        return one_line(str(result.final_output or ""))

    def _outcome(self, turn: Turn, words: str) -> str:
        if turn.moved:
            return ""
        if turn.exhausted or not isinstance(turn, SpeechTurn):
            raise self._fault("made no legal move")
        if turn.envelope and not words:
            raise self._fault("prepared a message and said nothing")
        return words

    def _fault(self, what: str) -> ModelFailure:
        name = self.model.profile.name if isinstance(self.model, ChatModel) else HOUSE
        return ModelFailure(f"The model {name} {what}. Try again, or use a model that is better at tool calls.")

    def _call(self, tool: str, args: Json) -> Json:
        turn = self._turn
        result = answer(turn, tool, args, self._cognition.tools)
        self.tally.called(result, binding=isinstance(turn, MoveTurn) and tool not in self._cognition.tools)
        if isinstance(turn, SpeechTurn) and turn.envelope and isinstance(self.model, ChatModel):
            wide = self.model.profile.stream_speech
            audience = turn.envelope.audience(self.seat, turn.talk) if wide else confidential(self.seat)
            self.model.on_text = lambda text: self._on_draft(audience, text)
        return result

    def _thought(self, reasoning: str) -> None:
        self._turn.note("thought", "{seat} thinks: {words}", words=one_line(reasoning, MAX_THOUGHT_LENGTH))

    def _after_tools(self, _context: Any, _results: Any) -> ToolsToFinalOutputResult:
        """A move ends the run, with no second model call."""
        return ToolsToFinalOutputResult(self._turn.moved or self._turn.exhausted, "")
