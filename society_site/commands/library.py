from pathlib import Path

import click

from society_site.commands.common import set_up


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite files that are there.")
def export(folder: Path, force: bool) -> None:
    """Write the characters, room templates and model settings to DIR, without keys."""
    set_up()
    from library.folder import export_to

    try:
        written = export_to(folder, overwrite=force)
    except OSError as error:
        raise click.ClickException(str(error)) from None
    for path in written:
        click.echo(f"Wrote {click.format_filename(path)}")


@click.command("import")
@click.argument("paths", metavar="FILE_OR_DIR...", nargs=-1, required=True, type=click.Path(True, path_type=Path))
def import_(paths: tuple[Path, ...]) -> None:
    """Add characters, room templates and model settings from JSON files.

    An entry replaces the stored one of its name. If anything is wrong, nothing changes.
    """
    set_up()
    from library.folder import import_paths
    from library.importing import Refused

    try:
        click.echo(import_paths(paths))
    except (Refused, OSError) as error:
        raise click.ClickException(str(error)) from None
