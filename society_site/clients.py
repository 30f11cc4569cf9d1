"""Who is at the other end of a connection, and when a proxy's word on that is taken."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple, Self

from django.conf import settings

from society_site.limits import LOOPBACK


class Client(NamedTuple):
    address: str
    scheme: str = "http"

    @classmethod
    def of(cls, peer: str, forwarded_for: str, forwarded_proto: str) -> Self:
        if not (settings.PUBLIC_URL and ip_address(peer).is_loopback):
            return cls(peer)
        scheme = "https" if forwarded_proto == "https" else "http"
        with suppress(ValueError):
            # The proxy adds the last entry. Any before it are the client's own claims.
            return cls(str(ip_address(forwarded_for.rpartition(",")[2].strip())), scheme)
        return cls(peer, scheme)


def counted_as(address: str) -> str:
    """The name under which an address's use is counted. One IPv6 subscriber has a whole /64."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        parsed = parsed.ipv4_mapped or parsed
    if parsed.is_loopback:
        return LOOPBACK
    return str(IPv6Network((int(parsed), 64), strict=False) if parsed.version == 6 else parsed)
