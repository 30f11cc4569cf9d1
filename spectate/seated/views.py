from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from rooms import registry
from rooms.access import Visitor, remember_token
from spectate.portraits import portrait_url
from spectate.seated.forms import forms_for, wording
from spectate.views import page
from world.questions import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
@page
async def join(request: HttpRequest, visitor: Visitor, room_id: str, invitation: str) -> HttpResponse:
    """Taking the seat needs a click, so that a chat program's link preview does not use the invitation up."""
    if request.method == "POST":
        seat, token = visitor.join(room_id, invitation)
        await remember_token(request, token)
        return redirect(f"{reverse('room', args=[room_id])}?view={seat}")
    room = registry.find(room_id)
    name = room.cast[room.guests.invited(invitation)].name
    context = {"visitor": visitor, "name": name, "portrait": portrait_url(name), "title": _(room.table.game.title)}
    return render(request, "seated/join.html", context)


@require_safe
@page
async def invitations(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    room = visitor.control(room_id)
    links = [
        (room.cast[seat].name, request.build_absolute_uri(reverse("join", args=[room_id, invitation])))
        for seat, invitation in room.guests.invitations.items()
    ]
    return render(request, "seated/invitations.html", {"links": links, "may_sit": not visitor.seat_in(room)})


@require_http_methods(["GET", "HEAD", "POST"])
@page
async def turn(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    """The seat's panel, as a piece of the room page."""
    room, person = visitor.person(room_id)
    current = request.POST.get("number") == str(person.number)
    forms = forms_for(room, person.turn, request.POST if current else None) if person.turn else []
    for form in filter(lambda form: form.is_valid(), forms):
        try:
            person.answer(person.number, *form.answer())
        except Refusal:
            form.add_error(None, _("That is not a legal move now."))
    context = {"person": person, "forms": forms, "waiting": len(room.guests.invitations), "over": room.over}
    return render(request, "seated/turn.html", context | {"prompt": person.turn and wording(room)(person.turn.prompt)})
