from typing import Any, get_args

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models

from harness.models import ModelProfile
from harness.profile import HOUSE
from rooms.plan import MAX_PACE, READING_PACE, TalkMode
from seats.models import StoredCharacter
from world.catalog import BadTable, games, set_table


def game_choices() -> list[tuple[str, str]]:
    return [(game.id, game.title) for game in games().values()]


class RoomTemplate(models.Model):
    name = models.CharField(max_length=80, unique=True)
    scenario = models.CharField("game", max_length=40, choices=game_choices)
    seats = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Empty is the game's usual size.")
    options = models.JSONField(default=dict, blank=True, help_text='The game\'s options, such as {"rounds": 10}.')
    cast = models.ManyToManyField(StoredCharacter, blank=True, help_text="Other characters fill the seats left over.")
    profile = models.ForeignKey(
        ModelProfile, models.PROTECT, null=True, blank=True, verbose_name="model", help_text="Empty is house players."
    )
    extraction_profile = models.ForeignKey(
        ModelProfile,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name="extraction model",
        help_text="Finds accusations and promises in models' speeches. A cheap one will do. Empty is the seats' model.",
    )
    talk = models.CharField(
        max_length=10,
        blank=True,
        choices=[(mode, mode) for mode in get_args(TalkMode)],
        help_text="Ordered: one composes at a time. Brisk: up to three do. Empty is brisk from 5 seats.",
    )
    pace = models.PositiveSmallIntegerField(
        default=int(READING_PACE), validators=[MaxValueValidator(MAX_PACE)], help_text="Words a second; 0 is unpaced."
    )
    reveal = models.BooleanField(default=False, help_text="Open whispers and minds to everyone after the game.")

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.options = self.options or {}
        if self.scenario in games():
            try:
                set_table(self.scenario, self.seats, self.options)
            except BadTable as error:
                raise ValidationError(str(error)) from None

    def defaults(self) -> dict[str, Any]:
        """The values that it gives a RoomRequest."""
        return {
            "scenario": self.scenario,
            "seats": self.seats,
            "options": self.options,
            "cast": [character.name for character in self.cast.all()],
            "model": self.profile.name if self.profile else HOUSE,
            "extraction_model": self.extraction_profile.name if self.extraction_profile and self.profile else None,
            "talk": self.talk or None,
            "pace": self.pace,
            "reveal": self.reveal,
        }
