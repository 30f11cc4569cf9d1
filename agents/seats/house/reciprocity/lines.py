"""Lines for any repeated game in which a promise can be broken."""

from seats.house.lines import Line, Lines

RECKONING: Lines = {
    "broken-promise": Line(
        "You said {said}, {rival}, and what you played was {did}.",
        "The promise was {said} and the move was {did}. So that's what your word is worth, {rival}.",
        "I'm sure I heard {said} from you, {rival}. Funny how it came out as {did}.",
        blunt="You lied to my face, {rival}.",
        warm="I wanted to believe you, {rival}. That one actually hurt.",
        analytical="Forecast from {rival}: {said}. Observed: {did}. I'm updating.",
        playful="Lovely promise, {rival}. Shame about the knife.",
        formal="You gave an undertaking, {rival}, and you broke it.",
        wary="I knew that promise came too easily, {rival}.",
    ),
    "sorry": Line(
        "I'm not proud of my last move, {rival}.",
        "You deserved better than that from me, {rival}.",
        "I know how that looked, {rival}. It was a bad moment.",
        playful="My hand slipped, {rival}. Terribly slippery table.",
        formal="I owe you an apology for my last move, {rival}.",
    ),
    "own-it": Line(
        "Yes, I broke my word, {rival}. Being angry about it won't earn either of us a point.",
        "I can't undo it, {rival}. The next move is the only one still for sale.",
        "You have every right to count that against me, {rival}. I would.",
    ),
    "doubt": Line("I've heard your promises before.", "Your promises are trading at a discount."),
    "ahead": Line(
        "I lead you {mine} to {theirs}, {rival}, so I can be patient.", "My {mine} beats your {theirs}, {rival}."
    ),
    "behind": Line(
        "You lead me {theirs} to {mine}, {rival}, and I can count.", "I'm on {mine} to your {theirs}, {rival}."
    ),
    "countdown": Line(
        "With {left} rounds to go, this is where people start getting ideas.",
        "Only {left} rounds left, and everyone's counting.",
        "The last {left} rounds are the ones we'll remember.",
    ),
}
