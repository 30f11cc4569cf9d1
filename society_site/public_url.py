"""SOCIETY_PUBLIC_URL: the address at which a reverse proxy serves the site."""

import re

_ORIGIN = re.compile(r"https://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?")


def public_origin(text: str) -> str:
    """As a browser writes it in an Origin header, or empty if there is no proxy."""
    origin = text.strip().lower().removesuffix("/").removesuffix(":443")
    if origin and not _ORIGIN.fullmatch(origin):
        raise SystemExit("SOCIETY_PUBLIC_URL is https:// and a host with no path, such as https://society.example.org.")
    return origin
