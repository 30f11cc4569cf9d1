"""What a director makes of one view's events and its ledger. It is a fold, and never touches the world."""

from collections import deque

from ledger.acts import SocialAct
from ledger.book import Ledger
from ledger.phrases import belief_phrase, promise_phrase
from spectate.billing import Billing
from spectate.cues import Cue, next_cue
from spectate.entered import enter
from spectate.highlights import Highlight, Highlights
from spectate.offices import Offices
from spectate.stage import Stage, Told
from spectate.tension import ENDGAME, Tension
from world.events import Seat
from world.log import View

ACCUSATIONS_KEPT = 24
BANNER_SPEECHES = 3  # a banner comes down after this many speeches
SUSPICION_STEP = 20  # percent; a finer gauge would send seats again for no visible change
_BANNER_RANK = {"turn": 0, "kept": 1, "lie": 2, "betrayal": 3}


class Drama:
    def __init__(self, billing: Billing, view: View) -> None:
        self.offices, self.tension, self.highlights = Offices(), Tension(), Highlights(billing)
        self.cue = Cue("wide")
        self.banner: Highlight | None = None
        self.accusations: deque[SocialAct] = deque(maxlen=ACCUSATIONS_KEPT)  # in this phase
        self.promises: tuple[str, ...] = ()  # of the latest speech, as HTML
        self._billing = billing
        self._ledger = Ledger(billing.table, {}, view)  # no temperaments: feelings are not staged
        self._speeches_under_banner = 0

    def take(self, told: Told, stage: Stage) -> list[str]:
        """`stage` has taken the event. Returns the promises and beliefs that it holds, as HTML."""
        event, narrate = told.event, self._billing.narrate
        entered = enter(self._ledger, event)
        self.offices.take(event)
        if event.kind in ("phase", "end"):
            self.accusations.clear()
        self.accusations.extend(entered.accusations)
        fresh = self.highlights.take(told, entered)
        self._raise_banner(told, fresh)
        sparks = ["accusation" for _ in entered.accusations] + [str(highlight.kind) for highlight in fresh]
        self.tension.take(told, stage, sparks, max(self.suspicion(seat, stage) for seat in stage.seats) / 100)
        self.cue = next_cue(self.cue, told, stage, self.accusations, self.tension.progress >= ENDGAME)
        spoken = [
            (each.events[0], narrate(promise_phrase(each))) for each in entered.promises if each.source != "world"
        ]
        if event.kind == "speech":
            self.promises = ()
        self.promises += tuple(text for n, text in spoken if stage.speech and n == stage.speech.n)
        return [*(text for _, text in spoken), *(narrate(belief_phrase(belief)) for belief in entered.beliefs)]

    def suspicion(self, seat: Seat, stage: Stage) -> int:
        """In percent."""
        if stage.end or stage.seats[seat].out:
            return 0
        return SUSPICION_STEP * round(self._ledger.suspicion.levels[seat] * 100 / SUSPICION_STEP)

    def _raise_banner(self, told: Told, fresh: list[Highlight]) -> None:
        self._speeches_under_banner += told.event.kind == "speech"
        if self._speeches_under_banner > BANNER_SPEECHES:
            self.banner = None
        for highlight in fresh:
            # Of those that come with no speech between them, the gravest stays up.
            to_beat = _BANNER_RANK[self.banner.kind] if self.banner and not self._speeches_under_banner else 0
            if _BANNER_RANK.get(highlight.kind, -1) >= to_beat:
                self.banner, self._speeches_under_banner = highlight, 0
