"""Every route, room page and view, as each kind of visitor. A new route fails here until it has a row."""

import json
import re
import time
from functools import cache

import aiohttp
import pytest
from django.urls import URLResolver, get_resolver

from tests.support.server import Server

VISITORS = ("stranger", "seat holder", "another room's owner", "owner", "operator")
ANYONE = (200, 200, 200, 200, 200)
NOBODY = (403, 403, 403, 403, 403)
OWNER = (403, 403, 403, 200, 200)
SEAT = (403, 200, 403, 403, 403)
SEAT_AND_OWNER = (403, 200, 403, 200, 200)
OPERATOR = (403, 403, 403, 403, 200)
GAME = {"scenario": "stag-hunt", "options": {"rounds": 1}, "pace": 0}
CSRF = {"Cookie": f"society_csrf={'c' * 32}", "X-CSRFToken": "c" * 32}


def only(rights, status):
    """Those with the right get past the check of it, to `status`."""
    return tuple(status if each == 200 else each for each in rights)


# A route, to the room's state, the statuses in the order of VISITORS, and the body if it takes one.
ROUTES = {
    "GET /api/health": ("live", ANYONE),
    "GET /api/scenarios": ("live", ANYONE),
    "GET /api/leaderboard": ("live", ANYONE),
    "GET /api/rooms": ("live", ANYONE),
    "POST /api/rooms": ("live", only(ANYONE, 201), GAME),
    "POST /api/estimate": ("live", ANYONE, GAME),
    "DELETE /api/rooms/{room_id}": ("live", OWNER),
    "POST /api/rooms/{room_id}/pause": ("live", OWNER),
    "POST /api/rooms/{room_id}/resume": ("live", OWNER),
    "GET /api/rooms/{room_id}/trouble": ("live", OWNER),
    "GET /api/rooms/{room_id}/metrics": ("finished", OWNER),
    "POST /api/rooms/{room_id}/seats/{seat}/pause": ("house", OWNER),
    "POST /api/rooms/{room_id}/seats/{seat}/resume": ("house", OWNER),
    "PUT /api/rooms/{room_id}/seats/{seat}/model": ("house", OWNER, {"model": "house"}),
    "PUT /api/rooms/{room_id}/cap": ("house", OPERATOR, {"spending_cap": 1}),  # an owner has to log in
    "POST /api/rooms/{room_id}/join": ("live", NOBODY, {"invitation": "guessed"}),
    "GET /api/rooms/{room_id}/turn": ("live", SEAT),
    "POST /api/rooms/{room_id}/turn": ("live", only(SEAT, 409), {"number": 99, "tool": "decline"}),
    "GET /api/archives": ("finished", ANYONE),
    "GET /api/archives/{room_id}/download": ("finished", OWNER),
    "DELETE /api/archives/{room_id}": ("finished", OWNER),
    "GET /api/characters": ("live", OPERATOR),
    "PUT /api/characters": ("live", OPERATOR, {"name": "Newcomer", "persona": "Quiet."}),
    "DELETE /api/characters/{name}": ("live", only(OPERATOR, 404)),
    "GET /api/templates": ("live", OPERATOR),
    "PUT /api/templates": ("live", only(OPERATOR, 422), {}),
    "DELETE /api/templates/{name}": ("live", only(OPERATOR, 404)),
    "GET /api/export/{file}": ("live", only(OPERATOR, 404)),
    "POST /api/import": ("live", only(OPERATOR, 422)),
    "GET /api/profiles": ("live", OPERATOR),
    "PUT /api/profiles/{name}": ("live", only(OPERATOR, 422), {}),
    "DELETE /api/profiles/{name}": ("live", only(OPERATOR, 404)),
    "GET /api/presets": ("live", OPERATOR),
    "POST /api/endpoint-models": ("live", only(OPERATOR, 422), {}),
    "POST /api/model-tests": ("live", only(OPERATOR, 422), {}),
    "GET /api/tournaments": ("live", OPERATOR),
    "POST /api/tournaments": ("live", only(OPERATOR, 422), {}),
    "GET /api/tournaments/{tournament_id}": ("live", only(OPERATOR, 404)),
    "DELETE /api/tournaments/{tournament_id}": ("live", only(OPERATOR, 404)),
    "GET /caster/{room_id}": ("live", ANYONE),
    "GET /rooms/{room_id}/metrics": ("finished", OWNER),
    "GET /rooms/{room_id}/invitations": ("live", OWNER),
    "GET /rooms/{room_id}/control": ("live", OWNER),
    "GET /rooms/{room_id}/spend": ("house", OWNER),
    "GET /rooms/{room_id}/join/{invitation}": ("live", NOBODY),
    "GET /rooms/{room_id}/turn": ("live", SEAT),
    "POST /archives/{room_id}/delete": ("finished", OWNER),
}
VIEWS = {
    "live": {"public": ANYONE, "postgame": NOBODY, "omniscient": NOBODY, "p1": SEAT, "p2": NOBODY},
    "house": {"public": ANYONE, "postgame": NOBODY, "omniscient": OWNER, "p1": OWNER, "p2": OWNER},
    "finished": {"public": ANYONE, "postgame": ANYONE, "omniscient": OWNER, "p1": SEAT_AND_OWNER, "p2": OWNER},
}
VIEWED = {
    "GET /api/rooms/{room_id}": VIEWS,
    "GET /api/rooms/{room_id}/ledger": VIEWS,
    "GET /api/archives/{room_id}": ["finished"],
    "GET /rooms/{room_id}": VIEWS,
    "GET /rooms/{room_id}/causality": VIEWS,
    "GET /rooms/{room_id}/replay": ["finished"],
    "GET /rooms/{room_id}/replay.json": ["finished"],
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rights"), "--no-demo") as running:
        yield running


def ask(site, path, body=None, token=None):
    return json.loads(site.request(path, body, token=token)[2])


def play_to_the_end(site, room, token):
    deadline = time.monotonic() + 30
    while ask(site, room)["status"] != "finished":
        assert time.monotonic() < deadline
        if turn := ask(site, f"{room}/turn", token=token):
            offer = turn["ask"][0]
            args = {name: legal[0] for name, legal in offer["args"].items()}
            ask(site, f"{room}/turn", {"number": turn["number"], "tool": offer["tool"], "args": args}, token)


def new_room(site, state):
    """Its id, and each visitor's token. A house room has no seat to hold, so that visitor sits in another."""
    seated = site.create(**GAME, humans=["p1"], archive=state == "finished")
    path = f"/api/rooms/{seated['id']}"
    seat = ask(site, f"{path}/join", {"invitation": seated["invitations"]["p1"]})["seat_token"]
    if state == "finished":
        play_to_the_end(site, path, seat)
    room = site.create(**GAME, paused=True) if state == "house" else seated
    return room["id"], (None, seat, another_owner(site), room["owner_token"], site.operator)


shared_room = cache(new_room)


@cache
def another_owner(site):
    return site.create(**GAME, paused=True)["owner_token"]


def statuses(site, route, state, body=None):
    method, path = route.split()
    found = {}
    for at, visitor in enumerate(VISITORS):
        room_id, tokens = (new_room if method != "GET" and "{room_id}" in path else shared_room)(site, state)
        filled = re.sub(r"{\w+}", "absent", path.replace("{room_id}", room_id).replace("{seat}", "p2"))
        found[visitor] = site.request(filled, body, method=method, token=tokens[at], headers=CSRF)[0]
    return found


def paths_of(patterns, prefix="/"):
    for each in patterns:
        path = prefix + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(each.pattern))
        yield from paths_of(each.url_patterns, path) if isinstance(each, URLResolver) else [path]


