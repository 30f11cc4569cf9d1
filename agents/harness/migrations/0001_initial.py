import django.core.validators
from django.db import migrations, models

import harness.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="ModelProfile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "name",
                    models.CharField(
                        help_text="What rooms and --model call it.",
                        max_length=64,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^\\w[\\w.:/-]*\\Z", "Use letters, digits and . : / - _ only."
                            ),
                            harness.models.validate_not_house,
                        ],
                    ),
                ),
                (
                    "base_url",
                    models.CharField(
                        help_text="The provider's base URL, such as http://127.0.0.1:8080/v1.",
                        max_length=500,
                        validators=[harness.models.validate_endpoint],
                        verbose_name="endpoint",
                    ),
                ),
                ("model", models.CharField(help_text="The provider's id for the model.", max_length=200)),
                (
                    "api",
                    models.CharField(
                        choices=[("chat", "Chat Completions"), ("responses", "Responses")],
                        default="chat",
                        help_text="Nearly every provider speaks Chat Completions.",
                        max_length=16,
                        verbose_name="API",
                    ),
                ),
                (
                    "context_window",
                    models.PositiveIntegerField(
                        default=32768,
                        help_text="In tokens.",
                        validators=[django.core.validators.MinValueValidator(1024)],
                    ),
                ),
                (
                    "reasoning_effort",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "the provider's default"),
                            ("none", "none"),
                            ("minimal", "minimal"),
                            ("low", "low"),
                            ("medium", "medium"),
                            ("high", "high"),
                            ("xhigh", "xhigh"),
                        ],
                        help_text="Only for models that reason; others may refuse it.",
                        max_length=16,
                    ),
                ),
                (
                    "extra_parameters",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text='A JSON object added to every request, such as {"temperature": 0.8}. Put no key here.',
                        validators=[harness.models.validate_extra_parameters],
                    ),
                ),
                (
                    "concurrency",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="The most calls at once, across all rooms. Empty is no limit.",
                        null=True,
                        validators=[django.core.validators.MinValueValidator(1)],
                    ),
                ),
                (
                    "input_price",
                    models.FloatField(
                        blank=True,
                        help_text="US dollars for a million input tokens. Empty is unknown.",
                        null=True,
                        validators=[harness.models.validate_price],
                    ),
                ),
                (
                    "cached_price",
                    models.FloatField(
                        blank=True,
                        help_text="For a million cached input tokens. Empty is the input price.",
                        null=True,
                        validators=[harness.models.validate_price],
                    ),
                ),
                (
                    "output_price",
                    models.FloatField(
                        blank=True,
                        help_text="For a million output tokens, reasoning included.",
                        null=True,
                        validators=[harness.models.validate_price],
                    ),
                ),
                (
                    "stream_speech",
                    models.BooleanField(
                        default=False,
                        help_text="Show live tokens to a speech's whole audience. Safe only if the provider keeps reasoning out of the content.",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
    ]
