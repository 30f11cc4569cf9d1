"""Finds the games, and sets a table for one."""

import pkgutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Any

from pydantic import ValidationError

import world.games
from world.game import Game, Setup, Table


class BadTable(ValueError):
    """A game that cannot be played as asked. The message names the cause."""


@cache
def games() -> dict[str, type[Game[Any]]]:
    """Each module or package in world/games/ that sets GAME is a game."""
    modules = (import_module(f"world.games.{found.name}") for found in pkgutil.iter_modules(world.games.__path__))
    return {module.GAME.id: module.GAME for module in modules if hasattr(module, "GAME")}


def find_game(scenario: str) -> type[Game[Any]]:
    if scenario not in games():
        raise BadTable(f"There is no game called {scenario[:60]!r}. The games are: {', '.join(games())}.")
    return games()[scenario]


def set_table(scenario: str, seats: int | None = None, options: Mapping[str, Any] | None = None) -> Table:
    game = find_game(scenario)
    count = game.usual_size if seats is None else seats
    if count not in game.sizes:
        least, most = game.sizes[0], game.sizes[-1]
        allowed = f"{least} to {most}" if most > least else f"exactly {least}"
        raise BadTable(f"{game.title} takes {allowed} seats, not {count}.")
    with _explained("option", game.options_model.model_fields):
        fitted = game.options_model.model_validate(options or {}).fitted(count)
    return Table(game, tuple(f"p{number}" for number in range(1, count + 1)), fitted)


def read_setup(table: Table, fixed: Mapping[str, Any] | None) -> Setup:
    if not fixed:
        return _empty(table.game.setup_model)
    with _explained("setup entry", table.game.setup_model.model_fields):
        setup = table.game.setup_model.model_validate(fixed)
        setup.check(table)
    return setup


@cache
def _empty(model: type[Setup]) -> Setup:
    return model()


@contextmanager
def _explained(noun: str, known: Mapping[str, object]) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])[:60] if fault["loc"] else ""
        if fault["type"] == "extra_forbidden":
            raise BadTable(f"There is no {noun} {name!r}. This game has: {', '.join(known) or 'none'}.") from None
        cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
        raise BadTable(f"Bad {noun} {name!r}: {cause}." if name else f"{cause}.") from None
    except ValueError as error:
        raise BadTable(str(error)) from None
