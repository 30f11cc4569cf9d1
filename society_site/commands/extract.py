import json
from itertools import groupby
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TextIO

import click

from society_site.commands.common import AS_JSON, SEED, set_up, table_for

if TYPE_CHECKING:
    from harness.profile import Profile
    from world.game import Table


class Said(NamedTuple):
    game: str
    player: str
    text: str


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig", errors="replace"))
@click.option("--model", required=True, help="A profile's name or a model id.")
@click.option("--game", default="avalon", show_default=True, help="The game that the talk is from.")
@click.option("--sample", default=24, show_default=True, type=click.IntRange(1), help="About how many speeches.")
@SEED
@AS_JSON
def extract(file: TextIO, model: str, game: str, sample: int, seed: int | None, as_json: bool) -> None:
    """Print what a model extracts beside a sample of speeches, for spot checks.

    FILE has a JSON line for each speech: {"player": NAME, "text": WORDS}, and "game" if it holds several.
    """
    set_up()
    import asyncio

    from harness.lookup import UnknownModel, find_profile
    from rooms.extractor import BATCH

    batches = []
    for _, group in groupby(_read(file), key=lambda said: said.game):
        talk = list(group)
        players = sorted({said.player for said in talk})
        table = table_for(game, max(len(players), table_for(game, None, {}).game.sizes[0]), {})
        batches += [(table, players, talk[at : at + BATCH]) for at in range(0, len(talk), BATCH)]
    if not batches:
        raise click.ClickException(f"{file.name} holds no speeches.")
    try:
        profile = find_profile(model)
    except UnknownModel as error:
        raise click.ClickException(str(error)) from None
    chosen = sorted(Random(seed).sample(range(len(batches)), min(-(-sample // BATCH), len(batches))))
    rows = asyncio.run(_extract(profile, [batches[at] for at in chosen], show=not as_json))
    failed = sum("error" in row for row in rows)
    summary = f"{len(rows)} speeches, {sum(len(row['acts']) for row in rows)} acts; the call failed for {failed}."
    click.echo(json.dumps(rows) if as_json else summary)


def _read(file: TextIO) -> list[Said]:
    from seats.text import one_line

    talk = []
    for number, line in enumerate(file, 1):
        try:
            if line.strip() and (entry := json.loads(line))["player"] != "system":
                talk.append(Said(str(entry.get("game")), one_line(str(entry["player"]), 40), one_line(entry["text"])))
        except (ValueError, LookupError, TypeError, RecursionError):
            raise click.ClickException(f'Line {number} is not {{"player": NAME, "text": WORDS}}.') from None
    return talk


async def _extract(profile: "Profile", batches: "list[tuple[Table, list[str], list[Said]]]", show: bool) -> list[Any]:
    from harness.chat_model import ChatModel
    from harness.endpoint import close_endpoints
    from harness.errors import ModelFailure
    from ledger.acts import speech_key
    from seats.extraction import Extraction
    from world.events import EVERYONE, Event

    rows: list[dict[str, Any]] = []
    try:
        for table, players, talk in batches:
            seats = dict(zip(players, table.seats, strict=False))
            said = ({"seat": seats[each.player], "channel": "public", "words": each.text} for each in talk)
            speeches = [Event("speech", EVERYONE, at, "", data) for at, data in enumerate(said)]
            extraction = Extraction(ChatModel(profile), table, {seat: name for name, seat in seats.items()})
            try:
                found, trouble = {e.data["speech"]: e.data["social_acts"] for e in await extraction.read(speeches)}, {}
            except ModelFailure as failure:
                if failure.permanent:
                    raise click.ClickException(str(failure)) from None
                found, trouble = {}, {"error": str(failure)}
            for each, speech in zip(talk, speeches, strict=True):
                acts = found.get(speech_key(speech), [])
                rows.append(
                    {"seat": seats[each.player], "player": each.player, "text": each.text, "acts": acts} | trouble
                )
                if show:
                    _show(rows[-1])
    finally:
        await close_endpoints()
    return rows


def _show(row: dict[str, Any]) -> None:
    click.echo(f"{click.style(row['player'], bold=True)} ({row['seat']}): {row['text']}")
    for finding in [json.dumps(act) for act in row["acts"]] or [row.get("error", "no acts")]:
        click.secho(f"    {finding}", fg="cyan")
