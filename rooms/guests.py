"""The invitations to a room's human seats."""

import secrets
from collections.abc import Iterable
from hmac import compare_digest

from rooms.errors import NotAllowed
from rooms.showing import digest
from world.events import Seat


class Guests:
    """An invitation works once, and is traded for a token: the owner, who hands it out, never learns that token."""

    def __init__(self, seats: Iterable[Seat]) -> None:
        self.invitations = {seat: secrets.token_urlsafe(18) for seat in seats}
        self.digests = dict.fromkeys(self.invitations, "")

    def invited(self, invitation: str) -> Seat:
        for seat, expected in self.invitations.items():
            if compare_digest(digest(invitation), digest(expected)):
                return seat
        raise NotAllowed("This link has been used, or is not an invitation to this room.")

    def admit(self, invitation: str) -> tuple[Seat, str]:
        seat, token = self.invited(invitation), secrets.token_urlsafe(24)
        del self.invitations[seat]
        self.digests[seat] = digest(token)
        return seat, token
