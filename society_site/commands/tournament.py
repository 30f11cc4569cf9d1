import logging
import os
import sys
import time
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from society_site.commands.common import AS_JSON, OPTIONS, SEATS, SEED, set_up

if TYPE_CHECKING:
    from tournament.batch import Batch
    from tournament.schemas import Results

INTERRUPTED = 130
LOG_SECONDS = 5


def _writable(_context: click.Context, _parameter: click.Parameter, path: Path | None) -> Path | None:
    """Found out before any game is paid for. It leaves no new file behind, and an old one as it was."""
    if path:
        existed = os.path.lexists(path)
        try:
            path.open("a").close()
        except OSError as error:
            raise click.BadParameter(f"Cannot write {path}: {error.strerror}.") from None
        if not existed:
            path.unlink()
    return path


_FILE: dict[str, Any] = {"type": click.Path(dir_okay=False, path_type=Path), "callback": _writable}


@click.command()
@click.argument("scenario", metavar="GAME")
@click.option("--model", "models", multiple=True, help="An entrant: house, random, a profile or a model id. 2 to 8.")
@click.option("--games", type=int, required=True, metavar="N", help="Best as a multiple of k(k-1), for k entrants.")
@SEATS
@SEED
@OPTIONS
@click.option("--at-once", default=8, show_default=True, metavar="K", help="How many games run together.")
@click.option("--max-spend", type=float, metavar="USD", help="Stop when the games have cost this much.")
@AS_JSON
@click.option("--csv", "csv_file", help="Write the standings as CSV.", **_FILE)
@click.option("--html", "html_file", help="Write a report with charts.", **_FILE)
def tournament(as_json: bool, csv_file: Path | None, html_file: Path | None, **asked: Any) -> None:
    """Rate entrants over many fresh games, on paired seeds. Ctrl-C keeps the results so far."""
    if len(asked["models"]) < 2:
        raise click.ClickException("Name at least two entrants, such as --model house --model random.")
    if csv_file and html_file and csv_file.resolve() == html_file.resolve():
        raise click.ClickException("--csv and --html need different files.")
    set_up()
    from tournament.page import as_html
    from tournament.results import progress_of, results_of
    from tournament.sheets import as_csv

    batch = _batch(asked)
    interrupted = _play(batch)
    results = results_of(batch.schedule, batch.outcomes, progress_of(batch))
    if as_json:
        click.echo(results.model_dump_json())
    elif results.finished or results.status != "failed":
        _show(results)
    for path, render, encoding in ((csv_file, as_csv, "utf-8-sig"), (html_file, as_html, "utf-8")):
        if path:
            _write(path, render(results).encode(encoding))
    _conclude(results, interrupted)


def _batch(asked: dict[str, Any]) -> "Batch":
    from pydantic import ValidationError

    from rooms.errors import RoomError
    from tournament.batch import Batch
    from tournament.schedule import TournamentRequest, plan_tournament

    try:
        request = TournamentRequest(**asked)
        return Batch(plan_tournament(request), request.at_once, request.max_spend)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0]).replace("_", "-")
        flag = {"models": "--model", "scenario": "GAME"}.get(name, f"--{name}")
        raise click.ClickException(f"Bad {flag}: {fault['msg']}.") from None
    except RoomError as error:
        raise click.ClickException(str(error)) from None


def _play(batch: "Batch") -> bool:
    """Whether it was interrupted."""
    import asyncio

    from rich.console import Console
    from rich.progress import Progress

    from harness.endpoint import close_endpoints

    logging.getLogger("rooms").setLevel(logging.ERROR)  # causes are printed once, with the results
    console, total, logged = Console(stderr=True), batch.schedule.games, time.monotonic()
    bar = Progress(console=console, transient=True)
    task = bar.add_task("Starting", total=total)

    def show() -> None:
        nonlocal logged
        line = f"{len(batch.outcomes):,} of {total:,} games, ${batch.spent:,.4f} spent"
        bar.update(task, completed=len(batch.outcomes), description=line)
        if not console.is_terminal and time.monotonic() - logged >= LOG_SECONDS:
            logged = time.monotonic()
            click.echo(line, err=True)

    async def run() -> None:
        try:
            await batch.run()
        finally:
            await close_endpoints()

    batch.on_change = show
    try:
        with bar if console.is_terminal else nullcontext():
            asyncio.run(run())
    except KeyboardInterrupt:
        batch.stop("It was interrupted.")
        return True
    return False


def _show(results: "Results") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from tournament.sheets import headline, sheets, verdicts

    console = Console(highlight=False, markup=False, emoji=False)
    click.echo(f"{headline(results)}\n")
    for title, head, rows in sheets(results):
        columns = (Column(name, overflow="fold") for name in head)
        grid = Table(*columns, title=title, title_justify="left", box=box.SIMPLE_HEAD)
        for row in rows:
            grid.add_row(*row)
        console.print(grid)
    click.echo("\n".join([*verdicts(results), *results.notes]))


def _write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None


def _conclude(results: "Results", interrupted: bool) -> None:
    if results.status == "failed":
        raise click.ClickException(f"The tournament stopped early. {results.reason}")
    if results.status == "finished" and not results.finished:
        raise click.ClickException(f"Every game is void. {results.voids[0].cause}")
    summary = f"{results.finished:,} of {results.planned:,} games finished, ${results.cost:,.4f} spent."
    click.echo(f"{summary} {results.reason or ''}".strip(), err=True)
    if interrupted:
        sys.exit(INTERRUPTED)
