"""A face for each character, drawn from its name alone."""

from functools import lru_cache
from hashlib import sha256
from random import Random

from django.template.loader import render_to_string
from django.urls import reverse

# Browsers keep a portrait for good, so a change to the drawing needs a new edition. Each edition deals new faces;
# this one gives the starter characters faces that suit them and differ.
EDITION = 178848

SKINS = [
    ("#ffe0c7", "#eebd9c"), ("#f7cfa8", "#e0ab80"), ("#e8b584", "#cf9563"),
    ("#cf9560", "#b37644"), ("#a86b42", "#8b5230"), ("#7f4c2e", "#653920"),
]  # fmt: skip
HAIR_COLOURS = ["#1d1a22", "#1d1a22", "#33221b", "#5b3520", "#a3441f", "#d9a648", "#8d909b", "#e6e2dc"]
SHORT_HAIR = ["crop", "quiff", "parted", "curls", "bald", "beanie", "cap"]
LONG_HAIR = ["long", "bob", "bun", "afro", "braids", "waves", "scarf"]
CLOTH_COLOURS = ["#22304f", "#8f2637", "#1d6b5c", "#e2a32f", "#5a3a8c", "#2a63b0", "#c9552b", "#34343e"]
CLOTHES = ["jacket", "rollneck", "stripes", "collar", "hoodie", "muffler"]
JAWS = {
    "oval": "M29 42Q29 19 50 19T71 42C71 60 61 71 50 71S29 60 29 42",
    "round": "M28 43Q28 19 50 19T72 43C72 63 63 71 50 71S28 63 28 43",
    "square": "M29 41Q29 19 50 19T71 41V53Q70 71 50 71T29 53Z",
    "pointed": "M29 42Q29 19 50 19T71 42C71 58 58 72 50 72S29 58 29 42",
}
BROWS = ["M36 39q5-3 10-1M54 38q5-2 10 1", "M36 38l10 2M54 40l10-2", "M36 40q5-2 10-1M54 38q5-4 10-1"]
NOSES = ["M47 54q3 2.5 6 0", "M50 47l2.5 7q-2 1.5-4.5.5", "M46 53q0 3 4 3t4-3"]


def portrait_url(name: str) -> str:
    return reverse("portrait", args=[portrait_key(name)])


def portrait_key(name: str) -> str:
    return sha256(f"{EDITION} {name}".encode(errors="replace")).hexdigest()[:8]


def features(key: str) -> dict[str, str]:
    pick = Random(key).choice
    skin, shade = pick(SKINS)
    hair = pick(SHORT_HAIR + LONG_HAIR)
    cloth = pick(CLOTH_COLOURS)
    return {
        "skin": skin,
        "shade": shade,
        "hair": hair,
        "hair_colour": pick(HAIR_COLOURS),
        "beard": pick(["", "", "full", "moustache", "goatee"]) if hair in SHORT_HAIR else "",
        "clothes": pick(CLOTHES),
        "cloth": cloth,
        "trim": pick([colour for colour in CLOTH_COLOURS if colour != cloth]),
        "jaw": pick(list(JAWS.values())),
        "brows": pick(BROWS),
        "nose": pick(NOSES),
        "mouth": pick(["smile", "grin", "smirk", "level"]),
        "accessory": pick(["", "round-glasses", "square-glasses", "earrings", "freckles"]),
    }


@lru_cache(maxsize=256)
def draw(key: str) -> str:
    return render_to_string("portraits/portrait.svg", features(key))
