from world.questions import Tool

VOTE = Tool("cast_day_vote", "Vote to exile a seat; none abstains.", "{seat} votes for {target_id}.", ("target_id",))
HUNT = Tool(
    "choose_night_target",
    "Wolves: choose tonight's victim, or none.",
    "{seat} wants to kill {target_id}.",
    ("target_id",),
)
INVESTIGATE = Tool(
    "investigate_identity", "Seer: learn whether a seat is a wolf.", "{seat} looks into {target_id}.", ("target_id",)
)
BREW = Tool(
    "witch_night_choice",
    "Witch: save tonight's victim (give no target_id), or poison target_id.",
    "{seat} poisons {target_id}.",
    ("choice", "target_id"),
    choices=("save", "poison"),
)
SHOOT = Tool("hunter_shoot", "As you die, take a seat with you.", "{seat} takes aim at {target_id}.", ("target_id",))
