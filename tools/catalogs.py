"""Keeps the Chinese catalogs in step with the source: `python -m tools.catalogs`."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import TextIO

import click
import django
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from pydantic import TypeAdapter, ValidationError

from tools.messages import ROOT, Source, collect

NAMES = ("pages", "games", "house")
_BLANK = re.compile(r"\{\w*\}|%\(\w+\)[sd]|%%")


class _Undated(Catalog):
    """Babel's own header has the time of day in it, which would change the files on every run."""

    mime_headers = [  # type: ignore[override]  # only Babel's reader sets it, on a catalog of its own
        ("Language", "zh_Hans"),
        ("Plural-Forms", "nplurals=1; plural=0;"),
        ("Content-Type", "text/plain; charset=utf-8"),
    ]


def po_path(name: str) -> Path:
    return ROOT / "locale" / name / "zh_Hans/LC_MESSAGES/django.po"


def read(name: str) -> dict[Source, str]:
    """Each message of a .po file, and its translation or ""."""
    if not po_path(name).exists():
        return {}
    with po_path(name).open("rb") as file:
        return dict(_entry(message) for message in read_po(file, abort_invalid=True) if message.id)


def _entry(message: Message) -> tuple[Source, str]:
    text, plural = (message.id, "") if isinstance(message.id, str) else message.id
    translated = message.string if isinstance(message.string, str) else (message.string or [""])[0]
    return Source(text, message.context or "", plural), translated


def render(entries: Mapping[Source, str]) -> tuple[bytes, bytes]:
    """The .po and the .mo."""
    po, mo = BytesIO(), BytesIO()
    write_po(po, _catalog(entries.items()), width=0)
    # Babel would compile an untranslated plural as its English singular.
    write_mo(mo, _catalog(entry for entry in entries.items() if entry[1]))
    return po.getvalue().rstrip() + b"\n", mo.getvalue()


def _catalog(entries: Iterable[tuple[Source, str]]) -> Catalog:
    catalog = _Undated("zh_Hans", header_comment="# See docs/languages.md.", fuzzy=False)
    for (text, context, plural), translated in entries:
        english, chinese = ((text, plural), (translated,)) if plural else (text, translated)
        # Babel guesses format flags, and takes "{percent}% sure" for printf.
        catalog.add(english, chinese, context=context or None).flags.clear()
    return catalog


def keeps_blanks(source: Source, translated: str) -> bool:
    braces_pair = translated.count("{") == translated.count("}") == len(re.findall(r"\{\w*\}", translated))
    return braces_pair and set(_BLANK.findall(translated)) == set(_BLANK.findall(source.plural or source.text))


def updated(imported: Mapping[str, str]) -> dict[str, dict[Source, str]]:
    """A translation follows its message from one catalog to another."""
    known = {source.key: text for name in NAMES for source, text in read(name).items() if text} | dict(imported)
    catalogs = {name: {each: known.get(each.key, "") for each in found} for name, found in collect().items()}
    for entries in catalogs.values():
        for source, translated in entries.items():
            if translated and not keeps_blanks(source, translated):
                raise click.ClickException(f"{translated!r} does not have the blanks of {source.key!r}.")
    return catalogs


def _save(name: str, entries: Mapping[Source, str]) -> None:
    path, (po, mo) = po_path(name), render(entries)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(po)
    path.with_suffix(".mo").write_bytes(mo)


def _load(file: TextIO) -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(file.read())
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise click.ClickException(f"{file.name} is not a JSON map from English to Chinese. {cause}.") from None


@click.command()
@click.option("--missing", type=click.Choice(NAMES), help="Only print this catalog's untranslated messages, as JSON.")
@click.option("--import", "files", type=click.File(encoding="utf-8"), multiple=True, help="A JSON map to fill from.")
def main(missing: str | None, files: tuple[TextIO, ...]) -> None:
    """Update each .po file from the source, and compile it."""
    imported = {key: text for file in files for key, text in _load(file).items() if text}
    catalogs = updated(imported)
    if missing:
        keys = [source.key for source, text in catalogs[missing].items() if not text]
        click.echo(json.dumps(keys, ensure_ascii=False, indent=0))
        return
    for name, entries in catalogs.items():
        _save(name, entries)
        click.echo(f"{name}: {sum(map(bool, entries.values()))} of {len(entries)} translated")
    if unused := imported.keys() - {source.key for entries in catalogs.values() for source in entries}:
        click.echo(f"Left out, as no catalog has them: {json.dumps(sorted(unused), ensure_ascii=False)}", err=True)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "society_site.settings")
    django.setup()
    main()
