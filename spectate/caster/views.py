"""A room for a streaming program's browser source. It is the same whoever asks."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rooms.access import Visitor
from rooms.errors import BadRequest
from rooms.showing import Showing
from spectate.billing import Billing
from spectate.feed import feed_of
from spectate.screen import Screen
from spectate.views import page
from world.log import POSTGAME, PUBLIC, View

MAX_DELAY = 3600


class CasterForm(forms.Form):
    delay = forms.FloatField(required=False, min_value=0, max_value=MAX_DELAY)
    overlay = forms.BooleanField(required=False, widget=forms.TextInput)  # a checkbox would read "0" as on
    voice = forms.BooleanField(required=False, widget=forms.TextInput)


@require_safe
@page
async def caster(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    room, form = Visitor().watch(room_id, PUBLIC), CasterForm(request.GET)
    if not form.is_valid():
        raise BadRequest(_("The delay is a number of seconds, from 0 to %(most)d.") % {"most": MAX_DELAY})
    with translation.override(room.language):
        view, status, screen = _opening(room, delayed=bool(form.cleaned_data["delay"]))
        context = {
            "on_air": form.cleaned_data,
            "room": {"id": room.id, "status": status, "pace": room.pace},
            "game": {"id": room.table.game.id, "title": _(room.table.game.title)},
            "view": view,
            "screen": screen,
            "seats": [screen.parts[seat] for seat in room.table.seats],
        }
        return render(request, "pages/caster.html", context)


def _opening(room: Showing, delayed: bool) -> tuple[View, str, Screen]:
    """A delayed page starts from an empty stage, and does not even say whether the game is over."""
    if delayed:
        screen = Screen(Billing.of(room))
        screen.show([], "running")
        return PUBLIC, "running", screen
    view = POSTGAME if room.status == "finished" else PUBLIC
    return view, room.status, feed_of(room, view).screen
