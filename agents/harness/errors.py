"""How a model call fails. Each message is one sentence for the operator: the cause, then the fix."""


class ModelFailure(Exception):
    """The sentence gets logged, so it never quotes the provider, which may echo a prompt or a reply."""

    def __init__(self, sentence: str, *, permanent: bool = False) -> None:
        super().__init__(sentence)
        self.permanent = permanent  # trying again cannot help until a person acts
        self.received = b""  # the provider's own words


class ContextOverflow(ModelFailure):
    """The prompt does not fit the model; a shorter one may."""


class Hiccup(ModelFailure):
    """The same request may well succeed in a moment. `permanent` says what it means if it never does."""


class RateLimited(Hiccup):
    def __init__(self, sentence: str, *, wait: float = 0.0) -> None:
        super().__init__(sentence)
        self.wait = wait  # the seconds that the provider asked for
