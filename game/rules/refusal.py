"""Why something cannot be done."""


class Refusal(Exception):
    """Planners raise it; `rules.plans.plan` returns it. It always has a whole sentence to show."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
