"""Hands the names that `society` does not know to Django."""

import click

from society_site.commands.common import set_up

_NEED_NO_DATA = {"check", "makemigrations", "makemessages", "compilemessages"}


class Commands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return super().get_command(ctx, cmd_name) or _django_command(cmd_name)


def _django_command(name: str) -> click.Command | None:
    from django.core.management import execute_from_command_line, get_commands

    from society_site.first_use import start_django

    start_django()
    # Django's development server has no WebSockets, and no loop for rooms to live on.
    if name not in get_commands() or name == "runserver":
        return None

    @click.command(name, add_help_option=False, context_settings={"ignore_unknown_options": True})
    @click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
    def run(arguments: tuple[str, ...]) -> None:
        if name not in _NEED_NO_DATA:
            set_up()
        execute_from_command_line(["society", name, *arguments])

    return run
