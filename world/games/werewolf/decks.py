"""The deck that each table size gets unless the room names its own."""

DECKS: dict[int, dict[str, int]] = {
    6: {"wolf": 2, "villager": 2, "seer": 1, "witch": 1},
    7: {"wolf": 2, "villager": 3, "seer": 1, "witch": 1},
    8: {"wolf": 2, "villager": 4, "seer": 1, "hunter": 1},
    9: {"wolf": 3, "villager": 3, "seer": 1, "witch": 1, "hunter": 1},
    10: {"wolf": 3, "villager": 4, "seer": 1, "witch": 1, "hunter": 1},
    11: {"wolf": 3, "villager": 5, "seer": 1, "witch": 1, "hunter": 1},
    12: {"wolf": 4, "villager": 4, "seer": 1, "witch": 1, "hunter": 2},
}
