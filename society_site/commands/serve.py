import errno
import socket

import click

from society_site.commands.common import set_up

BACKLOG = 4096


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 takes a free one.")
@click.option("--no-demo", is_flag=True, help="Do not start a demo room.")
def serve(host: str, port: int, no_demo: bool) -> None:
    """Serve the site, with a demo game of house players."""
    listener = _listen(host, port)
    set_up()
    from society_site.server import run

    run(listener, host, demo=not no_demo)


def _listen(host: str, port: int) -> socket.socket:
    """Daphne only logs a failure to bind, and then exits as if all were well."""
    try:
        return socket.create_server((host, port), backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(f"Port {port} is in use. Stop what is using it, or pass --port.") from None
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
