"""The owner's control page: spend, the cap, and each seat's pause and model."""

from asgiref.sync import sync_to_async
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from harness.lookup import profile_names
from harness.profile import HOUSE, HUMAN
from rooms import control
from rooms.access import Visitor
from rooms.errors import BadRequest
from rooms.metrics import seat_bill
from rooms.plan import LEAST_CAP, MOST_CAP
from spectate.views import page
from world.log import OMNISCIENT


class Command(forms.Form):
    action = forms.ChoiceField(choices=[(name, name) for name in ("hold", "release", "swap", "cap")])
    seat = forms.CharField(required=False)
    model = forms.CharField(required=False, max_length=200)
    cap = forms.FloatField(required=False, min_value=LEAST_CAP, max_value=MOST_CAP)


@require_http_methods(["GET", "HEAD", "POST"])
@page
async def control_page(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    room = visitor.control(room_id)
    if request.method == "POST":
        await _obey(Command(request.POST), visitor, room_id)
        return redirect("control", room_id)
    seats = [
        {"id": seat, "name": room.cast[seat].name, "model": model, "held": not room.released[seat].is_set()}
        for seat, model in room.models.items()
        if model != HUMAN
    ]
    context = {
        "visitor": visitor,
        "room": {"id": room.id, "over": room.over, "trouble": room.trouble, "cap": room.spending.cap},
        "seats": seats,
        "open": OMNISCIENT in visitor.views(room),
        "models": [HOUSE, *(await sync_to_async(profile_names)() if visitor.logged_in else ())],
    }
    return render(request, "pages/control.html", context)


@require_safe
@page
async def spend(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    """Who is spending tokens is a secret of the game."""
    visitor.watch(room_id, OMNISCIENT)
    room = visitor.control(room_id)
    rows = [(room.cast[seat].name, bill) for seat, player in room.players.items() if (bill := seat_bill(player))]
    return render(request, "pages/spend.html", {"rows": rows, "spending": room.spending})


async def _obey(command: Command, visitor: Visitor, room_id: str) -> None:
    if not command.is_valid() or (command.cleaned_data["action"] == "cap" and not command.cleaned_data["cap"]):
        raise BadRequest(_("That form was not filled in correctly."))
    given = command.cleaned_data
    if given["action"] == "cap":
        control.set_cap(visitor, room_id, given["cap"])
    elif given["action"] == "swap":
        await control.swap_model(visitor, room_id, given["seat"], given["model"])
    else:
        control.hold_seat(visitor, room_id, given["seat"], held=given["action"] == "hold")
