import asyncio

import click

from harness.mock import MockProvider


@click.command()
@click.argument("port", type=click.IntRange(0, 65535))
@click.option("--first-token", default=0.0, help="Seconds before a reply begins.")
@click.option("--per-word", default=0.0, help="Seconds between its words.")
def main(port: int, first_token: float, per_word: float) -> None:
    """Serve a mock model that plays any game legally. Port 0 picks a free one."""
    try:
        asyncio.run(_serve(MockProvider(port=port, first_token=first_token, per_word=per_word, record=False)))
    except OSError as error:
        raise click.ClickException(f"Cannot listen on port {port}: {error.strerror}") from error


async def _serve(provider: MockProvider) -> None:
    async with provider:
        click.echo(f"OPENAI_BASE_URL={provider.url}")
        await asyncio.Event().wait()


if __name__ == "__main__":
    main()
