from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from harness.profile import HOUSE
from rooms.plan import MAX_PACE, READING_PACE, RoomRequest
from world.game import Game


class SizeForm(forms.Form):
    seats = forms.TypedChoiceField(label=_("Seats"), coerce=int)

    def __init__(self, game: type[Game[Any]], data: Any = None) -> None:
        super().__init__(data, initial={"seats": game.usual_size})
        self._game = game
        self._offer("seats", [(size, size) for size in game.sizes])

    def _offer(self, name: str, choices: list[tuple[Any, Any]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


class RoomForm(SizeForm):
    model = forms.ChoiceField(label=_("Players"), required=False)
    model_id = forms.CharField(
        label=_("Or a model id"), required=False, max_length=200, help_text=_("Any model at OPENAI_BASE_URL.")
    )
    pace = forms.IntegerField(
        label=_("Pace"),
        min_value=0,
        max_value=MAX_PACE,
        initial=int(READING_PACE),
        help_text=_("Words shown a second. 0 is as fast as the players go."),
    )
    seed = forms.IntegerField(
        label=_("Seed"),
        required=False,
        min_value=-(2**63),
        max_value=2**63 - 1,
        help_text=_("The same seed deals the same game. Empty is random."),
    )
    reveal = forms.BooleanField(
        label=_("Reveal everything afterwards"),
        required=False,
        help_text=_("Opens whispers, team talk and minds to everyone once the game is over."),
    )

    def __init__(self, game: type[Game[Any]], profiles: list[str] | None, data: Any = None) -> None:
        """`profiles` is None for a visitor who may only have house players."""
        super().__init__(game, data)
        if profiles is None:
            del self.fields["model"], self.fields["model_id"]
        else:
            self._offer("model", [(HOUSE, _("House players (scripted)")), *((name, name) for name in profiles)])

    def request(self, options: dict[str, Any]) -> RoomRequest:
        given = self.cleaned_data
        model = given.get("model_id") or given.get("model") or HOUSE
        plain = {name: given[name] for name in ("seats", "pace", "seed", "reveal")}
        return RoomRequest(scenario=self._game.id, model=model, options=options, **plain)


class TemplateForm(forms.Form):
    template = forms.CharField(max_length=200)
