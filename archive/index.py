"""Which archives there are and whose, from the start of each file. It runs on the disk's thread."""

from contextlib import suppress
from typing import NamedTuple

from archive import codec, disk
from archive.errors import NoSuchArchive, Unreadable
from archive.record import Label

LABEL_BYTES = 16_384


class Entry(NamedTuple):
    id: str
    stamp: disk.Stamp
    label: Label | None  # without one its owner is unknown, and it is the operator's alone
    problem: str


_entries: dict[str, Entry] = {}


def entries() -> list[Entry]:
    """The newest game first, and those of unknown age last."""
    stamps = disk.stamps()
    for gone in _entries.keys() - stamps.keys():
        del _entries[gone]
    found = [_entry(room_id, stamp) for room_id, stamp in stamps.items()]
    return sorted(found, key=lambda each: -each.label.room.created_at.timestamp() if each.label else 0)


def entry(room_id: str) -> Entry:
    stamp = disk.stamp(room_id)
    if stamp is None:
        raise NoSuchArchive
    return _entry(room_id, stamp)


def _entry(room_id: str, stamp: disk.Stamp) -> Entry:
    if room_id not in _entries or _entries[room_id].stamp != stamp:
        _entries[room_id] = _examine(room_id, stamp)
    return _entries[room_id]


def _examine(room_id: str, stamp: disk.Stamp) -> Entry:
    label = None
    with suppress(Unreadable, NoSuchArchive):
        label = codec.decode_label(disk.read(room_id, LABEL_BYTES), room_id)
    if label and stamp.size <= disk.MAX_FILE_BYTES:
        return Entry(room_id, stamp, label, "")
    # Either something is wrong, and opening it says what, or a tool has put its keys in another order.
    try:
        record = codec.decode(disk.read(room_id), room_id)
    except (Unreadable, NoSuchArchive) as error:
        return Entry(room_id, stamp, label, str(error))
    return Entry(room_id, stamp, Label.model_validate(dict(record)), "")
