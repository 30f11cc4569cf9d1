import tempfile
from collections.abc import Iterator

import click

from society_site.commands.common import set_up

Line = tuple[bool, str]


@click.command()
@click.option("--model", help="Also test this profile, or this model id at OPENAI_BASE_URL, with a real tool call.")
def doctor(model: str | None) -> None:
    """Check the installation, and say what to fix."""
    set_up()
    healthy = True
    for ok, detail in _examine(model):
        click.echo(f"{click.style('ok  ', fg='green') if ok else click.style('FAIL', fg='red')}  {detail}")
        healthy &= ok
    if not healthy:
        raise click.exceptions.Exit(1)


def _examine(model: str | None) -> Iterator[Line]:
    from django.db import DatabaseError

    yield _data_folder()
    try:
        yield _database()
        yield _characters()
        yield _model(model)
    except DatabaseError as error:
        fix = "Check its permissions. If an older build made it, move it away, and a new one is made."
        yield False, f"Cannot use the database: {error}. {fix}"


def _data_folder() -> Line:
    from django.conf import settings

    try:
        tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
    except OSError as error:
        return False, f"Cannot write in {settings.DATA_DIR}: {error.strerror}. SOCIETY_DATA_DIR chooses another folder."
    if settings.ENV_FILE.exists() and settings.ENV_FILE.stat().st_mode & 0o077:
        return False, f"Other users can open the keys. Run: chmod 600 {settings.ENV_FILE}"
    return True, f"The data folder is {settings.DATA_DIR}."


def _database() -> Line:
    from django.apps import apps
    from django.db import connection

    for table in apps.get_models():
        table._default_manager.first()  # names every column
    return True, f"The database ({connection.display_name}) is up to date."


def _characters() -> Line:
    from seats.models import StoredCharacter
    from world.catalog import games

    stored = list(StoredCharacter.objects.all())
    for character in stored:
        try:
            character.character()
        except ValueError:
            return False, f"The character {character.name!r} is not valid. Open it in the admin and save it."
    needed = max(max(game.sizes) for game in games().values())
    if len(stored) < needed:
        return (
            False,
            f"The largest table needs {needed} characters, and there are {len(stored)}. Add some in the admin.",
        )
    return True, f"There are {len(stored)} characters."


def _model(name: str | None) -> Line:
    from harness.lookup import UnknownModel, find_profile, profile_names
    from harness.profile import HOUSE

    if name in (None, HOUSE):
        profiles = ", ".join(profile_names()) or "none; add one under Models in /admin/"
        return True, f"House players need no model. To test one, pass --model. Profiles: {profiles}."
    from harness.checkup import check_model, on_own_loop

    try:
        finding = on_own_loop(check_model(find_profile(name or "")))
    except UnknownModel as error:
        return False, str(error)
    return finding.ok, finding.detail
