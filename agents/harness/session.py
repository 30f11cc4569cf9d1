"""An SDK `Session` that lives in memory only."""

from agents import SessionSettings, TResponseInputItem


class MemorySession:
    """A failed run leaves its input in `items`; cut the list back to its earlier length before running again."""

    session_settings: SessionSettings | None = None

    def __init__(self, session_id: str = "memory") -> None:
        self.session_id = session_id
        self.items: list[TResponseInputItem] = []

    async def get_items(self, limit: int | None = None) -> list[TResponseInputItem]:
        return self.items[0 if limit is None else max(len(self.items) - limit, 0) :]

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        self.items.extend(items)

    async def pop_item(self) -> TResponseInputItem | None:
        return self.items.pop() if self.items else None

    async def clear_session(self) -> None:
        self.items.clear()
