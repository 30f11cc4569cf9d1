"""A hunter goes for the stag when it believes in the least likely of the others. A sly one deserts late, to win."""

from seats.house.lines import Line, Lines
from seats.house.reciprocity.lines import RECKONING
from seats.house.reciprocity.player import Reciprocator
from seats.house.strategy import Decision, Point
from world.games.stag_hunt import CHOOSE, HARE, STAG
from world.questions import Question, Talk
from world.wording import say


class Hunter(Reciprocator):
    def prepare(self) -> None:
        hungry = self.record.last(self.seat) == STAG and HARE in map(self.record.last, self.others)
        self.rallies = not hungry and self.left > 2 and self.random.random() < self.character.boldness * 0.7
        self.spooked = self.round == 1 and self.random.random() < 0.8 - self.character.trust - self.character.boldness
        self.deserts = self.sly and self.left <= (3 if self.character.boldness > 0.6 else 1)

    def points(self, talk: Talk) -> list[Point | None]:
        self.rival = min(self.others, key=self._faith)
        return [self._look_back(), self.aside(), self._intention()]

    def decide(self, question: Question) -> Decision:
        doubted = min(self.others, key=self._faith)
        word = self.record.promises.get(self.seat)
        released = word is not None and word.target is not None and self.record.promised(word.target) == HARE
        if self.deserts:
            move, reason = HARE, "A hare while the others wait for the stag is how I finish ahead."
        elif word and not released and not (self.sly and word.move == STAG):
            move, reason = word.move, "I said what I would hunt, and hunts only work if that means something."
        elif self._hopeful() and not released:
            move, reason = STAG, "I think that {rival} will come, so the stag is worth the risk."
        else:
            move, reason = HARE, "I cannot count on {rival}, and the hare is certain."
        return Decision(CHOOSE.name, {"choice": move}, say(reason, rival=doubted))

    def _faith(self, seat: str) -> float:
        stranger = self.round > 1 and not self.record.kept[seat]  # it has never given a word to go by
        return self.record.chance(seat, STAG, prior=0.1 if stranger else 0.7)

    def _hopeful(self) -> bool:
        """Trust, and the hunts still to come, make a worse bet than break-even worth taking."""
        if self.spooked:
            return False
        options, faith = self.options, min(map(self._faith, self.others))
        break_even = (options.hare - options.failed_hunt) / (options.stag - options.failed_hunt)
        if faith + 0.3 * self.character.trust * (self.left > 1) >= break_even:
            return True
        heard = all(self.record.kept[seat][-1:] == [True] for seat in self.others)
        words = [self.record.promised(seat) for seat in self.others]
        return (self.rallies or STAG in words) and heard and HARE not in words

    def _look_back(self) -> Point:
        if self.round == 1:
            return self.point("opening")
        deserters = [seat for seat in self.others if self.record.last(seat) == HARE]
        if self.record.last(self.seat) == HARE:
            all_hares = deserters == self.others
            return self.point("all-hares") if all_hares else self.apology() or self.point("played-safe")
        if not deserters:
            return self.point("feast")
        self.rival = next((seat for seat in deserters if seat in self.record.broken), deserters[0])
        return self.reproach() or self.point("went-hungry", "accusation")

    def _intention(self) -> Point:
        meant = STAG if self._hopeful() and not self.deserts else HARE
        if meant == HARE and not (self.deserts and self.will_lie):
            return self.pledge("hare", HARE, meant)
        if self.guarded:
            return self.pledge("stag-if", STAG, meant, if_move=STAG)
        return self.pledge("rally" if HARE in map(self.record.last, self.table.seats) else "stag", STAG, meant)


STRATEGY = Hunter
LINES: Lines = {
    **RECKONING,
    "opening": Line(
        "The stag pays {stag} and the hare pays {hare}. The only hard part is believing each other.",
        "It takes all of us to bring down a stag, and just one to lose it.",
        "That hare is a sure {hare}, and I can feel it looking at me.",
        blunt="Stag is {stag}, hare is {hare}. Nobody needs a speech.",
        warm="I'd love for everyone to go home well fed tonight.",
        analytical="Nobody scores more by deserting a good hunt. Fear is the only thing that can spoil this.",
        playful="I've brought a very large plate, so please don't embarrass me.",
        formal="A hunt is a contract, and this one pays {stag} a head.",
        wary="If one of you blinks, a stag hunter goes home with {failed_hunt}. I haven't missed that.",
    ),
    "feast": Line(
        "That's {stag} each, and nobody ran off into the bushes.",
        "Round {last} is what a proper hunt looks like.",
        "I looked round and you were there, {rival}. That counts for a lot.",
        "Venison for everyone, and I'm up to {mine}.",
        "Every post held. The stag never had a chance.",
        "The hares must be feeling quite neglected.",
        warm="It's a lovely thing, turning up and finding that everyone else did.",
        playful="I'm running out of wall for all these antlers.",
        wary="A good hunt. It only takes one bad one, mind.",
    ),
    "went-hungry": Line(
        "I stood in that clearing for {failed_hunt} while you chased a hare, {rival}.",
        "We lost the stag in round {last}, {rival}, and your post was empty.",
        "I hope the hare was tasty, {rival}. I had bark.",
    ),
    "played-safe": Line(
        "I took the sure {hare}, and I know that it cost someone a dinner.",
        "I didn't believe the hunt would hold, so I wasn't there.",
        "Yes, I went for the hare. I like knowing that I'll eat.",
    ),
    "all-hares": Line(
        "Hares all round, and the stag strolled past laughing.",
        "That's {hare} each when it could have been {stag}.",
        "Nobody starved in round {last}, and nobody feasted.",
        "We've become a rabbit club.",
    ),
    "stag": Line(
        "I'm hunting the stag. Meet me in the clearing.",
        "Stag for me, and you can hold me to it.",
        "I'll be at my post for the stag.",
        "Count me in for the stag.",
        "It's the stag this round. Nobody get clever.",
        "I'm going after the stag, so don't leave me out there.",
        formal="You have my word that I shall hunt the stag.",
        playful="Stag, on my honour and my silly hat.",
    ),
    "stag-if": Line(
        "If you hunt the stag, {rival}, so do I.",
        "I'm in for the stag, provided you are, {rival}.",
        "Go for the stag, {rival}, and you'll find me beside you.",
        "My promise is the stag, {rival}, but it only holds if you come too.",
        "Stag from you, {rival}, means stag from me.",
    ),
    "rally": Line(
        "Someone has to go first, so I'm hunting the stag.",
        "Let's try this properly. I'm going for the stag.",
        "Fresh tracks, fresh start: stag for me.",
    ),
    "hare": Line(
        "I'm taking the hare, so don't wait for me.",
        "Hare for me, until I see a hunt that I can believe in.",
        "Fair warning: I'm after the hare this round.",
        "I'll have the hare and the certain {hare}.",
    ),
}
