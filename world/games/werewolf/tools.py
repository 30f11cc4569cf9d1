from typing import Any

from world.questions import Tool


def _aimed(name: str, description: str, text: str, **traits: Any) -> Tool:
    return Tool(name, description, text, ("target_id",), **traits)


VOTE = _aimed(
    "cast_day_vote",
    "Vote to exile a seat; none abstains.",
    "{seat} votes for {target_id}.",
    promise="is",
    stance="against",
)
HUNT = _aimed(
    "choose_night_target",
    "Wolves: choose tonight's victim, or none.",
    "{seat} wants to kill {target_id}.",
    promise="is",
    hidden=True,
)
INVESTIGATE = _aimed("investigate_identity", "Seers: learn about a seat.", "{seat} looks into {target_id}.")
BREW = Tool(
    "witch_night_choice",
    "Witch: save tonight's victim (give no target_id), or poison target_id.",
    "{seat} poisons {target_id}.",
    ("choice", "target_id"),
    choices=("save", "poison"),
    optional=("target_id",),
)
PROTECT = _aimed("guard_protect", "Guard: protect a seat from the wolves tonight.", "{seat} guards {target_id}.")
CHARM = _aimed("charm_target", "Wolf beauty: choose who dies when you do.", "{seat} charms {target_id}.")
BLOCK = _aimed("nightmare_block", "Nightmare: block a seat's power tonight.", "{seat} haunts {target_id}.")

SHOOT = _aimed("hunter_shoot", "As you die, take a seat with you.", "{seat} takes aim at {target_id}.")
DUEL = _aimed("knight_duel", "Knight: duel a seat. If it is no wolf, you die.", "{seat} chooses to duel {target_id}.")
SELF_DESTRUCT = _aimed(
    "self_destruct",
    "Wolves: reveal yourself and die, which ends the day. Only the white wolf king may give a target_id.",
    "{seat} chooses to self-destruct.",
    optional=("target_id",),
)

STAND = Tool("run_for_sheriff", "Stand for sheriff, and give up your vote in the election.", "{seat} stands.")
WITHDRAW = Tool("withdraw_candidacy", "Leave the race for sheriff.", "{seat} withdraws.")
ELECT = _aimed(
    "cast_sheriff_vote",
    "Vote for a sheriff; none abstains.",
    "{seat} backs {target_id} for sheriff.",
    promise="is",
    stance="for",
)
PASS_BADGE = _aimed(
    "pass_badge", "Sheriff: name your heir. To decline destroys the badge.", "{seat} names {target_id}."
)
