class RoomError(Exception):
    """A request that is refused. The message is for whoever made it."""

    status = 400


class BadRequest(RoomError):
    status = 422


class NotAllowed(RoomError):
    status = 403


class NoSuchRoom(RoomError):
    status = 404


class WrongTime(RoomError):
    status = 409


class Full(RoomError):
    status = 429
