"""A game's options as Django form fields, made from its pydantic model."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from pydantic import ValidationError

from world.game import Options

Schema = Mapping[str, Any]


class OptionsForm(forms.Form):
    """Checks each option by itself. Whether they suit a table's size is for `world.catalog.set_table`."""

    prefix = "option"

    def __init__(self, model: type[Options], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._model = model
        self.fields.update(option_fields(model))

    def options(self) -> dict[str, Any]:
        """An empty field is left out, and so takes the game's default."""
        return {name: value for name, value in self.cleaned_data.items() if value not in (None, "", [])}

    def clean(self) -> None:
        try:
            self._model.model_validate(self.options())
        except ValidationError as error:
            faults = {fault["loc"][:1]: fault["msg"] for fault in error.errors()}
            for where, message in faults.items():
                self.add_error(str(where[0]) if where else None, message.removeprefix("Value error, "))


class ListField(forms.CharField):
    """A list that is typed as "a, b, c"."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        text: str = super().clean(value)
        return text.lower().replace(",", " ").split()


def option_fields(model: type[Options]) -> dict[str, forms.Field]:
    schema = model.model_json_schema()
    shared = schema.get("$defs", {})
    return {name: _field(name, _plain(entry, shared), shared) for name, entry in schema["properties"].items()}


def _plain(schema: Schema, shared: Schema) -> Schema:
    """Sees through "or None" and references."""
    kinds = [kind for kind in schema.get("anyOf", []) if kind.get("type") != "null"]
    if len(kinds) == 1:
        schema = {**kinds[0], **schema}
    return {**shared.get(schema.get("$ref", "").rpartition("/")[2], {}), **schema}


def _field(name: str, schema: Schema, shared: Schema) -> forms.Field:
    common: dict[str, Any] = {
        "label": _(name.replace("_", " ").capitalize()),
        "help_text": _(schema.get("description", "")),
        "initial": schema.get("default"),
        "required": False,
    }
    if "enum" in schema:
        return _choice_field(schema["enum"], common)
    bounds: dict[str, Any] = {"min_value": schema.get("minimum"), "max_value": schema.get("maximum")}
    match schema.get("type"):
        case "boolean" if common["initial"] is None:
            choices = [("", _("default")), ("true", _("yes")), ("false", _("no"))]
            return forms.TypedChoiceField(choices=choices, coerce="true".__eq__, **common)
        case "boolean":
            return forms.BooleanField(**common)
        case "integer":
            return forms.IntegerField(**bounds, **common)
        case "number":
            return forms.FloatField(**bounds, **common)
        case "string":
            return forms.CharField(max_length=schema.get("maxLength"), **common)
        case "array":
            return _list_field(_plain(schema.get("items", {}), shared), common)
    return forms.JSONField(**common)


def _choice_field(values: list[Any], common: dict[str, Any]) -> forms.Field:
    by_text = {str(value): value for value in values}
    choices = [(text, _(text.replace("-", " "))) for text in by_text]
    unset = [("", _("default"))] if common["initial"] is None else []
    return forms.TypedChoiceField(choices=unset + choices, coerce=by_text.__getitem__, **common)


def _list_field(item: Schema, common: dict[str, Any]) -> forms.Field:
    field = ListField(max_length=1000, **common)
    if "enum" in item:
        hint = _("Any of %(values)s, with commas between.") % {"values": ", ".join(map(str, item["enum"]))}
        field.help_text = f"{field.help_text} {hint}"
    return field
