"""It bids its value at second price and shades it at first, unless it has joined a ring and means to stay in."""

from seats.house.reciprocity.haggler import Haggler
from seats.house.strategy import Decision, Point
from seats.speech import Act, ActKind
from world.events import Event, Seat
from world.games.sealed_bid_auction import BID
from world.questions import Question, Talk
from world.wording import say


class Bidder(Haggler):
    promisable = BID
    value = 0
    sale: Event | None = None
    gain = 0  # on its latest purchase

    def prepare(self) -> None:
        self.lies = self.tempted()
        self.ring: tuple[Seat, int] | None = None  # who proposed it, and the most that its members may bid
        self.cap: int | None = None  # set once it has joined

    def observe(self, event: Event) -> None:
        data = event.data
        if event.kind == "payoff":  # it has no rival's total to compare with its own
            self.gain = data["gains"].get(self.seat, 0)
            return
        super().observe(event)
        if event.kind == "value":
            self.value = data["amount"]
        elif event.kind == "sale":
            self.sale = event
        elif event.kind == "speech" and self.ring is None and data["seat"] != self.seat:
            cap = self.record.promised(data["seat"])
            if cap and any(act["kind"] == "alliance-proposal" for act in data.get("social_acts", ())):
                self.ring = data["seat"], int(cap)

    def points(self, talk: Talk) -> list[Point | None]:
        looking_back = self._look_back()
        if self.ring:
            return [looking_back, self._answer_ring(*self.ring)]
        if self.opens and self._likes_rings and self.random.random() < 0.35 + 0.5 * self.character.boldness:
            return [looking_back, self._join("ring", max(1, self.options.highest_value // 10), "alliance-proposal")]
        return [looking_back, self._posture()]

    def decide(self, question: Question) -> Decision:
        amount, reason = self._bid()
        return Decision(BID.name, {"amount": amount}, say(reason, value=self.value))

    def _bid(self) -> tuple[int, str]:
        alone = self._shaded() if self.options.price == "first" else self.value
        if self.cap is not None and alone > self.cap:
            if self.lies:
                undercut = (alone + self.cap + 1) // 2 if self.options.price == "first" else alone
                return undercut, "The ring holds the others down, so I can buy cheaply over their heads."
            return self.cap, "I gave the ring my word."
        if self.options.price == "first":
            return alone, "It is worth {value} to me, and I pay what I bid, so I leave room for a profit."
        return alone, "My bid does not set my price, so I bid exactly my value."

    def _shaded(self) -> int:
        """Against rivals who do the same, it pays to keep back one part in as many as there are seats."""
        margin = (self.value - int(self.options.lowest_value)) / len(self.table.seats)
        return self.value - round(margin * (0.8 + 0.4 * self.character.boldness))

    @property
    def _keen(self) -> bool:
        return bool(2 * self.value > self.options.lowest_value + self.options.highest_value)

    @property
    def _likes_rings(self) -> bool:
        """An honest seat signs only when it gives up little, and while it can still believe the others."""
        betrayals = sum(self.record.lies(seat) for seat in self.others)
        return self.lies or (betrayals <= 2 * self.character.trust and (not self._keen or self.character.trust > 0.7))

    def _answer_ring(self, leader: Seat, cap: int) -> Point:
        self.rival = leader
        if self._likes_rings:
            return self._join("join", cap, "acceptance")
        return self.point("burnt-before" if self.record.lies(leader) else "stay-out", "rejection", amount=cap)

    def _join(self, line: str, cap: int, kind: ActKind) -> Point:
        self.cap = cap
        point = self.pledge(line, cap, self._bid()[0])
        target = self.rival if self.ring else None
        return point._replace(acts=(*point.acts, Act(kind=kind, target_id=target)))

    def _posture(self) -> Point:
        """A bluff names the value at the other end of the range."""
        said = self.options.lowest_value + self.options.highest_value - self.value if self.lies else self.value
        if not self.lies and not self.chatty():
            return self.point("coy")
        line = "keen" if self._keen != self.lies else "cool"
        return self.claim(line, true=said == self.value, amount=said)

    def _look_back(self) -> Point:
        if self.sale is None:
            return self.point("opening")
        buyer, bids = self.sale.data["seat"], self.sale.data["bids"]
        facts = {"paid": self.sale.data["price"], "top": bids[buyer], "bid": bids[self.seat]}
        if self.seat in self.record.broken:
            return self.point("unrepentant", **facts)
        if cheats := [seat for seat in self.others if seat in self.record.broken]:
            self.rival = max(cheats, key=bids.__getitem__)
            if self.chatty() and (reproach := self.reproach()):
                return reproach
        if buyer == self.seat:
            return self.point("bought" if self.gain > 0 else "no-profit", **facts)
        close = bids[buyer] - bids[self.seat] <= self.options.highest_value // 10
        return self.point("pipped" if close else "outbid", about=buyer, **facts)
