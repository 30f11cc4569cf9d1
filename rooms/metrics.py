"""How a room's players are doing. It holds secrets, and never goes back to a seat."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from harness.chat_model import ChatModel
from rooms.room import Room
from seats.player import Player


def metrics(room: Room) -> dict[str, Any]:
    return {
        "status": room.status,
        "trouble": room.trouble or None,
        "counts": sum((player.counts for player in room.players.values()), Counter[str]()),
        "seats": {seat: _seat(player) for seat, player in room.players.items()},
    }


def _seat(player: Player) -> dict[str, Any]:
    usage = asdict(player.model.usage) if isinstance(player.model, ChatModel) else None
    return {"counts": player.counts, "usage": usage}
