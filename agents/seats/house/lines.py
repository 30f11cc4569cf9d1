"""A line is one thing to say, in several wordings. Each wording is whole sentences, so it can be translated."""

from collections.abc import Mapping


class Line:
    """`plain` wordings suit anyone. Each keyword is a manner, with its own wording or wordings."""

    def __init__(self, *plain: str, **by_manner: str | tuple[str, ...]) -> None:
        self.plain = plain
        self.by_manner = {manner: (own,) if isinstance(own, str) else own for manner, own in by_manner.items()}


Lines = Mapping[str, Line]

COMMON: Lines = {
    "heard-you": Line(
        "I heard you, {asker}, and my answer hasn't changed.",
        "You can keep pressing, {asker}. Watch what I do, and judge that.",
        blunt="Asked and answered, {asker}.",
        warm="I know you're worried, {asker}. I meant what I said.",
        analytical="Nothing there is new, {asker}, so my position stands.",
        playful="Same answer, {asker}, but I do enjoy the attention.",
        formal="I refer you to my earlier answer, {asker}.",
        wary="Why so keen to make me say it twice, {asker}?",
    ),
}
