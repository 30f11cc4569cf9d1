from world.questions import Tool

APPROVE, REJECT = VOTES = ("approve", "reject")
SUCCESS, FAIL = CARDS = ("success", "fail")

PROPOSE = Tool("propose_team", "As leader, name the team.", "{seat} proposes {target_ids}.", ("target_ids",))
VOTE = Tool(
    "cast_team_vote",
    "Vote on the proposed team.",
    "{seat} votes to {choice}.",
    ("choice",),
    choices=VOTES,
    promise="is",
)
CARD = Tool(
    "cast_quest_vote",
    "Play your secret quest card.",
    "{seat} plays {choice}.",
    ("choice",),
    choices=CARDS,
    hidden=True,
    promise="is",
)
INSPECT = Tool(
    "inspect_with_lady",
    "Learn a seat's true side, and pass the Lady to it.",
    "{seat} turns the Lady on {target_id}.",
    ("target_id",),
    promise="is",
)
ASSASSINATE = Tool(
    "assassinate_merlin", "Name the seat that you take for Merlin.", "{seat} names {target_id}.", ("target_id",)
)
