"""Filters and tags for templates/boards/."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.utils.html import format_html

from spectate.boards import figures
from spectate.boards.sheets import Sheet
from world.events import Seat

HISTORY_ROUNDS = 10
HISTORY_CELLS = 20  # a board is sent whole, so a larger table shows fewer rounds

register = template.Library()
register.filter(figures.pots)
register.filter(figures.ballot)
register.filter(figures.every)


@register.filter
def of(items: Mapping[Any, Any] | None, key: object) -> Any:
    return items.get(key) if items else None


@register.filter
def nth(items: Sequence[Any], index: int) -> Any:
    return items[index] if index < len(items) else None


@register.filter
def top(amounts: Mapping[Seat, float] | None, least: float) -> float:
    """The end of a scale that has room for all the amounts."""
    return max([least, *(amounts or {}).values()])


@register.filter
def having(rounds: Sequence[Sheet], name: str) -> list[Sheet]:
    return [sheet for sheet in rounds if name in sheet]


@register.filter
def times(count: int | None) -> range:
    return range(1, int(count or 0) + 1)


@register.filter
def minus(whole: int, part: int) -> int:
    return whole - part


@register.filter
def figure(number: object) -> str:
    """A number without needless decimals, or a question mark for one that is not known yet."""
    return f"{number:,.2f}".rstrip("0").rstrip(".") if isinstance(number, int | float) else "?"


@register.simple_tag(takes_context=True)
def who(context: template.Context, seat: Seat) -> str:
    chair = context["chairs"].get(seat)
    return format_html('<b class="{}">{}</b>', seat, chair.name) if chair else ""


@register.inclusion_tag("boards/parts/matrix.html", takes_context=True)
def matrix(context: template.Context, kind: str, harsh: str, *pays: float) -> dict[str, Any]:
    """`pays` are what a seat gets, row by row, with the kind move first."""
    chairs, played = context["chairs"], having(context["rounds"], "payoff")
    return {
        "chairs": chairs,
        "kind": kind,
        "harsh": harsh,
        "rows": figures.matrix_rows(context["last"].get("payoff"), (kind, harsh), pays),
        "played": played[-min(HISTORY_ROUNDS, HISTORY_CELLS // len(chairs)) :],
    }
