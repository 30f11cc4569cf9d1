"""Who holds what in the open: the sheriff's badge, the lead, a place on the team, the Lady of the Lake."""

from world.events import Event, Seat


class Offices:
    def __init__(self) -> None:
        self._holders: dict[str, list[Seat]] = {}

    def take(self, event: Event) -> None:
        data = event.data
        if event.kind in ("sheriff", "leader", "lady"):
            self._holders[event.kind] = [data["seat"]]
        elif event.kind == "phase":
            self._holders["team"] = data.get("team", [])
            if "leader" in data:
                self._holders["leader"] = [data["leader"]]
        elif event.kind == "move" and data["tool"] == "propose_team":
            self._holders["team"] = data["target_ids"]
        elif event.kind == "end":
            self._holders.clear()

    def of(self, seat: Seat) -> tuple[str, ...]:
        return tuple(office for office, holders in self._holders.items() if seat in holders)
