import json
import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from society_site.commands.common import AS_JSON, OPTIONS, SEATS, SEED, table_for

if TYPE_CHECKING:
    from world.engine import World
    from world.game import Table


@click.command()
@click.argument("game")
@click.option("--games", default=1000, show_default=True, type=click.IntRange(1, 10_000_000), metavar="N")
@click.option("--strategy", type=click.Choice(["house", "random"]), default="house", show_default=True)
@SEATS
@SEED
@OPTIONS
@AS_JSON
def simulate(
    game: str, games: int, strategy: str, seats: int | None, seed: int | None, options: dict[str, Any], as_json: bool
) -> None:
    """Play many games by the rules alone, and print win rates and scores with 95% intervals."""
    from rich.console import Console
    from rich.progress import track

    from world.standings import Standings

    table = table_for(game, seats, options)
    first = secrets.randbits(32) if seed is None else seed
    play, standings, console = _player(table, strategy), Standings(), Console(stderr=True)
    seeds = range(abs(first), abs(first) + games)  # Random ignores a seed's sign, so a run across 0 would repeat games
    for each in track(seeds, "Playing", console=console, transient=True, disable=not console.is_terminal):
        standings.add(play(each))
    report = {"scenario": game, "strategy": strategy, "seed": first, **standings.report()}
    if as_json:
        click.echo(json.dumps(report))
    else:
        _show(table, report)


def _player(table: "Table", strategy: str) -> "Callable[[int], World]":
    from rooms.rehearsal import rehearse
    from seats.casting import draw_cast, read_characters
    from society_site.folders import SHIPPED
    from world.chance import play_at_random

    if strategy == "random":
        return lambda seed: play_at_random(table, seed)
    library = {character.name: character for character in read_characters(SHIPPED / "data" / "characters.json")}
    return lambda seed: rehearse(table, seed, [library[name] for name in draw_cast(library, len(table.seats), seed)])


def _show(table: "Table", report: dict[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    def cells(estimate: dict[str, Any], form: str) -> list[str]:
        interval = "" if estimate["low"] is None else f"{estimate['low']:{form}} to {estimate['high']:{form}}"
        return [f"{estimate['value']:{form}}", interval]

    scored = not report["sides"]  # where sides win, a score only repeats the win
    grid = Table("", "Wins", "95% interval", *["Mean score", "95% interval"] * scored, box=box.SIMPLE_HEAD)
    for side, figures in report["sides"].items():
        grid.add_row(side, *cells(figures["win_rate"], ".1%"), style="bold")
    if report["no_winner"]["value"]:
        grid.add_row("no winner", *cells(report["no_winner"], ".1%"))
    grid.add_section()
    for seat, figures in report["seats"].items():
        grid.add_row(seat, *cells(figures["win_rate"], ".1%"), *cells(figures["score"], ".2f") * scored)
    games = f"{report['games']:,} games of {report['strategy']} players"
    click.echo(f"{table.game.title}, {len(table.seats)} seats: {games}, from seed {report['seed']}")
    Console(highlight=False).print(grid)
