import gzip

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rooms.access import Visitor
from rooms.errors import WrongTime
from rooms.plan import READING_PACE
from rooms.showing import Showing
from spectate.billing import Chair
from spectate.replay.reel import opening, reel_of
from spectate.views import page
from world.log import OMNISCIENT, POSTGAME, PUBLIC, View

SPEEDS = (0.5, 1, 2, 4, 8, 16)


@require_safe
@page
async def replay_page(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    room, view = _past_game(request, visitor, room_id)
    screen, game = opening(room, view), room.table.game
    context = {
        "visitor": visitor,
        "room": {"id": room.id, "status": "running", "pace": READING_PACE},
        "game": {"id": game.id, "title": _(game.title)},
        "view": view,
        "tabs": [_tab(each, screen.billing.chairs.get(each)) for each in visitor.views(room)],
        "screen": screen,
        "seats": [screen.parts[seat] for seat in room.table.seats],
        "speeds": SPEEDS,
    }
    return render(request, "replay/page.html", context)


@require_safe
@page
async def replay_reel(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    reel = await reel_of(*_past_game(request, visitor, room_id))
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(reel, content_type="application/json", headers={"Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(reel), content_type="application/json")


def _past_game(request: HttpRequest, visitor: Visitor, room_id: str) -> tuple[Showing, View]:
    view = request.GET.get("view", PUBLIC)
    room = visitor.watch(room_id, view)
    if not room.over:
        raise WrongTime(_("The replay opens when the game is over."))
    return room, view


def _tab(view: View, chair: Chair | None) -> tuple[View, str, Chair | None]:
    if chair:
        return view, _("As %(name)s sees it") % {"name": chair.name}, chair
    return view, {PUBLIC: _("Public"), POSTGAME: _("Postgame"), OMNISCIENT: _("Omniscient")}[view], None
