"""What everyone knows of a room before a word is said. With a view's events, it is all that a stage needs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from harness.profile import HOUSE, HUMAN
from rooms.showing import Showing
from spectate.portraits import portrait_url
from spectate.ring import Point, places
from world.events import Event, Seat
from world.game import Table
from world.wording import Phrase, Wording


@dataclass(frozen=True)
class Chair:
    seat: Seat
    name: str
    model: str
    portrait: str
    place: Point

    @property
    def scripted(self) -> bool:
        return self.model == HOUSE

    @property
    def human(self) -> bool:
        return self.model == HUMAN

    @property
    def short_model(self) -> str:
        """A name plate has no room for the maker in "maker/model"."""
        return self.model.rpartition("/")[2] or self.model


class Billing:
    def __init__(self, table: Table, chairs: Mapping[Seat, Chair], language: str = "en") -> None:
        self.table, self.chairs = table, chairs
        self.language = language  # that the seats speak
        names = {seat: format_html('<b class="{}">{}</b>', seat, chair.name) for seat, chair in chairs.items()}
        self._wording = Wording(names, gettext, escape)

    @classmethod
    def of(cls, room: Showing) -> Self:
        chairs = {}
        for seat, place in zip(room.table.seats, places(len(room.table.seats)), strict=True):
            name = room.cast[seat].name
            chairs[seat] = Chair(seat, name, room.models[seat], portrait_url(name), place)
        return cls(room.table, chairs, room.language)

    def relabel(self, models: Mapping[Seat, str]) -> bool:
        """Whether a seat has been given another model."""
        swapped = {
            seat: replace(chair, model=models[seat])
            for seat, chair in self.chairs.items()
            if chair.model != models[seat]
        }
        if swapped:
            self.chairs = {**self.chairs, **swapped}
        return bool(swapped)

    def narrate(self, phrase: Phrase | Event) -> SafeString:
        """Safe as HTML: the wording escapes everything but the names, which were escaped above."""
        return mark_safe(self._wording(phrase))

    def mention(self, value: object) -> SafeString:
        return mark_safe(self._wording.value(value))

    def rules(self) -> list[SafeString]:
        return [self.narrate(rule) for rule in self.table.rules()]
