"""What a visitor may do with archives. The API and the page both ask here."""

from contextlib import suppress

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from archive import codec, disk, index, opened, saving
from archive.errors import NoSuchArchive, Unreadable
from archive.record import Record
from rooms import registry
from rooms.access import Visitor
from rooms.errors import NoSuchRoom, NotAllowed, WrongTime
from rooms.room import Room
from rooms.showing import Showing
from world.log import View


async def listed(visitor: Visitor) -> list[index.Entry]:
    return [entry for entry in await disk.queued(index.entries) if _owns(visitor, entry)]


def unsaved(visitor: Visitor) -> list[Room]:
    return [room for room in registry.newest_first() if room in saving.failed and visitor.controls(room)]


async def watch(visitor: Visitor, room_id: str, view: View) -> Showing:
    await disk.queued(index.entry, room_id)
    opened.find(room_id)  # a damaged file is reported even while its room is still in memory
    return visitor.watch(room_id, view)


async def download(visitor: Visitor, room_id: str) -> HttpResponse:
    try:
        room = visitor.control(room_id)
    except NoSuchRoom:
        await _owned(visitor, room_id)
        content = await disk.queued(disk.read, room_id)  # as it is, so that a damaged one can be mended
    else:
        content = await _sound_copy(room)
    disposition = content_disposition_header(as_attachment=True, filename=f"{room_id}.json")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(content, content_type="application/json", headers=headers)


async def delete(visitor: Visitor, room_id: str) -> index.Entry:
    entry = await _owned(visitor, room_id)
    await disk.queued(disk.delete, room_id)
    opened.close(room_id)
    return entry


def _owns(visitor: Visitor, entry: index.Entry) -> bool:
    return visitor.operator or (entry.label is not None and entry.label.owner_sha256 in visitor.digests)


async def _owned(visitor: Visitor, room_id: str) -> index.Entry:
    entry = await disk.queued(index.entry, room_id)
    if _owns(visitor, entry):
        return entry
    if entry.label is None:
        raise NotAllowed(f"{entry.problem} {_('Its owner is unknown, so only the operator may do that.')}")
    raise NotAllowed(_("Only the archive's owner may do that."))


async def _sound_copy(room: Room) -> bytes:
    if not room.over:
        raise WrongTime(_("A game can be downloaded once it is over."))
    with suppress(NoSuchArchive, Unreadable):
        content = await disk.queued(disk.read, room.id)
        await disk.queued(codec.decode, content, room.id)
        return content
    return await disk.queued(codec.encode, Record.of(room))
