"""The three JSON files: from bytes to lists of entries, and back."""

import json
import re
from typing import IO, Any

import pyjson5

from library.shelves import SHELVES, Shelf

VERSION = 1
MAX_MEGABYTES = 4
MAX_ENTRIES = 2000


class BadFile(ValueError):
    """The message names the cause."""


def write(shelf: Shelf) -> bytes:
    return f"{json.dumps({'version': VERSION, shelf.key: shelf.entries()}, indent=2, ensure_ascii=False)}\n".encode()


def read(file: IO[bytes]) -> dict[Shelf, list[Any]]:
    data = file.read(MAX_MEGABYTES * 2**20 + 1)
    if len(data) > MAX_MEGABYTES * 2**20:
        raise BadFile(f"It is larger than {MAX_MEGABYTES} MB.")
    document = _parse(_decode(data))
    lists = _bare_list(document) if isinstance(document, list) else _lists(document)
    if sum(map(len, lists.values())) > MAX_ENTRIES:
        raise BadFile(f"It has more than {MAX_ENTRIES} entries.")
    return lists


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile(f"Line {line} is not Unicode text. Save the file as UTF-8.") from None


def _parse(text: str) -> object:
    try:
        return pyjson5.decode(text)
    except pyjson5.Json5Exception as error:
        # The parser counts characters, and people count lines.
        cause = re.sub(r"near (\d+)", lambda near: f"on line {_line(text, int(near[1]))}", str(error.message))
        raise BadFile("It is not JSON. " + cause.replace(" b'", " '") + ".") from None


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _bare_list(entries: list[Any]) -> dict[Shelf, list[Any]]:
    fields = {field for entry in entries if isinstance(entry, dict) for field in entry}
    shelves = [shelf for shelf in SHELVES if shelf.telltale in fields]
    if entries and len(shelves) != 1:
        raise BadFile(f"It is not clear what this list holds. {_shape()}")
    return dict.fromkeys(shelves, entries)


def _lists(document: object) -> dict[Shelf, list[Any]]:
    if not isinstance(document, dict):
        raise BadFile(f"It holds no entries. {_shape()}")
    _check_version(document.get("version", VERSION))
    lists: dict[Shelf, Any] = {shelf: document[shelf.key] for shelf in SHELVES if shelf.key in document}
    if unknown := document.keys() - {"version", *(shelf.key for shelf in lists)}:
        raise BadFile(f"There is no section called {min(unknown)[:60]!r}. {_shape()}")
    if not lists or not all(isinstance(entries, list) for entries in lists.values()):
        raise BadFile(f"It holds no list of entries. {_shape()}")
    return lists


def _check_version(version: object) -> None:
    written = str(version).strip().removesuffix(".0")[:20]
    if written.isdecimal() and int(written) > VERSION:
        raise BadFile(f"It is version {written}, and this Society reads version {VERSION}. Upgrade Society.")
    if written != str(VERSION):
        raise BadFile(f"Its version should be {VERSION}, not {written!r}.")


def _shape() -> str:
    keys = ", ".join(shelf.key for shelf in SHELVES)
    return f'Write {{"version": {VERSION}, "KIND": [...]}}, where KIND is one of: {keys}.'
