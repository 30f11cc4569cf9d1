from django.utils.translation import gettext as _

from rooms.errors import NoSuchRoom, RoomError


class NoSuchArchive(NoSuchRoom):
    def __init__(self) -> None:
        super().__init__(_("There is no such archive. A game is saved only if its room asked for that."))


class Unreadable(RoomError):
    """A file that is damaged, too large, or from a later version."""

    status = 422


class DiskTrouble(RoomError):
    status = 507
