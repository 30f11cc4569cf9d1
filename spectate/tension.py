"""How tense a game is, from 0 to 100: how near its end it is, how hard a seat is pressed, and what just happened."""

from collections import Counter

from spectate.stage import Stage, Told

CURVE_POINTS = 40
ENDGAME = 0.66  # of the way to the end
_STEP = 5  # a finer meter would be sent again with every event
_COOLING = 0.85  # the share of the heat that outlasts a line of the transcript
_SEATS_LOST = 0.65  # about this share of a table is out when a game of elimination ends
_QUESTS_TO_WIN = 3
_HEAT = {
    "move": 0.04,
    "accusation": 0.15,
    "tally": 0.2,
    "kept": 0.1,
    "turn": 0.4,
    "out": 0.5,
    "lie": 0.6,
    "betrayal": 0.7,
}


class Tension:
    def __init__(self) -> None:
        self.level = 10
        self.curve: tuple[int, ...] = (self.level,)  # the peak of each stretch of the game
        self.progress = self._heat = 0.0
        self._quests: Counter[str] = Counter()
        self._stretch, self._lines, self._peak = 4, 0, 0

    def take(self, told: Told, stage: Stage, sparks: list[str], suspicion: float) -> None:
        """`sparks` names what the event set off: accusations, and kinds of highlight."""
        self._approach_end(told, stage)
        if not (told.text or sparks):
            return
        self._heat *= _COOLING
        for cause in {told.event.kind, *sparks}:
            self._heat += (1 - self._heat) * _HEAT.get(cause, 0)
        level = 10 + 40 * self.progress + 20 * suspicion + 45 * self._heat
        self.level = min(100, _STEP * round(level / _STEP))
        self._plot()

    def _approach_end(self, told: Told, stage: Stage) -> None:
        event = told.event
        if event.kind == "phase" and "rounds" in event.data:
            self.progress = (event.round / event.data["rounds"]) ** 2
        elif event.kind == "out":
            lost = sum(standing.out for standing in stage.seats.values()) / len(stage.seats)
            self.progress = min(1, lost / _SEATS_LOST)
        elif event.kind == "quest":
            self._quests[event.data["result"]] += 1
            self.progress = max(self._quests.values()) / _QUESTS_TO_WIN

    def _plot(self) -> None:
        self._lines, self._peak = self._lines + 1, max(self._peak, self.level)
        if self._lines < self._stretch:
            return
        self.curve += (self._peak,)
        self._lines = self._peak = 0
        if len(self.curve) == CURVE_POINTS:
            self.curve = tuple(map(max, self.curve[::2], self.curve[1::2]))
            self._stretch *= 2
