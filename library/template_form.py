"""The admin's form for a room template. Its fields depend on the game."""

from typing import Any, ClassVar

from django import forms

from harness.lookup import profile_names
from harness.models import ModelProfile
from harness.profile import HOUSE
from rooms.models import RoomTemplate
from rooms.option_fields import OptionsForm, option_fields
from world.catalog import set_table
from world.game import Game

OPTION = f"{OptionsForm.prefix}-"
SEAT = "seat-"


class TemplateForm(forms.ModelForm[RoomTemplate]):
    game: ClassVar[type[Game[Any]]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = dict(self.initial) | {OPTION + name: value for name, value in self.instance.options.items()}
        if self.instance.pk:
            self.initial |= {SEAT + seat: name for seat, name in self.instance.seat_model_names().items()}

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        """An option's choices are text, whatever it stores."""
        value = super().get_initial_for_field(field, field_name)
        if field_name.startswith(OPTION) and isinstance(field, forms.ChoiceField) and isinstance(value, int | float):
            return str(value).lower()
        return value

    def clean(self) -> None:
        super().clean()
        self.cleaned_data["scenario"] = self.game.id
        self.instance.options = self._options()
        size = self.cleaned_data.get("seats") or self.game.usual_size
        for seat in self._seat_names().keys() - set(_seats(self.game)[:size]):
            self.add_error(SEAT + seat, f"This table has only {size} seats.")

    def seat_models(self) -> dict[str, ModelProfile | None]:
        profiles = ModelProfile.objects.in_bulk(field_name="name")
        return {seat: None if name == HOUSE else profiles[name] for seat, name in self._seat_names().items()}

    def _seat_names(self) -> dict[str, str]:
        return {seat: name for seat in _seats(self.game) if (name := self.cleaned_data.get(SEAT + seat))}

    def _options(self) -> dict[str, Any]:
        """Only those that differ from the game's defaults."""
        form = OptionsForm(self.game.options_model, self.data)
        if form.is_valid():
            return self.game.options_model.model_validate(form.options()).model_dump(mode="json", exclude_defaults=True)
        for name, errors in form.errors.as_data().items():
            if OPTION + name not in self.errors:
                self.add_error(OPTION + name if name in form.fields else None, forms.ValidationError(errors))
        return {}


def form_for(game: type[Game[Any]]) -> type[TemplateForm]:
    models = [
        ("", "the table's model"),
        (HOUSE, "house player (scripted)"),
        *((name, name) for name in profile_names()),
    ]
    fields = {OPTION + name: field for name, field in option_fields(game.options_model).items()}
    fields |= {SEAT + seat: forms.ChoiceField(label=seat, choices=models, required=False) for seat in _seats(game)}
    # Posted back, because "Save as new" has no stored template to tell the game from.
    fields["scenario"] = forms.CharField(initial=game.id, widget=forms.HiddenInput)
    return type("GameTemplateForm", (TemplateForm,), {"game": game, **fields})


def _seats(game: type[Game[Any]]) -> tuple[str, ...]:
    return set_table(game.id, game.sizes[-1]).seats
