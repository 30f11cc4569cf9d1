"""The server's tournaments. They live in its memory, on its event loop."""

import asyncio
import secrets
from typing import NamedTuple

from rooms.errors import Full, NoSuchRoom
from tournament.batch import Batch

MAX_RUNNING, MAX_KEPT = 2, 20


class Entry(NamedTuple):
    batch: Batch
    task: asyncio.Task[None]


entries: dict[str, Entry] = {}


def start(batch: Batch) -> str:
    over = [key for key, entry in entries.items() if entry.task.done()]
    if len(entries) - len(over) >= MAX_RUNNING:
        raise Full(f"{MAX_RUNNING} tournaments are running. Stop one, or wait for it.")
    if len(entries) >= MAX_KEPT:
        del entries[over[0]]
    key = secrets.token_hex(5)
    entries[key] = Entry(batch, asyncio.create_task(batch.run()))
    return key


def find(key: str) -> Entry:
    if key not in entries:
        raise NoSuchRoom(f"There is no such tournament. The server keeps the last {MAX_KEPT}, until it restarts.")
    return entries[key]
