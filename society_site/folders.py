"""Where the shipped files and the user's data are."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "templates").is_dir()

SHIPPED = _PACKAGE if _INSTALLED else _PACKAGE.parent


def data_folder() -> Path:
    if chosen := os.environ.get("SOCIETY_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    return user_data_path("society") if _INSTALLED else SHIPPED / "data"
