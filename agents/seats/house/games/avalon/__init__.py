from seats.house.games.avalon.player import AvalonPlayer
from seats.house.games.avalon.read_lines import READ_LINES
from seats.house.games.avalon.vote_lines import VOTE_LINES

LINES = {**VOTE_LINES, **READ_LINES}
STRATEGY = AvalonPlayer
