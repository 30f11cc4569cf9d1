"""One seat's Agent and session, and the bounded recovery around each of its turns."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from agents import Agent, AgentsException, Model, Runner, ToolsToFinalOutputResult

from harness.chat_model import ChatModel
from harness.errors import ModelFailure
from harness.profile import Profile
from harness.runs import RUN_CONFIG
from harness.session import MemorySession
from seats.character import Character
from seats.house.model import HouseModel
from seats.prompts import Prompts, ask_line
from seats.text import one_line
from seats.tools import Json, answer, build_tools
from seats.turn import MoveTurn, SpeechTurn, Submit, Turn
from world.events import Audience, Event, Seat, confidential
from world.game import Table
from world.questions import Question, Talk

RUNS_A_TURN = 2
CALLS_A_RUN = 8
TURN_SECONDS = 240.0
MAX_THOUGHT_LENGTH = 4000

Reader = Callable[[int], list[Event]]  # a seat's own view, past the given number
OnDraft = Callable[[Audience, str], None]


class Stuck(Exception):
    """The seat cannot go on until a person acts. The message says why, and holds no secret of the game."""


class Player:
    def __init__(
        self, seat: Seat, table: Table, cast: Mapping[Seat, Character], read: Reader, profile: Profile | None, seed: int
    ) -> None:
        """With no profile it is a house player."""
        self.seat, self.profile = seat, profile
        self.counts: Counter[str] = Counter()
        self._table, self._read = table, read
        self._prompts = Prompts(seat, table, cast)
        self._session = MemorySession()
        self._seen = 0
        self._notice = ""
        self._thoughts: list[str] = []
        self._turn: Turn
        self.model: Model = ChatModel(profile) if profile else HouseModel(seat, table, cast, seed, read, self._now)
        if isinstance(self.model, ChatModel):
            self.model.on_reasoning = self._thoughts.append
        self._agent: Agent[None] = Agent(
            name=seat,
            instructions=self._prompts.instructions(),
            model=self.model,
            tools=[*build_tools(table, self._call)],
            tool_use_behavior=self._after_tools,
        )

    async def speak(self, talk: Talk, round: int, on_draft: OnDraft) -> Event | None:
        """The speech, for the room to publish, or None for silence."""
        turn = SpeechTurn(self.seat, talk, self._table.seats)

        def draft(text: str) -> None:
            if turn.envelope and self.profile:
                wide = self.profile.stream_speech
                on_draft(turn.envelope.audience(self.seat, talk) if wide else confidential(self.seat), text)

        if isinstance(self.model, ChatModel):
            self.model.on_text = draft
        try:
            words = await self._take(turn)
        except ModelFailure as failure:
            if failure.permanent:
                raise Stuck(str(failure)) from None
            words = ""
        finally:
            if isinstance(self.model, ChatModel):
                self.model.on_text = None
        if turn.envelope and words:
            self.counts["speeches"] += 1
            return turn.envelope.sealed(self.seat, talk, round, words)
        self.counts["silences"] += 1
        self._notice = "Nobody heard you last time: to speak, call prepare_message first."
        return None

    async def move(self, question: Question, submit: Submit) -> None:
        try:
            await self._take(MoveTurn(self.seat, question, submit))
        except ModelFailure as failure:
            raise Stuck(str(failure)) from None
        self.counts["moves"] += 1

    def notes(self, round: int) -> list[Event]:
        """What the seat has thought since this was last called."""
        data = [{"seat": self.seat, "words": one_line(text, MAX_THOUGHT_LENGTH)} for text in self._thoughts]
        self._thoughts.clear()
        return [Event("thought", confidential(self.seat), round, "{seat} thinks: {words}", each) for each in data]

    async def _take(self, turn: Turn) -> str:
        self._turn = turn
        events = self._read(self._seen)
        lines = [self._notice, *self._prompts.news(events), f"Your turn. {self._prompts.wording(turn.prompt)}"]
        history = len(self._session.items)
        for run in range(1, RUNS_A_TURN + 1):
            turn.restart()
            try:
                words = await self._run(turn, "\n".join([*filter(None, lines), ask_line(turn.offers)]))
                break
            except ModelFailure as failure:
                # A failed run leaves its input in the session, where the next run would double it.
                del self._session.items[history:]
                self.counts["failed_runs"] += 1
                if failure.permanent or run == RUNS_A_TURN:
                    raise
                lines.append("Your last try failed. Call a tool exactly as the ASK line shows.")
        self._seen += len(events)
        self._notice = ""
        return words

    async def _run(self, turn: Turn, observation: str) -> str:
        try:
            async with asyncio.timeout(TURN_SECONDS):
                result = await Runner.run(
                    self._agent, observation, session=self._session, max_turns=CALLS_A_RUN, run_config=RUN_CONFIG
                )
        except (TimeoutError, AgentsException) as error:
            if turn.moved:
                return ""
            slow = isinstance(error, TimeoutError)
            raise self._fault(
                f"took over {TURN_SECONDS:g} s for a turn" if slow else "did not finish its turn"
            ) from None
        words = one_line(str(result.final_output or ""))
        if turn.moved:
            return ""
        if turn.exhausted or not isinstance(turn, SpeechTurn):
            raise self._fault("made no legal move")
        if turn.envelope and not words:
            raise self._fault("prepared a message and said nothing")
        return words

    def _fault(self, what: str) -> ModelFailure:
        name = self.profile.name if self.profile else "house"
        return ModelFailure(f"The model {name} {what}. Try again, or use a model that is better at tool calls.")

    def _now(self) -> Turn:
        return self._turn

    def _call(self, tool: str, args: Json) -> Json:
        result = answer(self._turn, tool, args)
        if not result["ok"]:
            self.counts[f"refused_{result['code']}"] += 1
        return result

    def _after_tools(self, _context: Any, _results: Any) -> ToolsToFinalOutputResult:
        """A move ends the run, with no second model call."""
        return ToolsToFinalOutputResult(self._turn.moved or self._turn.exhausted, "")
