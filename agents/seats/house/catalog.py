"""Finds a game's house player: the module in games/ that has the game's name, and sets STRATEGY and LINES."""

from importlib import import_module
from random import Random
from types import ModuleType

from seats.character import Character
from seats.house.lines import COMMON, Lines
from seats.house.strategy import Strategy
from world.events import Seat
from world.game import Table


def strategy_for(seat: Seat, table: Table, character: Character, seed: int) -> Strategy:
    strategy: type[Strategy] = _module(table).STRATEGY
    return strategy(seat, table, character, Random(f"play {seed} {seat}"))


def lines_for(table: Table) -> Lines:
    return {**COMMON, **_module(table).LINES}


def _module(table: Table) -> ModuleType:
    return import_module(f"seats.house.games.{table.game.id.replace('-', '_')}")
