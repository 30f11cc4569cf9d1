"""Numbers that are dealt afresh to each seat every round, and that a setup can fix."""

from typing import Any

from pydantic import StrictInt

from world.events import Seat
from world.game import Game, Table
from world.questions import Span

Deals = tuple[tuple[StrictInt, ...], ...]  # a list for each round, in seat order; the seed deals any later rounds


def check_deals(name: str, deals: Deals, span: Span, table: Table) -> None:
    if len(deals) > table.options.rounds or any(len(deal) != len(table.seats) for deal in deals):
        raise ValueError(f"The {name} must be at most one list a round, each with {len(table.seats)} numbers.")
    if any(number not in span for deal in deals for number in deal):
        raise ValueError(f"The {name} must be from {span.least} to {span.most}.")


def deal_numbers(game: Game[Any], fixed: Deals, span: Span) -> dict[Seat, int]:
    if game.round <= len(fixed):
        return dict(zip(game.seats, fixed[game.round - 1], strict=True))
    return {seat: game.random.randint(span.least, span.most) for seat in game.seats}
