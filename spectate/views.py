from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

from asgiref.sync import sync_to_async
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from harness.lookup import profile_names
from harness.profile import HOUSE
from rooms import registry
from rooms.access import Visitor, remember_token, visitor_of
from rooms.errors import BadRequest, RoomError
from rooms.estimate import estimate
from rooms.models import RoomTemplate
from rooms.option_fields import OptionsForm
from rooms.plan import RoomRequest
from rooms.planning import plan_room
from spectate import portraits
from spectate.billing import Billing
from spectate.feed import feed_of
from spectate.forms import RoomForm, SizeForm, TemplateForm
from world.catalog import BadTable, games, set_table
from world.game import Game
from world.log import PUBLIC

ROOMS_LISTED = 24
Page = Callable[..., Coroutine[Any, Any, HttpResponse]]


def page(view: Page) -> Page:
    """Tells the view who is asking, and shows a refusal as a page."""

    @wraps(view)
    async def answer(request: HttpRequest, **route: str) -> HttpResponse:
        visitor = await visitor_of(request)
        try:
            return await view(request, visitor, **route)
        except RoomError as error:
            context = {"visitor": visitor, "status": error.status, "reason": str(error)}
            return render(request, "pages/refused.html", context, status=error.status)

    return never_cache(answer)


@require_safe
@page
async def lobby(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    templates = await sync_to_async(_templates)()
    rooms = registry.newest_first()
    live, over = [room for room in rooms if not room.over], [room for room in rooms if room.over]
    context = {
        "visitor": visitor,
        "live": live[:ROOMS_LISTED],
        "unlisted": len(live[ROOMS_LISTED:]),
        "over": over[:ROOMS_LISTED],
        "games": [_about(game) for game in games().values()],
        "templates": [template for template in templates if visitor.logged_in or not template["models"]],
    }
    return render(request, "pages/lobby.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@page
async def new_room(request: HttpRequest, visitor: Visitor, scenario: str) -> HttpResponse:
    game, data = _game(scenario), request.POST if request.method == "POST" else None
    form = RoomForm(game, await sync_to_async(profile_names)() if visitor.logged_in else None, data)
    options = OptionsForm(game.options_model, data)
    status, likely = 200 if data is None else BadRequest.status, None
    if form.is_valid() and options.is_valid():
        try:
            wanted = form.request(options.options())
            if "estimate" not in request.POST:
                return await _start(request, visitor, wanted)
            likely = await sync_to_async(lambda: estimate(plan_room(wanted, may_spend=visitor.logged_in)))()
            status = 200
        except RoomError as error:
            form.add_error(None, str(error))
            status = error.status
    context = {"visitor": visitor, "form": form, "options": options, "game": _about(game)}
    return render(
        request,
        "pages/new_room.html",
        context | {"games": map(_about, games().values()), "estimate": likely},
        status=status,
    )


@require_safe
@page
async def rules_page(request: HttpRequest, visitor: Visitor, scenario: str) -> HttpResponse:
    game, data = _game(scenario), request.GET if "seats" in request.GET else None
    form, options = SizeForm(game, data), OptionsForm(game.options_model, data)
    table = None if data else set_table(scenario)
    if form.is_valid() and options.is_valid():
        try:
            table = set_table(scenario, form.cleaned_data["seats"], options.options())
        except BadTable as error:
            form.add_error(None, str(error))
    rules = Billing(table, {}).rules() if table else None
    context = {"visitor": visitor, "form": form, "options": options, "game": _about(game), "rules": rules}
    return render(request, "pages/rules.html", context, status=200 if table else BadRequest.status)


@require_POST
@page
async def start_template(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    form = TemplateForm(request.POST)
    if not form.is_valid():
        raise BadRequest(_("Choose a room template."))
    return await _start(request, visitor, RoomRequest(template=form.cleaned_data["template"]))


@require_safe
@page
async def room_page(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    view = request.GET.get("view", PUBLIC)
    room = visitor.watch(room_id, view)
    screen = feed_of(room, view).screen
    context = {
        "visitor": visitor,
        "room": {"id": room.id, "status": room.status, "pace": room.pace, "over": room.over, "language": room.language},
        "game": _about(room.table.game),
        "view": view,
        "views": visitor.views(room),
        "in_control": visitor.controls(room),
        "inviting": visitor.controls(room) and not room.over and not all(room.seat_digests.values()),
        "seated": not room.over and visitor.seat_in(room),
        "screen": screen,
        "seats": [screen.parts[seat] for seat in room.table.seats],
    }
    return render(request, "pages/room.html", context)


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
async def portrait(request: HttpRequest, key: str) -> HttpResponse:
    return HttpResponse(portraits.draw(key), content_type="image/svg+xml")


async def _start(request: HttpRequest, visitor: Visitor, wanted: RoomRequest) -> HttpResponse:
    room, token = await visitor.start(wanted)
    await remember_token(request, token)
    return redirect("room", room.id)


def _templates() -> list[dict[str, Any]]:
    stored = RoomTemplate.objects.select_related("profile").prefetch_related("seat_models__profile")
    return [
        {"name": each.name, "scenario": each.scenario, "models": sorted(set(each.model_names()) - {HOUSE})}
        for each in stored
    ]


def _game(scenario: str) -> type[Game[Any]]:
    if scenario not in games():
        raise Http404
    return games()[scenario]


def _about(game: type[Game[Any]]) -> dict[str, Any]:
    """A template would try to call the game's class."""
    return {"id": game.id, "title": _(game.title), "summary": _(game.summary)}
