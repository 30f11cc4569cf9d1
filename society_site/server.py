"""Runs the site on Daphne. Rooms live on its event loop."""

import asyncio
import gc
import socket
from contextlib import suppress

import click
from django.conf import settings

from archive import disk
from harness.endpoint import close_endpoints
from rooms import registry
from rooms.errors import RoomError
from rooms.plan import RoomPlan, RoomRequest
from rooms.planning import plan_room
from society_site.asgi import application
from society_site.login import new_login_path
from society_site.site_server import SiteServer

# The dead show their roles, so that viewers see lies come out while the game is on.
_DEMO = RoomRequest(scenario="werewolf", seats=9, options={"reveal_roles": True}, reveal=True)


def run(listener: socket.socket, host: str, *, demo: bool) -> None:
    everywhere = listener.getsockname()[0] == "0.0.0.0"
    if not everywhere:
        settings.ALLOWED_HOSTS.append(host)
    local = f"http://{'127.0.0.1' if everywhere else host}:{listener.getsockname()[1]}"
    site = settings.PUBLIC_URL or local
    plan, login_path = _demo() if demo else None, new_login_path()  # naming a URL also loads every app's hooks

    def announce() -> None:
        if settings.PUBLIC_URL:
            click.echo(f"Point the proxy at: {local}")
            click.echo(f"Health check:       {local}/api/health")
        if plan:
            click.echo(f"Watch a game now:   {site}/rooms/{registry.start(plan)[0].id}")
        click.echo(f"Lobby:              {site}/")
        click.echo(f"Operator login:     {site}{login_path}  (works once)")

    def ready() -> None:
        asyncio.get_event_loop().call_soon(announce)

    _allow_many_sockets()
    listener.setblocking(False)
    gc.freeze()  # the collector need not walk the imported modules again and again
    SiteServer(application, listener.detach(), ready, _wind_down).run()


def _demo() -> RoomPlan | None:
    try:
        return plan_room(_DEMO, may_spend=False)
    except RoomError as error:
        click.echo(f"No demo room: {error}", err=True)
        return None


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 files is fewer than one room's audience."""
    with suppress(ImportError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _wind_down() -> None:
    for room in registry.newest_first():
        registry.remove(room)  # its viewers get the last frame, then a close
    await disk.queued(lambda: None)  # comes after every save that is pending
    await close_endpoints()
