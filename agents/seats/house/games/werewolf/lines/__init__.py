from seats.house.games.werewolf.lines.badge import BADGE
from seats.house.games.werewolf.lines.cases import CASES
from seats.house.games.werewolf.lines.floor import FLOOR
from seats.house.games.werewolf.lines.secrets import SECRETS
from seats.house.lines import Lines

LINES: Lines = {**BADGE, **CASES, **FLOOR, **SECRETS}
