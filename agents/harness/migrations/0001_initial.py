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
                        help_text="A Chat Completions base URL, such as http://127.0.0.1:8080/v1.",
                        max_length=500,
                        validators=[harness.models.validate_endpoint],
                        verbose_name="endpoint",
                    ),
                ),
                ("model", models.CharField(help_text="The provider's id for the model.", max_length=200)),
                (
                    "context_window",
                    models.PositiveIntegerField(
                        default=32768,
                        help_text="In tokens.",
                        validators=[django.core.validators.MinValueValidator(1024)],
                    ),
                ),
                (
                    "stream_speech",
                    models.BooleanField(
                        default=False,
                        help_text="Show live tokens to a speech's whole audience. "
                        "Safe only if the provider keeps reasoning out of the content.",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
    ]
