"""Imports several files as one change: all of it, or none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, NamedTuple

from django.db import transaction
from pydantic import BaseModel

from library import files
from library.shelves import SHELVES, BadEntry, Shelf
from rooms.errors import BadRequest

MAX_FILES = 20
FAULTS_SHOWN = 20


class Source(NamedTuple):
    name: str
    file: IO[bytes]


class Imported(BaseModel):
    added: int = 0
    replaced: int = 0

    def __str__(self) -> str:
        return f"Imported: {self.added} added, {self.replaced} replaced."


class Refused(BadRequest):
    def __init__(self, faults: list[str]) -> None:
        more = len(faults) - FAULTS_SHOWN
        shown = [*faults[:FAULTS_SHOWN], *([f"And {more} more."] if more > 0 else [])]
        # A file or a field may have a name that is not valid Unicode.
        self.lines = ["Nothing was imported.", *(line.encode(errors="replace").decode() for line in shown)]
        super().__init__("\n".join(self.lines))


class _Found(NamedTuple):
    shelf: Shelf
    place: str
    written: object


@transaction.atomic
def import_files(sources: list[Source], *, replace: bool = True) -> Imported:
    """An entry replaces the stored one of its name, or without `replace` gives way to it."""
    if len(sources) > MAX_FILES:
        raise Refused([f"An import takes at most {MAX_FILES} files."])
    batch = _Batch(replace)
    for found in sorted(_read_all(sources), key=lambda found: SHELVES.index(found.shelf)):
        batch.take(found)
    if batch.faults:
        raise Refused(batch.faults)
    return batch.imported


@dataclass
class _Batch:
    replace: bool
    imported: Imported = field(default_factory=Imported)
    faults: list[str] = field(default_factory=list)
    places: dict[tuple[Shelf, str], str] = field(default_factory=dict)

    def take(self, found: _Found) -> None:
        try:
            self._store(*found)
        except BadEntry as error:
            self.faults += (f"{found.place}: {fault}" for fault in error.faults)

    def _store(self, shelf: Shelf, place: str, written: object) -> None:
        entry = shelf.check(written)
        if earlier := self.places.get((shelf, entry["name"])):
            raise BadEntry(("name", f"It is also the name of {earlier}."))
        self.places[shelf, entry["name"]] = place
        if not shelf.rows().filter(name=entry["name"]).exists():
            shelf.put(entry)
            self.imported.added += 1
        elif self.replace:
            shelf.put(entry)
            self.imported.replaced += 1


def _read_all(sources: Iterable[Source]) -> list[_Found]:
    found: list[_Found] = []
    faults = []
    for source in sources:
        try:
            found += _entries(source)
        except files.BadFile as error:
            faults.append(f"{source.name}: {error}")
    if faults:
        raise Refused(faults)
    return found


def _entries(source: Source) -> Iterator[_Found]:
    for shelf, entries in files.read(source.file).items():
        for number, written in enumerate(entries, 1):
            name = written.get("name") if isinstance(written, dict) else None
            called = f" ({name[:80]!r})" if isinstance(name, str) else ""
            yield _Found(shelf, f"{source.name}, entry {number}{called}", written)
