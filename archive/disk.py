"""The archive folder. Only this module turns an id into a path."""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.utils.translation import gettext as _

from archive.errors import DiskTrouble, NoSuchArchive, Unreadable

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 32 * MEGABYTE
MAX_TOTAL_BYTES = 1000 * MEGABYTE
_ID = re.compile(r"[0-9a-f]{10}")
T = TypeVar("T")

# One thread, so that two saves cannot both take the last of the space, and a read waits for the save before it.
# Python also joins it on exit, so a save that has begun outlasts the server's shutdown.
_worker = ThreadPoolExecutor(1, thread_name_prefix="archive")


class Stamp(NamedTuple):
    """Changes when the file does."""

    size: int
    changed: int


def queued(work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
    """Runs off the event loop, after all that was queued before, and in the asker's language."""
    return asyncio.get_running_loop().run_in_executor(_worker, copy_context().run, work, *arguments)


def stamp(room_id: str) -> Stamp | None:
    try:
        found = _path(room_id).stat()
    except (OSError, NoSuchArchive):
        return None
    return Stamp(found.st_size, found.st_ctime_ns)


def stamps() -> dict[str, Stamp]:
    return {path.stem: found for path in settings.ARCHIVE_DIR.glob("*.json") if (found := stamp(path.stem))}


def read(room_id: str, first: int | None = None) -> bytes:
    try:
        with _path(room_id).open("rb") as file:
            if first is None and os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
                raise Unreadable(_too_large())
            return file.read(first)
    except FileNotFoundError:
        raise NoSuchArchive from None
    except OSError as error:
        raise Unreadable(_("This archive cannot be read: %(cause)s.") % {"cause": error.strerror}) from None


def write(room_id: str, content: bytes) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise DiskTrouble(_too_large())
    try:
        if len(content) + sum(each.size for each in stamps().values()) > MAX_TOTAL_BYTES:
            message = _("The archives have reached their limit of %(size)d MB.")
            raise DiskTrouble(message % {"size": MAX_TOTAL_BYTES // MEGABYTE})
        _write_atomically(_path(room_id), content)
    except OSError as error:
        raise DiskTrouble(_("The disk refused it: %(cause)s.") % {"cause": error.strerror or error}) from None


def delete(room_id: str) -> None:
    try:
        _path(room_id).unlink(missing_ok=True)
    except OSError as error:
        raise DiskTrouble(_("This archive cannot be deleted: %(cause)s.") % {"cause": error.strerror}) from None


def _path(room_id: str) -> Path:
    if not _ID.fullmatch(room_id):
        raise NoSuchArchive
    return settings.ARCHIVE_DIR / f"{room_id}.json"


def _write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")  # mode 0600
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        Path(temporary).replace(path)
    finally:
        with suppress(FileNotFoundError):
            Path(temporary).unlink()


def _too_large() -> str:
    return _("An archive may not be larger than %(size)d MB.") % {"size": MAX_FILE_BYTES // MEGABYTE}
