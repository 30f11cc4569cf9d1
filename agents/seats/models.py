from typing import Any, get_args

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from seats.character import Character, Manner


def _text(help_text: str, *, blank: bool = True) -> "models.TextField[str, str]":
    return models.TextField(max_length=1000, blank=blank, help_text=help_text)


def _trait(help_text: str) -> "models.FloatField[float, float]":
    validators: list[Any] = [MinValueValidator(0), MaxValueValidator(1)]
    return models.FloatField(default=0.5, validators=validators, help_text=help_text)


class StoredCharacter(models.Model):
    name = models.CharField(max_length=40, unique=True)
    persona = _text("Who they are, in a sentence or two.", blank=False)
    voice = _text("How they talk.")
    values = _text("What they care about.")
    goals = _text("What they want from a game, besides winning.")
    biases = _text("Where their judgement goes wrong.")
    memories = _text("Something from their past that colours their play.")
    manner = models.CharField(
        max_length=20,
        choices=[(manner, manner) for manner in get_args(Manner)],
        default="warm",
        help_text="The wording that a house player uses for them.",
    )
    boldness = _trait("0 is cautious, 1 is bold.")
    trust = _trait("0 is suspicious, 1 is trusting.")
    honesty = _trait("0 lies when it pays, 1 keeps their word.")
    volatility = _trait("0 is even-tempered, 1 is hot-tempered.")
    talkativeness = _trait("0 is sparing with words, 1 is talkative.")

    class Meta:
        ordering = ["name"]
        verbose_name = "character"

    def __str__(self) -> str:
        return self.name

    def character(self) -> Character:
        return Character.model_validate(self, from_attributes=True)
