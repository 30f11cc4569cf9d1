import json
import logging
from typing import Any

import click

from society_site.commands.common import AS_JSON, OPTIONS, SEATS, SEED, set_up, table_for


@click.command()
@click.argument("game")
@SEATS
@SEED
@click.option("--model", "models", multiple=True, help="house (the default), a profile or a model id. Repeatable.")
@OPTIONS
@click.option("--view", default="omniscient", show_default=True, help="Or public, or a seat such as p1.")
@click.option("--language", type=click.Choice(["en", "zh-hans"]), default="en", help="What the seats speak.")
@click.option("--spending-cap", default=10.0, show_default=True, type=click.FloatRange(0.01), help="In US dollars.")
@AS_JSON
def play(
    game: str,
    seats: int | None,
    seed: int | None,
    models: tuple[str, ...],
    options: dict[str, Any],
    view: str,
    spending_cap: float,
    language: Any,
    as_json: bool,
) -> None:
    """Play one game in the terminal. Several models are dealt round the table in turn."""
    table = table_for(game, seats, {name: value for name, value in options.items() if name != "talk"})
    if view not in ("public", "omniscient", *table.seats):
        raise click.ClickException(f"A view is public, omniscient or a seat from p1 to {table.seats[-1]}.")
    set_up()
    import asyncio

    from rooms.errors import RoomError
    from rooms.headless import play_alone, report
    from rooms.plan import RoomRequest
    from rooms.planning import plan_room
    from society_site.commands.transcript import Transcript

    request = RoomRequest.model_construct(
        scenario=game,
        seats=seats,
        seed=seed,
        models=list(models),
        options=options,
        pace=0,
        language=language,
        spending_cap=spending_cap,
    )
    try:
        plan = plan_room(request, may_spend=True)
    except RoomError as error:
        raise click.ClickException(str(error)) from None
    logging.getLogger("rooms").setLevel(logging.ERROR)  # the reason for a stop is printed once, below
    room = asyncio.run(play_alone(plan, None if as_json else Transcript(plan, view).show))
    if as_json:
        click.echo(json.dumps(report(room, plan)))
    if room.trouble:
        raise click.ClickException(f"The game is void. {room.trouble}")
