"""A person's forms, built from the same offers that a model is given."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from ledger.terms import Vocabulary
from rooms.showing import Showing
from seats.character import names_of
from seats.text import MAX_WORDS_LENGTH
from seats.turn import PREPARE, SpeechTurn, Turn
from world.questions import DECLINE, Legal, Offer, Several, Span
from world.wording import Wording

_LABELS = {
    "target_id": gettext_lazy("Whom"),
    "target_ids": gettext_lazy("Whom"),
    "choice": gettext_lazy("Your choice"),
    "amount": gettext_lazy("Amount"),
    "face": gettext_lazy("Face"),
}
_ACTS = {
    "accusation": gettext_lazy("accuses"),
    "defense": gettext_lazy("defends"),
    "endorsement": gettext_lazy("agrees with"),
    "question": gettext_lazy("questions"),
}


def wording(room: Showing) -> Wording:
    return Wording(names_of(room.cast), _)


def forms_for(room: Showing, turn: Turn, data: Any = None) -> "list[TurnForm]":
    """`data` is bound to the form that it came from."""
    words = wording(room)

    def own(prefix: str) -> dict[str, Any]:
        return {"prefix": prefix, "data": data if data and data.get("form") == prefix else None}

    if isinstance(turn, SpeechTurn):
        return [SpeechForm(turn, words, Vocabulary(room.table), **own("speech"))]
    return [MoveForm(offer, words, **own(f"move{at}")) for at, offer in enumerate(turn.offers)]


class TurnForm(forms.Form):
    button: str

    def answer(self) -> tuple[str, dict[str, Any], str]:
        """The tool, its arguments, and the words."""
        raise NotImplementedError


class MoveForm(TurnForm):
    def __init__(self, offer: Offer, words: Wording, **form: Any) -> None:
        super().__init__(**form)
        self._tool = offer.tool
        self.fields = {name: _field(_LABELS[name], legal, words) for name, legal in offer.args.items()}
        self.button = _("Confirm") if offer.args else _(offer.tool.replace("_", " ").capitalize())
        if offer.tool == DECLINE.name:
            self.button = _("Decline")

    def answer(self) -> tuple[str, dict[str, Any], str]:
        return self._tool, dict(self.cleaned_data), ""


class SpeechForm(TurnForm):
    """House players cannot read, so the form also lets a person say what the words do."""

    def __init__(self, turn: SpeechTurn, words: Wording, vocabulary: Vocabulary, **form: Any) -> None:
        super().__init__(**form)
        self.button, self._seat = _("Speak"), turn.seat
        self._channel = "public" if turn.talk.audience.public else "team"
        others = [seat for seat in words.names if seat != turn.seat]
        box = forms.Textarea({"rows": 2, "placeholder": _("Leave it empty to stay silent.")})
        self.fields["words"] = forms.CharField(label=_("Your words"), max_length=MAX_WORDS_LENGTH, widget=box)
        for whisper in turn.offers[1:]:
            listeners = whisper.args["recipient_ids"]
            assert isinstance(listeners, Several)
            self._menu("whisper", _("Whisper to"), _named(listeners.seats, words))
        self._menu("kind", _("This speech"), _ACTS.items())
        self._menu("target", _("Whom"), _named(others, words))
        self._menu("their_role", _("Saying they are"), _named(vocabulary.identities, words))
        self._menu("role", _("I claim to be"), _named(vocabulary.sides, words))
        self._promises(vocabulary, others, words)
        for field in self.fields.values():
            field.required = False

    def _menu(self, name: str, label: str, choices: Iterable[tuple[str, Any]]) -> None:
        if listed := list(choices):
            self.fields[name] = forms.ChoiceField(label=label, choices=[("", "—"), *listed])

    def _promises(self, vocabulary: Vocabulary, others: list[str], words: Wording) -> None:
        tools = [tool for tool in vocabulary.tools.values() if tool.promise]
        if any(tool.takes[0] == "amount" for tool in tools):
            self.fields["promise"] = forms.IntegerField(label=_("I promise to choose"), min_value=0, max_value=10**6)
            return
        moves = dict.fromkeys(move for tool in tools for move in tool.choices or others)
        self._menu("promise", _("I promise to choose"), _named(moves, words))

    def clean(self) -> None:
        given = self.cleaned_data
        if (given.get("kind") or given.get("their_role")) and not given.get("target"):
            self.add_error("target", _("Choose whom it is about."))

    def answer(self) -> tuple[str, dict[str, Any], str]:
        given, acts = self.cleaned_data, []
        if given.get("role"):
            acts.append({"kind": "disclosure", "target_id": self._seat, "role": given["role"]})
        if given.get("target"):
            kind = given["kind"] or "assertion"
            acts.append({"kind": kind, "target_id": given["target"], "role": given.get("their_role") or None})
        if given.get("promise") not in (None, ""):
            acts.append({"kind": "promise", "move": str(given["promise"])})
        route = (
            {"channel": "private", "recipient_ids": [to]}
            if (to := given.get("whisper"))
            else {"channel": self._channel}
        )
        return PREPARE, {**route, "social_acts": acts}, given["words"]


def _named(values: Iterable[str], words: Wording) -> list[tuple[str, str]]:
    return [(value, words.value(value)) for value in values]


def _field(label: Any, legal: Legal, words: Wording) -> forms.Field:
    if isinstance(legal, Span):
        label = f"{label} ({legal.least} – {legal.most})"  # noqa: RUF001
        return forms.IntegerField(label=label, min_value=legal.least, max_value=legal.most, initial=legal.least)
    if isinstance(legal, Several):
        label = _("Choose %(count)s") % {"count": legal.most}
        return forms.MultipleChoiceField(
            label=label, choices=_named(legal.seats, words), widget=forms.CheckboxSelectMultiple
        )
    only = legal[0] if len(legal) == 1 else None
    return forms.ChoiceField(label=label, choices=_named(legal, words), widget=forms.RadioSelect, initial=only)
