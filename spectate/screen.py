"""One view's events as HTML: transcript lines, each rendered once, and the parts of the stage."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from spectate.billing import Billing
from spectate.drama import Drama
from spectate.parts import Context, cut, quoted
from spectate.stage import Stage, Told
from world.events import Event
from world.log import PUBLIC, View

_INDENT = re.compile(r"\s*\n\s*")


class Screen:
    """It needs no live room, so stored events can be shown on one too."""

    def __init__(self, billing: Billing, view: View = PUBLIC) -> None:
        self.billing = billing
        self.n = 0
        self.parts: dict[str, SafeString] = {}
        self._stage = Stage(billing.chairs)
        self._drama = Drama(billing, view)
        self.highlights = self._drama.highlights.all
        self._inputs: dict[str, object] = {}
        self._lines: list[SafeString] = []
        self._line_numbers: list[int] = []

    def show(self, events: Iterable[Event], status: str) -> dict[str, SafeString]:
        """Takes the view's next events, and returns the parts that now look different."""
        for event in events:
            self.n += 1
            told = Told(self.n, event, self.billing.narrate(event) if event.text else "")
            self._stage.take(told)
            chips = self._drama.take(told, self._stage)
            if told.text or chips:
                self._lines.append(_render(["stage/line.html"], quoted(told, self.billing) | {"chips": chips}))
                self._line_numbers.append(self.n)
        return self._redraw(status)

    @property
    def direction(self) -> dict[str, object]:
        """The tension and the camera's cue, for a client that draws its own stage."""
        return {"tension": self._drama.tension.level, "cue": self._drama.cue._asdict()}

    def lines(self, after: int = 0) -> list[SafeString]:
        return self._lines[bisect_right(self._line_numbers, after) :]

    def _redraw(self, status: str) -> dict[str, SafeString]:
        changed = {}
        for part in cut(self._stage, self._drama, self.billing, status):
            if part.id in self._inputs and self._inputs[part.id] == part.input:
                continue
            self._inputs[part.id] = part.input
            html = _render(part.templates, part.context())
            if html != self.parts.get(part.id):
                changed[part.id] = self.parts[part.id] = html
        return changed


def _render(templates: Sequence[str], context: Context) -> SafeString:
    return mark_safe(_INDENT.sub(" ", render_to_string(list(templates), context).strip()))
