import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, get_args

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models

from harness.profile import (
    DEFAULT_CONTEXT_WINDOW,
    HOUSE,
    HUMAN,
    MIN_CONTEXT_WINDOW,
    Effort,
    ProfileSettings,
    clean_extra_parameters,
    clean_url,
)


@contextmanager
def as_validation_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValidationError(str(error)) from error


def validate_not_house(name: str) -> None:
    if name.lower() in (HOUSE, HUMAN):
        raise ValidationError(f"The names “{HOUSE}” and “{HUMAN}” belong to the scripted players and to people.")


def validate_endpoint(url: str) -> None:
    with as_validation_error():
        clean_url(url)


def validate_extra_parameters(parameters: object) -> None:
    with as_validation_error():
        clean_extra_parameters(parameters)


def validate_price(price: float) -> None:
    if not 0 <= price < math.inf:
        raise ValidationError("A price is a number of US dollars, 0 or more.")


def _price(help_text: str) -> "models.FloatField[float | None, float | None]":
    return models.FloatField(null=True, blank=True, validators=[validate_price], help_text=help_text)


class ModelProfile(models.Model):
    """A named model at an endpoint. Its key is never stored here: see `harness.keys`."""

    name = models.CharField(
        max_length=64,
        unique=True,
        validators=[RegexValidator(r"^\w[\w.:/-]*\Z", "Use letters, digits and . : / - _ only."), validate_not_house],
        help_text="What rooms and --model call it.",
    )
    # Not a URLField, which refuses one-word hosts such as http://ollama:11434.
    base_url = models.CharField(
        "endpoint",
        max_length=500,
        validators=[validate_endpoint],
        help_text="The provider's base URL, such as http://127.0.0.1:8080/v1.",
    )
    model = models.CharField(max_length=200, help_text="The provider's id for the model.")
    api = models.CharField(
        "API",
        max_length=16,
        choices=[("chat", "Chat Completions"), ("responses", "Responses")],
        default="chat",
        help_text="Nearly every provider speaks Chat Completions.",
    )
    context_window = models.PositiveIntegerField(
        default=DEFAULT_CONTEXT_WINDOW, validators=[MinValueValidator(MIN_CONTEXT_WINDOW)], help_text="In tokens."
    )
    reasoning_effort = models.CharField(
        max_length=16,
        blank=True,
        choices=[(effort, effort or "the provider's default") for effort in get_args(Effort)],
        help_text="Only for models that reason; others may refuse it.",
    )
    extra_parameters = models.JSONField(
        default=dict,
        blank=True,
        validators=[validate_extra_parameters],
        help_text='A JSON object added to every request, such as {"temperature": 0.8}. Put no key here.',
    )
    concurrency = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text="The most calls at once, across all rooms. Empty is no limit.",
    )
    input_price = _price("US dollars for a million input tokens. Empty is unknown.")
    cached_price = _price("For a million cached input tokens. Empty is the input price.")
    output_price = _price("For a million output tokens, reasoning included.")
    stream_speech = models.BooleanField(
        default=False,
        help_text="Show live tokens to a speech's whole audience. "
        "Safe only if the provider keeps reasoning out of the content.",
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ProfileSettings.model_fields}

    def clean(self) -> None:
        self.extra_parameters = self.extra_parameters or {}
        with suppress(ValueError):  # the field's validator reports it
            self.base_url = clean_url(str(self.base_url))
