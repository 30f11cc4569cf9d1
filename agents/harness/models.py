from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models

from harness.profile import DEFAULT_CONTEXT_WINDOW, HOUSE, HUMAN, MIN_CONTEXT_WINDOW, clean_url


def validate_not_house(name: str) -> None:
    if name.lower() in (HOUSE, HUMAN):
        raise ValidationError(f"The names “{HOUSE}” and “{HUMAN}” belong to the scripted players and to people.")


def validate_endpoint(url: str) -> None:
    try:
        clean_url(url)
    except ValueError as error:
        raise ValidationError(str(error)) from error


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
        help_text="A Chat Completions base URL, such as http://127.0.0.1:8080/v1.",
    )
    model = models.CharField(max_length=200, help_text="The provider's id for the model.")
    context_window = models.PositiveIntegerField(
        default=DEFAULT_CONTEXT_WINDOW, validators=[MinValueValidator(MIN_CONTEXT_WINDOW)], help_text="In tokens."
    )
    stream_speech = models.BooleanField(
        default=False,
        help_text="Show live tokens to a speech's whole audience. "
        "Safe only if the provider keeps reasoning out of the content.",
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name
