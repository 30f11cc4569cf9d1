"""The real settings, on a data folder of their own and with no real endpoint in reach."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith(("OPENAI_", "SOCIETY_", "DATABASE_URL", "REDIS_URL"))]:
    del os.environ[name]
os.environ["SOCIETY_DATA_DIR"] = tempfile.mkdtemp(prefix="society-tests-")
os.environ["SOCIETY_OPERATOR_TOKEN"] = "operator-token-of-the-test-suite"
atexit.register(shutil.rmtree, os.environ["SOCIETY_DATA_DIR"], ignore_errors=True)

from society_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow on purpose
# Each test client would scan all static files. Tests of them use a real server.
MIDDLEWARE = [name for name in MIDDLEWARE if not name.startswith("servestatic")]  # noqa: F405
