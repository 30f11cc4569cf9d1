"""The deck that each table size gets unless the room names its own."""

DECKS: dict[int, dict[str, int]] = {
    6: {"wolf": 2, "villager": 2, "seer": 1, "witch": 1},
    7: {"wolf": 2, "villager": 3, "spirit-seer": 1, "guard": 1},
    8: {"wolf": 1, "hidden-wolf": 1, "villager": 3, "seer": 1, "hunter": 1, "knight": 1},
    9: {"wolf": 3, "villager": 3, "seer": 1, "witch": 1, "hunter": 1},
    10: {"wolf": 2, "nightmare": 1, "villager": 3, "seer": 1, "witch": 1, "hunter": 1, "idiot": 1},
    11: {"wolf": 1, "wolf-king": 1, "wolf-beauty": 1, "villager": 4, "seer": 1, "witch": 1, "hunter": 1, "guard": 1},
    12: {"wolf": 3, "white-wolf-king": 1, "villager": 4, "seer": 1, "witch": 1, "guard": 1, "knight": 1},
}
