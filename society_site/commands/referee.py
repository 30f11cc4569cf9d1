import json
from collections.abc import Iterator
from typing import TextIO

import click

MAX_LINE = 2_000_000  # characters; 200 days of werewolf at 12 seats take a tenth of it


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig", errors="replace"))
def referee(file: TextIO) -> None:
    """Settle move lists: one JSON line in, and one out. FILE may be - for standard input."""
    from world.referee import BadRecord, settle

    for number, line in enumerate(_lines(file), 1):
        try:
            if line is None:
                raise BadRecord(f"It is longer than {MAX_LINE:,} characters.")
            if line.strip():
                click.echo(json.dumps(settle(line)._asdict()))
        except BadRecord as error:
            click.echo(json.dumps({"error": f"Line {number}: {error}"}))


def _lines(file: TextIO) -> Iterator[str | None]:
    """None stands for a line that is too long, which is never held whole."""
    while line := file.readline(MAX_LINE + 1):
        if len(line) <= MAX_LINE:
            yield line
            continue
        while line and not line.endswith("\n"):
            line = file.readline(MAX_LINE)
        yield None
