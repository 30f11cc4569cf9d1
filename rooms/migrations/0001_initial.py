import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import rooms.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("harness", "0001_initial"),
        ("seats", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="RoomTemplate",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80, unique=True)),
                ("scenario", models.CharField(choices=rooms.models.game_choices, max_length=40, verbose_name="game")),
                (
                    "seats",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="Empty is the game's usual size.", null=True
                    ),
                ),
                (
                    "options",
                    models.JSONField(
                        blank=True, default=dict, help_text='The game\'s options, such as {"rounds": 10}.'
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        blank=True,
                        choices=[("en", "English"), ("zh-hans", "Simplified Chinese")],
                        help_text="What the seats speak. Empty leaves it to whoever starts the room.",
                        max_length=10,
                    ),
                ),
                (
                    "talk",
                    models.CharField(
                        blank=True,
                        choices=[("ordered", "ordered"), ("brisk", "brisk")],
                        help_text="Ordered: one composes at a time. Brisk: up to three do. Empty is brisk from 5 seats.",
                        max_length=10,
                    ),
                ),
                (
                    "pace",
                    models.PositiveSmallIntegerField(
                        default=4,
                        help_text="Words a second; 0 is unpaced.",
                        validators=[django.core.validators.MaxValueValidator(1000)],
                    ),
                ),
                (
                    "reveal",
                    models.BooleanField(default=False, help_text="Open whispers and minds to everyone after the game."),
                ),
                (
                    "cast",
                    models.ManyToManyField(
                        blank=True, help_text="Other characters fill the seats left over.", to="seats.storedcharacter"
                    ),
                ),
                (
                    "extraction_profile",
                    models.ForeignKey(
                        blank=True,
                        help_text="Finds accusations and promises in models' speeches. A cheap one will do. Empty is the seats' model.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="harness.modelprofile",
                        verbose_name="extraction model",
                    ),
                ),
                (
                    "profile",
                    models.ForeignKey(
                        blank=True,
                        help_text="Empty is house players.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="harness.modelprofile",
                        verbose_name="model",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="SeatModel",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seat", models.CharField(max_length=3)),
                (
                    "profile",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="harness.modelprofile",
                    ),
                ),
                (
                    "template",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seat_models", to="rooms.roomtemplate"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [models.UniqueConstraint(fields=("template", "seat"), name="one_model_a_seat")],
            },
        ),
    ]
