"""A room's events, printed as they are shown."""

from functools import partial

from rich.console import Console
from rich.text import Text

from harness.profile import HOUSE
from rooms.language import translate
from rooms.plan import RoomPlan
from rooms.room import Room
from seats.text import one_line
from world.wording import Wording

_STYLES = {"speech": "", "end": "bold green"} | dict.fromkeys(
    ("reason", "thought", "note", "beliefs", "plan"), "dim italic"
)


class Transcript:
    def __init__(self, plan: RoomPlan, view: str) -> None:
        self._view, self._seen = view, 0
        self._console = Console(highlight=False)
        names = {seat: one_line(character.name) for seat, character in plan.cast.items()}
        self._words = Wording(names, partial(translate, plan.language))
        self._console.print(Text(f"{plan.table.game.title}, seed {plan.seed}", "bold"))
        for seat, profile in plan.profiles.items():
            player = one_line(profile.name) if profile else f"{HOUSE}, scripted"
            self._console.print(Text(f"  {seat} {self._words.value(seat)} ({player})"))

    def show(self, room: Room) -> None:
        for event in room.events(self._view, self._seen):
            self._seen += 1
            if event.kind == "phase":
                self._console.rule(Text(self._words(event), "bold"))
            elif event.text:
                line = Text(self._words(event), _STYLES.get(event.kind, "cyan"))
                if event.kind == "speech":
                    line.stylize("bold", 0, len(self._words.value(event.data["seat"])))
                self._console.print(line if event.audience.public else Text.assemble(("secret ", "magenta"), line))
