"""One view's events as HTML: transcript lines, each rendered once, and the parts of the stage."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from spectate.billing import Billing
from spectate.parts import Context, cut, quoted
from spectate.stage import Stage, Told
from world.events import Event

_INDENT = re.compile(r"\n\s*")


class Screen:
    """It needs no live room, so stored events can be shown on one too."""

    def __init__(self, billing: Billing) -> None:
        self.billing = billing
        self.n = 0
        self.parts: dict[str, SafeString] = {}
        self._stage = Stage(billing.chairs)
        self._inputs: dict[str, object] = {}
        self._lines: list[SafeString] = []
        self._line_numbers: list[int] = []

    def show(self, events: Iterable[Event], status: str) -> dict[str, SafeString]:
        """Takes the view's next events, and returns the parts that now look different."""
        for event in events:
            self.n += 1
            told = Told(self.n, event, self.billing.narrate(event) if event.text else "")
            self._stage.take(told)
            if told.text:
                self._lines.append(_render(["stage/line.html"], quoted(told, self.billing)))
                self._line_numbers.append(self.n)
        return self._redraw(status)

    def lines(self, after: int = 0) -> list[SafeString]:
        return self._lines[bisect_right(self._line_numbers, after) :]

    def _redraw(self, status: str) -> dict[str, SafeString]:
        changed = {}
        for part in cut(self._stage, self.billing, status):
            if part.id in self._inputs and self._inputs[part.id] == part.input:
                continue
            self._inputs[part.id] = part.input
            html = _render(part.templates, part.context())
            if html != self.parts.get(part.id):
                changed[part.id] = self.parts[part.id] = html
        return changed


def _render(templates: Sequence[str], context: Context) -> SafeString:
    return mark_safe(_INDENT.sub(" ", render_to_string(list(templates), context).strip()))
