"""The few archives that are open, as Showings."""

from collections import OrderedDict

from archive import codec, disk
from rooms.showing import Showing

KEPT = 8
_opened: OrderedDict[str, tuple[disk.Stamp, Showing]] = OrderedDict()  # the least recently used first


def find(room_id: str) -> Showing | None:
    stamp = disk.stamp(room_id)
    if room_id in _opened and _opened[room_id][0] != stamp:
        close(room_id)
    if stamp is None:
        return None
    if room_id in _opened:
        _opened.move_to_end(room_id)
    else:
        _opened[room_id] = stamp, codec.decode(disk.read(room_id), room_id).showing()
    if len(_opened) > KEPT:
        close(next(iter(_opened)))
    return _opened[room_id][1]


def close(room_id: str) -> None:
    if room_id in _opened:
        _opened.pop(room_id)[1].close()
