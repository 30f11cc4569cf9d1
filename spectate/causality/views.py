from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rooms.access import Visitor
from rooms.showing import Showing
from spectate.billing import Billing
from spectate.causality.measures import measures
from spectate.causality.report import report_of
from spectate.views import page
from world.log import OMNISCIENT, PUBLIC, View


@require_safe
@page
async def causality_page(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    view = request.GET.get("view", PUBLIC)
    room = visitor.watch(room_id, view)
    report = report_of(room, view)
    context = {"report": report.html, "n": report.n, "chairs": report.billing.chairs}
    return render(request, "causality/page.html", _frame(visitor, room, view) | context)


@require_safe
@page
async def metrics_page(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    room = visitor.watch(room_id, OMNISCIENT)
    context = measures(room.metrics(), Billing.of(room).chairs)
    return render(request, "causality/metrics.html", _frame(visitor, room, OMNISCIENT) | context)


def _frame(visitor: Visitor, room: Showing, view: View) -> dict[str, Any]:
    return {
        "visitor": visitor,
        "room": {"id": room.id, "over": room.over},
        "status": room.status,
        "title": _(room.table.game.title),
        "view": view,
        "views": visitor.views(room),
    }
