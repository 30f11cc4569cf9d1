"""Starts Django, and makes or upgrades the data folder. When all is in order it writes nothing."""

import os

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from dotenv import dotenv_values, set_key
from filelock import FileLock

SECRET_KEY = "SOCIETY_SECRET_KEY"


def start_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "society_site.settings"
    django.setup()


def prepare() -> None:
    start_django()
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    if os.environ.get(SECRET_KEY) and not _unmigrated() and not _no_characters():
        return
    with FileLock(f"{settings.ENV_FILE}.lock"):
        _keep_secret_key()
        if _unmigrated():
            call_command("migrate", verbosity=0)
        if _no_characters():
            load_starter_set()


def _keep_secret_key() -> None:
    if os.environ.get(SECRET_KEY):
        return
    if stored := dotenv_values(settings.ENV_FILE).get(SECRET_KEY):  # by a process that started at the same time
        settings.SECRET_KEY = stored
    else:
        settings.ENV_FILE.touch(mode=0o600)
        set_key(settings.ENV_FILE, SECRET_KEY, settings.SECRET_KEY)
        settings.ENV_FILE.chmod(0o600)


def _unmigrated() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _no_characters() -> bool:
    from seats.models import StoredCharacter

    return not StoredCharacter.objects.exists()


def load_starter_set() -> None:
    from library.folder import import_paths

    import_paths([settings.STARTER_DIR], replace=False)
