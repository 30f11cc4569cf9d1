"""Composes each turn's observation, and compacts the seat's history when the two would not fit its model."""

from collections.abc import Callable

from harness.context import ContextBudget, size
from seats.mind import Mind
from seats.prompts import Prompts, ask_line
from seats.recap import SUMMARY_TASK, recap, squeeze, summary_words
from seats.tally import Tally
from seats.turn import MoveTurn, Turn
from world.events import Event

Reader = Callable[[int], list[Event]]  # a seat's own view, past the given number
NEWS_SHARE = 0.55  # of the space for history, the most that one turn's news may take


class Briefing:
    """News counts as told only once a run has succeeded, since a failed one is cut from the history."""

    def __init__(self, prompts: Prompts, mind: Mind, read: Reader, tally: Tally) -> None:
        self.notice = ""
        self._prompts, self._mind, self._read, self._tally = prompts, mind, read, tally
        self.budget: ContextBudget | None = None  # a house player has no window
        self._untold: list[Event] = []
        self._mood = ""
        self._summary = ""
        self._recap = ""  # waits here while the history has no message to carry it
        self._must_compact = False
        self._turn: Turn

    def begin(self, turn: Turn) -> None:
        events = self._read(self._mind.ledger.n)
        self._mind.take(events)
        self._untold += events
        self._turn = turn

    async def observation(self, *, again: bool) -> str:
        turn, mind, budget = self._turn, self._mind, self.budget
        news = self._prompts.news(self._untold)
        lines = [
            self.notice,
            *(squeeze(news, int(budget.space * NEWS_SHARE)) if budget else news),
            *mind.recent_thinking(),
            self._changed_mood(),
            *(mind.owed() if isinstance(turn, MoveTurn) else ()),
            f"Your turn. {self._prompts.wording(turn.prompt)}",
            "Your last try failed. Call a tool exactly as the ASK line shows." if again else "",
            ask_line(turn.offers),
        ]
        observation = "\n".join(filter(None, lines))
        if budget and (self._must_compact or not budget.fits(self._recap + observation)):
            await self._compact(budget, observation)
        return f"{self._recap}\n{observation}" if self._recap else observation

    def overflowed(self, observation: str) -> None:
        assert self.budget, "only a provider can overflow"
        self.budget.overflowed(observation)
        self._must_compact = True

    def delivered(self) -> None:
        self._untold, self.notice, self._recap, self._mood = [], "", "", self._mind.mood()
        if self.budget:
            self.budget.turn_ended()
            self._tally.pressure.append(round(self.budget.pressure, 3))

    def _changed_mood(self) -> str:
        mood = self._mind.mood()
        return "" if mood == self._mood else f"Mood: {mood or 'You are calm again.'}"

    async def _compact(self, budget: ContextBudget, observation: str) -> None:
        self._must_compact = False
        self._tally.counts["compactions"] += 1
        dropped = budget.cut(size(observation) + int(budget.space * (1 - NEWS_SHARE)))
        if dropped:
            summary = await budget.summarise(SUMMARY_TASK.format(words=summary_words(budget.space)), dropped)
            self._tally.counts["failed_summaries"] += not summary
            self._summary = summary or self._summary
        told = self._read(0)[: self._mind.ledger.n - len(self._untold)]
        text = recap(self._summary, self._mind, self._prompts, told, budget.space)
        self._recap = "" if budget.open_with(text) else text