def test_every_route_and_room_page_has_a_row(site):
    paths = ask(site, "/api/openapi.json")["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert routes == {route for route in ROUTES | VIEWED if " /api/" in route}
    pages = {path for path in paths_of(get_resolver().url_patterns) if "{room_id}" in path and path not in paths}
    assert pages == {route.split()[1] for route in ROUTES | VIEWED if " /api/" not in route}


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_admits_only_those_with_the_right(site, route):
    state, expected, *body = ROUTES[route]
    assert statuses(site, route, state, *body) == dict(zip(VISITORS, expected, strict=True))


@pytest.mark.parametrize(("route", "state"), [(route, state) for route, states in VIEWED.items() for state in states])
def test_a_view_is_given_only_to_those_with_the_right(site, route, state):
    found = {view: tuple(statuses(site, f"{route}?view={view}", state).values()) for view in VIEWS[state]}
    assert found == VIEWS[state]


async def socket_status(http, path, token):
    try:
        await (await http.ws_connect(path, headers={"Authorization": f"Bearer {token}"} if token else {})).close()
    except aiohttp.WSServerHandshakeError as refusal:
        return refusal.status
    return 200


@pytest.mark.parametrize("state", VIEWS)
async def test_a_socket_is_given_only_to_those_with_the_right(site, state):
    room_id, tokens = shared_room(site, state)
    async with aiohttp.ClientSession(site.url) as http:
        for view, expected in VIEWS[state].items():
            found = [await socket_status(http, f"/ws/rooms/{room_id}?view={view}", token) for token in tokens]
            assert tuple(found) == expected, view
