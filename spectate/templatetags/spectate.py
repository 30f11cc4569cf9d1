from collections import Counter
from collections.abc import Iterable

from django import template
from django.utils.translation import gettext

from rooms.room import Room
from spectate.portraits import portrait_url

register = template.Library()
register.filter("portrait", portrait_url)


@register.filter
def counted(items: Iterable[str]) -> list[tuple[str, int]]:
    return list(Counter(items).items())


@register.filter
def game_title(room: Room) -> str:
    return gettext(room.table.game.title)
