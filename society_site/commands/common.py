"""What several commands share."""

import json
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from world.game import Table


def table_for(game: str, seats: int | None, options: dict[str, Any]) -> "Table":
    from world.catalog import BadTable, set_table

    try:
        return set_table(game, seats, options)
    except BadTable as error:
        raise click.ClickException(str(error)) from None


def set_up() -> None:
    from django.db import DatabaseError

    from society_site.first_use import prepare
    from society_site.folders import data_folder

    try:
        prepare()
    except (OSError, DatabaseError) as error:
        raise click.ClickException(
            f"Cannot use the data in {data_folder()}: {error}. SOCIETY_DATA_DIR chooses another folder."
        ) from None


def _read_options(_context: click.Context, _parameter: click.Parameter, pairs: tuple[str, ...]) -> dict[str, Any]:
    options = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} is not NAME=VALUE.")
        try:
            options[name] = json.loads(value)
        except (ValueError, RecursionError):
            options[name] = value
    return options


SEATS = click.option("--seats", type=int, help="The default is the game's usual size.")
SEED = click.option("--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="S", help="The default is random.")
OPTIONS = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_read_options,
    help="A game option. Repeatable.",
)
AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, and nothing else.")
