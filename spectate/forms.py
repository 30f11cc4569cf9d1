from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from harness.profile import HOUSE
from rooms.language import active_language
from rooms.plan import LEAST_CAP, MAX_PACE, MOST_CAP, READING_PACE, SPENDING_CAP, RoomRequest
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
    spending_cap = forms.FloatField(
        label=_("Spending cap, in US dollars"),
        min_value=LEAST_CAP,
        max_value=MOST_CAP,
        initial=SPENDING_CAP,
        required=False,
        help_text=_("The room pauses when its models have cost this much."),
    )
    people = forms.IntegerField(
        label=_("People"),
        min_value=0,
        initial=0,
        required=False,
        help_text=_("How many seats people take. You get a private link for each."),
    )
    language = forms.ChoiceField(label=_("The players speak"), choices=settings.LANGUAGES, required=False)
    talk = forms.ChoiceField(
        label=_("Talk"),
        choices=[
            ("", _("default")),
            ("ordered", _("One composes at a time")),
            ("brisk", _("Up to three compose at once")),
        ],
        required=False,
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
    archive = forms.BooleanField(
        label=_("Save this game"),
        required=False,
        help_text=_("Writes one file when it ends, so that it outlasts a restart."),
    )

    def __init__(self, game: type[Game[Any]], profiles: list[str] | None, data: Any = None) -> None:
        """`profiles` is None for a visitor who may only have house players."""
        super().__init__(game, data)
        self.initial["language"] = active_language()
        if profiles is None:
            del self.fields["model"], self.fields["model_id"], self.fields["spending_cap"]
        else:
            self._offer("model", [(HOUSE, _("House players (scripted)")), *((name, name) for name in profiles)])

    def request(self, options: dict[str, Any]) -> RoomRequest:
        given = self.cleaned_data
        model = given.get("model_id") or given.get("model") or HOUSE
        plain = {name: given[name] for name in ("seats", "pace", "seed", "reveal", "archive")}
        plain |= {name: given[name] for name in ("language", "talk", "spending_cap") if given.get(name)}
        humans = [f"p{number + 1}" for number in range(given["people"] or 0)]
        return RoomRequest(scenario=self._game.id, model=model, options=options, humans=humans, **plain)

    def clean(self) -> None:
        given = self.cleaned_data
        if (given.get("people") or 0) > given.get("seats", 0):
            self.add_error("people", _("There are more people than seats."))


class TemplateForm(forms.Form):
    template = forms.CharField(max_length=200)
