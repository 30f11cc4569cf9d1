from collections.abc import Mapping
from typing import Any, get_args

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.core.validators import MaxValueValidator
from django.db import models

from harness.models import ModelProfile
from harness.profile import HOUSE
from rooms.language import SPOKEN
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
    language = models.CharField(
        max_length=10,
        blank=True,
        choices=list(SPOKEN.items()),
        help_text="What the seats speak. Empty leaves it to whoever starts the room.",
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
        if self.scenario not in games():
            return
        game = games()[self.scenario]
        try:
            set_table(self.scenario, self.seats, self.options)
        except BadTable as error:
            fits = self.seats is None or self.seats in game.sizes
            raise ValidationError({NON_FIELD_ERRORS if fits else "seats": str(error)}) from None
        self.options = game.options_model.model_validate(self.options or {}).model_dump(mode="json", exclude_unset=True)

    def seat_model_names(self) -> dict[str, str]:
        return {each.seat: _name(each.profile) for each in self.seat_models.all()}

    def set_seat_models(self, profiles: Mapping[str, ModelProfile | None]) -> None:
        seats = self._seat_ids()
        if unknown := profiles.keys() - set(seats):
            raise BadTable(f"There is no seat {min(unknown)!r}. The seats are p1 to {seats[-1]}.")
        self.seat_models.all().delete()
        for seat in filter(profiles.__contains__, seats):
            self.seat_models.create(seat=seat, profile=profiles[seat])

    def model_names(self) -> list[str]:
        """One for each seat, or one for all."""
        usual, own = _name(self.profile), self.seat_model_names()
        return [own.get(seat, usual) for seat in self._seat_ids()] if own else [usual]

    def _seat_ids(self) -> tuple[str, ...]:
        return set_table(self.scenario, self.seats, self.options).seats

    def defaults(self) -> dict[str, Any]:
        """The values that it gives a RoomRequest."""
        names = self.model_names()
        extraction = self.extraction_profile if set(names) != {HOUSE} else None
        return {
            "scenario": self.scenario,
            "seats": self.seats,
            "options": self.options,
            "cast": [character.name for character in self.cast.all()],
            "model": _name(self.profile),
            "models": names if len(names) > 1 else [],
            "extraction_model": extraction.name if extraction else None,
            "talk": self.talk or None,
            "pace": self.pace,
            "reveal": self.reveal,
        } | ({"language": self.language} if self.language else {})


class SeatModel(models.Model):
    """A seat that is not on its template's model. No profile means a house player."""

    template = models.ForeignKey(RoomTemplate, models.CASCADE, related_name="seat_models")
    seat = models.CharField(max_length=3)
    profile = models.ForeignKey(ModelProfile, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["template", "seat"], name="one_model_a_seat")]

    def __str__(self) -> str:
        return f"{self.seat} in {self.template}"


def _name(profile: ModelProfile | None) -> str:
    return profile.name if profile else HOUSE
