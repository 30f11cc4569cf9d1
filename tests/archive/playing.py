from django.conf import settings
from django.test import AsyncClient

from archive import disk
from rooms import registry
from tests.support.rooms import plan, stopped

OPERATOR = settings.OPERATOR_TOKEN


async def settled():
    await disk.queued(disk.stamps)


async def played(scenario="prisoners-dilemma", seats=None, options=None, *, archive=True, forget=False, **more):
    """A finished room and its owner's token. With `forget` it has left memory, as after a restart."""
    room, token = registry.start(plan(scenario, seats, options, archive=archive, **more))
    await stopped(room)
    await settled()
    if forget:
        registry.remove(room)
    return room, token


async def ask(path, token=None, method="get"):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return await getattr(AsyncClient(enforce_csrf_checks=True), method)(path, headers=headers)
