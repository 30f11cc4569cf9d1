import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
import django_stubs_ext
from dotenv import load_dotenv

from society_site.folders import SHIPPED, data_folder
from society_site.limits import IMPORT_BYTES
from society_site.public_url import public_origin

django_stubs_ext.monkeypatch()

DATA_DIR = data_folder()
STARTER_DIR = SHIPPED / "data"
ENV_FILE = DATA_DIR / ".env"
load_dotenv(ENV_FILE, interpolate=False)
ARCHIVE_DIR = Path(os.environ.get("SOCIETY_ARCHIVE_DIR") or DATA_DIR / "archives").expanduser().resolve()


def _listed(name: str) -> list[str]:
    return [item.strip() for item in os.environ.get(name, "").split(",") if item.strip()]


# First use stores a key in ENV_FILE. Tools that only inspect the project get a throwaway one.
SECRET_KEY = os.environ.get("SOCIETY_SECRET_KEY") or secrets.token_urlsafe(50)
DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *_listed("SOCIETY_ALLOWED_HOSTS")]

PUBLIC_URL = public_origin(os.environ.get("SOCIETY_PUBLIC_URL", ""))
if PUBLIC_URL:
    ALLOWED_HOSTS.append(str(urlsplit(PUBLIC_URL).hostname))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^api/health$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

OPERATOR_TOKEN = os.environ.get("SOCIETY_OPERATOR_TOKEN", "")
MAX_ROOMS = 500
MAX_VISITOR_ROOMS = 20
KEEP_FINISHED_SECONDS = 3600
KEEP_PAUSED_SECONDS = 24 * 3600
DATA_UPLOAD_MAX_MEMORY_SIZE = IMPORT_BYTES  # the server holds other routes to less, before Django sees them

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "ninja",
    "harness",
    "seats",
    "rooms",
    "spectate",
    "archive",
    "library",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "society_site.compression.GZipStaticText",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "society_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SHIPPED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

_SQLITE = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "society.sqlite3"}
DATABASES = {"default": dj_database_url.parse(url) if (url := os.environ.get("DATABASE_URL")) else _SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
# Browsers share cookies between the ports of one host, so Django's default names would clash with other local sites.
SESSION_COOKIE_NAME = "society_session"
CSRF_COOKIE_NAME = "society_csrf"
LOGIN_URL = "/login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator")
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "style-src-attr": ["'unsafe-inline'"],  # seat positions and meters are CSS variables
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [SHIPPED / "static"]
SERVESTATIC_USE_FINDERS = True

USE_TZ = True
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LANGUAGE_COOKIE_NAME = "society_language"
LOCALE_PATHS = [SHIPPED / "locale" / part for part in ("pages", "games", "house")]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
