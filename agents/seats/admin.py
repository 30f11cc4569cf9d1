from django.contrib import admin
from django.db import models
from django.forms import Textarea

from seats.models import StoredCharacter


@admin.register(StoredCharacter)
class CharacterAdmin(admin.ModelAdmin[StoredCharacter]):
    list_display = ["name", "persona", "manner"]
    search_fields = ["name", "persona"]
    save_as = True
    formfield_overrides = {models.TextField: {"widget": Textarea({"rows": 2, "cols": 80})}}
    fieldsets = [
        (None, {"fields": ["name", "persona", "voice", "values", "goals", "biases", "memories"]}),
        ("Temperament", {"fields": ["manner", "boldness", "trust", "honesty", "volatility", "talkativeness"]}),
    ]
