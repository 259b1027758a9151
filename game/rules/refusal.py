"""Why something cannot be done."""

from game.model.view import View


class Refusal(Exception):
    """Planners raise it; `rules.plans.plan` returns it. It always has a whole sentence to show."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def forbid(view: View, reason: str) -> None:
    """Refuses what would still have a meaning, so that the DM may overrule it."""
    if view.waived is None:
        raise Refusal(reason)
    view.waived.append(reason)
