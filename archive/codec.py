"""A record as bytes, and back. Whatever is wrong with the bytes is said in one sentence."""

import json
from typing import TypeVar

from django.utils.translation import gettext as _
from pydantic import ValidationError
from pydantic_core import from_json, to_jsonable_python

from archive.errors import Unreadable
from archive.record import VERSION, Label, Record
from world.wording import Wording

LabelT = TypeVar("LabelT", bound=Label)


def encode(record: Record) -> bytes:
    text = json.dumps(record.model_dump(), ensure_ascii=False, separators=(",", ":"), default=to_jsonable_python)
    return text.encode(errors="replace")  # a model can send half of a surrogate pair


def decode(content: bytes, room_id: str) -> Record:
    record = _parse(Record, content, room_id, partial=False)
    words = Wording({})
    try:
        for phrase in record.snapshot.table.rules:
            words(phrase)
        for stored in record.events:
            words(stored.event())
    except (LookupError, ValueError, AttributeError, TypeError):
        raise _damaged(_("a sentence does not match its data")) from None
    return record


def decode_label(start: bytes, room_id: str) -> Label:
    return _parse(Label, start, room_id, partial=True)


def _parse(model: type[LabelT], content: bytes, room_id: str, *, partial: bool) -> LabelT:
    try:
        data = from_json(content, allow_partial=partial)
    except ValueError:
        raise _damaged(_("it is cut short, or is not JSON")) from None
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        message = _("This archive has version %(found)d, and this server reads up to %(known)d. Upgrade Society.")
        raise Unreadable(message % {"found": version, "known": VERSION})
    try:
        parsed = model.model_validate(data)
    except ValidationError as error:
        # Only the outermost field is named: anyone may read this, and the rest could tell a secret of the game.
        fault = error.errors()[0]
        raise _damaged(": ".join([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")])) from None
    if parsed.room.id != room_id:
        raise _damaged(_("its name is not its room's id"))
    return parsed


def _damaged(cause: str) -> Unreadable:
    return Unreadable(_("This archive is damaged (%(cause)s).") % {"cause": cause})
