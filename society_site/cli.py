"""The `society` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import click

from society_site.commands.doctor import doctor
from society_site.commands.extract import extract
from society_site.commands.library import export, import_
from society_site.commands.manage import Commands
from society_site.commands.play import play
from society_site.commands.referee import referee
from society_site.commands.serve import serve
from society_site.commands.simulate import simulate
from society_site.commands.tournament import tournament


@click.group(
    cls=Commands,
    commands=[serve, play, referee, simulate, tournament, extract, export, import_, doctor],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="society")
def main() -> None:
    """LLM agents play social games while people watch live.

    Django's own commands, such as createsuperuser and check, work here too.
    """
